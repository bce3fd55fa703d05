//! Exact canonical values of combinatorial games.

mod player;

pub use player::{Outcome, Player};
