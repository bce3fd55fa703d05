//! One side of a loopy game: the game with all endless play given to one player.
//!
//! It is a short game, a canonical stopper, or else a *tangle*: an exact graph that equals no stopper.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{Error, Game, Player, checkpoint, internal, recurse};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::graph::{self, Edge, Node};
use crate::limits::{MOST_POSITIONS, too_many_positions};

/// Components are interned, so two stoppers are equal just when they are `==`.
#[derive(Clone)]
pub(crate) enum Side {
    Short(Game),
    Loopy(Arc<Component>, u32),
}

/// A strongly connected part of a graph. No two of its nodes unfold to the same tree.
pub(crate) struct Component {
    pub(crate) nodes: Vec<Node<Side>>,
    /// The most components that one play can pass through after this one.
    pub(crate) height: u32,
    pub(crate) is_cyclic: bool,
    /// Whether the only cycles, here and below, are passes.
    pub(crate) is_plumtree: bool,
    /// The stops of each node, unless it is a tangle.
    pub(crate) stops: Option<Vec<[Stop; 2]>>,
}

/// A pseudonumber: `off`, a number plus `under`, nothing or `over`, or `on`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Stop {
    Off,
    At(Game, i8),
    On,
}

impl Stop {
    /// Without its `over` or `under`.
    pub(crate) fn strong(self) -> Stop {
        match self {
            Stop::At(number, _) => Stop::At(number, 0),
            infinite => infinite,
        }
    }

    /// The pseudonumber whose canonical form is this node, which has the number `index`.
    pub(crate) fn of_node(node: &Node<Side>, index: u32) -> Option<Stop> {
        let is_pass = |edge: &Edge<Side>| edge.inner() == Some(index);
        match (&node[0][..], &node[1][..]) {
            ([pass], []) if is_pass(pass) => Some(Stop::On),
            ([], [pass]) if is_pass(pass) => Some(Stop::Off),
            ([Edge::Out(Side::Short(x))], [pass]) if is_pass(pass) && x.is_number() => Some(Stop::At(*x, 1)),
            ([pass], [Edge::Out(Side::Short(x))]) if is_pass(pass) && x.is_number() => Some(Stop::At(*x, -1)),
            _ => None,
        }
    }
}

impl Side {
    pub(crate) const ZERO: Side = Side::Short(Game::ZERO);

    pub(crate) fn as_short(&self) -> Option<Game> {
        match *self {
            Side::Short(game) => Some(game),
            Side::Loopy(..) => None,
        }
    }

    pub(crate) fn component(&self) -> Option<&Arc<Component>> {
        match self {
            Side::Short(_) => None,
            Side::Loopy(component, _) => Some(component),
        }
    }

    pub(crate) fn is_stopper(&self) -> bool {
        self.component().is_none_or(|component| component.stops.is_some())
    }

    /// The first node of its component, which stands for the component in a table, and its own place there.
    pub(crate) fn anchor(&self) -> (Side, usize) {
        match self {
            Side::Short(_) => (self.clone(), 0),
            Side::Loopy(component, index) => (Side::Loopy(component.clone(), 0), *index as usize),
        }
    }

    /// The nodes of its component. A short game is a component by itself.
    pub(crate) fn nodes(&self) -> Result<Vec<Node<Side>>, Error> {
        if let Some(component) = self.component() {
            return Ok(component.nodes.clone());
        }
        let [left, right] = Player::BOTH.map(|player| self.options(player));
        Ok(vec![[left?, right?].map(|options| options.into_iter().map(Edge::Out).collect())])
    }

    pub(crate) fn options(&self, player: Player) -> Result<Vec<Side>, Error> {
        match self {
            Side::Short(game) => Ok(game.listed_options(player)?.into_iter().map(Side::Short).collect()),
            Side::Loopy(..) => Ok(self.loopy_options(player)),
        }
    }

