//! What bad input is told.

use cgt_parse::{Continuation, ErrorKind, parse};

const SLIPS: &str = r#"{3|2|1}
{4|3||2,*||1|0}
{1|0
{1|0}}
{1,|0}
{,1|0}
<1|0}
{1|0>
{1 > 0|0}
{1, 2}
{}
1, 2
{∅, 1|0}
{1 2|0}
1 3/2
* || 0
1|0 > 0
0 < 1|0
[1|0]
1/0
1/3*
n*2
3*^
3*n
2*(1 + 2)
3 *5
^ * 3
{1 * |0}
2**3
n^2
2^n
1/2^{10}
2²
*n
^[n]
^^<2>
^<0>
2g
2\omega
∞
$\{0^2|+_2\}$
{0²|⧾2}
^^[on]
1e6
{1|0}^
{1|0}.
G.Mean
birthday g
Tiny
^ + ^ = {0|^*}
birthday(1) = 1
assert g = 0
v = 1
f(v2) = 1
if = 1
f(a, a) = 1
[g for g, h in xs]
[g for (g, h) in xs]
[up for up in xs]
g for g in xs
1 if a else 2
if a then 1
if a: 1 else 2
let a = 1
xs[1:3]
xs[:3]
1..2..3
{1, ..., 5|}
a && b
5 % 2
1 => 0
f(1, 2
"BRRB
load file
g+_2
_1 = 2; -_1
\frac{n}{2}
1 + \alpha
v -> 1
(a, a) -> 1
ruleset s(n)
ruleset up(n) = 0
1 +"#;

#[test]
fn each_slip_is_pointed_at_and_explained() {
    let mut report = String::new();
    for source in SLIPS.lines() {
        let Err(error) = parse(source) else { panic!("{source} was accepted") };
        assert_eq!(error.kind(), ErrorKind::Syntax, "{source}");
        let span = error.span().range();
        let (indent, width) = (source[..span.start].chars().count(), source[span].chars().count());
        report += &format!("{source}\n{}{} {error}\n\n", " ".repeat(indent), "~".repeat(width.max(1)));
    }
    insta::assert_snapshot!(report);
}

#[test]
fn messages_stay_short_and_printable() {
    for source in [
        "1 \u{1b}[2J".to_owned(),
        format!("1 {}", "x".repeat(9999)),
        format!("{{{}|\"\u{1b}\"|1}}", "1,".repeat(999) + "1"),
    ] {
        let message = parse(&source).unwrap_err().to_string();
        assert!(message.len() < 300 && !message.contains(char::is_control), "{message}");
    }
}

/// Also checks that a source which parses is never taken to be unfinished.
#[test]
#[ignore = "slow"]
fn any_run_of_tokens_is_read_or_refused_with_a_valid_span() {
    let tokens: Vec<&str> = r#"{ } { } | | || < > ( ) [ ] , , 0 1 12 / . .. - − + ± * ∗ ^ v ↑ ⇓ ² ₂ ½ _ ⧾ Tiny( tiny g f( = == : ; ‖ ∅ · $ \ \{ \} \mid \frac \ast \uparrow \mathbf " “ ' # -> ruleset save if then else let in for not and help load assert up star é"#
        .split(' ')
        .chain([" ", " ", " ", " * ", "\n"])
        .collect();
    let mut state = 1u64;
    let mut random = |bound: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    };
    let mut accepted = 0;
    for _ in 0..200_000 {
        let source: String = (0..1 + random(7)).map(|_| tokens[random(tokens.len())]).collect();
        let mut continuation = Continuation::default();
        continuation.feed(&source);
        match parse(&source) {
            Ok(_) => {
                accepted += 1;
                assert!(!continuation.is_open(), "{source:?}");
            }
            Err(error) => {
                assert!(source.get(error.span().range()).is_some(), "{source:?}");
                assert_ne!(error.message(), "expected a statement", "{source:?}");
            }
        }
    }
    assert!(accepted > 5000);
}
