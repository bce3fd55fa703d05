//! Rulesets written in the language. A call of one is a position, and its body runs only when that is looked into.
//!
//! A position outlives its statement and is solved on any thread, so it carries a [`Snapshot`](snapshot::Snapshot) of
//! the globals that its rules read. Within a body, calls and what is built from them are [`Draft`]s, not forms.

mod ask;
mod draft;
mod effort;
mod likeness;
mod naming;
mod notes;
mod position;
mod sketch;
mod snapshot;
mod solve;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{AnyPosition, Form};
use smallvec::SmallVec;

pub(crate) use self::draft::{Draft, is_draft};
pub(crate) use self::likeness::is_alike;
pub(crate) use self::notes::{Note, pass_on_notes};
use self::position::Place;
use self::snapshot::Snapshot;
pub(crate) use self::snapshot::{Snapshots, variables_behind};
use crate::code::Code;
use crate::environment::Environment;
use crate::value::{Callee, InUse};
use crate::{Function, Result, Value};

/// The most bytes of arguments that are written in a position.
const LONGEST_ARGUMENTS: usize = 1 << 24;

type Arguments = SmallVec<[Value; 1]>;

/// The body of a ruleset, and the globals that it sees. It is aligned for the same reason as [`Code`].
#[repr(align(64))]
struct Rules {
    code: Arc<Code>,
    snapshot: Arc<Snapshot>,
}

/// A position: a ruleset and its arguments.
#[derive(Clone)]
struct Call {
    rules: Arc<Rules>,
    arguments: Arguments,
}

impl PartialEq for Call {
    fn eq(&self, other: &Call) -> bool {
        let (a, b) = (&self.rules, &other.rules);
        self.arguments == other.arguments && Arc::ptr_eq(&a.code, &b.code) && Arc::ptr_eq(&a.snapshot, &b.snapshot)
    }
}

impl Eq for Call {}

impl Hash for Call {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rules.code.memo, self.rules.snapshot.number, &self.arguments).hash(state);
    }
}

impl Call {
    fn written_arguments(&self) -> String {
        let mut text = String::new();
        Value::write_expressions(&self.arguments, &mut text, LONGEST_ARGUMENTS).map_or("...".into(), |()| text)
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({})", self.rules.code.name, self.written_arguments())
    }
}

/// What a call of a ruleset gives. The memo `reader` is dropped when a global that the position's rules reach is set.
pub(crate) fn position(
    environment: &mut Environment,
    code: &Arc<Code>,
    mut arguments: Arguments,
    reader: Option<usize>,
) -> Value {
    // Two moves to one game are different objects, but must make one position.
    for argument in &mut arguments {
        if let Value::Object(object) = argument
            && matches!(object.type_name(), "move" | "position")
            && let Some(form) = object.form()
        {
            *argument = Value::Game(form);
        }
    }
    let call = Call { rules: snapshot::rules(environment, code, &arguments, reader), arguments };
    if environment.snapshots.is_in_body() {
        return Draft::call(call).into();
    }
    keep_for_ever(&call.arguments);
    Form::from(AnyPosition::new(Place::Call(call))).into()
}

/// Keeps the forms in values that go into a position, where the session cannot see that they are in use.
fn keep_for_ever(values: &[Value]) {
    cgt_core::internal::for_ever(|| InUse::of(values).keep());
}

/// The rules that `ruleset name = rules` defines.
pub(crate) fn named(rules: &Value, name: &str) -> Result<Value> {
    let named = if let Value::Function(Function(Callee::Foreign(rules))) = rules { rules.named(name) } else { None };
    named.map(Value::Function).ok_or_else(|| {
        let hint =
            format!("give it parameters and a body, as in `ruleset {name}(n) = {{[{name}(k) for k in 0..n - 1] | }}`");
        rules.is_not("rules such as `patterns` gives").with_hint(hint)
    })
}
