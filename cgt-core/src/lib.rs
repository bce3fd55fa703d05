//! Exact canonical values of combinatorial games.
//!
//! ```
//! use cgt_core::{Game, Player};
//!
//! let switch = Game::new([Game::from(1)], [Game::from(-1)]); // always canonical
//! let g = switch + Game::STAR;
//! assert_eq!(g.to_string(), "{1*|-1*}");
//! assert_eq!(g.partial_cmp(&Game::ZERO), None); // confused with zero
//! assert_eq!(g + g, Game::ZERO);
//! assert!(g.options(Player::Left).eq([Game::from(1) + Game::STAR]));
//! ```
//!
//! A [`Game`] is a value and a [`Form`] is a game as written. A [`Solver`] finds the value of a position in any
//! [`Ruleset`]. Long work can be limited by a [`Budget`]. Values and forms live until the process ends;
//! [`clear_caches`] frees everything else.

mod budget;
mod census;
mod dyadic;
mod error;
mod explain;
mod field;
mod form;
mod game;
mod infinitesimal;
#[doc(hidden)]
pub mod internal;
mod parallel;
mod player;
mod position;
mod product;
mod ruleset;
mod serial;
mod solver;
mod store;
mod temperature;
mod torsion;
mod write;

pub use budget::{Budget, Progress, Stop, checkpoint, recurse, report, reserve, without_budget};
pub use census::{Census, Class, MirrorType, OrderFigures, Poset, count_self_negatives, day};
pub use dyadic::Dyadic;
pub use error::Error;
pub use explain::{Difference, Opening, Play, Simplification, Step};
pub use field::{nim_inverse, nim_power, nim_product, nim_square_root};
pub use form::{Form, FormView};
pub use game::{ClosedForm, Game, sort};
pub use infinitesimal::Uptimal;
pub use parallel::parallel_map;
pub use player::{Outcome, Player};
pub use position::{
    AnyPosition, Cell, Diagram, Goban, MoveName, Outlook, PeriodProof, Position, Square, Takes, Teaching,
};
pub use ruleset::{Estimate, Glance, Normal, Parts, Ruleset, Sizes};
pub use solver::Solver;
pub use store::{Mark, Memo, clear_caches};
#[doc(hidden)]
pub use store::{Room, Table};
pub use temperature::{Breakpoint, ConfusionInterval, Thermograph};
pub use write::{Style, TextLen, shared_text};
