//! Results that are neither games nor plain data, and how any result is shown.

use cgt_core::Style;
use cgt_core::internal::Holding;
use cgt_eval::{Error, TEXT_LIMIT, Value};
use pyo3::IntoPyObjectExt;
use pyo3::basic::CompareOp;
use pyo3::exceptions::{PyAttributeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyInt;

use crate::calculation::{freeing_forms, run};
use crate::convert::{from_python, operand, to_python};
use crate::errors::is_input_error;
use crate::stored::{self, Stored};
use crate::value_of_text;

/// A `repr` is cut short at this many bytes, and a notebook gets no longer LaTeX.
const LONGEST_REPR: usize = 10_000;

pub fn text(py: Python, value: &Value, style: &str) -> PyResult<String> {
    run(py, || value.text(style.parse::<Style>().map_err(|error| Error::input(error.to_string()))?, TEXT_LIMIT))
}

/// The LaTeX of a game, or of an object that has an expression and is written another way in that style.
pub fn latex(py: Python, value: &Value) -> PyResult<Option<String>> {
    run(py, || {
        if let Value::Game(_) = value {
            value.to_loopy()?;
        }
        let text = |style| value.text(style, LONGEST_REPR).ok();
        let is_formula = |latex: &String| {
            matches!(value, Value::Game(_)) || expression(value).is_some() && text(Style::Plain).as_ref() != Some(latex)
        };
        Ok(text(Style::Latex).filter(is_formula).map(|latex| format!("${latex}$")))
    })
}

/// The text in the language that makes an object again, if there is one.
pub fn expression(value: &Value) -> Option<String> {
    if let Value::Object(object) = value { object.expression() } else { None }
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

    /// An operation of the language on this object, `a`, and on `b`. One that cannot be added to 0 has no operators.
    fn operate(&self, operation: &str, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        let py = other.py();
        freeing_forms(|| {
            let is_object = other.is_instance_of::<Object>();
            let other = if is_object { Some(from_python(other)?) } else { operand(other)? };
            let Some(other) = other else { return Ok(py.NotImplemented()) };
            let evaluate =
                |text| value_of_text(py, text, vec![("a".into(), self.value.clone()), ("b".into(), other.clone())]);
            let is_refusal = |error: &PyErr| is_input_error(py, error);
            match evaluate(operation) {
                Err(error)
                    if is_refusal(&error)
                        && (is_equality(operation) || evaluate("a + 0").is_err_and(|it| is_refusal(&it))) =>
                {
                    Ok(py.NotImplemented())
                }
                result => Ok(to_python(py, &result?)?.unbind()),
            }
        })
    }

    fn operate_alone(&self, py: Python, sign: &str) -> PyResult<Py<PyAny>> {
        let result = self.operate(&format!("0 {sign} a"), 0u8.into_pyobject(py)?.as_any())?;
        if result.is(py.NotImplemented()) {
            return Err(PyTypeError::new_err(format!("a {} has no unary {sign}", self.value.type_name())));
        }
        Ok(result)
    }
}

/// Things that cannot be compared are unequal in Python.
fn is_equality(operation: &str) -> bool {
    matches!(operation, "a == b" | "a != b")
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
        self.operate(relation, other)
    }

    fn __add__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.operate("a + b", other)
    }

    fn __radd__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.operate("b + a", other)
    }

    fn __sub__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.operate("a - b", other)
    }

    fn __rsub__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.operate("b - a", other)
    }

    fn __rmul__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.operate("b * a", other)
    }

    /// Copies of a game are `3 * g` in the language, and either way round in Python.
    fn __mul__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.operate(if other.is_instance_of::<PyInt>() { "b * a" } else { "a * b" }, other)
    }

    fn __truediv__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.operate("a / b", other)
    }

    fn __rtruediv__(&self, other: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        self.operate("b / a", other)
    }

    fn __pow__(&self, other: &Bound<PyAny>, modulus: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        if modulus.is_none() { self.operate("pow(a, b)", other) } else { Ok(other.py().NotImplemented()) }
    }

    fn __rpow__(&self, other: &Bound<PyAny>, modulus: &Bound<PyAny>) -> PyResult<Py<PyAny>> {
        if modulus.is_none() { self.operate("pow(b, a)", other) } else { Ok(other.py().NotImplemented()) }
    }

    fn __neg__(&self, py: Python) -> PyResult<Py<PyAny>> {
        self.operate_alone(py, "-")
    }

    fn __pos__(&self, py: Python) -> PyResult<Py<PyAny>> {
        self.operate_alone(py, "+")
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

    fn _repr_latex_(&self, py: Python) -> PyResult<Option<String>> {
        latex(py, &self.value)
    }

    fn _repr_svg_(&self, py: Python) -> PyResult<Option<String>> {
        match self.value.downcast::<Stored>() {
            Some(stored) => Ok(stored.svg()),
            None => run(py, || Ok(self.value.picture()?.map(|picture| picture.svg()))),
        }
    }
}
