//! Serde for simplest forms: each subposition once, with its options by their places. The form is the last.

use cgt_core::Player;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::SimplestForm;
use super::arena::{Node, with_arena};
use crate::stored::{Version, look_up};

#[derive(Serialize, Deserialize)]
#[serde(rename = "SimplestForm", deny_unknown_fields)]
struct Stored {
    version: Version,
    universe: String,
    nodes: Vec<StoredNode>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredNode {
    left: Vec<u32>,
    right: Vec<u32>,
    tombstones: Vec<Player>,
}

impl Serialize for SimplestForm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = |Node { options: [left, right], has_tombstone }: &Node| StoredNode {
            left: left.to_vec(),
            right: right.to_vec(),
            tombstones: Player::BOTH.into_iter().filter(|&player| has_tombstone[player]).collect(),
        };
        let nodes = self.nodes.iter().map(stored).collect();
        Stored { version: Version, universe: self.universe.name().into(), nodes }.serialize(serializer)
    }
}

/// The reader simplifies each node anew.
impl<'de> Deserialize<'de> for SimplestForm {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<SimplestForm, D::Error> {
        let Stored { universe, nodes, .. } = Stored::deserialize(deserializer)?;
        let built = with_arena(universe.parse().map_err(D::Error::custom)?, |arena| {
            let mut games = Vec::new();
            for StoredNode { left, right, tombstones } in nodes {
                let options = [look_up(&games, &left)?, look_up(&games, &right)?];
                games.push(arena.simplest(Node::new(options, Player::BOTH.map(|player| tombstones.contains(&player)))));
            }
            games.pop().map(|game| SimplestForm::exported(arena, game)).ok_or("there must be a node")
        });
        built.map_err(D::Error::custom)
    }
}
