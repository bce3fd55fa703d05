//! Sets of cells as bitboards, in frames of several sizes, with their components and their symmetries.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor};

use cgt_core::{Normal, Ruleset};

use super::Cell;
use super::frame::{Frame, HAS_EVERY_FRAME};
use super::unframed::Unframed;
use crate::equipment::inquiry::{Inquiry, map_terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Vertical,
    Horizontal,
}

impl Axis {
    #[inline(always)]
    pub(crate) fn other(self) -> Axis {
        if self == Axis::Vertical { Axis::Horizontal } else { Axis::Vertical }
    }
}

/// A set of cells. A move may put cells outside the frame, so intersect the result with a set that is inside.
///
/// Of two sets in one frame, the greater has the last cell in which they differ.
pub(crate) trait Region:
    Clone + Eq + Ord + Hash + Send + Sync + 'static + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// The most rows and columns that it holds.
    const ROOM: [usize; 2];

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
    /// Some of these cells, in the same frame.
    fn with_cells(&self, cells: impl Iterator<Item = Cell> + Clone) -> Self;
    /// Its cells in reading order.
    fn cells(&self) -> Vec<Cell>;
    /// Two sets moved together to the top left corner: as they are, mirrored, upside down, and turned half round.
    /// They must not both be empty.
    fn reflections(pair: [Self; 2]) -> [[Self; 2]; 4];
    /// Like [`normal`](Region::normal), for two sets that move together and may change places. It is `Negated` if they
    /// did.
    fn normal_pair(pair: [Self; 2]) -> Normal<[Self; 2]>;

    /// Takes out the first cell and those that follow it without a gap. The set must lie in the top row.
    fn take_run(&mut self) -> Option<Self>;

    /// These cells, which are among `within`, and the rest of their runs in it: to the right, or to the left if `backwards`.
    fn run_on(&self, within: &Self, backwards: bool) -> Self {
        self.clone().flooded(within, |cells| cells.stepped([0, if backwards { -1 } else { 1 }]))
    }

    /// Its rows as the bytes of a word, and its columns as those of another, if its frame is eight by eight.
    fn rows_and_columns(&self) -> Option<[u64; 2]> {
        None
    }

    /// The cells that are an even number of steps along `axis` from the top or the left side.
    fn on_even_steps(&self, axis: Axis) -> Self {
        let steps = |cell: &Cell| if axis == Axis::Vertical { cell.row } else { cell.column };
        self.with_cells(self.cells().into_iter().filter(|cell| steps(cell) % 2 == 0))
    }

    /// The second, fourth, ... cell of each run along `axis`, counted from its far end if `backwards`.
    fn alternate(&self, axis: Axis, backwards: bool) -> Self {
        let next = |cells: &Self| (if backwards { cells.back(axis) } else { cells.forward(axis) }) & self.clone();
        next(&self.without(&next(self))).flooded(self, |cells| next(&next(cells)))
    }

    /// The cells next to one of these along `axis`.
    #[inline(always)]
    fn beside(&self, axis: Axis) -> Self {
        self.forward(axis) | self.back(axis)
    }

    /// Every cell moved down and to the right by `offset`. They must all stay in the frame.
    fn forward_by(&self, offset: Cell) -> Self;

    /// Every cell moved up and to the left by `offset`, which is within the frame. Those that leave it are dropped.
    fn back_by(&self, offset: Cell) -> Self;

    /// Gives `visit` the [reflections](Region::reflections) of each set, with all moved together to the corner.
    ///
    /// If `turns`, it gets them in each way that is no taller than it is wide, and hears if rows became columns.
    fn for_each_placing<const N: usize>(sets: &[Self; N], turns: bool, visit: impl FnMut(bool, &[[Self; 4]; N]));

    /// These cells, but for those of `other`.
    #[inline(always)]
    fn without(&self, other: &Self) -> Self {
        self.clone() ^ (self.clone() & other.clone())
    }

    /// Every cell moved by a king's step: that many rows down and columns to the right.
    #[inline(always)]
    fn stepped(&self, [down, right]: [isize; 2]) -> Self {
        let along = |cells: &Self, axis, step| match step {
            1 => cells.forward(axis),
            -1 => cells.back(axis),
            _ => cells.clone(),
        };
        along(&along(self, Axis::Horizontal, right), Axis::Vertical, down)
    }

    /// These cells, and those that share an edge or a corner with one.
    #[inline(always)]
    fn surroundings(&self) -> Self {
        let widened = |cells: &Self, axis| cells.forward(axis) | cells.back(axis) | cells.clone();
        widened(&widened(self, Axis::Horizontal), Axis::Vertical)
    }

    /// These cells, which are among `within`, and all of `within` that repeating `spread` reaches from them.
    #[inline(always)]
    fn flooded(mut self, within: &Self, spread: impl Fn(&Self) -> Self) -> Self {
        loop {
            let grown = (spread(&self) | self.clone()) & within.clone();
            if grown == self || grown == *within {
                return grown;
            }
            self = grown;
        }
    }

    /// Takes out the first cell and all that repeating `spread` reaches from it.
    #[inline(always)]
    fn take_flooded(&mut self, spread: impl Fn(&Self) -> Self) -> Option<Self> {
        let group = (!self.is_empty()).then(|| self.first())?.flooded(self, spread);
        *self = self.clone() ^ group.clone();
        Some(group)
    }

    /// The cells that share an edge with one of these.
    #[inline(always)]
    fn neighbours(&self) -> Self {
        self.beside(Axis::Vertical) | self.beside(Axis::Horizontal)
    }

    /// The cells that share an edge with at least two of these.
    #[inline(always)]
    fn twice_neighboured(&self) -> Self {
        let between = |axis| self.forward(axis) & self.back(axis);
        let corners = self.beside(Axis::Vertical) & self.beside(Axis::Horizontal);
        between(Axis::Vertical) | between(Axis::Horizontal) | corners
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

/// Rules whose positions are regions in any frame.
pub(crate) trait RegionRules {
    type InFrame<R: Region>: Ruleset<Position = R> + Default + Clone + Eq + Hash + Send + 'static;

    /// Asks about a sum of sets of cells, in the quickest frame that holds each. None may be taller than it is wide.
    fn in_smallest_frame<I: Inquiry>(terms: &[Normal<Vec<Cell>>], inquiry: I) -> I::Answer {
        fn in_frame<G: RegionRules + ?Sized, R: Region, I: Inquiry>(
            terms: &[Normal<Vec<Cell>>],
            inquiry: I,
        ) -> I::Answer {
            let regions = map_terms(terms, |cells| R::from_cells(cells.iter().copied()));
            inquiry.put(G::InFrame::<R>::default(), &regions)
        }
        let cells = terms.iter().flat_map(|(Normal::Same(cells) | Normal::Negated(cells))| cells.iter().copied());
        let put = match extent(cells) {
            [..=8, ..=8] => in_frame::<Self, Frame<u64, 8>, I>,
            [..=4, ..=16] if HAS_EVERY_FRAME => in_frame::<Self, Frame<u64, 16>, I>,
            [..=2, ..=32] if HAS_EVERY_FRAME => in_frame::<Self, Frame<u64, 32>, I>,
            [..=8, ..=16] => in_frame::<Self, Frame<u128, 16>, I>,
            [..=4, ..=32] if HAS_EVERY_FRAME => in_frame::<Self, Frame<u128, 32>, I>,
            [..=2, ..=64] => in_frame::<Self, Frame<u128, 64>, I>,
            _ => in_frame::<Self, Unframed, I>,
        };
        put(terms, inquiry)
    }
}

/// How many rows and columns it takes to reach all the cells from the top left corner.
pub(super) fn extent(cells: impl Iterator<Item = Cell>) -> [usize; 2] {
    cells.fold([0, 0], |[rows, columns], cell| [rows.max(cell.row + 1), columns.max(cell.column + 1)])
}
