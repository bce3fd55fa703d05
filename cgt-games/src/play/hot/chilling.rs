//! Chilling is cooling by 1, and warming undoes it for Go endgames (Berlekamp and Wolfe).
//!
//! Most of the small moves of an endgame chill to numbers and infinitesimals, whose sums need no search.

use cgt_core::{Dyadic, Error, Game, Player};
use cgt_solve::sums;

/// The game overheated from `1*` by 1, which is its Norton product with `1*`.
pub fn warm(game: Game) -> Result<Game, Error> {
    game.overheat(Game::from(1) + Game::STAR, Game::from(1))
}

/// The game chilled, if warming gives it back to within `*`.
fn chilled_without_loss(game: Game) -> Option<Game> {
    let chilled = game.cool(&Dyadic::ONE).ok()?;
    // A fine fraction would be warmed move by move, and cannot give back a game with fewer moves.
    let is_whole = Player::BOTH.iter().all(|&player| game.stop(player).is_integer());
    let warmed = is_whole.then(|| warm(chilled).ok())??;
    (warmed == game || warmed + Game::STAR == game).then_some(chilled)
}

/// The player's stop in a sum.
///
/// Warming keeps sums and order. So if `C` is the sum of the chilled parts, Left's stop is the least integer that is
/// at least `C`.
pub(super) fn stop(values: &[Game], player: Player) -> Dyadic {
    let (hot, cold): (Vec<Game>, Vec<Game>) = values.iter().partition(|value| value.is_hot());
    let Some(mut chilled) = hot.into_iter().map(chilled_without_loss).collect::<Option<Vec<Game>>>() else {
        return sums::stop(values, player);
    };
    let reach = player.favour(sums::stop(&chilled, player));
    let floor = Dyadic::from(reach.floor());
    chilled.push(Game::from(-player.favour(floor.clone())));
    let rounded = if reach > floor || sums::wins(&chilled, player) { floor + Dyadic::ONE } else { floor };
    player.favour(rounded) + sums::mean(&cold)
}
