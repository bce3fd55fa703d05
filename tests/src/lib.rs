//! A naive engine for the tests to compare against, written straight from the definitions.
//!
//! A game is its tree of options and nothing else: no stops, closed forms or shortcuts. It is slow.

mod canonical;
mod heat;
mod sums;
mod tree;

pub use tree::Tree;

/// The examples in the page on the Rust library.
#[cfg(doctest)]
#[doc = include_str!("../../docs/rust.md")]
struct RustPage;
