//! Where values and remembered answers live, and how their memory comes back.

pub(crate) mod comparisons;
mod memo;
pub(crate) mod nodes;
pub(crate) mod room;
mod shared;
pub(crate) mod table;
pub(crate) mod zeroed;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use memo::Memo;
pub(crate) use memo::forget_answers_about_forms;
pub use room::{Room, Table};
pub use shared::shared;

use crate::budget::reserve_if;
use crate::form;
use crate::game::{big, sum};

/// Locks a table. A stop may unwind through a lock, but never between two writes that belong together.
///
/// The budget is never asked under a lock, for its callbacks may need the same one.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Locks a table to add to it, having asked the budget for the bytes that its `growth` would take.
pub(crate) fn lock_with_room<T>(mutex: &Mutex<T>, growth: impl Fn(&T) -> usize) -> MutexGuard<'_, T> {
    let table = lock(mutex);
    let bytes = growth(&table);
    if bytes == 0 {
        return table;
    }
    drop(table);
    reserve_if(bytes, || growth(&lock(mutex)) != 0);
    lock(mutex)
}

/// Frees remembered sums, shared solver tables and every [`Memo`]. No answer changes, and every value stays valid.
pub fn clear_caches() {
    sum::forget_sums();
    memo::clear_all();
    form::store::sweep();
}

/// A moment in the life of the process-wide store of values and forms.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub(crate) nodes: nodes::Position,
    pub(crate) big_values: usize,
    forms: u64,
}

impl Mark {
    /// This moment.
    pub fn now() -> Mark {
        Mark { nodes: nodes::position(), big_values: big::count(), forms: form::store::count() }
    }

    /// Frees every value and form made since this moment, and all caches.
    ///
    /// # Safety
    ///
    /// No other thread may be using this crate. No [`Game`](crate::Game), [`Form`](crate::Form) or `Mark` first made
    /// after this moment may be used again, nor any iterator over options or [`Solver`](crate::Solver) that has
    /// worked since.
    pub unsafe fn roll_back(self) {
        clear_caches();
        form::store::truncate(self.forms, &self);
        big::truncate(self.big_values);
        // SAFETY: the caller has the crate to itself, and will not use a newer handle.
        unsafe {
            comparisons::free();
            nodes::truncate(self.nodes);
        }
    }
}
