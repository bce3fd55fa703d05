//! What expressions evaluate to.

use cgt_core::{Budget, Style};
use cgt_eval::{Error, Host, NoHost, Session, Source, Value};

use crate::{check, shown, value};

#[test]
fn numbers_are_exact_at_any_size() {
    check(
        "
        9223372036854775807 + 1                 ==> 9223372036854775808
        -9223372036854775807 - 2                ==> -9223372036854775809
        n = -9223372036854775807 - 1; [-n, n / -1, abs(n), mod(n, -1)] ==> [9223372036854775808, 9223372036854775808, 9223372036854775808, 0]
        4294967296 * 4294967296 / 4294967296    ==> 4294967296
        1/3 + 1/6                               ==> 1/2
        1/3 + 2/3 + *                           ==> 1*
        1/3 + {0|1}                             ==> 5/6
        {0|1} - 1/3                             ==> 1/6
        {0|1} * {2|}                            ==> 3/2
        1/3 * {2|}                              ==> 1
        1/3 < {0|1}                             ==> true
        {0|1} > 1/3                             ==> true
        {0|1} == 1/3                            ==> false
        1/3 + *                                 ==> 1/3 + *
        * + 1/3                                 ==> 1/3 + *
        1/3 < *                                 ==> false
        {1/3|}                                  ==> Input
        1 / (* + *)                             ==> Input
        [mod(-7, 2), mod(7, -2), mod(7/2, 1)]   ==> [1, -1, 1/2]
        mod(1, 0)                               ==> Input
        [pow(0, 0), pow(0, 5), pow(-2/3, -3)]   ==> [1, 0, -27/8]
        [pow(-1, pow(2, 70)), pow(-1, -pow(3, 70)), pow(1, pow(2, 70))] ==> [1, -1, 1]
        pow(0, -1)                              ==> Input
        pow(2, 1/2)                             ==> Input
        pow(2, 1000000) + 1/2 - pow(2, 1000000) ==> 1/2
        1 / pow(2, 1000000) > ^                 ==> true
        [round(-5/2), round(-1/3), round(1250, -2), ceiling(-1/2)] ==> [-3, 0, 1300, 0]
        [decimal(-1/200, 2), decimal(-1/300, 2), decimal(7, 0), decimal(1/8, 5)] ==> [-0.01, 0.00, 7, 0.12500]
        [gcd([]), gcd(0, -4), gcd(24, 36, 60)]  ==> [0, 4, 12]
        [digits(0, 2), digits(255, 16)]         ==> [[], [15, 15]]
        digits(5, 1)                            ==> Input
        ",
    );
}

#[test]
fn games_remember_their_form_and_show_their_value() {
    check(
        "
        <1|-1>+*                                ==> {1*|-1*}
        [k * ^ for k in -1..2]                  ==> [v, 0, ^, ^^]
        g = {1|0}; -g                           ==> {0|-1}
        3 +- 1                                  ==> {4|2}
        +-([1, 1*])                             ==> {1,1*|-1,-1*}
        {[], [0, *] | [0], []}                  ==> ^*
        n = 2; *(n + 1)                         ==> *3
        1Miny(1 + 1)                            ==> {{3|1}|1}
        1:(-1):1                                ==> 3/4
        g = {*|*}; [g:1, canonical(g):1]        ==> [^, 1]
        (1 - 1):1                               ==> 1
        (* + *):1                               ==> ^
        sum([*, *]):1                           ==> ^
        [g:1 for g in distinct([{*|*}, 0])]     ==> [^]
        sum([])                                 ==> 0
        sum([{k|-k} for k in 1..2])             ==> {{3|1}|{-1|-3}}
        g = ^; g * 3                            ==> Input
        1/2 * ^                                 ==> Input
        *(-1)                                   ==> Input
        {[[0]]|}                                ==> Input
        [1] + [2]                               ==> Input
        ",
    );
}

