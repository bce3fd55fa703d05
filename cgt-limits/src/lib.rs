//! Memory limits for a [`cgt_core::Budget`]: what the process has allocated, and what the machine, its control group,
//! its batch job and its `ulimit` allow. The `cgt` command and the Python package both use it.
//!
//! ```
//! use cgt_core::{Budget, Stop, reserve};
//!
//! let budget = cgt_limits::limit_memory(Budget::new(), Some(8 << 20));
//! assert_eq!(budget.run(|| reserve(4 << 20)), Ok(()));
//! let _held = vec![1_u8; 6 << 20];
//! assert_eq!(budget.run(|| reserve(4 << 20)), Err(Stop::Memory));
//! ```
//!
//! Linking this crate installs a global allocator, which is the system's with a count of the bytes in use.

mod allocator;
mod ballast;
mod gauge;
mod machine;
mod ulimit;

pub use gauge::limit_memory;

/// What the other crates of cgt need. It is no part of the API, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::allocator::{bytes_in_use, on_exhaustion};
    pub use crate::gauge::default_memory_limit;
}
