//! Smith's nim-values, for impartial games in which play may go round in circles.

use std::collections::BTreeSet;
use std::fmt;

use cgt_core::{Error, Form, FormView, Player, Table, checkpoint, recurse};
use num_bigint::BigUint;

use crate::limits::{MOST_POSITIONS, too_many_positions};

/// What an impartial game is worth in a sum of such games. It displays as `3` or as `infinity(0, 2)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum NimValue {
    /// It plays as a Nim heap of this size.
    Finite(BigUint),
    /// It equals no heap. Beside a heap of one of these sizes the first player wins, and beside any other it is a draw.
    Infinite(BTreeSet<BigUint>),
}

impl NimValue {
    /// Smith's rule for sums: a heap is nim-added to each exit of an infinite value, and two infinite values draw.
    fn plus(self, other: NimValue) -> NimValue {
        match (self, other) {
            (NimValue::Finite(a), NimValue::Finite(b)) => NimValue::Finite(a ^ b),
            (NimValue::Finite(heap), NimValue::Infinite(exits))
            | (NimValue::Infinite(exits), NimValue::Finite(heap)) => {
                NimValue::Infinite(exits.iter().map(|exit| exit ^ &heap).collect())
            }
            _ => NimValue::Infinite(BTreeSet::new()),
        }
    }
}

impl fmt::Display for NimValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NimValue::Finite(heap) => write!(f, "{heap}"),
            NimValue::Infinite(exits) => {
                write!(f, "infinity({})", Vec::from_iter(exits.iter().map(BigUint::to_string)).join(", "))
            }
        }
    }
}

/// The nim-value of a game in which both players have the same moves throughout.
pub fn nim_value(form: Form) -> Result<NimValue, Error> {
    match form.view() {
        FormView::Sum(terms) => terms
            .iter()
            .try_fold(NimValue::Finite(BigUint::ZERO), |sum, &term| Ok(sum.plus(recurse(|| nim_value(term))?))),
        FormView::Negative(part) => nim_value(part),
        _ => match form.value().map(|game| game.as_nimber()) {
            Ok(heap) => heap.map(NimValue::Finite).ok_or_else(not_impartial),
            Err(error) if error.is_loopy() => Ok(by_smiths_rule(&options_of_each(form)?)),
            Err(error) => Err(error),
        },
    }
}

fn not_impartial() -> Error {
    Error::Undefined("only an impartial game has a nim-value, and here the players have different moves".into())
}

fn options_of_each(start: Form) -> Result<Vec<BTreeSet<usize>>, Error> {
    let mut positions = Table::new();
    positions.extend([start]);
    let mut options = Vec::new();
    while let Some(&form) = positions.key_at(options.len()) {
        checkpoint();
        let mut of = |player| {
            Ok::<BTreeSet<_>, Error>(form.options(player)?.into_iter().map(|to| positions.insert(to, ())).collect())
        };
        let left = of(Player::Left)?;
        if left != of(Player::Right)? {
            return Err(not_impartial());
        }
        options.push(left);
        if positions.len() > MOST_POSITIONS {
            return Err(too_many_positions());
        }
    }
    Ok(options)
}

/// The value of node 0. For each `m` in turn: a position is worth `m` if it can move to each lesser value but not to
/// `m`, and each of its options that has no value yet can move to `m`.
fn by_smiths_rule(options: &[BTreeSet<usize>]) -> NimValue {
    let mut sources = vec![Vec::new(); options.len()];
    for (node, targets) in options.iter().enumerate() {
        targets.iter().for_each(|&target| sources[target].push(node));
    }
    let mut values: Vec<Option<usize>> = vec![None; options.len()];
    // The positions that have no value, and can move to every value so far.
    let mut candidates: Vec<usize> = (0..options.len()).collect();
    // For each position, the latest value that it is known to have a move to.
    let mut reaches = vec![None; options.len()];
    let mut unanswered = vec![None; options.len()];
    for heap in 0.. {
        if candidates.is_empty() {
            break;
        }
        for &node in &candidates {
            checkpoint();
            unanswered[node] = Some(options[node].iter().filter(|&&option| values[option].is_none()).count());
        }
        let mut ready: Vec<usize> = candidates.iter().copied().filter(|&node| unanswered[node] == Some(0)).collect();
        while let Some(node) = ready.pop() {
            values[node] = Some(heap);
            for &source in &sources[node] {
                checkpoint();
                if values[source].is_some() || reaches[source].replace(heap) == Some(heap) {
                    continue;
                }
                for &earlier in &sources[source] {
                    if let Some(count) = &mut unanswered[earlier] {
                        *count -= 1;
                        ready.extend((*count == 0).then_some(earlier));
                    }
                }
            }
        }
        candidates.iter().for_each(|&node| unanswered[node] = None);
        candidates.retain(|&node| reaches[node] == Some(heap));
    }
    match values[0] {
        Some(heap) => NimValue::Finite(heap.into()),
        None => NimValue::Infinite(options[0].iter().filter_map(|&option| values[option]).map(BigUint::from).collect()),
    }
}
