//! `save`, and loading what it wrote.

use std::fs;

use cgt_eval::internal::replace_file;
use cgt_eval::{Session, Value};

use crate::{Desk, shown};

/// The script that `save` writes after some statements, and its notes.
fn saved(session: &mut Session, statements: &str) -> (String, Vec<String>) {
    let mut desk = Desk::with_files(&[("day.cgt", "")]);
    desk.run(session, statements).unwrap_or_else(|error| panic!("{}", error.render(false)));
    desk.notes.clear();
    desk.run(session, "save \"day.cgt\"").unwrap_or_else(|error| panic!("{}", error.render(false)));
    (String::from_utf8(desk.files.remove(0).1).unwrap(), desk.notes)
}

fn loaded(script: &str) -> (Session, Vec<String>) {
    let (mut session, mut desk) = (Session::new(), Desk::with_files(&[("day.cgt", script)]));
    desk.run(&mut session, "load \"day.cgt\"").unwrap_or_else(|error| panic!("{script}\n{}", error.render(false)));
    (session, desk.notes)
}

/// Checks that each question has the same answer after saving and loading, and again after doing so twice.
fn round_trip(statements: &str, questions: &str) {
    let mut session = Session::new();
    let (script, notes) = saved(&mut session, statements);
    let (mut once, later_notes) = loaded(&script);
    assert_eq!([notes, later_notes], [[""; 0]; 2], "{script}");
    let (mut twice, _) = loaded(&saved(&mut once, "").0);
    for question in questions.split(';') {
        let [before, once, twice] = [&mut session, &mut once, &mut twice].map(|session| shown(session.eval(question)));
        assert!(
            before != "Input" && before == once && once == twice,
            "{question}: {before}, {once}, {twice}\n{script}"
        );
    }
}

#[test]
fn values_of_every_type_come_back() {
    round_trip(
        r#"a = [1/3, -2, true, right, "q\"\\n\n$#", [[]], canonical(1 + *2), v3*]; t = thermograph({2|0}); p = path_graph(3); 1 + ^"#,
        "ans; a; count(a[4]); t; edges(p)",
    );
}

#[test]
fn games_come_back_as_they_were_written() {
    round_trip(
        "gs = [{-1|1}, (1 + *):-1, -{0,*|*} + 3 * (nim(2) - ^), selective(1 + 1, -(1:1)), canonical({2|1}) - 1]
         ms = moves(domineering(2, 3) + 1, left); f(n) = if n == 0 then 0 else {f(n - 1) | f(n - 1), 1}; deep = f(300)",
        "map(gs, as_written); gs; ms; count_positions(deep)",
    );
}

#[test]
fn functions_come_back_even_if_their_names_were_taken() {
    round_trip(
        "k = 1; f(n) = n + k; old = f; f(n) = 10 * n; total = sum; sum(xs) = 7; parse = 3; restored(x) = 0
         adder(n, f) = x -> f(x) + n; fs = [adder(^, old), adder(2, adder(3, f)), abs]; g = canonical({2|1}); h = {1|}; h",
        "[f(1), old(1), total([1, 2]), sum([]), parse]; [f(1) for f in fs]; [g, as_written(h)]",
    );
}

#[test]
fn patterns_come_back_with_or_without_a_name() {
    round_trip(
        r#"bare = patterns(".. -> ##"); ruleset dom = patterns(".|. -> #|#", ".. -> ##"); g = dom("..|.."); g"#,
        r#"g; moves(g, left); bare("....")"#,
    );
}

const RULES: &str = "
later = 0; steps = [1, 3]
ruleset s(n) = {[s(n - k) for k in steps if k <= n] |
                [s(n - k) for k in [2, 3] if k <= n]}
unsolved = s(9); later = [s(6), s(7) + *]; later";

#[test]
fn a_solved_position_is_not_solved_again_unless_its_rules_were_edited() {
    let known = |session: &Session, name| match session.get(name).unwrap() {
        Value::List(list) => list.iter().map(|item| item.to_form().unwrap().known_value().is_some()).collect(),
        value => vec![value.to_form().unwrap().known_value().is_some()],
    };
    round_trip(RULES, "later; moves(later[0], left); unsolved");
    let (script, _) = saved(&mut Session::new(), RULES);
    insta::assert_snapshot!(script);
    let (session, _) = loaded(&script);
    assert_eq!([known(&session, "later"), known(&session, "unsolved")], [vec![true, true], vec![false]]);

    for edit in [script.replace("[1, 3]", "[1]"), script.replace("[2, 3]", "[2]"), script.replace("s(6)", "s(8)")] {
        let (mut session, notes) = loaded(&edit);
        assert!(notes[0].contains("will be solved again") && !known(&session, "later")[0]);
        assert_eq!(shown(session.eval("all([g == by_search(g) for g in later])")), "true");
    }
}

