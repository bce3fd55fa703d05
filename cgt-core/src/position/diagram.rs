//! What a position looks like, for whoever draws it.

use num_bigint::BigUint;

use crate::Player;

/// What a position looks like. Where a thing has an `Option<Player>`, `None` means that it is either's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagram {
    /// Rows of squares from the top; a strip is one row. Columns are lettered from `a` and rows numbered from 1.
    Board(Vec<Vec<Square>>),
    /// Heaps of counters, numbered from 1.
    Heaps(Vec<BigUint>),
    /// Heaps, and the counters that each player holds.
    HeapsAndReserves {
        /// The heaps, numbered from 1.
        heaps: Vec<BigUint>,
        /// Left's counters and Right's.
        reserves: [BigUint; 2],
    },
    /// A graph that is played on its vertices.
    Graph {
        /// Each vertex's name, and who may play there.
        vertices: Vec<(String, Option<Player>)>,
        /// Pairs of indices into `vertices`.
        edges: Vec<[usize; 2]>,
    },
    /// Edges between numbered vertices, of which 0 is the ground, and who may cut each.
    Hackenbush(Vec<([u32; 2], Option<Player>)>),
    /// It has no picture but its text.
    Text,
}

/// One square of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Square {
    /// Free.
    Empty,
    /// Filled, burnt or off the board.
    Blocked,
    /// A piece, with the letter that the ruleset writes for it and its owner.
    Piece(char, Option<Player>),
}

impl Square {
    /// How it is written: `.`, `#`, or the piece's letter.
    pub fn letter(self) -> char {
        match self {
            Square::Empty => '.',
            Square::Blocked => '#',
            Square::Piece(letter, _) => letter,
        }
    }
}
