//! Editing a Hackenbush drawing.

use cgt_core::{Error, Form, Player};
use cgt_games::Diagram;

use super::spelling::{Spelling, UNEDITABLE};
use super::{Action, Change, refuse};
use crate::explorer::drawing::is_stalk;
use crate::explorer::{EDGE, Place, VERTEX};

pub const GUIDE: &str = "Click an edge to change its colour, or two joints to join them. A new edge grows from the \
    chosen joint, or else from the newest.";
pub const TOOLS: &[(&str, Action)] = &[
    ("Add blue", Action::AddBlue),
    ("Add red", Action::AddRed),
    ("Add green", Action::AddGreen),
    ("New stalk", Action::NewStalk),
    ("Remove edge", Action::RemoveEdge),
];

type Edge = ([u32; 2], Option<Player>);

pub fn written(spelling: &Spelling, edges: &[Edge]) -> Result<Form, Error> {
    let letter = |owner: Option<Player>| owner.map_or('G', |owner| ['B', 'R'][owner]);
    let text = if is_stalk(edges) {
        edges.iter().map(|&(_, owner)| letter(owner)).collect()
    } else {
        Vec::from_iter(edges.iter().map(|&([from, to], owner)| format!("{from}-{to}:{}", letter(owner)))).join(" ")
    };
    spelling.with_string(&|_| true, &text, &|diagram| matches!(diagram, Diagram::Hackenbush(it) if it == edges))
}

pub fn edit(
    spelling: &Spelling,
    mut edges: Vec<Edge>,
    action: Action,
    selected: Option<Place>,
) -> Result<Change, Error> {
    let newest = edges.iter().flat_map(|(ends, _)| *ends).max().unwrap_or(0);
    let joint = selected.filter(|place| place[0] == VERTEX).map(|place| place[1] as u32);
    let mut grow = |owner| edges.push(([joint.unwrap_or(newest), newest.saturating_add(1)], owner));
    match action {
        Action::AddBlue => grow(Some(Player::Left)),
        Action::AddRed => grow(Some(Player::Right)),
        Action::AddGreen => grow(None),
        Action::Click(place @ [EDGE, edge]) if edge < edges.len() => {
            edges[edge].1 = edges[edge].1.map_or(Some(Player::Left), |owner| [Some(Player::Right), None][owner]);
            return Ok(Change::ToSelecting(written(spelling, &edges)?, place));
        }
        Action::Click(place @ [VERTEX, to]) => match joint {
            None => return Ok(Change::Select(Some(place))),
            Some(from) if from == to as u32 => return Ok(Change::Select(None)),
            Some(from) => {
                edges.push(([from, to as u32], Some(Player::Left)));
                return Ok(Change::ToSelecting(written(spelling, &edges)?, [EDGE, edges.len() - 1]));
            }
        },
        Action::RemoveEdge if edges.is_empty() => return refuse("This part has no edge to remove."),
        Action::RemoveEdge => {
            let chosen = selected.filter(|&[kind, edge]| kind == EDGE && edge < edges.len());
            edges.remove(chosen.map_or(edges.len() - 1, |place| place[1]));
            keep_standing(&mut edges);
        }
        _ => return refuse(UNEDITABLE),
    }
    written(spelling, &edges).map(Change::To)
}

/// Drops the edges that do not reach the ground, for which a diagram has no place.
fn keep_standing(edges: &mut Vec<Edge>) {
    let mut reached = vec![0];
    while let Some((ends, _)) = edges.iter().find(|([a, b], _)| reached.contains(a) != reached.contains(b)) {
        reached.extend(ends);
    }
    edges.retain(|(ends, _)| reached.contains(&ends[0]));
}
