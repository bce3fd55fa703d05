//! The words and punctuation of an edge list.

use std::borrow::Cow;
use std::fmt::{self, Display};

use cgt_core::{Error, checkpoint};

/// A name, number or colour, and where it was written. It displays in quotes.
#[derive(Clone, Debug)]
pub(crate) struct Word<'a> {
    pub(crate) text: Cow<'a, str>,
    pub(super) line: usize,
    pub(super) column: usize,
}

impl Word<'_> {
    pub(crate) fn error(&self, message: impl Display) -> Error {
        Error::Invalid(format!("line {}, column {}: {message}", self.line, self.column))
    }

    pub(crate) fn is_number(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Whether it is what a spreadsheet or a data frame writes where it has no value.
    pub(super) fn is_missing_value(&self) -> bool {
        self.is_one_of(&[
            "NaN", "NA", "N/A", "null", "#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!",
        ])
    }

    pub(super) fn is_one_of(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }
}

impl Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: String = self.text.chars().take(40).collect();
        write!(f, "'{}{}'", shown.escape_debug(), if shown.len() < self.text.len() { "..." } else { "" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Name,
    Dash,
    Colon,
    /// A comma or a tab, which parts the columns of a table.
    Comma,
    /// The end of a line, a bracket or a semicolon.
    Break,
}

pub(super) type Token<'a> = (Kind, Word<'a>);

/// Comments, quotation marks and NetworkX's `{'weight': 2}` are left out.
pub(super) fn tokens(text: &str) -> Result<Vec<Token<'_>>, Error> {
    let is_dash = |c: char| matches!(c, '-' | '–' | '—' | '−');
    let is_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.');
    let (mut tokens, mut rest, mut line, mut column) = (Vec::new(), text, 1, 1);
    while let Some(first) = rest.chars().next() {
        checkpoint();
        let until = |stop: &dyn Fn(char) -> bool| rest.find(stop).unwrap_or(rest.len());
        let is_comment = matches!(first, '#' | '%') || rest.starts_with("//");
        let is_comment = is_comment && {
            let cell =
                Word { text: rest[..until(&|c| c.is_whitespace() || c == ',' || c == ';')].into(), line, column };
            !cell.is_missing_value()
        };
        let (kind, length) = match first {
            _ if is_comment => (None, until(&|c| matches!(c, '\n' | '\r'))),
            '{' if rest.starts_with("{'") && rest[..until(&|c| c == '\n' || c == '}')].contains("':") => {
                (None, until(&|c| c == '\n' || c == '}'))
            }
            '\r' if rest.starts_with("\r\n") => (Some(Kind::Break), 2),
            '\n' | '\r' | ';' | '(' | ')' | '[' | ']' | '{' | '}' => (Some(Kind::Break), 1),
            ',' | '\t' => (Some(Kind::Comma), 1),
            ':' => (Some(Kind::Colon), 1),
            '<' if rest.starts_with("<->") => (Some(Kind::Dash), 3),
            _ if is_dash(first) => (Some(Kind::Dash), until(&|c| !is_dash(c))),
            _ if is_name(first) => (Some(Kind::Name), until(&|c| !is_name(c))),
            _ if first.is_whitespace() || matches!(first, '"' | '\'' | '\u{feff}') => (None, first.len_utf8()),
            _ => {
                let word = Word { text: first.to_string().into(), line, column };
                return Err(word.error(format_args!("{word} has no place in a list of edges such as 0-1 1-2")));
            }
        };
        let (text, after) = rest.split_at(length);
        tokens.extend(kind.map(|kind| (kind, Word { text: text.into(), line, column })));
        (line, column) = match first {
            '\n' | '\r' => (line + 1, 1),
            '\u{feff}' => (line, column),
            _ => (line, column + text.chars().count()),
        };
        rest = after;
    }
    Ok(tokens)
}
