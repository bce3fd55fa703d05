//! Proving that nim-values repeat for ever.
//!
//! Let a move take at most `t` counters, and let `e >= 1`. Guy and Smith's theorem says that if `G(n + p) = G(n)` for
//! `e <= n < 2e + p + t`, then it holds for all `n >= e`. Where no move splits a heap, `e <= n < e + t` is enough.

use cgt_core::{checkpoint, reserve};

use super::Takes;

/// What a search for a period found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Periodicity {
    /// The nim-values repeat for ever.
    Proved {
        /// The least period.
        period: usize,
        /// The smallest heap from which they repeat.
        first_heap: usize,
    },
    /// The heaps up to this one prove no period.
    NotFoundUpTo(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub(super) period: usize,
    pub(super) first_heap: usize,
    /// How many values the theorem needs.
    pub(super) length: usize,
}

/// The least period that these values prove.
pub(super) fn prove(values: &[u16], takes: &Takes) -> Option<Proof> {
    let most_taken = takes.leaving.iter().filter_map(|amounts| amounts.last().copied()).max().unwrap_or(0).max(1);
    let copies = if takes.leaving[2].is_empty() { 1 } else { 2 };
    let (count, periods) = (values.len(), values.len().checked_sub(most_taken)? / copies);
    let from_end = |place: usize| values[count - 1 - place];

    // The Z-algorithm, from the end: for each shift, how many of the last values it leaves unchanged.
    reserve(4 * periods);
    let mut matches = vec![0u32; periods + 1];
    let (mut start, mut end) = (0, 0);
    for period in 1..=periods {
        checkpoint();
        let mut matched = if period < end { (matches[period - start] as usize).min(end - period) } else { 0 };
        while period + matched < count && from_end(matched) == from_end(period + matched) {
            matched += 1;
        }
        matches[period] = matched as u32;
        if period + matched > end {
            (start, end) = (period, period + matched);
        }
        let first_heap = count - period - matched;
        let length = copies * (first_heap.max(1) + period) + most_taken;
        if length <= count {
            return Some(Proof { period, first_heap, length });
        }
    }
    None
}
