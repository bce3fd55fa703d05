//! The functions that are written in the language, against their definitions and the built-in games that they extend.

use cgt_core::Budget;
use cgt_eval::{NoHost, Session, Source};

use crate::{Desk, check, shown, value};

#[test]
fn functions_of_values_agree_with_their_definitions() {
    check(
        r#"
        c(g) = {map(left_options(g), c), if g >= 0 then [0] else [] | map(right_options(g), c), if g <= 0 then [0] else []}; all([companion(g) == c(g) and companion(companion(g)) == g for g in concat(day(2), day(4, "number"))]) ==> true
        o(g) = concat(left_options(g), right_options(g)); e(g) = g == 0 or all(map(o(g), d)); d(g) = g != 0 and all(map(o(g), e)); all([[is_even(g), is_odd(g)] == [e(g), d(g)] for g in concat(day(2), -5..5)]) ==> true
        [is_even(pow(10, 30)), is_odd(misere(*3)), is_even(misere(*3)), companion(pow(10, 9))] ==> [true, true, false, 1000000000]
        all([subordinate(b:h, b) == h for b in [0, 1, *, ^, {-1|1}, {*|*}, {1|-1}, {-1|3/4}, * + *2, 1/2 + ^] for h in day(2)]) ==> true
        subordinate(2, 1/2)                                                     ==> Input
        all([game_power(^, n) == parse(join(["^<", n, ">"])) and game_power_sum(^, n) == parse(join(["^[", n, "]"])) for n in 1..5]) ==> true
        [game_power_sum(^, on) == ^[on], game_power(^, on) == ^<on>, game_power_sum(^, 1/2) == ^:-1] ==> [true, true, true]
        ordinal_product(hackenbush("BR"), hackenbush("BRB")) == hackenbush("BRRBBR") ==> true
        g = domineering(2, 5); all([map(sensible_lines(g, p), last) == (if p == left then left_options(g) else right_options(g)) for p in [left, right]]) ==> true
        sensible_lines({1/4|3/4}, left)                                         ==> [[1/4, 1/2, 0]]
        all([let r = integer_sqrt(n) in r * r <= n < (r + 1) * (r + 1) for n in concat(0..70, [pow(10, 40) - 1, pow(10, 40)])]) ==> true
        "#,
    );
}

