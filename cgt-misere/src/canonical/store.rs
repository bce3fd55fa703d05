//! Every canonical form that has been made, each of them once.
//!
//! Conway's theorem: if the options of `G` are canonical, then either `G` is, or it equals an `H` such that every
//! option of `H` is one of `G`, every other option of `G` has `H` as an option, and `G` is an N-position if `H` is 0.

use std::sync::{Mutex, MutexGuard, PoisonError};

use cgt_core::{Error, Room, checkpoint, recurse, reserve};
use cgt_solve::{mex, with_table};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::Caches;

/// The place of a form in the store. It is greater than those of its options.
pub(super) type Id = u32;

pub(super) const ZERO: Id = 0;
pub(super) const STAR: Id = 1;

/// A heap of `n` takes about `2n²` bytes.
pub(super) const LARGEST_HEAP: usize = 4096;

#[derive(Clone, Copy)]
pub(super) struct Facts {
    pub(super) birthday: u32,
    pub(super) nim_value: u32,
    pub(super) misere_nim_value: u32,
    is_heap: bool,
    /// The form plus `*`, if that has been made. Of the two, the odd one has the even one as an option.
    pub(super) partner: Option<Id>,
}

pub(super) struct Store {
    /// The key is the options, in ascending order.
    forms: IndexMap<Box<[Id]>, Facts, FxBuildHasher>,
}

/// The store, and what is remembered about the forms in it.
pub(super) struct Work<'a> {
    pub(super) store: &'a mut Store,
    pub(super) caches: &'a mut Caches,
}

/// Lends the store to `work`, which must not call a ruleset. If it is stopped, the forms that it made are freed.
pub(super) fn with_store<R>(work: impl FnOnce(&mut Work) -> R) -> R {
    static STORE: Mutex<Store> = Mutex::new(Store { forms: IndexMap::with_hasher(FxBuildHasher) });
    struct Loan {
        store: MutexGuard<'static, Store>,
        keep: Option<usize>,
    }
    impl Drop for Loan {
        fn drop(&mut self) {
            if let Some(count) = self.keep {
                self.store.truncate(count);
            }
        }
    }
    let store = STORE.lock().unwrap_or_else(PoisonError::into_inner);
    let mut loan = Loan { keep: Some(store.forms.len()), store };
    if loan.store.forms.is_empty() {
        loan.store.make(&mut Vec::new());
        loan.store.make(&mut vec![ZERO]);
    }
    let result = with_table(|caches| work(&mut Work { store: &mut loan.store, caches }));
    loan.keep = None;
    result
}

impl Store {
    fn truncate(&mut self, count: usize) {
        if count < self.forms.len() {
            self.forms.truncate(count);
            self.forms.shrink_to_fit();
            self.forms.values_mut().for_each(|facts| facts.partner = facts.partner.filter(|&id| (id as usize) < count));
        }
    }

    #[inline]
    pub(super) fn options(&self, game: Id) -> &[Id] {
        self.forms.get_index(game as usize).expect("it is in the store").0
    }

    #[inline]
    pub(super) fn facts(&self, game: Id) -> Facts {
        self.forms[game as usize]
    }

    pub(super) fn has_option(&self, game: Id, option: Id) -> bool {
        self.options(game).binary_search(&option).is_ok()
    }

    /// Whether whoever starts loses.
    pub(super) fn is_lost(&self, game: Id) -> bool {
        self.facts(game).misere_nim_value == 0
    }

    /// The size of the heap, if it is a Nim heap.
    pub(super) fn as_heap(&self, game: Id) -> Option<u32> {
        let facts = self.facts(game);
        facts.is_heap.then_some(facts.nim_value)
    }

    /// The even one of `G` and `G + *`, and whether `G` is odd.
    #[inline]
    pub(super) fn even_form(&self, game: Id) -> (Id, bool) {
        self.facts(game).partner.filter(|&partner| partner < game).map_or((game, false), |even| (even, true))
    }

