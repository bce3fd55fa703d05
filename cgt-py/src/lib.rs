//! `cgt._native`: the part of the Python package that is written in Rust.
//!
//! One rule keeps it free of deadlock: whatever may take a lock of `cgt_core` runs without the GIL, through
//! [`calculation::run`]. That is also how a [`fork`] knows which threads may hold one.

mod calculation;
mod convert;
mod errors;
mod fork;
mod function;
mod game;
mod object;
mod order;
mod play;
mod ruleset;
mod search;
mod stored;

use std::ffi::OsString;

use cgt_eval::{Session, Source, Value};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::calculation::{Console, freeing_forms, run_under};
use crate::convert::{from_python, to_python};

/// The name, signature, help, example and its output of every built-in function.
#[pyfunction]
fn table() -> Vec<(&'static str, &'static str, &'static str, &'static str, &'static str)> {
    let row = |row: &cgt_eval::Builtin| (row.name(), row.signature(), row.help(), row.example().0, row.example().1);
    cgt_eval::builtins().map(row).collect()
}

/// Calls a built-in function.
#[pyfunction]
fn call<'py>(py: Python<'py>, name: &str, arguments: Vec<Bound<'py, PyAny>>) -> PyResult<Bound<'py, PyAny>> {
    freeing_forms(|| {
        let arguments = arguments.iter().map(from_python).collect::<PyResult<Vec<_>>>()?;
        let value = run_under(py, |budget| Session::new().call(name, &arguments, budget, &mut Console))?;
        function::result(py, name, &arguments, &value)
    })
}

/// Runs text in the language of the `cgt` prompt, and gives the value of its last line.
///
/// Each keyword argument is a variable: `evaluate("g + g", g=UP)`.
#[pyfunction]
#[pyo3(signature = (text, /, **variables))]
fn evaluate<'py>(py: Python<'py>, text: &str, variables: Option<&Bound<'py, PyDict>>) -> PyResult<Bound<'py, PyAny>> {
    freeing_forms(|| {
        let variables =
            variables.into_iter().flatten().map(|(name, value)| Ok((name.extract()?, from_python(&value)?)));
        to_python(py, &value_of_text(py, text, variables.collect::<PyResult<_>>()?)?)
    })
}

fn value_of_text(py: Python, text: &str, variables: Vec<(String, Value)>) -> PyResult<Value> {
    run_under(py, |budget| {
        let mut session = Session::new();
        variables.into_iter().try_for_each(|(name, value)| session.set(&name, value))?;
        Ok(session.run_unsolved(&Source::typed(text), budget, &mut Console)?.unwrap_or(Value::Nothing))
    })
}

/// Frees the tables of solved positions and other remembered answers. Every game stays valid.
#[pyfunction]
fn clear_caches(py: Python) -> PyResult<()> {
    run_under(py, |_| {
        cgt_core::clear_caches();
        Ok(())
    })
}

/// Runs the `cgt` command, and ends the process.
#[pyfunction]
fn command(py: Python, words: Vec<OsString>) -> PyResult<()> {
    if py.import("sys")?.call_method0("_current_frames")?.len()? > 1 {
        py.detach(|| cgt_cli::main(&words))
    }
    // SAFETY: no other thread is running Python, and this one keeps the GIL, so that none can start to.
    unsafe { cgt_cli::main_alone(&words) }
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::calculation::{bytes_in_use, default_memory_limit, get_limits, set_default_limits, swap_thread_limits};
    #[pymodule_export]
    use super::fork::{after_fork_in_child, after_fork_in_parent, before_fork};
    #[pymodule_export]
    use super::function::Function;
    #[pymodule_export]
    use super::game::Game;
    #[pymodule_export]
    use super::object::Object;
    #[pymodule_export]
    use super::play::play;
    #[pymodule_export]
    use super::search::{Merged, is_finished, load_script, run_shard};
    #[pymodule_export]
    use super::{call, clear_caches, command, evaluate, table};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
