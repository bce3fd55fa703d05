//! Functions without a name.

use std::sync::Arc;

use cgt_parse::{Node, NodeId};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::Compiler;
use crate::code::{Instruction, Kind};
use crate::{Error, Result};

/// Each lambda looks through all those inside it, so their depth is limited.
const MAX_DEPTH: usize = 200;

impl Compiler<'_> {
    /// Pushes a function, which captures every local whose name occurs in it.
    pub(super) fn lambda(&mut self, node: NodeId, parameters: &[NodeId], body: NodeId) -> Result<()> {
        if self.lambda_depth == MAX_DEPTH {
            let error = Error::limit(format!("functions are nested past the limit of {MAX_DEPTH} deep"));
            return Err(self.error(error, node));
        }
        let program = self.program;
        let is_parameter = |name: &str| parameters.iter().any(|&parameter| self.name(parameter) == name);
        let captures = program.nodes()[parameters[0].index()..node.index()].iter().filter_map(|inner| match inner {
            Node::Name(name) => Some((&**name, self.local(name).filter(|_| !is_parameter(name))?)),
            _ => None,
        });
        let captures: IndexMap<&str, usize, FxBuildHasher> = captures.collect();

        let (line, span) = (self.code.line.clone(), program.span(node));
        let mut inner = Compiler::new(program, &line, span, self.environment);
        inner.lambda_depth = self.lambda_depth + 1;
        inner.code.library = self.code.library;
        inner.code.name = line.untrimmed()[span.range()].into();
        let code = inner.body(Kind::Lambda, parameters, &Vec::from_iter(captures.keys().copied()), body)?;
        let code = self.environment.register(code);
        for &local in captures.values() {
            self.emit(Instruction::Local(local), node, &[]);
        }
        self.globals.extend(&code.globals);
        self.emit(Instruction::Lambda(Arc::new(code)), node, &[]);
        Ok(())
    }
}
