//! Sets of cells as bitboards, in frames of several sizes, with their components and their symmetries.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor};

use cgt_core::Normal;

use super::Cell;
use super::frame::Frame;
use super::unframed::Unframed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Vertical,
    Horizontal,
}

/// A set of cells. A move may put cells outside the frame, so intersect the result with a set that is inside.
pub(crate) trait Region:
    Clone + Eq + Ord + Hash + Send + Sync + 'static + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn from_cells(cells: impl Iterator<Item = Cell> + Clone) -> Self;
    fn is_empty(&self) -> bool;
    fn len(&self) -> u64;
    /// Its first cell in reading order, alone.
    fn first(&self) -> Self;
    /// Every cell moved one down, or one to the right.
    fn forward(&self, axis: Axis) -> Self;
    /// Every cell moved one up, or one to the left.
    fn back(&self, axis: Axis) -> Self;
    /// The least of its eight turns and reflections that is no taller than it is wide, moved to the top left corner.
    /// It is `Negated` if rows became columns. The set must not be empty.
    fn normal(self) -> Normal<Self>;

    /// The cells that share an edge with one of these.
    #[inline(always)]
    fn neighbours(&self) -> Self {
        let along = |axis| self.forward(axis) | self.back(axis);
        along(Axis::Vertical) | along(Axis::Horizontal)
    }

    /// The cells that have another of the set next after them along `axis`.
    #[inline(always)]
    fn pair_starts(&self, axis: Axis) -> Self {
        self.clone() & self.back(axis)
    }

    /// Takes out the first cell, alone.
    #[inline(always)]
    fn take_first(&mut self) -> Option<Self> {
        let first = (!self.is_empty()).then(|| self.first())?;
        *self = self.clone() ^ first.clone();
        Some(first)
    }

    /// Takes out the first cell and all that are joined to it by edges.
    #[inline(always)]
    fn take_component(&mut self) -> Option<Self> {
        let mut component = (!self.is_empty()).then(|| self.first())?;
        loop {
            let grown = (component.neighbours() | component.clone()) & self.clone();
            if grown == component || grown == *self {
                *self = self.clone() ^ grown.clone();
                return Some(grown);
            }
            component = grown;
        }
    }
}

/// Work that can be done in any frame.
pub(crate) trait FrameUser {
    type Output;
    fn run<R: Region>(self, region: R) -> Self::Output;
}

/// Gives `user` these cells in the quickest frame that holds them. They must be no taller than they are wide.
pub(crate) fn in_smallest_frame<U: FrameUser>(cells: &[Cell], user: U) -> U::Output {
    let [rows, columns] = extent(cells.iter().copied());
    let cells = cells.iter().copied();
    match (rows, columns) {
        (..=8, ..=8) => user.run(Frame::<u64, 8>::from_cells(cells)),
        (..=4, ..=16) => user.run(Frame::<u64, 16>::from_cells(cells)),
        (..=2, ..=32) => user.run(Frame::<u64, 32>::from_cells(cells)),
        (..=8, ..=16) => user.run(Frame::<u128, 16>::from_cells(cells)),
        (..=4, ..=32) => user.run(Frame::<u128, 32>::from_cells(cells)),
        (..=2, ..=64) => user.run(Frame::<u128, 64>::from_cells(cells)),
        _ => user.run(Unframed::from_cells(cells)),
    }
}

/// How many rows and columns it takes to reach all the cells from the top left corner.
pub(super) fn extent(cells: impl Iterator<Item = Cell>) -> [usize; 2] {
    cells.fold([0, 0], |[rows, columns], cell| [rows.max(cell.row + 1), columns.max(cell.column + 1)])
}