    /// Its options, with short games taken to have none.
    pub(crate) fn loopy_options(&self, player: Player) -> Vec<Side> {
        let Side::Loopy(component, index) = self else { return Vec::new() };
        let target = |edge: &Edge<Side>| match edge {
            Edge::Out(side) => side.clone(),
            Edge::In(index) => Side::Loopy(component.clone(), *index),
        };
        component.nodes[*index as usize][player].iter().map(target).collect()
    }

    /// The left and right stops, unless it is a tangle.
    pub(crate) fn stops(&self) -> Option<[Stop; 2]> {
        match self {
            Side::Short(game) => Some(Player::BOTH.map(|player| Stop::At(internal::stop(*game, player), 0))),
            Side::Loopy(component, index) => component.stops.as_ref().map(|stops| stops[*index as usize]),
        }
    }

    pub(crate) fn as_pseudonumber(&self) -> Option<Stop> {
        match self {
            Side::Short(game) => game.is_number().then_some(Stop::At(*game, 0)),
            Side::Loopy(component, index) => Stop::of_node(&component.nodes[*index as usize], *index),
        }
    }
}

pub(crate) type Sides = IndexSet<Side, FxBuildHasher>;

/// The roots and all that they lead to by `options`, the nearest first.
pub(crate) fn reachable(
    roots: impl IntoIterator<Item = Side>,
    options: impl Fn(&Side, Player) -> Result<Vec<Side>, Error>,
) -> Result<Sides, Error> {
    let mut found: Sides = roots.into_iter().collect();
    let mut index = 0;
    while let Some(side) = found.get_index(index).cloned() {
        checkpoint();
        for player in Player::BOTH {
            found.extend(options(&side, player)?);
        }
        if found.len() > MOST_POSITIONS {
            return Err(too_many_positions());
        }
        index += 1;
    }
    Ok(found)
}

/// The roots, their loopy subpositions, and the short games that those lead to in one move.
pub(crate) fn loopy_part(roots: impl IntoIterator<Item = Side>) -> Result<Sides, Error> {
    reachable(roots, |side, player| Ok(side.loopy_options(player)))
}

impl PartialEq for Side {
    fn eq(&self, other: &Side) -> bool {
        match (self, other) {
            (Side::Short(g), Side::Short(h)) => g == h,
            (Side::Loopy(g, i), Side::Loopy(h, j)) => Arc::ptr_eq(g, h) && i == j,
            _ => false,
        }
    }
}

impl Eq for Side {}

impl Hash for Side {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Side::Short(game) => game.hash(state),
            Side::Loopy(component, index) => (Arc::as_ptr(component).addr(), index).hash(state),
        }
    }
}

/// A total order that depends on structure alone, with short games first. It is not the order of games.
impl Ord for Side {
    fn cmp(&self, other: &Side) -> Ordering {
        match (self, other) {
            (Side::Short(g), Side::Short(h)) => g.structural_cmp(*h),
            (Side::Short(_), Side::Loopy(..)) => Ordering::Less,
            (Side::Loopy(..), Side::Short(_)) => Ordering::Greater,
            (Side::Loopy(g, i), Side::Loopy(h, j)) if Arc::ptr_eq(g, h) => i.cmp(j),
            (Side::Loopy(g, _), Side::Loopy(h, _)) => (g.height, g.stops.is_some())
                .cmp(&(h.height, h.stops.is_some()))
                .then_with(|| recurse(|| g.nodes.cmp(&h.nodes))),
        }
    }
}

impl PartialOrd for Side {
    fn partial_cmp(&self, other: &Side) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A long chain of components is freed in a loop, so that it costs no stack.
impl Drop for Component {
    fn drop(&mut self) {
        let mut waiting = vec![std::mem::take(&mut self.nodes)];
        while let Some(nodes) = waiting.pop() {
            let below: Vec<_> = graph::exits(&nodes).filter_map(Side::component).cloned().collect();
            drop(nodes);
            waiting
                .extend(below.into_iter().filter_map(Arc::into_inner).map(|mut last| std::mem::take(&mut last.nodes)));
        }
    }
}
