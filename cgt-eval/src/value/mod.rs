//! The values of the language.

mod convert;
mod display;
mod export;
mod expression;
mod forms;
mod function;
pub(crate) mod latex;
mod list;
mod number;
mod object;
mod order;
mod table;
mod text;

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{Form, Player};

pub use display::Display;
pub(crate) use display::aligned;
pub use export::Cell;
pub(crate) use expression::quoted;
pub(crate) use forms::InUse;
pub use function::Function;
pub(crate) use function::{Callable, Callee, Closure};
pub use list::List;
pub use number::Number;
pub(crate) use number::gcd;
pub use object::Object;
pub(crate) use order::sorted_places;
pub use table::TableFormat;

/// What an expression evaluates to. It is cheap to clone.
///
/// `==` and `Hash` here mean "written the same way", which is what a memo needs. The language's own `==` compares
/// canonical values.
#[derive(Clone)]
#[non_exhaustive]
pub enum Value {
    /// A plain number.
    Number(Number),
    /// A game as it was written. It is solved when its value is needed, and may turn out to be a number.
    Game(Form),
    /// `true` or `false`.
    Bool(bool),
    /// A string.
    String(Arc<str>),
    /// A list.
    List(List),
    /// `left` or `right`.
    Player(Player),
    /// A function.
    Function(Function),
    /// Anything richer, such as a thermograph or a move.
    Object(Arc<dyn Object>),
    /// What `print` gives. A line that ends with it shows nothing.
    Nothing,
}

impl Value {
    /// An object as a value.
    pub fn object(object: impl Object) -> Value {
        if object.forms().is_none() {
            cgt_core::internal::keep_all();
        }
        Value::Object(Arc::new(object))
    }

    /// The object, if this is one of the given type.
    pub fn downcast<T: Object>(&self) -> Option<&T> {
        match self {
            Value::Object(object) => (object.as_ref() as &dyn Any).downcast_ref(),
            _ => None,
        }
    }

    /// The name of the type. A game that equals a number is a `number`, so this solves a game.
    pub fn type_name(&self) -> &'static str {
        match self {
            Value::Number(_) => "number",
            Value::Game(form) if cgt_loopy::internal::short_value(*form).is_ok_and(|game| game.is_number()) => "number",
            Value::Game(_) => "game",
            Value::Bool(_) => "boolean",
            Value::String(_) => "string",
            Value::List(_) => "list",
            Value::Player(_) => "player",
            Value::Function(_) => "function",
            Value::Object(object) => object.type_name(),
            Value::Nothing => "nothing",
        }
    }

    /// Whether it is a number, a game or an object that stands for one.
    pub(crate) fn is_numeric(&self) -> bool {
        match self {
            Value::Number(_) | Value::Game(_) => true,
            Value::Object(object) => crate::ruleset::is_draft(self) || object.form().is_some(),
            _ => false,
        }
    }

    /// Whether there is nothing to show: it came from `print`, or from a comprehension that only prints.
    pub(crate) fn is_silent(&self) -> bool {
        match self {
            Value::Nothing => true,
            Value::List(list) => !list.is_empty() && cgt_core::recurse(|| list.iter().all(Value::is_silent)),
            _ => false,
        }
    }
}

impl PartialEq for Value {
    #[inline]
    fn eq(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::Number(a), Value::Number(b)) => a == b,
            (Value::Game(a), Value::Game(b)) => a == b,
            (Value::Bool(a), Value::Bool(b)) => a == b,
            (Value::String(a), Value::String(b)) => a == b,
            (Value::List(a), Value::List(b)) => a.is_same(b),
            (Value::Player(a), Value::Player(b)) => a == b,
            (Value::Function(a), Value::Function(b)) => a.is_same(b),
            (Value::Object(a), Value::Object(b)) => Arc::ptr_eq(a, b) || a.is_same(b.as_ref()),
            (Value::Nothing, Value::Nothing) => true,
            _ => false,
        }
    }
}

impl Eq for Value {}

impl Hash for Value {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::mem::discriminant(self).hash(state);
        match self {
            Value::Number(number) => number.hash(state),
            Value::Game(form) => form.hash(state),
            Value::Bool(truth) => truth.hash(state),
            Value::String(text) => text.hash(state),
            Value::List(list) => list.hash_into(state),
            Value::Player(player) => player.hash(state),
            Value::Function(function) => function.hash_into(state),
            Value::Object(object) => object.content_hash().unwrap_or(Arc::as_ptr(object).addr() as u64).hash(state),
            Value::Nothing => {}
        }
    }
}
