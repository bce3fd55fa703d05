//! The JSON format of a game graph, version 1.
//!
//! ```json
//! {"version": 1, "start": "a", "positions": {"a": {"left": ["b"], "right": []}, "b": {"moves": ["c"]}, "c": {}}}
//! ```

use std::fmt;

use cgt_core::{Error, Player, checkpoint};
use indexmap::{IndexMap, IndexSet};
use serde::de::{self, Deserializer, MapAccess, Visitor};
use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with \"version\" and \"positions\"")]
struct File {
    #[serde(rename = "version")]
    _version: u64,
    #[serde(rename = "comment")]
    _comment: Option<String>,
    start: Option<Name>,
    positions: Positions,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with \"version\" and \"positions\"")]
struct Versioned {
    version: Option<serde_json::Value>,
}

/// A string, or an integer that stands for its digits.
struct Name(String);

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Name, D::Error> {
        match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(name) => Ok(Name(name)),
            serde_json::Value::Number(number) if !number.is_f64() => Ok(Name(number.to_string())),
            _ => Err(de::Error::custom("the name of a position is a string or an integer")),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object with any of \"left\", \"right\" and \"moves\"")]
struct Moves {
    left: Vec<Name>,
    right: Vec<Name>,
    /// Open to both players.
    moves: Vec<Name>,
}

/// Unlike a plain map, it refuses a name that comes twice.
struct Positions(IndexMap<String, Moves>);

impl<'de> Deserialize<'de> for Positions {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Positions, D::Error> {
        deserializer.deserialize_map(Positions(IndexMap::new()))
    }
}

impl<'de> Visitor<'de> for Positions {
    type Value = Positions;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object that gives the moves of each position by its name")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Positions, A::Error> {
        while let Some(name) = map.next_key::<String>()? {
            checkpoint();
            if self.0.contains_key(&name) {
                return Err(de::Error::custom(format_args!("position {name:?} is listed twice")));
            }
            self.0.insert(name, map.next_value()?);
        }
        Ok(self)
    }
}

/// Positions by number, in the order of the file. No play goes on for ever.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Graph {
    pub(super) names: Vec<String>,
    pub(super) options: Vec<[Vec<usize>; 2]>,
}

impl Graph {
    /// The graph and its start: the one named here, or else in the file, or else the first position.
    pub(super) fn parse(json: &str, start: Option<&str>) -> Result<(Graph, usize), Error> {
        let json = json.trim_start_matches('\u{feff}');
        let unreadable = |error| Error::Invalid(format!("this is not a game graph: {error}"));
        match serde_json::from_str::<Versioned>(json).map_err(unreadable)?.version {
            Some(version) if version == VERSION => {}
            Some(other) => {
                return Err(Error::Invalid(format!(
                    "this game graph has version {other}, and only {VERSION} is known"
                )));
            }
            None => return Err(Error::Invalid(format!("a game graph needs \"version\": {VERSION}"))),
        }
        let File { start: own_start, positions: Positions(positions), .. } =
            serde_json::from_str(json).map_err(unreadable)?;
        let mut options = Vec::new();
        for (name, Moves { left, right, moves }) in &positions {
            checkpoint();
            let find = |Name(target): &Name| {
                let missing = || format!("position {name:?} has a move to {target:?}, which is not in \"positions\"");
                positions.get_index_of(target).ok_or_else(|| Error::Invalid(missing()))
            };
            let [left, right] =
                [left, right].map(|own| own.iter().chain(moves).map(find).collect::<Result<IndexSet<_>, _>>());
            options.push([left?, right?].map(Vec::from_iter));
        }
        let start = match start.or(own_start.as_ref().map(|name| name.0.as_str())) {
            Some(name) => positions
                .get_index_of(name)
                .ok_or_else(|| Error::Invalid(format!("the start, {name:?}, is not in \"positions\"")))?,
            None => 0,
        };
        let mut graph = Graph { names: positions.into_keys().collect(), options };
        if graph.names.is_empty() {
            graph = Graph { names: vec![String::new()], options: vec![Default::default()] };
        }
        Ok((graph, start))
    }

    pub(super) fn has_cycle(&self) -> bool {
        let (mut is_seen, mut is_on_path) = (vec![false; self.names.len()], vec![false; self.names.len()]);
        for root in 0..self.names.len() {
            let mut path = Vec::new();
            let mut next = Some(root);
            loop {
                checkpoint();
                match next {
                    Some(position) if is_on_path[position] => return true,
                    Some(position) if is_seen[position] => {}
                    Some(position) => {
                        (is_seen[position], is_on_path[position]) = (true, true);
                        path.push((position, self.options[position].iter().flatten()));
                    }
                    None => path.pop().into_iter().for_each(|(position, _)| is_on_path[position] = false),
                }
                let Some((_, untried)) = path.last_mut() else { break };
                next = untried.next().copied();
            }
        }
        false
    }

    pub(super) fn json(&self) -> String {
        #[derive(Serialize)]
        struct Sides<'a> {
            left: Vec<&'a str>,
            right: Vec<&'a str>,
        }
        let entry = |(name, options): (&String, &[Vec<usize>; 2])| {
            let [left, right] = Player::BOTH.map(|player| options[player].iter().map(|&to| &*self.names[to]).collect());
            (name.clone(), serde_json::json!(Sides { left, right }))
        };
        let positions: serde_json::Map<_, _> = self.names.iter().zip(&self.options).map(entry).collect();
        serde_json::json!({"version": VERSION, "positions": positions}).to_string()
    }
}
