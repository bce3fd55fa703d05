//! An impartial sum taken apart into the heaps of take-and-break games, and the rest.

use cgt_core::{Error, Form, FormView, Table, Takes, recurse};
use cgt_solve::{Term, terms};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::quotient::heaps_of;

/// Beside a larger heap of another game, a heap of up to this size is listed, which needs no period.
const LARGEST_LISTED_HEAP: usize = 1024;

pub(super) struct Split {
    /// The rules of the largest heap, and of any that is too large to list.
    pub(super) takes: Vec<Takes>,
    /// The heaps with those rules, and the other components with the number of copies of each.
    pub(super) heaps: Vec<Heap>,
    pub(super) others: Vec<(Term, BigUint)>,
}

pub(super) struct Heap {
    /// The place of its rules.
    pub(super) game: usize,
    pub(super) size: BigUint,
    pub(super) copies: BigUint,
}

/// The components of an impartial game, each with its number of copies.
pub(super) fn copies(form: Form) -> Result<Vec<(Term, BigUint)>, Error> {
    let mut found = Vec::new();
    for term in terms(form)? {
        let unsigned = if let FormView::Negative(inner) = term.form().view() { inner } else { term.form() };
        match unsigned.view() {
            FormView::Multiple(count, part) => {
                found.extend(recurse(|| copies(part))?.into_iter().map(|(part, own)| (part, own * count.magnitude())));
            }
            _ => found.extend(term.components().into_iter().map(|part| (part, 1u8.into()))),
        }
    }
    Ok(found)
}

impl Split {
    pub(super) fn of(form: Form) -> Result<Split, Error> {
        let parts = copies(form)?;
        let heaps = || parts.iter().filter_map(|(part, _)| heaps_of(*part));
        let mut takes = Table::new();
        takes.extend(heaps().max_by_key(|(_, sizes)| sizes.iter().max().cloned()).map(|(takes, _)| takes));
        let is_large = |size: &BigUint| *size > LARGEST_LISTED_HEAP.into();
        takes.extend(heaps().filter(|(_, sizes)| sizes.iter().any(is_large)).map(|(takes, _)| takes));
        // The same games share one quotient, whichever has the largest heap.
        let mut takes = takes.into_keys();
        takes.sort_by_cached_key(|own| ([0, 1, 2].map(|heaps| own.leaving(heaps).to_vec()), own.must_differ()));
        Ok(Split::under(takes, parts))
    }

    pub(super) fn under(takes: Vec<Takes>, parts: Vec<(Term, BigUint)>) -> Split {
        let mut split = Split { takes, heaps: Vec::new(), others: Vec::new() };
        for (part, copies) in parts {
            match split.heaps_in(part) {
                Some((game, sizes)) => {
                    split.heaps.extend(sizes.into_iter().map(|size| Heap { game, size, copies: copies.clone() }));
                }
                None => split.others.push((part, copies)),
            }
        }
        split
    }

    /// The place of a term's rules and the sizes of its heaps, if it is in one of the heap games.
    pub(super) fn heaps_in(&self, term: Term) -> Option<(usize, Vec<BigUint>)> {
        let (own, sizes) = heaps_of(term)?;
        Some((self.takes.iter().position(|takes| *takes == own)?, sizes))
    }

    pub(super) fn largest_heap(&self) -> usize {
        self.heaps.iter().map(|heap| heap.size.to_usize().unwrap_or(usize::MAX)).max().unwrap_or(0)
    }

    /// About how many moves there are in all the heaps up to the largest, which a search must list before it starts.
    pub(super) fn moves_in_heaps(&self) -> u64 {
        let moves = |heap: &Heap| {
            let size = heap.size.to_u64().unwrap_or(u64::MAX);
            let amounts = |heaps: usize| self.takes[heap.game].leaving(heaps).len() as u64;
            size.saturating_mul((size / 2).saturating_mul(amounts(2)).saturating_add(amounts(1) + 1))
        };
        self.heaps.iter().map(moves).max().unwrap_or(0)
    }

    /// The greatest number of copies of one part.
    pub(super) fn most_copies(&self) -> u64 {
        let copies = self.heaps.iter().map(|heap| &heap.copies).chain(self.others.iter().map(|(_, copies)| copies));
        copies.max().map_or(0, |most| most.to_u64().unwrap_or(u64::MAX))
    }
}
