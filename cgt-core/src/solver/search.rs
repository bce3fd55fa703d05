//! One thread's depth-first search.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::Solver;
use crate::game::canonical::{Antichain, value_of};
use crate::store::table::{FIRST_WORD, hash_of};
use crate::{Error, Game, Normal, Parts, Player, Ruleset, Unfolded, recurse, report};

/// The word of a position that some thread has started. One left by a stopped search only delays the next.
const STARTED: u64 = FIRST_WORD;
/// A search shorter than this is not worth starting threads for.
const POSITIONS_ALONE: u64 = 512;

/// The moves could not be listed, for this reason; or the search met a circle of moves, or is no longer wanted.
pub(super) struct Halt(pub(super) Option<Box<Error>>);

/// One component of one option.
struct Term<P> {
    position: P,
    hash: u64,
    is_negated: bool,
    value: Option<Game>,
}

impl<P> Term<P> {
    #[inline]
    fn signed_value(&self) -> Game {
        let value = self.value.expect("terms are solved before they are added");
        if self.is_negated { -value } else { value }
    }
}

/// An option: a known value plus some terms.
#[derive(Clone)]
struct Sum {
    known: Game,
    terms: Range<usize>,
}

pub(super) struct Search<'a, R: Ruleset> {
    solver: &'a Solver<R>,
    is_over: &'a AtomicBool,
    call_for_help: &'a dyn Fn(),
    solved: u64,
    /// Stacks that all the levels share, so that a level allocates nothing.
    terms: Vec<Term<R::Position>>,
    sums: Vec<Sum>,
    /// The terms being solved, from the root down.
    path: Vec<usize>,
    moves: Vec<R::Position>,
    parts: Parts<R::Position>,
    values: Vec<Game>,
}

impl<'a, R: Ruleset> Search<'a, R> {
    pub(super) fn new(solver: &'a Solver<R>, is_over: &'a AtomicBool, call_for_help: &'a dyn Fn()) -> Self {
        Search {
            solver,
            is_over,
            call_for_help,
            solved: 0,
            terms: Vec::new(),
            sums: Vec::new(),
            path: Vec::new(),
            moves: Vec::new(),
            parts: Parts::new(),
            values: Vec::new(),
        }
    }

    /// The value of a position that is not entered in the table.
    pub(super) fn value_once(&mut self, position: R::Position) -> Result<Game, Halt> {
        self.restart();
        // With this hash, the look for its entry touches memory that is already in the cache.
        self.terms.push(Term { position, hash: 0, is_negated: false, value: None });
        self.solve(0)
    }

    #[inline(always)]
    fn restart(&mut self) {
        self.solved = 0;
        self.terms.clear();
        self.sums.clear();
        self.path.clear();
    }

    pub(super) fn value(&mut self, position: &R::Position) -> Result<Game, Halt> {
        self.restart();
        self.push_sum(position.clone());
        self.solve_terms(0)?;
        Ok(self.sums[0].known + self.terms.iter().map(Term::signed_value).sum())
    }

    #[inline(always)]
    fn push_sum(&mut self, position: R::Position) {
        let (ruleset, first) = (&self.solver.ruleset, self.terms.len());
        ruleset.split(position, &mut self.parts);
        while let Some(part) = self.parts.positions.pop() {
            let (position, is_negated) = match ruleset.normalize(part) {
                Normal::Same(position) => (position, false),
                Normal::Negated(position) => (position, true),
            };
            self.terms.push(Term { hash: hash_of(&position), position, is_negated, value: None });
        }
        let known = std::mem::replace(&mut self.parts.known, Game::ZERO);
        self.sums.push(Sum { known, terms: first..self.terms.len() });
    }

    /// Gives a value to every term from `first` on.
    fn solve_terms(&mut self, first: usize) -> Result<(), Halt> {
        let (table, end) = (&self.solver.table, self.terms.len());
        // All the loads start before any is waited for.
        let view = table.view();
        self.terms[first..].iter().for_each(|term| view.prefetch(term.hash));
        for term in &mut self.terms[first..] {
            let word = view.find(term.hash, |position, _| *position == term.position);
            term.value = word.and_then(|word| Game::from_word(word.load(Acquire)));
        }
        drop(view);
        for takes_started in [false, true] {
            let mut has_skipped = false;
            for index in first..end {
                let Term { position, hash, value: None, .. } = &self.terms[index] else { continue };
                let (word, is_new) =
                    table.find_or_insert(*hash, |key, _| key == position, || (position.clone(), STARTED));
                self.terms[index].value = match Game::from_word(word) {
                    Some(value) => Some(value),
                    None if !is_new && !takes_started => {
                        has_skipped = true;
                        None
                    }
                    None if !is_new && self.is_on_path(index) => return Err(Halt(None)),
                    None => Some(recurse(|| self.solve(index))?),
                };
            }
            if !has_skipped {
                break;
            }
        }
        Ok(())
    }

