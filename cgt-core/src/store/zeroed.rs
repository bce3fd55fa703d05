//! Big arrays that the system hands over zeroed, so that an untouched page costs nothing.

use std::alloc::{self, Layout};
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::atomic::AtomicU64;

use crate::budget::{self, Stop};

/// A type for which all-zero bytes are a value that needs no dropping.
///
/// # Safety
///
/// That must be so, and the type must not be empty.
pub unsafe trait Zeroable {}

// SAFETY: it is the integer 0.
unsafe impl Zeroable for AtomicU64 {}

/// An owned array that starts as zeros. Its elements are never dropped.
pub struct Zeroed<T> {
    start: NonNull<T>,
    len: usize,
}

// SAFETY: it owns its elements, as a `Box<[T]>` does.
unsafe impl<T: Send> Send for Zeroed<T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for Zeroed<T> {}

impl<T> Zeroed<T> {
    /// `len` zeros, at least one. It stops the work if the budget or the system has no room.
    pub fn new(len: usize) -> Zeroed<T>
    where
        T: Zeroable,
    {
        let bytes = len.saturating_mul(size_of::<T>());
        if bytes >= 1 << 16 {
            budget::reserve(bytes);
        }
        Zeroed::unasked(len)
    }

    /// [`Zeroed::new`] for a caller that holds a lock, and asks the budget before or after.
    pub(crate) fn unasked(len: usize) -> Zeroed<T>
    where
        T: Zeroable,
    {
        assert!(len > 0);
        let layout = Layout::array::<T>(len).unwrap_or_else(|_| budget::stop(Stop::Memory));
        // SAFETY: the layout is not empty.
        let start = unsafe { alloc::alloc_zeroed(layout) };
        let start = NonNull::new(start).unwrap_or_else(|| budget::stop(Stop::Memory));
        ask_for_huge_pages(start, layout.size());
        Zeroed { start: start.cast(), len }
    }

    pub(crate) fn as_ptr(&self) -> *mut T {
        self.start.as_ptr()
    }
}

impl<T> Deref for Zeroed<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: `new` allocated `len` elements, and zeros are valid ones.
        unsafe { std::slice::from_raw_parts(self.start.as_ptr(), self.len) }
    }
}

impl<T> Drop for Zeroed<T> {
    fn drop(&mut self) {
        let layout = Layout::for_value::<[T]>(self);
        // SAFETY: `new` allocated it with this layout.
        unsafe { alloc::dealloc(self.start.as_ptr().cast(), layout) }
    }
}

/// Tables are probed at random, so with small pages nearly every probe would miss the TLB too.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(start: NonNull<u8>, bytes: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    if bytes >= 2 * HUGE_PAGE {
        let skipped = start.align_offset(HUGE_PAGE);
        // SAFETY: the range lies in the allocation, and the advice does not change its contents.
        unsafe {
            libc::madvise(start.as_ptr().add(skipped).cast(), (bytes - skipped) & !(HUGE_PAGE - 1), libc::MADV_HUGEPAGE)
        };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages(_start: NonNull<u8>, _bytes: usize) {}

/// Starts to load `item` into the processor's cache.
#[inline(always)]
pub fn prefetch<T>(item: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is a hint, harmless at any address, and every x86-64 has it.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(item.cast());
    }
    let _ = item;
}
