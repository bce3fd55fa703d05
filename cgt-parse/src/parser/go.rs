//! The spellings of Go players: `tiny-1`, `Miny-2`, `UP*` and `1DOWN`. A script that has its own `tiny` or `UP` keeps it.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{one_of, satisfy};
use nom::combinator::{peek, value};

use super::token::{self, keyword};
use super::{Parsed, Reader, no_match};
use crate::Sign;

impl<'s> Reader<'s> {
    /// The word and the hyphen of `tiny-1` or `Miny-1/2`.
    pub(super) fn hyphenated_tiny(&self, input: &'s str) -> Parsed<'s, Sign> {
        let (rest, word) = token::word(input)?;
        let sign = match word {
            "tiny" | "Tiny" | "TINY" => Sign::Plus,
            "miny" | "Miny" | "MINY" => Sign::Minus,
            _ => return no_match(),
        };
        let (rest, _) = (token::minus, peek(satisfy(char::is_numeric))).parse(rest)?;
        if token::is_name(word) && self.is_taken(word) { no_match() } else { Ok((rest, sign)) }
    }

    /// `UP` or `DOWN` in a longer literal, as its number of ups. Alone it is a name, with a value from the start.
    pub(super) fn capital_up(&self, input: &'s str, follows_number: bool) -> Parsed<'s, i64> {
        let (rest, word) = token::word(input)?;
        let ups = match word {
            "UP" | "Up" => 1,
            "DOWN" | "Down" => -1,
            _ => return no_match(),
        };
        if (follows_number || token::star(rest).is_ok()) && !self.is_taken(word) { Ok((rest, ups)) } else { no_match() }
    }

    /// Whether the word is a variable, or this source may bind it: before `=`, `->` or `in`, or as a parameter.
    fn is_taken(&self, word: &'s str) -> bool {
        let binds = |(start, _): (usize, &str)| {
            let after = token::skip_spaces(&self.source[start + word.len()..]);
            let mut binder = alt((token::assignment, token::maps_to, keyword("in"), value((), one_of(",)]"))));
            !self.source[..start].ends_with(token::continues_word) && binder.parse(after).is_ok()
        };
        *self.taken.borrow_mut().entry(word).or_insert_with(|| {
            self.names.is_some_and(|names| names.is_variable(word)) || self.source.match_indices(word).any(binds)
        })
    }
}
