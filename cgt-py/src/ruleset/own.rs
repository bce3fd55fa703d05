//! A user's own object, and the methods that are asked of it.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{Diagram, Error, MoveName, Player, Square};
use num_bigint::BigUint;
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString};

use super::Place;
use crate::calculation::call_back;
use crate::convert;

/// The first object that was seen of all that are equal to it. So two can be compared without the GIL.
#[derive(Clone)]
pub struct Own {
    object: Arc<Py<PyAny>>,
    can_split: bool,
}

impl Own {
    pub fn of(object: &Bound<PyAny>) -> PyResult<Own> {
        static SEEN: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
        let (py, class) = (object.py(), object.get_type());
        if class.getattr(intern!(py, "__hash__"))?.is_none() {
            let message = format!("a position must be hashable: make {} a @dataclass(frozen=True)", class.name()?);
            return Err(PyTypeError::new_err(message));
        }
        let can_split = class.hasattr(intern!(py, "cgt_components"))?;
        let seen = SEEN.get_or_init(py, || PyDict::new(py).unbind()).bind(py);
        let first = seen.call_method1(intern!(py, "setdefault"), ((class, object), object))?;
        Ok(Own { object: Arc::new(first.unbind()), can_split })
    }

    pub fn object<'py>(&self, py: Python<'py>) -> &Bound<'py, PyAny> {
        self.object.bind(py)
    }

    pub fn options(&self, player: Player) -> Result<Vec<Place>, Error> {
        let options = |py: Python| {
            let options = self.object(py).call_method1(intern!(py, "options"), (convert::player(py, player)?,))?;
            Ok(options.try_iter()?.into_any().unbind())
        };
        places(&call_back(options)?)
    }

    /// What it is a sum of, unless it is all of a piece.
    pub fn components(&self) -> Result<Option<Vec<Place>>, Error> {
        let components = |py: Python| {
            let parts = self.object(py).call_method0(intern!(py, "cgt_components"))?;
            (!parts.is_none()).then(|| Ok(parts.try_iter()?.into_any().unbind())).transpose()
        };
        let Some(parts) = self.can_split.then(|| call_back(components)).transpose()?.flatten() else { return Ok(None) };
        let parts = places(&parts)?;
        Ok((!matches!(&parts[..], [Place::Own(only)] if only == self)).then_some(parts))
    }

    pub fn diagram(&self) -> Result<Diagram, Error> {
        call_back(|py| {
            let Some(method) = self.object(py).getattr_opt(intern!(py, "cgt_diagram"))? else {
                return Ok(Diagram::Text);
            };
            let described = py.import("cgt._diagrams")?.call_method1("described", (method.call0()?,))?;
            let (kind, contents): (String, Bound<PyAny>) = described.extract()?;
            Ok(match kind.as_str() {
                "board" => {
                    let rows: Vec<Vec<(char, Option<bool>)>> = contents.extract()?;
                    Diagram::Board(rows.into_iter().map(|row| row.into_iter().map(square).collect()).collect())
                }
                "heaps" => Diagram::Heaps(contents.extract::<Vec<BigUint>>()?),
                "graph" => {
                    let (vertices, edges): (Vec<(String, Option<bool>)>, _) = contents.extract()?;
                    let vertices = vertices.into_iter().map(|(name, is_left)| (name, is_left.map(owner))).collect();
                    Diagram::Graph { vertices, edges }
                }
                _ => Diagram::Text,
            })
        })
    }

    /// The name that its class gives a move, if it gives one.
    pub fn move_name(&self, option: &Place, player: Player) -> Result<Option<MoveName>, Error> {
        call_back(|py| {
            let Some(method) = self.object(py).getattr_opt(intern!(py, "cgt_move_name"))? else { return Ok(None) };
            let name = method.call1((option.to_python(py)?, convert::player(py, player)?))?;
            let pair = match name.cast::<PyString>() {
                Ok(words) => Ok(Some((words.to_string(), words.to_string()))),
                Err(_) => name.extract::<Option<(String, String)>>(),
            };
            let wrong = |_| PyTypeError::new_err("cgt_move_name gives a string, a pair of words and code, or None");
            Ok(pair.map_err(wrong)?.map(|(words, code)| MoveName { words, code }))
        })
    }

    pub fn text(&self) -> Result<String, Error> {
        call_back(|py| self.object(py).repr()?.extract())
    }
}

/// The items of an iterator. It may never end, so the budget is asked between them.
fn places(iterator: &Py<PyAny>) -> Result<Vec<Place>, Error> {
    let next = |py: Python| {
        py.check_signals()?;
        iterator.bind(py).try_iter()?.next().map(|item| Place::from_python(&item?)).transpose()
    };
    std::iter::from_fn(|| call_back(next).transpose()).map(|place| place.map(Place::unwrapped)).collect()
}

fn owner(is_left: bool) -> Player {
    if is_left { Player::Left } else { Player::Right }
}

fn square((letter, is_left): (char, Option<bool>)) -> Square {
    match letter {
        '.' => Square::Empty,
        '#' => Square::Blocked,
        _ => Square::Piece(letter, is_left.map(owner)),
    }
}

impl PartialEq for Own {
    fn eq(&self, other: &Own) -> bool {
        self.object.as_ptr() == other.object.as_ptr()
    }
}

impl Eq for Own {}

impl Hash for Own {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.object.as_ptr().addr().hash(hasher);
    }
}
