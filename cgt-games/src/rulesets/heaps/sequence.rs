//! The nim-values of single heaps, worked out as far as they are needed or until they are proved periodic.

use cgt_core::{Error, PeriodProof, Takes, checkpoint, report, reserve};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Periodicity;
use super::sparse::Sparse;
use super::splits::{Seen, Splits};
use cgt_solve::internal::with_table;

const LAST_HEAP: usize = 1 << 28;

/// How many options are looked at in search of a period, unless the caller says how far to go.
const PATIENCE: u64 = 1 << 33;

/// What a heap costs besides its options, in the same unit.
const COST_OF_A_HEAP: usize = 200;

/// The splits that are marked between two looks at the mex.
const BATCH: usize = 64;

pub(super) fn check_length(last_heap: usize) -> Result<(), Error> {
    if last_heap > LAST_HEAP {
        return Err(Error::Limit(format!("nim-values are worked out one by one only up to heap {LAST_HEAP}")));
    }
    Ok(())
}

pub(super) fn with_sequence<T>(takes: &Takes, work: impl FnOnce(&mut Sequence) -> T) -> T {
    with_table(|sequences: &mut FxHashMap<Takes, Sequence>| match sequences.get_mut(takes) {
        Some(sequence) => work(sequence),
        None => {
            work(sequences.entry(takes.clone()).or_insert(Sequence { takes: takes.clone(), ..Sequence::default() }))
        }
    })
}

#[derive(Default)]
pub(super) struct Sequence {
    takes: Takes,
    values: Vec<u16>,
    /// The bitwise or of the values.
    bits: u16,
    sparse: Option<Sparse>,
    proof: Option<PeriodProof>,
    effort: u64,
    /// The heap at which the effort passed [`PATIENCE`].
    tired_at: Option<usize>,
}

impl Sequence {
    /// The nim-value of a heap that has been [reached](Sequence::reach).
    pub(super) fn at(&self, heap: usize) -> u16 {
        match self.proof {
            Some(PeriodProof { period, first_heap, .. }) if heap >= self.values.len() => {
                self.values[first_heap + (heap - first_heap) % period]
            }
            _ => self.values[heap],
        }
    }

    /// [`Sequence::at`] for a heap of any size.
    pub(super) fn at_big(&self, heap: &BigUint) -> u16 {
        self.at(heap.to_usize().unwrap_or_else(|| {
            let PeriodProof { period, first_heap, .. } = self.proof.expect("only a period reaches such a heap");
            first_heap + ((heap - first_heap) % period).to_usize().expect("a remainder is less than the period")
        }))
    }

    /// A size past which the smaller part of a split brings no new pair of nim-values, if there is one.
    pub(super) fn horizon(&self) -> Option<usize> {
        self.proof.map(|proof| proof.first_heap + proof.period)
    }

    /// Finds the values of all the heaps up to this one.
    pub(super) fn reach(&mut self, heap: &BigUint) -> Result<(), Error> {
        if let Some(heap @ ..=LAST_HEAP) = heap.to_usize() {
            while self.proof.is_none() && self.values.len() <= heap {
                self.grow(heap.saturating_add(heap / 64).clamp(64, LAST_HEAP), false)?;
            }
        } else if self.takes.must_differ() {
            check_length(usize::MAX)?;
        } else if let Periodicity::NotFoundUpTo(last) = self.period(None)?
            && self.proof.is_none()
        {
            return Err(Error::Limit(format!(
                "a heap of more than {LAST_HEAP} needs a period, and none was found up to heap {last}"
            )));
        }
        Ok(())
    }

    pub(super) fn period(&mut self, last_heap: Option<usize>) -> Result<Periodicity, Error> {
        let last = |sequence: &Sequence| last_heap.or(sequence.tired_at).unwrap_or(LAST_HEAP);
        while self.proof.is_none() && self.values.len() <= last(self) {
            check_length(self.values.len())?;
            self.grow(last(self).min(LAST_HEAP), last_heap.is_none())?;
        }
        Ok(match self.proof {
            Some(PeriodProof { period, first_heap, length, .. }) if length - 1 <= last(self) => {
                Periodicity::Proved { period, first_heap }
            }
            _ => Periodicity::NotFoundUpTo(last(self)),
        })
    }

