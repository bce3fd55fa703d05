//! One thread's search for whether a sum is at least a value.
//!
//! `S >= K` unless some Right option of `S` is `<= K`, or some Left option of `K` is `>= S`. The search stops at the
//! first such refutation. Small parts that split off are valued, and move into `K`.

use std::cmp::Reverse;
use std::ops::Range;

use cgt_core::internal::{any_option, stop};
use cgt_core::{Game, Player, Sizes, recurse};
use smallvec::SmallVec;

use super::crew::{Crew, Halt, circle, watched_place};
use super::facts::{Claim, FactsView};
use super::options::{Rules, Stacks, Sum, Term, hash_of, plus};

/// This many moves in the sum are tried before those in the value, and before the others are split.
const LIKELIEST: usize = 2;
/// A part that is asked about still, when this much is known of it, is valued if that may be quick. Else facts about
/// values that do not compare could push each other out of the table again and again.
const MOST_FACTS: usize = 5;

/// Whether the terms of a sum are at least as good for `side` as `target`.
#[derive(Clone)]
pub(super) struct Question {
    /// Its known value is zero.
    sum: Sum,
    side: Player,
    target: Game,
    /// How many moves in the terms led to it.
    moves: u32,
}

impl Question {
    pub(super) fn mark(&self) -> u64 {
        hash_of(&(self.sum.hash, self.target, self.side))
    }
}

pub(super) struct Search<'a, P> {
    pub(super) rules: &'a dyn Rules<P>,
    pub(super) sizes: Sizes,
    pub(super) is_all_small: bool,
    pub(super) crew: &'a Crew,
    pub(super) facts: FactsView<'a, P>,
    pub(super) stacks: Stacks<P>,
    /// The options still to try at each level, as their scores and their places among the sums.
    pub(super) waiting: Vec<(Reverse<i32>, u32)>,
    /// The questions being asked, from the first down.
    pub(super) path: Vec<Question>,
    pub(super) questions: u64,
    /// A smaller sum is too quickly solved for threads to keep out of each other's way.
    pub(super) shared_size: u32,
}

