//! Reading a graph. First its format is decided, and then that format's own reader fills in a [`Draft`].

mod adjacency;
mod collections;
mod dashes;
mod dimacs;
mod dot;
mod draft;
mod format;
mod gml;
mod graphml;
mod headed;
mod literal;
mod nauty;
mod node_link;
mod rows;
mod table;
mod text;

use std::str::FromStr;

use cgt_core::Error;

pub(super) use self::dashes::is_name_part;
pub(crate) use self::draft::{Draft, Origin};
pub use self::format::Format;
pub use self::nauty::graph6;
pub(super) use self::nauty::looks_like_graph6;
use super::Graph;

impl Graph {
    /// Reads a graph in the format that is named, or else in the one that the text shows. A named format may hold a
    /// directed graph, whose directions are dropped. [`with_notes`](crate::with_notes) tells of any guess.
    ///
    /// # Errors
    ///
    /// If the text is in no format, breaks the rules of its own, or holds several graphs; or past 4,194,304 vertices
    /// or 16,777,216 edges.
    pub fn read(text: &str, format: Option<Format>) -> Result<Graph, Error> {
        let draft = Draft::read(text, format)?;
        draft.doubt_colours();
        draft.graph()
    }
}

impl FromStr for Graph {
    type Err = Error;

    fn from_str(text: &str) -> Result<Graph, Error> {
        Graph::read(text, None)
    }
}
