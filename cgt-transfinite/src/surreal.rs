//! The field of quotients of sums of powers of ω.

use std::cmp::Ordering;
use std::ops::Neg;

use cgt_core::{Dyadic, Error};
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed};

use crate::Ordinal;
use crate::gcd::{divided, gcd};
use crate::sum::Sum;

/// A quotient of two finite sums of terms `c ω^e`, with integers `c` and ordinals `e` below ε₀.
///
/// The arithmetic is that of the surreal numbers, so it is commutative: `1 + ω` is `ω + 1`. An operation fails only
/// where it is undefined, or at a limit of size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Surreal {
    pub(crate) top: Sum,
    /// It is positive, and has no factor in common with the top.
    pub(crate) bottom: Sum,
}

impl Surreal {
    /// The first infinite ordinal.
    pub fn omega() -> Surreal {
        Surreal::whole(Sum::term(Sum::integer(1), 1))
    }

    pub(crate) fn whole(top: Sum) -> Surreal {
        Surreal { top, bottom: Sum::integer(1) }
    }

    /// The numerator in lowest terms, with the sign.
    pub fn numerator(&self) -> Surreal {
        Surreal::whole(self.top.clone())
    }

    /// The denominator in lowest terms.
    pub fn denominator(&self) -> Surreal {
        Surreal::whole(self.bottom.clone())
    }

    /// The rational number that it is, if any.
    pub fn to_rational(&self) -> Option<BigRational> {
        Some(BigRational::new_raw(self.top.to_integer()?, self.bottom.to_integer()?))
    }

    pub(crate) fn to_dyadic(&self) -> Option<Dyadic> {
        Dyadic::from_rational(&self.to_rational()?)
    }

    /// The ordinal that it is, if it is a sum with no negative coefficient.
    pub fn to_ordinal(&self) -> Option<Ordinal> {
        (self.bottom.is_one() && self.top.is_ordinal()).then(|| Ordinal(self.top.clone()))
    }

    /// How it compares with 0.
    pub fn sign(&self) -> Ordering {
        self.top.sign()
    }

    /// Whether it lies between every negative and every positive rational number.
    pub fn is_infinitesimal(&self) -> bool {
        self.top.terms().first().is_none_or(|leading| leading.exponent < self.bottom.terms()[0].exponent)
    }

    /// How it compares with another.
    pub fn compare(&self, other: &Surreal) -> Result<Ordering, Error> {
        if self.bottom == other.bottom {
            return Ok(self.top.cmp(&other.top));
        }
        // The leading term of a product is the product of the leading terms, and it decides unless there is a tie.
        let leading = |sum: &Sum| Sum::new(sum.terms().first().cloned());
        match leading(&self.top)
            .times(&leading(&other.bottom))?
            .cmp(&leading(&other.top).times(&leading(&self.bottom))?)
        {
            Ordering::Equal => Ok(self.top.times(&other.bottom)?.cmp(&other.top.times(&self.bottom)?)),
            order => Ok(order),
        }
    }

    /// The sum.
    pub fn plus(&self, other: &Surreal) -> Result<Surreal, Error> {
        // Henrici's rule: only a factor that the denominators share can cancel.
        let shared = gcd(&self.bottom, &other.bottom)?;
        let (own, others) = (divided(&self.bottom, &shared)?, divided(&other.bottom, &shared)?);
        let top = self.top.times(&others)?.plus(&other.top.times(&own)?).checked()?;
        let common = gcd(&top, &shared)?;
        Ok(Surreal { top: divided(&top, &common)?, bottom: own.times(&divided(&other.bottom, &common)?)? })
    }

    /// The difference.
    pub fn minus(&self, other: &Surreal) -> Result<Surreal, Error> {
        self.plus(&-other)
    }

