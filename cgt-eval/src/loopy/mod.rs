//! Loopy games in the language. One is a form like any other, so only what needs its value comes here.
//!
//! Every question goes first to the code for short games, and comes here when that finds that play can return to an
//! earlier position. So short games never pay for it.

mod explanation;
mod instead;
mod notation;
mod thermograph;

use std::cmp::Ordering;

use cgt_core::{Dyadic, Form, Game, Player, Style};
use cgt_loopy::{Loopy, LoopyOutcome};
use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;

pub(crate) use self::instead::instead;
pub(crate) use self::notation::{NAMES, evaluate, literal, named};
pub(crate) use self::thermograph::LoopyThermograph;
use crate::{Error, Result, Value};

const LONGEST_GLIMPSE: usize = 60;

impl Value {
    /// The value of any game, short or loopy.
    ///
    /// # Errors
    ///
    /// As for [`Value::to_form`], or if solving it reaches a limit.
    pub fn to_loopy(&self) -> Result<Loopy> {
        Ok(cgt_loopy::value(self.to_form()?)?)
    }

    /// Its value, if it is a game that equals no short game.
    pub(crate) fn as_loopy(&self) -> Result<Option<Loopy>> {
        let form = match self {
            Value::Game(form) => Some(*form),
            Value::Object(object) => object.form(),
            _ => None,
        };
        match form.map(Form::value) {
            Some(Err(error)) if error.is_loopy() => {
                Ok(Some(self.to_loopy()?).filter(|value| value.as_short().is_none()))
            }
            Some(Err(error)) => Err(error.into()),
            _ => Ok(None),
        }
    }
}

impl From<Loopy> for Value {
    fn from(value: Loopy) -> Value {
        value.as_short().map_or_else(|| Value::Game(value.into()), Value::from)
    }
}

/// The short game that a form equals.
#[inline]
pub(crate) fn short(form: Form) -> Result<Game> {
    #[cold]
    fn despite_loops(form: Form) -> Result<Game> {
        let value = cgt_loopy::value(form)?;
        let name = || value.text(Style::Plain, LONGEST_GLIMPSE).map_or("this one".into(), |text| format!("`{text}`"));
        let refusal = || Error::input(format!("this needs a short game, and {} is loopy", name())).for_loopy_game();
        value.as_short().ok_or_else(refusal)
    }
    form.value().or_else(|error| if error.is_loopy() { despite_loops(form) } else { Err(error.into()) })
}

/// `answer`, unless it failed because a game is loopy.
#[inline]
pub(crate) fn or_loopy<T>(answer: Result<T>, instead: impl FnOnce() -> Result<T>) -> Result<T> {
    answer.or_else(|error| if error.is_loopy() { instead() } else { Err(error) })
}

/// A stand-in that equal values share.
pub(crate) fn key(game: &Value) -> Result<Value> {
    let value = game.to_loopy()?;
    if !value.is_stopper_sided() {
        let error = Error::input("a game that is not stopper-sided has no canonical form to be sorted or looked up by");
        return Err(error.with_hint("`==` and `compare` still apply to it"));
    }
    Ok(value.into())
}

/// Sorts values so that `g` comes before `h` whenever `g < h`, in a way that depends only on which there are.
///
/// The short ones have been sorted already.
pub(crate) fn sorted(short: Vec<Game>, mut values: Vec<Loopy>) -> Result<Vec<Value>> {
    if values.is_empty() {
        return Ok(short.into_iter().map(Value::from).collect());
    }
    values.extend(short.into_iter().map(Loopy::from));
    values.sort_by(Loopy::structural_cmp);
    // A value has more below it than any lesser value has.
    let mut ranked = Vec::with_capacity(values.len());
    for value in &values {
        let below = values.iter().map(|other| Ok(usize::from(value.is_at_least(other)?)));
        ranked.push((below.inspect(|_| cgt_core::checkpoint()).sum::<Result<usize>>()?, value.clone()));
    }
    ranked.sort_by_key(|&(below, _)| below);
    Ok(ranked.into_iter().map(|(_, value)| value.into()).collect())
}

/// Whether `g >= h`, by the cheapest route if both are short.
pub(crate) fn is_at_least(g: Form, h: Form) -> Result<bool> {
    let short = cgt_solve::is_at_least(g, h).map_err(Error::from);
    or_loopy(short, || Ok(cgt_loopy::value(g)?.is_at_least(&cgt_loopy::value(h)?)?))
}

pub(crate) fn compare(a: &Value, b: &Value) -> Result<Option<Ordering>> {
    match (a, b) {
        (_, Value::Number(b)) if !b.is_dyadic() => compare_with_fraction(&a.to_loopy()?, &b.rational()),
        (Value::Number(number), _) if !number.is_dyadic() => Ok(compare(b, a)?.map(Ordering::reverse)),
        _ => Ok(a.to_loopy()?.compare(&b.to_loopy()?)?),
    }
}

/// A game that stands alike to two numbers stands so to all between them. With finitely many positions it changes only
/// at dyadic numbers, so the dyadic neighbours of any other fraction come to agree.
fn compare_with_fraction(game: &Loopy, fraction: &BigRational) -> Result<Option<Ordering>> {
    let mut places = 0u64;
    loop {
        cgt_core::checkpoint();
        let below = (fraction.numer() << places).div_floor(fraction.denom());
        let order = |numerator: BigInt| game.compare(&Game::from(Dyadic::new(numerator, places)).into());
        let above = order(&below + 1)?;
        if order(below)? == above {
            return Ok(above);
        }
        places = 2 * places + 1;
    }
}

pub(crate) fn who_wins(outcome: LoopyOutcome) -> String {
    let result = |winner: Option<Player>| winner.map_or("it is a draw".into(), |winner| format!("{winner} wins"));
    match Player::BOTH.map(|first| outcome.winner(first)) {
        [left, right] if left == right => format!("{}, whoever starts", result(left)),
        [Some(Player::Left), Some(Player::Right)] => "whoever starts wins".into(),
        [Some(Player::Right), Some(Player::Left)] => "whoever starts loses".into(),
        [left, right] => format!("{} if Left starts, and {} if Right does", result(left), result(right)),
    }
}

/// The quiet line under a loopy value: its compact name, where that is different and short, and who wins.
pub(crate) fn summary(value: &Loopy, style: Style) -> Option<String> {
    let (name, winner) = (|style| value.text(style, LONGEST_GLIMPSE).ok(), who_wins(value.outcome().ok()?));
    Some(match name(if style == Style::Unicode { style } else { Style::Compact }) {
        Some(compact) if name(style).as_ref() != Some(&compact) => format!("{compact} · {winner}"),
        _ => winner,
    })
}
