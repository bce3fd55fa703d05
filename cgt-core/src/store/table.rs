//! An exact hash table from keys to words, shared by threads.
//!
//! Readers and writers work side by side, each under its own shard of a lock. Only growth excludes the others.

use std::cell::UnsafeCell;
use std::hash::{BuildHasher, Hash};
use std::mem::MaybeUninit;
use std::sync::PoisonError;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};

use crossbeam_utils::CachePadded;
use crossbeam_utils::sync::{ShardedLock, ShardedLockReadGuard};
use rustc_hash::FxBuildHasher;

use super::zeroed::{Zeroable, Zeroed, prefetch};
use crate::budget::reserve_if;

const EMPTY: u64 = 0;
const BEING_WRITTEN: u64 = 1;
/// The least word that may be stored.
pub(crate) const FIRST_WORD: u64 = 2;
const FIRST_CAPACITY: usize = 64;

/// Mixes a word so that its high bits, which choose the slot, depend on all of it.
#[inline]
pub(crate) fn mix(word: u64) -> u64 {
    let product = u128::from(word) * 0x9E37_79B9_7F4A_7C15;
    ((product >> 64) as u64 ^ product as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93)
}

#[inline]
pub(crate) fn hash_of<K: Hash + ?Sized>(key: &K) -> u64 {
    mix(FxBuildHasher.hash_one(key))
}

struct Slot<K> {
    word: AtomicU64,
    /// Written once, by the thread that moves `word` off `EMPTY`, before it stores a real word.
    key: UnsafeCell<MaybeUninit<K>>,
}

// SAFETY: a zero word means that the slot is empty.
unsafe impl<K> Zeroable for Slot<K> {}
// SAFETY: one thread writes the key, and others read it only after acquiring the word stored afterwards.
unsafe impl<K: Send + Sync> Sync for Slot<K> {}

impl<K> Slot<K> {
    /// The key and its word, or else the word that says why there is none.
    #[inline]
    fn entry(&self) -> Result<(&K, u64), u64> {
        match self.word.load(Acquire) {
            // SAFETY: a real word is released only after the key is written.
            word @ FIRST_WORD.. => Ok((unsafe { (*self.key.get()).assume_init_ref() }, word)),
            word => Err(word),
        }
    }
}

/// A power of two of slots, probed in a line from the hash's high bits. At least a quarter are empty.
struct Slots<K>(Zeroed<Slot<K>>);

impl<K> Slots<K> {
    #[inline]
    fn home(&self, hash: u64) -> usize {
        (hash >> (64 - self.0.len().trailing_zeros())) as usize
    }

    #[inline]
    fn at(&self, index: usize) -> &Slot<K> {
        &self.0[index & (self.0.len() - 1)]
    }
}

pub(crate) struct Table<K> {
    slots: ShardedLock<Slots<K>>,
    len: CachePadded<AtomicUsize>,
    /// Gives back the hash that an entry was stored under.
    rehash: fn(&K, u64) -> u64,
}

/// A table that cannot grow meanwhile. A thread must not hold two, nor insert while it holds one.
pub(crate) struct View<'a, K>(ShardedLockReadGuard<'a, Slots<K>>);

impl<K> View<'_, K> {
    #[inline]
    pub(crate) fn prefetch(&self, hash: u64) {
        prefetch(self.0.at(self.0.home(hash)));
    }

    /// The word of the entry that `matches`.
    #[inline]
    pub(crate) fn find(&self, hash: u64, matches: impl Fn(&K, u64) -> bool) -> Option<&AtomicU64> {
        let mut index = self.0.home(hash);
        loop {
            let slot = self.0.at(index);
            match slot.entry() {
                Ok((key, word)) if matches(key, word) => return Some(&slot.word),
                Err(EMPTY) => return None,
                _ => index += 1,
            }
        }
    }
}

impl<K> Table<K> {
    pub(crate) fn new(rehash: fn(&K, u64) -> u64) -> Table<K> {
        Table { slots: ShardedLock::new(Slots(Zeroed::new(FIRST_CAPACITY))), len: CachePadded::default(), rehash }
    }

    pub(crate) fn len(&self) -> usize {
        self.len.load(Relaxed)
    }

