//! How much room a calculation has left.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cgt_core::Budget;

use crate::internal::bytes_in_use;
use crate::ulimit::Ulimit;
use crate::{ballast, machine};

/// Where the system does not say how much there is.
const FALLBACK: u64 = 4 << 30;
/// What is mapped is measured again when the bytes in use have changed by this much.
const STEP: usize = 1 << 20;
/// The budget is given this as its limit, and this less the room as the bytes in use, so that the true limit can be
/// found late, and can move.
const CEILING: usize = usize::MAX / 2;

/// The limit in bytes where the user sets none: most of what the machine, the process's control group, its Slurm job
/// and its `ulimit` allow now.
pub fn default_memory_limit() -> usize {
    default_limit(machine::memory(), Ulimit::now())
}

fn default_limit(memory: Option<u64>, ulimit: Ulimit) -> usize {
    // Stacks, the allocator's reserves and a table that is being moved all take address space besides:
    // a quarter, or up to half of a small space.
    let addresses = ulimit.least().map(|bytes| bytes - (bytes / 4).max((bytes / 2).min(1 << 29)));
    let least = memory.map(|bytes| bytes / 4 * 3).into_iter().chain(addresses).min();
    usize::try_from(least.unwrap_or(FALLBACK)).unwrap_or(CEILING)
}

/// The budget, stopping before the bytes in use pass `limit`, or else a default that fits the machine.
///
/// Whatever the limit, it also stops before an announced allocation that `ulimit` has no room for, and after any that
/// the system refused at first. That lasts, so call this afresh for each calculation.
pub fn limit_memory(budget: Budget, limit: Option<usize>) -> Budget {
    let gauge = Gauge {
        limit,
        memory: if limit.is_none() { machine::memory() } else { None },
        refusals: ballast::refusals(),
        bounds: OnceLock::new(),
        measured_at: AtomicUsize::new(usize::MAX),
        addresses_left: AtomicUsize::new(0),
    };
    budget.memory(CEILING, move || gauge.room().map_or(CEILING + 1, |room| CEILING.saturating_sub(room)))
}

struct Gauge {
    limit: Option<usize>,
    memory: Option<u64>,
    /// How many allocations had been refused before the calculation.
    refusals: usize,
    /// Most calculations end before they ask, so these are found only then. There are none if memory has run out.
    bounds: OnceLock<Option<(usize, Ulimit)>>,
    measured_at: AtomicUsize,
    addresses_left: AtomicUsize,
}

impl Gauge {
    /// How many more bytes may be allocated, unless there have been too many already.
    fn room(&self) -> Option<usize> {
        let (limit, ulimit) = (*self.bounds.get_or_init(|| self.find_bounds()))?;
        let in_use = bytes_in_use();
        let room = limit.checked_sub(in_use).filter(|_| ballast::refusals() == self.refusals)?;
        if ulimit.least().is_none() {
            return Some(room);
        }
        if in_use.abs_diff(self.measured_at.load(Relaxed)) > STEP {
            self.addresses_left.store(ulimit.addresses_left().unwrap_or(usize::MAX), Relaxed);
            self.measured_at.store(in_use, Relaxed);
        }
        // Freed memory stays mapped, so small allocations may well succeed with no addresses left. If they fail, the
        // ballast is there.
        Some(room.min(self.addresses_left.load(Relaxed).saturating_sub(2 * STEP).max(STEP)))
    }

    fn find_bounds(&self) -> Option<(usize, Ulimit)> {
        let ulimit = Ulimit::now();
        let limit = self.limit.unwrap_or_else(|| default_limit(self.memory, ulimit));
        ballast::hold(|| ulimit.addresses_left().unwrap_or(usize::MAX)).then_some((limit, ulimit))
    }
}