#[test]
fn numbers_are_terms_beside_a_game_and_where_forms_are_seen() {
    check(
        "
        [misere_outcome(g) for g in [-2 + 1/2 + *, * + -2 + 1/2]]   ==> [N, N]
        n = 3; as_written(n - 1 + *)            ==> 3 + -1 + *
        as_written(sum([1, 1, *]))              ==> 1 + 1 + *
        as_written(1 + 1/3 + * + 2/3)           ==> 1 + 1 + *
        as_written(1/2 + 1/2 - (-1))            ==> 1/2 + 1/2 + 1
        as_written(1/3 + 1/2)                   ==> Input
        as_written((1/2 + 1/2))                 ==> 1
        as_written((1/2 + 1/2) + *)             ==> 1 + *
        as_written({1 + 1|})                    ==> {2|}
        n = 3; as_written(n - 1)                ==> 2
        g = 1/2 + 1/2; as_written(g)            ==> 1
        as_written(max(1 + 1, 0))               ==> 2
        as_written(selective(1 + 1, 1 - 1))     ==> selective(1 + 1, 1 + -1)
        shown = as_written; shown(1 + 1)        ==> 1 + 1
        moves = 2; moves(1 + 1, left)           ==> [0 + 1, 1 + 0]
        moves(g) = as_written(g); moves(1 + 1)  ==> 2
        ",
    );
}

#[test]
fn a_sum_of_numbers_is_explained_played_and_drawn_as_a_sum() {
    let sum = "1/2 + 1/2";
    type Run = fn(&mut Session, &Source, &Budget, &mut dyn Host) -> Result<Option<Value>, Error>;
    let run = |run: Run, text: &str| {
        run(&mut Session::new(), &Source::typed(text), &Budget::new(), &mut NoHost).unwrap().unwrap()
    };
    assert_eq!(run(Session::run_as_written, sum).to_form().unwrap().text(Style::Plain, 99).unwrap(), sum);
    assert_eq!(run(Session::run_unsolved, sum), Value::from(1));
    for subject in [sum, "1/2 + 1/2 == 1", "1 >= 1/2 + 1/2"] {
        let explanation = run(Session::explain, subject).to_string();
        assert!(explanation.contains(sum), "{explanation}");
        assert_eq!(explanation, value(&format!("explain({subject})")).to_string());
    }
    assert!(value("explain(1/2 + 1/2 == 1)").to_string().contains("play their difference 1/2 + 1/2 + -1 with"));
    assert!(value("draw(1/2 + 1/2)").to_string().contains(sum));
}

#[test]
fn comparisons_see_canonical_values() {
    check(
        r#"
        [0 < ^ < 1/2, 0 < * < 1, 1 < 0 < 1 / (1 - 1)]       ==> [true, false, false]
        [* <> 0, * <| 0, * |> 0, 0 <| 0, ^ <| 0, ^ |> 0]    ==> [true, true, true, false, false, true]
        [* <= 0, * >= 0, * != 0, 0 <= 0]                    ==> [false, false, true, true]
        [{0|1}, [* + *]] == [1/2, [0]]                      ==> true
        [[1] == [1, 2], [1, 2] < [1, 3], [1] < [1, 0], [*] < [0], "ab" < "b"] ==> [false, true, true, false, true]
        [left == left, left != right, true == false]        ==> [true, true, false]
        [{0|1} in [*, 1/2], 1/2 in [{0|1}], 1/3 in [*], ^ not in [], [0] in [[* + *]]] ==> [true, true, false, true, true]
        ["RB" in "BRB", "G" in "BRB", 1 in ["a", 1]]        ==> [true, false, true]
        outcome(0) == 0                                     ==> Input
        outcome(0) in [0, 1]                                ==> Input
        ["P"] == [0]                                        ==> Input
        true < false                                        ==> Input
        1 == [1]                                            ==> Input
        [false and 1, true or 1, not 1 > 2]                 ==> [false, true, true]
        true and 1                                          ==> Input
        if 0 then 1 else 2                                  ==> Input
        distinct([1, {0|}, 2 - 1, 1* + *, [1], [{0|}], "1"]) ==> [1, [1], 1]
        tally([{0|1}, 1/2, *, {0|0}, -1])                   ==> [[-1, 1], [*, 2], [1/2, 2]]
        tally("BRRB")                                       ==> [[B, 2], [R, 2]]
        sort([1, 1/3, ^, 1/4, 7/3, -1])                     ==> [-1, ^, 1/4, 1/3, 1, 7/3]
        sort([[1, "b"], [^, "c"], [{0|}, "a"]])             ==> [[^, c], [1, a], [1, b]]
        sort(["a", [0], true, 1])                           ==> [1, true, a, [0]]
        [max(0, *, 1), min([1, *, -1]), max("a", "b"), max(3)] ==> [1, -1, b, 3]
        max(0, *)                                           ==> Input
        max(*, 0, ^)                                        ==> Input
        min([])                                             ==> Input
        "#,
    );
}

