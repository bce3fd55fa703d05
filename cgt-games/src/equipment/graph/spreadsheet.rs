//! Edge lists from a spreadsheet: a heading names the columns, which may come in any order and among others.

use cgt_core::{Error, checkpoint};

use super::edge_list::Item;
use super::tokens::Word;

pub(super) const SOURCES: [&str; 5] = ["source", "from", "src", "node1", "vertex1"];
pub(super) const TARGETS: [&str; 6] = ["target", "to", "dst", "destination", "node2", "vertex2"];
const SEPARATORS: [char; 3] = [',', ';', '\t'];
const LABELS: [&str; 5] = ["colour", "color", "label", "owner", "player"];
/// How many lines of title may stand above the heading.
const MOST_TITLE_LINES: usize = 10;

/// The edges, if the text has such a heading.
pub(super) fn read_spreadsheet(text: &str) -> Option<Result<Vec<Item<'static>>, Error>> {
    let text = text.trim_start_matches('\u{feff}');
    let mut titles = text.lines().take(MOST_TITLE_LINES);
    let heading = titles
        .find(|line| TARGETS.iter().any(|name| line.to_lowercase().contains(name)) && line.contains(SEPARATORS))?;
    let separator = SEPARATORS.into_iter().find(|&separator| heading.contains(separator))?;
    let mut rows = rows(text, separator as u8);
    let (names, ends) = rows.by_ref().take(MOST_TITLE_LINES).find_map(|names| {
        let ends = [column(&names, &SOURCES)?, column(&names, &TARGETS)?];
        Some((names, ends))
    })?;
    let other = (0..names.len()).find(|place| !ends.contains(place));
    Some(edges(rows, ends, column(&names, &LABELS).or(other), column(&names, &LABELS).is_some()))
}

fn column(heading: &[Word], usual_names: &[&str]) -> Option<usize> {
    heading.iter().position(|name| name.is_one_of(usual_names))
}

/// A column that is not named as the labels gives them only where it holds one, such as `B` or `red`.
fn edges<'a>(
    rows: impl Iterator<Item = Vec<Word<'a>>>,
    ends: [usize; 2],
    labels: Option<usize>,
    are_labels_named: bool,
) -> Result<Vec<Item<'a>>, Error> {
    let mut items = Vec::new();
    for row in rows {
        checkpoint();
        let cell = |column: usize| row.get(column).filter(|cell| !cell.text.is_empty()).cloned();
        if let Some(missing) = ends.into_iter().filter_map(cell).find(Word::is_missing_value) {
            return Err(missing.error(format_args!("{missing} marks a missing value, and is not a vertex")));
        }
        let is_label = |word: &Word| word.is_one_of(&["b", "r", "g", "l", "e", "blue", "red", "green"]);
        let label = labels.and_then(cell).filter(|word| are_labels_named || is_label(word));
        match ends.map(cell) {
            _ if row.first().is_some_and(|first| first.text.starts_with('#')) => {}
            [Some(a), Some(b)] => items.push(Item::Edge([a, b], label)),
            [Some(vertex), None] => items.push(Item::Vertex(vertex, label)),
            [None, Some(end)] => return Err(end.error(format_args!("the edge to {end} has no start"))),
            [None, None] => {}
        }
    }
    Ok(items)
}

/// The cells of each row. A cell's column is its place in the row.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Vec<Word<'static>>> {
    let reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().flatten().map(|record| {
        let line = record.position().map_or(0, |position| position.line() as usize);
        let word = |(text, column): (&str, usize)| Word {
            text: text.trim().trim_matches('"').to_owned().into(),
            line,
            column,
        };
        record.iter().zip(1..).map(word).collect()
    })
}
