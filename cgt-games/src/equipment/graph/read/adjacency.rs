//! Adjacency matrices, and lists of neighbours such as `0: 1 2`.

use rustc_hash::FxHashSet;

use super::dashes::is_dash;
use super::draft::Draft;
use super::format::Format;
use super::text::{Fault, Result, Text, Word, is_blank, is_line_end};
use crate::equipment::colour::Colour;
use crate::notes::note;

fn lists(text: Text) -> impl Iterator<Item = Text> {
    let without_comment = |line: Text<'_>| line.rest.find(" #").unwrap_or(line.rest.len());
    let lines = text.pieces(is_line_end).filter(|line| !line.is_comment());
    lines.flat_map(move |mut line| line.take(without_comment(line)).pieces(|c| c == ';'))
}

/// A vertex and what follows its colon.
fn head_and_tail(list: Text) -> Option<(Word, Text)> {
    let (head, tail) = list.rest.split_once(':').filter(|(head, tail)| !head.is_empty() && !tail.contains(':'))?;
    Some((unquoted(list.part(head)), list.part(tail)))
}

fn unquoted(name: Text) -> Word {
    name.part(name.rest.trim_matches(|c| is_blank(c) || "\"'[]{}".contains(c))).word()
}

/// The neighbours are parted by commas, or else by blanks.
fn neighbours<'a>(tail: Text<'a>, heads: &FxHashSet<&str>) -> Vec<Word<'a>> {
    let is_one_name = heads.contains(&*unquoted(tail).text);
    let has_commas = tail.rest.contains(',') || is_one_name;
    let names = tail.pieces(move |c| if has_commas { c == ',' } else { is_blank(c) });
    names.map(unquoted).filter(|name| !name.text.is_empty()).collect()
}

/// Whether each line is a vertex, a colon and its neighbours, and not a mark such as `0:L` or an edge such as `0-1:B`.
pub(super) fn has_colons(text: Text, is_named: bool) -> bool {
    let Some(lists) = lists(text).map(head_and_tail).collect::<Option<Vec<_>>>() else { return false };
    let heads: FxHashSet<&str> = lists.iter().map(|(head, _)| &*head.text).collect();
    let names: Vec<Word> = lists.iter().flat_map(|&(_, tail)| neighbours(tail, &heads)).collect();
    let are_marks = lists.iter().all(|(_, tail)| Colour::from_word(tail.rest.trim()).is_some());
    let has_space = lists.iter().any(|(_, tail)| tail.rest.is_empty() || tail.rest.contains([' ', '\t', ',']));
    let is_plain = |name: &Word| !name.is_wordy() && !name.text.contains(|c| is_dash(c) || is_blank(c));
    let are_plain = lists.iter().all(|(head, _)| is_plain(head)) && names.iter().all(is_plain);
    let is_closed = names.iter().any(|name| heads.contains(&*name.text));
    is_named || if are_marks { has_space && is_closed } else { is_closed || (has_space && are_plain) }
}

pub(super) fn read_colons(draft: &mut Draft, text: Text) -> Result<()> {
    read_lists(draft, lists(text))
}

pub(super) fn read_lists<'a>(draft: &mut Draft, lists: impl Iterator<Item = Text<'a>>) -> Result<()> {
    let split = |list: Text<'a>| head_and_tail(list).ok_or_else(|| list.fault("a list is written as in `0: 1 2`"));
    let lists = lists.map(split).collect::<Result<Vec<_>>>()?;
    let heads: FxHashSet<&str> = lists.iter().map(|(head, _)| &*head.text).collect();
    let rows = lists.iter().map(|(head, tail)| [vec![head.clone()], neighbours(*tail, &heads)].concat());
    read_rows(draft, &rows.collect::<Vec<_>>())
}

