//! What is known so far of the nim-values of regions, shared by threads.

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use cgt_core::reserve;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::equipment::board::Region;

/// A region's nim-value, or some values that it does not have.
#[derive(Clone, Copy, Default)]
pub(super) struct Knowledge(u32);

impl Knowledge {
    const EXACT: u32 = 1 << 31;

    pub(super) fn exactly(value: u32) -> Knowledge {
        Knowledge(Knowledge::EXACT | value)
    }

    pub(super) fn anything_but(value: u32) -> Knowledge {
        Knowledge(1u32.unbounded_shl(value) & !Knowledge::EXACT)
    }

    pub(super) fn value(self) -> Option<u32> {
        (self.0 & Knowledge::EXACT != 0).then_some(self.0 & !Knowledge::EXACT)
    }

    pub(super) fn has_value(self, value: u32) -> Option<bool> {
        match self.value() {
            Some(known) => Some(known == value),
            None => (self.0 & Knowledge::anything_but(value).0 != 0).then_some(false),
        }
    }

    /// How many values it is known not to have.
    pub(super) fn ruled_out(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn and(self, other: Knowledge) -> Knowledge {
        [self, other].into_iter().find(|either| either.value().is_some()).unwrap_or(Knowledge(self.0 | other.0))
    }
}

/// Many small maps, so that none takes long to grow or needs much room to do it.
pub(super) struct Table<R> {
    shards: Vec<Mutex<FxHashMap<R, Knowledge>>>,
    /// The hashes of some regions that a thread is working on. They only change the order of the search.
    busy: Vec<AtomicU64>,
}

impl<R: Region> Table<R> {
    const SHARDS: usize = 256;
    const MARKS: usize = 4096;

    pub(super) fn new() -> Table<R> {
        Table {
            shards: (0..Self::SHARDS).map(|_| Mutex::default()).collect(),
            busy: (0..Self::MARKS).map(|_| AtomicU64::new(0)).collect(),
        }
    }

    fn shard(&self, region: &R) -> MutexGuard<'_, FxHashMap<R, Knowledge>> {
        self.shards[(hash(region) >> 56) as usize % Self::SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn get(&self, region: &R) -> Knowledge {
        self.shard(region).get(region).copied().unwrap_or_default()
    }

    pub(super) fn learn(&self, region: &R, fact: Knowledge) {
        let mut shard = self.shard(region);
        if shard.len() == shard.capacity() {
            reserve(3 * shard.len() * size_of::<(R, Knowledge)>());
        }
        shard.entry(region.clone()).and_modify(|known| *known = known.and(fact)).or_insert(fact);
    }

    pub(super) fn is_busy(&self, region: &R) -> bool {
        self.mark(region).load(Relaxed) == hash(region)
    }

    pub(super) fn set_busy(&self, region: &R, is_busy: bool) {
        self.mark(region).store(if is_busy { hash(region) } else { 0 }, Relaxed);
    }

    fn mark(&self, region: &R) -> &AtomicU64 {
        &self.busy[(hash(region) >> 40) as usize % Self::MARKS]
    }
}

fn hash<R: Region>(region: &R) -> u64 {
    FxBuildHasher.hash_one(region).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
