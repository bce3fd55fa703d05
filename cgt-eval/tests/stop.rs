//! Stopping a statement. This is a process of its own with one test, since a session may roll the interner back only
//! while nothing else uses it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cgt_core::Budget;
use cgt_eval::{ErrorKind, NoHost, Session, Source};

static IN_USE: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        IN_USE.fetch_add(layout.size(), Relaxed);
        // SAFETY: the caller keeps the contract of `alloc`.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller keeps the contract of `dealloc`.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn after_a_stop_the_variables_survive_and_the_memory_comes_back() {
    let mut session = Session::new();
    // SAFETY: this process has one thread at work, and its games are all in the session.
    unsafe { session.own_every_handle() };
    session.eval("g = {3|1} + {2|*}; h(n) = {n | {0|-n}} + g; before = h(1)").unwrap();
    let endless = Source::typed("g = [is_hot(h(a * 1000000 + b) + g) for a in 1..99999 for b in 1..99999]");
    let survivors = "[before, g, h(2), h(1000001) + g]";

    let mut answers = Vec::new();
    for polls in [1, 2, 3, 5, 8, 50, 500] {
        let left = AtomicUsize::new(polls);
        let budget = Budget::new().interrupt(move || left.fetch_sub(1, Relaxed) == 0);
        assert_eq!(session.run(&endless, &budget, &mut NoHost).unwrap_err().kind(), ErrorKind::Interrupted);
        answers.push(session.eval(survivors).unwrap().unwrap().to_string());
    }

    let at_rest = IN_USE.load(Relaxed);
    for _ in 0..3 {
        let budget = Budget::new().memory(at_rest + (16 << 20), || IN_USE.load(Relaxed));
        assert_eq!(session.run(&endless, &budget, &mut NoHost).unwrap_err().kind(), ErrorKind::Limit);
        assert!(
            IN_USE.load(Relaxed) < at_rest + (1 << 20),
            "{} bytes are still in use",
            IN_USE.load(Relaxed) - at_rest
        );
        answers.push(session.eval(survivors).unwrap().unwrap().to_string());
    }

    let fresh =
        Session::new().eval(&format!("g = {{3|1}} + {{2|*}}; h(n) = {{n | {{0|-n}}}} + g; before = h(1); {survivors}"));
    let fresh = fresh.unwrap().unwrap().to_string();
    assert!(answers.iter().all(|answer| *answer == fresh), "{answers:?} are not all {fresh}");
}
