//! Partizan subtraction games: each player takes from one heap a number of counters that is in their own set.

use std::fmt;
use std::sync::Arc;

use cgt_core::{Dyadic, Error, Game, MoveName, Player, Table, checkpoint, report};
use cgt_solve::internal::with_table;
use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

use crate::equipment::listing::{joined, make_room, numbered, words};
use crate::{Diagram, Periodicity, Position};

/// How far the values are worked out in search of a period.
const MOST_HEAPS: usize = 1 << 22;

/// Heaps from which Left may take any amount in `left`, and Right any in `right`.
pub fn partizan_subtraction(
    left: &[u64],
    right: &[u64],
    heaps: impl IntoIterator<Item = impl Into<BigUint>>,
) -> Result<Position, Error> {
    let mut sets = [left.to_vec(), right.to_vec()];
    for player in Player::BOTH {
        sets[player].sort_unstable();
        sets[player].dedup();
        if sets[player].first() == Some(&0) {
            return Err(Error::Invalid(format!("{player}'s set holds 0, so play would never end")));
        }
    }
    Ok(Position::new(Subtraction { sets: Arc::new(sets), heaps: heaps.into_iter().map(Into::into).collect() }))
}

/// The least period of the values of single heaps, and the first heap from which they repeat, if `position` is one of
/// a partizan subtraction game. A run of values as long as the largest move settles all that follows, which proves it.
pub fn partizan_subtraction_period(position: &Position, last_heap: usize) -> Option<Periodicity> {
    let sets = &position.downcast::<Subtraction>()?.sets;
    let (mut sequence, last_heap) = (Sequence::default(), last_heap.min(MOST_HEAPS));
    while sequence.period.is_none() && sequence.values.len() <= last_heap {
        sequence.extend(sets);
    }
    let Sequence { values, period: Some(period) } = sequence else {
        return Some(Periodicity::NotFoundUpTo(last_heap));
    };
    let last_change = (0..values.len() - period).rfind(|&heap| values[heap] != values[heap + period]);
    Some(Periodicity::Proved { period, first_heap: last_change.map_or(0, |heap| heap + 1) })
}

/// What each player may take, in increasing order.
type Sets = [Vec<u64>; 2];

#[derive(Clone, PartialEq, Eq, Hash)]
struct Subtraction {
    sets: Arc<Sets>,
    heaps: Vec<BigUint>,
}

/// The values of heaps 0, 1, 2, ... as far as they are known.
#[derive(Default)]
struct Sequence {
    values: Vec<Game>,
    /// If known, every later value repeats the one this far before it.
    period: Option<usize>,
}

impl Sequence {
    fn value(&mut self, sets: &Sets, heap: &BigUint) -> Result<Game, Error> {
        let small = heap.to_usize().unwrap_or(usize::MAX);
        while self.values.len() <= small {
            let known = self.values.len();
            if let Some(period) = self.period {
                let offset = ((heap - known) % period).to_usize().expect("it is below the period");
                return Ok(self.values[known - period + offset]);
            } else if known == MOST_HEAPS {
                return Err(Error::Limit(format!("the values of this game do not repeat within {MOST_HEAPS} heaps")));
            }
            self.extend(sets);
        }
        Ok(self.values[small])
    }

    fn extend(&mut self, sets: &Sets) {
        checkpoint();
        let heap = self.values.len();
        let [left, right] = sets.each_ref().map(|set| {
            set.iter().take_while(|&&taken| taken <= heap as u64).map(|&taken| self.values[heap - taken as usize])
        });
        let value = Game::new(left, right);
        self.values.push(value);

        // A run as long as the largest move settles all that follows. As in Brent's test for a cycle, the latest run is
        // compared with the one that ended at the last power of two.
        let reach = sets.iter().filter_map(|set| set.last()).max().copied().unwrap_or(0);
        let (known, anchor) = (heap + 1, (heap + 1).next_power_of_two() / 2);
        let run = |end: usize| &self.values[end - reach as usize..end];
        if reach <= anchor as u64 && run(anchor) == run(known) {
            self.period = Some(known - anchor);
        }
        if known.is_multiple_of(4096) {
            report("heaps", known as u64, None);
        }
    }
}

impl Subtraction {
    fn heap_value(&self, heap: &BigUint) -> Result<Game, Error> {
        // Against a player who can never move, the other takes as little as possible each time.
        if let Some(idle) = Player::BOTH.into_iter().find(|&player| self.takes(heap, player).next().is_none()) {
            let moves = self.sets[idle.opponent()].first().map_or(BigUint::ZERO, |least| heap / least);
            return Ok(Dyadic::from(idle.opponent().favour(BigInt::from(moves))).into());
        }
        with_table(|sequences: &mut Table<Arc<Sets>, Sequence>| {
            sequences.get_or_insert(Arc::clone(&self.sets), Sequence::default).value(&self.sets, heap)
        })
    }

