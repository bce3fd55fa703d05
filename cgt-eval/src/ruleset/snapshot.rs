//! The globals that a ruleset reads, as they were when it was called.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use cgt_core::checkpoint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Rules, keep_for_ever};
use crate::Value;
use crate::code::Code;
use crate::environment::Environment;

/// How many snapshots a session keeps, so that equal rules share their solved positions.
const MOST_KEPT: usize = 256;

/// The value of each global, by its place.
type Globals = BTreeMap<usize, Option<Value>>;

/// An environment that never changes. It holds only variables, so no game in it is newer than a statement's start.
pub(super) struct Snapshot {
    /// What tells it from all others.
    pub number: usize,
    environment: Environment,
}

impl Snapshot {
    /// An environment for one thread to run bodies in.
    pub fn workshop(self: &Arc<Snapshot>) -> Environment {
        let mut workshop = self.environment.copy(|_| true);
        workshop.snapshots.own = Some(self.clone());
        workshop
    }
}

/// What an environment knows of snapshots.
#[derive(Default)]
pub(crate) struct Snapshots {
    /// The one that it is a workshop of.
    own: Option<Arc<Snapshot>>,
    /// The rules of each ruleset, by its memo, as things stand.
    current: FxHashMap<usize, Arc<Rules>>,
    kept: FxHashMap<Globals, Arc<Snapshot>>,
}

impl Snapshots {
    pub fn is_in_body(&self) -> bool {
        self.own.is_some()
    }

    /// Notes that a global has been set.
    pub fn outdate(&mut self) {
        self.current.clear();
    }
}

/// The rules for a call. In a body they have that body's snapshot, which holds all that it can reach.
pub(super) fn rules(environment: &mut Environment, code: &Arc<Code>, arguments: &[Value]) -> Arc<Rules> {
    let memo = code.memo.expect("a ruleset is registered when it is defined");
    let mut read =
        if environment.snapshots.is_in_body() { Vec::new() } else { Walk::of(environment).globals_in(arguments) };
    let is_usual = read.is_empty();
    if is_usual && let Some(rules) = environment.snapshots.current.get(&memo) {
        return rules.clone();
    }
    let snapshot = environment.snapshots.own.clone().unwrap_or_else(|| {
        read.extend(&code.globals);
        let globals = reached(environment, read);
        environment.depend(memo, globals.keys().copied());
        snapshot_of(environment, globals)
    });
    let rules = Arc::new(Rules { code: code.clone(), snapshot });
    if is_usual {
        environment.snapshots.current.insert(memo, rules.clone());
    }
    rules
}

fn snapshot_of(environment: &mut Environment, globals: Globals) -> Arc<Snapshot> {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    if let Some(kept) = environment.snapshots.kept.get(&globals) {
        return kept.clone();
    }
    globals.values().for_each(|value| keep_for_ever(value.as_slice()));
    let copy = environment.copy(|place| globals.contains_key(&place));
    let snapshot = Arc::new(Snapshot { number: COUNT.fetch_add(1, Ordering::Relaxed), environment: copy });
    let kept = &mut environment.snapshots.kept;
    if kept.len() == MOST_KEPT {
        kept.clear();
    }
    kept.insert(globals, snapshot.clone());
    snapshot
}

/// The variable with a name, if there is one, and all those that the functions in it can reach.
pub(crate) fn variables_behind(name: &str, environment: &mut Environment) -> Vec<(String, Value)> {
    let place = environment.place(name);
    let names = reached(environment, vec![place]).into_keys().map(|global| environment.name(global));
    names.filter_map(|name| Some((name.to_owned(), environment.variable(name)?.clone()))).collect()
}

/// These globals, those that the functions in them read, and so on.
fn reached(environment: &Environment, mut waiting: Vec<usize>) -> Globals {
    let (mut globals, mut walk) = (Globals::new(), Walk::of(environment));
    while let Some(global) = waiting.pop() {
        globals.entry(global).or_insert_with(|| {
            let value = environment.value(global);
            waiting.extend(walk.globals_in(value.map_or(&[], std::slice::from_ref)));
            value.cloned()
        });
    }
    globals
}

/// A search for the functions of one session.
struct Walk {
    environment: usize,
    /// The addresses of the lists that it has been through.
    seen: FxHashSet<usize>,
}

impl Walk {
    fn of(environment: &Environment) -> Walk {
        Walk { environment: environment.id(), seen: FxHashSet::default() }
    }

    /// The globals that the functions among some values read.
    fn globals_in(&mut self, values: &[Value]) -> Vec<usize> {
        let (mut globals, mut waiting, mut next) = (Vec::new(), Vec::new(), Some(values));
        while let Some(values) = next {
            for value in values {
                checkpoint();
                match value {
                    Value::List(list) if self.seen.insert(list.address()) => waiting.push(&**list),
                    Value::Function(function)
                        if let Some((code, captured)) = function.code()
                            && code.environment == self.environment =>
                    {
                        globals.extend(&code.globals);
                        waiting.extend(self.seen.insert(captured.as_ptr().addr()).then_some(captured));
                    }
                    _ => {}
                }
            }
            next = waiting.pop();
        }
        globals
    }
}
