//! A board that is played on the crossings of its lines.

use super::Square;
use super::characters::labelled_board;

/// How a [`Diagram::Board`](crate::Diagram::Board) is labelled and drawn if its squares are points, as in Go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goban {
    /// The name of each column from the left. A point's name is its column's and then its row's.
    pub columns: Vec<String>,
    /// The name of each row from the top.
    pub rows: Vec<String>,
    /// Whether the board goes on beyond the top, the right, the bottom and the left of the diagram.
    pub is_open: [bool; 4],
}

impl Goban {
    /// These rows drawn with characters, under its names.
    #[doc(hidden)]
    pub fn text(&self, rows: &[Vec<Square>]) -> String {
        labelled_board(rows, &self.columns, &self.rows).join("\n")
    }
}
