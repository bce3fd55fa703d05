//! A graph as it was written: its edges in their order, each with its place and its label. Every reader fills one in.

use std::fmt::Display;
use std::sync::Arc;

use cgt_core::{Error, checkpoint};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::format::{Format, read_into};
use super::text::{Fault, Result, Word};
use crate::equipment::colour::{Colour, LEGEND};
use crate::equipment::graph::structure::{check_name, check_size};
use crate::equipment::graph::{Edge, Graph};
use crate::notes::note;

pub(super) const SEVERAL_GRAPHS: &str = "another graph starts here, and a position is one; give them one at a time";

/// Where the edges of a Hackenbush drawing come from, to blame one of them.
pub(crate) type Origin<'a> = &'a dyn Fn(usize, String) -> Error;

pub(crate) struct Draft<'a> {
    text: &'a str,
    /// Whether the format was named, which leaves less to guess.
    pub(super) is_named: bool,
    vertices: IndexMap<Arc<str>, Facts, FxBuildHasher>,
    pub(super) edges: Vec<Link>,
    /// The first vertex that stands alone among edges, where Hackenbush would have none.
    lone: Option<Word<'static>>,
    /// A note on what has been left out. It does not concern Hackenbush, which has no marks and takes 1 and 0 as colours.
    left_out: Option<String>,
}

#[derive(Default)]
struct Facts {
    mark: Option<Colour>,
    /// With how many digits it was first written, if it is a number.
    digits: Option<usize>,
}

/// An edge as it was written.
#[derive(Clone)]
pub(super) struct Link {
    pub(super) ends: [usize; 2],
    pub(super) at: usize,
    pub(super) label: Option<Label>,
}

/// What was written about an edge that may be its colour. It is cheap to clone.
#[derive(Clone)]
pub(super) struct Label(Arc<(Role, Word<'static>)>);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// It can mean nothing but a colour, as in `0-1:B`.
    Colour,
    /// It may be there only for the eye, as in `[color=red]`.
    Attribute,
    /// It is a weight, unless a colour is due.
    Number,
}

impl Label {
    pub(super) fn new(role: Role, word: &Word) -> Label {
        Label(Arc::new((role, word.shortened())))
    }

    /// The label among an edge's attributes. Black, which a drawing has by default, is no colour.
    pub(super) fn among<'w>(attribute: impl Fn(&str) -> Option<&'w Word<'w>>) -> Option<Label> {
        let is_paint = |word: &&Word| !word.text.is_empty() && !word.is_one_of(&["black", "#000000", "None", "null"]);
        let paint = ["colour", "color", "fill"].into_iter().filter_map(&attribute).find(is_paint);
        let other = || ["owner", "player", "label"].into_iter().filter_map(&attribute).find(|it| it.colour().is_some());
        paint.or_else(other).map(|word| Label::new(Role::Attribute, word))
    }

    fn colour(&self) -> Result<Colour> {
        let word = &self.0.1;
        paint(word).ok_or_else(|| word.fault(format_args!("{word} is not a colour ({LEGEND})")))
    }
}

/// Reads our own words for colours, Graphviz's shades such as `darkgreen` and `red3`, and `#0000ff`.
fn paint(word: &Word) -> Option<Colour> {
    let name = word.without_zero_fraction().trim().to_ascii_lowercase();
    let Some(digits) = name.strip_prefix('#') else {
        let hue = name.trim_start_matches("dark").trim_end_matches(['1', '2', '3', '4']);
        return Colour::from_word(&name).or_else(|| Colour::ALL.into_iter().find(|colour| colour.name() == hue));
    };
    let channel = |place: usize| u8::from_str_radix(digits.get(2 * place..2 * place + 2)?, 16).ok();
    let mut channels = [(channel(0)?, Colour::Red), (channel(1)?, Colour::Green), (channel(2)?, Colour::Blue)];
    channels.sort_unstable();
    (channels[2].0 / 2 > channels[1].0).then_some(channels[2].1)
}

