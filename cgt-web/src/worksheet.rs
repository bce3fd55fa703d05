//! Running one line of the worksheet, and what to show for it.

use cgt_core::{Budget, Style};
use cgt_eval::{Diagnostic, Error, Host, NoHost, Session, Source, Value};
use serde::Serialize;

/// The most bytes shown of a result, and of all that one line prints.
const MOST_SHOWN: usize = 20_000;
/// The most characters quoted before, in and after the cause of an error.
const MOST_QUOTED: usize = 60;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Output {
    /// `offers` are the functions that the line could be passed to for a closer look.
    Value {
        text: String,
        remarks: Vec<String>,
        offers: &'static [&'static str],
    },
    Picture {
        svg: String,
        description: String,
    },
    Print {
        text: String,
    },
    Note(Message),
    Error(Message),
}

#[derive(Serialize)]
pub struct Message {
    text: String,
    /// What stands before, in and after the cause.
    place: Option<[String; 3]>,
    remarks: Vec<String>,
}

pub fn run(session: &mut Session, text: &str, style: Style) -> Vec<Output> {
    session.set_style(style);
    let mut page = Page { outputs: Vec::new(), room: Some(MOST_SHOWN) };
    let shown = session.run(&Source::typed(text), &Budget::new(), &mut page);
    if let Err(error) = shown.and_then(|value| value.map_or(Ok(()), |value| page.show(&value, text, style))) {
        page.outputs.push(Output::Error(Message::of(&error)));
    }
    page.outputs
}

/// What a line showed is not solved again, unless it failed: it must then fail at the same point.
pub fn replay(session: &mut Session, text: &str, style: Style, failed: bool) {
    session.set_style(style);
    let run = if failed { Session::run } else { Session::run_unsolved };
    drop(run(session, &Source::typed(text), &Budget::new(), &mut NoHost));
}

struct Page {
    outputs: Vec<Output>,
    /// How many more bytes may be printed, until printing has been cut short.
    room: Option<usize>,
}

impl Page {
    fn show(&mut self, value: &Value, input: &str, style: Style) -> Result<(), Error> {
        match value.picture() {
            Ok(Some(picture)) => {
                self.outputs.push(Output::Picture { svg: picture.svg(), description: picture.description().into() });
                if value.type_name() != "picture" {
                    let text = value.text(style, MOST_SHOWN)?;
                    self.outputs.push(Output::Value { text, remarks: Vec::new(), offers: &[] });
                }
                return Ok(());
            }
            Ok(None) => {}
            Err(refusal) => self.outputs.push(Output::Note(Message::of(&refusal))),
        }
        let display = value.display(style, MOST_SHOWN)?;
        let omitted = display.omitted.map(|size| format!("cut short: {size}"));
        let remarks = value.summary(style).into_iter().chain(omitted).collect();
        let is_offered = matches!(value, Value::Game(_)) && is_one_argument(input);
        let offers = if is_offered { &["explain", "draw", "thermograph", "info"][..] } else { &[] };
        self.outputs.push(Output::Value { text: display.text, remarks, offers });
        Ok(())
    }
}

/// Whether a line means the same inside a call. A comma outside brackets would part it in two, and `ans` moves on.
fn is_one_argument(input: &str) -> bool {
    let has_bare_comma = input.match_indices(',').any(|(place, _)| !cgt_eval::is_incomplete(&input[..place]));
    !has_bare_comma && !input.contains("ans") && cgt_parse::parse(&format!("f({input})")).is_ok()
}

impl Host for Page {
    fn print(&mut self, text: &str) {
        let Some(room) = self.room else { return };
        let shown = &text[..text.floor_char_boundary(room)];
        match self.outputs.last_mut() {
            Some(Output::Print { text }) => text.extend(["\n", shown]),
            _ => self.outputs.push(Output::Print { text: shown.into() }),
        }
        self.room = room.checked_sub(text.len() + 1);
        if self.room.is_none() {
            let text = format!("the page shows at most {MOST_SHOWN} bytes of what one line prints");
            self.outputs.push(Output::Note(Message { text, place: None, remarks: Vec::new() }));
        }
    }

    fn note(&mut self, note: &Diagnostic) {
        self.outputs.push(Output::Note(Message::of(note)));
    }
}

impl Message {
    fn of(diagnostic: &Diagnostic) -> Message {
        let place = diagnostic.source().zip(diagnostic.span()).map(|(source, span)| {
            let text = source.text();
            [ending(&text[..span.start]), beginning(&text[span.clone()]), beginning(&text[span.end..])]
        });
        let hint = diagnostic.hint().map(|hint| format!("hint: {hint}"));
        let remarks = diagnostic.context().map(String::from).into_iter().chain(hint).collect();
        Message { text: diagnostic.message().into(), place, remarks }
    }
}

fn beginning(text: &str) -> String {
    text.char_indices().nth(MOST_QUOTED).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

fn ending(text: &str) -> String {
    text.char_indices().nth_back(MOST_QUOTED).map_or_else(|| text.into(), |(start, _)| format!("…{}", &text[start..]))
}
