//! Text in rows, which announces no format. It is told by its shape: a spreadsheet, a matrix, our own syntax, lists of
//! neighbours, or an edge on each row.

use cgt_core::Error;
use rustc_hash::FxHashSet;

use super::dashes::{self, is_dash};
use super::draft::{Draft, Label, Role};
use super::format::Format;
use super::headed::{self, MOST_TITLE_ROWS, end_columns};
use super::rows::{self, Row};
use super::text::{Result, Text, Word};
use super::{adjacency, literal};
use crate::equipment::colour::Colour;
use crate::notes::note;

pub(super) fn read(draft: &mut Draft, text: Text, named: Option<Format>) -> Result<()> {
    let may_be_edges = !matches!(named, Some(Format::Matrix | Format::Adjacency));
    if let Some(rows) = may_be_edges.then(|| headed::find(text)).flatten() {
        return headed::read(draft, &rows[0], end_columns(&rows[0]).unwrap_or_default(), &rows[1..]);
    }
    let (mut rows, data): (Vec<_>, Vec<_>) =
        rows::split(text).into_iter().map(|Row { cells, data }| (cells, data)).unzip();
    let has_data = data.iter().any(Option::is_some);
    let may_guess = matches!(named, None | Some(Format::Csv)) && !has_data;
    let ends_blank = |row: &Vec<Word>| row.last().is_some_and(|cell| cell.text.is_empty());
    if rows.iter().all(ends_blank) && !adjacency::is_matrix(&rows) {
        rows.iter_mut().for_each(|row| drop(row.pop()));
    }
    if may_guess || named == Some(Format::Matrix) {
        adjacency::check_labels(&rows)?;
    }
    if named == Some(Format::Matrix) || (may_guess && adjacency::is_matrix(&rows)) {
        return adjacency::read_matrix(draft, &rows);
    }
    if may_guess && has_index(&rows) {
        rows.iter_mut().for_each(|row| drop(row.remove(0)));
        rows[0] = rows[0].iter().map(|name| name.respelt(format_args!("column {}", name.text))).collect();
    }
    let starts_blank = |row: &&Vec<Word>| row[0].text.is_empty();
    if let Some(row) = rows.iter().rfind(starts_blank).filter(|_| rows.iter().any(|row| !starts_blank(&row))) {
        let first = row.iter().find(|cell| !cell.text.is_empty()).unwrap_or(&row[0]);
        note(format_args!("the empty cell before {first} was skipped; if a vertex is missing there, fill it in"));
    }
    rows.iter_mut().for_each(|row| row.retain(|cell| !cell.text.is_empty()));
    if named == Some(Format::Adjacency) {
        return adjacency::read_rows(draft, &rows);
    } else if let Some((place, ends)) = spaced_heading(&rows).filter(|_| !has_data) {
        // A data frame prints the number of each row under no heading.
        let (heading, body) = (rows[place].clone(), &mut rows[place + 1..]);
        let is_set_in = heading[0].is_quoted || text.rest[..heading[0].at - text.at].ends_with(' ');
        if is_set_in && body.iter().all(|row| row.len() == heading.len() + 1) {
            body.iter_mut().for_each(|row| drop(row.remove(0)));
        }
        return headed::read(draft, &heading, ends, body);
    } else if named.is_none() && is_dashes(&rows, &data) {
        return dashes::read(draft, text);
    }
    let titles = if may_guess { count_titles(&rows) } else { 0 };
    let (rows, data) = (&rows[titles..], &data[titles..]);
    if may_guess {
        if titles > 0 && adjacency::is_matrix(rows) {
            return adjacency::read_matrix(draft, rows);
        } else if rows.iter().any(|row| row.len() > 2) && adjacency::are_rows_of_neighbours(rows) {
            if rows.iter().all(|row| row.len() == 3) {
                note(
                    "each row was read as a vertex and its neighbours; for edges with weights, name the format \"edges\"",
                );
            }
            return adjacency::read_rows(draft, rows);
        } else if is_heading(rows) {
            let first = usize::from(rows[0].len() > 2 && rows[0][0].is_one_of(&["id", "index", "no", "edge"]));
            if let [a, b, ..] = &rows[0][first..]
                && !(a.is_one_of(&["u"]) && b.is_one_of(&["v"]))
            {
                note(format_args!(
                    "{a} and {b} were read as headings; if they are vertices, name the format \"edges\""
                ));
            }
            return headed::read(draft, &rows[0], [first, first + 1], &rows[1..]);
        }
        doubt_first_row(rows, text);
    }
    read_edges(draft, rows, data)
}

