//! The options of a position, each split into terms.
//!
//! This is the only code that is compiled for each ruleset. The search reaches it through [`Rules`].

use std::ops::Range;

use super::sums::{Makeup, Sum, Sums};
use crate::internal::Unfolded;
use crate::store::table::hash_of;
use crate::{Error, Game, Normal, Parts, Player, Ruleset};

/// One component of one option.
pub(super) struct Term<P> {
    pub(super) position: P,
    pub(super) hash: u64,
    pub(super) is_negated: bool,
    pub(super) is_solved: bool,
}

/// Stacks that all the levels of a search share, so that a level allocates nothing.
pub(super) struct Stacks<P> {
    pub(super) terms: Vec<Term<P>>,
    pub(super) options: Sums,
    moves: Vec<P>,
    parts: Parts<P>,
}

impl<P> Stacks<P> {
    pub(super) fn new() -> Stacks<P> {
        Stacks { terms: Vec::new(), options: Sums::new(), moves: Vec::new(), parts: Parts::new() }
    }

    #[inline(always)]
    pub(super) fn heights(&self) -> [usize; 2] {
        [self.terms.len(), self.options.sums.len()]
    }

    #[inline(always)]
    pub(super) fn truncate(&mut self, [terms, sums]: [usize; 2]) {
        self.terms.truncate(terms);
        self.options.values.truncate(terms);
        self.options.sums.truncate(sums);
    }
}

/// A ruleset, as the search sees it.
pub(super) trait Rules<P>: Sync {
    /// Pushes the position as one sum.
    fn push_position(&self, stacks: &mut Stacks<P>, position: P) -> Makeup;
    /// Pushes the sums that the value of the term at `index` comes from.
    fn push_options(&self, stacks: &mut Stacks<P>, index: usize) -> Result<Makeup, Error>;
}

impl<R: Ruleset> Rules<R::Position> for R {
    fn push_position(&self, stacks: &mut Stacks<R::Position>, position: R::Position) -> Makeup {
        stacks.moves.clear();
        stacks.moves.push(position);
        Makeup::Equal(push_moves(self, stacks).start)
    }

    fn push_options(&self, stacks: &mut Stacks<R::Position>, index: usize) -> Result<Makeup, Error> {
        let mut sides = [0..0, 0..0];
        match self.unfold(&stacks.terms[index].position)? {
            Some(Unfolded::Equal(position)) => return Ok(self.push_position(stacks, position)),
            Some(Unfolded::Options(options)) => {
                for (side, options) in sides.iter_mut().zip(options) {
                    stacks.moves = options;
                    *side = push_moves(self, stacks);
                }
            }
            None => {
                for player in Player::BOTH {
                    stacks.moves.clear();
                    self.try_moves(&stacks.terms[index].position, player, &mut stacks.moves)?;
                    let sums = push_moves(self, stacks);
                    if self.is_impartial() {
                        return Ok(Makeup::Impartial(sums));
                    }
                    sides[player] = sums;
                }
            }
        }
        Ok(Makeup::Partizan(sides))
    }
}

/// Pushes a sum for each move that is listed, and gives their places.
#[inline(never)]
fn push_moves<R: Ruleset>(ruleset: &R, stacks: &mut Stacks<R::Position>) -> Range<usize> {
    let Stacks { terms, options, moves, parts } = stacks;
    let first_sum = options.sums.len();
    for position in moves.drain(..) {
        let first = terms.len();
        ruleset.split(position, parts);
        while let Some(part) = parts.pop() {
            let (position, is_negated) = match ruleset.normalize(part) {
                Normal::Same(position) => (position, false),
                Normal::Negated(position) => (position, true),
            };
            terms.push(Term { hash: hash_of(&position), position, is_negated, is_solved: false });
            options.values.push(Game::ZERO);
        }
        options.sums.push(Sum { known: parts.take_known(), terms: first..terms.len() });
    }
    first_sum..options.sums.len()
}
