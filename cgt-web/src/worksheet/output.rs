//! What to show for a line.

use cgt_core::Style;
use cgt_draw::Picture;
use cgt_eval::{Diagnostic, Error, Host, Value};
use serde::Serialize;
use serde_json::Value as Json;

use super::help::{self, Block};
use super::message::Message;
use super::typeset::typeset;

/// The most bytes shown of a result, and of all that one line prints.
const MOST_SHOWN: usize = 20_000;
/// The most bytes of either that can be saved as a file.
const MOST_SAVED: usize = 64 << 20;
/// The longest list whose positions are shown as boards.
const MOST_BOARDS: usize = 24;
/// The most bytes in the caption of a board.
const LONGEST_CAPTION: usize = 120;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Output {
    Value {
        text: String,
        /// The same value as the books print it.
        book: Option<Json>,
        /// Whether the text is in columns, which must not be wrapped.
        is_table: bool,
        is_cut: bool,
        remarks: Vec<String>,
        /// The functions that the value can be passed to for a closer look.
        looks: &'static [&'static str],
    },
    Boards {
        boards: Vec<Board>,
    },
    Picture {
        svg: String,
        tikz: String,
        description: String,
    },
    Help {
        blocks: Vec<Block>,
    },
    /// `rest` follows the text, and is only for saving.
    Print {
        text: String,
        rest: String,
    },
    Note(Message),
    Error(Message),
}

#[derive(Serialize)]
pub struct Board {
    svg: String,
    description: String,
    caption: Option<String>,
}

#[derive(Default)]
pub struct Outputs {
    list: Vec<Output>,
    /// How many bytes have been printed.
    printed: usize,
}

impl Outputs {
    pub fn show(&mut self, value: &Value, is_measurement: bool, style: Style) -> Result<(), Error> {
        if value.type_name() == "help" {
            self.list.push(Output::Help { blocks: help::blocks(&value.to_string()) });
            return Ok(());
        }
        let picture = value.picture().unwrap_or_else(|refusal| {
            self.note(&refusal);
            None
        });
        if let Some(picture) = &picture {
            let description = picture.description().into();
            self.list.push(Output::Picture { svg: picture.svg(), tikz: picture.tikz(), description });
            if value.type_name() != "picture" {
                let (text, remarks) = (value.text(style, MOST_SHOWN)?, Vec::new());
                self.list.push(Output::Value { text, book: None, is_table: false, is_cut: false, remarks, looks: &[] });
            }
            return Ok(());
        }
        self.list.extend(boards(value).map(|boards| Output::Boards { boards }));
        let display = value.display(style, MOST_SHOWN)?;
        let (is_cut, has_rows) = (display.omitted.is_some(), display.text.contains('\n'));
        let book = if is_cut || has_rows { None } else { typeset(value) };
        // Beside a typeset value the compact name would say nothing new.
        let summary = value.summary(if book.is_some() { Style::Unicode } else { style }).filter(|_| !is_measurement);
        let remarks = summary.into_iter().chain(display.omitted.map(|size| format!("cut short: {size}"))).collect();
        let is_table = has_rows && matches!(value, Value::List(list) if matches!(list[0], Value::List(_)));
        let is_game = !is_measurement && value.to_form().is_ok();
        let looks = if is_game { &["explain", "draw", "thermograph", "info"][..] } else { &[] };
        self.list.push(Output::Value { text: display.text, book, is_table, is_cut, remarks, looks });
        Ok(())
    }

    pub fn ending_in(mut self, end: Result<(), Error>) -> Vec<Output> {
        if self.printed > MOST_SAVED {
            self.note(&Error::limit(format!("only the first {} MiB of this can be saved", MOST_SAVED >> 20)));
        }
        self.list.extend(end.err().map(|error| Output::Error(Message::of(&error))));
        self.list
    }
}

impl Host for Outputs {
    fn print(&mut self, line: &str) {
        let last_print = self.list.iter().rposition(|output| matches!(output, Output::Print { .. }));
        // A note parts what is printed, until that has been cut short.
        let open = last_print.filter(|place| place + 1 == self.list.len() || self.printed > MOST_SHOWN);
        let line = if open.is_some() { format!("\n{line}") } else { line.into() };
        let end = |most: usize| line.floor_char_boundary(most.saturating_sub(self.printed));
        let (shown, saved) = (&line[..end(MOST_SHOWN)], &line[end(MOST_SHOWN)..end(MOST_SAVED)]);
        match open.map(|place| &mut self.list[place]) {
            Some(Output::Print { text, rest }) => {
                *text += shown;
                *rest += saved;
            }
            _ => self.list.push(Output::Print { text: shown.into(), rest: saved.into() }),
        }
        self.printed = self.printed.saturating_add(line.len());
    }

    fn note(&mut self, note: &Diagnostic) {
        self.list.push(Output::Note(Message::of(note)));
    }
}

/// All the text of a value, and whether it had to be written in the shared style to fit.
pub fn whole(value: &Value, style: Style) -> Result<(String, bool), Error> {
    let fitting = |style| value.display(style, MOST_SAVED).map(|shown| shown.omitted.is_none().then_some(shown.text));
    if let Some(text) = fitting(style)? {
        return Ok((text, false));
    }
    let too_long = || Error::limit(format!("this is over {} MiB; the cgt command can write it", MOST_SAVED >> 20));
    Ok((fitting(Style::Shared)?.ok_or_else(too_long)?, true))
}

/// The boards of a position or a graph, or of a short list of them. One that is too large to draw is only written.
fn boards(value: &Value) -> Option<Vec<Board>> {
    let board = |item: &Value, has_caption: bool| {
        let has_board = item.to_form().is_ok_and(Picture::has_position) || item.type_name() == "graph";
        let picture = has_board.then(|| item.draw(Some("position")).ok())??;
        let caption = has_caption.then(|| caption(item)).flatten();
        Some(Board { svg: picture.svg(), description: picture.description().into(), caption })
    };
    match value {
        Value::List(list) if (1..=MOST_BOARDS).contains(&list.len()) => {
            list.iter().map(|item| board(item, true)).collect()
        }
        _ => Some(vec![board(value, false)?]),
    }
}

/// The words of a move, or the value of a position if that is short.
fn caption(item: &Value) -> Option<String> {
    let shown = item.display(Style::Unicode, LONGEST_CAPTION).ok()?;
    let words = shown.text.split_once(": leaves ").map(|(words, _)| words.to_owned());
    words.or(shown.omitted.is_none().then_some(shown.text))
}
