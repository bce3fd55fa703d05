//! Graphs of moves: their strongly connected components, and their alternating cycles.

use cgt_core::{Player, checkpoint};
use smallvec::SmallVec;

/// Where a move leads: out of the graph to something already known, or to one of its nodes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Edge<T> {
    Out(T),
    In(u32),
}

impl<T> Edge<T> {
    pub(crate) fn inner(&self) -> Option<u32> {
        match *self {
            Edge::In(target) => Some(target),
            Edge::Out(_) => None,
        }
    }

    pub(crate) fn outer(&self) -> Option<&T> {
        match self {
            Edge::Out(known) => Some(known),
            Edge::In(_) => None,
        }
    }
}

/// Left's moves and Right's.
pub(crate) type Node<T> = [SmallVec<[Edge<T>; 2]>; 2];

pub(crate) fn edges<T>(node: &Node<T>) -> impl Iterator<Item = &Edge<T>> {
    node[0].iter().chain(&node[1])
}

/// All that the moves of a graph lead out to.
pub(crate) fn exits<T>(nodes: &[Node<T>]) -> impl Iterator<Item = &T> {
    nodes.iter().flat_map(edges).filter_map(Edge::outer)
}

pub(crate) fn map_edges<T, U>(node: &Node<T>, mut image: impl FnMut(&Edge<T>) -> Edge<U>) -> Node<U> {
    Player::BOTH.map(|player| node[player].iter().map(&mut image).collect())
}

/// The strongly connected components of a graph, each after all that it leads to.
pub(crate) struct Components {
    members: Vec<u32>,
    ends: Vec<u32>,
    /// For each node, its component and its place there.
    pub(crate) places: Vec<(u32, u32)>,
}

impl Components {
    /// Tarjan's algorithm, with the path kept on the heap.
    pub(crate) fn of<I: Iterator<Item = u32>>(count: usize, successors: impl Fn(u32) -> I) -> Components {
        const UNSEEN: u32 = 0;
        const DONE: u32 = u32::MAX;
        let mut found =
            Components { members: Vec::with_capacity(count), ends: Vec::new(), places: vec![(0, 0); count] };
        // For a node that is still open, the lowest height on `open` that it is known to reach.
        let mut lowest = vec![UNSEEN; count];
        let (mut open, mut path) = (Vec::new(), Vec::new());
        for root in 0..count as u32 {
            let mut entering = (lowest[root as usize] == UNSEEN).then_some(root);
            loop {
                checkpoint();
                if let Some(node) = entering.take() {
                    open.push(node);
                    lowest[node as usize] = open.len() as u32;
                    path.push((node as usize, open.len(), successors(node)));
                }
                let Some((node, height, rest)) = path.last_mut() else { break };
                let (node, height) = (*node, *height);
                match rest.next() {
                    Some(next) if lowest[next as usize] == UNSEEN => entering = Some(next),
                    Some(next) => lowest[node] = lowest[node].min(lowest[next as usize]),
                    None => {
                        path.pop();
                        if lowest[node] as usize == height {
                            for (place, member) in open.drain(height - 1..).enumerate() {
                                lowest[member as usize] = DONE;
                                found.places[member as usize] = (found.ends.len() as u32, place as u32);
                                found.members.push(member);
                            }
                            found.ends.push(found.members.len() as u32);
                        } else if let Some(&(parent, ..)) = path.last() {
                            lowest[parent] = lowest[parent].min(lowest[node]);
                        }
                    }
                }
            }
        }
        found
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn members(&self, component: usize) -> &[u32] {
        let start = component.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.members[start as usize..self.ends[component] as usize]
    }
}

/// Finds something for every node, one strongly connected component at a time, from the bottom up.
pub(crate) fn by_components<T: Clone, E>(
    nodes: &[Node<T>],
    mut solve: impl FnMut(Vec<Node<T>>) -> Result<Vec<T>, E>,
) -> Result<Vec<T>, E> {
    let components = Components::of(nodes.len(), |node| edges(&nodes[node as usize]).filter_map(Edge::inner));
    let mut solved: Vec<Vec<T>> = Vec::with_capacity(components.len());
    for component in 0..components.len() {
        let within = |edge: &Edge<T>| match edge.inner().map(|target| components.places[target as usize]) {
            Some((other, place)) if other as usize == component => Edge::In(place),
            Some((other, place)) => Edge::Out(solved[other as usize][place as usize].clone()),
            None => edge.clone(),
        };
        let part = components.members(component).iter().map(|&member| map_edges(&nodes[member as usize], within));
        let answers = solve(part.collect())?;
        solved.push(answers);
    }
    Ok(components.places.iter().map(|&(component, place)| solved[component as usize][place as usize].clone()).collect())
}

/// For each node, whether some subposition of it starts an endless alternating run within the graph.
pub(crate) fn reaches_alternating_cycle<T>(nodes: &[Node<T>]) -> Vec<bool> {
    let has_inner = |player: Player| nodes.iter().any(|node| node[player].iter().any(|edge| edge.inner().is_some()));
    let mut reaches = vec![false; nodes.len()];
    if !Player::BOTH.into_iter().all(has_inner) {
        return reaches;
    }
    // A state is twice a node, plus the player to move.
    let states = Components::of(2 * nodes.len(), |state| {
        let moves = nodes[state as usize / 2][state as usize % 2].iter().filter_map(Edge::inner);
        moves.map(move |target| 2 * target + 1 - state % 2)
    });
    let is_on_cycle = |state: u32| states.members(states.places[state as usize].0 as usize).len() > 1;
    let successors = |node: u32| edges(&nodes[node as usize]).filter_map(Edge::inner);
    let components = Components::of(nodes.len(), successors);
    for members in (0..components.len()).map(|component| components.members(component)) {
        let does_reach = members.iter().any(|&node| {
            is_on_cycle(2 * node) || is_on_cycle(2 * node + 1) || successors(node).any(|next| reaches[next as usize])
        });
        members.iter().for_each(|&node| reaches[node as usize] = does_reach);
    }
    reaches
}

/// The same graph with other exits, which are given in the order of [`exits`].
pub(crate) fn with_exits<T, U>(nodes: &[Node<T>], exits: Vec<U>) -> Vec<Node<U>> {
    let mut exits = exits.into_iter();
    let mut edge = |edge: &Edge<T>| match edge {
        Edge::In(target) => Edge::In(*target),
        Edge::Out(_) => Edge::Out(exits.next().expect("there is one for each exit")),
    };
    nodes.iter().map(|node| map_edges(node, &mut edge)).collect()
}
