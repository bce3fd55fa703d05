//! Finding the forms that values still use, so that all the others which a statement made can be freed.

use cgt_core::Form;
use cgt_core::internal::{keep, sift};
use rustc_hash::FxHashSet;

use super::{Callee, Function, Value};

/// The stored forms in some values.
#[derive(Default)]
pub(crate) struct InUse {
    forms: Vec<Form>,
    shared_lists: FxHashSet<usize>,
    steps: usize,
}

impl InUse {
    pub fn of(values: &[Value]) -> InUse {
        let mut in_use = InUse::default();
        in_use.add(values);
        in_use
    }

    pub fn add(&mut self, values: &[Value]) {
        let (mut values, mut waiting) = (values.iter(), Vec::new());
        loop {
            self.steps += 1;
            match values.next() {
                Some(&Value::Game(form)) if form.as_game().is_none() => self.forms.push(form),
                Some(Value::Object(object)) => self.forms.extend(object.forms().into_iter().flatten()),
                Some(Value::List(list)) if !list.is_shared() || self.shared_lists.insert(list.address()) => {
                    waiting.push(std::mem::replace(&mut values, list.iter()));
                }
                Some(Value::Function(Function(Callee::Lambda(closure))))
                    if self.shared_lists.insert(closure.captured.address()) =>
                {
                    waiting.push(std::mem::replace(&mut values, closure.captured.iter()));
                }
                Some(_) => {}
                None => match waiting.pop() {
                    Some(outer) => values = outer,
                    None => return,
                },
            }
        }
    }

    /// Holds them as if this thread had just made them: for ever, unless it has been lent a holding.
    pub fn keep(self) {
        keep(&self.forms);
    }

    /// Lets the session's holding go of every other form.
    pub fn sift(self) {
        sift(&self.forms, self.steps);
    }
}

impl Value {
    /// The forms that must be held for as long as it is used. It is no part of the API.
    #[doc(hidden)]
    pub fn forms(&self) -> Vec<Form> {
        InUse::of(std::slice::from_ref(self)).forms
    }

    /// Readies it to leave the session.
    pub(crate) fn keep(&self) {
        keep(&self.forms());
    }
}
