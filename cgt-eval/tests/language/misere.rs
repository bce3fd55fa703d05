//! Misère play of users' rulesets, and of sums that mix several games.

use crate::check;

#[test]
fn a_multiple_pretends_to_be_a_power() {
    check(
        r#"
        q = misere_quotient("0.75"); [pretending(q, 0), pretending(q, 0 * octal("0.75", 2)), pretending(q, 1000001 * octal("0.75", 1))] ==> [1, 1, a]
        q = misere_quotient(kayles); all([pretending(q, k * kayles(n)) == pretending(q, sum(repeat([kayles(n)], k))) for k in 63..68 for n in 1..12]) ==> true
        q = misere_quotient(*2); pretending(q, 100 * *2) == pretending(q, *2 + *2) ==> true
        pretending(misere_quotient(kayles), 100 * nim(2)) ==> Input
        "#,
    );
}

#[test]
fn a_users_ruleset_has_the_quotient_of_the_built_in_game() {
    let rules = r#"ruleset k(n) = impartial([k(a) + k(n - t - a) for t in [1, 2] if t <= n for a in 0..n - t]);
        ruleset d = patterns("xx -> ..");"#
        .replace('\n', "");
    check(&format!(
        r#"
        {rules} [quotient_order(misere_quotient(k, n)) for n in [5, 9, 12, 27]]                 ==> [12, 18, 24, 40]
        {rules} pretending(misere_quotient(k, 27)) == pretending(misere_quotient(kayles, 27))   ==> true
        {rules} q = misere_quotient(k(9)); all([(pretending(q, k(a) + k(b)) in p_portion(q)) == (misere_outcome(kayles(a, b)) == "P") for a in 0..7 for b in 0..9]) ==> true
        {rules} quotient_order(misere_quotient(d("xxxxxxxxxxxxxx")))                            ==> 24
        ruleset s(n) = {{[s(n - 1) for _ in 1..n] | }}; misere_quotient(s, 3)                   ==> Input
        "#
    ));
}

#[test]
fn several_heap_games_take_heaps_of_any_size() {
    // Each distance is a multiple of the periods, and the sums of small heaps are searched.
    check(
        r#"
        g(a, b) = octal("0.75", a) + subtraction([1, 2], b); far = 600000000; all([(misere_outcome(g(a + far, b + far)) == "P") == (misere_grundy(g(a, b)) == 0) for a in 8..9 for b in 3..8]) ==> true
        g(a, b) = subtraction([1, 2], a) + subtraction([1, 2, 3], b); far = 1200000000; all([count(misere_winning_moves(g(a + far, b + far))) == count([m for m in moves(g(a, b)) if misere_grundy(m) == 0]) for a in 12..14 for b in 12..15]) ==> true
        "#,
    );
}

#[test]
fn a_vast_nim_heap_is_won_by_moving_in_it() {
    check(
        "
        misere_outcome(subtraction([1, 2], 1000000000) + nim(1000000000))         ==> N
        misere_outcome(kayles(5) + nim(1000000000))                               ==> N
        misere_outcome(nim(2000) + *2000)                                         ==> P
        ",
    );
}
