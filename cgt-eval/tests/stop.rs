//! Stopping a statement. This is a process of its own with one test, since a session may roll the interner back only
//! while nothing else uses it.

mod counting;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cgt_core::{Budget, Mark};
use cgt_eval::{ErrorKind, NoHost, Session, Source};

use self::counting::IN_USE;

#[test]
#[ignore = "slow"]
fn stopping_spoils_nothing() {
    after_a_stop_the_variables_survive_and_the_memory_comes_back();
    after_stops_at_random_moments_the_answers_are_those_of_a_fresh_run();
}

const QUESTIONS: [&str; 10] = [
    "domineering(4, 5)",
    r#"amazons("x...|...o")"#,
    r#"clobber("xoxo|oxox|xox.")"#,
    r#"toads_and_frogs("TTTT...FFFF")"#,
    r#"hackenbush("0-1:B 1-2:R 0-2:G 2-3:G 1-3:B 3-4:R 2-4:B 0-4:R")"#,
    "[snort(3, 4), cram(4, 5), end_nim(3, 4, 2, 5, 4)]",
    r#"[period("0.77"), sum(nim_sequence("0.007", 3000)), genus(kayles(17))]"#,
    "tally([temperature(g + {200|*}) for g in day(3)])",
    "[reduced(heat(*6, 1) + g) for g in day(2)]",
    r#"count_antichains(day(3, "all-small"))"#,
];

fn after_stops_at_random_moments_the_answers_are_those_of_a_fresh_run() {
    let (start, mut random, mut stops) = (Mark::now(), fastrand::Rng::with_seed(1), 0);
    let answer = |session: &mut Session, question: &str, budget: &Budget| {
        session.run(&Source::typed(question), budget, &mut NoHost).map(|value| value.unwrap().to_string())
    };
    for question in QUESTIONS {
        let fresh = answer(&mut Session::new(), question, &Budget::new().threads(1)).unwrap();
        // SAFETY: this process has one thread at work, and has kept only text.
        unsafe { start.roll_back() };
        let mut session = Session::new();
        if random.bool() {
            // SAFETY: as above.
            unsafe { session.own_every_handle() };
        }
        // Each try may last longer than the one before, until one is allowed to finish.
        let mut most_polls = 2;
        let finished = loop {
            let polls = AtomicUsize::new(random.usize(..most_polls));
            let budget = Budget::new().threads(4).interrupt(move || polls.fetch_sub(1, Relaxed) == 0);
            match answer(&mut session, question, &budget) {
                Ok(finished) => break finished,
                Err(error) => assert_eq!(error.kind(), ErrorKind::Interrupted),
            }
            (most_polls, stops) = (most_polls + most_polls / 2, stops + 1);
        };
        assert_eq!(finished, fresh, "{question}");
    }
    assert!(stops > 50, "only {stops} stops");
}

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
