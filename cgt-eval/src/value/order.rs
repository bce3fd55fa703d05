//! Equality and order as the language sees them: by canonical value, with a game that equals a number being that number.

use std::cmp::Ordering;
use std::mem::discriminant;

use cgt_core::{Game, Style, checkpoint, recurse};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{List, Number, Value};
use crate::loopy::{self, or_loopy};
use crate::{Error, Result, TEXT_LIMIT, transfinite};

impl Value {
    /// A stand-in for hashing: two values are equal in the language exactly when their keys are written the same way.
    pub(crate) fn key(&self) -> Result<Value> {
        self.map_leaves(&mut |leaf| match leaf {
            Value::Object(_) if leaf.is_transfinite() => Ok(leaf.clone()),
            Value::Object(object) if object.form().is_none() => {
                // `Nothing` marks it off from the lists of strings that a user builds.
                let text = object.text(Style::Plain, TEXT_LIMIT)?;
                Ok([Value::Nothing, object.type_name().into(), text.into()].into())
            }
            Value::Game(_) | Value::Object(_) => or_loopy(leaf.to_game().map(Value::from), || loopy::key(leaf)),
            _ => Ok(leaf.clone()),
        })
    }

    /// Solves every game in it, so that showing it is quick.
    pub(crate) fn solve(&self) -> Result<()> {
        let solve = &mut |leaf: &Value| {
            if let Value::Game(_) = leaf {
                leaf.as_loopy()?;
            }
            Ok(leaf.clone())
        };
        self.map_leaves(solve).map(drop)
    }

    /// The same nest of lists with everything else in it replaced. Lists in which nothing changes are not copied.
    pub(super) fn map_leaves(&self, replace: &mut dyn FnMut(&Value) -> Result<Value>) -> Result<Value> {
        match self {
            Value::List(list) => map_list(list, replace, &mut FxHashMap::default()).map(Value::List),
            leaf => replace(leaf),
        }
    }

    /// Whether the two may be compared.
    fn has_type_of(&self, other: &Value) -> bool {
        let is_game = |value: &Value| value.is_numeric() || value.is_transfinite();
        match (self, other) {
            _ if is_game(self) || is_game(other) => is_game(self) && is_game(other),
            (Value::Object(a), Value::Object(b)) => a.type_name() == b.type_name(),
            _ => discriminant(self) == discriminant(other),
        }
    }

    /// The language's `==`. Comparing different types is an error.
    #[inline]
    pub(crate) fn equals(&self, other: &Value) -> Result<bool> {
        or_loopy(self.equals_if_short(other), || Ok(self.to_loopy()?.equals(&other.to_loopy()?)?))
    }

    fn equals_if_short(&self, other: &Value) -> Result<bool> {
        match (self, other) {
            (Value::Number(a), Value::Number(b)) => Ok(a == b),
            (Value::String(a), Value::String(b)) => Ok(a == b),
            (&Value::Game(a), &Value::Game(b)) => Ok(match a.known_value().zip(b.known_value()) {
                Some((a, b)) => a == b,
                None => a == b || cgt_solve::is_at_least(a, b)? && cgt_solve::is_at_least(b, a)?,
            }),
            (Value::List(a), Value::List(b)) => {
                Ok(a.address() == b.address() || a.len() == b.len() && first_difference(a, b)?.is_none())
            }
            _ if !self.has_type_of(other) => Err(incomparable(self, other)),
            _ if self.is_transfinite() || other.is_transfinite() => Ok(self == other),
            _ if self.is_numeric() => Ok(self.compare(other)? == Some(Ordering::Equal)),
            _ => Ok(self.key()? == other.key()?),
        }
    }

    /// The language's `<`: the game order, with `None` for confused games. Strings and lists go as in a dictionary.
    #[inline]
    pub(crate) fn compare(&self, other: &Value) -> Result<Option<Ordering>> {
        or_loopy(self.compare_if_short(other), || loopy::compare(self, other))
    }

