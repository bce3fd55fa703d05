//! Alpha-beta search over sums of pieces.
//!
//! The *worth* of a sum to the player who moves first is his stop in his own favour, plus 1 if he wins even when
//! he must give up that much, and else less 1. He wins the sum less a number exactly if the worth is above that
//! number. Three theorems keep the search small.
//!
//! - Number avoidance: nobody need move in a number while some term is not one.
//! - A move whose incentive is at most another's is dominated.
//! - By thermography, the first player's stop is at least the mean, and at most the highest temperature beyond it.

use std::cmp::Reverse;

use cgt_core::internal::spare_memory;
use cgt_core::{Dyadic, Game, Player, Room, recurse, report};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::pieces::{GRID, Move, PieceId, Pieces, Score};
use super::{mean, wins_by_adding};

/// The pieces of a sum, hottest first. No two cancel.
type State = SmallVec<[PieceId; 24]>;

/// The least and the most that a worth can be. Both are odd.
#[derive(Clone, Copy)]
struct Bounds {
    least: Score,
    most: Score,
}

impl Bounds {
    /// The bound that shows on which side of the even number `need` the worth lies, if either does.
    fn settling(self, need: Score) -> Option<Score> {
        if self.least > need { Some(self.least) } else { (self.most < need).then_some(self.most) }
    }
}

/// What is known of a state for one player, and how many states were searched to find that.
struct Known {
    bounds: Bounds,
    effort: u64,
}

pub(super) struct Search {
    pieces: Pieces,
    known: [FxHashMap<State, Known>; 2],
    /// The most states that are kept for each player.
    pub(super) capacity: usize,
    searched: u64,
}

impl Search {
    pub(super) fn new(pieces: Pieces) -> Search {
        // Two maps, each with empty slots and with the old one beside it as it grows, take half of what is spare.
        let bytes_each = 16 * (size_of::<(State, Known)>() + 32);
        let capacity = (spare_memory().unwrap_or(4 << 30) / bytes_each).max(1 << 10);
        Search { pieces, known: Default::default(), capacity, searched: 0 }
    }

    pub(super) fn knows(&self, terms: &[Game]) -> bool {
        self.pieces.ids(terms).is_some()
    }

    pub(super) fn wins(&mut self, terms: &[Game], player: Player) -> bool {
        let need = self.pieces.score_like(&player.favour(-mean(terms)));
        self.bound(&self.state(terms), player, need) > need
    }

    pub(super) fn stop(&mut self, terms: &[Game], player: Player) -> Dyadic {
        let state = self.state(terms);
        let nearest_point = |worth: Score| (worth + GRID / 2).div_euclid(GRID);
        let Bounds { least, most } = self.bounds(&state, player);
        let (mut least, mut most) = (nearest_point(least), nearest_point(most));
        while least < most {
            let need = least.midpoint(most) * GRID + GRID / 2;
            let bound = self.bound(&state, player, need);
            *(if bound > need { &mut least } else { &mut most }) = nearest_point(bound);
        }
        mean(terms) + player.favour(self.pieces.number(least * GRID))
    }

    fn state(&self, terms: &[Game]) -> State {
        let mut state = State::new();
        let ids = self.pieces.ids(terms).expect("the search was made for these terms");
        ids.into_iter().for_each(|id| self.add(&mut state, id));
        state
    }

    fn add(&self, state: &mut State, id: PieceId) {
        let negative = self.pieces.pieces[usize::from(id)].negative;
        match negative.and_then(|negative| state.binary_search(&negative).ok()) {
            Some(place) => _ = state.remove(place),
            None => state.insert(state.partition_point(|&other| other < id), id),
        }
    }

    fn after(&self, state: &State, played: &Move) -> State {
        let mut after = State::from_slice(state);
        after.remove(state.partition_point(|&other| other < played.from));
        played.to.into_iter().for_each(|id| self.add(&mut after, id));
        after
    }