#[test]
fn searching_a_long_list_again_and_again_agrees_with_a_plain_search() {
    check(
        r#"
        xss = [[{k|j} + j * * for k in -9..20] for j in -5..5]; all([({a|b} in xs) == any([{a|b} == x for x in xs]) for a in -9..9 for xs in xss for b in -5..5]) ==> true
        xs = [{k|} for k in 0..40]; [k for k in [3, 0, 41, 42, 2, 1/2, 20] if k in xs] ==> [3, 41, 2, 20]
        xs = 1..40; [k in xs for k in [1, 50, "a"]] ==> Input
        "#,
    );
}

#[test]
fn sorting_extends_the_game_order_whatever_order_it_starts_from() {
    check(
        "
        d = subsets([0, 1, -1, *]); xs = [{a|b} for a in d for b in d]; ys = sort(xs); all([not ys[j] < ys[i] for i in 0..255 for j in i..255]) ==> true
        d = subsets([0, 1, -1, *]); xs = [{a|b} for a in d for b in d]; [count(distinct(xs)), sort(xs) == sort(reverse(xs))] ==> [22, true]
        ",
    );
}

#[test]
fn lists_and_strings() {
    check(
        r#"
        [3..1, 2..2, -1..1]                                 ==> [[], [2], [-1, 0, 1]]
        9223372036854775807..9223372036854775808            ==> [9223372036854775807, 9223372036854775808]
        [k for k in 9223372036854775807..9223372036854775808] ==> [9223372036854775807, 9223372036854775808]
        1..3/2                                              ==> Input
        xs = 1..4; [xs[{0|}], xs[..1], xs[3..9], xs[4..], xs[9..], xs[2..1], xs[..-1]] ==> [2, [1, 2], [4], [], [], [], []]
        s = "a±c"; [s[1], s[1..], count(s), reverse(s), [x for x in s]] ==> [±, ±c, 3, c±a, [a, ±, c]]
        [1, 2][2]                                           ==> Input
        [1, 2][-1]                                          ==> Input
        [1, 2][pow(2, 64)]                                  ==> Input
        [index_of("a±cbc", "bc"), index_of("abc", "c")]     ==> [3, 2]
        index_of("abc", "ac")                               ==> Input
        [1, 2][-1..]                                        ==> Input
        [[a, b] for a in 1..3 if a != 2 for b in a..3 if b != 2] ==> [[1, 1], [1, 3], [3, 3]]
        [[x for x in 1..x] for x in 0..2]                   ==> [[], [1], [1, 2]]
        [x for x in [[1, 2], [3]] for x in x]               ==> [1, 2, 3]
        x = 7; [x for x in 1..2]; x                         ==> 7
        [a + c for [a, [_, c], _] in [[1, [2, 3], 4]]]      ==> [4]
        [a for [a, b] in [[1]]]                             ==> Input
        [a, b] = [1, 2]; [a, b] = [b, a]; [a, b]            ==> [2, 1]
        let a = 1, [b, c] = [a + 1, 5], a = b * c in a + 1  ==> 11
        [let a = 1 in a, let b = 2 in let a = 3 in a * b]   ==> [1, 6]
        [concat(), concat("a", "b"), flatten([]), repeat([], pow(2, 60))] ==> [[], ab, [], []]
        concat([1], "a")                                    ==> Input
        zip([1], [1, 2])                                    ==> Input
        [split(" a  b "), split("ab", ""), split("a,,b", ",")] ==> [[a, b], [a, b], [a, , b]]
        without([*, 0, {0|0}, 1], [{0|0}])                  ==> [0, 1]
        closure([*2], left_options)                         ==> [*2, 0, *]
        [all([]), any([]), product([])]                     ==> [true, false, 1]
        count(1)                                            ==> Input
        "#,
    );
}

