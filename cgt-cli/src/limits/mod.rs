//! The limits on a calculation: threads, time, memory and Ctrl-C.
//!
//! The solver's threads ask about them very often, so no answer takes a lock or writes to shared memory.

pub mod interrupt;
mod watch;

use std::time::{Duration, Instant};

use cgt_core::Budget;

use crate::arguments::Options;
use watch::Watch;

pub struct Limits {
    budget: Budget,
    timeout: Option<Duration>,
    max_memory: Option<usize>,
    watch: Watch,
}

impl Limits {
    pub fn new(options: &Options) -> Limits {
        interrupt::install();
        #[cfg(unix)]
        cgt_limits::internal::on_exhaustion(out_of_memory);
        let mut budget = Budget::new().interrupt(interrupt::is_requested).progress(watch::record);
        if let Some(threads) = options.threads {
            budget = budget.threads(threads);
        }
        Limits { budget, timeout: options.timeout, max_memory: options.max_memory, watch: Watch::new() }
    }

    /// Starts the clock afresh, and lends the budget to one calculation.
    pub fn calculate<T>(&self, calculation: impl FnOnce(&Budget) -> T) -> T {
        let start = Instant::now();
        let budget = cgt_limits::limit_memory(self.budget.clone(), self.max_memory);
        self.watch.over(start, || match self.timeout {
            Some(timeout) => calculation(&budget.timeout(move || start.elapsed() > timeout)),
            None => calculation(&budget),
        })
    }
}

/// One allocation can leap past `--max-memory` and be refused. That is a limit reached, not a crash.
#[cfg(unix)]
extern "C" fn out_of_memory() -> ! {
    let message =
        "error: the system has no more memory to give\nhint: a lower --max-memory stops sooner, and cleanly\n";
    // SAFETY: the pointer and length are those of a string. Neither call allocates or takes a lock.
    unsafe {
        libc::write(libc::STDERR_FILENO, message.as_ptr().cast(), message.len());
        libc::_exit(crate::failure::Status::Limit as i32)
    }
}
