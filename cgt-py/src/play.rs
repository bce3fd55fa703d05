//! `cgt.play`: a game through `input` and `print`, so that it works in a notebook too.

use cgt_core::{Player, Style};
use cgt_eval::{Dialogue, Host};
use pyo3::exceptions::PyEOFError;
use pyo3::prelude::*;

use crate::calculation::{Console, run};
use crate::game;

fn say(kind: &str, text: &str) {
    Console.print(&if kind == "position" { format!("\n{text}\n") } else { text.to_owned() });
}

/// Each side is `True` for Left.
#[pyfunction]
#[pyo3(signature = (start, first, computer, misere, columns, strategy))]
pub fn play(
    start: &Bound<PyAny>,
    first: bool,
    computer: Option<bool>,
    misere: bool,
    columns: bool,
    strategy: Option<&str>,
) -> PyResult<()> {
    let side = |is_left| if is_left { Player::Left } else { Player::Right };
    let (py, form) = (start.py(), game::to_form(start)?);
    let (first, computer) = (side(first), computer.map(side));
    let game = run(py, || match strategy {
        Some(name) => Dialogue::for_score(form, first, computer, name.parse()?),
        None => Dialogue::new(form, first, computer, misere),
    })?;
    let mut game = game.showing(Style::Plain, columns);
    run(py, || game.open(&mut say))?;
    while let Some(prompt) = game.prompt() {
        let typed: String = match py.import("builtins")?.call_method1("input", (prompt,)) {
            Err(error) if error.is_instance_of::<PyEOFError>(py) => break,
            typed => typed?.extract()?,
        };
        run(py, || game.answer(&typed, &mut say))?;
    }
    Ok(())
}
