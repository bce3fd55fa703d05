//! A bound on a Domineering board of up to eight by eight.
//!
//! Cutting between two rows takes moves from Left alone. So a board is at least the sum of its strips, however it is
//! cut into strips of one or two rows. The best cuts are found row by row.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use cgt_core::Game;

use super::bound::Bound;
use crate::equipment::board::Cell;

const UNKNOWN: i32 = i32::MIN;

/// For each two bytes, the bound on the strip with those rows, once it has been needed.
pub(super) struct Strips(Box<[AtomicI32; 1 << 16]>);

/// Gives the value of a small region.
pub(super) type Solve = fn(&[Cell]) -> Game;

impl Strips {
    pub(super) fn new() -> Strips {
        let unknown: Box<[_]> = (0..1 << 16).map(|_| AtomicI32::new(UNKNOWN)).collect();
        Strips(unknown.try_into().expect("it has that length"))
    }

    /// Left's bound on the board whose rows are these bytes.
    #[inline(always)]
    pub(super) fn bound(&self, rows: u64, solve: Solve) -> Bound {
        let (mut before, mut best) = (Bound(0), self.get(rows as u8 as u16, solve));
        for row in 1..8 {
            let pair = (rows >> (8 * (row - 1))) as u16;
            (before, best) = (best, (best + self.get(pair >> 8, solve)).max(before + self.get(pair, solve)));
        }
        best
    }

    #[inline(always)]
    fn get(&self, strip: u16, solve: Solve) -> Bound {
        match self.0[usize::from(strip)].load(Relaxed) {
            UNKNOWN => self.learn(strip, solve),
            known => Bound(known.into()),
        }
    }

    #[cold]
    fn learn(&self, strip: u16, solve: Solve) -> Bound {
        let links = strip & strip >> 1 & 0x7F7F;
        // The columns up to the first that no domino joins to the next.
        let width = ((links | links >> 8) as u8).trailing_ones() + 1;
        let columns = ((1u16 << width) - 1) * 0x0101;
        let bound = if strip & !columns == 0 {
            let bits = (0..16).filter(|bit| strip >> bit & 1 == 1);
            Bound::below(solve(&Vec::from_iter(bits.map(|bit| Cell { row: bit / 8, column: bit % 8 }))))
        } else {
            self.get(strip & columns, solve) + self.get((strip & !columns) >> width, solve)
        };
        self.0[usize::from(strip)].store(bound.0 as i32, Relaxed);
        bound
    }
}
