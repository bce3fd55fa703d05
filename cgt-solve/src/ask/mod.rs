//! Answering by asking: one search, "is this sum of positions at least that value?", finds who wins, the stops and
//! canonical forms, and never values most of what it meets.

mod cache;
mod crew;
mod facts;
mod forms;
mod nim;
mod options;
mod search;
pub(crate) mod stops;

use std::hash::Hash;
use std::sync::Arc;

use cgt_core::{Error, Game, Normal, Outlook, Player, Ruleset, Sizes, Solver};

use self::cache::Cache;
use self::crew::{Crew, Halt};
use self::facts::Facts;
use self::nim::{Knowledge, NimSearch};
use self::options::{Rules, Stacks, Sum, hash_of};
use self::search::Search;

/// Answers questions about one ruleset's positions, and remembers as much as fits until it is dropped.
///
/// A long search uses the threads of the current [`Budget`](cgt_core::Budget), and a share of its spare memory.
///
/// ```
/// use cgt_core::{Game, Normal, Player, Ruleset};
/// use cgt_solve::Asker;
///
/// /// Left takes one counter from the heap, and Right takes two.
/// struct OneOrTwo;
///
/// impl Ruleset for OneOrTwo {
///     type Position = u32;
///
///     fn moves(&self, heap: &u32, player: Player, moves: &mut Vec<u32>) {
///         moves.extend(heap.checked_sub([1, 2][player]));
///     }
/// }
///
/// assert!(Asker::new(OneOrTwo).wins(&[Normal::Same(100)], Game::ZERO, Player::Left)?);
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub struct Asker<R: Ruleset> {
    solver: Arc<Solver<R>>,
    tables: Tables<R::Position>,
}

impl<R: Ruleset> Asker<R> {
    /// An asker that knows nothing yet.
    pub fn new(ruleset: R) -> Asker<R> {
        Asker::with(Arc::new(Solver::new(ruleset)), None)
    }

    /// An asker whose tables of answers each take at most `bytes`, whatever the budget allows.
    #[doc(hidden)]
    pub fn within(ruleset: R, bytes: usize) -> Asker<R> {
        Asker::with(Arc::new(Solver::new(ruleset)), Some(bytes))
    }

    fn with(solver: Arc<Solver<R>>, most_bytes: Option<usize>) -> Asker<R> {
        let ruleset = solver.ruleset();
        let tables = Tables {
            sizes: ruleset.sizes(),
            is_all_small: ruleset.is_all_small(),
            facts: Facts::new(most_bytes),
            nim_values: ruleset.is_impartial().then(|| Cache::new(most_bytes, hash_of)),
        };
        Asker { solver, tables }
    }

    /// The process-wide asker for these rules, which is kept until [`clear_caches`](cgt_core::clear_caches).
    pub fn shared(ruleset: R) -> Arc<Asker<R>>
    where
        R: Clone + Eq + Hash + Send + 'static,
    {
        cgt_core::internal::shared(&ruleset, || Asker::with(Solver::shared(ruleset.clone()), None))
    }

    /// Whether `first` wins by moving first in the sum of `terms` and `rest`.
    ///
    /// It is an error if the search meets a circle of moves.
    pub fn wins(&self, terms: &[Normal<R::Position>], rest: Game, first: Player) -> Result<bool, Error> {
        self.tables.wins(&*self.solver, terms, rest, first)
    }

    /// What can be seen of a sum without a search, when `mover` has just moved to it.
    pub fn outlook(&self, terms: &[Normal<R::Position>], mover: Player) -> Result<Outlook, Error> {
        self.tables.outlook(&*self.solver, terms, mover)
    }

