//! Misère values of impartial games.
//!
//! `G = H` if `G + X` and `H + X` have the same misère outcome for every impartial `X`. Equal games have the same
//! canonical form.

mod difference;
mod forms;
mod link;
mod order;
mod read;
mod serial;
mod store;
mod sum;
mod tame;
mod write;

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::Add;
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::{Error, Form, Game, Outcome, Player, Position, Style, Table};
use cgt_solve::terms;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use self::store::{Id, STAR, Store, ZERO, with_store};
use crate::parts::Parts;

/// The last day whose values can be listed.
const LAST_DAY: usize = 5;

/// The misère value of an impartial game: a handle to its canonical form, which lives until the process ends.
///
/// `==` is misère equality. It displays in Conway's notation, which [`FromStr`] reads. The order of [`Ord`] is for
/// listing: the earlier born comes first.
///
/// ```
/// use cgt_misere::Misere;
///
/// let two = Misere::heap(2)?;
/// assert_eq!(Misere::STAR + Misere::STAR, Misere::ZERO);
/// assert_eq!((two + two).to_string(), "*[2[2]]");
/// assert_eq!("*[2#]".parse(), Ok(Misere::new([two])));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Misere(Id);

/// What is remembered about the forms, until [`clear_caches`](cgt_core::clear_caches).
#[derive(Default)]
struct Caches {
    sums: sum::Sums,
    differences: difference::Differences,
    links: link::Links,
    tameness: tame::Tameness,
    ordered_options: Table<Id, Arc<[Id]>>,
}

fn wrap(games: impl IntoIterator<Item = Id>) -> Vec<Misere> {
    games.into_iter().map(Misere).collect()
}

impl Misere {
    /// The game with no move, which whoever starts wins.
    pub const ZERO: Misere = Misere(ZERO);
    /// The Nim heap of one counter.
    pub const STAR: Misere = Misere(STAR);

    /// The value of the game with these options.
    pub fn new(options: impl IntoIterator<Item = Misere>) -> Misere {
        let mut options = options.into_iter().map(|option| option.0).collect();
        Misere(with_store(|work| work.store.make(&mut options)))
    }

    /// The Nim heap of this size, which is at most 4,096.
    pub fn heap(size: usize) -> Result<Misere, Error> {
        with_store(|work| work.store.heap(size)).map(Misere)
    }

    /// The value of a game that is impartial as it is written.
    pub fn of(form: Form) -> Result<Misere, Error> {
        enum Leaf {
            Value(Misere),
            Heap(usize),
        }
        fn leaf(form: Form) -> Option<Leaf> {
            let [term] = terms(form).ok()?[..] else { return None };
            let value = term.position().and_then(|position| position.downcast().copied()).map(Leaf::Value);
            value.or_else(|| Some(Leaf::Heap(term.as_nim_heap()?.to_usize().unwrap_or(usize::MAX))))
        }
        let mut parts = Parts { is_leaf: Some(|form| leaf(form).is_some()), ..Parts::default() };
        let whole = parts.read(form, "no misère value until a universe is named")?;
        let leaves: Vec<Option<Leaf>> = parts.options.keys().map(|&form| leaf(form)).collect();
        with_store(|work| {
            let mut values: Vec<Id> = Vec::new();
            let of_parts = |sum: &[u32], values: &[Id]| Vec::from_iter(sum.iter().map(|&part| values[part as usize]));
            for (leaf, options) in leaves.into_iter().zip(parts.options.values()) {
                values.push(match leaf {
                    Some(Leaf::Value(value)) => value.0,
                    Some(Leaf::Heap(size)) => work.store.heap(size)?,
                    None => {
                        let mut options = options.iter().map(|sum| work.sum(&of_parts(sum, &values))).collect();
                        work.store.make(&mut options)
                    }
                });
            }
            Ok(Misere(work.sum(&of_parts(&whole, &values))))
        })
    }

    /// Every value born by a day up to 5, the earliest born first.
    pub fn born_by(day: usize) -> Result<Vec<Misere>, Error> {
        if day > LAST_DAY {
            return Err(Error::Limit(format!(
                "misère values are listed up to day {LAST_DAY}; day 6 has nearly 2^4171780 of them"
            )));
        }
        Ok(wrap(Store.born_by(day as u32)))
    }

    /// Its options, the earliest born first.
    pub fn options(self) -> Vec<Misere> {
        wrap(with_store(|work| work.ordered_options(self.0)).iter().copied())
    }

    /// Its distinct subpositions, the earliest born first. It is itself the last.
    pub fn followers(self) -> Vec<Misere> {
        wrap(with_store(|work| work.followers(self.0)))
    }

    /// The height of its canonical form.
    pub fn birthday(self) -> u32 {
        Store.facts(self.0).birthday
    }

    /// Its nim-value in normal play.
    pub fn nim_value(self) -> u32 {
        Store.facts(self.0).nim_value
    }

    /// The mex of the misère nim-values of its options, or 1 if there are none.
    pub fn misere_nim_value(self) -> u32 {
        Store.facts(self.0).misere_nim_value
    }

    /// Who wins in misère play.
    pub fn outcome(self) -> Outcome {
        if self.misere_nim_value() == 0 { Outcome::Previous } else { Outcome::Next }
    }

