//! Büchi games. Some moves *count*, and Left wins if Right is stuck or infinitely many moves count.
//!
//! With no move counting it is plain retrograde analysis, and with all of them it is survival.

use std::hash::Hash;

use cgt_core::{Error, Player, Room, checkpoint};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::limits::{MOST_PAIRS, too_many_pairs};

/// The states that can be reached from a root. Each is given its moves in turn.
pub(crate) struct Arena<S> {
    states: IndexSet<S, FxBuildHasher>,
    /// For each state, who moves and how many moves there are.
    turns: Vec<(Player, u32)>,
    moves: Vec<Arrival>,
    /// For each state, the latest move to it. Each move links to the one before.
    latest_arrival: Vec<u32>,
}

struct Arrival {
    from: u32,
    counts: bool,
    earlier: u32,
}

const NONE: u32 = u32::MAX;

impl<S: Clone + Eq + Hash> Arena<S> {
    pub(crate) fn new(root: S) -> Arena<S> {
        Arena { states: IndexSet::from_iter([root]), turns: Vec::new(), moves: Vec::new(), latest_arrival: vec![NONE] }
    }

    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    /// The first state that has not been given its moves.
    pub(crate) fn next_state(&self) -> Option<S> {
        checkpoint();
        self.states.get_index(self.turns.len()).cloned()
    }

    /// Gives that state its moves, each with whether it counts.
    pub(crate) fn give_moves(&mut self, mover: Player, moves: impl Iterator<Item = (S, bool)>) -> Result<(), Error> {
        let (from, before) = (self.turns.len() as u32, self.moves.len());
        for (state, counts) in moves {
            let (target, is_new) = self.states.make_room().insert_full(state);
            self.latest_arrival.extend(is_new.then_some(NONE));
            let earlier = std::mem::replace(&mut self.latest_arrival[target], self.moves.len() as u32);
            self.moves.push(Arrival { from, counts, earlier });
        }
        self.turns.push((mover, (self.moves.len() - before) as u32));
        if self.states.len() > MOST_PAIRS || self.moves.len() > 16 * MOST_PAIRS {
            Err(too_many_pairs())
        } else {
            Ok(())
        }
    }

    fn arrivals(&self, state: usize) -> impl Iterator<Item = &Arrival> {
        let first = self.moves.get(self.latest_arrival[state] as usize);
        std::iter::successors(first, |arrival| self.moves.get(arrival.earlier as usize))
    }

    /// Each state, and if Left wins it, within how many moves she can force one that counts or leave Right stuck.
    pub(crate) fn solve(self) -> impl Iterator<Item = (S, Option<u32>)> {
        let count = self.turns.len();
        let needs = |player: Player| -> Vec<u32> {
            self.turns.iter().map(|&(mover, moves)| if mover == player { 1 } else { moves }).collect()
        };
        let mut is_lost = vec![false; count];
        // How many more of its moves must be lost for a state to be.
        let mut to_lose = needs(Player::Right);
        let distances = loop {
            let mut to_win = needs(Player::Left);
            for state in (0..count).filter(|&state| !is_lost[state]) {
                checkpoint();
                for arrival in self.arrivals(state).filter(|arrival| arrival.counts) {
                    to_win[arrival.from as usize] = to_win[arrival.from as usize].saturating_sub(1);
                }
            }
            let mut won: Vec<usize> = (0..count).filter(|&state| to_win[state] == 0 && !is_lost[state]).collect();
            let mut distances = vec![None; count];
            won.iter().for_each(|&state| distances[state] = Some(0));
            let mut next = 0;
            while let Some(&state) = won.get(next) {
                checkpoint();
                next += 1;
                for from in self.arrivals(state).filter(|arrival| !arrival.counts).map(|arrival| arrival.from as usize)
                {
                    to_win[from] = to_win[from].saturating_sub(1);
                    if to_win[from] == 0 && distances[from].is_none() && !is_lost[from] {
                        distances[from] = distances[state].map(|distance| distance + 1);
                        won.push(from);
                    }
                }
            }
            // The rest are lost, and so is every state from which Right can force play to them.
            let mut lost: Vec<usize> =
                (0..count).filter(|&state| distances[state].is_none() && !is_lost[state]).collect();
            if lost.is_empty() {
                break distances;
            }
            lost.iter().for_each(|&state| is_lost[state] = true);
            while let Some(state) = lost.pop() {
                checkpoint();
                for from in self.arrivals(state).map(|arrival| arrival.from as usize) {
                    to_lose[from] = to_lose[from].saturating_sub(1);
                    if to_lose[from] == 0 && !std::mem::replace(&mut is_lost[from], true) {
                        lost.push(from);
                    }
                }
            }
        };
        self.states.into_iter().zip(distances)
    }
}