/// Whether the first column only numbers the rows, as pandas writes it: under an empty heading, from 0 or 1.
fn has_index(rows: &[Vec<Word>]) -> bool {
    let counts_from =
        |first: usize| rows[1..].iter().zip(first..).all(|(row, number)| row[0].text == number.to_string());
    rows.len() > 1
        && rows[0][0].text.is_empty()
        && rows.iter().all(|row| {
            row.len() == rows[0].len()
                && row.len() > 2
                && (row.len() != rows.len() || row.len() < 5)
                && !row[1].text.is_empty()
        })
        && (counts_from(0) || counts_from(1))
}

/// The row that names the columns of the ends, and those columns. A title such as `Edges from A to B` does not.
fn spaced_heading(rows: &[Vec<Word>]) -> Option<(usize, [usize; 2])> {
    rows.iter().take(MOST_TITLE_ROWS).enumerate().find_map(|(place, row)| {
        let fits = rows.get(place + 1).is_none_or(|next| next.len() >= row.len());
        end_columns(row).filter(|ends| fits || *ends == [0, 1]).map(|ends| (place, ends))
    })
}

fn is_marks(row: &[Word]) -> bool {
    row.iter().flat_map(|cell| cell.text.split_whitespace()).all(|word| {
        word.split_once(':').is_some_and(|(_, mark)| Colour::from_word(mark).is_some()) && !word.contains(is_dash)
    })
}

/// Whether the rows are in our own syntax, where `a-b` is an edge, and not a table, where it is a name.
fn is_dashes(rows: &[Vec<Word>], data: &[Option<Text>]) -> bool {
    let rows: Vec<&[Word]> = rows.iter().map(|row| &row[..]).filter(|row| !is_marks(row)).collect();
    let is_dashed = |cell: &&Word| cell.text.contains(is_dash) && cell.number().is_none();
    let ends = || rows.iter().flat_map(|row| row.iter().take(2));
    let is_open_mark = |cell: &Word| !cell.is_quoted && (cell.text.starts_with(':') || cell.text.ends_with(':'));
    if rows.iter().all(|row| row.len() < 2) || ends().any(is_open_mark) {
        return true;
    } else if data.iter().all(|data| data.is_some_and(|data| data.rest == "{}" || data.rest.contains("':"))) {
        return false;
    }
    let width = rows[0].len();
    let is_regular = rows.len() > 1 && rows.iter().all(|row| row.len() == width);
    let is_edge = |cell: &Word| {
        let is_short = |end: &str| end.chars().count() == 1 || end.bytes().all(|byte| byte.is_ascii_digit());
        let parts = || cell.text.split(|c| is_dash(c) || "<>".contains(c)).map(str::trim);
        let is_mixed =
            parts().any(|end| end.parse::<u64>().is_ok()) && parts().any(|end| end.starts_with(char::is_alphabetic));
        cell.text.contains([':', '>']) || cell.text.contains("--") || (parts().all(is_short) && !is_mixed)
    };
    if !ends().any(|cell| is_dashed(&cell)) {
        let is_loose = |cell: &Word| is_dashed(&cell) && (!is_regular || cell.text.chars().all(is_dash));
        return rows.iter().flat_map(|row| row.iter()).any(is_loose);
    }
    let are_edges = ends().filter(is_dashed).all(is_edge);
    let is_spelt_out =
        ends().filter(is_dashed).any(|cell| cell.text.contains(':') || !cell.text.contains(char::is_alphanumeric));
    let has_repeat = ends().map(|cell| &cell.text).collect::<FxHashSet<_>>().len() < ends().count();
    let has_plain = ends().any(|cell| !is_dashed(&cell));
    let could_be_table = !is_spelt_out && rows.iter().all(|row| row.len() <= 2 || !is_dashed(&&row[2]));
    // In a table a name comes again for each of its edges, but no one lists an edge twice.
    let is_table = could_be_table && !are_edges && rows.len() > 1 && (has_repeat || (is_regular && has_plain));
    if is_table && !has_repeat {
        note("each row was read as an edge, and its dashes as parts of names; for edges, name the format \"cgt\"");
    } else if !is_table && could_be_table && is_regular && (has_repeat || has_plain || !are_edges) {
        note("each dash was read as an edge; if it is part of a name, and each row an edge, name the format \"edges\"");
    }
    !is_table
}

