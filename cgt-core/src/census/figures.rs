//! The figures that describe a set of values.

use std::hash::Hash;

use indexmap::IndexMap;
use num_bigint::BigUint;
use num_rational::BigRational;

use super::{Class, Poset};
use crate::{Dyadic, Game, Outcome, checkpoint};

/// The order is worked out for at most this many values, since it compares every pair.
const MOST_ORDERED: usize = 1 << 12;

/// How some values divide up. Each tally is in rising order, and leaves out what does not occur.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// How many values there are.
    pub values: usize,
    /// How many are born on each day.
    pub birthdays: Vec<(BigUint, usize)>,
    /// How many have each outcome.
    pub outcomes: Vec<(Outcome, usize)>,
    /// How many are in each class but [`Class::All`], in the order of [`Class::EVERY`].
    pub classes: Vec<(Class, usize)>,
    /// How many have each temperature.
    pub temperatures: Vec<(BigRational, usize)>,
    /// How many have each mean.
    pub means: Vec<(BigRational, usize)>,
    /// The order among them, unless there are more than 4,096.
    pub order: Option<OrderFigures>,
}

/// The shape of the order among some values.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OrderFigures {
    /// The edges of the Hasse diagram.
    pub covers: usize,
    /// The pairs with `G < H`.
    pub comparable_pairs: usize,
    /// The values that cover exactly one.
    pub join_irreducibles: usize,
    /// How many values have each rank, from 0. A rank is the length of the longest chain below a value.
    pub rank_levels: Vec<usize>,
    /// The size of the largest antichain.
    pub width: usize,
}

impl Census {
    /// The census of `values`, which are all different.
    pub fn of(values: &[Game]) -> Census {
        let members =
            |class: Class| values.iter().inspect(|_| checkpoint()).filter(|&&game| class.contains(game)).count();
        let rationals = |tally: Vec<(Dyadic, usize)>| tally.into_iter().map(|(key, count)| (key.to_rational(), count));
        Census {
            values: values.len(),
            birthdays: tally(values, Game::birthday),
            outcomes: tally(values, Game::outcome),
            classes: Class::EVERY[1..].iter().map(|&class| (class, members(class))).collect(),
            temperatures: rationals(tally(values, Game::dyadic_temperature)).collect(),
            means: rationals(tally(values, Game::dyadic_mean)).collect(),
            order: (values.len() <= MOST_ORDERED)
                .then(|| Poset::of(values).ok())
                .flatten()
                .map(|order| figures(&order)),
        }
    }
}

fn figures(order: &Poset) -> OrderFigures {
    OrderFigures {
        covers: order.covers().len(),
        comparable_pairs: order.comparable_pairs(),
        join_irreducibles: order.join_irreducibles().len(),
        rank_levels: tally(&order.ranks(), |rank| rank).into_iter().map(|(_, count)| count).collect(),
        width: order.width(),
    }
}

fn tally<T: Copy, K: Hash + Ord>(items: &[T], key: impl Fn(T) -> K) -> Vec<(K, usize)> {
    let mut counts = IndexMap::new();
    for &item in items {
        checkpoint();
        *counts.entry(key(item)).or_default() += 1;
    }
    counts.sort_keys();
    counts.into_iter().collect()
}
