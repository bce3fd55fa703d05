//! The process's canonical forms, as all threads share them.
//!
//! They are locked for one step at a time, and never while the budget is asked, since its callbacks may use them too.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use cgt_core::{Error, checkpoint, recurse, reserve};
use cgt_solve::internal::with_table;

use super::Caches;
use super::forms::{DAY_5, EARLY, Facts, Forms, Options};
pub(super) use super::forms::{Id, STAR, ZERO};

/// A heap of `n` takes about `2n²` bytes.
pub(super) const LARGEST_HEAP: usize = 4096;

struct Shared {
    forms: Forms,
    /// How many calls of [`with_store`] are under way, and how many there have ever been.
    open_loans: usize,
    loans: u64,
}

#[inline]
fn shared() -> MutexGuard<'static, Shared> {
    static SHARED: LazyLock<Mutex<Shared>> =
        LazyLock::new(|| Mutex::new(Shared { forms: Forms::early(), open_loans: 0, loans: 0 }));
    SHARED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A handle to the forms. Those that are made must be made within [`with_store`].
pub(super) struct Store;

/// The store, and what is remembered about the forms in it.
pub(super) struct Work<'a> {
    pub(super) store: Store,
    pub(super) caches: &'a mut Caches,
}

/// Lends the store to `work`. If that is cancelled, the forms that it made are freed, unless other work has overlapped
/// it and so may hold them.
pub(super) fn with_store<R>(work: impl FnOnce(&mut Work) -> R) -> R {
    struct Loan {
        number: u64,
        /// Where the forms ended, if this began alone and has not finished.
        undo_from: Option<Id>,
    }
    impl Drop for Loan {
        fn drop(&mut self) {
            let mut shared = shared();
            shared.open_loans -= 1;
            if let Some(end) = self.undo_from.filter(|_| shared.loans == self.number) {
                shared.forms.truncate(end);
            }
        }
    }
    let mut loan = {
        let mut shared = shared();
        shared.open_loans += 1;
        shared.loans += 1;
        Loan { number: shared.loans, undo_from: (shared.open_loans == 1).then(|| shared.forms.end()) }
    };
    let result = with_table(|caches| work(&mut Work { store: Store, caches }));
    loan.undo_from = None;
    result
}

impl Store {
    #[inline]
    pub(super) fn options(&self, game: Id) -> Options {
        shared().forms.options(game)
    }

    #[inline]
    pub(super) fn facts(&self, game: Id) -> Facts {
        shared().forms.facts(game)
    }

    #[inline]
    pub(super) fn partner(&self, game: Id) -> Option<Id> {
        shared().forms.partner(game)
    }

    pub(super) fn has_option(&self, game: Id, option: Id) -> bool {
        shared().forms.has_option(game, option)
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
        self.partner(game).filter(|&partner| partner < game).map_or((game, false), |even| (even, true))
    }

    /// The forms born by a day up to 5, the earliest born first.
    pub(super) fn born_by(&self, day: u32) -> Vec<Id> {
        const AT_ONCE: usize = 1 << 10;
        let mut born = Vec::from_iter((0..EARLY).filter(|&game| self.facts(game).birthday <= day));
        if day > 4 {
            reserve(DAY_5.len() * size_of::<Id>());
            born.reserve_exact(DAY_5.len());
            for start in DAY_5.step_by(AT_ONCE) {
                checkpoint();
                let shared = shared();
                born.extend((start..DAY_5.end).take(AT_ONCE).filter(|&game| shared.forms.is_canonical(game)));
            }
        }
        born
    }

    /// The canonical form of the game with these options, which are left sorted.
    pub(super) fn make(&self, options: &mut Vec<Id>) -> Id {
        checkpoint();
        options.sort_unstable();
        options.dedup();
        let mut locked = shared();
        if let bytes @ 1.. = locked.forms.growth() {
            drop(locked);
            reserve(bytes);
            locked = shared();
        }
        locked.forms.make(options)
    }

    #[inline]
    pub(super) fn plus_star(&self, game: Id) -> Id {
        self.partner(game).unwrap_or_else(|| self.make_partner(game))
    }

    fn make_partner(&self, even: Id) -> Id {
        let starred = self.options(even).into_iter().map(|option| self.plus_star(option));
        self.make(&mut recurse(|| starred.chain([even]).collect()))
    }

    /// The Nim heap of this size.
    pub(super) fn heap(&self, size: usize) -> Result<Id, Error> {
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
