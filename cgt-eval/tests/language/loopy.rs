//! Loopy games: their notation reads back, and its faults are named.

use cgt_core::{Form, Game, Style};
use cgt_eval::{Session, TEXT_LIMIT, Value};
use cgt_loopy::{Graph, Loopy, Target};

use crate::{check, value};

fn check_reads_back(game: &Loopy) {
    for &style in Style::ALL {
        let text = game.text(style, TEXT_LIMIT).unwrap();
        assert_eq!(value(&text).to_loopy().unwrap().equals(game), Ok(true), "{text}");
    }
}

/// A ring of moves, with a few other moves to nodes and to small games.
fn random_graph(random: &mut fastrand::Rng) -> Form {
    let leaves = [Game::ZERO, Game::STAR, Game::UP, Game::from(1), Game::from(-2).tiny() - Game::from(1)];
    let count = random.usize(1..7);
    let node = |index: usize| {
        let mut sides = [(); 2].map(|()| {
            let target = |random: &mut fastrand::Rng| match random.u8(..5) {
                0 => Target::Node(random.usize(..count)),
                _ => Target::Game(leaves[random.usize(..leaves.len())].into()),
            };
            Vec::from_iter((0..random.usize(1..3)).map(|_| target(random)))
        });
        sides[random.usize(..2)][0] = Target::Node((index + 1) % count);
        sides
    };
    Graph::new(&Vec::from_iter((0..count).map(node))).unwrap().form(0)
}

#[test]
fn random_values_and_graphs_read_back() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..1000 {
        let form = random_graph(&mut random);
        let game = cgt_loopy::value(form).unwrap();
        check_reads_back(&game);
        let written = (-form).text(Style::Plain, TEXT_LIMIT).unwrap();
        assert_eq!(value(&written).to_loopy().unwrap().equals(&-&game), Ok(true), "{written}");
    }
}

#[test]
fn named_values_read_back() {
    let names = "[on, over, upon, degree(upon), tiny(on), tiny(2over), tiny({on|1}), +-on, +-over, +-(2over), dud, tis, \
                 {0|tiny(on)}, {on|{0|off}}, a{0,{1|1,{*,{1*|1*,a}|*}}|0}]";
    let Value::List(games) =
        value(&format!("[s * g + x for g in {names} for s in [1, -1] for x in [0, *, *2, *5, 2, -1/2*3]]"))
    else {
        panic!("a comprehension is a list")
    };
    games.iter().for_each(|game| check_reads_back(&game.to_loopy().unwrap()));
}

#[test]
fn a_shared_node_is_written_once_and_no_label_is_down() {
    let game = value("f(n) = if n == 0 then upon else {f(n - 1) | {f(n - 1) | -n}}; f(6) + 5 * upon + {0|{0|off}}")
        .to_loopy()
        .unwrap();
    check_reads_back(&game);
    let ladder = (0..40).map(|node: usize| [1, 2].map(|step| vec![Target::Node((node + step) % 40)]));
    let text = Graph::new(&Vec::from_iter(ladder)).unwrap().form(0).text(Style::Plain, 1000).unwrap();
    assert!(text.contains("N1{") && !text.contains('v'), "{text}");
    assert_eq!(value(&format!("count_positions({text})")).to_string(), "40");
}

