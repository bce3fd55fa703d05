//! The ordinals below `ω^ω^ω` as nimbers, which are the algebraic closure of the field of two elements (Conway).
//!
//! For the `k`-th odd prime `p`, from 0, let `κ(p, n) = ω^(ω^k p^n)`. Write the coefficient of `ω^k` in an exponent in
//! base `p`. Each digit is then a power of one `κ(p, n)`, and a term is the nim-product of those powers and its finite
//! coefficient. Products reduce by `κ(p, n + 1)^p = κ(p, n)` and `κ(p, 0)^p = α(p)`, so a carry goes to the next *lower*
//! digit, and out of the lowest as a factor `α(p)`.

use std::collections::BTreeMap;

use cgt_core::{Error, checkpoint, nim_product};
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};

use crate::sum::{Sum, Term};

/// A prime `p`, and `α(p)`: a pair `(k, c)` for each term `ω^(ω^k c)`, and the finite part.
type Prime = (u64, &'static [(usize, u64)], u32);

/// `α(p)` is the least ordinal below `κ(p, 0)` that has no `p`-th root there. By Lenstra's theorem (1977) it is the first
/// such among `x, x + 1, ...`, where `x` is the least ordinal whose degree is a multiple of the order of 2 modulo `p`.
const PRIMES: [Prime; 54] = [
    (3, &[], 2),
    (5, &[], 4),
    (7, &[(0, 1)], 1),
    (11, &[(1, 1)], 1),
    (13, &[(0, 1)], 4),
    (17, &[], 16),
    (19, &[(0, 3)], 4),
    (23, &[(3, 1)], 1),
    (29, &[(2, 1)], 4),
    (31, &[(1, 1)], 1),
    (37, &[(0, 3)], 4),
    (41, &[(1, 1)], 1),
    (43, &[(2, 1)], 1),
    (47, &[(7, 1)], 1),
    (53, &[(4, 1)], 1),
    (59, &[(8, 1)], 1),
    (61, &[(1, 1), (0, 1)], 0),
    (67, &[(3, 1), (0, 1)], 0),
    (71, &[(2, 1), (1, 1)], 0),
    (73, &[(0, 3)], 1),
    (79, &[(4, 1)], 1),
    (83, &[(11, 1)], 1),
    (89, &[(3, 1)], 1),
    (97, &[(0, 1)], 256),
    (101, &[(1, 5)], 1),
    (103, &[(5, 1), (0, 1)], 0),
    (107, &[(14, 1)], 1),
    (109, &[(0, 3)], 4),
    (113, &[(2, 1)], 4),
    (127, &[(2, 1)], 1),
    (131, &[(4, 1), (1, 1)], 0),
    (137, &[(5, 1)], 1),
    (139, &[(7, 1), (0, 1)], 0),
    (149, &[(10, 1)], 1),
    (151, &[(1, 1), (0, 1)], 0),
    (157, &[(4, 1)], 1),
    (163, &[(0, 27)], 4),
    (167, &[(21, 1)], 1),
    (173, &[(12, 1)], 4),
    (179, &[(22, 1)], 1),
    (181, &[(1, 1), (0, 3)], 0),
    (191, &[(6, 1), (1, 1)], 0),
    (193, &[(0, 1)], 65536),
    (197, &[(2, 7)], 4),
    (199, &[(3, 1), (0, 3)], 0),
    (211, &[(2, 1), (1, 1)], 0),
    (223, &[(10, 1)], 1),
    (227, &[(28, 1)], 1),
    (229, &[(6, 1)], 1),
    (233, &[(8, 1)], 1),
    (239, &[(5, 1), (2, 1)], 0),
    (241, &[(0, 1)], 16),
    (251, &[(1, 5)], 1),
    (257, &[], 256),
];

/// Coefficients in an exponent are below this, so that a product cannot overflow them.
const COEFFICIENT_LIMIT: u64 = 1 << 56;

/// The most products of two terms in one operation.
const MOST_STEPS: usize = 1 << 21;

/// The most terms on the way to a result.
const MOST_TERMS: usize = 100_000;

/// The coefficient of each `ω^k`, up to the last that is not 0.
type Exponent = Vec<u64>;

const FINITE: Exponent = Vec::new();

fn set(exponent: &mut Exponent, place: usize, count: u64) {
    if count > 0 {
        exponent.resize(exponent.len().max(place + 1), 0);
        exponent[place] = count;
    }
}

/// The finite nimber that multiplies each power of ω. None is 0.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Element(BTreeMap<Exponent, BigUint>);

impl Element {
    pub(crate) fn of(ordinal: &Sum) -> Result<Element, Error> {
        let mut element = Element::default();
        for term in ordinal.terms() {
            let mut exponent = FINITE;
            for power in term.exponent.terms() {
                let place = power
                    .exponent
                    .to_integer()
                    .and_then(|place| place.to_usize())
                    .filter(|&place| place < PRIMES.len());
                let too_high =
                    || Error::Limit(format!("nim-products take ordinals below omega^omega^{}", PRIMES.len()));
                let count = power.coefficient.to_u64().filter(|&count| count < COEFFICIENT_LIMIT);
                let too_many =
                    || Error::Limit("in a nim-product the coefficients of an exponent are below 2^56".into());
                set(&mut exponent, place.ok_or_else(too_high)?, count.ok_or_else(too_many)?);
            }
            element.add(exponent, term.coefficient.magnitude().clone());
        }
        Ok(element)
    }

    pub(crate) fn to_sum(&self) -> Result<Sum, Error> {
        let power = |(place, &count): (usize, &u64)| Term { exponent: Sum::integer(place), coefficient: count.into() };
        let term = |(exponent, coefficient): (&Exponent, &BigUint)| Term {
            exponent: Sum::new(exponent.iter().enumerate().filter(|&(_, &count)| count > 0).map(power)),
            coefficient: coefficient.clone().into(),
        };
        Sum::new(self.0.iter().map(term)).checked()
    }

    fn one() -> Element {
        Element([(FINITE, BigUint::one())].into())
    }

    fn alpha(place: usize) -> Element {
        let (_, powers, finite) = PRIMES[place];
        let mut alpha = Element::default();
        alpha.add(FINITE, finite.into());
        for &(place, count) in powers {
            let mut exponent = FINITE;
            set(&mut exponent, place, count);
            alpha.add(exponent, BigUint::one());
        }
        alpha
    }

    fn add(&mut self, exponent: Exponent, coefficient: BigUint) {
        let sum = self.0.remove(&exponent).unwrap_or_default() ^ coefficient;
        if !sum.is_zero() {
            self.0.insert(exponent, sum);
        }
    }
}

/// The sum of two numerals with carries going down, and whether one goes out of the lowest digit.
fn add_downwards(a: u64, b: u64, base: u64) -> (u64, bool) {
    if a == 0 || b == 0 {
        return (a + b, false);
    }
    let (higher, carry) = add_downwards(a / base, b / base, base);
    let digit = a % base + b % base + u64::from(carry);
    (higher * base + digit % base, digit >= base)
}

/// The work of one operation, which is counted against a limit.
#[derive(Default)]
pub(crate) struct Field {
    steps: usize,
}

type Pair<'a> = ((&'a Exponent, &'a BigUint), (&'a Exponent, &'a BigUint));

impl Field {
    pub(crate) fn product(&mut self, a: &Element, b: &Element) -> Result<Element, Error> {
        self.spend(a.0.len().saturating_mul(b.0.len()))?;
        self.sum_of_products(&mut a.0.iter().flat_map(|first| b.0.iter().map(move |second| (first, second))))
    }

    /// In characteristic 2 the cross terms cancel.
    fn square(&mut self, a: &Element) -> Result<Element, Error> {
        self.spend(a.0.len())?;
        self.sum_of_products(&mut a.0.iter().zip(&a.0))
    }

    fn spend(&mut self, steps: usize) -> Result<(), Error> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > MOST_STEPS {
            return Err(Error::Limit(format!("this would pass the limit of {MOST_STEPS} nim-products of terms")));
        }
        Ok(())
    }

    fn sum_of_products<'a>(&mut self, pairs: &mut dyn Iterator<Item = Pair<'a>>) -> Result<Element, Error> {
        // The terms, by the set of primes that carry a factor out.
        let (mut parts, mut count) = (BTreeMap::<u64, Element>::new(), 0);
        for ((first, a), (second, b)) in pairs {
            checkpoint();
            let (mut exponent, mut carries) = (FINITE, 0);
            for (place, &(prime, ..)) in PRIMES.iter().enumerate().take(first.len().max(second.len())) {
                let [first, second] = [first, second].map(|exponent| exponent.get(place).copied().unwrap_or(0));
                let (sum, carry) = add_downwards(first, second, prime);
                set(&mut exponent, place, sum);
                carries |= u64::from(carry) << place;
            }
            let part = parts.entry(carries).or_default();
            count -= part.0.len();
            part.add(exponent, nim_product(a, b));
            count += part.0.len();
            if count > MOST_TERMS {
                return Err(crate::sum::too_large());
            }
        }
        let mut total = parts.remove(&0).unwrap_or_default();
        for (carries, mut part) in parts {
            for place in (0..PRIMES.len()).filter(|place| (carries >> place) & 1 == 1) {
                part = self.product(&part, &Element::alpha(place))?;
            }
            part.0.into_iter().for_each(|(exponent, coefficient)| total.add(exponent, coefficient));
        }
        Ok(total)
    }

    pub(crate) fn power(&mut self, base: &Element, count: &BigUint) -> Result<Element, Error> {
        (0..count.bits()).rev().try_fold(Element::one(), |power, bit| {
            let square = self.square(&power)?;
            if count.bit(bit) { self.product(&square, base) } else { Ok(square) }
        })
    }

    /// An element of degree `d` comes back after `d` squarings, so the last before that is its root.
    pub(crate) fn square_root(&mut self, a: &Element) -> Result<Element, Error> {
        let mut root = a.clone();
        loop {
            let square = self.square(&root)?;
            if square == *a {
                return Ok(root);
            }
            root = square;
        }
    }

    /// The product of all `d` of those repeated squares is `a^(2^d - 1) = 1`, unless `a` is 0.
    pub(crate) fn inverse(&mut self, a: &Element) -> Result<Element, Error> {
        let (mut inverse, mut square) = (Element::one(), self.square(a)?);
        while square != *a {
            inverse = self.product(&inverse, &square)?;
            square = self.square(&square)?;
        }
        Ok(inverse)
    }
}
