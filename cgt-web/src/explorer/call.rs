//! What the call that makes a position says, and its diagram leaves out.

use cgt_core::Position;
use cgt_games::graph::{Colour, Graph};
use cgt_games::{Diagram, Term};

use super::edit::literals;

/// The graph that a string spells, if it has this diagram.
pub fn graph_in(string: &str, diagram: &Diagram) -> Option<Graph> {
    string.parse::<Graph>().ok().filter(|graph| graph.diagram() == *diagram)
}

/// The colour of each edge of a graph's diagram, where it has one.
pub fn edge_colours(term: Term, diagram: &Diagram) -> Option<Vec<Option<&'static str>>> {
    let literals = literals(&term.position()?.to_string());
    let graph = literals.iter().filter(|it| it.number.is_none()).find_map(|it| graph_in(&it.string, diagram))?;
    let name = |colour| match colour {
        Colour::Blue => "blue",
        Colour::Red => "red",
        Colour::Green => "green",
    };
    Some(graph.edges().iter().map(|edge| edge.colour.map(name)).collect())
}

/// The prisoners that Black and White hold, on a Go board.
pub fn prisoners(term: Term) -> Option<[usize; 2]> {
    let position = term.position().filter(|position| position.goban().is_some())?;
    let mut numbers = literals(&position.to_string()).into_iter().filter_map(|literal| literal.number);
    Some([numbers.next().unwrap_or(0), numbers.next().unwrap_or(0)])
}
