//! Games in a saved script: as they were written, each part once, and with the values that are known.

use std::time::Duration;

use cgt_core::{Budget, Form, FormView, Game, Style, recurse};

use super::{Statement, Writer, seal};
use crate::ruleset::is_alike;
use crate::value::quoted;
use crate::{Error, ErrorKind, Result, TEXT_LIMIT, Value};

/// A longer part than this is given a name.
const LONGEST_INLINE: usize = 60;
/// A longer form than this is not compared with its value.
const LONGEST_COMPARED: usize = 1 << 16;
/// How long is spent on solving a position that can be saved only as its value.
const PATIENCE: Duration = Duration::from_secs(3);

impl Writer<'_> {
    pub(super) fn game(&mut self, form: Form, statement: &mut Statement) -> Result<String> {
        let bound = statement.bindings.len();
        match self.written(form, statement) {
            Err(error) if error.kind() == ErrorKind::Limit => {
                statement.bindings.truncate(bound);
                statement.forms.clear();
                self.as_value(form, statement)
            }
            text if is_compound(form) => self.with_value(form, text?, statement),
            text => text,
        }
    }

    /// A part of a form, in a way that can stand beside any operator.
    fn part(&mut self, form: Form, statement: &mut Statement) -> Result<String> {
        if let Some(text) = statement.forms.get(&form) {
            return Ok(text.clone());
        }
        let text = recurse(|| self.written(form, statement))?;
        let has_operator = is_compound(form) && !text.starts_with('{')
            || matches!(form.view(), FormView::Sum(_) | FormView::Ordinal(..));
        let text = match text.len() {
            ..=LONGEST_INLINE if has_operator => format!("({text})"),
            ..=LONGEST_INLINE => text,
            _ => statement.bind(text)?,
        };
        statement.forms.insert(form, text.clone());
        Ok(text)
    }

    fn parts(&mut self, forms: &[Form], separator: &str, statement: &mut Statement) -> Result<String> {
        Ok(forms.iter().map(|&form| self.part(form, statement)).collect::<Result<Vec<_>>>()?.join(separator))
    }

    fn written(&mut self, form: Form, statement: &mut Statement) -> Result<String> {
        let mut call = |name, first, second| -> Result<String> {
            Ok(format!("{}({})", self.builtin(name, statement)?, self.parts(&[first, second], ", ", statement)?))
        };
        Ok(match form.view() {
            FormView::Conjunctive(first, second) => call("conjunctive", first, second)?,
            FormView::Selective(first, second) => call("selective", first, second)?,
            FormView::Canonical(game) => self.canonical(game, statement)?,
            FormView::Braces([left, right]) => {
                format!("{{{} | {}}}", self.parts(&left, ", ", statement)?, self.parts(&right, ", ", statement)?)
            }
            FormView::Sum(terms) if terms.iter().all(|term| term.as_game().is_some_and(Game::is_number)) => {
                format!("{}({})", self.builtin("as_written", statement)?, form.text(Style::Plain, TEXT_LIMIT)?)
            }
            FormView::Sum(terms) => self.parts(&terms, " + ", statement)?,
            FormView::Negative(part) => format!("-{}", self.part(part, statement)?),
            FormView::Multiple(count, part) => format!("{count} * {}", self.part(part, statement)?),
            FormView::Ordinal(base, branch) => self.parts(&[base, branch], ":", statement)?,
            _ => self.position(form, statement)?,
        })
    }

    /// A position as its call, if that still makes the same position.
    fn position(&mut self, form: Form, statement: &mut Statement) -> Result<String> {
        let call = form.text(Style::Plain, TEXT_LIMIT)?;
        if !self.read(&call).and_then(|read| read.to_form().ok()).is_some_and(|read| is_alike(read, form)) {
            if !self.is_strict && is_out_of_reach(form) {
                let fault = "which can no longer be written as it was, and takes too long to solve";
                return Err(Error::input(format!("it holds {call:.200}, {fault}")));
            }
            return self.as_value(form, statement);
        }
        statement.needs.extend(self.seals.names_behind(&call, self.environment));
        self.with_value(form, call, statement)
    }

    fn as_value(&mut self, form: Form, statement: &mut Statement) -> Result<String> {
        if self.is_strict {
            return Err(Error::input("it holds a game that cannot be written as it was"));
        }
        let value = cgt_loopy::value(form)?;
        // A loopy value is a position that is written as that value, and so it loses nothing.
        let call = form.text(Style::Plain, LONGEST_COMPARED);
        statement.has_lost_form |= call.is_err() || call != value.text(Style::Plain, LONGEST_COMPARED);
        match value.as_short() {
            Some(game) => self.canonical(game, statement),
            None => Ok(format!(
                "{}({})",
                self.builtin("parse", statement)?,
                quoted(&value.text(Style::Shared, TEXT_LIMIT)?)
            )),
        }
    }

    fn canonical(&mut self, game: Game, statement: &mut Statement) -> Result<String> {
        let text = game.text(Style::Shared, self.limit)?;
        // In a string, braces stay a value and `1*2` gets no note.
        let is_plain = game.is_number()
            || game.closed_form().is_some() && !text.starts_with(|c: char| c == '-' || c.is_ascii_digit());
        Ok(if is_plain { text } else { format!("{}({})", self.builtin("parse", statement)?, quoted(&text)) })
    }

    /// The expression for a form, which also gives it its value if that has been found.
    fn with_value(&mut self, form: Form, expression: String, statement: &mut Statement) -> Result<String> {
        let Some(value) = form.known_value().filter(|_| self.keeps_values) else { return Ok(expression) };
        let text = Value::from(value).text(Style::Shared, self.limit)?;
        let seal = seal::of(form, &text, &mut self.seals, self.environment)?;
        Ok(format!("{}({expression}, {}, \"{seal}\")", self.builtin("restored", statement)?, quoted(&text)))
    }
}

/// Whether solving a form would hold up the saving of all else. Where a stop cannot unwind, it is always finished.
fn is_out_of_reach(form: Form) -> bool {
    let budget = if cfg!(panic = "unwind") { Budget::new().time_limit(PATIENCE) } else { Budget::new() };
    form.known_value().is_none() && matches!(budget.run(|| form.value()), Err(_) | Ok(Err(cgt_core::Error::Limit(_))))
}

fn is_compound(form: Form) -> bool {
    !matches!(form.view(), FormView::Canonical(_) | FormView::Position(_))
}
