//! What sessions, rulesets and built-in functions ask of the machine.

use std::mem::take;
use std::sync::Arc;

use cgt_core::internal::fenced;
use cgt_core::{Style, checkpoint, recurse};

use super::{Frame, LibraryResults, Machine};
use crate::code::{Code, Kind};
use crate::environment::Environment;
use crate::ruleset::{self, Note};
use crate::value::Callee;
use crate::{Function, Host, Result, Source, Value};

/// What a machine that has run a body leaves for the next: the memory of its stacks, and the library's results.
#[derive(Default)]
pub(crate) struct Stacks(Vec<Value>, Vec<Frame>, LibraryResults);

impl<'a> Machine<'a> {
    pub fn new(environment: &'a mut Environment, host: &'a mut dyn Host, style: Style) -> Machine<'a> {
        let (stack, waiting, loops, lists, members, library_results) = Default::default();
        Machine { environment, host, style, effects: 0, stack, waiting, loops, lists, members, library_results }
    }

    /// The source of the code that made the latest call.
    pub fn source(&self) -> Option<&Source> {
        self.waiting.last().map(|frame| &frame.code.line.source)
    }

    /// Says how the built-in function in hand has read an argument, unless that place in the source has had its say.
    pub fn note(&mut self, argument: usize, messages: impl IntoIterator<Item = impl AsRef<str>>) {
        let messages = Vec::from_iter(messages.into_iter().map(|message| message.as_ref().to_owned()));
        if messages.is_empty() {
            return;
        }
        let argument = self.waiting.last().filter(|frame| frame.code.library.is_none()).map(|_| argument);
        let place = self.users_call().map(|frame| (frame.code.line.clone(), frame.span_of(argument)));
        Note { place, messages }.give(self.environment, self.host);
    }

    /// Runs a function for a built-in one, whose own values are not on the machine's stacks.
    pub fn apply(&mut self, function: &Function, arguments: &[Value]) -> Result<Value> {
        match &function.0 {
            // A body makes most of its options in this way. Its globals never change, so no caller is recorded.
            Callee::Defined(code)
                if code.kind == Kind::Ruleset
                    && code.parameters == arguments.len()
                    && self.environment.snapshots.is_in_body()
                    && code.can_run_in(self.environment) =>
            {
                checkpoint();
                Ok(ruleset::position(self.environment, code, arguments.iter().cloned().collect(), None))
            }
            _ => fenced(|| self.start(function, arguments)),
        }
    }

    /// As [`Machine::apply`], but the machine can go on after an error.
    pub fn attempt(&mut self, function: &Function, arguments: &[Value]) -> Result<Value> {
        let (stack, waiting, loops, lists) = (self.stack.len(), self.waiting.len(), self.loops.len(), self.lists.len());
        let result = self.apply(function, arguments);
        self.stack.truncate(stack);
        self.waiting.truncate(waiting);
        self.loops.truncate(loops);
        self.lists.truncate(lists);
        result
    }

    /// Runs a function to its end. It may free any form that is neither in the arguments nor in the environment.
    pub fn start(&mut self, function: &Function, arguments: &[Value]) -> Result<Value> {
        self.stack.extend_from_slice(arguments);
        recurse(|| self.enter(function, arguments.len())?.map_or(Ok(()), |frame| self.run(frame)))?;
        Ok(self.pop())
    }

    /// Runs the body of a ruleset, on a machine that is doing nothing else.
    pub fn run_body(&mut self, code: &Arc<Code>, arguments: &[Value], stacks: &mut Stacks) -> Result<Value> {
        Stacks(self.stack, self.waiting, self.library_results) = take(stacks);
        self.stack.extend_from_slice(arguments);
        let frame = self.frame(code, 0);
        self.run(frame)?;
        let body = self.pop();
        self.library_results.trim();
        *stacks = Stacks(take(&mut self.stack), take(&mut self.waiting), take(&mut self.library_results));
        Ok(body)
    }
}
