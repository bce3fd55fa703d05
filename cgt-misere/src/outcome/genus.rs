//! The genus: a game's nim-value, with its misère nim-values beside 0, 1, 2, ... Nim heaps of size 2.

use std::fmt;

use num_bigint::BigUint;

/// The genus of an impartial game. It displays as in *Winning Ways*, with `^` for the superscript: `4^146`.
///
/// The last two exponents alternate for ever. One that is over 9 stands in parentheses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Genus {
    pub(super) nim_value: BigUint,
    pub(super) exponents: Vec<BigUint>,
}

impl Genus {
    /// The nim-value in normal play.
    pub fn nim_value(&self) -> &BigUint {
        &self.nim_value
    }

    /// The mex of the misère nim-values of the options, or 1 if there are none. Whoever starts loses if it is 0.
    pub fn misere_nim_value(&self) -> &BigUint {
        &self.exponents[0]
    }

    /// The misère nim-values beside 0, 1, 2, ... heaps of size 2, until they alternate.
    pub fn exponents(&self) -> &[BigUint] {
        &self.exponents
    }

    /// Whether some position of Nim has this genus: `0^120`, `1^031`, or `g` with exponents `g` and `g xor 2`.
    pub fn is_tame(&self) -> bool {
        let like = |is_fickle| Tame { nim_value: self.nim_value.clone(), is_fickle }.genus() == *self;
        like(false) || self.nim_value.bits() <= 1 && like(true)
    }
}

impl fmt::Display for Genus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}^", self.nim_value)?;
        self.exponents.iter().try_for_each(|exponent| match *exponent > BigUint::from(9u8) {
            true => write!(f, "({exponent})"),
            false => write!(f, "{exponent}"),
        })
    }
}

/// A game all of whose subpositions have the genus of a position of Nim. A sum of such games is another.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Tame {
    pub(super) nim_value: BigUint,
    /// Whether it acts as heaps of at most 1, so that its misère nim-value is the other of 0 and 1.
    pub(super) is_fickle: bool,
}

impl Tame {
    pub(super) fn heap(size: BigUint) -> Tame {
        Tame { is_fickle: size.bits() <= 1, nim_value: size }
    }

    /// Conway's rule for tame games: the nim-values nim-add, and a sum is fickle only if each term is.
    pub(super) fn plus(self, other: &Tame) -> Tame {
        Tame { nim_value: self.nim_value ^ &other.nim_value, is_fickle: self.is_fickle && other.is_fickle }
    }

    pub(super) fn genus(self) -> Genus {
        let flips: &[u8] = if self.is_fickle { &[1, 2, 0] } else { &[0, 2] };
        let exponents = flips.iter().map(|&flip| &self.nim_value ^ BigUint::from(flip)).collect();
        Genus { nim_value: self.nim_value, exponents }
    }
}
