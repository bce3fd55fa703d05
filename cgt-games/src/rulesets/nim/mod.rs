//! Nim, in which a move takes counters from one heap, and Moore's Nim, in which it takes them from up to `k` heaps.

mod moore;
mod search;

use std::fmt;

use cgt_core::{Error, Game, MoveName, Player, Teaching, checkpoint};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use crate::equipment::listing::{joined, make_room};
use crate::equipment::taking::{Take, how_to_type, listed};
use crate::{Diagram, Position};

/// Nim heaps of any size. An empty heap keeps its place.
pub fn nim(heaps: impl IntoIterator<Item = impl Into<BigUint>>) -> Position {
    Position::new(Nim { reach: 1, heaps: heaps.into_iter().map(Into::into).collect() })
}

/// Moore's Nim: a move takes any amounts from at least one heap and at most `k`.
pub fn moore_nim(k: usize, heaps: impl IntoIterator<Item = impl Into<BigUint>>) -> Result<Position, Error> {
    if k == 0 {
        return Err(Error::Invalid("a move must be allowed to take from at least 1 heap".into()));
    }
    Ok(Position::new(Nim { reach: k, heaps: heaps.into_iter().map(Into::into).collect() }))
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Nim {
    /// The most heaps that one move takes from.
    reach: usize,
    heaps: Vec<BigUint>,
}

pub(crate) fn nim_sum<'a>(heaps: impl IntoIterator<Item = &'a BigUint>) -> BigUint {
    heaps.into_iter().fold(BigUint::ZERO, |sum, heap| sum ^ heap)
}

/// The rules, for a beginner.
pub(super) fn opening(reach: usize) -> String {
    let heaps = if reach == 1 { "one heap".to_owned() } else { format!("up to {reach} heaps at once") };
    format!("Take as many counters as you like from {heaps}. Whoever takes the last counter wins.")
}

impl Nim {
    fn leaving(&self, index: usize, counters: BigUint) -> Nim {
        checkpoint();
        let mut option = self.clone();
        option.heaps[index] = counters;
        option
    }

    fn count_moves(&self) -> u64 {
        // How many moves take from exactly so many of the heaps met so far.
        let mut ways = vec![0u64; self.reach.min(self.heaps.len()) + 1];
        ways[0] = 1;
        for heap in self.heaps.iter().map(|heap| heap.to_u64().unwrap_or(u64::MAX)) {
            checkpoint();
            for touched in (1..ways.len()).rev() {
                ways[touched] = ways[touched].saturating_add(ways[touched - 1].saturating_mul(heap));
            }
        }
        ways[1..].iter().fold(0, |sum, &ways| sum.saturating_add(ways))
    }

    /// Appends the moves that take from up to `reach` heaps, none of them before `first`.
    fn push_moves(&self, first: usize, reach: usize, moves: &mut Vec<Nim>) {
        for (index, heap) in self.heaps.iter().enumerate().skip(first) {
            for left in 0..heap.to_u64().unwrap_or(u64::MAX) {
                let option = self.leaving(index, left.into());
                moves.push(option.clone());
                if reach > 1 {
                    option.push_moves(index + 1, reach - 1, moves);
                }
            }
        }
    }

    /// The index and new size of each heap that can be lowered so that the nim-sum is `target`.
    fn lowerings(&self, target: Game) -> impl Iterator<Item = (usize, BigUint)> {
        let change = target.as_nimber().map_or(BigUint::ZERO, |target| target ^ nim_sum(&self.heaps));
        self.heaps.iter().map(move |heap| heap ^ &change).enumerate().filter(|(index, left)| *left < self.heaps[*index])
    }
}

impl cgt_core::Position for Nim {
    fn options(&self, _: Player) -> Result<Vec<Self>, Error> {
        make_room(self.count_moves(), 64 + size_of_val(&self.heaps[..]) * 2)?;
        let mut moves = Vec::new();
        self.push_moves(0, self.reach, &mut moves);
        Ok(moves)
    }

    /// By Bouton's theorem, Nim is worth the nim-sum of its heaps.
    fn value(&self) -> Result<Game, Error> {
        let known = if self.reach == 1 { Some(nim_sum(&self.heaps)) } else { moore::nim_value(self) };
        known.map_or_else(|| self.by_search(), |value| Ok(Game::nimber(value)))
    }

    fn by_search(&self) -> Result<Game, Error> {
        search::nim_value(self).map(Game::nimber)
    }

    fn name_move(&self, option: &Self, _: Player) -> MoveName {
        let changed = self.heaps.iter().zip(&option.heaps).enumerate().filter(|(_, (before, after))| after < before);
        let takes = changed.map(|(index, (before, left))| Take { amount: before - left, index, after: BigUint::ZERO });
        let names: Vec<_> = takes.map(|take| take.name(self.heaps.len())).collect();
        let amounts = listed(names.iter().map(|name| name.words.trim_start_matches("take ")), "and");
        MoveName { words: format!("take {amounts}"), code: joined(names.iter().map(|name| &name.code), ", ") }
    }

