//! The global names of a session, and the memos of its functions.
//!
//! A function's result depends on its arguments, on the globals that its code reads, and on the results of the
//! functions that it calls. Calls are recorded as they happen, since a function may arrive as an argument.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use cgt_core::Player;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::builtins::find;
use crate::code::Code;
use crate::machine::Cases;
use crate::ruleset::Snapshots;
use crate::source::Noted;
use crate::value::{Callee, InUse};
use crate::{Function, Value};

/// The names that have a value from the start, besides the built-in functions.
pub(crate) const CONSTANTS: [(&str, Value); 2] =
    [("left", Value::Player(Player::Left)), ("right", Value::Player(Player::Right))];

pub(crate) struct Environment {
    id: usize,
    /// Every name that has been used, whether or not it has a value. Code refers to a global by its place here.
    globals: IndexMap<Arc<str>, Global, FxBuildHasher>,
    memos: Vec<Memo>,
    pub noted: Noted,
    pub cases: Cases,
    pub snapshots: Snapshots,
}

struct Global {
    variable: Option<Value>,
    /// What the name means while no variable hides it.
    builtin: Option<Value>,
    /// The memos of the functions that read it.
    readers: FxHashSet<usize>,
}

#[derive(Default)]
pub(crate) struct Memo {
    /// The results, by the arguments as they were written.
    pub results: FxHashMap<Box<[Value]>, Value>,
    /// The memos that hold something computed from this function's results.
    pub callers: FxHashSet<usize>,
}

impl Environment {
    pub fn new() -> Environment {
        static NEXT_ID: AtomicUsize = AtomicUsize::new(0);
        Environment::with_id(NEXT_ID.fetch_add(1, Ordering::Relaxed))
    }

    fn with_id(id: usize) -> Environment {
        let (globals, memos, noted, cases, snapshots) = Default::default();
        Environment { id, globals, memos, noted, cases, snapshots }
    }

    /// An environment in which the same code runs, with no results yet, and only the variables that pass a test.
    pub fn copy(&self, keeps: impl Fn(usize) -> bool) -> Environment {
        let copy = |(place, (name, global)): (usize, (&Arc<str>, &Global))| {
            let variable = global.variable.clone().filter(|_| keeps(place));
            (name.clone(), Global { variable, builtin: global.builtin.clone(), readers: FxHashSet::default() })
        };
        Environment { globals: self.globals.iter().enumerate().map(copy).collect(), ..Environment::with_id(self.id) }
    }

    /// What tells it from the environments of other sessions.
    pub fn id(&self) -> usize {
        self.id
    }

    /// The place of a name, which is added if it is new.
    pub fn place(&mut self, name: &str) -> usize {
        self.globals.get_index_of(name).unwrap_or_else(|| {
            let global = Global { variable: None, builtin: builtin_value(name), readers: FxHashSet::default() };
            self.globals.insert_full(name.into(), global).0
        })
    }

    pub fn name(&self, global: usize) -> &str {
        self.globals.get_index(global).map_or("", |(name, _)| name)
    }

    #[inline]
    pub fn value(&self, global: usize) -> Option<&Value> {
        let global = &self.globals[global];
        global.variable.as_ref().or(global.builtin.as_ref())
    }

    /// The function with a name. A variable that is not a function does not hide a built-in one, so that
    /// `count = count(xs)` does no harm.
    #[inline]
    pub fn function(&self, global: usize) -> Option<&Function> {
        match &self.globals[global] {
            Global { variable: Some(Value::Function(function)), .. }
            | Global { builtin: Some(Value::Function(function)), .. } => Some(function),
            _ => None,
        }
    }

    /// What the user has given a name.
    pub fn variable(&self, name: &str) -> Option<&Value> {
        self.globals.get(name)?.variable.as_ref()
    }

    /// The user's variables and functions, in the order in which their names were first used.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.globals.iter().filter_map(|(name, global)| Some((&**name, global.variable.as_ref()?)))
    }

    /// Gives a name a value, and drops every memo that depended on its old one.
    pub fn set(&mut self, name: &str, value: Value) {
        let place = self.place(name);
        let global = &mut self.globals[place];
        let mut stale = Vec::from_iter(global.readers.iter().copied());
        self.snapshots.outdate();
        if let Some(Value::Function(Function(Callee::Defined(old)))) = global.variable.replace(value)
            && old.environment == self.id
        {
            // Its results are still right, but are unlikely to be wanted again.
            stale.extend(old.memo);
        }
        while let Some(memo) = stale.pop() {
            stale.extend(std::mem::take(&mut self.memos[memo]).callers);
        }
    }

    /// Takes a variable away.
    pub fn unset(&mut self, name: &str) {
        self.set(name, Value::Nothing);
        self.globals[name].variable = None;
    }

    /// Gives code a memo, which is dropped whenever a global that it reads is set.
    pub fn register(&mut self, code: Code) -> Code {
        let memo = self.memos.len();
        self.memos.push(Memo::default());
        self.depend(memo, code.globals.iter().copied());
        Code { memo: Some(memo), ..code }
    }

    /// Has a memo dropped whenever one of these globals is set.
    pub fn depend(&mut self, memo: usize, globals: impl IntoIterator<Item = usize>) {
        globals.into_iter().for_each(|global| _ = self.globals[global].readers.insert(memo));
    }

    /// Names a function or a ruleset.
    pub fn define(&mut self, code: Code) {
        let code = Arc::new(self.register(code));
        self.set(&code.name.clone(), Value::Function(Function(Callee::Defined(code))));
    }

    /// A memo by its place. A [copy](Environment::copy) makes each when it is first needed.
    #[inline]
    pub fn memo(&mut self, memo: usize) -> &mut Memo {
        if memo >= self.memos.len() {
            self.memos.resize_with(memo + 1, Memo::default);
        }
        &mut self.memos[memo]
    }

    /// How many results the memos hold.
    pub fn remembered(&self) -> usize {
        self.memos.iter().map(|memo| memo.results.len()).sum()
    }

    /// The forms in its variables and memos.
    pub fn forms_in_use(&self) -> InUse {
        let mut in_use = InUse::default();
        self.globals.values().for_each(|global| in_use.add(global.variable.as_slice()));
        self.cases.latest.iter().for_each(|(_, value)| in_use.add(std::slice::from_ref(value)));
        for (arguments, result) in self.memos.iter().flat_map(|memo| &memo.results) {
            in_use.add(arguments);
            in_use.add(std::slice::from_ref(result));
        }
        in_use
    }

    pub fn drop_memos(&mut self) {
        self.memos.fill_with(Memo::default);
    }
}

/// The built-in function or the constant with a name.
pub(crate) fn builtin_value(name: &str) -> Option<Value> {
    let function = find(name).map(|builtin| Value::Function(Function(Callee::Builtin(builtin))));
    let constant = || CONSTANTS.into_iter().find(|(constant, _)| *constant == name).map(|(_, value)| value);
    let game = || cgt_parse::named_value(name).map(Value::from).or_else(|| crate::transfinite::named(name));
    function.or_else(constant).or_else(game)
}
