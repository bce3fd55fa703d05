//! The distinct subgames of some values, each after its options, in an order that depends on structure alone.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::{Game, Player, checkpoint};

/// Each subgame, with the number of places where it is an option or one of the values. Closed forms are not opened.
pub(crate) type Subgames = IndexMap<Game, usize, FxBuildHasher>;

/// The translate whose left stop is 0, which stands for all translates. A closed form stands for itself.
pub(crate) fn at_origin(game: Game) -> Game {
    if game.closed_form().is_some() { game } else { game.translated(-game.stop_game(Player::Left)) }
}

/// The subgames, taking each [`at_origin`]. There are about as many as the values take in memory.
pub(crate) fn up_to_translation(games: &[Game]) -> Subgames {
    subgames(games, at_origin, usize::MAX).unwrap_or_default()
}

/// The subgames, each replaced by its `representative`, unless there are more than `most`.
pub(super) fn subgames(games: &[Game], representative: fn(Game) -> Game, most: usize) -> Option<Subgames> {
    let mut found = Subgames::default();
    let mut pending: Vec<(Game, bool)> = games.iter().rev().map(|&game| (representative(game), false)).collect();
    while let Some((game, is_opened)) = pending.pop() {
        checkpoint();
        if is_opened || found.contains_key(&game) || game.closed_form().is_some() {
            *found.entry(game).or_default() += 1;
            if found.len() > most {
                return None;
            }
            continue;
        }
        pending.push((game, true));
        let first = pending.len();
        let options = Player::BOTH.into_iter().flat_map(|player| game.options(player));
        pending.extend(options.map(|option| (representative(option), false)));
        pending[first..].reverse();
    }
    Some(found)
}
