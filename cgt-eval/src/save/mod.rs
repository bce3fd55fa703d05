//! `save`: a script that restores the variables and definitions of a session, with the values that have been solved.

mod forms;
pub mod pieces;
mod seal;

use std::collections::BTreeSet;

use cgt_core::Style;
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use self::seal::restored;
use crate::environment::Environment;
use crate::limits::reserve_text;
use crate::value::{Callee, quoted};
use crate::{Error, ErrorKind, Function, Result, TEXT_LIMIT, Value};

const HEADING: &str = "# A cgt session, format 1. `load` restores it.\n";

/// How the names that a script makes up for itself begin.
const OWN_PREFIX: &str = "_saved_";

/// The text of the script, and what it could not keep as it was.
pub(crate) fn script(environment: &mut Environment) -> Result<(String, Vec<String>)> {
    let names = names(environment);
    let mut writer = Writer::new(environment);
    names.iter().try_for_each(|name| writer.variable(name))?;
    Ok(([HEADING, &writer.prologue, &writer.statements].concat(), writer.remarks))
}

/// The variables to save, with the functions first.
fn names(environment: &Environment) -> Vec<String> {
    let mut variables = Vec::from_iter(environment.variables().filter(|(name, _)| !name.starts_with(OWN_PREFIX)));
    variables.sort_by_key(|(_, value)| !matches!(value, Value::Function(_)));
    variables.into_iter().map(|(name, _)| name.to_owned()).collect()
}

struct Writer<'a> {
    environment: &'a mut Environment,
    /// Statements that keep hold of functions whose names have since been given to something else.
    prologue: String,
    statements: String,
    remarks: Vec<String>,
    written: FxHashSet<String>,
    /// The names that the prologue gives.
    former: FxHashMap<Value, String>,
    seals: seal::Rules,
    /// The most bytes in one value.
    limit: usize,
    /// Whether a variable that cannot be written exactly is left out, and listed in `lost`.
    is_strict: bool,
    lost: Vec<String>,
    /// Whether games are written with the values that have been found for them.
    keeps_values: bool,
}

/// The statement for one variable, as far as it is written.
#[derive(Default)]
struct Statement {
    /// The values of a `let` around its expression.
    bindings: Vec<String>,
    forms: FxHashMap<cgt_core::Form, String>,
    /// The variables that must be set before it.
    needs: FxHashSet<String>,
    /// Whether a game in it is kept as its value alone.
    has_lost_form: bool,
}

