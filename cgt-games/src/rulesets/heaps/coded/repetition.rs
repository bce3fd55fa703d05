//! Arithmetic periods: each nim-value is the one a period earlier plus a constant, the *saltus*.

use cgt_core::checkpoint;
use num_integer::lcm;

use super::digits::{Digit, Digits, Sizes};

/// What a search for an arithmetic period found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repetition {
    /// It holds for ever.
    Proved {
        /// The least period.
        period: usize,
        /// The smallest heap from which it holds.
        first_heap: usize,
        /// What each period adds. It is 0 if the values repeat as they are.
        saltus: u32,
    },
    /// It holds for three periods and for more than half of the heaps that were tried, but nothing here proves it.
    Observed {
        /// The least period.
        period: usize,
        /// The smallest heap from which it holds.
        first_heap: usize,
        /// What each period adds.
        saltus: u32,
        /// The largest heap that was tried.
        last_heap: usize,
    },
    /// The heaps up to this one show none.
    NotFoundUpTo(usize),
}

/// Each period with which the values end, the first heap from which it holds, and its saltus.
fn candidates(values: &[u32]) -> impl Iterator<Item = (usize, usize, u32)> {
    (1..=values.len() / 2).filter_map(|period| {
        checkpoint();
        let saltus = values[values.len() - 1].checked_sub(values[values.len() - 1 - period])?;
        let last_failure = (0..values.len() - period).rfind(|&heap| values[heap] + saltus != values[heap + period]);
        Some((period, last_failure.map_or(0, |heap| heap + 1), saltus))
    })
}

pub(super) fn observed(values: &[u32]) -> Repetition {
    let last_heap = values.len() - 1;
    let found =
        candidates(values).find(|&(period, first, _)| 2 * first <= last_heap && first + 3 * period <= values.len());
    found.map_or(Repetition::NotFoundUpTo(last_heap), |(period, first_heap, saltus)| Repetition::Observed {
        period,
        first_heap,
        saltus,
        last_heap,
    })
}

/// Whether there is a most that a move leaves, and no condition on the sizes.
pub(super) fn has_a_theorem(digits: &Digits) -> bool {
    digits.all().all(|digit| !digit.is_open() && digit.sizes == Sizes::Any)
}

/// The least period that these values prove. Let the digits after place `t` repeat, let `p` be a multiple of both their
/// period and that of the values, and let the values repeat from `e >= 1`.
///
/// With no saltus it is Guy and Smith's argument for moves that leave up to `k` heaps. From `k (e + p) + t + p` on, a
/// move either takes more than `t + p`, and may take `p` less, or leaves a heap of `e + p`, which may be `p` smaller.
/// The last `p` is needed only if some digits repeat.
///
/// With a saltus `s` for `p`, no move may split a heap. Let `m` be the greatest value below heap `e + p`. Above `m + s`,
/// the options of `n + p` are those of `n` plus `s`. The values up to `m + s` are all below some heap `l`, and from
/// `l + t` on, which of them are options depends only on `n` modulo `p`. So one more period from there settles it.
pub(super) fn proved(digits: &Digits, values: &[u32]) -> Option<Repetition> {
    if !has_a_theorem(digits) {
        return None;
    }
    let most_heaps = digits.all().map(Digit::last_count).max().unwrap_or(0).max(1);
    let (most_taken, repeating) = (digits.first.len() - 1, digits.repeating.len());
    let is_proved = |&(period, first_heap, saltus): &(usize, usize, u32)| {
        let common = lcm(period, repeating.max(1));
        let settled = first_heap.max(1) + common;
        if saltus == 0 {
            return most_heaps * settled + most_taken.max(1) + if repeating > 0 { common } else { 0 } <= values.len();
        }
        let Some(&greatest) = values.get(..settled).and_then(|early| early.iter().max()) else { return false };
        let bound = u64::from(greatest) + u64::from(saltus) * (common / period) as u64;
        let past_small = values.iter().rposition(|&value| u64::from(value) <= bound).map_or(0, |heap| heap + 1);
        most_heaps == 1 && past_small + most_taken + common <= values.len()
    };
    let (period, first_heap, saltus) = candidates(values).find(is_proved)?;
    Some(Repetition::Proved { period, first_heap, saltus })
}
