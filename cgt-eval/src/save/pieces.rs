//! Saving a session piece by piece, for a shell that can cancel only by losing it, as the browser page does.
//! It is no part of the API.
//!
//! Unlike `save`, nothing here solves a game: what cannot be written as it was, or is too long, is reported as lost.

use cgt_core::{Budget, Form};
use rustc_hash::FxHashMap;

use super::{Statement, Writer};
use crate::environment::Environment;
use crate::{Result, Session, Value};

/// The most bytes written for one value.
const LONGEST: usize = 2 << 20;

/// The variables of a session at one moment, each with the games in it that were not solved yet.
pub struct Baseline(FxHashMap<String, (Value, Vec<Form>)>);

/// A script that sets some variables, in a session that has the others.
pub struct Piece {
    /// The statements.
    pub script: String,
    /// The variables that it cannot set.
    pub lost: Vec<String>,
    /// Whether it sets every other variable too, and must be run in a new session.
    pub is_whole: bool,
}

impl Baseline {
    /// The variables as they are now.
    pub fn of(session: &Session) -> Baseline {
        let entry = |(name, value): (&str, &Value)| {
            let mut forms = value.forms();
            cgt_core::internal::keep(&forms);
            forms.retain(|form| form.known_value().is_none());
            (name.to_owned(), (value.clone(), forms))
        };
        Baseline(session.environment.variables().map(entry).collect())
    }

    /// The variables that have since been set to something else, or have had a game solved.
    pub fn changed(&self, session: &Session) -> Vec<String> {
        let is_same = |name: &str, value: &Value| {
            let (old, unsolved) = self.0.get(name)?;
            Some(old == value && unsolved.iter().all(|form| form.known_value().is_none()))
        };
        let changed = session.environment.variables().filter(|(name, value)| is_same(name, value) != Some(true));
        changed.map(|(name, _)| name.to_owned()).collect()
    }
}

/// Saves the variables with these names.
pub fn piece(session: &mut Session, names: &[String]) -> Result<Piece> {
    session.under(&Budget::new(), |environment| {
        let all = super::names(environment);
        let (chosen, others): (Vec<_>, Vec<_>) = all.iter().partition(|name| names.contains(name));
        let mut writer = strict(environment);
        writer.written.extend(others.into_iter().cloned());
        chosen.into_iter().chain(names).try_for_each(|name| writer.variable(name))?;
        // A prologue borrows names, which is safe only where nothing has them yet.
        let is_whole = !writer.prologue.is_empty();
        if is_whole {
            writer = strict(environment);
            all.iter().try_for_each(|name| writer.variable(name))?;
        }
        Ok(Piece { script: writer.prologue + &writer.statements, lost: writer.lost, is_whole })
    })
}

/// An expression for a value, and a script with the definitions that it needs in a new session.
pub fn recipe(session: &mut Session, value: &Value) -> Option<(String, String)> {
    let write = |environment: &mut Environment| {
        let mut writer = Writer { keeps_values: false, ..strict(environment) };
        let (mut statement, mut expression) = (Statement::default(), String::new());
        writer.value(value, &mut statement, &mut expression)?;
        let expression = writer.completed(statement, expression)?;
        Ok(writer.lost.is_empty().then(|| (expression, writer.prologue + &writer.statements)))
    };
    session.under(&Budget::new(), write).ok()?
}

/// Takes a variable away.
pub fn unset(session: &mut Session, name: &str) {
    session.environment.unset(name);
}

fn strict(environment: &mut Environment) -> Writer<'_> {
    Writer { is_strict: true, limit: LONGEST, ..Writer::new(environment) }
}
