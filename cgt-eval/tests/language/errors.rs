//! What errors say, and where they point.

use cgt_core::Budget;
use cgt_eval::{Session, Source, builtins};

use crate::Desk;

fn transcript(inputs: &str) -> String {
    let report = |input: &str| Session::new().eval(input.trim()).expect_err(input).render(false);
    inputs.trim().lines().map(report).collect::<Vec<_>>().join("\n\n")
}

#[test]
fn unknown_names() {
    insta::assert_snapshot!(transcript(
        "
        brithday(^)
        LeftStop(^)
        len([1])
        range(5)
        width = 3; widht + 1
        f(heap) = haep; f(1)
        count(BRRB)
        q + 1
        n = 2; n(3)
        help outcmoe
        "
    ));
}

#[test]
fn wrong_arguments_and_operands() {
    insta::assert_snapshot!(transcript(
        r#"
        count(1)
        birthday("BR")
        birthday(1, 2)
        text()
        text(^, "short")
        tuples([0], -1)
        sum([1, *, "a"])
        sort_by([1], 2)
        map([1, "a"], birthday)
        birthday + 1
        {1, *, 1/3|}
        g = ^; g * 3
        outcome(0) == 0
        max([0, *])
        [1, 2][2]
        [a for [a, b] in [1, 2]]
        f(n) = 1 / n; g(n) = f(n - 1); g(1)
        f(n) = n; f()
        f(n) = f(n + 1); f(0)
        subsets(1..100)
        pow(2, pow(2, 60))
        read("absent.txt")
        ⟨1|−1⟩ + "±"
        "#
    ));
}

#[test]
fn failed_asserts() {
    insta::assert_snapshot!(transcript(
        r#"
        assert ^ + ^ == {0|^}
        assert 0 < ^ < ^ + * < 1
        assert 1 < 2 and outcome(*) == "P"
        assert is_number(*)
        assert [k * k for k in 1..99] == concat([1, 4, 8], 4..99)
        assert 1..3 == 1..4
        assert all([g + h == h for [g, h] in pairs([0, *])])
        assert 1
        "#
    ));
}

#[test]
fn places_in_files_and_long_lines() {
    let mut desk = Desk::with_files(&[("lib/rules.cgt", "# Rules.\n\nf(n) = [\n\t1 / n\n]\n")]);
    let long = format!("[{}nothing_here, {}0]", "1, ".repeat(500), "2, ".repeat(500));
    let sources = [
        Source::file("lib/main.cgt", "load \"rules.cgt\"\nf(0)\n"),
        Source::piped("[1,\n 2 + true]", 41),
        Source::typed(long),
        Source::typed("\"\u{1b}[2J\" + 1"),
        Source::typed("{1|0"),
    ];
    let reports =
        sources.map(|source| Session::new().run(&source, &Budget::new(), &mut desk).unwrap_err().render(false));
    insta::assert_snapshot!(reports.join("\n\n"));
}

/// A panic fails this test, and so does an error that cannot say where it arose.
#[test]
#[ignore = "slow"]
fn every_function_answers_or_points_at_the_fault_whatever_it_is_given() {
    let samples = ["0", "-1", "2", "1/3", "{1|0}", "\"\"", "\"B±\"", "[]", "[1, *]", "[[0], \"a\"]", "left", "abs"];
    let mut arguments = vec![String::new()];
    for a in samples {
        arguments.push(a.into());
        arguments.extend(samples.iter().flat_map(|b| [format!("{a}, {b}"), format!("{a}, {b}, {b}")]));
    }
    let mut session = Session::new();
    for builtin in builtins() {
        for input in arguments.iter().map(|arguments| format!("{}({arguments})", builtin.name())) {
            match session.eval(&input) {
                Ok(shown) => assert!(shown.is_some() || builtin.name() == "print", "{input} shows nothing"),
                Err(error) => assert!(error.render(false).contains('^'), "{input} points nowhere"),
            }
        }
    }
}
