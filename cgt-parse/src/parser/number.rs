//! Numbers without a sign, exact at any size: `3`, `6/8`, `0.75`, `½`, `2½`, `1 1/2`, `\frac{3}{2}`.

use cgt_core::{checkpoint, reserve};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while_m_n;
use nom::character::complete::{anychar, char, digit0, digit1};
use nom::combinator::{map_opt, opt};
use nom::multi::fold_many1;
use nom::sequence::{delimited, preceded, separated_pair};
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::token::{self, skip_spaces};
use super::{Parsed, Reader, no_match};
use crate::{Error, ErrorKind, Span};

/// Enough for ten million bits, which take about a second to convert.
const MAX_DIGITS: usize = 3_100_000;

pub const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
pub const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

/// A numerator and a denominator, not yet reduced.
type Fraction = (BigInt, BigUint);

impl<'s> Reader<'s> {
    /// A number. Without `slashes`, `2/3` is left to be a division, so that `n/2/3` divides twice.
    pub(super) fn number(&self, input: &'s str, slashes: bool) -> Parsed<'s, BigRational> {
        if let (rest, Some(decimal)) = opt(|input| self.decimal(input)).parse(input)? {
            return Ok((rest, decimal));
        }
        let fraction = |input| self.fraction(input, slashes);
        if let (rest, Some(fraction)) = opt(fraction).parse(input)? {
            return Ok((rest, self.reduced(fraction, input, rest)?));
        }
        let (rest, (digits, exponent)) = self.raised(input)?;
        if let (None, Ok((rest, exponent))) = (exponent, self.negative_exponent(rest)) {
            let power = self.worked_out((digits, Some(exponent)), self.span(input, rest))?;
            return Ok((rest, self.reduced((BigInt::one(), power), input, rest)?));
        }
        let whole = BigInt::from(self.worked_out((digits, exponent), self.span(input, rest))?);
        let (end, Some((top, bottom))) = opt(fraction).parse(skip_spaces(rest))? else {
            return Ok((rest, whole.into()));
        };
        let part = self.reduced((top, bottom), input, end)?;
        if part.is_negative() || part.numer() >= part.denom() {
            let message = "the fraction in a mixed number must be less than 1";
            return Err(Error::syntax(self.span(input, end), message).with_hint("put `+` or `,` between them").into());
        }
        Ok((end, BigRational::new_raw(whole * part.denom() + part.numer(), part.denom().clone())))
    }

    pub(super) fn natural(&self, input: &'s str) -> Parsed<'s, BigUint> {
        let (rest, digits) = digit1(input)?;
        Ok((rest, self.convert(digits, self.span(input, rest))?))
    }

    /// A natural number in raised or lowered digits.
    pub(super) fn script(&self, input: &'s str, alphabet: &[char; 10]) -> Parsed<'s, BigUint> {
        let digit = map_opt(anychar, |c| char::from_digit(alphabet.iter().position(|&d| d == c)? as u32, 10));
        let (rest, digits) = fold_many1(digit, String::new, |mut digits, digit| {
            digits.push(digit);
            digits
        })
        .parse(input)?;
        Ok((rest, self.convert(&digits, self.span(input, rest))?))
    }

    pub(super) fn convert(&self, digits: &str, span: Span) -> Result<BigUint, Error> {
        if digits.len() > MAX_DIGITS {
            let message = format!("this number is longer than the limit of {MAX_DIGITS} digits");
            return Err(Error::new(ErrorKind::Limit, span, message));
        }
        Ok(from_digits(digits.as_bytes()))
    }

    fn decimal(&self, input: &'s str) -> Parsed<'s, BigRational> {
        let (rest, (whole, places)) = separated_pair(digit0, char('.'), digit1).parse(input)?;
        let places = places.trim_end_matches('0');
        let top = self.convert(&[whole, places].concat(), self.span(input, rest))?;
        let fives = BigUint::from(5u8).pow(places.len() as u32);
        // Only a last digit of 5 lets a five cancel.
        let common = if places.ends_with('5') { gcd(&top, &fives) } else { BigUint::one() };
        Ok((rest, cancel_twos((top / &common).into(), (fives / common) << places.len())))
    }

    fn fraction(&self, input: &'s str, slashes: bool) -> Parsed<'s, Fraction> {
        let small = separated_pair(
            |input| self.script(input, &SUPERSCRIPTS),
            token::slash,
            |input| self.script(input, &SUBSCRIPTS),
        );
        alt((
            |input| if slashes { self.slashed(input) } else { no_match() },
            map_opt(anychar, vulgar).map(|(top, bottom)| (top.into(), bottom.into())),
            small.map(|(top, bottom)| (top.into(), bottom)),
            |input| self.latex_fraction(input),
        ))
        .parse(input)
    }

    fn slashed(&self, input: &'s str) -> Parsed<'s, Fraction> {
        let gap = |input| Ok((self.latex_gap(input), ()));
        let term = |input| self.raised(input);
        let (rest, (top, bottom)) = separated_pair(term, (gap, token::slash, gap), term).parse(input)?;
        let span = self.span(input, rest);
        Ok((rest, (self.worked_out(top, span)?.into(), self.worked_out(bottom, span)?)))
    }

    fn latex_fraction(&self, input: &'s str) -> Parsed<'s, Fraction> {
        let (rest, ()) = token::fraction(input)?;
        let argument = || {
            let term = (opt(self.spaced(token::minus)), self.spaced(|input| self.raised(input)));
            let digit = take_while_m_n(1, 1, |c: char| c.is_ascii_digit()).map(|digit| (None, (digit, None)));
            self.spaced(alt((delimited(char('{'), term, self.spaced(char('}'))), digit)))
        };
        let Ok((rest, ((top_sign, top), (bottom_sign, bottom)))) = (argument(), argument()).parse(rest) else {
            if self.has_omega() {
                return no_match();
            }
            let error = Error::syntax(self.span(input, rest), "expected two integers after this, as in `\\frac{3}{2}`");
            return Err(error.with_hint("write any other quotient with `/`, and a power as `pow(2, 10)`").into());
        };
        let top = BigInt::from(self.worked_out(top, self.span(input, rest))?);
        let top = if top_sign.is_some() == bottom_sign.is_some() { top } else { -top };
        Ok((rest, (top, self.worked_out(bottom, self.span(input, rest))?)))
    }

    fn reduced(&self, (top, bottom): Fraction, start: &'s str, rest: &'s str) -> Result<BigRational, Error> {
        let Some(twos) = bottom.trailing_zeros() else {
            return Err(Error::syntax(self.span(start, rest), "division by zero"));
        };
        let common = gcd(top.magnitude(), &(&bottom >> twos));
        Ok(cancel_twos(top / BigInt::from(common.clone()), bottom / common))
    }

    /// The digits of a LaTeX script after `^` or `_`, with or without braces.
    pub(super) fn braced_natural(&self, input: &'s str) -> Parsed<'s, BigUint> {
        let natural = |input| self.natural(input);
        preceded(|input| Ok((self.latex_gap(input), ())), alt((natural, token::grouped(natural)))).parse(input)
    }
}

fn vulgar(c: char) -> Option<(u8, u8)> {
    Some(match c {
        '½' => (1, 2),
        '¼' => (1, 4),
        '¾' => (3, 4),
        '⅛' => (1, 8),
        '⅜' => (3, 8),
        '⅝' => (5, 8),
        '⅞' => (7, 8),
        '⅓' => (1, 3),
        '⅔' => (2, 3),
        '⅕' => (1, 5),
        '⅖' => (2, 5),
        '⅗' => (3, 5),
        '⅘' => (4, 5),
        '⅙' => (1, 6),
        '⅚' => (5, 6),
        '⅐' => (1, 7),
        '⅑' => (1, 9),
        '⅒' => (1, 10),
        _ => return None,
    })
}

/// Converts by halves, since digit by digit takes quadratic time.
fn from_digits(digits: &[u8]) -> BigUint {
    if digits.len() <= 2000 {
        return BigUint::parse_bytes(digits, 10).unwrap_or_default();
    }
    reserve(digits.len());
    let (high, low) = digits.split_at(digits.len() / 2);
    ((from_digits(high) * BigUint::from(5u8).pow(low.len() as u32)) << low.len()) + from_digits(low)
}

/// Euclid's algorithm ends at once when one number is small or divides the other, as for every dyadic fraction. The
/// binary algorithm of `BigRational::new` is quadratic even then.
fn gcd(a: &BigUint, b: &BigUint) -> BigUint {
    let (mut a, mut b) = (a.clone(), b.clone());
    while !b.is_zero() {
        checkpoint();
        let remainder = a.mod_floor(&b);
        (a, b) = (b, remainder);
    }
    a
}

/// The fraction in lowest terms, given that its terms share no odd factor.
fn cancel_twos(top: BigInt, bottom: BigUint) -> BigRational {
    let Some(twos) = top.trailing_zeros().min(bottom.trailing_zeros()) else {
        return BigRational::zero();
    };
    BigRational::new_raw(top >> twos, (bottom >> twos).into())
}
