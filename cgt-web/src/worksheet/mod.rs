//! What the worksheet asks for. `page/protocol.ts` has the same types.

mod changes;
mod file;
mod help;
mod message;
mod output;
#[cfg(test)]
mod tests;
pub(crate) mod typeset;

use std::cell::RefCell;
use std::collections::BTreeMap;

use cgt_core::{Budget, FormView, Style};
use cgt_eval::pieces::{self, Baseline};
use cgt_eval::{Error, Session, Source, Value};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use self::changes::Changes;
use self::output::Outputs;

thread_local! {
    /// What each line shows, by the line's `id`. The buttons under a result act on this.
    static RESULTS: RefCell<BTreeMap<u32, Value>> = const { RefCell::new(BTreeMap::new()) };
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Request {
    /// Divides text into the lines that are run one by one.
    Split {
        text: String,
    },
    /// Completes the last word of the text.
    Complete {
        text: String,
    },
    Run {
        id: u32,
        text: String,
        style: String,
    },
    /// Writes down the variables that a line has just changed, and its result for the explorer.
    Save {
        id: u32,
        names: Vec<String>,
    },
    /// Makes a line's changes again, from what was written down.
    Restore {
        changes: Changes,
    },
    /// Finds a line's result again in a new worker, from the changes up to its own.
    Recall {
        id: u32,
        log: Vec<Changes>,
    },
    /// Passes a line's result to a built-in function. It changes no variable.
    Look {
        id: u32,
        function: String,
        style: String,
    },
    /// All of a result that was cut short, or of a look at it.
    Whole {
        id: u32,
        function: Option<String>,
        style: String,
    },
    ReadFile {
        bytes: Vec<u8>,
    },
    WriteFile {
        lines: Vec<file::Line>,
    },
}

pub fn answer(session: &mut Session, request: Request) -> Result<Json, Error> {
    Ok(match request {
        Request::Split { text } => json!(file::split(&text)),
        Request::Complete { text } => {
            let (start, words) = session.complete(&text, text.len());
            json!({ "stem": text[start..], "words": words })
        }
        Request::Run { id, text, style } => run(session, id, &text, style.parse()?),
        Request::Save { id, names } => {
            let recipe = result(id).ok().filter(is_explorable).and_then(|value| pieces::recipe(session, &value));
            let explore = recipe.map(|(expression, script)| json!({ "expression": expression, "script": script }));
            json!({ "changes": Changes::of(session, names)?, "explore": explore })
        }
        Request::Restore { changes } => json!(changes.restore(session)?),
        Request::Recall { id, log } => {
            let mut earlier = Session::new();
            log.iter().try_for_each(|changes| changes.restore(&mut earlier))?;
            keep(id, Some(earlier.get("ans").ok_or_else(not_kept)?));
            Json::Null
        }
        Request::Look { id, function, style } => {
            let (style, mut outputs) = (style.parse()?, Outputs::default());
            let shown = look(id, &function, style).and_then(|value| outputs.show(&value, false, style));
            json!(outputs.ending_in(shown))
        }
        Request::Whole { id, function, style } => {
            let style = style.parse()?;
            let value = function.map_or_else(|| result(id), |function| look(id, &function, style))?;
            json!(output::whole(&value, style)?)
        }
        Request::ReadFile { bytes } => json!(file::split(&cgt_eval::decode(&bytes)?)),
        Request::WriteFile { lines } => file::write(&lines),
    })
}

fn run(session: &mut Session, id: u32, text: &str, style: Style) -> Json {
    session.set_style(style);
    let (before, mut outputs) = (Baseline::of(session), Outputs::default());
    let result = session.run(&Source::typed(text), &Budget::new(), &mut outputs);
    keep(id, result.as_ref().ok().cloned().flatten());
    let shown = result.and_then(|value| match value {
        Some(value) => outputs.show(&value, value.is_measurement(text), style),
        None => Ok(()),
    });
    json!({ "outputs": outputs.ending_in(shown), "names": before.changed(session) })
}

/// A new session has no `ans` to disturb, and no variable that hides the function.
fn look(id: u32, function: &str, style: Style) -> Result<Value, Error> {
    let mut session = Session::new();
    session.set_style(style);
    session.call(function, &[result(id)?], &Budget::new(), &mut cgt_eval::NoHost)
}

fn keep(id: u32, result: Option<Value>) {
    RESULTS.with_borrow_mut(|results| match result {
        Some(value) => results.insert(id, value),
        None => results.remove(&id),
    });
}

fn result(id: u32) -> Result<Value, Error> {
    RESULTS.with_borrow(|results| results.get(&id).cloned()).ok_or_else(not_kept)
}

fn not_kept() -> Error {
    Error::input("this result could not be kept through Stop; run its line again")
}

/// Whether it is a position, or is put together from other games.
fn is_explorable(value: &Value) -> bool {
    value.to_form().is_ok_and(|form| !matches!(form.view(), FormView::Canonical(_) | FormView::Braces(_)))
}
