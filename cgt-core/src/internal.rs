//! What the other crates of cgt need. It is no part of the API, and may change in any release.

use crate::budget::Context;
pub use crate::budget::spare_memory;
pub use crate::form::holding::{Holding, as_lender, fenced, for_ever, is_crowded, keep, keep_all, sift};
pub use crate::form::value::assume_value;
pub use crate::infinitesimal::atomic_weight::weight as recursive_weight;
pub use crate::ruleset::Unfolded;
pub use crate::solver::Batch;
pub use crate::solver::plain::has_the_same_moves;
pub use crate::store::room::grow_slowly;
pub use crate::store::shared;
pub use crate::store::zeroed::{Zeroable, Zeroed, prefetch};
use crate::{Game, Player};

/// How many threads the work on this thread may use.
pub fn threads() -> usize {
    Context::threads()
}

/// The player's stop, as a game.
#[inline(always)]
pub fn stop(game: Game, player: Player) -> Game {
    game.stop_game(player)
}

/// Whether any of the player's options passes `test`. Their order depends on the order of interning.
#[inline(always)]
pub fn any_option(game: Game, player: Player, test: impl FnMut(Game) -> bool) -> bool {
    game.any_option(player, test)
}

/// About 256 times the number half way between the stops, for ordering moves.
#[inline(always)]
pub fn rough_worth(game: Game) -> i32 {
    game.rough_worth()
}
