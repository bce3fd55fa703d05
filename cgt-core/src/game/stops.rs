//! The stops of a form, from those of its options, and the simplicity rule for when they cross.
//!
//! Left's stop is the best right stop among her options, nudged one step her way, and likewise for Right. If Left's
//! is not above Right's then a number fits between the options, and the form equals the simplest one.

use std::ops::{Add, BitXor, Neg, Shl, Shr, Sub};

use num_bigint::BigInt;

use super::handle::{SCALE, Shape};
use super::wide::{AnyShape, ExactStop, Unpacked};
use crate::{Dyadic, Game, Player};

pub(super) enum Stops {
    /// The form equals this number.
    Number(Game),
    /// It is not a number. Only the stops of this stand-in mean anything.
    Like(Game),
}

#[inline]
pub(super) fn of_form(sides: [&[Game]; 2]) -> Stops {
    if sides.iter().any(|side| side.iter().any(|option| option.is_wide())) {
        return of_wide_form(sides);
    }
    const UNBOUNDED: i32 = 1 << 20;
    let [left, right] = Player::BOTH.map(|player| {
        let replies = sides[player].iter().map(|option| player.favour(option.steps()[player.opponent()]));
        player.favour(replies.fold(-UNBOUNDED, i32::max) + 1)
    });
    let narrow = if left > right {
        Game::narrow(left, right, Shape::NUMBER).map(Stops::Like)
    } else {
        let steps = simplest(left, right, SCALE, |n| u64::from(32 - n.leading_zeros()));
        Game::narrow(steps, steps, Shape::NUMBER).filter(|_| steps % 2 == 0).map(Stops::Number)
    };
    narrow.unwrap_or_else(|| of_wide_form(sides))
}

#[cold]
fn of_wide_form(sides: [&[Game]; 2]) -> Stops {
    let stops = Player::BOTH.map(|player| {
        let replies = sides[player].iter().map(|&option| Unpacked::of(option).stops[player.opponent()].clone());
        let best = replies.reduce(|a, b| if player.likes(&a, &b) { a } else { b });
        best.map(|stop| ExactStop { nudge: stop.nudge + player.favour(1), ..stop })
    });
    match stops {
        [Some(left), Some(right)] if left > right => {
            Stops::Like(Unpacked { stops: [left, right], shape: AnyShape::Small(Shape::NUMBER) }.pack())
        }
        stops => {
            let scale = stops.iter().flatten().map(|stop| stop.at.exponent()).max().unwrap_or(0) + 1;
            let steps = stops.map(|stop| stop.map(|stop| stop.at.at_scale(scale) + stop.nudge));
            let unbounded = BigInt::from(4) << steps.iter().flatten().map(BigInt::bits).fold(scale, u64::max);
            let [left, right] = steps;
            let steps = simplest(left.unwrap_or(-&unbounded), right.unwrap_or(unbounded), scale, |n| n.bits());
            Stops::Number(Game::from(Dyadic::new(steps, scale)))
        }
    }
}

/// The simplest number from `low` to `high`, all three counted in steps of `1/2^scale`.
fn simplest<N>(low: N, high: N, scale: u64, bit_length: fn(N) -> u64) -> N
where
    N: Clone + Ord + From<i8> + Neg<Output = N> + Add<Output = N> + Sub<Output = N> + BitXor<Output = N>,
    N: Shl<u64, Output = N> + Shr<u64, Output = N>,
{
    if high < N::from(0) {
        return -simplest(-high, -low, scale, bit_length);
    }
    if low <= N::from(0) {
        return N::from(0);
    }
    let below = low - N::from(1);
    let next_integer = ((below.clone() >> scale) + N::from(1)) << scale;
    if next_integer <= high {
        return next_integer;
    }
    let zeros = bit_length(below ^ high.clone()) - 1;
    high >> zeros << zeros
}

impl Game {
    /// The value with this stand-in's stops and that shape.
    #[inline]
    pub(super) fn with_shape(self, shape: Shape) -> Game {
        let [left, right] = self.steps();
        Game::narrow(left, right, shape)
            .unwrap_or_else(|| Unpacked { shape: AnyShape::Small(shape), ..Unpacked::of(self) }.pack())
    }

    /// The number at which play ends when `player` starts and both stop as soon as it is a number.
    pub fn stop(self, player: Player) -> Dyadic {
        Unpacked::of(self).stops[player].at.clone()
    }
}
