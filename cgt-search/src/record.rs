//! What a journal holds. The order of every field and variant here is part of the stored format.

use std::cmp::Ordering;

use cgt_core::{Dyadic, Game};
use cgt_eval::Error;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use crate::{Result, Shard};

/// How many of the positions that tie for a record are kept.
pub(crate) const MOST_LEADERS: usize = 100;

/// The first entry, in JSON.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Header {
    pub search: Map<String, Json>,
    pub shard: Shard,
    /// How many parts all shards have together.
    pub parts: u32,
    pub up_to_sign: bool,
}

impl Header {
    /// Refuses a journal that cannot be added to this one. `name` and `own_name` say where each is from.
    pub fn check_fits(&self, own_name: &str, other: &Header, name: &str) -> Result<()> {
        let mut fields = self.search.keys().chain(other.search.keys());
        if let Some(field) = fields.find(|&field| self.search.get(field) != other.search.get(field)) {
            let [own, others] = [self, other].map(|header| header.search.get(field).unwrap_or(&Json::Null));
            let message =
                format!("{name} is from another search: `{field}` is {others} there, but {own} in {own_name}");
            return Err(Error::input(message).with_hint("keep each search in a directory of its own"));
        }
        if (self.parts, self.up_to_sign) != (other.parts, other.up_to_sign) {
            return Err(Error::input(format!("{name} cuts the search into other parts than {own_name}")));
        }
        if self.shard.count != other.shard.count {
            let message = format!(
                "{name} is from another split of the search: it is shard {}, but {own_name} is shard {}",
                other.shard, self.shard
            );
            return Err(Error::input(message).with_hint("keep each split in a directory of its own"));
        }
        Ok(())
    }
}

/// Twice the index of a [`Node`] in its journal, plus one for the negative of that.
pub(crate) type Reference = u32;

/// A value. No journal has one twice, or both it and its negative.
#[derive(Serialize, Deserialize)]
pub(crate) enum Node {
    /// A number, plus ups, plus a nimber.
    Closed(Game),
    /// Left's options and Right's, which are earlier nodes.
    Options([Vec<Reference>; 2]),
}

/// Every later entry: all that some finished parts add.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Record {
    pub parts: Vec<u32>,
    pub nodes: Vec<Node>,
    pub facts: Vec<Facts>,
    pub sizes: Vec<Tally>,
}

/// What was learnt of a value when it first came up.
#[derive(Serialize, Deserialize)]
pub(crate) struct Facts {
    pub value: Reference,
    pub temperature: Dyadic,
    /// Whether the condition holds of it, and of its negative if that was tested.
    pub holds: (bool, Option<bool>),
}

/// The positions of one size.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub size: u32,
    /// Each value, as its distance from the one before or from 0, and how many positions have it.
    pub counts: Vec<(Reference, u64)>,
    pub matches: Vec<Entry>,
    pub hottest: Vec<Entry>,
    pub largest_nimber: Vec<Entry>,
}

/// A position.
#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    pub key: u128,
    pub text: String,
    pub value: Reference,
}

/// The highest score so far, and the first positions by key that have it.
pub(crate) struct Leaders<S, T> {
    pub score: Option<S>,
    positions: Vec<(u128, T)>,
}

impl<S, T> Default for Leaders<S, T> {
    fn default() -> Self {
        Leaders { score: None, positions: Vec::new() }
    }
}

impl<S: Ord + Clone, T> Leaders<S, T> {
    pub fn offer(&mut self, score: &S, key: u128, position: T) {
        match Some(score).cmp(&self.score.as_ref()) {
            Ordering::Less => return,
            Ordering::Equal => {}
            Ordering::Greater => *self = Leaders { score: Some(score.clone()), positions: Vec::new() },
        }
        let place = self.positions.partition_point(|(earlier, _)| *earlier < key);
        if place < MOST_LEADERS {
            self.positions.truncate(MOST_LEADERS - 1);
            self.positions.insert(place, (key, position));
        }
    }

    pub fn absorb(&mut self, other: Leaders<S, T>) {
        if let Some(score) = other.score {
            other.positions.into_iter().for_each(|(key, position)| self.offer(&score, key, position));
        }
    }

    pub fn positions(&self) -> &[(u128, T)] {
        &self.positions
    }
}
