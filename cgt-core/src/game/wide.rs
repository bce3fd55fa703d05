//! Values that do not fit a word: stops beyond 128 or finer than 1/128, or thousands of ups, or a huge nimber.
//!
//! They are interned here with exact stops. A value is wide only if it has to be, so each still has one handle.

use std::sync::{Arc, Mutex};

use indexmap::IndexSet;
use num_bigint::{BigInt, BigUint};
use rustc_hash::FxBuildHasher;

use super::handle::{SCALE, Shape};
use crate::budget::{self, Stop};
use crate::store::lock;
use crate::{Dyadic, Game, Player, reserve};

/// A stop, nudged outwards by one if the game is confused with it. They are ordered as narrow stops are.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ExactStop {
    pub(super) at: Dyadic,
    pub(super) nudge: i8,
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

static WIDE: Mutex<IndexSet<Arc<Unpacked>, FxBuildHasher>> = Mutex::new(IndexSet::with_hasher(FxBuildHasher));

pub(crate) fn count() -> usize {
    lock(&WIDE).len()
}

pub(crate) fn truncate(count: usize) {
    let mut wide = lock(&WIDE);
    wide.truncate(count);
    wide.shrink_to_fit();
}

impl Unpacked {
    pub(super) fn of(game: Game) -> Unpacked {
        if game.is_wide() {
            return Unpacked::clone(&lock(&WIDE)[game.wide_index()]);
        }
        let stops = Player::BOTH.map(|player| {
            let steps = game.steps()[player];
            let nudge = player.favour(steps & 1);
            ExactStop { at: Dyadic::from_words((steps - nudge).into(), SCALE), nudge: nudge as i8 }
        });
        Unpacked { stops, shape: AnyShape::Small(game.shape()) }
    }

    pub(super) fn pack(self) -> Game {
        self.narrow().unwrap_or_else(|| {
            let wide = lock(&WIDE);
            let (known, growth) =
                (wide.get_index_of(&self), if wide.len() == wide.capacity() { wide.len() } else { 0 });
            drop(wide);
            let index = known.unwrap_or_else(|| {
                reserve(64 * growth);
                lock(&WIDE).insert_full(Arc::new(self)).0
            });
            Game::from_wide_index(index.try_into().unwrap_or_else(|_| budget::stop(Stop::Memory)))
        })
    }

    fn narrow(&self) -> Option<Game> {
        let AnyShape::Small(shape) = self.shape else { return None };
        let steps =
            |stop: &ExactStop| i32::try_from(stop.at.small_at_scale(SCALE - 1)? * 2 + i128::from(stop.nudge)).ok();
        Game::narrow(steps(&self.stops[0])?, steps(&self.stops[1])?, shape)
    }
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
    lock(&WIDE)[game.wide_index()].shape == AnyShape::Small(Shape::NUMBER)
}
