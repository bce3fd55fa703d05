//! The operators. Arithmetic on plain numbers is done at once; on other games it is only written down.
//!
//! An error blames the operand at fault by its place among the operator's operands.

use std::cmp::Ordering::{Equal, Greater, Less};

use cgt_core::{Form, Game, checkpoint};
use cgt_parse::{Factor, Relation, Sign};
use num_bigint::BigUint;
use smallvec::SmallVec;

use crate::limits::{counted, reserve_items};
use crate::loopy::is_at_least;
use crate::members::Members;
use crate::ruleset::Draft;
use crate::{Error, Number, Result, Value, misere, transfinite};

type Forms = SmallVec<[Form; 4]>;

/// Blames the operand at `place` if `result` is an error.
#[inline]
pub(crate) fn blame<T>(place: usize, result: Result<T>) -> Result<T> {
    result.map_err(|error| error.at_operand(place))
}

/// The sum of the terms, each with the sign at its place. Plain numbers alone are added at once.
pub(crate) fn sum(terms: &[Value], sign: impl Fn(usize) -> Sign) -> Result<Value> {
    let mut total = Number::ZERO;
    for (place, term) in terms.iter().enumerate() {
        let Value::Number(number) = term else { return sum_of_games(terms, sign) };
        total = add(&total, sign(place), number)?;
    }
    Ok(total.into())
}

/// The sum as a game that keeps every term. Fractions that are not games, as in `1/3 + * + 2/3`, make one term together.
/// If that is no game either, the sum is only a value.
pub(crate) fn sum_of_games(terms: &[Value], sign: impl Fn(usize) -> Sign) -> Result<Value> {
    if let Some(sum) = misere::sum(terms, &sign) {
        return sum;
    } else if let Some(sum) = Draft::sum(terms, &sign) {
        return Ok(sum);
    }
    let mut forms = Forms::new();
    // The place of the first such fraction, and their total.
    let mut fractions: Option<(usize, Number)> = None;
    for (place, term) in terms.iter().enumerate() {
        checkpoint();
        match term {
            Value::Number(number) if !number.is_dyadic() => {
                let (_, total) = fractions.get_or_insert((place, Number::ZERO));
                *total = add(total, sign(place), number)?;
            }
            Value::Object(_) if term.is_transfinite() => return transfinite::sum(terms, &sign),
            Value::String(_) | Value::List(_) => {
                let hint = "`concat(a, b)` joins lists or strings, and `sum(xs)` adds up a list";
                return Err(term.is_not("a game or a number").with_hint(hint).at_operand(place));
            }
            _ => {
                let form = blame(place, term.to_form())?;
                forms.push(if sign(place) == Sign::Plus { form } else { -form });
            }
        }
    }
    match fractions {
        Some((first, total)) if total.is_dyadic() => forms.insert(first, Value::from(total).to_form()?),
        Some(_) => return transfinite::sum(terms, &sign),
        None => {}
    }
    Ok(forms.into_iter().sum::<Form>().into())
}

#[inline]
fn add(total: &Number, sign: Sign, number: &Number) -> Result<Number> {
    if sign == Sign::Plus { total.plus(number) } else { total.minus(number) }
}

pub(crate) fn negative(value: &Value) -> Result<Value> {
    match value {
        Value::Number(number) => Ok(number.negated().into()),
        _ if value.is_transfinite() => Ok((-&value.to_transfinite()?).into()),
        _ if value.is_misere() => misere::multiple(&(-1).into(), value),
        _ if let Some(draft) = Draft::in_value(value) => Ok(draft.negated().into()),
        _ => Ok((-blame(0, value.to_form())?).into()),
    }
}

