//! Many small positions, valued one after another.

use std::sync::atomic::{AtomicBool, Ordering::Acquire};

use super::Solver;
use super::search::{Halt, Search};
use crate::store::table::hash_of;
use crate::{Error, Game, Normal, Ruleset};

/// One thread's use of a [`Solver`] for many small positions. It starts no threads, and allocates nothing for each.
pub struct Batch<'a, R: Ruleset>(Search<'a, R::Position>);

impl<R: Ruleset> Solver<R> {
    /// A way to value many positions on this thread. Other threads may have theirs, and all share what is remembered.
    #[doc(hidden)]
    pub fn batch(&self) -> Batch<'_, R> {
        static NEVER_OVER: AtomicBool = AtomicBool::new(false);
        Batch(Search::new(&self.ruleset, &self.table, &NEVER_OVER, &|| ()))
    }

    /// The value of a part, such as [`Ruleset::split`] gives, if it is remembered.
    #[doc(hidden)]
    #[inline]
    pub fn known(&self, part: R::Position) -> Option<Game> {
        let normal = self.ruleset.normalize(part);
        let (Normal::Same(part) | Normal::Negated(part)) = &normal;
        let word = self.table.view().find(hash_of(part), |position, _| position == part)?.load(Acquire);
        Game::from_word(word).map(|value| if let Normal::Same(_) = normal { value } else { -value })
    }
}

impl<R: Ruleset> Batch<'_, R> {
    /// As [`Solver::value`].
    pub fn value(&mut self, position: &R::Position) -> Result<Game, Error> {
        self.0.value(position).map_err(Halt::into_error)
    }

    /// The value of a position that will not come up again. What it leads to is remembered, but it is not.
    pub fn value_once(&mut self, position: R::Position) -> Result<Game, Error> {
        self.0.value_once(position).map_err(Halt::into_error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Player;

    /// Each player takes one of their amounts from a heap.
    struct Taking([[u32; 2]; 2]);

    impl Ruleset for Taking {
        type Position = u32;

        fn moves(&self, heap: &u32, player: Player, moves: &mut Vec<u32>) {
            moves.extend(self.0[player].iter().filter_map(|&amount| heap.checked_sub(amount)));
        }

        fn is_impartial(&self) -> bool {
            self.0[0] == self.0[1]
        }
    }

    #[test]
    fn a_position_valued_once_follows_the_definition_and_is_not_remembered() {
        for amounts in [[[1, 3], [2, 3]], [[1, 4], [1, 4]]] {
            let (solver, mut values) = (Solver::new(Taking(amounts)), Vec::<Game>::new());
            let mut batch = solver.batch();
            for heap in 0..20u32 {
                let [left, right] =
                    amounts.map(|own| own.map(|amount| Some(values[heap.checked_sub(amount)? as usize])));
                let value = Game::new(left.into_iter().flatten(), right.into_iter().flatten());
                assert_eq!((batch.value_once(heap), solver.known(heap)), (Ok(value), None));
                assert_eq!((batch.value(&heap), solver.known(heap)), (Ok(value), Some(value)));
                values.push(value);
            }
        }
    }
}
