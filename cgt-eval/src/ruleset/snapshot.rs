//! The globals that a ruleset reads, as they were when it was called.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use cgt_core::checkpoint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::notes::Waiting;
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
    notes: Waiting,
}

/// The library reads no global of any session, so all sessions share its positions and their values.
static FOR_LIBRARY: LazyLock<Arc<Snapshot>> = LazyLock::new(|| Snapshot::new(Environment::new(), Waiting::default()));

impl Snapshot {
    fn new(environment: Environment, notes: Waiting) -> Arc<Snapshot> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        Arc::new(Snapshot { number: COUNT.fetch_add(1, Ordering::Relaxed), environment, notes })
    }

    /// The variables that it holds, in the same order for all of one session.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.environment.variables()
    }

    /// An environment for one thread to run bodies in.
    pub fn workshop(self: &Arc<Snapshot>) -> Environment {
        let mut workshop = self.environment.copy(|_| true);
        workshop.snapshots.own = Some(self.clone());
        workshop.snapshots.notes = self.notes.clone();
        workshop
    }
}

/// What an environment knows of snapshots.
#[derive(Default)]
pub(crate) struct Snapshots {
    /// The one that it is a workshop of.
    own: Option<Arc<Snapshot>>,
    /// The rules of each ruleset, by the address of its code, as things stand.
    current: FxHashMap<usize, Arc<Rules>>,
    kept: FxHashMap<Globals, Arc<Snapshot>>,
    pub(super) notes: Waiting,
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
pub(super) fn rules(
    environment: &mut Environment,
    code: &Arc<Code>,
    arguments: &[Value],
    reader: Option<usize>,
) -> Arc<Rules> {
    let address = Arc::as_ptr(code).addr();
    let (mut read, mut is_library_alone) = (Vec::new(), code.library.is_some());
    let mut is_usual = true;
    if !environment.snapshots.is_in_body() {
        let mut walk = Walk::of(environment);
        read = walk.globals_in(arguments);
        is_library_alone &= !walk.has_met_function;
        is_usual = if code.library.is_some() { is_library_alone } else { read.is_empty() };
    }
    if is_usual && let Some(rules) = environment.snapshots.current.get(&address) {
        return rules.clone();
    }
    let snapshot = environment.snapshots.own.clone().unwrap_or_else(|| {
        if is_library_alone {
            return FOR_LIBRARY.clone();
        } else if code.library.is_none() {
            read.extend(&code.globals);
        }
        let globals = reached(environment, read);
        reader.into_iter().for_each(|memo| environment.depend(memo, globals.keys().copied()));
        snapshot_of(environment, globals)
    });
    let rules = Arc::new(Rules { code: code.clone(), snapshot });
    if is_usual {
        environment.snapshots.current.insert(address, rules.clone());
    }
    rules
}

fn snapshot_of(environment: &mut Environment, globals: Globals) -> Arc<Snapshot> {
    if let Some(kept) = environment.snapshots.kept.get(&globals) {
        return kept.clone();
    }
    globals.values().for_each(|value| keep_for_ever(value.as_slice()));
    let copy = environment.copy(|place| globals.contains_key(&place));
    let snapshot = Snapshot::new(copy, environment.snapshots.notes.clone());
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
    has_met_function: bool,
}

impl Walk {
    fn of(environment: &Environment) -> Walk {
        Walk { environment: environment.id(), seen: FxHashSet::default(), has_met_function: false }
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
                        self.has_met_function = true;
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
