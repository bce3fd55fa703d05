//! Several heaps under the rules of one heap game.

use std::fmt;

use cgt_core::{Error, Game, MoveName, Player, Takes, Teaching, checkpoint};
use num_bigint::BigUint;
use num_traits::{CheckedSub, ToPrimitive, Zero};

use super::HeapGame;
use super::sequence::{Sequence, with_sequence};
use crate::Diagram;
use crate::equipment::listing::{joined, make_room};
use crate::equipment::taking::{Take, how_to_type, listed};
use cgt_solve::internal::by_mex;
use cgt_solve::mex;

/// An empty heap keeps its place. A heap that can split is a row, so leaving 1 and 4 is not leaving 4 and 1.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Heaps {
    pub(super) game: HeapGame,
    pub(super) heaps: Vec<BigUint>,
    /// Whether it is a daisy: one row whose ends are joined, so that no move splits it.
    pub(super) is_ring: bool,
}

/// The moves in one heap that leave `rest` counters in all.
struct Remainder {
    index: usize,
    rest: BigUint,
    /// Whether they may be left as they are.
    may_stay_whole: bool,
    /// They may be split after any number from 1 to this.
    splits: BigUint,
}

impl Heaps {
    fn takes(&self) -> &Takes {
        &self.game.0.takes
    }

    pub(super) fn can_split(&self) -> bool {
        !self.takes().leaving(2).is_empty()
    }

    fn remainder(&self, index: usize, amount: usize) -> Option<Remainder> {
        checkpoint();
        let allows = |heaps: usize| self.takes().leaving(heaps).binary_search(&amount).is_ok();
        let rest = self.heaps[index].checked_sub(&amount.into())?;
        let splits = match rest.checked_sub(&1u8.into()).filter(|_| allows(2) && !self.is_ring) {
            Some(gaps) if self.takes().must_differ() => gaps / 2u8,
            gaps => gaps.unwrap_or_default(),
        };
        let may_stay_whole = allows(usize::from(!rest.is_zero()));
        (may_stay_whole || !splits.is_zero()).then_some(Remainder { index, rest, may_stay_whole, splits })
    }

    /// Heap by heap, with the smallest remainder first.
    fn remainders(&self) -> impl Iterator<Item = Remainder> {
        let amounts = self.takes().amounts();
        (0..self.heaps.len()).flat_map(move |index| {
            amounts.iter().rev().filter_map(|&amount| self.remainder(index, amount)).collect::<Vec<_>>()
        })
    }

    /// The position after a move, in which the first of two heaps holds `first`, or 0 if the rest stays whole.
    fn after(&self, Remainder { index, rest, .. }: &Remainder, first: BigUint) -> Heaps {
        checkpoint();
        let mut heaps = self.heaps.clone();
        heaps[*index] = rest - &first;
        if !first.is_zero() {
            heaps.insert(*index, first);
        }
        Heaps { game: self.game.clone(), heaps, is_ring: false }
    }

    fn with_values<T>(&self, work: impl FnOnce(&Sequence) -> Result<T, Error>) -> Result<T, Error> {
        with_sequence(self.takes(), |sequence| {
            sequence.reach(self.heaps.iter().max().unwrap_or(&BigUint::ZERO))?;
            work(sequence)
        })
    }

    /// The first `most` moves to a nim-value. Splits are tried only as far as `reach` says.
    fn moves_to(&self, target: Game, most: usize, reach: fn(&Sequence) -> Option<usize>) -> Result<Vec<Heaps>, Error> {
        let Some(target) = target.as_nimber().and_then(|target| target.to_u16()) else { return Ok(Vec::new()) };
        self.with_values(|sequence| {
            let total = self.heaps.iter().fold(target, |sum, heap| sum ^ sequence.at_big(heap));
            let mut found = Vec::new();
            for remainder in self.remainders() {
                let wanted = total ^ sequence.at_big(&self.heaps[remainder.index]);
                let last = remainder.splits.to_usize().unwrap_or(usize::MAX).min(reach(sequence).unwrap_or(usize::MAX));
                for first in usize::from(!remainder.may_stay_whole)..=last {
                    checkpoint();
                    if sequence.at(first) ^ sequence.at_big(&(&remainder.rest - first)) == wanted {
                        found.push(self.after(&remainder, first.into()));
                    }
                    if found.len() == most {
                        return Ok(found);
                    }
                }
            }
            Ok(found)
        })
    }

