//! The stack machine that runs [`Code`]. Calls live on its own stacks, so their depth costs no native stack.

mod entry;
mod faults;
mod library;

use std::sync::Arc;

use cgt_core::internal::is_crowded;
use cgt_core::{Room, Style, checkpoint};
use cgt_parse::{Relation, Span};
use smallvec::SmallVec;

pub(crate) use self::entry::Stacks;
pub(crate) use self::faults::Cases;
use self::faults::failed_link;
use self::library::LibraryResults;
use crate::arithmetic::{self, blame};
use crate::code::{Code, Instruction, Kind};
use crate::complete::unknown_variable;
use crate::environment::Environment;
use crate::limits::{MAX_CALLS, check_items, counted, with_commas};
use crate::members::Members;
use crate::ruleset;
use crate::value::{Callee, Closure};
use crate::{Error, Function, Host, List, Number, Result, Value};

/// The state of one running statement. An error ends the statement, so nothing here is put back in order after one.
pub(crate) struct Machine<'a> {
    pub environment: &'a mut Environment,
    pub host: &'a mut dyn Host,
    pub style: Style,
    /// How often it has printed or read a file. A call during which this grows is not remembered.
    pub effects: u64,
    /// The locals of every call in progress, each followed by its operands.
    stack: Vec<Value>,
    /// The calls that wait for another to return.
    waiting: Vec<Frame>,
    loops: Vec<Loop>,
    /// The items so far of the comprehensions in progress.
    lists: Vec<Vec<Value>>,
    members: Members,
    library_results: LibraryResults,
}

/// A call in progress.
#[derive(Clone)]
struct Frame {
    code: Arc<Code>,
    /// The place of the next instruction.
    next: usize,
    /// Where its locals start on the stack.
    base: usize,
    effects_before: u64,
    /// For a call in the library, the place among the waiting calls of the user's that led to it.
    caller: Option<usize>,
}

impl Frame {
    /// Where an operand of the instruction that it last ran was written, or else the whole instruction.
    fn span_of(&self, operand: Option<usize>) -> Span {
        let site = &self.code.sites[self.next - 1];
        let operands = &self.code.operand_spans[site.operands.start as usize..site.operands.end as usize];
        *operand.and_then(|operand| operands.get(operand)).unwrap_or(&site.span)
    }
}

enum Loop {
    Over { list: List, next: usize },
    Between { next: Number, remaining: u64 },
}

/// Why the running frame has paused.
enum Pause {
    /// It calls a function, whose arguments are on top of the stack.
    Call(Function, usize),
    Return,
}

