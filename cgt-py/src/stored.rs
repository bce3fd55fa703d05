//! Pickles of moves, positions, thermographs and other objects. A bare game is pickled as its value.
//!
//! A pickle holds a version, what the object shows as JSON, and the form that it stands for as a flat list of nodes.
//! An object that has an expression is kept as that.

use std::collections::HashMap;

use cgt_core::{Form, FormView, Style, recurse};
use cgt_eval::{Error, NoHost, Session, Source, TEXT_LIMIT, Value};
use num_bigint::BigInt;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use serde_json::{Map, Value as Json, json};

use crate::calculation::{call_back, run, run_under};
use crate::convert::to_python;
use crate::errors::exception;
use crate::ruleset::Place;
use crate::{game, object};

const VERSION: u32 = 1;
/// That of an object that is kept as the expression that makes it.
const EXPRESSION_VERSION: u32 = 2;

/// A kind of form, what it holds besides forms, and two lists of the indices of earlier nodes.
type Node = (String, Py<PyAny>, Vec<usize>, Vec<usize>);
pub type Pickle = (u32, (String, Vec<Node>));

fn damaged() -> Error {
    Error::input("this pickle is damaged")
}

pub fn store(py: Python, value: &Value) -> PyResult<Pickle> {
    run(py, || {
        let mut nodes = Nodes::default();
        if let Some(stored) = value.stored_misere() {
            return Ok((VERSION, (json!({"type": "misere", "stored": stored}).to_string(), Vec::new())));
        }
        // A thermograph is made again from its game, so that it can still be drawn beside others.
        if let Some(game) = value.graphed_game() {
            nodes.add(game.into())?;
            return Ok((VERSION, (json!({"type": "thermograph"}).to_string(), nodes.list)));
        }
        if let Some(text) = object::expression(value) {
            return Ok((EXPRESSION_VERSION, (json!({"type": "expression", "text": text}).to_string(), Vec::new())));
        }
        if let Ok(form) = value.to_form() {
            nodes.add(form)?;
        }
        let mut shown = value.json(Style::Plain, TEXT_LIMIT)?;
        let text = |style: &Style| Some((style.name().to_owned(), value.text(*style, TEXT_LIMIT).ok()?.into()));
        let styles = Map::from_iter(Style::ALL.iter().filter_map(text).filter(|(_, text)| *text != shown["text"]));
        let [kind, text] = ["type", "text"].map(|name| shown.remove(name));
        let display = value.display(Style::Plain, TEXT_LIMIT)?.text;
        let whole = json!({"type": kind, "text": text, "styles": styles, "display": display, "fields": shown});
        Ok((VERSION, (whole.to_string(), nodes.list)))
    })
}

pub fn restore<'py>(py: Python<'py>, version: u32, contents: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    if ![VERSION, EXPRESSION_VERSION].contains(&version) {
        let error =
            Error::input(format!("this pickle is in format {version}, and the latest known is {EXPRESSION_VERSION}"));
        return Err(exception(py, &error.with_hint("use a newer cgt")));
    }
    let (shown, nodes): (String, Vec<Node>) = contents.extract()?;
    let mut forms = Vec::new();
    for node in &nodes {
        forms.push(form_of(py, node, &forms)?);
    }
    let value = run_under(py, |budget| {
        let shown: Json = serde_json::from_str(&shown).map_err(|_| damaged())?;
        match (shown["type"].as_str().ok_or_else(damaged)?, forms.last().copied()) {
            ("misere", None) => budget.run(|| Value::from_stored_misere(&shown["stored"]))?,
            ("thermograph", Some(form)) => Session::new().call("thermograph", &[form.into()], budget, &mut NoHost),
            ("expression" | "graph", None) => {
                let source = Source::typed(shown["text"].as_str().ok_or_else(damaged)?);
                Session::new().run_unsolved(&source, budget, &mut NoHost)?.ok_or_else(damaged)
            }
            (kind, form) => Ok(Value::object(Stored { kind: lasting(kind), form, shown })),
        }
    })?;
    to_python(py, &value)
}

#[derive(Default)]
struct Nodes {
    list: Vec<Node>,
    places: HashMap<Form, usize>,
}

impl Nodes {
    fn add_all(&mut self, forms: &[Form]) -> Result<Vec<usize>, Error> {
        forms.iter().map(|&form| recurse(|| self.add(form))).collect()
    }

