//! A number plus an ordinal nimber plus a short game.

use std::cmp::Ordering;
use std::ops::Neg;

use cgt_core::{Dyadic, Error, Game, Outcome, Player};
use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;

use crate::sum::Sum;
use crate::{Ordinal, Surreal};

/// The sum of a [`Surreal`], a Nim heap of [`Ordinal`] size and a short game. Any of them may be 0.
///
/// Equal values have equal parts, since the heap has no finite part and the game has mean 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Transfinite {
    pub(crate) number: Surreal,
    pub(crate) heap: Ordinal,
    pub(crate) game: Game,
}

impl Transfinite {
    /// The Nim heap of this size.
    pub fn nimber(heap: &Ordinal) -> Transfinite {
        let finite = heap.0.coefficient(&Sum::default());
        let game = Game::nimber(finite.magnitude().clone());
        Transfinite { number: 0.into(), heap: Ordinal(heap.0.minus(&Sum::integer(finite))), game }
    }

    /// The number that it is, if any.
    pub fn as_number(&self) -> Option<&Surreal> {
        (self.heap.0.is_zero() && self.game == Game::ZERO).then_some(&self.number)
    }

    /// The size of the Nim heap that it is, if any.
    pub fn as_nimber(&self) -> Option<Ordinal> {
        let finite = self.game.as_nimber().filter(|_| self.number.sign().is_eq())?;
        Some(Ordinal(self.heap.0.plus(&Sum::integer(finite))))
    }

    /// The short game that it is, if any.
    pub fn as_short(&self) -> Option<Game> {
        self.number.to_dyadic().filter(|_| self.heap.0.is_zero()).map(|number| self.game + Game::from(number))
    }

    /// The sum.
    pub fn plus(&self, other: &Transfinite) -> Result<Transfinite, Error> {
        Ok(Transfinite {
            number: self.number.plus(&other.number)?,
            heap: self.heap.nim_sum(&other.heap)?,
            game: self.game.checked_add(other.game)?,
        })
    }

    /// The sum of `count` copies, or of that many negatives if `count` is negative.
    pub fn times(&self, count: &BigInt) -> Result<Transfinite, Error> {
        Ok(Transfinite {
            number: self.number.times(&BigRational::from(count.clone()).into())?,
            heap: if count.is_odd() { self.heap.clone() } else { Ordinal::default() },
            game: self.game.times(count),
        })
    }

    /// Its mean, which is its number.
    pub fn mean(&self) -> &Surreal {
        &self.number
    }

    /// The short game of mean 0 in it.
    #[doc(hidden)]
    pub fn short_part(&self) -> Game {
        self.game
    }

    /// The player's stop, which no nimber changes.
    pub fn stop(&self, player: Player) -> Result<Surreal, Error> {
        self.number.plus(&self.game.stop(player).to_rational().into())
    }

    /// How it compares with another. `None` means that they are confused.
    pub fn compare(&self, other: &Transfinite) -> Result<Option<Ordering>, Error> {
        if self.heap == other.heap && self.game == other.game {
            return self.number.compare(&other.number).map(Some);
        }
        let game = self.game.checked_add(-other.game)?;
        let at_stop = |player| self.number.plus(&game.stop(player).to_rational().into())?.compare(&other.number);
        // A short game is less than every number above its left stop, and greater than every one below its right stop.
        match (at_stop(Player::Left)?, at_stop(Player::Right)?) {
            (Ordering::Less, _) => Ok(Some(Ordering::Less)),
            (_, Ordering::Greater) => Ok(Some(Ordering::Greater)),
            (Ordering::Greater, Ordering::Less) => Ok(None),
            (left, _) => {
                // The numbers differ by just that stop. An infinite Nim heap is a remote star for every short game.
                let game = game - Game::from(game.stop(if left.is_eq() { Player::Left } else { Player::Right }));
                Ok(if self.heap == other.heap {
                    game.partial_cmp(&Game::ZERO)
                } else {
                    game.compare_with_remote_star()
                })
            }
        }
    }

    /// Who wins.
    pub fn outcome(&self) -> Result<Outcome, Error> {
        Ok(match self.compare(&Game::ZERO.into())? {
            Some(Ordering::Greater) => Outcome::Left,
            Some(Ordering::Less) => Outcome::Right,
            Some(Ordering::Equal) => Outcome::Previous,
            None => Outcome::Next,
        })
    }

    /// The day on which it is born, if it is a short game, a nimber, or a number whose birthday is known.
    pub fn birthday(&self) -> Result<Ordinal, Error> {
        if let Some(number) = self.as_number() {
            return number.birthday();
        }
        let birthday = self.as_nimber().or_else(|| Some(self.as_short()?.birthday().into()));
        birthday.ok_or_else(|| Error::Undefined("the birthday of this sum is not known here".into()))
    }
}

impl Neg for &Transfinite {
    type Output = Transfinite;

    fn neg(self) -> Transfinite {
        Transfinite { number: -&self.number, heap: self.heap.clone(), game: -self.game }
    }
}

impl From<Surreal> for Transfinite {
    fn from(number: Surreal) -> Transfinite {
        Transfinite { number, heap: Ordinal::default(), game: Game::ZERO }
    }
}

impl From<Game> for Transfinite {
    fn from(game: Game) -> Transfinite {
        let mean = if game.is_hot() { game.mean() } else { game.stop(Player::Left).to_rational() };
        let shift = Dyadic::from_rational(&mean).expect("the mean of a short game is dyadic");
        Transfinite { number: mean.into(), heap: Ordinal::default(), game: game - Game::from(shift) }
    }
}
