//! How much of a position a condition needs. What needs only the value is tested once for each value.

use cgt_core::Game;
use cgt_eval::Value;
use cgt_parse::{Node, NodeId, Program, StatementKind};

use crate::Result;
use crate::language::{Interpreter, Reading};

/// Functions whose results are the same for equal games. To leave one out costs only time.
#[rustfmt::skip]
const OF_VALUES: &[&str] = &[
    "canonical", "outcome", "compare", "birthday", "left_options", "right_options", "followers", "left_stop",
    "right_stop", "is_number", "is_integer", "is_nimber", "is_closed_form", "is_all_small", "is_infinitesimal", "is_hot",
    "mean", "temperature", "thermograph", "wall", "cool", "freeze", "heat", "overheat", "incentives", "reduced",
    "confusion_interval", "tiny", "miny", "atomic_weight", "norton", "uptimal", "uptimal_digits", "compare_remote_star",
    "up_bracket", "order", "grundy", "wins", "text", "index_of", "mod", "pow", "floor", "ceiling", "round",
    "decimal", "abs", "numerator", "denominator",
];

/// A condition as two tests, which a match passes one after the other.
pub(crate) struct Condition {
    /// In `g`, which is the value.
    of_value: String,
    /// In `g` and `p`, and whether `g` must be the position.
    of_position: Option<(String, bool)>,
}

impl Condition {
    /// The whole condition, tested on the value.
    pub fn of_value(text: &str) -> Condition {
        Condition { of_value: text.to_owned(), of_position: None }
    }

    /// The tests at the start of a chain of `and` that need only the value come first.
    pub fn new(text: &str, interpreter: &mut Interpreter) -> Result<Condition> {
        interpreter.compile(text, &["g", "p"])?;
        let needs_of = |text: &str| Needs::of(text, |name| interpreter.is_own(name));
        let needs = needs_of(text);
        if needs == Needs::Value {
            return Ok(Condition::of_value(text));
        }
        let first: Vec<_> = conjuncts(text).into_iter().take_while(|test| needs_of(test) == Needs::Value).collect();
        let of_value = if first.is_empty() { "true".to_owned() } else { format!("({})", first.join(") and (")) };
        Ok(Condition { of_value, of_position: Some((text.to_owned(), needs == Needs::Position)) })
    }

    pub fn sees_positions(&self) -> bool {
        self.of_position.is_some()
    }

    pub fn holds_of_value(&self, game: Game, interpreter: &mut Interpreter) -> Result<bool> {
        interpreter.holds(&self.of_value, &["g"], &[game.into()])
    }

