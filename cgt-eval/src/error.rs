//! Errors and notes: what happened, where, and what to do about it.

use std::cell::Cell;
use std::fmt;
use std::ops::{Deref, Range};

use cgt_core::Stop;
use cgt_parse::Span;

use crate::{Line, Source};

/// Why a statement failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is at fault.
    Input,
    /// An `assert` does not hold.
    Assert,
    /// A limit of size, depth, time or memory was reached.
    Limit,
    /// The user stopped it.
    Interrupted,
}

/// A message about a place in a source: an [`Error`] or a note.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// `error` or `note`.
    pub(crate) label: &'static str,
    message: String,
    hint: Option<String>,
    place: Option<(Source, Range<usize>)>,
    context: Option<String>,
}

impl Diagnostic {
    pub(crate) fn note(message: &str, at: Option<(&Line, Span)>) -> Diagnostic {
        let place = at.map(|(line, span)| place(line, span));
        Diagnostic { label: "note", message: message.into(), hint: None, place, context: None }
    }

    /// What happened, in one line.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do instead.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// The call or the turn of a loop in which it happened, such as `in the call f(3)`.
    pub fn context(&self) -> Option<&str> {
        self.context.as_deref()
    }

    /// The source that holds the cause. For a fault in a function, this is where the function was defined.
    pub fn source(&self) -> Option<&Source> {
        self.place.as_ref().map(|(source, _)| source)
    }

    /// The bytes of the source's text that hold the cause.
    pub fn span(&self) -> Option<Range<usize>> {
        self.place.as_ref().map(|(_, span)| span.clone())
    }

    /// Where the span starts, counting lines and characters from 1.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        let (source, span) = self.place.as_ref()?;
        let before = &source.text()[..span.start];
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        Some((source.first_line() + before.matches('\n').count(), column))
    }
}

fn place(line: &Line, span: Span) -> (Source, Range<usize>) {
    let Range { start, end } = span.range();
    (line.source.clone(), line.range.start + start..line.range.start + end)
}

/// A failed statement. It displays as its bare message; [`Diagnostic::render`] gives the place and the hint too.
#[derive(Clone, Debug)]
pub struct Error(Box<Failure>);

#[derive(Clone, Debug)]
struct Failure {
    kind: ErrorKind,
    diagnostic: Diagnostic,
    /// Which operand or argument is at fault, until the machine turns that into a place.
    operand: Option<usize>,
    /// Whether something for short games was given a loopy one.
    is_loopy: bool,
}

impl Error {
    fn new(kind: ErrorKind, message: String) -> Error {
        let diagnostic = Diagnostic { label: "error", message, hint: None, place: None, context: None };
        Error(Box::new(Failure { kind, diagnostic, operand: None, is_loopy: false }))
    }

    /// An error of kind [`ErrorKind::Input`].
    pub fn input(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Input, message.into())
    }

    /// An error of kind [`ErrorKind::Limit`]. The message should name the limit.
    pub fn limit(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Limit, message.into())
    }

    pub(crate) fn assert(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Assert, message.into())
    }

    pub(crate) fn syntax(error: &cgt_parse::Error) -> Error {
        let kind = if error.kind() == cgt_parse::ErrorKind::Limit { ErrorKind::Limit } else { ErrorKind::Input };
        let mut converted = Error::new(kind, error.message().into());
        converted.0.diagnostic.hint = error.hint().map(String::from);
        converted
    }

    /// The same error, saying what to do instead.
    #[must_use]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Error {
        self.0.diagnostic.hint = Some(hint.into());
        self
    }

    /// Why the statement failed.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The message and its place.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.0.diagnostic
    }

    /// Gives the error a place, unless it has one.
    pub(crate) fn at(mut self, line: &Line, span: Span) -> Error {
        self.0.diagnostic.place.get_or_insert_with(|| place(line, span));
        self
    }

    /// The same error with no place, for one in a text that the user's source only quotes.
    pub(crate) fn unplaced(mut self) -> Error {
        self.0.diagnostic.place = None;
        self
    }

    /// Blames one operand of the operation in hand, or one argument of the call, counting from 0.
    pub(crate) fn at_operand(mut self, index: usize) -> Error {
        self.0.operand = Some(index);
        self
    }

    pub(crate) fn operand(&self) -> Option<usize> {
        self.0.operand
    }

    /// The same error, as one that the code for loopy games may be able to answer.
    pub(crate) fn for_loopy_game(mut self) -> Error {
        self.0.is_loopy = true;
        self
    }

    /// Whether it says that something for short games was given a loopy one.
    pub(crate) fn is_loopy(&self) -> bool {
        self.0.is_loopy
    }

    pub(crate) fn prefixed(mut self, prefix: &str) -> Error {
        self.0.diagnostic.message.insert_str(0, prefix);
        self
    }

    /// Says which item of a list was found wanting.
    pub(crate) fn in_item(mut self, index: usize) -> Error {
        if self.kind() == ErrorKind::Input {
            self.0.diagnostic.message += &format!(" as item {index} of the list");
        }
        self
    }

    /// The same error, saying in which call or for which input it happened.
    #[must_use]
    pub fn with_context(mut self, context: String) -> Error {
        self.0.diagnostic.context = Some(context);
        self
    }
}

impl Deref for Error {
    type Target = Diagnostic;

    fn deref(&self) -> &Diagnostic {
        self.diagnostic()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

thread_local! {
    /// The last error to be [flattened](Error::flattened) on this thread.
    static FLATTENED: Cell<Option<Error>> = const { Cell::new(None) };
}

impl Error {
    /// The error as one sentence, which a search can carry. It regains its place and its hint when it comes back.
    pub(crate) fn flattened(self) -> cgt_core::Error {
        let flat = self.flat();
        FLATTENED.set(Some(self));
        flat
    }

    fn flat(&self) -> cgt_core::Error {
        let sentence = self.context().map_or(self.to_string(), |context| format!("{self}, {context}"));
        if self.kind() == ErrorKind::Limit {
            cgt_core::Error::Limit(sentence)
        } else {
            cgt_core::Error::Invalid(sentence)
        }
    }
}

impl From<cgt_core::Error> for Error {
    fn from(error: cgt_core::Error) -> Error {
        if let Some(original) = FLATTENED.take().filter(|original| original.flat() == error) {
            return original;
        }
        let kind = if matches!(error, cgt_core::Error::Limit(_)) { ErrorKind::Limit } else { ErrorKind::Input };
        let converted = Error::new(kind, error.to_string());
        if error.is_loopy() { converted.for_loopy_game() } else { converted }
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Error {
        match stop {
            Stop::Timeout => Error::limit("the time limit was reached").with_hint("raise it with --timeout"),
            Stop::Memory => Error::limit("the memory limit was reached").with_hint("raise it with --max-memory"),
            _ => Error::new(ErrorKind::Interrupted, "interrupted".into()),
        }
    }
}
