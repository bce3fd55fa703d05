//! The limits on a calculation: threads, time, memory and Ctrl-C.
//!
//! The solver's threads ask about them very often, so no answer takes a lock or writes to shared memory.

mod allocator;
pub mod interrupt;
mod machine;
mod watch;

use std::time::{Duration, Instant};

use cgt_core::Budget;

use crate::arguments::Options;
pub use allocator::bytes_in_use;
pub use machine::default_memory_limit;
use watch::Watch;

pub struct Limits {
    budget: Budget,
    timeout: Option<Duration>,
    watch: Watch,
}

impl Limits {
    pub fn new(options: &Options) -> Limits {
        interrupt::install();
        let mut budget = Budget::new()
            .memory(options.max_memory.unwrap_or_else(machine::default_memory_limit), allocator::bytes_in_use)
            .interrupt(interrupt::is_requested)
            .progress(watch::record);
        if let Some(threads) = options.threads {
            budget = budget.threads(threads);
        }
        Limits { budget, timeout: options.timeout, watch: Watch::new() }
    }

    /// Starts the clock afresh, and lends the budget to one calculation.
    pub fn calculate<T>(&self, calculation: impl FnOnce(&Budget) -> T) -> T {
        let start = Instant::now();
        self.watch.over(start, || match self.timeout {
            Some(timeout) => calculation(&self.budget.clone().timeout(move || start.elapsed() > timeout)),
            None => calculation(&self.budget),
        })
    }
}
