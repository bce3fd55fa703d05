//! Every canonical form that has been made, each of them once. Nothing here asks the budget, so it may be locked.
//!
//! Conway's theorem: if the options of `G` are canonical, then either `G` is, or it equals an `H` such that every
//! option of `H` is one of `G`, every other option of `G` has `H` as an option, and `G` is an N-position if `H` is 0.
//!
//! The 22 forms born by day 4 have the first places. A form born on day 5 is not stored: its place is 22 more than the
//! set of its options, as bits. Later forms follow in the order in which they are made.

use std::ops::Range;

use cgt_core::Room;
use cgt_solve::mex;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

/// The place of a form. It is greater than those of its options.
pub(super) type Id = u32;

/// In ascending order.
pub(super) type Options = SmallVec<[Id; 24]>;

pub(super) const ZERO: Id = 0;
pub(super) const STAR: Id = 1;

/// How many forms are born by day 4.
pub(super) const EARLY: Id = 22;

/// The places for the sets of those forms. The first 32 sets are of forms born by day 3, and so have earlier places.
pub(super) const DAY_5: Range<Id> = EARLY + 32..EARLY + (1 << EARLY);

#[derive(Clone, Copy)]
pub(super) struct Facts {
    pub(super) birthday: u32,
    pub(super) nim_value: u32,
    pub(super) misere_nim_value: u32,
    pub(super) is_heap: bool,
    /// The form plus `*`, if that has been made. Of the two, the odd one has the even one as an option.
    pub(super) partner: Option<Id>,
}

#[derive(Default)]
pub(super) struct Forms {
    /// The key is the options.
    stored: IndexMap<Box<[Id]>, Facts, FxBuildHasher>,
    partners_of_day_5: FxHashMap<Id, Id>,
}

/// Where a form is among the stored ones, unless it is born on day 5.
#[inline]
fn slot(game: Id) -> Option<usize> {
    (!DAY_5.contains(&game)).then(|| if game < EARLY { game } else { game - (1 << EARLY) } as usize)
}

fn at_slot(slot: usize) -> Id {
    let slot = slot as Id;
    if slot < EARLY { slot } else { slot + (1 << EARLY) }
}

/// The early forms in a set.
#[inline]
fn members(mut set: u32) -> Options {
    let mut options = Options::new();
    while set != 0 {
        options.push(set.trailing_zeros());
        set &= set - 1;
    }
    options
}

impl Forms {
    /// Those born by day 4, each with its partner.
    pub(super) fn early() -> Forms {
        let mut forms = Forms::default();
        for options in (0..32).map(members) {
            if forms.simpler(&options).is_none() {
                forms.add(&options);
            }
        }
        for even in 0..EARLY {
            if forms.facts(even).partner.is_none() {
                let starred = forms.options(even).into_iter().filter_map(|option| forms.facts(option).partner);
                let odd = EARLY + starred.chain([even]).map(|option| 1 << option).sum::<Id>();
                forms.set_partner(even, odd);
                forms.set_partner(odd, even);
            }
        }
        forms
    }

    /// The place that the next new form will have.
    pub(super) fn end(&self) -> Id {
        at_slot(self.stored.len())
    }

    /// Frees the forms from this place on.
    pub(super) fn truncate(&mut self, end: Id) {
        if let Some(count) = slot(end).filter(|&count| count < self.stored.len()) {
            self.stored.truncate(count);
            self.stored.shrink_to_fit();
            self.stored.values_mut().for_each(|facts| facts.partner = facts.partner.filter(|&partner| partner < end));
            self.partners_of_day_5.retain(|_, partner| *partner < end);
        }
    }

    /// The bytes that one more form would allocate at once.
    pub(super) fn growth(&self) -> usize {
        self.stored.growth()
    }

    #[inline]
    fn with_options<R>(&self, game: Id, look: impl FnOnce(&[Id]) -> R) -> R {
        match slot(game) {
            Some(slot) => look(self.stored.get_index(slot).expect("it is in the store").0),
            None => look(&members(game - EARLY)),
        }
    }

    #[inline]
    pub(super) fn options(&self, game: Id) -> Options {
        self.with_options(game, Options::from_slice)
    }