#[test]
fn loopy_games_mix_with_the_rest_of_the_language() {
    check(
        r#"
        upon = 3; tis(n) = n; [upon, tis(1), tisn]        ==> [3, 1, 0 & -1]
        a = 5; [a{0|a}, {0|a}]                            ==> [over, 1]
        {[0, *], pass | 0} == ^[on]*                      ==> true
        [on >= 0, tis <= 0, dud <| 0, over |> *]          ==> [true, false, true, true]
        ruleset f(n) = {n | f(n)}; f(2)                   ==> 2over
        ruleset p = patterns("x. -> .x", ".x -> x."); p("x.") ==> 1 & 0
        {b | b{0|b}}                                      ==> over
        sort([on, 1, under, 0, off, over])                ==> [off, under, 0, over, 1, on]
        distinct([over, over + *, {|on}, 0])              ==> [over, 0]
        [over in [1, {0|pass}], is_number(on)]            ==> [true, false]
        [{over|} + 1, 1/2 * {over|}]                      ==> [2, 1/2]
        [mean({2over|0}), temperature({2,pass|0})]        ==> [1, 1]
        as_written(1 - 2over)                             ==> 1 - (2over)
        grundy(a{0,{a|a}|0,{a|a}})                        ==> 1
        loopy_poker_nim([1, 2], 3, 0) + over              ==> over
        [parse(text(g)) == g for g in [2over, upon, tis, *[2#], misere({*|0,*}, "dead-ending")]] ==> [true, true, true, true, true]
        [parse("{|on}"), parse("tis"), parse("omega + 1")] ==> [0, 1 & 0, omega + 1]
        [parse("1/3"), parse("-2/3 + 1")]                 ==> [1/3, 1/3]
        parse("birthday({|on})")                          ==> Input
        parse("0 & 1")                                    ==> Input
        "#,
    );
}

#[test]
fn a_cycle_may_pass_through_a_sum_or_a_graph() {
    check(
        "
        ruleset f(n) = {f(n) + 0 | }; f(1)                                        ==> on
        ruleset f(n) = if n == 0 then {|} else {0 | f(n) + f(0)}; f(1)            ==> over
        ruleset f(n) = {0 | f(n) + *}; f(1) == a{0 | {*, a | a}}                 ==> true
        ruleset f(n) = {0 | f(n), pass}; f(1)                                     ==> over
        ruleset f(n) = {0 | -f(n), pass}; f(1) == a{0 | a, b{b, a | 0}}           ==> true
        ruleset f(n) = a{0 | {a, f(n) | *}}; f(1) == a{0 | {a | *}}               ==> true
        ruleset f(n) = {0 | f(n), kayles(1000000001), 1:1}; f(1) == {0 | pass, canonical(kayles(1000000001))} ==> true
        ruleset f(n) = {0 | f(n)}; conjunctive(f(1), f(1))                        ==> over
        ruleset f(n) = {f(n) + 1 | 0}; f(1)                                       ==> Limit
        ruleset f(n) = {0 | f(n) + f(n)}; f(1)                                    ==> Limit
        ruleset f(n) = {0 | f(n) + over}; f(1)                                    ==> Limit
        ruleset f(n) = {0 | 1:f(n)}; f(1)                                         ==> Limit
        ruleset f(n) = {0 | f(n):1}; f(1)                                         ==> Limit
        ruleset f(n) = {0 | f(n):*}; f(1)                                         ==> Limit
        ",
    );
}

/// Unrolling the cycle as it is written and ending it in `off` or in `on` gives a lower and an upper bound.
#[test]
fn a_cycle_through_a_sum_lies_between_its_cut_off_forms() {
    for term in ["*", "*2", "*3", "{*|*}"] {
        for [left, right] in [["0", "X"], ["X, *", "0"], ["1", "X, ^"], ["{X | -1}", "X"], ["X", "{1 | X}"]] {
            let body = |option: &str| format!("{{{left} | {right}}}").replace('X', &format!("{option} + {term}"));
            let (looped, cut) = (body("f(n)"), body("cut(n - 1, end)"));
            check(&format!(
                "ruleset f(n) = {looped}; cut(n, end) = if n == 0 then end else {cut}; \
                 cut(5, off) <= f(0) and f(0) <= cut(5, on) ==> true"
            ));
        }
    }
}

#[test]
fn a_terminal_shows_what_a_loopy_move_is_worth() {
    let shown = value("moves(over, right)").display(Style::Plain, TEXT_LIMIT).unwrap();
    assert_eq!(shown.text, "pass: leaves over, worth over");
}

#[test]
fn any_loopy_game_is_explained() {
    let carousel = "a{0,{1|1,{*,{1*|1*,a}|*}}|0}";
    let compared = value(&format!("explain({carousel} > -1)")).to_string();
    assert!(compared.contains("holds. Left, going second, can") && compared.ends_with("is true."), "{compared}");
    assert!(value("explain(1 & 0)").to_string().contains("The outcome is PHat"));
}

#[test]
fn the_thermograph_of_a_stopper_is_drawn_from_temperature_0() {
    let labels = |input: &str| {
        let svg = value(input).picture().unwrap().unwrap().svg();
        Vec::from_iter(svg.split("</text>").filter_map(|text| Some(text.rsplit_once('>')?.1.trim().to_owned())))
    };
    assert_eq!(labels("thermograph({4over|2})")[..5], ["1", "0", "4", "3", "2"]);
    assert_eq!(labels("thermograph(2over)")[..2], ["0", "2"]);
    assert_eq!(labels("[thermograph(upon), thermograph(3), thermograph(+-1)]")[..6], ["1", "0", "3", "1", "0", "−1"]);
    check(r#"draw(+-on, "thermograph") ==> Input"#);
}

#[test]
fn faults_are_named() {
    for (input, message) in [
        ("{1|0 + pass}", "`pass` must be a whole option"),
        ("a = 1; a{a|a + 1}", "the label `a` must be a whole option"),
        ("n = 2; n{1|0}", "`n` labels this form, but is not an option in it"),
        ("{a{a|}, a{|a} | a}", "several forms here have the label `a`"),
        ("1 < 3 & 2 < 5", "`&` joins the two sides"),
        ("3 & 2 & 1", "`&` joins just two sides"),
        ("0 & 1", "must be at least the offside"),
        ("1/3over", "not a power of 2"),
        ("birthday(on)", "this needs a short game, and `on` is loopy"),
        ("moves(1 & 0, left)", "no moves of its own"),
        ("temperature({on|1||0|off})", "is infinite"),
        ("100000 * upon", "moves deep"),
    ] {
        let error = Session::new().eval(input).unwrap_err();
        assert!(error.message().contains(message), "{input}: {error}");
    }
}

#[test]
fn a_loopy_game_is_compared_with_any_fraction() {
    check(
        "[on > 1/3, -22/7 > off, over < 1/3000, on == 1/3]                ==> [true, true, true, false]
         [compare(g, 1/3) for g in [dud, {on|0}, 1/4 + over, 3/8 + under]] ==> [||, ||, <, >]
         [compare(x, 1 & 0) for x in [-1/3, 1/3, 4/3]]                     ==> [<, ||, >]
         [sort([on, 1/3, over, off]), max([1/3, on])]                      ==> [[off, over, 1/3, on], on]",
    );
}
