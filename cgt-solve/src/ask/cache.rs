//! A bounded table of facts, shared by threads. It forgets what was cheapest to find, and its keys are exact.
//!
//! A key's hash chooses a bucket of seven slots, any number of which may hold facts about that key. The heads of the
//! buckets lie apart from the slots, so that a miss reads only a small array.

use std::cell::UnsafeCell;
use std::mem::{MaybeUninit, needs_drop};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError};

use cgt_core::internal::{Zeroable, Zeroed, prefetch, spare_memory};

const SLOTS: usize = 7;
const FIRST_BUCKETS: usize = 128;
/// The most that a table takes under a budget with no limit on memory.
const UNBUDGETED_BYTES: usize = if usize::BITS < 64 { 1 << 27 } else { 1 << 30 };
/// A thread adds its new facts to the shared count this many at a time.
const BATCH: usize = 64;

const LOCKED: u64 = 1 << 63;
const ONES: u64 = 0x0001_0101_0101_0101;

/// Something that is known about a key.
#[derive(Clone, Copy)]
pub(super) struct Fact<V> {
    /// What it says about `value`, from 0 to 7.
    pub(super) kind: u8,
    pub(super) value: V,
}

struct Head {
    /// A byte of the hash for each slot, or 0 if it is empty. The top bit locks the notes and the slots.
    tags: AtomicU64,
    /// For each slot, the logarithm of its cost, above three bits of kind.
    notes: UnsafeCell<[u8; SLOTS]>,
}

struct Slot<K, V>(UnsafeCell<MaybeUninit<(K, V)>>);

// SAFETY: it is an unlocked bucket with empty slots.
unsafe impl Zeroable for Head {}
// SAFETY: any bytes are a `MaybeUninit`. Values are not empty.
unsafe impl<K, V> Zeroable for Slot<K, V> {}

struct Buckets<K, V> {
    heads: Zeroed<Head>,
    slots: Zeroed<Slot<K, V>>,
}

// SAFETY: notes and slots are touched only under their bucket's lock.
unsafe impl<K: Send, V: Send> Sync for Buckets<K, V> {}

#[inline(always)]
fn tag_of(hash: u64) -> u8 {
    (hash as u8).max(1)
}

/// The places of the bytes that equal `tag`.
#[inline(always)]
fn places(tags: u64, tag: u8) -> impl Iterator<Item = usize> {
    const LOW_BITS: u64 = ONES * 0x7F;
    let differences = tags ^ (ONES * u64::from(tag));
    let mut equal = !(((differences & LOW_BITS) + LOW_BITS) | differences) & (ONES << 7);
    std::iter::from_fn(move || {
        let place = (equal != 0).then(|| equal.trailing_zeros() as usize / 8)?;
        equal &= equal - 1;
        Some(place)
    })
}

/// One bucket, locked.
struct Bucket<'a, K, V> {
    head: &'a Head,
    slots: &'a [Slot<K, V>],
    tags: u64,
}

impl<K, V> Bucket<'_, K, V> {
    #[inline(always)]
    fn notes(&mut self) -> &mut [u8; SLOTS] {
        // SAFETY: this thread holds the lock.
        unsafe { &mut *self.head.notes.get() }
    }

    #[inline(always)]
    fn tag(&self, place: usize) -> u8 {
        (self.tags >> (8 * place)) as u8
    }

    #[inline(always)]
    fn get(&self, place: usize) -> Option<&(K, V)> {
        // SAFETY: this thread holds the lock, and a slot with a tag is filled.
        (self.tag(place) != 0).then(|| unsafe { (*self.slots[place].0.get()).assume_init_ref() })
    }

    #[inline(always)]
    fn take(&mut self, place: usize) -> Option<(K, V)> {
        // SAFETY: its tag is cleared next, so this is the one copy.
        let entry = unsafe { std::ptr::read(self.get(place)?) };
        self.tags &= !(0xFF << (8 * place));
        Some(entry)
    }

    /// Fills an empty slot, or else the cheapest, and says whether there was an empty one.
    #[inline(always)]
    fn put(&mut self, tag: u8, note: u8, entry: (K, V)) -> bool {
        let empty = places(self.tags, 0).next();
        let place = empty.unwrap_or_else(|| {
            // Ties go to a place that depends on the key. Facts that are never replaced slowly lose their worth.
            let notes = self.notes();
            let aged = usize::from(tag) % SLOTS;
            notes[aged] -= if tag < 16 && notes[aged] >= 8 { 8 } else { 0 };
            (0..SLOTS).fold(aged, |best, place| if notes[place] >> 3 < notes[best] >> 3 { place } else { best })
        });
        drop(self.take(place));
        // SAFETY: this thread holds the lock, and the slot is empty.
        unsafe { (*self.slots[place].0.get()).write(entry) };
        self.tags |= u64::from(tag) << (8 * place);
        self.notes()[place] = note;
        empty.is_some()
    }
}