/// `a * b`, `a / b` or `omega^b`.
pub(crate) fn product(a: &Value, factor: Factor, b: &Value) -> Result<Value> {
    if factor == Factor::Power || a.is_transfinite() || b.is_transfinite() {
        return transfinite::product(a, factor, b);
    } else if factor == Factor::Over {
        let (a, b) = (blame(0, a.to_number())?, blame(1, b.to_number())?);
        return blame(1, a.over(&b)).map(Value::from);
    }
    let Some(multiplier) = a.as_number()? else {
        let error = a.is_not("a number before the multiplication sign").at_operand(0);
        return Err(error.with_hint("copies of a game are `3 * g`, and adding a nimber is `g + *3`"));
    };
    if let Value::Number(number) = b {
        return multiplier.times(number).map(Value::from);
    }
    if b.is_misere() {
        return misere::multiple(&blame(0, a.to_integer())?, b);
    }
    let form = blame(1, b.to_form())?;
    match (multiplier.to_integer(), b) {
        (Some(copies), _) => Ok(form.times(&copies).into()),
        (None, b) => match b.as_number()? {
            Some(number) => multiplier.times(&number).map(Value::from),
            None => Err(a.is_not("a whole number of copies of the game").at_operand(0)),
        },
    }
}

/// `a:b:c`.
pub(crate) fn ordinal_sum(operands: &[Value]) -> Result<Value> {
    let mut forms = operands.iter().enumerate().rev().map(|(place, operand)| blame(place, operand.to_form()));
    let top = forms.next().expect("an ordinal sum has operands")?;
    forms.try_fold(top, |above, base| Ok(base?.ordinal_sum(above))).map(Value::from)
}

/// `{left | right}`, where the first `lefts` operands are Left's.
pub(crate) fn form(operands: &[Value], lefts: usize) -> Result<Value> {
    let (left, right) = operands.split_at(lefts);
    if let Some(braces) = Draft::braces([left, right]) {
        return Ok(braces);
    }
    Ok(Form::new(options(left, 0)?, options(right, lefts)?).into())
}

/// `±(a, b)`, which is `{a, b | -a, -b}`.
pub(crate) fn switch(operands: &[Value]) -> Result<Value> {
    let left = options(operands, 0)?;
    let right: Forms = left.iter().map(|&option| -option).collect();
    Ok(Form::new(left, right).into())
}

/// The operands as options, with lists spliced in.
fn options(operands: &[Value], first_place: usize) -> Result<Forms> {
    let mut forms = Forms::with_capacity(operands.len());
    for (operand, place) in operands.iter().zip(first_place..) {
        let spliced = if let Value::List(list) = operand { list } else { std::slice::from_ref(operand) };
        for option in spliced {
            checkpoint();
            forms.push(blame(place, misere::to_form(option))?);
        }
    }
    Ok(forms)
}

/// `*(size)`.
pub(crate) fn nimber(size: &Value) -> Result<Value> {
    if size.is_transfinite() {
        return transfinite::nimber(size);
    }
    Ok(Game::nimber(blame(0, size.to_integer::<BigUint>())?).into())
}

/// Whether `a` stands in the relation to `b`.
pub(crate) fn holds(a: &Value, relation: Relation, b: &Value, members: &mut Members) -> Result<bool> {
    let order = match relation {
        _ if let Some(order) = misere::order(a, relation, b) => order?,
        Relation::Equal => return a.equals(b),
        Relation::NotEqual => return Ok(!a.equals(b)?),
        Relation::In => return contains(b, a, members),
        Relation::NotIn => return Ok(!contains(b, a, members)?),
        // These need only one of the two searches that a comparison takes.
        Relation::GreaterOrEqual | Relation::LessOrConfused | Relation::LessOrEqual | Relation::GreaterOrConfused
            if (matches!(a, Value::Game(_)) || matches!(b, Value::Game(_)))
                && let (Ok(g), Ok(h)) = (a.to_form(), b.to_form()) =>
        {
            let is_upward = matches!(relation, Relation::GreaterOrEqual | Relation::LessOrConfused);
            let holds = if is_upward { is_at_least(g, h)? } else { is_at_least(h, g)? };
            return Ok(holds == matches!(relation, Relation::GreaterOrEqual | Relation::LessOrEqual));
        }
        _ => a.compare(b)?,
    };
    Ok(match relation {
        Relation::Equal => order == Some(Equal),
        Relation::NotEqual => order != Some(Equal),
        Relation::Less => order == Some(Less),
        Relation::LessOrEqual => matches!(order, Some(Less | Equal)),
        Relation::Greater => order == Some(Greater),
        Relation::GreaterOrEqual => matches!(order, Some(Greater | Equal)),
        Relation::Confused => order.is_none(),
        Relation::LessOrConfused => matches!(order, Some(Less) | None),
        Relation::GreaterOrConfused => matches!(order, Some(Greater) | None),
        _ => return Err(Error::input(format!("`{relation}` is not supported"))),
    })
}

