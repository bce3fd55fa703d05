//! Sums of canonical forms.
//!
//! A sum is remembered by the multiset of its terms, and a form that was first met as a sum is taken apart again
//! before it is added. So a sum is found once, however its terms were grouped. Since `* + * = 0`, only even terms
//! are kept, and the star is added last.

use cgt_core::{Table, recurse};

use super::store::{Id, Work, ZERO};
use crate::parts::Sum;

#[derive(Default)]
pub(super) struct Sums {
    /// The sum of two or more even forms, none of them 0, in ascending order.
    totals: Table<Sum, Id>,
    /// For an even form, the place in `totals` of older terms that add up to it, and whether they need a star too.
    splits: Table<Id, (u32, bool)>,
}

impl Work<'_> {
    pub(super) fn sum(&mut self, games: &[Id]) -> Id {
        let mut terms = Sum::new();
        let is_odd = games.iter().fold(false, |is_odd, &game| is_odd ^ self.push_terms(game, &mut terms));
        self.total(terms, is_odd)
    }

    /// Adds the even terms of `game` to the list, and tells whether a star is left over.
    #[inline]
    fn push_terms(&self, game: Id, terms: &mut Sum) -> bool {
        let (even, is_odd) = self.store.even_form(game);
        let Sums { totals, splits } = &self.caches.sums;
        if let Some(&(place, needs_star)) = splits.get(&even) {
            terms.extend_from_slice(&totals.keys()[place as usize]);
            return is_odd ^ needs_star;
        }
        terms.extend((even != ZERO).then_some(even));
        is_odd
    }

    #[inline]
    fn total(&mut self, mut terms: Sum, has_star: bool) -> Id {
        terms.sort_unstable();
        let total = match terms[..] {
            [] => ZERO,
            [only] => only,
            _ => self.caches.sums.totals.get(&terms).copied().unwrap_or_else(|| recurse(|| self.by_options(terms))),
        };
        if has_star { self.store.plus_star(total) } else { total }
    }

    fn by_options(&mut self, terms: Sum) -> Id {
        let mut options = Vec::new();
        for place in (0..terms.len()).filter(|&place| place == 0 || terms[place] != terms[place - 1]) {
            let mut others = Sum::from_slice(&terms);
            let term = others.remove(place);
            for option in self.store.options(term) {
                let mut after = Sum::from_slice(&others);
                let has_star = self.push_terms(option, &mut after);
                options.push(self.total(after, has_star));
            }
        }
        let total = self.store.make(&mut options);
        let (even, is_odd) = self.store.even_form(total);
        let terms_are_older = terms.iter().all(|&term| term < even);
        let place = self.caches.sums.totals.insert(terms, total);
        if terms_are_older {
            self.caches.sums.splits.get_or_insert(even, || (place as u32, is_odd));
        }
        total
    }
}
