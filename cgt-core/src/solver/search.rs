//! One thread's depth-first search. It is compiled once for each type of position.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::terms::{Rules, Stacks, Term};
use crate::store::table::{FIRST_WORD, Table};
use crate::{Error, Game, recurse, report};

/// The word of a position that some thread has started. One left by a cancelled search only delays the next.
const STARTED: u64 = FIRST_WORD;
/// A search shorter than this is not worth starting threads for.
const POSITIONS_ALONE: u64 = 512;

/// The moves could not be listed, for this reason; or the search met a circle of moves, or is no longer wanted.
pub(super) struct Halt(pub(super) Option<Box<Error>>);

pub(super) struct Search<'a, P> {
    rules: &'a dyn Rules<P>,
    table: &'a Table<P>,
    is_over: &'a AtomicBool,
    call_for_help: &'a dyn Fn(),
    solved: u64,
    stacks: Stacks<P>,
    /// The terms being solved, from the root down.
    path: Vec<usize>,
}

impl<'a, P: Clone + Eq> Search<'a, P> {
    pub(super) fn new(
        rules: &'a dyn Rules<P>,
        table: &'a Table<P>,
        is_over: &'a AtomicBool,
        call_for_help: &'a dyn Fn(),
    ) -> Self {
        Search { rules, table, is_over, call_for_help, solved: 0, stacks: Stacks::new(), path: Vec::new() }
    }

    /// The value of a position that is not entered in the table.
    pub(super) fn value_once(&mut self, position: P) -> Result<Game, Halt> {
        self.restart();
        // With this hash, the look for its entry touches memory that is already in the cache.
        self.stacks.terms.push(Term { position, hash: 0, is_negated: false, is_solved: false });
        self.stacks.options.values.push(Game::ZERO);
        self.solve(0)
    }

    #[inline(always)]
    fn restart(&mut self) {
        self.solved = 0;
        self.stacks.truncate([0, 0]);
        self.path.clear();
    }

    pub(super) fn value(&mut self, position: &P) -> Result<Game, Halt> {
        self.restart();
        let makeup = self.rules.push_position(&mut self.stacks, position.clone());
        self.solve_terms(0)?;
        Ok(self.stacks.options.value(makeup))
    }

    /// Gives a value to every term from `first` on.
    fn solve_terms(&mut self, first: usize) -> Result<(), Halt> {
        let (table, Stacks { terms, options, .. }) = (self.table, &mut self.stacks);
        let end = terms.len();
        // All the loads start before any is waited for.
        let view = table.view();
        terms[first..].iter().for_each(|term| view.prefetch(term.hash));
        for (term, value) in terms[first..].iter_mut().zip(&mut options.values[first..]) {
            let word = view.find(term.hash, |position, _| *position == term.position);
            if let Some(found) = word.and_then(|word| Game::from_word(word.load(Acquire))) {
                term.settle(value, found);
            }
        }
        drop(view);
        for takes_started in [false, true] {
            let mut has_skipped = false;
            for index in first..end {
                let Term { position, hash, is_solved: false, .. } = &self.stacks.terms[index] else { continue };
                let (word, is_new) =
                    table.find_or_insert(*hash, |key, _| key == position, || (position.clone(), STARTED));
                let value = match Game::from_word(word) {
                    Some(value) => value,
                    None if !is_new && !takes_started => {
                        has_skipped = true;
                        continue;
                    }
                    None if !is_new && self.is_on_path(index) => return Err(Halt(None)),
                    None => recurse(|| self.solve(index))?,
                };
                self.stacks.terms[index].settle(&mut self.stacks.options.values[index], value);
            }
            if !has_skipped {
                break;
            }
        }
        Ok(())
    }

    /// Whether the term is the one at the last power of two on the path. As in Brent's test, a circle soon repeats it.
    fn is_on_path(&self, index: usize) -> bool {
        let Some(power) = self.path.len().checked_ilog2() else { return false };
        self.stacks.terms[self.path[(1 << power) - 1]].position == self.stacks.terms[index].position
    }

    fn solve(&mut self, index: usize) -> Result<Game, Halt> {
        if self.is_over.load(Relaxed) {
            return Err(Halt(None));
        }
        let heights = self.stacks.heights();
        let makeup = self.rules.push_options(&mut self.stacks, index).map_err(|error| Halt(Some(Box::new(error))))?;
        self.path.push(index);
        self.solve_terms(heights[0])?;
        self.path.pop();

        let value = self.stacks.options.value(makeup);
        self.stacks.truncate(heights);
        let term = &self.stacks.terms[index];
        if let Some(word) = self.table.view().find(term.hash, |position, _| *position == term.position) {
            word.store(value.to_word(), Release);
        }
        self.count_solved();
        Ok(value)
    }

    fn count_solved(&mut self) {
        self.solved += 1;
        if self.solved == POSITIONS_ALONE {
            (self.call_for_help)();
        } else if self.solved.is_multiple_of(4096) {
            report("positions", self.table.len() as u64, None);
        }
    }
}

impl<P> Term<P> {
    /// Puts its position's value, with its sign, in its `place`.
    #[inline(always)]
    fn settle(&mut self, place: &mut Game, value: Game) {
        (*place, self.is_solved) = (if self.is_negated { -value } else { value }, true);
    }
}
