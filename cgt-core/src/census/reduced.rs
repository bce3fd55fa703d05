//! The reduced canonical forms of a day, from those of the day before.
//!
//! A hot game changes only by an infinitesimal when its options are reduced, or when one is dropped that is at most
//! infinitesimally better than another (Grossman and Siegel). Every other game reduces to a number. So it is enough to
//! reduce `{A|B}` for the antichains of the earlier forms, in the order that ignores infinitesimals.

use std::cmp::Ordering;

use indexmap::IndexSet;

use super::Poset;
use super::days::with_options;
use crate::{Error, Game, Player, checkpoint, parallel_map, sort};

pub(super) fn after(earlier: &[Game]) -> Result<Vec<Game>, Error> {
    let sides = Poset::by(earlier, compare_up_to_infinitesimals)?.antichains()?;
    let with_left = |left: &Vec<usize>| -> IndexSet<Game> {
        sides.iter().inspect(|_| checkpoint()).map(|right| with_options(earlier, [left, right]).reduced()).collect()
    };
    let values: IndexSet<Game> = parallel_map(&sides, with_left).into_iter().flatten().collect();
    let mut values = Vec::from_iter(values);
    sort(&mut values);
    Ok(values)
}

fn compare_up_to_infinitesimals(&g: &Game, &h: &Game) -> Option<Ordering> {
    match Player::BOTH.map(|player| player.likes((g - h).stop_game(player.opponent()), Game::ZERO)) {
        [true, true] => Some(Ordering::Equal),
        [true, false] => Some(Ordering::Greater),
        [false, true] => Some(Ordering::Less),
        [false, false] => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Class, day};

    #[test]
    fn they_are_the_reductions_of_each_whole_day() {
        for n in 1..=3 {
            let mut reductions =
                Vec::from_iter(day(n).unwrap().into_iter().map(Game::reduced).collect::<IndexSet<_>>());
            sort(&mut reductions);
            assert_eq!(after(&Class::Reduced.born_by(n - 1).unwrap()).unwrap(), reductions);
        }
    }
}
