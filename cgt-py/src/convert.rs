//! Between Python's objects and the values of the language.

use cgt_core::Player;
use cgt_eval::{Error, Function, Value};
use num_bigint::BigInt;
use num_rational::BigRational;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple, PyType};

use crate::calculation::{call_back, run};
use crate::errors::exception;
use crate::game::Game;
use crate::object::Object;
use crate::ruleset;

const DEEPEST_LIST: usize = 200;
const LONGEST_LIST: usize = 50_000_000;

fn fraction_class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    CLASS.import(py, "fractions", "Fraction")
}

fn player_class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    CLASS.import(py, "cgt._types", "Player")
}

pub fn fraction<'py>(py: Python<'py>, number: &BigRational) -> PyResult<Bound<'py, PyAny>> {
    fraction_class(py)?.call1((number.numer(), number.denom()))
}

/// The value in a Python object, which may go before the calculation ends.
fn kept(value: &Value) -> Value {
    cgt_core::internal::keep(&value.forms());
    value.clone()
}

/// An `int`, a `Fraction`, a `Game` or a position of the user's, unless it is none of these.
pub fn operand(object: &Bound<PyAny>) -> PyResult<Option<Value>> {
    Ok(Some(if let Ok(game) = object.cast::<Game>() {
        kept(&game.get().value)
    } else if object.is_instance_of::<PyInt>() {
        object.extract::<BigInt>()?.into()
    } else if object.is_instance(fraction_class(object.py())?)? {
        let [top, bottom] = ["numerator", "denominator"].map(|part| object.getattr(part)?.extract::<BigInt>());
        BigRational::new(top?, bottom?).into()
    } else if ruleset::is_position(object)? {
        ruleset::form_of(object)?.into()
    } else if let Ok(integer) = object.extract::<BigInt>() {
        // NumPy's integers, and the like.
        integer.into()
    } else {
        return Ok(None);
    }))
}

pub fn from_python(object: &Bound<PyAny>) -> PyResult<Value> {
    from_python_at(object, 0)
}

fn too_deep(py: Python) -> PyErr {
    exception(py, &Error::limit(format!("lists pass to and from Python at most {DEEPEST_LIST} deep")))
}

fn from_python_at(object: &Bound<PyAny>, depth: usize) -> PyResult<Value> {
    let py = object.py();
    Ok(if let Ok(truth) = object.cast::<PyBool>() {
        truth.is_true().into()
    } else if let Ok(text) = object.cast::<PyString>() {
        text.to_str()?.into()
    } else if let Some(value) = operand(object)? {
        value
    } else if let Ok(other) = object.cast::<Object>() {
        kept(&other.get().value)
    } else if object.is_instance(player_class(py)?)? {
        if object.getattr("value")?.eq("left")? { Player::Left } else { Player::Right }.into()
    } else if let Ok(made) = object.cast::<crate::function::Function>() {
        Value::Function(made.get().function.clone())
    } else if object.is_none() {
        Value::Nothing
    } else if object.is_instance_of::<PyFloat>() {
        return Err(PyTypeError::new_err(format!("{object} is a float, and cgt is exact: use an int or a Fraction")));
    } else if object.hasattr("__fspath__")? {
        object.call_method0("__fspath__")?.extract::<String>()?.into()
    } else if object.get_type().hasattr("is_multigraph")? {
        py.import("cgt._graphs")?.call_method1("node_link_text", (object,))?.extract::<String>()?.into()
    } else if object.is_callable() {
        Value::Function(function(object))
    } else if !object.is_instance_of::<PyBytes>()
        && !object.is_instance_of::<PyDict>()
        && let Ok(items) = object.try_iter()
    {
        let mut list = Vec::new();
        for item in items {
            py.check_signals()?;
            if depth == DEEPEST_LIST {
                return Err(too_deep(py));
            }
            if list.len() == LONGEST_LIST {
                return Err(exception(py, &Error::limit(format!("a list has at most {LONGEST_LIST} items"))));
            }
            list.push(from_python_at(&item?, depth + 1)?);
        }
        Value::List(list.into())
    } else {
        return Err(PyTypeError::new_err(format!(
            "cgt has no use for an object of type {}",
            object.get_type().name()?
        )));
    })
}

fn function(callable: &Bound<PyAny>) -> Function {
    let name = callable.getattr("__name__").and_then(|name| name.extract::<String>());
    let callable = callable.clone().unbind();
    Function::foreign(name.as_deref().unwrap_or("function"), move |arguments| {
        Ok(call_back(|py| {
            let arguments = arguments.iter().map(|argument| to_python(py, argument)).collect::<PyResult<Vec<_>>>()?;
            from_python(&callable.bind(py).call1(PyTuple::new(py, arguments)?)?)
        })?)
    })
}

pub fn player(py: Python<'_>, player: Player) -> PyResult<Bound<'_, PyAny>> {
    player_class(py)?.getattr(["LEFT", "RIGHT"][player])
}

pub fn to_python<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    to_python_at(py, value, 0)
}

fn to_python_at<'py>(py: Python<'py>, value: &Value, depth: usize) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Number(number) if number.is_integer() => number.to_rational().numer().into_bound_py_any(py),
        Value::Number(number) => fraction(py, &number.to_rational()),
        Value::Game(form) => Game::from(*form).into_bound_py_any(py),
        Value::Bool(truth) => truth.into_bound_py_any(py),
        Value::String(text) => (**text).into_bound_py_any(py),
        Value::Player(who) => player(py, *who),
        Value::Nothing => Ok(py.None().into_bound(py)),
        Value::List(_) if depth == DEEPEST_LIST => Err(too_deep(py)),
        Value::List(list) => {
            py.check_signals()?;
            let items = list.iter().map(|item| to_python_at(py, item, depth + 1));
            Ok(PyList::new(py, items.collect::<PyResult<Vec<_>>>()?)?.into_any())
        }
        Value::Function(function) => Err(PyTypeError::new_err(format!(
            "the function `{}` cannot leave the text that names it; call it there",
            function.name()
        ))),
        _ => match run(py, || Ok(value.to_form().ok()))? {
            Some(form) => Game::standing_for(value.clone(), form).into_bound_py_any(py),
            None => Object::new(value.clone()).into_bound_py_any(py),
        },
    }
}
