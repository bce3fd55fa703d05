//! The value of a position in any ruleset, by memoised search.
//!
//! Every thread searches from the same root through one shared table. A thread marks the position that it is working
//! on, and the others take that position last, so they spread over the tree without a queue of tasks.

mod batch;
pub(crate) mod plain;
mod search;
mod sums;
mod terms;

use std::hash::Hash;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

pub use self::batch::Batch;
use self::search::{Halt, Search};
use self::terms::Rules;
use crate::budget::Context;
use crate::internal::shared;
use crate::store::table::{Table, hash_of};
use crate::{Error, Game, Ruleset};

/// Finds the values of one ruleset's positions, and remembers them until it is dropped.
pub struct Solver<R: Ruleset> {
    ruleset: R,
    table: Table<R::Position>,
}

impl<R: Ruleset> Solver<R> {
    /// A solver that knows no position yet.
    pub fn new(ruleset: R) -> Solver<R> {
        Solver { ruleset, table: Table::new(rehash) }
    }

    /// Its rules.
    pub fn ruleset(&self) -> &R {
        &self.ruleset
    }

    /// The process-wide solver for these rules, which is kept until [`clear_caches`](crate::clear_caches).
    pub fn shared(ruleset: R) -> Arc<Solver<R>>
    where
        R: Clone + Eq + Hash + Send + 'static,
    {
        shared(&ruleset, || Solver::new(ruleset.clone()))
    }

    /// The value of `position`. A long search uses the threads of the current [`Budget`](crate::Budget).
    ///
    /// It is an error if play from there can go round in a circle.
    pub fn value(&self, position: &R::Position) -> Result<Game, Error> {
        value(&self.ruleset, &self.table, position).map_err(Halt::into_error)
    }
}

fn rehash<P: Hash>(position: &P, _: u64) -> u64 {
    hash_of(position)
}

fn value<P: Clone + Eq + Send + Sync>(rules: &dyn Rules<P>, table: &Table<P>, position: &P) -> Result<Game, Halt> {
    on_threads(&|is_over, call_for_help| Search::new(rules, table, is_over, call_for_help).value(position))
}

/// One thread's search, given the flag that ends it and a way to call the other threads.
type Work<'a> = dyn Fn(&AtomicBool, &dyn Fn()) -> Result<Game, Halt> + Sync + 'a;

fn on_threads(search: &Work) -> Result<Game, Halt> {
    /// Tells the other threads to give up, however this one ends.
    struct Finish<'a>(&'a AtomicBool);
    impl Drop for Finish<'_> {
        fn drop(&mut self) {
            self.0.store(true, Relaxed);
        }
    }
    let is_over = &AtomicBool::new(false);
    thread::scope(|scope| {
        let _finish = Finish(is_over);
        search(is_over, &|| {
            for _ in 1..Context::threads() {
                let context = Context::for_workers();
                // What a helper finds is in the table, and this thread meets any limit or circle for itself.
                let help = move || drop(context.enter(|| search(is_over, &|| ())));
                // If the system refuses a thread, the search is only slower.
                drop(thread::Builder::new().spawn_scoped(scope, help));
            }
        })
    })
}

impl Halt {
    fn into_error(self) -> Error {
        match self.0 {
            Some(error) => *error,
            None => Error::loopy(),
        }
    }
}
