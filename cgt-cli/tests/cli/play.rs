use crate::{ENDLESS, cgt, piped};

/// What a game shows when these lines are typed.
fn game(arguments: &[&str], typed: &str) -> String {
    let run = piped(&[&["play"], arguments].concat(), typed);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    run.stdout
}

#[test]
fn a_whole_game_with_a_hint_a_refusal_and_an_undo() {
    let typed = "moves\nvalue\na3\nnonsense\nundo\na1\nundo\nhint\nb1\na1\nc1\n";
    insta::assert_snapshot!(game(&["domineering(3, 3)"], typed));
}

#[test]
fn a_sum_across_a_ruleset_and_a_form() {
    insta::assert_snapshot!(game(&["{2|1} - domineering(1, 2)", "--as", "right"], "1\nvalue\n1: 2\n1: 1\n"));
}

#[test]
fn the_computer_takes_either_side_and_may_start() {
    for (flags, verdict) in [
        (&["--first", "computer"][..], "Computer: horizontal domino"),
        (&["--as", "right", "--first", "left"], "Computer: vertical domino"),
    ] {
        let shown = game(&[&["domineering(2, 2)"], flags].concat(), "");
        assert!(shown.contains(verdict) && shown.ends_with("The computer wins.\n"), "{shown}");
    }
    assert!(game(&["domineering(2, 2)"], "swap\n").contains("Computer: vertical domino"));
    assert!(game(&["domineering(2, 2)"], "A1\n").ends_with("You win!\n"));
}

#[test]
fn nim_with_its_columns() {
    insta::assert_snapshot!(game(&["nim(1, 2, 2)", "--columns"], "3 from 2\nhint\n1 from 1\n2 from 3\n"));
}

#[test]
fn in_misere_play_the_last_move_loses() {
    let shown = game(&["nim(1000000000000000000000, 1)", "--misere", "--first", "computer"], "value\n1 from 2\n");
    assert!(shown.contains("Computer: take 1000000000000000000000 from heap 1.") && shown.contains("genus is 1^031"));
    assert!(shown.ends_with("The computer has no move. The computer wins.\n"), "{shown}");
}

#[test]
fn counters_that_are_put_back_are_taken_again() {
    let shown = game(&["loopy_poker_nim([2, 2], 3, 0)"], "put 4 on 1\nput 3 on 1\n");
    assert!(shown.contains("Your reserve holds only 3.") && shown.contains("Computer: take 3 from heap 1."), "{shown}");
    assert!(shown.contains("reserves: Left 0, Right 3"), "{shown}");
}

#[test]
fn a_lost_game_can_be_taken_back() {
    let shown = game(&["*2"], "*\nundo\n0\n");
    assert!(shown.contains("The computer wins.") && shown.ends_with("You win!\n"), "{shown}");
}

#[test]
fn two_people_can_play_a_game_too_large_to_solve() {
    let shown = game(&[ENDLESS, "--as", "both"], "a1\nb1\n");
    assert!(shown.contains("Left: vertical domino at a1.") && shown.contains("Right: horizontal domino at b1."));
    cgt(&["play", ENDLESS, "--timeout", "0.1"]).gives("", 3).says("--timeout");
}

#[test]
fn only_a_game_can_be_played() {
    cgt(&["play", "[1, 2]"]).gives("", 1).says("game");
}

#[test]
fn json_is_one_event_a_line() {
    let shown = game(&["*", "--format", "json"], "0\n");
    let events = shown.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let types: Vec<_> = events.map(|event| event["type"].clone()).collect();
    assert_eq!(types, ["message", "message", "position", "move", "position", "result"]);
}

#[cfg(unix)]
#[test]
fn a_game_on_a_terminal() {
    let mut terminal = crate::terminal::Terminal::prompt(&["play", "domineering(2, 4)", "--as", "right"], &[]);
    assert!(terminal.ask("d1").contains("not a legal move"));
    assert!(terminal.ask("hint").contains("You can win"));
    let reply = terminal.ask("b1");
    assert!(reply.contains("You: horizontal domino at b1.") && reply.contains("Computer: vertical"), "{reply}");
    terminal.start("quit");
    assert_eq!(terminal.exit_status().code(), Some(0));
}
