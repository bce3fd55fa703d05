//! Tables that calls share, so that a sweep over related positions solves each of them once.

use std::sync::{Mutex, PoisonError};

use cgt_core::internal::shared;

/// Lends the process's table of type `T` to `work`. [`clear_caches`](cgt_core::clear_caches) frees it.
///
/// The table is taken off its shelf meanwhile. So work that is stopped leaves nothing half done, and another thread
/// starts a table of its own instead of waiting.
pub fn with_table<T: Default + Send + 'static, R>(work: impl FnOnce(&mut T) -> R) -> R {
    let shelf = shared(&(), Mutex::<Option<T>>::default);
    let slot = || shelf.lock().unwrap_or_else(PoisonError::into_inner);
    let mut table = slot().take().unwrap_or_default();
    let result = work(&mut table);
    *slot() = Some(table);
    result
}
