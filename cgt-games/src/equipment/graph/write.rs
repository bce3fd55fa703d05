//! A graph as text that reads back: `0-1 1-2:B 3 0:L`.

use std::borrow::Cow;
use std::fmt::{self, Display};

use super::read::{is_name_part, looks_like_graph6};
use super::{Colour, Edge, Graph};
use crate::equipment::listing::joined;

/// The edges, and then the vertices that have a mark or no edge. Each vertex is a name and a mark.
pub(crate) fn write_dashes(vertices: &[(&str, Colour)], edges: impl Iterator<Item = Edge>) -> String {
    let (mut items, mut is_lone) = (Vec::new(), vec![true; vertices.len()]);
    for Edge { ends, colour } in edges {
        ends.into_iter().for_each(|end| is_lone[end] = false);
        let edge = joined(ends.map(|end| spelt(vertices[end].0)), "-");
        items.push(colour.map_or(edge.clone(), |colour| format!("{edge}:{}", colour.letter())));
    }
    let is_bare = items.is_empty() && vertices.iter().all(|&(_, mark)| mark == Colour::Green);
    for (&(name, mark), is_lone) in vertices.iter().zip(is_lone) {
        let text = spelt(name);
        // `:E` shows that a word alone is a vertex, and not graph6, a title or the name of a graph.
        let is_doubtful = looks_like_graph6(name) || text != name || (is_bare && name.len() > 1 && !is_numeral(name));
        match mark.owner() {
            Some(owner) => items.push(format!("{text}:{}", ['L', 'R'][owner])),
            None if is_lone => items.push(if is_doubtful { format!("{text}:E") } else { text.into_owned() }),
            None => {}
        }
    }
    items.join(" ")
}

fn is_numeral(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_digit())
}

fn spelt(name: &str) -> Cow<'_, str> {
    let has_leading_zero = name.len() > 1 && name.starts_with('0') && is_numeral(name);
    if name.chars().all(is_name_part)
        && !name.ends_with('.')
        && name.contains(char::is_alphanumeric)
        && !has_leading_zero
    {
        name.into()
    } else {
        format!("'{}'", name.replace('\'', "''")).into()
    }
}

/// A function and a string, which display as a call in the language: `snort("0-1")`.
pub(crate) struct Call<'a>(pub(crate) &'a str, pub(crate) &'a str);

impl Display for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}(\"{}\")", self.0, self.1.replace('\\', "\\\\").replace('"', "\\\""))
    }
}

impl Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let vertices: Vec<_> = self.vertices().map(|vertex| (self.name(vertex), self.mark(vertex))).collect();
        f.write_str(&write_dashes(&vertices, self.edges().iter().copied()))
    }
}

/// The expression that makes it: `graph("0-1 1-2")`.
impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Call("graph", &self.to_string()).fmt(f)
    }
}
