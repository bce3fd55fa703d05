//! Superscripts in LaTeX, where `^` after a number raises it to a power or gives it a star: `3/2^4`, `2^{-3}`, `2^*`.

use cgt_core::reserve;
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, digit1, satisfy};
use nom::combinator::{not, opt};
use nom::sequence::{preceded, terminated};
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive};

use super::token::{self, skip_spaces};
use super::{Parsed, Reader, no_match};
use crate::{Error, ErrorKind, Span};

/// The most bits in a power.
const MAX_BITS: u64 = 1 << 22;

/// Nobody raises 0 to a power, but the books write a row of zeros so.
pub(super) const ROW_OF_ZEROS: &str = "for the books' `0^2|G`, write `{0|{0|G}}`";

/// The digits of a natural number, and of its exponent if it has one.
pub(super) type Raised<'s> = (&'s str, Option<&'s str>);

/// Digits that are not the start of a decimal.
fn whole_digits(input: &str) -> Parsed<'_, &str> {
    terminated(digit1, not((char('.'), satisfy(|c| c.is_ascii_digit())))).parse(input)
}

impl<'s> Reader<'s> {
    /// The `^` of a superscript, with the spaces around it.
    pub(super) fn raising(&self, input: &'s str) -> Parsed<'s, ()> {
        if !self.latex.get() {
            return no_match();
        }
        token::caret(skip_spaces(input)).map(|(rest, _)| (skip_spaces(rest), ()))
    }

    /// A natural number with any natural exponent, not yet worked out.
    pub(super) fn raised(&self, input: &'s str) -> Parsed<'s, Raised<'s>> {
        let exponent = preceded(|input| self.raising(input), alt((whole_digits, token::grouped(digit1))));
        (whole_digits, opt(exponent)).parse(input)
    }

    /// The digits of an exponent such as `^{-3}`.
    pub(super) fn negative_exponent(&self, input: &'s str) -> Parsed<'s, &'s str> {
        preceded(|input| self.raising(input), token::grouped(preceded(token::minus, self.spaced(digit1)))).parse(input)
    }

    /// The value of a number that was written within `span`.
    pub(super) fn worked_out(&self, (base, exponent): Raised<'s>, span: Span) -> Result<BigUint, Error> {
        let base = self.convert(base, span)?;
        let Some(exponent) = exponent else { return Ok(base) };
        if base == BigUint::ZERO {
            return Err(Error::syntax(span, "a power of 0 is not read").with_hint(ROW_OF_ZEROS));
        }
        let exponent = self.convert(exponent, span)?.to_u32();
        let bits = |exponent: u32| base.bits().saturating_sub(1) * u64::from(exponent);
        let Some(exponent) = exponent.filter(|&exponent| bits(exponent) <= MAX_BITS) else {
            return Err(Error::new(ErrorKind::Limit, span, format!("this power is past the limit of {MAX_BITS} bits")));
        };
        reserve(bits(exponent) as usize / 8);
        Ok(base.pow(exponent))
    }

    /// `^*`, `^{\ast}` or `^{*2}`, as the size of the nimber.
    pub(super) fn raised_star(&self, input: &'s str) -> Parsed<'s, BigUint> {
        let size = || opt(|input| self.natural(skip_spaces(input)));
        let star = alt((
            preceded(alt((token::star, token::grouped(token::star))), size()),
            token::grouped(preceded(token::star, size())),
        ));
        preceded(|input| self.raising(input), star).map(|size| size.unwrap_or_else(BigUint::one)).parse(input)
    }

    /// Refuses any other superscript on the number from `start` to `input`, which would be read as ups.
    pub(super) fn check_no_superscript(&self, start: &'s str, input: &'s str) -> Result<(), Error> {
        match self.raising(input) {
            Ok((raised, ())) if raised.starts_with(|c: char| c.is_alphanumeric() || c == '{' || c == '(') => {
                let message = "a superscript here is a star, or a whole number on a whole number";
                let error = Error::syntax(self.span(skip_spaces(input), raised), message);
                Err(error.with_hint(self.power_hint(self.text(self.span(start, input)), raised)))
            }
            _ => Ok(()),
        }
    }
}
