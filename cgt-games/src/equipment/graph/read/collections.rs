//! Graphs as collections in brackets: lists of pairs, matrices, and lists or dicts of neighbours.

use rustc_hash::FxHashSet;

use super::draft::{Draft, Label, Role, SEVERAL_GRAPHS};
use super::format::Format;
use super::literal::{self, Node, Shape};
use super::text::{Result, Text, Word};
use super::{adjacency, dashes, node_link, table};
use crate::notes::note;

pub(super) fn read(draft: &mut Draft, mut text: Text, named: Option<Format>) -> Result<()> {
    let (start, mut values) = (text, Vec::new());
    while values.is_empty() || literal::starts(text) {
        values.push(literal::parse(&mut text, 0)?);
        text.skip()?;
        while text.eat(",") || text.eat(";") {
            text.skip()?;
        }
    }
    let whole = start.part(&start.rest[..text.at - start.at]);
    match &values[..] {
        [value] => match &value.shape {
            Shape::Dict(_) if named != Some(Format::Adjacency) && node_link::is_shown_by(value) => {
                node_link::read(draft, value)?;
            }
            Shape::Dict(entries) => read_dict(draft, entries)?,
            Shape::List(items) if items.is_empty() => {}
            Shape::List(items) if items.iter().all(|item| item.atom().is_some()) => read_flat(draft, value, whole)?,
            Shape::List(items) => read_list(draft, items, named)?,
            Shape::Atom => return Err(start.expected("a bracket")),
        },
        _ => read_series(draft, values, whole, named)?,
    }
    dashes::read_marks(draft, text, true)
}

/// `(0, 1)` is one edge, and `["0-1", "1-2"]` is in our own syntax.
fn read_flat(draft: &mut Draft, list: &Node, text: Text) -> Result<()> {
    match list.items().unwrap_or_default() {
        items if items.iter().any(|item| item.word.is_quoted && item.word.text.contains(dashes::is_dash)) => {
            dashes::read(draft, text)
        }
        [_] | [_, _] => read_pair(draft, list),
        [_, _, label] if label.word.colour().is_some() => read_pair(draft, list),
        _ => Err(list.word.fault("this list holds no pairs; a list of edges is written [(0, 1), (1, 2)]")),
    }
}

/// Reads collections that have no bracket around them all.
fn read_series<'a>(draft: &mut Draft, values: Vec<Node<'a>>, text: Text<'a>, named: Option<Format>) -> Result<()> {
    let is_graph = |value: &Node| match &value.shape {
        Shape::List(items) => value.word.text != "(" && items.iter().any(|item| item.items().is_some()),
        _ => value.entries().is_some_and(|entries| !entries.is_empty()) && !node_link::is_edge(value),
    };
    // networkx writes an edge of a grid as `(0, 0) (0, 1) {}`.
    let has_data =
        values.chunks(3).all(|row| matches!(row, [a, _, data] if a.word.text == "(" && data.entries().is_some()));
    let has_two_a_line = values.len() == 2 * text.lines().count() && text.lines().all(|line| line.rest.contains(") ("));
    if has_data || (has_two_a_line && named == Some(Format::Edges)) {
        return values.chunks(if has_data { 3 } else { 2 }).try_for_each(|row| read_edge(draft, row));
    } else if let Some(graph) = values.iter().position(is_graph) {
        return Err(values[graph.max(1)].word.fault(SEVERAL_GRAPHS));
    } else if has_two_a_line && named.is_none() && values.len() > 2 {
        note("each pair was read as an edge; if it is a vertex, and each line an edge, name the format \"edges\"");
    }
    read_list(draft, &values, named)
}

fn read_list(draft: &mut Draft, items: &[Node], named: Option<Format>) -> Result<()> {
    if items.iter().all(|item| item.entries().is_some()) {
        return items.iter().try_for_each(|record| node_link::read_record(draft, record));
    }
    let atoms = |item: &Node| item.items()?.iter().map(|atom| atom.atom().map(Word::shortened)).collect();
    let rows: Option<Vec<Vec<Word>>> = items.iter().map(atoms).collect();
    let is_guessed = matches!(named, None | Some(Format::Json));
    match rows {
        Some(rows) if named == Some(Format::Matrix) || (is_guessed && adjacency::is_matrix(&rows)) => {
            return adjacency::read_matrix(draft, &rows);
        }
        Some(rows) if named == Some(Format::Adjacency) => return read_indexed(draft, &rows),
        Some(rows) if is_guessed && items[0].word.text != "(" && are_indexed(&rows) => {
            if rows.iter().any(|row| row.len() != 2) {
                note(
                    "item i of this list was read as the neighbours of vertex i; for edges, name the format \"pairs\"",
                );
                return read_indexed(draft, &rows);
            }
            note("each item was read as an edge; for the neighbours of 0, 1 and so on, name the format \"adjacency\"");
        }
        None if !is_guessed && named != Some(Format::Pairs) && named != Some(Format::Edges) => {
            return Err(items[0].word.fault("this must be a list of lists of numbers"));
        }
        _ => {}
    }
    // A list of pairs of pairs is a list of graphs, unless its ends are written as its edges are.
    let inner_bracket =
        |item: &Node| item.items()?.first().filter(|end| end.atom().is_none()).map(|end| end.word.shortened());
    let is_nested = inner_bracket(&items[0]).is_some();
    for item in items {
        match inner_bracket(item) {
            Some(inner) if inner.text != item.word.text && is_guessed => {
                return Err(inner.fault("an edge is a pair of vertices, and this is a list inside one"));
            }
            inner if inner.is_some() != is_nested && is_guessed => {
                return Err(item.word.fault("this is not an edge like the first; give only the list of edges"));
            }
            Some(inner) if inner.text != "(" && is_guessed => {
                note("each innermost list was read as the name of a vertex")
            }
            _ => {}
        }
        read_pair(draft, item)?;
    }
    draft.doubt_that_all_are_listed(items[0].word.text == "(");
    Ok(())
}

