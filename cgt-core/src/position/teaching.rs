//! The ways in which an impartial game can be taught.

use num_bigint::BigUint;

use crate::Form;

type FindPeriod = dyn Fn(&BigUint) -> Option<[usize; 2]>;

/// How a lesson should go about a position. Each way opens with `rules`, which are paragraphs for a beginner.
#[non_exhaustive]
pub enum Teaching {
    /// Write the heaps in binary, and count the 1s in each column.
    Binary {
        /// The opening paragraphs.
        rules: Vec<String>,
        /// The sizes of the heaps.
        heaps: Vec<BigUint>,
        /// The most heaps that one move takes from.
        reach: usize,
    },
    /// Find what each single heap counts as, from the smallest up.
    Heaps {
        /// The opening paragraphs.
        rules: Vec<String>,
        /// The sizes of the heaps, which do not affect each other.
        heaps: Vec<BigUint>,
        /// Whether a move can leave two heaps.
        can_split: bool,
        /// The game on one heap of a given size.
        heap: Box<dyn Fn(BigUint) -> Form>,
        /// The first heap from which the values repeat, and their period, if the heaps up to a given one prove that.
        period: Box<FindPeriod>,
    },
    /// Mark the losing positions on a grid.
    Grid {
        /// The opening paragraphs.
        rules: Vec<String>,
        /// The row and the column where the game stands.
        here: [BigUint; 2],
        /// What those two numbers mean.
        axes: &'static str,
        /// The game at a row and a column.
        at: fn(usize, usize) -> Form,
        /// What the marks show.
        pattern: &'static str,
    },
    /// Give an argument in words.
    Argument {
        /// The opening paragraphs, and then the argument.
        rules: Vec<String>,
        /// What a winning move does, such as `pluck the whole ring`.
        aim: &'static str,
    },
}
