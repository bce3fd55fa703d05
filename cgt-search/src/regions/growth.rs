//! Every polyomino once, by Redelmeier's method, with nothing stored.
//!
//! A shape grows from the first cell of its top row. Its neighbours join a queue, and each new cell is taken from later
//! in the queue than the one before, so every placed shape comes up once. Only the image that is its own key is kept.

use cgt_core::checkpoint;
use cgt_games::internal::Regions;

use super::key::Key;

/// With `h + w <= 21`, a box of `h` rows and `w` columns fits in a key.
pub(super) const MOST_CELLS: usize = 20;
const SPAN: usize = 64;
/// Row 0 is a wall, and there is room to grow on both sides.
const FIRST_CELL: usize = SPAN + SPAN / 2;
const LONGEST_STEM: usize = 10;

/// The shapes of one size that start with the same choices from the queue.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub size: usize,
    stem: [u8; LONGEST_STEM],
}

fn stem_length(size: usize) -> usize {
    size.saturating_sub(8).clamp(1, LONGEST_STEM)
}

/// The branches that between them hold all shapes of a size. Up to 18 cells, the average one holds a few thousand.
pub(super) fn branches(size: usize) -> Vec<Branch> {
    let mut branches = Vec::new();
    Growth::new(stem_length(size), &[], false).run(&mut |growth| {
        branches.push(Branch { size, stem: std::array::from_fn(|depth| growth.choices[depth]) });
    });
    branches
}

impl Branch {
    /// Visits the key and the rows of each region.
    pub fn for_each_region(&self, mut visit: impl FnMut(Key, &[u32])) {
        let mut rows = [0; MOST_CELLS];
        Growth::new(self.size, &self.stem[..stem_length(self.size)], true).run(&mut |growth| {
            let (left, width) = (growth.extent.columns.trailing_zeros(), growth.extent.width());
            let mirrored = |row: u32| row.reverse_bits() >> (32 - width);
            // The last row is the highest in a key, so it rules out most images at once.
            let [top, bottom] = [1, growth.extent.height].map(|row| (growth.rows[row] >> left) as u32);
            if bottom > top.min(mirrored(top)).min(mirrored(bottom)) {
                return;
            }
            let rows = &mut rows[..growth.extent.height];
            rows.iter_mut().zip(&growth.rows[1..]).for_each(|(row, grown)| *row = (grown >> left) as u32);
            if Regions::is_least(rows) {
                checkpoint();
                visit(Key::of_rows(rows, width), rows);
            }
        });
    }
}

#[derive(Clone, Copy)]
struct Extent {
    height: usize,
    columns: u64,
}

impl Extent {
    #[inline(always)]
    fn width(self) -> u32 {
        64 - self.columns.leading_zeros() - self.columns.trailing_zeros()
    }
}

struct Growth<'a> {
    size: usize,
    stem: &'a [u8],
    /// Whether to skip shapes that are taller than they are wide.
    only_flat: bool,
    choices: [u8; MOST_CELLS],
    queue: [u16; 4 * MOST_CELLS + 1],
    is_seen: [bool; SPAN * (MOST_CELLS + 2)],
    rows: [u64; MOST_CELLS + 1],
    extent: Extent,
}

impl<'a> Growth<'a> {
    fn new(size: usize, stem: &'a [u8], only_flat: bool) -> Growth<'a> {
        let (queue, is_seen) = ([FIRST_CELL as u16; _], std::array::from_fn(|cell| cell <= FIRST_CELL));
        let extent = Extent { height: 0, columns: 0 };
        Growth { size, stem, only_flat, choices: [0; _], queue, is_seen, rows: [0; _], extent }
    }

    fn run(mut self, visit: &mut impl FnMut(&Growth)) {
        self.grow(0, 0, 1, self.extent, visit);
    }

    /// Adds to a shape of `depth` cells each of the cells in the queue from `start` to `end`.
    fn grow(&mut self, depth: usize, start: usize, end: usize, extent: Extent, visit: &mut impl FnMut(&Growth)) {
        let to_come = self.size - depth - 1;
        for choice in self.stem.get(depth).map_or(start..end, |&choice| choice.into()..usize::from(choice) + 1) {
            let cell = usize::from(self.queue[choice]);
            let (row, bit) = (cell / SPAN, 1 << (cell % SPAN));
            let extent = Extent { height: extent.height.max(row), columns: extent.columns | bit };
            if self.only_flat && extent.height > extent.width() as usize + to_come {
                continue;
            }
            self.choices[depth] = choice as u8;
            self.rows[row] |= bit;
            if to_come == 0 {
                self.extent = extent;
                visit(self);
            } else {
                let mut longer = end;
                for neighbour in [cell + 1, cell - 1, cell + SPAN, cell - SPAN] {
                    self.queue[longer] = neighbour as u16;
                    longer += usize::from(!std::mem::replace(&mut self.is_seen[neighbour], true));
                }
                self.grow(depth + 1, choice + 1, longer, extent, visit);
                self.queue[end..longer].iter().for_each(|&cell| self.is_seen[usize::from(cell)] = false);
            }
            self.rows[row] ^= bit;
        }
    }
}