impl Writer<'_> {
    fn new(environment: &mut Environment) -> Writer<'_> {
        let (prologue, statements, remarks, written, former, seals, lost) = Default::default();
        let (limit, is_strict, keeps_values) = (TEXT_LIMIT, false, true);
        Writer {
            environment,
            prologue,
            statements,
            remarks,
            written,
            former,
            seals,
            limit,
            is_strict,
            lost,
            keeps_values,
        }
    }

    fn variable(&mut self, name: &str) -> Result<()> {
        let Some(value) = self.environment.variable(name).cloned().filter(|_| self.written.insert(name.into())) else {
            return Ok(());
        };
        if let Value::Function(function) = &value
            && let Some(definition) = definition(function).filter(|_| function.name() == name)
        {
            let definition = match definition.split_once(" = ").filter(|_| matches!(function.0, Callee::Foreign(_))) {
                Some((head, made)) => format!("{head} = {}", self.guarded(made)?),
                None => definition,
            };
            self.statements.extend([&definition, "\n"]);
            return Ok(());
        }
        let (mut statement, mut expression) = (Statement::default(), String::new());
        match self.value(&value, &mut statement, &mut expression) {
            Err(_) if self.is_strict => {
                self.lost.push(name.into());
                return Ok(());
            }
            Err(_) if name == "ans" => return Ok(()),
            Err(error) if error.kind() == ErrorKind::Input => {
                self.remarks.push(format!("`{name}` is not saved: {error}"));
                return Ok(());
            }
            result => result.map_err(|error| error.prefixed(&format!("cannot save `{name}`: ")))?,
        }
        if statement.has_lost_form {
            self.remarks
                .push(format!("a game in `{name}` is saved as its value, since it can no longer be written as it was"));
        }
        let expression = self.completed(statement, expression)?;
        reserve_text(self.statements.len().checked_add(expression.len()))?;
        self.statements.extend([name, " = ", &expression, "\n"]);
        Ok(())
    }

    /// Writes the variables that an expression needs, and gives it with its bindings.
    fn completed(&mut self, statement: Statement, mut expression: String) -> Result<String> {
        let mut needs = Vec::from_iter(statement.needs);
        needs.sort();
        needs.iter().try_for_each(|other| cgt_core::recurse(|| self.variable(other)))?;
        if !statement.bindings.is_empty() {
            expression = format!("let\n    {} in\n    {expression}", statement.bindings.join(",\n    "));
        }
        Ok(expression)
    }

    /// Appends an expression for the value to `text`.
    fn value(&mut self, value: &Value, statement: &mut Statement, text: &mut String) -> Result<()> {
        match value {
            Value::List(list) => {
                text.push('[');
                for (place, item) in list.iter().enumerate() {
                    *text += if place == 0 { "" } else { ", " };
                    cgt_core::recurse(|| self.value(item, statement, text))?;
                }
                text.push(']');
            }
            Value::Function(Function(Callee::Lambda(closure))) => {
                let needs_parentheses = !closure.captured.is_empty() || closure.code.name.contains('\n');
                text.extend(needs_parentheses.then_some('('));
                for (name, captured) in closure.code.captured_names.iter().zip(closure.captured.iter()) {
                    // Each is bound outside, where no other captured name can hide what it uses.
                    let mut inner = String::new();
                    cgt_core::recurse(|| self.value(captured, statement, &mut inner))?;
                    text.extend(["let ", name, " = ", &statement.bind(inner)?, " in "]);
                }
                *text += &closure.code.name;
                text.extend(needs_parentheses.then_some(')'));
            }
            Value::Function(function) => *text += &self.function(function, statement)?,
            Value::Game(form) => *text += &self.game(*form, statement)?,
            // The session has taken the name, so omega is made another way.
            Value::Object(_) if value.is_transfinite() && self.environment.variable("omega").is_some() => {
                let (stalk, written) = (self.builtin("hackenbush", statement)?, value.text(Style::Plain, TEXT_LIMIT)?);
                *text += &format!("(let omega = {stalk}(\"(B)\") in {written})");
            }
            Value::Object(object) if let Some(expression) = object.expression() => {
                *text += &self.guarded(&expression)?
            }
            Value::Object(object) if let Some(form) = object.form() => {
                *text += &format!("{}({})", self.builtin("as_written", statement)?, self.game(form, statement)?);
            }
            Value::String(string) => *text += &quoted(string),
            Value::Number(_) | Value::Bool(_) => *text += &value.to_string(),
            _ => {
                let shown = value.to_string();
                let is_alike = |read: Value| read.type_name() == value.type_name() && read.to_string() == shown;
                if !self.read(&shown).is_some_and(is_alike) {
                    return Err(Error::input(format!("it holds {}, which cannot be written down", value.described())));
                }
                *text += &shown;
            }
        }
        if text.len() > self.limit { reserve_text(None).map(drop) } else { Ok(()) }
    }

    /// A name or an expression for a function that is no lambda.
    fn function(&mut self, function: &Function, statement: &mut Statement) -> Result<String> {
        let (name, value) = (function.name(), Value::Function(function.clone()));
        let is_builtin = matches!(function.0, Callee::Builtin(_));
        if self
            .environment
            .variable(name)
            .map_or(is_builtin, |present| *present == value && definition(function).is_some())
        {
            statement.needs.insert(name.into());
            return Ok(name.into());
        } else if let Some(former) = self.former.get(&value) {
            return Ok(former.clone());
        }
        let former = format!("{OWN_PREFIX}function_{}", self.former.len() + 1);
        match (definition(function), &function.0) {
            (Some(definition), _) => self.prologue += &format!("{definition}\n{former} = {name}\n"),
            (None, Callee::Builtin(_)) => self.prologue.insert_str(0, &format!("{former} = {name}\n")),
            (None, Callee::Foreign(rules)) if let Some(expression) = rules.expression() => {
                return self.guarded(&expression);
            }
            _ => return Err(Error::input(format!("it holds the function `{name}`, which comes from outside"))),
        }
        self.former.insert(value, former.clone());
        Ok(former)
    }

    /// The name of a built-in function, which the session may have given to something else.
    fn builtin(&mut self, name: &str, statement: &mut Statement) -> Result<String> {
        let builtin = crate::builtins::find(name).expect("it is in the table");
        self.function(&Function(Callee::Builtin(builtin)), statement)
    }

    /// An expression that calls only built-in functions, safe from the session's own uses of their names.
    fn guarded(&mut self, expression: &str) -> Result<String> {
        let is_taken = |name: &&str| self.environment.variable(name).is_some() && crate::builtins::find(name).is_some();
        let taken: BTreeSet<&str> = seal::words(expression).filter(is_taken).collect();
        taken.into_iter().try_fold(expression.to_owned(), |inner, name| {
            Ok(format!("(let {name} = {} in {inner})", self.builtin(name, &mut Statement::default())?))
        })
    }

    /// What an expression gives in this session, if anything.
    fn read(&mut self, expression: &str) -> Option<Value> {
        crate::session::evaluate(expression, self.environment).ok()
    }
}

impl Statement {
    /// The most values in one `let`, which is within what the parser takes.
    const MOST_BINDINGS: usize = 100_000;

    /// A name for an expression.
    fn bind(&mut self, expression: String) -> Result<String> {
        if self.bindings.len() == Statement::MOST_BINDINGS {
            return Err(Error::limit(format!("it has more than {} parts", Statement::MOST_BINDINGS)));
        }
        let name = format!("{OWN_PREFIX}{}", self.bindings.len() + 1);
        self.bindings.push(format!("{name} = {expression}"));
        Ok(name)
    }
}

/// The statement that gives a function its own name, if it has one.
fn definition(function: &Function) -> Option<String> {
    match &function.0 {
        Callee::Defined(code) if code.memo.is_some() => Some(code.line.untrimmed()[code.span.range()].into()),
        Callee::Foreign(rules) if cgt_parse::is_name(rules.name()) => {
            // Rules with no name of their own go by that of the function that made them.
            let made = rules.expression().filter(|made| !made.starts_with(&format!("{}(", rules.name())))?;
            Some(format!("ruleset {} = {made}", rules.name()))
        }
        _ => None,
    }
}
