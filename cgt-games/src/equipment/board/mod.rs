//! Rectangular boards: as people write them, and as bits.

mod frame;
pub(crate) mod grid;
mod images;
pub(crate) mod pieces;
mod planes;
mod read;
mod region;
pub(crate) mod rule;
mod squares;
#[cfg(test)]
pub(crate) mod testing;
mod unframed;

pub(crate) use cgt_core::Cell;
pub(crate) use frame::{Frame, HAS_EVERY_FRAME};
pub(crate) use grid::Grid;
pub(crate) use images::Image;
pub(crate) use pieces::{KING_STEPS, Move, PieceGame, Pieces, ROOK_STEPS, STONES, line_between};
pub(crate) use planes::{PlaneRules, Planes};
pub(crate) use region::{Axis, Region, RegionRules};
pub(crate) use rule::Rule;
pub(crate) use squares::{SquareGame, Squares};
pub(crate) use unframed::Unframed;
