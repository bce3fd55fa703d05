//! When a statement goes on to the next line.

use cgt_parse::{Continuation, parse};

#[test]
fn a_statement_is_open_until_its_last_line() {
    for source in [
        "{1|\n0}",
        "g = <1, ^<2> |\n\n 0>",
        "3 * <1|\n0>",
        "1 < <1|\n0>",
        "f(1, # (\n * < 2\n)",
        "[g for g in xs if g\n< 1 and <1|\n0> > g\n]",
        "domineering(\"..#\n...\")",
        "f(“)”,\n1)",
        "\\left\\{ 1 \\middle|\n0 \\right\\}",
        "⟨1|\n0⟩",
        "1 +\n2 *\n\n  # Why.\n3 / # Why.\n4 -\n5",
        "f(n) =\n if n <\n 2 and\n n >=\n 0 then\n 1 else\n 2",
        "g :=\n 1,\n 2|0",
        "let a = 1,\n b = 2 in\n a ±\n b:\n 1..\n 3",
        "ruleset s =\n n ->\n 2·\n↑ <>\n 0",
    ] {
        let mut continuation = Continuation::default();
        let lines: Vec<&str> = source.lines().collect();
        for (index, line) in lines.iter().enumerate() {
            continuation.feed(line);
            assert_eq!(continuation.is_open(), index + 1 < lines.len(), "{source:?} after line {index}");
        }
        assert_eq!(parse(source).unwrap().statements().len(), 1);
    }
}

#[test]
fn comparisons_comments_and_hopeless_lines_are_not_open() {
    for line in [
        "1 < 2",
        "* < ^",
        "^<2> < G'",
        "v <| 0",
        "* <> <|>",
        "1 # {",
        "\"{\"",
        "help {",
        "{(1}",
        "1 + *",
        "$1 *$",
        "\\pm 1 *",
        "1|",
        "1|·",
        "^<2>",
        "help +",
        "} {",
        "\\frac12 < 1",
    ] {
        let mut continuation = Continuation::default();
        continuation.feed(line);
        assert!(!continuation.is_open(), "{line}");
    }
}
