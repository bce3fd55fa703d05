//! Several heaps under a code that is not octal.

use std::fmt;

use cgt_core::{Error, Game, MoveName, Player, Teaching, checkpoint};
use cgt_solve::internal::by_mex;
use num_bigint::BigUint;
use num_traits::{CheckedSub, ToPrimitive, Zero};

use super::values::with_values;
use super::{HeapCode, Repetition};
use crate::Diagram;
use crate::equipment::listing::{joined, make_room};
use crate::equipment::taking::listed;
use crate::lessons::GOAL;

/// An empty heap keeps its place, and the heaps that a move leaves stand in ascending order.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Pieces {
    pub(super) code: HeapCode,
    pub(super) heaps: Vec<BigUint>,
}

impl Pieces {
    fn with(&self, heaps: Vec<BigUint>) -> Pieces {
        Pieces { code: self.code.clone(), heaps }
    }

    fn what_is_allowed(&self) -> String {
        format!("Take from one heap and break up the rest of it, as the code {} allows.", self.code)
    }
}

impl cgt_core::Position for Pieces {
    fn options(&self, _: Player) -> Result<Vec<Self>, Error> {
        let mut options = Vec::new();
        for (index, heap) in self.heaps.iter().enumerate() {
            let too_large = || Error::Limit("this heap is too large for its moves to be listed".into());
            let moves = self.code.moves(heap.to_usize().ok_or_else(too_large)?)?;
            make_room((options.len() + moves.len()) as u64, 128 + 2 * size_of_val(&self.heaps[..]))?;
            for left in moves {
                checkpoint();
                let left = if left.is_empty() { vec![0] } else { left };
                let (before, after) = (self.heaps[..index].iter().cloned(), self.heaps[index + 1..].iter().cloned());
                options.push(self.with(before.chain(left.into_iter().map(BigUint::from)).chain(after).collect()));
            }
        }
        Ok(options)
    }

    /// By the Sprague-Grundy theorem the heaps' values nim-add.
    fn value(&self) -> Result<Game, Error> {
        with_values(&self.code.0.digits, |values| {
            values.reach(self.heaps.iter().max().unwrap_or(&BigUint::ZERO))?;
            Ok(Game::nimber(self.heaps.iter().fold(BigUint::ZERO, |sum, heap| sum ^ values.at(heap))))
        })
    }

    fn by_search(&self) -> Result<Game, Error> {
        by_mex(self)
    }

    fn tidied(&self) -> Option<Self> {
        let mut heaps = Vec::from_iter(self.heaps.iter().filter(|heap| !heap.is_zero()).cloned());
        heaps.sort_unstable();
        Some(self.with(heaps))
    }

    fn teaching(&self) -> Option<Teaching> {
        let (code, same_code) = (self.code.clone(), self.code.clone());
        Some(Teaching::Heaps {
            rules: vec![format!("{} {GOAL}", self.what_is_allowed())],
            heaps: self.heaps.clone(),
            can_split: self.code.0.digits.all().any(|digit| digit.counts > 3),
            heap: Box::new(move |size| code.position([size]).into()),
            period: Box::new(move |last| match same_code.period(last.to_usize()) {
                Ok(Repetition::Proved { period, first_heap, saltus: 0 }) => Some([first_heap, period]),
                _ => None,
            }),
        })
    }

    fn name_move(&self, option: &Self, _: Player) -> MoveName {
        let index = self.heaps.iter().zip(&option.heaps).take_while(|(before, after)| before == after).count();
        let count = (option.heaps.len() + 1).saturating_sub(self.heaps.len());
        let left = option.heaps.get(index..index + count).unwrap_or_default();
        let taken = self.heaps.get(index).and_then(|heap| heap.checked_sub(&left.iter().sum())).unwrap_or_default();
        let (number, sizes) = (index + 1, listed(left, "and"));
        let words = match left {
            _ if taken.is_zero() => format!("split heap {number} into {sizes}"),
            [_] => format!("take {taken} from heap {number}"),
            _ => format!("take {taken} from heap {number}, leaving {sizes}"),
        };
        MoveName { words, code: format!("{} of {number}", joined(left, " ")) }
    }

    fn rule(&self, _: Player) -> String {
        format!("{} Say what you leave, smallest first: 1 3 of 2 leaves 1 and 3 of heap 2.", self.what_is_allowed())
    }

    fn diagram(&self) -> Diagram {
        Diagram::Heaps(self.heaps.clone())
    }

    fn components(&self) -> Option<Vec<Self>> {
        Some(self.heaps.iter().filter(|heap| !heap.is_zero()).map(|heap| self.with(vec![heap.clone()])).collect())
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heaps = if self.heaps.is_empty() { "[]".into() } else { joined(&self.heaps, ", ") };
        write!(f, "take_and_break(\"{}\", {heaps})", self.code)
    }
}
