//! A user's ruleset: any hashable Python object with a method `options(player)`.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fmt;
use std::hash::{Hash, Hasher};

use cgt_core::{Error, Form, Game, Player, Position, Style};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyType};

use crate::calculation::{call_back, run};
use crate::{convert, game};

const LONGEST_TEXT: usize = 1 << 20;

pub fn is_position(object: &Bound<PyAny>) -> PyResult<bool> {
    Ok(!object.is_instance_of::<PyType>()
        && !object.is_instance_of::<game::Game>()
        && object.get_type().hasattr(intern!(object.py(), "options"))?)
}

pub fn form_of(object: &Bound<PyAny>) -> PyResult<Form> {
    let position = Place::User(Unique::of(object)?);
    run(object.py(), || Ok(Form::from_position(position)))
}

/// The first object that was seen of all that are equal to it. So two can be compared without the GIL.
struct Unique(Py<PyAny>);

impl Unique {
    fn of(object: &Bound<PyAny>) -> PyResult<Unique> {
        static SEEN: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
        let (py, class) = (object.py(), object.get_type());
        if class.getattr(intern!(py, "__hash__"))?.is_none() {
            let message = format!("a position must be hashable: make {} a @dataclass(frozen=True)", class.name()?);
            return Err(PyTypeError::new_err(message));
        }
        let seen = SEEN.get_or_init(py, || PyDict::new(py).unbind()).bind(py);
        Ok(Unique(seen.call_method1(intern!(py, "setdefault"), ((class, object), object))?.unbind()))
    }

    fn address(&self) -> usize {
        self.0.as_ptr().addr()
    }
}

impl PartialEq for Unique {
    fn eq(&self, other: &Unique) -> bool {
        self.address() == other.address()
    }
}

impl Eq for Unique {}

impl Hash for Unique {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.address().hash(hasher);
    }
}

/// Where play has got to in a user's game.
#[derive(PartialEq, Eq, Hash)]
enum Place {
    User(Unique),
    /// An option that is some other game, such as a number or a sum of positions.
    Other(Form),
}

impl Place {
    fn form(self) -> Form {
        match self {
            Place::User(_) => Form::from_position(self),
            Place::Other(form) => form,
        }
    }
}

thread_local! {
    /// The positions that this thread is solving.
    static PATH: RefCell<HashSet<usize>> = RefCell::default();
}

/// A position's stay on the path, which ends however the solving does.
struct Visit(usize);

impl Drop for Visit {
    fn drop(&mut self) {
        PATH.with_borrow_mut(|path| path.remove(&self.0));
    }
}

impl Position for Place {
    fn options(&self, player: Player) -> Result<Vec<Place>, Error> {
        let Unique(position) = match self {
            Place::User(position) => position,
            Place::Other(form) => return Ok(form.options(player)?.into_iter().map(Place::Other).collect()),
        };
        // A generator may never end, so the budget is asked between its items.
        let options = call_back(|py| {
            let options = position.bind(py).call_method1(intern!(py, "options"), (convert::player(py, player)?,))?;
            Ok(options.try_iter()?.into_any().unbind())
        })?;
        let next = |py: Python| {
            let Some(option) = options.bind(py).try_iter()?.next().transpose()? else { return Ok(None) };
            py.check_signals()?;
            Ok(Some(match is_position(&option)? {
                true => Place::User(Unique::of(&option)?),
                false => Place::Other(game::to_form(&option)?),
            }))
        };
        std::iter::from_fn(|| call_back(next).transpose()).collect()
    }

    fn value(&self) -> Result<Game, Error> {
        let address = match self {
            Place::User(position) => position.address(),
            Place::Other(form) => return form.value(),
        };
        if !PATH.with_borrow_mut(|path| path.insert(address)) {
            return Err(Error::Undefined(format!("play can return to {self}; loopy games are not supported")));
        }
        let _visit = Visit(address);
        let values = |player| -> Result<Vec<Game>, Error> {
            self.options(player)?.into_iter().map(|option| option.form().value()).collect()
        };
        Ok(Game::new(values(Player::Left)?, values(Player::Right)?))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Place::User(Unique(position)) => call_back(|py| position.bind(py).repr()?.extract::<String>()),
            Place::Other(form) => form.text(Style::Plain, LONGEST_TEXT).map(|text| format!("({text})")),
        };
        f.write_str(text.as_deref().unwrap_or("..."))
    }
}
