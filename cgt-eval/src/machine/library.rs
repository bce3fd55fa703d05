//! Calls of the library's code. It belongs to no session, so the machine remembers its results, for one statement.

use std::sync::Arc;

use cgt_core::Room;
use rustc_hash::FxHashMap;

use super::{Frame, Machine};
use crate::Value;
use crate::code::Code;
use crate::value::InUse;

type Results = FxHashMap<Box<[Value]>, Value>;

#[derive(Default)]
pub(super) struct LibraryResults {
    /// By the address of the code, which lives for ever.
    by_code: FxHashMap<usize, Results>,
    /// How often code of the user's has been called.
    pub users_calls: u64,
}

impl LibraryResults {
    pub fn of(&self, code: &Arc<Code>) -> Option<&Results> {
        self.by_code.get(&Arc::as_ptr(code).addr())
    }

    pub fn insert(&mut self, code: &Arc<Code>, arguments: Box<[Value]>, result: Value) {
        self.by_code.entry(Arc::as_ptr(code).addr()).or_default().make_room().insert(arguments, result);
    }

    /// Forgets the results of each function that has many.
    pub fn trim(&mut self) {
        const MOST_KEPT: usize = 1 << 14;
        self.by_code.retain(|_, results| results.len() <= MOST_KEPT);
    }

    pub fn add_to(&self, in_use: &mut InUse) {
        for (arguments, result) in self.by_code.values().flatten() {
            in_use.add(arguments);
            in_use.add(std::slice::from_ref(result));
        }
    }
}

impl Machine<'_> {
    /// A call is remembered only if this has not grown during it. A call in the library that runs code of the user's is
    /// not, so that each function of the user's that depends on that code is seen to call it.
    #[inline]
    pub(super) fn effects_for(&self, code: &Code) -> u64 {
        self.effects + if code.library.is_some() { self.library_results.users_calls } else { 0 }
    }

    /// The place of the latest call that waits in code of the user's.
    #[inline]
    pub(super) fn users_place(&self) -> Option<usize> {
        let latest = self.waiting.last()?;
        if latest.code.library.is_some() { latest.caller } else { Some(self.waiting.len() - 1) }
    }

    #[inline]
    pub(super) fn users_call(&self) -> Option<&Frame> {
        self.users_place().map(|place| &self.waiting[place])
    }
}
