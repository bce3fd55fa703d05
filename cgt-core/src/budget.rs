//! Long work runs under a budget of time, memory and patience.
//!
//! When the budget runs out, the next [`checkpoint`] unwinds to [`Budget::run`]. That keeps `Result` out of `+`.
//! Every table is written only with finished answers, so all of them stay usable.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

/// Why work under a [`Budget`] ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// The user asked it to stop.
    #[error("interrupted")]
    Interrupted,
    /// It ran out of time.
    #[error("the time limit was reached")]
    Timeout,
    /// It ran out of memory.
    #[error("the memory limit was reached")]
    Memory,
}

/// How far a long piece of work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being counted, such as `positions solved`.
    pub task: &'static str,
    /// How many are done.
    pub done: u64,
    /// How many there are, if that is known.
    pub total: Option<u64>,
}

type Probe<T> = Arc<dyn Fn() -> T + Send + Sync>;
type Listener = Arc<dyn Fn(&Progress) + Send + Sync>;

/// Limits on a piece of work. The clock and the memory gauge are passed in, and are asked often, from any thread.
///
/// ```
/// use cgt_core::{Budget, Stop, checkpoint};
///
/// let endless = Budget::new().interrupt(|| true).run(|| loop { checkpoint() });
/// assert_eq!(endless, Err(Stop::Interrupted));
/// ```
#[derive(Clone, Default)]
pub struct Budget {
    threads: Option<usize>,
    interrupted: Option<Probe<bool>>,
    timed_out: Option<Probe<bool>>,
    memory: Option<(usize, Probe<usize>)>,
    listener: Option<Listener>,
}

impl Budget {
    /// No limits, and a thread for each core.
    pub fn new() -> Budget {
        Budget::default()
    }

    /// Uses at most this many threads.
    pub fn threads(self, threads: usize) -> Budget {
        Budget { threads: Some(threads.max(1)), ..self }
    }

    /// Stops with [`Stop::Interrupted`] once `interrupted` says so.
    pub fn interrupt(self, interrupted: impl Fn() -> bool + Send + Sync + 'static) -> Budget {
        Budget { interrupted: Some(Arc::new(interrupted)), ..self }
    }

    /// Stops with [`Stop::Timeout`] once `timed_out` says so.
    pub fn timeout(self, timed_out: impl Fn() -> bool + Send + Sync + 'static) -> Budget {
        Budget { timed_out: Some(Arc::new(timed_out)), ..self }
    }

    /// Stops with [`Stop::Memory`] before `heap_bytes`, and the stack that deep recursion adds, pass `limit` bytes.
    pub fn memory(self, limit: usize, heap_bytes: impl Fn() -> usize + Send + Sync + 'static) -> Budget {
        Budget { memory: Some((limit, Arc::new(heap_bytes))), ..self }
    }

    /// Passes each [`report`] to `listener`.
    pub fn progress(self, listener: impl Fn(&Progress) + Send + Sync + 'static) -> Budget {
        Budget { listener: Some(Arc::new(listener)), ..self }
    }

    /// Does `work`, unless a limit is reached first. Within it, this budget replaces any outer one.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> Result<T, Stop> {
        let run = Run { budget: self.clone(), stopped: OnceLock::new() };
        Context { run: Some(Arc::new(run)), is_worker: false }.enter(work)
    }
}

struct Run {
    budget: Budget,
    /// Set by the first thread to stop, so that all the others stop too.
    stopped: OnceLock<Stop>,
}

impl Run {
    fn reason_to_stop(&self, wanted_bytes: usize) -> Option<Stop> {
        let Budget { interrupted, timed_out, memory, .. } = &self.budget;
        let fires = |probe: &Option<Probe<bool>>| probe.as_ref().is_some_and(|probe| probe());
        let overflows = |(limit, heap_bytes): &(usize, Probe<usize>)| {
            (heap_bytes() + EXTRA_STACK_BYTES.load(Relaxed)).saturating_add(wanted_bytes) > *limit
        };
        if let Some(&stop) = self.stopped.get() {
            Some(stop)
        } else if fires(interrupted) {
            Some(Stop::Interrupted)
        } else if fires(timed_out) {
            Some(Stop::Timeout)
        } else {
            memory.as_ref().is_some_and(overflows).then_some(Stop::Memory)
        }
    }
}

