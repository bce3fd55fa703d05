//! Long work runs under a budget of time, memory and patience.
//!
//! When the budget runs out, the next [`checkpoint`] unwinds to [`Budget::run`]. That keeps `Result` out of `+`.
//! Every table is written only with finished answers, so all of them stay usable.

mod context;
mod stack;

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

pub use self::context::without_budget;
pub(crate) use self::context::{Context, stop, too_large, unless_too_large};
pub use self::stack::recurse;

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
///
/// # How work is stopped
///
/// A stop unwinds the stack, as a panic does but in silence, from a [`checkpoint`] to [`Budget::run`].
///
/// - Destructors run on the way, and may use this crate: nothing stops a thread that is already unwinding. A `Mutex`
///   that the work holds is poisoned.
/// - Callbacks run outside every budget, and outside this crate's locks. They may use it too, and run budgets.
/// - Work that calls through frames that must not be unwound, such as C's, wraps that call in [`without_budget`].
/// - With `panic = "abort"`, as in WebAssembly, nothing can unwind: reaching a limit ends the process, with a message.
///   There, give a budget only threads and a listener, and limit the process from outside.
#[derive(Clone, Default)]
pub struct Budget {
    threads: Option<usize>,
    interrupted: Option<Probe<bool>>,
    timed_out: Option<Probe<bool>>,
    time_limit: Option<Duration>,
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

    /// Stops with [`Stop::Timeout`] once a [`run`](Budget::run) has taken this long. It needs the system's clock.
    ///
    /// ```
    /// use std::time::Duration;
    /// use cgt_core::{Budget, Stop, checkpoint};
    ///
    /// let brief = Budget::new().time_limit(Duration::from_millis(5));
    /// assert_eq!(brief.run(|| loop { checkpoint() }), Err(Stop::Timeout));
    /// ```
    pub fn time_limit(self, limit: Duration) -> Budget {
        Budget { time_limit: Some(limit), ..self }
    }

    /// Stops with [`Stop::Memory`] before `heap_bytes`, and the stack that deep recursion adds, pass `limit` bytes.
    pub fn memory(self, limit: usize, heap_bytes: impl Fn() -> usize + Send + Sync + 'static) -> Budget {
        Budget { memory: Some((limit, Arc::new(heap_bytes))), ..self }
    }

    /// Passes each [`report`] to `listener`.
    pub fn progress(self, listener: impl Fn(&Progress) + Send + Sync + 'static) -> Budget {
        Budget { listener: Some(Arc::new(listener)), ..self }
    }

    /// Does `work`, unless a limit is reached first.
    ///
    /// Within another budget the limits of both hold. A stop goes to the `run` whose limit it was, so an `Err` from
    /// this one always means that one of its own was reached.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> Result<T, Stop> {
        Context::run_under(self, work)
    }

    fn spare_bytes(&self) -> Option<usize> {
        let (limit, heap_bytes) = self.memory.as_ref()?;
        Some(limit.saturating_sub(heap_bytes()).saturating_sub(stack::extra_bytes()))
    }
}

/// Lets the current [`Budget`] stop the work here. It costs about a nanosecond, so call it in every long loop.
#[inline]
pub fn checkpoint() {
    thread_local!(static TICKS: Cell<u32> = const { Cell::new(0) });
    let ticks = TICKS.get().wrapping_add(1);
    TICKS.set(ticks);
    if ticks.is_multiple_of(128) {
        reserve(0);
    }
}

/// Asks the current [`Budget`] at once whether the work may go on and allocate `bytes` more, and stops it if not.
///
/// Like [`checkpoint`] it runs the budget's callbacks, so do not hold a lock that they might need.
#[inline(never)]
pub fn reserve(bytes: usize) {
    reserve_if(bytes, || true);
}

/// [`reserve`] for the growth of a shared table. If another thread has grown it meanwhile, the bytes were counted twice.
pub(crate) fn reserve_if(bytes: usize, is_still_wanted: impl FnOnce() -> bool) {
    if let Some(refusal) = context::refusal(bytes).filter(|refusal| refusal.1 != Stop::Memory || is_still_wanted()) {
        refusal.stop();
    }
}

/// How many more bytes the current [`Budget`] allows, if it limits memory.
pub fn spare_memory() -> Option<usize> {
    context::consult(|run| run.and_outer().filter_map(|run| run.budget.spare_bytes()).min())
}

/// Tells the current [`Budget`]'s listener that `done` of `total` are done. `task` says what they are.
pub fn report(task: &'static str, done: u64, total: Option<u64>) {
    context::consult(|run| {
        let listener = run.and_outer().find_map(|run| run.budget.listener.as_ref());
        listener.map(|listener| listener(&Progress { task, done, total }))
    });
}