impl Machine<'_> {
    /// Runs a frame, and the calls that it makes, and leaves its result on the stack.
    fn run(&mut self, mut frame: Frame) -> Result<()> {
        let floor = self.waiting.len();
        loop {
            match self.resume(&frame.code, frame.base, &mut frame.next) {
                Ok(Pause::Call(function, arguments)) => {
                    self.waiting.push(frame);
                    let caller = self.waiting.len() - 1;
                    frame = match self.enter(&function, arguments) {
                        Ok(entered) => entered.or_else(|| self.waiting.pop()).expect("the caller is waiting"),
                        Err(error) => return Err(self.locate(error, &self.waiting[caller])),
                    };
                }
                Ok(Pause::Return) => {
                    self.leave(&frame);
                    if self.waiting.len() == floor {
                        return Ok(());
                    }
                    frame = self.waiting.pop().expect("there are calls above the floor");
                }
                Err(error) => return Err(self.locate(error, &frame)),
            }
        }
    }

    /// Starts a call. If its result is at hand it replaces the arguments on the stack; otherwise there is a frame to run.
    fn enter(&mut self, function: &Function, count: usize) -> Result<Option<Frame>> {
        self.pause_point();
        let base = self.stack.len() - count;
        let (code, captured) = match &function.0 {
            Callee::Defined(code) => (code, &[][..]),
            Callee::Lambda(closure) => (&closure.code, &closure.captured[..]),
            Callee::Foreign(foreign) => {
                let result = foreign.call(&self.stack.split_off(base))?;
                self.stack.push(result);
                return Ok(None);
            }
            Callee::Builtin(builtin) => {
                let arguments: SmallVec<[Value; 4]> = self.stack.drain(base..).collect();
                let result = builtin.call(&arguments, self)?;
                self.stack.push(result);
                return Ok(None);
            }
        };
        if !code.can_run_in(self.environment) {
            return Err(Error::input(format!("the function `{}` belongs to another session", code.name)));
        }
        if count != code.parameters {
            let expected = counted(code.parameters, "argument");
            return Err(Error::input(format!("`{}` takes {expected}, not {count}", code.name)));
        }
        let caller = self.users_call().and_then(|frame| frame.code.memo);
        let results = match code.memo {
            _ if code.library.is_some() => self.library_results.of(code),
            Some(memo) => {
                self.library_results.users_calls += 1;
                let memo = self.environment.memo(memo);
                memo.callers.extend(caller);
                Some(&memo.results)
            }
            None => None,
        };
        if code.kind == Kind::Function
            && let Some(result) = results.and_then(|results| results.get(&self.stack[base..]))
        {
            self.stack.truncate(base);
            self.stack.push(result.clone());
            return Ok(None);
        }
        if code.kind == Kind::Ruleset {
            let reader = if code.library.is_some() { caller } else { code.memo };
            let position = ruleset::position(self.environment, code, self.stack.drain(base..).collect(), reader);
            self.stack.push(position);
            return Ok(None);
        }
        if self.waiting.len() > MAX_CALLS {
            let error = Error::limit(format!("calls are nested past the limit of {}", with_commas(MAX_CALLS)));
            return Err(error.with_hint(
                "check that the recursion ends; if it does, ask for smaller cases first, since their results are kept",
            ));
        }
        self.stack.extend_from_slice(captured);
        Ok(Some(self.frame(code, base)))
    }

    /// The frame of a call whose first locals are on the stack from `base` on.
    fn frame(&mut self, code: &Arc<Code>, base: usize) -> Frame {
        self.stack.resize(base + code.locals, Value::Nothing);
        let caller = if code.library.is_some() { self.users_place() } else { None };
        Frame { code: code.clone(), next: 0, base, effects_before: self.effects_for(code), caller }
    }

    /// Ends a call: remembers its result, and puts it in the place of its locals.
    fn leave(&mut self, frame: &Frame) {
        let result = self.pop();
        self.stack.truncate(frame.base + frame.code.parameters);
        let is_kept = frame.code.kind == Kind::Function && self.effects_for(&frame.code) == frame.effects_before;
        let arguments = self.stack.drain(frame.base..);
        match frame.code.memo {
            _ if is_kept && frame.code.library.is_some() => {
                self.library_results.insert(&frame.code, arguments.collect(), result.clone());
            }
            Some(memo) if is_kept => {
                let results = &mut self.environment.memo(memo).results;
                results.make_room().insert(arguments.collect(), result.clone());
            }
            _ => drop(arguments),
        }
        self.stack.push(result);
    }

    /// A moment at which every value in use is on the machine's stacks, so that other forms can be let go.
    #[inline]
    fn pause_point(&self) {
        checkpoint();
        if is_crowded() {
            self.sift_forms();
        }
    }

    #[cold]
    fn sift_forms(&self) {
        let mut in_use = self.environment.forms_in_use();
        in_use.add(&self.stack);
        self.library_results.add_to(&mut in_use);
        self.lists.iter().for_each(|items| in_use.add(items));
        for running in &self.loops {
            if let Loop::Over { list, .. } = running {
                in_use.add(list);
            }
        }
        in_use.sift();
    }

    #[inline]
    fn pop(&mut self) -> Value {
        self.stack.pop().expect("compiled code pushes each operand that it pops")
    }

    /// Replaces the top so many operands with what is made of them.
    #[inline]
    fn reduce(&mut self, count: usize, operation: impl FnOnce(&[Value]) -> Result<Value>) -> Result<()> {
        let first = self.stack.len() - count;
        let result = operation(&self.stack[first..])?;
        self.stack.truncate(first);
        self.stack.push(result);
        Ok(())
    }

    /// Pops two operands, and gives whether the relation holds, and the operands.
    #[inline]
    fn compare(&mut self, relation: Relation) -> Result<(bool, Value, Value)> {
        let (right, left) = (self.pop(), self.pop());
        Ok((arithmetic::holds(&left, relation, &right, &mut self.members)?, left, right))
    }

    /// Runs instructions up to a call or the end.
    #[inline(never)]
    fn resume(&mut self, code: &Code, base: usize, next: &mut usize) -> Result<Pause> {
        loop {
            let instruction = &code.instructions[*next];
            *next += 1;
            match *instruction {
                Instruction::Constant(ref value) => self.stack.push(value.clone()),
                Instruction::Local(local) => self.stack.push(self.stack[base + local].clone()),
                Instruction::Global(global) => match code.globals_in(self.environment).value(global) {
                    Some(value) => self.stack.push(value.clone()),
                    None if let Some(game) = crate::loopy::named(code.globals_in(self.environment).name(global)) => {
                        self.stack.push(game)
                    }
                    None => {
                        let globals = code.globals_in(self.environment);
                        return Err(unknown_variable(globals.name(global), globals, code));
                    }
                },
                Instruction::Store(local) => self.stack[base + local] = self.pop(),
                Instruction::Unpack(count) => match self.pop() {
                    Value::List(list) if list.len() == count => self.stack.extend(list.iter().rev().cloned()),
                    other => return Err(other.is_not(&format!("a list of {}", counted(count, "item")))),
                },
                Instruction::Pop => drop(self.pop()),

                Instruction::Literal(ref literal) => self.reduce(1, |x| crate::loopy::literal(literal, &x[0]))?,
                Instruction::Loopy(ref node, count) => self.reduce(count, |x| crate::loopy::evaluate(node, x))?,
                Instruction::Nimber => self.reduce(1, |x| arithmetic::nimber(&x[0]))?,
                Instruction::Form { lefts, options } => self.reduce(options, |x| arithmetic::form(x, lefts))?,
                Instruction::Switch(options) => self.reduce(options, arithmetic::switch)?,
                Instruction::Negate => self.reduce(1, |x| arithmetic::negative(&x[0]))?,
                Instruction::Sum(ref signs) => {
                    self.reduce(signs.len(), |x| arithmetic::sum(x, |place| signs[place]))?
                }
                Instruction::SumOfGames(ref signs) => {
                    self.reduce(signs.len(), |x| arithmetic::sum_of_games(x, |place| signs[place]))?
                }
                Instruction::Product(factor) => self.reduce(2, |x| arithmetic::product(&x[0], factor, &x[1]))?,
                Instruction::OrdinalSum(operands) => self.reduce(operands, arithmetic::ordinal_sum)?,
                Instruction::Range => self.reduce(2, |x| arithmetic::range(&x[0], &x[1]))?,
                Instruction::List(count) => {
                    let items: Vec<Value> = self.stack.drain(self.stack.len() - count..).collect();
                    self.stack.push(Value::List(items.into()));
                }
                Instruction::Index => self.reduce(2, |x| arithmetic::item(&x[0], &x[1]))?,
                Instruction::Slice => self.reduce(3, |x| arithmetic::slice(&x[0], &x[1], &x[2]))?,

                Instruction::Compare(relation) => {
                    let (holds, ..) = self.compare(relation)?;
                    self.stack.push(holds.into());
                }
                Instruction::Link(relation, exit) => match self.compare(relation)? {
                    (true, _, right) => self.stack.push(right),
                    (false, ..) => {
                        self.stack.push(false.into());
                        *next = exit;
                    }
                },
                Instruction::Not => self.reduce(1, |x| Ok((!blame(0, x[0].to_bool())?).into()))?,
                Instruction::Jump(to) => *next = to,
                Instruction::JumpIf(truth, to) => {
                    if self.pop().to_bool()? == truth {
                        *next = to;
                    }
                }
                Instruction::AssertLink(relation, ref witnesses) => {
                    let (holds, left, right) = self.compare(relation)?;
                    if !holds {
                        return Err(self.witnessed(failed_link(&left, relation, &right, self.style), witnesses, base));
                    }
                    self.stack.push(right);
                }
                Instruction::Assert(ref witnesses) => {
                    if !self.pop().to_bool()? {
                        return Err(self.witnessed(Error::assert("assertion failed"), witnesses, base));
                    }
                }

                Instruction::Case(ref witnesses) => {
                    let latest = &mut self.environment.cases.latest;
                    latest.clear();
                    latest
                        .extend(witnesses.iter().map(|(name, local)| (name.clone(), self.stack[base + local].clone())));
                }
                Instruction::Held => self.environment.cases.held += 1,

                Instruction::OpenList => self.lists.push(Vec::new()),
                Instruction::Append => self.append()?,
                Instruction::CloseList => self.stack.extend(self.lists.pop().map(|items| Value::List(items.into()))),
                Instruction::LoopOver => {
                    let list = self.pop().to_items()?;
                    self.loops.push(Loop::Over { list, next: 0 });
                }
                Instruction::LoopBetween => {
                    let (to, from) = (self.pop(), self.pop());
                    let (next, remaining) = arithmetic::range_extent(&from, &to)?;
                    self.loops.push(Loop::Between { next, remaining });
                }
                Instruction::Next(exit) => match self.next_item()? {
                    Some(item) => self.stack.push(item),
                    None => *next = exit,
                },

                Instruction::Call { local, global, arguments } => {
                    let local = local.map(|local| &self.stack[base + local as usize]);
                    return match (local, code.globals_in(self.environment).function(global)) {
                        (Some(Value::Function(function)), _) => Ok(Pause::Call(function.clone(), arguments)),
                        (None, Some(function)) | (_, Some(function @ Function(Callee::Builtin(_)))) => {
                            Ok(Pause::Call(function.clone(), arguments))
                        }
                        _ => Err(self.not_a_function(code, *next - 1, local, global)),
                    };
                }
                Instruction::Lambda(ref code) => {
                    let captured = self.stack.split_off(self.stack.len() - code.captured_names.len()).into();
                    let closure = Closure { code: code.clone(), captured };
                    self.stack.push(Value::Function(Function(Callee::Lambda(Arc::new(closure)))));
                }
                Instruction::Return => return Ok(Pause::Return),
            }
        }
    }

    fn append(&mut self) -> Result<()> {
        let item = self.pop();
        let items = self.lists.last_mut().expect("a comprehension opens its list first");
        check_items(Some(items.len() + 1))?;
        items.make_room().push(item);
        Ok(())
    }

    /// The next item of the innermost loop, which ends if there is none.
    #[inline]
    fn next_item(&mut self) -> Result<Option<Value>> {
        self.pause_point();
        match self.loops.last_mut() {
            Some(Loop::Over { list, next }) if *next < list.len() => {
                *next += 1;
                Ok(Some(list[*next - 1].clone()))
            }
            Some(Loop::Between { next, remaining: remaining @ 1.. }) => {
                *remaining -= 1;
                let after = next.plus(&Number::ONE)?;
                Ok(Some(std::mem::replace(next, after).into()))
            }
            _ => {
                self.loops.pop();
                Ok(None)
            }
        }
    }
}
