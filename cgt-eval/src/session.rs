//! A session: variables that last from line to line, and the statements that change them.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use cgt_core::internal::Holding;
use cgt_core::{Budget, Mark, Style};
use cgt_parse::{Program, Statement, StatementKind};

use crate::code::{Code, Kind};
use crate::compile::Compiler;
use crate::environment::{Environment, builtin_value};
use crate::host::{Lender, read_text};
use crate::limits::MAX_LOADS;
use crate::machine::Machine;
use crate::value::{Callee, InUse};
use crate::{Diagnostic, Error, Function, Host, Line, NoHost, Result, Source, Value, complete, help, ruleset, save};

/// Variables and functions, and the means to run statements that use them.
///
/// A statement that fails or is stopped changes no variable. The forms in the values that a session hands out stay
/// valid for ever, like any others, and those that it makes on the way are freed.
pub struct Session {
    pub(crate) environment: Environment,
    /// The forms of the environment, and those made since they were last sifted.
    holding: Holding,
    style: Style,
    owns_every_handle: bool,
    asserts_passed: u64,
    /// The scripts that wait for a `load` to end.
    loading: Vec<PathBuf>,
}

/// What is wanted of an expression that stands as a statement.
#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Nothing,
    Value,
    /// Its form, unsolved.
    Form,
    Explanation,
}

impl Default for Session {
    fn default() -> Session {
        Session::new()
    }
}

impl Session {
    /// A session with no variables.
    pub fn new() -> Session {
        let environment = Environment::new();
        Session {
            environment,
            holding: Holding::default(),
            style: Style::Plain,
            owns_every_handle: false,
            asserts_passed: 0,
            loading: Vec::new(),
        }
    }

    /// Lets a stopped statement give back the memory of all the games that it made. Without this only the tables and
    /// memos are freed.
    ///
    /// # Safety
    ///
    /// Whenever this session runs anything, nothing else in the process may use `cgt_core`: no other thread, and
    /// neither the [`Host`] nor the budget's callbacks. Games that were made before a statement began stay valid.
    pub unsafe fn own_every_handle(&mut self) {
        self.owns_every_handle = true;
    }

    /// Chooses how `print` and a failed `assert` write games.
    pub fn set_style(&mut self, style: Style) {
        self.style = style;
    }

    /// How many `assert` statements have held.
    pub fn asserts_passed(&self) -> u64 {
        self.asserts_passed
    }

    /// Runs a line, and gives the value that it shows: that of its last statement, if that is an expression or `help`.
    /// The games in the value have been solved.
    ///
    /// # Errors
    ///
    /// The first statement that fails ends the line. If the line does not parse, none of it runs.
    pub fn run_line(&mut self, line: &Line, budget: &Budget, host: &mut dyn Host) -> Result<Option<Value>> {
        self.line(line, Showing::Value, budget, host).inspect(|shown| shown.iter().for_each(Value::keep))
    }

    /// Runs every line, and gives what the last one shows.
    ///
    /// # Errors
    ///
    /// The first line that fails ends the run.
    pub fn run(&mut self, source: &Source, budget: &Budget, host: &mut dyn Host) -> Result<Option<Value>> {
        source.lines().try_fold(None, |_, line| self.run_line(&line, budget, host))
    }

    /// As [`Session::run`], but gives the explanation of the last expression in the place of its value.
    ///
    /// # Errors
    ///
    /// As for [`Session::run`], or if that is neither a game nor a comparison of two.
    pub fn explain(&mut self, source: &Source, budget: &Budget, host: &mut dyn Host) -> Result<Option<Value>> {
        self.ending_in(Showing::Explanation, source, budget, host)
    }

    /// As [`Session::run`], but a game in the result may not be solved yet.
    ///
    /// # Errors
    ///
    /// As for [`Session::run`].
    pub fn run_unsolved(&mut self, source: &Source, budget: &Budget, host: &mut dyn Host) -> Result<Option<Value>> {
        self.ending_in(Showing::Nothing, source, budget, host)
    }

