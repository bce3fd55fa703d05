//! The names of the squares of a board.

use std::fmt::{self, Write};

/// A square's place, from the top left. It displays as a column's letter and a row's number, such as `b2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// How many rows are above it.
    pub row: usize,
    /// How many columns are to its left.
    pub column: usize,
}

impl Cell {
    /// The cell that many rows down and columns to the right, unless that is above or left of every board.
    pub fn offset(self, [down, right]: [isize; 2]) -> Option<Cell> {
        Some(Cell { row: self.row.checked_add_signed(down)?, column: self.column.checked_add_signed(right)? })
    }

    /// Reads a name such as `b2`.
    pub fn from_name(name: &str) -> Option<Cell> {
        let name = name.trim().to_ascii_lowercase();
        let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_lowercase())?);
        let column =
            letters.bytes().try_fold(0usize, |n, letter| n.checked_mul(26)?.checked_add((letter - b'a' + 1).into()))?;
        Some(Cell { row: digits.parse::<usize>().ok()?.checked_sub(1)?, column: column.checked_sub(1)? })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns: Vec<_> = std::iter::successors(Some(self.column), |column| (column / 26).checked_sub(1)).collect();
        columns.iter().rev().try_for_each(|column| f.write_char(char::from(b'a' + (column % 26) as u8)))?;
        write!(f, "{}", self.row + 1)
    }
}
