//! Collections that ask the budget before they grow.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::ops::Deref;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use crate::reserve;

/// A collection that doubles when it is full. That one step can pass a memory limit long before the next checkpoint.
pub trait Room {
    /// The bytes that one more item would allocate.
    fn growth(&self) -> usize;

    /// Asks the current [`Budget`](crate::Budget) for those bytes, if there are any.
    #[inline]
    fn make_room(&mut self) -> &mut Self {
        if let bytes @ 1.. = self.growth() {
            reserve(bytes);
        }
        self
    }
}

/// A list grows in place, and a hash table is copied into a new one of twice the size, with an eighth left empty.
macro_rules! room {
    ($([$($parameter:ident),*] $collection:ty: $bytes_each:expr;)*) => {$(
        impl<$($parameter),*> Room for $collection {
            #[inline]
            fn growth(&self) -> usize {
                if self.len() == self.capacity() { self.len() * $bytes_each } else { 0 }
            }
        }
    )*};
}

room! {
    [T] Vec<T>: size_of::<T>();
    [T, S] HashSet<T, S>: (size_of::<T>() * 5 / 2);
    [K, V, S] HashMap<K, V, S>: (size_of::<(K, V)>() * 5 / 2);
    [T, S] IndexSet<T, S>: (2 * (size_of::<T>() + 24));
    [K, V, S] IndexMap<K, V, S>: (2 * (size_of::<(K, V)>() + 24));
}

/// Makes room for one more item in a list that may be huge. It grows by an eighth, since doubling would take gigabytes.
#[inline]
pub fn grow_slowly<T>(list: &mut Vec<T>) {
    if list.len() == list.capacity() {
        let more = 16 + list.len() / 8;
        if more > 1 << 8 {
            reserve(more * size_of::<T>());
        }
        list.reserve_exact(more);
    }
}

/// What one thread's search has found, numbered in the order of finding. It grows only as the budget allows.
///
/// With no value it is a set, and reading it by number while it grows is a breadth-first search.
///
/// ```
/// let mut found = cgt_core::Table::new();
/// found.extend([12u32]);
/// for index in 0.. {
///     let Some(&heap) = found.key_at(index) else { break };
///     found.extend(heap.checked_sub(5));
/// }
/// assert_eq!(found.into_keys(), [12, 7, 2]);
/// ```
#[derive(Clone, Debug)]
pub struct Table<K, V = ()>(IndexMap<K, V, FxBuildHasher>);

impl<K, V> Table<K, V> {
    /// An empty table.
    pub const fn new() -> Table<K, V> {
        Table(IndexMap::with_hasher(FxBuildHasher))
    }

    /// The key with this number.
    pub fn key_at(&self, index: usize) -> Option<&K> {
        self.0.get_index(index).map(|(key, _)| key)
    }

    /// The keys, in the order of finding.
    pub fn into_keys(self) -> Vec<K> {
        self.0.into_keys().collect()
    }
}

impl<K: Eq + Hash, V> Table<K, V> {
    /// Sets the value of `key`, and gives its number.
    #[inline]
    pub fn insert(&mut self, key: K, value: V) -> usize {
        self.0.make_room().insert_full(key, value).0
    }

    /// The value of `key`, which is made if there is none.
    pub fn get_or_insert(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        self.0.make_room().entry(key).or_insert_with(make)
    }
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Table<K, V> {
        Table::new()
    }
}

impl<K, V> Deref for Table<K, V> {
    type Target = IndexMap<K, V, FxBuildHasher>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<K: Eq + Hash> Extend<K> for Table<K> {
    fn extend<I: IntoIterator<Item = K>>(&mut self, keys: I) {
        keys.into_iter().for_each(|key| _ = self.insert(key, ()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Budget, Stop};

    #[test]
    fn a_table_stops_before_it_would_pass_the_limit() {
        let mut table = Table::new();
        let result = Budget::new().memory(1 << 20, || 0).run(|| table.extend(0..u64::MAX));
        assert_eq!(result, Err(Stop::Memory));
        assert!((1000..1 << 17).contains(&table.len()), "{}", table.len());
    }
}