#[test]
fn choices_agree_with_their_definitions() {
    check(
        r#"
        is_rising(t) = t == sort(t); all([multisets(1..n, k) == [t for t in tuples(1..n, k) if is_rising(t)] for n in 0..4 for k in 0..4]) ==> true
        all([subsets(1..n, k) == [t for t in multisets(1..n, k) if t == distinct(t)] for n in 0..4 for k in 0..5]) ==> true
        all([subsets(1..n) == flatten([subsets(1..n, k) for k in 0..n]) for n in 0..5]) ==> true
        all([permutations(1..n) == [t for t in tuples(1..n, n) if t == distinct(t)] for n in 0..5]) ==> true
        all([partitions(n) == sort([t for k in 0..n for t in multisets(1..n, k) if sum(t) == n]) for n in 0..7]) ==> true
        tuples(1..3, 3) == [[a, b, c] for a in 1..3 for b in 1..3 for c in 1..3] ==> true
        words("BRG", 3) == map(tuples("BRG", 3), join)      ==> true
        [count(multisets(0..7, 4)), count(tuples(1..4, 6)), count(partitions(30))] ==> [330, 4096, 5604]
        [tuples([], 0), tuples([], pow(2, 60)), subsets([1], pow(2, 60)), words("", 2)] ==> [[[]], [], [], []]
        "#,
    );
}

#[test]
fn functions() {
    check(
        "
        f(n) = if n < 2 then n else f(n - 1) + f(n - 2); f(100) ==> 354224848179261915075
        s(n) = {[s(n - k) for k in [1, 3] if k <= n] | [s(n - k) for k in [2, 3] if k <= n]}; s(6) ==> {{{1|1,{1|0}}|{0,{1|0}|0}}|{0,{1|0}|0}}
        even(n) = n == 0 or odd(n - 1); odd(n) = n != 0 and even(n - 1); even(1001) ==> false
        f([a, b], c) = a - b - c; [f([5, 2], 1), f([2, 5], 1)] ==> [2, -4]
        f() = 3; f() + f()                                  ==> 6
        twice(f, x) = f(f(x)); [twice(tiny, 0), twice(abs, -1)] == [tiny(^), 1] ==> true
        day_of = birthday; day_of(^)                        ==> 2
        count = count([1, 2]); count([count]) + count       ==> 3
        f(sum) = sum(sum); f([1, 2])                        ==> 3
        count(xs) = 0; count([1])                           ==> 0
        g(x) = x; f(g) = g(1); f(2)                         ==> Input
        f(x) = x; f(1, 2)                                   ==> Input
        f(x) = y; g(y) = f(1); g(2)                         ==> Input
        1; ans + 1; x = 5; ans                              ==> 2
        ans                                                 ==> Input
        x = 1                                               ==>
        1; assert true                                      ==>
        ",
    );
}

#[test]
fn lambdas() {
    check(
        "
        map([1, 2], x -> x + 1)                                 ==> [2, 3]
        add = (a, b) -> a + b; add(1, *)                        ==> 1*
        map([[1, 2]], [a, b] -> a - b)                          ==> [-1]
        f = (n, [a, b]) -> n * a + b; f(2, [3, 4])              ==> 10
        adder(n) = x -> x + n; f = adder(1); g = adder(2); [f(0), g(0), f == adder(1), f == g] ==> [1, 2, true, false]
        [f(10) for f in [x -> x * k for k in 1..3]]             ==> [10, 20, 30]
        curry = a -> b -> c -> [a, b, c]; f = curry(1); g = f(2); g(3) ==> [1, 2, 3]
        twice(f) = x -> f(f(x)); g = twice(x -> 2 * x); g(1)    ==> 4
        let x = 5 in map([1], x -> x)                           ==> [1]
        k = 1; f = x -> x + k; at(g) = g(0); a = at(f); k = 2; [a, at(f)] ==> [1, 2]
        h(n) = n; f(n) = map([n], x -> h(x)); a = f(1); h(n) = 0; [a, f(1)] ==> [[1], [0]]
        x -> x  + 1                                             ==> x -> x  + 1
        f = x -> x; f(1, 2)                                     ==> Input
        chain(n) = if n == 0 then abs else let f = chain(n - 1) in x -> f(x); g = chain(50000); g(-1) ==> 1
        ",
    );
    assert_eq!(shown(Session::new().eval(&format!("{}1", "a -> ".repeat(1000)))), "Limit");
}

