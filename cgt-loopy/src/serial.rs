//! Serde for values. A short one is written as a [`Game`] is, in format 1. Any other is in format 2:
//!
//! ```json
//! {"version": 2,
//!  "short": [{"version": 1, "nodes": [], "value": {"closed": ["0", "0", "0"]}}],
//!  "nodes": [{"left": [{"short": 0}], "right": [{"node": 0}]}],
//!  "onside": {"node": 0}, "offside": {"node": 0}}
//! ```
//!
//! That is `over`. The reader trusts nothing: it solves the graph anew. It needs a format that describes itself.

use cgt_core::{Error, Game, Player};
use serde::de::Error as _;
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::graph::{Edge, Node};
use crate::side::{self, Side, Sides};
use crate::{Loopy, value};

const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Loopy", deny_unknown_fields)]
struct Stored {
    version: u64,
    short: Vec<Game>,
    nodes: Vec<StoredNode>,
    onside: Reference,
    offside: Reference,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredNode {
    left: Vec<Reference>,
    right: Vec<Reference>,
}

/// A place in one of the two lists.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Reference {
    Short(usize),
    Node(usize),
}

impl Serialize for Loopy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(game) = self.as_short() {
            return game.serialize(serializer);
        }
        let all = side::loopy_part(self.0.clone()).map_err(S::Error::custom)?;
        let (short, loopy): (Sides, Sides) = all.into_iter().partition(|side| side.as_short().is_some());
        let refer = |side: &Side| match short.get_index_of(side) {
            Some(place) => Reference::Short(place),
            None => Reference::Node(loopy.get_index_of(side).expect("every subposition has been listed")),
        };
        let node = |side: &Side| {
            let [left, right] = Player::BOTH.map(|player| side.loopy_options(player).iter().map(refer).collect());
            StoredNode { left, right }
        };
        let [onside, offside] = self.0.each_ref().map(refer);
        let (short, nodes) = (short.iter().filter_map(Side::as_short).collect(), loopy.iter().map(node).collect());
        Stored { version: VERSION, short, nodes, onside, offside }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Loopy {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Loopy, D::Error> {
        let json = serde_json::Value::deserialize(deserializer)?;
        match json["version"].as_u64() {
            Some(VERSION) => Stored::deserialize(json).map_err(D::Error::custom)?.value().map_err(D::Error::custom),
            Some(later @ 3..) => {
                Err(D::Error::custom(format!("this value is in format {later}, and only formats 1 and 2 are known")))
            }
            _ => Game::deserialize(json).map(Loopy::from).map_err(D::Error::custom),
        }
    }
}

impl Stored {
    fn value(&self) -> Result<Loopy, Error> {
        let edge = |reference: &Reference| match *reference {
            Reference::Short(place) if place < self.short.len() => Ok(Edge::Out(Loopy::from(self.short[place]))),
            Reference::Node(place) if place < self.nodes.len() => Ok(Edge::In(place as u32)),
            Reference::Short(place) => Err(Error::Invalid(format!("short game {place} is used but not given"))),
            Reference::Node(place) => Err(Error::Invalid(format!("node {place} is used but not given"))),
        };
        let side = |references: &[Reference]| references.iter().map(edge).collect::<Result<_, Error>>();
        let node = |node: &StoredNode| Ok([side(&node.left)?, side(&node.right)?]);
        let values = value::of_graph(&self.nodes.iter().map(node).collect::<Result<Vec<Node<Loopy>>, Error>>()?)?;
        let [on, off] = [edge(&self.onside)?, edge(&self.offside)?].map(|edge| match edge {
            Edge::In(place) => values[place as usize].clone(),
            Edge::Out(short) => short,
        });
        Loopy::from_sides(&on, &off)
    }
}
