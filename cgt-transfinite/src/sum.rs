//! Finite sums of terms `c ω^e`, where `c` is an integer and `e` is such a sum with no negative coefficient.
//!
//! They form a ring, with `ω^a ω^b = ω^(a + b)`, in which the leading term gives the sign.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::Arc;

use cgt_core::{Error, checkpoint};
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Pow, Signed, ToPrimitive, Zero};

/// The most that [`Sum::weight`] may be.
const MOST_WEIGHT: usize = 100_000;

/// The most levels in a tower of exponents. It bounds every recursion on a sum.
const MOST_HEIGHT: usize = 32;

/// The most pairs of terms in one product.
const MOST_PAIRS: usize = 1 << 20;

/// Its terms have descending exponents, and no coefficient is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sum {
    terms: Arc<[Term]>,
    /// The number of its terms, with those in exponents, and one more for each 64 bits of a coefficient.
    weight: usize,
    height: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Term {
    pub(crate) exponent: Sum,
    pub(crate) coefficient: BigInt,
}

impl Term {
    fn weight(&self) -> usize {
        1 + self.coefficient.bits() as usize / 64 + self.exponent.weight
    }
}

pub(crate) fn too_large() -> Error {
    Error::Limit(format!("this transfinite value would pass the limit of {MOST_WEIGHT} terms and words of 64 bits"))
}

fn too_many_pairs() -> Error {
    Error::Limit(format!("this product would pass the limit of {MOST_PAIRS} pairs of terms"))
}

impl Sum {
    /// The sum of these terms, in any order.
    pub(crate) fn new(terms: impl IntoIterator<Item = Term>) -> Sum {
        checkpoint();
        let mut terms = Vec::from_iter(terms);
        terms.sort_by(|a, b| b.exponent.cmp(&a.exponent));
        terms.dedup_by(|later, earlier| {
            let is_alike = later.exponent == earlier.exponent;
            if is_alike {
                earlier.coefficient += &later.coefficient;
            }
            is_alike
        });
        terms.retain(|term| !term.coefficient.is_zero());
        let height = terms.iter().map(|term| term.exponent.height + 1).max().unwrap_or(0);
        Sum { weight: terms.iter().map(Term::weight).sum(), height, terms: terms.into() }
    }

    pub(crate) fn term(exponent: Sum, coefficient: impl Into<BigInt>) -> Sum {
        Sum::new([Term { exponent, coefficient: coefficient.into() }])
    }

    pub(crate) fn integer(integer: impl Into<BigInt>) -> Sum {
        Sum::term(Sum::default(), integer)
    }

    /// Itself, if it is within the limits of size.
    pub(crate) fn checked(self) -> Result<Sum, Error> {
        if self.weight > MOST_WEIGHT {
            return Err(too_large());
        } else if self.height > MOST_HEIGHT + 1 {
            return Err(Error::Limit(format!("a tower of powers of omega may have at most {MOST_HEIGHT} levels")));
        }
        Ok(self)
    }

    pub(crate) fn terms(&self) -> &[Term] {
        &self.terms
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.terms.is_empty()
    }

    pub(crate) fn is_one(&self) -> bool {
        matches!(self.terms(), [term] if term.exponent.is_zero() && term.coefficient.is_one())
    }

    pub(crate) fn is_ordinal(&self) -> bool {
        self.terms.iter().all(|term| term.coefficient.is_positive())
    }

    pub(crate) fn to_integer(&self) -> Option<BigInt> {
        (self.height <= 1).then(|| self.coefficient(&Sum::default()))
    }

    pub(crate) fn coefficient(&self, exponent: &Sum) -> BigInt {
        let place = self.terms.binary_search_by(|term| exponent.cmp(&term.exponent));
        place.map_or(BigInt::ZERO, |place| self.terms[place].coefficient.clone())
    }

    /// How it compares with 0.
    pub(crate) fn sign(&self) -> Ordering {
        self.terms.first().map_or(Ordering::Equal, |term| term.coefficient.cmp(&BigInt::ZERO))
    }

    /// The sum with each coefficient replaced.
    pub(crate) fn map(&self, mut replace: impl FnMut(&BigInt) -> BigInt) -> Sum {
        let replaced = |term: &Term| Term { exponent: term.exponent.clone(), coefficient: replace(&term.coefficient) };
        Sum::new(self.terms.iter().map(replaced))
    }

    pub(crate) fn negated(&self) -> Sum {
        self.map(|coefficient| -coefficient)
    }

    pub(crate) fn plus(&self, other: &Sum) -> Sum {
        match (self.is_zero(), other.is_zero()) {
            (true, _) => other.clone(),
            (_, true) => self.clone(),
            _ => Sum::new(self.terms.iter().chain(other.terms()).cloned()),
        }
    }

    pub(crate) fn minus(&self, other: &Sum) -> Sum {
        self.plus(&other.negated())
    }