    /// As [`Session::run_unsolved`], for a game that is to be played or drawn: if the last expression is a sum of
    /// number literals, such as `1/2 + 1/2`, it is a sum of games.
    ///
    /// # Errors
    ///
    /// As for [`Session::run`].
    #[doc(hidden)]
    pub fn run_as_written(&mut self, source: &Source, budget: &Budget, host: &mut dyn Host) -> Result<Option<Value>> {
        self.ending_in(Showing::Form, source, budget, host)
    }

    /// Runs text with no limit of time or memory, no files and no printing.
    ///
    /// # Errors
    ///
    /// As for [`Session::run`].
    pub fn eval(&mut self, text: &str) -> Result<Option<Value>> {
        self.run(&Source::typed(text), &Budget::new(), &mut NoHost)
    }

    /// The variable, function or constant with a name.
    pub fn get(&self, name: &str) -> Option<Value> {
        self.environment.variable(name).cloned().inspect(Value::keep).or_else(|| builtin_value(name))
    }

    /// Sets a variable.
    ///
    /// # Errors
    ///
    /// If the name cannot be a variable's.
    pub fn set(&mut self, name: &str, value: Value) -> Result<()> {
        check_name(name)?;
        self.holding.lend(|| value.keep());
        self.environment.set(name, value);
        Ok(())
    }

    /// Calls a function by its name, built in or defined in this session. A game in the result may not be solved yet.
    ///
    /// # Errors
    ///
    /// If there is no such function, or the call fails or is stopped.
    pub fn call(&mut self, name: &str, arguments: &[Value], budget: &Budget, host: &mut dyn Host) -> Result<Value> {
        let global = self.environment.place(name);
        match self.environment.function(global).cloned() {
            Some(function) => self.apply(&function, arguments, budget, host),
            None => Err(complete::unknown_function(name, &self.environment)),
        }
    }

    /// Makes a function of an expression, such as a condition on `g`, to [`apply`](Session::apply) many times.
    /// Its own results are not memoised.
    ///
    /// # Errors
    ///
    /// If the source is not one expression, or a parameter's name cannot be a variable's.
    pub fn compile(&mut self, source: &Source, parameters: &[&str]) -> Result<Function> {
        parameters.iter().try_for_each(|name| check_name(name))?;
        let line = source.whole();
        let program = parse(&line, &self.environment)?;
        let [Statement { kind: StatementKind::Expression(body), span, .. }] = *program.statements() else {
            let error = Error::input("expected one expression").with_hint("a test of equality is written `==`");
            return Err(error.at(&line, cgt_parse::Span::new(line.range.clone())));
        };
        let code = Compiler::new(&program, &line, span, &mut self.environment).expression(parameters, body)?;
        Ok(function(Code { name: "expression".into(), ..code }))
    }

    /// Calls a function. A game in the result may not be solved yet.
    ///
    /// # Errors
    ///
    /// If the call fails or is stopped.
    pub fn apply(&mut self, f: &Function, arguments: &[Value], budget: &Budget, host: &mut dyn Host) -> Result<Value> {
        let style = self.style;
        let result = self.under(budget, |environment| {
            // A memo may keep them after the caller has let them go.
            InUse::of(arguments).keep();
            Machine::new(environment, &mut Lender(host), style).start(f, arguments)
        });
        ruleset::pass_on_notes(&mut self.environment, host);
        result.inspect(Value::keep)
    }

