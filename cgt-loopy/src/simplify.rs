//! From a graph to its onside or offside: the canonical stopper if there is one, and otherwise the graph itself.
//!
//! Deleting dominated options and bypassing reversible ones, one after another, is not safe where play can alternate
//! for ever. So every choice here is made by the order of the graph as it was given. Say that Left is given endless
//! play, and a node equals the canonical stopper `S`. Left's winning strategies in their two differences cannot stay
//! for ever in the graph that is subtracted, and following them as in the proof that canonical forms are unique shows:
//!
//! - Right's options in `S` equal the best of those that are left when his reversible ones have been bypassed.
//! - The same holds for Left, if only those remaining options of Right may reverse a move, and all of them are tried.
//!
//! So the graph of these options unfolds to `S` whenever `S` exists, and one more comparison tells whether it does.

use cgt_core::{Error, Player, checkpoint, recurse};
use rustc_hash::FxHashSet;

use crate::Loopy;
use crate::graph::{self, Edge, Node};
use crate::limits::check_component;
use crate::order::{Endless, Id, Workspace, with_workspace};
use crate::side::{self, Side, Stop};
use crate::store::{self, Kind};

/// The side of each node of a strongly connected graph, when `favoured` wins all endless play.
pub(crate) fn sides(nodes: Vec<Node<Side>>, favoured: Player) -> Result<Vec<Side>, Error> {
    if nodes.len() == 1 && graph::edges(&nodes[0]).all(|edge| matches!(edge, Edge::Out(Side::Short(_)))) {
        return Ok(store::intern_connected(nodes, Kind::Stopper));
    }
    if is_stopper(&nodes) {
        check_component(nodes.len(), true)?;
        let reduced = with_workspace(|workspace| reduce(workspace, &nodes, favoured, Endless::Stoppers))?;
        return Ok(store::intern(&reduced, Kind::Stopper));
    }
    let is_greatest = equal_to_on(&nodes, favoured);
    if is_greatest.contains(&true) {
        let on = Loopy::of_stop([Stop::On, Stop::Off][favoured]).0[favoured].clone();
        let mut only_on = Node::default();
        only_on[favoured].push(Edge::Out(on));
        let rest = nodes.into_iter().zip(is_greatest).map(|(node, is_on)| if is_on { only_on.clone() } else { node });
        return graph::by_components(&rest.collect::<Vec<_>>(), |part| recurse(|| sides(part, favoured)));
    }
    let count = nodes.len();
    let mut sides = sides_of_tangle(&with_tangles_opened(nodes)?, favoured)?;
    sides.truncate(count);
    Ok(sides)
}

pub(crate) fn is_stopper(nodes: &[Node<Side>]) -> bool {
    graph::exits(nodes).all(Side::is_stopper) && !graph::reaches_alternating_cycle(nodes).contains(&true)
}

/// Nodes in which `favoured` can keep play within the graph for ever, even if the opponent may pass. They equal `on`, or
/// for Right `off`, and taking them out often leaves no cycle.
fn equal_to_on(nodes: &[Node<Side>], favoured: Player) -> Vec<bool> {
    let mut holds = vec![true; nodes.len()];
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (index, node) in nodes.iter().enumerate() {
            checkpoint();
            let can_stay =
                |from: &Node<Side>| from[favoured].iter().filter_map(Edge::inner).any(|to| holds[to as usize]);
            let is_answered = |edge: &Edge<Side>| edge.inner().is_some_and(|to| can_stay(&nodes[to as usize]));
            if holds[index] && !(can_stay(node) && node[favoured.opponent()].iter().all(is_answered)) {
                (holds[index], has_changed) = (false, true);
            }
        }
    }
    holds
}

/// The graph, and after it the nodes of every tangle that it leads to.
fn with_tangles_opened(mut nodes: Vec<Node<Side>>) -> Result<Vec<Node<Side>>, Error> {
    let roots = graph::exits(&nodes).filter(|side| !side.is_stopper()).cloned();
    let tangled = side::reachable(roots, |side, player| {
        Ok(side.loopy_options(player).into_iter().filter(|option| !option.is_stopper()).collect())
    })?;
    check_component(nodes.len() + tangled.len(), false)?;
    let offset = nodes.len();
    let opened =
        |side: &Side| Player::BOTH.map(|player| side.loopy_options(player).into_iter().map(Edge::Out).collect());
    nodes.extend(tangled.iter().map(opened));
    for edge in nodes.iter_mut().flatten().flatten() {
        if let Some(index) = edge.outer().and_then(|side| tangled.get_index_of(side)) {
            *edge = Edge::In((offset + index) as u32);
        }
    }
    Ok(nodes)
}

