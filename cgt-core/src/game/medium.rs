//! Wide values that still fit a word: the left stop in floating point, and the shape.
//!
//! A shape fixes how far apart the stops are. That *span* is kept in its node, so the word need not hold the right
//! stop, and a value such as `{3000|1/4096}` is moved, negated and compared with no table and no lock.

use super::handle::{SCALE, Shape};
use crate::store::nodes;
use crate::{Game, Player};

/// Fine stops are in steps of `1/2^FINE_SCALE`. As with narrow stops, an odd step is a nudged one.
pub(super) const FINE_SCALE: u64 = 25;
const REFINEMENT: u64 = FINE_SCALE - SCALE;
const EXPONENT_BITS: u32 = 5;
const MANTISSA_BITS: u32 = 25;

/// A multiple of `1/2^24` below `2^31`, with at most 24 significant bits. It takes 30 bits.
#[derive(Clone, Copy)]
pub(super) struct Float(pub(super) u32);

impl Float {
    pub(super) const BITS: u32 = MANTISSA_BITS + EXPONENT_BITS;

    /// The number that is an even count of fine steps, if it fits.
    #[inline(always)]
    pub(super) fn new(steps: i64) -> Option<Float> {
        let exponent = ((steps >> 1) as u32 | 1 << 31).trailing_zeros();
        let mantissa = steps >> (exponent + 1);
        let code = ((mantissa as u32) << EXPONENT_BITS | exponent) % (1 << Float::BITS);
        (mantissa.unsigned_abs() >> (MANTISSA_BITS - 1) == 0).then_some(Float(code))
    }

    #[inline(always)]
    fn steps(self) -> i64 {
        let mantissa = (self.0 << (32 - Float::BITS)) as i32 >> (32 - MANTISSA_BITS);
        i64::from(mantissa) << (self.0 % (1 << EXPONENT_BITS) + 1)
    }
}

/// The distance between the stops of a shape, as a [`Float`], and whether each is nudged.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Span(pub(super) u32);

impl Span {
    /// The span of a shape whose stops are too far apart, or too finely. No distance is negative.
    pub(super) const UNFIT: Span = Span(u32::MAX);

    pub(super) fn between([left, right]: [i64; 2]) -> Span {
        let nudges = (left as u32 & 1) << 1 | right as u32 & 1;
        Float::new((left & !1) + (-right & !1)).map_or(Span::UNFIT, |width| Span(width.0 << 2 | nudges))
    }

    /// The span of the negative.
    #[inline(always)]
    pub(super) fn mirrored(self) -> Span {
        Span(self.0 & !3 | (self.0 & 1) << 1 | (self.0 >> 1) & 1)
    }

    #[inline(always)]
    pub(super) fn of(shape: Shape) -> Span {
        let Some(index) = shape.node_index() else {
            let (ups, nimber) = shape.ups_and_nimber();
            let [left, right] = super::closed::nudges(ups, nimber);
            return Span((left << 1 | -right) as u32);
        };
        let stored = Span(nodes::span(index));
        if shape.is_negated() { stored.mirrored() } else { stored }
    }

    /// The fine stops of the translate whose left stop is `origin`.
    #[inline(always)]
    fn stops_from(self, origin: i64) -> [i64; 2] {
        [origin + i64::from(self.0 >> 1 & 1), origin - Float(self.0 >> 2).steps() - i64::from(self.0 & 1)]
    }
}

/// A narrow stop as a fine one, both in the favour of the player whose stop it is.
#[inline(always)]
pub(super) fn refined(steps: i64) -> i64 {
    (steps & !1) << REFINEMENT | steps & 1
}

impl Game {
    /// The value of this shape whose left stop is `origin`, if that fits. The span of the shape must fit.
    #[inline(always)]
    pub(super) fn placed(origin: i64, shape: Shape) -> Option<Game> {
        let is_narrow = |steps: i64| steps % (2 << REFINEMENT) == 0 && steps.unsigned_abs() >> (REFINEMENT + 15) == 0;
        if is_narrow(origin) {
            let [left, right] = Span::of(shape).stops_from(origin);
            let coarse = |steps: i64| (steps >> REFINEMENT | steps & 1) as i32;
            if is_narrow(-right & !1) {
                return Game::narrow(coarse(left), -coarse(-right), shape);
            }
        }
        Some(Game::medium(Float::new(origin)?, shape))
    }

    /// Its left stop, in fine steps and not nudged, unless it is big.
    #[inline(always)]
    pub(super) fn fine_origin(self) -> Option<i64> {
        if self.is_wide() {
            return self.medium_origin().map(Float::steps);
        }
        Some(refined((self.steps()[0] & !1).into()))
    }

    /// Its two stops, in fine steps, unless it is big.
    #[inline(always)]
    pub(super) fn fine_stops(self) -> Option<[i64; 2]> {
        if self.is_wide() {
            return Some(self.medium_origin()?.steps()).map(|origin| Span::of(self.shape()).stops_from(origin));
        }
        let [left, right] = self.steps();
        Some([refined(left.into()), -refined((-right).into())])
    }

    /// About twice the number half way between its stops, in fine steps, for putting likely options first.
    #[inline(always)]
    pub(super) fn rank(self) -> i64 {
        let [left, right] = self.steps();
        if self.is_wide() { wide_rank(self) } else { i64::from(left + right) << REFINEMENT }
    }

    /// About 256 times the number half way between its stops, up to the end of the narrow range.
    #[inline(always)]
    pub(crate) fn rough_worth(self) -> i32 {
        let [left, right] = self.steps();
        if self.is_wide() {
            (self.rank() >> (REFINEMENT + 1)).clamp(-1 << 15, 1 << 15) as i32
        } else {
            (left + right) / 2
        }
    }
}

#[inline(never)]
fn wide_rank(game: Game) -> i64 {
    game.fine_stops().map_or(0, |[left, right]| left + right)
}

#[inline(never)]
pub(super) fn stop_game(game: Game, player: Player) -> Game {
    let steps = match player {
        Player::Left => game.fine_origin(),
        Player::Right => game.fine_stops().map(|[_, right]| -(-right & !1)),
    };
    steps.and_then(|steps| Game::placed(steps, Shape::NUMBER)).unwrap_or_else(|| super::big::stop_game(game, player))
}

#[inline(never)]
pub(super) fn translated(game: Game, number: Game) -> Game {
    let placed = || Game::placed(game.fine_origin()? + number.fine_origin()?, game.shape());
    placed().unwrap_or_else(|| super::big::translated(game, number))
}

#[inline(never)]
pub(super) fn negated(game: Game) -> Game {
    let placed = || Game::placed(-game.fine_stops()?[1] & !1, -game.shape());
    placed().unwrap_or_else(|| super::big::negated(game))
}

/// `number - game`, without making the negative.
#[inline(never)]
pub(super) fn taken_from(game: Game, number: Game) -> Game {
    let placed = || Game::placed(number.fine_origin()? + (-game.fine_stops()?[1] & !1), -game.shape());
    placed().unwrap_or_else(|| (-game).translated(number))
}