impl<'a> Draft<'a> {
    pub(crate) fn read(text: &'a str, format: Option<Format>) -> std::result::Result<Draft<'a>, Error> {
        let (vertices, edges, lone, left_out) = Default::default();
        let mut draft = Draft { text, is_named: format.is_some(), vertices, edges, lone, left_out };
        read_into(&mut draft, text, format).map_err(|fault| fault.placed_in(text))?;
        Ok(draft)
    }

    pub(super) fn order(&self) -> usize {
        self.vertices.len()
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.vertices.get_index_of(name)
    }

    /// The vertex with exactly this name, which is added if it is new.
    pub(super) fn vertex(&mut self, name: &Word) -> Result<usize> {
        checkpoint();
        if let Some(vertex) = self.find(&name.text) {
            return Ok(vertex);
        }
        check_name(&name.text).map_err(|fault| name.fault(fault))?;
        check_size(self.order() + 1, 0)?;
        Ok(self.vertices.insert_full(name.text.as_ref().into(), Facts::default()).0)
    }

    /// As [`Draft::vertex`], but `007` is vertex 7.
    pub(super) fn numbered_vertex(&mut self, name: &Word) -> Result<usize> {
        if !name.is_numeral() {
            return self.vertex(name);
        }
        let text = &name.text[name.text.find(|digit| digit != '0').unwrap_or(name.text.len() - 1)..];
        let vertex = self.vertex(&Word { text: text.into(), ..*name })?;
        if *self.vertices[vertex].digits.get_or_insert(name.text.len()) != name.text.len() {
            note("numbers that differ only in leading zeros were read as one vertex; to part them, put a letter first");
        }
        Ok(vertex)
    }

    /// A vertex in a list that must name each once.
    pub(super) fn new_vertex(&mut self, name: &Word) -> Result<usize> {
        match self.find(&name.text) {
            Some(_) => Err(name.fault(format_args!("there are two vertices called {name}"))),
            None => self.vertex(name),
        }
    }

    /// Starts the graph with so many vertices, numbered from `first`.
    pub(super) fn number_vertices(&mut self, first: usize, order: usize) -> Result<()> {
        check_size(order, 0)?;
        for number in first..first + order {
            checkpoint();
            self.vertices.insert(number.to_string().into(), Facts::default());
        }
        Ok(())
    }

    pub(super) fn stands_alone(&mut self, name: &Word) {
        self.lone.get_or_insert_with(|| name.shortened());
    }

    pub(super) fn leave_out(&mut self, note: impl Display) {
        self.left_out.get_or_insert_with(|| note.to_string());
    }

    /// Notes the names in a table that may be slips: a word among numbers, or two spellings of one word.
    pub(super) fn doubt_names(&self) {
        let names = || self.vertices.keys().map(|name| Word { text: (**name).into(), at: 0, is_quoted: false });
        let words = || names().filter(|name| name.number().is_none()).inspect(|_| checkpoint());
        if self.is_named {
            return;
        } else if let Some(word) = words().next().filter(|_| 4 * words().count() < self.order()) {
            note(format_args!("{word} was read as the name of a vertex, although nearly all the others are numbers"));
        }
        self.doubt_accents();
        let mut spellings = FxHashMap::default();
        for word in words().filter(Word::is_wordy) {
            let letters: String =
                word.text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
            if let Some(other) = spellings.insert(letters, word.clone()) {
                return note(format_args!(
                    "{other} and {word} were read as two vertices; if they are one, spell them alike"
                ));
            }
        }
    }

    /// Notes a name whose accents are separate characters, as macOS writes them, beside a like one whose are not.
    fn doubt_accents(&self) {
        let is_accent = |c: char| ('\u{300}'..'\u{370}').contains(&c);
        let outline = |name: &str| {
            let mut letters = String::new();
            for letter in name.chars() {
                if is_accent(letter) {
                    letters.pop();
                }
                letters.push(if letter.is_ascii() { letter } else { '?' });
            }
            letters
        };
        let names = || self.vertices.keys().inspect(|_| checkpoint()).filter(|name| !name.is_ascii());
        let apart: FxHashSet<String> =
            names().filter(|name| name.contains(is_accent)).map(|name| outline(name)).collect();
        if let Some(name) = names().find(|name| !name.contains(is_accent) && apart.contains(&outline(name))) {
            let name = Word { text: (**name).into(), at: 0, is_quoted: false };
            note(format_args!(
                "{name} and a name like it, with its accents stored apart, were read as two vertices; if they are one, \
                 spell them alike"
            ));
        }
    }

    /// Notes that a list of edges may have lost the vertices with no edge, each of which is worth `*` in Col and Snort:
    /// if its numbers have a gap, or if it is written as networkx writes one, which drops them.
    pub(super) fn doubt_that_all_are_listed(&mut self, is_networkx: bool) {
        if self.is_named || self.lone.is_some() || self.edges.is_empty() {
            return;
        }
        let numbers: Option<Vec<usize>> = self.vertices.keys().map(|name| name.parse().ok()).collect();
        let greatest = numbers.and_then(|numbers| numbers.into_iter().max()).filter(|&last| last < 2 * self.order());
        let advice = "if it has vertices with no edge, list each by itself; if not, name the format \"edges\"";
        match (1..greatest.unwrap_or(0)).find(|number| self.find(&number.to_string()).is_none()) {
            Some(gap) => self.leave_out(format_args!("this graph was read without a vertex {gap}; {advice}")),
            None if is_networkx => {
                self.leave_out(format!("this graph was read as the {} vertices on its edges; {advice}", self.order()));
            }
            None => {}
        }
    }

    pub(super) fn mark(&mut self, vertex: usize, name: &Word, mark: &Word) -> Result<()> {
        let colour = Colour::from_word(&mark.text).ok_or_else(|| {
            mark.fault(format_args!("{mark} is not a mark (L: only Left may play there; R: only Right)"))
        })?;
        if self.vertices[vertex].mark.replace(colour).is_some_and(|earlier| earlier != colour) {
            return Err(name.fault(format_args!("vertex {name} already has a different mark")));
        }
        self.stands_alone(name);
        Ok(())
    }

    /// Takes a vertex's mark from its attributes. Its colour is none, since a blue vertex may be one that Left has played.
    pub(super) fn mark_among<'w>(
        &mut self,
        vertex: usize,
        attribute: impl Fn(&str) -> Option<&'w Word<'w>>,
    ) -> Result<()> {
        let given = |names: &'static [&str]| names.iter().filter_map(|name| attribute(name));
        let owner = || given(&["owner", "player"]).find(|word| word.colour().is_some());
        if let Some(mark) = given(&["mark", "tint"]).find(|word| !word.text.is_empty()).or_else(owner) {
            let lone = self.lone.take();
            self.vertices[vertex].mark = None;
            self.mark(vertex, mark, mark)?;
            self.lone = lone;
        } else if given(&["colour", "color", "fillcolor", "fill"]).filter_map(paint).any(|it| it != Colour::Green) {
            self.leave_out(
                "the colours of vertices were ignored; to keep a vertex for one player, give it the attribute mark=L or \
                 mark=R",
            );
        }
        Ok(())
    }

