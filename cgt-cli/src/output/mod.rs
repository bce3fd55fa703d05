//! Everything that the program writes: results to stdout; notes, errors and progress to stderr.

mod colour;
mod screen;
mod streams;

use cgt_eval::TableFormat;
use clap::builder::PossibleValue;

pub use colour::Colour;
pub use screen::Screen;
pub use streams::{erase_echo, flush, flush_if_stale, line, note, status_line};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    /// Either kind of CSV, a row at a time.
    Csv(TableFormat),
    /// LaTeX or Markdown for tables and games, and text for all else.
    Markup(TableFormat),
}

const FORMATS: [Format; 6] = [
    Format::Text,
    Format::Json,
    Format::Csv(TableFormat::Csv),
    Format::Csv(TableFormat::PlainCsv),
    Format::Markup(TableFormat::Latex),
    Format::Markup(TableFormat::Markdown),
];

impl clap::ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Format] {
        &FORMATS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let names = ["text", "json", "csv", "plain-csv", "latex", "markdown"];
        Some(names[FORMATS.iter().position(|format| format == self)?].into())
    }
}

/// `1 script`, `1,474 values`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `about 3 min left`, when `done` pieces of work have taken `spent`.
pub fn time_left(spent: std::time::Duration, done: u64, to_do: u64) -> String {
    match (spent.as_secs_f64() * to_do as f64 / done as f64).ceil() as u64 {
        seconds @ ..120 => format!("about {seconds} s left"),
        seconds @ ..7200 => format!("about {} min left", seconds / 60),
        seconds => format!("about {} h left", grouped(seconds / 3600)),
    }
}

/// `1,474`.
pub fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}
