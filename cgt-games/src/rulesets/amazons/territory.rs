//! A territory is a region with the amazons of one player only. It is worth as many moves as its owner can make there.
//!
//! Each move uses up one empty square, so a line of play that fills them all settles the value.

use std::cmp::Reverse;

use cgt_core::{Player, checkpoint, recurse};
use rustc_hash::FxHashMap;

use super::Amazons;
use crate::equipment::board::{PlaneRules, Planes, Region};

/// Up to this many empty squares, a territory that is hard to fill is better left to the solver, which remembers it.
const SMALL: u64 = 9;

/// The most moves that `owner` can make, unless the solver should find that out.
#[inline]
pub(super) fn moves_in<R: Region>(rules: Amazons, territory: &Planes<R>, owner: Player) -> Option<u64> {
    let (room, plodded) = (territory.empty().len(), plod(territory, owner));
    if plodded == room {
        return Some(room);
    }
    (room > SMALL).then(|| {
        let mut search = Filling { rules, owner, out_of_reach: FxHashMap::default() };
        (plodded + 1..=room).rev().find(|&wanted| search.can_make(territory, wanted)).unwrap_or(plodded)
    })
}

/// How many moves are made by stepping to the most enclosed neighbour and burning the square just left.
#[inline]
pub(super) fn plod<R: Region>(territory: &Planes<R>, owner: Player) -> u64 {
    let (mut amazons, mut empty, mut moves) = (territory.pieces(owner), territory.empty(), 0);
    while let Some(mut amazon) = amazons.take_first() {
        loop {
            let mut steps = amazon.surroundings() & empty.clone();
            let Some(mut best) = steps.take_first() else { break };
            // A dead end stops the walk, so it comes last.
            let exits = |cell: &R| (cell.surroundings() & empty.clone()).len().wrapping_sub(2);
            while let Some(step) = steps.take_first() {
                if exits(&step) < exits(&best) {
                    best = step;
                }
            }
            (empty, amazon, moves) = (empty ^ best.clone(), best, moves + 1);
        }
    }
    moves
}

struct Filling<R> {
    rules: Amazons,
    owner: Player,
    /// For each territory met, the least number of moves that is known to be too many.
    out_of_reach: FxHashMap<Planes<R>, u64>,
}

impl<R: Region> Filling<R> {
    /// Whether `wanted` moves can be made. Plodding must make fewer.
    fn can_make(&mut self, territory: &Planes<R>, wanted: u64) -> bool {
        if self.out_of_reach.get(territory).is_some_and(|&too_many| too_many <= wanted) {
            return false;
        }
        let (mut options, mut hopeful) = (Vec::new(), Vec::new());
        self.rules.moves(territory, self.owner, &mut options);
        for option in options {
            checkpoint();
            let option = option.within(&option.pieces(self.owner).flooded(&option.open(), R::surroundings));
            if option.empty().len() + 1 >= wanted {
                let plodded = plod(&option, self.owner);
                if plodded + 1 >= wanted {
                    return true;
                }
                hopeful.push((plodded, option));
            }
        }
        hopeful.sort_by_key(|&(plodded, _)| Reverse(plodded));
        let succeeds = hopeful.iter().any(|(_, option)| recurse(|| self.can_make(option, wanted - 1)));
        if !succeeds {
            self.out_of_reach.insert(territory.clone(), wanted);
        }
        succeeds
    }
}