    pub(super) fn edge(&mut self, ends: [usize; 2], at: usize, label: Option<Label>) -> Result<()> {
        checkpoint();
        check_size(0, self.edges.len() + 1)?;
        self.edges.push(Link { ends, at, label });
        Ok(())
    }

    /// Makes one edge of each two that were listed from opposite ends, and says whether every edge had such a twin.
    pub(super) fn pair_off(&mut self) -> bool {
        let mut awaited = FxHashMap::<[usize; 2], usize>::default();
        self.edges.retain(|&Link { ends: [a, b], .. }| {
            checkpoint();
            let twins = awaited.get_mut(&[a, b]).filter(|count| **count > 0).map(|count| *count -= 1);
            if twins.is_none() && a != b {
                *awaited.entry([b, a]).or_default() += 1;
            }
            twins.is_none()
        });
        awaited.into_values().all(|count| count == 0)
    }

    /// Refuses a graph that says at this place that it is directed, unless its format was named.
    pub(super) fn directed(&self, at: usize, format: Format) -> Result<()> {
        if self.is_named {
            return Ok(());
        }
        let advice = format!("to drop the directions, name its format: graph(text, \"{format}\")");
        Err(Fault::At(at, format!("this graph is directed, and the games are played on undirected ones; {advice}")))
    }

