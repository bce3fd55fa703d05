//! The kinds of picture, one to a file.

mod board;
mod compound;
mod goban;
mod graph;
mod hackenbush;
mod heaps;
mod loops;
mod order;
mod plot;
mod position;
mod ranked;
mod thermograph;
mod tree;

use cgt_core::Error;

pub(crate) use compound::compound;
pub(crate) use graph::{arrange as arrange_graph, graphs};
pub(crate) use hackenbush::arrange as arrange_hackenbush;
pub(crate) use order::order;
pub(crate) use plot::plot;
pub(crate) use position::{has_position, positions};
pub(crate) use thermograph::thermographs;
pub(crate) use tree::tree;

/// Refuses more than `most` of some things.
fn at_most(most: usize, count: usize, things: &str) -> Result<(), Error> {
    if count > most {
        return Err(Error::Limit(format!("a picture may show at most {most} {things}, and this has {count}")));
    }
    Ok(())
}

fn at_least_one(count: usize) -> Result<(), Error> {
    if count == 0 { Err(Error::Undefined("an empty list has nothing to draw".into())) } else { Ok(()) }
}
