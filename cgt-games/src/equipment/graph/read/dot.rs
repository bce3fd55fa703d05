//! DOT, the language of Graphviz.
//!
//! ```text
//! graph     = [strict] (graph | digraph) [ID] '{' statement* '}'
//! statement = (graph | node | edge) attributes | ID '=' ID | operand ('--' operand)* [attributes]
//! operand   = ID [':' ID [':' ID]] (',' ID ...)* | [subgraph [ID]] '{' statement* '}'
//! ```

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::dashes::{self, is_dash};
use super::draft::{Draft, Label, Role, SEVERAL_GRAPHS};
use super::format::Format;
use super::text::{Result, Text, Word, check_depth};
use crate::equipment::graph::structure::check_size;
use crate::notes::note;

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];
/// The attributes that can bear on a game.
const KEPT: [&str; 8] = ["color", "colour", "fillcolor", "label", "mark", "tint", "owner", "player"];

/// The values of the attributes in [`KEPT`].
#[derive(Clone, Default)]
struct Attributes([Option<Word<'static>>; KEPT.len()]);

impl Attributes {
    fn get(&self, name: &str) -> Option<&Word<'static>> {
        self.0[KEPT.iter().position(|&kept| kept == name)?].as_ref()
    }

    fn under(&self, newer: &Attributes) -> Attributes {
        Attributes(std::array::from_fn(|place| newer.0[place].as_ref().or(self.0[place].as_ref()).cloned()))
    }
}

#[derive(Default)]
struct Subgraph {
    vertices: IndexSet<usize, FxBuildHasher>,
    /// What its own `node [...]` and `edge [...]` have set.
    defaults: [Attributes; 2],
}

const NODE: usize = 0;
const EDGE: usize = 1;

enum Operand<'a> {
    /// Each with its name and its port.
    Vertices(Vec<(usize, Word<'a>, Option<Word<'a>>)>),
    Subgraph(usize),
}

struct Reader<'d, 't, 'a> {
    draft: &'d mut Draft<'t>,
    whole: Text<'a>,
    /// What is still to be read.
    text: Text<'a>,
    is_directed: bool,
    /// In a strict graph, the one edge between each two vertices.
    only_edges: Option<FxHashMap<[usize; 2], usize>>,
    /// How many edges have been asked for, counting repeats.
    asked: usize,
    subgraphs: Vec<Subgraph>,
    /// Each named subgraph, by its parent and its name.
    named: FxHashMap<(usize, String), usize>,
    /// The subgraphs that are open, from the whole graph inwards, each with the defaults that hold in it.
    open: Vec<(usize, [Attributes; 2])>,
}

pub(super) fn starts(mut text: Text) -> bool {
    matches!(heading(&mut text), Ok(Some(_))) && text.rest.starts_with('{')
}

/// Whether the graph that starts here is strict, and whether it is directed.
fn heading(text: &mut Text) -> Result<Option<(bool, bool)>> {
    let (is_strict, is_directed) = (keyword(text, "strict")?, keyword(text, "digraph")?);
    if !is_directed && !keyword(text, "graph")? {
        return Ok(None);
    }
    id(text)?;
    Ok(Some((is_strict, is_directed)))
}

pub(super) fn read(draft: &mut Draft, mut text: Text) -> Result<()> {
    let start = text;
    let (is_strict, is_directed) = heading(&mut text)?.ok_or_else(|| start.expected("`graph`"))?;
    if is_directed {
        draft.directed(start.at, Format::Dot)?;
    }
    let (only_edges, subgraphs) = (is_strict.then(FxHashMap::default), vec![Subgraph::default()]);
    let (asked, named, open) = Default::default();
    let mut reader = Reader { draft, whole: start, text, is_directed, only_edges, asked, subgraphs, named, open };
    reader.body(0)?;
    let rest = reader.text;
    if starts(rest) { Err(rest.fault(SEVERAL_GRAPHS)) } else { dashes::read_marks(draft, rest, true) }
}

fn is_id_part(c: char) -> bool {
    dashes::is_name_part(c) || !(c.is_ascii() || c.is_whitespace() || is_dash(c) || "“”".contains(c))
}

/// Each of these three passes over what it finds, and over the blanks and comments after that.
fn sign(text: &mut Text, sign: &str) -> Result<bool> {
    let is_there = text.eat(sign);
    text.skip().map(|()| is_there)
}

fn keyword(text: &mut Text, keyword: &str) -> Result<bool> {
    let mut rest = *text;
    let is_there = rest.take_while(is_id_part).rest.eq_ignore_ascii_case(keyword);
    if is_there {
        *text = rest;
    }
    text.skip().map(|()| is_there)
}

