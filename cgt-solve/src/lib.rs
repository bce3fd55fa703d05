//! Every search, written once and generic over the game. Nothing here names a ruleset.

pub use cgt_core::Solver;
