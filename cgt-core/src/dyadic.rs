//! Dyadic rationals `m/2^n`, the numbers among short games.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};
use std::sync::Arc;

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive};

use crate::Player;

/// An exact number `m/2^n`, of any size.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Dyadic {
    /// Odd unless the exponent is 0.
    numerator: Numerator,
    exponent: u64,
}

/// A machine word whenever it fits one.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Numerator {
    Small(i64),
    Big(Arc<BigInt>),
}

impl Dyadic {
    /// The number 0.
    pub const ZERO: Dyadic = Dyadic { numerator: Numerator::Small(0), exponent: 0 };
    /// The number 1.
    pub const ONE: Dyadic = Dyadic { numerator: Numerator::Small(1), exponent: 0 };

    /// `numerator / 2^exponent`, in lowest terms.
    pub fn new(numerator: impl Into<BigInt>, exponent: u64) -> Dyadic {
        let numerator = numerator.into();
        let common = numerator.trailing_zeros().map_or(exponent, |zeros| zeros.min(exponent));
        let numerator = numerator >> common;
        let numerator = numerator.to_i64().map_or_else(|| Numerator::Big(Arc::new(numerator)), Numerator::Small);
        Dyadic { numerator, exponent: exponent - common }
    }

    /// [`Dyadic::new`] without allocating, where the result is small.
    pub(crate) fn from_words(numerator: i128, exponent: u64) -> Dyadic {
        if numerator == 0 {
            return Dyadic::ZERO;
        }
        let common = exponent.min(numerator.trailing_zeros().into());
        match i64::try_from(numerator >> common) {
            Ok(small) => Dyadic { numerator: Numerator::Small(small), exponent: exponent - common },
            Err(_) => Dyadic::new(numerator, exponent),
        }
    }

    /// The same number, if its denominator is a power of two.
    pub fn from_rational(rational: &BigRational) -> Option<Dyadic> {
        let exponent = rational.denom().trailing_zeros()?;
        (rational.denom().bits() == exponent + 1).then(|| Dyadic::new(rational.numer().clone(), exponent))
    }

    /// The same number as a rational.
    pub fn to_rational(&self) -> BigRational {
        BigRational::new_raw(self.numerator(), BigInt::one() << self.exponent)
    }

    /// The `m` of `m/2^n` in lowest terms.
    pub fn numerator(&self) -> BigInt {
        match &self.numerator {
            Numerator::Small(small) => BigInt::from(*small),
            Numerator::Big(big) => BigInt::clone(big),
        }
    }

    /// The `n` of `m/2^n` in lowest terms.
    pub fn exponent(&self) -> u64 {
        self.exponent
    }

    /// Whether it is a whole number.
    pub fn is_integer(&self) -> bool {
        self.exponent == 0
    }

    /// The same number, if it is an integer that fits.
    pub fn to_i64(&self) -> Option<i64> {
        self.small_at_scale(0)?.try_into().ok()
    }

    /// The greatest integer that is not above it.
    pub fn floor(&self) -> BigInt {
        self.numerator() >> self.exponent
    }

    /// Half of it.
    pub fn half(&self) -> Dyadic {
        self * &Dyadic::from_words(1, 1)
    }

    /// The day on which it is born: the length of its sign expansion.
    pub fn birthday(&self) -> BigUint {
        let whole_part = self.numerator().magnitude() >> self.exponent;
        if self.is_integer() { whole_part } else { whole_part + self.exponent + 1u8 }
    }

    /// The player's option in its canonical form, if there is one.
    pub(crate) fn option(&self, player: Player) -> Option<Dyadic> {
        let has_move = !self.is_integer() || !player.likes(&Dyadic::ZERO, self);
        has_move.then(|| self - &Dyadic::from_words(player.favour(1), self.exponent))
    }

    /// `self * 2^scale`, if that is an integer that adds to another without overflow.
    pub(crate) fn small_at_scale(&self, scale: u64) -> Option<i128> {
        match (&self.numerator, scale.checked_sub(self.exponent)?) {
            (&Numerator::Small(small), shift @ 0..63) => Some(i128::from(small) << shift),
            _ => None,
        }
    }

    /// `self * 2^scale`, for a scale no less than the exponent.
    pub(crate) fn at_scale(&self, scale: u64) -> BigInt {
        self.numerator() << (scale - self.exponent)
    }