fn id<'a>(text: &mut Text<'a>) -> Result<Option<Word<'a>>> {
    let start = *text;
    let word = match text.peek() {
        Some('"') => {
            let mut joined = string(text)?;
            while sign(text, "+")? {
                joined += &string(text)?;
            }
            Word { text: joined.into(), at: start.at, is_quoted: true }
        }
        Some('<') => {
            let mut depth = 0;
            let closes = |c| {
                depth += i64::from(c == '<') - i64::from(c == '>');
                depth == 0
            };
            let end = text.rest.find(closes).ok_or_else(|| start.fault("this `<` is never closed"))?;
            Word { text: text.take(end + 1).rest[1..end].into(), at: start.at, is_quoted: true }
        }
        _ => {
            let mut rest = start;
            if rest.eat("-") && !rest.rest.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
                return Ok(None);
            }
            rest.take_while(is_id_part);
            let word = start.part(&start.rest[..rest.at - start.at]).word();
            if word.text.is_empty() || word.is_one_of(&KEYWORDS) {
                return Ok(None);
            }
            *text = rest;
            word
        }
    };
    text.skip().map(|()| Some(word))
}

/// A backslash escapes only a quotation mark or the end of a line.
fn string(text: &mut Text) -> Result<String> {
    let (start, mut string) = (*text, String::new());
    if !text.eat("\"") {
        return Err(start.expected("a string"));
    }
    loop {
        string += text.take_while(|c| c != '"' && c != '\\').rest;
        if text.eat("\"") {
            return text.skip().map(|()| string);
        }
        let escapes = [("\\\"", "\""), ("\\\\", "\\\\"), ("\\\n", ""), ("\\\r\n", ""), ("\\", "\\")];
        let found = escapes.into_iter().find(|(written, _)| text.eat(written));
        string += found.ok_or_else(|| start.fault("this quotation is never closed"))?.1;
    }
}