    /// Whether it is born before its sum with `*`.
    pub fn is_even(self) -> bool {
        !Store.even_form(self.0).1
    }

    /// `*` for 0, and otherwise the game whose options are the mates of its own. The two add up to a P-position.
    pub fn mate(self) -> Misere {
        Misere(with_store(|work| work.mate(self.0)))
    }

    /// Whether some game makes a P-position with each of the two.
    pub fn is_linked(self, other: Misere) -> bool {
        with_store(|work| work.is_linked(self.0, other.0))
    }

    /// A game that makes a P-position with each of the two, if there is one.
    pub fn link(self, other: Misere) -> Option<Misere> {
        with_store(|work| work.is_linked(self.0, other.0).then(|| Misere(work.link(self.0, other.0))))
    }

    /// A game that makes a P-position with this one and an N-position with `other`, unless the two are equal.
    pub fn discriminator(self, other: Misere) -> Option<Misere> {
        (self != other).then(|| Misere(with_store(|work| work.discriminator(self.0, other.0))))
    }

    /// The one `X` with `part + X == self`, if there is any. It may be born later than both.
    pub fn minus(self, part: Misere) -> Option<Misere> {
        with_store(|work| work.minus(self.0, part.0)).map(Misere)
    }

    /// The even values that can be [taken](Misere::minus) from it, other than 0 and its own even form.
    pub fn parts(self) -> Vec<Misere> {
        wrap(with_store(|work| {
            let mut parts = work.parts(self.0).to_vec();
            work.sort(&mut parts);
            parts
        }))
    }

    /// Whether it is neither 0 nor `*`, and has no [`parts`](Misere::parts).
    pub fn is_prime(self) -> bool {
        with_store(|work| work.is_prime(self.0))
    }

    /// The multisets of even primes that add up to it, or to its sum with `*`.
    pub fn prime_partitions(self) -> Vec<Vec<Misere>> {
        let mut partitions: Vec<_> = with_store(|work| work.prime_partitions(self.0)).into_iter().map(wrap).collect();
        partitions.iter_mut().for_each(|primes| primes.sort());
        partitions.sort();
        partitions
    }

    /// Whether each follower has the nim-value and misère nim-value of some position of Nim.
    pub fn is_hereditarily_tame(self) -> bool {
        with_store(|work| work.is_hereditarily_tame(self.0))
    }

    /// Whether it has the two nim-values of a position of Nim, its generally tame options alone give them, and each
    /// other option has generally tame options that lead back to them.
    pub fn is_generally_tame(self) -> bool {
        with_store(|work| work.is_generally_tame(self.0))
    }

    /// Whether its even form has hereditarily tame options, a nim-value of 0 or 1, and a misère nim-value over 1.
    pub fn is_restive(self) -> bool {
        with_store(|work| work.is_restive(self.0))
    }

    /// Whether its even form has generally tame options, a misère nim-value of 0 or 1, and a nim-value over 1.
    pub fn is_restless(self) -> bool {
        with_store(|work| work.is_restless(self.0))
    }

    /// Whether it is not generally tame, but two copies of it are, with both nim-values 0.
    pub fn is_half_tame(self) -> bool {
        with_store(|work| work.is_half_tame(self.0))
    }

    /// Whether each of its options can be taken from it.
    pub fn is_extraverted(self) -> bool {
        self.options().into_iter().all(|option| self.minus(option).is_some())
    }

    /// Whether it can be taken from each of its options.
    pub fn is_introverted(self) -> bool {
        self.options().into_iter().all(|option| option.minus(self).is_some())
    }

    /// Conway's notation, in LaTeX or else in ASCII. Where that would be long, each subgame is named and written once.
    pub fn text(self, style: Style) -> String {
        with_store(|work| work.text(self.0, style))
    }
}

impl Add for Misere {
    type Output = Misere;

    fn add(self, other: Misere) -> Misere {
        [self, other].into_iter().sum()
    }
}

impl Sum for Misere {
    fn sum<I: Iterator<Item = Misere>>(terms: I) -> Misere {
        let terms: Vec<Id> = terms.map(|term| term.0).collect();
        Misere(with_store(|work| work.sum(&terms)))
    }
}

impl Ord for Misere {
    fn cmp(&self, other: &Misere) -> Ordering {
        with_store(|work| work.compare(self.0, other.0))
    }
}

impl PartialOrd for Misere {
    fn partial_cmp(&self, other: &Misere) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Misere {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Style::Plain))
    }
}

impl fmt::Debug for Misere {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Misere {
    type Err = Error;

    fn from_str(text: &str) -> Result<Misere, Error> {
        with_store(|work| work.read(text)).map(Misere)
    }
}

/// A value is played as its canonical form.
impl Position for Misere {
    fn options(&self, _: Player) -> Result<Vec<Misere>, Error> {
        Ok(Misere::options(*self))
    }

    fn value(&self) -> Result<Game, Error> {
        Ok(Game::nimber(self.nim_value()))
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn as_nim_heap(&self) -> Option<BigUint> {
        Store.as_heap(self.0).map(BigUint::from)
    }
}

impl From<Misere> for Form {
    fn from(value: Misere) -> Form {
        Form::from_position(value)
    }
}