    fn make_room(&self) -> Result<(), Error> {
        let count: BigUint = self.remainders().map(|rest| rest.splits + u8::from(rest.may_stay_whole)).sum();
        make_room(count.to_u64().unwrap_or(u64::MAX), 128 + 2 * size_of_val(&self.heaps[..]))
    }

    /// The rules, without how to type a move.
    pub(super) fn what_is_allowed(&self) -> String {
        let [to_none, to_one, to_two] = [0, 1, 2].map(|heaps| self.takes().leaving(heaps));
        let amounts = |amounts: &[usize]| match amounts {
            [first, .., last] if amounts.len() > 5 && last - first + 1 == amounts.len() => format!("{first} to {last}"),
            _ => listed(amounts, "or"),
        };
        if self.is_ring {
            return "Pluck one petal, or two that touch. Once the ring is open, each run of petals is a row.".into();
        } else if self.takes().must_differ() {
            return "Split one heap into two heaps of different sizes.".into();
        } else if self.takes().amounts().is_empty() {
            return "These rules allow no move.".into();
        } else if to_none == to_one && to_two.is_empty() {
            return format!("Take {} from a heap.", amounts(to_one));
        } else if to_none == to_one && to_one == to_two {
            return format!(
                "Take {} side by side from anywhere in a row. A gap splits the row in two.",
                amounts(to_one)
            );
        }
        let ways = [
            (to_none, "if that is the whole row"),
            (to_one, "from the end of a longer row"),
            (to_two, "from inside a row, which splits it"),
        ];
        let ways = ways.iter().filter(|(taken, _)| !taken.is_empty());
        format!("Take {}.", joined(ways.map(|(taken, place)| format!("{} {place}", amounts(taken))), "; or "))
    }
}

impl cgt_core::Position for Heaps {
    fn options(&self, _: Player) -> Result<Vec<Self>, Error> {
        self.make_room()?;
        let mut moves = Vec::new();
        for remainder in self.remainders() {
            let firsts = usize::from(!remainder.may_stay_whole)..=remainder.splits.to_usize().unwrap_or(usize::MAX);
            moves.extend(firsts.map(|first| self.after(&remainder, first.into())));
        }
        Ok(moves)
    }

    /// By the Sprague-Grundy theorem the heaps' values nim-add. A ring's is the mex of the rows that it opens into.
    fn value(&self) -> Result<Game, Error> {
        self.with_values(|sequence| {
            let value = |heap: &BigUint| usize::from(sequence.at_big(heap));
            Ok(Game::nimber(match self.is_ring {
                true => mex(&self.remainders().map(|remainder| value(&remainder.rest)).collect::<Vec<_>>()),
                false => self.heaps.iter().fold(0, |sum, heap| sum ^ value(heap)),
            }))
        })
    }

    fn by_search(&self) -> Result<Game, Error> {
        by_mex(self)
    }

    fn as_heaps(&self) -> Option<(Takes, Vec<BigUint>)> {
        (!self.is_ring).then(|| (self.takes().clone(), self.heaps.clone()))
    }

    fn with_heaps(&self, heaps: Vec<BigUint>) -> Option<Self> {
        Some(Heaps { game: self.game.clone(), heaps, is_ring: false })
    }

    fn tidied(&self) -> Option<Self> {
        let mut heaps = Vec::from_iter(self.heaps.iter().filter(|heap| !heap.is_zero()).cloned());
        heaps.sort_unstable();
        Some(Heaps { game: self.game.clone(), heaps, is_ring: self.is_ring })
    }

