//! Sharing independent pieces of work among the threads of the current budget.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use crate::budget::{self, Context, checkpoint};

/// Applies `work` to each item, on as many threads as the current [`Budget`](crate::Budget) allows, and under it.
///
/// Items are started in order, and the results come in that order. Work on one item stays on one thread.
pub fn parallel_map<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let next = AtomicUsize::new(0);
    let take_items = || {
        let mut results = Vec::new();
        loop {
            checkpoint();
            let index = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else { return results };
            results.push((index, work(item)));
        }
    };
    let context = Context::for_workers();
    let share = || context.clone().enter(take_items);
    let shares = thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, share).ok();
        let workers: Vec<_> = (1..Context::threads().min(items.len())).filter_map(spawn).collect();
        let mut shares = vec![share()];
        shares.extend(workers.into_iter().map(|worker| worker.join().unwrap_or_else(|e| std::panic::resume_unwind(e))));
        shares
    });
    let mut results: Vec<_> =
        shares.into_iter().flat_map(|share| share.unwrap_or_else(|reason| budget::stop(reason))).collect();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
