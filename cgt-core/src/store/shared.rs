//! The one registry of what calls share, such as a ruleset's solver. A generic function can have no `static` of its own.

use std::any::{Any, TypeId};
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::{Memo, lock};

/// The process's one `V` for this key, which is made if need be, and kept until [`clear_caches`](crate::clear_caches).
pub fn shared<K, V>(key: &K, make: impl FnOnce() -> V) -> Arc<V>
where
    K: Clone + Eq + Hash + Send + 'static,
    V: Send + Sync + 'static,
{
    type Shelf<K, V> = Mutex<FxHashMap<K, Arc<V>>>;
    static SHELVES: Memo<TypeId, Arc<dyn Any + Send + Sync>> = Memo::new();
    let shelf = SHELVES.get_or(TypeId::of::<(K, V)>(), || Arc::new(Shelf::<K, V>::default()));
    let shelf: &Shelf<K, V> = shelf.downcast_ref().expect("it is filed under its type");
    if let Some(found) = lock(shelf).get(key) {
        return Arc::clone(found);
    }
    let made = Arc::new(make());
    Arc::clone(lock(shelf).entry(key.clone()).or_insert(made))
}
