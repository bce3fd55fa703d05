//! Graphs to play on, and the formats that they are read from.

mod canonical;
mod families;
mod read;
mod structure;
mod write;

pub(crate) use self::read::{Draft, Origin};
pub use self::read::{Format, graph6};
pub use self::structure::{Edge, Graph};
pub(crate) use self::write::{Call, write_dashes};
pub use super::colour::Colour;
