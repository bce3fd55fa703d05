//! The arguments of the functions that see how a game was written.

use cgt_parse::{Node, NodeId};

use super::Compiler;
use crate::code::Instruction;
use crate::explanation::Quantity;
use crate::value::Callee;
use crate::{Error, Function, Result};

impl Compiler<'_> {
    /// Whether it calls a built-in function that sees how its arguments were written, as things stand.
    pub(super) fn sees_forms(&self, instruction: &Instruction) -> bool {
        let &Instruction::Call { local: None, global, .. } = instruction else { return false };
        matches!(self.environment.function(global), Some(Function(Callee::Builtin(builtin))) if builtin.sees_forms())
    }

    /// As [`Compiler::push`], but a sum of number literals with no parentheses of its own is a sum of games.
    pub(super) fn push_as_written(&mut self, node: NodeId) -> Result<()> {
        let program = self.program;
        let is_literal = |mut term: NodeId| loop {
            match program[term] {
                Node::Negate(operand) => term = operand,
                ref other => return matches!(other, Node::Integer(_) | Node::Number(_)),
            }
        };
        match &program[node] {
            Node::Sum(terms) if !program.is_in_parentheses(node) && terms.iter().all(|&(_, term)| is_literal(term)) => {
                let (signs, operands): (Vec<_>, Vec<_>) = terms.iter().copied().unzip();
                operands.iter().try_for_each(|&operand| self.push(operand))?;
                self.emit(Instruction::SumOfGames(signs.into()), node, &operands);
                Ok(())
            }
            _ => self.push(node),
        }
    }

    /// Calls `explain`. It is given a comparison in its three parts, since `true` could not be explained, and a
    /// calculation as its game and its name.
    pub(super) fn explain(&mut self, call: NodeId, subject: NodeId) -> Result<()> {
        let operands = match &self.program[subject] {
            Node::Compare { first, links } => {
                let [(relation, second)] = **links else {
                    return Err(self.error(Error::input("`explain` takes one comparison at a time"), subject));
                };
                self.push_as_written(*first)?;
                self.emit(Instruction::Constant(relation.to_string().into()), subject, &[]);
                self.push_as_written(second)?;
                vec![*first, subject, second]
            }
            Node::Call { function, arguments }
                if let ([game], name) = (&arguments[..], self.name(*function))
                    && (name == "outcome" || Quantity::named(name).is_some())
                    && self.is_builtin(*function, name) =>
            {
                self.push_as_written(*game)?;
                self.emit(Instruction::Constant(name.into()), subject, &[]);
                vec![*game, *function]
            }
            _ => self.push_as_written(subject).map(|()| vec![subject])?,
        };
        let global = self.global("explain");
        self.emit(Instruction::Call { local: None, global, arguments: operands.len() }, call, &operands);
        Ok(())
    }
}
