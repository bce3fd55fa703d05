//! From the syntax of loopy games to forms.

use cgt_core::{Form, Game};
use cgt_loopy::{Graph, Loopy, Target};
use cgt_parse::internal::{LoopyName, LoopyNode, LoopyOption};
use cgt_parse::{Literal, Sign};

use crate::arithmetic::blame;
use crate::{Error, Result, Value};

/// The names that mean a loopy game while no variable has them.
pub(crate) const NAMES: [&str; 3] = ["upon", "tis", "tisn"];

/// The game with one of the [`NAMES`]. It is made afresh each time, since a stopped statement forgets its forms.
pub(crate) fn named(name: &str) -> Option<Value> {
    // `tis = {tisn|}` and `tisn = {|tis}`.
    let tis = || Graph::new(&[[vec![Target::Node(1)], Vec::new()], [Vec::new(), vec![Target::Node(0)]]]).ok();
    match NAMES.iter().position(|&known| known == name)? {
        0 => Some(Loopy::upon().into()),
        place => Some(tis()?.form(place - 1).into()),
    }
}

fn signed(sign: Sign, value: Loopy) -> Loopy {
    if sign == Sign::Minus { -value } else { value }
}

/// The value of a node, given those of its [operands](LoopyNode::operands).
pub(crate) fn evaluate(node: &LoopyNode, operands: &[Value]) -> Result<Value> {
    match node {
        LoopyNode::Named { name, sign, rest } => {
            let value = match name {
                LoopyName::On => Loopy::on(),
                LoopyName::Over => Loopy::over(),
                LoopyName::Upon => Loopy::upon(),
                LoopyName::UpOnth => Loopy::up_onth()?,
                LoopyName::Dud => Loopy::dud(),
                _ => return Err(Error::input("this name is not supported")),
            };
            Ok(signed(*sign, value).plus(&rest.value(None)?.into())?.into())
        }
        LoopyNode::Sides { .. } => {
            let side = |place: usize| match &operands[place] {
                truth @ Value::Bool(_) => Err(truth.is_not("a game").with_hint("write `and`").at_operand(place)),
                game => blame(place, game.to_loopy()),
            };
            Ok(Loopy::from_sides(&side(0)?, &side(1)?)?.into())
        }
        LoopyNode::Graph(nodes) => graph(nodes, operands).map(Value::from),
        _ => Err(Error::input("this kind of expression is not supported")),
    }
}

fn graph(nodes: &[[Vec<LoopyOption>; 2]], operands: &[Value]) -> Result<Form> {
    let mut place = 0;
    let mut side = |options: &[LoopyOption]| {
        let mut targets = Vec::new();
        for option in options {
            if let &LoopyOption::Node(node) = option {
                targets.push(Target::Node(node));
                continue;
            }
            let operand = &operands[place];
            for game in if let Value::List(list) = operand { list } else { std::slice::from_ref(operand) } {
                cgt_core::checkpoint();
                targets.push(Target::Game(blame(place, game.to_form())?));
            }
            place += 1;
        }
        Ok::<_, Error>(targets)
    };
    let nodes = nodes.iter().map(|[left, right]| Ok([side(left)?, side(right)?])).collect::<Result<Vec<_>>>()?;
    Ok(Graph::new(&nodes)?.form(0))
}

/// The value of a literal with a tiny or a miny, whose subscript may be loopy.
pub(crate) fn literal(literal: &Literal, subscript: &Value) -> Result<Value> {
    let (Some(loopy), Some((sign, _))) = (subscript.as_loopy()?, literal.tiny) else {
        return Ok(literal.value(Some(blame(0, subscript.to_game())?))?.into());
    };
    let mut rest = literal.clone();
    rest.tiny = None;
    let rest: Game = rest.value(None)?;
    Ok(signed(sign, loopy.tiny()?).plus(&rest.into())?.into())
}
