//! The options of a position, each split into large parts and the value of its small ones.
//!
//! This is the only code that is compiled for each ruleset. The searches reach it through [`Rules`].

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use cgt_core::internal::rough_worth;
use cgt_core::{Error, Estimate, Game, Glance, Normal, Parts, Player, Ruleset, Sizes, Solver};
use rustc_hash::FxBuildHasher;

/// A hash in which every bit depends on the whole key.
#[inline(always)]
pub(super) fn hash_of<K: Hash>(key: &K) -> u64 {
    let product = u128::from(FxBuildHasher.hash_one(key)) * 0x9E37_79B9_7F4A_7C15;
    (product >> 64) as u64 ^ product as u64
}

/// The hash of a sum, from those of its parts in order and their signs.
#[inline(always)]
pub(super) fn hash_of_sum(parts: impl Iterator<Item = (u64, bool)>) -> u64 {
    hash_of(&parts.fold(0u64, |sum, (hash, is_negated)| sum.rotate_left(23).wrapping_add(hash ^ u64::from(is_negated))))
}

#[inline(always)]
pub(super) fn signed(game: Game, is_negated: bool) -> Game {
    if is_negated { -game } else { game }
}

/// A sum in which the first term is mostly zero.
#[inline(always)]
pub(super) fn plus(total: Game, term: Game) -> Game {
    if total == Game::ZERO { term } else { total + term }
}

/// Whose moves `player` makes in a part with this sign.
#[inline(always)]
pub(super) fn role(player: Player, is_negated: bool) -> Player {
    if is_negated { player.opponent() } else { player }
}

/// A large part of a sum, in normal form.
#[derive(Clone)]
pub(super) struct Term<P> {
    pub(super) position: P,
    pub(super) hash: u64,
    pub(super) size: u32,
    pub(super) is_negated: bool,
    /// Its bounds allow for its sign.
    pub(super) estimate: Estimate,
}

/// Some terms, the largest first, and a value.
#[derive(Clone)]
pub(super) struct Sum {
    pub(super) terms: Range<usize>,
    pub(super) known: Game,
    pub(super) hash: u64,
    pub(super) score: i32,
}

/// Stacks that all the levels of one thread's search share, so that a level allocates nothing.
pub(super) struct Stacks<P> {
    pub(super) terms: Vec<Term<P>>,
    pub(super) sums: Vec<Sum>,
    /// The options that have only been glanced at, with their scores.
    pub(super) unsplit: Vec<(i32, P)>,
    moves: Vec<P>,
    parts: Parts<P>,
    /// The values of small parts that were met lately, each at a place that its hash chooses.
    small: Vec<Option<(P, Game)>>,
    misses: usize,
}

impl<P: Clone + Eq> Stacks<P> {
    const MOST_SMALL_BYTES: usize = 2 << 20;

    pub(super) fn new() -> Stacks<P> {
        let (terms, sums, moves) = (Vec::new(), Vec::new(), Vec::new());
        Stacks { terms, sums, unsplit: Vec::new(), moves, parts: Parts::new(), small: vec![None; 16], misses: 0 }
    }

    pub(super) fn heights(&self) -> [usize; 3] {
        [self.terms.len(), self.sums.len(), self.unsplit.len()]
    }

    pub(super) fn truncate(&mut self, [terms, sums, unsplit]: [usize; 3]) {
        self.terms.truncate(terms);
        self.sums.truncate(sums);
        self.unsplit.truncate(unsplit);
    }

    #[inline(always)]
    fn small_value(&mut self, part: P, hash: u64, rules: &dyn Rules<P>) -> Result<Game, Error> {
        match &self.small[hash as usize & (self.small.len() - 1)] {
            Some((position, value)) if *position == part => Ok(*value),
            _ => self.learn_small_value(part, hash, rules),
        }
    }

    #[inline(never)]
    fn learn_small_value(&mut self, part: P, hash: u64, rules: &dyn Rules<P>) -> Result<Game, Error> {
        let value = rules.value(&part)?;
        self.misses += 1;
        if self.misses > self.small.len() / 4 && size_of_val(&self.small[..]) < Self::MOST_SMALL_BYTES {
            // Each entry is now at its right place in one of the two halves.
            self.small.extend_from_within(..);
            self.misses = 0;
        }
        let place = hash as usize & (self.small.len() - 1);
        self.small[place] = Some((part, value));
        Ok(value)
    }

    /// Makes a sum of the terms from `first` on, with its score for the player who has moved to it.
    #[inline(always)]
    pub(super) fn option_from(&mut self, first: usize, known: Game, mover: Player) -> Sum {
        let scores = self.terms[first..].iter().map(|term| term.estimate.score);
        self.sum_from(first, known, scores.fold(mover.favour(rough_worth(known)), i32::saturating_add))
    }

