//! Positions with their type hidden, so that those of all rulesets can meet in one form.

use std::any::Any;
use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use num_bigint::BigUint;

use super::{Diagram, Goban, MoveName, Outlook, Position, Takes, Teaching};
use crate::form::holding::for_ever;
use crate::{Error, Form, Game, Normal, Player};

/// A [`Position`] of any type. It displays as that position does, and as a [`Form`](crate::Form) it adds to any other game.
#[derive(Clone)]
pub struct AnyPosition(Arc<dyn Erased>);

impl AnyPosition {
    /// Hides the type of `position`.
    pub fn new(position: impl Position) -> AnyPosition {
        match (&position as &dyn Any).downcast_ref::<AnyPosition>() {
            Some(hidden) => hidden.clone(),
            None => AnyPosition(Arc::new(position)),
        }
    }

    /// The position itself, if it has this type.
    pub fn downcast<P: Position>(&self) -> Option<&P> {
        (&*self.0 as &dyn Any).downcast_ref().or_else(|| (self as &dyn Any).downcast_ref())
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
    pub fn moves(&self, player: Player) -> Result<Vec<AnyPosition>, Error> {
        self.0.options(player)
    }

    /// The parts that do not affect each other. Their values add up to this one's.
    pub fn components(&self) -> Vec<AnyPosition> {
        self.0.components().unwrap_or_else(|| vec![self.clone()])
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

    /// A sentence that says what the player may do.
    pub fn rule(&self, player: Player) -> String {
        self.0.rule(player)
    }

    /// Makes the move whose [code](MoveName::code) a player typed, or says which rule it breaks.
    pub fn play(&self, typed: &str, player: Player) -> Result<AnyPosition, Error> {
        self.0.play(typed, player)
    }
}

/// What a method of [`Position`] returns, with the positions in it hidden.
trait Hide<Hidden> {
    fn hide(self) -> Hidden;
}

impl<P: Position> Hide<AnyPosition> for P {
    fn hide(self) -> AnyPosition {
        AnyPosition::new(self)
    }
}

impl<P: Position> Hide<Vec<AnyPosition>> for Vec<P> {
    fn hide(self) -> Vec<AnyPosition> {
        self.into_iter().map(AnyPosition::new).collect()
    }
}

impl<H, T: Hide<H>> Hide<Option<H>> for Option<T> {
    fn hide(self) -> Option<H> {
        self.map(T::hide)
    }
}

impl<H, T: Hide<H>> Hide<Result<H, Error>> for Result<T, Error> {
    fn hide(self) -> Result<H, Error> {
        self.map(T::hide)
    }
}

/// Passes the methods of [`Position`] through the hidden type. Those that return positions end in `=> hide`.
macro_rules! erase {
    ($(fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty $(=> $hide:ident)?;)*) => {
        trait Erased: Any + Display + Send + Sync {
            $(fn $name(&self, $($argument: $kind),*) -> $result;)*
            fn name_move(&self, option: &AnyPosition, player: Player) -> MoveName;
            fn is_stalling(&self, option: &AnyPosition) -> bool;
            fn equals(&self, other: &AnyPosition) -> bool;
            fn feed(&self, hasher: &mut dyn Hasher);
        }

        impl<P: Position> Erased for P {
            $(fn $name(&self, $($argument: $kind),*) -> $result {
                // A position may have forms in it, where no holding can see them.
                for_ever(|| Position::$name(self, $($argument),*))$(.$hide())?
            })*

            fn name_move(&self, option: &AnyPosition, player: Player) -> MoveName {
                match option.downcast().filter(|&own| own != self || Position::may_loop(self)) {
                    Some(own) => for_ever(|| Position::name_move(self, own, player)),
                    None => MoveName::leading_to(option),
                }
            }

            fn is_stalling(&self, option: &AnyPosition) -> bool {
                option.downcast().is_some_and(|own| Position::is_stalling(self, own))
            }

            fn equals(&self, other: &AnyPosition) -> bool {
                (&*other.0 as &dyn Any).downcast_ref() == Some(self)
            }

            fn feed(&self, mut hasher: &mut dyn Hasher) {
                self.hash(&mut hasher);
            }
        }

        impl Position for AnyPosition {
            $(fn $name(&self, $($argument: $kind),*) -> $result {
                self.0.$name($($argument),*)
            })*

            fn name_move(&self, option: &AnyPosition, player: Player) -> MoveName {
                self.0.name_move(option, player)
            }

            fn is_stalling(&self, option: &AnyPosition) -> bool {
                self.0.is_stalling(option)
            }
        }
    };
}

erase! {
    fn options(player: Player) -> Result<Vec<AnyPosition>, Error> => hide;
    fn value() -> Result<Game, Error>;
    fn bounds() -> Option<Result<[Game; 2], Error>>;
    fn is_scored() -> bool;
    fn is_impartial() -> bool;
    fn may_loop() -> bool;
    fn loopy_value() -> Option<Result<AnyPosition, Error>>;
    fn components() -> Option<Vec<AnyPosition>> => hide;
    fn diagram() -> Diagram;
    fn goban() -> Option<Goban>;
    fn rule(player: Player) -> String;
    fn play(typed: &str, player: Player) -> Result<AnyPosition, Error> => hide;
    fn teaching() -> Option<Teaching>;
    fn as_nim_heap() -> Option<BigUint>;
    fn as_heaps() -> Option<(Takes, Vec<BigUint>)>;
    fn with_heaps(heaps: Vec<BigUint>) -> Option<AnyPosition> => hide;
    fn is_lost() -> Option<bool>;
    fn moves_to_value(target: Game, player: Player) -> Option<Result<Vec<AnyPosition>, Error>> => hide;
    fn a_move_to_value(target: Game, player: Player) -> Option<Result<Option<AnyPosition>, Error>> => hide;
    fn small_move(player: Player) -> Option<Option<AnyPosition>> => hide;
    fn tidied() -> Option<AnyPosition> => hide;
    fn outlook(mover: Player) -> Option<Outlook>;
    fn wins_beside(others: &[Normal<AnyPosition>], rest: Game, first: Player) -> Option<Result<bool, Error>>;
    fn as_form() -> Option<Form>;
    fn by_search() -> Result<Game, Error>;
    fn count_positions() -> Result<u64, Error>;
}

impl PartialEq for AnyPosition {
    fn eq(&self, other: &AnyPosition) -> bool {
        self.0.equals(other)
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
