//! Perfect play for the score, found by asking for the stop that each move leaves.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;

use cgt_core::{Dyadic, Error, Game, Player, checkpoint};
use cgt_solve::sums;
use rustc_hash::{FxHashMap, FxHashSet};

use super::walls::{Walls, options_from_the_best};
use super::{Allowed, Change, HotSum, Plan, are_scored, chilling};
use crate::play::moves::Move;

impl HotSum {
    /// The canonical moves in the parts that are no numbers, each as a place and an option, with the likeliest first.
    ///
    /// By the number avoidance theorem, one of them is best.
    fn candidates(&self, player: Player) -> Result<Vec<(usize, Game)>, Error> {
        let (mut ranked, mut seen) = (Vec::new(), FxHashSet::default());
        for (place, &value) in
            self.values.iter().enumerate().filter(|(_, value)| !value.is_number() && seen.insert(**value))
        {
            let temperature = Walls::of(value)?.temperature.clone();
            let options = options_from_the_best(value, player, &temperature)?;
            ranked.extend(options.into_iter().map(|option| (Reverse(temperature.clone()), place, option)));
        }
        ranked.sort_by(|a, b| a.0.cmp(&b.0));
        let mut candidates: Vec<_> = ranked.into_iter().map(|(_, place, option)| (place, option)).collect();
        // Many moves of an endgame are equally hot, and the best is one whose incentive no other exceeds.
        if are_scored(&self.terms) {
            let incentive = |&(place, option): &(usize, Game)| player.favour(option - self.values[place]);
            let incentives: Vec<Game> = candidates.iter().map(incentive).collect();
            candidates.sort_by_cached_key(|candidate| {
                checkpoint();
                let own = incentive(candidate);
                incentives.iter().any(|&other| other > own)
            });
        }
        Ok(candidates)
    }

    /// A move with the best score, among those in parts that are no numbers. At a score of 0 it wins if any does.
    pub(super) fn best_plan(&self, player: Player, is_allowed: Allowed) -> Result<Option<Plan>, Error> {
        let target = self.best_score(player);
        let needs_last_move = target == Dyadic::ZERO && sums::wins(&self.values, player);
        let (mut best, mut best_rank, mut changes) = (None, None, FxHashMap::default());
        for (place, option) in self.candidates(player)? {
            let after = [&self.values[..place], &[option], &self.values[place + 1..]].concat();
            let score = chilling::stop(&after, player.opponent());
            let is_perfect = score == target && !(needs_last_move && sums::wins(&after, player.opponent()));
            let rank = Some((player.favour(score.clone()), is_perfect));
            if rank <= best_rank {
                continue;
            }
            let term = self.parts[place].0;
            let changes = match changes.entry(term) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unknown) => unknown.insert(Change::all(&self.terms, term, player)?),
            };
            let mut moves = self.moves_in(place, changes)?.into_iter();
            if let Some((chosen, _)) = moves.find(|(chosen, value)| player.likes(*value, option) && is_allowed(chosen))
            {
                (best, best_rank) = (Some(Plan { chosen, tax: None, score: Some(score) }), rank);
                if is_perfect {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// The values of the parts after a move, as `side` can be sure of them.
    fn values_after(&self, change: &Change, side: Player) -> Result<Vec<Game>, Error> {
        let term = change.chosen.change().0;
        let place = self.parts.iter().position(|&(index, part)| index == term && change.removes(part));
        let mut values = self.values.clone();
        place.into_iter().for_each(|place| values[place] = Game::ZERO);
        values.push(change.leaves_of(place.map(|place| self.parts[place].1), side)?);
        Ok(values)
    }

    fn changes(&self, player: Player) -> Result<Vec<Change>, Error> {
        let by_term = (0..self.terms.len()).map(|term| Change::all(&self.terms, term, player));
        Ok(by_term.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
    }

    fn is_won_after(&self, change: &Change, side: Player) -> Result<bool, Error> {
        let (values, opponent) = (self.values_after(change, side)?, change.chosen.player().opponent());
        let score = chilling::stop(&values, opponent);
        Ok(if score == Dyadic::ZERO { !sums::wins(&values, opponent) } else { opponent.likes(Dyadic::ZERO, score) })
    }

    /// The moves after which `player` wins. It is an error if the bounds of an option leave that open.
    pub(in crate::play) fn winning_moves(&self, player: Player) -> Result<Vec<Move>, Error> {
        let mut winners = Vec::new();
        for change in self.changes(player)? {
            if self.is_won_after(&change, player)? {
                winners.push(change.chosen);
            } else if self.is_won_after(&change, player.opponent())? {
                change
                    .check_exact()
                    .map_err(|why| Error::Undefined(format!("after {}, {why}", change.chosen.words())))?;
            }
        }
        Ok(winners)
    }

    /// The move with the best score, unless only the last move decides who wins and another gets it.
    pub(in crate::play) fn strongest_move(&self, player: Player, is_allowed: Allowed) -> Result<Option<Move>, Error> {
        let plan = self.best_plan(player, is_allowed)?;
        if let Some(plan) = plan.as_ref().filter(|plan| plan.score != Some(Dyadic::ZERO)) {
            return Ok(Some(plan.chosen.clone()));
        }
        let mut ranked = Vec::new();
        for change in self.changes(player)?.into_iter().filter(|change| is_allowed(&change.chosen)) {
            let score = player.favour(chilling::stop(&self.values_after(&change, player)?, player.opponent()));
            let is_planned = plan.as_ref().is_some_and(|plan| plan.chosen == change.chosen);
            ranked.push(((score, self.is_won_after(&change, player)?, is_planned), change.chosen));
        }
        Ok(ranked.into_iter().rev().max_by(|a, b| a.0.cmp(&b.0)).map(|(_, chosen)| chosen))
    }
}
