//! Deep recursion, on a stack that grows as far as the budget allows.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{checkpoint, reserve};

static EXTRA_STACK_BYTES: AtomicUsize = AtomicUsize::new(0);

/// The stack that recursion has added, on all threads. No allocator sees it.
pub(super) fn extra_bytes() -> usize {
    EXTRA_STACK_BYTES.load(Relaxed)
}

/// Does one level of a recursion: a [`checkpoint`], and more stack when it runs low.
#[inline]
pub fn recurse<T>(level: impl FnOnce() -> T) -> T {
    const RED_ZONE_BYTES: usize = 128 << 10;
    checkpoint();
    if stacker::remaining_stack().is_some_and(|bytes| bytes >= RED_ZONE_BYTES) { level() } else { on_new_stack(level) }
}

#[cold]
#[inline(never)]
fn on_new_stack<T>(level: impl FnOnce() -> T) -> T {
    let (mut level, mut result) = (Some(level), None);
    grow(&mut || result = level.take().map(|level| level()));
    result.expect("the level has run")
}

fn grow(level: &mut dyn FnMut()) {
    const SEGMENT_BYTES: usize = 4 << 20;
    struct Charge;
    impl Drop for Charge {
        fn drop(&mut self) {
            EXTRA_STACK_BYTES.fetch_sub(SEGMENT_BYTES, Relaxed);
        }
    }
    reserve(SEGMENT_BYTES);
    EXTRA_STACK_BYTES.fetch_add(SEGMENT_BYTES, Relaxed);
    let _charge = Charge;
    stacker::grow(SEGMENT_BYTES, level);
}
