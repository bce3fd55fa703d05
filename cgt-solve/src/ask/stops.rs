//! The stops of a game, from who wins when numbers and ups are added to it.
//!
//! Left wins `G - x` by moving first if `x` is below her stop, and loses if it is above. So if her fortune turns between
//! two games that are infinitely close to `x`, then `x` is her stop.

use cgt_core::{Dyadic, Game, Player};

/// Stops are sought in steps of `1/2^SCALE`.
const SCALE: u64 = 7;
const UNIT: i64 = 1 << SCALE;

/// The player's stop, sought from the number `near`, unless it is very fine or very far.
///
/// `wins` says whether the player wins by moving first when its argument is added to the game.
pub(crate) fn find_stop<E>(
    player: Player,
    near: Game,
    wins: &mut dyn FnMut(Game) -> Result<bool, E>,
) -> Result<Option<Game>, E> {
    // Too few ups may fail to turn the game. That misleads the search, but cannot give a wrong stop.
    for ups in [3, 24] {
        let margin = player.favour(Game::ups(ups));
        let (mut steps, mut below, mut above) = (0i64, None, None);
        while steps.abs() < 1 << 40 {
            let number = near + player.favour(Game::from(Dyadic::new(steps, SCALE)));
            let is_won = wins(-number)?;
            if is_won != wins(if is_won { -number - margin } else { margin - number })? {
                return Ok(Some(number));
            }
            *(if is_won { &mut below } else { &mut above }) = Some(steps);
            steps = match (below, above) {
                (Some(below), Some(above)) if above - below == 1 => break,
                (Some(below), Some(above)) => (below + above) / 2,
                _ if steps == 0 => UNIT * if is_won { 1 } else { -1 },
                _ => 2 * steps,
            };
        }
    }
    Ok(None)
}
