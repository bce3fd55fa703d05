//! Results that are neither games nor plain data, and how any result is shown.

use cgt_core::Style;
use cgt_core::internal::Holding;
use cgt_eval::{Error, TEXT_LIMIT, Value};
use pyo3::IntoPyObjectExt;
use pyo3::basic::CompareOp;
use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;

use crate::calculation::{freeing_forms, run};
use crate::convert::{operand, to_python};
use crate::stored::{self, Stored};

/// A `repr` is cut short at this many bytes, and a notebook gets no longer LaTeX.
const LONGEST_REPR: usize = 10_000;

pub fn text(py: Python, value: &Value, style: &str) -> PyResult<String> {
    run(py, || value.text(style.parse::<Style>().map_err(|error| Error::input(error.to_string()))?, TEXT_LIMIT))
}

pub fn latex(py: Python, value: &Value) -> PyResult<Option<String>> {
    run(py, || {
        let Value::Game(form) = value else { return Ok(None) };
        Ok(form.value()?.text(Style::Latex, LONGEST_REPR).ok().map(|text| format!("${text}$")))
    })
}

pub fn repr(py: Python, value: &Value) -> PyResult<String> {
    run(py, || match value {
        Value::Game(_) => {
            let display = value.display(Style::Plain, LONGEST_REPR)?;
            Ok(display.text + &display.omitted.map_or(String::new(), |size| format!("... ({size})")))
        }
        _ => value.text(Style::Plain, TEXT_LIMIT),
    })
}

/// A field of an object's JSON.
pub fn field<'py>(py: Python<'py>, value: &Value, name: &str) -> PyResult<Bound<'py, PyAny>> {
    let has_fields = matches!(value, Value::Object(_)) && !name.starts_with('_');
    let field = freeing_forms(|| {
        run(py, || Ok(if has_fields { value.json(Style::Plain, TEXT_LIMIT)?.remove(name) } else { None }))
    })?;
    let kind = if matches!(value, Value::Object(_)) { value.type_name() } else { "game" };
    let missing = || match cgt_eval::builtins().any(|builtin| builtin.name() == name) {
        true => format!("a {kind} has no attribute '{name}'; there is a function, cgt.{name}"),
        false => format!("a {kind} has no attribute '{name}'"),
    };
    py.import("json")?.call_method1("loads", (field.ok_or_else(|| PyAttributeError::new_err(missing()))?.to_string(),))
}

/// What `pickle` needs of an object.
pub fn reduce<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    (py.get_type::<Object>().getattr("_restore")?, stored::store(py, value)?).into_bound_py_any(py)
}

/// A thermograph, a picture, an explanation or the like. Its attributes are the fields of its JSON.
#[pyclass(frozen, module = "cgt")]
pub struct Object {
    pub value: Value,
    _holding: Holding,
}

impl Object {
    pub fn new(value: Value) -> Object {
        Object { _holding: Holding::of(&value.forms()), value }
    }
}

impl Object {
    /// An operation of the language on this misère value, `a`, and on `b`. Other objects have no operators.
    fn in_misere_play(&self, expression: &str, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        let py = other.py();
        let misere = other.cast::<Object>().ok().map(|other| other.get().value.clone()).filter(Value::is_misere);
        let other = if misere.is_some() { misere } else { operand(other)? };
        let Some(other) = other.filter(|_| self.value.is_misere()) else { return Ok(py.NotImplemented()) };
        let variables = vec![("a".into(), self.value.clone()), ("b".into(), other)];
        Ok(to_python(py, &crate::value_of_text(py, expression, variables)?)?.unbind())
    }
}

#[pymethods]
impl Object {
    /// Its text, with the games in it in the style `plain`, `compact`, `unicode`, `latex` or `shared`.
    #[pyo3(signature = (style = "plain"))]
    fn text(&self, py: Python, style: &str) -> PyResult<String> {
        text(py, &self.value, style)
    }

    fn __str__(&self, py: Python) -> PyResult<String> {
        self.text(py, "plain")
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        run(py, || Ok(self.value.display(Style::Plain, TEXT_LIMIT)?.text))
    }

    fn __getattr__<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        field(py, &self.value, name)
    }

    fn __richcmp__(&self, other: &Bound<PyAny>, operator: CompareOp) -> PyResult<Py<PyAny>> {
        let py = other.py();
        if let (Ok(other), CompareOp::Eq | CompareOp::Ne) = (other.cast::<Object>(), operator) {
            let (own, other) = (&self.value, &other.get().value);
            let is_equal = own == other
                || own.type_name() == other.type_name() && text(py, own, "plain")? == text(py, other, "plain")?;
            return (is_equal == matches!(operator, CompareOp::Eq)).into_py_any(py);
        }
        let relation = match operator {
            CompareOp::Lt => "a < b",
            CompareOp::Le => "a <= b",
            CompareOp::Eq => "a == b",
            CompareOp::Ne => "a != b",
            CompareOp::Gt => "a > b",
            CompareOp::Ge => "a >= b",
        };
        self.in_misere_play(relation, other)
    }

    fn __add__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.in_misere_play("a + b", other)
    }

    fn __radd__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.in_misere_play("b + a", other)
    }

    fn __sub__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.in_misere_play("a - b", other)
    }

    fn __rsub__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.in_misere_play("b - a", other)
    }

    fn __rmul__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.in_misere_play("b * a", other)
    }

    fn __hash__(&self, py: Python) -> PyResult<isize> {
        self.__str__(py)?.into_pyobject(py)?.hash()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        reduce(py, &self.value)
    }

    /// Pickles name this.
    #[staticmethod]
    fn _restore<'py>(py: Python<'py>, version: u32, contents: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        stored::restore(py, version, contents)
    }

    fn __copy__(this: Py<Object>) -> Py<Object> {
        this
    }

    fn __deepcopy__(this: Py<Object>, _memo: &Bound<PyAny>) -> Py<Object> {
        this
    }

    fn _repr_svg_(&self, py: Python) -> PyResult<Option<String>> {
        match self.value.downcast::<Stored>() {
            Some(stored) => Ok(stored.svg()),
            None => run(py, || Ok(self.value.picture()?.map(|picture| picture.svg()))),
        }
    }
}
