//! What nauty writes. A code gives the number of vertices and then bits, in characters that each hold six plus 63.
//! In graph6 the bits are the upper triangle of the adjacency matrix, column by column. In sparse6, which starts with a
//! colon, they are a list of edges.

use cgt_core::{Error, checkpoint};

use super::draft::{Draft, SEVERAL_GRAPHS};
use super::text::{Fault, Result, Text, Word, is_blank};
use super::{adjacency, dashes, rows};
use crate::equipment::graph::structure::check_size;
use crate::equipment::listing::joined;

const HEADERS: [&str; 2] = [">>graph6<<", ">>sparse6<<"];

/// Each graph in a file of graph6 or sparse6, as a list of edges and lone vertices such as `0-1 1-2 3`.
pub fn graph6(text: &str) -> std::result::Result<Vec<String>, Error> {
    let edge_list = |code| {
        let (order, edges) = decode(code).map_err(|fault| fault.placed_in(text))?;
        let mut is_lone = vec![true; order];
        edges.iter().flatten().for_each(|&end| is_lone[end] = false);
        let lone = (0..order).filter(|&vertex| is_lone[vertex]).map(|vertex| vertex.to_string());
        Ok(joined(edges.iter().map(|ends| joined(ends, "-")).chain(lone).inspect(|_| checkpoint()), " "))
    };
    codes(Text { rest: text, at: 0 }).map(edge_list).collect()
}

fn codes(text: Text) -> impl Iterator<Item = Text> {
    text.lines().map(without_header).filter(|code| !code.rest.is_empty())
}

fn without_header(mut text: Text) -> Text {
    while HEADERS.iter().any(|header| text.eat(header)) {}
    text.trimmed()
}

/// Whether a word could be graph6. A single letter is left to be the name of a vertex.
pub(crate) fn looks_like_graph6(word: &str) -> bool {
    (word.len() > 1 || word == "?" || word == "@") && word.bytes().all(|byte| (63..=126).contains(&byte))
}

/// Whether it is one code followed by nothing but marks such as `0:L`, or several codes.
pub(super) fn is_code(text: Text) -> bool {
    let is_mark = |word: &str| word.split_once(':').is_some_and(|(vertex, _)| vertex.parse::<u64>().is_ok());
    let mut words = text.words();
    let Some(first) = words.next() else { return false };
    let has_shape = looks_like_graph6(first.text.strip_prefix([':', '&']).unwrap_or(&first.text));
    HEADERS.iter().any(|header| text.rest.starts_with(header))
        || (first.text.starts_with(':') && first.text.len() == 2)
        || (has_shape && !first.is_one_of(&["[]", "{}"]) && words.all(|word| is_mark(&word.text)))
        || (codes(text).nth(1).is_some() && codes(text).all(|code| decode(code).is_ok()))
}

pub(super) fn read(draft: &mut Draft, text: Text) -> Result<()> {
    let mut rest = without_header(text);
    let code = rest.take_while(|c| !is_blank(c));
    let (order, edges) = decode(code)?;
    if codes(rest).next().is_some_and(|next| decode(next).is_ok()) {
        let count = codes(text).count();
        let message = format!("this text holds {count} graphs in graph6, and a position is one; `graph6` lists them");
        return Err(Error::Invalid(message).into());
    }
    draft.number_vertices(0, order)?;
    edges.into_iter().try_for_each(|ends| draft.edge(ends, code.at, None))?;
    dashes::read_marks(draft, rest, false)
}

