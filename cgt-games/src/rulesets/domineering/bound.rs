//! Values that are cheap to add: a number plus some switches.

use std::ops::Add;
use std::sync::OnceLock;

use cgt_core::{Dyadic, Game, Memo, Player};

/// A value that a board is sure to reach, in one player's favour. Bounds are ordered by their means.
///
/// The mean is above the low byte. In that byte, bit `n` stands for `±n/4`, where `±0` is `*`. Two of one kind cancel.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Bound(pub(super) i64);

impl Bound {
    const SCALE: u64 = 6;
    /// Means are counted in steps, of which this many make a move.
    pub(super) const ONE: i64 = 1 << Bound::SCALE;

    #[inline(always)]
    pub(super) fn new(mean: i64, switches: u32) -> Bound {
        Bound(mean << 8 | i64::from(switches))
    }

    #[inline(always)]
    pub(super) fn mean(self) -> i64 {
        self.0 >> 8
    }

    /// The highest bound on a small value that has at most one switch.
    pub(super) fn below(value: Game) -> Bound {
        static BOUNDS: Memo<Game, Bound> = Memo::new();
        let with = |switches: u32| {
            let rest = value - sum_of(switches);
            let steps = (rest.stop(Player::Right) * Dyadic::from(Bound::ONE)).floor();
            let steps = i64::try_from(steps).expect("the value is small");
            Bound::new(steps - i64::from(!Player::Left.likes(rest, number(steps))), switches)
        };
        let no_hotter = |kind: &u32| *kind == 0 || value.is_hot();
        BOUNDS.get_or(value, || (0..8).filter(no_hotter).map(|kind| with(1 << kind)).fold(with(0), Bound::max))
    }
}

impl Add for Bound {
    type Output = Bound;

    #[inline(always)]
    fn add(self, other: Bound) -> Bound {
        Bound((self.0 + (other.0 & !0xFF)) ^ (other.0 & 0xFF))
    }
}

fn number(steps: i64) -> Game {
    Game::from(Dyadic::new(steps, Bound::SCALE))
}

fn sum_of(switches: u32) -> Game {
    let switch = |kind: i64| Game::new([number(kind * Bound::ONE / 4)], [number(-kind * Bound::ONE / 4)]);
    (0..8).filter(|kind| switches >> kind & 1 == 1).map(switch).sum()
}

/// The parts from which the value of any [`Bound`] is put together.
pub(super) struct Values {
    /// The numbers near 0, in steps.
    numbers: Vec<Game>,
    switches: [OnceLock<Game>; 256],
}

impl Values {
    const REACH: i64 = 16;

    pub(super) fn new() -> Values {
        let fractions = Vec::from_iter((0..Bound::ONE).map(number));
        let after = |whole: i64| fractions.iter().map(move |&fraction| fraction + Game::from(whole));
        let numbers = (-Values::REACH..Values::REACH).flat_map(after).collect();
        Values { numbers, switches: [const { OnceLock::new() }; 256] }
    }

    #[inline(always)]
    pub(super) fn of(&self, bound: Bound) -> Game {
        let (mean, switches) = (bound.mean(), bound.0 as u8);
        let near = self.numbers.get((mean + Values::REACH * Bound::ONE) as usize);
        let mean = near.copied().unwrap_or_else(|| number(mean));
        *self.switches[usize::from(switches)].get_or_init(|| sum_of(switches.into())) + mean
    }
}