    fn rule(&self, _: Player) -> String {
        match self.reach {
            1 => format!("Take as many counters as you like from one heap. {}", how_to_type(self.heaps.len())),
            k => format!(
                "Take as many counters as you like from each of up to {k} heaps, such as 2 from 1, 3 from 2. \
                 You must take at least one."
            ),
        }
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let typed = typed.replace(" and ", ",");
        let parts: Vec<&str> = if self.reach == 1 { vec![&typed] } else { typed.split([',', ';']).collect() };
        if parts.len() > self.reach {
            return Err(Error::Invalid(format!("A move takes from at most {} heaps.", self.reach)));
        }
        parts.into_iter().try_fold(self.clone(), |position, part| {
            let take = Take::read(part, &position.heaps, || self.rule(player))?;
            if !take.after.is_zero() {
                return Err(Error::Invalid(self.rule(player)));
            }
            Ok(position.leaving(take.index, &position.heaps[take.index] - take.amount))
        })
    }

    fn moves_to_value(&self, target: Game, _: Player) -> Option<Result<Vec<Self>, Error>> {
        (self.reach == 1).then(|| {
            make_room(self.lowerings(target).count() as u64, size_of_val(&self.heaps[..]) * 2)?;
            Ok(self.lowerings(target).map(|(index, left)| self.leaving(index, left)).collect())
        })
    }

    fn a_move_to_value(&self, target: Game, _: Player) -> Option<Result<Option<Self>, Error>> {
        match self.reach {
            1 => Some(Ok(self.lowerings(target).next().map(|(index, left)| self.leaving(index, left)))),
            _ => (target == Game::ZERO).then(|| Ok(moore::winning_move(self))),
        }
    }

    fn teaching(&self) -> Option<Teaching> {
        Some(Teaching::Binary { rules: vec![opening(self.reach)], heaps: self.heaps.clone(), reach: self.reach })
    }

    fn as_nim_heap(&self) -> Option<BigUint> {
        (self.reach == 1 && self.heaps.len() == 1).then(|| self.heaps[0].clone())
    }

    fn is_lost(&self) -> Option<bool> {
        (self.reach > 1).then(|| moore::is_lost(self))
    }

    fn small_move(&self, _: Player) -> Option<Option<Self>> {
        let largest = self.heaps.iter().enumerate().rev().max_by_key(|&(_, heap)| heap);
        Some(largest.filter(|(_, heap)| !heap.is_zero()).map(|(index, heap)| self.leaving(index, heap - 1u8)))
    }

    fn diagram(&self) -> Diagram {
        Diagram::Heaps(self.heaps.clone())
    }

    fn components(&self) -> Option<Vec<Self>> {
        let mut heaps = self.heaps.iter().filter(|heap| !heap.is_zero());
        Some(match self.reach {
            1 => heaps.map(|heap| Nim { reach: 1, heaps: vec![heap.clone()] }).collect(),
            _ => Vec::from_iter(heaps.next().map(|_| self.clone())),
        })
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.reach {
            1 => write!(f, "nim({})", joined(&self.heaps, ", ")),
            k => write!(f, "moore_nim({k}, [{}])", joined(&self.heaps, ", ")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::impartial::check_impartial;
    use crate::testing::refusal;

    #[test]
    fn shortcuts_agree_with_the_definition() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..150 {
            let heaps = (0..round % 5).map(|_| random.u32(..[1, 9, 9, 7, 4][round % 5]));
            check_impartial(&moore_nim(1 + round % 3, heaps).unwrap());
        }
    }

    #[test]
    fn search_holds_values_past_one_word() {
        assert_eq!(nim([70u8, 33]).by_search(), Ok(Game::nimber(70u8 ^ 33)));
        let position = moore_nim(2, [2u8, 3, 65]).unwrap();
        assert_eq!(position.by_search(), position.value());
    }

    #[test]
    fn a_move_is_typed_in_any_natural_way() {
        for typed in ["2 from 3", "2 3", "take 2 from heap 3", "Heap 3, take 2."] {
            assert_eq!(nim([3u8, 0, 7]).play(typed, Player::Left), Ok(nim([3u8, 0, 5])), "{typed}");
        }
        let refuse = |typed| refusal(Ok(nim([3u8, 0, 7])), typed, Player::Left);
        assert_eq!(refuse("4 from 1"), "Heap 1 has only 3.");
        assert_eq!(refuse("1 from 2"), "Heap 2 is empty.");
        assert_eq!(refuse("0 from 1"), "You must take at least one.");
        assert_eq!(refuse("1 from 4"), "There is no heap 4: they are numbered from 1 to 3.");
        assert!(["2", "1.3", "1 from 1, 1 from 3"].into_iter().all(|typed| refuse(typed).starts_with("Take as many")));
    }
}
