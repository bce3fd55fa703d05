//! The system allocator, counting the bytes in use. Each thread keeps its own tally and adds it to the shared total
//! only now and then, so that threads do not fight over one counter.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};
use std::time::Duration;

use crate::ballast;

/// The total is wrong by less than this for each running thread.
const BATCH: usize = 1 << 16;

static TOTAL: AtomicIsize = AtomicIsize::new(0);
static ON_EXHAUSTION: OnceLock<extern "C" fn() -> !> = OnceLock::new();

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

/// Says how to end the process if an allocation fails even after the memory that was held back has been freed. `end`
/// should not allocate. Only the first call counts.
///
/// Without one the failure is passed on: cgt's tables then stop the work, and Rust's collections abort.
pub fn on_exhaustion(end: extern "C" fn() -> !) {
    ON_EXHAUSTION.get_or_init(|| end);
}

#[inline]
fn counted(change: isize, allocate: impl Fn() -> *mut u8) -> *mut u8 {
    let mut block = allocate();
    if block.is_null() {
        block = after_refusal(&allocate);
    }
    if !block.is_null() {
        count(change);
    }
    block
}

#[cold]
fn after_refusal(allocate: &dyn Fn() -> *mut u8) -> *mut u8 {
    ballast::drop_after_refusal();
    // Another thread may be in the midst of freeing the ballast, or of giving up its own work.
    for _ in 0..20 {
        let block = allocate();
        if !block.is_null() {
            return block;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    ON_EXHAUSTION.get().map_or(std::ptr::null_mut(), |end| end())
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call is passed on unchanged to the system allocator, and counting neither unwinds nor allocates here.
unsafe impl GlobalAlloc for Counting {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` asks for.
        counted(layout.size() as isize, || unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as for `alloc`.
        counted(layout.size() as isize, || unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as for `alloc`; the block came from `System`, and a call that fails leaves it as it was.
        counted(size as isize - layout.size() as isize, || unsafe { System.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: as for `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}
