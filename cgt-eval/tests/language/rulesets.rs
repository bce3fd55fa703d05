//! Rulesets written in the language, against the built-in ones and plain search.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use cgt_core::{Budget, Player, Style};
use cgt_eval::{NoHost, Session, Source};
use cgt_games::Match;

use crate::{Desk, check, shown};

const RULES: &str = r###"
ruleset s(n) = {[s(n - k) for k in [1, 3] if k <= n] | [s(n - k) for k in [2, 3] if k <= n]}
ruleset k(n) = impartial([k(a) + k(n - t - a) for t in [1, 2] if t <= n for a in 0..n - t])

swaps(w, old, new) = [concat(w[..i - 1], new, w[i + 2..]) for i in 0..count(w) - 2 if w[i..i + 1] == old]
steps(w, me, you) = concat(swaps(w, concat(me, you), concat(".", me)), swaps(w, concat(you, me), concat(me, ".")))
ruleset plain(w) = {map(steps(w, "x", "o"), plain) | map(steps(w, "o", "x"), plain)}

swapped(w) = replace(replace(replace(w, "x", "t"), "o", "x"), "t", "o")
ruleset quick(w) =
    if "." in w then sum([quick(part) for part in split(w, ".") if part != ""]) else
    if not ("x" in w and "o" in w) then 0 else
    if reverse(w) < w then quick(reverse(w)) else
    if swapped(w) < w then -quick(swapped(w)) else
    {map(steps(w, "x", "o"), quick) | map(steps(w, "o", "x"), quick)}
"###;

fn session() -> Session {
    let mut session = Session::new();
    session.eval(RULES).unwrap();
    session
}

fn check_with_rules(table: &str) {
    let mut session = session();
    for (input, expected) in table.lines().filter_map(|line| line.split_once("==>")) {
        let result = session.eval(input);
        let detail = result.as_ref().err().map(|error| error.render(false));
        assert_eq!(shown(result), expected.trim(), "{input} {detail:?}");
    }
}

#[test]
fn values_are_those_of_the_built_in_games() {
    check_with_rules(
        r#"
        all([s(n) == partizan_subtraction([1, 3], [2, 3], n) == by_search(s(n)) for n in 0..20])    ==> true
        nim_sequence(k, 30) == nim_sequence(kayles, 30)                                             ==> true
        all([genus(k(n)) == genus(kayles(n)) for n in 0..11])                                       ==> true
        [is_impartial(g) for g in [k(40), k(3) - k(2), s(1), s(0), quick("xo"), quick("xx")]]       ==> [true, true, false, true, false, true]
        all([quick(w) == plain(w) == clobber(w) == by_search(quick(w)) for w in words("xo.", 5)])   ==> true
        all([misere_outcome(quick(w)) == misere_outcome(clobber(w)) for w in words("xo", 5)])       ==> true
        s(300) == partizan_subtraction([1, 3], [2, 3], 300)                                         ==> true
        "#,
    );
}

