//! The all-small values of a day, from those of the day before.
//!
//! They are 0 and the forms `G = {A|B}` with no reversible option, for non-empty antichains `A` and `B`. An option
//! reverses through a value of two days before, and how `G` compares with those depends only on which of them `A` and
//! `B` dominate. So antichains fall into a few kinds, and one test settles every pair from two kinds.

use indexmap::IndexMap;

use super::Poset;
use super::bits::Bits;
use super::days::with_options;
use crate::{Error, Game, Player, checkpoint, parallel_map, reserve};

/// The all-small canonical forms whose options are among some all-small values.
pub(super) struct AllSmall<'a> {
    earlier: &'a [Game],
    antichains: Vec<Vec<usize>>,
    /// Each form as its height and its two antichains. If `G < H` then `G` has the lesser height.
    forms: Vec<(isize, [u32; 2])>,
}

/// What matters about one player's options. Both sets hold only values that are options of earlier values.
#[derive(PartialEq, Eq, Hash)]
struct Kind {
    dominated: Bits,
    replies: Bits,
}

impl<'a> AllSmall<'a> {
    /// `earlier` holds the options of each of its values.
    pub fn after(earlier: &'a [Game]) -> Result<AllSmall<'a>, Error> {
        let (len, order) = (earlier.len(), Poset::of(earlier)?);
        let antichains = order.antichains()?;
        let options = Player::BOTH.map(|player| {
            let places = |game: &Game| Bits::passing(len, |place| game.options(player).any(|o| o == earlier[place]));
            earlier.iter().map(places).collect::<Vec<Bits>>()
        });
        let mut older = Bits::empty(len);
        options.iter().flatten().for_each(|set| older.add_all(set));
        let dominated = Player::BOTH
            .map(|player| antichains.iter().map(|members| order.dominated_by(members, player)).collect::<Vec<_>>());
        let kinds = Player::BOTH.map(|player| {
            let mut kinds = IndexMap::<Kind, Vec<u32>>::new();
            for (index, members) in antichains.iter().enumerate().skip(1) {
                let mut replies = Bits::empty(len);
                members.iter().for_each(|&member| replies.add_all(&options[player.opponent()][member]));
                let kind = Kind { dominated: dominated[player][index].and(&older), replies };
                kinds.entry(kind).or_default().push(index as u32);
            }
            kinds
        });

        let mut by_birthday: Vec<usize> = older.iter().collect();
        by_birthday.sort_by_cached_key(|&place| earlier[place].birthday());
        let mut forms = Vec::new();
        for (left, lefts) in &kinds[Player::Left] {
            for (right, rights) in &kinds[Player::Right] {
                checkpoint();
                let sides = [left, right];
                // For each player, the older values that the player likes no more than `G`.
                let mut outdone = [Bits::empty(len), Bits::empty(len)];
                for (&y, player) in by_birthday.iter().flat_map(|y| Player::BOTH.map(|player| (y, player))) {
                    let opponent = player.opponent();
                    if !sides[opponent].dominated.contains(y) && !options[player][y].meets(&outdone[opponent]) {
                        outdone[player].insert(y);
                    }
                }
                if Player::BOTH.into_iter().any(|player| sides[player].replies.meets(&outdone[player])) {
                    continue;
                }
                // The height is the number of earlier values at or below `G`, less the number at or above it.
                let [low, high] = Player::BOTH
                    .map(|player| Bits::passing(len, |y| !options[player][y].meets(&outdone[player.opponent()])));
                for &a in lefts {
                    let above = high.count_without(&dominated[Player::Left][a as usize]) as isize;
                    let below = |b: u32| low.count_without(&dominated[Player::Right][b as usize]) as isize;
                    forms.extend(rights.iter().map(|&b| (below(b) - above, [a, b])));
                }
            }
        }
        // 0 is `{|}`, and has as many values above it as below.
        forms.push((0, [0, 0]));
        Ok(AllSmall { earlier, antichains, forms })
    }

    pub fn count(&self) -> usize {
        self.forms.len()
    }

    /// The values, each after all that are less than it.
    pub fn values(mut self) -> Vec<Game> {
        reserve(2 * self.forms.len() * size_of::<Game>());
        self.forms.sort_unstable();
        let value = |(_, sides): &(isize, [u32; 2])| {
            checkpoint();
            with_options(self.earlier, sides.map(|index| &self.antichains[index as usize][..]))
        };
        let batches: Vec<_> = self.forms.chunks(1 << 12).collect();
        parallel_map(&batches, |batch| batch.iter().map(value).collect::<Vec<_>>()).concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Class, sort};

    #[test]
    fn the_kinds_give_the_all_smalls_of_each_whole_day_in_rising_order() {
        for day in 1..=3 {
            let mut values = AllSmall::after(&Class::AllSmall.born_by(day - 1).unwrap()).unwrap().values();
            assert!((0..values.len()).all(|index| !values[..index].iter().any(|&before| values[index] <= before)));
            sort(&mut values);
            let mut filtered = Class::AllSmall.born_by(day).unwrap();
            sort(&mut filtered);
            assert_eq!(values, filtered);
        }
    }
}
