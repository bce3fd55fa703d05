//! Counting antichains by deciding one element at a time.
//!
//! Antichains match down-sets, and a down-set either lacks `x` and all above it, or has `x` and all below it. So with
//! `x` the first element of `X`, `A(X) = A(X - above(x)) + A(X - below(x))`, and `A(empty) = 1`.
//!
//! The recursion runs forwards. Each subproblem waits, with the number of ways to reach it, at its first element, where
//! equal ones are merged and then split. So only a cross-section of the memo is ever held. Sets are compared whole.

use num_bigint::BigUint;

use super::bits::Bits;
use super::counting::Question;
use crate::store::table::hash_of;
use crate::{checkpoint, reserve};

/// The most that the waiting subproblems of one count may take.
pub(super) const MOST_BYTES: u64 = 3 << 30;
/// Fewer subproblems than this are not worth merging before their turn.
const FEW: usize = 1 << 10;

pub(super) struct Answer {
    pub count: BigUint,
    pub subproblems: u64,
}

/// Why a sweep ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exceeded {
    Subproblems,
    Bytes,
    Digits,
}

/// A question with its elements renumbered in the order of deciding.
///
/// After the elements, a set has one bit for each need not yet met, which lies below whatever would meet it.
pub(super) struct Sweep {
    below: Vec<Bits>,
    above: Vec<Bits>,
    needs: Vec<Bits>,
}

impl Sweep {
    /// The part of `question` that concerns only `order`.
    pub fn new(question: &Question, order: &[usize]) -> Sweep {
        let len = order.len() + question.needs.len();
        reserve(len * len / 4);
        let renumbered = |set: &Bits| {
            checkpoint();
            Bits::of(len, (0..order.len()).filter(|&place| set.contains(order[place])))
        };
        let needs: Vec<Bits> = question.needs.iter().map(renumbered).collect();
        let mut below: Vec<Bits> = order.iter().map(|&element| renumbered(question.poset.below(element))).collect();
        for (index, need) in needs.iter().enumerate() {
            need.iter().for_each(|place| below[place].insert(order.len() + index));
        }
        Sweep { below, above: order.iter().map(|&element| renumbered(question.poset.above(element))).collect(), needs }
    }

    /// The count, unless it takes more than `most_subproblems`.
    pub fn run(&self, most_subproblems: u64) -> Result<Answer, Exceeded> {
        let mut digits = 1;
        loop {
            match self.run_with(digits, most_subproblems) {
                Err(Exceeded::Digits) => digits *= 2,
                result => return result,
            }
        }
    }

    /// As [`Sweep::run`], counting with that many 64-bit digits.
    fn run_with(&self, digits: usize, most_subproblems: u64) -> Result<Answer, Exceeded> {
        let len = self.below.len();
        let mut record = Bits::full(len + self.needs.len()).words().to_vec();
        let words = record.len();
        record.extend((0..digits).map(|digit| u64::from(digit == 0)));
        let mut queues =
            Queues { waiting: vec![Vec::new(); len], total: vec![0; digits], words, bytes: 0, slots: Vec::new() };
        if self.can_meet_needs(&record[..words], 0) {
            queues.add(&record, 0)?;
        }
        let mut subproblems = 0;
        for element in 0..len {
            let skipped = element / 64;
            let width = words - skipped;
            let mut records = std::mem::take(&mut queues.waiting[element]);
            merge(&mut records, width, digits, &mut queues.slots)?;
            subproblems += (records.len() / (width + digits)) as u64;
            if subproblems > most_subproblems {
                return Err(Exceeded::Subproblems);
            }
            let child = &mut record[skipped..];
            for parent in records.chunks_exact(width + digits) {
                checkpoint();
                for decided in [&self.above[element], &self.below[element]] {
                    child.copy_from_slice(parent);
                    child.iter_mut().zip(&decided.words()[skipped..]).for_each(|(word, decided)| *word &= !decided);
                    if self.can_meet_needs(&child[..width], skipped) {
                        queues.add(child, skipped)?;
                    }
                }
            }
            queues.bytes -= 8 * records.capacity() as u64;
        }
        let count = queues.total.iter().rev().fold(BigUint::ZERO, |high, &digit| (high << 64u8) + digit);
        Ok(Answer { count, subproblems })
    }