/// How many rows of words stand above rows that hold none, not counting a heading.
fn count_titles(rows: &[Vec<Word>]) -> usize {
    let has_word = |row: &[Word]| row.iter().take(2).any(Word::is_wordy) && !is_marks(row);
    let Some(last) = rows.iter().rposition(|row| has_word(row)) else { return 0 };
    let Some(below) = rows.get(last + 1).filter(|row| last < MOST_TITLE_ROWS && row.len() > 1 && !is_marks(row)) else {
        return 0;
    };
    let is_title =
        |row: &&Vec<Word>| row.len() != below.len() && row[0].is_wordy() && (row.len() != 2 || row[1].is_wordy());
    let titles = rows[..=last].iter().take_while(is_title).count();
    // The rows of `hub 1 2` and `1 2` are lists of neighbours.
    let heads: FxHashSet<_> = rows[1..].iter().map(|row| &row[0].text).collect();
    let is_list = rows[0][1..].iter().any(|cell| heads.contains(&cell.text));
    if titles == 0
        || is_list
        || (0..titles).any(|title| is_found_below(&rows[title..]))
        || (titles <= last && !is_heading(&rows[titles..]))
    {
        return 0;
    }
    note(format_args!("the row with {} was left out as a title; to read every row, name the format", rows[0][0]));
    titles
}

fn is_found_below(rows: &[Vec<Word>]) -> bool {
    let top = &rows[0][..rows[0].len().min(2)];
    rows[1..].iter().flat_map(|row| row.iter().take(2)).any(|cell| top.iter().any(|name| name.text == cell.text))
}

/// Whether the first row has only words, which come nowhere else, and some column has only numbers below it.
fn is_heading(rows: &[Vec<Word>]) -> bool {
    let [top, _, ..] = rows else { return false };
    let body = || rows[1..].iter().filter(|row| !is_marks(row));
    let is_numeric = |column: usize| body().all(|row| row.get(column).is_some_and(|cell| cell.number().is_some()));
    let names_colours = top.get(2).is_some_and(|third| third.is_one_of(&["colour", "color"]));
    top.len() > 1
        && top.iter().all(|cell| cell.number().is_none())
        && !is_marks(top)
        && top.get(2).is_none_or(|third| third.colour().is_none())
        && body().next().is_some()
        && !is_found_below(rows)
        && (is_numeric(0) || names_colours || (top.len() > 2 && is_numeric(2)))
}

/// Notes a first row that is about to be read as part of the graph, but may be a heading or the graph's size.
fn doubt_first_row(rows: &[Vec<Word>], text: Text) {
    let [top, _, ..] = rows else { return };
    let count = |cell: &Word| cell.text.parse::<usize>().ok();
    let greatest =
        rows[1..].iter().flat_map(|row| row.iter().take(2)).map(count).try_fold(0, |most, it| Some(it?.max(most)));
    let is_size = match (&top[..], greatest) {
        ([order], Some(greatest)) => count(order).is_some_and(|order| order >= greatest && order > 1),
        ([order, size], Some(greatest)) => count(size) == Some(rows.len() - 1) && count(order) >= Some(greatest),
        _ => false,
    };
    let is_apart = top.iter().take(2).any(|cell| cell.number().is_none()) && !is_marks(top) && !is_found_below(rows);
    let is_odd = greatest.is_some()
        && top.iter().take(2).any(Word::is_wordy)
        && !top[1..].is_empty()
        && top[0].is_one_of(&["graph", "figure", "example"]);
    if is_size || is_apart || is_odd {
        let (first, what) = (&top[0], if is_size { "the size of the graph" } else { "a heading or a title" });
        note(format_args!(
            "the row that starts with {first} was read as part of the graph; if it is {what}, put # before it"
        ));
    } else if text.lines().skip_while(|line| line.is_comment()).any(|line| line.rest == "#") {
        note("the rows on both sides of the line `#` were read as edges; if the first are vertices, take them out");
    }
}

/// Notes a last row that may be a total, since it holds the only word among numbers.
pub(super) fn check_last_row(pairs: &[[&Word; 2]]) {
    if let [earlier @ .., [last, _]] = pairs
        && last.is_wordy()
        && (last.is_one_of(&["total", "sum", "count"])
            || (earlier.len() > 1 && !earlier.iter().flatten().any(|end| end.is_wordy())))
    {
        note(format_args!("{last} in the last row was read as a vertex; if that row is a remark, put # before it"));
    }
}

/// The vertex that a cell names, in which `1.0` and `01` are `1`.
pub(super) fn vertex(draft: &mut Draft, cell: &Word) -> Result<usize> {
    draft.numbered_vertex(&Word { text: cell.without_zero_fraction(), ..*cell })
}

