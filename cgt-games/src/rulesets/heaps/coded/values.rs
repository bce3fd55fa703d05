//! The nim-values of single heaps, found from the sets of nim-sums of partitions without listing the partitions.

use cgt_core::{Error, checkpoint, report, reserve};
use cgt_solve::internal::with_table;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use super::digits::{Digit, Digits, Sizes};
use super::repetition::{self, Repetition};
use crate::equipment::nim_set::NimSet;

const LAST_HEAP: usize = 1 << 14;

/// How far a period is looked for, unless the caller says.
const USUAL_LAST_HEAP: usize = 2000;

pub(super) fn with_values<T>(digits: &Digits, work: impl FnOnce(&mut Values) -> T) -> T {
    with_table(|all: &mut FxHashMap<Digits, Values>| {
        work(all.entry(digits.clone()).or_insert_with(|| Values { digits: digits.clone(), ..Values::default() }))
    })
}

#[derive(Default)]
pub(super) struct Values {
    digits: Digits,
    values: Vec<u32>,
    proof: Option<Repetition>,
}

impl Values {
    /// The nim-value of a heap that has been [reached](Values::reach).
    pub(super) fn at(&self, heap: &BigUint) -> BigUint {
        match (heap.to_usize().and_then(|heap| self.values.get(heap)), self.proof) {
            (Some(&value), _) => value.into(),
            (None, Some(Repetition::Proved { period, first_heap, saltus })) => {
                let past = heap - first_heap;
                let place = (&past % period).to_usize().expect("a remainder is less than the period");
                past / period * saltus + self.values[first_heap + place]
            }
            _ => unreachable!("the heap has been reached"),
        }
    }

    pub(super) fn reach(&mut self, heap: &BigUint) -> Result<(), Error> {
        match heap.to_usize() {
            Some(heap @ ..=LAST_HEAP) => self.grow(heap),
            _ => self.prove_past(),
        }
    }

    /// Fails unless a period is proved, as a heap past [`LAST_HEAP`] needs.
    fn prove_past(&mut self) -> Result<(), Error> {
        if repetition::has_a_theorem(&self.digits) {
            self.grow(USUAL_LAST_HEAP)?;
        }
        let refusal = || format!("with this code a heap of more than {LAST_HEAP} needs a period, and none is proved");
        self.proof.map(drop).ok_or_else(|| Error::Limit(refusal()))
    }

    pub(super) fn period(&mut self, last_heap: Option<usize>) -> Result<Repetition, Error> {
        let last_heap = last_heap.unwrap_or(USUAL_LAST_HEAP);
        self.reach(&last_heap.into())?;
        let values = &self.values[..=last_heap.min(self.values.len() - 1)];
        Ok(repetition::proved(&self.digits, values).unwrap_or_else(|| repetition::observed(values)))
    }

    /// Each round starts afresh, so the rounds grow by a factor, and a period that is proved early ends them.
    fn grow(&mut self, last_heap: usize) -> Result<(), Error> {
        while self.proof.is_none() && self.values.len() <= last_heap {
            let known = self.values.len().max(16);
            self.values = nim_values(&self.digits, (last_heap + 1).clamp(known + known / 4, 4 * known))?;
            self.proof = repetition::proved(&self.digits, &self.values);
        }
        Ok(())
    }
}

/// For each total and each number of heaps, the nim-sums of some partitions into the sizes that have been seen so far.
struct Sums {
    sets: Vec<NimSet>,
    shape: Shape,
}

#[derive(Clone, Copy)]
struct Shape {
    /// Totals are less than this.
    length: usize,
    /// Counts are at most this.
    top: usize,
    /// Whether the top count stands for all greater ones too.
    is_open: bool,
}

impl Shape {
    fn place(self, total: usize, count: usize) -> Option<usize> {
        (count <= self.top || self.is_open).then(|| total * (self.top + 1) + count.min(self.top))
    }
}

impl Sums {
    /// It stays empty, and costs nothing, unless it `is_needed`.
    fn new(shape: Shape, is_needed: bool) -> Sums {
        let length = if is_needed { shape.length } else { 0 };
        reserve(length * (shape.top + 1) * 2 * size_of::<NimSet>());
        Sums { sets: vec![NimSet::default(); length * (shape.top + 1)], shape: Shape { length, ..shape } }
    }

    fn get(&self, total: usize, count: usize) -> Option<&NimSet> {
        self.sets.get(self.shape.place(total, count)?)
    }

    fn insert(&mut self, total: usize, count: usize, value: u32) {
        if let Some(set) = self.shape.place(total, count).and_then(|place| self.sets.get_mut(place)) {
            set.insert(value);
        }
    }

    /// Makes partitions of `total` by adding one heap of this size and value to its own, and to those of `others`.
    fn add_heap(&mut self, total: usize, size: usize, value: u32, others: Option<&Sums>) {
        for count in 0..=self.shape.top {
            let places = self.shape.place(total - size, count).zip(self.shape.place(total, count + 1));
            let Some((from, to)) = places else { continue };
            let (before, after) = self.sets.split_at_mut(to);
            after[0].insert_sums(&before[from], value);
            if let Some(others) = others.filter(|_| count > 0) {
                after[0].insert_sums(&others.sets[from], value);
            }
        }
    }
}

/// The values of the heaps below `length`. As in a knapsack, each size is added to the tables once it has its value.
fn nim_values(digits: &Digits, length: usize) -> Result<Vec<u32>, Error> {
    let is_open = digits.all().any(Digit::is_open);
    let top = digits.all().map(|digit| digit.last_count() + usize::from(is_open && !digit.is_open())).max();
    let shape = Shape { length, top: top.unwrap_or(0).max(1), is_open };
    let splits = |sizes: &[Sizes]| digits.all().any(|digit| digit.counts > 3 && sizes.contains(&digit.sizes));
    let mut equal = Sums::new(shape, true);
    let mut mixed = Sums::new(shape, splits(&[Sizes::Any, Sizes::NotAllEqual]));
    let mut distinct = Sums::new(shape, splits(&[Sizes::AllDiffer]));
    equal.insert(0, 0, 0);
    distinct.insert(0, 0, 0);

    let mut values = vec![0];
    for heap in 1..length {
        report("heaps", heap as u64, None);
        let mut options = NimSet::default();
        for (amount, digit) in digits.up_to(heap) {
            checkpoint();
            let tables: &[&Sums] = match digit.sizes {
                Sizes::Any => &[&equal, &mixed],
                Sizes::AllDiffer => &[&distinct],
                Sizes::AllEqual => &[&equal],
                Sizes::NotAllEqual => &[&mixed],
            };
            for count in (0..=shape.top).filter(|&count| digit.allows(count)) {
                let sets = tables.iter().filter_map(|table| table.get(heap - amount, count));
                sets.for_each(|set| options.insert_sums(set, 0));
            }
        }
        let value = options.mex();
        if value > u16::MAX.into() {
            return Err(Error::Limit(format!("the nim-value of heap {heap} is over {}", u16::MAX)));
        }
        values.push(value);

        // Going up, a partition may take this size again; going down, it takes it once.
        for total in (heap..mixed.shape.length).inspect(|_| checkpoint()) {
            mixed.add_heap(total, heap, value, Some(&equal));
        }
        for total in (heap..distinct.shape.length).rev().inspect(|_| checkpoint()) {
            distinct.add_heap(total, heap, value, None);
        }
        for count in 1..=(length - 1) / heap {
            equal.insert(count * heap, count, if count % 2 == 1 { value } else { 0 });
        }
    }
    Ok(values)
}