    fn name(&self, vertex: usize) -> &str {
        self.vertices.get_index(vertex).expect("an edge joins vertices").0
    }

    /// Notes an edge's colour that is none of the three, and so will be lost.
    pub(super) fn doubt_colours(&self) {
        let mut labels = self.edges.iter().filter_map(|edge| edge.label.as_ref()).map(|label| &*label.0);
        if let Some((_, word)) = labels.find(|(role, word)| *role == Role::Attribute && paint(word).is_none()) {
            note(format_args!("{word} is not blue, red or green, so its edge was read as having no colour"));
        }
    }

    pub(super) fn graph(self) -> std::result::Result<Graph, Error> {
        let edge = |link: &Link| {
            let colour = match &link.label {
                Some(label) if label.0.0 == Role::Colour => Some(label.colour()?),
                Some(label) if label.0.0 == Role::Attribute => paint(&label.0.1),
                _ => None,
            };
            Ok(Edge { ends: link.ends, colour })
        };
        let edges = self.edges.iter().map(edge).collect::<Result<Vec<_>>>().map_err(|it| it.placed_in(self.text))?;
        self.left_out.into_iter().for_each(note);
        let vertex = |(name, facts): (Arc<str>, Facts)| (name, facts.mark.unwrap_or(Colour::Green));
        Ok(Graph::from_parts(self.vertices.into_iter().map(vertex).collect(), edges.into_iter()))
    }

    /// The graph of a game that is played on vertices. It has no loop, and nothing that looks like a misplaced mark.
    pub(crate) fn graph_of_vertices(self) -> std::result::Result<Graph, Error> {
        for Link { ends: [a, b], at, label } in &self.edges {
            let fault = match label.as_ref().map(|label| &*label.0) {
                Some((Role::Colour, word)) => word.fault(format_args!(
                    "an edge has two ends and no label such as {word}; mark a vertex by itself, as in 0-1 1:L"
                )),
                _ if a == b => {
                    let name = Word { text: self.name(*a).into(), at: *at, is_quoted: false };
                    name.fault(format_args!("vertex {name} cannot be its own neighbour"))
                }
                _ => continue,
            };
            return Err(fault.placed_in(self.text));
        }
        self.graph()
    }

    /// Hands over the names and the edges, in their written order, to a game that is played on edges.
    /// The labels 1 and 0 are blue and red if `are_bits_colours`, and otherwise weights.
    pub(crate) fn with_edges<T>(
        &self,
        are_bits_colours: bool,
        play: impl FnOnce(&[&str], &[Edge], Origin) -> std::result::Result<T, Error>,
    ) -> std::result::Result<T, Error> {
        if let Some(word) = &self.lone {
            let fault = word.fault(format_args!("expected an edge such as 0-1:B, but {word} stands alone"));
            return Err(fault.placed_in(self.text));
        }
        let edge = |link: &Link| {
            let label = link.label.as_ref();
            let label =
                label.filter(|label| label.0.0 != Role::Number || (are_bits_colours && paint(&label.0.1).is_some()));
            Ok(Edge { ends: link.ends, colour: label.map(Label::colour).transpose()? })
        };
        let edges = self.edges.iter().map(edge).collect::<Result<Vec<_>>>().map_err(|it| it.placed_in(self.text))?;
        let names: Vec<&str> = self.vertices.keys().map(|name| &**name).collect();
        play(&names, &edges, &|edge, message| Fault::At(self.edges[edge].at, message).placed_in(self.text))
    }
}
