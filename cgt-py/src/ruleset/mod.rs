//! A user's ruleset: any hashable Python object with a method `options(player)`.
//!
//! An exception in the user's code stops the calculation where it is, so the methods here that cannot fail never go on
//! with the answer that they fall back on.

mod own;
mod solve;

use std::cell::RefCell;
use std::collections::HashSet;
use std::fmt;
use std::thread::LocalKey;

use cgt_core::{Diagram, Error, Form, FormView, Game, Memo, MoveName, Player, Position, Style};
use pyo3::prelude::*;
use pyo3::types::PyType;
use pyo3::{IntoPyObjectExt, intern};

pub use self::own::Own;
use crate::calculation::run;
use crate::game;

const LONGEST_TEXT: usize = 1 << 20;

pub fn is_position(object: &Bound<PyAny>) -> PyResult<bool> {
    Ok(!object.is_instance_of::<PyType>()
        && !object.is_instance_of::<game::Game>()
        && object.get_type().hasattr(intern!(object.py(), "options"))?)
}

pub fn form_of(object: &Bound<PyAny>) -> PyResult<Form> {
    let position = Place::Own(Own::of(object)?);
    run(object.py(), || Ok(Form::from(cgt_core::AnyPosition::new(position))))
}

/// Where play has got to in a user's game.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Place {
    Own(Own),
    /// An option that is some other game, such as a number or a sum of positions.
    Other(Form),
}

impl Place {
    fn from_python(object: &Bound<PyAny>) -> PyResult<Place> {
        Ok(if is_position(object)? { Place::Own(Own::of(object)?) } else { Place::Other(game::to_form(object)?) })
    }

    pub fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        match self {
            Place::Own(own) => Ok(own.object(py).clone()),
            Place::Other(form) => game::Game::from(*form).into_bound_py_any(py),
        }
    }

    /// The user's position that a form is, or else the form.
    pub fn of(form: Form) -> Place {
        let FormView::Position(position) = form.view() else { return Place::Other(form) };
        position.downcast::<Place>().cloned().unwrap_or(Place::Other(form))
    }

    fn unwrapped(self) -> Place {
        if let Place::Other(form) = self { Place::of(form) } else { self }
    }

    /// The terms of a sum, and those of any term that is an option which the user gave as a sum.
    pub fn terms(form: Form) -> Result<Vec<Place>, Error> {
        let mut places = Vec::new();
        for term in cgt_solve::terms(form)? {
            match term.position().as_ref().and_then(|position| position.downcast()) {
                Some(&Place::Other(inner)) => {
                    let signed = if term.role_of(Player::Left) == Player::Left { inner } else { -inner };
                    places.extend(cgt_core::recurse(|| Place::terms(signed))?);
                }
                _ => places.push(Place::of(term.form())),
            }
        }
        Ok(places)
    }
}

type Path = RefCell<HashSet<Own>>;

/// Does `work`, unless this thread is doing it for `own` already: then play can return to it.
///
/// The solver sees the circles among its own positions, but not one that passes through braces or an ordinal sum.
fn unless_within<T>(path: &'static LocalKey<Path>, own: &Own, work: impl FnOnce() -> T) -> Option<T> {
    struct Visit<'a>(&'static LocalKey<Path>, &'a Own);
    impl Drop for Visit<'_> {
        fn drop(&mut self) {
            self.0.with_borrow_mut(|path| path.remove(self.1));
        }
    }
    let _visit = path.with_borrow_mut(|path| path.insert(own.clone())).then(|| Visit(path, own))?;
    Some(work())
}

/// Unlike the provided method, this looks at the terms of a sum one by one, and remembers each position.
fn is_impartial(own: &Own) -> Result<bool, Error> {
    static ANSWERS: Memo<Own, bool> = Memo::new();
    thread_local!(static ASKING: Path = Path::default());
    let by_options = |own: &Own| {
        let (left, right) = (own.options(Player::Left)?, own.options(Player::Right)?);
        Ok(HashSet::<&Place>::from_iter(&left) == HashSet::from_iter(&right) && left.iter().all(Place::is_impartial))
    };
    let answer = || match own.components()? {
        Some(parts) => Ok(parts.iter().all(Place::is_impartial)),
        None => by_options(own),
    };
    ANSWERS.try_get_or(own.clone(), || unless_within(&ASKING, own, answer).unwrap_or(Ok(false)))
}

impl Position for Place {
    fn options(&self, player: Player) -> Result<Vec<Place>, Error> {
        match self {
            Place::Own(own) => own.options(player),
            Place::Other(form) => Ok(form.options(player)?.into_iter().map(Place::of).collect()),
        }
    }

    fn value(&self) -> Result<Game, Error> {
        thread_local!(static SOLVING: Path = Path::default());
        match self {
            Place::Own(own) => {
                unless_within(&SOLVING, own, || solve::value(own)).unwrap_or_else(|| Err(Error::loopy()))
            }
            Place::Other(form) => form.value(),
        }
    }

    fn is_impartial(&self) -> bool {
        match self {
            Place::Own(own) => is_impartial(own).unwrap_or(false),
            Place::Other(form) => cgt_solve::is_impartial(*form),
        }
    }

    fn components(&self) -> Option<Vec<Place>> {
        match self {
            Place::Own(own) => own.components().ok()?,
            Place::Other(form) => {
                let parts = Vec::from_iter(cgt_solve::components(*form).ok()?.into_iter().map(Place::of));
                (parts != [self.clone()]).then_some(parts)
            }
        }
    }

    fn diagram(&self) -> Diagram {
        match self {
            Place::Own(own) => own.diagram().unwrap_or(Diagram::Text),
            Place::Other(form) => match form.view() {
                FormView::Position(position) => position.diagram(),
                _ => Diagram::Text,
            },
        }
    }

    fn name_move(&self, option: &Place, player: Player) -> MoveName {
        let given = match self {
            Place::Own(own) => own.move_name(option, player).ok().flatten(),
            Place::Other(form) => {
                let terms = |form| Place::terms(form).ok();
                let wanted = terms(Form::from_position(option.clone()));
                let moves = cgt_games::moves(*form, player).unwrap_or_default();
                let chosen = moves.into_iter().find(|chosen| terms(chosen.result()) == wanted);
                chosen.map(|chosen| MoveName { words: chosen.words(), code: chosen.code() })
            }
        };
        given.unwrap_or_else(|| MoveName::by_diagrams(self, option, player))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Place::Own(own) => own.text(),
            Place::Other(form) => form.text(Style::Plain, LONGEST_TEXT).map(|text| format!("({text})")),
        };
        f.write_str(text.as_deref().unwrap_or("..."))
    }
}