/// The label that follows the ends of an edge under no heading. A word that is no colour has the role `otherwise`.
pub(super) fn third_column(draft: &mut Draft, word: &Word, otherwise: Role) -> Option<Label> {
    if word.is_numeral() && !draft.is_named {
        draft.leave_out(
            "the third number of each edge was read as a weight, and ignored; for lists of neighbours, name the \
             format \"adjacency\"",
        );
    }
    match () {
        () if word.is_numeral() => Some(Label::new(Role::Number, word)),
        () if word.number().is_some() || word.is_missing_value() => None,
        () => Some(Label::new(if draft.is_named { Role::Attribute } else { otherwise }, word)),
    }
}

fn read_edges(draft: &mut Draft, rows: &[Vec<Word>], data: &[Option<Text>]) -> Result<()> {
    let has_pair = rows.iter().any(|row| row.len() == 2 && !is_marks(row));
    let mut pairs = Vec::new();
    for (row, &data) in rows.iter().zip(data) {
        if is_marks(row) {
            for cell in row {
                for (name, mark) in cell.text.split_whitespace().filter_map(|word| word.split_once(':')) {
                    let name = cell.respelt(name);
                    let marked = vertex(draft, &name)?;
                    draft.mark(marked, &name, &cell.respelt(mark))?;
                }
            }
            continue;
        } else if !draft.is_named {
            check_row(row, has_pair)?;
        }
        let label = match (data, row.get(2)) {
            (Some(mut data), _) => {
                let dict = literal::parse(&mut data, 1)?;
                data.skip()?;
                if dict.entries().is_none() || row.len() < 2 || !data.rest.is_empty() {
                    return Err(dict.word.fault("a row is two vertices, and then at most one dict of attributes"));
                }
                Label::among(|key| dict.attribute(key))
            }
            (None, third) => third.and_then(|word| third_column(draft, word, Role::Colour)),
        };
        match &row[..] {
            [a, b, ..] => {
                let ends = [vertex(draft, a)?, vertex(draft, b)?];
                draft.edge(ends, a.at, label)?;
                pairs.push([a, b]);
            }
            _ => {
                let name = row.first().ok_or_else(|| Error::Invalid("a row is empty".into()))?;
                if name.is_wordy() && !draft.is_named && draft.find(&name.text).is_none() {
                    note(format_args!("{name} was read as a vertex; if it is a title or a remark, put # before it"));
                }
                draft.stands_alone(name);
                vertex(draft, name)?;
            }
        }
    }
    if !draft.is_named {
        check_last_row(&pairs);
        let mut listed = FxHashSet::default();
        match &pairs[..] {
            [[a, b]] if a.text.starts_with(['K', 'k']) && !a.is_wordy() && a.text.len() > 1 && b.is_numeral() => {
                note(format_args!("this was read as one edge from {a} to {b}, and not as the name of a graph"));
            }
            _ if let Some([a, b]) = pairs.iter().find(|[a, b]| !listed.insert([&a.text, &b.text])) => {
                draft.leave_out(format_args!(
                    "the edge from {a} to {b} comes twice; if these are several graphs, part them"
                ));
            }
            _ => {}
        }
    }
    draft.doubt_names();
    draft.doubt_that_all_are_listed(data.iter().any(Option::is_some));
    Ok(())
}

/// Refuses a row that is an edge only if the format is named.
fn check_row(row: &[Word], has_pair: bool) -> Result<()> {
    let ends = &row[..row.len().min(2)];
    for end in ends {
        // `NA` may be a name among other words.
        if end.is_missing_value()
            && !(end.is_wordy() && !end.text.starts_with('#') && ends.iter().all(|it| it.number().is_none()))
        {
            return Err(end.fault(format_args!("{end} marks a missing value, and is not a vertex")));
        } else if !end.is_quoted
            && (end.text.contains(|c| "()[]{}<>=:;|\\\"".contains(c)) || !end.text.contains(char::is_alphanumeric))
        {
            return Err(end.fault(format_args!("{end} is not a vertex in any format; a name like this needs quotes")));
        }
    }
    let advice = "name the format, as in graph(text, \"edges\"), \"adjacency\" or \"matrix\"";
    match row {
        [_, _, _, extra, ..] => {
            Err(extra.fault(format_args!("a row holds one edge, so {extra} is one column too many; or else {advice}")))
        }
        [_, _, third] if has_pair && third.is_numeral() => {
            Err(third.fault(format_args!("{third} may be a weight or a neighbour, and some rows have none; {advice}")))
        }
        _ => Ok(()),
    }
}
