//! A block that is held back for when the system refuses an allocation.
//!
//! An allocator may not unwind, so it cannot stop the work itself. It frees this block instead, which lets the work
//! go on as far as its next checkpoint. The block is never touched past its first word, so it costs only addresses.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::null_mut;
use std::sync::atomic::Ordering::{AcqRel, Relaxed};
use std::sync::atomic::{AtomicPtr, AtomicUsize};

const LARGEST: usize = 64 << 20;
const SMALLEST: usize = 1 << 20;

/// The block's first word is its size.
static BLOCK: AtomicPtr<usize> = AtomicPtr::new(null_mut());
static REFUSALS: AtomicUsize = AtomicUsize::new(0);

fn layout(bytes: usize) -> Layout {
    Layout::array::<usize>(bytes / size_of::<usize>()).expect("the block is small")
}

/// How many times the system has refused memory.
pub fn refusals() -> usize {
    REFUSALS.load(Relaxed)
}

/// Holds a block of up to an eighth of the addresses that are left, and tells whether there is one.
pub fn hold(addresses_left: impl FnOnce() -> usize) -> bool {
    if !BLOCK.load(Relaxed).is_null() {
        return true;
    }
    let mut bytes = (addresses_left() / 8).clamp(SMALLEST, LARGEST);
    while bytes >= SMALLEST {
        // SAFETY: the layout is not empty.
        let block = unsafe { System.alloc(layout(bytes)) }.cast::<usize>();
        if !block.is_null() {
            // SAFETY: the block is new, aligned and longer than a word.
            unsafe { block.write(bytes) };
            replace(block);
            return true;
        }
        bytes /= 2;
    }
    false
}

/// Notes a refusal, and frees the block.
pub fn drop_after_refusal() {
    REFUSALS.fetch_add(1, Relaxed);
    replace(null_mut());
}

fn replace(block: *mut usize) {
    let old = BLOCK.swap(block, AcqRel);
    if !old.is_null() {
        // SAFETY: `hold` allocated it with the size that it wrote there, and the swap gave it to this thread alone.
        unsafe { System.dealloc(old.cast(), layout(old.read())) }
    }
}
