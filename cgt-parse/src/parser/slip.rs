//! Errors for what was not expected, with what to type instead when it is a known slip.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::{alpha1, anychar, char, digit1};
use nom::combinator::recognize;

use super::number::SUPERSCRIPTS;
use super::token::{self, Bracket};
use super::{Parsed, Reader};
use crate::error::excerpt;
use crate::{Error, Span};

const SLICE: &str = "write a slice as `xs[1..3]`, `xs[1..]` or `xs[..3]`";
const CONDITIONAL: &str = "a conditional is `if a then b else c`";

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
        if follows_operand && token::star(at).is_ok() && !at.starts_with("**") {
            return self.stray_star(operand, at);
        }
        let hint = match self.foreign(at) {
            None if matches!(what, "`then`" | "`else`") => Some(CONDITIONAL.to_owned()),
            None if follows_operand => self.after_operand(self.text(operand), at, operand_end.len() == at.len()),
            hint => hint.map(str::to_owned),
        };
        hint.into_iter().fold(error, Error::with_hint)
    }

    /// The error where an operand should have come.
    #[cold]
    pub(super) fn expected_value(&self, at: &'s str) -> Error {
        let error = self.mismatch(at, "a value");
        let found = self.text(error.span());
        if token::LOOPY_WORDS.contains(&found) {
            return Error::syntax(
                error.span(),
                format!("`{found}` is reserved for loopy games, which are not supported"),
            );
        }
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
            _ if at.starts_with(token::is_line_break) => {
                Some("a statement goes on to the next line only inside brackets")
            }
            _ => self.foreign(at),
        };
        hint.into_iter().fold(error, Error::with_hint)
    }

    /// Hints for symbols of other languages, wherever they stand.
    fn foreign(&self, at: &'s str) -> Option<&'static str> {
        const HINTS: &[(&[&str], &str)] = &[
            (&["**"], "for a power, write `pow(2, 10)`"),
            (&["&"], "write `and`"),
            (&["!", "¬"], "write `not`, or `!=` for \"is not equal to\""),
            (&["%"], "for a remainder, write `mod(a, b)`"),
            (&["//", "/*"], "a comment starts with `#`; for a whole quotient, write `floor(a / b)`"),
            (&["...", "…", "\\dots", "\\ldots", "\\cdots"], "write a range as `1..4`; in braces it gives its options"),
            (&["∞", "\\infty", "\\omega"], "only finite games are supported"),
            (&["∫", "\\int"], "write `heat(G, t)` or `overheat(G, s, t)`"),
            (&["⊕", "\\oplus"], "write `nim_sum(a, b)`"),
            (&["?"], "type `help`, or `help` and a name"),
            (&["`"], "remove the backticks; a string is in double quotes"),
            (&["=>"], "\"at least\" is `>=`"),
            (&["\\"], "this LaTeX is not part of the notation, or not in this place"),
            (&["\u{fffd}", "\0"], "the text may not be UTF-8"),
        ];
        HINTS.iter().find(|(starts, _)| starts.iter().any(|start| at.starts_with(start))).map(|&(_, hint)| hint)
    }

    /// Hints for what follows an operand, `touching` it or not, without being an operator.
    fn after_operand(&self, operand: &str, at: &'s str, touching: bool) -> Option<String> {
        let next = self.text(self.next_token(at));
        let starts_operand = token::opening(at).is_ok() || next.starts_with(char::is_alphanumeric);
        let is_ups = token::caret(at).is_ok() || token::arrow(at).is_ok();
        let is_number = operand.ends_with(|c: char| c.is_ascii_digit()) && token::word(operand).is_err();
        let left = excerpt(operand);
        Some(match next {
            "=" => "to compare, write `==`".to_owned(),
            "if" | "else" | "then" => CONDITIONAL.to_owned(),
            "for" => "a comprehension is in square brackets: `[g for g in day(2)]`".to_owned(),
            "mod" => "write `mod(a, b)`".to_owned(),
            "." => match token::word(&at[1..]) {
                Ok((_, method)) => format!("functions come first, as in `{}({left})`", excerpt(method).to_lowercase()),
                Err(_) => "remove the full stop".to_owned(),
            },
            _ if token::KEYWORDS.contains(&next) => return None,
            _ if token::closing(at).is_ok() && self.open_brackets.get() == 0 => "no bracket is open here".to_owned(),
            _ if token::bar(at).is_ok() => "a game needs its braces here, as in `{1|0}`".to_owned(),
            "[" | "(" if touching && matches!(operand, "^" | "v" | "↑" | "↓") => {
                "a power of up is in digits, as in `^<2>` or `^[2]`; a multiple is `n * ^`".to_owned()
            }
            _ if touching && operand.ends_with('^') && operand.len() > 1 && starts_operand => {
                "`^` is up; for a power, write `pow(2, n)`".to_owned()
            }
            _ if touching && operand == "*" && next.starts_with(char::is_alphabetic) => {
                format!("write `*({})`", excerpt(next))
            }
            _ if touching && operand.ends_with('*') && operand.len() > 1 => {
                return self.star_spellings(&left[..left.len() - 1], at, starts_operand || is_ups || next == "*");
            }
            _ if touching && next.starts_with(SUPERSCRIPTS) => "for a power, write `pow(a, b)`".to_owned(),
            "^" if touching && at[1..].starts_with(|c: char| c.is_alphanumeric() || c == '(' || c == '{') => {
                format!("`^` is up; write `pow({left}, 2)` for a power, or `{left} + ^2` to add ups")
            }
            _ if is_ups && operand.ends_with(['}', '>']) => format!("to add, write `{left} + {next}`"),
            _ if is_ups => format!("write `{left} + {next}` to add, or `{left} * {next}` to multiply"),
            _ if touching
                && is_number
                && next.starts_with(['e', 'E'])
                && next[1..].starts_with(|c: char| c.is_ascii_digit()) =>
            {
                format!("write `{left} * pow(10, {})`", excerpt(&next[1..]))
            }
            _ if touching && is_number && starts_operand => format!("for a product, write `{left} * ` before it"),
            _ if starts_operand && token::is_name(operand) => {
                format!("a function takes parentheses, as in `{left}(...)`; otherwise put `+` or `,` between them")
            }
            _ if starts_operand => "put an operator such as `+` between them, or `,` between options".to_owned(),
            _ => return None,
        })
    }

    /// A `*` after an operand that is neither part of a literal nor between spaces.
    fn stray_star(&self, operand: Span, at: &'s str) -> Error {
        let rest = token::star(at).map_or(at, |(rest, ())| rest);
        let (left, right) = (self.text(operand), token::skip_spaces(rest));
        let error = Error::syntax(self.span(at, rest), "this star could be a product or a nimber");
        if left.ends_with('*') && left.len() > 1 && right.starts_with(|c: char| c.is_ascii_digit()) {
            return error.with_hint("for a power, write `pow(2, 10)`");
        }
        let left = excerpt(left);
        let hint = self.star_spellings(&left, right, true);
        error.with_hint(hint.unwrap_or_else(|| format!("write `{left} + *` to add star, or `{left} * 2` to multiply")))
    }

    /// The product and the sum that `left*right` may have meant, if an operand starts at `right`.
    fn star_spellings(&self, left: &str, right: &'s str, possible: bool) -> Option<String> {
        let next = excerpt(self.text(self.next_token(right)));
        let (factor, term) = match next.chars().next().filter(|_| possible)? {
            '0'..='9' => (next.clone(), format!("*{next}")),
            '(' => ("(...)".to_owned(), "*(...)".to_owned()),
            '{' => ("{...}".to_owned(), "* + {...}".to_owned()),
            _ if token::is_name(&next) => (next.clone(), format!("*({next})")),
            _ if token::is_value_word(&next) || token::star(&next).is_ok() => (next.clone(), format!("* + {next}")),
            _ if token::caret(&next).is_ok() || token::arrow(&next).is_ok() => (next.clone(), format!("{next}*")),
            _ => return None,
        };
        Some(format!("write `{left} * {factor}` to multiply, or `{left} + {term}` to add"))
    }

    /// A product that starts with a game which is not a number, as `^ * 3` does.
    #[cold]
    pub(super) fn game_times(&self, game: Span, factor: Span) -> Error {
        let (left, right) = (excerpt(self.text(game)), excerpt(self.text(factor)));
        let nimber = if right.bytes().all(|byte| byte.is_ascii_digit()) { right.clone() } else { format!("({right})") };
        Error::syntax(game.to(factor), "a product starts with a number")
            .with_hint(format!("write `{right} * {left}` to multiply, or `{left} + *{nimber}` to add"))
    }

    /// A sign and an underscore that could be a tiny, or an operator before a variable such as `_1`.
    #[cold]
    pub(super) fn tiny_or_variable(&self, start: &'s str, end: &'s str) -> Error {
        let span = self.span(start, end);
        let (sign, subscript) = self.text(span).split_once('_').unwrap_or_default();
        let function = if token::minus(sign).is_ok() { "miny" } else { "tiny" };
        let subscript = excerpt(subscript);
        let hint = match subscript.as_str() {
            "{" => format!("write `+ {function}(...)`"),
            _ => format!(
                "write `+ {function}({subscript})` for the {function}, or `{sign} _{subscript}` for the variable"
            ),
        };
        Error::syntax(span, format!("this could be a {function} or a sign before a variable")).with_hint(hint)
    }
}
