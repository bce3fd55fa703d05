//! Sweeps over families of positions, which can be stopped, resumed and split among machines.
//!
//! ```
//! use cgt_core::Budget;
//! use cgt_search::{Family, Results, Search, Shard};
//!
//! let directory = tempfile::tempdir()?;
//! let search = Search::new("domineering", Family::Regions { cells: 4 }, "g == {1|-1}");
//! search.run(Shard::WHOLE, directory.path(), &Budget::new(), &mut |_| ())?;
//! let results = Results::merge(&[directory.path()])?;
//! assert_eq!(results.matches()[0].position, "..|..");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A family is cut into numbered *parts*, and a [`Shard`] is every Nth part. Each shard appends what it finds to a
//! journal of its own, and [`Results`] adds the journals up. Where a family is too large for that, a [`Climb`] looks
//! for its best positions.

mod catalogue;
mod climb;
mod comments;
mod condition;
mod earlier;
mod error;
mod journal;
mod language;
mod listed;
mod merge;
mod record;
mod regions;
mod results;
mod rounds;
mod run;
mod script;
mod search;
mod sweep;
mod usual;

pub use climb::Climb;
pub use merge::Merge;
pub use results::{Found, Results, Summary};
pub use run::Status;
pub use script::Script;
pub use search::{Family, Search, Shard};

use self::error::Error;

type Result<T, E = Error> = std::result::Result<T, E>;