/// The budget that a thread works under.
#[derive(Clone)]
pub(crate) struct Context {
    run: Option<Arc<Run>>,
    /// Workers start no threads of their own.
    is_worker: bool,
}

thread_local! {
    static CONTEXT: RefCell<Context> = const { RefCell::new(Context { run: None, is_worker: false }) };
    static TICKS: Cell<u32> = const { Cell::new(0) };
}

impl Context {
    /// This thread's budget, to be shared with workers.
    pub(crate) fn for_workers() -> Context {
        Context { is_worker: true, ..CONTEXT.with_borrow(Context::clone) }
    }

    /// How many threads the work on this thread may use.
    pub(crate) fn threads() -> usize {
        static CORES: OnceLock<usize> = OnceLock::new();
        CONTEXT.with_borrow(|context| {
            if context.is_worker || cfg!(not(feature = "threads")) {
                return 1;
            }
            let asked = context.run.as_ref().and_then(|run| run.budget.threads);
            asked.unwrap_or_else(|| *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from)))
        })
    }

    /// Does `work` under this budget. This is the one place where a stop is caught.
    pub(crate) fn enter<T>(self, work: impl FnOnce() -> T) -> Result<T, Stop> {
        let outer = CONTEXT.replace(self);
        let result = panic::catch_unwind(AssertUnwindSafe(work));
        CONTEXT.set(outer);
        result.map_err(|payload| *payload.downcast::<Stop>().unwrap_or_else(|other| panic::resume_unwind(other)))
    }
}

/// Ends the work in hand, on every thread that shares its budget.
#[cold]
pub(crate) fn stop(reason: Stop) -> ! {
    match CONTEXT.with_borrow(|context| context.run.as_ref().map(|run| *run.stopped.get_or_init(|| reason))) {
        Some(first_reason) => panic::resume_unwind(Box::new(first_reason)),
        None => panic!("{reason}, outside any `Budget::run`"),
    }
}

/// Lets the current [`Budget`] stop the work here. It costs about a nanosecond, so call it in every long loop.
#[inline]
pub fn checkpoint() {
    let ticks = TICKS.get().wrapping_add(1);
    TICKS.set(ticks);
    if ticks.is_multiple_of(128) {
        reserve(0);
    }
}

/// Asks the current [`Budget`] at once whether the work may go on and allocate `bytes` more, and stops it if not.
#[inline(never)]
pub fn reserve(bytes: usize) {
    if let Some(reason) = CONTEXT.with_borrow(|context| context.run.as_ref()?.reason_to_stop(bytes)) {
        stop(reason);
    }
}

/// How many more bytes the current [`Budget`] allows, if it limits memory.
pub fn spare_memory() -> Option<usize> {
    let (limit, heap_bytes) = CONTEXT.with_borrow(|context| context.run.as_ref()?.budget.memory.clone())?;
    Some(limit.saturating_sub(heap_bytes()).saturating_sub(EXTRA_STACK_BYTES.load(Relaxed)))
}

/// Tells the current [`Budget`]'s listener that `done` of `total` are done. `task` says what they are.
pub fn report(task: &'static str, done: u64, total: Option<u64>) {
    if let Some(listener) = CONTEXT.with_borrow(|context| context.run.as_ref()?.budget.listener.clone()) {
        listener(&Progress { task, done, total });
    }
}

static EXTRA_STACK_BYTES: AtomicUsize = AtomicUsize::new(0);

/// Does one level of a recursion: a [`checkpoint`], and more stack when it runs low.
#[inline]
pub fn recurse<T>(level: impl FnOnce() -> T) -> T {
    const RED_ZONE_BYTES: usize = 128 << 10;
    checkpoint();
    if stacker::remaining_stack().is_some_and(|bytes| bytes >= RED_ZONE_BYTES) { level() } else { on_new_stack(level) }
}

#[cold]
#[inline(never)]
fn on_new_stack<T>(level: impl FnOnce() -> T) -> T {
    const SEGMENT_BYTES: usize = 4 << 20;
    struct Charge;
    impl Drop for Charge {
        fn drop(&mut self) {
            EXTRA_STACK_BYTES.fetch_sub(SEGMENT_BYTES, Relaxed);
        }
    }
    reserve(SEGMENT_BYTES);
    EXTRA_STACK_BYTES.fetch_add(SEGMENT_BYTES, Relaxed);
    let _charge = Charge;
    stacker::grow(SEGMENT_BYTES, level)
}
