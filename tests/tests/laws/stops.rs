//! Safe code cannot make a budget abort, panic, hang or lose a limit.

use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use cgt_core::internal::spare_memory;
use cgt_core::without_budget;
use cgt_core::{Budget, Error, Form, Game, Memo, Stop, checkpoint, parallel_map, report, reserve};

fn forever() {
    loop {
        checkpoint();
    }
}

fn switch(left: i64, right: i64) -> Game {
    Game::new([Game::from(left)], [Game::from(right)])
}

struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

#[test]
fn a_destructor_may_use_the_engine_while_the_work_is_stopped() {
    let mut seen = None;
    let result = Budget::new().timeout(|| true).run(|| {
        let _logger = OnDrop(|| {
            reserve(0);
            let texts = parallel_map(&[1, 2], |&n| (0..500).fold(None, |_, _| Some(switch(n, 0).to_string())));
            let own_budgets = [false, true].map(|fires| Budget::new().interrupt(move || fires).run(|| reserve(0)));
            seen = Some((texts.into_iter().flatten().collect::<String>(), own_budgets));
        });
        forever();
    });
    assert_eq!(result, Err(Stop::Timeout));
    assert_eq!(seen, Some(("{1|0}{2|0}".into(), [Ok(()), Err(Stop::Interrupted)])));
}

#[test]
fn a_callback_may_run_a_budget() {
    let inner_is_stopped = || Budget::new().timeout(|| true).run(forever).is_err();
    assert_eq!(Budget::new().interrupt(inner_is_stopped).run(forever), Err(Stop::Interrupted));

    let heard = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&heard);
    let listening = Budget::new().progress(move |progress| {
        report("an echo", 0, None);
        log.lock().unwrap().push((progress.task, inner_is_stopped()));
    });
    listening.run(|| Budget::new().run(|| report("work", 1, None))).unwrap().unwrap();
    assert_eq!(*heard.lock().unwrap(), [("work", true)]);
}

#[test]
fn a_callback_may_use_every_table_that_the_work_fills() {
    fn use_tables(n: i64) -> bool {
        static SQUARES: Memo<i64, i64> = Memo::new();
        let (hot, far) = (Game::new([switch(n % 120, 0)], [Game::from(-(n / 120 % 120) - 1)]), Game::from(n << 40));
        let form = Form::from(hot) + Form::from(Game::STAR);
        SQUARES.get_or(n, || n * n) < 0 || far < Game::ZERO || form.value() == Ok(hot)
    }
    static CALLS: AtomicI64 = AtomicI64::new(0);
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let budget = Budget::new().interrupt(|| use_tables(CALLS.fetch_add(1, Relaxed)));
        sender.send(budget.run(|| (0..14_000).rev().any(|n| use_tables(n + 14_400))))
    });
    // The wait only turns a deadlock into a failure.
    assert_eq!(receiver.recv_timeout(Duration::from_secs(300)), Ok(Ok(false)));
    assert!(CALLS.load(Relaxed) > 100);
}

#[test]
fn an_inner_budget_keeps_the_outer_limits() {
    let (outer, went_on) = (Budget::new().timeout(|| true), AtomicU64::new(0));
    let result = outer.run(|| {
        _ = Budget::new().threads(2).run(|| parallel_map(&[(); 4], |()| forever()));
        went_on.fetch_add(1, Relaxed);
    });
    assert_eq!((result, went_on.into_inner()), (Err(Stop::Timeout), 0));

    let [tight, loose] = [1000, 5000].map(|limit| Budget::new().memory(limit, || 100));
    assert_eq!(tight.run(|| loose.run(|| reserve(2000))), Err(Stop::Memory));
    assert_eq!(tight.run(|| loose.run(spare_memory)), Ok(Ok(Some(900))));
    assert_eq!(spare_memory(), None);
}

#[test]
fn an_inner_stop_leaves_the_outer_work_running() {
    let brief = Budget::new().time_limit(Duration::ZERO);
    let result = Budget::new().time_limit(Duration::MAX).run(|| (brief.run(forever), reserve(0)));
    assert_eq!(result, Ok((Err(Stop::Timeout), ())));
}

#[test]
fn work_can_be_set_outside_every_budget() {
    let mut finished = false;
    let result = Budget::new().interrupt(|| true).run(|| {
        finished = without_budget(|| Budget::new().run(|| reserve(0)).is_ok());
        forever();
    });
    assert_eq!((result, finished), (Err(Stop::Interrupted), true));
}

#[test]
fn a_sum_that_no_memory_could_hold_is_an_error() {
    let (heap, tiny) = (Game::nimber(1u32 << 30), Game::from(1).tiny());
    assert!(matches!(heap.checked_add(tiny), Err(Error::Limit(_))));
    assert!(matches!((Form::from(heap) + Form::from(tiny)).value(), Err(Error::Limit(_))));
    assert_eq!(Budget::new().run(|| heap + tiny), Err(Stop::Memory));
    assert_eq!(Game::STAR.checked_add(tiny), Ok(Game::STAR + tiny));
}