fn sides_of_tangle(nodes: &[Node<Side>], favoured: Player) -> Result<Vec<Side>, Error> {
    let endless = Endless::Side(favoured);
    let (reduced, has_stopper) = with_workspace(|workspace| {
        let reduced = reduce(workspace, nodes, favoured, endless)?;
        let (merged, places) = store::merged(&reduced);
        workspace.add_draft(&merged)?;
        let mut has_stopper = Vec::with_capacity(nodes.len());
        for (index, has_cycle) in graph::reaches_alternating_cycle(&reduced).into_iter().enumerate() {
            let (given, found) = (Id::draft(index), Id::draft(nodes.len() + places[index] as usize));
            has_stopper.push(
                !has_cycle
                    && workspace.at_least(given, found, endless)?
                    && workspace.at_least(found, given, endless)?,
            );
        }
        Ok((reduced, has_stopper))
    })?;
    // Each of the two graphs leaves the nodes of the other empty.
    let only = |graph: &[Node<Side>], wanted: bool| -> Vec<Node<Side>> {
        graph
            .iter()
            .zip(&has_stopper)
            .map(|(node, &has)| if has == wanted { node.clone() } else { Node::default() })
            .collect()
    };
    let stoppers = store::intern(&only(&reduced, true), Kind::Stopper);
    if !has_stopper.contains(&false) {
        return Ok(stoppers);
    }
    let mut rest = only(nodes, false);
    for edge in rest.iter_mut().flatten().flatten() {
        if let Some(target) = edge.inner().filter(|&target| has_stopper[target as usize]) {
            *edge = Edge::Out(stoppers[target as usize].clone());
        }
    }
    let both = stoppers.into_iter().zip(store::intern(&rest, Kind::Tangle));
    Ok(both.zip(has_stopper).map(|((stopper, tangle), has)| if has { stopper } else { tangle }).collect())
}

/// The graph of the options that are neither reversible nor dominated.
fn reduce(
    workspace: &mut Workspace,
    nodes: &[Node<Side>],
    favoured: Player,
    endless: Endless,
) -> Result<Vec<Node<Side>>, Error> {
    workspace.add_draft(nodes)?;
    let mut reduction = Reduction { workspace, endless, replies: Vec::new(), seen: FxHashSet::default() };
    let mut reduced = vec![Node::default(); nodes.len()];
    for player in [favoured.opponent(), favoured] {
        let mut kept = Vec::with_capacity(nodes.len());
        let mut best = Vec::new();
        for (index, node) in reduced.iter_mut().enumerate() {
            let options = reduction.irreversible(Id::draft(index), player)?;
            for &option in &options {
                reduction.workspace.offer(&mut best, option, player, endless)?;
            }
            node[player] = best.drain(..).map(|option| reduction.workspace.edge(option)).collect();
            kept.push(options);
        }
        reduction.replies = kept;
    }
    Ok(reduced)
}

struct Reduction<'a> {
    workspace: &'a mut Workspace,
    endless: Endless,
    /// The opponent's irreversible options in each node, once they have been found.
    replies: Vec<Vec<Id>>,
    seen: FxHashSet<Id>,
}

impl Reduction<'_> {
    fn push_options(&mut self, id: Id, player: Player, list: &mut Vec<Id>) -> Result<(), Error> {
        list.extend(self.workspace.places(id, player)?.map(|place| self.workspace.option(id, place)));
        Ok(())
    }

    /// The player's options in `node` once the reversible ones have been bypassed, with stored sides first.
    fn irreversible(&mut self, node: Id, player: Player) -> Result<Vec<Id>, Error> {
        let tries_every_reply = self.endless == Endless::Side(player);
        let (mut waiting, mut replies, mut kept) = (Vec::new(), Vec::new(), Vec::new());
        self.seen.clear();
        self.push_options(node, player, &mut waiting)?;
        while let Some(option) = waiting.pop() {
            checkpoint();
            if !self.seen.insert(option) {
                continue;
            }
            match option.in_draft().and_then(|index| self.replies.get(index)) {
                Some(known) => replies.extend(known),
                None => self.push_options(option, player.opponent(), &mut replies)?,
            }
            let mut is_reversible = false;
            for reply in replies.drain(..) {
                if (tries_every_reply || !is_reversible) && self.workspace.likes(player, node, reply, self.endless)? {
                    is_reversible = true;
                    self.push_options(reply, player, &mut waiting)?;
                }
            }
            kept.extend((!is_reversible).then_some(option));
        }
        kept.sort_unstable();
        Ok(kept)
    }
}
