//! Regions of any size.

use std::ops::{BitAnd, BitOr, BitXor};

use cgt_core::{Normal, checkpoint};
use num_bigint::BigUint;

use super::region::extent;
use super::{Axis, Cell, Region};

/// Rows of `stride` bits, the last of which is never a cell, so that a move sideways cannot reach another row.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Unframed {
    stride: usize,
    bits: BigUint,
}

impl Unframed {
    fn with(&self, bits: BigUint) -> Unframed {
        checkpoint();
        Unframed { stride: self.stride, bits }
    }

    fn step(&self, axis: Axis) -> usize {
        if axis == Axis::Vertical { self.stride } else { 1 }
    }
}

impl Region for Unframed {
    fn from_cells(cells: impl Iterator<Item = Cell> + Clone) -> Unframed {
        let [rows, columns] = extent(cells.clone());
        let stride = columns + 1;
        let mut digits = vec![0; (rows * stride).div_ceil(32)];
        for bit in cells.map(|cell| cell.row * stride + cell.column) {
            digits[bit / 32] |= 1 << (bit % 32);
        }
        Unframed { stride, bits: BigUint::new(digits) }
    }

    fn is_empty(&self) -> bool {
        self.bits == BigUint::ZERO
    }

    fn len(&self) -> u64 {
        self.bits.count_ones()
    }

    fn first(&self) -> Unframed {
        self.with(self.bits.trailing_zeros().map_or(BigUint::ZERO, |bit| BigUint::from(1u8) << bit))
    }

    fn forward(&self, axis: Axis) -> Unframed {
        self.with(&self.bits << self.step(axis))
    }

    fn back(&self, axis: Axis) -> Unframed {
        self.with(&self.bits >> self.step(axis))
    }

    fn normal(self) -> Normal<Unframed> {
        let bits = (0..self.bits.bits()).filter(|&bit| self.bits.bit(bit));
        let cells: Vec<_> = bits.map(|bit| [bit as usize / self.stride, bit as usize % self.stride]).collect();
        let span = |axis: usize| {
            cells.iter().fold([usize::MAX, 0], |[least, most], cell| [least.min(cell[axis]), most.max(cell[axis])])
        };
        let spans = [span(0), span(1)];
        let least_reflection = |row_axis: usize, column_axis: usize| {
            let reflection = |flips: [bool; 2]| {
                let along = |cell: &[usize; 2], axis: usize| {
                    if flips[axis] { spans[axis][1] - cell[axis] } else { cell[axis] - spans[axis][0] }
                };
                Unframed::from_cells(
                    cells.iter().map(|cell| Cell { row: along(cell, row_axis), column: along(cell, column_axis) }),
                )
            };
            [[false, true], [true, false], [true, true]]
                .map(reflection)
                .into_iter()
                .fold(reflection([false; 2]), Ord::min)
        };
        let [rows, columns] = spans.map(|[least, most]| most - least);
        match ((rows <= columns).then(|| least_reflection(0, 1)), (rows >= columns).then(|| least_reflection(1, 0))) {
            (Some(upright), Some(turned)) if turned < upright => Normal::Negated(turned),
            (Some(upright), _) => Normal::Same(upright),
            (None, turned) => Normal::Negated(turned.unwrap_or(self)),
        }
    }
}

macro_rules! bitwise {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Unframed {
            type Output = Unframed;

            fn $method(self, other: Unframed) -> Unframed {
                Unframed { stride: self.stride, bits: self.bits.$method(other.bits) }
            }
        }
    )*};
}
bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);
