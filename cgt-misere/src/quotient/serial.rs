//! Serde for quotients. What is stored is the question, so the reader solves and verifies it anew.

use cgt_core::{Table, Takes};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::pieces::Pieces;
use super::{Extent, Quotient};
use crate::parts::Sum;
use crate::stored::Version;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Quotient", deny_unknown_fields)]
struct Stored {
    version: Version,
    of: Question,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
enum Question {
    Heaps {
        leaving: [Vec<usize>; 3],
        must_differ: bool,
        last_heap: usize,
        is_stopped: bool,
    },
    /// Each piece is a list of options, and an option or a game is a list of earlier pieces. Heaps have no labels.
    Games {
        pieces: Vec<Vec<Vec<u32>>>,
        games: Vec<Vec<u32>>,
        labels: Option<Vec<String>>,
    },
}

impl Serialize for Quotient {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lists = |sums: &[Sum]| sums.iter().map(|sum| sum.to_vec()).collect();
        let of = match self.pieces.takes.first() {
            Some(takes) => Question::Heaps {
                leaving: [0, 1, 2].map(|heaps| takes.leaving(heaps).to_vec()),
                must_differ: takes.must_differ(),
                last_heap: self.solved.images.len() - 1,
                is_stopped: matches!(self.extent, Extent::Stopped(_)),
            },
            None => Question::Games {
                pieces: self.pieces.listed.keys().map(|options| lists(options)).collect(),
                games: lists(&self.games),
                labels: (self.extent == Extent::Subpositions).then(|| self.labels.clone()),
            },
        };
        Stored { version: Version, of }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Quotient {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Quotient, D::Error> {
        match Stored::deserialize(deserializer)?.of {
            Question::Heaps { leaving, must_differ, last_heap, is_stopped } => {
                let takes = Takes::new(leaving, must_differ).map_err(D::Error::custom)?;
                let mut quotient = Quotient::of_heap_game(&takes, Some(last_heap)).map_err(D::Error::custom)?;
                if is_stopped && quotient.extent == Extent::UpTo(last_heap) {
                    quotient.extent = Extent::Stopped(last_heap);
                }
                Ok(quotient)
            }
            Question::Games { pieces, games, labels } => {
                let sums = |lists: &[Vec<u32>], earlier: usize| match lists.iter().flatten().max() {
                    _ if lists.is_empty() => Err(D::Error::custom("a list of options or of games is empty")),
                    Some(&piece) if piece as usize >= earlier => {
                        Err(D::Error::custom("a sum must hold earlier pieces"))
                    }
                    _ => Ok(Vec::from_iter(lists.iter().map(|list| Sum::from_slice(list)))),
                };
                let mut listed = Table::new();
                for (count, options) in pieces.iter().enumerate() {
                    if listed.insert(sums(options, count)?, ()) != count {
                        return Err(D::Error::custom("a piece is repeated"));
                    }
                }
                let games = sums(&games, listed.len())?;
                if labels.as_ref().is_some_and(|labels| labels.len() != games.len()) {
                    return Err(D::Error::custom("each game must have one label"));
                }
                Quotient::of_pieces(Pieces { listed, takes: Vec::new() }, games, labels).map_err(D::Error::custom)
            }
        }
    }
}
