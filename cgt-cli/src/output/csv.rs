//! CSV that a spreadsheet cannot misread. Left alone, it would run `+-1` as a formula and take `1/2` for a date, so
//! such a cell gets a leading apostrophe. Removing one leading apostrophe from any cell gives back its exact text.

use cgt_eval::Cell;

/// Spreadsheets round integers that are any longer.
const EXACT_DIGITS: usize = 15;
const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// The rows, without a final line break.
pub fn csv_table(rows: &[Vec<Cell>]) -> String {
    let row = |cells: &Vec<Cell>| cells.iter().map(|cell| csv_cell(&cell.text, cell.is_integer)).collect::<Vec<_>>();
    rows.iter().map(|cells| row(cells).join(",")).collect::<Vec<_>>().join("\n")
}

pub fn csv_cell(text: &str, is_integer: bool) -> String {
    if is_integer && text.trim_start_matches('-').len() <= EXACT_DIGITS {
        return text.to_owned();
    }
    let guard = if stays_text(text) { "" } else { "'" };
    if text.is_empty() || text.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

fn stays_text(text: &str) -> bool {
    let starts_with = |month: &&str| text.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(month));
    let like_a_date = MONTHS.iter().any(starts_with) && text.contains(|c: char| c.is_ascii_digit());
    !like_a_date
        && text.chars().next().is_none_or(|first| first.is_alphabetic() || "{[<>|*^_\\±∗↑↓⇑⇓⧾⧿".contains(first))
}
