//! The arguments of a call to a built-in function, read by place and type.
//!
//! Their number has been checked against the signature. A wrong type is an error that points at the argument and says
//! what was expected.

use std::ops::Deref;

use cgt_core::{Dyadic, Form, Game, Player, checkpoint};
use num_bigint::BigInt;

use super::Builtin;
use crate::machine::Machine;
use crate::{Error, ErrorKind, Function, List, Number, Result, Value};

/// It derefs to the slice of the arguments as they were given.
pub(crate) struct Arguments<'a, 'm> {
    builtin: &'static Builtin,
    values: &'a [Value],
    pub machine: &'a mut Machine<'m>,
}

impl Deref for Arguments<'_, '_> {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        self.values
    }
}

impl<'a, 'm> Arguments<'a, 'm> {
    pub fn new(builtin: &'static Builtin, values: &'a [Value], machine: &'a mut Machine<'m>) -> Arguments<'a, 'm> {
        Arguments { builtin, values, machine }
    }

    /// Points an error at an argument: `args.blame(0, board.parse())`.
    pub fn blame<T>(&self, place: usize, result: Result<T, impl Into<Error>>) -> Result<T> {
        result.map_err(|error| {
            let mut error = error.into().at_operand(place);
            if error.kind() == ErrorKind::Input && error.message().starts_with("expected ") {
                error = error.prefixed(&format!("`{}` ", self.builtin.name));
                if error.hint().is_none() {
                    error = error.with_hint(self.builtin.usage());
                }
            }
            error
        })
    }

    /// Says how an argument was read where the reader had to choose, and how to ask for the other reading:
    /// `args.note(0, notes)`. Each place in a source is noted once, however often it runs.
    pub fn note(&mut self, place: usize, messages: impl IntoIterator<Item = impl AsRef<str>>) {
        self.machine.note(place, messages);
    }

    /// The error for an argument that is not what is `expected`, such as "a positive number".
    pub fn wrong(&self, place: usize, expected: &str) -> Error {
        let Err(error) = self.blame::<std::convert::Infallible>(place, Err(self[place].is_not(expected)));
        error
    }

    /// An argument, through any conversion.
    #[inline]
    pub fn read<T>(&self, place: usize, convert: impl FnOnce(&'a Value) -> Result<T>) -> Result<T> {
        self.blame(place, convert(&self.values[place]))
    }

    /// An argument that may be left out: `args.optional(1, Value::to_player)`.
    pub fn optional<T>(&self, place: usize, convert: impl FnOnce(&'a Value) -> Result<T>) -> Result<Option<T>> {
        (place < self.len()).then(|| self.read(place, convert)).transpose()
    }

    /// Each item of a list: `args.each(0, Value::to_game)`.
    pub fn each<T>(&self, place: usize, convert: impl Fn(&'a Value) -> Result<T>) -> Result<Vec<T>> {
        let item = |(index, item)| {
            checkpoint();
            convert(item).map_err(|error| error.in_item(index))
        };
        self.blame(place, self.list(place)?.iter().enumerate().map(item).collect::<Result<_>>())
    }

    /// The arguments from a place on, given either one by one or as one list.
    pub fn several<T>(&self, from: usize, convert: impl Fn(&'a Value) -> Result<T>) -> Result<Vec<T>> {
        match &self.values[from..] {
            [Value::List(_)] => self.each(from, convert),
            _ => (from..self.len()).map(|place| self.read(place, &convert)).collect(),
        }
    }

    /// Sizes of heaps from a place on, as several numbers or one list. `T` is an unsigned type, such as `BigUint`.
    pub fn heaps<T: TryFrom<BigInt>>(&self, from: usize) -> Result<Vec<T>> {
        self.several(from, Value::to_integer)
    }

    /// The canonical value of a game. This solves it.
    pub fn game(&self, place: usize) -> Result<Game> {
        self.read(place, Value::to_game)
    }

    /// A game as it was written.
    pub fn form(&self, place: usize) -> Result<Form> {
        self.read(place, Value::to_form)
    }

    /// A rational number, or a game that equals a number.
    pub fn number(&self, place: usize) -> Result<Number> {
        self.read(place, Value::to_number)
    }

    pub fn dyadic(&self, place: usize) -> Result<Dyadic> {
        self.read(place, Value::to_dyadic)
    }

    /// An integer of any type: `usize`, `i64`, `BigUint`, `BigInt`. One too large for the type is a limit error.
    pub fn integer<T: TryFrom<BigInt>>(&self, place: usize) -> Result<T> {
        self.read(place, Value::to_integer)
    }

    pub fn string(&self, place: usize) -> Result<&'a str> {
        self.read(place, Value::to_str)
    }

    pub fn list(&self, place: usize) -> Result<&'a List> {
        self.read(place, Value::to_list)
    }

    /// The items of a list, or the characters of a string.
    pub fn items(&self, place: usize) -> Result<List> {
        self.read(place, Value::to_items)
    }

    pub fn player(&self, place: usize) -> Result<Player> {
        self.read(place, Value::to_player)
    }

    pub fn function(&self, place: usize) -> Result<&'a Function> {
        self.read(place, Value::to_function)
    }

    /// What the function at a place gives for one argument.
    pub fn apply(&mut self, place: usize, argument: &Value) -> Result<Value> {
        let function = self.function(place)?;
        let result = self.machine.apply(function, std::slice::from_ref(argument));
        result.map_err(|error| error.at_operand(place))
    }
}
