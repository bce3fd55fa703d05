//! From a syntax tree to [`Code`].

mod assertion;
mod forms;
mod lambda;

use cgt_core::internal::grow_slowly;
use cgt_core::recurse;
use cgt_parse::{Clause, Node, NodeId, Program, Span};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::builtins::LibraryFile;
use crate::code::{Code, Instruction, Kind, Site};
use crate::environment::Environment;
use crate::{Error, Line, Result, Value};

/// Compiles one statement, or the body of one function.
pub(crate) struct Compiler<'a> {
    program: &'a Program,
    environment: &'a mut Environment,
    code: Code,
    /// The name of each local in scope, by its place.
    locals: Vec<&'a str>,
    /// The places of the locals with a name, innermost last.
    scope: FxHashMap<&'a str, Vec<usize>>,
    globals: IndexSet<usize, FxBuildHasher>,
    /// How many lambdas are around this code.
    lambda_depth: usize,
    /// Whether this is within a case of `assert all(...)`.
    is_in_case: bool,
}

/// What a comprehension does with each element.
#[derive(Clone, Copy)]
enum Element {
    Append,
    Assert,
}

impl<'a> Compiler<'a> {
    pub fn new(program: &'a Program, line: &Line, span: Span, environment: &'a mut Environment) -> Compiler<'a> {
        let code = Code {
            kind: Kind::Statement,
            name: "".into(),
            parameters: 0,
            captured_names: Vec::new(),
            locals: 0,
            local_names: Vec::new(),
            instructions: Vec::new(),
            sites: Vec::new(),
            operand_spans: Vec::new(),
            globals: Vec::new(),
            line: line.clone(),
            span,
            environment: environment.id(),
            memo: None,
            library: None,
        };
        let (locals, scope, globals) = Default::default();
        Compiler { program, environment, code, locals, scope, globals, lambda_depth: 0, is_in_case: false }
    }

    /// The same compiler, for a file of the library.
    pub fn in_library(mut self, file: &'static LibraryFile) -> Compiler<'a> {
        self.code.library = Some(file);
        self
    }

    /// Code that gives the value of an expression in the named parameters.
    pub fn expression(mut self, parameters: &[&'a str], body: NodeId) -> Result<Code> {
        self.code.parameters = parameters.len();
        for name in parameters {
            self.declare(name);
        }
        self.push(body)?;
        Ok(self.finish())
    }

    /// Code that gives the value of an expression to something that sees forms.
    pub fn subject(mut self, subject: NodeId) -> Result<Code> {
        self.push_as_written(subject)?;
        Ok(self.finish())
    }

    /// Code that explains an expression.
    pub fn explanation(mut self, subject: NodeId) -> Result<Code> {
        self.explain(subject, subject)?;
        Ok(self.finish())
    }

    /// A function or a ruleset, whose parameters are patterns.
    pub fn function(mut self, kind: Kind, name: NodeId, parameters: &[NodeId], body: NodeId) -> Result<Code> {
        self.code.name = self.name(name).into();
        self.body(kind, parameters, &[], body)
    }

    fn body(mut self, kind: Kind, parameters: &[NodeId], captured: &[&'a str], body: NodeId) -> Result<Code> {
        (self.code.kind, self.code.parameters) = (kind, parameters.len());
        for &parameter in parameters {
            self.declare(self.name(parameter));
        }
        for &name in captured {
            self.declare(name);
            self.code.captured_names.push(name.into());
        }
        for (local, &parameter) in parameters.iter().enumerate() {
            if let Node::List(_) = self.program[parameter] {
                self.emit(Instruction::Local(local), parameter, &[]);
                self.bind(parameter);
            }
        }
        self.push(body)?;
        Ok(self.finish())
    }

    /// The names in a pattern, and code that gives the list of their values.
    pub fn assignment(mut self, pattern: NodeId, value: NodeId) -> Result<(Vec<&'a str>, Code)> {
        self.push(value)?;
        self.bind(pattern);
        for local in 0..self.locals.len() {
            self.emit(Instruction::Local(local), pattern, &[]);
        }
        self.emit(Instruction::List(self.locals.len()), pattern, &[]);
        Ok((self.locals.clone(), self.finish()))
    }

    /// Code that fails unless the condition holds.
    pub fn assertion(mut self, condition: NodeId) -> Result<Code> {
        self.assert(condition)?;
        self.emit(Instruction::Constant(Value::Nothing), condition, &[]);
        Ok(self.finish())
    }

    fn finish(mut self) -> Code {
        self.emit_at(Instruction::Return, self.code.span, []);
        Code { globals: self.globals.into_iter().collect(), ..self.code }
    }

    /// Adds an instruction, and gives its place.
    fn emit(&mut self, instruction: Instruction, node: NodeId, operands: &[NodeId]) -> usize {
        let program = self.program;
        self.emit_at(instruction, program.span(node), operands.iter().map(|&operand| program.span(operand)))
    }

    fn emit_at(&mut self, instruction: Instruction, span: Span, operands: impl IntoIterator<Item = Span>) -> usize {
        grow_slowly(&mut self.code.instructions);
        grow_slowly(&mut self.code.sites);
        let first = self.code.operand_spans.len() as u32;
        self.code.operand_spans.extend(operands);
        self.code.sites.push(Site { span, operands: first..self.code.operand_spans.len() as u32 });
        self.code.instructions.push(instruction);
        self.code.instructions.len() - 1
    }

    /// Makes the jump at a place lead to the instruction that comes next.
    fn land(&mut self, jump: usize) {
        let next = self.code.instructions.len();
        match &mut self.code.instructions[jump] {
            Instruction::Jump(to) | Instruction::JumpIf(_, to) | Instruction::Link(_, to) | Instruction::Next(to) => {
                *to = next;
            }
            _ => unreachable!("only a jump lands"),
        }
    }

    /// The name at a node, or the empty name, which no one can type, at a pattern of several.
    fn name(&self, node: NodeId) -> &'a str {
        if let Node::Name(name) = &self.program[node] { name } else { "" }
    }

    fn declare(&mut self, name: &'a str) -> usize {
        let local = self.locals.len();
        self.locals.push(name);
        if !self.scope.contains_key(name) {
            self.code.local_names.push(name.into());
        }
        self.scope.entry(name).or_default().push(local);
        self.code.locals = self.code.locals.max(local + 1);
        local
    }

    /// Ends the scope of all but the first so many locals.
    fn leave(&mut self, kept: usize) {
        for name in self.locals.drain(kept..) {
            self.scope.entry(name).or_default().pop();
        }
    }

    fn local(&self, name: &str) -> Option<usize> {
        self.scope.get(name)?.last().copied()
    }

    fn global(&mut self, name: &str) -> usize {
        let global = self.environment.place(name);
        self.globals.insert(global);
        global
    }

    /// Pops a value into the names of a pattern.
    fn bind(&mut self, pattern: NodeId) {
        if let Node::List(parts) = &self.program[pattern] {
            self.emit(Instruction::Unpack(parts.len()), pattern, &[]);
            recurse(|| parts.iter().for_each(|&part| self.bind(part)));
        } else {
            let local = self.declare(self.name(pattern));
            self.emit(Instruction::Store(local), pattern, &[]);
        }
    }

    /// Pushes the value of an expression.
    fn push(&mut self, node: NodeId) -> Result<()> {
        recurse(|| match &self.program[node] {
            Node::Compare { first, links } => self.comparison(*first, links, false),
            Node::And(operands) => self.junction(node, operands, false),
            Node::Or(operands) => self.junction(node, operands, true),
            Node::If { condition, then, otherwise } => self.conditional(*condition, *then, *otherwise),
            Node::Product(factors) => self.product(factors),
            Node::Lambda { parameters, body } => self.lambda(node, parameters, *body),
            Node::Slice { list, from, to } => self.slice(node, *list, [*from, *to]),
            Node::Let { pattern, value, body } => self.scoped(*pattern, *value, |compiler| compiler.push(*body)),
            Node::Call { function, arguments } if arguments.len() == 1 && self.is_builtin(*function, "explain") => {
                self.explain(node, arguments[0])
            }
            Node::Comprehension { element, clauses } => {
                self.emit(Instruction::OpenList, node, &[]);
                self.comprehension(*element, clauses, Element::Append)?;
                self.emit(Instruction::CloseList, node, &[]);
                Ok(())
            }
            _ => {
                let (instruction, operands) = self.operation(node)?;
                let push = if self.sees_forms(&instruction) { Self::push_as_written } else { Self::push };
                operands.iter().try_for_each(|&operand| push(self, operand))?;
                self.emit(instruction, node, &operands);
                Ok(())
            }
        })
    }

    /// The one instruction for a node that needs all its operands, and those operands.
    #[inline(never)]
    fn operation(&mut self, node: NodeId) -> Result<(Instruction, Vec<NodeId>)> {
        let constant = |value: Value| (Instruction::Constant(value), Vec::new());
        Ok(match &self.program[node] {
            Node::Integer(integer) => constant((*integer).into()),
            Node::Number(rational) => constant(rational.as_ref().clone().into()),
            Node::Misere(text) => {
                let value = format!("*[{text}]").parse::<cgt_misere::Misere>();
                constant(Value::object(value.map_err(|error| self.error(error.into(), node))?))
            }
            Node::String(text) => constant(text.clone().into()),
            Node::Boolean(truth) => constant((*truth).into()),
            Node::Literal(literal) => match literal.tiny {
                Some((_, subscript)) => (Instruction::Literal(literal.clone()), vec![subscript]),
                None => constant(literal.value(None).map_err(|error| self.error(error.into(), node))?.into()),
            },
            Node::Name(name) => match self.local(name) {
                Some(local) => (Instruction::Local(local), Vec::new()),
                None => (Instruction::Global(self.global(name)), Vec::new()),
            },
            Node::Loopy(node) => (Instruction::Loopy(node.clone(), node.operands().len()), node.operands()),
            Node::Nimber(size) => (Instruction::Nimber, vec![*size]),
            Node::Form { left, right } => {
                let options = [&**left, &**right].concat();
                (Instruction::Form { lefts: left.len(), options: options.len() }, options)
            }
            Node::Switch(options) => (Instruction::Switch(options.len()), options.to_vec()),
            Node::Negate(operand) => (Instruction::Negate, vec![*operand]),
            Node::Sum(terms) => {
                let (signs, operands): (Vec<_>, _) = terms.iter().copied().unzip();
                (Instruction::Sum(signs.into()), operands)
            }
            Node::OrdinalSum(operands) => (Instruction::OrdinalSum(operands.len()), operands.to_vec()),
            Node::Range { from, to } => (Instruction::Range, vec![*from, *to]),
            Node::Not(operand) => (Instruction::Not, vec![*operand]),
            Node::List(items) => (Instruction::List(items.len()), items.to_vec()),
            Node::Index { list, index } => (Instruction::Index, vec![*list, *index]),
            Node::Call { function, arguments } => {
                let name = self.name(*function);
                let (local, global) = (self.local(name).map(|local| local as u32), self.global(name));
                (Instruction::Call { local, global, arguments: arguments.len() }, arguments.to_vec())
            }
            _ => return Err(self.error(Error::input("this kind of expression is not supported"), node)),
        })
    }

    fn error(&self, error: Error, node: NodeId) -> Error {
        error.at(&self.code.line, self.program.span(node))
    }

    fn scoped(&mut self, pattern: NodeId, value: NodeId, body: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let kept = self.locals.len();
        self.push(value)?;
        self.bind(pattern);
        body(self)?;
        self.leave(kept);
        Ok(())
    }

    fn product(&mut self, factors: &[(cgt_parse::Factor, NodeId)]) -> Result<()> {
        let mut so_far = self.program.span(factors[0].1);
        self.push(factors[0].1)?;
        for &(factor, operand) in &factors[1..] {
            self.push(operand)?;
            let span = self.program.span(operand);
            self.emit_at(Instruction::Product(factor), so_far.to(span), [so_far, span]);
            so_far = so_far.to(span);
        }
        Ok(())
    }

    fn slice(&mut self, node: NodeId, list: NodeId, ends: [Option<NodeId>; 2]) -> Result<()> {
        self.push(list)?;
        for (end, otherwise) in ends.into_iter().zip([0, i64::MAX]) {
            match end {
                Some(end) => self.push(end)?,
                None => _ = self.emit(Instruction::Constant(otherwise.into()), node, &[]),
            }
        }
        self.emit(Instruction::Slice, node, &[list, ends[0].unwrap_or(node), ends[1].unwrap_or(node)]);
        Ok(())
    }

    /// Pushes whether a chain of comparisons holds or, if it is asserted, its last operand.
    fn comparison(&mut self, first: NodeId, links: &[(cgt_parse::Relation, NodeId)], asserted: bool) -> Result<()> {
        let mut exits = Vec::new();
        let mut left = self.program.span(first);
        self.push(first)?;
        for (place, &(relation, operand)) in links.iter().enumerate() {
            self.push(operand)?;
            let instruction = if asserted {
                Instruction::AssertLink(relation, self.witnesses())
            } else if place + 1 == links.len() {
                Instruction::Compare(relation)
            } else {
                exits.push(self.code.instructions.len());
                Instruction::Link(relation, 0)
            };
            let right = self.program.span(operand);
            self.emit_at(instruction, left.to(right), [left, right]);
            left = right;
        }
        exits.into_iter().for_each(|exit| self.land(exit));
        Ok(())
    }

    /// Adds a jump that is taken if the condition has the given truth.
    fn jump_if(&mut self, condition: NodeId, truth: bool) -> Result<usize> {
        self.push(condition)?;
        Ok(self.emit(Instruction::JumpIf(truth, 0), condition, &[]))
    }

    /// `and` or `or`: the first operand that has the `decisive` truth settles it.
    fn junction(&mut self, node: NodeId, operands: &[NodeId], decisive: bool) -> Result<()> {
        let exits: Vec<_> = operands.iter().map(|&operand| self.jump_if(operand, decisive)).collect::<Result<_>>()?;
        self.emit(Instruction::Constant((!decisive).into()), node, &[]);
        let end = self.emit(Instruction::Jump(0), node, &[]);
        exits.into_iter().for_each(|exit| self.land(exit));
        self.emit(Instruction::Constant(decisive.into()), node, &[]);
        self.land(end);
        Ok(())
    }

    fn conditional(&mut self, condition: NodeId, then: NodeId, otherwise: NodeId) -> Result<()> {
        let skip = self.jump_if(condition, false)?;
        self.push(then)?;
        let end = self.emit(Instruction::Jump(0), then, &[]);
        self.land(skip);
        self.push(otherwise)?;
        self.land(end);
        Ok(())
    }

    fn comprehension(&mut self, element: NodeId, clauses: &[Clause], action: Element) -> Result<()> {
        let kept = self.locals.len();
        // The place of each loop's `Next`, outermost first.
        let mut loops = Vec::new();
        for &clause in clauses {
            match clause {
                Clause::For { pattern, list } => {
                    let (instruction, operands) = match self.program[list] {
                        Node::Range { from, to } => (Instruction::LoopBetween, vec![from, to]),
                        _ => (Instruction::LoopOver, vec![list]),
                    };
                    operands.iter().try_for_each(|&operand| self.push(operand))?;
                    self.emit(instruction, list, &operands);
                    loops.push(self.emit(Instruction::Next(0), list, &[]));
                    self.bind(pattern);
                }
                Clause::If(condition) => {
                    self.push(condition)?;
                    self.emit(Instruction::JumpIf(false, loops[loops.len() - 1]), condition, &[]);
                }
                _ => return Err(self.error(Error::input("this kind of clause is not supported"), element)),
            }
        }
        match action {
            Element::Append => {
                self.push(element)?;
                self.emit(Instruction::Append, element, &[]);
            }
            Element::Assert => self.assert_case(element)?,
        }
        for next in loops.into_iter().rev() {
            self.emit(Instruction::Jump(next), element, &[]);
            self.land(next);
        }
        self.leave(kept);
        Ok(())
    }

    /// Whether a call is of the built-in function with this name, as things stand.
    fn is_builtin(&self, function: NodeId, name: &str) -> bool {
        self.name(function) == name && self.local(name).is_none() && self.environment.variable(name).is_none()
    }
}