    /// A part and its negative cancel.
    #[inline(always)]
    fn sum_from(&mut self, first: usize, known: Game, score: i32) -> Sum {
        if self.terms.len() > first + 1 {
            self.tidy(first);
        }
        self.sum_of(first..self.terms.len(), known, score)
    }

    #[inline(never)]
    fn tidy(&mut self, first: usize) {
        for next in first + 1..self.terms.len() {
            let rank = |term: &Term<P>| (term.size, term.hash);
            let mut place = next;
            while place > first && rank(&self.terms[place - 1]) < rank(&self.terms[place]) {
                self.terms.swap(place - 1, place);
                place -= 1;
            }
        }
        let mut place = first;
        while let Some([a, b]) = self.terms.get(place..place + 2) {
            if a.hash == b.hash && a.is_negated != b.is_negated && a.position == b.position {
                self.terms.drain(place..place + 2);
                place = first;
            } else {
                place += 1;
            }
        }
    }

    /// A sum and its negative have the same hash.
    #[inline(always)]
    pub(super) fn sum_of(&self, terms: Range<usize>, known: Game, score: i32) -> Sum {
        let hash = match &self.terms[terms.clone()] {
            [] => 0,
            [only] => only.hash,
            all => hash_of_sum(all.iter().map(|term| (term.hash, term.is_negated != all[0].is_negated))),
        };
        Sum { terms, known, hash, score }
    }

    /// Pushes a sum for up to `count` of the unsplit options from `first` on, the likeliest.
    pub(super) fn push_unsplit(
        &mut self,
        rules: &dyn Rules<P>,
        first: usize,
        count: usize,
        is_negated: bool,
        mover: Player,
    ) -> Result<(), Error> {
        self.moves.clear();
        if self.unsplit.len() - first <= count {
            self.moves.extend(self.unsplit.drain(first..).map(|(_, option)| option));
        } else {
            for _ in 0..count {
                let best = (first..self.unsplit.len()).max_by_key(|&place| self.unsplit[place].0).unwrap_or(first);
                self.moves.push(self.unsplit.swap_remove(best).1);
            }
        }
        rules.push_moves(self, is_negated, mover)
    }

    /// Pushes a sum for each move in the term at `index`.
    #[inline]
    pub(super) fn push_options_of(&mut self, rules: &dyn Rules<P>, index: usize, mover: Player) -> Result<(), Error> {
        let is_negated = self.list_moves(rules, index, mover)?;
        rules.push_moves(self, is_negated, mover)
    }

    /// Pushes the moves in the term at `index`, unsplit, but for those that are seen to be worse for `mover` than
    /// `target`. It says whether one is seen to be as good.
    #[inline]
    pub(super) fn glance_at_options(
        &mut self,
        rules: &dyn Rules<P>,
        index: usize,
        mover: Player,
        target: Game,
    ) -> Result<bool, Error> {
        let is_negated = self.list_moves(rules, index, mover)?;
        Ok(rules.glance_at_moves(self, role(mover, is_negated), signed(target, is_negated)))
    }

    /// Lists the moves in the term at `index`, and says whether it is negated.
    #[inline]
    fn list_moves(&mut self, rules: &dyn Rules<P>, index: usize, mover: Player) -> Result<bool, Error> {
        let Term { ref position, is_negated, .. } = self.terms[index];
        self.moves.clear();
        rules.moves(position, role(mover, is_negated), &mut self.moves)?;
        Ok(is_negated)
    }

    /// Pushes the options of the terms of `sum`.
    #[inline]
    pub(super) fn push_options(&mut self, rules: &dyn Rules<P>, sum: &Sum, mover: Player) -> Result<(), Error> {
        if sum.terms.len() == 1 {
            return self.push_options_of(rules, sum.terms.start, mover);
        }
        for moved in sum.terms.clone() {
            let term = &self.terms[moved];
            let is_copy = |other: &Term<P>| other.is_negated == term.is_negated && other.position == term.position;
            if moved > sum.terms.start && is_copy(&self.terms[moved - 1]) {
                continue;
            }
            let (before, first_option) = (rules.score(term, mover), self.sums.len());
            self.push_options_of(rules, moved, mover)?;
            for index in first_option..self.sums.len() {
                let (Sum { terms, known, score, .. }, first) = (self.sums[index].clone(), self.terms.len());
                for kept in (sum.terms.start..moved).chain(terms).chain(moved + 1..sum.terms.end) {
                    self.terms.push(self.terms[kept].clone());
                }
                self.sums[index] = self.sum_from(first, known, score.saturating_sub(before));
            }
        }
        Ok(())
    }
}

