//! Serde for misère values: each follower once, as the places of its options. The value is the last.
//!
//! `{"version": 1, "nodes": [[], [0], [0, 1], [2]]}` is `*[2#]`. The reader simplifies each node anew.

use cgt_core::Table;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Misere;
use super::store::with_store;
use crate::stored::{Version, look_up};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Misere", deny_unknown_fields)]
struct Stored {
    version: Version,
    nodes: Vec<Vec<u32>>,
}

impl Serialize for Misere {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let nodes = with_store(|work| {
            let (followers, mut places) = (work.followers(self.0), Table::<_, u32>::new());
            let node = |follower| {
                let mut options: Vec<u32> = work.store.options(follower).iter().map(|option| places[option]).collect();
                options.sort_unstable();
                places.insert(follower, places.len() as u32);
                options
            };
            followers.into_iter().map(node).collect()
        });
        Stored { version: Version, nodes }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Misere {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Misere, D::Error> {
        let Stored { nodes, .. } = Stored::deserialize(deserializer)?;
        let built = with_store(|work| {
            let mut games = Vec::new();
            for node in nodes {
                games.push(work.store.make(&mut look_up(&games, &node)?));
            }
            games.pop().map(Misere).ok_or("there must be a node")
        });
        built.map_err(D::Error::custom)
    }
}
