//! Functions as values.

use std::sync::Arc;

use crate::code::Code;
use crate::{Builtin, Result, Value};

/// A built-in function, or one that a user defined. The latter works only in the session that defined it.
#[derive(Clone)]
pub struct Function(pub(crate) Callee);

#[derive(Clone)]
pub(crate) enum Callee {
    Builtin(&'static Builtin),
    Defined(Arc<Code>),
    Foreign(Arc<Foreign>),
}

type Body = dyn Fn(&[Value]) -> Result<Value> + Send + Sync;

pub(crate) struct Foreign {
    name: String,
    pub run: Box<Body>,
}

impl Function {
    /// A function that the program around the session supplies. Its result should depend on its arguments alone.
    pub fn foreign(name: &str, run: impl Fn(&[Value]) -> Result<Value> + Send + Sync + 'static) -> Function {
        Function(Callee::Foreign(Arc::new(Foreign { name: name.into(), run: Box::new(run) })))
    }

    /// The name that it was defined with.
    pub fn name(&self) -> &str {
        match &self.0 {
            Callee::Builtin(builtin) => builtin.name(),
            Callee::Defined(code) => &code.name,
            Callee::Foreign(foreign) => &foreign.name,
        }
    }

    /// What tells it from every other function.
    pub(super) fn address(&self) -> usize {
        match &self.0 {
            Callee::Builtin(builtin) => std::ptr::from_ref(*builtin).addr(),
            Callee::Defined(code) => Arc::as_ptr(code).addr(),
            Callee::Foreign(foreign) => Arc::as_ptr(foreign).addr(),
        }
    }
}
