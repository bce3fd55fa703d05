//! Values: games in canonical form, each interned once.

pub(crate) mod big;
pub(crate) mod canonical;
mod closed;
mod handle;
mod medium;
mod named;
mod nimbers;
mod options;
mod order;
pub(crate) mod ordinal;
mod stops;
mod structure;
pub(crate) mod sum;

use indexmap::IndexSet;
use num_bigint::BigUint;
use num_traits::Zero;
use smallvec::SmallVec;

use self::canonical::Antichain;
pub use self::closed::ClosedForm;
use self::handle::Shape;
pub use self::structure::sort;
use crate::{Dyadic, Error, Memo, Outcome, Player, checkpoint};

/// The most options or followers that are put in a list.
const MOST_LISTED: usize = 1 << 22;

/// The value of a short game, always in canonical form.
///
/// It is a one-word handle into a process-wide store, so `==` is equality of values and costs one comparison.
/// [`PartialOrd`] is the game order, in which `None` means "confused with". Values live until the process ends.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Game(u64);

impl Game {
    /// The value of `{left | right}`.
    pub fn new(left: impl IntoIterator<Item = Game>, right: impl IntoIterator<Item = Game>) -> Game {
        let mut sides: [SmallVec<[Game; 16]>; 2] = [left.into_iter().collect(), right.into_iter().collect()];
        canonical::value_of(&Player::BOTH.map(|player| Antichain::of(player, &mut sides[player])))
    }

    /// The player's options in the canonical form, in the same order in every run.
    ///
    /// Those of `*n` are made one at a time, for `n` may be huge.
    pub fn options(self, player: Player) -> impl Iterator<Item = Game> + Send + use<> {
        match self.closed_form() {
            Some(closed) => closed.options(player),
            None => {
                let sorted = structure::sorted_options(self, player);
                Box::new((0..sorted.len()).map(move |index| sorted[index]))
            }
        }
    }

    /// [`Game::options`] as a list, unless it is a nimber with more than 2^22 of them.
    pub fn listed_options(self, player: Player) -> Result<Vec<Game>, Error> {
        match self.large_heap() {
            Some(heap) if heap > MOST_LISTED.into() => {
                Err(Error::Limit(format!("this needs every option of a nimber that has more than {MOST_LISTED}")))
            }
            _ => Ok(self.options(player).inspect(|_| checkpoint()).collect()),
        }
    }

    /// Every subposition of the canonical form, itself first, unless there are more than 2^22.
    pub fn followers(self) -> Result<Vec<Game>, Error> {
        let too_many = || Error::Limit(format!("this game has more than {MOST_LISTED} followers"));
        if self.birthday() >= MOST_LISTED.into() {
            return Err(too_many());
        }
        let mut found = IndexSet::from([self]);
        let mut index = 0;
        while let Some(&game) = found.get_index(index) {
            checkpoint();
            match game.large_heap() {
                // The next smaller heap has all the other options.
                Some(heap) => found.extend([Game::nimber(heap - 1u8) + game.stop_game(Player::Left)]),
                None => found.extend(Player::BOTH.into_iter().flat_map(|player| game.options(player))),
            }
            if found.len() > MOST_LISTED {
                return Err(too_many());
            }
            index += 1;
        }
        Ok(found.into_iter().collect())
    }

    /// Who wins.
    pub fn outcome(self) -> Outcome {
        Outcome::of_comparison(self.partial_cmp(&Game::ZERO))
    }

    /// The day on which it is born: the height of its canonical form.
    pub fn birthday(self) -> BigUint {
        static BIRTHDAYS: Memo<Game, BigUint> = Memo::new();
        if let Some(closed) = self.closed_form() {
            return closed.birthday();
        }
        BIRTHDAYS.get_or(self, || {
            let options = Player::BOTH.into_iter().filter_map(|player| self.stored_options(player)).flatten();
            options.map(|option| option.birthday() + 1u8).max().unwrap_or_default()
        })
    }

    /// The number that it equals, if any.
    pub fn as_number(self) -> Option<Dyadic> {
        self.is_number().then(|| self.stop(Player::Left))
    }

    /// `n`, if it is `*n`. Zero is `*0`.
    pub fn as_nimber(self) -> Option<BigUint> {
        let ClosedForm { number, ups, nimber } = self.closed_form()?;
        (number == Dyadic::ZERO && ups.is_zero()).then_some(nimber)
    }

    /// Whether it is a number.
    #[inline(always)]
    pub fn is_number(self) -> bool {
        let [left, right] = self.steps();
        left == right
            || (self.is_wide() && if self.is_big() { big::is_number(self) } else { self.shape() == Shape::NUMBER })
    }

    /// Whether it is an integer.
    pub fn is_integer(self) -> bool {
        self.as_number().is_some_and(|number| number.is_integer())
    }

    /// Whether it is a nimber. Zero is one.
    pub fn is_nimber(self) -> bool {
        self.as_nimber().is_some()
    }

    /// Whether both stops are 0, so that it lies between all the positive and all the negative numbers.
    pub fn is_infinitesimal(self) -> bool {
        Player::BOTH.into_iter().all(|player| self.stop_game(player) == Game::ZERO)
    }

    /// Whether, in every subposition, both players can move or neither can.
    pub fn is_all_small(self) -> bool {
        static ALL_SMALL: Memo<Game, bool> = Memo::new();
        let has_exception = |player| self.any_option(player, |option| !option.is_all_small());
        // By the lawnmower theorem an all-small game is infinitesimal, and an infinitesimal closed form is all-small.
        self.is_infinitesimal()
            && (self.stored_shape().is_none()
                || ALL_SMALL.get_or(self, || !Player::BOTH.into_iter().any(has_exception)))
    }

    /// Whether the left stop is above the right stop, so that both players want to move.
    pub fn is_hot(self) -> bool {
        self.stop_game(Player::Left) != self.stop_game(Player::Right)
    }
}
