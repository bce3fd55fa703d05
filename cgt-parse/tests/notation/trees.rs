//! How sources group, shown as trees in prefix form.

use cgt_parse::{Clause, Node, NodeId, Program, StatementKind, is_name, parse};

fn tree(program: &Program, id: NodeId) -> String {
    let one = |id: &NodeId| tree(program, *id);
    let all = |ids: &[NodeId]| ids.iter().map(one).collect::<Vec<_>>().join(" ");
    let links =
        |links: Vec<(String, &NodeId)>| links.iter().map(|(op, id)| format!(" {op} {}", one(id))).collect::<String>();
    let end = |id: &Option<NodeId>| id.as_ref().map_or("_".to_owned(), one);
    match &program[id] {
        Node::Integer(n) => n.to_string(),
        Node::Number(n) => n.to_string(),
        Node::Literal(l) => {
            let power = l.power.map_or(String::new(), |power| format!(" {power:?}"));
            let tiny = l.tiny.map_or(String::new(), |(sign, id)| format!(" {sign:?}_{}", one(&id)));
            format!("<{} ^{} *{}{power}{tiny}>", l.number, l.ups, l.nimber)
        }
        Node::Nimber(id) => format!("(nimber {})", one(id)),
        Node::String(text) => format!("{text:?}"),
        Node::Boolean(truth) => format!("#{truth}"),
        Node::Name(name) => name.to_string(),
        Node::Form { left, right } => format!("{{{}|{}}}", all(left), all(right)),
        Node::Switch(ids) => format!("(switch {})", all(ids)),
        Node::Negate(id) => format!("(negate {})", one(id)),
        Node::Sum(terms) => format!("(sum{})", links(terms.iter().map(|(op, id)| (format!("{op:?}"), id)).collect())),
        Node::Product(terms) => {
            format!("(product{})", links(terms.iter().map(|(op, id)| (format!("{op:?}"), id)).collect()))
        }
        Node::OrdinalSum(ids) => format!("(ordinal {})", all(ids)),
        Node::Range { from, to } => format!("(range {} {})", one(from), one(to)),
        Node::Compare { first, links: rest } => {
            format!("({}{})", one(first), links(rest.iter().map(|(op, id)| (op.to_string(), id)).collect()))
        }
        Node::Not(id) => format!("(not {})", one(id)),
        Node::And(ids) => format!("(and {})", all(ids)),
        Node::Or(ids) => format!("(or {})", all(ids)),
        Node::If { condition, then, otherwise } => format!("(if {})", all(&[*condition, *then, *otherwise])),
        Node::Let { pattern, value, body } => format!("(let {})", all(&[*pattern, *value, *body])),
        Node::Lambda { parameters, body } => format!("(lambda {} {})", all(parameters), one(body)),
        Node::List(ids) => format!("[{}]", all(ids)),
        Node::Comprehension { element, clauses } => {
            let clause = |clause: &Clause| match clause {
                Clause::For { pattern, list } => format!(" (for {} {})", one(pattern), one(list)),
                Clause::If(condition) => format!(" (if {})", one(condition)),
                _ => unreachable!(),
            };
            format!("[{}{}]", one(element), clauses.iter().map(clause).collect::<String>())
        }
        Node::Index { list, index } => format!("(index {} {})", one(list), one(index)),
        Node::Slice { list, from, to } => format!("(slice {} {} {})", one(list), end(from), end(to)),
        Node::Call { function, arguments } => format!("(call {} {})", one(function), all(arguments)),
        other => panic!("no tree for {other:?}"),
    }
}

fn trees(source: &str) -> String {
    let program = parse(source).unwrap_or_else(|error| panic!("{source}: {error}"));
    let one = |id: &NodeId| tree(&program, *id);
    let statements = program.statements().iter().map(|statement| {
        let text = match &statement.kind {
            StatementKind::Expression(id) => one(id),
            StatementKind::Assign { pattern, value } => format!("{} := {}", one(pattern), one(value)),
            StatementKind::Define { name, parameters, body } => {
                format!("{}({}) := {}", one(name), parameters.iter().map(one).collect::<Vec<_>>().join(" "), one(body))
            }
            StatementKind::Assert(id) => format!("assert {}", one(id)),
            other => format!("{other:?}"),
        };
        text + if statement.ends_line { ". " } else { "; " }
    });
    statements.collect::<String>().trim_end_matches(". ").to_owned()
}

