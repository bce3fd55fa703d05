//! Exact rational numbers: machine words while they fit, big rationals beyond.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{Dyadic, checkpoint};
use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

use crate::limits::{check_bits, poll};
use crate::{Error, Result};

/// An exact rational number. It is a game only if its denominator is a power of 2.
#[derive(Clone, Debug)]
pub struct Number(Repr);

/// Each number has one representation: `Big` is in lowest terms, and never an integer that `Small` could hold.
#[derive(Clone, Debug)]
enum Repr {
    Small(i64),
    Big(Arc<BigRational>),
}

impl Number {
    pub(crate) const ZERO: Number = Number(Repr::Small(0));
    pub(crate) const ONE: Number = Number(Repr::Small(1));

    /// The number, if it is an integer that fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        match self.0 {
            Repr::Small(small) => Some(small),
            Repr::Big(_) => None,
        }
    }

    /// The number as a big rational.
    pub fn to_rational(&self) -> BigRational {
        self.rational().into_owned()
    }

    /// Whether the denominator is 1.
    pub fn is_integer(&self) -> bool {
        match &self.0 {
            Repr::Small(_) => true,
            Repr::Big(big) => big.is_integer(),
        }
    }

    pub(crate) fn is_dyadic(&self) -> bool {
        match &self.0 {
            Repr::Small(_) => true,
            Repr::Big(big) => is_power_of_two(big.denom()),
        }
    }

    pub(crate) fn to_integer(&self) -> Option<BigInt> {
        self.is_integer().then(|| self.rational().numer().clone())
    }

    pub(crate) fn to_dyadic(&self) -> Option<Dyadic> {
        match &self.0 {
            Repr::Small(small) => Some(Dyadic::from(*small)),
            Repr::Big(big) => Dyadic::from_rational(big),
        }
    }

    pub(crate) fn rational(&self) -> Cow<'_, BigRational> {
        match &self.0 {
            Repr::Small(small) => Cow::Owned(BigRational::from_integer((*small).into())),
            Repr::Big(big) => Cow::Borrowed(big),
        }
    }

    /// The size of the numerator or the denominator, whichever is longer.
    pub(crate) fn bits(&self) -> u64 {
        let rational = self.rational();
        rational.numer().bits().max(rational.denom().bits())
    }

    /// The quotient of two integers, in lowest terms.
    pub(crate) fn ratio(numerator: BigInt, denominator: BigInt) -> Result<Number> {
        if denominator.is_zero() {
            return Err(Error::input("division by zero"));
        }
        let mut divisor = gcd(&numerator, &denominator);
        if denominator.is_negative() {
            divisor = -divisor;
        }
        let (numerator, denominator) =
            if divisor.is_one() { (numerator, denominator) } else { divide_both(numerator, denominator, &divisor) };
        let bits = numerator.bits().max(denominator.bits());
        check_bits(bits)?;
        poll(bits as usize / 8);
        Ok(Number::reduced(BigRational::new_raw(numerator, denominator)))
    }

    /// A rational that is in lowest terms already.
    pub(crate) fn reduced(rational: BigRational) -> Number {
        match rational.numer().to_i64() {
            Some(small) if rational.is_integer() => Number(Repr::Small(small)),
            _ => Number(Repr::Big(Arc::new(rational))),
        }
    }

    /// An operation by `small` where that succeeds, and otherwise by `big`, which gives a numerator and a denominator.
    #[inline]
    fn combine(
        &self,
        other: &Number,
        small: impl FnOnce(i64, i64) -> Option<i64>,
        big: fn([&BigInt; 4]) -> (BigInt, BigInt),
    ) -> Result<Number> {
        if let (Repr::Small(a), Repr::Small(b)) = (&self.0, &other.0)
            && let Some(result) = small(*a, *b)
        {
            return Ok(Number(Repr::Small(result)));
        }
        let (a, b) = (self.rational(), other.rational());
        let (numerator, denominator) = big([a.numer(), a.denom(), b.numer(), b.denom()]);
        Number::ratio(numerator, denominator)
    }

    #[inline]
    pub(crate) fn plus(&self, other: &Number) -> Result<Number> {
        self.combine(other, i64::checked_add, |[a, b, c, d]| (a * d + c * b, b * d))
    }

    #[inline]
    pub(crate) fn minus(&self, other: &Number) -> Result<Number> {
        self.combine(other, i64::checked_sub, |[a, b, c, d]| (a * d - c * b, b * d))
    }

    #[inline]
    pub(crate) fn times(&self, other: &Number) -> Result<Number> {
        self.combine(other, i64::checked_mul, |[a, b, c, d]| (a * c, b * d))
    }

    pub(crate) fn over(&self, other: &Number) -> Result<Number> {
        let exactly = |a: i64, b: i64| (a.checked_rem(b)? == 0).then(|| a / b);
        self.combine(other, exactly, |[a, b, c, d]| (a * d, b * c))
    }

    /// `self - other * floor(self / other)`, which has the sign of `other`.
    pub(crate) fn modulo(&self, other: &Number) -> Result<Number> {
        if *other == Number::ZERO {
            return Err(Error::input("division by zero"));
        }
        let small = |a: i64, b: i64| (b > 0).then(|| a.rem_euclid(b));
        self.combine(other, small, |[a, b, c, d]| ((a * d).mod_floor(&(c * b)), b * d))
    }

    pub(crate) fn negated(&self) -> Number {
        match self.to_i64().and_then(i64::checked_neg) {
            Some(small) => small.into(),
            None => Number::reduced(-self.to_rational()),
        }
    }

    pub(crate) fn floor(&self) -> Number {
        match &self.0 {
            Repr::Small(_) => self.clone(),
            Repr::Big(big) => big.numer().div_floor(big.denom()).into(),
        }
    }
}

