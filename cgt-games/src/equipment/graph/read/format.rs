//! The formats, and how a text shows which one it is in.

use std::fmt;
use std::str::FromStr;

use cgt_core::Error;

use super::text::{Result, Text, is_blank};
use super::{Draft, adjacency, collections, dashes, dimacs, dot, gml, graphml, literal, nauty, table};
use crate::equipment::listing::joined;
use crate::notes::note;

/// A way to write a graph. It parses from and displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `cgt`: edges with dashes, lone vertices and marks, as in `0-1-2 3 0:L`.
    Dashes,
    /// `edges`: an edge on each row.
    Edges,
    /// `csv` or `tsv`: a spreadsheet with an edge on each row, and perhaps a heading.
    Csv,
    /// `adjacency`: each vertex with its neighbours, on a row or in a dict.
    Adjacency,
    /// `matrix`: an adjacency matrix.
    Matrix,
    /// `pairs`: a list of pairs in brackets.
    Pairs,
    /// `json`: node-link JSON, or any other collection in JSON or Python.
    Json,
    /// `dot`: Graphviz's language.
    Dot,
    /// `dimacs`: the format of the DIMACS challenges.
    Dimacs,
    /// `graph6` or `sparse6`: nauty's codes.
    Graph6,
    /// `gml`: the Graph Modelling Language.
    Gml,
    /// `graphml`: GraphML.
    GraphMl,
}

/// The first name of each format is its own.
const NAMES: [(Format, &[&str]); 12] = [
    (Format::Dashes, &["cgt"]),
    (Format::Edges, &["edges", "edgelist"]),
    (Format::Csv, &["csv", "tsv"]),
    (Format::Adjacency, &["adjacency", "adjlist", "dict"]),
    (Format::Matrix, &["matrix"]),
    (Format::Pairs, &["pairs"]),
    (Format::Json, &["json", "node-link"]),
    (Format::Dot, &["dot", "graphviz", "gv"]),
    (Format::Dimacs, &["dimacs"]),
    (Format::Graph6, &["graph6", "sparse6", "g6", "s6"]),
    (Format::Gml, &["gml"]),
    (Format::GraphMl, &["graphml"]),
];

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> std::result::Result<Format, Error> {
        let found = NAMES.iter().find(|(_, names)| names.iter().any(|known| known.eq_ignore_ascii_case(name)));
        found.map(|&(format, _)| format).ok_or_else(|| {
            let known = joined(NAMES.map(|(format, _)| format), ", ");
            Error::Invalid(format!("{} is not a format of graphs ({known})", Text { rest: name, at: 0 }.word()))
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES[*self as usize].1[0])
    }
}

pub(super) fn read_into(draft: &mut Draft, whole: &str, named: Option<Format>) -> Result<()> {
    let text = without_fence(Text { rest: whole, at: 0 }.part(whole.trim_start_matches('\u{feff}')));
    let mut body = text;
    body.skip()?;
    if body.rest.is_empty() && !text.trimmed().rest.is_empty() {
        note("this text holds only comments, which start with #, % or //, so its graph is empty");
    } else if body.rest.is_empty() && named.is_none() {
        note("this text is empty, and so is its graph; if that is meant, name the format \"cgt\"");
    }
    let format = if named.is_some() { named } else { shown_by(text, body)? };
    match format {
        Some(Format::Dashes) => dashes::read(draft, text),
        Some(Format::Dot) => dot::read(draft, body),
        Some(Format::Dimacs) => dimacs::read(draft, body),
        Some(Format::Graph6) => nauty::read(draft, body),
        Some(Format::Gml) => gml::read(draft, body),
        Some(Format::GraphMl) => graphml::read(draft, body),
        Some(Format::Json | Format::Pairs) => collections::read(draft, body, named),
        _ if named != Some(Format::Csv) && literal::starts(body) => collections::read(draft, body, named),
        None if nauty::is_listing(body) => nauty::read_listing(draft, body),
        None | Some(Format::Adjacency) if adjacency::has_colons(body, draft.is_named) => {
            adjacency::read_colons(draft, body)
        }
        _ => table::read(draft, text, named),
    }
}

/// What is inside Markdown's fence around a block of code.
fn without_fence(text: Text) -> Text {
    let fenced = text.trimmed().rest.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.and_then(|fenced| fenced.split_once('\n')).map_or(text, |(_, inside)| text.part(inside))
}

/// The format that a text announces, where `body` is what follows its opening comments. Rows and brackets announce none.
fn shown_by(text: Text, body: Text) -> Result<Option<Format>> {
    let opening: Vec<_> = body.lines().take(1).flat_map(|line| line.words().take(2)).collect();
    let foreign = match &opening[..] {
        _ if text.rest.starts_with("%%MatrixMarket") => Some("Matrix Market"),
        [first, ..] if first.is_one_of(&["*Vertices", "*Network"]) => Some("Pajek"),
        [first, second] if first.is_one_of(&["graph", "flowchart"]) && !dot::starts(body) => {
            ["TD", "TB", "BT", "LR", "RL"].contains(&second.text.trim_end_matches(';')).then_some("Mermaid")
        }
        _ => None,
    };
    if let Some(name) = foreign {
        return Err(body.fault(format_args!("this is a graph for {name}, whose format is not read; give its edges")));
    }
    Ok(Some(match () {
        () if nauty::is_code(body) => Format::Graph6,
        () if body.rest.starts_with('<') => Format::GraphMl,
        () if dot::starts(body) => Format::Dot,
        () if gml::starts(body) => Format::Gml,
        () if dimacs::is_shown_by(body) => Format::Dimacs,
        () if is_one_line_of_dashes(body) => Format::Dashes,
        () if literal::starts(body) && dashes::joins_names(body) => Format::Dashes,
        () => return Ok(None),
    }))
}

/// Whether it is in our own syntax as people type it and as it is printed: one line, parted only by spaces.
fn is_one_line_of_dashes(mut text: Text) -> bool {
    let mut previous = ' ';
    while let Some(c) = text.peek() {
        let is_sign = c == '-' && previous == ' ' && text.rest[1..].starts_with(|c: char| c.is_ascii_digit());
        if matches!(c, '\'' | '"') && !dashes::is_name_part(previous) {
            if text.take_doubled_string().is_err() {
                return false;
            }
        } else if is_sign || ",;\t\n\r([{".contains(c) || (previous == ':' && is_blank(c)) {
            return false;
        } else {
            text.take(c.len_utf8());
        }
        previous = c;
    }
    true
}
