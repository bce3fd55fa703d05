//! The search for an impartial game, where the value to compare with is a nimber: Lemoine and Viennot's method.
//!
//! A position is `*n` if it is lost beside `*n`, and one winning move settles that it is not. Where a move leaves
//! several parts, all but the largest are valued and folded into `n`.

use std::cmp::Reverse;
use std::sync::LazyLock;

use cgt_core::{Error, Game, Player, recurse};
use smallvec::SmallVec;

use super::cache::{Fact, View};
use super::crew::{Crew, Halt, circle, watched_place};
use super::options::{Rules, Stacks, Sum, Term};

/// From here up, few options have the value, and it is quicker to find the position's own among the smaller ones.
const RARE_VALUE: u32 = 4;
/// From here up, the table cannot say that a value is ruled out, so the position is valued instead.
const LARGE_VALUE: u32 = 31;
/// What it adds to the score of an option that one more value is ruled out for it.
const SCORE_PER_VALUE_RULED_OUT: i32 = 3;

/// A nim-value, or some values that are ruled out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Knowledge(u32);

impl Knowledge {
    const EXACT: u32 = 1 << 31;

    fn exactly(value: u32) -> Knowledge {
        Knowledge(Knowledge::EXACT | value)
    }

    fn anything_but(value: u32) -> Knowledge {
        Knowledge(1u32.unbounded_shl(value) & !Knowledge::EXACT)
    }

    fn value(self) -> Option<u32> {
        (self.0 & Knowledge::EXACT != 0).then_some(self.0 & !Knowledge::EXACT)
    }

    fn has_value(self, value: u32) -> Option<bool> {
        match self.value() {
            Some(known) => Some(known == value),
            None => (self.0 & Knowledge::anything_but(value).0 != 0).then_some(false),
        }
    }

    fn and(self, other: Knowledge) -> Knowledge {
        [self, other].into_iter().find(|either| either.value().is_some()).unwrap_or(Knowledge(self.0 | other.0))
    }
}

/// An option whose value is not known yet.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Unsettled {
    score: Reverse<i32>,
    /// The place of the sum of its parts, and that of the largest whose value is not known.
    sum: u32,
    largest: u32,
}

pub(super) struct NimSearch<'a, P> {
    pub(super) rules: &'a dyn Rules<P>,
    pub(super) crew: &'a Crew,
    pub(super) known: View<'a, P, Knowledge>,
    pub(super) stacks: Stacks<P>,
    pub(super) waiting: Vec<Unsettled>,
    /// The terms being asked about, from the first down, each with its heap.
    pub(super) path: Vec<(usize, u32)>,
    pub(super) questions: u64,
    pub(super) shared_size: u32,
}

/// The heap that a value is, if this search can use it.
#[inline]
fn small_heap(value: Game) -> Option<u32> {
    static COMMON: LazyLock<[Game; 8]> = LazyLock::new(|| std::array::from_fn(Game::nimber));
    let common = COMMON.iter().position(|&nimber| nimber == value).map(|heap| heap as u32);
    common.or_else(|| u32::try_from(value.as_nimber()?).ok().filter(|&heap| heap < 1 << 30))
}

#[inline]
fn heap_of(sum: &Sum) -> Result<u32, Halt> {
    let fault = || Error::Invalid("an impartial ruleset gave a part a value that is not a nimber below *2^30".into());
    Ok(small_heap(sum.known).ok_or_else(fault)?)
}