#[test]
fn a_line_that_ends_in_an_operator_goes_on() {
    assert_eq!(
        value("f(n) =\n  if n < 2 then\n    n else # Why.\n\n  f(n - 1) +\n  f(n - 2)\nf(10) *\n 2").to_string(),
        "110"
    );
    assert_eq!(value("1 + *\n-2").to_string(), "-2");
}

#[test]
fn a_loop_does_not_build_its_range_and_a_slice_may_end_before_the_start() {
    let error = Session::new().eval("[k for k in 1..pow(10, 30) if 1 / (5 - k) > 0]").unwrap_err();
    assert_eq!(error.message(), "division by zero");
    check(r#"w = "abc"; [concat(w[..i - 2], w[i + 1..]) for i in 0..2] ==> [bc, c, a]"#);
}

#[test]
fn an_observed_period_is_the_one_of_the_definition() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut found = 0;
    for _ in 0..400 {
        let (period, start, saltus) = (random.usize(1..4), random.usize(0..6), random.i64(-1..2));
        let mut xs: Vec<i64> = Vec::new();
        for i in 0..random.usize(0..16) {
            xs.push(if i < start + period { random.i64(0..2) } else { xs[i - period] + saltus });
        }
        let n = xs.len();
        let mut candidates =
            (1..n).flat_map(|p| (0..n).map(move |e| (p, e))).filter(|&(p, e)| 2 * e < n && e + 3 * p <= n);
        let least = candidates.find(|&(p, e)| (e..n - p).all(|i| xs[i + p] - xs[i] == xs[e + p] - xs[e]));
        let seen = value(&format!("find_period({xs:?})")).to_string();
        match least {
            Some((p, e)) => assert_eq!(seen, format!("[{p}, {e}, {}]", xs[e + p] - xs[e]), "{xs:?}"),
            None => assert!(seen.starts_with("no period"), "{xs:?}"),
        }
        found += usize::from(least.is_some());
    }
    assert!((100..350).contains(&found));
    check(
        r#"
        find_period([outcome(*(mod(k, 3))) for k in 0..9])      ==> [3, 0, 0]
        find_period([omega + k for k in 0..5])                  ==> [1, 0, 1]
        find_period(repeat([1/3, *], 4))                        ==> [2, 0, 0]
        find_period(repeat([on, over, 1], 3))                   ==> [3, 0, 0]
        find_period([k / 3 for k in 0..5])                      ==> [1, 0, 1/3]
        find_period([{k + 1|k} for k in 0..5])                  ==> [1, 0, 1]
        "#,
    );
}

#[test]
fn the_period_of_a_partizan_subtraction_game_is_the_one_seen() {
    check(
        "
        all([concat(period([a, b]), [0]) == find_period([partizan_subtraction(a, b, n) for n in 0..99]) for [a, b] in [[[1], [2]], [[1, 3], [2, 3]], [[2, 5], [2, 5]]] if count(period([a, b], 40)) == 2]) ==> true
        [period([1, 2], [1, 2]), period(partizan_subtraction([1], [1], 9))] ==> [[3, 0], [2, 0]]
        period(partizan_subtraction, [1], [], 50)               ==> no period found up to 50
        period([1], [0])                                        ==> Input
        period([1], 5, 5)                                       ==> Input
        ",
    );
}

#[test]
fn a_memo_never_changes_an_answer() {
    check(
        "
        f(g) = g:1; [f(0), f({-1|1}), f({*|*}), f([0][0])]              ==> [1, 1/2, ^, 1]
        f(xs) = xs[0]:1; [f([0]), f([{*|*}])]                           ==> [1, ^]
        k = 1; f(n) = n + k; f(1); k = 5; f(1)                          ==> 6
        k = 1; f(n) = n + k; g(n) = f(n); h(n) = g(n); h(1); k = 5; h(1) ==> 6
        k = 1; f(n) = k; g(n) = f(n); f(1); g(1); k = 2; g(1); k = 3; g(1) ==> 3
        f(n) = 1; g(n) = f(n); g(0); f(n) = 2; g(0)                     ==> 2
        g(n) = abs(n); g(-1); abs(n) = 7; g(-1)                         ==> 7
        k = 1; f(n) = k; call(h) = h(0); call(f); k = 2; call(f)        ==> 2
        k = 1; f(n) = k; fs = [f]; g(n) = [h(n) for h in fs]; g(0); k = 2; g(0) ==> [2]
        k = 1; f(n) = k * n; g(xs) = sort_by(xs, f); g([1, 2]); k = -1; g([1, 2]) ==> [2, 1]
        k = 1; f(n) = k; old = f; g(n) = old(n); g(0); f = 0; g(0); k = 2; g(0) ==> 2
        f(n) = ans + n; 1; f(1); f(1)                                   ==> 3
        ",
    );
}

