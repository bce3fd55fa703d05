//! Cutting text into rows and cells, where no heading shows what parts them.

use rustc_hash::FxHashSet;

use super::dashes::is_dash;
use super::text::{Text, Word, is_blank};

/// A line that is no comment.
pub(super) struct Row<'a> {
    /// Between two separators that are not spaces, a cell may be empty.
    pub(super) cells: Vec<Word<'a>>,
    /// The dict of attributes with which networkx ends an edge.
    pub(super) data: Option<Text<'a>>,
}

pub(super) fn split(text: Text) -> Vec<Row> {
    // A tab at either end of a line stands beside an empty cell.
    let lines = text.rest.split(['\n', '\r']).map(|line| text.part(line));
    // `#5` at the start of a line is a name if it also follows a comma.
    let later_cells =
        lines.clone().filter(|line| !line.trimmed().is_comment()).flat_map(|line| line.rest.split(',').skip(1));
    let tags: FxHashSet<&str> = later_cells.filter(|cell| cell.starts_with('#')).collect();
    let is_content = |line: &Text| {
        let line = line.trimmed();
        let is_tagged = line.rest.split_once(',').is_some_and(|(first, _)| tags.contains(first));
        !line.rest.is_empty() && (is_tagged || !line.is_comment()) && !line.rest.starts_with("sep=")
    };
    let mut lines: Vec<Text> = lines.filter(is_content).collect();
    if semicolons_end_rows(&lines) {
        lines = lines.into_iter().flat_map(|line| bare(line).pieces(|c| c == ';')).collect();
    }
    let lines_with =
        |separator: char| lines.iter().filter(|line| unquoted(bare(**line)).any(|c| c == separator)).count();
    let counts = [',', '|', ';', '\t'].map(|separator| (lines_with(separator), separator));
    let separator = counts.into_iter().filter(|&(count, _)| count > 0).max_by_key(|&(count, _)| count).map(|it| it.1);
    lines
        .into_iter()
        .map(|line| row(line, separator))
        .filter(|row| row.cells.iter().any(|it| !it.text.is_empty()))
        .collect()
}

/// A line without its attributes or its comment.
fn bare(line: Text) -> Text {
    let end = [" #", "\t#", " //", " %", "{"].into_iter().filter_map(|start| line.rest.find(start)).min();
    line.part(&line.rest[..end.unwrap_or(line.rest.len())])
}

fn unquoted(line: Text) -> impl Iterator<Item = char> {
    line.rest.split('"').step_by(2).flat_map(str::chars)
}

/// A spreadsheet in many countries parts its columns with semicolons, but in `0 1; 1 2` they part the edges.
fn semicolons_end_rows(lines: &[Text]) -> bool {
    let is_pair = |piece: Text| match piece.rest.matches('"').count() {
        0 => {
            let is_short =
                piece.rest.contains([',', '\t']) || lines.len() == 1 || !piece.words().any(|it| it.is_wordy());
            is_short && piece.pieces(|c| is_blank(c) || c == ',').nth(1).is_some()
        }
        quotes => quotes >= 4,
    };
    let holds_rows = |&line: &Text| {
        let pieces = || bare(line).pieces(|c| c == ';');
        pieces().nth(1).is_none() || pieces().all(|piece| is_pair(piece) || piece.rest.contains(':'))
    };
    lines.iter().any(|&line| bare(line).rest.contains(';')) && lines.iter().all(holds_rows)
}

fn row(mut line: Text, separator: Option<char>) -> Row {
    let mut cells = Vec::new();
    let is_space = |c| is_blank(c) && Some(c) != separator;
    let ends_cell = |c| separator.map_or(is_blank(c), |separator| c == separator);
    loop {
        let is_after_space = !line.take_while(is_space).rest.is_empty();
        let is_tag = line.rest.strip_prefix('#').is_some_and(|tag| tag.starts_with(char::is_alphanumeric));
        if line.is_comment() && (is_after_space || !is_tag) || (line.rest.is_empty() && separator.is_none()) {
            return Row { cells, data: None };
        } else if line.rest.starts_with('{') && !cells.is_empty() {
            return Row { cells, data: Some(line) };
        }
        if let Some(name) = quoted_cell(&mut line, &ends_cell, &is_space) {
            cells.push(name);
        } else {
            let cell = line.take_while(|c| !ends_cell(c));
            let before_comment = without_comment(cell);
            // Numbers and letters with spaces between them are not one name.
            let is_short = |word: Word| !word.is_wordy() && !word.text.starts_with(is_dash);
            if before_comment.words().nth(1).is_some()
                && before_comment.words().all(|it| is_short(it.clone()) || it.colour().is_some())
            {
                cells.extend(before_comment.words());
            } else {
                cells.push(before_comment.trimmed().word());
            }
            if before_comment.rest.len() < cell.rest.len() {
                return Row { cells, data: None };
            }
        }
        let Some(end) = line.peek() else { return Row { cells, data: None } };
        if separator.is_some() {
            line.take(end.len_utf8());
        }
    }
}

/// The cell that starts here, if it is all in quotes.
fn quoted_cell<'a>(
    line: &mut Text<'a>,
    ends_cell: &dyn Fn(char) -> bool,
    is_space: &dyn Fn(char) -> bool,
) -> Option<Word<'a>> {
    let mut rest = *line;
    let name = line.rest.starts_with(['"', '\'']).then(|| rest.take_doubled_string().ok())??;
    rest.take_while(|c| is_space(c) && !ends_cell(c));
    rest.peek().is_none_or(ends_cell).then(|| {
        *line = rest;
        name
    })
}

/// `1 # checked` is 1, but `Room #5` is a name.
pub(super) fn without_comment(cell: Text) -> Text {
    let start = [" #", " //", " %"].into_iter().filter_map(|sign| cell.rest.find(sign)).min();
    let Some((before, comment)) = start.map(|start| cell.rest.split_at(start)) else { return cell };
    let is_numbered = comment[2..].starts_with(|c: char| c.is_ascii_digit()) && cell.part(before).word().is_wordy();
    if is_numbered { cell } else { cell.part(before) }
}
