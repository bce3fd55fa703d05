//! Tables that calls share, so that a sweep over related positions solves each of them once.

use std::any::{Any, TypeId};
use std::sync::{Arc, Mutex, PoisonError};

use cgt_core::Memo;

/// Lends the process's table of type `T` to `work`. [`clear_caches`](cgt_core::clear_caches) frees it.
///
/// The table is taken off its shelf meanwhile. So work that is stopped leaves nothing half done, and another thread
/// starts a table of its own instead of waiting.
pub(crate) fn with_table<T: Default + Send + 'static, R>(work: impl FnOnce(&mut T) -> R) -> R {
    type Shelf = Mutex<Option<Box<dyn Any + Send>>>;
    static SHELVES: Memo<TypeId, Arc<Shelf>> = Memo::new();
    let shelf = SHELVES.get_or(TypeId::of::<T>(), Arc::default);
    let slot = || shelf.lock().unwrap_or_else(PoisonError::into_inner);
    let mut table: Box<T> = slot().take().and_then(|table| table.downcast().ok()).unwrap_or_default();
    let result = work(&mut table);
    *slot() = Some(table);
    result
}

/// Asks the budget for the room that a table of so many entries needs, if it is full.
pub(crate) fn before_insert<Entry>(length: usize, capacity: usize) {
    if length == capacity {
        cgt_core::reserve(length * 5 / 2 * size_of::<Entry>());
    }
}
