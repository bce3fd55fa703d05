//! Greatest common divisors of sums.
//!
//! A sum is a polynomial over the integers, in one *variable* `ω^(ω^m)` for each ordinal `m`. Here a variable is named
//! by its `m`, and its degree in a term is the coefficient of `ω^m` in the exponent.

use std::collections::{BTreeMap, BTreeSet};

use cgt_core::{Error, checkpoint};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Pow, Signed, ToPrimitive, Zero};

use crate::sum::{Sum, Term};

/// The most bits in the value of a polynomial at a point.
const MOST_BITS: u64 = 1 << 19;

/// The greatest common divisor, which is positive unless both are 0.
pub(crate) fn gcd(a: &Sum, b: &Sum) -> Result<Sum, Error> {
    let positive = |sum: &Sum| if sum.sign().is_lt() { sum.negated() } else { sum.clone() };
    if a.is_zero() || b.is_one() || a == b {
        return Ok(positive(b));
    } else if b.is_zero() || a.is_one() {
        return Ok(positive(a));
    }
    let common = content(a.terms().iter().chain(b.terms()));
    if a.terms().len() == 1 || b.terms().len() == 1 {
        return Ok(common);
    }
    let [a, b] = [a, b].map(|sum| divided(sum, &content(sum.terms().iter())));
    let (a, b) = (a?, b?);
    let (in_a, in_b) = (variables(&a), variables(&b));
    let divisor = match in_a.symmetric_difference(&in_b).next() {
        // A common divisor lacks this variable, and so divides each of its coefficients.
        Some(variable) => {
            let mut parts = by_degree(&a, variable).into_values().chain(by_degree(&b, variable).into_values());
            parts.try_fold(Sum::default(), |divisor, part| gcd(&divisor, &part))?
        }
        None => by_evaluation(&a, &b, in_a.first().expect("two terms differ in some variable"))?,
    };
    positive(&divisor).times(&common)
}

/// The quotient by a sum that is known to divide it.
pub(crate) fn divided(sum: &Sum, divisor: &Sum) -> Result<Sum, Error> {
    Ok(sum.exactly_over(divisor)?.expect("it is a divisor"))
}

/// Euclid's algorithm, which unlike the library's ends at once if one is small, and can be cancelled.
fn integer_gcd(a: &BigInt, b: &BigInt) -> BigInt {
    let (mut a, mut b) = (a.abs(), b.abs());
    while !b.is_zero() && !a.is_one() {
        checkpoint();
        let remainder = a % &b;
        a = std::mem::replace(&mut b, remainder);
    }
    a
}

/// The greatest single term that divides each of these, of which there is at least one.
fn content<'a>(terms: impl Iterator<Item = &'a Term> + Clone) -> Sum {
    let least = |a: Sum, b: Sum| {
        let lesser = |term: &Term| Term {
            exponent: term.exponent.clone(),
            coefficient: b.coefficient(&term.exponent).min(term.coefficient.clone()),
        };
        Sum::new(a.terms().iter().map(lesser))
    };
    let exponent = terms.clone().map(|term| term.exponent.clone()).reduce(least).unwrap_or_default();
    Sum::term(exponent, integer_content(terms))
}

fn integer_content<'a>(terms: impl Iterator<Item = &'a Term>) -> BigInt {
    terms.fold(BigInt::ZERO, |divisor, term| integer_gcd(&divisor, &term.coefficient))
}

fn variables(sum: &Sum) -> BTreeSet<Sum> {
    sum.terms().iter().flat_map(|term| term.exponent.terms()).map(|power| power.exponent.clone()).collect()
}

/// The coefficient of each power of the variable.
fn by_degree(sum: &Sum, variable: &Sum) -> BTreeMap<BigInt, Sum> {
    let mut parts = BTreeMap::<BigInt, Vec<Term>>::new();
    for Term { exponent, coefficient } in sum.terms() {
        let others = Sum::new(exponent.terms().iter().filter(|power| power.exponent != *variable).cloned());
        let term = Term { exponent: others, coefficient: coefficient.clone() };
        parts.entry(exponent.coefficient(variable)).or_default().push(term);
    }
    parts.into_iter().map(|(degree, terms)| (degree, Sum::new(terms))).collect()
}

/// The gcd of two sums with no content, by the theorem of Char, Geddes and Gonnet: put an integer that is over twice the
/// greatest coefficient of either sum for the variable, take the gcd, and read its digits in that base as a polynomial.
/// If the primitive part of that divides both, it is their gcd; and it does for every large enough integer.
fn by_evaluation(a: &Sum, b: &Sum, variable: &Sum) -> Result<Sum, Error> {
    let parts = [a, b].map(|sum| by_degree(sum, variable));
    // If every degree is a multiple of this, that power of the variable serves as the variable.
    let step = parts.iter().flat_map(BTreeMap::keys).fold(BigInt::ZERO, |step, degree| integer_gcd(&step, degree));
    let greatest = |sum: &Sum| sum.terms().iter().map(|term| term.coefficient.abs()).max().unwrap_or_default();
    let mut point: BigInt = greatest(a).min(greatest(b)) * 2u8 + 29u8;
    loop {
        let divisor = gcd(&evaluated(&parts[0], &step, &point)?, &evaluated(&parts[1], &step, &point)?)?;
        let mut terms = Vec::new();
        for Term { exponent, coefficient } in divisor.terms() {
            let (mut rest, mut degree) = (coefficient.clone(), BigInt::ZERO);
            while !rest.is_zero() {
                let higher = (&rest + &point / 2u8).div_floor(&point);
                let exponent = exponent.plus(&Sum::term(variable.clone(), degree.clone()));
                terms.push(Term { exponent, coefficient: rest - &higher * &point });
                (rest, degree) = (higher, degree + &step);
            }
        }
        let content = integer_content(terms.iter());
        let candidate = Sum::new(terms).map(|coefficient| coefficient / &content);
        if a.exactly_over(&candidate)?.is_some() && b.exactly_over(&candidate)?.is_some() {
            return Ok(candidate);
        }
        point = &point * &point + 1u8;
    }
}

fn evaluated(parts: &BTreeMap<BigInt, Sum>, step: &BigInt, point: &BigInt) -> Result<Sum, Error> {
    let mut terms = Vec::new();
    for (degree, part) in parts.iter().rev() {
        let degree = (degree / step).to_u32().filter(|&degree| u64::from(degree) * point.bits() <= MOST_BITS);
        let degree = degree.ok_or_else(|| {
            Error::Limit("the powers in this quotient are too high and too many for it to be reduced".into())
        })?;
        let power: BigInt = Pow::pow(point, degree);
        terms.extend_from_slice(part.map(|coefficient| coefficient * &power).terms());
        if terms.len() > 1000 {
            terms = Sum::new(terms).checked()?.terms().to_vec();
        }
    }
    Sum::new(terms).checked()
}
