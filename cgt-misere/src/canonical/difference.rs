//! Differences, parts and primes.
//!
//! Conway's cancellation theorem makes `G - H` unique if it exists. By his difference lemma it is then either
//! `G' - H'` for some options, or the game whose options are all the `G' - H` and `G - H'`.

use std::sync::Arc;

use cgt_core::{Room, Table, recurse};

use super::store::{Id, Work, ZERO};

#[derive(Default)]
pub(super) struct Differences {
    of_even_forms: Table<(Id, Id), Option<Id>>,
    parts: Table<Id, Arc<[Id]>>,
    partitions: Table<Id, Vec<Vec<Id>>>,
}

impl Work<'_> {
    /// The `X` with `part + X = whole`.
    pub(super) fn minus(&mut self, whole: Id, part: Id) -> Option<Id> {
        let [(whole, whole_is_odd), (part, part_is_odd)] = [whole, part].map(|game| self.store.even_form(game));
        let rest = match self.caches.differences.of_even_forms.get(&(whole, part)) {
            _ if part == ZERO => whole,
            _ if part == whole => ZERO,
            Some(&known) => known?,
            None => {
                let rest = recurse(|| self.by_difference_lemma(whole, part));
                self.caches.differences.of_even_forms.insert((whole, part), rest);
                rest?
            }
        };
        Some(if whole_is_odd == part_is_odd { rest } else { self.store.plus_star(rest) })
    }

    fn by_difference_lemma(&mut self, whole: Id, part: Id) -> Option<Id> {
        let [wholes, parts] = [whole, part].map(|game| self.store.options(game));
        let nim_value = |work: &Work, a: Id, b: Id| work.store.facts(a).nim_value ^ work.store.facts(b).nim_value;
        for (&whole_option, &part_option) in wholes.iter().flat_map(|a| parts.iter().map(move |b| (a, b))) {
            // Equal games have equal nim-values, and those nim-add, so most pairs need no subtraction.
            if nim_value(self, whole_option, part_option) == nim_value(self, whole, part)
                && let Some(rest) = self.minus(whole_option, part_option)
                && self.sum(&[part, rest]) == whole
            {
                return Some(rest);
            }
        }
        let pairs = wholes.iter().map(|&option| (option, part)).chain(parts.iter().map(|&option| (whole, option)));
        let mut options = pairs.map(|(whole, part)| self.minus(whole, part)).collect::<Option<Vec<_>>>()?;
        let rest = self.store.make(&mut options);
        (self.sum(&[part, rest]) == whole).then_some(rest)
    }

    /// The even parts, other than 0 and the game's own even form, in the order of their places.
    ///
    /// An option of `X + Y` has `X` or `Y` as a part, so one of each pair is found among the parts of the options.
    pub(super) fn parts(&mut self, game: Id) -> Arc<[Id]> {
        let (game, _) = self.store.even_form(game);
        if let Some(known) = self.caches.differences.parts.get(&game) {
            return Arc::clone(known);
        }
        let mut candidates = Table::new();
        for option in self.store.options(game) {
            candidates.extend([self.store.even_form(option).0]);
            candidates.extend(recurse(|| self.parts(option)).iter().copied());
        }
        let mut parts = Vec::new();
        for part in candidates.into_keys() {
            parts.extend(self.minus(game, part).into_iter().flat_map(|rest| [part, self.store.even_form(rest).0]));
        }
        parts.retain(|&part| part != ZERO && part != game);
        parts.sort_unstable();
        parts.dedup();
        Arc::clone(self.caches.differences.parts.get_or_insert(game, || parts.into()))
    }

    pub(super) fn is_prime(&mut self, game: Id) -> bool {
        self.store.even_form(game).0 != ZERO && self.parts(game).is_empty()
    }

    /// The multisets of even primes that add up to `game` or to `game + *`.
    pub(super) fn prime_partitions(&mut self, game: Id) -> Vec<Vec<Id>> {
        let (game, _) = self.store.even_form(game);
        if game == ZERO {
            return vec![Vec::new()];
        } else if self.is_prime(game) {
            return vec![vec![game]];
        } else if let Some(known) = self.caches.differences.partitions.get(&game) {
            return known.clone();
        }
        let mut partitions = Vec::new();
        for &part in &*self.parts(game) {
            let Some(rest) = self.is_prime(part).then(|| self.minus(game, part)).flatten() else { continue };
            for mut primes in recurse(|| self.prime_partitions(rest)) {
                // Each partition is found once, from its last prime.
                if primes.last().is_none_or(|&last| last <= part) {
                    primes.push(part);
                    partitions.make_room().push(primes);
                }
            }
        }
        self.caches.differences.partitions.insert(game, partitions.clone());
        partitions
    }
}
