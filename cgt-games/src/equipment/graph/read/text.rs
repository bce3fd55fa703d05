//! Pieces of the text that know where they are, and faults that point at them.

use std::borrow::Cow;
use std::fmt::{self, Display};

use cgt_core::{Error, checkpoint};

use crate::equipment::colour::Colour;

/// How deep brackets and subgraphs may be nested.
const DEEPEST: usize = 64;
/// How many characters of a word a message quotes.
const LONGEST_QUOTE: usize = 40;

pub(super) type Result<T> = std::result::Result<T, Fault>;

/// An error whose line and column have not been worked out yet.
pub(super) enum Fault {
    At(usize, String),
    Whole(Error),
}

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        Fault::Whole(error)
    }
}

impl Fault {
    pub(super) fn placed_in(self, text: &str) -> Error {
        match self {
            Fault::Whole(error) => error,
            Fault::At(at, message) => {
                let before = text[..text.floor_char_boundary(at)].trim_start_matches('\u{feff}');
                let line = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
                let column = 1 + before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count();
                Error::Invalid(format!("line {line}, column {column}: {message}"))
            }
        }
    }
}

pub(super) fn check_depth(depth: usize) -> Result<()> {
    if depth > DEEPEST {
        return Err(Error::Limit(format!("the text of a graph may nest its brackets at most {DEEPEST} deep")).into());
    }
    Ok(())
}

/// A stretch of the text, which is read from the front.
#[derive(Clone, Copy)]
pub(super) struct Text<'a> {
    pub(super) rest: &'a str,
    /// Its first byte's place in the whole.
    pub(super) at: usize,
}

impl<'a> Text<'a> {
    /// `part` must be a slice of this text.
    pub(super) fn part(self, part: &'a str) -> Text<'a> {
        Text { rest: part, at: self.at + (part.as_ptr().addr() - self.rest.as_ptr().addr()) }
    }

    pub(super) fn trimmed(self) -> Text<'a> {
        self.part(self.rest.trim_matches(is_blank))
    }

    /// The pieces between the separators that are not blank, trimmed.
    pub(super) fn pieces(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Text<'a>> {
        let pieces = self.rest.split(is_separator).inspect(|_| checkpoint());
        pieces.map(move |piece| self.part(piece).trimmed()).filter(|piece| !piece.rest.is_empty())
    }

    pub(super) fn lines(self) -> impl Iterator<Item = Text<'a>> {
        self.pieces(is_line_end)
    }

    pub(super) fn words(self) -> impl Iterator<Item = Word<'a>> {
        self.pieces(is_blank).map(Text::word)
    }

    pub(super) fn word(self) -> Word<'a> {
        Word { text: self.rest.into(), at: self.at, is_quoted: false }
    }

    pub(super) fn peek(self) -> Option<char> {
        self.rest.chars().next()
    }

    pub(super) fn take(&mut self, bytes: usize) -> Text<'a> {
        checkpoint();
        let (taken, rest) = self.rest.split_at(bytes);
        let taken = Text { rest: taken, at: self.at };
        *self = Text { rest, at: self.at + bytes };
        taken
    }

    pub(super) fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> Text<'a> {
        self.take(self.rest.find(|c| !is_wanted(c)).unwrap_or(self.rest.len()))
    }

    pub(super) fn take_line(&mut self) -> Text<'a> {
        self.take_while(|c| !is_line_end(c))
    }

    /// Passes over `prefix`, if that comes next.
    pub(super) fn eat(&mut self, prefix: &str) -> bool {
        self.rest.starts_with(prefix) && {
            self.take(prefix.len());
            true
        }
    }

    /// Whether a comment to the end of the line starts here. A spreadsheet's `#REF!` is not one.
    pub(super) fn is_comment(self) -> bool {
        // No missing value is longer than this.
        let start = &self.rest[..self.rest.floor_char_boundary(8)];
        let cell = || start.split(|c: char| c.is_whitespace() || c == ',' || c == ';').next().unwrap_or("");
        self.rest.starts_with(['#', '%']) && !self.part(cell()).word().is_missing_value() || self.rest.starts_with("//")
    }

    /// Passes over blanks and comments.
    pub(super) fn skip(&mut self) -> Result<()> {
        loop {
            self.take_while(is_blank);
            if self.is_comment() {
                self.take_line();
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                self.take(comment.find("*/").ok_or_else(|| self.fault("this comment is never closed"))? + 4);
            } else {
                return Ok(());
            }
        }
    }

    /// The string that starts here, in which its quotation mark is written twice. It must end on its line.
    pub(super) fn take_doubled_string(&mut self) -> Result<Word<'a>> {
        let (start, mark) = (*self, self.take(1).rest);
        let mut text = String::new();
        loop {
            text += self.take_while(|c| !mark.starts_with(c) && !is_line_end(c)).rest;
            if !self.eat(mark) {
                return Err(start.fault("this quotation is never closed"));
            } else if !self.eat(mark) {
                return Ok(Word { text: text.into(), at: start.at, is_quoted: true });
            }
            text += mark;
        }
    }

    pub(super) fn fault(self, message: impl Display) -> Fault {
        Fault::At(self.at, message.to_string())
    }

    /// The fault of finding what comes next where `wanted` was due.
    pub(super) fn expected(self, wanted: &str) -> Fault {
        match self.words().next() {
            Some(found) => found.fault(format_args!("{wanted} must come here, not {found}")),
            None => self.fault(format_args!("{wanted} must come here, but the text ends; it may have been cut short")),
        }
    }
}

pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

pub(super) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// A name, number or colour, and where it was written. It displays in quotes.
#[derive(Clone)]
pub(super) struct Word<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) at: usize,
    pub(super) is_quoted: bool,
}

impl Word<'_> {
    pub(super) fn fault(&self, message: impl Display) -> Fault {
        Fault::At(self.at, message.to_string())
    }

    /// Another text in the same place.
    pub(super) fn respelt(&self, text: impl ToString) -> Word<'static> {
        Word { text: text.to_string().into(), at: self.at, is_quoted: self.is_quoted }
    }

    /// As much of it as a message needs.
    pub(super) fn shortened(&self) -> Word<'static> {
        self.respelt(&self.text[..self.text.ceil_char_boundary(4 * LONGEST_QUOTE + 1)])
    }

    pub(super) fn is_one_of(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }

    pub(super) fn is_numeral(&self) -> bool {
        !self.text.is_empty() && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Its value, if it is a number such as `3`, `-1.5`, `1e-07` or, with a decimal comma, `0,5`.
    pub(super) fn number(&self) -> Option<f64> {
        let starts_as_one = self.text.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | '+' | '.' | '−'));
        starts_as_one
            .then(|| self.text.parse().or_else(|_| self.text.replace(',', ".").replace('−', "-").parse()).ok())?
    }

    /// The colour that it names with letters. The digits 1 and 0 are colours only where one is due.
    pub(super) fn colour(&self) -> Option<Colour> {
        Colour::from_word(&self.text).filter(|_| !self.is_numeral())
    }

    /// Whether it could be a word of a title, as `Graph` could, but `7`, `a` and `v2` could not.
    pub(super) fn is_wordy(&self) -> bool {
        self.text.chars().filter(|c| c.is_alphabetic()).nth(1).is_some()
    }

    /// Whether it is what a spreadsheet or a data frame writes where it has no value.
    pub(super) fn is_missing_value(&self) -> bool {
        self.is_one_of(&["NaN", "NA", "<NA>", "N/A", "null", "None", "..", "...", "…"])
            || self.is_one_of(&["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"])
    }

    /// Its text, but `1` for the `1.0` that a data frame makes of it.
    pub(super) fn without_zero_fraction(&self) -> Cow<'_, str> {
        const EXACT: f64 = (1u64 << 53) as f64;
        match self.text.contains(['.', '+']).then(|| self.text.parse::<f64>()) {
            Some(Ok(number)) if number.fract() == 0.0 && number.abs() < EXACT => (number as i64).to_string().into(),
            _ => Cow::Borrowed(&self.text),
        }
    }
}

impl Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: String = self.text.chars().take(LONGEST_QUOTE).collect();
        write!(f, "'{}{}'", shown.escape_debug(), if shown.len() < self.text.len() { "..." } else { "" })
    }
}