    #[inline]
    pub(crate) fn view(&self) -> View<'_, K> {
        View(self.slots.read().unwrap_or_else(PoisonError::into_inner))
    }

    /// The word of the entry that `matches`, and whether this call put it there.
    ///
    /// When two threads race, both may `make` an entry, but only one is kept.
    #[inline]
    pub(crate) fn find_or_insert(
        &self,
        hash: u64,
        matches: impl Fn(&K, u64) -> bool,
        make: impl Fn() -> (K, u64),
    ) -> (u64, bool) {
        loop {
            let View(slots) = self.view();
            let capacity = slots.0.len();
            let mut index = slots.home(hash);
            loop {
                let slot = slots.at(index);
                match slot.entry() {
                    Ok((key, word)) if matches(key, word) => return (word, false),
                    Ok(_) => index += 1,
                    Err(BEING_WRITTEN) => std::thread::yield_now(),
                    Err(_) => {
                        let (key, word) = make();
                        let has_room = self.len.fetch_add(1, Relaxed) < capacity / 4 * 3;
                        if has_room && slot.word.compare_exchange(EMPTY, BEING_WRITTEN, Acquire, Relaxed).is_ok() {
                            // SAFETY: winning the exchange gives this thread the key until it stores the word.
                            unsafe { (*slot.key.get()).write(key) };
                            slot.word.store(word, Release);
                            return (word, true);
                        }
                        self.len.fetch_sub(1, Relaxed);
                        if !has_room {
                            break;
                        }
                    }
                }
            }
            drop(slots);
            self.grow(capacity);
        }
    }

    #[cold]
    fn grow(&self, full_capacity: usize) {
        reserve_if(2 * full_capacity * size_of::<Slot<K>>(), || self.view().0.0.len() == full_capacity);
        let mut slots = self.slots.write().unwrap_or_else(PoisonError::into_inner);
        if slots.0.len() == full_capacity {
            *slots = self.moved(&slots, full_capacity * 2, |_| true);
        }
    }

    /// Copies the entries to `keep` into new slots, bit for bit. The caller frees one copy without dropping its keys.
    fn moved(&self, old: &Slots<K>, capacity: usize, keep: impl Fn(u64) -> bool) -> Slots<K> {
        let new = Slots(Zeroed::<Slot<K>>::unasked(capacity));
        for (key, word) in old.0.iter().filter_map(|slot| slot.entry().ok()).filter(|&(_, word)| keep(word)) {
            let mut index = new.home((self.rehash)(key, word));
            while new.at(index).word.load(Relaxed) != EMPTY {
                index += 1;
            }
            // SAFETY: no other thread sees `new`, and only one of the two copies of the key is ever dropped.
            unsafe { (*new.at(index).key.get()).write(std::ptr::read(key)) };
            new.at(index).word.store(word, Relaxed);
        }
        new
    }
}

impl<K: Copy> Table<K> {
    /// Keeps the entries whose words pass `keep`, and frees the room that the others took.
    pub(crate) fn retain(&self, keep: impl Fn(u64) -> bool) {
        let mut slots = self.slots.write().unwrap_or_else(PoisonError::into_inner);
        let kept = slots.0.iter().filter(|slot| slot.entry().is_ok_and(|(_, word)| keep(word))).count();
        *slots = self.moved(&slots, (kept / 3 * 4 + FIRST_CAPACITY).next_power_of_two(), keep);
        self.len.store(kept, Relaxed);
    }

    pub(crate) fn clear(&self) {
        let mut slots = self.slots.write().unwrap_or_else(PoisonError::into_inner);
        *slots = Slots(Zeroed::unasked(FIRST_CAPACITY));
        self.len.store(0, Relaxed);
    }
}

impl<K> Drop for Table<K> {
    fn drop(&mut self) {
        if std::mem::needs_drop::<K>() {
            let slots = self.slots.get_mut().unwrap_or_else(PoisonError::into_inner);
            for slot in slots.0.iter().filter(|slot| slot.entry().is_ok()) {
                // SAFETY: the key is written, and this is its last use.
                unsafe { (*slot.key.get()).assume_init_drop() };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[test]
    fn racing_threads_insert_each_key_once_and_every_key_is_dropped() {
        let keys: Vec<Arc<u64>> = (0..50_000).map(Arc::new).collect();
        let table = Table::<Arc<u64>>::new(|key, _| hash_of(key));
        let insert_all = || {
            let insert = |key: &&Arc<u64>| {
                let (word, is_new) =
                    table.find_or_insert(hash_of(key), |k, _| k == *key, || (Arc::clone(key), ***key + FIRST_WORD));
                assert_eq!(word, ***key + FIRST_WORD);
                is_new
            };
            keys.iter().filter(insert).count()
        };
        let inserted: usize = std::thread::scope(|scope| {
            [(); 4].map(|()| scope.spawn(insert_all)).into_iter().map(|thread| thread.join().unwrap()).sum()
        });
        assert_eq!((inserted, table.len()), (keys.len(), keys.len()));
        drop(table);
        assert!(keys.iter().all(|key| Arc::strong_count(key) == 1));
    }
}