    /// Whether each need that is still open has an element left to meet it. `set` lacks its first `skipped` words.
    #[inline]
    fn can_meet_needs(&self, set: &[u64], skipped: usize) -> bool {
        self.needs.iter().zip(self.below.len()..).all(|(need, bit)| {
            set[bit / 64 - skipped] >> (bit % 64) & 1 == 0
                || set.iter().zip(&need.words()[skipped..]).any(|(word, need)| word & need != 0)
        })
    }
}

/// The subproblems that wait at each element. A record is a set, from the word of its first element on, and then the
/// digits of the number of ways to reach it.
struct Queues {
    waiting: Vec<Vec<u64>>,
    /// The number of ways to reach the empty set.
    total: Vec<u64>,
    /// The length of a whole set.
    words: usize,
    bytes: u64,
    slots: Vec<u32>,
}

impl Queues {
    #[inline]
    fn add(&mut self, record: &[u64], skipped: usize) -> Result<(), Exceeded> {
        let (set, ways) = record.split_at(self.words - skipped);
        let Some(start) = set.iter().position(|&word| word != 0) else { return add(&mut self.total, ways) };
        let first = 64 * (skipped + start) + set[start].trailing_zeros() as usize;
        let record = &record[start..];
        if self.waiting[first].len() + record.len() > self.waiting[first].capacity() {
            self.make_room(first)?;
        }
        self.waiting[first].extend_from_slice(record);
        Ok(())
    }

    #[cold]
    fn make_room(&mut self, element: usize) -> Result<(), Exceeded> {
        let (width, digits) = (self.words - element / 64, self.total.len());
        let records = &mut self.waiting[element];
        if records.len() >= FEW * (width + digits) {
            merge(records, width, digits, &mut self.slots)?;
        }
        let (had, wanted) = (records.capacity(), 2 * records.len() + 8 * (width + digits));
        if had < wanted {
            self.bytes += 8 * (wanted - had) as u64;
            if self.bytes > MOST_BYTES {
                return Err(Exceeded::Bytes);
            }
            if wanted >= FEW * width {
                reserve(8 * wanted);
            }
            records.reserve_exact(wanted - records.len());
        }
        Ok(())
    }
}

/// Leaves one record for each set, with the sum of their ways. `slots` is scratch space for a hash table.
fn merge(records: &mut Vec<u64>, width: usize, digits: usize, slots: &mut Vec<u32>) -> Result<(), Exceeded> {
    const FREE: u32 = u32::MAX;
    let stride = width + digits;
    let count = records.len() / stride;
    let mask = (2 * count).next_power_of_two() - 1;
    slots.clear();
    slots.resize(mask + 1, FREE);
    let mut kept = 0;
    for index in 0..count {
        checkpoint();
        let (earlier, rest) = records.split_at_mut(index * stride);
        let (set, ways) = rest[..stride].split_at(width);
        let mut slot = hash_of(&set) as usize & mask;
        while slots[slot] != FREE && earlier[slots[slot] as usize * stride..][..width] != *set {
            slot = (slot + 1) & mask;
        }
        if slots[slot] == FREE {
            slots[slot] = kept as u32;
            records.copy_within(index * stride..(index + 1) * stride, kept * stride);
            kept += 1;
        } else {
            add(&mut earlier[slots[slot] as usize * stride + width..][..digits], ways)?;
        }
    }
    records.truncate(kept * stride);
    Ok(())
}

#[inline]
fn add(total: &mut [u64], term: &[u64]) -> Result<(), Exceeded> {
    let mut carry = 0;
    for (digit, &term) in total.iter_mut().zip(term) {
        let sum = u128::from(*digit) + u128::from(term) + carry;
        (*digit, carry) = (sum as u64, sum >> 64);
    }
    if carry == 0 { Ok(()) } else { Err(Exceeded::Digits) }
}
