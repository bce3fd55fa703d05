//! Every search, written once and generic over the game. Nothing here names a ruleset.

mod adapter;
mod ask;
mod impartial;
mod retrograde;
mod routes;
mod shelf;
#[doc(hidden)]
pub mod sums;
mod survey;
mod terms;

pub use adapter::{RulesetPosition, value_by_search};
pub use ask::Asker;
pub use cgt_core::Solver;
pub use impartial::{grundy, mex};
pub use retrograde::winner_by_retrograde;
pub use routes::{compare, is_at_least, mean, outcome, stop, wins};
#[doc(hidden)]
pub use routes::{is_worth_asking, score};
pub use survey::{alternating_states, by_search, count_positions, is_impartial, positions};
pub use terms::{Term, components, terms};

/// What the other crates of cgt need. It is no part of the API, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::adapter::of_a_kind;
    pub use crate::impartial::{by_mex, check_depth};
    pub use crate::retrograde::{Verdict, work_back};
    pub use crate::shelf::with_table;
}