impl<P: Clone + Eq> Search<'_, P> {
    /// Whether `sum` is at least as good for `side` as `target`.
    pub(super) fn holds(&mut self, sum: &Sum, side: Player, target: Game) -> Result<bool, Halt> {
        if let Some(answer) = self.on_sight(sum, side, target) {
            return Ok(answer);
        }
        let question = self.question(sum, side, target, 0)?;
        self.answer(&question)
    }

    fn terms(&self, sum: &Sum) -> &[Term<P>] {
        &self.stacks.terms[sum.terms.clone()]
    }

    /// [`Search::holds`], if the bounds or the table tell.
    #[inline]
    pub(super) fn on_sight(&self, sum: &Sum, side: Player, target: Game) -> Option<bool> {
        self.by_bounds(sum, side, target).or_else(|| self.facts.recall(&self.stacks.terms, sum, side, target))
    }

    /// It always tells if the sum has no terms.
    #[inline(always)]
    fn by_bounds(&self, sum: &Sum, side: Player, target: Game) -> Option<bool> {
        if self.is_all_small {
            // The sum is infinitesimal, so it leaves the stops of the difference as they are.
            let stop = stop(target, side);
            if stop != Game::ZERO {
                return Some(side.likes(Game::ZERO, stop));
            }
        }
        let terms = self.terms(sum);
        // Adding keeps order, so the sum lies between the sums of the bounds.
        let reaches = |player: Player| {
            let bound =
                terms.iter().try_fold(sum.known, |total, term| Some(plus(total, term.estimate.bounds[player]?)));
            bound.map(|bound| side.likes(bound, target))
        };
        if reaches(side.opponent()) == Some(false) { Some(false) } else { reaches(side).filter(|&holds| holds) }
    }

    /// Moves the known value of a sum into the target, with the values of the terms that are better kept apart.
    pub(super) fn question(&mut self, sum: &Sum, side: Player, target: Game, moves: u32) -> Result<Question, Halt> {
        let (Range { start, mut end }, mut known) = (sum.terms.clone(), sum.known);
        while end > start + 1 && self.stacks.terms[end - 1].size <= self.sizes.apart {
            end -= 1;
            known += self.value(end)?;
        }
        let sum = if end == sum.terms.end {
            Sum { known: Game::ZERO, ..sum.clone() }
        } else {
            self.stacks.sum_of(start..end, Game::ZERO, 0)
        };
        Ok(Question { sum, side, target: target - known, moves })
    }

    /// The answer, if it is known by now.
    #[inline]
    pub(super) fn recall(&self, question: &Question) -> Option<bool> {
        self.on_sight(&question.sum, question.side, question.target)
    }

    pub(super) fn answer(&mut self, question: &Question) -> Result<bool, Halt> {
        self.recall(question).map_or_else(|| self.search(question), Ok)
    }

    fn is_shared(&self, sum: &Sum) -> bool {
        self.crew.has_company()
            && self.terms(sum).iter().map(|term| u64::from(term.size)).sum::<u64>() >= self.shared_size.into()
    }

    fn search(&mut self, question: &Question) -> Result<bool, Halt> {
        if let [only] = self.terms(&question.sum)
            && (only.size <= self.sizes.quick || self.sizes == Sizes::default())
            && self.facts.count(only) >= MOST_FACTS
        {
            return Ok(question.side.likes(self.value(question.sum.terms.start)?, question.target));
        }
        let first_question = self.questions;
        self.count_question()?;
        self.check_for_circle(question)?;
        let mark = self.is_shared(&question.sum).then(|| question.mark());
        mark.inspect(|&mark| self.crew.set_busy(mark, true));
        let (heights, first_waiting) = (self.stacks.heights(), self.waiting.len());
        self.path.push(question.clone());
        let is_refuted = recurse(|| self.is_refuted(question));
        self.path.pop();
        self.stacks.truncate(heights);
        self.waiting.truncate(first_waiting);
        mark.inspect(|&mark| self.crew.set_busy(mark, false));
        let holds = match is_refuted {
            Err(Halt::Overtaken(place, answer)) if place == self.path.len() => return Ok(answer),
            is_refuted => !is_refuted?,
        };
        let claim = if holds { Claim::Holds(question.side) } else { Claim::Fails(question.side) };
        self.facts.learn(&self.stacks.terms, &question.sum, claim, question.target, self.questions - first_question);
        Ok(holds)
    }

    pub(super) fn count_question(&mut self) -> Result<(), Halt> {
        self.questions += 1;
        if !self.questions.is_multiple_of(Crew::ROUND) {
            return Ok(());
        }
        self.crew.end_round()?;
        let shared = self.path.iter().take(64).take_while(|question| self.is_shared(&question.sum));
        let answered = shared.enumerate().find_map(|(place, question)| Some((place, self.recall(question)?)));
        answered.map_or(Ok(()), |(place, answer)| Err(Halt::Overtaken(place, answer)))
    }

    #[inline]
    fn check_for_circle(&self, question: &Question) -> Result<(), Halt> {
        let Some(earlier) = watched_place(self.path.len()).map(|place| &self.path[place]) else { return Ok(()) };
        let positions = |question: &Question| self.terms(&question.sum).iter().map(|term| &term.position);
        let is_same = earlier.sum.hash == question.sum.hash && positions(earlier).eq(positions(question));
        if is_same && earlier.moves != question.moves { Err(circle()) } else { Ok(()) }
    }

    #[inline]
    fn is_refuted(&mut self, question: &Question) -> Result<bool, Halt> {
        let Question { ref sum, side, target, moves } = *question;
        let mover = side.opponent();
        let mut targets = SmallVec::<[Game; 8]>::new();
        let refutes_on_sight = |option| {
            let answer = self.on_sight(sum, mover, option);
            targets.extend(answer.is_none().then_some(option));
            answer == Some(true)
        };
        if any_option(target, side, refutes_on_sight) {
            return Ok(true);
        }
        let (first_unsplit, term) = (self.stacks.unsplit.len(), &self.stacks.terms[sum.terms.start]);
        let (is_negated, glances) = (term.is_negated, sum.terms.len() == 1 && term.size <= self.sizes.glanced);
        let mut first_option = self.stacks.sums.len();
        if !glances {
            self.stacks.push_options(self.rules, sum, mover)?;
        } else if self.stacks.glance_at_options(self.rules, sum.terms.start, mover, target)? {
            return Ok(true);
        } else {
            self.stacks.push_unsplit(self.rules, first_unsplit, LIKELIEST, is_negated, mover)?;
        }

        // By number avoidance, a move in a number is needed only if the sum is a number too, so it is tried last.
        let mut tries_left = if target.is_number() { usize::MAX } else { LIKELIEST };
        let (mut put_off, mut is_first) = (SmallVec::<[Question; 2]>::new(), true);
        loop {
            let Some(options) = self.hopeful_options(first_option, mover, target) else { return Ok(true) };
            for place in options {
                if tries_left == 0 && self.refutes_in_target(question, &std::mem::take(&mut targets))? {
                    return Ok(true);
                }
                let option = self.stacks.sums[self.waiting[place].1 as usize].clone();
                let next = self.question(&option, mover, target, moves + 1)?;
                let refutes = match self.recall(&next) {
                    Some(answer) => answer,
                    None if !is_first && self.is_shared(&next.sum) && self.crew.is_busy(next.mark()) => {
                        put_off.push(next);
                        false
                    }
                    None => {
                        tries_left = tries_left.saturating_sub(1);
                        self.search(&next)?
                    }
                };
                if refutes {
                    return Ok(true);
                }
                is_first = false;
            }
            if self.stacks.unsplit.len() == first_unsplit {
                break;
            }
            first_option = self.stacks.sums.len();
            self.stacks.push_unsplit(self.rules, first_unsplit, usize::MAX, is_negated, mover)?;
        }
        for next in &put_off {
            if self.answer(next)? {
                return Ok(true);
            }
        }
        self.refutes_in_target(question, &targets)
    }

    fn refutes_in_target(&mut self, question: &Question, options: &[Game]) -> Result<bool, Halt> {
        for &target in options {
            if self.answer(&Question { side: question.side.opponent(), target, ..question.clone() })? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Lines up the options that may be as good for `mover` as `target`, likeliest first, unless one is known to be.
    #[inline]
    fn hopeful_options(&mut self, first_option: usize, mover: Player, target: Game) -> Option<Range<usize>> {
        let first = self.waiting.len();
        for (index, option) in self.stacks.sums.iter().enumerate().skip(first_option) {
            match self.by_bounds(option, mover, target) {
                Some(true) => return None,
                Some(false) => {}
                None => {
                    // All the loads start before any is waited for.
                    self.facts.prefetch(option);
                    self.waiting.push((Reverse(option.score), index as u32));
                }
            }
        }
        let mut end = first;
        for place in first..self.waiting.len() {
            let option = &self.stacks.sums[self.waiting[place].1 as usize];
            match self.facts.recall(&self.stacks.terms, option, mover, target) {
                Some(true) => return None,
                Some(false) => {}
                None => {
                    self.waiting[end] = self.waiting[place];
                    end += 1;
                }
            }
        }
        self.waiting.truncate(end);
        self.waiting[first..].sort_unstable();
        Some(first..end)
    }
}
