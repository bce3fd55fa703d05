//! A value in one word: its two stops, and its shape.
//!
//! Adding a number moves the stops and keeps the shape; negating mirrors the stops and flips two bits of the shape.
//! So neither touches memory, all translates of `G` and `-G` share one stored node, and most comparisons are settled
//! by the two words alone. A value whose stops do not fit is *wide*. It is [medium](super::medium) if its left stop
//! fits a short float, and else [big](super::big). Each value has the first of these words that can hold it.
//!
//! ```text
//!          63               48 47               32 31                  0
//! narrow  |     left stop     |    right stop     |        shape        |   left >= right
//! medium  | 1 | left stop ... | 0 | ... as a float |       shape        |
//! big     |         0         |         2         | 0 |      index      |
//! ```

use std::hint::cold_path;
use std::ops::Neg;

use super::Game;
use super::medium::{self, Float};
use crate::Player;
use crate::store::table::FIRST_WORD;
use crate::store::{Mark, nodes};

/// Stops are kept in steps of `1/2^SCALE`. An even step is exactly that number. An odd one is the even step just
/// inside it, when the game is confused with that number: `*` has the stops 1 and -1, and `^` has 1 and 0.
pub(super) const SCALE: u64 = 8;
const MOST_STEPS: i32 = i16::MAX as i32;
/// Wide values have stops in the wrong order. Those of every big value are these.
const BIG_STOPS: u64 = 2 << 32;
/// Stops that no value has.
const IMPOSSIBLE_STOPS: u64 = 1 << 32;

/// A value up to translation by a number.
///
/// The two low bits are its orientation: 0 if it is its own negative, else 1 as stored and 2 for the negative of that.
/// Above them is the index of a node if the top bit is set, and else a count of ups and a nimber.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Shape(u32);

impl Shape {
    pub(super) const NUMBER: Shape = Shape(0);
    const NODE_BIT: u32 = 1 << (nodes::INDEX_BITS + 2);
    const UPS_BITS: u32 = 12;
    const NIMBER_BITS: u32 = nodes::INDEX_BITS - Shape::UPS_BITS;

    /// The shape of that many ups plus that nimber, if they fit.
    #[inline]
    pub(super) const fn closed(ups: i32, nimber: u32) -> Option<Shape> {
        if ups.unsigned_abs() >> Shape::UPS_BITS != 0 || nimber >> Shape::NIMBER_BITS != 0 {
            return None;
        }
        let orientation = (ups > 0) as u32 | ((ups < 0) as u32) << 1;
        Some(Shape((nimber << Shape::UPS_BITS | ups.unsigned_abs()) << 2 | orientation))
    }

    #[inline]
    pub(super) fn node(index: u32, is_own_negative: bool) -> Shape {
        Shape(Shape::NODE_BIT | index << 2 | u32::from(!is_own_negative))
    }

    #[inline(always)]
    pub(super) fn node_index(self) -> Option<u32> {
        (self.0 & Shape::NODE_BIT != 0).then_some((self.0 & !Shape::NODE_BIT) >> 2)
    }

    /// The ups and the nimber of a shape that is not a node.
    #[inline(always)]
    pub(super) fn ups_and_nimber(self) -> (i32, u32) {
        let ups = ((self.0 >> 2) % (1 << Shape::UPS_BITS)) as i32;
        (if self.is_negated() { -ups } else { ups }, self.0 >> (Shape::UPS_BITS + 2))
    }

    #[inline(always)]
    pub(super) fn is_negated(self) -> bool {
        self.0 & 2 != 0
    }

    #[inline(always)]
    pub(super) fn paired_with(self, other: Shape) -> u64 {
        u64::from(self.0) << 32 | u64::from(other.0)
    }
}

impl Neg for Shape {
    type Output = Shape;

    #[inline(always)]
    fn neg(self) -> Shape {
        Shape(self.0 & !3 | (self.0 & 1) << 1 | (self.0 >> 1) & 1)
    }
}

impl Game {
    /// The value with these stops, in steps, and this shape, if the stops fit.
    #[inline(always)]
    pub(super) const fn narrow(left: i32, right: i32, shape: Shape) -> Option<Game> {
        if left > MOST_STEPS || right < -MOST_STEPS {
            return None;
        }
        Some(Game::with_steps(left, right, shape))
    }