/// Whether item `i` could be the neighbours of vertex `i`: each edge is then listed from both ends.
fn are_indexed(rows: &[Vec<Word>]) -> bool {
    let arcs = rows.iter().enumerate().flat_map(|(a, row)| row.iter().map(move |b| Some([a, b.text.parse().ok()?])));
    let arcs: Option<FxHashSet<[usize; 2]>> = arcs.collect();
    arcs.is_some_and(|arcs| arcs.iter().all(|&[a, b]| a != b && arcs.contains(&[b, a])))
}

fn read_indexed(draft: &mut Draft, rows: &[Vec<Word>]) -> Result<()> {
    draft.number_vertices(0, rows.len())?;
    for (vertex, name) in rows.iter().enumerate().flat_map(|(vertex, row)| row.iter().map(move |name| (vertex, name))) {
        let missing = || name.fault(format_args!("there are {} lists from 0, and no vertex {name}", rows.len()));
        let neighbour = draft.find(&name.text).ok_or_else(missing)?;
        draft.edge([vertex, neighbour], name.at, None)?;
    }
    draft.pair_off();
    Ok(())
}

fn read_pair(draft: &mut Draft, pair: &Node) -> Result<()> {
    match pair.items().unwrap_or(std::slice::from_ref(pair)) {
        [] => Err(pair.word.fault("an edge has two ends, and this has none")),
        [vertex] => {
            let name = vertex.name()?;
            draft.stands_alone(&name);
            draft.vertex(&name).map(drop)
        }
        parts => read_edge(draft, parts),
    }
}

/// Reads two ends, and then perhaps a weight, a colour, or a multigraph's key, and a dict of attributes.
fn read_edge(draft: &mut Draft, parts: &[Node]) -> Result<()> {
    let label = label(draft, &parts[2..])?;
    let ends = [draft.vertex(&parts[0].name()?)?, draft.vertex(&parts[1].name()?)?];
    draft.edge(ends, parts[0].word.at, label)
}

/// The label in what follows the ends of an edge.
pub(super) fn label(draft: &mut Draft, extras: &[Node]) -> Result<Option<Label>> {
    match extras {
        [] => Ok(None),
        [data] | [_, data] if data.entries().is_some() => Ok(Label::among(|key| data.attribute(key))),
        [third] if let Some(word) = third.atom() => Ok(table::third_column(draft, word, Role::Attribute)),
        [.., extra] => Err(extra.word.fault("an edge has two ends, and then at most a weight, a colour or a dict")),
    }
}

/// Reads `{0: [1, 2], 1: [0]}`, or networkx's `{0: {1: {'color': 'red'}}}`.
fn read_dict(draft: &mut Draft, entries: &[(Node, Node)]) -> Result<()> {
    entries.iter().try_for_each(|(key, _)| draft.new_vertex(&key.name()?).map(drop))?;
    let mut join = |vertex: usize, neighbour: &Node, label| {
        let name = neighbour.name()?;
        if neighbour.atom().is_none() && draft.find(&name.text).is_none() {
            return Err(name.fault(format_args!("a neighbour must be a vertex, and {name} is not a key")));
        }
        let ends = [vertex, draft.vertex(&name)?];
        draft.edge(ends, name.at, label)
    };
    let label_in = |data: &Node| Label::among(|key| data.attribute(key));
    for (vertex, (key, neighbours)) in entries.iter().enumerate() {
        match &neighbours.shape {
            Shape::List(list) => list.iter().try_for_each(|neighbour| join(vertex, neighbour, None))?,
            Shape::Dict(dict) => dict.iter().try_for_each(|(neighbour, data)| match data.entries() {
                // A multigraph has a dict for each of the parallel edges.
                Some(edges @ [_, ..]) if edges.iter().all(|(_, edge)| edge.entries().is_some()) => {
                    edges.iter().try_for_each(|(_, edge)| join(vertex, neighbour, label_in(edge)))
                }
                Some(_) => join(vertex, neighbour, label_in(data)),
                None if data.word.colour().is_some() => {
                    join(vertex, neighbour, Some(Label::new(Role::Attribute, &data.word)))
                }
                // A weight of 0 is how a data frame's matrix says that there is no edge.
                None => match data.atom().and_then(Word::number) {
                    Some(0.0) => Ok(()),
                    Some(_) => join(vertex, neighbour, None),
                    None => Err(data.word.fault("a weight, a colour or a dict of attributes must come here")),
                },
            })?,
            Shape::Atom => {
                let fault = format_args!("the neighbours of {} must be a list, as in {{0: [1, 2]}}", key.name()?);
                return Err(neighbours.word.fault(fault));
            }
        }
    }
    let is_keyed = draft.order() == entries.len();
    if !draft.pair_off() && !is_keyed && !draft.is_named && entries.iter().any(|(key, _)| key.word.is_wordy()) {
        note(
            "each key was read as a vertex, and its list as its neighbours; the edges of node-link JSON are \"edges\"",
        );
    }
    Ok(())
}
