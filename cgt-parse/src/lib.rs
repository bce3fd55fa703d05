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
pub use loopy::{LoopyName, LoopyNode, LoopyOption};
pub use names::{Names, named_value};
pub use parser::{KEYWORDS, MAX_DEPTH, is_name, parse, parse_with};
pub use syntax::{
    Clause, Factor, Literal, Node, NodeId, Note, Power, Program, Relation, Sign, Span, Statement, StatementKind,
};
