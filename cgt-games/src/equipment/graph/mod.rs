//! Reading graphs: edge lists as people save them, and graph6.

mod edge_list;
mod graph6;
mod spreadsheet;
mod tokens;

pub(crate) use self::edge_list::{Item, read_edge_list};
pub use self::graph6::graph6;
pub(crate) use self::graph6::{looks_like_graph6, read_graph};
pub(crate) use self::tokens::Word;

#[cfg(test)]
mod tests;
