//! Positions of any ruleset, as leaves of a form.

use std::any::Any;
use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::{Error, Form, Game, Player};

/// A position that knows its own rules, so that it can stand in a [`Form`] beside those of other rulesets.
pub trait Position: Eq + Hash + Display + Send + Sync + Sized + 'static {
    /// Where each legal move of the player leads.
    fn options(&self, player: Player) -> Result<Vec<Self>, Error>;

    /// Its value, by the quickest means.
    fn value(&self) -> Result<Game, Error>;
}

trait Erased: Any + Display + Send + Sync {
    fn options(&self, player: Player) -> Result<Vec<Form>, Error>;
    fn value(&self) -> Result<Game, Error>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn feed(&self, hasher: &mut dyn Hasher);
}

impl<P: Position> Erased for P {
    fn options(&self, player: Player) -> Result<Vec<Form>, Error> {
        Ok(Position::options(self, player)?.into_iter().map(Form::from_position).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        Position::value(self)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn feed(&self, mut hasher: &mut dyn Hasher) {
        self.hash(&mut hasher);
    }
}

/// A [`Position`] of any type. It displays as that position does.
#[derive(Clone)]
pub struct AnyPosition(Arc<dyn Erased>);

impl AnyPosition {
    pub(super) fn new(position: impl Position) -> AnyPosition {
        AnyPosition(Arc::new(position))
    }

    /// The position itself, if it has this type.
    pub fn downcast<P: Position>(&self) -> Option<&P> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub(super) fn options(&self, player: Player) -> Result<Vec<Form>, Error> {
        self.0.options(player)
    }

    pub(super) fn value(&self) -> Result<Game, Error> {
        self.0.value()
    }
}

impl PartialEq for AnyPosition {
    fn eq(&self, other: &AnyPosition) -> bool {
        self.0.equals(&*other.0 as &dyn Any)
    }
}

impl Eq for AnyPosition {}

impl Hash for AnyPosition {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.feed(hasher);
    }
}

impl Display for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
