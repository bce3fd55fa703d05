//! Atomic weight: how many ups a game is worth, give or take a remote star.
//!
//! It is `{w(GL) - 2 | w(GR) + 2}`, unless that is an integer. Then it is 0 if `G` is confused with the remote star,
//! and otherwise the integer that fits between those options and is best for the player whom `G` favours over it.

use std::cmp::Ordering;

use num_bigint::{BigInt, BigUint};
use num_traits::{Signed, Zero};

use crate::{ClosedForm, Dyadic, Error, Game, Memo, Player};

impl Game {
    /// The game `W` such that this one is `W` ups, to within `^` plus a remote star.
    ///
    /// Every all-small game has one, and some other infinitesimals do.
    pub fn atomic_weight(self) -> Result<Game, Error> {
        self.check_infinitesimal("an atomic weight")?;
        let weight = weight(self);
        if self.is_all_small() {
            return Ok(weight);
        }
        let rest = self - weight.norton(Game::UP)?;
        let star = rest.remote_star();
        if Game::DOWN + star <= rest && rest <= Game::UP + star {
            return Ok(weight);
        }
        Err(Error::Undefined(
            "this infinitesimal is not all-small, and the weight that the recursion gives it is not within ^ plus a \
             remote star of it, so it has no atomic weight"
                .into(),
        ))
    }
}

/// The recursion, in which a number counts 0.
pub fn weight(game: Game) -> Game {
    static WEIGHTS: Memo<Game, Game> = Memo::new();
    if let Some(closed) = game.closed_form() {
        return Game::from(Dyadic::from(closed_weight(closed)));
    }
    WEIGHTS.get_or(game, || {
        let sides = Player::BOTH.map(|player| {
            let mut side = Vec::new();
            game.for_each_option(player, |option| side.push(weight(option) - player.favour(Game::from(2))));
            side
        });
        let plain = Game::new(sides[0].iter().copied(), sides[1].iter().copied());
        if !plain.is_integer() {
            return plain;
        }
        let favoured = match game.compare_with_remote_star() {
            Some(Ordering::Greater) => Player::Left,
            Some(_) => Player::Right,
            None => return Game::ZERO,
        };
        let bounds = sides[favoured.opponent()].iter().map(|&option| greatest_not_above(favoured.favour(option)));
        Game::from(Dyadic::from(favoured.favour(bounds.min().unwrap_or_default())))
    })
}

/// The greatest integer that is less than `game` or confused with it.
fn greatest_not_above(game: Game) -> BigInt {
    let floor = game.stop(Player::Left).floor();
    if game <= Game::from(Dyadic::from(floor.clone())) { floor - 1 } else { floor }
}

fn closed_weight(ClosedForm { number, ups, nimber }: ClosedForm) -> BigInt {
    let favoured = match number.cmp(&Dyadic::ZERO) {
        Ordering::Equal => return ups,
        _ if ups.is_zero() && nimber.is_zero() => return ups,
        Ordering::Greater => Player::Left,
        Ordering::Less => Player::Right,
    };
    // Beside a number that beats the remote star, each move that the opponent needs to reach that number counts 1.
    let ups = favoured.favour(ups);
    let ends_in_nimber = nimber != BigUint::from(ups.magnitude().bit(0));
    favoured.favour(if ups.is_positive() { ups + u8::from(ends_in_nimber) } else { BigInt::from(1) })
}
