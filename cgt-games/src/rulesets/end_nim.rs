//! End-Nim: from a row of heaps, Left takes counters from the leftmost and Right from the rightmost.

use std::fmt;

use cgt_core::{Error, Game, MoveName, Normal, Parts, Player, Ruleset, Solver, checkpoint};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use smallvec::SmallVec;

use crate::equipment::listing::{joined, make_room};
use crate::{Diagram, Position};

/// A row of heaps in End-Nim. An empty heap disappears, and a lone heap is open to both players.
pub fn end_nim(heaps: impl IntoIterator<Item = impl Into<BigUint>>) -> Position {
    Position::new(EndNim(heaps.into_iter().map(Into::into).filter(|heap| !heap.is_zero()).collect()))
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct EndNim(Vec<BigUint>);

/// The index of the player's heap in a row of so many.
fn end(heaps: usize, player: Player) -> Option<usize> {
    Some([0, heaps.checked_sub(1)?][player])
}

impl EndNim {
    fn leaving(&self, index: usize, counters: BigUint) -> EndNim {
        checkpoint();
        let mut heaps = self.0.clone();
        heaps.splice(index..=index, (!counters.is_zero()).then_some(counters));
        EndNim(heaps)
    }

    /// The size of a heap whose moves are few enough to list.
    fn listable(&self, heap: &BigUint) -> Result<u32, Error> {
        let size = heap.to_u32().unwrap_or(u32::MAX);
        make_room(size.into(), size_of_val(&self.0[..])).map(|()| size)
    }
}

impl cgt_core::Position for EndNim {
    fn options(&self, player: Player) -> Result<Vec<Self>, Error> {
        let Some(index) = end(self.0.len(), player) else { return Ok(Vec::new()) };
        Ok((0..self.listable(&self.0[index])?).map(|left| self.leaving(index, left.into())).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        match &self.0[..] {
            [heap] => Ok(Game::nimber(heap.clone())),
            // The second player copies the first.
            [a, b] if a == b => Ok(Game::ZERO),
            heaps => {
                Solver::shared(Ends).value(&heaps.iter().map(|heap| self.listable(heap)).collect::<Result<_, _>>()?)
            }
        }
    }

    fn name_move(&self, option: &Self, player: Player) -> MoveName {
        let [before, after] = [self, option].map(|row| row.0.iter().sum::<BigUint>());
        let code = (&before - after.min(before.clone())).to_string();
        let heap = if self.0.len() == 1 { "last" } else { ["leftmost", "rightmost"][player] };
        MoveName { words: format!("take {code} from the {heap} heap"), code }
    }

    fn rule(&self, player: Player) -> String {
        format!(
            "{player} takes one or more counters from the {} heap. Say how many.",
            ["leftmost", "rightmost"][player]
        )
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let taken = typed.trim().parse::<BigUint>().ok().filter(|taken| !taken.is_zero());
        let taken = taken.ok_or_else(|| Error::Invalid(self.rule(player)))?;
        match end(self.0.len(), player).map(|index| (index, &self.0[index])) {
            Some((index, heap)) if taken <= *heap => Ok(self.leaving(index, heap - taken)),
            Some((_, heap)) => Err(Error::Invalid(format!("The heap at {player}'s end has only {heap}."))),
            None => Err(Error::Invalid("There is no heap left.".into())),
        }
    }

    fn moves_to_value(&self, target: Game, _: Player) -> Option<Result<Vec<Self>, Error>> {
        let [heap] = &self.0[..] else { return None };
        Some(Ok(Vec::from_iter(target.as_nimber().filter(|left| left < heap).map(|left| self.leaving(0, left)))))
    }

    fn diagram(&self) -> Diagram {
        Diagram::Heaps(self.0.clone())
    }

    fn components(&self) -> Option<Vec<Self>> {
        Some(Vec::from_iter((!self.0.is_empty()).then(|| self.clone())))
    }

    fn is_impartial(&self) -> bool {
        self.0.len() <= 1
    }
}

impl fmt::Display for EndNim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "end_nim([{}])", joined(&self.0, ", "))
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Ends;

type Heaps = SmallVec<[u32; 8]>;

impl Ruleset for Ends {
    type Position = Heaps;

    fn moves(&self, heaps: &Heaps, player: Player, moves: &mut Vec<Heaps>) {
        let Some(index) = end(heaps.len(), player) else { return };
        for left in 0..heaps[index] {
            checkpoint();
            let mut option = Heaps::from_slice(heaps);
            option[index] = left;
            if left == 0 {
                option.remove(index);
            }
            moves.push(option);
        }
    }

    fn split(&self, heaps: Heaps, parts: &mut Parts<Heaps>) {
        match heaps[..] {
            [heap] => parts.add(Game::nimber(heap)),
            _ => parts.push(heaps),
        }
    }

    /// Reversing a row negates it.
    fn normalize(&self, mut heaps: Heaps) -> Normal<Heaps> {
        if heaps.iter().rev().lt(&heaps) {
            heaps.reverse();
            return Normal::Negated(heaps);
        }
        Normal::Same(heaps)
    }
}

#[cfg(test)]
mod tests {
    use cgt_core::Position as _;

    use super::*;
    use crate::testing::{check_rules, refusal};

    #[test]
    fn shortcuts_agree_with_plain_search() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..200 {
            check_rules(&end_nim((0..round % 6).map(|_| random.u32(..5))));
        }
        assert_eq!(end_nim([1u8, 2]).value(), Ok(Game::new([Game::nimber(2u8)], [Game::ZERO])));
    }

    #[test]
    fn huge_heaps_are_solved_or_refused() {
        assert_eq!(end_nim([u128::MAX]).value(), Ok(Game::nimber(u128::MAX)));
        assert_eq!(end_nim([u128::MAX]).moves_to_value(Game::STAR, Player::Right), Some(Ok(vec![end_nim([1u8])])));
        assert!(matches!(end_nim([1, u128::MAX]).value(), Err(Error::Limit(_))));
        assert_eq!(refusal(Ok(end_nim([5u8, 2])), "3", Player::Right), "The heap at Right's end has only 2.");
    }
}
