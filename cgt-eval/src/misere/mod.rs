//! Misère values in the language.
//!
//! They are objects that stand for no game, so a function of normal play refuses them and cannot misread them. An
//! operator with one of them among its operands takes the others as misère values too.

mod explanation;
mod objects;

use std::cmp::Ordering;

use cgt_core::Form;
use cgt_misere::{Misere, SimplestForm, Universe};
use cgt_parse::{Relation, Sign};
use num_bigint::BigInt;

pub(crate) use self::explanation::Explanation;
use crate::arithmetic::blame;
use crate::{Error, Result, Value};

/// Modulo what an operation is done.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Impartial,
    Partizan(Universe),
}

/// The kind of the values among these. A simplest form decides it.
#[inline]
pub(crate) fn kind_of<'a>(values: impl IntoIterator<Item = &'a Value>) -> Option<Kind> {
    let mut kind = None;
    for value in values.into_iter().filter(|value| matches!(value, Value::Object(_))) {
        if let Some(form) = value.downcast::<SimplestForm>() {
            return Some(Kind::Partizan(form.universe()));
        }
        kind = kind.or(value.downcast::<Misere>().map(|_| Kind::Impartial));
    }
    kind
}

/// The game as it was written, or the canonical form of an impartial misère value.
pub(crate) fn to_form(value: &Value) -> Result<Form> {
    value.downcast::<Misere>().map_or_else(|| value.to_form(), |&value| Ok(value.into()))
}

pub(crate) fn to_impartial(value: &Value) -> Result<Misere> {
    value.downcast::<Misere>().map_or_else(|| Ok(Misere::of(value.to_form()?)?), |&value| Ok(value))
}

pub(crate) fn to_partizan(value: &Value, universe: Universe) -> Result<SimplestForm> {
    if let Some(form) = value.downcast::<SimplestForm>() {
        form.check_universe(universe)?;
        return Ok(form.clone());
    } else if value.downcast::<Misere>().is_some() {
        let error = Error::input("an impartial misère value may stand for games that a partizan game tells apart");
        return Err(error.with_hint(format!("give the game itself, as in misere(G, \"{universe}\")")));
    }
    Ok(SimplestForm::of(value.to_form()?, universe)?)
}

/// The sum of the terms, each with the sign at its place, if one of them is a misère value.
pub(crate) fn sum(terms: &[Value], sign: impl Fn(usize) -> Sign) -> Option<Result<Value>> {
    Some(match kind_of(terms)? {
        Kind::Impartial => impartial_sum(terms, sign).map(Value::object),
        Kind::Partizan(universe) => partizan_sum(terms, sign, universe).map(Value::object),
    })
}

fn impartial_sum(terms: &[Value], sign: impl Fn(usize) -> Sign) -> Result<Misere> {
    let values = terms.iter().enumerate().map(|(place, term)| blame(place, to_impartial(term)));
    let values = values.collect::<Result<Vec<_>>>()?;
    let with_sign =
        |wanted: Sign| (0..values.len()).filter(|&place| sign(place) == wanted).map(|place| values[place]).sum();
    difference(with_sign(Sign::Plus), with_sign(Sign::Minus))
}

pub(crate) fn difference(whole: Misere, part: Misere) -> Result<Misere> {
    whole.minus(part).ok_or_else(|| {
        let error = Error::input("this difference does not exist in misère play");
        error.with_hint("G - H is the X with H + X == G, and `parts(G)` lists what can be taken from G")
    })
}

fn partizan_sum(terms: &[Value], sign: impl Fn(usize) -> Sign, universe: Universe) -> Result<SimplestForm> {
    let mut total = to_partizan(&0.into(), universe)?;
    for (place, term) in terms.iter().enumerate() {
        let form = blame(place, to_partizan(term, universe))?;
        if sign(place) == Sign::Minus && !form.is_invertible() {
            let error = Error::input(format!("this value has no inverse in the universe \"{universe}\""));
            return Err(error.with_hint("`conjugate(G)` swaps Left and Right").at_operand(place));
        }
        total = total.plus(&if sign(place) == Sign::Minus { form.conjugate() } else { form })?;
    }
    Ok(total)
}

/// So many copies of a misère value, by doubling.
pub(crate) fn multiple(copies: &BigInt, value: &Value) -> Result<Value> {
    let add = |terms: &[Value], sign: Sign| sum(terms, |place| if place == 0 { Sign::Plus } else { sign });
    let plus = |a: &Value, b: &Value, sign| add(&[a.clone(), b.clone()], sign).expect("it is a misère value");
    let mut total = match kind_of([value]) {
        Some(Kind::Partizan(universe)) => Value::object(to_partizan(&0.into(), universe)?),
        _ => Value::object(Misere::ZERO),
    };
    for place in (0..copies.bits()).rev() {
        total = plus(&total, &total, Sign::Plus)?;
        if copies.magnitude().bit(place) {
            total = plus(&total, value, if *copies < BigInt::ZERO { Sign::Minus } else { Sign::Plus })?;
        }
    }
    Ok(total)
}

/// How two values compare. Unequal impartial values are confused, since each wins beside a game where the other loses.
pub(crate) fn compare(a: &Value, b: &Value, kind: Kind) -> Result<Option<Ordering>> {
    match kind {
        Kind::Impartial => Ok((blame(0, to_impartial(a))? == blame(1, to_impartial(b))?).then_some(Ordering::Equal)),
        Kind::Partizan(universe) => {
            let (a, b) = (blame(0, to_partizan(a, universe))?, blame(1, to_partizan(b, universe))?);
            Ok(a.compare(&b)?)
        }
    }
}

/// The order of the two, if one is a misère value and the relation is a comparison.
#[inline]
pub(crate) fn order(a: &Value, relation: Relation, b: &Value) -> Option<Result<Option<Ordering>>> {
    let kind = kind_of([a, b]).filter(|_| !matches!(relation, Relation::In | Relation::NotIn))?;
    Some(compare(a, b, kind))
}
