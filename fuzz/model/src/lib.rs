//! The table behind the interner, the sums and the solver, under every interleaving of two threads.
#![cfg(test)]

mod shims;

use std::sync::atomic::Ordering::Acquire;

use loom::sync::Arc;
use shims as zeroed;
use table::{FIRST_WORD, Table};

#[allow(dead_code, reason = "the model is of the parts that threads share")]
mod table {
    include!(concat!(env!("OUT_DIR"), "/table.rs"));

    impl<K> Default for Slot<K> {
        fn default() -> Slot<K> {
            Slot { word: AtomicU64::new(EMPTY), key: UnsafeCell::default() }
        }
    }
}

mod budget {
    pub fn reserve_if(_: usize, _: impl FnOnce() -> bool) {}
}

/// Every key has the same hash, so that the threads meet at one slot.
fn insert(table: &Table<u64>, key: u64) -> bool {
    let (word, is_new) = table.find_or_insert(0, |&other, _| other == key, || (key, key + FIRST_WORD));
    assert_eq!(word, key + FIRST_WORD);
    is_new
}

fn find(table: &Table<u64>, key: u64) -> Option<u64> {
    table.view().find(0, |&other, _| other == key).map(|word| word.load(Acquire) - FIRST_WORD)
}

/// Two threads each insert a key into a table that holds `before`, and look for the other's.
fn race(before: &'static [u64], keys: [u64; 2]) {
    let mut model = loom::model::Builder::new();
    model.preemption_bound = Some(3);
    model.check(move || {
        let table = Arc::new(Table::new(|_, _| 0));
        assert!(before.iter().all(|&key| insert(&table, key)));
        let work = move |table: &Table<u64>, own: usize| {
            assert!(find(table, keys[1 - own]).is_none_or(|found| found == keys[1 - own]));
            usize::from(insert(table, keys[own]))
        };
        let shared = Arc::clone(&table);
        let other = loom::thread::spawn(move || work(&shared, 1));
        let inserted = work(&table, 0) + other.join().unwrap();
        assert_eq!((inserted, table.len()), (if keys[0] == keys[1] { 1 } else { 2 }, before.len() + inserted));
        assert!(before.iter().chain(&keys).all(|&key| find(&table, key) == Some(key)));
    });
}

#[test]
fn one_key_is_inserted_once() {
    race(&[], [7, 7]);
}

#[test]
fn two_keys_are_both_kept() {
    race(&[], [7, 8]);
}

#[test]
fn growth_loses_nothing() {
    race(&[1, 2], [7, 8]);
    race(&[1, 2, 3], [7, 7]);
}
