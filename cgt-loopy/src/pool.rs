//! Tables that outlive one question, lent to one thread at a time.

use std::sync::{Arc, Mutex, PoisonError};

use cgt_core::Memo;

/// For a `static`. [`clear_caches`](cgt_core::clear_caches) empties it.
pub(crate) struct Pool<T>(Memo<(), Arc<Mutex<Vec<T>>>>);

impl<T: Default + Send> Pool<T> {
    pub(crate) const fn new() -> Pool<T> {
        Pool(Memo::new())
    }

    /// Lends a table. If the work fails or is stopped, the table may be half written, and so it is dropped.
    pub(crate) fn with<U, E>(&'static self, work: impl FnOnce(&mut T) -> Result<U, E>) -> Result<U, E> {
        let idle = self.0.get_or((), Arc::default);
        let lock = || idle.lock().unwrap_or_else(PoisonError::into_inner);
        let mut table = lock().pop().unwrap_or_default();
        let answer = work(&mut table)?;
        lock().push(table);
        Ok(answer)
    }
}
