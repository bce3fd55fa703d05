//! Rectangular boards: as people write them, and as bits.

mod frame;
mod grid;
mod region;
mod unframed;

pub(crate) use grid::{Cell, Grid};
pub(crate) use region::{Axis, FrameUser, Region, in_smallest_frame};