    /// The second test, of a position that has this text and this value.
    pub fn holds_of_position(
        &self,
        text: &str,
        reading: Reading,
        value: Game,
        interpreter: &mut Interpreter,
    ) -> Result<bool> {
        let Some((test, needs_position)) = &self.of_position else { return Ok(true) };
        let arguments = if *needs_position || reading == Reading::Either {
            let (form, p) = interpreter.read(text, reading)?;
            [if *needs_position { Value::Game(form) } else { value.into() }, p]
        } else {
            [value.into(), reading.first_try(text)]
        };
        interpreter.holds(test, &["g", "p"], &arguments)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Needs {
    Value,
    /// The value, and `p`.
    Text,
    Position,
}

impl Needs {
    /// The value is enough if every `g` goes, through sums and braces, to a comparison or a function of values.
    fn of(text: &str, is_own: impl Fn(&str) -> bool) -> Needs {
        let Ok(program) = cgt_parse::parse(text) else { return Needs::Position };
        let (nodes, program) = (program.nodes(), &program);
        let uses = |name: &str| nodes.iter().filter(|node| is_name(node, name)).count();
        let is_call =
            |node: &Node, name| matches!(node, Node::Call { function, .. } if is_name(&program[*function], name));
        // A name that is ever anything but called may be a variable.
        let is_built_in = |name| !is_own(name) && uses(name) == nodes.iter().filter(|node| is_call(node, name)).count();
        let of_values = OF_VALUES.iter().filter(|name| uses(name) > 0 && is_built_in(name)).collect::<Vec<_>>();
        // How many times `g` is inside the game that each node gives. A child comes before its parent.
        let (mut inside, mut valued) = (Vec::<usize>::new(), 0);
        for node in nodes {
            let total =
                |operands: &mut dyn Iterator<Item = &NodeId>| operands.map(|id| inside[id.index()]).sum::<usize>();
            valued += match node {
                Node::Compare { first, links } => total(&mut links.iter().map(|(_, id)| id).chain([first])),
                Node::Call { arguments, .. } if of_values.iter().any(|name| is_call(node, name)) => {
                    total(&mut arguments.iter())
                }
                _ => 0,
            };
            let count = match node {
                Node::Negate(operand) => inside[operand.index()],
                Node::Sum(terms) => total(&mut terms.iter().map(|(_, id)| id)),
                Node::Product(factors) => total(&mut factors.iter().map(|(_, id)| id)),
                Node::Form { left, right } => total(&mut left.iter().chain(right)),
                Node::List(items) | Node::Switch(items) => total(&mut items.iter()),
                node => usize::from(is_name(node, "g")),
            };
            inside.push(count);
        }
        // A lone `g` is no condition, whatever it is.
        let is_lone = nodes.len() == 1;
        match (valued == uses("g") || is_lone, uses("p")) {
            (true, 0) => Needs::Value,
            (true, _) => Needs::Text,
            (false, _) => Needs::Position,
        }
    }
}

fn is_name(node: &Node, name: &str) -> bool {
    matches!(node, Node::Name(own) if **own == *name)
}

/// The operands, if the text is a chain of `and`.
fn conjuncts(text: &str) -> Vec<&str> {
    let operands = |program: Program| match program.statements().first().map(|statement| &statement.kind) {
        Some(&StatementKind::Expression(body)) if let Node::And(operands) = &program[body] => {
            operands.iter().map(|&operand| text.get(program.span(operand).range())).collect()
        }
        _ => None,
    };
    cgt_parse::parse(text).ok().and_then(operands).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use cgt_eval::Session;

    use super::*;

    #[test]
    fn only_what_cannot_tell_equal_games_apart_is_tested_by_value() {
        let needs = |text| Needs::of(text, |name| name == "mean");
        for text in ["true", "g == *2", "f(temperature(-g + 1)) > 1", "2 * g in day(2)", "{g|0} > cram(2, 2)"] {
            assert_eq!(needs(text), Needs::Value, "{text}");
        }
        assert_eq!(needs("g == 0 and count(p) > 2"), Needs::Text);
        let shadowed = "let is_hot = is_tame in is_hot(g)";
        for text in ["is_tame(g)", "g == 0 or is_tame(g + *)", "g:1 > 0", "mean(g) > 0", "f(g) == g", shadowed] {
            assert_eq!(needs(text), Needs::Position, "{text}");
        }
    }

    #[test]
    fn a_chain_is_cut_at_its_own_ands() {
        let tests = conjuncts("(g > 0 or g < 0) and (1 + g) * 2 > 1 and is_tame(g)");
        let bare = |test: &str| test.replace(['(', ')'], "");
        assert_eq!(
            tests.iter().map(|test| bare(test)).collect::<Vec<_>>(),
            ["g > 0 or g < 0", "1 + g * 2 > 1", "is_tameg"]
        );
        assert!(tests.iter().all(|test| cgt_parse::parse(test).is_ok()));
        assert!(conjuncts("g > 0 and g < 1 or is_tame(g)").is_empty());
    }

    #[test]
    fn the_functions_of_values_give_the_same_for_a_position_and_its_value() {
        let mut session = Session::new();
        for name in OF_VALUES.iter().filter(|name| cgt_eval::builtins().any(|builtin| builtin.name() == **name)) {
            let mut is_defined = false;
            for position in
                ["kayles(5)", "domineering(2, 3)", "clobber(\"xxo\")", "hackenbush(\"BRR\")", "cutcake(2, 7)"]
            {
                for arguments in ["G", "G, 2", "G, left", "G, 1, 1", "[G], G", "^, G"] {
                    let [as_position, as_value] = [position.to_owned(), format!("canonical({position})")].map(|game| {
                        let result = session.eval(&format!("{name}({})", arguments.replace('G', &game)));
                        result.ok().flatten().map(|value| value.to_string())
                    });
                    assert_eq!(as_position, as_value, "{name}({arguments}) for {position}");
                    is_defined |= as_value.is_some();
                }
            }
            assert!(is_defined, "{name}");
        }
    }
}
