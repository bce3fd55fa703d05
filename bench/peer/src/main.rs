//! `peer RULESET POSITION` prints the value that the crates.io crate `cgt` finds, using its own transposition table.

use std::error::Error;
use std::io::{BufWriter, Write};

use cgt::graph::adjacency_matrix::undirected::UndirectedGraph;
use cgt::graph::{Graph, VertexIndex};
use cgt::short::partizan::games::amazons::Amazons;
use cgt::short::partizan::games::domineering::Domineering;
use cgt::short::partizan::games::snort::{Snort, VertexColor, VertexKind};
use cgt::short::partizan::games::toads_and_frogs::ToadsAndFrogs;
use cgt::short::partizan::partizan_game::PartizanGame;
use cgt::short::partizan::transposition_table::ParallelTranspositionTable;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [ruleset, position] = &arguments[..] else { return Err("usage: peer RULESET POSITION".into()) };
    match ruleset.as_str() {
        "domineering" => solve::<Domineering>(position.parse().map_err(|_| "not a Domineering board")?),
        "amazons" => solve::<Amazons>(position.parse().map_err(|_| "not an Amazons board")?),
        "toads_and_frogs" => solve::<ToadsAndFrogs>(position.parse().map_err(|()| "not a row of toads and frogs")?),
        "snort" => solve(Snort::new(graph(position).ok_or("not a list of edges")?)),
        _ => Err(format!("unknown ruleset {ruleset}").into()),
    }
}

fn solve<P: PartizanGame>(position: P) -> Result<(), Box<dyn Error>> {
    let table = ParallelTranspositionTable::new();
    let value = position.canonical_form(&table);
    let mut out = BufWriter::new(std::io::stdout().lock());
    writeln!(out, "{value}")?;
    out.flush()?;
    // Our binary does not free its tables at exit, so the peer is not charged for that either.
    std::process::exit(0)
}

/// Reads edges written as `0-1 1-2`.
fn graph(text: &str) -> Option<UndirectedGraph<VertexKind>> {
    let vertex = |name: &str| name.parse().ok().map(|index| VertexIndex { index });
    let edge = |word: &str| word.split_once('-').and_then(|(a, b)| Some((vertex(a)?, vertex(b)?)));
    let edges: Vec<_> = text.split_whitespace().map(edge).collect::<Option<_>>()?;
    let last = edges.iter().map(|(a, b)| a.index.max(b.index)).max()?;
    Some(UndirectedGraph::from_edges(&edges, &vec![VertexKind::Single(VertexColor::Empty); last + 1]))
}