    fn teaching(&self) -> Option<Teaching> {
        Some(self.lesson_plan())
    }

    fn name_move(&self, option: &Self, _: Player) -> MoveName {
        let index = self.heaps.iter().zip(&option.heaps).take_while(|(before, after)| before == after).count();
        let [before, after] = [self, option].map(|position| position.heaps.iter().sum::<BigUint>());
        let take = Take { amount: before.checked_sub(&after).unwrap_or_default(), index, after: BigUint::ZERO };
        let (MoveName { words, code }, number) = (take.name(self.heaps.len()), index + 1);
        match option.heaps.get(index..index + 2).filter(|_| option.heaps.len() > self.heaps.len()) {
            Some([first, second]) if take.amount.is_zero() => MoveName {
                words: format!("split heap {number} into {first} and {second}"),
                code: format!("split {first} from {number}"),
            },
            Some([first, second]) => MoveName {
                words: format!("{words}, leaving {first} and {second}"),
                code: format!("{code} after {first}"),
            },
            _ => MoveName { words, code },
        }
    }

    fn rule(&self, _: Player) -> String {
        let (allowed, how, to_two) = (self.what_is_allowed(), how_to_type(self.heaps.len()), self.takes().leaving(2));
        let mut rule = if self.takes().must_differ() { allowed } else { format!("{allowed} {how}") };
        if to_two.first() == Some(&0) {
            rule += " To split 2 off heap 1, type split 2 from 1.";
        }
        if let Some(amount @ 1..) = to_two.last() {
            rule +=
                &format!(" To leave the first 3 of row 1 and take the next {amount}, type {amount} from 1 after 3.");
        }
        rule
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let Take { mut amount, index, mut after } = Take::read(typed, &self.heaps, || self.rule(player))?;
        let heap = &self.heaps[index];
        if (self.takes().must_differ() || typed.to_lowercase().contains("split")) && after.is_zero() {
            std::mem::swap(&mut amount, &mut after);
        }
        if self.takes().must_differ() {
            after = (heap - &after).min(after);
        } else if self.is_ring || &amount + &after == *heap {
            after = BigUint::ZERO;
        }
        let is_legal = |rest: &Remainder| if after.is_zero() { rest.may_stay_whole } else { after <= rest.splits };
        let remainder = amount.to_usize().and_then(|amount| self.remainder(index, amount)).filter(is_legal);
        Ok(self.after(&remainder.ok_or_else(|| Error::Invalid(self.rule(player)))?, after))
    }

    fn moves_to_value(&self, target: Game, _: Player) -> Option<Result<Vec<Self>, Error>> {
        Some(self.make_room().and_then(|()| self.moves_to(target, usize::MAX, |_| None)))
    }

    fn a_move_to_value(&self, target: Game, _: Player) -> Option<Result<Option<Self>, Error>> {
        Some(self.moves_to(target, 1, Sequence::horizon).map(|mut found| found.pop()))
    }

    fn small_move(&self, _: Player) -> Option<Option<Self>> {
        let largest = self.remainders().reduce(|best, other| if other.rest > best.rest { other } else { best });
        Some(largest.map(|remainder| self.after(&remainder, u8::from(!remainder.may_stay_whole).into())))
    }

    fn diagram(&self) -> Diagram {
        Diagram::Heaps(self.heaps.clone())
    }

    fn components(&self) -> Option<Vec<Self>> {
        let alone =
            |heap: &BigUint| Heaps { game: self.game.clone(), heaps: vec![heap.clone()], is_ring: self.is_ring };
        Some(self.heaps.iter().filter(|heap| !heap.is_zero()).map(alone).collect())
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let opening = if self.is_ring { "daisy(" } else { &self.game.0.opening };
        write!(f, "{opening}{})", if self.heaps.is_empty() { "[]".into() } else { joined(&self.heaps, ", ") })
    }
}