fn is_power_of_two(positive: &BigInt) -> bool {
    positive.trailing_zeros().is_some_and(|zeros| zeros + 1 == positive.bits())
}

fn divide_both(a: BigInt, b: BigInt, divisor: &BigInt) -> (BigInt, BigInt) {
    if divisor.is_positive() && is_power_of_two(divisor) {
        let shift = divisor.bits() - 1;
        return (a >> shift, b >> shift);
    }
    (a / divisor, b / divisor)
}

/// The greatest common divisor. The library's takes quadratic time even when one argument is 1 or a power of 2, which
/// is the usual case here, and it cannot be interrupted.
pub(crate) fn gcd(a: &BigInt, b: &BigInt) -> BigInt {
    let (Some(a_twos), Some(b_twos)) = (a.trailing_zeros(), b.trailing_zeros()) else { return (a + b).abs() };
    let mut odd = BigInt::one();
    if a_twos + 1 < a.bits() && b_twos + 1 < b.bits() {
        let mut rest = (b >> b_twos).abs();
        odd = (a >> a_twos).abs();
        while !rest.is_zero() {
            checkpoint();
            let remainder = odd % &rest;
            odd = std::mem::replace(&mut rest, remainder);
        }
    }
    odd << a_twos.min(b_twos)
}

impl From<i64> for Number {
    #[inline]
    fn from(small: i64) -> Number {
        Number(Repr::Small(small))
    }
}

impl From<BigInt> for Number {
    fn from(integer: BigInt) -> Number {
        Number::reduced(BigRational::from_integer(integer))
    }
}

impl From<BigRational> for Number {
    /// The rational must be in lowest terms, as every one is unless made by `new_raw`.
    fn from(rational: BigRational) -> Number {
        Number::reduced(rational)
    }
}

impl From<Dyadic> for Number {
    fn from(dyadic: Dyadic) -> Number {
        dyadic.to_i64().map_or_else(|| Number::reduced(dyadic.to_rational()), Number::from)
    }
}

// The library compares and hashes rationals by a recursion on their continued fractions, which can be very deep.
impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Number) -> Ordering {
        if let (Repr::Small(a), Repr::Small(b)) = (&self.0, &other.0) {
            return a.cmp(b);
        }
        let (a, b) = (self.rational(), other.rational());
        (a.numer() * b.denom()).cmp(&(b.numer() * a.denom()))
    }
}

impl PartialOrd for Number {
    #[inline]
    fn partial_cmp(&self, other: &Number) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    #[inline]
    fn eq(&self, other: &Number) -> bool {
        match (&self.0, &other.0) {
            (Repr::Small(a), Repr::Small(b)) => a == b,
            (Repr::Big(a), Repr::Big(b)) => a.numer() == b.numer() && a.denom() == b.denom(),
            _ => false,
        }
    }
}

impl Eq for Number {}

impl Hash for Number {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &self.0 {
            Repr::Small(small) => small.hash(state),
            Repr::Big(big) => (big.numer(), big.denom()).hash(state),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small(small) => small.fmt(f),
            Repr::Big(big) => big.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_agrees_with_plain_rationals_across_the_edge_of_a_word() {
        let edges = [0, 1, 2, 3, 12, 1 << 32, i64::MAX.into(), 1 << 63, (1 << 63) + 1, 3 << 70];
        let integers = edges.into_iter().flat_map(|n: i128| [n, -n]).map(BigInt::from);
        let rationals: Vec<_> =
            integers.flat_map(|n| [1, 4, 6].map(|d| BigRational::new(n.clone(), d.into()))).collect();
        for a in &rationals {
            let x = Number::from(a.clone());
            assert_eq!((x.negated(), x.floor()), ((-a).into(), a.floor().into()));
            for b in &rationals {
                let y = Number::from(b.clone());
                assert_eq!(x.plus(&y).unwrap(), (a + b).into());
                assert_eq!(x.minus(&y).unwrap(), (a - b).into());
                assert_eq!(x.times(&y).unwrap(), (a * b).into());
                assert_eq!(x.over(&y).ok(), (!b.is_zero()).then(|| (a / b).into()));
                assert_eq!(x.modulo(&y).ok(), (!b.is_zero()).then(|| (a - b * (a / b).floor()).into()));
                assert_eq!((x.cmp(&y), x == y), (a.cmp(b), a == b));
            }
        }
    }
}
