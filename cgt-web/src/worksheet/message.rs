//! An error or a note, with the place that it points at.

use cgt_eval::Diagnostic;
use serde::Serialize;

/// The most characters quoted before, in and after the cause of an error.
const MOST_QUOTED: usize = 60;

#[derive(Serialize)]
pub struct Message {
    text: String,
    /// What stands before, in and after the cause.
    place: Option<[String; 3]>,
    remarks: Vec<String>,
}

impl Message {
    pub fn of(diagnostic: &Diagnostic) -> Message {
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
