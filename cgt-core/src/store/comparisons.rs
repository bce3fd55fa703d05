//! A lossy cache of comparisons, one word each, shared by threads without a lock.
//!
//! A question is two shapes and the distance between them: 80 bits. They are scrambled one-to-one; 18 bits choose
//! the slot and the word holds the rest, so a hit is exact. A question about wide values has a longer distance, and
//! takes two words in a cache of its own.

use std::cell::Cell;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU64, fence};
use std::sync::{Arc, Mutex};

use super::lock;
use super::table::mix;
use super::zeroed::Zeroed;
use crate::budget;

const LEAST_BITS: u32 = 18;
const MOST_BITS: u32 = 22;
const OCCUPIED: u64 = 2;

type Words = Zeroed<AtomicU64>;

static NARROW: Cache = Cache::new(1);
static WIDE: Cache = Cache::new(2);

struct Cache {
    current: AtomicPtr<Words>,
    owner: Mutex<Owner>,
    words_each: usize,
}

struct Owner {
    /// The last is current. Another thread may still be reading an outgrown one.
    tables: Vec<Arc<Words>>,
    stores: usize,
}

const BATCH: usize = 1 << 16;

/// Counts one store, and tells whether that completes a batch.
#[inline(always)]
fn completes_batch(stores: &Cell<usize>) -> bool {
    stores.set((stores.get() + 1) % BATCH);
    stores.get() == 0
}

impl Cache {
    const fn new(words_each: usize) -> Cache {
        let owner = Mutex::new(Owner { tables: Vec::new(), stores: 0 });
        Cache { current: AtomicPtr::new(std::ptr::null_mut()), owner, words_each }
    }

    #[inline(always)]
    fn words(&self) -> &'static Words {
        let current = self.current.load(Acquire).cast_const();
        let current = if current.is_null() { self.count_stores(0) } else { current };
        // SAFETY: a table that was ever current lives until `free`.
        unsafe { &*current }
    }

    /// Gives the current table, after replacing it with a larger one if it has been overwritten several times.
    #[cold]
    fn count_stores(&self, stores: usize) -> *const Words {
        let mut owner = lock(&self.owner);
        owner.stores += stores;
        let entries = match owner.tables.last().map(|words| (words, words.len() / self.words_each)) {
            None => 1 << LEAST_BITS,
            Some((_, entries)) if owner.stores > 4 * entries && entries < 1 << MOST_BITS => 4 * entries,
            Some((words, _)) => return Arc::as_ptr(words),
        };
        let len = entries * self.words_each;
        drop(owner);
        budget::reserve(len * size_of::<u64>());
        let mut owner = lock(&self.owner);
        if owner.tables.last().is_none_or(|words| words.len() < len) {
            owner.tables.push(Arc::new(Zeroed::unasked(len)));
        }
        let current = Arc::as_ptr(&owner.tables[owner.tables.len() - 1]);
        self.current.store(current.cast_mut(), Release);
        current
    }
}

/// The place of one question in the cache.
pub(crate) struct Entry {
    slot: &'static AtomicU64,
    tag: u64,
}

impl Entry {
    #[inline(always)]
    pub(crate) fn new(shapes: u64, distance: u16) -> Entry {
        let scrambled = (shapes ^ shapes >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let index = (scrambled >> (64 - LEAST_BITS)) | (scrambled >> 36 << LEAST_BITS);
        let index = (index ^ ((u64::from(distance) * 0x9E37_79B1) >> 8)) as usize;
        let words = NARROW.words();
        let tag = scrambled << LEAST_BITS | u64::from(distance) << 2 | OCCUPIED;
        Entry { slot: &words[index & (words.len() - 1)], tag }
    }

    #[inline(always)]
    pub(crate) fn get(&self) -> Option<bool> {
        let difference = self.slot.load(Relaxed) ^ self.tag;
        (difference <= 1).then_some(difference == 1)
    }

    #[inline(always)]
    pub(crate) fn set(self, answer: bool) {
        thread_local!(static STORES: Cell<usize> = const { Cell::new(0) });
        self.slot.store(self.tag | u64::from(answer), Relaxed);
        if STORES.with(completes_batch) {
            NARROW.count_stores(BATCH);
        }
    }
}

/// The place of one question about wide values. Its two words are read under a sequence lock.
pub(crate) struct WideEntry {
    /// From the top: 32 bits that count the writes, 30 of distance, whether a write is under way, and the answer.
    state: &'static AtomicU64,
    /// Never zero, since one shape is a node.
    stored_shapes: &'static AtomicU64,
    shapes: u64,
    tag: u32,
}

impl WideEntry {
    const BEING_WRITTEN: u64 = 2;

    #[inline(always)]
    pub(crate) fn new(shapes: u64, distance: u32) -> WideEntry {
        let words = WIDE.words();
        let index = (mix(mix(shapes) ^ u64::from(distance)) >> 32) as usize & (words.len() - 2);
        WideEntry { state: &words[index], stored_shapes: &words[index + 1], shapes, tag: distance << 2 }
    }

    #[inline(always)]
    pub(crate) fn get(&self) -> Option<bool> {
        let (state, shapes) = (self.state.load(Acquire), self.stored_shapes.load(Relaxed));
        fence(Acquire);
        let difference = state as u32 ^ self.tag;
        (difference <= 1 && shapes == self.shapes && self.state.load(Relaxed) == state).then_some(difference == 1)
    }

    #[inline(always)]
    pub(crate) fn set(self, answer: bool) {
        thread_local!(static STORES: Cell<usize> = const { Cell::new(0) });
        let old = self.state.load(Relaxed) & !WideEntry::BEING_WRITTEN;
        if self.state.compare_exchange(old, old | WideEntry::BEING_WRITTEN, Acquire, Relaxed).is_ok() {
            fence(Release);
            self.stored_shapes.store(self.shapes, Relaxed);
            self.state.store(((old >> 32) + 1) << 32 | u64::from(self.tag | u32::from(answer)), Release);
        }
        if STORES.with(completes_batch) {
            WIDE.count_stores(BATCH);
        }
    }
}

/// Forgets every comparison and frees the tables.
///
/// # Safety
///
/// No comparison may be under way.
pub(crate) unsafe fn free() {
    for cache in [&NARROW, &WIDE] {
        cache.current.store(std::ptr::null_mut(), Release);
        *lock(&cache.owner) = Owner { tables: Vec::new(), stores: 0 };
    }
}