/// Reads rows that each hold a vertex and then its neighbours. An edge may be listed from one end or from both.
pub(super) fn read_rows(draft: &mut Draft, rows: &[Vec<Word>]) -> Result<()> {
    let name = |word: &Word| word.respelt(word.without_zero_fraction());
    rows.iter().try_for_each(|row| draft.new_vertex(&name(&row[0])).map(drop))?;
    for (vertex, row) in rows.iter().enumerate() {
        for neighbour in &row[1..] {
            if !neighbour.text.contains(char::is_alphanumeric) {
                return Err(neighbour.fault(format_args!("{neighbour} is not a vertex")));
            }
            let ends = [vertex, draft.vertex(&name(neighbour))?];
            draft.edge(ends, neighbour.at, None)?;
        }
    }
    draft.pair_off();
    Ok(())
}

/// Whether rows could hold neighbours: each vertex has one row, and if they are all as long each edge is in two.
pub(super) fn are_rows_of_neighbours(rows: &[Vec<Word>]) -> bool {
    let heads: FxHashSet<&str> = rows.iter().map(|row| &*row[0].text).collect();
    let arcs = || rows.iter().flat_map(|row| row[1..].iter().map(|name| [&*row[0].text, &*name.text]));
    let is_symmetric = || {
        let arcs: FxHashSet<_> = arcs().collect();
        arcs.iter().all(|&[a, b]| a != b && arcs.contains(&[b, a]))
    };
    let is_ragged = rows.iter().any(|row| row.len() != rows[0].len());
    heads.len() == rows.len() && arcs().all(|[_, name]| heads.contains(name)) && (is_ragged || is_symmetric())
}

fn entry(cell: &Word) -> Option<f64> {
    match () {
        () if cell.text.is_empty() || cell.is_one_of(&["false"]) => Some(0.0),
        () if cell.is_one_of(&["true"]) => Some(1.0),
        () => cell.number(),
    }
}

/// The names along the top, if the same run down the side.
fn labels<'r, 'a>(rows: &'r [Vec<Word<'a>>]) -> Option<&'r [Word<'a>]> {
    let (top, body) = rows.split_first()?;
    let names = &top[top.len().checked_sub(body.len()).filter(|&corner| corner <= 1)?..];
    let has_corner = names.len() == top.len() || top[0].number().is_none();
    let fits = |(row, name): (&Vec<Word>, &Word)| {
        row.len() == body.len() + 1 && row[0].without_zero_fraction() == name.without_zero_fraction()
    };
    let is_labelled = has_corner && !body.is_empty() && body.iter().zip(names).all(fits);
    (is_labelled && names.iter().all(|name| !name.text.is_empty())).then_some(names)
}

/// Refuses a matrix whose names along the top are those down the side but for one. They would pass for weights.
pub(super) fn check_labels(rows: &[Vec<Word>]) -> Result<()> {
    if rows.len() < 5 || rows.iter().any(|row| row.len() != rows.len()) || !rows[0][0].text.is_empty() {
        return Ok(());
    }
    let names = || (1..rows.len()).map(|place| [&rows[0][place], &rows[place][0]]);
    let are_distinct = names().map(|[_, side]| &side.text).collect::<FxHashSet<_>>().len() == rows.len() - 1;
    let mut slips = names().filter(|[top, side]| top.without_zero_fraction() != side.without_zero_fraction());
    match (slips.next(), slips.next()) {
        (Some([top, side]), None) if are_distinct => {
            Err(top.fault(format_args!("this column of the matrix is called {top}, but its row is called {side}")))
        }
        _ => Ok(()),
    }
}

/// Whether each row is one word of bits, such as `0110`.
fn is_compact(rows: &[Vec<Word>]) -> bool {
    let is_bits = |word: &Word| word.text.len() > 1 && word.text.bytes().all(|byte| matches!(byte, b'0' | b'1'));
    rows.len() > 1 && rows.iter().all(|row| matches!(&row[..], [bits] if is_bits(bits)))
}