    fn temperature(&self, state: &State) -> Score {
        state.first().map_or(0, |&id| self.pieces.pieces[usize::from(id)].temperature)
    }

    fn bounds_on_sight(&self, state: &State) -> Bounds {
        Bounds { least: -1, most: if state.is_empty() { -1 } else { self.temperature(state) + 1 } }
    }

    fn bounds(&self, state: &State, player: Player) -> Bounds {
        self.known[player].get(state).map_or_else(|| self.bounds_on_sight(state), |known| known.bounds)
    }

    /// A bound on the worth of `state`: from below if that is above the even number `need`, and else from above.
    fn bound(&mut self, state: &State, player: Player, need: Score) -> Score {
        let mut bounds = self.bounds(state, player);
        if let Some(bound) = bounds.settling(need) {
            return bound;
        }
        let before = self.searched;
        self.searched += 1;
        if self.searched.is_multiple_of(1 << 14) {
            report("sums searched", self.searched, None);
        }
        let bound = if self.temperature(state) == 0 {
            // Only infinitesimals are left, and neither means nor temperatures tell them apart.
            let games: Vec<Game> = state.iter().map(|&id| self.pieces.pieces[usize::from(id)].game).collect();
            if wins_by_adding(&games, player) { 1 } else { -1 }
        } else {
            recurse(|| self.bound_by_moves(state, player, need))
        };
        *(if bound > need { &mut bounds.least } else { &mut bounds.most }) = bound;
        self.remember(state, player, Known { bounds, effort: self.searched - before });
        bound
    }

    fn bound_by_moves(&mut self, state: &State, player: Player, need: Score) -> Score {
        let (opponent, mut best) = (player.opponent(), -1);
        let mut open: SmallVec<[(Score, Score, State); 6]> = SmallVec::new();
        for played in self.undominated_moves(state, player) {
            let (after, reply_need) = (self.after(state, &played), played.gain - need);
            let on_sight = self.bounds_on_sight(&after).settling(reply_need);
            match on_sight.or_else(|| self.bounds(&after, opponent).settling(reply_need)) {
                Some(reply) if reply < reply_need => return played.gain - reply,
                Some(reply) => best = best.max(played.gain - reply),
                None => open.push((self.promise(&played, &after), played.gain, after)),
            }
        }
        open.sort_by_key(|&(promise, ..)| Reverse(promise));
        for (_, gain, after) in &open {
            best = best.max(gain - self.bound(after, opponent, gain - need));
            if best > need {
                break;
            }
        }
        best
    }

    /// A guess at the worth of a move: the reply is usually worth about half the temperature.
    fn promise(&self, played: &Move, after: &State) -> Score {
        played.gain - self.temperature(after) / 2
    }

    fn undominated_moves(&mut self, state: &State, player: Player) -> SmallVec<[Move; 16]> {
        let mut kept: SmallVec<[Move; 16]> = SmallVec::new();
        for copies in state.chunk_by(|a, b| a == b) {
            for place in self.pieces.pieces[usize::from(copies[0])].moves[player].clone() {
                let offered = self.pieces.moves[place];
                if !kept.iter().any(|other| self.pieces.dominates(other, &offered)) {
                    kept.retain(|other| !self.pieces.dominates(&offered, other));
                    kept.push(offered);
                }
            }
        }
        kept
    }

    /// A full table forgets the cheaper half or more of what it knows.
    fn remember(&mut self, state: &State, player: Player, found: Known) {
        let known = &mut self.known[player];
        if let Some(old) = known.get_mut(state) {
            *old = Known { effort: old.effort + found.effort, ..found };
            return;
        }
        if known.len() >= self.capacity {
            let mut efforts: Vec<u64> = known.values().map(|known| known.effort).collect();
            let median = *efforts.select_nth_unstable(known.len() / 2).1;
            known.retain(|_, known| known.effort > median);
        }
        known.make_room().insert(State::from_slice(state), found);
    }
}
