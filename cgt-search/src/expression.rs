//! The user's expressions: the ruleset, in `p`, and the condition, in `g`.

use cgt_core::Budget;
use cgt_eval::{Function, NoHost, Session, Source, Value};

use crate::Result;

/// An expression in one variable, for one thread.
pub(crate) struct Expression {
    session: Session,
    function: Function,
    budget: Budget,
}

impl Expression {
    pub fn new(text: &str, variable: &str, budget: &Budget) -> Result<Expression> {
        let mut session = Session::new();
        let function = session.compile(&Source::typed(text), &[variable])?;
        Ok(Expression { session, function, budget: budget.clone().threads(1) })
    }

    pub fn at(&mut self, argument: Value) -> Result<Value> {
        self.session.apply(&self.function, &[argument], &self.budget, &mut NoHost)
    }
}
