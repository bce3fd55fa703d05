//! What each built-in ruleset says about its positions.

use std::fmt::Display;
use std::hash::Hash;

use cgt_core::{Error, Game, Player};

use super::{Diagram, plain};

/// A position as the user sees it, with nothing split off or turned round.
///
/// It displays as the expression that makes it, such as `domineering("..|.#")`.
pub(crate) trait Rules: Clone + Eq + Hash + Display + Send + Sync + 'static {
    /// Where each legal move leads, by the plain rules, in reading order.
    fn moves(&self, player: Player) -> Result<Vec<Self>, Error>;

    /// Its value, by the quickest means.
    fn value(&self) -> Result<Game, Error>;

    /// The move that leads to `option`, as the game's players would put it.
    fn name_move(&self, option: &Self, player: Player) -> MoveName;

    /// A sentence that says what the player may do.
    fn rule(&self, player: Player) -> String;

    /// What it looks like.
    fn diagram(&self) -> Diagram;

    /// The parts that do not affect each other, in reading order. Their values add up to this one's.
    fn components(&self) -> Vec<Self> {
        vec![self.clone()]
    }

    /// Whether the rules give both players the same moves, here and from here on.
    fn is_impartial(&self) -> bool {
        false
    }

    /// Makes the move whose [`MoveName::code`] a player typed, or says which rule it breaks.
    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let letters = |text: &str| -> Vec<String> {
            text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
        };
        let wanted = letters(typed);
        let found = self.moves(player)?.into_iter().find(|to| letters(&self.name_move(to, player).code) == wanted);
        found.ok_or_else(|| Error::Invalid(self.objection(typed, player).unwrap_or_else(|| self.rule(player))))
    }

    /// What is wrong with an illegal move, if there is more to say than the [`rule`](Rules::rule).
    fn objection(&self, _typed: &str, _player: Player) -> Option<String> {
        None
    }

    /// The options that equal `target`, where a formula finds them among more moves than could be listed.
    fn moves_to_value(&self, _target: Game, _player: Player) -> Option<Result<Vec<Self>, Error>> {
        None
    }

    /// One option that equals `target`, if there is any, where a formula finds it.
    fn a_move_to_value(&self, target: Game, player: Player) -> Option<Result<Option<Self>, Error>> {
        Some(self.moves_to_value(target, player)?.map(|options| options.into_iter().next()))
    }

    /// Whether whoever starts this impartial position loses, where a theorem says so more easily than it gives a value.
    fn is_lost(&self) -> Option<bool> {
        None
    }

    /// A move that changes little, if there is any move, where one is known without listing them.
    fn small_move(&self, _player: Player) -> Option<Option<Self>> {
        None
    }

    /// Its value from [`moves`](Rules::moves) alone, with no theorem, split or symmetry.
    fn by_search(&self) -> Result<Game, Error> {
        plain::value(self)
    }

    /// How many positions can be reached, this one included, with the players moving in any order.
    fn count_positions(&self) -> Result<u64, Error> {
        Ok(plain::reachable(self)?.len() as u64)
    }
}

/// A move in a game's own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveName {
    /// For reading: `vertical domino at b2`.
    pub(crate) words: String,
    /// For typing: `b2`.
    pub(crate) code: String,
}