    fn compare_if_short(&self, other: &Value) -> Result<Option<Ordering>> {
        match (self, other) {
            (Value::Number(a), Value::Number(b)) => Ok(Some(a.cmp(b))),
            (Value::Number(a), _) if !a.is_dyadic() && other.is_numeric() => match other.as_number()? {
                Some(b) => Ok(Some(a.cmp(&b))),
                None => transfinite::compare(self, other),
            },
            (_, Value::Number(b)) if !b.is_dyadic() && self.is_numeric() => {
                Ok(other.compare(self)?.map(Ordering::reverse))
            }
            _ if !self.has_type_of(other) => Err(incomparable(self, other)),
            _ if self.is_transfinite() || other.is_transfinite() => transfinite::compare(self, other),
            _ if self.is_numeric() => Ok(cgt_solve::compare(self.to_form()?, other.to_form()?)?),
            (Value::String(a), Value::String(b)) => Ok(Some(a.cmp(b))),
            (Value::List(a), Value::List(b)) => recurse(|| {
                for (a, b) in a.iter().zip(b.iter()) {
                    checkpoint();
                    let is_ordered =
                        a.is_numeric() || a.is_transfinite() || matches!(a, Value::String(_) | Value::List(_));
                    let order = if !is_ordered && a.equals(b)? { Some(Ordering::Equal) } else { a.compare(b)? };
                    if order != Some(Ordering::Equal) {
                        return Ok(order);
                    }
                }
                Ok(Some(a.len().cmp(&b.len())))
            }),
            _ => Err(Error::input(format!("there is no order between {} and {}", self.described(), other.described()))),
        }
    }

    /// The place of the first item that equals this.
    pub(crate) fn place_in(&self, items: &[Value]) -> Result<Option<usize>> {
        let key = self.key()?;
        for (place, item) in items.iter().enumerate() {
            checkpoint();
            let is_key = matches!(item, Value::Number(_) | Value::String(_) | Value::Bool(_));
            if *item == key || !is_key && item.key()? == key {
                return Ok(Some(place));
            }
        }
        self.check_type_among(items).map(|()| None)
    }

    /// Refuses a search among items that are all of other types.
    pub(crate) fn check_type_among(&self, items: &[Value]) -> Result<()> {
        match items.first() {
            Some(first) if !items.iter().any(|item| self.has_type_of(item)) => Err(incomparable(self, first)),
            _ => Ok(()),
        }
    }

    /// The first place at which two lists have unequal items.
    pub(crate) fn first_difference(&self, other: &Value) -> Option<usize> {
        first_difference(self.to_list().ok()?, other.to_list().ok()?).ok()?
    }
}

fn first_difference(a: &List, b: &List) -> Result<Option<usize>> {
    recurse(|| {
        for (place, (a, b)) in a.iter().zip(b.iter()).enumerate() {
            checkpoint();
            if !a.equals(b)? {
                return Ok(Some(place));
            }
        }
        Ok(None)
    })
}