#[test]
#[ignore = "slow"]
fn deep_recursion_works() {
    check(
        "
        f(n) = if n == 0 then 0 else 1 + f(n - 1); f(100000)            ==> 100000
        f(n) = if n == 0 then 0 else 1 + sum(map([n - 1], f)); f(100000) ==> 100000
        f(n) = if n == 0 then 0 else {f(n - 1)|}; f(100000)             ==> 100000
        f(n) = if n == 0 then 0 else 1 + f(n - 1); f(100000); f(200000) ==> 200000
        xs = 1..100000; f(xs, i) = if i < 0 then 0 else xs[i] + f(xs, i - 1); f(xs, 99999) ==> 5000050000
        f(n) = f(n + 1); f(0)                                           ==> Limit
        f(n) = map([n + 1], f); f(0)                                    ==> Limit
        ",
    );
}

#[test]
#[ignore = "slow"]
fn deep_lists_are_compared_hashed_written_and_dropped() {
    let mut session = Session::new();
    session
        .eval("nest(x, n) = if n == 0 then x else [nest(x, n - 1)]; a = nest(0, 100000); b = nest(* + *, 100000)")
        .unwrap();
    for (input, expected) in [
        ("[a == b, a < b, a in [b]]", "[true, false, true]"),
        ("[count(distinct([a, b])), tally([a, b])[0][1], count(sort([a, b, *]))]", "[1, 2, 3]"),
        ("f(x) = 1; f(a) + f(b)", "2"),
        ("count(text(b))", "200001"),
        ("nest = 0; a = 0; b = 0; f = 0", ""),
    ] {
        assert_eq!(shown(session.eval(input)), expected, "{input}");
    }
}

#[test]
#[ignore = "slow"]
fn deep_and_long_expressions_work() {
    let nested = |open: &str, close: &str| format!("{}0{}", open.repeat(100_000), close.repeat(100_000));
    for (input, expected) in [
        (nested("{", "|}"), "100000"),
        (nested("abs(", ")"), "0"),
        (format!("count({})", nested("[", "]")), "1"),
        (vec!["^ + *"; 150_000].join(" + "), "^150000"),
    ] {
        assert_eq!(shown(Session::new().eval(&input)), expected, "{input:.20}");
    }
}

#[test]
fn what_is_too_large_is_refused() {
    check(
        r#"
        pow(2, pow(2, 60))              ==> Limit
        pow(1/3, pow(2, 70))            ==> Limit
        f(n) = if n == 0 then 2 else f(n - 1) * f(n - 1); f(40) ==> Limit
        decimal(1/3, pow(2, 40))        ==> Limit
        1..pow(10, 12)                  ==> Limit
        subsets(1..1474)                ==> Limit
        subsets(1..30)                  ==> Limit
        subsets(1..1000, 500)           ==> Limit
        tuples(1..10, 10)               ==> Limit
        tuples([0], pow(2, 60))         ==> Limit
        tuples(0..1, pow(2, 70))        ==> Limit
        multisets(0..1, pow(2, 64) - 1) ==> Limit
        pairs(1..100000)                ==> Limit
        words("BR", 40)                 ==> Limit
        permutations(1..11)             ==> Limit
        partitions(68)                  ==> Limit
        repeat("BR", pow(2, 63))        ==> Limit
        repeat([0], pow(2, 40))         ==> Limit
        left_options(*1000000000000)    ==> Limit
        s = repeat("a", 100000); replace(s, "a", s) ==> Limit
        "#,
    );
}
