//! What can go wrong, and the exit status that tells of it.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use cgt_eval::ErrorKind;
use serde_json::{Map, Value as Json};

use crate::limits::interrupt;
use crate::output::Colour;

/// The exit status of a failure. After several, the greatest is the process's. Bad usage, 2, is clap's to report.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Status {
    BadInput = 1,
    Limit = 3,
    Interrupted = 130,
}

static EXIT_STATUS: AtomicU8 = AtomicU8::new(0);

impl Status {
    pub fn record(self) {
        EXIT_STATUS.fetch_max(self as u8, Relaxed);
    }
}

/// Ends the process with the recorded status. Nothing is dropped: freeing large tables would take seconds.
pub fn exit() -> ! {
    let status = EXIT_STATUS.load(Relaxed);
    // A Ctrl-C that came too late to stop the work must still stop the loop that runs the command.
    if status == Status::Interrupted as u8 || interrupt::is_requested() {
        interrupt::die();
    }
    std::process::exit(status.into())
}

/// An error on its way to the user. The libraries' errors become one through `?`.
pub enum Failure {
    /// It may point into the text that was run.
    Evaluation(cgt_eval::Error),
    /// Bad input that has no place in a statement, such as a missing file.
    Message(String),
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Failure {
        Failure::Message(message.into())
    }

    pub fn status(&self) -> Status {
        match self.kind() {
            ErrorKind::Limit => Status::Limit,
            ErrorKind::Interrupted => Status::Interrupted,
            _ => Status::BadInput,
        }
    }

    fn kind(&self) -> ErrorKind {
        match self {
            Failure::Evaluation(error) => error.kind(),
            Failure::Message(_) => ErrorKind::Input,
        }
    }

    /// The text for stderr.
    pub fn render(&self, colour: Colour) -> String {
        match self {
            Failure::Evaluation(error) => error.render(colour.is_on()),
            Failure::Message(message) => format!("{}: {message}", colour.alarm("error")),
        }
    }

    /// The fields `error` and `kind`, and where they are known `hint`, `line` and `column`.
    pub fn json(&self) -> Map<String, Json> {
        let (message, hint, place) = match self {
            Failure::Evaluation(error) => (error.message(), error.hint(), error.line_and_column()),
            Failure::Message(message) => (message.as_str(), None, None),
        };
        let kind = match self.kind() {
            ErrorKind::Assert => "assert",
            ErrorKind::Limit => "limit",
            ErrorKind::Interrupted => "interrupted",
            _ => "input",
        };
        let mut fields = Map::from_iter([("error".to_owned(), message.into()), ("kind".to_owned(), kind.into())]);
        fields.extend(hint.map(|hint| ("hint".to_owned(), hint.into())));
        if let Some((line, column)) = place {
            fields.extend([("line".to_owned(), line.into()), ("column".to_owned(), column.into())]);
        }
        fields
    }
}

impl From<cgt_eval::Error> for Failure {
    fn from(error: cgt_eval::Error) -> Failure {
        Failure::Evaluation(error)
    }
}

impl From<cgt_core::Error> for Failure {
    fn from(error: cgt_core::Error) -> Failure {
        Failure::Evaluation(error.into())
    }
}

impl From<cgt_core::Stop> for Failure {
    fn from(stop: cgt_core::Stop) -> Failure {
        Failure::Evaluation(stop.into())
    }
}