    fn takes(&self, heap: &BigUint, player: Player) -> impl DoubleEndedIterator<Item = u64> {
        let most = heap.to_u64().unwrap_or(u64::MAX);
        self.sets[player].iter().copied().filter(move |&taken| taken <= most)
    }

    fn with(&self, heaps: Vec<BigUint>) -> Subtraction {
        checkpoint();
        Subtraction { sets: Arc::clone(&self.sets), heaps }
    }

    fn taking(&self, index: usize, taken: u64) -> Subtraction {
        let mut option = self.with(self.heaps.clone());
        option.heaps[index] -= taken;
        option
    }
}

impl cgt_core::Position for Subtraction {
    fn options(&self, player: Player) -> Result<Vec<Self>, Error> {
        let count = self.heaps.iter().map(|heap| self.takes(heap, player).count() as u64).sum();
        make_room(count, size_of_val(&self.heaps[..]))?;
        let options = |(index, heap)| self.takes(heap, player).rev().map(move |taken| self.taking(index, taken));
        Ok(self.heaps.iter().enumerate().flat_map(options).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        self.heaps.iter().map(|heap| self.heap_value(heap)).sum()
    }

    fn name_move(&self, option: &Self, _: Player) -> MoveName {
        let changed = (1..).zip(self.heaps.iter().zip(&option.heaps)).find(|(_, (old, new))| old > new);
        let (number, taken) = changed.map_or((1, BigUint::ZERO), |(number, (old, new))| (number, old - new));
        match self.heaps.len() {
            1 => MoveName { words: format!("take {taken}"), code: taken.to_string() },
            _ => MoveName { words: format!("take {taken} from heap {number}"), code: format!("{taken} from {number}") },
        }
    }

    fn rule(&self, player: Player) -> String {
        let how = if self.heaps.len() == 1 { "" } else { " and from which heap, such as 2 from 1" };
        match &self.sets[player][..] {
            [] => format!("{player} may not take any counters."),
            set => format!("{player} takes {} from one heap. Say how many{how}.", joined(set, " or ")),
        }
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let wanted = match words(&typed.to_lowercase())[..] {
            [taken] if self.heaps.len() == 1 => taken.parse().ok().zip(Some(1)),
            [taken, "from", number] | [taken, "from", "heap", number] => taken.parse().ok().zip(number.parse().ok()),
            _ => None,
        };
        let (taken, number) = wanted.ok_or_else(|| Error::Invalid(self.rule(player)))?;
        let index = numbered("heap", number, self.heaps.len())?;
        if !self.sets[player].contains(&taken) {
            Err(Error::Invalid(format!("{taken} is not in {player}'s set, [{}].", joined(&self.sets[player], ", "))))
        } else if self.heaps[index] < taken.into() {
            Err(Error::Invalid(format!("Heap {number} has only {}.", self.heaps[index])))
        } else {
            Ok(self.taking(index, taken))
        }
    }

    fn diagram(&self) -> Diagram {
        Diagram::Heaps(self.heaps.clone())
    }

    fn components(&self) -> Option<Vec<Self>> {
        Some(self.heaps.iter().map(|heap| self.with(vec![heap.clone()])).collect())
    }

    fn is_impartial(&self) -> bool {
        self.sets[0] == self.sets[1]
    }
}

impl fmt::Display for Subtraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] = self.sets.each_ref().map(|set| joined(set, ", "));
        let heaps = if self.heaps.is_empty() { "[]".into() } else { joined(&self.heaps, ", ") };
        write!(f, "partizan_subtraction([{left}], [{right}], {heaps})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{check_rules, refusal};

    #[test]
    fn shortcuts_agree_with_plain_search() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..150 {
            let [left, right] = [(); 2].map(|()| (1..=5).filter(|_| random.usize(..5) < 2).collect::<Vec<u64>>());
            check_rules(&partizan_subtraction(&left, &right, [random.u32(..60)]).unwrap());
            check_rules(&partizan_subtraction(&left, &right, [random.u32(..7), random.u32(..7)]).unwrap());
        }
    }

    #[test]
    fn a_period_reaches_any_heap() {
        let value = |left: &[u64], right: &[u64]| partizan_subtraction(left, right, [u128::MAX]).unwrap().value();
        assert_eq!(value(&[1, 2, 3], &[1, 2, 3]), Ok(Game::nimber(3u8)));
        assert_eq!(value(&[], &[1, 2]).unwrap().to_string(), format!("-{}", u128::MAX));
    }

    #[test]
    fn errors_and_refusals_say_why() {
        let error = partizan_subtraction(&[1], &[0], [3u8]).unwrap_err();
        assert_eq!(error.to_string(), "Right's set holds 0, so play would never end");
        let refused = |typed| refusal(partizan_subtraction(&[1, 3], &[2], [5u8, 2]), typed, Player::Left);
        assert_eq!(refused("2 from 1"), "2 is not in Left's set, [1, 3].");
        assert_eq!(refused("3 from 2"), "Heap 2 has only 2.");
    }
}
