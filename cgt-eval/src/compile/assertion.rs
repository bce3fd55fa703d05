//! `assert`, which knows the part and the case at fault.

use std::sync::Arc;

use cgt_core::recurse;
use cgt_parse::{Node, NodeId};

use super::{Compiler, Element};
use crate::Result;
use crate::code::{Instruction, Witnesses};

impl Compiler<'_> {
    /// Checks a condition part by part, so that a failure can show the part at fault with both its sides.
    pub(super) fn assert(&mut self, condition: NodeId) -> Result<()> {
        recurse(|| {
            match &self.program[condition] {
                Node::And(operands) => return operands.iter().try_for_each(|&operand| self.assert(operand)),
                Node::Let { pattern, value, body } => return self.scoped(*pattern, *value, |this| this.assert(*body)),
                Node::Compare { first, links } => {
                    self.comparison(*first, links, true)?;
                    self.emit(Instruction::Pop, condition, &[]);
                    return Ok(());
                }
                Node::Call { function, arguments } if self.is_builtin(*function, "all") => {
                    if let [list] = **arguments
                        && let Node::Comprehension { element, clauses } = &self.program[list]
                    {
                        return self.comprehension(*element, clauses, Element::Assert);
                    }
                }
                _ => {}
            }
            self.push(condition)?;
            self.emit(Instruction::Assert(self.witnesses()), condition, &[]);
            Ok(())
        })
    }

    /// Checks one case of `assert all([...])`. Only the cases of the outermost `all` are counted.
    pub(super) fn assert_case(&mut self, condition: NodeId) -> Result<()> {
        self.emit(Instruction::Case(self.witnesses()), condition, &[]);
        let is_inner = std::mem::replace(&mut self.is_in_case, true);
        self.assert(condition)?;
        self.is_in_case = is_inner;
        if !is_inner {
            self.emit(Instruction::Held, condition, &[]);
        }
        Ok(())
    }

    /// The innermost few locals.
    pub(super) fn witnesses(&self) -> Witnesses {
        let recent = self.locals.iter().enumerate().skip(self.locals.len().saturating_sub(8));
        Box::new(recent.filter(|(_, name)| **name != "_").map(|(local, &name)| (Arc::from(name), local)).collect())
    }
}