impl<P: Clone + Eq> NimSearch<'_, P> {
    /// The value of a sum.
    pub(super) fn value(&mut self, sum: &Sum) -> Result<Game, Halt> {
        sum.terms.clone().try_fold(sum.known, |total, index| Ok(total + Game::nimber(self.nim_value(index)?)))
    }

    /// Whether `first` wins the sum plus `rest` by moving first.
    pub(super) fn wins(&mut self, sum: &Sum, rest: Game, first: Player) -> Result<bool, Halt> {
        let largest = sum.terms.start..sum.terms.end.min(sum.terms.start + 1);
        let rest = rest + self.value(&Sum { terms: largest.end..sum.terms.end, ..sum.clone() })?;
        match small_heap(rest).filter(|&heap| heap < LARGE_VALUE && !largest.is_empty()) {
            Some(heap) => Ok(!self.has_value(largest.start, heap)?),
            None => {
                let value = self.value(&Sum { terms: largest, known: Game::ZERO, ..sum.clone() })?;
                Ok(!first.likes(-rest, value))
            }
        }
    }

    #[inline]
    fn knowledge(&self, term: &Term<P>) -> Knowledge {
        let mut knowledge = Knowledge::default();
        self.known.find(term.hash, |key| *key == term.position, |fact| knowledge = fact.value);
        knowledge
    }

    fn learn(&mut self, index: usize, knowledge: Knowledge, cost: u64) {
        let (term, fact) = (&self.stacks.terms[index], Fact { kind: 0, value: knowledge });
        self.known.store(term.hash, term.position.clone(), fact, cost, |new, old| {
            new.value = new.value.and(old.value);
            true
        });
    }

    fn nim_value(&mut self, index: usize) -> Result<u32, Halt> {
        if let Some(value) = self.knowledge(&self.stacks.terms[index]).value() {
            return Ok(value);
        }
        let mut value = 0;
        while !self.ask(index, value, false)? {
            value += 1;
        }
        Ok(value)
    }

    /// Whether the term plus `*heap` is lost for the player to move.
    fn has_value(&mut self, index: usize, heap: u32) -> Result<bool, Halt> {
        if heap >= LARGE_VALUE { Ok(self.nim_value(index)? == heap) } else { self.ask(index, heap, true) }
    }

    /// [`NimSearch::has_value`], where `may_be_less` says whether a smaller value is still possible.
    fn ask(&mut self, index: usize, heap: u32, may_be_less: bool) -> Result<bool, Halt> {
        if let Some(answer) = self.knowledge(&self.stacks.terms[index]).has_value(heap) {
            return Ok(answer);
        }
        let first_question = self.questions;
        self.count_question()?;
        let term = &self.stacks.terms[index];
        if let Some(place) = watched_place(self.path.len())
            && let (earlier, _) = self.path[place]
            && earlier != index
            && self.stacks.terms[earlier].position == term.position
        {
            return Err(circle());
        }
        let mark = (term.size >= self.shared_size).then_some(term.hash);
        mark.inspect(|&mark| self.crew.set_busy(mark, true));
        let (heights, first_waiting) = (self.stacks.heights(), self.waiting.len());
        self.path.push((index, heap));
        let is_won = recurse(|| self.has_winning_move(index, heap, may_be_less));
        self.path.pop();
        self.stacks.truncate(heights);
        self.waiting.truncate(first_waiting);
        mark.inspect(|&mark| self.crew.set_busy(mark, false));
        let (is_won, ruled_out) = match is_won {
            Err(Halt::Overtaken(place, answer)) if place == self.path.len() => return Ok(answer),
            is_won => is_won?,
        };
        let knowledge = if is_won { ruled_out.and(Knowledge::anything_but(heap)) } else { Knowledge::exactly(heap) };
        self.learn(index, knowledge, self.questions - first_question);
        Ok(!is_won)
    }

    fn count_question(&mut self) -> Result<(), Halt> {
        self.questions += 1;
        if !self.questions.is_multiple_of(Crew::ROUND) {
            return Ok(());
        }
        self.crew.end_round()?;
        let shared = self.path.iter().take(if self.crew.has_company() { 64 } else { 0 });
        let answer = |&(index, heap): &(usize, u32)| self.knowledge(&self.stacks.terms[index]).has_value(heap);
        let answered = shared.enumerate().find_map(|(place, question)| Some((place, answer(question)?)));
        answered.map_or(Ok(()), |(place, answer)| Err(Halt::Overtaken(place, answer)))
    }

    /// It also gives the values that were seen among the options.
    fn has_winning_move(&mut self, index: usize, heap: u32, may_be_less: bool) -> Result<(bool, Knowledge), Halt> {
        let first = self.waiting.len();
        let (is_settled, ruled_out) = self.line_up_options(index, heap)?;
        let smaller_heaps = (0..if may_be_less { heap } else { 0 }).filter(|&less| ruled_out.has_value(less).is_none());
        let wins_in_heap = |search: &mut Self| {
            smaller_heaps.clone().try_fold(false, |wins, less| Ok::<_, Halt>(wins || search.ask(index, less, false)?))
        };
        let is_won = is_settled
            || (heap >= RARE_VALUE && wins_in_heap(self)?)
            || self.wins_in_term(first, heap)?
            || (heap < RARE_VALUE && wins_in_heap(self)?);
        Ok((is_won, ruled_out))
    }

    fn wins_in_term(&mut self, first: usize, heap: u32) -> Result<bool, Halt> {
        let mut put_off = SmallVec::<[Unsettled; 8]>::new();
        for place in first..self.waiting.len() {
            let option = self.waiting[place];
            let largest = &self.stacks.terms[option.largest as usize];
            if place > first && largest.size >= self.shared_size && self.crew.is_busy(largest.hash) {
                put_off.push(option);
            } else if self.wins_by(option, heap)? {
                return Ok(true);
            }
        }
        put_off.into_iter().try_fold(false, |wins, option| Ok(wins || self.wins_by(option, heap)?))
    }

    fn wins_by(&mut self, option: Unsettled, heap: u32) -> Result<bool, Halt> {
        let (sum, largest) = (&self.stacks.sums[option.sum as usize], option.largest as usize);
        // By the Sprague-Grundy theorem, the nim-values of the parts nim-add.
        let mut rest = heap ^ heap_of(sum)?;
        for other in sum.terms.clone().filter(|&other| other != largest) {
            rest ^= self.nim_value(other)?;
        }
        self.has_value(largest, rest)
    }

    /// Lines up the options that may have the value `heap`, easiest first. Says whether one is already known to have
    /// it, and which values the options are known to have.
    fn line_up_options(&mut self, index: usize, heap: u32) -> Result<(bool, Knowledge), Halt> {
        let (first_term, first_option, first) = (self.stacks.terms.len(), self.stacks.sums.len(), self.waiting.len());
        self.stacks.push_options_of(self.rules, index, Player::Left)?;
        self.stacks.terms[first_term..].iter().for_each(|term| self.known.prefetch(term.hash));
        let (mut is_settled, mut ruled_out) = (false, Knowledge::default());
        for (place, option) in self.stacks.sums.iter().enumerate().skip(first_option) {
            let (mut known, mut largest, mut unknown) = (heap_of(option)?, None, 0);
            for part in option.terms.clone() {
                let knowledge = self.knowledge(&self.stacks.terms[part]);
                match knowledge.value() {
                    Some(value) => known ^= value,
                    None => (largest, unknown) = (largest.or(Some((part, knowledge))), unknown + 1),
                }
            }
            match largest {
                None => {
                    ruled_out = ruled_out.and(Knowledge::anything_but(known));
                    is_settled |= known == heap;
                }
                Some((_, knowledge)) if unknown == 1 && knowledge.has_value(heap ^ known).is_some() => {}
                Some((part, knowledge)) => {
                    let bonus = SCORE_PER_VALUE_RULED_OUT * knowledge.0.count_ones() as i32;
                    let score = Reverse(self.stacks.terms[part].estimate.score.saturating_add(bonus));
                    self.waiting.push(Unsettled { score, sum: place as u32, largest: part as u32 });
                }
            }
        }
        if !is_settled {
            self.waiting[first..].sort_unstable();
        }
        Ok((is_settled, ruled_out))
    }
}
