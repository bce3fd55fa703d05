//! The sets that a code permits, in families that can be counted and valued without being listed.

use std::ops::RangeInclusive;

use cgt_core::{checkpoint, recurse};

use super::code::{Clause, CoinCode, Turns};
use crate::equipment::nim_set::NimSet;

/// The sets that hold the `fixed` places, and a number of the `optional` groups that is in `chosen`.
struct Family {
    fixed: Vec<usize>,
    optional: Vec<Vec<usize>>,
    chosen: RangeInclusive<usize>,
}

impl Family {
    /// The family whose sets have one of these counts of coins, if there is any. Each group has `size` coins.
    fn new(
        fixed: Vec<usize>,
        optional: Vec<Vec<usize>>,
        size: usize,
        counts: &RangeInclusive<usize>,
    ) -> Option<Family> {
        let most = (counts.end().checked_sub(fixed.len())? / size).min(optional.len());
        let chosen = counts.start().saturating_sub(fixed.len()).div_ceil(size)..=most;
        (!chosen.is_empty()).then_some(Family { fixed, optional, chosen })
    }

    /// A sum of binomial coefficients, or `u64::MAX` if it is more.
    fn count(&self) -> u64 {
        let all = self.optional.len();
        let binomial = |chosen: usize| {
            let next = |ways: u64, step: usize| Some(ways.checked_mul((all - step) as u64)? / (step as u64 + 1));
            (0..chosen.min(all - chosen)).try_fold(1, next).unwrap_or(u64::MAX)
        };
        self.chosen.clone().map(binomial).fold(0, u64::saturating_add)
    }

    /// Visits each way to add groups from place `from` on to the `places`, which hold `count` of them.
    fn each(&self, from: usize, count: usize, places: &[usize], visit: &mut dyn FnMut(&[usize])) {
        checkpoint();
        if self.chosen.contains(&count) {
            visit(places);
        }
        let still_needed = self.chosen.start().saturating_sub(count + 1);
        for next in (from..self.optional.len() - still_needed).take_while(|_| count < *self.chosen.end()) {
            let mut more = [places, &self.optional[next]].concat();
            more.sort_unstable();
            recurse(|| self.each(next + 1, count + 1, &more, visit));
        }
    }

    fn add_options(&self, values: &[u32], options: &mut NimSet) {
        // The last coin has no value yet, and is not left as a head.
        let sum = |places: &[usize]| places.iter().filter_map(|&place| values.get(place)).fold(0, |a, b| a ^ b);
        // The nim-sums by the number of groups. If no number is too many, the top one stands for all greater ones too.
        let is_open = *self.chosen.end() == self.optional.len();
        let top = if is_open { *self.chosen.start() } else { *self.chosen.end() };
        let mut sums = vec![NimSet::default(); top + 1];
        sums[0].insert(0);
        for value in self.optional.iter().take_while(|_| is_open || top > 0).map(|group| sum(group)) {
            if is_open {
                let before = sums[top].clone();
                sums[top].insert_sums(&before, value);
            }
            for count in (1..=top).rev() {
                checkpoint();
                let (fewer, more) = sums.split_at_mut(count);
                more[0].insert_sums(&fewer[count - 1], value);
            }
        }
        sums[*self.chosen.start()..].iter().for_each(|sums| options.insert_sums(sums, sum(&self.fixed)));
    }
}

impl Clause {
    /// Visits families that hold, once each, the permitted sets that end at `last`.
    fn each_family(&self, last: usize, mut visit: impl FnMut(Family)) {
        let mut family = |fixed: Vec<usize>, optional: Vec<Vec<usize>>, size: usize| {
            checkpoint();
            Family::new(fixed, optional, size, &self.counts).into_iter().for_each(&mut visit);
        };
        let earliest = self.span.map_or(0, |span| last.saturating_sub(span - 1));
        let singles = |from: usize| (from..last).map(|place| vec![place]).collect();
        if !(self.has_first || self.is_adjacent || self.is_equally_spaced || self.is_symmetric) {
            return family(vec![last], singles(earliest), 1);
        } else if !self.has_first || last == 0 {
            family(vec![last], Vec::new(), 1);
        }
        for first in earliest..if self.has_first { last.min(1) } else { last } {
            let width = last - first;
            if self.is_adjacent || self.is_equally_spaced {
                let gaps = 1..=if self.is_adjacent { 1 } else { width };
                for gap in gaps.filter(|&gap| width.is_multiple_of(gap) && self.counts.contains(&(width / gap + 1))) {
                    family((first..=last).step_by(gap).collect(), Vec::new(), 1);
                }
            } else if self.is_symmetric {
                let pairs = || (1..width.div_ceil(2)).map(|inset| vec![first + inset, last - inset]).collect();
                family(vec![first, last], pairs(), 2);
                if width.is_multiple_of(2) {
                    family(vec![first, first + width / 2, last], pairs(), 2);
                }
            } else {
                family(vec![first, last], singles(first + 1), 1);
            }
        }
    }
}

/// Adds the nim-values that a move can leave from a lone head, after coins whose lone heads have these `values`.
pub(super) fn add_options(clauses: &[Clause], values: &[u32], options: &mut NimSet) {
    for clause in clauses {
        clause.each_family(values.len(), |family| family.add_options(values, options));
    }
}

impl CoinCode {
    /// How many sets [`CoinCode::each_set`] gives. One that two clauses permit is counted twice.
    pub(super) fn count_sets(&self, last: usize) -> u64 {
        let mut count = 0u64;
        match &self.0 {
            Turns::Named(game) => count = game.count_sets(last),
            Turns::Coded(clauses) => clauses
                .iter()
                .for_each(|clause| clause.each_family(last, |family| count = count.saturating_add(family.count()))),
        }
        count
    }

    /// Visits each permitted set that ends at `last`. Its places come in ascending order.
    pub(super) fn each_set(&self, last: usize, visit: &mut dyn FnMut(&[usize])) {
        let clauses = match &self.0 {
            Turns::Named(game) => return game.each_set(last, visit),
            Turns::Coded(clauses) => clauses,
        };
        for (index, clause) in clauses.iter().enumerate() {
            let mut if_new = |places: &[usize]| {
                if !clauses[..index].iter().any(|earlier| earlier.permits(places)) {
                    visit(places);
                }
            };
            clause.each_family(last, |family| family.each(0, 0, &family.fixed, &mut if_new));
        }
    }
}
