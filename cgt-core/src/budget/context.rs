//! The budgets that a thread works under, and the unwinding that ends its work.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Instant;

use super::{Budget, Probe, Stop, stack};
use crate::Error;
use crate::form::holding::for_ever;

/// One call of [`Budget::run`].
pub(super) struct Run {
    pub(super) budget: Budget,
    deadline: Option<Instant>,
    outer: Option<Arc<Run>>,
    /// Set by the first thread to stop, so that all the others stop too.
    stopped: OnceLock<Stop>,
}

impl Run {
    /// This run and those around it, from the inside out.
    pub(super) fn and_outer(self: &Arc<Run>) -> impl Iterator<Item = &Arc<Run>> {
        std::iter::successors(Some(self), |run| run.outer.as_ref())
    }

    fn reason_to_stop(&self, wanted_bytes: usize) -> Option<Stop> {
        let Budget { interrupted, timed_out, memory, .. } = &self.budget;
        let fires = |probe: &Option<Probe<bool>>| probe.as_ref().is_some_and(|probe| probe());
        let overflows = |(limit, heap_bytes): &(usize, Probe<usize>)| {
            heap_bytes().saturating_add(stack::extra_bytes()).saturating_add(wanted_bytes) > *limit
        };
        if let Some(&stop) = self.stopped.get() {
            Some(stop)
        } else if fires(interrupted) {
            Some(Stop::Interrupted)
        } else if fires(timed_out) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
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
    /// Whether a destructor entered it while the thread was unwinding, and nothing has stopped it since.
    is_within_unwinding: bool,
}

thread_local! {
    static CONTEXT: RefCell<Context> = const { RefCell::new(Context::NONE) };
    /// Whether [`unless_too_large`] is waiting, with no budget entered since.
    static CATCHES_SIZE: Cell<bool> = const { Cell::new(false) };
}

impl Context {
    const NONE: Context = Context { run: None, is_worker: false, is_within_unwinding: false };

    /// Looks at this thread's context. A destructor that runs as the thread ends may find none.
    fn with<T>(look: impl FnOnce(&mut Context) -> T) -> Option<T> {
        CONTEXT.try_with(|context| look(&mut context.borrow_mut())).ok()
    }

    /// The run that may stop this thread. None may while it unwinds, for a second unwinding would abort the process.
    fn stopping_run(&mut self) -> Option<&mut Option<Arc<Run>>> {
        (self.run.is_some() && (self.is_within_unwinding || !thread::panicking())).then_some(&mut self.run)
    }

    fn current() -> Context {
        let copy = |own: &mut Context| Context {
            run: own.stopping_run().and_then(|run| run.clone()),
            is_worker: own.is_worker,
            is_within_unwinding: false,
        };
        Context::with(copy).unwrap_or(Context::NONE)
    }

    /// This thread's budget, to be shared with workers.
    pub(crate) fn for_workers() -> Context {
        Context { is_worker: true, ..Context::current() }
    }

    /// How many threads the work on this thread may use.
    pub(crate) fn threads() -> usize {
        static CORES: OnceLock<usize> = OnceLock::new();
        let Context { run, is_worker, .. } = Context::current();
        if is_worker || cfg!(not(feature = "threads")) {
            return 1;
        }
        let asked = run.and_then(|run| run.and_outer().filter_map(|run| run.budget.threads).min());
        asked.unwrap_or_else(|| *CORES.get_or_init(|| thread::available_parallelism().map_or(1, usize::from)))
    }

    pub(super) fn run_under<T>(budget: &Budget, work: impl FnOnce() -> T) -> Result<T, Stop> {
        let current = Context::current();
        let deadline = budget.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        let run = Run { budget: budget.clone(), deadline, outer: current.run.clone(), stopped: OnceLock::new() };
        Context { run: Some(Arc::new(run)), ..current }.enter(work).inspect_err(|_| {
            if let Some(&reason) = current.run.iter().flat_map(Run::and_outer).find_map(|run| run.stopped.get()) {
                unwind(reason);
            }
        })
    }

