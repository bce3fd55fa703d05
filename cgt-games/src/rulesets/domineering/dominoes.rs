//! A board on which dominoes are laid, as in Domineering and Cram.

use std::fmt;

use cgt_core::{Error, Normal};

use crate::Diagram;
use crate::equipment::board::{Axis, Cell, Grid};

/// The most squares that the boards in one list of moves may hold in all.
const MOST_LISTED_SQUARES: usize = 1 << 30;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct DominoBoard(Grid);

/// The other square of a domino whose upper or left square is `first`.
fn partner(first: Cell, axis: Axis) -> Cell {
    match axis {
        Axis::Vertical => Cell { row: first.row.saturating_add(1), ..first },
        Axis::Horizontal => Cell { column: first.column.saturating_add(1), ..first },
    }
}

fn direction(axis: Axis) -> &'static str {
    if axis == Axis::Vertical { "vertical" } else { "horizontal" }
}

impl DominoBoard {
    pub(crate) fn parse(text: &str) -> Result<DominoBoard, Error> {
        Grid::parse(text, &[(".", "is empty"), ("#", "is filled")]).map(DominoBoard)
    }

    pub(crate) fn empty(rows: u64, columns: u64) -> Result<DominoBoard, Error> {
        Grid::filled(rows, columns, Grid::EMPTY).map(DominoBoard)
    }

    /// The boards left by one more domino along any of `axes`, in reading order.
    pub(crate) fn moves(&self, axes: &[Axis]) -> Result<Vec<DominoBoard>, Error> {
        let dominoes = self
            .0
            .cells_with(Grid::EMPTY)
            .flat_map(|first| axes.iter().map(move |&axis| [first, partner(first, axis)]));
        let dominoes: Vec<_> = dominoes.filter(|&[_, second]| self.0.get(second) == Some(Grid::EMPTY)).collect();
        if dominoes.len().saturating_mul(self.0.rows() * self.0.columns()) > MOST_LISTED_SQUARES {
            return Err(Error::Limit(format!(
                "the moves on this board would take over {MOST_LISTED_SQUARES} squares to list"
            )));
        }
        Ok(dominoes
            .into_iter()
            .map(|cells| DominoBoard(self.0.with(cells.map(|cell| (cell, Grid::BLOCKED)))))
            .collect())
    }

    /// The domino that leads to `option`, in words and as its two squares.
    pub(crate) fn describe(&self, option: &DominoBoard) -> (String, [Cell; 2]) {
        let mut changes = self.0.changes(&option.0);
        let [first, second] = [(); 2].map(|()| changes.next().unwrap_or(Cell { row: 0, column: 0 }));
        let axis = if first.row == second.row { Axis::Horizontal } else { Axis::Vertical };
        (format!("{} domino at {first}", direction(axis)), [first, second])
    }

    /// Lays a domino whose upper or left square is `first`, or says why it does not fit.
    pub(crate) fn play(&self, first: Cell, axis: Axis) -> Result<DominoBoard, Error> {
        let cells = [first, partner(first, axis)];
        let fault = cells.into_iter().find_map(|cell| match self.0.get(cell) {
            Some(Grid::EMPTY) => None,
            Some(_) => Some(format!("{cell} is filled")),
            None => Some("it would not be on the board".to_string()),
        });
        match fault {
            None => Ok(self.covered(cells)),
            Some(fault) => Err(Error::Invalid(format!(
                "A {} domino at {first} needs two empty squares, but {fault}.",
                direction(axis)
            ))),
        }
    }

    fn covered(&self, cells: [Cell; 2]) -> DominoBoard {
        DominoBoard(self.0.with(cells.map(|cell| (cell, Grid::BLOCKED))))
    }

    /// The connected empty regions that have room for a domino.
    pub(crate) fn components(&self) -> Vec<DominoBoard> {
        let groups = self.0.groups(Grid::BLOCKED, &[[0, 1], [1, 0], [0, -1], [-1, 0]]);
        groups.into_iter().filter(|group| group.rows() * group.columns() > 1).map(DominoBoard).collect()
    }

    /// The empty cells, turned if need be so that the board is no taller than it is wide.
    pub(crate) fn lying_flat(&self) -> Normal<Vec<Cell>> {
        let cells = self.0.cells_with(Grid::EMPTY);
        if self.0.rows() <= self.0.columns() {
            return Normal::Same(cells.collect());
        }
        Normal::Negated(cells.map(|cell| Cell { row: cell.column, column: cell.row }).collect())
    }

    pub(crate) fn diagram(&self) -> Diagram {
        self.0.diagram(|_| None)
    }
}

impl fmt::Display for DominoBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
