//! Nim and Moore's Nim by exhaustive search over sets of heaps, with no theorem.
//!
//! A move that takes from up to `k` heaps is a run of 1 to `k` moves that each take from one. So each position keeps,
//! for each `j < k`, the set of nim-values that at most `j` such steps reach, and no move is listed on its own.

use cgt_core::{Error, Table, recurse, reserve};
use cgt_solve::internal::with_table;
use num_traits::{ToPrimitive, Zero};
use smallvec::{SmallVec, smallvec};

use super::Nim;

/// The heaps that are not empty, smallest first.
type Heaps = SmallVec<[u16; 8]>;

/// Sets of nim-values as bits. Word `w` of the set for `j` steps is at `w * k + j`.
type Reached = SmallVec<[u64; 6]>;

#[derive(Default)]
struct Known(Table<usize, Table<Heaps, Reached>>);

pub(super) fn nim_value(position: &Nim) -> Result<usize, Error> {
    let heaps = position.heaps.iter().filter(|heap| !heap.is_zero()).map(ToPrimitive::to_u16);
    let mut heaps = heaps
        .collect::<Option<Heaps>>()
        .ok_or_else(|| Error::Limit(format!("this value needs a search, which takes heaps of at most {}", u16::MAX)))?;
    heaps.sort_unstable();
    let k = position.reach.min(heaps.len()).max(1);
    Ok(with_table(|Known(by_reach)| {
        let known = by_reach.get_or_insert(k, Table::new);
        if !known.contains_key(&heaps) {
            solve(&heaps, k, known);
        }
        first_bit(known[&heaps].iter().step_by(k).copied())
    }))
}

fn solve(heaps: &Heaps, k: usize, known: &mut Table<Heaps, Reached>) {
    // A nim-value is at most the length of the longest play.
    let words = heaps.iter().map(|&heap| usize::from(heap)).sum::<usize>() / 64 + 1;
    if words * k > 1 << 10 {
        reserve(8 * words * k);
    }
    let mut reached: Reached = smallvec![0; words * k];
    for index in (0..heaps.len()).filter(|&index| index == 0 || heaps[index] != heaps[index - 1]) {
        let (mut option, mut place) = (heaps.clone(), index);
        for left in (0..heaps[index]).rev() {
            while place > 0 && option[place - 1] > left {
                option[place] = option[place - 1];
                place -= 1;
            }
            option[place] = left;
            if left == 0 {
                option.remove(0);
            }
            let further = match known.get(&option) {
                Some(further) => further,
                None => {
                    recurse(|| solve(&option, k, known));
                    &known[&option]
                }
            };
            reached.iter_mut().zip(further).for_each(|(word, more)| *word |= more);
        }
    }
    // So far the set at `j` holds what 1 to `j + 1` steps reach.
    let value = first_bit(reached[k - 1..].iter().step_by(k).map(|word| !word));
    for (index, sets) in reached.chunks_mut(k).enumerate() {
        sets.rotate_right(1);
        sets[0] = 0;
        sets.iter_mut().for_each(|word| *word |= u64::from(index == value / 64) << (value % 64));
    }
    known.insert(heaps.clone(), reached);
}

fn first_bit(words: impl Iterator<Item = u64>) -> usize {
    let (index, word) = words.enumerate().find(|&(_, word)| word != 0).expect("the sets have room for every value");
    64 * index + word.trailing_zeros() as usize
}
