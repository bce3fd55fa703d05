//! The bracket of an infinitesimal: the tightest multiples of up on either side of it.

use num_bigint::BigInt;

use super::greatest_passing;
use crate::{Error, Game};

impl Game {
    /// The greatest `m` and the least `n` such that `m·^ <= self <= n·^`.
    pub fn up_bracket(self) -> Result<(BigInt, BigInt), Error> {
        self.check_infinitesimal("multiples of up on both sides")?;
        // An infinitesimal born on day n is at most n + 1 ups.
        let reach = BigInt::from(self.birthday()) + 2;
        let ups_below = |game: Game| {
            let guess = game.closed_form().map(|closed| closed.ups).unwrap_or_default();
            greatest_passing(guess, &reach, |ups| Game::ups(ups.clone()) <= game).expect("its birthday bounds it")
        };
        Ok((ups_below(self), -ups_below(-self)))
    }
}
