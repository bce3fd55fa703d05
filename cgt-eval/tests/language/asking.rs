//! Questions about rulesets written in the language: answered without values, and right for loopy games too.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cgt_core::Budget;
use cgt_eval::{Function, NoHost, Session, Source, Value};

use crate::{Desk, check, shown};

const TILES: &str = r#"ruleset tiles(b) = let _ = tick(), parts = regions(b), turned = transpose_board(b) in
    if parts != [b] then sum(map(parts, tiles)) else if count(turned) < count(b) then -tiles(turned) else
    {map(rewrites(b, ".|. -> #|#"), tiles) | map(rewrites(b, ".. -> ##"), tiles)}
board(rows, columns) = join(repeat([repeat(".", columns)], rows), "|")"#;

/// What an input shows, in a session of its own, and how many bodies that ran.
fn counted(input: &str, threads: usize) -> (String, usize) {
    let (mut session, bodies) = (Session::new(), Arc::new(AtomicUsize::new(0)));
    let counter = bodies.clone();
    let tick = Function::foreign("tick", move |_| Ok(counter.fetch_add(1, Relaxed).into()));
    session.set("tick", Value::Function(tick)).unwrap();
    session.eval(TILES).unwrap();
    let result = session.run(&Source::typed(input), &Budget::new().threads(threads), &mut NoHost);
    (shown(result), bodies.load(Relaxed))
}

#[test]
fn asking_agrees_with_the_built_in_game() {
    for (threads, question) in [
        (1, "outcome(g(4, 4))"),
        (3, "outcome(g(3, 6) + 1)"),
        (1, "[wins(1/2 - g(3, 5), left), wins(g(3, 5) + {1|-1} + g(2, 3), right)]"),
        (1, "compare(g(4, 4), -g(4, 4) + *)"),
        (1, "left_stop(g(4, 4))"),
    ] {
        let [own, built_in] = ["tiles(board(r, c))", "domineering(r, c)"]
            .map(|rules| counted(&format!("g(r, c) = {rules}; {question}"), threads).0);
        assert_eq!(own, built_in, "{question}");
    }
}

#[test]
fn a_board_with_too_many_positions_to_value_is_asked_about() {
    // Its value would take millions of bodies, but Left has a short way to win.
    let game = "ruleset g(n) = let large = tiles(board(n, n)) in {large, tiles(board(4, 2)) + 1 | large}";
    for (question, answer) in [("wins(g(7), left)", "true"), ("winning_move(g(7), left)", "tiles(\"..|..|..|..\") + 1")]
    {
        let (shown, bodies) = counted(&format!("{game}; {question}"), 1);
        assert_eq!(shown, answer);
        assert!(bodies < 50_000, "{bodies}");
    }
}

/// None of these boards can be valued.
#[test]
fn what_cancels_or_is_too_small_to_matter_is_not_searched() {
    check(
        r#"
        g = domineering(9, 10); [outcome(g - g), g + 1 - g == 1, outcome(g + * - g), right_stop({3|1} + g - g)] ==> [P, true, N, 1]
        [outcome(cram(9, 9) + 1), outcome(cram(9, 9) - 1/1024), wins(cram(9, 9) + {2|-1}, right)] ==> [L, R, true]
        "#,
    );
    let error = Session::new().eval("assert domineering(9, 10) > 100").unwrap_err().to_string();
    assert!(error.contains("assertion failed: domineering(") && error.contains("> 100 is false"), "{error}");
}

/// Each of these has more positions than are valued on sight.
#[test]
fn loopy_games_keep_their_answers() {
    check(
        r#"
        ruleset c(n) = if n == 0 then {c(0)|} else {c(n - 1), repeat([c(n - 1)], 60) | }; [outcome(c(100) - c(100)), c(100) + 1 > c(100)] ==> [D, false]
        ruleset c(n) = if n == 0 then {0|c(0)} else {0 | repeat([c(n - 1)], 60)}; ruleset d(n) = {2 + c(n) | 0}; left_stop(d(100)) ==> 2over
        ruleset c(n) = let next = repeat([c(mod(n + 1, 100))], 30) in {next | next}; [outcome(c(0)), wins(c(0), left)] ==> [D, false]
        ruleset c(n) = let next = repeat([c(mod(n + 1, 100))], 30) in {0, next | next}; [wins(c(0), left), wins(c(0), right)] ==> [true, false]
        ruleset c(n) = {repeat([c(n - 1)], 60) | 1 / n}; outcome(c(100))        ==> Input
        "#,
    );
}

#[test]
fn a_note_from_a_body_is_given_once() {
    let (mut session, mut desk) = (Session::new(), Desk::default());
    desk.run(&mut session, r#"ruleset h(n) = {[h(k) for k in 0..n - 1] | snort("0 1")}"#).unwrap();
    desk.run(&mut session, "h(3)").unwrap();
    assert_eq!(desk.notes.len(), 1);
    assert!(desk.notes[0].contains("an edge is written 0-1") && desk.notes[0].contains("^^^^^"), "{}", desk.notes[0]);
    desk.run(&mut session, "snort = snort; h(5)").unwrap();
    assert_eq!(desk.notes.len(), 1);
}