/// The number of vertices, and the edges in order.
fn decode(mut code: Text) -> Result<(usize, Vec<[usize; 2]>)> {
    if code.rest.starts_with(['&', ';']) {
        return Err(code.fault("digraph6 and incremental sparse6 are not read; give graph6 or sparse6"));
    }
    let is_sparse = code.eat(":");
    if let Some((index, stray)) = code.rest.char_indices().find(|(_, c)| !('?'..='~').contains(c)) {
        return Err(Fault::At(code.at + index, format!("{stray:?} is not graph6, whose characters run from ? to ~")));
    }
    let (size, body) = match code.rest.as_bytes() {
        [b'~', b'~', rest @ ..] => rest.split_at_checked(6),
        [b'~', rest @ ..] => rest.split_at_checked(3),
        rest => rest.split_at_checked(1),
    }
    .ok_or_else(|| Fault::At(code.at + code.rest.len(), "this graph6 ends inside its number of vertices".into()))?;
    let order = size.iter().fold(0, |total, byte| total << 6 | u128::from(byte - 63));
    let needed = (order * order.saturating_sub(1) / 2).div_ceil(6);
    if !is_sparse && needed != body.len() as u128 {
        let (whole, found) = (needed + (code.rest.len() - body.len()) as u128, code.rest.len());
        let advice = "if it is not graph6, it is in no format of graphs";
        let fault = format_args!("graph6 for {order} vertices has {whole} characters, but this has {found}; {advice}");
        return Err(code.fault(fault));
    }
    let order = usize::try_from(order).unwrap_or(usize::MAX);
    check_size(order, 0)?;
    let mut bits = body.iter().flat_map(|byte| (0..6).rev().map(move |place| usize::from((byte - 63) >> place & 1)));
    let mut edges = Vec::new();
    let mut add = |ends| check_size(0, edges.len() + 1).map(|()| edges.push(ends));
    if is_sparse {
        // Each step is a bit, which moves on to the next vertex, and a vertex, which is a neighbour or one to jump to.
        let width = order.next_power_of_two().ilog2();
        let (mut current, mut unread) = (0, 6 * body.len());
        while let Some(step) = (0..=width).try_fold(0, |number, _| Some(number << 1 | bits.next()?)) {
            checkpoint();
            let other = step & ((1 << width) - 1);
            current += step >> width;
            if current.max(other) >= order {
                break;
            } else if other <= current {
                add([other, current])?;
            }
            (current, unread) = (current.max(other), unread - 1 - width as usize);
        }
        if unread >= 6 {
            return Err(code.fault(format_args!("this sparse6 for {order} vertices does not end after an edge")));
        }
    } else {
        let pairs = (0..order).flat_map(|b| (0..b).map(move |a| [a, b])).inspect(|_| checkpoint());
        pairs.zip(bits).filter(|&(_, bit)| bit == 1).try_for_each(|(ends, _)| add(ends))?;
    }
    edges.sort_unstable();
    Ok((order, edges))
}

/// The number of vertices in a line such as `Graph 1, order 6.`, with which `showg` and `listg` start each graph.
fn listed_order(line: Text) -> Option<usize> {
    let (number, order) = line.rest.strip_prefix("Graph ")?.strip_suffix('.')?.split_once(", order ")?;
    number.parse::<u64>().ok().and(order.parse().ok())
}

pub(super) fn is_listing(text: Text) -> bool {
    text.lines().next().and_then(listed_order).is_some()
}

/// Reads lists of neighbours, a matrix, or the numbers of vertices and of edges followed by the ends of each edge.
pub(super) fn read_listing(draft: &mut Draft, mut text: Text) -> Result<()> {
    let title = text.take_line().trimmed();
    let order = listed_order(title).unwrap_or(0);
    if let Some(second) = text.lines().find(|&line| listed_order(line).is_some()) {
        return Err(second.fault(SEVERAL_GRAPHS));
    }
    let cut_short = || title.fault("what follows is not the whole of a graph of this order");
    let words: Vec<_> = text.words().collect();
    if text.rest.contains(':') {
        if text.rest.matches(';').count() != order {
            return Err(cut_short());
        }
        adjacency::read_lists(draft, text.pieces(|c| c == ';'))?;
    } else if let [vertices, size, ends @ ..] = &words[..]
        && vertices.text == order.to_string()
    {
        let vertex = |end: &Word| end.text.parse().ok().filter(|&end: &usize| end < order).ok_or_else(cut_short);
        if ends.len() % 2 == 1 || size.text.parse() != Ok(ends.len() / 2) {
            return Err(cut_short());
        }
        draft.number_vertices(0, order)?;
        ends.chunks(2).try_for_each(|ends| draft.edge([vertex(&ends[0])?, vertex(&ends[1])?], ends[0].at, None))?;
    } else {
        adjacency::read_matrix(draft, &rows::split(text).into_iter().map(|row| row.cells).collect::<Vec<_>>())?;
    }
    if draft.order() == order { Ok(()) } else { Err(cut_short()) }
}
