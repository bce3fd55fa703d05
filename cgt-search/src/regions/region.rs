//! A region as a bitboard, and the exact key that it shares with its rotations and reflections.

/// With `h + w <= 21`, a box of `h` rows and `w + 1` columns fits in 128 bits.
pub(super) const MOST_CELLS: usize = 20;
/// The stride of nearly every region, for which there is quicker code.
pub(super) const USUAL_STRIDE: u32 = 16;
const WIDTH_SHIFT: u32 = 120;

/// Cell `(row, column)` is bit `row * stride + column`. The last column is empty, so a shift never wraps a row.
#[derive(Clone, Copy)]
pub(super) struct Region {
    pub cells: u128,
    pub stride: u32,
}

/// A connected shape. One that fits 8 by 8 is a byte a row; any other is its rows end to end, with its width on top.
///
/// The key of a region is the least among its images that are no taller than they are wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(pub u128);

impl Key {
    /// The shape with these rows, as it stands.
    #[inline]
    pub fn of_rows(rows: impl DoubleEndedIterator<Item = u32>, width: u32) -> Key {
        let (stride, mark) = if width <= 8 { (8, 0) } else { (width, u128::from(width) << WIDTH_SHIFT) };
        Key(rows.rev().fold(0, |cells: u128, row| cells << stride | u128::from(row)) | mark)
    }

    /// Rows of `.` and `#`, joined by `|`.
    pub fn text(self, is_turned: bool) -> String {
        let (stride, cells) = (((self.0 >> WIDTH_SHIFT) as u32).max(8), self.0 % (1 << WIDTH_SHIFT));
        let cells = (0..WIDTH_SHIFT).filter(|bit| cells >> bit & 1 == 1).map(|bit| [bit / stride, bit % stride]);
        let cells: Vec<_> = cells.map(|[row, column]| if is_turned { [column, row] } else { [row, column] }).collect();
        let [height, width] = [0, 1].map(|axis| cells.iter().map(|cell| cell[axis] + 1).max().unwrap_or(0));
        let line = |row| (0..width).map(|column| if cells.contains(&[row, column]) { '.' } else { '#' }).collect();
        (0..height).map(line).collect::<Vec<String>>().join("|")
    }
}

#[inline(always)]
pub(super) fn mirrored(row: u32, width: u32) -> u32 {
    row.reverse_bits() >> (32 - width)
}

impl Region {
    pub fn of_rows(rows: impl DoubleEndedIterator<Item = u32> + ExactSizeIterator, width: u32) -> Region {
        let stride = if rows.len() <= 8 && width < USUAL_STRIDE { USUAL_STRIDE } else { width + 1 };
        Region { cells: rows.rev().fold(0, |cells: u128, row| cells << stride | u128::from(row)), stride }
    }

    /// The squares next to any of its cells.
    #[inline(always)]
    fn neighbours(self) -> u128 {
        let Region { cells, stride } = self;
        cells << 1 | cells >> 1 | cells << stride | cells >> stride
    }

    /// Visits its connected pieces of two cells or more.
    #[inline(always)]
    pub fn for_each_piece(self, mut visit: impl FnMut(Region)) {
        let mut rest = self.cells & self.neighbours();
        while rest != 0 {
            let mut piece = Region { cells: rest & rest.wrapping_neg(), ..self };
            loop {
                let grown = (piece.cells | piece.neighbours()) & rest;
                // The carry of an addition runs along a row to its end.
                let grown = grown | (rest.wrapping_add(grown) ^ rest) & rest;
                let is_whole = (grown == piece.cells) | (grown == rest);
                piece.cells = grown;
                if is_whole {
                    break;
                }
            }
            rest ^= piece.cells;
            visit(piece);
        }
    }

    /// The key of a connected region, and whether that image has rows and columns exchanged.
    #[inline(always)]
    pub fn key(self) -> (Key, bool) {
        if self.stride != USUAL_STRIDE {
            return self.key_by_rows();
        }
        let columns = self.cells as u64 | (self.cells >> 64) as u64;
        let columns = (columns | columns >> 32) as u32;
        let columns = (columns | columns >> 16) as u16;
        let width = 16 - columns.leading_zeros() - columns.trailing_zeros();
        if width > 8 {
            return self.key_by_rows();
        }
        let cornered = self.cells >> ((self.cells.trailing_zeros() & !15) + columns.trailing_zeros());
        let low_bytes = |rows: u64| {
            let pairs = (rows | rows >> 8) & 0x0000_FFFF_0000_FFFF;
            (pairs | pairs >> 16) & 0xFFFF_FFFF
        };
        let image = low_bytes(cornered as u64) | low_bytes((cornered >> 64) as u64) << 32;
        let height = 8 - image.leading_zeros() / 8;
        let upright = least_reflection(image, height, width);
        let turned = least_reflection(transposed(image), width, height);
        let is_turned = (height > width) | ((height == width) & (turned < upright));
        (Key(std::hint::select_unpredictable(is_turned, turned, upright).into()), is_turned)
    }

    #[inline(never)]
    fn key_by_rows(self) -> (Key, bool) {
        let (mut rows, mut height, mut columns) = ([0; MOST_CELLS], 0, 0);
        let mut rest = self.cells;
        while rest != 0 {
            let row = rest as u32 % (1 << self.stride);
            rows[height] = row;
            height += usize::from(row != 0);
            columns |= row;
            rest >>= self.stride;
        }
        let left = columns.trailing_zeros();
        let width = (columns >> left).trailing_ones() as usize;
        let rows = &mut rows[..height];
        rows.iter_mut().for_each(|row| *row >>= left);
        if height < width {
            return (least_of_rows(rows, width as u32), false);
        }
        let column = |column| rows.iter().rev().fold(0, |bits, row| bits << 1 | row >> column & 1);
        let turned = least_of_rows(&Vec::from_iter((0..width).map(column)), height as u32);
        if height > width { (turned, true) } else { (turned, true).min((least_of_rows(rows, width as u32), false)) }
    }
}

/// The least of a shape and its three images in the two mirrors.
#[inline]
fn least_of_rows(rows: &[u32], width: u32) -> Key {
    let [down, up] = [Key::of_rows(rows.iter().copied(), width), Key::of_rows(rows.iter().rev().copied(), width)];
    let bits = (rows.len() as u32 - 1) * width.max(8) + width;
    let half_turned = |Key(key)| Key((key % (1 << bits)).reverse_bits() >> (128 - bits) | key >> bits << bits);
    down.min(up).min(half_turned(down)).min(half_turned(up))
}

/// [`least_of_rows`] for a byte a row.
#[inline(always)]
fn least_reflection(image: u64, height: u32, width: u32) -> u64 {
    let flipped = |image: u64| image.swap_bytes() >> (64 - 8 * height);
    let mirror = image.reverse_bits().swap_bytes() >> (8 - width);
    image.min(flipped(image)).min(mirror.min(flipped(mirror)))
}

/// Exchanges the rows and columns of 8 by 8 bits: first in each 2 by 2 block, then 4 by 4, then the whole.
#[inline(always)]
fn transposed(mut image: u64) -> u64 {
    for (distance, mask) in [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0x0000_0000_F0F0_F0F0)] {
        let unlike = (image ^ image >> distance) & mask;
        image ^= unlike | unlike << distance;
    }
    image
}
