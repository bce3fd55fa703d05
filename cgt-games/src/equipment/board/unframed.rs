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

    /// Two sets moved together to the top left corner, with rows and columns exchanged if `turns`, in four reflections.
    fn images(pair: &[Unframed; 2], turns: bool) -> [[Unframed; 2]; 4] {
        let place = |cell: Cell| if turns { [cell.column, cell.row] } else { [cell.row, cell.column] };
        let places = pair.each_ref().map(|set| set.cells().into_iter().map(place).collect::<Vec<_>>());
        let spans = [0, 1].map(|axis| {
            let along = places.iter().flatten().map(|place| place[axis]);
            [along.clone().min().unwrap_or(0), along.max().unwrap_or(0)]
        });
        let frame = Unframed { stride: spans[1][1] - spans[1][0] + 2, bits: BigUint::ZERO };
        [[false, false], [false, true], [true, false], [true, true]].map(|flips| {
            let along = |place: &[usize; 2], axis: usize| {
                if flips[axis] { spans[axis][1] - place[axis] } else { place[axis] - spans[axis][0] }
            };
            let cell = |place: &[usize; 2]| Cell { row: along(place, 0), column: along(place, 1) };
            places.each_ref().map(|places| frame.with_cells(places.iter().map(cell)))
        })
    }

    fn step(&self, axis: Axis) -> usize {
        if axis == Axis::Vertical { self.stride } else { 1 }
    }
}

impl Region for Unframed {
    const ROOM: [usize; 2] = [usize::MAX; 2];

    fn from_cells(cells: impl Iterator<Item = Cell> + Clone) -> Unframed {
        let [_, columns] = extent(cells.clone());
        Unframed { stride: columns + 1, bits: BigUint::ZERO }.with_cells(cells)
    }

    fn with_cells(&self, cells: impl Iterator<Item = Cell> + Clone) -> Unframed {
        let [rows, _] = extent(cells.clone());
        let mut digits = vec![0; (rows * self.stride).div_ceil(32)];
        for bit in cells.map(|cell| cell.row * self.stride + cell.column) {
            digits[bit / 32] |= 1 << (bit % 32);
        }
        self.with(BigUint::new(digits))
    }

    fn take_run(&mut self) -> Option<Unframed> {
        // The carry runs to the first gap.
        let rest = (!self.is_empty()).then(|| &self.bits & (&self.bits + self.first().bits))?;
        let run = self.with(&self.bits ^ &rest);
        self.bits = rest;
        Some(run)
    }

    fn cells(&self) -> Vec<Cell> {
        let bits = (0..self.bits.bits()).filter(|&bit| self.bits.bit(bit));
        bits.map(|bit| Cell { row: bit as usize / self.stride, column: bit as usize % self.stride }).collect()
    }

    fn forward_by(&self, offset: Cell) -> Unframed {
        self.with(&self.bits << (offset.row * self.stride + offset.column))
    }

    fn back_by(&self, offset: Cell) -> Unframed {
        let back = [offset.row, offset.column].map(|steps| -(steps as isize));
        self.with_cells(self.cells().into_iter().filter_map(move |cell| cell.offset(back)))
    }

    fn for_each_placing<const N: usize>(sets: &[Self; N], turns: bool, mut visit: impl FnMut(bool, &[[Self; 4]; N])) {
        let all = sets[1..].iter().fold(sets[0].clone(), |all, set| all | set.clone());
        let [rows, columns] = extent(Unframed::images(&[all.clone(), all.clone()], false)[0][0].cells().into_iter());
        for (is_turned, is_wanted) in [(false, !turns || rows <= columns), (true, turns && rows >= columns)] {
            let images = |set: &Unframed| Unframed::images(&[set.clone(), all.clone()], is_turned).map(|[set, _]| set);
            is_wanted.then(|| visit(is_turned, &sets.each_ref().map(images)));
        }
    }

    fn reflections(pair: [Unframed; 2]) -> [[Unframed; 2]; 4] {
        Unframed::images(&pair, false)
    }

    fn normal_pair(pair: [Unframed; 2]) -> Normal<[Unframed; 2]> {
        let images = [false, true].into_iter().flat_map(|turns| Unframed::images(&pair, turns));
        let sorted = images.map(|[a, b]| if a <= b { ([a, b], false) } else { ([b, a], true) });
        match sorted.min_by(|(a, _), (b, _)| b[0].stride.cmp(&a[0].stride).then_with(|| a.cmp(b))) {
            Some((least, true)) => Normal::Negated(least),
            least => Normal::Same(least.map_or(pair, |(least, _)| least)),
        }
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
