//! Search that uses nothing but the list of moves.

use std::marker::PhantomData;
use std::sync::OnceLock;

use cgt_core::{Error, Game, Player, Ruleset, Solver, checkpoint, reserve};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Rules;

/// The moves of `P` as a ruleset, and the first error met in listing them.
struct Plain<'a, P>(&'a OnceLock<Error>, PhantomData<P>);

impl<P: Rules> Ruleset for Plain<'_, P> {
    type Position = P;

    fn moves(&self, position: &P, player: Player, moves: &mut Vec<P>) {
        if self.0.get().is_none() {
            match position.moves(player) {
                Ok(found) => moves.extend(found),
                Err(error) => drop(self.0.set(error)),
            }
        }
    }
}

pub(super) fn value<P: Rules>(position: &P) -> Result<Game, Error> {
    let failure = OnceLock::new();
    let value = Solver::new(Plain(&failure, PhantomData)).value(position);
    failure.into_inner().map_or(value, Err)
}

/// Every position that can be reached, nearest first.
pub(super) fn reachable<P: Rules>(start: &P) -> Result<IndexSet<P, FxBuildHasher>, Error> {
    let mut found = IndexSet::from_iter([start.clone()]);
    let mut index = 0;
    while let Some(position) = found.get_index(index) {
        checkpoint();
        let options = [position.moves(Player::Left)?, position.moves(Player::Right)?];
        for option in options.into_iter().flatten() {
            if found.len() == found.capacity() {
                reserve(2 * found.len() * (size_of::<P>() + 24));
            }
            found.insert(option);
        }
        index += 1;
    }
    Ok(found)
}
