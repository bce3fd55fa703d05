//! The interner: each graph is kept once, with the nodes that unfold to the same tree merged.
//!
//! It holds only weak references, so a graph is freed with the last value that uses it.

use std::convert::Infallible;
use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use cgt_core::{Game, Player, checkpoint, recurse};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use crate::graph::{self, Edge, Node};
use crate::side::{Component, Side, Stop};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A stopper with no dominated or reversible option.
    Stopper,
    Tangle,
}

impl Component {
    pub(crate) fn kind(&self) -> Kind {
        if self.stops.is_some() { Kind::Stopper } else { Kind::Tangle }
    }
}

/// The stored form of each node.
pub(crate) fn intern(nodes: &[Node<Side>], kind: Kind) -> Vec<Side> {
    let Ok(sides) = graph::by_components(nodes, |part| Ok::<_, Infallible>(intern_connected(part, kind)));
    sides
}

/// [`intern`] for a strongly connected graph.
pub(crate) fn intern_connected(mut nodes: Vec<Node<Side>>, kind: Kind) -> Vec<Side> {
    if let [node] = &nodes[..]
        && graph::edges(node).all(|edge| matches!(edge, Edge::Out(Side::Short(_))))
    {
        let [left, right] = node.each_ref().map(|edges| edges.iter().filter_map(|edge| edge.outer()?.as_short()));
        return vec![Side::Short(Game::new(left, right))];
    }
    nodes.iter_mut().for_each(tidy);
    // It may be a cycle that it leads to, unrolled: `{0|over}` is `over`. That cycle is then its highest exit.
    let highest = graph::exits(&nodes).filter_map(Side::component).max_by_key(|component| component.height);
    if let Some(sides) = highest.filter(|below| below.is_cyclic).and_then(|below| as_unrolling(&nodes, below)) {
        return sides;
    }
    let (merged, colours) = merged(&nodes);
    let component = stored(merged, kind);
    colours.into_iter().map(|colour| Side::Loopy(component.clone(), colour)).collect()
}

/// The graph with the nodes that unfold to the same tree merged, and the place there of each node.
pub(crate) fn merged(nodes: &[Node<Side>]) -> (Vec<Node<Side>>, Vec<u32>) {
    let colours = colours(nodes);
    let mut merged = vec![Node::default(); colours.iter().max().map_or(0, |&last| last as usize + 1)];
    for (node, &colour) in nodes.iter().zip(&colours) {
        merged[colour as usize] = coloured(node, &colours);
    }
    (merged, colours)
}

fn tidy(node: &mut Node<Side>) {
    for edges in node {
        edges.sort_unstable();
        edges.dedup();
    }
}

fn coloured(node: &Node<Side>, colours: &[u32]) -> Node<Side> {
    let mut node =
        graph::map_edges(node, |edge| edge.inner().map_or_else(|| edge.clone(), |to| Edge::In(colours[to as usize])));
    tidy(&mut node);
    node
}

/// Numbers the nodes by structure alone, so that two get the same number just when they unfold to the same tree.
fn colours(nodes: &[Node<Side>]) -> Vec<u32> {
    let mut colours = vec![0; nodes.len()];
    let mut count = 1;
    while count < nodes.len() {
        let signature = |(index, node): (usize, &Node<Side>)| {
            checkpoint();
            ((colours[index], coloured(node, &colours)), index)
        };
        let mut signatures: Vec<_> = nodes.iter().enumerate().map(signature).collect();
        signatures.sort_unstable();
        let before = std::mem::take(&mut count);
        for class in signatures.chunk_by(|a, b| a.0 == b.0) {
            class.iter().for_each(|&(_, index)| colours[index] = count as u32);
            count += 1;
        }
        if count == before {
            break;
        }
    }
    colours
}