    /// The value of `position`: by asking where [`Ruleset::sizes`] says that this pays, and else from all the options.
    pub fn value(&self, position: &R::Position) -> Result<Game, Error> {
        let (ruleset, Sizes { exhaustive, quick, .. }) = (self.solver.ruleset(), self.tables.sizes);
        for &guess in ruleset.guesses(position) {
            let wins = |first| self.wins(&[Normal::Same(position.clone())], -guess, first);
            if !wins(Player::Left)? && !wins(Player::Right)? {
                return Ok(guess);
            }
        }
        // In a sweep the options of a position are mostly solved already, and nothing beats looking them up.
        let most = if ruleset.is_impartial() { exhaustive } else { exhaustive.max(quick) };
        if exhaustive == u32::MAX || ruleset.size(position).is_some_and(|size| size <= most) {
            return self.solver.value(position);
        }
        self.tables.value(&*self.solver, position)
    }
}

/// The part of an asker that depends only on the type of the positions, and so is compiled once for many rulesets.
struct Tables<P> {
    sizes: Sizes,
    is_all_small: bool,
    facts: Facts<P>,
    nim_values: Option<Cache<P, Knowledge>>,
}

enum AnySearch<'a, P> {
    Partizan(Search<'a, P>),
    Impartial(NimSearch<'a, P>),
}

impl<P: Clone + Eq + Hash + Send + Sync> Tables<P> {
    fn wins(&self, rules: &dyn Rules<P>, terms: &[Normal<P>], rest: Game, first: Player) -> Result<bool, Error> {
        Crew::run(&|crew| match self.start(rules, crew, terms)? {
            (AnySearch::Partizan(mut search), sum) => Ok(!search.holds(&sum, first.opponent(), -rest)?),
            (AnySearch::Impartial(mut search), sum) => search.wins(&sum, rest, first),
        })
    }

    fn value(&self, rules: &dyn Rules<P>, position: &P) -> Result<Game, Error> {
        Crew::run(&|crew| match self.start(rules, crew, &[Normal::Same(position.clone())])? {
            (AnySearch::Partizan(mut search), sum) => search.first_value(&sum),
            (AnySearch::Impartial(mut search), sum) => search.value(&sum),
        })
    }

    fn outlook(&self, rules: &dyn Rules<P>, terms: &[Normal<P>], mover: Player) -> Result<Outlook, Error> {
        let (stacks, sum) = split(rules, terms, mover)?;
        let size = stacks.terms.first().map_or(0, |largest| largest.size);
        let (is_quick, is_all_small) = (size <= self.sizes.quick, self.is_all_small);
        Ok(Outlook { size, is_quick, is_all_small, is_sure_to_end: true, score: sum.score })
    }

    /// One thread's search, and the sum of `terms` on its stacks.
    fn start<'a>(
        &'a self,
        rules: &'a dyn Rules<P>,
        crew: &'a Crew,
        terms: &[Normal<P>],
    ) -> Result<(AnySearch<'a, P>, Sum), Halt> {
        let (stacks, sum) = split(rules, terms, Player::Left)?;
        let shared_size = stacks.terms.iter().map(|term| term.size).fold(0, u32::saturating_add) / 2;
        let (sizes, is_all_small) = (self.sizes, self.is_all_small);
        let search = match &self.nim_values {
            Some(known) => {
                let (known, waiting, path) = (known.view(), Vec::new(), Vec::new());
                AnySearch::Impartial(NimSearch { rules, crew, known, stacks, waiting, path, questions: 0, shared_size })
            }
            None => {
                let (facts, waiting, path) = (self.facts.view(), Vec::new(), Vec::new());
                let questions = 0;
                let search =
                    Search { rules, sizes, is_all_small, crew, facts, stacks, waiting, path, questions, shared_size };
                AnySearch::Partizan(search)
            }
        };
        Ok((search, sum))
    }
}

/// A sum, on stacks of its own.
fn split<P: Clone + Eq>(rules: &dyn Rules<P>, terms: &[Normal<P>], mover: Player) -> Result<(Stacks<P>, Sum), Error> {
    let (mut stacks, mut known) = (Stacks::new(), Game::ZERO);
    for term in terms {
        let (Normal::Same(position) | Normal::Negated(position)) = term;
        known += rules.push_parts(&mut stacks, position.clone(), matches!(term, Normal::Negated(_)), mover)?;
    }
    let sum = stacks.option_from(0, known, mover);
    Ok((stacks, sum))
}
