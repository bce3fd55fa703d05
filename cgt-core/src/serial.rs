//! Serde for values: their structure, with each subgame once however often it or a translate of it occurs.
//!
//! ```json
//! {"version": 1,
//!  "nodes": [{"left": [{"closed": ["0", "0", "0"]}], "right": [{"closed": ["-2", "0", "1"]}]}],
//!  "value": {"node": [0, "1"]}}
//! ```
//!
//! That is `{0|-2*} + 1`. The reader trusts nothing: it builds each node anew, so the result is always canonical.

use std::fmt::Display;
use std::str::FromStr;

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use rustc_hash::FxHashMap;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::write::graph::{self, at_origin};
use crate::{ClosedForm, Dyadic, Game, Player, checkpoint};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct Stored {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    nodes: Vec<Node>,
    value: Reference,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Node {
    left: Vec<Reference>,
    right: Vec<Reference>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Reference {
    /// A number, plus ups, plus a nimber.
    Closed(Dyadic, Digits<BigInt>, Digits<BigUint>),
    /// An earlier node, plus a number.
    Node(usize, Dyadic),
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        VERSION => Ok(VERSION),
        other => Err(D::Error::custom(format!("this value is in format {other}, and only format {VERSION} is known"))),
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut places = FxHashMap::default();
        let refer = |game: Game, places: &FxHashMap<Game, usize>| match game.closed_form() {
            Some(ClosedForm { number, ups, nimber }) => Reference::Closed(number, Digits(ups), Digits(nimber)),
            None => Reference::Node(places[&at_origin(game)], game.stop(Player::Left)),
        };
        let mut nodes = Vec::new();
        for game in graph::up_to_translation(&[*self]).into_keys().filter(|game| game.closed_form().is_none()) {
            checkpoint();
            let [left, right] =
                Player::BOTH.map(|player| game.options(player).map(|option| refer(option, &places)).collect());
            places.insert(game, nodes.len());
            nodes.push(Node { left, right });
        }
        Stored { version: VERSION, nodes, value: refer(*self, &places) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let Stored { nodes, value, .. } = Stored::deserialize(deserializer)?;
        let resolve = |reference, games: &[Game]| match reference {
            Reference::Closed(number, Digits(ups), Digits(nimber)) => {
                Ok(Game::from(ClosedForm { number, ups, nimber }))
            }
            Reference::Node(place, shift) => match games.get(place) {
                Some(&game) => Ok(game + Game::from(shift)),
                None => Err(D::Error::custom(format!("node {place} is used before it is given"))),
            },
        };
        let mut games = Vec::with_capacity(nodes.len());
        for Node { left, right } in nodes {
            checkpoint();
            let side =
                |side: Vec<_>| side.into_iter().map(|option| resolve(option, &games)).collect::<Result<Vec<_>, _>>();
            games.push(Game::new(side(left)?, side(right)?));
        }
        resolve(value, &games)
    }
}

/// As a string, `"-3/8"`, so that it is exact at any size in every format.
impl Serialize for Dyadic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Dyadic {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Dyadic, D::Error> {
        let text = String::deserialize(deserializer)?;
        let (top, bottom) = text.split_once('/').unwrap_or((&text, "1"));
        let rational =
            integer(top).zip(integer::<BigUint>(bottom)).map(|(top, bottom)| BigRational::new_raw(top, bottom.into()));
        rational.as_ref().and_then(Dyadic::from_rational).ok_or_else(|| {
            D::Error::custom("expected an integer, or a fraction whose denominator is a power of 2, as in \"-3/8\"")
        })
    }
}

/// An integer of any size, as a string.
struct Digits<T>(T);

impl<T: Display> Serialize for Digits<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr> Deserialize<'de> for Digits<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Digits<T>, D::Error> {
        let digits = integer(&String::deserialize(deserializer)?).map(Digits);
        digits.ok_or_else(|| D::Error::custom("expected an integer in decimal digits, which for a nimber has no sign"))
    }
}

fn integer<T: FromStr>(text: &str) -> Option<T> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok()).flatten()
}
