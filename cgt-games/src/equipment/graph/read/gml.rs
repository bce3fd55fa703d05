//! GML: keys, each followed by a number, a string, or more keys in square brackets.

use rustc_hash::{FxHashMap, FxHashSet};

use super::draft::{Draft, Label, SEVERAL_GRAPHS};
use super::format::Format;
use super::literal::{Node, Shape};
use super::node_link::ends;
use super::text::{Result, Text, Word, check_depth, is_blank};

/// Whether `graph [` comes first, or after a few keys such as `Creator`.
pub(super) fn starts(mut text: Text) -> bool {
    for _ in 0..4 {
        let key = atom(&mut text);
        if text.rest.starts_with('[') {
            return key.is_ok_and(|key| key.is_one_of(&["graph"]));
        } else if !key.is_ok_and(|key| key.is_one_of(&["creator", "version", "comment"])) || atom(&mut text).is_err() {
            break;
        }
    }
    false
}

pub(super) fn read(draft: &mut Draft, mut text: Text) -> Result<()> {
    let file = Node { word: text.word(), shape: entries(&mut text, 0)? };
    let mut graphs = file.all(&["graph"]).filter(|graph| graph.entries().is_some());
    let graph = graphs.next().ok_or_else(|| file.word.fault("GML holds its graph in `graph [ ... ]`"))?;
    if let Some(second) = graphs.next() {
        return Err(second.word.fault(SEVERAL_GRAPHS));
    } else if let Some(directed) = graph.get(&["directed"]).filter(|directed| directed.is_true()) {
        draft.directed(directed.word.at, Format::Gml)?;
    }
    // networkx numbers the vertices afresh, and keeps their names as labels. Graphviz calls those names.
    let nodes: Vec<&Node> = graph.all(&["node"]).collect();
    let are_names = |key: &&str| {
        let names = nodes.iter().filter_map(|node| node.attribute(key)).map(|name| &name.text);
        names.filter(|name| !name.is_empty() && !name.contains(char::is_control)).collect::<FxHashSet<_>>().len()
            == nodes.len()
    };
    let key = ["label", "name"].into_iter().find(are_names).unwrap_or("id");
    let mut vertices = FxHashMap::default();
    for node in nodes {
        let id = node.attribute("id").ok_or_else(|| node.word.fault("a node needs an `id`"))?;
        let vertex = draft.new_vertex(node.attribute(key).unwrap_or(id))?;
        if vertices.insert(&id.text, vertex).is_some() {
            return Err(id.fault(format_args!("there are two nodes with the id {id}")));
        }
        draft.mark_among(vertex, |key| attribute(node, key))?;
    }
    for edge in graph.all(&["edge"]) {
        let vertex = |Node { word, .. }: &Node| {
            vertices.get(&word.text).copied().ok_or_else(|| word.fault(format_args!("no node has the id {word}")))
        };
        let [a, b] = ends(edge)?;
        draft.edge([vertex(a)?, vertex(b)?], edge.word.at, Label::among(|key| attribute(edge, key)))?;
    }
    Ok(())
}

fn attribute<'n, 'a>(node: &'n Node<'a>, key: &str) -> Option<&'n Word<'a>> {
    node.attribute(key).or_else(|| node.get(&["graphics"])?.attribute(key))
}

fn entries<'a>(text: &mut Text<'a>, depth: usize) -> Result<Shape<'a>> {
    check_depth(depth)?;
    let mut found = Vec::new();
    loop {
        text.skip()?;
        if if depth == 0 { text.rest.is_empty() } else { text.eat("]") } {
            return Ok(Shape::Dict(found));
        } else if !text.rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
            return Err(text.expected(if depth == 0 { "a key" } else { "a key or `]`" }));
        }
        let key = Node { word: atom(text)?, shape: Shape::Atom };
        let value = if text.rest.starts_with('[') {
            Node { word: text.take(1).word(), shape: entries(text, depth + 1)? }
        } else {
            Node { word: atom(text)?, shape: Shape::Atom }
        };
        found.push((key, value));
    }
}

/// A key, a number or a string. The blanks after it are passed over.
fn atom<'a>(text: &mut Text<'a>) -> Result<Word<'a>> {
    let start = *text;
    let word = if text.eat("\"") {
        let string = unescaped(text.take_while(|c| c != '"').rest);
        if !text.eat("\"") {
            return Err(start.fault("this quotation is never closed"));
        }
        Word { text: string.into(), at: start.at, is_quoted: true }
    } else {
        let word = text.take_while(|c| !is_blank(c) && !"[]\"".contains(c)).word();
        if word.text.is_empty() {
            return Err(start.expected("a value"));
        }
        word
    };
    text.skip().map(|()| word)
}

/// Replaces entities such as `&#235;` and `&amp;`.
fn unescaped(string: &str) -> String {
    let mut pieces = string.split('&');
    let mut result = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        let entity = piece.split_once(';').and_then(|(name, rest)| {
            let named =
                ["amp", "quot", "lt", "gt"].into_iter().zip(['&', '"', '<', '>']).find(|(known, _)| *known == name);
            let numbered = || char::from_u32(name.strip_prefix('#')?.parse().ok()?);
            Some((named.map(|(_, c)| c).or_else(numbered)?, rest))
        });
        let (c, rest) = entity.unwrap_or(('&', piece));
        result.push(c);
        result += rest;
    }
    result
}
