//! Functions as values.

use std::sync::Arc;

use crate::Builtin;
use crate::code::Code;

/// A built-in function, or one that a user defined. The latter works only in the session that defined it.
#[derive(Clone)]
pub struct Function(pub(crate) Callee);

#[derive(Clone)]
pub(crate) enum Callee {
    Builtin(&'static Builtin),
    Defined(Arc<Code>),
}

impl Function {
    /// The name that it was defined with.
    pub fn name(&self) -> &str {
        match &self.0 {
            Callee::Builtin(builtin) => builtin.name(),
            Callee::Defined(code) => &code.name,
        }
    }

    /// What tells it from every other function.
    pub(super) fn address(&self) -> usize {
        match &self.0 {
            Callee::Builtin(builtin) => std::ptr::from_ref(*builtin).addr(),
            Callee::Defined(code) => Arc::as_ptr(code).addr(),
        }
    }
}
