//! Negatives, sums and ordinal sums of sides, one strongly connected component at a time.

use std::sync::Arc;

use cgt_core::{Error, Game, Memo, Player, checkpoint, recurse};
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::graph::{self, Edge, Node};
use crate::limits::{DEEPEST, check_component, too_deep};
use crate::side::{Side, Stop};
use crate::{simplify, store};

impl Side {
    pub(crate) fn negative(&self) -> Side {
        static NEGATIVES: Memo<Side, Arc<[Side]>> = Memo::new();
        let (component, (anchor, index)) = match self {
            Side::Short(game) => return Side::Short(-*game),
            Side::Loopy(component, _) => (component, self.anchor()),
        };
        let negatives = NEGATIVES.get_or(anchor, || {
            let mut nodes = with_exits(&component.nodes, Side::negative);
            nodes.iter_mut().for_each(|node| node.swap(0, 1));
            store::intern_connected(nodes, component.kind()).into()
        });
        negatives[index].clone()
    }

    /// A stopper plus a number. By number translation, its canonical form keeps its shape.
    pub(crate) fn translated(&self, number: Game) -> Side {
        static TRANSLATES: Memo<(Side, Game), Arc<[Side]>> = Memo::new();
        let (component, (anchor, index)) = match self {
            Side::Short(game) => return Side::Short(*game + number),
            Side::Loopy(component, _) => (component, self.anchor()),
        };
        let translates = TRANSLATES.get_or((anchor, number), || {
            let nodes = with_exits(&component.nodes, |exit| exit.translated(number));
            store::intern_connected(nodes, component.kind()).into()
        });
        translates[index].clone()
    }

    /// The side of the sum on which `favoured` wins endless play.
    pub(crate) fn plus(&self, other: &Side, favoured: Player) -> Result<Side, Error> {
        type Sum = (Side, Side, Player);
        static SUMS: Memo<Sum, Arc<[Side]>> = Memo::new();
        for (g, h) in [(self, other), (other, self)] {
            match (g, h) {
                (Side::Short(g), Side::Short(h)) => return Ok(Side::Short(*g + *h)),
                (&Side::Short(Game::ZERO), _) => return Ok(h.clone()),
                (Side::Short(number), _) if number.is_number() && h.is_stopper() => return Ok(h.translated(*number)),
                // The favoured player can pass for ever.
                _ if g.as_pseudonumber() == Some([Stop::On, Stop::Off][favoured]) => return Ok(g.clone()),
                _ => {}
            }
        }
        let (g, h) = if self.as_short().is_some() { (self, other) } else { (other, self) };
        if let Some(short) = g.as_short() {
            let number = cgt_core::internal::stop(short, Player::Left);
            if number != Game::ZERO && h.is_stopper() {
                return Ok(Side::Short(short - number).plus(h, favoured)?.translated(number));
            }
            check_depth(short)?;
        }
        // A stopper plus a short game is a stopper, and so has one side.
        let favoured = if g.as_short().is_some() && h.is_stopper() { Player::Left } else { favoured };
        let ((g, row), (h, column)) = (g.anchor(), h.anchor());
        let width = h.component().map_or(1, |component| component.nodes.len());
        let sums = SUMS.try_get_or((g.clone(), h.clone(), favoured), || {
            Ok::<_, Error>(simplify::sides(product(&g, &h, favoured)?, favoured)?.into())
        })?;
        Ok(sums[row * width + column].clone())
    }

    /// `G:self`, where the options of `G` have these sides.
    pub(crate) fn above(&self, base: &Node<Side>, favoured: Player) -> Result<Side, Error> {
        fn sum(
            base: &Node<Side>,
            branch: &Side,
            favoured: Player,
            known: &mut FxHashMap<Side, Vec<Side>>,
        ) -> Result<Side, Error> {
            let (anchor, index) = branch.anchor();
            if let Some(sides) = known.get(&anchor) {
                return Ok(sides[index].clone());
            }
            branch.as_short().map(check_depth).transpose()?;
            let mut nodes = anchor.nodes()?;
            for node in &mut nodes {
                for player in Player::BOTH {
                    for edge in &mut node[player] {
                        if let Edge::Out(exit) = edge {
                            *exit = recurse(|| sum(base, exit, favoured, known))?;
                        }
                    }
                    node[player].extend(base[player].iter().cloned());
                }
            }
            Ok(known.entry(anchor).or_insert(simplify::sides(nodes, favoured)?)[index].clone())
        }
        sum(base, self, favoured, &mut FxHashMap::default())
    }
}

/// Refuses a short game whose followers would be too many to visit one by one.
fn check_depth(game: Game) -> Result<(), Error> {
    const MOST_HEAP: u32 = 1 << 9;
    let Some(closed) = game.closed_form() else { return Ok(()) };
    if closed.nimber > BigUint::from(MOST_HEAP) {
        return Err(Error::Limit(format!("beside a loopy game, nimbers go as far as *{MOST_HEAP}")));
    }
    if game.birthday() > DEEPEST.into() { Err(too_deep()) } else { Ok(()) }
}

fn with_exits(nodes: &[Node<Side>], image: impl Fn(&Side) -> Side) -> Vec<Node<Side>> {
    let edge = |edge: &Edge<Side>| edge.outer().map_or_else(|| edge.clone(), |exit| Edge::Out(image(exit)));
    nodes.iter().map(|node| graph::map_edges(node, edge)).collect()
}

/// The product of two components, row by row. It is strongly connected too.
fn product(g: &Side, h: &Side, favoured: Player) -> Result<Vec<Node<Side>>, Error> {
    let (rows, columns) = (g.nodes()?, h.nodes()?);
    check_component(rows.len() * columns.len(), true)?;
    let at =
        |side: &Side, index: u32| side.component().map_or_else(|| side.clone(), |own| Side::Loopy(own.clone(), index));
    let width = columns.len() as u32;
    let mut nodes = Vec::with_capacity(rows.len() * columns.len());
    for (row, g_node) in (0..).zip(&rows) {
        for (column, h_node) in (0..).zip(&columns) {
            checkpoint();
            let mut node = Node::default();
            for player in Player::BOTH {
                for edge in &g_node[player] {
                    node[player].push(match edge {
                        Edge::In(target) => Edge::In(target * width + column),
                        Edge::Out(exit) => Edge::Out(exit.plus(&at(h, column), favoured)?),
                    });
                }
                for edge in &h_node[player] {
                    node[player].push(match edge {
                        Edge::In(target) => Edge::In(row * width + target),
                        Edge::Out(exit) => Edge::Out(at(g, row).plus(exit, favoured)?),
                    });
                }
            }
            nodes.push(node);
        }
    }
    Ok(nodes)
}