/// The nodes of `below` that `nodes` unfold to, if they do.
fn as_unrolling(nodes: &[Node<Side>], below: &Arc<Component>) -> Option<Vec<Side>> {
    let has_shape = |other: &Node<Side>| (0..2).all(|player| other[player].len() <= nodes[0][player].len());
    let is_shared = |side: &Side| {
        side.component().is_some_and(|own| Arc::ptr_eq(own, below))
            || graph::exits(&below.nodes).any(|exit| exit == side)
    };
    if !below.nodes.iter().any(has_shape) || !graph::exits(&nodes[..1]).all(is_shared) {
        return None;
    }
    let offset = below.nodes.len();
    let joined = |edge: &Edge<Side>| match edge {
        Edge::In(target) => Edge::In(target + offset as u32),
        Edge::Out(Side::Loopy(component, target)) if Arc::ptr_eq(component, below) => Edge::In(*target),
        _ => edge.clone(),
    };
    let both: Vec<_> =
        below.nodes.iter().cloned().chain(nodes.iter().map(|node| graph::map_edges(node, joined))).collect();
    let colours = colours(&both);
    let places: FxHashMap<u32, u32> = colours[..offset].iter().copied().zip(0..).collect();
    colours[offset..].iter().map(|colour| Some(Side::Loopy(below.clone(), *places.get(colour)?))).collect()
}

struct Store {
    components: FxHashMap<u64, SmallVec<[Weak<Component>; 1]>>,
    /// The size at which freed components are next swept out.
    sweep_at: usize,
}

static STORE: Mutex<Store> = Mutex::new(Store { components: FxHashMap::with_hasher(FxBuildHasher), sweep_at: 1024 });

fn stored(nodes: Vec<Node<Side>>, kind: Kind) -> Arc<Component> {
    let hash = FxBuildHasher.hash_one(&nodes);
    let mut store = STORE.lock().unwrap_or_else(PoisonError::into_inner);
    if store.components.len() >= store.sweep_at {
        store.components.retain(|_, alike| alike.iter().any(|component| component.strong_count() > 0));
        store.sweep_at = 2 * store.components.len() + 1024;
    }
    let alike = store.components.entry(hash).or_default();
    if let Some(known) =
        alike.iter().filter_map(Weak::upgrade).find(|known| known.kind() == kind && known.nodes == nodes)
    {
        return known;
    }
    fn below(nodes: &[Node<Side>]) -> impl Iterator<Item = &Arc<Component>> {
        graph::exits(nodes).filter_map(Side::component)
    }
    let height = below(&nodes).map(|component| component.height + 1).max().unwrap_or(0);
    let is_plumtree = nodes.len() == 1 && below(&nodes).all(|component| component.is_plumtree);
    let is_cyclic = nodes.iter().flat_map(graph::edges).any(|edge| edge.inner().is_some());
    let component = Arc::new(Component {
        height,
        is_cyclic,
        is_plumtree,
        stops: (kind == Kind::Stopper).then(|| stops(&nodes)),
        nodes,
    });
    alike.retain(|component| component.strong_count() > 0);
    alike.push(Arc::downgrade(&component));
    component
}

/// A pseudonumber is its own stop. Otherwise a player's stop is the opponent's stop in the best option.
fn stops(nodes: &[Node<Side>]) -> Vec<[Stop; 2]> {
    // The players alternate, so in a stopper this ends.
    fn stop(nodes: &[Node<Side>], index: u32, player: Player, known: &mut [[Option<Stop>; 2]]) -> Stop {
        let node = &nodes[index as usize];
        if let Some(stop) = known[index as usize][player].or_else(|| Stop::of_node(node, index)) {
            return stop;
        }
        let mut best = [Stop::Off, Stop::On][player];
        for edge in &node[player] {
            let reply = match edge {
                Edge::In(target) => recurse(|| stop(nodes, *target, player.opponent(), known)),
                Edge::Out(side) => side.stops().map_or(best, |stops| stops[player.opponent()]),
            };
            best = if player.likes(reply, best) { reply } else { best };
        }
        known[index as usize][player] = Some(best);
        best
    }
    let mut known = vec![[None; 2]; nodes.len()];
    (0..nodes.len() as u32).map(|index| Player::BOTH.map(|player| stop(nodes, index, player, &mut known))).collect()
}
