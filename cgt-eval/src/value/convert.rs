//! Conversions between values and the types of Rust. A failed one says what was expected and what was found.

use std::sync::Arc;

use cgt_core::{Dyadic, Form, Game, Outcome, Player, checkpoint};
use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::Signed;

use super::{Function, List, Number, Value};
use crate::limits::{counted, reserve_items};
use crate::{Error, Result};

impl Value {
    /// The game as it was written.
    ///
    /// # Errors
    ///
    /// If it is not a game, a dyadic number or an object that stands for a game.
    #[inline]
    pub fn to_form(&self) -> Result<Form> {
        match self {
            Value::Game(form) => Ok(*form),
            Value::Number(_) => self.to_game().map(Form::from),
            Value::Object(object) => {
                object.form().ok_or_else(|| self.is_not(if self.is_transfinite() { "a finite game" } else { "a game" }))
            }
            _ => Err(self.is_not("a game")),
        }
    }

    /// The canonical value.
    ///
    /// # Errors
    ///
    /// As for [`Value::to_form`], or if solving it reaches a limit.
    #[inline]
    pub fn to_game(&self) -> Result<Game> {
        match self {
            Value::Number(number) => number.to_dyadic().map(Game::from).ok_or_else(|| {
                self.is_not("a game").with_hint("a fraction is a game only if its denominator is a power of 2")
            }),
            _ => crate::loopy::short(self.to_form()?),
        }
    }

    /// Itself, if it is a game or any number.
    pub(crate) fn to_numeric(&self) -> Result<&Value> {
        if self.is_numeric() { Ok(self) } else { Err(self.is_not("a game or a number")) }
    }

    /// The number that it is or equals, if any.
    #[inline]
    pub(crate) fn as_number(&self) -> Result<Option<Number>> {
        match self {
            Value::Number(number) => Ok(Some(number.clone())),
            _ if self.is_numeric() => {
                crate::loopy::or_loopy(self.to_game().map(|game| game.as_number().map(Number::from)), || Ok(None))
            }
            _ => Ok(None),
        }
    }

    #[inline]
    pub(crate) fn to_number(&self) -> Result<Number> {
        let is_infinite =
            || self.downcast().is_some_and(|value: &cgt_transfinite::Transfinite| value.as_number().is_some());
        self.as_number()?.ok_or_else(|| self.is_not(if is_infinite() { "a rational number" } else { "a number" }))
    }

    pub(crate) fn to_dyadic(&self) -> Result<Dyadic> {
        self.to_number()?.to_dyadic().ok_or_else(|| self.is_not("a number whose denominator is a power of 2"))
    }

    /// An integer of any Rust type. One that is too large for the type is a limit, not bad input.
    pub(crate) fn to_integer<T: TryFrom<BigInt>>(&self) -> Result<T> {
        let is_signed = || T::try_from(BigInt::from(-1)).is_ok();
        let wrong = || self.is_not(if is_signed() { "an integer" } else { "an integer that is 0 or more" });
        let integer = self.as_number()?.and_then(|number| number.to_integer()).ok_or_else(wrong)?;
        if integer.is_negative() && !is_signed() {
            return Err(wrong());
        }
        let bits = 8 * size_of::<T>() - usize::from(is_signed());
        T::try_from(integer)
            .map_err(|_| Error::limit(format!("{} is past the limit of 2^{bits} - 1 here", self.brief())))
    }

    #[inline]
    pub(crate) fn to_bool(&self) -> Result<bool> {
        match self {
            Value::Bool(truth) => Ok(*truth),
            _ => Err(self.is_not("true or false")),
        }
    }

    pub(crate) fn to_str(&self) -> Result<&str> {
        match self {
            Value::String(text) => Ok(text),
            _ => Err(self.is_not("a string in double quotes")),
        }
    }

    pub(crate) fn to_list(&self) -> Result<&List> {
        match self {
            Value::List(list) => Ok(list),
            _ => Err(self.is_not("a list")),
        }
    }

