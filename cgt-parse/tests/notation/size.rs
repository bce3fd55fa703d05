//! Deep, long and large sources.

use cgt_parse::{ErrorKind, MAX_DEPTH, Node, parse};
use num_bigint::BigInt;

const NESTINGS: [(&str, &str); 12] = [
    ("{", "|0}"),
    ("<0|", ">"),
    ("(", ")"),
    ("[", "]"),
    ("f(", ")"),
    ("-{1,", "|}"),
    ("1+-(", ")"),
    ("Tiny(", ")"),
    ("not ", ""),
    ("if a then b else ", ""),
    ("let a = 1 in ", ""),
    ("", "[0]"),
];

fn nested((before, after): (&str, &str), depth: usize) -> String {
    format!("{}g{}", before.repeat(depth), after.repeat(depth))
}

#[test]
#[ignore = "slow"]
fn everything_nests_100_000_deep() {
    for nesting in NESTINGS {
        assert_eq!(parse(&nested(nesting, 100_000)).map(|program| program.statements().len()), Ok(1), "{nesting:?}");
    }
}

#[test]
fn deeper_is_a_limit() {
    let sources = [nested(("-", ""), MAX_DEPTH + 1), nested(("", "[0]"), MAX_DEPTH + 1), "{".repeat(5_000_000)];
    for source in sources.into_iter().chain(["9".repeat(4_000_000)]) {
        assert_eq!(parse(&source).unwrap_err().kind(), ErrorKind::Limit);
    }
}

#[test]
fn a_long_sum_is_one_node() {
    let program = parse(&vec!["1/2*"; 300_000].join(" + ")).unwrap();
    assert!(matches!(program.nodes().last(), Some(Node::Sum(terms)) if terms.len() == 300_000));
}

#[test]
fn numbers_of_a_million_bits_are_exact() {
    let bottom = BigInt::from(1) << 1_000_000;
    let top = BigInt::from(3).pow(600_000);
    let program = parse(&format!("-{}/{bottom}", &top * 4)).unwrap();
    let [Node::Number(number)] = program.nodes() else { panic!("not a number") };
    assert!(*number.numer() == -top && *number.denom() == bottom >> 2);
}