impl<K, V> Drop for Bucket<'_, K, V> {
    #[inline(always)]
    fn drop(&mut self) {
        self.head.tags.store(self.tags, Release);
    }
}

impl<K, V> Buckets<K, V> {
    const BYTES_EACH: usize = size_of::<Head>() + SLOTS * size_of::<Slot<K, V>>();

    fn new(count: usize) -> Buckets<K, V> {
        Buckets { heads: Zeroed::new(count), slots: Zeroed::new(count * SLOTS) }
    }

    #[inline(always)]
    fn index(&self, hash: u64) -> usize {
        (((hash >> 32) * self.heads.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    fn lock(&self, index: usize) -> Bucket<'_, K, V> {
        let (head, slots) = (&self.heads[index], &self.slots[index * SLOTS..][..SLOTS]);
        for tries in 0u64.. {
            let tags = head.tags.load(Relaxed) & !LOCKED;
            if head.tags.compare_exchange_weak(tags, tags | LOCKED, Acquire, Relaxed).is_ok() {
                return Bucket { head, slots, tags };
            }
            if tries < 64 { std::hint::spin_loop() } else { std::thread::yield_now() }
        }
        unreachable!("a lock is held for moments")
    }
}

impl<K, V> Drop for Buckets<K, V> {
    fn drop(&mut self) {
        for index in 0..if needs_drop::<K>() { self.heads.len() } else { 0 } {
            let mut bucket = self.lock(index);
            (0..SLOTS).for_each(|place| drop(bucket.take(place)));
        }
    }
}

/// It starts small, and grows for as long as the budget has room to spare.
pub(super) struct Cache<K, V> {
    buckets: Mutex<Arc<Buckets<K, V>>>,
    /// How many buckets it has, or is about to have.
    bucket_count: AtomicUsize,
    fact_count: AtomicUsize,
    most_bytes: Option<usize>,
    hash: fn(&K) -> u64,
}

impl<K, V: Copy> Cache<K, V> {
    pub(super) fn new(most_bytes: Option<usize>, hash: fn(&K) -> u64) -> Cache<K, V> {
        let count = (most_bytes.unwrap_or(1 << 16).min(1 << 16) / Buckets::<K, V>::BYTES_EACH).clamp(1, FIRST_BUCKETS);
        let buckets = Mutex::new(Arc::new(Buckets::new(count)));
        Cache { buckets, bucket_count: count.into(), fact_count: 0.into(), most_bytes, hash }
    }

    pub(super) fn view(&self) -> View<'_, K, V> {
        View { cache: self, buckets: self.current(), uncounted: 0 }
    }

    fn current(&self) -> Arc<Buckets<K, V>> {
        Arc::clone(&self.buckets.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// The most buckets that there is room for. Values need room too, and so do keys that own memory.
    fn most_buckets(&self) -> usize {
        let share = if needs_drop::<K>() { 12 } else { 3 };
        let bytes = spare_memory().map_or(UNBUDGETED_BYTES, |spare| spare / share);
        (bytes.min(self.most_bytes.unwrap_or(usize::MAX)) / Buckets::<K, V>::BYTES_EACH).min(u32::MAX as usize)
    }

    /// Other threads wait at their next store. One that is already under way may be lost.
    #[cold]
    fn grow(&self, full_count: usize) {
        let count = (full_count * if full_count < 1 << 16 { 4 } else { 2 }).min(self.most_buckets());
        let mut current = self.buckets.lock().unwrap_or_else(PoisonError::into_inner);
        if current.heads.len() != full_count || count < full_count + full_count.div_ceil(2) {
            return;
        }
        let larger = Buckets::new(count);
        self.bucket_count.store(count, Relaxed);
        for index in 0..full_count {
            let mut bucket = current.lock(index);
            for place in 0..SLOTS {
                let Some(entry) = bucket.take(place) else { continue };
                let hash = (self.hash)(&entry.0);
                larger.lock(larger.index(hash)).put(tag_of(hash), bucket.notes()[place], entry);
            }
        }
        *current = Arc::new(larger);
    }
}

/// One thread's way into a [`Cache`].
pub(super) struct View<'a, K, V> {
    cache: &'a Cache<K, V>,
    buckets: Arc<Buckets<K, V>>,
    uncounted: usize,
}

impl<K, V: Copy> View<'_, K, V> {
    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u64) {
        prefetch(&self.buckets.heads[self.buckets.index(hash)]);
    }

