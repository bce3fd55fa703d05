//! A match that is played for the score.

use std::time::Duration;

use cgt_core::{Dyadic, Error, Position};
use cgt_solve::Term;

use super::hot::{HotSum, Plan, Strategy, are_scored, bounds, pieces};
use super::moves::{Move, moves_in};
use super::{Match, within};

impl Match {
    /// Whether the players of some position in it count points, as in Go.
    pub fn is_scored(&self) -> bool {
        !self.is_misere && are_scored(&self.terms)
    }

    /// The score, if every part has become a number.
    pub fn final_score(&self) -> Result<Option<Dyadic>, Error> {
        let mut score = Dyadic::ZERO;
        for part in pieces(self.form())? {
            let [least, most] = bounds(part)?;
            let Some(number) = least.as_number().filter(|_| least == most) else { return Ok(None) };
            score = score + number;
        }
        Ok(Some(score))
    }

    /// The ambient temperature: the lowest that the highest temperature has been so far.
    #[doc(hidden)]
    pub fn ambient(&self) -> Result<Dyadic, Error> {
        let temperature = |terms| HotSum::as_seen_by(terms, self.turn)?.temperature();
        self.earlier.iter().try_fold(temperature(&self.terms)?, |lowest, terms| Ok(lowest.min(temperature(terms)?)))
    }

    /// What the strategy does now, unless there is no move. A part that depends on a ko is taken at its worst.
    pub fn plan(&self, strategy: Strategy) -> Result<Option<Plan>, Error> {
        let (sum, is_allowed) = (HotSum::as_seen_by(&self.terms, self.turn)?, |chosen: &Move| !self.is_banned(chosen));
        let (ambient, fresh) = match self.earlier.last().filter(|_| strategy == Strategy::Sentestrat) {
            Some(before) => (self.ambient()?, sum.parts_since(&HotSum::as_seen_by(before, self.turn)?)),
            None => (sum.temperature()?, Vec::new()),
        };
        let Some(mut plan) = sum.plan_among(strategy, self.turn, &ambient, &fresh, &is_allowed)? else {
            return Ok(sum.strongest_move(self.turn, &is_allowed)?.map(|chosen| Plan {
                chosen,
                tax: None,
                score: None,
            }));
        };
        // Sentestrat's theorem is about a whole game, in which the ambient starts at the highest temperature.
        if plan.score.is_none() && (strategy != Strategy::Sentestrat || self.earlier.is_empty()) {
            plan.score = sum.guarantee(strategy, self.turn, self.turn)?;
        }
        Ok(Some(plan))
    }

    /// [`Match::plan`] and the strategy that made it. That is sentestrat if perfect play is not found in time.
    #[doc(hidden)]
    pub fn plan_within(&self, strategy: Strategy, patience: Duration) -> Result<Option<(Strategy, Plan)>, Error> {
        let (strategy, plan) = match strategy {
            Strategy::Perfect => match within(patience, || self.plan(strategy)) {
                Some(plan) => (strategy, plan),
                None => (Strategy::Sentestrat, self.plan(Strategy::Sentestrat)),
            },
            _ => (strategy, self.plan(strategy)),
        };
        Ok(plan?.map(|plan| (strategy, plan)))
    }

    /// The ko rule: a move on a Go board may not undo the last one, unless there is no other.
    pub(super) fn is_banned(&self, chosen: &Move) -> bool {
        let look = |term: &Term| term.position().filter(|position| position.goban().is_some()).map(|on| on.diagram());
        let (index, option) = chosen.change();
        let Some(before) = self.earlier.last().and_then(|terms| look(terms.get(index)?)) else { return false };
        look(&option).as_ref() == Some(&before)
            && look(&self.terms[index]) != Some(before)
            && moves_in(&self.terms, self.turn).is_ok_and(|moves| moves.len() > 1)
    }
}
