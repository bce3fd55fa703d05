//! Edge lists from a spreadsheet: a heading names the columns, which may come in any order and among others.

use cgt_core::checkpoint;

use super::draft::{Draft, Label, Role, SEVERAL_GRAPHS};
use super::rows::without_comment;
use super::table::{check_last_row, vertex};
use super::text::{Result, Text, Word, is_blank};
use crate::notes::note;

pub(super) const SOURCES: [&str; 9] =
    ["source", "from", "src", "node1", "vertex1", "sourceid", "sourcenode", "fromnode", "fromnodeid"];
pub(super) const TARGETS: [&str; 11] =
    ["target", "to", "dst", "dest", "destination", "node2", "vertex2", "targetid", "targetnode", "tonode", "tonodeid"];
const LABELS: [&str; 5] = ["colour", "color", "owner", "player", "label"];
/// How many rows of title may stand above the heading.
pub(super) const MOST_TITLE_ROWS: usize = 10;

/// The first column with one of these names, of which the earlier are preferred. `Node 1` and `node_1` are `node1`.
fn column(heading: &[Word], names: &[&str]) -> Option<usize> {
    let is = |cell: &Word, name: &str| {
        cell.text.chars().filter(|c| !matches!(c, ' ' | '_')).map(|c| c.to_ascii_lowercase()).eq(name.chars())
    };
    names.iter().find_map(|name| heading.iter().position(|cell| is(cell, name)))
}

/// The columns of the two ends, if this row is a heading that names them.
pub(super) fn end_columns(heading: &[Word]) -> Option<[usize; 2]> {
    Some([column(heading, &SOURCES)?, column(heading, &TARGETS)?])
}

/// The heading and the rows below it, if the text is CSV, TSV or a Markdown table with such a heading.
pub(super) fn find(text: Text) -> Option<Vec<Vec<Word<'static>>>> {
    let is_used =
        |separator: &u8| text.lines().take(MOST_TITLE_ROWS).any(|line| line.rest.contains(*separator as char));
    b",;\t|".iter().copied().filter(is_used).find_map(|separator| {
        let mut rows = records(text, separator);
        let heading = rows.by_ref().take(MOST_TITLE_ROWS).find(|row| end_columns(row).is_some())?;
        let is_rule = |row: &Vec<Word>| row.iter().all(|cell| cell.text.chars().all(|c| "-:+=".contains(c)));
        Some(std::iter::once(heading).chain(rows.filter(|row| !is_rule(row))).collect())
    })
}

fn records(text: Text, separator: u8) -> impl Iterator<Item = Vec<Word<'static>>> {
    let bytes = text.rest.as_bytes();
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(bytes);
    // One record serves for all, since the iterator's copies each have room for the widest row so far.
    let mut record = csv::StringRecord::new();
    std::iter::from_fn(move || {
        reader.read_record(&mut record).ok()?.then_some(())?;
        let mut at = record.position().map_or(0, |position| position.byte() as usize);
        at += bytes[at..].iter().take_while(|byte| matches!(byte, b'\n' | b'\r')).count();
        let word = |cell: &str| {
            checkpoint();
            let (start, is_quoted) = (at, bytes.get(at) == Some(&b'"'));
            at += cell.len() + 1 + if is_quoted { 2 + cell.matches('"').count() } else { 0 };
            let mut name = cell.trim_matches(is_blank);
            if !is_quoted {
                // After a space, quotes are not the reader's to remove.
                name = name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name);
                name = without_comment(Text { rest: name, at }).trimmed().rest;
            }
            Word { text: name.to_owned().into(), at: text.at + start, is_quoted }
        };
        Some(record.iter().map(word).collect())
    })
}

/// Reads the rows under a heading, given the columns of the ends.
///
/// A column that is not named as the colours gives them only where it holds one, such as `B` or `red`.
pub(super) fn read(draft: &mut Draft, heading: &[Word], ends: [usize; 2], rows: &[Vec<Word>]) -> Result<()> {
    let named = column(heading, &LABELS);
    let labels = named.or((0..heading.len()).find(|place| !ends.contains(place) && !heading[*place].text.is_empty()));
    let is_tagged = |cell: &Word| cell.text.starts_with('#') && !cell.is_missing_value();
    let are_names_tagged =
        rows.iter().any(|row| ends.iter().any(|&end| end > 0 && row.get(end).is_some_and(is_tagged)));
    let mut pairs = Vec::new();
    for row in rows {
        let cell = |column: usize| row.get(column).filter(|cell| !cell.text.is_empty());
        let [a, b] = ends.map(cell);
        if let Some(missing) = a.into_iter().chain(b).find(|cell| cell.is_missing_value()) {
            return Err(missing.fault(format_args!("{missing} marks a missing value, and is not a vertex")));
        }
        if let Some(first) = cell(0).filter(|first| is_tagged(first) && !first.is_quoted) {
            let could_be_edge = a.is_some() && b.is_some() && !first.text[1..].starts_with([' ', '#']);
            if could_be_edge && !are_names_tagged {
                note("a row that starts with # was left out as a comment; if that is a name, put it in quotes");
            }
            if !could_be_edge || !are_names_tagged {
                continue;
            }
        }
        if let Some(extra) = (heading.len()..row.len()).find_map(cell).filter(|extra| !is_tagged(extra)) {
            note(format_args!(
                "{extra} has no heading above it, and was ignored; a name with a separator needs quotes"
            ));
        }
        let label = labels.and_then(cell).filter(|word| !word.is_missing_value());
        let is_due = named.is_some_and(|column| !heading[column].is_one_of(&["label"]));
        let label = label.filter(|word| is_due || word.colour().is_some() || (named.is_some() && word.is_numeral()));
        match (a, b) {
            (Some(a), Some(b)) if [a, b].map(|end| &end.text) == ends.map(|end| &heading[end].text) => {
                return Err(a.fault(SEVERAL_GRAPHS));
            }
            (Some(a), Some(b)) => {
                let label = label.filter(|word| !word.is_one_of(&["black"]));
                let role = |word: &Word| if !is_due && word.is_numeral() { Role::Number } else { Role::Attribute };
                let ends = [vertex(draft, a)?, vertex(draft, b)?];
                draft.edge(ends, a.at, label.map(|word| Label::new(role(word), word)))?;
                pairs.push([a, b]);
            }
            (Some(name), None) => {
                let is_new = draft.find(&name.text).is_none();
                let lone = vertex(draft, name)?;
                draft.stands_alone(name);
                if let Some(mark) = label {
                    draft.mark(lone, name, mark)?;
                } else if is_new && name.is_wordy() {
                    note(format_args!("{name} was read as a vertex with no edge; if it is a remark, put # before it"));
                }
            }
            (None, Some(end)) => return Err(end.fault(format_args!("the edge to {end} has no start"))),
            (None, None) => {}
        }
    }
    if rows.is_empty() {
        note("this table has a heading and no rows, so its graph is empty");
    }
    check_last_row(&pairs);
    draft.doubt_names();
    draft.doubt_that_all_are_listed(false);
    Ok(())
}