    /// Does `work` under this budget. This is the one place where a stop is caught.
    pub(crate) fn enter<T>(self, work: impl FnOnce() -> T) -> Result<T, Stop> {
        let is_worker = self.is_worker;
        let inner = Context { is_within_unwinding: thread::panicking(), ..self };
        let outer = Context::with(|context| std::mem::replace(context, inner));
        let result = catching(false, || {
            // So the callbacks know of each thread before it takes any lock, and can hold it back from a fork.
            if is_worker {
                super::reserve(0);
            }
            work()
        });
        // The budget's callbacks are dropped only when the context is no longer borrowed.
        drop(outer.and_then(|outer| Context::with(|context| std::mem::replace(context, outer))));
        result
    }
}

/// Does `work`, and catches an unwinding that carries an `E`.
fn catching<T, E: Any>(catches_size: bool, work: impl FnOnce() -> T) -> Result<T, E> {
    let outer = CATCHES_SIZE.replace(catches_size);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    CATCHES_SIZE.set(outer);
    result.map_err(|payload| *payload.downcast::<E>().unwrap_or_else(|other| panic::resume_unwind(other)))
}

/// A run that is taken out of this thread's context until this is dropped.
struct SetAside {
    run: Option<Arc<Run>>,
    catches_size: bool,
}

impl SetAside {
    fn new(run: Option<Arc<Run>>) -> SetAside {
        SetAside { run, catches_size: CATCHES_SIZE.replace(false) }
    }
}

impl Drop for SetAside {
    fn drop(&mut self) {
        CATCHES_SIZE.set(self.catches_size);
        Context::with(|context| context.run = self.run.take());
    }
}

/// Does `work` outside every [`Budget`], so that no stop unwinds through it.
pub fn without_budget<T>(work: impl FnOnce() -> T) -> T {
    let _aside = SetAside::new(Context::with(|context| context.run.take()).flatten());
    work()
}

/// Asks the current run a question. It is set aside meanwhile, so that its callbacks may use the engine freely.
pub(super) fn consult<T>(ask: impl FnOnce(&Arc<Run>) -> Option<T>) -> Option<T> {
    let aside = SetAside::new(Some(Context::with(|context| context.stopping_run()?.take())??));
    for_ever(|| ask(aside.run.as_ref()?))
}

/// A limit that has been reached, and has not yet stopped anything.
pub(super) struct Refusal(Arc<Run>, pub(super) Stop);

/// The outermost limit that forbids the work to go on and allocate `bytes` more, if any.
pub(super) fn refusal(bytes: usize) -> Option<Refusal> {
    let refusal_by = |run: &Arc<Run>| run.reason_to_stop(bytes).map(|reason| Refusal(Arc::clone(run), reason));
    consult(|run| run.and_outer().filter_map(refusal_by).last())
}

impl Refusal {
    /// Ends the work under that limit, on every thread that shares it.
    #[cold]
    pub(super) fn stop(self) -> ! {
        unwind(*self.0.stopped.get_or_init(|| self.1))
    }
}

/// Ends the work in hand, which cannot go on whatever its budget says.
#[cold]
pub(crate) fn stop(reason: Stop) -> ! {
    match Context::with(|context| context.run.clone()).flatten() {
        Some(run) => Refusal(run, reason).stop(),
        None => panic!("{reason}, outside any `Budget::run`"),
    }
}

fn unwind(reason: impl Any + Send + std::fmt::Display) -> ! {
    if cfg!(panic = "abort") {
        panic!("{reason}, and with `panic = \"abort\"` the work cannot be left");
    }
    Context::with(|context| context.is_within_unwinding = false);
    panic::resume_unwind(Box::new(reason))
}

/// Gives up on an answer that no memory could hold, in an operator that cannot return an error.
#[cold]
pub(crate) fn too_large(what: &str) -> ! {
    if CATCHES_SIZE.get() {
        unwind(Error::Limit(what.into()));
    }
    match Context::current().run {
        Some(run) => Refusal(run, Stop::Memory).stop(),
        None => panic!("{what}; `Game::checked_add` and `Form::value` give this as an error"),
    }
}

/// Does `work`, and makes an error of an answer that is [`too_large`].
pub(crate) fn unless_too_large<T>(work: impl FnOnce() -> T) -> Result<T, Error> {
    catching(true, work)
}
