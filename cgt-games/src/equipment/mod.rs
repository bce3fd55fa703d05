//! What games are played with: boards, strips, graphs and heaps.

pub(crate) mod board;
pub(crate) mod colour;
pub(crate) mod graph;
pub(crate) mod inquiry;
#[cfg(test)]
pub(crate) mod inquiry_tests;
pub(crate) mod listing;
pub(crate) mod nim_set;
pub(crate) mod taking;
