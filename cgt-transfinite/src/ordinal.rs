//! Ordinals, as the sizes of Nim heaps.

use cgt_core::Error;
use num_bigint::{BigInt, BigUint};
use num_traits::Signed;

use crate::nim_field::{Element, Field};
use crate::sum::{Sum, Term};

/// An ordinal below ε₀. [`Surreal::to_ordinal`](crate::Surreal::to_ordinal) makes an infinite one.
///
/// All have nim-sums. The other operations of the field of nimbers take ordinals below `ω^(ω^54)`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ordinal(pub(crate) Sum);

impl Ordinal {
    /// The natural number that it is, if it is finite.
    pub fn to_finite(&self) -> Option<BigUint> {
        self.0.to_integer().map(|integer| integer.into_parts().1)
    }

    /// The nim-sum, which nim-adds the coefficients of equal powers.
    pub fn nim_sum(&self, other: &Ordinal) -> Result<Ordinal, Error> {
        let term = |Term { exponent, .. }: &Term| Term {
            coefficient: self.0.coefficient(exponent) ^ other.0.coefficient(exponent),
            exponent: exponent.clone(),
        };
        Sum::new(self.0.plus(&other.0).terms().iter().map(term)).checked().map(Ordinal)
    }

    /// The nim-product.
    pub fn nim_product(&self, other: &Ordinal) -> Result<Ordinal, Error> {
        Field::default().product(&self.element()?, &other.element()?)?.to_sum().map(Ordinal)
    }

    /// The nim-product of so many copies, or of so many inverses if `count` is negative.
    pub fn nim_power(&self, count: &BigInt) -> Result<Ordinal, Error> {
        if let Some(finite) = self.to_finite() {
            return cgt_core::nim_power(&finite, count).map(Ordinal::from);
        }
        let (mut field, element) = (Field::default(), self.element()?);
        let base = if count.is_negative() { field.inverse(&element)? } else { element };
        field.power(&base, count.magnitude())?.to_sum().map(Ordinal)
    }

    /// The one ordinal whose nim-product with itself is this one.
    pub fn nim_square_root(&self) -> Result<Ordinal, Error> {
        if let Some(finite) = self.to_finite() {
            return Ok(cgt_core::nim_square_root(&finite).into());
        }
        Field::default().square_root(&self.element()?)?.to_sum().map(Ordinal)
    }

    fn element(&self) -> Result<Element, Error> {
        Element::of(&self.0)
    }
}

impl From<BigUint> for Ordinal {
    fn from(finite: BigUint) -> Ordinal {
        Ordinal(Sum::integer(finite))
    }
}
