//! The system allocator, counting the bytes in use. Each thread keeps its own tally and adds it to the shared total
//! only now and then, so that threads do not fight over one counter.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

/// The total is wrong by less than this for each running thread.
const BATCH: usize = 1 << 16;

static TOTAL: AtomicIsize = AtomicIsize::new(0);

struct Tally(Cell<isize>);

impl Drop for Tally {
    fn drop(&mut self) {
        TOTAL.fetch_add(self.0.take(), Relaxed);
    }
}

thread_local!(static TALLY: Tally = const { Tally(Cell::new(0)) });

/// What Rust code in this process has allocated and not freed.
pub fn bytes_in_use() -> usize {
    TOTAL.load(Relaxed).max(0) as usize
}

#[inline]
fn count(change: isize) {
    let due = TALLY.try_with(|Tally(tally)| {
        tally.set(tally.get() + change);
        if tally.get().unsigned_abs() < BATCH { 0 } else { tally.take() }
    });
    // A thread that is ending has no tally left.
    let due = due.unwrap_or(change);
    if due != 0 {
        TOTAL.fetch_add(due, Relaxed);
    }
}

#[inline]
fn counted(block: *mut u8, change: isize) -> *mut u8 {
    if block.is_null() {
        out_of_memory();
    } else {
        count(change);
    }
    block
}

/// One allocation can leap past `--max-memory` and be refused. That is a limit reached, not a crash.
#[cold]
fn out_of_memory() {
    #[cfg(unix)]
    {
        let message =
            "error: the system has no more memory to give\nhint: a lower --max-memory stops sooner, and cleanly\n";
        // SAFETY: the pointer and length are those of a string. Neither call allocates or takes a lock.
        unsafe {
            libc::write(libc::STDERR_FILENO, message.as_ptr().cast(), message.len());
            libc::_exit(crate::failure::Status::Limit as i32);
        }
    }
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call is passed on unchanged to the system allocator, and counting neither unwinds nor allocates here.
unsafe impl GlobalAlloc for Counting {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` asks for.
        counted(unsafe { System.alloc(layout) }, layout.size() as isize)
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as for `alloc`.
        counted(unsafe { System.alloc_zeroed(layout) }, layout.size() as isize)
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as for `alloc`; the block came from `System`.
        counted(unsafe { System.realloc(block, layout, size) }, size as isize - layout.size() as isize)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: as for `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}
