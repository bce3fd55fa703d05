//! Rulesets for combinatorial games. Each function here gives a [`Position`].
//!
//! ```
//! let board = cgt_games::domineering("..|..")?;
//! assert_eq!(board.value()?.to_string(), "{1|-1}");
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod board;
mod domineering;
mod position;

pub use domineering::{domineering, domineering_rectangle};
pub use position::{Diagram, Position, Square};