    /// The items of a list, or the characters of a string.
    pub(crate) fn to_items(&self) -> Result<List> {
        match self {
            Value::List(list) => Ok(list.clone()),
            Value::String(text) => {
                reserve_items(Some(text.chars().count()))?;
                Ok(text.chars().inspect(|_| checkpoint()).map(Value::from).collect::<Vec<_>>().into())
            }
            _ => Err(self.is_not("a list or a string")),
        }
    }

    /// A player, who may go by the colour of their stones.
    pub(crate) fn to_player(&self) -> Result<Player> {
        match self {
            Value::Player(player) => Ok(*player),
            Value::String(name) if name.eq_ignore_ascii_case("black") => Ok(Player::Left),
            Value::String(name) if name.eq_ignore_ascii_case("white") => Ok(Player::Right),
            _ => Err(self.is_not("`left` or `right`")),
        }
    }

    pub(crate) fn to_function(&self) -> Result<&Function> {
        match self {
            Value::Function(function) => Ok(function),
            _ => Err(self.is_not("the name of a function")),
        }
    }

    /// The error for finding this where something else was due.
    #[cold]
    pub(crate) fn is_not(&self, expected: &str) -> Error {
        let error = Error::input(format!("expected {expected}, found {}", self.described()));
        match self {
            Value::Function(function) => error.with_hint(format!("to call it, write {}(...)", function.name())),
            _ => error,
        }
    }

    /// Its type and a glimpse of it, for a message. A game is not solved for this.
    pub(crate) fn described(&self) -> String {
        match self {
            Value::Number(_) => format!("the number {}", self.brief()),
            Value::Game(form) if form.as_game().is_some() => format!("the game {}", self.brief()),
            Value::Game(_) => "a game".into(),
            Value::String(_) => format!("the string {}", self.brief()),
            Value::List(list) => format!("a list of {}", counted(list.len(), "item")),
            Value::Function(function) => format!("the function `{}`", function.name()),
            Value::Object(object) => {
                let name = object.type_name();
                format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
            }
            Value::Bool(_) | Value::Player(_) => format!("`{self}`"),
            Value::Nothing => "nothing".into(),
        }
    }
}

macro_rules! values_from {
    ($($name:ident: $type:ty => $value:expr;)*) => {$(
        impl From<$type> for Value {
            #[inline]
            fn from($name: $type) -> Value {
                $value
            }
        }
    )*};
}

values_from! {
    number: Number => Value::Number(number);
    integer: i64 => Value::Number(integer.into());
    integer: i32 => i64::from(integer).into();
    integer: u32 => i64::from(integer).into();
    integer: u64 => i64::try_from(integer).map_or_else(|_| BigInt::from(integer).into(), Value::from);
    integer: usize => (integer as u64).into();
    integer: BigInt => Value::Number(integer.into());
    integer: BigUint => BigInt::from(integer).into();
    rational: BigRational => Value::Number(rational.into());
    dyadic: Dyadic => Value::Number(dyadic.into());
    game: Game => if game.is_number() { game.stop(Player::Left).into() } else { Value::Game(game.into()) };
    form: Form => Value::Game(form);
    truth: bool => Value::Bool(truth);
    text: &str => Value::String(text.into());
    text: String => Value::String(text.into());
    text: Arc<str> => Value::String(text);
    character: char => (&*character.encode_utf8(&mut [0; 4])).into();
    outcome: Outcome => outcome.to_string().into();
    player: Player => Value::Player(player);
    list: List => Value::List(list);
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Value {
        items.into_iter().collect()
    }
}

impl<T: Into<Value>, const N: usize> From<[T; N]> for Value {
    fn from(items: [T; N]) -> Value {
        items.into_iter().collect()
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Value {
        let convert = |item: T| {
            checkpoint();
            item.into()
        };
        Value::List(items.into_iter().map(convert).collect::<Vec<Value>>().into())
    }
}
