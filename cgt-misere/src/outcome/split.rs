//! An impartial sum taken apart into the heaps of one take-and-break game, and the rest.

use cgt_core::{Error, Form, FormView, Takes, recurse};
use cgt_solve::{Term, terms};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::quotient::heaps_of;

pub(super) struct Split {
    /// The rules of the largest heap.
    pub(super) takes: Option<Takes>,
    /// The sizes of the heaps with those rules, and the other components. Each has its number of copies.
    pub(super) heaps: Vec<(BigUint, BigUint)>,
    pub(super) others: Vec<(Term, BigUint)>,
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
        let heaps = parts.iter().filter_map(|(part, _)| heaps_of(*part));
        let takes = heaps.max_by_key(|(_, sizes)| sizes.iter().max().cloned()).map(|(takes, _)| takes);
        Ok(Split::under(takes, parts))
    }

    pub(super) fn under(takes: Option<Takes>, parts: Vec<(Term, BigUint)>) -> Split {
        let (mut heaps, mut others) = (Vec::new(), Vec::new());
        for (part, copies) in parts {
            match heaps_of(part).filter(|(own, _)| Some(own) == takes.as_ref()) {
                Some((_, sizes)) => heaps.extend(sizes.into_iter().map(|size| (size, copies.clone()))),
                None => others.push((part, copies)),
            }
        }
        Split { takes, heaps, others }
    }

    pub(super) fn largest_heap(&self) -> usize {
        self.heaps.iter().map(|(size, _)| size.to_usize().unwrap_or(usize::MAX)).max().unwrap_or(0)
    }

    /// About how many moves there are in all the heaps up to the largest, which a search must list before it starts.
    pub(super) fn moves_in_heaps(&self) -> u64 {
        let Some(takes) = &self.takes else { return 0 };
        let (size, amounts) = (self.largest_heap() as u64, |heaps: usize| takes.leaving(heaps).len() as u64);
        size.saturating_mul((size / 2).saturating_mul(amounts(2)).saturating_add(amounts(1) + 1))
    }

    /// The greatest number of copies of one part.
    pub(super) fn most_copies(&self) -> u64 {
        let copies = self.heaps.iter().map(|(_, copies)| copies).chain(self.others.iter().map(|(_, copies)| copies));
        copies.max().map_or(0, |most| most.to_u64().unwrap_or(u64::MAX))
    }
}