#[test]
fn rulesets_agree_with_the_games_that_they_extend() {
    check(
        r#"
        all([heap_game("0.77", n) == kayles(n) and heap_game([1, 3, 4], n) == subtraction([1, 3, 4], n) for n in 0..12]) ==> true
        all([splittles([1, 2], n) == kayles(n) == partizan_splittles([1, 2], [2, 1], n) == partizan_take_and_break("0.77", "0.77", n) for n in 0..9]) ==> true
        all([heap_tartan("0.77", [1, 2], a, b) == *(nim_product(kayles(a), mod(b, 3))) for a in 0..4 for b in 0..3]) ==> true
        all([cake_product("0.7", "0.7", a, b, false) == eatcake(a, b) and cake_product("0.7", "0.7", a, b, true) == turn_and_eatcake(a, b) for a in 0..4 for b in 0..4]) ==> true
        shares = n -> [repeat([n / d], d) for d in 2..n if mod(n, d) == 0]; all([cake_product(shares, shares, a, b, false) == maundy_cake(a, b) for a in [1, 4, 9] for b in 0..12]) ==> true
        all([general_take_away((k, a) -> a >= k, n, 2) == mem(n, 2) and take_away(2, n, 1) == fibonacci_nim(n, 1) for n in 0..12]) ==> true
        all([general_toads_and_frogs(w, 1, 1, false) == toads_and_frogs(w) and general_toads_and_frogs(w, 1, 0, true) == elephants_and_rhinos(w) for w in words("TF.", 4)]) ==> true
        general_toads_and_frogs("T.F.", [-1, 1], 1, false) == backsliding_toads_and_frogs("T.F.") ==> true
        around = without(tuples([-1, 0, 1], 2), [[0, 0]]); b = "xo.|o#x"; [general_clobber(b, around, 1, "o", ".") == kings(b), general_clobber(b, around, 9, "o", ".") == queens(b)] ==> [true, true]
        all([general_clobber(w, [[0, 1], [0, -1]], 1, ".", "o") == anti_clobber(w) for w in words("xo.", 3)]) ==> true
        [push(concat(repeat(".", n), "LR")) for n in 0..3]                      ==> [-3/2, -7/4, -15/8, -31/16]
        all([arc_kayles(path_graph(n)) == dawsons_kayles(n) == weighted_arc_kayles(path_graph(n), repeat([1], n)) for n in 1..7]) ==> true
        all([childish_hackenbush(w) == childish_hackenbush("BRRBG") for w in ["brrbg", "LRRLE", "1001g", "B R R B G"]]) ==> true
        map(["BRX", "0-1", "0 1 B", "0-1:B"], w -> succeeds(childish_hackenbush, w)) ==> [false, false, false, true]
        quotient_order(misere_quotient(notakto("...|...|...")))                 ==> 18
        ruleset f(g) = let m = (p, c) -> [f(mark_vertices(g, u, p)) for u in vertices(g, "green") if any([w in vertices(g, c) for w in neighbours(g, u)])] in {m(left, "blue") | m(right, "red")}; g = mark_vertices(mark_vertices(grid_graph(2, 4), 1, left), 6, right); f(g) == fjords(g) ==> true
        map(moves(fjords("0-1 1-2 2-3 3-4 1:L 3:R"), left), move_words)         ==> [colour vertex 0, colour vertex 2]
        "#,
    );
}

/// By the rules as they are played, a Nimstring position beside a Nim heap is lost just when the heap is its value.
#[test]
fn nimstring_agrees_with_moving_again() {
    check(
        r#"
        cut(es, i) = concat(es[..i - 1], es[i + 1..]); coins(es) = count(distinct(flatten(es))); won(es, heap) = any([not won(es, less) for less in 0..heap - 1]) or any([won(cut(es, i), heap) == (coins(cut(es, i)) < coins(es)) for i in 0..count(es) - 1]); agrees(es) = [heap for heap in 0..3 if not won(es, heap)] == (if succeeds(nimstring, es) then [grundy(nimstring(es))] else []); all(map(subsets([[0, 0], [0, 1], [1, 2], [2, 0], [2, 3], [3, 3], [1, 1]]), agrees)) ==> true
        "#,
    );
}

#[test]
fn the_library_and_a_script_do_not_see_each_others_names() {
    check(
        r#"
        map(xs, f) = 0; after = 0; steps = 0; is_odd(g) = false; left = 3; [push("x"), rooks("x.o"), is_even({3|1})] ==> [1, *, true]
        push(x) = x + 1; kings = 2; [push(1), kings, kings("xo")]               ==> [2, 2, *]
        shove("x"); after                                                       ==> Input
        t = 1; rule(n) = [k for k in [n - t] if k >= 0]; g = heap_game(rule, 2); f(n) = heap_moves(rule, n); a = f(2); t = 2; [g, heap_game(rule, 2), a, f(2)] ==> [0, *, [[1]], [[0]]]
        heap_game(n -> 0..n - 1, 3)                                             ==> *3
        ruleset both(n) = {mem(n, 1) | push("o")}; [both(1), moves(both(1), left)] ==> [{*|-1}, [mem(1, 1)]]
        "#,
    );
}

