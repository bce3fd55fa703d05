//! The stops of a form, from those of its options, and the simplicity rule for when they cross.
//!
//! Left's stop is the best right stop among her options, nudged one step her way, and likewise for Right. If Left's
//! is not above Right's then a number fits between the options, and the form equals the simplest one.

use std::ops::{Add, BitXor, Neg, Shl, Shr, Sub};

use num_bigint::BigInt;

use super::big::{AnyShape, ExactStop, Unpacked, fine_steps};
use super::handle::{SCALE, Shape};
use super::medium::{FINE_SCALE, Span};
use super::order::{at_most_by_stops, settle};
use crate::{Dyadic, Game, Player};

/// The stops of a form that is not a number, before it has a shape. Each kind holds more, and is slower.
pub(super) trait Stops: Sized {
    /// The stops of the form with these options, or else the number that it equals, if this kind can hold them.
    fn of_form(sides: [&[Game]; 2]) -> Option<Result<Self, Game>>;

    /// Whether `player` likes the form at least as much as `game`, if the stops tell.
    fn are_liked_over(&self, game: Game, player: Player) -> Option<bool>;

    fn stop_game(&self, player: Player) -> Game;

    fn span(&self) -> Span;

    /// The value with these stops and that shape.
    fn with_shape(&self, shape: Shape) -> Game;
}

/// Each player's stop, from the opponent's stop in each option. A player with no move has one of minus `unbounded`.
#[inline(always)]
fn best_replies<N>(sides: [&[Game]; 2], unbounded: N, stops: impl Fn(Game) -> Option<[N; 2]>) -> Option<[N; 2]>
where
    N: Copy + Ord + From<i8> + Neg<Output = N> + Add<Output = N>,
{
    let stop = |player: Player| {
        let mut replies = sides[player].iter().map(|&option| Some(player.favour(stops(option)?[player.opponent()])));
        Some(player.favour(replies.try_fold(-unbounded, |best, reply| Some(best.max(reply?)))? + N::from(1)))
    };
    Some([stop(Player::Left)?, stop(Player::Right)?])
}

#[inline(always)]
fn is_liked_over<T: Ord>(own: [T; 2], other: [T; 2], player: Player) -> Option<bool> {
    match player {
        Player::Left => settle(other, own),
        Player::Right => settle(own, other),
    }
}

/// Narrow stops, in a stand-in whose shape means nothing.
pub(super) struct Narrow(Game);

impl Stops for Narrow {
    #[inline(always)]
    fn of_form(sides: [&[Game]; 2]) -> Option<Result<Narrow, Game>> {
        let [left, right] = best_replies(sides, 1 << 20, |option| (!option.is_wide()).then(|| option.steps()))?;
        if left > right {
            return Game::narrow(left, right, Shape::NUMBER).map(Narrow).map(Ok);
        }
        let steps = simplest(left, right, SCALE, |n| u64::from(32 - n.leading_zeros()));
        Game::narrow(steps, steps, Shape::NUMBER).filter(|_| steps % 2 == 0).map(Err)
    }

    #[inline(always)]
    fn are_liked_over(&self, game: Game, player: Player) -> Option<bool> {
        match player {
            Player::Left => at_most_by_stops(game, self.0),
            Player::Right => at_most_by_stops(self.0, game),
        }
    }

    #[inline(always)]
    fn stop_game(&self, player: Player) -> Game {
        self.0.stop_game(player)
    }

    fn span(&self) -> Span {
        self.0.fine_stops().map_or(Span::UNFIT, Span::between)
    }

    #[inline(always)]
    fn with_shape(&self, shape: Shape) -> Game {
        let [left, right] = self.0.steps();
        Game::with_steps(left, right, shape)
    }
}

/// Stops in fine steps.
pub(super) struct Fine([i64; 2]);

impl Fine {
    fn exact(&self) -> Exact {
        Exact(ExactStop::both(self.0))
    }
}

impl Stops for Fine {
    fn of_form(sides: [&[Game]; 2]) -> Option<Result<Fine, Game>> {
        let [left, right] = best_replies(sides, 1 << 60, Game::fine_stops)?;
        if left > right {
            return Some(Ok(Fine([left, right])));
        }
        let steps = simplest(left, right, FINE_SCALE, |n| u64::from(64 - n.leading_zeros()));
        if steps % 2 == 0 { Game::placed(steps, Shape::NUMBER).map(Err) } else { None }
    }

    #[inline(always)]
    fn are_liked_over(&self, game: Game, player: Player) -> Option<bool> {
        match game.fine_stops() {
            Some(stops) => is_liked_over(self.0, stops, player),
            None => self.exact().are_liked_over(game, player),
        }
    }

    fn stop_game(&self, player: Player) -> Game {
        let steps = player.favour(player.favour(self.0[player]) & !1);
        Game::placed(steps, Shape::NUMBER).unwrap_or_else(|| self.exact().stop_game(player))
    }

    fn span(&self) -> Span {
        Span::between(self.0)
    }

    fn with_shape(&self, shape: Shape) -> Game {
        let placed = if self.span() == Span::UNFIT { None } else { Game::placed(self.0[0] & !1, shape) };
        placed.unwrap_or_else(|| self.exact().with_shape(shape))
    }
}

/// Stops of any size.
pub(super) struct Exact([ExactStop; 2]);

impl Stops for Exact {
    fn of_form(sides: [&[Game]; 2]) -> Option<Result<Exact, Game>> {
        let stops = Player::BOTH.map(|player| {
            let replies = sides[player].iter().map(|&option| Unpacked::of(option).stops[player.opponent()].clone());
            let best = replies.reduce(|a, b| if player.likes(&a, &b) { a } else { b });
            best.map(|stop| ExactStop { nudge: stop.nudge + player.favour(1), ..stop })
        });
        match stops {
            [Some(left), Some(right)] if left > right => Some(Ok(Exact([left, right]))),
            stops => {
                let scale = stops.iter().flatten().map(|stop| stop.at.exponent()).max().unwrap_or(0) + 1;
                let steps = stops.map(|stop| stop.map(|stop| stop.at.at_scale(scale) + stop.nudge));
                let unbounded = BigInt::from(4) << steps.iter().flatten().map(BigInt::bits).fold(scale, u64::max);
                let [left, right] = steps;
                let steps = simplest(left.unwrap_or(-&unbounded), right.unwrap_or(unbounded), scale, |n| n.bits());
                Some(Err(Game::from(Dyadic::new(steps, scale))))
            }
        }
    }

    #[cold]
    fn are_liked_over(&self, game: Game, player: Player) -> Option<bool> {
        is_liked_over(self.0.each_ref(), Unpacked::of(game).stops.each_ref(), player)
    }

    fn stop_game(&self, player: Player) -> Game {
        Game::from(self.0[player].at.clone())
    }

    fn span(&self) -> Span {
        let [left, right] = &self.0;
        let between = |width| Span::between([width + i64::from(left.nudge), right.nudge.into()]);
        fine_steps(&(&left.at - &right.at)).map_or(Span::UNFIT, between)
    }

    fn with_shape(&self, shape: Shape) -> Game {
        Unpacked { stops: self.0.clone(), shape: AnyShape::Small(shape) }.pack()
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
    /// The number at which play ends when `player` starts and both stop as soon as it is a number.
    pub fn stop(self, player: Player) -> Dyadic {
        Unpacked::of(self).stops[player].at.clone()
    }
}