    /// The canonical form of the game with these options, which are left sorted.
    pub(super) fn make(&mut self, options: &mut Vec<Id>) -> Id {
        checkpoint();
        options.sort_unstable();
        options.dedup();
        if let Some(simpler) = self.simpler(options) {
            return simpler;
        } else if let Some(known) = self.forms.get_index_of(&options[..]) {
            return known as Id;
        }
        let facts = self.facts_of(options);
        let game = self.forms.make_room().insert_full(options[..].into(), facts).0 as Id;
        if let Some(even) = facts.partner {
            self.forms[even as usize].partner = Some(game);
        }
        game
    }

    fn facts_of(&self, options: &[Id]) -> Facts {
        let (mut birthday, mut seen, mut are_heaps, mut partner) = (0, [0u64; 2], true, None);
        for &option in options {
            let facts = self.facts(option);
            birthday = birthday.max(facts.birthday + 1);
            seen[0] |= 1 << facts.nim_value.min(63);
            seen[1] |= 1 << facts.misere_nim_value.min(63);
            are_heaps &= facts.is_heap;
            if facts.partner.is_none() && self.is_star_away(option, options) {
                partner = Some(option);
            }
        }
        let least_missing = |seen: u64, value: fn(Facts) -> u32| match seen.trailing_ones() {
            small @ ..63 => small,
            _ => mex(&options.iter().map(|&id| value(self.facts(id)) as usize).collect::<Vec<_>>()) as u32,
        };
        let nim_value = least_missing(seen[0], |facts| facts.nim_value);
        let misere_nim_value = least_missing(seen[1], |facts| facts.misere_nim_value).max(options.is_empty().into());
        Facts {
            birthday,
            nim_value,
            misere_nim_value,
            is_heap: are_heaps && nim_value as usize == options.len(),
            partner,
        }
    }

    /// Makes room at once for so many forms in all.
    pub(super) fn expect(&mut self, count: usize) {
        let more = count.saturating_sub(self.forms.len());
        reserve(more * (size_of::<(Box<[Id]>, Facts)>() + 32));
        self.forms.reserve_exact(more);
    }

    /// The `H` of Conway's theorem. Its own options are older than it, and the other options newer.
    fn simpler(&self, options: &[Id]) -> Option<Id> {
        self.options(*options.last()?).iter().copied().find(|&simpler| {
            let kept = self.options(simpler);
            kept.len() < options.len()
                && options[kept.len()] > simpler
                && options.starts_with(kept)
                && options[kept.len()..].iter().all(|&other| self.has_option(other, simpler))
                && (simpler != ZERO || options.iter().any(|&option| self.is_lost(option)))
        })
    }

    /// Whether these options, which hold the even form `even`, are those of `even + *`.
    fn is_star_away(&self, even: Id, options: &[Id]) -> bool {
        let has_partner =
            |&option: &Id| self.facts(option).partner.is_some_and(|id| options.binary_search(&id).is_ok());
        self.options(even).len() + 1 == options.len() && self.options(even).iter().all(has_partner)
    }

    #[inline]
    pub(super) fn plus_star(&mut self, game: Id) -> Id {
        self.facts(game).partner.unwrap_or_else(|| self.make_partner(game))
    }

    fn make_partner(&mut self, even: Id) -> Id {
        let mut options = self.options(even).to_vec();
        recurse(|| options.iter_mut().for_each(|option| *option = self.plus_star(*option)));
        options.push(even);
        self.make(&mut options)
    }

    /// The Nim heap of this size.
    pub(super) fn heap(&mut self, size: usize) -> Result<Id, Error> {
        if size > LARGEST_HEAP {
            return Err(Error::Limit(format!("a misère value takes Nim heaps of at most {LARGEST_HEAP}")));
        }
        let mut heaps = vec![ZERO];
        for _ in 0..size {
            let next = self.make(&mut heaps);
            heaps.push(next);
        }
        Ok(heaps[size])
    }
}
