//! One type for the positions of every built-in ruleset.

mod diagram;
mod plain;
mod rules;

use std::any::Any;
use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{Error, Form, Game, Player};

pub use self::diagram::{Diagram, Square};
pub(crate) use self::rules::{MoveName, Rules};

/// A position of any built-in ruleset. It displays as the expression that makes it.
///
/// As a [`Form`] it adds to any other game.
#[derive(Clone)]
pub struct Position(Arc<dyn AnyRules>);

impl Position {
    pub(crate) fn new(rules: impl Rules) -> Position {
        Position(Arc::new(rules))
    }

    /// The ruleset's own position, if it has this type.
    pub(crate) fn downcast<P: Rules>(&self) -> Option<&P> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// Its value, by the quickest means.
    pub fn value(&self) -> Result<Game, Error> {
        self.0.value()
    }

    /// Its value by plain search, with no theorem, split or symmetry.
    pub fn by_search(&self) -> Result<Game, Error> {
        self.0.by_search()
    }

    /// Where each legal move of the player leads.
    pub fn moves(&self, player: Player) -> Result<Vec<Position>, Error> {
        self.0.moves(player)
    }

    /// The parts that do not affect each other. Their values add up to this one's.
    pub fn components(&self) -> Vec<Position> {
        self.0.components()
    }

    /// How many positions can be reached, this one included, with the players moving in any order.
    pub fn count_positions(&self) -> Result<u64, Error> {
        self.0.count_positions()
    }

    /// Whether the rules give both players the same moves.
    pub fn is_impartial(&self) -> bool {
        self.0.is_impartial()
    }

    /// What it looks like.
    pub fn diagram(&self) -> Diagram {
        self.0.diagram()
    }

    /// The move that leads to `option`, in the game's own words: `vertical domino at b2`.
    pub(crate) fn describe_move(&self, option: &Position, player: Player) -> Option<String> {
        Some(self.0.name_move(option, player)?.words)
    }

    /// What a player types to move to `option`: `b2`.
    pub(crate) fn move_code(&self, option: &Position, player: Player) -> Option<String> {
        Some(self.0.name_move(option, player)?.code)
    }

    /// A sentence that says what the player may do.
    pub fn rule(&self, player: Player) -> String {
        self.0.rule(player)
    }

    /// Makes the move whose [code](crate::Move::code) a player typed, or says which rule it breaks.
    pub fn play(&self, typed: &str, player: Player) -> Result<Position, Error> {
        self.0.play(typed, player)
    }

    /// The options that equal `target`, where a formula finds them among more moves than could be listed.
    pub(crate) fn moves_to_value(&self, target: Game, player: Player) -> Option<Result<Vec<Position>, Error>> {
        self.0.moves_to_value(target, player)
    }

    pub(crate) fn a_move_to_value(&self, target: Game, player: Player) -> Option<Result<Option<Position>, Error>> {
        self.0.a_move_to_value(target, player)
    }

    pub(crate) fn is_lost(&self) -> Option<bool> {
        self.0.is_lost()
    }

    pub(crate) fn small_move(&self, player: Player) -> Option<Option<Position>> {
        self.0.small_move(player)
    }
}

/// [`Rules`] with the type of the position hidden.
trait AnyRules: Any + Display + Send + Sync {
    fn moves(&self, player: Player) -> Result<Vec<Position>, Error>;
    fn value(&self) -> Result<Game, Error>;
    fn name_move(&self, option: &Position, player: Player) -> Option<MoveName>;
    fn rule(&self, player: Player) -> String;
    fn diagram(&self) -> Diagram;
    fn components(&self) -> Vec<Position>;
    fn is_impartial(&self) -> bool;
    fn play(&self, typed: &str, player: Player) -> Result<Position, Error>;
    fn moves_to_value(&self, target: Game, player: Player) -> Option<Result<Vec<Position>, Error>>;
    fn a_move_to_value(&self, target: Game, player: Player) -> Option<Result<Option<Position>, Error>>;
    fn is_lost(&self) -> Option<bool>;
    fn small_move(&self, player: Player) -> Option<Option<Position>>;
    fn by_search(&self) -> Result<Game, Error>;
    fn count_positions(&self) -> Result<u64, Error>;
    fn equals(&self, other: &Position) -> bool;
    fn feed(&self, hasher: &mut dyn Hasher);
}

fn hide<P: Rules>(positions: Vec<P>) -> Vec<Position> {
    positions.into_iter().map(Position::new).collect()
}

impl<P: Rules> AnyRules for P {
    fn moves(&self, player: Player) -> Result<Vec<Position>, Error> {
        Rules::moves(self, player).map(hide)
    }

    fn value(&self) -> Result<Game, Error> {
        Rules::value(self)
    }

    fn name_move(&self, option: &Position, player: Player) -> Option<MoveName> {
        let option = option.downcast().filter(|&option| option != self)?;
        Some(Rules::name_move(self, option, player))
    }

    fn rule(&self, player: Player) -> String {
        Rules::rule(self, player)
    }

    fn diagram(&self) -> Diagram {
        Rules::diagram(self)
    }

    fn components(&self) -> Vec<Position> {
        hide(Rules::components(self))
    }

    fn is_impartial(&self) -> bool {
        Rules::is_impartial(self)
    }

    fn play(&self, typed: &str, player: Player) -> Result<Position, Error> {
        Rules::play(self, typed, player).map(Position::new)
    }

    fn moves_to_value(&self, target: Game, player: Player) -> Option<Result<Vec<Position>, Error>> {
        Some(Rules::moves_to_value(self, target, player)?.map(hide))
    }

    fn a_move_to_value(&self, target: Game, player: Player) -> Option<Result<Option<Position>, Error>> {
        Some(Rules::a_move_to_value(self, target, player)?.map(|option| option.map(Position::new)))
    }

    fn is_lost(&self) -> Option<bool> {
        Rules::is_lost(self)
    }

    fn small_move(&self, player: Player) -> Option<Option<Position>> {
        Some(Rules::small_move(self, player)?.map(Position::new))
    }

    fn by_search(&self) -> Result<Game, Error> {
        Rules::by_search(self)
    }

    fn count_positions(&self) -> Result<u64, Error> {
        Rules::count_positions(self)
    }

    fn equals(&self, other: &Position) -> bool {
        other.downcast() == Some(self)
    }

    fn feed(&self, mut hasher: &mut dyn Hasher) {
        self.hash(&mut hasher);
    }
}

impl cgt_core::Position for Position {
    fn options(&self, player: Player) -> Result<Vec<Position>, Error> {
        self.moves(player)
    }

    fn value(&self) -> Result<Game, Error> {
        self.0.value()
    }
}

impl From<Position> for Form {
    fn from(position: Position) -> Form {
        Form::from_position(position)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.0.equals(other)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.feed(hasher);
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