    /// Adds a quarter as many values again, up to `last_heap`, and then looks for a period.
    fn grow(&mut self, last_heap: usize, may_tire: bool) -> Result<(), Error> {
        let length = (self.values.len() + self.values.len() / 4 + 256).min(last_heap + 1);
        reserve(4 * length);
        self.values.reserve_exact(length - self.values.len());
        // The values again, ending with heap 0, so that both parts of a split are read forwards.
        let mut backwards = vec![0; length];
        backwards.iter_mut().rev().zip(&self.values).for_each(|(copy, &value)| *copy = value);
        let mut seen: Box<Seen> = vec![false; 1 << 16].try_into().expect("it has that length");

        for heap in self.values.len()..length {
            checkpoint();
            if heap >= 64 && heap.is_power_of_two() {
                self.sparse = Sparse::best(&self.values, self.width(), &self.takes);
            }
            if heap % 1024 == 0 {
                report("heaps", heap as u64, None);
            }
            seen[..self.width()].fill(false);
            let (value, effort) = self.next_value(&backwards[length - heap..], &mut seen);
            let value =
                value.ok_or_else(|| Error::Limit(format!("the nim-value of heap {heap} is over {}", u16::MAX)))?;
            self.values.push(value);
            backwards[length - 1 - heap] = value;
            self.bits |= value;
            if let Some(sparse) = &mut self.sparse {
                sparse.record(heap, value);
            }
            self.effort += effort as u64;
            if self.effort > PATIENCE && self.tired_at.is_none() {
                self.tired_at = Some(heap);
                if may_tire {
                    break;
                }
            }
        }
        self.proof = self.takes.prove_period(&self.values);
        Ok(())
    }

    /// A power of 2 that is above every value so far, and so above every nim-sum of them.
    fn width(&self) -> usize {
        (usize::from(self.bits) + 1).next_power_of_two()
    }

    /// The mex of the options of the next heap, and roughly how many of them were looked at.
    fn next_value(&self, backwards: &[u16], seen: &mut Seen) -> (Option<u16>, usize) {
        let (values, must_differ) = (&self.values[..], self.takes.must_differ());
        let [to_none, to_one, to_two] = [0, 1, 2].map(|heaps| self.takes.leaving(heaps));
        let heap = values.len();
        seen[0] = to_none.binary_search(&heap).is_ok();
        let to_one = &to_one[..to_one.partition_point(|&amount| amount < heap)];
        to_one.iter().for_each(|amount| seen[usize::from(values[heap - amount])] = true);
        let mut effort = COST_OF_A_HEAP + to_one.len();

        let mut unmarked = SmallVec::<[Splits; 4]>::new();
        for &amount in to_two.iter().take_while(|&&amount| amount + 2 <= heap) {
            let rest = heap - amount;
            let count = (rest - usize::from(must_differ)) / 2;
            unmarked.push(Splits(&values[1..=count], &backwards[amount..amount + count]));
            let Some(Sparse { rare, .. }) = &self.sparse else { continue };
            let rare = &rare[..rare.partition_point(|&(part, _)| (part as usize) < rest)];
            for &(part, value) in rare.iter().filter(|&&(part, _)| !(must_differ && 2 * part as usize == rest)) {
                seen[usize::from(value ^ values[rest - part as usize])] = true;
            }
            effort += rare.len();
        }

        // Marking half of the splits leaves only a few values in doubt, and it is quicker to look for each of those.
        let mut to_mark = unmarked.first().map_or(0, |splits| splits.0.len() / 2);
        let batch = if self.sparse.is_some() { BATCH } else { to_mark };
        let value = (0..=u16::MAX).find(|&value| {
            if seen[usize::from(value)] {
                return false;
            } else if self.sparse.as_ref().is_some_and(|sparse| sparse.is_common(heap, value)) {
                return true;
            }
            while to_mark > 0 && !seen[usize::from(value)] {
                effort += unmarked.iter_mut().map(|splits| splits.mark_first(batch, seen)).sum::<usize>();
                to_mark = to_mark.saturating_sub(batch);
            }
            !seen[usize::from(value)] && !unmarked.iter().any(|splits| splits.reach(value))
        });
        (value, effort)
    }
}