    /// Every name that means something, in alphabetical order: variables, functions, constants and keywords.
    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = complete::names(&self.environment).map(String::from).collect();
        names.extend(cgt_parse::KEYWORDS.iter().chain(&["ruleset", "save"]).map(|&keyword| keyword.into()));
        names.sort();
        names.dedup();
        names
    }

    /// The completions of the word that ends at the byte `cursor`: where the word starts, and what may replace it.
    /// A backslash name completes to its symbol, so `\pm` gives `±`.
    pub fn complete(&self, line: &str, cursor: usize) -> (usize, Vec<String>) {
        complete::complete(&line[..line.floor_char_boundary(cursor)], self.names())
    }

    /// Does work that may be stopped, and gives back its memory if it is.
    pub(crate) fn under<T>(&mut self, budget: &Budget, work: impl FnOnce(&mut Environment) -> Result<T>) -> Result<T> {
        let mark = self.owns_every_handle.then(Mark::now);
        let result = budget.run(|| self.holding.lend(|| work(&mut self.environment)));
        let cases = std::mem::take(&mut self.environment.cases);
        result.unwrap_or_else(|stop| {
            let error = cases.added_to(stop.into());
            self.environment.drop_memos();
            self.holding.lend(|| self.environment.forms_in_use().sift());
            cgt_core::clear_caches();
            if let Some(mark) = mark {
                // SAFETY: the owner has promised that no one else made a handle during the work. Of those that the work
                // made, the machine's and the code's went with the unwinding and the memos' have just been dropped.
                // Variables are set only after the work, and values never change.
                unsafe { mark.roll_back() };
            }
            Err(error)
        })
    }

    fn ending_in(
        &mut self,
        showing: Showing,
        source: &Source,
        budget: &Budget,
        host: &mut dyn Host,
    ) -> Result<Option<Value>> {
        let lines: Vec<Line> = source.lines().collect();
        let Some((last, earlier)) = lines.split_last() else { return Ok(None) };
        let mut drops_a_value = false;
        for line in earlier {
            drops_a_value |= self.line(line, Showing::Nothing, budget, host)?.is_some();
        }
        // Such text stands for one game, and may be a formula that was wrapped before an operator.
        if drops_a_value && showing != Showing::Value && source.name().is_none() {
            let note = "only the last line gives the result; a line goes on if it ends in its operator";
            host.note(&Diagnostic::note(note, None));
        }
        self.line(last, showing, budget, host).inspect(|shown| shown.iter().for_each(Value::keep))
    }

    fn line(&mut self, line: &Line, showing: Showing, budget: &Budget, host: &mut dyn Host) -> Result<Option<Value>> {
        let program = self.under(budget, |environment| parse(line, environment))?;
        for note in program.notes().iter().filter(|note| self.environment.noted.is_new(line, note.span)) {
            host.note(&Diagnostic::note(&note.message, Some((line, note.span))));
        }
        let mut shown = None;
        for (place, statement) in program.statements().iter().enumerate() {
            let showing = if place + 1 == program.statements().len() { showing } else { Showing::Nothing };
            let result = self.statement(&program, statement, line, showing, budget, host);
            ruleset::pass_on_notes(&mut self.environment, host);
            shown = result.map_err(|error| error.at(line, statement.span))?;
        }
        Ok(shown)
    }

    fn statement(
        &mut self,
        program: &Program,
        statement: &Statement,
        line: &Line,
        showing: Showing,
        budget: &Budget,
        host: &mut dyn Host,
    ) -> Result<Option<Value>> {
        let (style, span) = (self.style, statement.span);
        let mut run =
            |code, environment: &mut _| Machine::new(environment, &mut Lender(host), style).start(&function(code), &[]);
        match &statement.kind {
            StatementKind::Expression(body) => {
                let value = self.under(budget, |environment| {
                    let compiler = Compiler::new(program, line, span, environment);
                    let code = match showing {
                        Showing::Explanation => compiler.explanation(*body)?,
                        Showing::Form => compiler.subject(*body)?,
                        _ => compiler.expression(&[], *body)?,
                    };
                    let value = run(code, environment)?;
                    if showing == Showing::Value {
                        value.solve()?;
                    }
                    Ok((!value.is_silent()).then_some(value))
                })?;
                return Ok(value.inspect(|value| self.environment.set("ans", value.clone())));
            }
            StatementKind::Assign { pattern, value } => {
                let (names, values) = self.under(budget, |environment| {
                    let (names, code) = Compiler::new(program, line, span, environment).assignment(*pattern, *value)?;
                    Ok((names.into_iter().map(String::from).collect::<Vec<_>>(), run(code, environment)?))
                })?;
                for (name, value) in names.iter().zip(values.to_list()?.iter()) {
                    self.environment.set(name, value.clone());
                }
            }
            StatementKind::Define { name, parameters, body }
            | StatementKind::Ruleset { name, parameters: Some(parameters), body } => {
                let kind =
                    if let StatementKind::Define { .. } = statement.kind { Kind::Function } else { Kind::Ruleset };
                let code = self.under(budget, |environment| {
                    Compiler::new(program, line, span, environment).function(kind, *name, parameters, *body)
                })?;
                self.environment.define(code);
            }
            StatementKind::Ruleset { name, parameters: None, body } => {
                let name = &line.untrimmed()[program.span(*name).range()];
                let rules = self.under(budget, |environment| {
                    let rules =
                        run(Compiler::new(program, line, span, environment).expression(&[], *body)?, environment)?;
                    ruleset::named(&rules, name).map_err(|error| error.at(line, program.span(*body)))
                })?;
                self.environment.set(name, rules);
            }
            StatementKind::Assert(condition) => {
                self.under(budget, |environment| {
                    run(Compiler::new(program, line, span, environment).assertion(*condition)?, environment)
                })?;
                self.asserts_passed += 1;
            }
            StatementKind::Load(file) => self.load(&line.source, file, budget, host)?,
            StatementKind::Save(file) => {
                let (script, remarks) = self.under(budget, save::script)?;
                let path = line.source.resolve(file);
                let written = host.write(&path, &script);
                written.map_err(|error| Error::input(format!("cannot write {}: {error}", path.display())))?;
                remarks.iter().for_each(|remark| host.note(&Diagnostic::note(remark, Some((line, span)))));
            }
            StatementKind::Help(topic) => return help::in_session(topic.as_deref(), &self.environment).map(Some),
            _ => return Err(Error::input("this kind of statement is not supported")),
        }
        Ok(None)
    }

    /// Runs the script that another source names. It shows only what it prints.
    fn load(&mut self, from: &Source, file: &str, budget: &Budget, host: &mut dyn Host) -> Result<()> {
        let path = from.resolve(file);
        let (loader, loaded) = (from.path().map(normalised).unwrap_or_default(), normalised(&path));
        if from.path().is_some() && loaded == loader || self.loading.contains(&loaded) {
            return Err(Error::input(format!("{} is already being loaded, so this would never end", loaded.display())));
        }
        // Links can hide a cycle from the test above.
        if self.loading.len() == MAX_LOADS {
            return Err(Error::limit(format!("scripts load each other past the limit of {MAX_LOADS} deep")));
        }
        let source = Source::file(&path, read_text(host, &path)?);
        self.loading.push(loader);
        let result = source.lines().try_for_each(|line| self.line(&line, Showing::Nothing, budget, host).map(drop));
        self.loading.pop();
        result
    }
}

fn parse(line: &Line, environment: &Environment) -> Result<Program> {
    cgt_parse::internal::parse_with(line.untrimmed(), environment)
        .map_err(|error| Error::syntax(&error).at(line, error.span()))
}

/// The value of one expression, with no files and no printing.
pub(crate) fn evaluate(expression: &str, environment: &mut Environment) -> Result<Value> {
    let line = Source::typed(expression).whole();
    let program = parse(&line, environment)?;
    let [Statement { kind: StatementKind::Expression(body), span, .. }] = *program.statements() else {
        return Err(Error::input("expected one expression"));
    };
    let code = Compiler::new(&program, &line, span, environment).expression(&[], body)?;
    Machine::new(environment, &mut NoHost, Style::Plain).apply(&function(code), &[])
}

fn function(code: Code) -> Function {
    Function(Callee::Defined(Arc::new(code)))
}

fn check_name(name: &str) -> Result<()> {
    if cgt_parse::is_name(name) { Ok(()) } else { Err(Error::input(format!("`{name}` cannot be a variable"))) }
}

/// A path without its `.` and `folder/..` steps.
fn normalised(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if normal.file_name().is_some() => _ = normal.pop(),
            _ => normal.push(component),
        }
    }
    normal
}
