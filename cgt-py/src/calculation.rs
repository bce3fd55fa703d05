//! Work that runs without the GIL, under the limits, and that Ctrl-C can stop.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use cgt_core::Budget;
use cgt_core::internal::Holding;
use cgt_eval::{Diagnostic, Error, Host, TEXT_LIMIT};
use pyo3::prelude::*;

use crate::errors::exception;
use crate::fork;

/// How often Python is asked whether a signal has come.
const POLL_PERIOD: Duration = Duration::from_millis(50);

/// Python code may run on a thread that is started here, and expects as much as the main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Seconds, bytes and threads.
type Limits = (Option<f64>, Option<usize>, Option<usize>);

static DEFAULT_LIMITS: Mutex<Limits> = Mutex::new((None, None, None));

thread_local! {
    static THREAD_LIMITS: Cell<Option<Limits>> = const { Cell::new(None) };
    /// When to look for signals next. Only a thread that came from Python has one.
    static NEXT_POLL: Cell<Option<Instant>> = const { Cell::new(None) };
    /// What Python code raised in the midst of the work, until the budget is next asked.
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

/// What cgt holds.
#[pyfunction]
pub fn bytes_in_use() -> usize {
    cgt_limits::internal::bytes_in_use()
}

#[pyfunction]
pub fn default_memory_limit() -> usize {
    cgt_limits::internal::default_memory_limit()
}

/// The limits, with a clock that starts now. It holds the GIL, since Python may be changing the environment or forking.
fn budget(_: Python) -> Budget {
    let (timeout, memory, threads) = get_limits();
    let mut budget = cgt_limits::limit_memory(Budget::new(), memory);
    if let Some(seconds) = timeout {
        let start = Instant::now();
        budget = budget.timeout(move || start.elapsed().as_secs_f64() > seconds);
    }
    threads.into_iter().fold(budget, Budget::threads)
}

/// Runs any signal handlers that are due.
fn poll_signals() {
    if NEXT_POLL.get().is_some_and(|due| Instant::now() >= due) {
        if let Err(raised) = fork::at_rest(|py| py.check_signals()) {
            RAISED.set(Some(raised));
        }
        NEXT_POLL.set(Some(Instant::now() + POLL_PERIOD));
    }
}

/// Python's reason for stopping a calculation, which all of its threads share.
#[derive(Default)]
struct Interruption(OnceLock<PyErr>);

impl Interruption {
    fn has_come(&self) -> bool {
        fork::give_way();
        poll_signals();
        if let Some(raised) = RAISED.take() {
            self.raise(raised);
        }
        self.0.get().is_some()
    }

    /// The first reason counts.
    fn raise(&self, raised: PyErr) {
        self.0.get_or_init(|| raised);
    }

    fn watched_by(self: &Arc<Self>, budget: Budget) -> Budget {
        let interruption = Arc::clone(self);
        budget.interrupt(move || interruption.has_come())
    }

    fn or<T>(&self, py: Python, result: Result<T, Error>) -> PyResult<T> {
        match self.0.get().map(|raised| raised.clone_ref(py)).or(RAISED.take()) {
            Some(raised) => Err(raised),
            None => result.map_err(|error| exception(py, &error)),
        }
    }
}

/// Does `work`, and then lets go of the forms that it made or was given, but for those in a [`Game`](crate::game::Game).
///
/// Forms that are made or converted anywhere else stay for ever.
pub fn freeing_forms<T>(work: impl FnOnce() -> T) -> T {
    Holding::default().lend(work)
}

pub fn run<T: Send>(py: Python, work: impl FnOnce() -> Result<T, Error> + Send) -> PyResult<T> {
    run_under(py, |budget| budget.run(work).inspect_err(|_| cgt_core::clear_caches())?)
}

/// [`run`] for work that puts itself under the budget.
pub fn run_under<T: Send>(py: Python, work: impl FnOnce(&Budget) -> Result<T, Error> + Send) -> PyResult<T> {
    let outer = NEXT_POLL.replace(Some(Instant::now() + POLL_PERIOD));
    let interruption = Arc::<Interruption>::default();
    let budget = interruption.watched_by(budget(py));
    let result = py.detach(|| fork::at_work(|| work(&budget)));
    NEXT_POLL.set(outer);
    interruption.or(py, result)
}

/// [`run_under`] on a thread of its own, for work in which a thread may wait long for another. Meanwhile this thread
/// looks for signals and calls `tick`.
pub fn run_aside<T: Send>(
    py: Python,
    work: impl FnOnce(&Budget) -> Result<T, Error> + Send,
    mut tick: impl FnMut() -> PyResult<()>,
) -> PyResult<T> {
    let interruption = Arc::<Interruption>::default();
    let (budget, caller) = (interruption.watched_by(budget(py)), thread::current());
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
            let result = fork::at_work(|| work(&budget));
            is_done.store(true, Relaxed);
            caller.unpark();
            result
        })?;
        while interruption.0.get().is_none() && !is_done.load(Relaxed) && !worker.is_finished() {
            py.detach(|| thread::park_timeout(POLL_PERIOD));
            py.check_signals().and_then(|()| tick()).unwrap_or_else(|raised| interruption.raise(raised));
        }
        let result = py.detach(|| worker.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        if interruption.0.get().is_none() {
            tick()?;
        }
        interruption.or(py, result)
    })
}

/// Runs Python code in the midst of a calculation. If it raises, the calculation stops here, and raises the same.
pub fn call_back<T>(code: impl FnOnce(Python) -> PyResult<T>) -> Result<T, cgt_core::Error> {
    cgt_core::reserve(0);
    // A stop must not unwind through Python's frames, so the budget is set aside.
    cgt_core::without_budget(|| fork::at_rest(code)).map_err(|error| {
        RAISED.set(Some(error));
        cgt_core::reserve(0);
        cgt_core::Error::Invalid("Python raised an exception".into())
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

    fn write(&mut self, path: &Path, text: &str) -> io::Result<()> {
        cgt_eval::internal::replace_file(path, text)
    }

    fn print(&mut self, text: &str) {
        drop(call_back(|py| py.import("builtins")?.call_method1("print", (text,)).map(drop)));
    }

    fn note(&mut self, note: &Diagnostic) {
        drop(call_back(|py| py.import("warnings")?.call_method1("warn", (note.message(),)).map(drop)));
    }
}