    /// Applies `small` or `big` to the two numerators over their common denominator, and its exponent.
    fn aligned<T>(
        &self,
        other: &Dyadic,
        small: impl FnOnce(i128, i128, u64) -> T,
        big: impl FnOnce(BigInt, BigInt, u64) -> T,
    ) -> T {
        let scale = self.exponent.max(other.exponent);
        match (self.small_at_scale(scale), other.small_at_scale(scale)) {
            (Some(a), Some(b)) => small(a, b, scale),
            _ => big(self.at_scale(scale), other.at_scale(scale), scale),
        }
    }

    fn signum(&self) -> i64 {
        match &self.numerator {
            Numerator::Small(small) => small.signum(),
            Numerator::Big(big) if big.is_negative() => -1,
            Numerator::Big(_) => 1,
        }
    }
}

impl Default for Dyadic {
    fn default() -> Dyadic {
        Dyadic::ZERO
    }
}

impl From<i64> for Dyadic {
    fn from(integer: i64) -> Dyadic {
        Dyadic { numerator: Numerator::Small(integer), exponent: 0 }
    }
}

impl From<BigInt> for Dyadic {
    fn from(integer: BigInt) -> Dyadic {
        Dyadic::new(integer, 0)
    }
}

impl Ord for Dyadic {
    fn cmp(&self, other: &Dyadic) -> Ordering {
        let by_size = || self.aligned(other, |a, b, _| a.cmp(&b), |a, b, _| a.cmp(&b));
        self.signum().cmp(&other.signum()).then_with(by_size)
    }
}

impl PartialOrd for Dyadic {
    fn partial_cmp(&self, other: &Dyadic) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Dyadic {
    type Output = Dyadic;

    fn add(self, other: &Dyadic) -> Dyadic {
        self.aligned(other, |a, b, scale| Dyadic::from_words(a + b, scale), |a, b, scale| Dyadic::new(a + b, scale))
    }
}

impl Sub for &Dyadic {
    type Output = Dyadic;

    fn sub(self, other: &Dyadic) -> Dyadic {
        self + &-other
    }
}

impl Mul for &Dyadic {
    type Output = Dyadic;

    fn mul(self, other: &Dyadic) -> Dyadic {
        let exponent = self.exponent + other.exponent;
        match (&self.numerator, &other.numerator) {
            (&Numerator::Small(a), &Numerator::Small(b)) => Dyadic::from_words(i128::from(a) * i128::from(b), exponent),
            _ => Dyadic::new(self.numerator() * other.numerator(), exponent),
        }
    }
}

impl Neg for &Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        match self.numerator {
            Numerator::Small(small) => Dyadic::from_words(-i128::from(small), self.exponent),
            Numerator::Big(_) => Dyadic::new(-self.numerator(), self.exponent),
        }
    }
}

impl Neg for Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        -&self
    }
}

macro_rules! by_value {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Dyadic {
            type Output = Dyadic;

            fn $method(self, other: Dyadic) -> Dyadic {
                (&self).$method(&other)
            }
        }
    )*};
}
by_value!(Add add, Sub sub, Mul mul);

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.numerator, self.exponent) {
            (Numerator::Small(small), 0) => write!(f, "{small}"),
            (Numerator::Small(small), exponent @ 1..64) => write!(f, "{small}/{}", 1u64 << exponent),
            _ => write!(f, "{}", self.to_rational()),
        }
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_agrees_with_rationals_across_the_word_boundary() {
        let numerators = [0, 1, -3, 12, i64::MAX.into(), i64::MIN.into(), 1 << 63, -(1 << 63) - 1, i128::MAX];
        let samples: Vec<_> =
            numerators.iter().flat_map(|&m| [0, 1, 62, 63, 64, 200].map(|n| Dyadic::new(m, n))).collect();
        for a in &samples {
            assert_eq!(a.floor(), a.to_rational().floor().to_integer());
            assert_eq!(a.to_string(), a.to_rational().to_string());
            for b in &samples {
                let (x, y) = (a.to_rational(), b.to_rational());
                assert_eq!(a.cmp(b), x.cmp(&y));
                assert_eq!(Some(a + b), Dyadic::from_rational(&(&x + &y)));
                assert_eq!(Some(a - b), Dyadic::from_rational(&(&x - &y)));
                assert_eq!(Some(a * b), Dyadic::from_rational(&(&x * &y)));
            }
        }
    }
}
