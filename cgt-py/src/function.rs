//! A function that a built-in gives, such as the rules from `patterns`.

use cgt_eval::{Session, Value};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::calculation::{Console, run_under};
use crate::convert::{from_python, to_python};

/// A function that a built-in gave. It shows and pickles as the call that made it.
#[pyclass(frozen, module = "cgt._native")]
pub struct Function {
    pub function: cgt_eval::Function,
    maker: String,
    arguments: Py<PyTuple>,
}

/// What the built-in `maker` gave for these arguments.
pub fn result<'py>(py: Python<'py>, maker: &str, arguments: &[Value], value: &Value) -> PyResult<Bound<'py, PyAny>> {
    let Value::Function(function) = value else { return to_python(py, value) };
    let arguments = arguments.iter().map(|argument| to_python(py, argument)).collect::<PyResult<Vec<_>>>()?;
    let arguments = PyTuple::new(py, arguments)?.unbind();
    Function { function: function.clone(), maker: maker.into(), arguments }.into_bound_py_any(py)
}

#[pymethods]
impl Function {
    #[pyo3(signature = (*arguments))]
    fn __call__<'py>(&self, py: Python<'py>, arguments: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyAny>> {
        let arguments = arguments.iter().map(|argument| from_python(&argument)).collect::<PyResult<Vec<_>>>()?;
        to_python(py, &run_under(py, |budget| Session::new().apply(&self.function, &arguments, budget, &mut Console))?)
    }

    /// The letters of its boards, if its rules name them.
    #[getter]
    fn alphabet(&self) -> Option<String> {
        self.function.alphabet()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let arguments = self.arguments.bind(py).iter().map(|argument| Ok(argument.repr()?.to_string()));
        Ok(format!("{}({})", self.maker, arguments.collect::<PyResult<Vec<_>>>()?.join(", ")))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Py<PyTuple>)> {
        Ok((py.import("cgt")?.getattr(self.maker.as_str())?, self.arguments.clone_ref(py)))
    }
}
