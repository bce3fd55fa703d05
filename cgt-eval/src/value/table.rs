//! Tables for other programs: CSV, LaTeX and Markdown. Whatever a cell holds stays text in each.

use std::str::FromStr;

use cgt_core::{Style, checkpoint, recurse};

use super::Value;
use super::text::too_long;
use crate::{Error, Result};

/// Spreadsheets round integers that are any longer.
const EXACT_DIGITS: usize = 15;
const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A way of writing a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableFormat {
    /// CSV that a spreadsheet cannot misread. Left alone, it would run `+-1` as a formula and take `1/2` for a date, so
    /// such a cell gets a leading apostrophe. Removing one leading apostrophe from any cell gives back its exact text.
    Csv,
    /// CSV with each cell's exact text, for programs.
    PlainCsv,
    /// A `tabular`, with games set as mathematics. It needs no package.
    Latex,
    /// A table with pipes, as GitHub and Pandoc read it.
    Markdown,
}

impl FromStr for TableFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<TableFormat> {
        Ok(match name {
            "csv" => TableFormat::Csv,
            "plain-csv" => TableFormat::PlainCsv,
            "latex" => TableFormat::Latex,
            "markdown" => TableFormat::Markdown,
            _ => return Err(Error::input(format!("there is no format of table called {name:?}"))),
        })
    }
}

impl TableFormat {
    /// Whether it is CSV of either kind, whose rows can be written one at a time.
    pub(crate) fn is_csv(self) -> bool {
        matches!(self, TableFormat::Csv | TableFormat::PlainCsv)
    }

    /// One cell that holds this text.
    #[doc(hidden)]
    pub fn cell(self, text: &str, is_integer: bool) -> String {
        match self {
            TableFormat::Latex => cgt_draw::internal::tex_text(text),
            TableFormat::Markdown => markdown_text(text),
            _ if is_integer && text.trim_start_matches('-').len() <= EXACT_DIGITS => text.to_owned(),
            _ => {
                let guard = if self == TableFormat::PlainCsv || stays_text(text) { "" } else { "'" };
                if text.is_empty() || text.contains([',', ';', '"', '\t', '\r', '\n']) {
                    format!("\"{guard}{}\"", text.replace('"', "\"\""))
                } else {
                    format!("{guard}{text}")
                }
            }
        }
    }

    /// A value in LaTeX or Markdown.
    fn marked_up(self, value: &Value, style: Style, limit: usize) -> Result<String> {
        let is_mathematics = self == TableFormat::Latex || style == Style::Latex;
        let has_symbols = matches!(value, Value::Number(_) | Value::Game(_))
            || value.is_transfinite()
            || value.downcast::<cgt_misere::Misere>().is_some();
        Ok(match value {
            _ if is_mathematics && has_symbols => format!("${}$", value.text(Style::Latex, limit)?),
            Value::List(list) => {
                let (mut items, mut room) = (Vec::new(), limit);
                for item in list.iter() {
                    let text = recurse(|| self.marked_up(item, style, room))?;
                    room = room.checked_sub(text.len() + 2).ok_or_else(|| too_long(limit, style))?;
                    items.push(text);
                }
                format!("{}{}{}", self.cell("[", false), items.join(", "), self.cell("]", false))
            }
            _ => self.cell(&value.text(if is_mathematics { Style::Plain } else { style }, limit)?, false),
        })
    }
}

impl Value {
    /// The [rows](Value::rows) as a table, without a final line break.
    ///
    /// In LaTeX and Markdown a first row of strings, over other rows, is a heading; a column of numbers is set to the
    /// right; and what is not a list is a bare cell.
    ///
    /// # Errors
    ///
    /// If the cells together would be longer than `limit` bytes.
    pub fn tabulate(&self, format: TableFormat, style: Style, limit: usize) -> Result<String> {
        if format.is_csv() {
            let line = |cells: &Vec<super::Cell>| {
                Vec::from_iter(cells.iter().map(|cell| format.cell(&cell.text, cell.is_integer))).join(",")
            };
            return Ok(Vec::from_iter(self.rows(style, limit)?.iter().map(line)).join("\n"));
        }
        let Value::List(list) = self else { return format.marked_up(self, style, limit) };
        let rows = self.table().unwrap_or_else(|| list.iter().map(std::slice::from_ref).collect());
        let Some(first) = rows.first() else { return Ok(String::new()) };
        let is_string = |cell: &Value| matches!(cell, Value::String(_));
        let has_heading = self.table().is_some() && rows.len() > 1 && first.iter().all(is_string);
        let body = &rows[usize::from(has_heading)..];
        let is_numbers = |column: usize| body.iter().all(|row| row[column].type_name() == "number");
        let to_the_right: Vec<bool> = (0..first.len()).map(is_numbers).collect();
        let mut room = limit;
        let mut cell = |value| {
            checkpoint();
            let text = format.marked_up(value, style, limit)?;
            room = room.checked_sub(text.len() + 3).ok_or_else(|| too_long(limit, style))?;
            Ok(text)
        };
        let cells = rows.iter().map(|row| row.iter().map(&mut cell).collect()).collect::<Result<Vec<Vec<_>>>>()?;
        let write = if format == TableFormat::Latex { latex_table } else { markdown_table };
        Ok(write(&cells, has_heading, &to_the_right).join("\n"))
    }
}

fn latex_table(rows: &[Vec<String>], has_heading: bool, to_the_right: &[bool]) -> Vec<String> {
    let line = |cells: &Vec<String>| {
        // The `\\` before it would take either for an argument of its own.
        let guard = if cells[0].trim_start().starts_with(['[', '*']) { "{}" } else { "" };
        format!(r"  {guard}{} \\", cells.join(" & "))
    };
    let mut lines: Vec<String> = rows.iter().map(line).collect();
    if has_heading {
        lines.insert(1, r"  \hline".into());
    }
    let columns: String = to_the_right.iter().map(|&right| if right { 'r' } else { 'l' }).collect();
    lines.insert(0, format!(r"\begin{{tabular}}{{{columns}}}"));
    lines.push(r"\end{tabular}".into());
    lines
}

fn markdown_table(rows: &[Vec<String>], has_heading: bool, to_the_right: &[bool]) -> Vec<String> {
    let line = |cells: &Vec<String>| format!("| {} |", cells.join(" | "));
    let mut lines: Vec<String> = rows.iter().map(line).collect();
    // Markdown has no table without a heading.
    if !has_heading {
        lines.insert(0, line(&vec![String::new(); to_the_right.len()]));
    }
    lines.insert(1, line(&to_the_right.iter().map(|&right| if right { "--:" } else { "---" }.into()).collect()));
    lines
}

fn markdown_text(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        escaped.extend(r"\`*_[]<>|~^$&".contains(character).then_some('\\'));
        escaped.push(if character.is_control() { ' ' } else { character });
    }
    escaped
}

fn stays_text(text: &str) -> bool {
    let starts_with = |month: &&str| text.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(month));
    let like_a_date = MONTHS.iter().any(starts_with) && text.contains(|c: char| c.is_ascii_digit());
    !like_a_date
        && text.chars().next().is_none_or(|first| first.is_alphabetic() || "{[<>|*^_\\±∗↑↓⇑⇓⧾⧿".contains(first))
}
