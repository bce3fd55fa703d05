//! Telling a game from a measurement. `-1/2` is a game, which Right wins; a temperature of -1/2 has no winner.

use cgt_parse::{Node, Statement, StatementKind};

use crate::Value;

/// The functions that measure, and whose result need not be a plain number.
const MEASURES: &[&str] = &[
    "atomic_weight",
    "birthday",
    "degree",
    "grundy",
    "left_stop",
    "mean",
    "mex",
    "nim_inverse",
    "nim_power",
    "nim_product",
    "nim_quotient",
    "nim_sqrt",
    "nim_sum",
    "right_stop",
    "strong_stop",
    "temperature",
];

/// The functions whose result is a game even when it is a plain number.
const MAKES_GAMES: &[&str] = &[
    "canonical",
    "chill",
    "conway_product",
    "cool",
    "downsum",
    "freeze",
    "heat",
    "norton",
    "offside",
    "onside",
    "overheat",
    "parse",
    "reduced",
    "upsum",
    "uptimal",
    "warm",
];

impl Value {
    /// Whether this result of a line of input is a count or a measure, and no game that someone wins.
    /// A plain number is taken for one unless it was written out, or came straight from a function that makes games.
    #[doc(hidden)]
    pub fn is_measurement(&self, input: &str) -> bool {
        let is_number = matches!(self, Value::Number(_));
        let Ok(program) = cgt_parse::parse(input) else { return is_number };
        let Some(Statement { kind: StatementKind::Expression(body), span, .. }) = program.statements().last() else {
            return is_number;
        };
        if let Node::Call { function, .. } = program[*body]
            && let Node::Name(name) = &program[function]
        {
            return if is_number { !MAKES_GAMES.contains(&&**name) } else { MEASURES.contains(&&**name) };
        }
        let has_names = |alone: cgt_parse::Program| alone.nodes().iter().any(|node| matches!(node, Node::Name(_)));
        is_number && cgt_parse::parse(&input[span.range()]).ok().is_none_or(has_names)
    }
}