#[test]
fn positions_read_back_and_are_saved() {
    let calls = [
        r#"kings("LR|R.")"#,
        r#"general_clobber("xo", [[0, 1]], 1, "o", "x")"#,
        r#"partizan_arc_kayles("a-b:B b-c:R c-d")"#,
        "take_away(3/2, 5, 2)",
        "battle_sheep([[2, 0, -2]])",
        "twisted_variant(domineering(2, 2) + 1/2)",
        "heap_game([1, n -> [[1, n - 1] for _ in 2..min(n, 2)]], 4)",
    ];
    for call in calls {
        let option = format!("moves({call}, left)[0]");
        let text = value(&option).to_string();
        assert_eq!(value(&format!("as_written({text})")).to_string(), text);
        assert_eq!(value(&format!("{option} == {text}")).to_string(), "true");
    }
    let mut desk = Desk::with_files(&[("day.cgt", "")]);
    desk.run(&mut Session::new(), &format!("xs = [{}]; f = mem; xs\nsave \"day.cgt\"", calls[..6].join(", "))).unwrap();
    let restored = desk.run(&mut Session::new(), "load \"day.cgt\"; [map(xs, as_written), f(2, 1)]");
    assert_eq!(shown(restored), value(&format!("[map([{}], as_written), *2]", calls[..6].join(", "))).to_string());
    assert_eq!(desk.notes, [""; 0]);
}

#[test]
fn faults_and_notes_point_at_the_call() {
    let report = |input: &str| Session::new().eval(input.trim()).expect_err(input).render(false);
    let inputs = r#"
        1 + splittles([1, 0], 5)
        rooks("x?")
        push("x|o")
        f(g) = weighted_arc_kayles(g, [1]); f("0-1")
        * + game_power(*2, 2)
        heap_game(n -> [n - 2], 3)
        heap_moves(n -> [1 / n], 0)
        partizan_take_and_break("0.7", 3, 4)
        battle_sheep([[1, 0], [0]])
        childish_hackenbush("0-1:B 2-3:R")
        nimstring("0-1 1-2 2-ground")
    "#;
    let mut reports = Vec::from_iter(inputs.trim().lines().map(report));
    let mut desk = Desk::default();
    desk.run(&mut Session::new(), r#"[queens("x o"), arc_kayles("0 1")]"#).unwrap();
    reports.extend(desk.notes);
    insta::assert_snapshot!(reports.join("\n\n"));
}

#[test]
fn an_error_can_be_tested_for_but_a_limit_cannot() {
    check(
        r#"
        f(n) = [error("no") for k in 1..n]; [[k, succeeds(f, k), succeeds(map, [k], f)] for k in 0..1] ==> [[0, true, true], [1, false, false]]
        ruleset h(n) = 1 / n; [succeeds(h, 0), succeeds(h, 1)]                  ==> [false, true]
        succeeds(pow, 2, pow(10, 20))                                           ==> Limit
        "#,
    );
}

#[test]
fn a_cancelled_call_leaves_the_library_usable() {
    let (mut session, input) = (Session::new(), Source::typed("partizan_euclid(33, 27)"));
    let long = Source::typed("partizan_euclid(100001, 100000)");
    assert_eq!(shown(session.run(&long, &Budget::new().interrupt(|| true), &mut NoHost)), "Interrupted");
    assert_eq!(shown(session.run(&input, &Budget::new(), &mut NoHost)), "{*|{*|{*|v}}}");
}

/// A board of up to 63 characters has its regions found in one word, and the same board with a wide wall does not.
#[test]
fn the_quick_ways_with_boards_agree_with_the_plain_ones() {
    check(
        r###"
        same(w, corners) = let rows = [w[..2], w[3..5], w[6..]] in regions(join(rows, "|"), corners) == regions(join([concat(row, repeat("#", 20)) for row in rows], "|"), corners); all([same(concat("x", w), corners) and same(concat("#", w), corners) for w in words(".#", 8) for corners in [true, false]]) ==> true
        all([let b = concat(w[..2], "|", w[3..]) in least_reflection(b) == min(reflections(b)) for w in words(".x", 6)]) ==> true
        [regions(""), least_reflection(""), regions("##"), rewrites("x.|.x", ["x?|?x -> o?|??", "x -> o"])] ==> [[], , [], [o.|.x, x.|.o]]
        "###,
    );
}
