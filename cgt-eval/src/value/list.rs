//! Lists: shared, immutable, and safe to nest to any depth.

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use cgt_core::recurse;
use rustc_hash::FxHasher;

use super::Value;

/// A list of values. It is cheap to clone, and derefs to a slice.
#[derive(Clone)]
pub struct List(Arc<Items>);

struct Items {
    values: Box<[Value]>,
    /// The hash, or 0 before it is needed. Keeping it makes a long list a cheap argument to a memoised function.
    hash: AtomicUsize,
}

impl List {
    /// What tells this list from an equal one elsewhere in memory.
    pub(crate) fn address(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    /// Whether a walk could meet this list twice.
    pub(super) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    /// Whether a walk could meet this list twice and find more lists in it, which is how work grows exponentially.
    pub(super) fn is_shared_branch(&self) -> bool {
        self.is_shared() && self.iter().any(|item| matches!(item, Value::List(_)))
    }

    /// A hash of the items as written.
    fn fingerprint(&self) -> usize {
        let mut hash = self.0.hash.load(Ordering::Relaxed);
        if hash == 0 {
            let mut hasher = FxHasher::default();
            recurse(|| self.0.values.hash(&mut hasher));
            hash = hasher.finish() as usize | 1;
            self.0.hash.store(hash, Ordering::Relaxed);
        }
        hash
    }

    /// Whether the items are written the same way.
    pub(super) fn is_same(&self, other: &List) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || self.len() == other.len()
                && self.fingerprint() == other.fingerprint()
                && recurse(|| self.0.values == other.0.values)
    }

    pub(super) fn hash_into(&self, state: &mut impl Hasher) {
        state.write_usize(self.fingerprint());
    }
}

impl Deref for List {
    type Target = [Value];

    #[inline]
    fn deref(&self) -> &[Value] {
        &self.0.values
    }
}

impl From<Vec<Value>> for List {
    fn from(values: Vec<Value>) -> List {
        List(Arc::new(Items { values: values.into(), hash: AtomicUsize::new(0) }))
    }
}

impl Drop for Items {
    /// Takes the inner lists apart one by one, since dropping them in place would recurse.
    fn drop(&mut self) {
        let mut pending = Vec::new();
        let mut values = std::mem::take(&mut self.values).into_iter();
        loop {
            match values.next() {
                Some(value) => {
                    let list = match value {
                        Value::List(list) => Some(list),
                        Value::Function(function) => function.into_captured(),
                        _ => None,
                    };
                    if let Some(mut inner) = list.and_then(|list| Arc::into_inner(list.0)) {
                        pending.push(std::mem::replace(&mut values, std::mem::take(&mut inner.values).into_iter()));
                    }
                }
                None => match pending.pop() {
                    Some(outer) => values = outer,
                    None => return,
                },
            }
        }
    }
}
