//! Searches that give up after so much effort. What they have found by then stays in their tables.

use std::cell::Cell;

use cgt_core::Error;
use cgt_core::internal::Unfolded;

use super::Draft;

const GIVEN_UP: &str = "the search has used all the effort that it was allowed";

/// What this thread is doing.
#[derive(Clone, Copy, PartialEq)]
enum Work {
    Unlimited,
    /// A search that may make so much more effort.
    Limited(u64),
    /// Running a body, in which any search is unlimited.
    Body,
}

thread_local! {
    static WORK: Cell<Work> = const { Cell::new(Work::Unlimited) };
}

/// Puts back what the thread was doing, even if the work is cancelled.
struct Earlier(Work);

impl Drop for Earlier {
    fn drop(&mut self) {
        WORK.set(self.0);
    }
}

/// The error of a search that gives up.
pub(super) fn given_up() -> Error {
    Error::Limit(GIVEN_UP.into())
}

/// The result of a search, unless it gave up.
pub(super) fn finished<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(Error::Limit(why)) if why == GIVEN_UP => Ok(None),
        result => result.map(Some),
    }
}

/// The effort of finding what a position is, counted in options.
pub(super) fn of(unfolded: &Unfolded<Draft>) -> u64 {
    4 + if let Unfolded::Options([left, right]) = unfolded { (left.len() + right.len()) as u64 } else { 0 }
}

/// Does a search that gives up once this thread has made so much effort. It also gives the effort that was made.
pub(super) fn limited<T>(effort: u64, search: impl FnOnce() -> Result<T, Error>) -> (Result<T, Error>, u64) {
    let _earlier = Earlier(WORK.replace(Work::Limited(effort)));
    (search(), if let Work::Limited(left) = WORK.get() { effort - left } else { effort })
}

/// Finds what a position is, and charges the search in hand for it.
#[inline]
pub(super) fn counted(unfold: impl FnOnce() -> Result<Unfolded<Draft>, Error>) -> Result<Unfolded<Draft>, Error> {
    let mut earlier = Earlier(WORK.replace(Work::Body));
    if earlier.0 == Work::Limited(0) {
        return Err(given_up());
    }
    let unfolded = unfold()?;
    if let Work::Limited(left) = &mut earlier.0 {
        *left = left.saturating_sub(of(&unfolded));
    }
    Ok(unfolded)
}

/// Runs a body outside any search.
pub(super) fn in_body<T>(run: impl FnOnce() -> T) -> T {
    let _earlier = Earlier(WORK.replace(Work::Body));
    run()
}

pub(super) fn is_in_body() -> bool {
    WORK.get() == Work::Body
}
