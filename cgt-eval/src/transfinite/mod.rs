//! Transfinite values in the language.
//!
//! One is an object that stands for no form, so the code for short games refuses it and never pays for it. A result
//! that is a rational number or a short game is given as one.

mod instead;

use std::any::Any;
use std::cmp::Ordering;
use std::hash::BuildHasher;

use cgt_core::{Form, Game, Style, checkpoint};
use cgt_parse::{Factor, Sign};
use cgt_transfinite::{Ordinal, Surreal, Transfinite};
use rustc_hash::FxBuildHasher;
use serde_json::{Map, Value as Json};

pub(crate) use self::instead::instead;
use crate::arithmetic::blame;
use crate::{Error, Object, Result, TEXT_LIMIT, Value};

/// The value of `omega` or `ω`, while no variable has that name.
pub(crate) fn named(name: &str) -> Option<Value> {
    matches!(name, "omega" | "ω").then(|| Surreal::omega().into())
}

impl Object for Transfinite {
    fn type_name(&self) -> &'static str {
        if self.as_number().is_some() { "transfinite number" } else { "transfinite game" }
    }

    fn forms(&self) -> Option<Vec<Form>> {
        Some(Vec::new())
    }

    fn text(&self, style: Style, limit: usize) -> Result<String> {
        Ok(Transfinite::text(self, style, limit)?)
    }

    fn expression(&self) -> Option<String> {
        Transfinite::text(self, Style::Plain, TEXT_LIMIT).ok()
    }

    fn json(&self, _: Style, _: usize) -> Result<Map<String, Json>> {
        let is_ordinal = self.as_number().and_then(Surreal::to_ordinal).is_some();
        let outcome = self.outcome()?.to_string();
        Ok(Map::from_iter([("outcome".into(), outcome.into()), ("is_ordinal".into(), is_ordinal.into())]))
    }

    fn content_hash(&self) -> Option<u64> {
        Some(FxBuildHasher.hash_one(self))
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl From<Transfinite> for Value {
    fn from(value: Transfinite) -> Value {
        match value.as_number().and_then(Surreal::to_rational) {
            Some(rational) => rational.into(),
            None => value.as_short().map_or_else(|| Value::object(value), Value::from),
        }
    }
}

impl From<Surreal> for Value {
    fn from(number: Surreal) -> Value {
        Transfinite::from(number).into()
    }
}

impl From<Ordinal> for Value {
    fn from(ordinal: Ordinal) -> Value {
        Surreal::from(ordinal).into()
    }
}

impl Value {
    /// Whether it is a transfinite value that is neither a rational number nor a short game.
    #[inline]
    pub(crate) fn is_transfinite(&self) -> bool {
        self.downcast::<Transfinite>().is_some()
    }

    /// Any number, short game or transfinite value, as the last of those.
    ///
    /// # Errors
    ///
    /// If it is none of them, or if solving it reaches a limit.
    pub fn to_transfinite(&self) -> Result<Transfinite> {
        match self {
            Value::Number(number) => Ok(Surreal::from(number.to_rational()).into()),
            _ if let Some(value) = self.downcast::<Transfinite>() => Ok(value.clone()),
            _ => Ok(self.to_numeric()?.to_game()?.into()),
        }
    }

    pub(crate) fn to_surreal(&self) -> Result<Surreal> {
        match self.downcast::<Transfinite>().and_then(Transfinite::as_number) {
            Some(number) => Ok(number.clone()),
            None => Ok(self.to_number()?.to_rational().into()),
        }
    }

    /// An ordinal, which may be given as its nimber.
    fn to_heap(&self) -> Result<Ordinal> {
        let value = self.to_transfinite()?;
        let heap = value.as_number().and_then(Surreal::to_ordinal).or_else(|| value.as_nimber());
        heap.ok_or_else(|| not_an_ordinal(self))
    }
}

fn not_an_ordinal(value: &Value) -> Error {
    let error = Error::input(format!("expected an ordinal, found {}", value.brief()));
    error.with_hint("an ordinal is a sum of powers of omega with no negative term, such as `omega * 2 + 1`")
}

/// The sum of the terms, each with the sign at its place.
#[cold]
pub(crate) fn sum(terms: &[Value], sign: &dyn Fn(usize) -> Sign) -> Result<Value> {
    let mut total = Transfinite::from(Game::ZERO);
    for (place, term) in terms.iter().enumerate() {
        checkpoint();
        let term = blame(place, term.to_transfinite())?;
        total = total.plus(&if sign(place) == Sign::Plus { term } else { -&term })?;
    }
    Ok(total.into())
}

/// `a * b`, `a / b` or a power.
#[cold]
pub(crate) fn product(a: &Value, factor: Factor, b: &Value) -> Result<Value> {
    let first = a.to_surreal().map_err(|error| match factor {
        Factor::Times => error.with_hint("copies of a game are `3 * g`, and adding a nimber is `g + *3`"),
        _ => error,
    });
    let (first, second) = (blame(0, first)?, blame(1, b.to_transfinite())?);
    if factor == Factor::Times && second.as_number().is_none() {
        let copies = first.to_rational().filter(|copies| copies.is_integer());
        let copies = copies.ok_or_else(|| a.is_not("a whole number of copies of the game").at_operand(0))?;
        return Ok(second.times(copies.numer())?.into());
    }
    let second = blame(1, b.to_surreal())?;
    let result = match factor {
        Factor::Over => first.over(&second),
        Factor::Power => first.power(&second),
        _ => first.times(&second),
    };
    blame(1, result.map(Value::from).map_err(Error::from))
}

/// `*(size)`.
#[cold]
pub(crate) fn nimber(size: &Value) -> Result<Value> {
    let heap = size.to_transfinite()?.as_number().and_then(Surreal::to_ordinal);
    Ok(Transfinite::nimber(&heap.ok_or_else(|| not_an_ordinal(size).at_operand(0))?).into())
}

#[cold]
pub(crate) fn compare(a: &Value, b: &Value) -> Result<Option<Ordering>> {
    Ok(a.to_transfinite()?.compare(&b.to_transfinite()?)?)
}

/// Puts values that are no games among games that are sorted, each just before the first that is greater. The
/// `fractions` are sorted too.
pub(crate) fn merged(games: Vec<Value>, fractions: Vec<Value>, mut others: Vec<Value>) -> Result<Vec<Value>> {
    let is_less = |a: &Value, b: &Value| Ok::<_, Error>(a.compare(b)? == Some(Ordering::Less));
    // The result must not depend on the order in which they came.
    others.sort_by_cached_key(Value::to_string);
    let (more_numbers, others): (Vec<_>, Vec<_>) = others.into_iter().partition(|value| value.to_surreal().is_ok());
    let mut numbers = fractions;
    for number in more_numbers {
        let (mut low, mut high) = (0, numbers.len());
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if is_less(&number, &numbers[middle])? { (low, middle) } else { (middle + 1, high) };
        }
        numbers.insert(low, number);
    }
    let (mut sorted, mut next) = (Vec::new(), 0);
    for game in games {
        while next < numbers.len() && is_less(&numbers[next], &game)? {
            sorted.push(numbers[next].clone());
            next += 1;
        }
        sorted.push(game);
    }
    sorted.extend_from_slice(&numbers[next..]);
    for other in others {
        let mut place = 0;
        while place < sorted.len() && !is_less(&other, &sorted[place])? {
            checkpoint();
            place += 1;
        }
        sorted.insert(place, other);
    }
    Ok(sorted)
}
