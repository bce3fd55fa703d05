//! The values of all regions of one size. It is built once and then only read, so threads share it without locks.

use cgt_core::{checkpoint, reserve};

use super::region::Key;

/// Open addressing, with the whole key in each slot. No key is zero.
pub(super) struct Table<V>(Vec<([u64; 2], V)>);

#[inline(always)]
fn halves(Key(key): Key) -> [u64; 2] {
    [key as u64, (key >> 64) as u64]
}

impl<V: Copy> Table<V> {
    pub fn new(entries: Vec<Vec<(Key, V)>>, blank: V) -> Table<V> {
        let length = 2 * entries.iter().map(Vec::len).sum::<usize>() + 1;
        reserve(length * size_of::<([u64; 2], V)>());
        let mut table = Table(Vec::with_capacity(length));
        ask_for_huge_pages(&mut table.0);
        table.0.resize(length, ([0; 2], blank));
        for entries in entries {
            checkpoint();
            entries.iter().for_each(|&(key, _)| _ = table.locate(key));
            for (key, value) in entries {
                let slot = table.first_with(table.locate(key), [0; 2]);
                table.0[slot] = (halves(key), value);
            }
        }
        table
    }

    /// Where the search for a key starts. That slot begins to load, so that several can be on their way at once.
    #[inline(always)]
    pub fn locate(&self, key: Key) -> usize {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let [low, high] = halves(key);
        let mixed = (low ^ high.wrapping_mul(ODD)).wrapping_mul(ODD);
        let slot = ((u128::from((mixed ^ mixed >> 32).wrapping_mul(ODD)) * self.0.len() as u128) >> 64) as usize;
        #[cfg(target_arch = "x86_64")]
        for offset in [0, 47] {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            // SAFETY: a prefetch reads nothing, whatever its address.
            unsafe {
                _mm_prefetch::<_MM_HINT_T0>(self.0.as_ptr().wrapping_add(slot).cast::<i8>().wrapping_add(offset))
            };
        }
        slot
    }

    /// The value of a key that [`Table::locate`] put at `slot`.
    #[inline(always)]
    pub fn get(&self, slot: usize, key: Key) -> V {
        self.0[self.first_with(slot, halves(key))].1
    }

    #[inline(always)]
    fn first_with(&self, mut slot: usize, key: [u64; 2]) -> usize {
        while self.0[slot].0 != key {
            assert!(self.0[slot].0 != [0; 2], "every smaller region is in its table");
            slot = if slot + 1 == self.0.len() { 0 } else { slot + 1 };
        }
        slot
    }
}

/// Random reads in a large table otherwise miss the cache of page addresses nearly every time.
fn ask_for_huge_pages<T>(_memory: &mut Vec<T>) {
    #[cfg(target_os = "linux")]
    {
        const PAGE: usize = 2 << 20;
        let start = _memory.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(PAGE);
        let bytes = (_memory.capacity() * size_of::<T>()).saturating_sub(skipped) / PAGE * PAGE;
        if bytes > 0 {
            // SAFETY: the range is inside the vector's allocation, and the advice changes no contents.
            unsafe { libc::madvise(start.add(skipped).cast(), bytes, libc::MADV_HUGEPAGE) };
        }
    }
}
