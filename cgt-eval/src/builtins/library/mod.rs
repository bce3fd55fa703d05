//! The functions that are written in the language, one in each file of `cgt-eval/library`. `build.rs` makes their rows.
//!
//! A file is run when its function is first called, and has globals of its own that never change after that.
//! So nothing that a script names can reach it. It defines its function, any helpers, and perhaps `arguments`, which
//! checks what the [kinds] do not, and gives the list of arguments to go on with. Its variables may hold no game, since
//! they outlive the statement in which they were made.

mod kinds;

use std::sync::{Arc, OnceLock};

use cgt_core::Style;
use cgt_parse::{Program, Statement, StatementKind};

use super::{Arguments, Builtin, Group, row};
use crate::code::Kind;
use crate::compile::Compiler;
use crate::environment::Environment;
use crate::machine::Machine;
use crate::value::Callee;
use crate::{Error, Function, Line, NoHost, Result, Source, Value, ruleset};

include!(concat!(env!("OUT_DIR"), "/library.rs"));

pub(super) static OWN_HEAPS: Group = Group {
    name: "Heap games of your own",
    about: "A heap rule is a number to take, a code as for `take_and_break`, or a function from a heap to the list of \
            its moves, each being the heap or the list of heaps that it leaves. A rule for two numbers is a function \
            from them to the list of pairs that a move can leave. A list of rules is their union.",
    rows: &[],
};

/// The rows that the library adds to a group.
pub(super) fn rows_in(group: &Group) -> &'static [Builtin] {
    FOLDERS.iter().find(|(folder, _)| folder.eq_ignore_ascii_case(group.name)).map_or(&[], |(_, rows)| rows)
}

/// The text of the file that defines a function, if it is in the library.
pub(crate) fn source(name: &str) -> Option<&'static str> {
    FILES.iter().find(|file| file.name == name).map(|file| file.text)
}

pub(crate) struct LibraryFile {
    name: &'static str,
    text: &'static str,
    kinds: &'static [&'static str],
    loaded: OnceLock<Box<Environment>>,
}

impl LibraryFile {
    const fn new(name: &'static str, text: &'static str, kinds: &'static [&'static str]) -> LibraryFile {
        LibraryFile { name, text, kinds, loaded: OnceLock::new() }
    }

    /// Its globals, for its own code.
    pub fn environment(&self) -> &Environment {
        self.loaded.get().expect("its code is handed out only once it is loaded")
    }

    fn load(&'static self) -> Result<&'static Environment> {
        if let Some(environment) = self.loaded.get() {
            return Ok(environment);
        }
        let mut environment = Environment::new();
        for line in Source::typed(self.text).lines() {
            let program = cgt_parse::internal::parse_with(line.untrimmed(), &environment);
            let program = program.map_err(|error| Error::syntax(&error).at(&line, error.span()))?;
            program
                .statements()
                .iter()
                .try_for_each(|statement| self.run(statement, &program, &line, &mut environment))?;
        }
        Ok(self.loaded.get_or_init(|| Box::new(environment)))
    }

    fn run(
        &'static self,
        statement: &Statement,
        program: &Program,
        line: &Line,
        globals: &mut Environment,
    ) -> Result<()> {
        let compiler = Compiler::new(program, line, statement.span, globals).in_library(self);
        let is_ruleset = matches!(statement.kind, StatementKind::Ruleset { .. });
        match &statement.kind {
            StatementKind::Define { name, parameters, body }
            | StatementKind::Ruleset { name, parameters: Some(parameters), body } => {
                let kind = if is_ruleset { Kind::Ruleset } else { Kind::Function };
                let code = compiler.function(kind, *name, parameters, *body)?;
                globals.define(code);
            }
            StatementKind::Assign { pattern: name, value: body } | StatementKind::Ruleset { name, body, .. } => {
                let expression = Function(Callee::Defined(Arc::new(compiler.expression(&[], *body)?)));
                let value = Machine::new(globals, &mut NoHost, Style::Plain).apply(&expression, &[])?;
                let name = &line.untrimmed()[program.span(*name).range()];
                globals.set(name, if is_ruleset { ruleset::named(&value, name)? } else { value });
            }
            _ => return Err(Error::input("the library holds only definitions").at(line, statement.span)),
        }
        Ok(())
    }

    fn call(&'static self, args: &mut Arguments) -> Result<Value> {
        let read = |(place, kind): (usize, &&str)| kinds::read(kind, self.name, args, place);
        let mut values = self.kinds.iter().enumerate().map(read).collect::<Result<Vec<_>>>()?;
        let environment = self.load()?;
        if let Some(Value::Function(arguments)) = environment.variable("arguments") {
            values = args.machine.apply(arguments, &values)?.to_list()?.to_vec();
        }
        let function = environment.variable(self.name).expect("a file defines the function that it is named after");
        args.machine.apply(function.to_function()?, &values)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_in_the_table_with_a_kind_for_each_argument_and_knows_every_name_that_it_uses() {
        for file in &FILES {
            let row = crate::builtins::find(file.name).unwrap_or_else(|| panic!("no group has `{}`", file.name));
            assert_eq!(row.arity, (file.kinds.len(), file.kinds.len()), "{}", file.name);
            let environment = file.load().unwrap();
            for (name, value) in environment.variables() {
                assert!(value.forms().is_empty(), "`{name}` in `{}` holds a game", file.name);
                let code = value.to_function().ok().and_then(|function| function.code());
                for &global in code.iter().flat_map(|(code, _)| &code.globals) {
                    let used = environment.name(global);
                    let is_local = code.iter().any(|(code, _)| code.local_names.iter().any(|local| **local == *used));
                    assert!(is_local || environment.value(global).is_some(), "`{}` uses `{used}`", file.name);
                }
            }
        }
    }
}
