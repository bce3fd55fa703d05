//! A recursive calculation on a value, shown from its simplest followers up.

use cgt_core::{Form, Game, Player, Style, checkpoint};
use serde_json::{Map, Value as Json};

use super::{Pen, temperature, weight};
use crate::{Error, Object, Result};

/// The most followers whose own working is shown.
const MOST_FOLLOWERS: usize = 8;
const MOST_OPTIONS: usize = 200;

/// What is calculated.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Quantity {
    /// The walls, which give the mean too.
    Temperature,
    AtomicWeight,
}

impl Quantity {
    /// The calculation behind the built-in function of this name.
    pub fn named(name: &str) -> Option<Quantity> {
        match name {
            "temperature" | "mean" | "thermograph" => Some(Quantity::Temperature),
            "atomic_weight" | "atomic weight" => Some(Quantity::AtomicWeight),
            _ => None,
        }
    }

    /// Whether a follower needs working of its own.
    fn is_worked(self, game: Game) -> bool {
        if self == Quantity::Temperature { game.is_hot() } else { game.closed_form().is_none() }
    }
}

/// The lines that work out one game, and the same facts as data.
pub(super) struct Working {
    pub lines: Vec<String>,
    pub facts: Json,
}

pub(crate) struct Calculation {
    quantity: Quantity,
    /// Each comes after its own followers, and the whole game last.
    games: Vec<Game>,
    is_complete: bool,
}

impl Calculation {
    pub fn new(quantity: Quantity, game: Game) -> Result<Calculation> {
        if quantity == Quantity::AtomicWeight {
            game.atomic_weight()?;
        }
        let (mut games, mut is_complete, mut index) = (vec![game], true, 0);
        while let Some(&game) = games.get(index) {
            checkpoint();
            index += 1;
            if game.is_number() || quantity == Quantity::Temperature && !game.is_hot() {
                continue;
            }
            for player in Player::BOTH {
                if game.options(player).nth(MOST_OPTIONS).is_some() {
                    return Err(Error::limit(format!(
                        "an explanation goes through at most {MOST_OPTIONS} options of a game"
                    )));
                }
                for option in game.options(player).filter(|&option| quantity.is_worked(option)) {
                    if !games.contains(&option) {
                        if games.len() > MOST_FOLLOWERS { is_complete = false } else { games.push(option) }
                    }
                }
            }
        }
        games.sort_by_cached_key(|game| game.birthday());
        Ok(Calculation { quantity, games, is_complete })
    }

    fn workings(&self, pen: Pen) -> Result<Vec<Working>> {
        let work = if self.quantity == Quantity::Temperature { temperature::working } else { weight::working };
        self.games.iter().map(|&game| work(game, pen)).collect()
    }
}

impl Object for Calculation {
    fn type_name(&self) -> &'static str {
        "explanation"
    }

    fn forms(&self) -> Option<Vec<Form>> {
        Some(Vec::new())
    }

    fn text(&self, style: Style, _limit: usize) -> Result<String> {
        let (pen, last) = (Pen::new(style), self.games.len() - 1);
        let rule = if self.quantity == Quantity::Temperature { temperature::RULE } else { weight::RULE };
        let mut paragraphs = vec![rule.to_owned()];
        if !self.is_complete {
            paragraphs.push(format!(
                "The nearest {MOST_FOLLOWERS} followers are worked out here. The others go the same way."
            ));
        }
        for (place, (working, &game)) in self.workings(pen)?.into_iter().zip(&self.games).enumerate() {
            let lead = match place {
                _ if last == 0 => "G =",
                _ if place == last => "Now the whole game. G =",
                0 => "First, a game that play can reach:",
                _ => "Next:",
            };
            paragraphs.push(format!("{lead} {}\n   {}", pen.game(game)?, working.lines.join("\n   ")));
        }
        Ok(paragraphs.join("\n\n"))
    }

    fn json(&self, style: Style, _limit: usize) -> Result<Map<String, Json>> {
        let steps = self.workings(Pen::new(style))?.into_iter().map(|working| working.facts).collect();
        Ok(Map::from_iter([("steps".to_owned(), steps), ("is_complete".to_owned(), self.is_complete.into())]))
    }
}
