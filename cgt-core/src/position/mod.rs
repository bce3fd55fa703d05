//! The description of a game that every search, picture and player reads.

mod any;
mod cell;
mod characters;
mod diagram;
mod goban;
mod naming;
mod outlook;
mod takes;
mod teaching;

use std::fmt::Display;
use std::hash::Hash;

use num_bigint::BigUint;

pub use self::any::AnyPosition;
pub use self::cell::Cell;
pub use self::diagram::{Diagram, Square};
pub use self::goban::Goban;
pub use self::naming::MoveName;
pub use self::outlook::Outlook;
pub use self::takes::{PeriodProof, Takes};
pub use self::teaching::Teaching;
use crate::solver::plain;
use crate::{Error, Form, Game, Normal, Player};

/// A position that knows its own rules, so that it can stand in a [`Form`] beside those of other rulesets.
///
/// Only [`options`](Position::options) and [`value`](Position::value) are needed. The other methods say what the game
/// looks like, or give by a theorem what would otherwise be searched for. It should display as the expression that
/// makes it, such as `domineering("..|.#")`.
pub trait Position: Eq + Hash + Display + Send + Sync + Sized + 'static {
    /// Where each legal move of the player leads.
    fn options(&self, player: Player) -> Result<Vec<Self>, Error>;

    /// Its value, by the quickest means.
    fn value(&self) -> Result<Game, Error>;

    /// A value that it is at least and one that it is at most, if it may have these and yet no value, as a ko in Go
    /// does. A player indexes the one that they can be sure of.
    fn bounds(&self) -> Option<Result<[Game; 2], Error>> {
        None
    }

    /// Whether its players count points. The computer then plays for the best stop, and not merely to win.
    fn is_scored(&self) -> bool {
        false
    }

    /// Whether the rules give both players the same moves, here and from here on. By default the moves are compared.
    fn is_impartial(&self) -> bool {
        plain::has_the_same_moves(self)
    }

    /// Whether play can return to an earlier position. Searches that need it to end then refuse at once.
    fn may_loop(&self) -> bool {
        false
    }

    /// Its value as a position made by `cgt_loopy`, if it may loop and there is a quicker way than to list its options.
    fn loopy_value(&self) -> Option<Result<AnyPosition, Error>> {
        None
    }

    /// The parts that it is a sum of, move for move, or `None` if it is all of a piece.
    ///
    /// A part in which nobody can ever move may be left out. Misère play relies on these, so equal values are not enough.
    fn components(&self) -> Option<Vec<Self>> {
        None
    }

    /// What it looks like.
    fn diagram(&self) -> Diagram {
        Diagram::Text
    }

    /// The lines and their names, if the squares of its diagram are the points of a Go board.
    fn goban(&self) -> Option<Goban> {
        None
    }

    /// The move that leads to `option`, as the game's players would put it. By default, what it changes in the diagram.
    fn name_move(&self, option: &Self, player: Player) -> MoveName {
        MoveName::by_diagrams(self, option, player)
    }

    /// A sentence that says what the player may do.
    fn rule(&self, player: Player) -> String {
        naming::list_moves(self, player)
    }

    /// Makes the move whose [`MoveName::code`] a player typed, or says which rule it breaks.
    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        naming::find_move(self, typed, player)
    }

    /// How to teach it, if it is impartial and there is a better way than to work back from the end.
    fn teaching(&self) -> Option<Teaching> {
        None
    }

    /// The size of the heap, if it is one heap of Nim move for move.
    fn as_nim_heap(&self) -> Option<BigUint> {
        None
    }

    /// The rules and the sizes of the heaps, if it is a take-and-break game move for move. Misère play then takes
    /// heaps of any size, where their quotient is periodic.
    fn as_heaps(&self) -> Option<(Takes, Vec<BigUint>)> {
        None
    }

    /// The position with these heaps in place of [its own](Position::as_heaps).
    fn with_heaps(&self, _heaps: Vec<BigUint>) -> Option<Self> {
        None
    }

    /// Whether whoever starts this impartial position loses, where a theorem says so more easily than it gives a value.
    fn is_lost(&self) -> Option<bool> {
        None
    }

    /// The options that equal `target`, where a formula finds them among more moves than could be listed.
    fn moves_to_value(&self, _target: Game, _player: Player) -> Option<Result<Vec<Self>, Error>> {
        None
    }

    /// One option that equals `target`, if there is any, where a formula finds it.
    fn a_move_to_value(&self, target: Game, player: Player) -> Option<Result<Option<Self>, Error>> {
        Some(self.moves_to_value(target, player)?.map(|options| options.into_iter().next()))
    }

    /// A move that changes little, if there is any move, where one is known without listing them.
    fn small_move(&self, _player: Player) -> Option<Option<Self>> {
        None
    }

    /// Whether the move to `option` only puts off the end, and is never the only way to win. The computer avoids it.
    fn is_stalling(&self, _option: &Self) -> bool {
        false
    }

    /// The same game move for move, written in one fixed way, as with its heaps sorted. `None` leaves it as it is.
    fn tidied(&self) -> Option<Self> {
        None
    }

    /// How it looks to a search when `mover` has just moved to it, if its [`value`](Position::value) takes a search.
    ///
    /// Who wins is then found by asking, which leaves it unsolved. `Some(Outlook::default())` is enough to say so.
    fn outlook(&self, _mover: Player) -> Option<Outlook> {
        None
    }

    /// Whether `first` wins by moving first in the sum of this, `others` and `rest`, if it has a quicker search than
    /// one through its [`options`](Position::options). It and the others are components with an outlook.
    fn wins_beside(&self, _others: &[Normal<AnyPosition>], _rest: Game, _first: Player) -> Option<Result<bool, Error>> {
        None
    }

    /// The form that it only stands in for, where a move leads out of the ruleset, as to a sum of positions.
    #[doc(hidden)]
    fn as_form(&self) -> Option<Form> {
        None
    }

    /// Its value from the moves alone, with no theorem or split. It is what shortcuts are tested against.
    fn by_search(&self) -> Result<Game, Error> {
        plain::value(self)
    }

    /// How many positions can be reached, this one included, with the players moving in any order.
    fn count_positions(&self) -> Result<u64, Error> {
        plain::count_positions(self)
    }
}
