//! The rules of a take-and-break game, and the proof that the values of its heaps repeat for ever.

use crate::{Error, checkpoint, reserve};

/// The rules of a game in which a move takes counters from one heap, and may split what is left in two.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Takes {
    leaving: [Vec<usize>; 3],
    must_differ: bool,
}

/// That the values of the heaps repeat for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PeriodProof {
    /// The least period.
    pub period: usize,
    /// The smallest heap from which they repeat.
    pub first_heap: usize,
    /// How many values the theorem needs, counting from the empty heap.
    pub length: usize,
}

impl Takes {
    /// The rules with these amounts for a move that leaves no heap, one heap and two heaps. With `must_differ`, two
    /// heaps that are left must have different sizes, as in Grundy's game.
    pub fn new(mut leaving: [Vec<usize>; 3], must_differ: bool) -> Result<Takes, Error> {
        if leaving[..2].iter().any(|amounts| amounts.contains(&0)) {
            return Err(Error::Invalid("a move must take at least 1 counter".into()));
        }
        for amounts in &mut leaving {
            amounts.sort_unstable();
            amounts.dedup();
        }
        Ok(Takes { leaving, must_differ })
    }

    /// The amounts that a move may take if it leaves so many heaps, in ascending order.
    #[inline]
    pub fn leaving(&self, heaps: usize) -> &[usize] {
        self.leaving.get(heaps).map_or(&[], Vec::as_slice)
    }

    /// The amounts that some move may take, in ascending order.
    pub fn amounts(&self) -> Vec<usize> {
        let mut amounts = self.leaving.concat();
        amounts.sort_unstable();
        amounts.dedup();
        amounts
    }

    /// Whether two heaps that are left must have different sizes.
    #[inline]
    pub fn must_differ(&self) -> bool {
        self.must_differ
    }

    /// The least period that these values of the heaps from 0 prove: nim-values, or images in one misère quotient.
    ///
    /// Let a move take at most `t` counters, and let `e >= 1`. Guy and Smith's theorem says that if `G(n + p) = G(n)`
    /// for `e <= n < 2e + p + t`, then it holds for all `n >= e`. Where no move splits a heap, `e <= n < e + t` is
    /// enough. It does not cover heaps that must differ.
    #[doc(hidden)]
    pub fn prove_period(&self, values: &[u16]) -> Option<PeriodProof> {
        if self.must_differ {
            return None;
        }
        let most_taken = self.leaving.iter().filter_map(|amounts| amounts.last().copied()).max().unwrap_or(0).max(1);
        let copies = if self.leaving[2].is_empty() { 1 } else { 2 };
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
                return Some(PeriodProof { period, first_heap, length });
            }
        }
        None
    }
}
