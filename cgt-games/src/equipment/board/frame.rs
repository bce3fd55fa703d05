//! Regions that fit one machine word, or two.

use std::hash::Hash;
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitXor};

use cgt_core::Normal;
use num_traits::{PrimInt, WrappingNeg};

use super::{Axis, Cell, Region};

/// Each frame is another copy of every search. A page must be small to download, and an unoptimised build quick to
/// make, so they have only the largest ones. This crate's own tests try them all.
pub(crate) const HAS_EVERY_FRAME: bool = cfg!(test) || !cfg!(any(target_family = "wasm", debug_assertions));

/// Rows of `WIDTH` bits in a word, with the top left cell in the lowest bit. There are at most `WIDTH` rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Frame<W, const WIDTH: usize>(W);

pub(crate) trait Word: PrimInt + WrappingNeg + Hash + Send + Sync + 'static {
    const BITS: usize;
    fn truncate(bits: u128) -> Self;
}

impl Word for u32 {
    const BITS: usize = 32;

    #[inline(always)]
    fn truncate(bits: u128) -> u32 {
        bits as u32
    }
}

impl Word for u64 {
    const BITS: usize = 64;

    #[inline(always)]
    fn truncate(bits: u128) -> u64 {
        bits as u64
    }
}

impl Word for u128 {
    const BITS: usize = 128;

    #[inline(always)]
    fn truncate(bits: u128) -> u128 {
        bits
    }
}

/// The low `run` bits of every `period`.
const fn stripes(run: usize, period: usize) -> u128 {
    let (mut bits, mut start) = (0, 0);
    while start < 128 {
        bits |= ((1 << run) - 1) << start;
        start += period;
    }
    bits
}

/// The low halves of all the blocks of 2, 4, 8, ... bits.
const LOW_HALVES: [u128; 7] =
    [stripes(1, 2), stripes(2, 4), stripes(4, 8), stripes(8, 16), stripes(16, 32), stripes(32, 64), stripes(64, 128)];

impl<W: Word, const WIDTH: usize> Frame<W, WIDTH> {
    const HEIGHT: usize = W::BITS / WIDTH;
    const FIRST_COLUMN: u128 = stripes(1, WIDTH);
    /// For each column, the cells in it and to its right.
    const COLUMNS_FROM: [u128; WIDTH] = {
        let (mut masks, mut column) = ([0; WIDTH], 0);
        while column < WIDTH {
            masks[column] = !stripes(column, WIDTH);
            column += 1;
        }
        masks
    };

    /// Reverses the order of the blocks of `small` bits within each block of `large`.
    #[inline(always)]
    fn reversed(mut bits: W, small: usize, large: usize) -> W {
        if (small, large) == (8, W::BITS) {
            return bits.swap_bytes();
        }
        for level in small.ilog2()..large.ilog2() {
            let (low, half) = (W::truncate(LOW_HALVES[level as usize]), 1 << level);
            bits = ((bits & low) << half) | ((bits >> half) & low);
        }
        bits
    }

    /// How far a region is from the top left corner in bits, and how many rows and columns it spans.
    #[inline(always)]
    fn bounds(bits: W) -> (usize, usize, usize) {
        let bit_length = |bits: W| W::BITS - bits.leading_zeros() as usize;
        let folded = (WIDTH.ilog2()..W::BITS.ilog2()).fold(bits, |bits, level| bits | (bits >> (1 << level)));
        let used_columns = folded & W::truncate((1 << WIDTH) - 1);
        let (top, left) = (bits.trailing_zeros() as usize / WIDTH, used_columns.trailing_zeros() as usize);
        let shift = top * WIDTH + left;
        (shift, bit_length(bits >> shift).div_ceil(WIDTH), bit_length(used_columns) - left)
    }

    /// The four reflections of a rectangle in the top left corner, in the order of [`Region::reflections`].
    #[inline(always)]
    fn reflected(bits: W, rows: usize, columns: usize) -> [W; 4] {
        let upside_down = |bits| Self::reversed(bits, WIDTH, W::BITS) >> ((Self::HEIGHT - rows) * WIDTH);
        let mirrored = Self::reversed(bits, 1, WIDTH) >> (WIDTH - columns);
        [bits, mirrored, upside_down(bits), upside_down(mirrored)]
    }

    /// The least of the four reflections of a region that touches the top and the left side.
    #[inline(always)]
    fn least_reflection(bits: W, rows: usize, columns: usize) -> W {
        let [a, b, c, d] = Self::reflected(bits, rows, columns);
        a.min(c).min(b.min(d))
    }

