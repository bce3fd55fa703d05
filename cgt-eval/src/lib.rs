//! The language of the `cgt` prompt: a calculator for combinatorial games, with lists and memoised functions.
//!
//! ```
//! use cgt_eval::Session;
//!
//! let mut session = Session::new();
//! session.eval("g = <1|-1>")?;
//! let sums = session.eval("[g + k * * for k in 0..1]")?.expect("an expression shows its value");
//! assert_eq!(sums.to_string(), "[{1|-1}, {1*|-1*}]");
//! # Ok::<(), cgt_eval::Error>(())
//! ```
//!
//! A [`Session`] holds the variables. It compiles each statement to code for a small stack machine and runs it under a
//! [`cgt_core::Budget`]. Files and printing reach it through a [`Host`].

#![allow(clippy::mutable_key_type, reason = "all that changes in a `Value` is a list's cache of its own hash")]

mod arithmetic;
mod builtins;
mod code;
mod compile;
mod complete;
mod decode;
mod dialogue;
mod drawing;
mod environment;
mod error;
mod explanation;
mod help;
mod host;
mod limits;
mod loopy;
mod machine;
#[cfg(test)]
mod manual;
mod measurement;
mod members;
mod misere;
mod notation;
mod render;
mod ruleset;
mod save;
mod session;
mod source;
mod transfinite;
mod uptimal;
mod value;

pub use builtins::{Builtin, builtins};
pub use decode::decode;
#[doc(hidden)]
pub use dialogue::Dialogue;
pub use drawing::PICTURE_KINDS;
pub use error::{Diagnostic, Error, ErrorKind};
pub use help::help;
pub use host::{Host, NoHost};
pub use limits::TEXT_LIMIT;
#[doc(hidden)]
pub use save::pieces;
pub use session::Session;
pub use source::{Line, Source, is_incomplete};
pub use value::{Cell, Display, Function, List, Number, Object, TableFormat, Value};

/// What the other crates of cgt need. It is no part of the API, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::host::replace_file;
}

type Result<T, E = Error> = std::result::Result<T, E>;