#[test]
fn every_number_of_threads_gives_the_same_value() {
    let input = Source::typed(r#"plain("xoxoxoxoxxoo") == quick("xoxoxoxoxxoo") == clobber("xoxoxoxoxxoo")"#);
    for threads in [1, 4] {
        assert_eq!(shown(session().run(&input, &Budget::new().threads(threads), &mut NoHost)), "true");
    }
}

#[test]
fn a_position_is_written_as_its_call_and_played_as_its_body() {
    check_with_rules(
        r#"
        moves(s(4) - s(2), right)                   ==> [s(2) - s(2), s(1) - s(2), s(4) - s(1)]
        moves(-k(2))                                ==> [-(k(0) + k(1)), -(k(1) + k(0)), -(k(0) + k(0))]
        winning_moves(k(4))                         ==> [k(1) + k(1)]
        components(quick("xo.oxx.x"))               ==> [quick("ox"), quick("oxx"), quick("x")]
        [count_positions(s(30)), count(positions(s(30))), count_positions(k(3)) == count(positions(k(3)))] ==> [31, 31, true]
        board_rows(plain("xo|.#"))                  ==> [xo, .#]
        draw(plain("xo.")) != draw(plain("xo."), "tree")    ==> true
        "you can win" in text(explain(k(3))) ==> true
        "s(3) = " in text(explain(s(4)))            ==> true
        ruleset m(a, b) = if a == 0 then * else {1, nim(a), {m(0, b)|}, 2 * m(0, b) | }; moves(m(2, ["q\"", ^, left]), left) ==> [1, nim(2), {m(0, ["q\"", ^, left])|}, 2 * m(0, ["q\"", ^, left])]
        m(2, 0) == {1, *2, 0 |}                     ==> true
        "#,
    );
}

#[test]
fn moves_are_named_on_the_board_that_is_shown() {
    check_with_rules(
        r#"
        map(moves(plain("oxo"), left), move_words)          ==> [x from b1 to c1, x from b1 to a1]
        map(moves(s(4) + k(1), left), move_words)           ==> [in part 1, move to s(3), in part 1, move to s(1), in part 2, move to k(0) + k(0)]
        said(g, p) = sort(map(moves(g, p), move_words)); all([said(quick(w), p) == said(plain(w), p) for w in words("xo.", 5) for p in [left, right]]) ==> true
        "#,
    );
}

#[test]
fn a_game_on_a_graph_names_its_vertices() {
    check_with_rules(
        r#"
        taken(g) = [delete_vertices(g, concat([w], neighbours(g, w))) for w in vertices(g)]; 0 ==> 0
        ruleset whole(g) = impartial(map(taken(g), whole)); 0                               ==> 0
        ruleset nodes(g) = if count(components(g)) > 1 then sum(map(components(g), nodes)) else impartial(map(taken(g), nodes)); 0 ==> 0
        all([nodes(path_graph(n)) == whole(path_graph(n)) == dawsons_chess(n) for n in 1..7]) ==> true
        g = graph("a-b c-d-e"); map(moves(nodes(g)), move_words) == map(moves(whole(g)), move_words) ==> true
        [move_words(moves(whole(g))[0]), moves(whole(g))[3]]    ==> [remove vertices a, b, whole(graph("a-b"))]
        "#,
    );
}

#[test]
fn the_forms_in_a_position_or_a_lambda_outlast_a_long_loop() {
    check(
        "t = ^ + 11; ruleset h(g) = {g | t}; p = h(v + 12); f = let g = * + 13 in x -> g + x; t = 0; count([0 for a in 1..30000 if *(a) + * == 0]); [moves(p, left), moves(p, right), as_written(f(1))] ==> [[v + 12], [^ + 11], * + 13 + 1]",
    );
}

#[test]
fn a_game_is_played_by_typing_squares_calls_or_arguments() {
    let play = |game: &str, typed: &[&str]| {
        let form = session().eval(game).unwrap().unwrap().to_form().unwrap();
        let mut game = Match::new(form, Player::Left).unwrap();
        for typed in typed {
            game.play(&game.read_move(typed, |_| None)?)?;
        }
        game.form().text(Style::Plain, 100)
    };
    assert_eq!(play("s(9)", &["s(8)", "6", "option 2"]).unwrap(), "s(3)");
    assert_eq!(play("k(5)", &["k(1)+k(2)", "2: k(0) + k(1)"]).unwrap(), "k(1) + k(0) + k(1)");
    assert_eq!(play(r#"plain("xoxo")"#, &["C1 B1", "option 1"]).unwrap_err().to_string(), "Right has no move.");
    assert_eq!(play(r#"quick("ox.oxo")"#, &["b1-a1", "2: a1-b1"]).unwrap(), r#"quick("x.") + quick(".oo")"#);
    assert_eq!(play("s(9)", &["7"]).unwrap_err().to_string(), "Left's moves: s(8), s(6).");
}

#[test]
fn a_position_keeps_the_rules_that_it_was_made_with() {
    check(
        "
        t = 1; up_to(n) = min([n, t]); ruleset h(n) = impartial([h(n - k) for k in 1..up_to(n)]); g = h(5); t = 3; [g, h(5), h(6)] ==> [*, *, *2]
        t = 1; by(n) = t; ruleset h(n) = by(n); f(n) = h(n); a = f(0); t = 2; [a, f(0)]     ==> [1, 2]
        ruleset h(n) = n; f(n) = h(n); a = f(1); ruleset h(n) = -n; [a, f(1)]               ==> [1, -1]
        t = 1; ruleset h(f) = f(0); u(n) = t; a = h(u); b = h([u][0]); t = 2; [a, b, h(u), h(x -> u(x) + 1)] ==> [1, 1, 2, 3]
        ruleset a(n) = if n == 0 then 0 else {b(n - 1)|}; ruleset b(n) = {|a(n)}; [a(2), moves(a(1), left)] ==> [0, [b(0)]]
        ruleset h = n -> impartial([h(k) for k in 0..n - 1]); h(3)                          ==> *3
        ruleset h(n) = if n == 0 then 0 else canonical(h(n - 1)) + 1; h(2000)               ==> 2000
        ruleset h(n) = n; g = h(2); ruleset j(n) = {g|}; j(0)                               ==> 3
        ruleset h(n) = 1 / n; g = h(0); as_written(g)                                       ==> h(0)
        ruleset = 3; ruleset + 1                                                            ==> 4
        ruleset(n) = n; ruleset in [ruleset]                                                ==> true
        ",
    );
}

#[test]
fn play_that_goes_round_in_circles_has_a_loopy_value() {
    check_with_rules(
        r#"
        ruleset round(n) = {round(1 - n) | }; round(1)                          ==> on
        ruleset slide = patterns("x. -> .x", ".x -> x."); slide("x.") == tis    ==> true
        "#,
    );
}

#[test]
fn faults_point_into_the_rules() {
    let report = |input: &str| Session::new().eval(input.trim()).expect_err(input).render(false);
    let inputs = r#"
        ruleset h(n) = {h(n - 1) | 1 / n}; h(1)
        ruleset h(n) = {h(m) | }; moves(h(1), left)
        ruleset h(n) = [h(n - 1)]; h(1)
        ruleset h(n) = h(1 - n); h(1)
        ruleset h(n) = -h(1 - n); moves(h(1), left)
        ruleset h(n) = canonical(h(n)); h(1)
        ruleset h(n) = {2 * h(n) | }; h(1)
        ruleset h(n) = let _ = print(n) in 0; h(1)
        ruleset h(n) = read("a.txt"); h(1)
        ruleset h(n) = n; h(1, 2)
        ruleset h = 3
        ruleset h(n) = *(n); period(h)
    "#;
    insta::assert_snapshot!(inputs.trim().lines().map(report).collect::<Vec<_>>().join("\n\n"));
}

#[test]
fn a_stopped_assert_says_how_far_it_got() {
    let (mut session, calls) = (Session::new(), Arc::new(AtomicUsize::new(0)));
    let counter = calls.clone();
    let tick =
        move |arguments: &[cgt_eval::Value]| Ok((counter.fetch_add(1, Ordering::Relaxed) + arguments.len()).into());
    session.set("tick", cgt_eval::Value::Function(cgt_eval::Function::foreign("tick", tick))).unwrap();
    let budget = Budget::new().timeout(move || calls.load(Ordering::Relaxed) > 1234);
    let input =
        Source::typed("assert all([all([tick() >= 0 and sum(1..999) > j for j in [7]]) for n in 1..pow(10, 20)])");
    let error = session.run(&input, &budget, &mut NoHost).unwrap_err();
    assert_eq!(error.context(), Some("it had held in 1,234 cases, and reached n = 1235, j = 7"));
    assert_eq!(session.run(&Source::typed("sum(1..999)"), &budget, &mut NoHost).unwrap_err().context(), None);
}

#[test]
fn a_position_is_saved_as_its_call_while_its_rules_are_written_alike() {
    const RULES: &str = "steps = [1, 3]; less = n -> [n - k for k in steps if k <= n]; below(n) = less(n)
        ruleset s(n) = {[s(m) for m in below(n)] | }";
    let saved = |again: &str| {
        let mut desk = Desk::with_files(&[("day.cgt", "")]);
        let statements = format!("{RULES}\ng = s(5); h = heap_game(below, 4)\n{again}\nsave \"day.cgt\"");
        desk.run(&mut Session::new(), &statements).unwrap();
        let script = String::from_utf8(desk.files.remove(0).1).unwrap();
        ["s(5)", "heap_game(below, 4)"].map(|call| script.contains(call))
    };
    assert_eq!(saved(RULES), [true, true]);
    assert_eq!(saved(&RULES.replace("| }", "| 0}")), [false, true]);
    assert_eq!(saved(&RULES.replace("= less(n)", "= []")), [false, false]);
    assert_eq!(saved(&RULES.replace("[1, 3]", "[1]")), [false, false]);
    assert_eq!(saved(&RULES.replace("k <= n", "k < n")), [false, false]);
}