    /// The least of the four reflections of a pair of sets, each taken in both orders, and whether that swaps them.
    #[inline(always)]
    fn least_pair([first, second]: [W; 2], rows: usize, columns: usize) -> ([W; 2], bool) {
        let (first, second) = (Self::reflected(first, rows, columns), Self::reflected(second, rows, columns));
        let sorted = |image: usize| {
            let (a, b) = (first[image], second[image]);
            ([a.min(b), a.max(b)], b < a)
        };
        Self::lesser(Self::lesser(sorted(0), sorted(1)), Self::lesser(sorted(2), sorted(3)))
    }

    #[inline(always)]
    fn lesser(([a, b], swaps): ([W; 2], bool), ([c, d], other_swaps): ([W; 2], bool)) -> ([W; 2], bool) {
        let is_less = (a < c) | ((a == c) & (b <= d));
        let pick = |this, other| select_unpredictable(is_less, this, other);
        ([pick(a, c), pick(b, d)], select_unpredictable(is_less, swaps, other_swaps))
    }

    /// Exchanges the rows and columns of a region that is at most `HEIGHT` wide.
    #[inline(always)]
    fn transposed(mut bits: W) -> W {
        for level in 0..Self::HEIGHT.ilog2() {
            // In each square block, the top right quarter changes places with the bottom left one.
            let top_right = W::truncate(!LOW_HALVES[level as usize] & LOW_HALVES[(level + WIDTH.ilog2()) as usize]);
            let distance = (WIDTH - 1) << level;
            let differences = (bits ^ (bits >> distance)) & top_right;
            bits = bits ^ differences ^ (differences << distance);
        }
        bits
    }
}

impl<W: Word, const WIDTH: usize> Region for Frame<W, WIDTH> {
    const ROOM: [usize; 2] = [Self::HEIGHT, WIDTH];

    fn from_cells(cells: impl Iterator<Item = Cell> + Clone) -> Self {
        Frame(cells.fold(W::zero(), |bits, cell| bits | (W::one() << (cell.row * WIDTH + cell.column))))
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.0.is_zero()
    }

    #[inline(always)]
    fn len(&self) -> u64 {
        self.0.count_ones().into()
    }

    #[inline(always)]
    fn first(&self) -> Self {
        Frame(self.0 & self.0.wrapping_neg())
    }

    #[inline(always)]
    fn forward(&self, axis: Axis) -> Self {
        Frame(match axis {
            Axis::Vertical => self.0 << WIDTH,
            Axis::Horizontal => (self.0 << 1) & W::truncate(!Self::FIRST_COLUMN),
        })
    }

    #[inline(always)]
    fn back(&self, axis: Axis) -> Self {
        Frame(match axis {
            Axis::Vertical => self.0 >> WIDTH,
            Axis::Horizontal => (self.0 & W::truncate(!Self::FIRST_COLUMN)) >> 1,
        })
    }

    #[inline(always)]
    fn rows_and_columns(&self) -> Option<[u64; 2]> {
        if (WIDTH, Self::HEIGHT) == (8, 8) {
            Some([self.0.to_u64()?, Self::transposed(self.0).to_u64()?])
        } else {
            None
        }
    }

    #[inline(always)]
    fn on_even_steps(&self, axis: Axis) -> Self {
        let level = if axis == Axis::Vertical { WIDTH.ilog2() as usize } else { 0 };
        Frame(self.0 & W::truncate(LOW_HALVES[level]))
    }

    #[inline(always)]
    fn alternate(&self, axis: Axis, backwards: bool) -> Self {
        let (step, length) = if axis == Axis::Vertical { (WIDTH, Self::HEIGHT) } else { (1, WIDTH) };
        let moved = |bits: W, steps: usize| if backwards { bits >> (steps * step) } else { bits << (steps * step) };
        let followers = self.0 & if backwards { self.back(axis).0 } else { self.forward(axis).0 };
        // The cells that have two before them in their run, then four, and so on.
        let mut reach = followers & moved(followers, 1);
        let mut found = followers ^ reach;
        for level in 1..length.ilog2() {
            found = found | (reach & moved(found, 1 << level));
            reach = reach & moved(reach, 1 << level);
        }
        Frame(found)
    }

    #[inline(always)]
    fn normal(self) -> Normal<Self> {
        let (shift, rows, columns) = Self::bounds(self.0);
        let bits = self.0 >> shift;
        let upright = || Frame(Self::least_reflection(bits, rows, columns));
        if rows < columns {
            return Normal::Same(upright());
        }
        let turned = Frame(Self::least_reflection(Self::transposed(bits), columns, rows));
        if rows == columns && upright() <= turned { Normal::Same(upright()) } else { Normal::Negated(turned) }
    }

    #[inline(always)]
    fn take_run(&mut self) -> Option<Self> {
        let whole = (!self.is_empty()).then_some(self.0)?;
        // The carry runs to the first gap.
        self.0 = whole & (whole + self.first().0);
        Some(Frame(whole ^ self.0))
    }

