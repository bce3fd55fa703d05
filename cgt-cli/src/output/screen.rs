//! Results on a terminal: tables aligned, a quiet line below, and no more than a screenful.

use std::io::{IsTerminal, stdout};

use cgt_core::Style;
use cgt_eval::{Error, Value};
use terminal_size::{Height, Width};

use super::Colour;
use crate::context::Origin;

/// Prose, such as help or an explanation, is meant to be read whole, so it may scroll this far.
const PROSE_LIMIT: usize = 1 << 16;

/// The terminal that stdout is.
pub struct Screen {
    pub colour: Colour,
}

impl Screen {
    pub fn of_stdout() -> Option<Screen> {
        stdout().is_terminal().then(|| Screen { colour: Colour::of(&stdout()) })
    }

    /// Columns and rows, as they are now.
    pub fn size() -> (usize, usize) {
        terminal_size::terminal_size().map_or((80, 24), |(Width(columns), Height(rows))| (columns.into(), rows.into()))
    }

    pub fn show(&self, value: &Value, style: Style, origin: &Origin) -> Result<String, Error> {
        let at_prompt = origin.at_prompt;
        let (columns, rows) = Screen::size();
        let limit = match value {
            Value::Number(..) | Value::Game(..) | Value::List(..) => columns.max(40) * rows.saturating_sub(6).max(4),
            _ => PROSE_LIMIT,
        };
        let display = value.display(style, limit)?;
        let outline = display.omitted.is_some().then(|| value.outline(style, rows.saturating_sub(7).max(4)));
        let mut text = outline.transpose()?.flatten().unwrap_or(display.text);
        let mut add_quietly = |line: &str| text += &format!("\n{}", self.colour.quiet(&format!("  {line}")));
        if let Some(summary) = value.summary(style).filter(|_| !value.is_measurement(origin.input)) {
            add_quietly(&summary);
        }
        if let Some(size) = display.omitted {
            let whole = if at_prompt { "print(ans)" } else { "piping it or sending it to a file" };
            add_quietly(&format!("cut short: {size}; {whole} gives all of it"));
            if matches!(value, Value::Game(..)) && value.type_name() == "game" && style != Style::Shared {
                let shared = if at_prompt { "text(ans, \"shared\")" } else { "--style shared" };
                add_quietly(&format!("{shared} writes each repeated part only once"));
            }
        }
        Ok(text)
    }
}
