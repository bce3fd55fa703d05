//! The steps of a search. `cgt/_search.py` puts them together.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use cgt_core::{Budget, Form};
use cgt_eval::{Error, Value};
use cgt_search::{Found, Merge, Results, Script, Search, Shard, Status};
use pyo3::prelude::*;

use crate::calculation::{Console, call_back, run, run_aside, run_under};
use crate::convert::to_python;
use crate::game::{self, Game};

/// A `cgt._request.Request`.
#[derive(FromPyObject)]
pub struct Request {
    text: String,
    read: Option<Py<PyAny>>,
}

impl Request {
    /// The search, and the budget to run it under: Python's code gains nothing from threads.
    fn under(self, budget: &Budget) -> Result<(Search, Budget), Error> {
        let search: Search =
            serde_json::from_str(&self.text).map_err(|error| Error::input(format!("this is not a search: {error}")))?;
        let warn = |note: &str| drop(call_back(|py| py.import("warnings")?.call_method1("warn", (note,)).map(drop)));
        let search = search.with_notes(warn);
        let Some(read) = self.read else { return Ok((search, budget.clone())) };
        let reader = move |text: &str| call_back(|py| game::to_form(&read.bind(py).call1((text,))?));
        Ok((search.with_reader(reader), budget.clone().threads(1)))
    }
}

/// Runs scripts, and gives them with the files that they read, as JSON for a request.
#[pyfunction]
pub fn load_script(py: Python, paths: Vec<PathBuf>) -> PyResult<String> {
    run_under(py, |budget| Ok(serde_json::json!(Script::load(&paths, budget, &mut Console)?).to_string()))
}

/// Whether the directory holds all of a shard.
#[pyfunction]
pub fn is_finished(py: Python, search: Request, index: u32, count: u32, directory: PathBuf) -> PyResult<bool> {
    let work = |budget: &_| {
        let (search, budget) = search.under(budget)?;
        search.is_finished(Shard::new(index, count)?, &directory, &budget)
    };
    run_aside(py, work, || Ok(()))
}

/// Runs or resumes a shard. `progress` is called with how many of its parts are saved, and how many there are.
/// `watch` is called often, and may stop the shard by raising.
#[pyfunction]
#[pyo3(signature = (search, index, count, directory, progress, watch = None))]
pub fn run_shard(
    py: Python,
    search: Request,
    index: u32,
    count: u32,
    directory: PathBuf,
    progress: Option<Bound<PyAny>>,
    watch: Option<Bound<PyAny>>,
) -> PyResult<()> {
    let news = Mutex::new(None::<Status>);
    let news = || news.lock().unwrap_or_else(PoisonError::into_inner);
    let tick = || {
        watch.iter().try_for_each(|watch| watch.call0().map(drop))?;
        let status = news().take();
        progress
            .iter()
            .zip(status)
            .try_for_each(|(progress, status)| progress.call1((status.done, status.parts)).map(drop))
    };
    let work = |budget: &_| {
        let (search, budget) = search.under(budget)?;
        search.run(Shard::new(index, count)?, &directory, &budget, &mut |status| *news() = Some(*status))
    };
    run_aside(py, work, tick).map(drop)
}

type About = ((u64, u64), Option<u64>, Vec<(String, String)>);
type Match<'py> = (String, Game, Bound<'py, PyAny>, Option<u32>);
type Summary<'py> = (Option<u32>, u64, u64, u64, Vec<Match<'py>>, u64, Vec<Match<'py>>);

fn listed<'py>(py: Python<'py>, found: &[Found]) -> PyResult<Vec<Match<'py>>> {
    let row = |found: &Found| {
        py.check_signals()?;
        let temperature = to_python(py, &Value::from(found.temperature.clone()))?;
        Ok((found.position.clone(), Form::from(found.value).into(), temperature, found.size))
    };
    found.iter().map(row).collect()
}

/// The journals in some directories, added up.
#[pyclass(frozen, module = "cgt._native")]
pub struct Merged(Results);

#[pymethods]
impl Merged {
    #[new]
    fn new(py: Python, directories: Vec<PathBuf>, condition: Option<&str>, unfinished: bool) -> PyResult<Merged> {
        let merge = Merge::new(&directories).unfinished(unfinished);
        let results = match condition {
            Some(condition) => run_under(py, |budget| merge.filtered(condition, budget)),
            None => run(py, || merge.results()),
        };
        results.map(Merged)
    }

    /// The parts that are there and all the parts, the steps of a climb, and the files of the script.
    fn about(&self) -> About {
        (self.0.parts(), self.0.steps(), self.0.script().map_or(Vec::new(), |script| script.files().to_vec()))
    }

    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Vec<(u32, Bound<'py, PyAny>)>> {
        let scores = self.0.matches().iter().filter_map(|found| found.size.zip(found.score.clone()));
        scores.map(|(size, score)| Ok((size, to_python(py, &Value::Number(score))?))).collect()
    }

    fn matches<'py>(&self, py: Python<'py>) -> PyResult<Vec<Match<'py>>> {
        listed(py, self.0.matches())
    }

    fn sizes<'py>(&self, py: Python<'py>) -> PyResult<Vec<Summary<'py>>> {
        let row = |size: cgt_search::Summary| {
            let (hottest, nimbers) = (listed(py, &size.hottest)?, listed(py, &size.largest_nimber)?);
            Ok((size.size, size.positions, size.values, size.matches, hottest, size.hottest_count, nimbers))
        };
        self.0.summaries().into_iter().map(row).collect()
    }

    fn temperatures<'py>(&self, py: Python<'py>) -> PyResult<Vec<(Bound<'py, PyAny>, u64)>> {
        let row = |(temperature, count)| Ok((to_python(py, &Value::from(temperature))?, count));
        self.0.temperatures().into_iter().map(row).collect()
    }

    fn values(&self, py: Python) -> PyResult<Vec<(Game, u64)>> {
        run(py, || Ok(self.0.values()?.into_iter().map(|(game, count)| (Form::from(game).into(), count)).collect()))
    }
}