/// A ruleset and its exhaustive solver, as the searches see them.
pub(super) trait Rules<P>: Sync {
    fn moves(&self, position: &P, player: Player, moves: &mut Vec<P>) -> Result<(), Error>;
    /// Pushes a sum for each move that is listed.
    fn push_moves(&self, stacks: &mut Stacks<P>, is_negated: bool, mover: Player) -> Result<(), Error>;
    /// Makes unsplit options of the moves that are listed, unless one is as good as `target`.
    fn glance_at_moves(&self, stacks: &mut Stacks<P>, mover: Player, target: Game) -> bool;
    /// Pushes the large parts of a position, and gives the value of the rest.
    fn push_parts(&self, stacks: &mut Stacks<P>, position: P, is_negated: bool, mover: Player) -> Result<Game, Error>;
    fn score(&self, term: &Term<P>, mover: Player) -> i32;
    fn value(&self, position: &P) -> Result<Game, Error>;
}

impl<R: Ruleset> Rules<R::Position> for Solver<R> {
    fn moves(&self, position: &R::Position, player: Player, moves: &mut Vec<R::Position>) -> Result<(), Error> {
        self.ruleset().try_moves(position, player, moves)
    }

    fn push_moves(&self, stacks: &mut Stacks<R::Position>, is_negated: bool, mover: Player) -> Result<(), Error> {
        let mut moves = std::mem::take(&mut stacks.moves);
        for option in moves.drain(..) {
            let first = stacks.terms.len();
            let known = push_parts(self, stacks, option, is_negated, mover)?;
            let sum = stacks.option_from(first, known, mover);
            stacks.sums.push(sum);
        }
        stacks.moves = moves;
        Ok(())
    }

    fn glance_at_moves(&self, stacks: &mut Stacks<R::Position>, mover: Player, target: Game) -> bool {
        for option in &stacks.moves {
            match self.ruleset().glance(option, mover, target) {
                Glance::Settled(true) => return true,
                Glance::Settled(false) => {}
                Glance::Open(score) => stacks.unsplit.push((score, option.clone())),
            }
        }
        false
    }

    fn push_parts(
        &self,
        stacks: &mut Stacks<R::Position>,
        position: R::Position,
        is_negated: bool,
        mover: Player,
    ) -> Result<Game, Error> {
        push_parts(self, stacks, position, is_negated, mover)
    }

    fn score(&self, term: &Term<R::Position>, mover: Player) -> i32 {
        estimate(self.ruleset(), &term.position, role(mover, term.is_negated)).score
    }

    fn value(&self, position: &R::Position) -> Result<Game, Error> {
        Solver::value(self, position)
    }
}

#[inline]
fn push_parts<R: Ruleset>(
    solver: &Solver<R>,
    stacks: &mut Stacks<R::Position>,
    position: R::Position,
    is_negated: bool,
    mover: Player,
) -> Result<Game, Error> {
    let ruleset = solver.ruleset();
    let Sizes { small, .. } = ruleset.sizes();
    ruleset.split(position, &mut stacks.parts);
    let mut known = signed(stacks.parts.take_known(), is_negated);
    while let Some(part) = stacks.parts.pop() {
        let (position, is_negated) = match ruleset.normalize(part) {
            Normal::Same(position) => (position, is_negated),
            Normal::Negated(position) => (position, !is_negated),
        };
        let size = ruleset.size(&position).unwrap_or_else(|| count_moves(ruleset, &position).into_iter().sum());
        let hash = hash_of(&position);
        if size <= small {
            known = plus(known, signed(stacks.small_value(position, hash, solver)?, is_negated));
            continue;
        }
        let mut estimate = estimate(ruleset, &position, role(mover, is_negated));
        if is_negated {
            let [least, most] = estimate.bounds;
            estimate.bounds = [most.map(|bound| -bound), least.map(|bound| -bound)];
        }
        stacks.terms.push(Term { position, hash, size, is_negated, estimate });
    }
    Ok(known)
}

#[inline]
fn estimate<R: Ruleset>(ruleset: &R, position: &R::Position, mover: Player) -> Estimate {
    ruleset.estimate(position, mover).unwrap_or_else(|| {
        let counts = count_moves(ruleset, position).map(|count| count.min(1 << 20) as i32);
        // Of two moves that leave the same lead, the one that leaves less to search comes first.
        Estimate::guess((counts[mover] - counts[mover.opponent()]) * Estimate::MOVE / 2 - counts[mover.opponent()])
    })
}

fn count_moves<R: Ruleset>(ruleset: &R, position: &R::Position) -> [u32; 2] {
    let mut moves = Vec::new();
    Player::BOTH.map(|player| {
        moves.clear();
        // A failure is met again when these moves are searched.
        drop(ruleset.try_moves(position, player, &mut moves));
        moves.len().min(1 << 30) as u32
    })
}