    fn add(&mut self, form: Form) -> Result<usize, Error> {
        if let Some(&place) = self.places.get(&form) {
            return Ok(place);
        }
        let text = |text: String| call_back(|py| text.into_py_any(py));
        let none = || call_back(|py| Ok(py.None()));
        let (kind, held, first, second) = match (form.view(), Place::of(form)) {
            (_, Place::Own(own)) => ("game", call_back(|py| Ok(own.object(py).clone().unbind()))?, vec![], vec![]),
            (_, Place::Other(inner)) if inner != form => return self.add(inner),
            (FormView::Canonical(game), _) => ("value", text(json!(game).to_string())?, vec![], vec![]),
            (FormView::Braces([left, right]), _) => ("braces", none()?, left.to_vec(), right.to_vec()),
            (FormView::Sum(terms), _) => ("sum", none()?, terms.to_vec(), vec![]),
            (FormView::Negative(part), _) => ("negative", none()?, vec![part], vec![]),
            (FormView::Multiple(count, part), _) => {
                ("times", call_back(|py| (&*count).into_py_any(py))?, vec![part], vec![])
            }
            (FormView::Ordinal(a, b), _) => ("ordinal", none()?, vec![a], vec![b]),
            (FormView::Conjunctive(a, b), _) => ("conjunctive", none()?, vec![a], vec![b]),
            (FormView::Selective(a, b), _) => ("selective", none()?, vec![a], vec![b]),
            _ => match form.text(Style::Plain, TEXT_LIMIT)? {
                written if reads_back(&written, form) => ("game", text(written)?, vec![], vec![]),
                // A ruleset that was defined in some text is not known elsewhere.
                _ => ("value", text(json!(cgt_loopy::value(form)?).to_string())?, vec![], vec![]),
            },
        };
        let node = (kind.to_owned(), held, self.add_all(&first)?, self.add_all(&second)?);
        self.list.push(node);
        self.places.insert(form, self.list.len() - 1);
        Ok(self.list.len() - 1)
    }
}

fn reads_back(text: &str, form: Form) -> bool {
    let read = Session::new().run_unsolved(&Source::typed(text), &cgt_core::Budget::new(), &mut NoHost);
    let written = |form: Form| form.text(Style::Plain, TEXT_LIMIT).ok();
    matches!(read, Ok(Some(Value::Game(again))) if again == form || written(again).as_deref() == Some(text))
}

fn form_of(py: Python, (kind, held, first, second): &Node, earlier: &[Form]) -> PyResult<Form> {
    let count = match kind.as_str() {
        "game" => return game::to_form(held.bind(py)),
        "value" => return Ok(game::Game::from_json(py, held.extract(py)?)?.form),
        "times" => held.extract(py)?,
        _ => BigInt::ZERO,
    };
    run(py, || {
        let forms =
            |places: &[usize]| places.iter().map(|&place| earlier.get(place).copied()).collect::<Option<Vec<_>>>();
        let (first, second) = forms(first).zip(forms(second)).ok_or_else(damaged)?;
        Ok(match (kind.as_str(), &first[..], &second[..]) {
            ("braces", ..) => Form::new(first, second),
            ("sum", ..) => first.into_iter().sum(),
            ("negative", &[part], []) => -part,
            ("times", &[part], []) => part.times(&count),
            ("ordinal", &[a], &[b]) => a.ordinal_sum(b),
            ("conjunctive", &[a], &[b]) => a.conjunctive(b),
            ("selective", &[a], &[b]) => a.selective(b),
            _ => return Err(damaged()),
        })
    })
}

/// The name of a type, kept once for the life of the process.
fn lasting(name: &str) -> &'static str {
    static NAMES: std::sync::Mutex<Vec<&'static str>> = std::sync::Mutex::new(Vec::new());
    let mut names = NAMES.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
    if let Some(known) = names.iter().find(|known| **known == name) {
        return known;
    }
    let new: &'static str = String::leak(name.to_owned());
    names.push(new);
    new
}

/// An object that came from a pickle. It shows what the original did, and stands for the same form.
pub struct Stored {
    kind: &'static str,
    shown: Json,
    form: Option<Form>,
}

impl Stored {
    pub fn svg(&self) -> Option<String> {
        self.shown["fields"]["svg"].as_str().map(String::from)
    }
}

impl cgt_eval::Object for Stored {
    fn type_name(&self) -> &'static str {
        self.kind
    }

    fn text(&self, style: Style, _limit: usize) -> Result<String, Error> {
        Ok(self.shown["styles"][style.name()].as_str().or(self.shown["text"].as_str()).ok_or_else(damaged)?.into())
    }

    fn terminal_text(&self, _style: Style, _limit: usize) -> Result<Option<String>, Error> {
        Ok(self.shown["display"].as_str().filter(|&display| self.shown["text"] != display).map(String::from))
    }

    fn json(&self, _style: Style, _limit: usize) -> Result<Map<String, Json>, Error> {
        Ok(self.shown["fields"].as_object().cloned().unwrap_or_default())
    }

    fn form(&self) -> Option<Form> {
        self.form
    }
}
