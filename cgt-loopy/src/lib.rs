//! Exact values of loopy games: those in which play may go on for ever, which is a draw.
//!
//! ```
//! use cgt_core::Game;
//! use cgt_loopy::Loopy;
//!
//! let over = Loopy::over(); // {0|pass}
//! assert_eq!(over.plus(&Game::UP.into())?, over);
//! assert_eq!(over.plus(&-&over)?.to_string(), "over & under");
//! assert_eq!(Loopy::dud().outcome()?.to_string(), "D");
//! # Ok::<(), cgt_core::Error>(())
//! ```
//!
//! A [`Loopy`] is a value. A [`Graph`] is a game as written, and like a value it can stand in a
//! [`Form`](cgt_core::Form). [`value`] solves any form, whatever rulesets it holds, and a [`Solver`] solves one ruleset.

mod arena;
mod form;
mod graph;
mod impartial;
mod limits;
mod named;
mod offsets;
mod order;
mod outcome;
mod pool;
mod serial;
mod side;
mod simplify;
mod solver;
mod stopper;
mod store;
mod strategy;
mod sum;
mod temperature;
mod value;
mod write;
mod written;

pub use form::{value, value_by_search};
pub use impartial::{NimValue, nim_value};
pub use outcome::LoopyOutcome;
pub use solver::{Solver, ruleset_value};
pub use strategy::{Reply, remoteness};
pub use value::Loopy;
pub use written::{Graph, Target};

/// What the other crates of cgt need. It is no part of the API, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::form::short_value;
    pub use crate::strategy::quickest_win;
}