#[cold]
fn incomparable(a: &Value, b: &Value) -> Error {
    let error = Error::input(format!("cannot compare {} with {}", a.described(), b.described()));
    let is_outcome = |value: &Value| matches!(value, Value::String(text) if matches!(&**text, "L" | "R" | "P" | "N"));
    if is_outcome(a) || is_outcome(b) {
        return error.with_hint(r#"an outcome is one of the strings "L", "R", "P" and "N""#);
    }
    error
}

fn map_list(
    list: &List,
    replace: &mut dyn FnMut(&Value) -> Result<Value>,
    done: &mut FxHashMap<usize, List>,
) -> Result<List> {
    let is_shared = list.is_shared_branch();
    if is_shared && let Some(mapped) = done.get(&list.address()) {
        return Ok(mapped.clone());
    }
    let mut copy: Option<Vec<Value>> = None;
    for (place, item) in list.iter().enumerate() {
        checkpoint();
        let changed = match item {
            Value::List(inner) => {
                let mapped = recurse(|| map_list(inner, replace, done))?;
                (mapped.address() != inner.address()).then_some(Value::List(mapped))
            }
            leaf => Some(replace(leaf)?).filter(|new| new != leaf),
        };
        if let Some(new) = changed {
            copy.get_or_insert_with(|| list.to_vec())[place] = new;
        }
    }
    let mapped = copy.map_or_else(|| list.clone(), List::from);
    if is_shared {
        done.insert(list.address(), mapped.clone());
    }
    Ok(mapped)
}

/// The places of the values in a fixed total order that extends the game order. Equal values keep their order.
pub(crate) fn sorted_places(values: Vec<Value>) -> Result<Vec<usize>> {
    let keys = with_ranks(Value::List(values.into()).key()?)?;
    let keys = keys.to_list()?;
    let mut places: Vec<usize> = (0..keys.len()).collect();
    places.sort_by(|&a, &b| compare_ranked(&keys[a], &keys[b]));
    Ok(places)
}

/// If there are games in the keys, replaces every game and number with its rank among them all.
fn with_ranks(keys: Value) -> Result<Value> {
    let mut has_games = false;
    keys.map_leaves(&mut |leaf| {
        has_games |= matches!(leaf, Value::Game(_)) || leaf.is_transfinite();
        Ok(leaf.clone())
    })?;
    if !has_games {
        return Ok(keys);
    }
    let (mut loopy, mut transfinite) = (Vec::new(), Vec::new());
    let (mut seen, mut games, mut fractions) = (FxHashSet::default(), Vec::<Game>::new(), Vec::<Number>::new());
    keys.map_leaves(&mut |leaf| {
        if (leaf.is_numeric() || leaf.is_transfinite()) && seen.insert(leaf.clone()) {
            match leaf {
                Value::Number(number) if !number.is_dyadic() => fractions.push(number.clone()),
                _ if leaf.is_transfinite() => transfinite.push(leaf.clone()),
                _ if let Some(value) = leaf.as_loopy()? => loopy.push(value),
                _ => games.push(leaf.to_game()?),
            }
        }
        Ok(leaf.clone())
    })?;
    cgt_core::sort(&mut games);
    fractions.sort();
    let fractions = fractions.into_iter().map(Value::Number).collect();
    let ranked = transfinite::merged(loopy::sorted(games, loopy)?, fractions, transfinite)?;
    let ranks: FxHashMap<Value, usize> = ranked.into_iter().zip(0..).collect();
    keys.map_leaves(&mut |leaf| Ok(ranks.get(leaf).map_or_else(|| leaf.clone(), |&rank| rank.into())))
}

fn compare_ranked(a: &Value, b: &Value) -> Ordering {
    let type_rank = |value: &Value| match value {
        Value::Number(_) | Value::Game(_) => 0,
        Value::Bool(_) => 1,
        Value::Player(_) => 2,
        Value::String(_) => 3,
        Value::List(_) => 4,
        Value::Function(_) => 5,
        Value::Object(_) | Value::Nothing => 6,
    };
    checkpoint();
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.cmp(b),
        (Value::Bool(a), Value::Bool(b)) => a.cmp(b),
        (Value::Player(a), Value::Player(b)) => a.cmp(b),
        (Value::String(a), Value::String(b)) => a.cmp(b),
        (Value::Function(a), Value::Function(b)) => a.name().cmp(b.name()),
        (Value::List(a), Value::List(b)) if a.address() == b.address() => Ordering::Equal,
        (Value::List(a), Value::List(b)) => recurse(|| {
            let mut orders = a.iter().zip(b.iter()).map(|(a, b)| compare_ranked(a, b));
            orders.find(|order| order.is_ne()).unwrap_or(a.len().cmp(&b.len()))
        }),
        _ => type_rank(a).cmp(&type_rank(b)),
    }
}