/// The names, if there are any, and the rows of entries. The names may stand along the top alone.
fn parts<'r, 'a>(rows: &'r [Vec<Word<'a>>]) -> (Option<&'r [Word<'a>]>, Vec<&'r [Word<'a>]>) {
    let is_top = |top: &[Word]| {
        let names: FxHashSet<_> = top.iter().map(|name| &name.text).collect();
        top.len() > 2 && top.len() + 1 == rows.len() && names.len() == top.len()
    };
    match labels(rows) {
        Some(names) => (Some(names), rows[1..].iter().map(|row| &row[1..]).collect()),
        None if rows.first().is_some_and(|top| is_top(top)) => {
            (Some(&rows[0]), rows[1..].iter().map(|row| &row[..]).collect())
        }
        None => (None, rows.iter().map(|row| &row[..]).collect()),
    }
}

/// Whether rows are a matrix rather than a list of edges, which may be square by chance if it is small.
pub(super) fn is_matrix(rows: &[Vec<Word>]) -> bool {
    if is_compact(rows) {
        return rows[0][0].text.starts_with('0') || rows[0][0].text.len() == rows.len();
    }
    let (names, body) = parts(rows);
    let order = body.len();
    let entries =
        body.iter().map(|row| row.iter().map(entry).collect::<Option<Vec<_>>>().filter(|row| row.len() == order));
    let Some(matrix) = entries.collect::<Option<Vec<_>>>().filter(|_| order > 1) else { return false };
    let has_no_loop = (0..order).all(|vertex| matrix[vertex][vertex] == 0.0);
    let is_symmetric = (0..order).all(|a| (0..a).all(|b| matrix[a][b] == matrix[b][a]));
    let are_bits = matrix.iter().flatten().all(|&entry| entry == 0.0 || entry == 1.0);
    let is_plain = order > 2 || names.is_some() || are_bits;
    (has_no_loop && is_symmetric && is_plain) || (order > 2 && are_bits) || (order > 3 && (has_no_loop || is_symmetric))
}

/// Reads a matrix that is symmetric or triangular. Any entry but 0 is one edge.
pub(super) fn read_matrix(draft: &mut Draft, rows: &[Vec<Word>]) -> Result<()> {
    let is_compact = is_compact(rows);
    let (names, body) = parts(rows);
    let order = body.len();
    let mut matrix = Vec::new();
    for row in &body {
        let number = |cell: &Word| entry(cell).ok_or_else(|| cell.fault(format_args!("{cell} is not a number")));
        let entries = match row {
            [bits] if is_compact => bits.text.bytes().map(|bit| f64::from(bit - b'0')).collect(),
            _ => row.iter().map(number).collect::<Result<Vec<_>>>()?,
        };
        if entries.len() != order {
            let fault = format!("a matrix of {order} rows has {order} columns, but this row has {}", entries.len());
            return Err(Fault::At(row.first().map_or(0, |cell| cell.at), fault));
        }
        if entries.iter().any(|&entry| entry != 0.0 && entry != 1.0) && !draft.is_named {
            note("this was read as a matrix of weights, in which any entry but 0 is one edge");
        }
        matrix.push(entries.into_iter().map(|entry| entry != 0.0).collect::<Vec<_>>());
    }
    match names {
        Some(names) => {
            names.iter().try_for_each(|name| draft.new_vertex(&name.respelt(name.without_zero_fraction())).map(drop))?
        }
        None => draft.number_vertices(0, order)?,
    }
    let pairs = || (0..order).flat_map(|a| (a..order).map(move |b| [a, b]));
    let at = |[a, b]: [usize; 2]| body[a][if is_compact { 0 } else { b }].at;
    let is_triangular = pairs().all(|[a, b]| a == b || !matrix[a][b]) || pairs().all(|[a, b]| a == b || !matrix[b][a]);
    if let Some(lopsided) = pairs().find(|&[a, b]| !is_triangular && matrix[a][b] != matrix[b][a]) {
        draft.directed(at(lopsided), Format::Matrix)?;
    }
    pairs().filter(|&[a, b]| matrix[a][b] || matrix[b][a]).try_for_each(|ends| draft.edge(ends, at(ends), None))
}
