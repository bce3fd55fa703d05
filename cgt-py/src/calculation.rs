//! Work that runs without the GIL, under the limits, and that Ctrl-C can stop.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use cgt_core::Budget;
use cgt_eval::{Diagnostic, Error, Host, TEXT_LIMIT};
use pyo3::prelude::*;

use crate::errors::exception;

/// How often Python is asked whether a signal has come.
const POLL_PERIOD: Duration = Duration::from_millis(50);

/// Seconds, bytes and threads.
type Limits = (Option<f64>, Option<usize>, Option<usize>);

static DEFAULT_LIMITS: Mutex<Limits> = Mutex::new((None, None, None));

thread_local! {
    static THREAD_LIMITS: Cell<Option<Limits>> = const { Cell::new(None) };
    /// When to look for signals next. Only a thread that came from Python has one.
    static NEXT_POLL: Cell<Option<Instant>> = const { Cell::new(None) };
    /// What Python code raised in the midst of the work, to be raised again when that has been left.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// The limits in force on this thread.
#[pyfunction]
pub fn get_limits() -> Limits {
    THREAD_LIMITS.get().unwrap_or_else(|| *DEFAULT_LIMITS.lock().unwrap_or_else(PoisonError::into_inner))
}

#[pyfunction]
pub fn set_default_limits(limits: Limits) {
    *DEFAULT_LIMITS.lock().unwrap_or_else(PoisonError::into_inner) = limits;
}

#[pyfunction]
pub fn swap_thread_limits(limits: Option<Limits>) -> Option<Limits> {
    THREAD_LIMITS.replace(limits)
}

/// The limits, with a clock that starts now.
fn budget() -> Budget {
    let (timeout, memory, threads) = get_limits();
    let mut budget = cgt_limits::limit_memory(Budget::new(), memory);
    if let Some(seconds) = timeout {
        let start = Instant::now();
        budget = budget.timeout(move || start.elapsed().as_secs_f64() > seconds);
    }
    threads.into_iter().fold(budget, Budget::threads)
}

/// Runs any signal handlers that are due, and tells whether one raised.
fn is_interrupted() -> bool {
    if NEXT_POLL.get().is_none_or(|due| Instant::now() < due) {
        return false;
    }
    let raised = Python::attach(|py| py.check_signals()).err();
    NEXT_POLL.set(Some(Instant::now() + POLL_PERIOD));
    raised.map(|error| RAISED.set(Some(error))).is_some()
}

pub fn run<T: Send>(py: Python, work: impl FnOnce() -> Result<T, Error> + Send) -> PyResult<T> {
    run_under(py, |budget| budget.run(work).inspect_err(|_| cgt_core::clear_caches())?)
}

/// [`run`] for work that puts itself under the budget.
pub fn run_under<T: Send>(py: Python, work: impl FnOnce(&Budget) -> Result<T, Error> + Send) -> PyResult<T> {
    let outer = NEXT_POLL.replace(Some(Instant::now() + POLL_PERIOD));
    let result = py.detach(|| work(&budget().interrupt(is_interrupted)));
    NEXT_POLL.set(outer);
    match RAISED.take() {
        Some(raised) => Err(raised),
        None => result.map_err(|error| exception(py, &error)),
    }
}

/// [`run_under`] on a thread of its own, for work in which a thread may wait long for another. Meanwhile this thread
/// looks for signals and calls `tick`.
pub fn run_aside<T: Send>(
    py: Python,
    work: impl FnOnce(&Budget) -> Result<T, Error> + Send,
    mut tick: impl FnMut() -> PyResult<()>,
) -> PyResult<T> {
    let must_stop = Arc::new(AtomicBool::new(false));
    let asked = Arc::clone(&must_stop);
    let (budget, caller) = (budget().interrupt(move || asked.load(Relaxed)), thread::current());
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        let worker = thread::Builder::new().spawn_scoped(scope, || {
            let result = work(&budget);
            is_done.store(true, Relaxed);
            caller.unpark();
            result
        })?;
        let mut outcome = Ok(());
        while outcome.is_ok() && !is_done.load(Relaxed) && !worker.is_finished() {
            py.detach(|| thread::park_timeout(POLL_PERIOD));
            outcome = py.check_signals().and_then(|()| tick());
        }
        must_stop.store(true, Relaxed);
        let result = py.detach(|| worker.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        outcome.and_then(|()| tick())?;
        result.map_err(|error| exception(py, &error))
    })
}

/// Runs Python code in the midst of a calculation. If it raises, so will the calculation.
pub fn call_back<T>(code: impl FnOnce(Python) -> PyResult<T>) -> Result<T, cgt_core::Error> {
    cgt_core::reserve(0);
    // A stop must not unwind through Python's frames, so the outer budget is set aside.
    let result = cgt_core::without_budget(|| Python::attach(code));
    result.map_err(|error| {
        let message = error.to_string();
        RAISED.set(Some(error));
        cgt_core::Error::Invalid(message)
    })
}

/// The language's way to files, to `print` and to `warnings`.
pub struct Console;

impl Host for Console {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(TEXT_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
        let too_long = || io::Error::new(ErrorKind::FileTooLarge, format!("it is over {} MiB", TEXT_LIMIT >> 20));
        if bytes.len() > TEXT_LIMIT { Err(too_long()) } else { Ok(bytes) }
    }

    fn print(&mut self, text: &str) {
        drop(call_back(|py| py.import("builtins")?.call_method1("print", (text,)).map(drop)));
    }

    fn note(&mut self, note: &Diagnostic) {
        drop(call_back(|py| py.import("warnings")?.call_method1("warn", (note.message(),)).map(drop)));
    }
}
