//! The machine's errors: where they point, and what they say of the call or the case in hand.

use std::sync::Arc;

use cgt_core::Style;
use cgt_parse::{Relation, Span};

use super::{Frame, Machine};
use crate::code::{Code, Kind, Witnesses};
use crate::complete::unknown_function;
use crate::limits::{counted, with_commas};
use crate::{Error, Value};

impl Machine<'_> {
    /// Gives an error the place of the instruction that the frame last ran, unless it arose deeper and has one. One in
    /// the library has the place of the user's call.
    #[cold]
    pub(super) fn locate(&self, error: Error, frame: &Frame) -> Error {
        if error.span().is_some() {
            return error;
        }
        let code = &frame.code;
        if code.library.is_some() {
            // An operand in the library's code is none of the user's call.
            let error = error.at_operand(usize::MAX);
            return match frame.caller {
                Some(place) => self.locate(error, &self.waiting[place]),
                None => error,
            };
        }
        let span = frame.span_of(error.operand());
        let error = error.at(&code.line, span);
        if code.kind == Kind::Statement {
            return error;
        }
        let arguments: Vec<String> = self.stack[frame.base..][..code.parameters].iter().map(Value::brief).collect();
        let name = if code.kind == Kind::Lambda { "of a function on " } else { &code.name };
        error.with_context(format!("in the call {name}({})", arguments.join(", ")))
    }

    #[cold]
    pub(super) fn not_a_function(
        &self,
        code: &Code,
        instruction: usize,
        local: Option<&Value>,
        global: usize,
    ) -> Error {
        let globals = code.globals_in(self.environment);
        let name = globals.name(global);
        let error = match local.or(globals.value(global)) {
            Some(value) => Error::input(format!("`{name}` is {}, not a function", value.described()))
                .with_hint(format!("a product is written `{name} * (...)`, and an item of a list `{name}[...]`")),
            None => unknown_function(name, globals),
        };
        if code.library.is_some() {
            return error;
        }
        let call = code.sites[instruction].span;
        let start = call.range().start;
        let is_first = code.line.untrimmed()[start..].starts_with(name);
        error.at(&code.line, if is_first { Span::new(start..start + name.len()) } else { call })
    }

    /// Adds the values of a comprehension's variables to the error of an `assert`.
    #[cold]
    pub(super) fn witnessed(&self, error: Error, witnesses: &Witnesses, base: usize) -> Error {
        let show =
            |(name, local): &(Arc<str>, usize)| format!("{name} = {}", self.stack[base + local].side(self.style));
        let bindings: Vec<String> = witnesses.iter().map(show).collect();
        if bindings.is_empty() { error } else { error.with_context(format!("where {}", bindings.join(", "))) }
    }
}

#[cold]
pub(super) fn failed_link(left: &Value, relation: Relation, right: &Value, style: Style) -> Error {
    let error =
        Error::assert(format!("assertion failed: {} {relation} {} is false", left.side(style), right.side(style)));
    match (left, relation, right) {
        (Value::List(a), Relation::Equal, Value::List(b)) => error.with_hint(match left.first_difference(right) {
            Some(place) => {
                format!("they first differ at item {place}: {} and {}", a[place].side(style), b[place].side(style))
            }
            None => format!("they have {} and {}", with_commas(a.len()), counted(b.len(), "item")),
        }),
        _ => error,
    }
}

/// How far the `assert all(...)` in hand has come.
#[derive(Clone, Default)]
pub(crate) struct Cases {
    pub held: usize,
    /// The variables of the latest case to be begun.
    pub latest: Vec<(Arc<str>, Value)>,
}

impl Cases {
    /// The error of a statement that was stopped, with how far it had come.
    pub fn added_to(self, error: Error) -> Error {
        if self.latest.is_empty() {
            return error;
        }
        let bindings = Vec::from_iter(self.latest.iter().map(|(name, value)| format!("{name} = {}", value.brief())));
        error.with_context(format!(
            "it had held in {}, and reached {}",
            counted(self.held, "case"),
            bindings.join(", ")
        ))
    }
}