#[test]
fn a_script_of_format_1_still_loads_with_its_values() {
    let (mut session, notes) = loaded(include_str!("saved-1.cgt"));
    assert_eq!(notes, [""; 0]);
    assert_eq!(shown(session.eval("later == [partizan_subtraction(steps, [2, 3], 6), s(7) + *]")), "true");
}

#[test]
fn a_loopy_value_is_saved_whole() {
    let (script, notes) = saved(&mut Session::new(), "g = canonical({pass, 1 | 0})");
    assert!(notes.is_empty(), "{notes:?}");
    assert_eq!(shown(loaded(&script).0.eval("g")), "{1,pass|0}");
}

#[test]
fn what_cannot_be_kept_as_it_was_is_noted() {
    let mut session = Session::new();
    let (script, notes) = saved(&mut session, "ruleset h(n) = n; g = h(2); ruleset h(n) = -n; why = explain(*); help");
    assert!(
        matches!(&notes[..], [g, why] if g.contains("`g` is saved as its value") && why.contains("`why` is not saved"))
    );
    assert_eq!(shown(loaded(&script).0.eval("[g, h(2)]")), "[2, -2]");
    let error = Desk::default().run(&mut session, "save \"day.cgt\"").unwrap_err();
    assert_eq!(error.message(), "cannot write day.cgt: permission denied");
}

#[test]
fn a_large_position_of_former_rules_does_not_hold_up_the_rest() {
    let rules = "ruleset d(n) = domineering(n, n) + *";
    let (script, notes) = saved(&mut Session::new(), &format!("{rules}; big = d(16); later = 42; ruleset d(n) = 0"));
    assert!(matches!(&notes[..], [big] if big.contains("`big` is not saved: it holds d(16), which")), "{notes:?}");
    assert_eq!(shown(loaded(&script).0.eval("later")), "42");
}

#[test]
fn a_file_is_replaced_whole_or_left_alone() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("save-{}", std::process::id()));
    fs::create_dir_all(folder.join("inner")).unwrap();
    let file = folder.join("day.cgt");
    replace_file(&file, "old and long").unwrap();
    let held_open = fs::File::open(&file).unwrap();
    replace_file(&file, "new").unwrap();
    assert_eq!(
        [std::io::read_to_string(held_open).unwrap(), fs::read_to_string(&file).unwrap()],
        ["old and long", "new"]
    );
    assert!(
        replace_file(&folder.join("inner"), "").is_err() && replace_file(&folder.join("none/day.cgt"), "").is_err()
    );
    assert_eq!(folder.read_dir().unwrap().count(), 2);
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn a_value_is_restored_when_its_maker_has_lost_its_name() {
    round_trip(
        r#"g = path_graph(3); t = thermograph({2|0}); q = misere_quotient(*2); ruleset r = patterns("xo -> .x")
        graph(n) = 1; thermograph(x) = 2; parse = 3; misere_quotient(x) = 4; patterns(x) = 5"#,
        r#"g; t; q; r("xo"); [graph(0), thermograph(0), parse, misere_quotient(0), patterns(0)]"#,
    );
}

#[test]
fn quotients_and_loopy_thermographs_are_restored() {
    round_trip(
        r#"q = misere_quotient("0.75"); r = misere_quotient(*2 + kayles(5)); t = thermograph({2over|-1})"#,
        r#"q; pretending(q, octal("0.75", 1000)); r; t; count(tikz(t))"#,
    );
}

#[test]
fn a_loopy_game_that_cannot_be_written_as_it_was_is_saved_as_its_value() {
    let carousel = "a{0,{1|1,{*,{1*|1*,a}|*}}|0}";
    let statements = format!("c = canonical({carousel}); ruleset f(n) = {{n | f(n)}}; g = f(2); f = 0");
    let (mut session, _) = loaded(&saved(&mut Session::new(), &statements).0);
    assert_eq!(shown(session.eval(&format!("[c == {carousel}, g]"))), "[true, 2over]");
}
