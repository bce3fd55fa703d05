//! Errors for what was not expected, with what to type instead when it is a known slip.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::{alpha1, anychar, char, digit1};
use nom::combinator::recognize;

use super::token::{self, Bracket};
use super::{Parsed, Reader};
use crate::error::excerpt;
use crate::{Error, Span};

const SLICE: &str = "write a slice as `xs[1..3]`, `xs[1..]` or `xs[..3]`";
pub(super) const CONDITIONAL: &str = "a conditional is `if a then b else c`";

impl<'s> Reader<'s> {
    /// The word, number, command or symbol that starts here; nothing at the end of a line.
    pub(super) fn next_token(&self, input: &'s str) -> Span {
        let token = alt((
            token::word,
            digit1,
            recognize((char('\\'), alt((alpha1, recognize(anychar))))),
            take_while1(|c| matches!(c, '=' | '&' | '.' | '|')),
            recognize(anychar),
        ))
        .parse(input);
        match token {
            Ok((rest, _)) if token::line_end(input).is_err() => self.span(input, rest),
            _ => self.span(input, input),
        }
    }

    /// The closing bracket. `others` lists what else could have come here.
    #[inline(never)]
    pub(super) fn close(&self, input: &'s str, bracket: Bracket, others: &str) -> Parsed<'s, ()> {
        let at = self.skip(input);
        if let Ok((rest, _)) = token::close(bracket)(at) {
            return Ok((rest, ()));
        }
        let (opening, closing) = (bracket.opening(), bracket.closing());
        let what = if others.is_empty() { format!("`{closing}`") } else { format!("{others} or `{closing}`") };
        let error = self.expected(input, &what);
        let is_closer = |(rest, found)| found != Bracket::Angle || token::line_end(self.skip(rest)).is_ok();
        let hint = match bracket {
            _ if at.is_empty() || token::closing(at).is_ok_and(is_closer) => {
                format!("close the `{opening}` with `{closing}`")
            }
            Bracket::Curly | Bracket::Angle if token::relation(at).is_ok() => {
                format!("options are never comparisons; close the `{opening}` with `{closing}` first")
            }
            _ if token::comma(at).is_ok() && others.contains(',') => "an empty side has nothing else on it".to_owned(),
            Bracket::Square if token::bar(at).is_ok() => "a game in a list needs its braces: `[{1|0}]`".to_owned(),
            _ => return Err(error.into()),
        };
        Err(error.with_hint(hint).into())
    }

    #[cold]
    fn mismatch(&self, input: &'s str, what: &str) -> Error {
        let at = self.skip(input);
        // At the very end, point just past the last thing written rather than past the blank lines after it.
        let end = self.source.trim_end().len();
        let span = if at.is_empty() { Span::new(end..end) } else { self.next_token(at) };
        let found = match at.chars().next() {
            None => "the end of the input".to_owned(),
            Some(c) if token::is_line_break(c) => "the end of the line".to_owned(),
            Some(c) if c.escape_debug().len() > 2 || c.is_control() => format!("the character U+{:04X}", u32::from(c)),
            Some(_) => format!("`{}`", excerpt(self.text(span))),
        };
        Error::syntax(span, format!("expected {what}, found {found}"))
    }

    /// The error where `what` should have come.
    #[cold]
    pub(super) fn expected(&self, input: &'s str, what: &str) -> Error {
        let at = self.skip(input);
        let error = self.mismatch(at, what);
        let operand = self.last_operand.get();
        let operand_end = &self.source[operand.range().end..];
        let follows_operand = operand.start < operand.end && self.skip(operand_end).len() == at.len();
        let touching = operand_end.len() == at.len();
        let may_lack_comma = what.contains("`,`") && !touching;
        if follows_operand && token::star(at).is_ok() {
            return self.stray_star(self.text(operand), at, may_lack_comma);
        }
        let hint = match self.foreign(at) {
            None if matches!(what, "`then`" | "`else`" | "`in`") && at.starts_with(token::is_line_break) => {
                Some(format!("a statement goes on if its line ends in {what}"))
            }
            None if matches!(what, "`then`" | "`else`") => Some(CONDITIONAL.to_owned()),
            Some(_) if follows_operand && at.starts_with('?') && at.contains(':') => Some(CONDITIONAL.to_owned()),
            None if follows_operand => self.after_operand(self.text(operand), at, touching, may_lack_comma),
            hint => hint.map(str::to_owned),
        };
        hint.into_iter().fold(error, Error::with_hint)
    }

    /// The error where an operand should have come.
    #[cold]
    pub(super) fn expected_value(&self, at: &'s str) -> Error {
        let error = self.mismatch(at, "a value");
        let found = self.text(error.span());
        let before = self.source[..self.offset(at)].trim_end();
        let ends_side = token::bar(at).is_ok() || token::closing(at).is_ok() || token::comma(at).is_ok();
        let hint = match found {
            "Tiny" | "Miny" => Some("give it a subscript, as in `Tiny(2)`"),
            "not" => Some("put `not` and what it denies in parentheses"),
            "assert" | "load" | "help" => Some("it can only start a statement"),
            "]" if before.ends_with(':') => Some(SLICE),
            ":" if before.ends_with('[') => Some(SLICE),
            "=" if before.ends_with(['+', '-']) => Some("write the whole sum, as in `g = g + 1`"),
            _ if before.ends_with(',') && ends_side => Some("remove the comma before it"),
            _ if token::comma(at).is_ok() => Some("remove the comma"),
            _ if before.ends_with(" *") && (ends_side || at.is_empty()) => {
                Some("a `*` between spaces multiplies; to add star, write `1*` or `1 + *`")
            }
            _ if token::empty_set(at).is_ok() && !found.contains(['·', '⋅']) => {
                Some("an empty side has nothing else on it")
            }
            _ => self.foreign(at),
        };
        hint.into_iter().fold(error, Error::with_hint)
    }

    /// Hints for symbols of other languages, wherever they stand.
    fn foreign(&self, at: &'s str) -> Option<&'static str> {
        const HINTS: &[(&[&str], &str)] = &[
            (&["**"], "for a power, write `pow(2, 10)`"),
            (&["&&"], "write `and`"),
            (&["!", "¬"], "write `not`, or `!=` for \"is not equal to\""),
            (&["%"], "for a remainder, write `mod(a, b)`"),
            (&["//", "/*"], "a comment starts with `#`; for a whole quotient, write `floor(a / b)`"),
            (&["...", "…", "\\dots", "\\ldots", "\\cdots"], "write a range as `1..4`; in braces it gives its options"),
            (&["∞", "\\infty"], "the game `on` is above every number, and `omega` is the first infinite number"),
            (&["\\omega"], "write a product as `2 \\cdot \\omega`, and a power with `pow`"),
            (&["[on]"], "only a single up or down takes `[on]`; two of them are `2 * ^[on]`"),
            (&["∫", "\\int"], "write `heat(G, t)` or `overheat(G, s, t)`"),
            (&["⊕", "\\oplus"], "write `nim_sum(a, b)`"),
            (&["?"], "type `help`, or `help` and a name"),
            (&["`"], "remove the backticks; a string is in double quotes"),
            (&["=>"], "\"at least\" is `>=`"),
            (&["=<"], "\"at most\" is `<=`"),
            (&["\\"], "this LaTeX is not part of the notation, or not in this place"),
            (&["\u{fffd}", "\0"], "the text may not be UTF-8"),
        ];
        HINTS.iter().find(|(starts, _)| starts.iter().any(|start| at.starts_with(start))).map(|&(_, hint)| hint)
    }
}
