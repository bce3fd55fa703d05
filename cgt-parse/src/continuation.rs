//! Whether a statement goes on: it does while a bracket or a string is open.

use nom::Parser;
use nom::character::complete::{char, satisfy};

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
    /// A bracket was closed wrongly, so no further line can mend the statement.
    broken: bool,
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
            self.after_operand = false;
        }
    }

    /// Whether another line is needed before the text is worth parsing.
    pub fn is_open(&self) -> bool {
        !self.broken && (self.string.is_some() || !self.brackets.is_empty())
    }

    /// Passes one token.
    fn step<'s>(&mut self, before: &'s str) -> &'s str {
        let input = token::skip_blank(before, !self.brackets.is_empty());
        let Some(first) = input.chars().next() else { return input };
        let (rest, ends_operand) = if let Ok((rest, word)) = token::word(input) {
            if word == "help" && self.brackets.is_empty() {
                return rest.trim_start_matches(|c| c != ';' && c != '#' && !token::is_line_break(c));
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
            && let Ok((rest, _)) = (char::<_, ()>('*'), satisfy(char::is_whitespace)).parse(input)
        {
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