    /// Passes `visit` the facts about the key that `matches`. Its bucket is locked meanwhile.
    #[inline(always)]
    pub(super) fn find(&self, hash: u64, matches: impl Fn(&K) -> bool, mut visit: impl FnMut(Fact<V>)) {
        let (index, tag) = (self.buckets.index(hash), tag_of(hash));
        let Some(first) = places(self.buckets.heads[index].tags.load(Relaxed), tag).next() else { return };
        prefetch(&self.buckets.slots[index * SLOTS + first]);
        let mut bucket = self.buckets.lock(index);
        for place in places(bucket.tags, tag) {
            if let Some(&(_, value)) = bucket.get(place).filter(|(key, _)| matches(key)) {
                visit(Fact { kind: bucket.notes()[place] & 7, value });
            }
        }
    }

    /// Records a fact that took `cost` questions to find. It replaces each older fact about its key that it `absorbs`.
    #[inline(always)]
    pub(super) fn store(
        &mut self,
        hash: u64,
        key: K,
        mut fact: Fact<V>,
        cost: u64,
        absorbs: impl Fn(&mut Fact<V>, Fact<V>) -> bool,
    ) where
        K: PartialEq,
    {
        if self.cache.bucket_count.load(Relaxed) != self.buckets.heads.len() {
            self.buckets = self.cache.current();
        }
        let (tag, mut worth, mut is_new) = (tag_of(hash), (cost | 1).ilog2().min(31) as u8, true);
        let mut bucket = self.buckets.lock(self.buckets.index(hash));
        for place in places(bucket.tags, tag) {
            let note = bucket.notes()[place];
            if let Some(&(_, value)) = bucket.get(place).filter(|(old, _)| *old == key)
                && absorbs(&mut fact, Fact { kind: note & 7, value })
            {
                bucket.take(place);
                (worth, is_new) = (worth.max(note >> 3), false);
            }
        }
        bucket.put(tag, worth << 3 | fact.kind, (key, fact.value));
        drop(bucket);
        self.uncounted += usize::from(is_new);
        if self.uncounted == BATCH {
            self.count();
        }
    }

    #[inline(never)]
    fn count(&mut self) {
        let facts = self.cache.fact_count.fetch_add(std::mem::take(&mut self.uncounted), Relaxed);
        let buckets = self.buckets.heads.len();
        // A table that could not grow asks again only now and then.
        if facts > buckets * SLOTS / 2 && (facts < buckets * SLOTS || (facts / BATCH).is_multiple_of(1024)) {
            self.cache.grow(buckets);
            self.buckets = self.cache.current();
        }
    }
}

impl<K, V> Drop for View<'_, K, V> {
    fn drop(&mut self) {
        self.cache.fact_count.fetch_add(self.uncounted, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ask::options::hash_of;

    fn fill(cache: &Cache<Arc<u64>, u64>, keys: &[Arc<u64>], cost: u64) {
        let mut view = cache.view();
        for key in keys {
            view.store(hash_of(key), Arc::clone(key), Fact { kind: 5, value: **key + 1 }, cost, |_, _| true);
        }
    }

    fn count_found(cache: &Cache<Arc<u64>, u64>, keys: &[Arc<u64>]) -> usize {
        let (view, mut found) = (cache.view(), 0);
        for key in keys {
            let check = |fact: Fact<u64>| {
                assert_eq!((fact.kind, fact.value), (5, **key + 1));
                found += 1;
            };
            view.find(hash_of(key), |other| other == key, check);
        }
        found
    }

    #[test]
    fn it_grows_under_racing_threads_and_drops_every_key() {
        let keys: Vec<_> = (0..20_000).map(Arc::new).collect();
        let cache = Cache::new(None, hash_of);
        std::thread::scope(|scope| keys.chunks(5000).for_each(|keys| drop(scope.spawn(|| fill(&cache, keys, 1)))));
        assert!((17_000..=20_000).contains(&count_found(&cache, &keys)));
        drop(cache);
        assert!(keys.iter().all(|key| Arc::strong_count(key) == 1));
    }

    #[test]
    fn a_full_table_keeps_what_was_dear() {
        let keys: Vec<_> = (0..5000).map(Arc::new).collect();
        let cache = Cache::new(Some(64 * 128), hash_of);
        fill(&cache, &keys[..40], 1 << 20);
        fill(&cache, &keys[40..], 1);
        assert_eq!(count_found(&cache, &keys[..40]), 40);
        assert!(count_found(&cache, &keys) <= 64 * SLOTS);
    }
}
