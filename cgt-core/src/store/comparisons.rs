//! A lossy cache of comparisons, one word each, shared by threads without a lock.
//!
//! A question is two shapes and the distance between them: 80 bits. They are scrambled one-to-one; 18 bits choose
//! the slot and the word holds the rest, so a hit is exact.

use std::cell::Cell;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU64};
use std::sync::{Arc, Mutex};

use super::lock;
use super::zeroed::Zeroed;
use crate::budget;

const LEAST_BITS: u32 = 18;
const MOST_BITS: u32 = 22;
const OCCUPIED: u64 = 2;

type Entries = Zeroed<AtomicU64>;

static CURRENT: AtomicPtr<Entries> = AtomicPtr::new(std::ptr::null_mut());
static OWNER: Mutex<Owner> = Mutex::new(Owner { tables: Vec::new(), stores: 0 });

struct Owner {
    /// The last is current. Another thread may still be reading an outgrown one.
    tables: Vec<Arc<Entries>>,
    stores: usize,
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
        let current = CURRENT.load(Acquire).cast_const();
        let current = if current.is_null() { count_stores(0) } else { current };
        // SAFETY: a table that was ever current lives until `free`.
        let entries: &Entries = unsafe { &*current };
        let tag = scrambled << LEAST_BITS | u64::from(distance) << 2 | OCCUPIED;
        Entry { slot: &entries[index & (entries.len() - 1)], tag }
    }

    #[inline(always)]
    pub(crate) fn get(&self) -> Option<bool> {
        let difference = self.slot.load(Relaxed) ^ self.tag;
        (difference <= 1).then_some(difference == 1)
    }

    #[inline(always)]
    pub(crate) fn set(self, answer: bool) {
        const BATCH: usize = 1 << 16;
        thread_local!(static STORES: Cell<usize> = const { Cell::new(0) });
        self.slot.store(self.tag | u64::from(answer), Relaxed);
        STORES.set(STORES.get() + 1);
        if STORES.get() == BATCH {
            count_stores(STORES.replace(0));
        }
    }
}

/// Gives the current table, after replacing it with a larger one if it has been overwritten several times.
#[cold]
fn count_stores(stores: usize) -> *const Entries {
    let mut owner = lock(&OWNER);
    owner.stores += stores;
    let len = match owner.tables.last() {
        None => 1 << LEAST_BITS,
        Some(entries) if owner.stores > 4 * entries.len() && entries.len() < 1 << MOST_BITS => 4 * entries.len(),
        Some(entries) => return Arc::as_ptr(entries),
    };
    drop(owner);
    budget::reserve(len * size_of::<u64>());
    let mut owner = lock(&OWNER);
    if owner.tables.last().is_none_or(|entries| entries.len() < len) {
        owner.tables.push(Arc::new(Zeroed::unasked(len)));
    }
    let current = Arc::as_ptr(&owner.tables[owner.tables.len() - 1]);
    CURRENT.store(current.cast_mut(), Release);
    current
}

/// Forgets every comparison and frees the tables.
///
/// # Safety
///
/// No comparison may be under way.
pub(crate) unsafe fn free() {
    CURRENT.store(std::ptr::null_mut(), Release);
    *lock(&OWNER) = Owner { tables: Vec::new(), stores: 0 };
}
