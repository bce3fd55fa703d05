//! The values that one journal has numbered, and what is known of each.

use std::cmp::Ordering;
use std::hash::BuildHasher;

use cgt_core::{Dyadic, Game, Player, Room, checkpoint, recurse};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::record::{Facts, Node, Reference};
use crate::{Error, Result};

/// The one of `game` and `-game` that stands for both in every run: the greater, if they can be compared.
pub(crate) fn fixed_sign(game: Game) -> Game {
    let mut both = [game, -game];
    cgt_core::sort(&mut both);
    both[1]
}

/// [`fixed_sign`] at no cost, but with a choice that holds only in this process.
#[inline]
pub(crate) fn either_sign(game: Game) -> Game {
    match FxBuildHasher.hash_one(game).cmp(&FxBuildHasher.hash_one(-game)) {
        Ordering::Less => game,
        Ordering::Greater => -game,
        Ordering::Equal if game == -game => game,
        Ordering::Equal => fixed_sign(game),
    }
}

struct Known {
    game: Game,
    /// An index into the temperatures, once it has come up as a position's value.
    temperature: Option<u32>,
    /// Whether the condition holds of it, and of its negative.
    holds: [Option<bool>; 2],
}

#[derive(Default)]
pub(crate) struct Catalogue {
    nodes: Vec<Known>,
    /// The keys are those that [`either_sign`] picks. It stays empty unless the catalogue is [`indexed`](Self::indexed).
    references: FxHashMap<Game, Reference>,
    temperatures: Vec<Dyadic>,
    temperature_indices: FxHashMap<Dyadic, u32>,
}

impl Catalogue {
    /// Takes in a stored record's nodes and facts, unless they refer to a node that is not there.
    pub fn replay(&mut self, nodes: Vec<Node>, facts: &[Facts]) -> Option<()> {
        for node in nodes {
            checkpoint();
            let game = match node {
                Node::Closed(game) => game,
                Node::Options(sides) => {
                    sides.iter().flatten().try_for_each(|&option| self.game(option).map(drop))?;
                    let [left, right] = sides.map(|side| side.into_iter().filter_map(|option| self.game(option)));
                    Game::new(left, right)
                }
            };
            self.push(game);
        }
        facts.iter().try_for_each(|facts| self.learn(facts))
    }

    /// Makes what was replayed ready for [`Catalogue::find`].
    pub fn indexed(mut self) -> Catalogue {
        (0..self.nodes.len()).for_each(|node| self.index(node));
        self
    }

    fn push(&mut self, game: Game) {
        self.nodes.make_room().push(Known { game, temperature: None, holds: [None; 2] });
    }

    fn index(&mut self, node: usize) {
        let game = self.nodes[node].game;
        self.references.make_room().insert(either_sign(game), 2 * node as u32 + u32::from(either_sign(game) != game));
    }

    pub fn learn(&mut self, facts: &Facts) -> Option<()> {
        let index = *self.temperature_indices.entry(facts.temperature.clone()).or_insert_with(|| {
            self.temperatures.push(facts.temperature.clone());
            self.temperatures.len() as u32 - 1
        });
        let (known, sign) = (self.nodes.get_mut(facts.value as usize / 2)?, facts.value as usize % 2);
        known.temperature = Some(index);
        known.holds[sign] = Some(facts.holds.0);
        known.holds[1 - sign] = facts.holds.1.or(known.holds[1 - sign]);
        Some(())
    }

    #[inline]
    pub fn find(&self, game: Game) -> Option<Reference> {
        let key = either_sign(game);
        Some(self.references.get(&key)? ^ u32::from(key != game))
    }

    /// Numbers a value and its followers, and adds those that are new to `nodes`.
    pub fn enter(&mut self, game: Game, nodes: &mut Vec<Node>) -> Result<Reference> {
        if let Some(reference) = self.find(game) {
            return Ok(reference);
        }
        let node = match game.closed_form() {
            Some(_) => Node::Closed(game),
            None => {
                let mut side = |player| {
                    game.options(player).map(|option| recurse(|| self.enter(option, nodes))).collect::<Result<_>>()
                };
                Node::Options([side(Player::Left)?, side(Player::Right)?])
            }
        };
        let index = self.nodes.len();
        let reference = Reference::try_from(2 * index).map_err(|_| Error::TooManyValues)?;
        nodes.push(node);
        self.push(game);
        self.index(index);
        Ok(reference)
    }

    pub fn game(&self, value: Reference) -> Option<Game> {
        let game = self.nodes.get(value as usize / 2)?.game;
        Some(if value.is_multiple_of(2) { game } else { -game })
    }

    pub fn temperature(&self, value: Reference) -> Option<&Dyadic> {
        Some(&self.temperatures[self.nodes.get(value as usize / 2)?.temperature? as usize])
    }

    /// Whether the condition holds of a value, if it has been tested.
    #[inline]
    pub fn holds(&self, value: Reference) -> Option<bool> {
        self.nodes.get(value as usize / 2)?.holds[value as usize % 2]
    }
}