    /// Solves a term whose rules have said what it is.
    fn solve_unfolded(&mut self, index: usize, unfolded: Unfolded<R::Position>) -> Result<Game, Halt> {
        let (first_term, first_sum) = (self.terms.len(), self.sums.len());
        let sides = match unfolded {
            Unfolded::Options(sides) => Some(sides.map(|options| {
                let first = self.sums.len();
                options.into_iter().for_each(|option| self.push_sum(option));
                first..self.sums.len()
            })),
            Unfolded::Equal(position) => {
                self.push_sum(position);
                None
            }
        };
        self.path.push(index);
        self.solve_terms(first_term)?;
        self.path.pop();

        let value = match sides {
            Some(sides) => value_of(Player::BOTH.map(|player| self.best_options(player, sides[player].clone()))),
            None => self.sums[first_sum].known + self.terms[first_term..].iter().map(Term::signed_value).sum(),
        };
        self.terms.truncate(first_term);
        self.sums.truncate(first_sum);
        let term = &self.terms[index];
        if let Some(word) = self.solver.table.view().find(term.hash, |position, _| *position == term.position) {
            word.store(value.to_word(), Release);
        }
        self.count_solved();
        Ok(value)
    }

    /// Whether the term is the one at the last power of two on the path. As in Brent's test, a circle soon repeats it.
    fn is_on_path(&self, index: usize) -> bool {
        let Some(power) = self.path.len().checked_ilog2() else { return false };
        self.terms[self.path[(1 << power) - 1]].position == self.terms[index].position
    }

    fn solve(&mut self, index: usize) -> Result<Game, Halt> {
        if self.is_over.load(Relaxed) {
            return Err(Halt(None));
        }
        let unfolded = self.solver.ruleset.unfold(&self.terms[index].position);
        if let Some(unfolded) = unfolded.map_err(|error| Halt(Some(Box::new(error))))? {
            return self.solve_unfolded(index, unfolded);
        }
        let (first_term, first_sum) = (self.terms.len(), self.sums.len());
        let mut moves = std::mem::take(&mut self.moves);
        let mut sides = [0..0, 0..0];
        for player in Player::BOTH {
            let first = self.sums.len();
            let listed = self.solver.ruleset.try_moves(&self.terms[index].position, player, &mut moves);
            listed.map_err(|error| Halt(Some(Box::new(error))))?;
            moves.drain(..).for_each(|position| self.push_sum(position));
            sides[player] = first..self.sums.len();
            if self.solver.ruleset.is_impartial() {
                sides[Player::Right] = first..self.sums.len();
                break;
            }
        }
        self.moves = moves;

        self.path.push(index);
        self.solve_terms(first_term)?;
        self.path.pop();

        let value = self.value_of_options(sides);
        self.terms.truncate(first_term);
        self.sums.truncate(first_sum);
        let term = &self.terms[index];
        if let Some(word) = self.solver.table.view().find(term.hash, |position, _| *position == term.position) {
            word.store(value.to_word(), Release);
        }
        self.count_solved();
        Ok(value)
    }

    #[inline(always)]
    fn best_options(&mut self, player: Player, sums: Range<usize>) -> Antichain {
        // Options that are one value plus a number come first. With luck they dominate the real sums unseen.
        self.values.clear();
        let mut real_sums = sums.start;
        for index in sums.clone() {
            let sum = self.sums[index].clone();
            let easy = self.terms[sum.terms.clone()].iter().try_fold(sum.known, |total, term| {
                let value = term.signed_value();
                (total.is_number() || value.is_number()).then(|| total + value)
            });
            if let Some(value) = easy {
                self.values.push(value);
            } else {
                self.sums[real_sums] = sum;
                real_sums += 1;
            }
        }
        let mut best = Antichain::of(player, &mut self.values);
        for sum in &self.sums[sums.start..real_sums] {
            let values = self.terms[sum.terms.clone()].iter().map(Term::signed_value);
            if !best.outclasses_sum(values.clone().chain([sum.known])) {
                best.offer(values.fold(sum.known, |total, value| total + value));
            }
        }
        best
    }

    #[inline(always)]
    fn value_of_options(&mut self, sides: [Range<usize>; 2]) -> Game {
        if !self.solver.ruleset.is_impartial() {
            return value_of(Player::BOTH.map(|player| self.best_options(player, sides[player].clone())));
        }
        // By Sprague and Grundy's theorem, it is the least nimber that is not an option.
        let total =
            |sum: &Sum| self.terms[sum.terms.clone()].iter().fold(sum.known, |all, term| all + term.signed_value());
        let options = self.sums[sides[Player::Left].clone()].iter().map(total);
        Game::small_mex(options.clone()).unwrap_or_else(|| Game::new(options.clone(), options))
    }

    fn count_solved(&mut self) {
        self.solved += 1;
        if self.solved == POSITIONS_ALONE {
            (self.call_for_help)();
        } else if self.solved.is_multiple_of(4096) {
            report("positions", self.solver.table.len() as u64, None);
        }
    }
}
