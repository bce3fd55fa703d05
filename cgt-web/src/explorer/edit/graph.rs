//! Editing a graph. It is the graph in the call that is changed, since a diagram leaves out the colours of edges.

use cgt_core::Error;
use cgt_games::Diagram;
use cgt_games::graph::{Colour, Edge, Graph};

use super::spelling::{Spelling, UNEDITABLE};
use super::{Action, Change, refuse};
use crate::explorer::call::graph_in;
use crate::explorer::{EDGE, Place, VERTEX};

pub const GUIDE: &str =
    "Click two vertices to join them, or an edge to remove it. The buttons act on the chosen vertex.";
pub const TOOLS: &[(&str, Action)] =
    &[("Add vertex", Action::AddVertex), ("Mark vertex", Action::MarkVertex), ("Remove vertex", Action::RemoveVertex)];

pub fn edit(spelling: &Spelling, action: Action, selected: Option<Place>) -> Result<Change, Error> {
    let read = |text: &str| graph_in(text, &spelling.diagram);
    let Some(graph) = spelling.strings().find_map(|literal| read(&literal.string)) else { return refuse(UNEDITABLE) };
    let written = |new: Graph| {
        spelling.with_string(&|text| read(text).is_some(), &new.to_string(), &|it: &Diagram| *it == new.diagram())
    };
    let link = |ends| [Edge { ends, colour: None }];
    let chosen = selected.filter(|&[kind, vertex]| kind == VERTEX && vertex < graph.vertices().len()).map(|it| it[1]);
    let new = match (action, chosen) {
        (Action::Click([EDGE, edge]), _) if edge < graph.edges().len() => graph.without_edges(&[edge]),
        (Action::Click(place @ [VERTEX, _]), None) => return Ok(Change::Select(Some(place))),
        (Action::Click([VERTEX, to]), Some(from)) if to != from && to < graph.vertices().len() => {
            if graph.neighbours(from).contains(&to) {
                return Ok(Change::Select(Some([VERTEX, to])));
            }
            graph.with_edges(&link([from, to]))?
        }
        (Action::Click(_), _) => return Ok(Change::Select(None)),
        (Action::AddVertex, _) => {
            let name = (0..).map(|number: usize| number.to_string()).find(|name| graph.find(name).is_none());
            let name = name.unwrap_or_default();
            let mut new: Graph = format!("{graph} {name}:E").parse()?;
            let [from, to] = [chosen.map_or("", |vertex| graph.name(vertex)), &name].map(|name| new.find(name));
            if let (Some(from), Some(to)) = (from, to) {
                new = new.with_edges(&link([from, to]))?;
            }
            return Ok(Change::ToSelecting(written(new)?, [VERTEX, to.unwrap_or(0)]));
        }
        (Action::MarkVertex, Some(vertex)) => {
            let mark = match graph.mark(vertex) {
                Colour::Green => Colour::Blue,
                Colour::Blue => Colour::Red,
                Colour::Red => Colour::Green,
            };
            return Ok(Change::ToSelecting(written(graph.with_mark(&[vertex], mark))?, [VERTEX, vertex]));
        }
        (Action::RemoveVertex, Some(vertex)) => graph.without_vertices(&[vertex]),
        _ => return refuse("Click a vertex first."),
    };
    written(new).map(Change::To)
}
