//! Rectangular boards: as people write them, and as bits.

mod frame;
pub(crate) mod grid;
pub(crate) mod pieces;
mod planes;
mod read;
mod region;
mod squares;
#[cfg(test)]
pub(crate) mod testing;
mod unframed;

pub(crate) use cgt_core::Cell;
pub(crate) use grid::Grid;
pub(crate) use pieces::{KING_STEPS, Move, PieceGame, Pieces, ROOK_STEPS, STONES, line_between};
pub(crate) use planes::{PlaneRules, Planes};
pub(crate) use region::{Axis, Region, RegionRules};
pub(crate) use squares::{SquareGame, Squares};
