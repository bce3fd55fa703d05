//! Cycles that pass through sums.
//!
//! Each turn round such a cycle adds the other terms again, so as written there is no end of positions. But a short
//! game may be replaced by its canonical form any number of times, since each move in what was dropped has an answer
//! there. So a position is a node of the cycle and a short *offset*, and there are few if the terms cancel, as stars do.

use cgt_core::{Error, Game, Player, Table, checkpoint};

use crate::graph::{self, Edge, Node};
use crate::limits::{MOST_OFFSETS, endless_sums};
use crate::{Loopy, value};

/// The value of each node of a strongly connected graph. One that `is_sum` is the sum of all that it leads to.
pub(crate) fn of_connected(nodes: &[Node<&Loopy>], is_sum: impl Fn(u32) -> bool) -> Result<Vec<Loopy>, Error> {
    let (mut states, mut offsets) = (Table::<(u32, Game)>::new(), Table::<Game>::new());
    let mut place = |states: &mut Table<(u32, Game)>, mut node: u32, mut offset: Game| {
        for _ in 0..nodes.len() {
            checkpoint();
            if !is_sum(node) {
                let is_few = offsets.insert(offset, ()) < MOST_OFFSETS;
                return is_few.then(|| states.insert((node, offset), ())).ok_or_else(endless_sums);
            }
            let (inner, rest) = on_cycle_and_rest(&nodes[node as usize]).ok_or_else(endless_sums)?;
            (node, offset) = (inner, offset + rest);
        }
        Err(endless_sums())
    };
    let roots = (0..nodes.len() as u32).map(|node| place(&mut states, node, Game::ZERO));
    let roots = roots.collect::<Result<Vec<_>, _>>()?;

    // The states are all listed before anything is added to a loopy exit, so that too many are refused quickly.
    let mut moves: Vec<Node<(&Loopy, Game)>> = Vec::new();
    while let Some(&(node, offset)) = states.key_at(moves.len()) {
        let mut own = Node::default();
        for player in Player::BOTH {
            for edge in &nodes[node as usize][player] {
                own[player].push(match *edge {
                    Edge::In(target) => Edge::In(place(&mut states, target, offset)? as u32),
                    Edge::Out(exit) => Edge::Out((exit, offset)),
                });
            }
            for option in offset.options(player) {
                own[player].push(Edge::In(place(&mut states, node, option)? as u32));
            }
        }
        moves.push(own);
    }
    let exits = graph::exits(&moves).map(|&(exit, offset)| exit.plus(&offset.into())).collect::<Result<_, _>>()?;
    let values = value::of_graph(&graph::with_exits(&moves, exits))?;
    Ok(roots.into_iter().map(|root| values[root].clone()).collect())
}

/// The one term of a sum that is on the cycle, and the total of the others, if they are short.
fn on_cycle_and_rest(sum: &Node<&Loopy>) -> Option<(u32, Game)> {
    let [inner] = Vec::from_iter(graph::edges(sum).filter_map(Edge::inner))[..] else { return None };
    let rest = graph::edges(sum).filter_map(Edge::outer).map(|term| term.as_short()).sum::<Option<Game>>()?;
    Some((inner, rest))
}
