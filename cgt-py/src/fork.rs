//! Keeping a forked child clear of locks that its parent's other threads hold.
//!
//! A thread is *at work* while it may hold a lock of the engine's. It holds none when it asks its budget whether to go
//! on, so a fork has every thread wait there.

use std::cell::Cell;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::thread;
use std::time::{Duration, Instant};

use cgt_eval::Error;
use pyo3::prelude::*;

/// How long a fork waits for the threads to stop working, and a thread for the fork. Each may hold what the other needs.
const FORK_PATIENCE: Duration = Duration::from_secs(5);
const THREAD_PATIENCE: Duration = Duration::from_secs(20);
/// A thread may be waiting for one that has paused, so after this long all are let go for a moment.
const LONGEST_PAUSE: Duration = Duration::from_millis(200);
const NAP: Duration = Duration::from_micros(200);

const ONE_FORK: u64 = 1 << 32;
/// The forks that are waiting, times [`ONE_FORK`], plus the threads at work.
static STATE: AtomicU64 = AtomicU64::new(0);
/// The calculations that have begun and not ended.
static UNFINISHED: AtomicUsize = AtomicUsize::new(0);
/// Whether this process was forked while a thread was at work.
static IS_UNSOUND: AtomicBool = AtomicBool::new(false);

/// Whether a thread is at work. The engine's own threads are so from their first question until they end.
struct Shift(Cell<bool>);

impl Drop for Shift {
    fn drop(&mut self) {
        STATE.fetch_sub(self.0.get().into(), SeqCst);
    }
}

thread_local! {
    static SHIFT: Shift = const { Shift(Cell::new(false)) };
    static IS_FORKING: Cell<bool> = const { Cell::new(false) };
}

fn wait_until(patience: Duration, is_ready: impl Fn() -> bool) -> bool {
    if is_ready() {
        return true;
    }
    let start = Instant::now();
    while start.elapsed() < patience {
        thread::sleep(NAP);
        if is_ready() {
            return true;
        }
    }
    false
}

/// Starts or stops work, and tells whether the thread was at work. Starting may wait, so it must not hold the GIL.
fn set_at_work(is_at_work: bool) -> bool {
    let was_at_work = SHIFT.with(|shift| shift.0.replace(is_at_work));
    let join = || STATE.fetch_update(SeqCst, SeqCst, |state| (state < ONE_FORK).then_some(state + 1)).is_ok();
    if was_at_work && !is_at_work {
        STATE.fetch_sub(1, SeqCst);
    } else if is_at_work && !was_at_work && (IS_FORKING.get() || !wait_until(THREAD_PATIENCE, join)) {
        STATE.fetch_add(1, SeqCst);
    }
    was_at_work
}

/// Puts back whether the thread was at work.
struct Restore(bool);

impl Drop for Restore {
    fn drop(&mut self) {
        set_at_work(self.0);
    }
}

/// Does a calculation. The thread must not hold the GIL.
pub fn at_work<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    struct Unfinished;
    impl Drop for Unfinished {
        fn drop(&mut self) {
            UNFINISHED.fetch_sub(1, SeqCst);
        }
    }
    if IS_UNSOUND.load(SeqCst) {
        let error = Error::limit("this process was forked while another thread was deep in a calculation");
        return Err(error.with_hint("start processes with multiprocessing.get_context(\"spawn\")"));
    }
    let _restore = Restore(set_at_work(true));
    UNFINISHED.fetch_add(1, SeqCst);
    let _unfinished = Unfinished;
    work()
}

/// Runs Python code in the midst of a calculation.
pub fn at_rest<T>(code: impl FnOnce(Python) -> T) -> T {
    let _restore = Restore(set_at_work(false));
    Python::attach(code)
}

/// For the budget to call: waits here while a fork is under way.
pub fn give_way() {
    if STATE.load(SeqCst) >= ONE_FORK {
        set_at_work(false);
    }
    set_at_work(true);
}

#[pyfunction]
pub fn before_fork(py: Python) {
    IS_FORKING.set(true);
    py.detach(|| {
        let start = Instant::now();
        STATE.fetch_add(ONE_FORK, SeqCst);
        while !wait_until(LONGEST_PAUSE, || STATE.load(SeqCst).is_multiple_of(ONE_FORK))
            && start.elapsed() < FORK_PATIENCE
        {
            STATE.fetch_sub(ONE_FORK, SeqCst);
            thread::sleep(50 * NAP);
            STATE.fetch_add(ONE_FORK, SeqCst);
        }
    });
}

#[pyfunction]
pub fn after_fork_in_parent() {
    if IS_FORKING.replace(false) {
        STATE.fetch_sub(ONE_FORK, SeqCst);
    }
}

#[pyfunction]
pub fn after_fork_in_child() {
    IS_FORKING.set(false);
    if !STATE.swap(0, SeqCst).is_multiple_of(ONE_FORK) {
        IS_UNSOUND.store(true, SeqCst);
    }
    // A ruleset's table may be locked by a calculation that will never go on here.
    if UNFINISHED.load(SeqCst) > 0 && !IS_UNSOUND.load(SeqCst) {
        cgt_core::clear_caches();
    }
}
