//! What a journal holds. The order of every field and variant here is part of the stored format.

use std::cmp::Ordering;
use std::path::Path;

use cgt_core::{Dyadic, Game};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use crate::{Error, Result, Script, Shard};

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub script: Option<Script>,
}

impl Header {
    /// Refuses the journal at `path` if it cannot be added to this one. `own_name` says where this one is from.
    pub fn check_fits(&self, own_name: &str, other: &Header, path: &Path) -> Result<()> {
        let (path, own_name) = (path.to_owned(), own_name.to_owned());
        let mut fields = self.search.keys().chain(other.search.keys());
        if let Some(field) = fields.find(|&field| self.search.get(field) != other.search.get(field)) {
            let values = [self, other].map(|header| header.search.get(field).cloned().unwrap_or_default());
            return Err(Error::OtherSearch { path, own_name, field: field.clone(), values: Box::new(values) });
        }
        if (self.parts, self.up_to_sign) != (other.parts, other.up_to_sign) {
            return Err(Error::OtherParts { path, own_name });
        }
        if self.shard.count != other.shard.count {
            return Err(Error::OtherSplit { path, shard: other.shard, own_name, own: self.shard });
        }
        Ok(())
    }

    pub fn is_climb(&self) -> bool {
        self.search.contains_key("maximise")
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
    /// It is stored after the rest, where a reader that knows of none does not look.
    #[serde(skip)]
    pub supplement: Option<Supplement>,
}

/// What a record may hold besides. The number of the variant, which is stored first, is its version.
#[derive(Serialize, Deserialize)]
pub(crate) enum Supplement {
    /// One for each of the record's parts.
    Values(Vec<PartValues>),
    Steps(Vec<Steps>),
}

impl Supplement {
    pub const VERSIONS: u8 = 2;
}

/// The value of every position in a part, so that another search need not solve them again.
#[derive(Serialize, Deserialize)]
pub(crate) struct PartValues {
    /// The encoding of a list of [`Reference`]s, in the order in which the part gives its positions.
    pub encoded: Vec<u8>,
    /// If the positions are the lines of a file, the index and the text of each.
    pub lines: Vec<(u32, String)>,
}

/// How far a climber has come.
#[derive(Serialize, Deserialize)]
pub(crate) struct Steps {
    pub climber: u32,
    /// All the steps that it has taken.
    pub taken: u64,
    /// The positions that it now holds in the place of earlier ones of their sizes.
    pub holds: Vec<Hold>,
}

/// The best position of one size that a climber has met.
#[derive(Serialize, Deserialize)]
pub(crate) struct Hold {
    pub size: u32,
    pub text: String,
    /// If it meets the condition, its score as a fraction in decimal digits, and its value.
    pub worth: Option<(String, Reference)>,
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
