//! graph6, the format of nauty: the number of vertices, then the upper triangle of the adjacency matrix column by
//! column, in characters that each hold six bits plus 63.

use cgt_core::{Error, checkpoint};

use super::tokens::Word;
use super::{Item, read_edge_list};
use crate::equipment::listing::joined;

const HEADER: &str = ">>graph6<<";

/// Each graph in a graph6 file, as a list of edges and lone vertices such as `0-1 1-2 3`.
pub fn graph6(text: &str) -> Result<Vec<String>, Error> {
    let lines = (1..).zip(text.lines()).map(|(line, code)| (line, without_header(code).trim_end()));
    let edge_list = |(line, code)| {
        let (vertices, edges) = decode(code, line)?;
        let mut is_lone = vec![true; vertices];
        edges.iter().flatten().for_each(|&end| is_lone[end] = false);
        let lone = (0..vertices).filter(|&vertex| is_lone[vertex]).map(|vertex| vertex.to_string());
        Ok(joined(edges.iter().map(|ends| joined(ends, "-")).chain(lone), " "))
    };
    lines.filter(|(_, code)| !code.is_empty()).map(edge_list).collect()
}

fn without_header(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim_start().trim_start_matches(HEADER)
}

/// Whether a word could be graph6. A single letter is left to be the name of a vertex.
pub(crate) fn looks_like_graph6(word: &str) -> bool {
    (word.len() > 1 || word == "?" || word == "@") && word.bytes().all(|byte| (63..=126).contains(&byte))
}

/// Reads an edge list, or one graph in graph6 followed by nothing but marks such as `0:L`.
pub(crate) fn read_graph(text: &str) -> Result<Vec<Item<'_>>, Error> {
    let body = without_header(text);
    let (code, rest) = body.split_at(body.find(char::is_whitespace).unwrap_or(body.len()));
    let is_mark = |word: &str| word.split_once(':').is_some_and(|(vertex, _)| vertex.parse::<u64>().is_ok());
    let is_one_graph = looks_like_graph6(code) && code != "[]" && code != "{}" && rest.split_whitespace().all(is_mark);
    if !is_one_graph {
        return match graph6(text) {
            Ok(graphs) if graphs.len() > 1 => Err(Error::Invalid(format!(
                "this text holds {} graphs in graph6, and a position is one; `graph6` lists them",
                graphs.len()
            ))),
            Err(error) if text.contains(HEADER) => Err(error),
            _ => read_edge_list(text),
        };
    }
    let (vertices, edges) = decode(code, 1)?;
    let word = |vertex: usize| Word { text: vertex.to_string().into(), line: 1, column: 1 };
    let mut items: Vec<_> = (0..vertices).map(|vertex| Item::Vertex(word(vertex), None)).collect();
    items.extend(edges.into_iter().map(|ends| Item::Edge(ends.map(word), None)));
    for mut item in read_edge_list(rest)? {
        if let Item::Vertex(vertex, label) = &mut item {
            for word in label.iter_mut().chain([&mut *vertex]).filter(|word| word.line == 1) {
                word.column += code.len();
            }
            if !vertex.text.parse().is_ok_and(|vertex: usize| vertex < vertices) {
                return Err(vertex.error(format_args!("the graph has {vertices} vertices from 0, and no {vertex}")));
            }
        }
        items.push(item);
    }
    Ok(items)
}

/// The number of vertices, and the edges in order.
fn decode(code: &str, line: usize) -> Result<(usize, Vec<[usize; 2]>), Error> {
    let error = |column: usize, message: String| Word { text: "".into(), line, column }.error(message);
    if let Some((index, stray)) = code.chars().enumerate().find(|(_, c)| !('?'..='~').contains(c)) {
        return Err(error(index + 1, format!("{stray:?} is not graph6, whose characters run from ? to ~")));
    }
    let (size, matrix) = match code.as_bytes() {
        [b'~', b'~', rest @ ..] => rest.split_at_checked(6),
        [b'~', rest @ ..] => rest.split_at_checked(3),
        rest => rest.split_at_checked(1),
    }
    .ok_or_else(|| error(code.len() + 1, "this graph6 ends inside its number of vertices".into()))?;
    let vertices = size.iter().fold(0, |total, byte| total << 6 | u128::from(byte - 63));
    let needed = (vertices * vertices.saturating_sub(1) / 2).div_ceil(6);
    if needed != matrix.len() as u128 {
        let (whole, found) = (needed + (code.len() - matrix.len()) as u128, code.len());
        return Err(error(1, format!("graph6 for {vertices} vertices has {whole} characters, but this has {found}")));
    }
    let pairs = (0..vertices as usize).flat_map(|b| (0..b).map(move |a| [a, b])).inspect(|_| checkpoint());
    let bits = matrix.iter().flat_map(|byte| (0..6).rev().map(move |place| (byte - 63) >> place & 1 == 1));
    let mut edges: Vec<_> = pairs.zip(bits).filter_map(|(ends, is_edge)| is_edge.then_some(ends)).collect();
    edges.sort_unstable();
    Ok((vertices as usize, edges))
}
