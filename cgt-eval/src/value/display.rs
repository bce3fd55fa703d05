//! Values as a terminal shows them: tables in columns, objects at length, and a quiet line underneath.

use cgt_core::{Outcome, Style};
use unicode_width::UnicodeWidthStr;

use super::Value;
use super::text::{Writer, too_long};
use crate::limits::counted;
use crate::{Result, TEXT_LIMIT, uptimal};

/// The longest name, in bytes, that the quiet line gives.
const LONGEST_NAME: usize = 60;

/// What a terminal shows of a value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Display {
    /// The text, or the start of it.
    pub text: String,
    /// If the text was cut short, the size of the whole, such as `1,474 items in all`.
    pub omitted: Option<String>,
}

impl Value {
    /// The text for a terminal, cut short at `limit` bytes.
    ///
    /// # Errors
    ///
    /// If a game in it cannot be solved.
    pub fn display(&self, style: Style, limit: usize) -> Result<Display> {
        if let Some(rows) = self.table() {
            let (text, shown) = aligned_start(&rows, style, limit)?;
            if shown > 0 {
                let omitted = (shown < rows.len()).then(|| format!("{} in all", counted(rows.len(), "row")));
                return Ok(Display { text, omitted });
            }
        }
        let mut writer = Writer::new(style, limit);
        match self.write_at_length(&mut writer, style) {
            Ok(()) => Ok(Display { text: writer.text, omitted: None }),
            Err(_) if writer.is_full => Ok(Display { text: writer.text, omitted: Some(self.size(style)? + " in all") }),
            Err(error) => Err(error),
        }
    }

    fn terminal_text(&self, style: Style) -> Result<Option<String>> {
        if let Value::Object(object) = self { object.terminal_text(style, TEXT_LIMIT) } else { Ok(None) }
    }

    fn write_at_length(&self, writer: &mut Writer, style: Style) -> Result<()> {
        let items = if let Value::List(list) = self { list } else { std::slice::from_ref(self) };
        if items.is_empty() || items[0].terminal_text(style)?.is_none() {
            return writer.value(self);
        }
        for (place, item) in items.iter().enumerate() {
            writer.push(if place == 0 { "" } else { "\n" })?;
            match item.terminal_text(style)? {
                Some(text) => writer.push(&text)?,
                None => writer.value(item)?,
            }
        }
        Ok(())
    }

    fn size(&self, style: Style) -> Result<String> {
        Ok(match self {
            Value::List(list) => counted(list.len(), "item"),
            Value::Game(_) if let Ok(game) = self.to_game() => format!("{} bytes", game.text_len(style)),
            _ => {
                let text = self.terminal_text(style)?.map_or_else(|| self.text(style, TEXT_LIMIT), Ok)?;
                counted(text.chars().count(), "character")
            }
        })
    }

    /// The quiet line to go under a result that is shown in `style`. For a game it is the compact name, where that is
    /// different and short, and who wins. For a list it is the length, and for an uptimal's digits how to type them.
    pub fn summary(&self, style: Style) -> Option<String> {
        let game = match self {
            Value::List(list) => return Some(counted(list.len(), if self.table().is_some() { "row" } else { "item" })),
            Value::Game(_) if let Some(value) = self.as_loopy().ok()? => return crate::loopy::summary(&value, style),
            Value::Number(_) | Value::Game(_) => self.to_game().ok()?,
            Value::Object(_) if self.is_transfinite() => {
                return Some(winner(self.to_transfinite().ok()?.outcome().ok()?).into());
            }
            Value::String(text) => return Some(format!("as an uptimal: {}", uptimal::call_of_text(text)?)),
            _ => return None,
        };
        let winner = winner(game.outcome());
        let name = |style| game.text(style, LONGEST_NAME).ok();
        let compact = name(if style == Style::Unicode { style } else { Style::Compact });
        let is_nameless = compact.as_ref().is_none_or(|compact| compact.contains('|'));
        Some(match is_nameless.then(|| uptimal::call_of_game(game)).flatten().or(compact) {
            Some(compact) if name(style).as_ref() != Some(&compact) => format!("{compact} · {winner}"),
            _ => winner.into(),
        })
    }
}

fn winner(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Left => "Left wins",
        Outcome::Right => "Right wins",
        Outcome::Previous => "the second player wins",
        Outcome::Next => "the first player wins",
    }
}

/// A table in columns.
pub(crate) fn aligned(rows: &[&[Value]], style: Style, limit: usize) -> Result<String> {
    let (text, shown) = aligned_start(rows, style, limit)?;
    if shown == rows.len() { Ok(text) } else { Err(too_long(limit, style)) }
}

/// As many rows of a table as fit in `limit` bytes, and how many that is. A column of numbers, under a heading or not,
/// is set to the right.
fn aligned_start(rows: &[&[Value]], style: Style, limit: usize) -> Result<(String, usize)> {
    const GAP: &str = "  ";
    let mut texts: Vec<Vec<String>> = Vec::new();
    let mut widths = vec![0; rows[0].len()];
    // What the cells take in bytes beyond their widths.
    let mut excess = 0;
    'rows: for row in rows {
        let (mut cells, mut wider, mut room) = (Vec::new(), widths.clone(), limit);
        for (value, width) in row.iter().zip(&mut wider) {
            let mut writer = Writer::new(style, room);
            match writer.value(value) {
                Err(_) if writer.is_full => break 'rows,
                written => written?,
            }
            *width = writer.text.width().max(*width);
            excess += writer.text.len().saturating_sub(writer.text.width());
            room -= writer.text.len();
            cells.push(writer.text);
        }
        let line = wider.iter().map(|width| width + GAP.len()).sum::<usize>();
        if line.saturating_mul(texts.len() + 1).saturating_add(excess) > limit {
            break;
        }
        widths = wider;
        texts.push(cells);
    }
    let body = &rows[usize::from(rows.len() > 1).min(texts.len())..texts.len()];
    let is_numbers = |column: usize| body.iter().all(|row| row[column].type_name() == "number");
    let to_the_right: Vec<bool> = (0..widths.len()).map(is_numbers).collect();
    let line = |cells: &Vec<String>| {
        let padded = |(column, cell): (usize, &String)| {
            let padding = " ".repeat(widths[column] - cell.width());
            if to_the_right[column] { padding + cell } else { format!("{cell}{padding}") }
        };
        cgt_core::checkpoint();
        cells.iter().enumerate().map(padded).collect::<Vec<_>>().join(GAP).trim_end().to_owned()
    };
    Ok((texts.iter().map(line).collect::<Vec<_>>().join("\n"), texts.len()))
}
