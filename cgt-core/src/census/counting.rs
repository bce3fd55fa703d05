//! Counting antichains: the search for a good order in which to decide the elements.
//!
//! The order never changes the count, but it decides the cost. Each element is described by which coordinates lie below
//! it, and the descriptions are sorted like words. The sequence and the signs of the coordinates are improved by
//! hill-climbing on a thinned copy of the set, with more effort each time that the whole set proves too costly.

use indexmap::IndexSet;
use num_bigint::BigUint;

use super::Poset;
use super::bits::Bits;
use super::sweep::{Exceeded, MOST_BYTES, Sweep};
use crate::{Error, checkpoint};

/// The subproblems allowed to the first attempt on the whole set.
const FIRST_EFFORT: u64 = 1 << 16;
/// Each attempt may have this many times as many as the one before.
const GROWTH: u64 = 4;
const MOST_EFFORT: u64 = 1 << 30;
/// How many changes of order are tried between two attempts.
const TRIALS: u64 = 512;

/// How many antichains of `among` have a member in each of `needs`?
pub(super) struct Question<'a> {
    pub poset: &'a Poset,
    /// Those of [`Poset::coordinates`].
    pub coordinates: &'a [usize],
    pub among: Bits,
    /// Each is closed upwards.
    pub needs: Vec<Bits>,
}

impl Question<'_> {
    pub fn count(&self) -> Result<BigUint, Error> {
        let mut random = Random(0);
        let mut elements: Vec<usize> = self.among.iter().collect();
        // Any first part of them is now a thinned copy.
        (1..elements.len()).for_each(|index| elements.swap(index, random.below(index + 1)));
        let mut plan = self.first_plan();
        let mut effort = FIRST_EFFORT;
        loop {
            match self.sweep(&plan, &elements).run(effort) {
                Ok(answer) => return Ok(answer.count),
                Err(Exceeded::Subproblems) if effort < MOST_EFFORT => {}
                Err(_) => {
                    return Err(Error::Limit(format!(
                        "counting the antichains of these {} elements needs more than the limit of {} GB or {MOST_EFFORT} \
                         subproblems",
                        elements.len(),
                        MOST_BYTES >> 30,
                    )));
                }
            }
            self.improve(&mut plan, &elements, effort / TRIALS, &mut random);
            effort *= GROWTH;
        }
    }

    /// The coordinates that split the set, without two that split it alike.
    fn first_plan(&self) -> Vec<Axis> {
        let (size, mut splits) = (self.among.count(), IndexSet::new());
        let tells = |&&coordinate: &&usize| {
            let split = self.poset.above(coordinate).and(&self.among);
            (1..size).contains(&split.count()) && splits.insert(split)
        };
        self.coordinates.iter().filter(tells).map(|&coordinate| Axis { coordinate, is_falling: false }).collect()
    }

    fn sweep(&self, plan: &[Axis], elements: &[usize]) -> Sweep {
        let mut order = elements.to_vec();
        order.sort_by_cached_key(|&element| {
            checkpoint();
            let below = self.poset.below(element);
            let letter = |axis: &Axis| u64::from(below.contains(axis.coordinate) != axis.is_falling);
            plan.chunks(64).map(|axes| axes.iter().fold(0, |word, axis| word << 1 | letter(axis))).collect::<Vec<_>>()
        });
        Sweep::new(self, &order)
    }

    /// Hill-climbs on the longest first part of `elements` that takes at most `effort` subproblems.
    fn improve(&self, plan: &mut Vec<Axis>, elements: &[usize], effort: u64, random: &mut Random) {
        let cost = |plan: &[Axis], size: usize, most: u64| {
            self.sweep(plan, &elements[..size]).run(most).ok().map(|answer| answer.subproblems)
        };
        let sizes: Vec<usize> = (1..elements.len()).collect();
        let size = sizes.partition_point(|&size| cost(plan, size, effort).is_some());
        let Some(mut least) = cost(plan, size, effort).filter(|_| !plan.is_empty()) else { return };
        for _ in 0..TRIALS {
            let mut changed = plan.clone();
            let from = random.below(plan.len());
            let mut axis = changed.remove(from);
            let kind = random.below(3);
            axis.is_falling ^= kind != 0;
            changed.insert(if kind == 1 { from } else { random.below(plan.len()) }, axis);
            if let Some(cost) = cost(&changed, size, least) {
                (*plan, least) = (changed, cost);
            }
        }
    }
}

/// One letter of the word by which elements are sorted.
#[derive(Clone, Copy)]
struct Axis {
    coordinate: usize,
    /// Whether the elements above the coordinate come first.
    is_falling: bool,
}

/// A linear congruential generator, so that every run does the same work.
pub(super) struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}
