//! What the solver needs to know about a game's rules.

use std::hash::Hash;

use crate::{Game, Player};

/// The rules of a game in which play always ends, and a player with no move loses.
///
/// Only [`moves`](Ruleset::moves) is needed. The other methods make a [`Solver`](crate::Solver) faster, and must not
/// change any value.
///
/// ```
/// use cgt_core::{Game, Player, Ruleset, Solver};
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
/// assert_eq!(Solver::new(OneOrTwo).value(&2)?.to_string(), "{1|0}");
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub trait Ruleset: Sync {
    /// The state of play. It is the key of the solver's table, so keep it small.
    type Position: Clone + Eq + Hash + Send + Sync;

    /// Appends every position that `player` can move to.
    fn moves(&self, position: &Self::Position, player: Player, moves: &mut Vec<Self::Position>);

    /// Appends the moves that the solver should try. A move may be left out if another is sure to be as good.
    fn sensible_moves(&self, position: &Self::Position, player: Player, moves: &mut Vec<Self::Position>) {
        self.moves(position, player, moves);
    }

    /// Writes `position` as a sum of positions that do not affect each other, and of values known on sight.
    ///
    /// The solver does not split the parts again.
    fn split(&self, position: Self::Position, parts: &mut Parts<Self::Position>) {
        parts.push(position);
    }

    /// The one position that stands for all the symmetric copies of `part`.
    fn normalize(&self, part: Self::Position) -> Normal<Self::Position> {
        Normal::Same(part)
    }
}

/// A position that stands for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Normal<P> {
    /// It has the same value.
    Same(P),
    /// It has the negative value, as when the colours are swapped.
    Negated(P),
}

/// The terms that [`Ruleset::split`] finds.
#[derive(Debug)]
pub struct Parts<P> {
    pub(crate) positions: Vec<P>,
    pub(crate) known: Game,
}

impl<P> Parts<P> {
    pub(crate) fn new() -> Parts<P> {
        Parts { positions: Vec::new(), known: Game::ZERO }
    }

    /// Adds a position that is still to be solved.
    #[inline]
    pub fn push(&mut self, position: P) {
        self.positions.push(position);
    }

    /// Adds a value.
    #[inline]
    pub fn add(&mut self, value: Game) {
        self.known += value;
    }
}
