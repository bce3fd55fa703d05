//! Omega and its powers: `omega`, `ω^(ω+1)`, `ω²`, `\omega^{2}`, and LaTeX's fractions that hold them.
//!
//! `omega` and `ω` are ordinary names, which a script may take. But a `^` straight after one is a power, and not an up.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, satisfy};
use nom::combinator::{not, opt, value, verify};
use nom::sequence::{preceded, terminated};
use num_bigint::BigInt;

use super::number::SUPERSCRIPTS;
use super::token::{self, Bracket, skip_spaces};
use super::{Parsed, Reader, no_match};
use crate::error::excerpt;
use crate::{Factor, Node, NodeId};

/// The name that a spelling of omega stands for.
fn name(input: &str) -> Parsed<'_, &str> {
    let word = verify(token::word, |word: &str| matches!(word, "omega" | "ω"));
    alt((word, value("omega", token::command(&["omega"])))).parse(input)
}

pub(super) fn is_next(input: &str) -> bool {
    input.starts_with(['o', 'ω', '\\']) && name(input).is_ok()
}

impl<'s> Reader<'s> {
    /// Whether omega stands anywhere in the source.
    pub(super) fn has_omega(&self) -> bool {
        *self.has_omega.get_or_init(|| self.source.contains("omega") || self.source.contains('ω'))
    }

    /// An operand that only a source with omega has. The plain name is left to be read as any other.
    pub(super) fn transfinite(&self, start: &'s str) -> Parsed<'s, NodeId> {
        if let Ok((rest, _)) = name(start) {
            let is_raised = token::caret(self.latex_gap(rest)).is_ok() || rest.starts_with(SUPERSCRIPTS);
            return if is_raised || start.starts_with('\\') { self.omega(start) } else { no_match() };
        }
        let (rest, ()) = token::fraction(start)?;
        let (rest, top) = self.expect(rest, "a numerator in braces", |input| self.argument(input))?;
        let (rest, bottom) = self.expect(rest, "a denominator in braces", |input| self.argument(input))?;
        self.node(start, rest, Node::Product([(Factor::Times, top), (Factor::Over, bottom)].into()))
    }

    /// Omega with any exponent.
    pub(super) fn omega(&self, start: &'s str) -> Parsed<'s, NodeId> {
        let (rest, name) = name(start)?;
        let (rest, base) = self.leaf(start, rest, || Node::Name(name.into()))?;
        let raised_digits = |input| {
            let (rest, digits) = self.script(input, &SUPERSCRIPTS)?;
            self.integer(input, rest, digits.into())
        };
        let caret = |input| token::caret(self.latex_gap(input));
        let exponent = preceded(caret, |input| self.prefixed(start, || self.argument(self.latex_gap(input))));
        match opt(alt((raised_digits, exponent))).parse(rest)? {
            (rest, Some(exponent)) => {
                self.node(start, rest, Node::Product([(Factor::Times, base), (Factor::Power, exponent)].into()))
            }
            (rest, None) => Ok((rest, base)),
        }
    }

    /// An exponent, a numerator or a denominator: a group, an integer, a power of omega or a name.
    fn argument(&self, start: &'s str) -> Parsed<'s, NodeId> {
        if let Some(inside) = start.strip_prefix('{') {
            return self.group(start, inside, Bracket::Curly);
        } else if let Ok((inside, bracket)) = token::open(Bracket::Round)(start) {
            return self.group(start, inside, bracket);
        } else if is_next(start) {
            return self.omega(start);
        } else if let Ok((rest, name)) = verify(token::word, |word: &str| token::is_name(word)).parse(start) {
            return self.leaf(start, rest, || Node::Name(name.into()));
        }
        let digits = terminated(|input| self.natural(input), not((char('.'), satisfy(|c| c.is_ascii_digit()))));
        let (rest, (minus, digits)) = (opt(token::minus), digits).parse(start)?;
        self.integer(start, rest, if minus.is_some() { -BigInt::from(digits) } else { digits.into() })
    }

    /// The hint for a `^` at `at` that was meant to raise `operand`, if that is omega or a power of it.
    pub(super) fn omega_hint(&self, operand: &str, at: &'s str, touching: bool) -> Option<String> {
        let (after, _) = token::caret(at).ok()?;
        let start = skip_spaces(after);
        let unsigned = token::minus(start).map_or(start, |(rest, _)| rest);
        if !unsigned.starts_with(|c: char| c.is_alphanumeric() || "({".contains(c)) {
            return None;
        }
        let exponent = &start[..start.len() - unsigned.len() + self.operand_at(unsigned).len()];
        let after_digits = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
        let mut top = operand;
        while let Ok((rest, _)) = (name, token::caret).parse(top) {
            top = rest;
        }
        let (whole, exponent) = (excerpt(operand), excerpt(exponent));
        if top.len() < operand.len() {
            let (lower, top) = (excerpt(&operand[..operand.len() - top.len()]), excerpt(top));
            return Some(format!(
                "write `{lower}(pow({top}, {exponent}))` for a tower, or `pow({whole}, {exponent})` for a power of a power"
            ));
        }
        name(operand).ok().filter(|(rest, _)| rest.is_empty())?;
        Some(if after_digits.len() < unsigned.len() && after_digits.starts_with(['.', '/']) {
            "omega has no fractional powers; an exponent is an integer, or a sum of powers of omega".to_owned()
        } else if touching && start.len() == after.len() {
            format!("this exponent needs parentheses; write `{whole}^({exponent})`")
        } else {
            format!("a power of omega has no spaces; write `{whole}^{exponent}`")
        })
    }

    fn integer(&self, start: &'s str, rest: &'s str, integer: BigInt) -> Parsed<'s, NodeId> {
        self.number_node(start, rest, integer.into())
    }
}
