//! Functions as values.

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::code::Code;
use crate::{Builtin, List, Result, Value};

/// A built-in function, or one that a user defined. The latter works only in the session that defined it.
#[derive(Clone)]
pub struct Function(pub(crate) Callee);

#[derive(Clone)]
pub(crate) enum Callee {
    Builtin(&'static Builtin),
    Defined(Arc<Code>),
    Lambda(Arc<Closure>),
    Foreign(Arc<dyn Callable>),
}

/// A function without a name, and the values of the locals around it that it uses.
pub(crate) struct Closure {
    pub code: Arc<Code>,
    pub captured: List,
}

/// A function that is neither in the table nor written in the language, such as the rules that a built-in gives.
/// [`Function::new`] makes it a value. Its result should depend on its arguments alone.
pub(crate) trait Callable: Any + Send + Sync {
    /// What it is shown as.
    fn name(&self) -> &str;

    /// Its result. An error may blame an argument with `at_operand`.
    fn call(&self, arguments: &[Value]) -> Result<Value>;

    /// If it makes positions, the same rules under the name that `ruleset NAME = ...` gives them.
    fn named(&self, _name: &str) -> Option<Function> {
        None
    }

    /// An expression that makes it again, if there is one.
    fn expression(&self) -> Option<String> {
        None
    }

    /// The letters of its boards, if it makes positions from them.
    fn alphabet(&self) -> Option<String> {
        None
    }
}

struct Foreign<F> {
    name: String,
    run: F,
}

impl<F: Fn(&[Value]) -> Result<Value> + Send + Sync + 'static> Callable for Foreign<F> {
    fn name(&self) -> &str {
        &self.name
    }

    fn call(&self, arguments: &[Value]) -> Result<Value> {
        cgt_core::internal::as_lender(|| {
            arguments.iter().for_each(Value::keep);
            (self.run)(arguments)
        })
    }
}

impl Function {
    pub(crate) fn new(callable: impl Callable) -> Function {
        Function(Callee::Foreign(Arc::new(callable)))
    }

    /// A function that the program around the session supplies. Its result should depend on its arguments alone.
    pub fn foreign(name: &str, run: impl Fn(&[Value]) -> Result<Value> + Send + Sync + 'static) -> Function {
        Function::new(Foreign { name: name.into(), run })
    }

    /// The name that it was defined with, or the text of one that has none.
    pub fn name(&self) -> &str {
        match &self.0 {
            Callee::Builtin(builtin) => builtin.name(),
            Callee::Defined(code) => &code.name,
            Callee::Lambda(closure) => &closure.code.name,
            Callee::Foreign(foreign) => foreign.name(),
        }
    }

    /// The letters of its boards, if it is a ruleset whose rules name them.
    #[doc(hidden)]
    pub fn alphabet(&self) -> Option<String> {
        if let Callee::Foreign(rules) = &self.0 { rules.alphabet() } else { None }
    }

    /// Its code and what that has captured, if it was written in the language.
    pub(crate) fn code(&self) -> Option<(&Arc<Code>, &[Value])> {
        match &self.0 {
            Callee::Defined(code) => Some((code, &[])),
            Callee::Lambda(closure) => Some((&closure.code, &closure.captured)),
            Callee::Builtin(_) | Callee::Foreign(_) => None,
        }
    }

    /// What it has captured, if nothing else holds the function.
    pub(super) fn into_captured(self) -> Option<List> {
        let Callee::Lambda(closure) = self.0 else { return None };
        Some(Arc::into_inner(closure)?.captured)
    }

    /// Whether they are the same code, with the same values captured.
    pub(super) fn is_same(&self, other: &Function) -> bool {
        match (&self.0, &other.0) {
            (Callee::Lambda(a), Callee::Lambda(b)) => Arc::ptr_eq(&a.code, &b.code) && a.captured.is_same(&b.captured),
            _ => self.address() == other.address(),
        }
    }

    pub(super) fn hash_into(&self, state: &mut impl Hasher) {
        self.address().hash(state);
        if let Callee::Lambda(closure) = &self.0 {
            closure.captured.hash_into(state);
        }
    }

    /// What tells its code from all other code.
    fn address(&self) -> usize {
        match &self.0 {
            Callee::Builtin(builtin) => std::ptr::from_ref(*builtin).addr(),
            Callee::Defined(code) => Arc::as_ptr(code).addr(),
            Callee::Lambda(closure) => Arc::as_ptr(&closure.code).addr(),
            Callee::Foreign(foreign) => Arc::as_ptr(foreign).addr(),
        }
    }
}