impl<'a> Reader<'_, '_, 'a> {
    fn id(&mut self, wanted: &str) -> Result<Word<'a>> {
        id(&mut self.text)?.ok_or_else(|| self.text.expected(wanted))
    }

    fn sign(&mut self, wanted: &str) -> Result<bool> {
        sign(&mut self.text, wanted)
    }

    fn defaults(&self) -> &[Attributes; 2] {
        &self.open.last().expect("a statement is inside the graph").1
    }

    fn body(&mut self, subgraph: usize) -> Result<()> {
        check_depth(self.open.len())?;
        if !self.sign("{")? {
            return Err(self.text.expected("`{`"));
        }
        let own = &self.subgraphs[subgraph].defaults;
        let inherited = |(_, outer): &(usize, [Attributes; 2])| [NODE, EDGE].map(|kind| outer[kind].under(&own[kind]));
        self.open.push((subgraph, self.open.last().map(inherited).unwrap_or_default()));
        while !self.sign("}")? {
            if !self.sign(";")? && !self.sign(",")? {
                self.statement()?;
            }
        }
        self.open.pop();
        Ok(())
    }

    fn statement(&mut self) -> Result<()> {
        for (name, kind) in [("node", Some(NODE)), ("edge", Some(EDGE)), ("graph", None)] {
            if keyword(&mut self.text, name)? {
                if !self.text.rest.starts_with('[') {
                    return Err(self.text.expected(&format!("`[`, after the keyword `{name}`,")));
                }
                let attributes = self.attributes()?;
                if let (Some(kind), Some((subgraph, defaults))) = (kind, self.open.last_mut()) {
                    for defaults in [defaults, &mut self.subgraphs[*subgraph].defaults] {
                        defaults[kind] = defaults[kind].under(&attributes);
                    }
                }
                return Ok(());
            }
        }
        if self.text.rest.is_empty() {
            return Err(self.text.expected("`}`"));
        }
        let mut ahead = self.text;
        if id(&mut ahead)?.is_some() && sign(&mut ahead, "=")? {
            self.text = ahead;
            return self.id("a value").map(drop);
        }
        let mut chain = vec![(self.text.at, self.operand()?)];
        while self.edge_sign()? {
            chain.push((self.text.at, self.operand()?));
        }
        let attributes = self.attributes()?;
        match &chain[..] {
            [(_, Operand::Vertices(vertices))] => vertices.iter().try_for_each(|(vertex, name, port)| {
                self.draft.mark_among(*vertex, |name| attributes.get(name))?;
                // A port means nothing here, so `0:L` is a mark as it is elsewhere.
                let mark = port.as_ref().filter(|port| port.colour().is_some());
                mark.map_or(Ok(()), |mark| self.draft.mark(*vertex, name, mark))
            }),
            _ => self.join(&chain, &attributes),
        }
    }

    fn edge_sign(&mut self) -> Result<bool> {
        let start = self.text;
        if self.sign("->")? {
            return if self.is_directed { Ok(true) } else { Err(start.fault("an edge of a `graph` is written `--`")) };
        }
        let mut ahead = self.text;
        let is_edge = ahead.eat("--") || {
            // Before a digit, a dash that stands apart from the last name starts a negative number.
            let is_apart = !self.whole.rest[..ahead.at - self.whole.at].ends_with(is_id_part);
            let dash = ahead.take(ahead.peek().filter(|&c| is_dash(c)).map_or(0, char::len_utf8));
            let is_sign = is_apart && ahead.rest.starts_with(|c: char| c.is_ascii_digit() || c == '.');
            !dash.rest.is_empty() && !is_sign
        };
        if is_edge {
            self.text = ahead;
        }
        self.text.skip().map(|()| is_edge)
    }

    fn operand(&mut self) -> Result<Operand<'a>> {
        let has_keyword = keyword(&mut self.text, "subgraph")?;
        if has_keyword || self.text.rest.starts_with('{') {
            let (parent, new) = (self.open.last().map_or(0, |(parent, _)| *parent), self.subgraphs.len());
            let name = if has_keyword { id(&mut self.text)? } else { None };
            let subgraph = name.map_or(new, |name| *self.named.entry((parent, name.text.into())).or_insert(new));
            self.subgraphs.extend((subgraph == new).then(Subgraph::default));
            return self.body(subgraph).map(|()| Operand::Subgraph(subgraph));
        }
        let mut vertices = Vec::new();
        loop {
            let name = self.id("a vertex")?;
            let mut port = None;
            while self.sign(":")? {
                port.get_or_insert(self.id("a port")?);
            }
            vertices.push((self.vertex(&name)?, name, port));
            let mut ahead = self.text;
            if !sign(&mut ahead, ",")? || ahead.rest.starts_with('}') {
                return Ok(Operand::Vertices(vertices));
            }
            self.text = ahead;
        }
    }

    fn vertex(&mut self, name: &Word) -> Result<usize> {
        let order = self.draft.order();
        let vertex = self.draft.vertex(name)?;
        if let Some((_, defaults)) = self.open.last().filter(|_| vertex == order) {
            self.draft.mark_among(vertex, |name| defaults[NODE].get(name))?;
        }
        for (subgraph, _) in &self.open[1..] {
            self.subgraphs[*subgraph].vertices.insert(vertex);
        }
        Ok(vertex)
    }

    fn attributes(&mut self) -> Result<Attributes> {
        let mut attributes = Attributes::default();
        while self.sign("[")? {
            while !self.sign("]")? {
                let name = self.id("an attribute or `]`")?;
                let value = if self.sign("=")? { self.id("a value")? } else { name.respelt("true") };
                if let Some(place) = KEPT.iter().position(|kept| name.is_one_of(&[kept])) {
                    attributes.0[place] = Some(value.shortened());
                }
                while self.sign(",")? || self.sign(";")? {}
            }
        }
        Ok(attributes)
    }

    /// Joins each vertex of each operand to each of the next.
    fn join(&mut self, chain: &[(usize, Operand)], own: &Attributes) -> Result<()> {
        let is_list = |(_, operand): &(usize, Operand)| matches!(operand, Operand::Vertices(list) if list.len() > 1);
        if chain.len() > 2 && chain[1..chain.len() - 1].iter().any(is_list) {
            note("as in Graphviz, `a -- b, c -- d` joins a and d to both b and c; to part two edges, use a semicolon");
        }
        // `0 -- 1:B` has a colour as it does elsewhere. The port `e` is a point of the compass.
        let port = match chain.last() {
            Some((_, Operand::Vertices(list))) => list.last().and_then(|(.., port)| port.as_ref()),
            _ => None,
        };
        let port = port.filter(|port| port.colour().is_some() && port.text != "e");
        let attributes = self.defaults()[EDGE].under(own);
        let label = Label::among(|name| attributes.get(name)).or(port.map(|port| Label::new(Role::Attribute, port)));
        let own_label = Label::among(|name| own.get(name));
        for pair in chain.windows(2) {
            let [from, to] = [&pair[0].1, &pair[1].1];
            let pairs = self.size(from).saturating_mul(self.size(to));
            self.asked = self.asked.saturating_add(pairs);
            check_size(0, self.asked)?;
            for index in 0..pairs {
                let [a, b] = [self.member(from, index / self.size(to)), self.member(to, index % self.size(to))];
                let (new, key) = (self.draft.edges.len(), [a.min(b), a.max(b)]);
                match self.only_edges.as_mut().map_or(new, |only| *only.entry(key).or_insert(new)) {
                    edge if edge == new => self.draft.edge([a, b], pair[0].0, label.clone())?,
                    edge if own_label.is_some() => self.draft.edges[edge].label.clone_from(&own_label),
                    _ => cgt_core::checkpoint(),
                }
            }
        }
        Ok(())
    }

    fn size(&self, operand: &Operand) -> usize {
        match operand {
            Operand::Vertices(vertices) => vertices.len(),
            Operand::Subgraph(subgraph) => self.subgraphs[*subgraph].vertices.len(),
        }
    }

    fn member(&self, operand: &Operand, index: usize) -> usize {
        match operand {
            Operand::Vertices(vertices) => vertices[index].0,
            Operand::Subgraph(subgraph) => self.subgraphs[*subgraph].vertices[index],
        }
    }
}
