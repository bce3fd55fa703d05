//! What games are played with: boards, strips, graphs and heaps.

pub(crate) mod board;
pub(crate) mod colour;
pub(crate) mod graph;
pub(crate) mod listing;
pub(crate) mod taking;
