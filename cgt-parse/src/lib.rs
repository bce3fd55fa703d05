//! Reads the notation of combinatorial games, and the small language around it, into a syntax tree with spans.
//!
//! [`game`] reads a value, and [`parse`] reads anything.
//!
//! ```
//! assert_eq!(cgt_parse::game("<1|-1>+*").unwrap().to_string(), "{1*|-1*}");
//!
//! let error = cgt_parse::parse("{3|2|1}").unwrap_err();
//! assert_eq!(error.span().range(), 4..5);
//! assert_eq!(error.hint(), Some("write `{{3|2}|1}` or `{3|{2|1}}`"));
//! ```

mod continuation;
mod error;
mod game;
mod loopy;
mod names;
mod parser;
mod syntax;

pub use continuation::Continuation;
pub use error::{Error, ErrorKind};
pub use game::game;
#[doc(hidden)]
pub use names::named_value;
pub use parser::{KEYWORDS, MAX_DEPTH, is_name, parse};
pub use syntax::{
    Clause, Factor, Literal, Node, NodeId, Note, Power, Program, Relation, Sign, Span, Statement, StatementKind,
};

/// What the other crates of cgt need. It is no part of the API, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::loopy::{LoopyName, LoopyNode, LoopyOption};
    pub use crate::names::Names;
    pub use crate::parser::parse_with;
}
