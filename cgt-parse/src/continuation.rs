//! Whether a statement goes on: it does while a bracket or a string is open, or an operator awaits its operand.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, satisfy};
use nom::combinator::{not, value, verify};

use crate::parser::token::{self, Bracket};

/// Tells a reader of lines when it has a whole statement, looking at each line once.
///
/// ```
/// let mut statement = cgt_parse::Continuation::default();
/// statement.feed("g = <1, * |");
/// assert!(statement.is_open());
/// statement.feed("0> < 2");
/// assert!(!statement.is_open());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Continuation {
    brackets: Vec<Bracket>,
    /// The marks that would close the open string.
    string: Option<&'static str>,
    /// After an operand `<` compares; elsewhere it opens a form.
    after_operand: bool,
    /// What the last token leaves unfinished.
    awaited: Awaited,
    /// Whether there has been a `$` or a backslash.
    is_latex: bool,
    /// A bracket was closed wrongly, so no further line can mend the statement.
    broken: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Awaited {
    #[default]
    Nothing,
    Operand,
    /// The operand of ` * `, which in LaTeX may be a star instead.
    Factor,
    /// Perhaps a subscript, as in `+_ *`; but `_` is a whole name too.
    Subscript,
}

impl Continuation {
    /// Takes the next line, or several, with or without the last line break.
    pub fn feed(&mut self, line: &str) {
        let mut input = line;
        while !input.is_empty() && !self.broken {
            input = match self.string {
                Some(closers) => token::string_body(input, closers).map_or("", |(rest, _)| {
                    self.string = None;
                    rest
                }),
                None => self.step(input),
            };
        }
        if !self.is_open() {
            (self.after_operand, self.awaited, self.is_latex) = (false, Awaited::Nothing, false);
        }
    }

    /// Whether another line is needed before the text is worth parsing.
    pub fn is_open(&self) -> bool {
        let is_unfinished = self.awaited == Awaited::Operand || self.awaited == Awaited::Factor && !self.is_latex;
        !self.broken && (self.string.is_some() || !self.brackets.is_empty() || is_unfinished)
    }

    /// Passes one token.
    fn step<'s>(&mut self, before: &'s str) -> &'s str {
        self.is_latex |= before[..before.len() - token::skip_spaces(before).len()].contains(['$', '\\']);
        let input = token::skip_blank(before, self.is_open());
        let Some(first) = input.chars().next() else { return input };
        self.is_latex |= first == '\\';
        if first.is_ascii_digit() {
            (self.after_operand, self.awaited) = (true, Awaited::Nothing);
            return input.trim_start_matches(|c: char| c.is_ascii_digit());
        }
        if self.brackets.is_empty()
            && let Some(rest) = self.operator(input, input.len() < before.len())
        {
            (self.after_operand, self.awaited) = (false, Awaited::Operand);
            return rest;
        }
        let follows_underscore = std::mem::take(&mut self.awaited) == Awaited::Subscript;
        let (rest, ends_operand) = if let Ok((rest, word)) = token::word(input) {
            if word == "help" && self.brackets.is_empty() {
                return rest.trim_start_matches(|c| c != ';' && c != '#' && !token::is_line_break(c));
            }
            if token::KEYWORDS.contains(&word) && !matches!(word, "true" | "false" | "help" | "load") {
                self.awaited = Awaited::Operand;
            } else if word == "_" {
                self.awaited = Awaited::Subscript;
            }
            (rest, !token::KEYWORDS.contains(&word) || matches!(word, "true" | "false"))
        } else if let Ok((rest, closers)) = token::quote(input) {
            self.string = Some(closers);
            (rest, true)
        } else if let Some((rest, _)) = crate::parser::conway::literal(input) {
            (rest, true)
        } else if let Some(step) = self.bracket(input) {
            step
        } else if self.after_operand
            && input.len() < before.len()
            && let Ok((rest, _)) = (char::<_, ()>('*'), not(satisfy(|c| !c.is_whitespace()))).parse(input)
        {
            self.awaited = if follows_underscore { Awaited::Nothing } else { Awaited::Factor };
            (rest, false)
        } else if let Ok((rest, _)) = token::star(input).or(token::arrow(input).map(|(rest, _)| (rest, ()))) {
            (rest, true)
        } else if first == '\\' {
            let rest = input[1..].trim_start_matches(|c: char| c.is_ascii_alphabetic());
            (rest, false)
        } else {
            (&input[first.len_utf8()..], first.is_numeric() || token::caret(input).is_ok())
        };
        self.after_operand = ends_operand;
        rest
    }

    /// Passes a symbol that no statement can end in.
    fn operator<'s>(&self, input: &'s str, is_spaced: bool) -> Option<&'s str> {
        // A double bar may end a form, and `<` or `>` with no space before it may be an exponent's or a subscript's.
        let may_compare = self.after_operand && token::double_bar(input).is_err();
        let is_angle = input.starts_with(['<', '>']) && !input[1..].starts_with(['=', '>', '|']);
        let relation = verify(token::relation, |_| may_compare && (is_spaced || !is_angle));
        let times = verify(token::times, |()| self.after_operand);
        let mut operator = alt((
            alt((token::maps_to, token::plus_minus, value((), token::sign), value((), token::comma))),
            alt((value((), relation), times, token::over, token::assignment, token::colon, token::dots)),
        ));
        operator.parse(input).ok().map(|(rest, ())| rest)
    }

    /// Passes a bracket, or what looks like one, and says whether it ends an operand.
    fn bracket<'s>(&mut self, input: &'s str) -> Option<(&'s str, bool)> {
        if let Ok((rest, bracket)) = token::opening(input) {
            if input.starts_with('<') && self.after_operand {
                // The `<2>` of `^<2>` is neither a form nor a comparison.
                let exponent = rest.trim_start_matches(|c: char| c.is_ascii_digit());
                let power = exponent.strip_prefix('>').filter(|_| exponent.len() < rest.len());
                return Some(power.map_or((rest.strip_prefix('>').unwrap_or(rest), false), |rest| (rest, true)));
            }
            self.brackets.push(bracket);
            return Some((rest, false));
        }
        let (rest, bracket) = token::closing(input).ok()?;
        let closes = self.brackets.pop_if(|open| *open == bracket).is_some();
        self.broken = !closes && !input.starts_with('>');
        Some((rest, closes))
    }
}