    #[inline(always)]
    pub(super) const fn with_steps(left: i32, right: i32, shape: Shape) -> Game {
        Game((left as u16 as u64) << 48 | (right as u16 as u64) << 32 | shape.0 as u64)
    }

    #[inline(always)]
    pub(super) fn medium(Float(origin): Float, shape: Shape) -> Game {
        Game(u64::from(1 << 31 | origin >> 15 << 16 | origin & 0x7FFF) << 32 | u64::from(shape.0))
    }

    /// The left stop of a wide value, unless it is big.
    #[inline(always)]
    pub(super) fn medium_origin(self) -> Option<Float> {
        let stops = (self.0 >> 32) as u32;
        (stops >> 31 == 1).then_some(Float(stops << 1 >> 17 << 15 | stops & 0x7FFF))
    }

    /// The word of a big value, unless there are so many that it would look like a node's.
    pub(super) fn from_big_index(index: usize) -> Option<Game> {
        (index < Shape::NODE_BIT as usize).then_some(Game(BIG_STOPS | index as u64))
    }

    #[inline(always)]
    pub(super) fn is_wide(self) -> bool {
        let [left, right] = self.steps();
        left < right
    }

    #[inline(always)]
    pub(super) fn is_big(self) -> bool {
        self.0 >> 32 == BIG_STOPS >> 32
    }

    pub(super) fn big_index(self) -> usize {
        self.0 as u32 as usize
    }

    /// The left and right stop, in steps, of a value that is not wide.
    #[inline(always)]
    pub(super) fn steps(self) -> [i32; 2] {
        [i32::from((self.0 >> 48) as i16), i32::from((self.0 >> 32) as i16)]
    }

    /// The shape of a value that is not big.
    #[inline(always)]
    pub(super) fn shape(self) -> Shape {
        Shape(self.0 as u32)
    }

    #[inline(always)]
    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// A word for a table, above [`FIRST_WORD`].
    #[inline(always)]
    pub(crate) fn to_word(self) -> u64 {
        self.0 ^ IMPOSSIBLE_STOPS
    }

    /// Undoes [`Game::to_word`]. [`FIRST_WORD`] stands for a value that is not yet known.
    #[inline(always)]
    pub(crate) fn from_word(word: u64) -> Option<Game> {
        (word > FIRST_WORD).then_some(Game(word ^ IMPOSSIBLE_STOPS))
    }

    /// The player's stop, as a game.
    #[inline(always)]
    pub(crate) fn stop_game(self, player: Player) -> Game {
        let steps = player.favour(player.favour(self.steps()[player]) & !1);
        if self.is_wide() {
            cold_path();
            return medium::stop_game(self, player);
        }
        Game::with_steps(steps, steps, Shape::NUMBER)
    }

    /// `self + number`.
    #[inline(always)]
    pub(crate) fn translated(self, number: Game) -> Game {
        let ([left, right], [shift, same_shift]) = (self.steps(), number.steps());
        match Game::narrow(left + shift, right + shift, self.shape()) {
            Some(moved) if shift == same_shift && left >= right => moved,
            _ => {
                cold_path();
                medium::translated(self, number)
            }
        }
    }

    /// `number - self`.
    #[inline(always)]
    pub(super) fn taken_from(self, number: Game) -> Game {
        let ([left, right], [shift, same_shift]) = (self.steps(), number.steps());
        match Game::narrow(shift - right, shift - left, -self.shape()) {
            Some(moved) if shift == same_shift && left >= right => moved,
            _ => {
                cold_path();
                medium::taken_from(self, number)
            }
        }
    }

    /// Starts to load its options, which will be wanted soon.
    #[inline(always)]
    pub(crate) fn prefetch(self) {
        if let Some(index) = self.shape().node_index() {
            nodes::prefetch_node(index);
        }
    }

    /// Whether it is still there after rolling back to `mark`.
    pub(crate) fn is_older_than(self, mark: &Mark) -> bool {
        if self.is_big() {
            return self.big_index() < mark.big_values;
        }
        self.shape().node_index().is_none_or(|index| mark.nodes.holds(index))
    }
}

impl Neg for Game {
    type Output = Game;

    #[inline(always)]
    fn neg(self) -> Game {
        let [left, right] = self.steps();
        if self.is_wide() {
            cold_path();
            return medium::negated(self);
        }
        Game::with_steps(-right, -left, -self.shape())
    }
}
