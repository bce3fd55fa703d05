//! Whether two positions are made by rules that are written alike, as they are when a file is loaded a second time.

use std::sync::Arc;

use cgt_core::{Form, checkpoint, recurse};

use super::{Call, Place};
use crate::code::Code;
use crate::value::Callee;
use crate::{Function, Value};

/// Whether they are one form, or calls that differ only in when their definitions were made.
pub(crate) fn is_alike(a: Form, b: Form) -> bool {
    a == b || matches!((Place::of(a), Place::of(b)), (Place::Call(a), Place::Call(b)) if calls(&a, &b))
}

fn calls(a: &Call, b: &Call) -> bool {
    let [first, second] = [a, b].map(|call| Vec::from_iter(call.rules.snapshot.variables()));
    codes(&a.rules.code, &b.rules.code)
        && lists(&a.arguments, &b.arguments)
        && first.len() == second.len()
        && first.iter().zip(&second).all(|(a, b)| a.0 == b.0 && values(a.1, b.1))
}

fn lists(a: &[Value], b: &[Value]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| values(a, b))
}

fn values(a: &Value, b: &Value) -> bool {
    checkpoint();
    a == b
        || recurse(|| match (a, b) {
            (Value::List(a), Value::List(b)) => lists(a, b),
            (Value::Game(a), Value::Game(b)) => is_alike(*a, *b),
            (Value::Function(a), Value::Function(b)) => functions(a, b),
            _ => false,
        })
}

fn functions(a: &Function, b: &Function) -> bool {
    match (&a.0, &b.0) {
        (Callee::Defined(a), Callee::Defined(b)) => codes(a, b),
        (Callee::Lambda(a), Callee::Lambda(b)) => {
            a.code.environment == b.code.environment
                && (&a.code.name, &a.code.captured_names) == (&b.code.name, &b.code.captured_names)
                && lists(&a.captured, &b.captured)
        }
        (Callee::Foreign(a), Callee::Foreign(b)) => {
            a.name() == b.name() && a.expression().is_some_and(|made| Some(made) == b.expression())
        }
        _ => false,
    }
}

fn codes(a: &Arc<Code>, b: &Arc<Code>) -> bool {
    let [first, second] = [a, b].map(|code| (code.environment, &code.line.untrimmed()[code.span.range()]));
    Arc::ptr_eq(a, b) || a.memo.is_some() && first == second
}