    #[inline]
    pub(super) fn has_option(&self, game: Id, option: Id) -> bool {
        self.with_options(game, |options| options.binary_search(&option).is_ok())
    }

    #[inline]
    pub(super) fn facts(&self, game: Id) -> Facts {
        match slot(game) {
            Some(slot) => self.stored[slot],
            None => self.facts_of(&members(game - EARLY), self.partner(game)),
        }
    }

    #[inline]
    pub(super) fn partner(&self, game: Id) -> Option<Id> {
        slot(game).map_or_else(|| self.partners_of_day_5.get(&game).copied(), |slot| self.stored[slot].partner)
    }

    fn set_partner(&mut self, game: Id, partner: Id) {
        match slot(game) {
            Some(slot) => self.stored[slot].partner = Some(partner),
            None => _ = self.partners_of_day_5.insert(game, partner),
        }
    }

    /// Whether a place in [`DAY_5`] is that of a canonical form.
    pub(super) fn is_canonical(&self, game: Id) -> bool {
        self.simpler(&members(game - EARLY)).is_none()
    }

    /// The canonical form of the game with these options, which are in ascending order.
    pub(super) fn make(&mut self, options: &[Id]) -> Id {
        if let Some(simpler) = self.simpler(options) {
            return simpler;
        } else if let Some(known) = self.stored.get_index_of(options) {
            return at_slot(known);
        } else if options.last().is_some_and(|&last| last < EARLY) {
            return EARLY + options.iter().map(|option| 1 << option).sum::<Id>();
        }
        self.add(options)
    }

    fn add(&mut self, options: &[Id]) -> Id {
        let is_even_form = |&option: &Id| self.partner(option).is_none() && self.is_star_away(option, options);
        let (game, even) = (self.end(), options.iter().copied().find(is_even_form));
        self.stored.insert(options.into(), self.facts_of(options, even));
        if let Some(even) = even {
            self.set_partner(even, game);
        }
        game
    }

    fn facts_of(&self, options: &[Id], partner: Option<Id>) -> Facts {
        let (mut birthday, mut seen, mut are_heaps) = (0, [0u64; 2], true);
        for &option in options {
            let facts = self.facts(option);
            birthday = birthday.max(facts.birthday + 1);
            seen[0] |= 1 << facts.nim_value.min(63);
            seen[1] |= 1 << facts.misere_nim_value.min(63);
            are_heaps &= facts.is_heap;
        }
        let least_missing = |seen: u64, value: fn(Facts) -> u32| match seen.trailing_ones() {
            small @ ..63 => small,
            _ => mex(&options.iter().map(|&id| value(self.facts(id)) as usize).collect::<Vec<_>>()) as u32,
        };
        let nim_value = least_missing(seen[0], |facts| facts.nim_value);
        let misere_nim_value = least_missing(seen[1], |facts| facts.misere_nim_value).max(options.is_empty().into());
        let is_heap = are_heaps && nim_value as usize == options.len();
        Facts { birthday, nim_value, misere_nim_value, is_heap, partner }
    }

    /// The `H` of Conway's theorem. Its own options are older than it, and the other options newer.
    fn simpler(&self, options: &[Id]) -> Option<Id> {
        let fits = |simpler: Id, kept: &[Id]| {
            kept.len() < options.len()
                && options[kept.len()] > simpler
                && options.starts_with(kept)
                && options[kept.len()..].iter().all(|&other| self.has_option(other, simpler))
                && (simpler != ZERO || options.iter().any(|&option| self.facts(option).misere_nim_value == 0))
        };
        self.with_options(*options.last()?, |candidates| {
            candidates.iter().copied().find(|&simpler| self.with_options(simpler, |kept| fits(simpler, kept)))
        })
    }

    /// Whether these options, which hold the even form `even`, are those of `even + *`.
    fn is_star_away(&self, even: Id, options: &[Id]) -> bool {
        let has_partner = |&option: &Id| self.partner(option).is_some_and(|id| options.binary_search(&id).is_ok());
        self.with_options(even, |own| own.len() + 1 == options.len() && own.iter().all(has_partner))
    }
}
