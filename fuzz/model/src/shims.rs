//! What the table uses, made of parts that loom can watch.

use std::mem::MaybeUninit;
use std::ops::Deref;

pub use loom::sync::{RwLock as ShardedLock, RwLockReadGuard as ShardedLockReadGuard};

pub type CachePadded<T> = T;

/// Each pointer that it gives out counts as an access at that moment, which loom checks for a race.
pub struct UnsafeCell<T>(loom::cell::UnsafeCell<T>);

impl<T> UnsafeCell<T> {
    pub fn get(&self) -> *mut T {
        self.0.with(|pointer| pointer.cast_mut())
    }

    pub fn get_mut(&self) -> *mut T {
        self.0.with_mut(|pointer| pointer)
    }
}

impl<T> Default for UnsafeCell<MaybeUninit<T>> {
    fn default() -> Self {
        UnsafeCell(loom::cell::UnsafeCell::new(MaybeUninit::uninit()))
    }
}

/// # Safety
///
/// Nothing relies on it here.
pub unsafe trait Zeroable {}

pub struct Zeroed<T>(Vec<T>);

impl<T: Zeroable + Default> Zeroed<T> {
    pub fn new(len: usize) -> Zeroed<T> {
        Zeroed::unasked(len)
    }

    pub fn unasked(len: usize) -> Zeroed<T> {
        Zeroed((0..len).map(|_| T::default()).collect())
    }
}

impl<T> Deref for Zeroed<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

pub fn prefetch<T>(_: *const T) {}