    /// The product.
    pub fn times(&self, other: &Surreal) -> Result<Surreal, Error> {
        let (first, second) = (gcd(&self.top, &other.bottom)?, gcd(&other.top, &self.bottom)?);
        Ok(Surreal {
            top: divided(&self.top, &first)?.times(&divided(&other.top, &second)?)?,
            bottom: divided(&self.bottom, &second)?.times(&divided(&other.bottom, &first)?)?,
        })
    }

    /// The quotient.
    pub fn over(&self, other: &Surreal) -> Result<Surreal, Error> {
        self.times(&other.inverse()?)
    }

    fn inverse(&self) -> Result<Surreal, Error> {
        match self.sign() {
            Ordering::Equal => Err(Error::Undefined("division by zero".into())),
            Ordering::Greater => Ok(Surreal { top: self.bottom.clone(), bottom: self.top.clone() }),
            Ordering::Less => Ok(Surreal { top: self.bottom.negated(), bottom: self.top.negated() }),
        }
    }

    /// Itself to the power of an integer or, if it is a power of ω, of any sum.
    pub fn power(&self, exponent: &Surreal) -> Result<Surreal, Error> {
        if !exponent.bottom.is_one() {
            return Err(Error::Undefined(
                "an exponent is an integer, or a sum of powers of omega with no quotient".into(),
            ));
        } else if let Some(count) = exponent.top.to_integer() {
            let base = if count.is_negative() { self.inverse()? } else { self.clone() };
            return Ok(Surreal {
                top: base.top.power(count.magnitude())?,
                bottom: base.bottom.power(count.magnitude())?,
            });
        }
        let logarithm = |sum: &Sum| match sum.terms() {
            [term] if term.coefficient.is_one() => Ok(term.exponent.clone()),
            _ => Err(Error::Undefined("only a power of omega takes an infinite exponent".into())),
        };
        let exponent = logarithm(&self.top)?.minus(&logarithm(&self.bottom)?).times(&exponent.top)?;
        let power = |exponent: &Sum| Sum::term(exponent.map(|count| count.max(&BigInt::ZERO).clone()), 1).checked();
        Ok(Surreal { top: power(&exponent)?, bottom: power(&exponent.negated())? })
    }

    /// The day on which it is born, if it is a sum or a rational number.
    pub fn birthday(&self) -> Result<Ordinal, Error> {
        match self.to_dyadic() {
            Some(dyadic) => Ok(dyadic.birthday().into()),
            // In the sign expansion, a term `c ω^e` adds `ω^e` signs for each unit of `|c|`.
            None if self.bottom.is_one() => Ok(Ordinal(self.top.map(Signed::abs))),
            None if self.is_born_on_day_omega() => Ok(Ordinal(Surreal::omega().top)),
            None => Err(Error::Undefined("the birthday of this quotient is not known here".into())),
        }
    }

    /// Whether it is a rational number, or a dyadic one plus or minus `1/ω`, given that it is not dyadic itself.
    fn is_born_on_day_omega(&self) -> bool {
        let Ok(step) = Surreal::omega().inverse() else { return false };
        let is_beside_dyadic = |step: &Surreal| self.plus(step).is_ok_and(|sum| sum.to_dyadic().is_some());
        self.to_rational().is_some() || is_beside_dyadic(&step) || is_beside_dyadic(&-&step)
    }
}

impl Neg for &Surreal {
    type Output = Surreal;

    fn neg(self) -> Surreal {
        Surreal { top: self.top.negated(), bottom: self.bottom.clone() }
    }
}

impl From<i64> for Surreal {
    fn from(integer: i64) -> Surreal {
        Surreal::whole(Sum::integer(integer))
    }
}

impl From<BigRational> for Surreal {
    /// The rational must be in lowest terms, as every one is unless made by `new_raw`.
    fn from(rational: BigRational) -> Surreal {
        let (top, bottom) = rational.into_raw();
        Surreal { top: Sum::integer(top), bottom: Sum::integer(bottom) }
    }
}

impl From<Ordinal> for Surreal {
    fn from(ordinal: Ordinal) -> Surreal {
        Surreal::whole(ordinal.0)
    }
}