    #[inline(always)]
    fn run_on(&self, within: &Self, backwards: bool) -> Self {
        let moved = |bits: W, steps: usize| if backwards { bits >> steps } else { bits << steps };
        // The cells that have one before them in their run, then two, then four, and so on.
        let mut reach =
            within.0 & if backwards { within.back(Axis::Horizontal) } else { within.forward(Axis::Horizontal) }.0;
        let mut found = self.0;
        for level in 0..WIDTH.ilog2() {
            found = found | (reach & moved(found, 1 << level));
            reach = reach & moved(reach, 1 << level);
        }
        Frame(found)
    }

    #[inline(always)]
    fn forward_by(&self, offset: Cell) -> Self {
        Frame(self.0 << (offset.row * WIDTH + offset.column))
    }

    #[inline(always)]
    fn back_by(&self, offset: Cell) -> Self {
        let columns: &[u128; WIDTH] = &Self::COLUMNS_FROM;
        Frame((self.0 & W::truncate(columns[offset.column % WIDTH])) >> (offset.row * WIDTH + offset.column))
    }

    #[inline(always)]
    fn for_each_placing<const N: usize>(sets: &[Self; N], turns: bool, mut visit: impl FnMut(bool, &[[Self; 4]; N])) {
        let (shift, rows, columns) = Self::bounds(sets.iter().fold(W::zero(), |all, set| all | set.0));
        if !turns || rows <= columns {
            visit(false, &sets.map(|set| Self::reflected(set.0 >> shift, rows, columns).map(Frame)));
        }
        if turns && rows >= columns {
            visit(true, &sets.map(|set| Self::reflected(Self::transposed(set.0 >> shift), columns, rows).map(Frame)));
        }
    }

    fn with_cells(&self, cells: impl Iterator<Item = Cell> + Clone) -> Self {
        Self::from_cells(cells)
    }

    fn cells(&self) -> Vec<Cell> {
        let bits = (0..W::BITS).filter(|&bit| (self.0 >> bit) & W::one() == W::one());
        bits.map(|bit| Cell { row: bit / WIDTH, column: bit % WIDTH }).collect()
    }

    #[inline(always)]
    fn reflections([first, second]: [Self; 2]) -> [[Self; 2]; 4] {
        let (shift, rows, columns) = Self::bounds(first.0 | second.0);
        let first = Self::reflected(first.0 >> shift, rows, columns);
        let second = Self::reflected(second.0 >> shift, rows, columns);
        let image = |index: usize| [Frame(first[index]), Frame(second[index])];
        [image(0), image(1), image(2), image(3)]
    }

    #[inline(always)]
    fn normal_pair([first, second]: [Self; 2]) -> Normal<[Self; 2]> {
        let (shift, rows, columns) = Self::bounds(first.0 | second.0);
        let (first, second) = (first.0 >> shift, second.0 >> shift);
        let ([a, b], is_swapped) = if rows < columns {
            Self::least_pair([first, second], rows, columns)
        } else {
            let turned = Self::least_pair([Self::transposed(first), Self::transposed(second)], columns, rows);
            if rows > columns { turned } else { Self::lesser(Self::least_pair([first, second], rows, columns), turned) }
        };
        if is_swapped { Normal::Negated([Frame(a), Frame(b)]) } else { Normal::Same([Frame(a), Frame(b)]) }
    }
}

impl<W: Word, const WIDTH: usize> Frame<W, WIDTH> {
    /// The cells of these rows from the top, which must fit. Bit `c` of a row is its column `c`.
    #[inline(always)]
    pub(crate) fn from_rows(rows: &[u32]) -> Self {
        Frame(rows.iter().rev().fold(W::zero(), |bits, &row| (bits << WIDTH) | W::truncate(row.into())))
    }
}

impl Frame<u128, 16> {
    /// The same cells in the corner of a square frame, if they span at most eight columns. There must be some.
    #[inline(always)]
    pub(crate) fn narrowed(self) -> Option<Frame<u64, 8>> {
        let (shift, _, columns) = Self::bounds(self.0);
        let low_bytes = |rows: u64| {
            let pairs = (rows | rows >> 8) & 0x0000_FFFF_0000_FFFF;
            (pairs | pairs >> 16) & 0xFFFF_FFFF
        };
        let bits = self.0 >> shift;
        (columns <= 8).then(|| Frame(low_bytes(bits as u64) | low_bytes((bits >> 64) as u64) << 32))
    }
}

macro_rules! bitwise {
    ($($operator:ident $method:ident),*) => {$(
        impl<W: Word, const WIDTH: usize> $operator for Frame<W, WIDTH> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Frame(self.0.$method(other.0))
            }
        }
    )*};
}
bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);