    pub(crate) fn times(&self, other: &Sum) -> Result<Sum, Error> {
        if self.is_one() || other.is_one() {
            return Ok(if self.is_one() { other } else { self }.clone());
        } else if self.terms.len().saturating_mul(other.terms.len()) > MOST_PAIRS {
            return Err(too_many_pairs());
        }
        let mut product = Tally::default();
        self.terms.iter().try_for_each(|term| product.add_product(term, other.terms()))?;
        Sum::new(product.terms.into_iter().map(|(exponent, coefficient)| Term { exponent, coefficient })).checked()
    }

    pub(crate) fn power(&self, count: &BigUint) -> Result<Sum, Error> {
        let Ok([Term { exponent, coefficient }]) = <&[Term; 1]>::try_from(self.terms()) else {
            // By Hajós's lemma the power has more than `count` terms, so the last squaring would be refused.
            if !self.is_zero() && *count > BigUint::from(2 * MOST_PAIRS.isqrt()) {
                return Err(too_many_pairs());
            }
            return (0..count.bits()).rev().try_fold(Sum::integer(1), |power, bit| {
                let square = power.times(&power)?;
                if count.bit(bit) { square.times(self) } else { Ok(square) }
            });
        };
        let copies = match count.to_u32() {
            _ if coefficient.magnitude().is_one() => u32::from(count.is_odd()),
            Some(count) if (coefficient.bits() - 1) * u64::from(count) <= 64 * MOST_WEIGHT as u64 => count,
            _ => return Err(too_large()),
        };
        Sum::term(exponent.times(&Sum::integer(count.clone()))?, Pow::pow(coefficient, copies)).checked()
    }

    /// The quotient by a sum that is not 0, if there is no remainder.
    pub(crate) fn exactly_over(&self, divisor: &Sum) -> Result<Option<Sum>, Error> {
        if divisor.is_one() {
            return Ok(Some(self.clone()));
        }
        let (leading, others) = divisor.terms.split_first().expect("the divisor is not 0");
        let (mut rest, mut quotient) = (Tally::default(), Vec::new());
        rest.terms.extend(self.terms.iter().map(|term| (term.exponent.clone(), term.coefficient.clone())));
        let mut weight = 0;
        while let Some((exponent, coefficient)) = rest.terms.pop_last() {
            if coefficient.is_zero() {
                continue;
            }
            let (exponent, (coefficient, remainder)) =
                (exponent.minus(&leading.exponent), coefficient.div_rem(&leading.coefficient));
            if !remainder.is_zero() || !exponent.is_ordinal() {
                return Ok(None);
            }
            rest.add_product(&Term { exponent: exponent.clone(), coefficient: -&coefficient }, others)?;
            let term = Term { exponent, coefficient };
            weight += term.weight();
            quotient.push(term);
            if weight > MOST_WEIGHT {
                return Err(too_large());
            }
        }
        Ok(Some(Sum::new(quotient)))
    }
}

/// Terms as they are being added up.
#[derive(Default)]
struct Tally {
    terms: BTreeMap<Sum, BigInt>,
    /// The weight of each term when it was first met. It ends work whose result could never be within the limit.
    weight: usize,
}

impl Tally {
    fn add_product(&mut self, factor: &Term, terms: &[Term]) -> Result<(), Error> {
        for term in terms {
            checkpoint();
            let (exponent, coefficient) =
                (factor.exponent.plus(&term.exponent), &factor.coefficient * &term.coefficient);
            let term = Term { exponent, coefficient };
            let weight = term.weight();
            let total = self.terms.entry(term.exponent).or_insert_with(|| {
                self.weight += weight;
                BigInt::ZERO
            });
            *total += term.coefficient;
            if self.weight > 4 * MOST_WEIGHT {
                return Err(too_large());
            }
        }
        Ok(())
    }
}

/// The order of numbers: the first terms that differ decide it.
impl Ord for Sum {
    fn cmp(&self, other: &Sum) -> Ordering {
        if Arc::ptr_eq(&self.terms, &other.terms) {
            return Ordering::Equal;
        }
        let sign = |term: &Term| term.coefficient.cmp(&BigInt::ZERO);
        let at = |place: usize| match (self.terms.get(place), other.terms.get(place)) {
            (Some(a), Some(b)) => match a.exponent.cmp(&b.exponent) {
                Ordering::Greater => sign(a),
                Ordering::Less => sign(b).reverse(),
                Ordering::Equal => a.coefficient.cmp(&b.coefficient),
            },
            (Some(a), None) => sign(a),
            (None, b) => b.map_or(Ordering::Equal, sign).reverse(),
        };
        (0..self.terms.len().max(other.terms.len())).map(at).find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    }
}

impl PartialOrd for Sum {
    fn partial_cmp(&self, other: &Sum) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