#[test]
fn the_language_groups_as_documented() {
    let sources = [
        "1 + 2 * 3:4 - 5 / n",
        "-1:1",
        "-g:1",
        "2-1^",
        "3+-1",
        "3 + -1",
        "3 ± 2 * k - 1",
        "+-1^",
        "±(1, 1*)",
        "-^*",
        "n/2/3",
        "1/2 / 1/4",
        "1/2.5",
        "k * ^",
        "n.↑",
        "*(n + 1) + *",
        "1 + * + 2",
        "1Miny(2|0)",
        "tiny(2)",
        "value + v_1 + vv + v3*2 + G'",
        "0 < ^ <= 1/2 <> * <| 1 |> 0",
        "-1 < <1|0>>=-1",
        "not a == b and c or x not in 1..n + 1",
        "[g for g in xs if g ‖ 0]",
        "3‖2|1",
        "1,*|0",
        "f(1,*|0, |1, 2|)",
        "{1..3|}",
        "<if a > b then 1 else 2|0>",
        "{6|3||9/4|-2|||v|-3}",
        "{1| ||0}",
        "g = 2|0; G := g\r\n\r\n# comment\r\n[a, [b, _], _] = xs;",
        "f(n, [a, b]) = if n < 2 then n else f(n - 1) + f(n - 2)",
        "f() = let a = 1|0, [b, c] = (x in xs) in a in xs",
        "s(n) = {[s(n - k) for k in [1, 3] if k <= n] | }",
        "[[g, h] for [g, h] in pairs(xs) for k in 1..2 if g + h == 0 if true]",
        "[10, 20, 30,][0] + xs[1..2][..n - 1][1..] + []",
        "count([1, # one\n  2\n])\nassert x == “a\\\"b\\n” + 'c' + \"d\r\ne\"",
        "help; help cool # why\nhelp(<>)\nload \"dir\\a.cgt\"",
        "\u{feff}1\u{a0}+\u{a0}2",
    ];
    let report: String = sources.iter().map(|source| format!("{source:?}\n    {}\n", trees(source))).collect();
    insta::assert_snapshot!(report);
}

#[test]
fn a_literal_means_the_same_when_it_is_repeated() {
    for literal in ["12", "-1/2", "1/2*", "-1^", "v3*2", "*", "-*", "^*"] {
        for context in ["{x|x,x}", "x + x - x", "x+1", "n/x + 1", "n/(x)", "x - 1", "2-x + 1", "±x + 1"] {
            let source = context.replace('x', literal);
            let first_time = trees(&source.replace(' ', "  "));
            assert_eq!(trees(&format!("{literal}; {source}")), format!("{}; {first_time}", trees(literal)));
        }
    }
}

#[test]
fn spans_cover_what_was_written() {
    let source = "  (↑ + 1):{2||1|0}  # end";
    let program = parse(source).unwrap();
    let StatementKind::Expression(root) = program.statements()[0].kind else { panic!("not an expression") };
    let Node::OrdinalSum(operands) = &program[root] else { panic!("not an ordinal sum") };
    let Node::Form { right, .. } = &program[operands[1]] else { panic!("not a form") };
    let texts = [root, operands[0], operands[1], right[0]].map(|id| &source[program.span(id).range()]);
    assert_eq!(texts, ["(↑ + 1):{2||1|0}", "↑ + 1", "{2||1|0}", "1|0"]);
}

#[test]
fn notes_explain_digits_round_a_caret_or_a_star() {
    let notes = |source| parse(source).unwrap().notes().iter().map(|note| note.message.clone()).collect::<Vec<_>>();
    assert_eq!(notes("1/2^10"), ["`1/2^10` is read as 1/2 plus 10 ups; for a power, write `pow(2, 10)`"]);
    assert_eq!(notes("3*5"), ["`3*5` is read as 3 plus the nimber *5; for a product, write `3 * 5`"]);
    assert_eq!(notes("[3*5, 3*5, 4*6]").len(), 3);
    let long = format!("[{}]", "1*2, ".repeat(1000));
    assert_eq!(notes(&long).len(), 20);
    assert_eq!(notes("3* + *5 + 1^*2 + 3 * 5 + 2↑3 + 3∗5"), [""; 0]);
}

#[test]
fn a_note_tells_a_switch_from_an_added_negative() {
    let notes = |source| parse(source).unwrap().notes().iter().map(|note| note.message.clone()).collect::<Vec<_>>();
    assert_eq!(notes("{-3+-1/2 |}"), ["`-3+-1/2` is read as -3 ± 1/2; to add a negative, write `-3 + -1/2`"]);
    assert_eq!(notes("[3±1, 3 +- 1, 3 + -1, +-3+-1, 8+-4+-2, 3+-{2|1}, 3+-(1*)]"), [""; 0]);
}

#[test]
fn a_note_tells_a_comment_from_a_misere_subscript() {
    let notes = |source| parse(source).unwrap().notes().iter().map(|note| note.message.clone()).collect::<Vec<_>>();
    assert_eq!(notes("*2 + *2# + 1"), ["this `#` starts a comment; for the misère value, write `*[2#]`"]);
    assert_eq!([notes("*2 # two"), notes("*[2#]"), notes("2# two")].concat(), [""; 0]);
}

#[test]
fn notes_tell_of_negative_powers_rows_of_zeros_and_alignment() {
    let notes = |source| parse(source).unwrap().notes().iter().map(|note| note.message.clone()).collect::<Vec<_>>();
    assert_eq!(notes("2^-3"), ["`2^-3` is read as 2 plus up, minus 3; for a power, write `pow(2, -3)`"]);
    assert_eq!(notes("{0^2|*}"), ["`0^2` is read as 0 plus 2 ups; for the books' `0^2|G`, write `{0|{0|G}}`"]);
    assert!(matches!(&notes(r"$\{2|0\} &- 1$")[..], [note] if note.contains("if it aligns columns")));
    assert_eq!([notes("2^ - 3"), notes("^-3"), notes("1 & 0"), notes(r"1 \& 0")].concat(), [""; 0]);
}

#[test]
fn values_and_keywords_are_not_names() {
    assert!(["g", "G'", "_1", "value", "v_1", "v2x", "tiny", "left", "γ"].into_iter().all(is_name));
    assert!(!["", "v", "vv", "v3", "star", "up", "on", "if", "1g", "a b"].into_iter().any(is_name));
}
