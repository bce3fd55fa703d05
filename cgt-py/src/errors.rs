//! Errors as Python's exceptions.

use cgt_eval::{Error, ErrorKind};
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;

/// The command's flags that hints name, and what Python has for each.
const FLAGS: [(&str, &str); 9] = [
    ("--timeout", "cgt.limits(timeout=...)"),
    ("--max-memory", "cgt.limits(max_memory=...)"),
    ("--style shared", "text(\"shared\")"),
    ("--alphabet", "alphabet="),
    ("--board", "board="),
    ("--cells", "cells="),
    ("--length", "length="),
    ("--heap", "heap="),
    ("--file", "positions="),
];

pub fn exception(py: Python, error: &Error) -> PyErr {
    let class = match error.kind() {
        ErrorKind::Interrupted => return PyKeyboardInterrupt::new_err(()),
        ErrorKind::Limit => "LimitError",
        ErrorKind::Assert => "AssertError",
        _ => "InputError",
    };
    let reword = |hint: &str| FLAGS.iter().fold(hint.to_owned(), |hint, (flag, ours)| hint.replace(flag, ours));
    let error = error.hint().map(reword).into_iter().fold(error.clone(), Error::with_hint);
    let (text, (line, column)) = (error.render(false), error.line_and_column().unzip());
    let arguments = (text.strip_prefix("error: ").unwrap_or(&text), error.message(), error.hint(), line, column);
    let made = py.import("cgt._types").and_then(|types| types.getattr(class)?.call1(arguments));
    made.map_or_else(|failure| failure, PyErr::from_value)
}

pub fn is_input_error(py: Python, error: &PyErr) -> bool {
    let class = py.import("cgt._types").and_then(|types| types.getattr("InputError"));
    class.is_ok_and(|class| error.is_instance(py, &class))
}
