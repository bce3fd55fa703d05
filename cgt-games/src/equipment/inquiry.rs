//! What can be asked of a sum of positions. A game picks the quickest [`Ruleset`] that holds them, whatever is asked.

use std::hash::Hash;

use cgt_core::{AnyPosition, Error, Game, Normal, Outlook, Player, Position, Ruleset};
use cgt_solve::Asker;
use cgt_solve::internal::of_a_kind;

pub(crate) trait Inquiry {
    type Answer;

    fn put<R>(self, ruleset: R, terms: &[Normal<R::Position>]) -> Self::Answer
    where
        R: Ruleset + Clone + Eq + Hash + Send + 'static;

    /// The answer for a sum whose value a formula gives.
    fn of_value(self, value: Game) -> Self::Answer;
}

/// A position whose value takes a search. The provided methods are the bodies of its [`Position`] methods.
pub(crate) trait Searched: Position {
    fn inquire<I: Inquiry>(terms: &[Normal<&Self>], inquiry: I) -> I::Answer;

    fn has_rules_of(&self, _other: &Self) -> bool {
        true
    }

    /// Each component is searched in its own frame.
    fn searched_value(&self) -> Result<Game, Error> {
        self.components().iter().flatten().map(|component| Self::inquire(&[Normal::Same(component)], Value)).sum()
    }

    fn searched_outlook(&self, mover: Player) -> Option<Outlook> {
        Self::inquire(&[Normal::Same(self)], Look { mover })
    }

    fn searched_wins(&self, others: &[Normal<AnyPosition>], rest: Game, first: Player) -> Result<bool, Error> {
        let (terms, valued) = of_a_kind(self, others, |other| self.has_rules_of(other))?;
        Self::inquire(&terms, Wins { rest: rest + valued, first })
    }
}

/// The same sum, with each term in another form.
pub(crate) fn map_terms<'a, A, B>(terms: &'a [Normal<A>], convert: impl Fn(&'a A) -> B) -> Vec<Normal<B>> {
    terms.iter().map(|term| term.as_ref().map(&convert)).collect()
}

/// What is its value?
pub(crate) struct Value;

impl Inquiry for Value {
    type Answer = Result<Game, Error>;

    fn put<R>(self, ruleset: R, terms: &[Normal<R::Position>]) -> Result<Game, Error>
    where
        R: Ruleset + Clone + Eq + Hash + Send + 'static,
    {
        let asker = Asker::shared(ruleset);
        let value = |term: &Normal<R::Position>| match term {
            Normal::Same(position) => asker.value(position),
            Normal::Negated(position) => Ok(-asker.value(position)?),
        };
        terms.iter().map(value).sum()
    }

    fn of_value(self, value: Game) -> Result<Game, Error> {
        Ok(value)
    }
}

/// Does `first` win by moving first, when `rest` is added?
struct Wins {
    rest: Game,
    first: Player,
}

impl Inquiry for Wins {
    type Answer = Result<bool, Error>;

    fn put<R>(self, ruleset: R, terms: &[Normal<R::Position>]) -> Result<bool, Error>
    where
        R: Ruleset + Clone + Eq + Hash + Send + 'static,
    {
        Asker::shared(ruleset).wins(terms, self.rest, self.first)
    }

    fn of_value(self, value: Game) -> Result<bool, Error> {
        Ok(!self.first.likes(-self.rest, value))
    }
}

/// How does it look, when `mover` has just moved to it?
struct Look {
    mover: Player,
}

impl Inquiry for Look {
    type Answer = Option<Outlook>;

    fn put<R>(self, ruleset: R, terms: &[Normal<R::Position>]) -> Option<Outlook>
    where
        R: Ruleset + Clone + Eq + Hash + Send + 'static,
    {
        Asker::shared(ruleset).outlook(terms, self.mover).ok()
    }

    fn of_value(self, _: Game) -> Option<Outlook> {
        None
    }
}
