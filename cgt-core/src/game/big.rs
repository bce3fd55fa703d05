//! Values that do not fit a word: stops of many digits, or thousands of ups, or a huge nimber.
//!
//! They are interned here with exact stops. A value is big only if it has to be, so each still has one handle.

use std::sync::{Arc, Mutex};

use indexmap::IndexSet;
use num_bigint::{BigInt, BigUint};
use rustc_hash::FxBuildHasher;

use super::handle::Shape;
use super::medium::{FINE_SCALE, Span};
use crate::budget::{self, Stop};
use crate::store::lock;
use crate::{Dyadic, Game, Player, Room, reserve};

/// A stop, nudged outwards by one if the game is confused with it. They are ordered as narrow stops are.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ExactStop {
    pub(super) at: Dyadic,
    pub(super) nudge: i8,
}

impl ExactStop {
    pub(super) fn both(fine_stops: [i64; 2]) -> [ExactStop; 2] {
        Player::BOTH.map(|player| {
            let nudge = player.favour(fine_stops[player] & 1);
            ExactStop { at: Dyadic::from_words((fine_stops[player] - nudge).into(), FINE_SCALE), nudge: nudge as i8 }
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum AnyShape {
    Small(Shape),
    /// Ups and a nimber that no [`Shape`] holds.
    Huge(BigInt, BigUint),
}

/// What a handle stands for, at any size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Unpacked {
    pub(super) stops: [ExactStop; 2],
    pub(super) shape: AnyShape,
}

static BIG: Mutex<IndexSet<Arc<Unpacked>, FxBuildHasher>> = Mutex::new(IndexSet::with_hasher(FxBuildHasher));

pub(crate) fn count() -> usize {
    lock(&BIG).len()
}

pub(crate) fn truncate(count: usize) {
    let mut big = lock(&BIG);
    big.truncate(count);
    big.shrink_to_fit();
}

impl Unpacked {
    pub(super) fn of(game: Game) -> Unpacked {
        let Some(stops) = game.fine_stops() else { return Unpacked::clone(&lock(&BIG)[game.big_index()]) };
        Unpacked { stops: ExactStop::both(stops), shape: AnyShape::Small(game.shape()) }
    }

    pub(super) fn pack(self) -> Game {
        self.in_word().unwrap_or_else(|| {
            let big = lock(&BIG);
            let (known, growth) = (big.get_index_of(&self), big.growth());
            drop(big);
            let index = known.unwrap_or_else(|| {
                reserve(growth);
                lock(&BIG).insert_full(Arc::new(self)).0
            });
            Game::from_big_index(index).unwrap_or_else(|| budget::stop(Stop::Memory))
        })
    }

    fn in_word(&self) -> Option<Game> {
        let AnyShape::Small(shape) = self.shape else { return None };
        let origin = fine_steps(&self.stops[0].at)?;
        if Span::of(shape) == Span::UNFIT { None } else { Game::placed(origin, shape) }
    }
}

/// A number as an even count of fine steps, if it is one that adds to another without overflow.
pub(super) fn fine_steps(number: &Dyadic) -> Option<i64> {
    let half = number.small_at_scale(FINE_SCALE - 1)?;
    (half.unsigned_abs() >> 60 == 0).then(|| 2 * half as i64)
}

#[cold]
pub(super) fn stop_game(game: Game, player: Player) -> Game {
    Game::from(game.stop(player))
}

#[cold]
pub(super) fn translated(game: Game, number: Game) -> Game {
    if number == Game::ZERO {
        return game;
    }
    let Unpacked { stops, shape } = Unpacked::of(game);
    let shift = number.stop(Player::Left);
    Unpacked { stops: stops.map(|stop| ExactStop { at: &stop.at + &shift, ..stop }), shape }.pack()
}

#[cold]
pub(super) fn negated(game: Game) -> Game {
    let Unpacked { stops: [left, right], shape } = Unpacked::of(game);
    let shape = match shape {
        AnyShape::Small(shape) => AnyShape::Small(-shape),
        AnyShape::Huge(ups, nimber) => AnyShape::Huge(-ups, nimber),
    };
    Unpacked { stops: [right, left].map(|stop| ExactStop { at: -stop.at, nudge: -stop.nudge }), shape }.pack()
}

#[cold]
pub(super) fn is_number(game: Game) -> bool {
    lock(&BIG)[game.big_index()].shape == AnyShape::Small(Shape::NUMBER)
}
