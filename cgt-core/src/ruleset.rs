//! What the solver needs to know about a game's rules.

use std::hash::Hash;
use std::ops::Neg;

use crate::{Diagram, Error, Game, MoveName, Player};

/// The rules of a game in which a player with no move loses. Play must end, unless it [may loop](Ruleset::may_loop).
///
/// Only [`moves`](Ruleset::moves) is needed. The other methods make a search faster, and must not change any value, or
/// say what the game looks like. `cgt_solve::RulesetPosition` makes any ruleset a [`Position`](crate::Position).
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

    /// [`sensible_moves`](Ruleset::sensible_moves), for rules that can fail, as a user's script can. A failure ends
    /// the search, and nothing that depends on it is remembered.
    #[inline(always)]
    fn try_moves(
        &self,
        position: &Self::Position,
        player: Player,
        moves: &mut Vec<Self::Position>,
    ) -> Result<(), Error> {
        self.sensible_moves(position, player, moves);
        Ok(())
    }

    /// For rules that learn all about a position in one go, as a user's script does: what it is, in place of
    /// [`try_moves`](Ruleset::try_moves). Unlike [`split`](Ruleset::split), this is asked once, however many moves lead here.
    #[doc(hidden)]
    #[inline(always)]
    fn unfold(&self, _position: &Self::Position) -> Result<Option<Unfolded<Self::Position>>, Error> {
        Ok(None)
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

    /// Whether play can return to an earlier position. Searches that need it to end then leave it alone, and
    /// `cgt_loopy` solves it from its [`moves`](Ruleset::moves).
    fn may_loop(&self) -> bool {
        false
    }

    /// Whether both players have the same moves in every position.
    fn is_impartial(&self) -> bool {
        false
    }

    /// Whether, in every position, both players can move or neither can.
    fn is_all_small(&self) -> bool {
        self.is_impartial()
    }

    /// How large `part` is, such as its number of cells. If this is not said, its moves are counted.
    fn size(&self, _part: &Self::Position) -> Option<u32> {
        None
    }

    /// From what [`size`](Ruleset::size) it pays to ask who wins, instead of finding a value.
    fn sizes(&self) -> Sizes {
        Sizes::default()
    }

    /// What can be seen of `part` without a search, when `mover` has just moved to it.
    ///
    /// If this is not said, the move that leaves the mover most moves, less the opponent's, is tried first.
    fn estimate(&self, _part: &Self::Position, _mover: Player) -> Option<Estimate> {
        None
    }

    /// Values that `position` is likely to have. Each is checked, by two questions, before its value is sought.
    fn guesses(&self, _position: &Self::Position) -> &[Game] {
        &[]
    }

    /// How an option that is not split yet stands to `target`, when `mover` has just moved to it.
    ///
    /// It is asked where [`Sizes::glanced`] says so.
    fn glance(&self, _option: &Self::Position, _mover: Player, _target: Game) -> Glance {
        Glance::Open(0)
    }

    /// What `position` looks like.
    fn diagram(&self, _position: &Self::Position) -> Diagram {
        Diagram::Text
    }

    /// How `position` is written, best as the expression that makes it. If this is not said, its diagram is used.
    fn text(&self, _position: &Self::Position) -> Option<String> {
        None
    }

    /// The move between two positions, in the game's own words. If this is not said, the diagrams are compared.
    fn name_move(&self, _from: &Self::Position, _to: &Self::Position, _player: Player) -> Option<MoveName> {
        None
    }
}

/// The [sizes](Ruleset::size) at which one way of solving gives way to another. They change only the time taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// A part of up to this size is valued on sight.
    pub small: u32,
    /// A part of up to this size is valued if it stands beside a larger one. Larger parts are searched together.
    pub apart: u32,
    /// A position of up to this size is quickly valued, so it is asked about only if it stands beside simple values.
    pub quick: u32,
    /// Up to this size, a value is found from those of all the options. Above it, most options are only asked about.
    pub exhaustive: u32,
    /// Up to this size, options get a [glance](Ruleset::glance), and at first only the likeliest are split and looked up.
    pub glanced: u32,
}

impl Default for Sizes {
    fn default() -> Sizes {
        Sizes { small: 0, apart: u32::MAX, quick: 0, exhaustive: u32::MAX, glanced: 0 }
    }
}

/// What [`Ruleset::estimate`] sees in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    /// A guess at how good it is for the player who has just moved, in which a spare move counts [`Estimate::MOVE`].
    /// Higher scores are tried first, and those of the parts of a sum are added.
    pub score: i32,
    /// A value that it is proved to be at least, and one that it is proved to be at most. A player indexes their own.
    pub bounds: [Option<Game>; 2],
}

impl Estimate {
    /// The score of one spare move.
    pub const MOVE: i32 = 256;

    /// A score with no bounds.
    #[inline]
    pub fn guess(score: i32) -> Estimate {
        Estimate { score, bounds: [None; 2] }
    }
}

/// What [`Ruleset::glance`] sees in an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glance {
    /// It is proved to be at least as good for the mover as the target, or proved not to be.
    Settled(bool),
    /// It has this [score](Estimate::score).
    Open(i32),
}

/// What [`Ruleset::unfold`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unfolded<P> {
    /// Left's options and Right's.
    Options([Vec<P>; 2]),
    /// Another position of the same value, which is split in its turn.
    Equal(P),
}

/// A position that stands for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Normal<P> {
    /// It has the same value.
    Same(P),
    /// It has the negative value, as when the colours are swapped.
    Negated(P),
}

impl<P> Normal<P> {
    /// Another position with the same sign.
    #[inline]
    pub fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Normal<Q> {
        match self {
            Normal::Same(position) => Normal::Same(convert(position)),
            Normal::Negated(position) => Normal::Negated(convert(position)),
        }
    }

    /// Its position borrowed, with the same sign.
    #[inline]
    pub fn as_ref(&self) -> Normal<&P> {
        match self {
            Normal::Same(position) => Normal::Same(position),
            Normal::Negated(position) => Normal::Negated(position),
        }
    }
}

impl<P> Neg for Normal<P> {
    type Output = Normal<P>;

    #[inline]
    fn neg(self) -> Normal<P> {
        match self {
            Normal::Same(position) => Normal::Negated(position),
            Normal::Negated(position) => Normal::Same(position),
        }
    }
}

/// The terms that [`Ruleset::split`] finds.
#[derive(Debug)]
pub struct Parts<P> {
    pub(crate) positions: Vec<P>,
    pub(crate) known: Game,
}

impl<P> Parts<P> {
    /// No terms.
    #[doc(hidden)]
    #[allow(clippy::new_without_default, reason = "only a search makes one")]
    pub fn new() -> Parts<P> {
        Parts { positions: Vec::new(), known: Game::ZERO }
    }

    /// Takes out the position that was added last.
    #[doc(hidden)]
    #[inline]
    pub fn pop(&mut self) -> Option<P> {
        self.positions.pop()
    }

    /// Takes out the sum of the values.
    #[doc(hidden)]
    #[inline]
    pub fn take_known(&mut self) -> Game {
        std::mem::replace(&mut self.known, Game::ZERO)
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