fn contains(whole: &Value, part: &Value, members: &mut Members) -> Result<bool> {
    match whole {
        Value::String(text) => Ok(text.contains(blame(0, part.to_str())?)),
        _ => members.contains(&blame(1, whole.to_items())?, part),
    }
}

/// The first integer of `from..to`, and how many there are, up to more than any loop will live to see.
pub(crate) fn range_extent(from: &Value, to: &Value) -> Result<(Number, u64)> {
    let end = |place, value: &Value| match value.as_number()? {
        Some(number) if number.is_integer() => Ok(number),
        _ => Err(value.is_not("an integer").at_operand(place)),
    };
    let (from, to) = (end(0, from)?, end(1, to)?);
    if to < from {
        return Ok((from, 0));
    }
    let steps = to.minus(&from)?.to_i64().unwrap_or(i64::MAX);
    Ok((from, steps as u64 + 1))
}

/// `from..to`.
pub(crate) fn range(from: &Value, to: &Value) -> Result<Value> {
    let (first, length) = range_extent(from, to)?;
    let mut items = Vec::with_capacity(reserve_items(usize::try_from(length).ok())?);
    for step in 0..length as i64 {
        checkpoint();
        items.push(first.plus(&step.into())?.into());
    }
    Ok(Value::List(items.into()))
}

/// A place in a list. One that no machine word holds is beyond either end of every list.
fn place(value: &Value) -> Result<i64> {
    let number = value.as_number()?.filter(Number::is_integer).ok_or_else(|| value.is_not("an integer"))?;
    Ok(number.to_i64().unwrap_or(if number < Number::ZERO { i64::MIN } else { i64::MAX }))
}

/// The place that `index` names among `length` items.
pub(crate) fn checked_place(index: &Value, length: usize) -> Result<usize> {
    let place = place(index)?;
    usize::try_from(place).ok().filter(|&place| place < length).ok_or_else(|| {
        let error = Error::input(format!("there is no item {} among {}", index.brief(), counted(length, "item")));
        error.with_hint("places count from 0, and `last(xs)` is the last item")
    })
}

/// `whole[index]`.
pub(crate) fn item(whole: &Value, index: &Value) -> Result<Value> {
    match whole {
        Value::List(list) => Ok(list[blame(1, checked_place(index, list.len()))?].clone()),
        Value::String(text) => {
            let place = blame(1, checked_place(index, text.chars().count()))?;
            Ok(text.chars().skip(place).take(1).collect::<String>().into())
        }
        _ => Err(whole.is_not("a list or a string").at_operand(0)),
    }
}

/// `whole[from..to]`, with both ends. What lies past the last item is left out, and a slice that ends before the first
/// is empty, so that `xs[..i - 2]` and `xs[i + 1..]` are what stands before and after two items wherever they are.
pub(crate) fn slice(whole: &Value, from: &Value, to: &Value) -> Result<Value> {
    let (start, end) = (blame(1, place(from))?, blame(2, place(to))?.saturating_add(1).max(0));
    if start < 0 {
        let error = Error::input(format!("a slice cannot reach back to {}", from.brief())).at_operand(1);
        return Err(error.with_hint("places count from 0; the last two items are `xs[count(xs) - 2..]`"));
    }
    let [start, end] = [start, end].map(|place| usize::try_from(place).unwrap_or(usize::MAX));
    let length = end.saturating_sub(start);
    match whole {
        Value::List(list) => Ok(list[start.min(list.len())..].iter().take(length).cloned().collect()),
        Value::String(text) => Ok(text.chars().skip(start).take(length).collect::<String>().into()),
        _ => Err(whole.is_not("a list or a string").at_operand(0)),
    }
}
