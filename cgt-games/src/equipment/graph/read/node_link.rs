//! Dicts that list a graph's vertices and edges: the node-link JSON of networkx and D3, networkx's adjacency JSON,
//! Cytoscape's, and the columns or records of a data frame.

use super::collections;
use super::draft::{Draft, Label};
use super::format::Format;
use super::headed::{SOURCES, TARGETS};
use super::literal::Node;
use super::text::{Result, Word};

const VERTICES: [&str; 3] = ["nodes", "vertices", "V"];
const EDGES: [&str; 3] = ["edges", "links", "E"];

pub(super) fn is_shown_by(dict: &Node) -> bool {
    // A dict of neighbours may well have vertices called `e` and `v`.
    let has_pairs =
        dict.get(&EDGES).and_then(Node::items).is_some_and(|edges| edges.iter().any(|it| it.atom().is_none()));
    let has_both =
        has_pairs && dict.entries().is_some_and(|entries| entries.len() == 2) && dict.get(&VERTICES).is_some();
    has_both || is_edge(dict) || dict.get(&["nodes", "vertices", "edges", "links", "elements"]).is_some()
}

pub(super) fn is_edge(dict: &Node) -> bool {
    dict.get(&SOURCES).is_some() && dict.get(&TARGETS).is_some()
}

fn list<'n, 'a>(node: &'n Node<'a>) -> Result<&'n [Node<'a>]> {
    node.items().ok_or_else(|| node.word.fault("a list must come here"))
}

/// Cytoscape keeps what is known of a vertex or an edge under `data`.
fn record<'n, 'a>(node: &'n Node<'a>) -> &'n Node<'a> {
    let has_own = node.get(&["id"]).is_some() || is_edge(node);
    node.get(&["data"]).filter(|data| !has_own && data.entries().is_some()).unwrap_or(node)
}

pub(super) fn read(draft: &mut Draft, dict: &Node) -> Result<()> {
    if is_edge(dict) {
        return read_columns(draft, dict);
    } else if let Some(directed) = dict.get(&["directed"]).filter(|directed| directed.is_true()) {
        draft.directed(directed.word.at, Format::Json)?;
    }
    let graph = dict.get(&["elements"]).unwrap_or(dict);
    let vertices = graph.get(&VERTICES).map(list).transpose()?;
    for (index, node) in vertices.unwrap_or_default().iter().map(record).enumerate() {
        let name = match node.get(&["id"]).or(node.get(&["key"])) {
            Some(id) => id.name()?,
            // D3's links may count the vertices, which then have no `id`.
            None if node.entries().is_some() => node.word.respelt(index),
            None => node.name()?,
        };
        let vertex = draft.new_vertex(&name)?;
        draft.mark_among(vertex, |key| node.attribute(key))?;
    }
    let end = |draft: &mut Draft, node: &Node| {
        let name = node.get(&["id"]).unwrap_or(node).name()?;
        if vertices.is_some() { known(draft, &name) } else { draft.vertex(&name) }
    };
    if let Some(lists) = graph.get(&["adjacency"]) {
        if list(lists)?.len() != draft.order() {
            return Err(lists.word.fault("there must be one list here for each of the \"nodes\""));
        }
        for (vertex, neighbours) in list(lists)?.iter().enumerate() {
            for neighbour in list(neighbours)? {
                let ends = [vertex, end(draft, neighbour)?];
                draft.edge(ends, neighbour.word.at, Label::among(|key| neighbour.attribute(key)))?;
            }
        }
        draft.pair_off();
        return Ok(());
    }
    let edges = graph.get(&EDGES).ok_or_else(|| graph.word.fault("this dict has no \"edges\" or \"links\""))?;
    for edge in list(edges)?.iter().map(record) {
        let ([a, b], label) = match edge.items() {
            Some([a, b, extras @ ..]) => ([a, b], collections::label(draft, extras)?),
            _ => (ends(edge)?, Label::among(|key| edge.attribute(key))),
        };
        let ends = [end(draft, a)?, end(draft, b)?];
        draft.edge(ends, edge.word.at, label)?;
    }
    Ok(())
}

/// A vertex that must have been listed.
pub(super) fn known(draft: &Draft, name: &Word) -> Result<usize> {
    draft.find(&name.text).ok_or_else(|| name.fault(format_args!("no vertex {name} is listed")))
}

pub(super) fn ends<'n, 'a>(edge: &'n Node<'a>) -> Result<[&'n Node<'a>; 2]> {
    let ends = edge.get(&SOURCES).zip(edge.get(&TARGETS));
    ends.map(Into::into).ok_or_else(|| edge.word.fault("an edge needs a \"source\" and a \"target\""))
}

/// Reads `{"source": 0, "target": 1}`.
pub(super) fn read_record(draft: &mut Draft, edge: &Node) -> Result<()> {
    let [a, b] = ends(edge)?;
    let ends = [draft.vertex(&a.name()?)?, draft.vertex(&b.name()?)?];
    draft.edge(ends, edge.word.at, Label::among(|key| edge.attribute(key)))
}

/// Reads `{"source": [0, 1], "target": [1, 2]}`, whose columns may also be dicts from the numbers of the rows.
fn read_columns(draft: &mut Draft, dict: &Node) -> Result<()> {
    fn cells<'n, 'a>(column: &'n Node<'a>) -> Vec<&'n Node<'a>> {
        let values = column.entries().unwrap_or_default().iter().map(|(_, value)| value);
        values.chain(column.items().unwrap_or_default()).collect()
    }
    let [sources, targets] = ends(dict)?;
    if sources.atom().is_some() {
        return read_record(draft, dict);
    }
    let (starts, finishes) = (cells(sources), cells(targets));
    if starts.len() != finishes.len() {
        return Err(targets.word.fault(format_args!(
            "there are {} sources but {} targets",
            starts.len(),
            finishes.len()
        )));
    }
    let colours = dict.get(&["colour", "color"]).map(cells).unwrap_or_default();
    for (row, (a, b)) in starts.into_iter().zip(finishes).enumerate() {
        let ends = [draft.vertex(&a.name()?)?, draft.vertex(&b.name()?)?];
        draft.edge(ends, a.word.at, Label::among(|_| colours.get(row)?.atom()))?;
    }
    Ok(())
}
