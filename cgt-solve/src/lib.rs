//! Every search, written once and generic over the game. Nothing here names a ruleset.

mod adapter;
mod ask;
mod impartial;
mod retrograde;
mod routes;
mod shelf;
pub mod sums;
mod survey;
mod terms;

pub use adapter::{RulesetPosition, of_a_kind, value_by_search};
pub use ask::Asker;
pub use cgt_core::Solver;
pub use impartial::{by_mex, check_depth, grundy, mex};
pub use retrograde::{Verdict, winner_by_retrograde, work_back};
pub use routes::{compare, is_at_least, is_worth_asking, mean, outcome, score, stop, wins};
pub use shelf::with_table;
pub use survey::{alternating_states, by_search, count_positions, is_impartial, positions};
pub use terms::{Term, components, terms};
