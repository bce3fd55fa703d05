//! GraphML: XML whose `key` elements declare attributes, which `data` elements give to each `node` and `edge`.

use cgt_core::Error;
use roxmltree::{Document, Node};
use rustc_hash::FxHashMap;

use super::draft::{Draft, Label, SEVERAL_GRAPHS};
use super::format::Format;
use super::node_link::known;
use super::text::{Fault, Result, Text, Word};

const MOST_ATTRIBUTES: usize = 1024;

/// The attributes that can bear on a game.
const KEPT: [&str; 7] = ["color", "colour", "label", "mark", "tint", "owner", "player"];

/// The values of the attributes in [`KEPT`].
type Attributes<'a> = [Option<Word<'a>>; KEPT.len()];

fn children<'a, 'i>(parent: Node<'a, 'i>, name: &'static str) -> impl Iterator<Item = Node<'a, 'i>> {
    parent.children().filter(move |child| child.tag_name().name() == name)
}

fn place_of(name: &str) -> Option<usize> {
    KEPT.iter().position(|kept| kept.eq_ignore_ascii_case(name))
}

struct Reader<'a> {
    /// Where the XML starts in the whole text.
    start: usize,
    /// The place in [`KEPT`] of each key's attribute, by its id.
    keys: FxHashMap<&'a str, usize>,
}

impl<'a> Reader<'a> {
    fn word(&self, element: Node, text: &'a str) -> Word<'a> {
        Word { text: text.into(), at: self.start + element.range().start, is_quoted: true }
    }

    fn fault(&self, element: Node, message: &str) -> Fault {
        self.word(element, "").fault(message)
    }

    fn required(&self, element: Node<'a, '_>, name: &str) -> Result<Word<'a>> {
        let missing = || self.fault(element, &format!("this element needs the attribute `{name}`"));
        Ok(self.word(element, element.attribute(name).ok_or_else(missing)?))
    }

    fn content(&self, element: Node<'a, '_>) -> Word<'static> {
        self.word(element, element.text().unwrap_or("").trim()).shortened()
    }

    fn attributes(&self, element: Node<'a, '_>, defaults: &Attributes<'static>) -> Attributes<'static> {
        let mut attributes = defaults.clone();
        for data in children(element, "data") {
            if let Some(&place) = data.attribute("key").and_then(|key| self.keys.get(key)) {
                attributes[place] = Some(self.content(data));
            } else if let Some(line) = data.descendants().find(|inner| inner.tag_name().name() == "LineStyle") {
                // yEd keeps an edge's colour with its style.
                attributes[0] = line.attribute("color").map(|colour| self.word(line, colour).shortened());
            }
        }
        attributes
    }
}

pub(super) fn read(draft: &mut Draft, text: Text) -> Result<()> {
    // The parser compares each attribute of an element with all the others.
    if text.rest.split('<').any(|element| element.matches('=').nth(MOST_ATTRIBUTES).is_some()) {
        return Err(Error::Limit(format!("an element of GraphML may have at most {MOST_ATTRIBUTES} attributes")).into());
    }
    let document = Document::parse(text.rest).map_err(|error| {
        let lines = text.rest.split_inclusive('\n').take((error.pos().row as usize).saturating_sub(1));
        Fault::At(text.at + lines.map(str::len).sum::<usize>(), format!("this is not whole, well-formed XML: {error}"))
    })?;
    let (root, mut reader) = (document.root_element(), Reader { start: text.at, keys: FxHashMap::default() });
    let mut graphs = root.descendants().filter(|element| element.tag_name().name() == "graph");
    let graph = graphs.next().filter(|_| root.tag_name().name() == "graphml");
    let graph = graph.ok_or_else(|| reader.fault(root, "this XML is not GraphML, which has a <graph> in <graphml>"))?;
    if let Some(second) = graphs.next() {
        return Err(reader.fault(second, SEVERAL_GRAPHS));
    } else if let Some(hyperedge) = children(graph, "hyperedge").next() {
        return Err(reader.fault(hyperedge, "an edge has two ends, so a <hyperedge> is not read"));
    }
    let mut defaults: [Attributes; 2] = Default::default();
    for key in children(root, "key") {
        let Some((id, place)) = key.attribute("id").zip(key.attribute("attr.name").and_then(place_of)) else {
            continue;
        };
        reader.keys.insert(id, place);
        for (defaults, kind) in defaults.iter_mut().zip(["node", "edge"]) {
            if ["all", kind].contains(&key.attribute("for").unwrap_or("all")) {
                defaults[place] = children(key, "default").next().map(|default| reader.content(default));
            }
        }
    }
    for node in children(graph, "node") {
        let (vertex, attributes) =
            (draft.new_vertex(&reader.required(node, "id")?)?, reader.attributes(node, &defaults[0]));
        draft.mark_among(vertex, |name| attributes[place_of(name)?].as_ref())?;
    }
    let are_directed = graph.attribute("edgedefault") == Some("directed");
    for edge in children(graph, "edge") {
        let [a, b] = [reader.required(edge, "source")?, reader.required(edge, "target")?];
        if edge.attribute("directed").map_or(are_directed, |directed| directed == "true") {
            draft.directed(a.at, Format::GraphMl)?;
        }
        let attributes = reader.attributes(edge, &defaults[1]);
        let label = Label::among(|name| attributes[place_of(name)?].as_ref());
        draft.edge([known(draft, &a)?, known(draft, &b)?], a.at, label)?;
    }
    Ok(())
}
