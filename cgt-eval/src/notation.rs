//! Reading a string that holds one value, as `parse` does.

use cgt_core::{Budget, Style};
use cgt_parse::{Node, Program, StatementKind};

use crate::{Error, NoHost, Result, Session, Source, Value};

/// The functions that values are written with.
const FUNCTIONS: [&str; 4] = ["tiny", "miny", "misere", "tombstone"];

/// The value that a text spells, and a note for each place where it could be read in another way.
pub(crate) fn read(text: &str) -> Result<(Value, Vec<String>)> {
    let program = cgt_parse::parse(text).map_err(|error| Error::syntax(&error))?;
    let value: Value = match cgt_parse::game(text) {
        Ok(game) => game.into(),
        Err(refusal) => other_value(text, &program)?.ok_or_else(|| Error::syntax(&refusal))?,
    };
    // What is printed is meant as it reads.
    let is_printed = || Style::ALL.iter().any(|&style| value.text(style, text.len()).is_ok_and(|own| own == text));
    let notes = if program.notes().is_empty() || is_printed() { &[] } else { program.notes() };
    Ok((value, notes.iter().map(|note| note.message.clone()).collect()))
}

/// The value of notation for something other than a short game, such as `2over` or `*[2#]`.
fn other_value(text: &str, program: &Program) -> Result<Option<Value>> {
    let is_notation = |node: &Node| match node {
        Node::Call { function, .. } => matches!(&program[*function], Node::Name(name) if FUNCTIONS.contains(&&**name)),
        Node::List(_) | Node::Range { .. } | Node::Comprehension { .. } | Node::Compare { .. } => false,
        Node::If { .. } | Node::Let { .. } | Node::Lambda { .. } => false,
        _ => true,
    };
    let is_one_value = program.statements().split_last().is_some_and(|(last, earlier)| {
        matches!(last.kind, StatementKind::Expression(_))
            && earlier.iter().all(|statement| matches!(statement.kind, StatementKind::Assign { .. }))
    });
    if !is_one_value || !program.nodes().iter().all(is_notation) {
        return Ok(None);
    }
    let is_other = |node: &Node| matches!(node, Node::Loopy(_) | Node::Misere(_));
    Ok(match Session::new().run_unsolved(&Source::typed(text), &Budget::new(), &mut NoHost) {
        Ok(Some(game @ Value::Game(_))) => Some(game.to_loopy()?.into()),
        Ok(Some(object @ Value::Object(_))) => Some(object),
        Ok(Some(number @ Value::Number(_))) if text.contains('/') || program.nodes().iter().any(is_other) => {
            Some(number)
        }
        Err(error) if program.nodes().iter().any(is_other) => return Err(error.unplaced()),
        _ => None,
    })
}
