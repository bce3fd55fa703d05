//! Temperature theory: what happens to a game when every move is taxed.

mod confusion;
mod cool;
mod heat;
mod incentive;
mod reduced;
mod thermograph;
mod trajectory;

pub use self::confusion::ConfusionInterval;
pub use self::thermograph::{Breakpoint, Thermograph};
use crate::{Dyadic, Error, Game, Player};

/// The largest closed forms that a function with no shortcut plays through, move by move.
const MOST_UPS: u32 = 1 << 17;
const MOST_HEAP: u32 = 1 << 10;
const MOST_HALVINGS: u64 = 1 << 12;

impl Game {
    /// The number that moves its left stop to 0. Functions that commute with adding a number are remembered there.
    pub(crate) fn origin(self) -> Game {
        self.stop_game(Player::Left)
    }

    /// The integer that moves its left stop into `[0, 1)`.
    fn whole_origin(self) -> Game {
        Game::from(Dyadic::from(self.stop(Player::Left).floor()))
    }

    /// Refuses a closed form with too many followers for `task` to visit one by one.
    pub(crate) fn check_playable(self, task: &str) -> Result<(), Error> {
        let limit = match self.closed_form() {
            Some(closed) if *closed.ups.magnitude() > MOST_UPS.into() => format!("{MOST_UPS} ups"),
            Some(closed) if closed.nimber > MOST_HEAP.into() => format!("*{MOST_HEAP}"),
            Some(closed) if closed.number.exponent() > MOST_HALVINGS => format!("denominators of 2^{MOST_HALVINGS}"),
            _ => return Ok(()),
        };
        Err(Error::Limit(format!("{task} visits every follower, and goes as far as {limit}")))
    }

    /// The value of `{f(GL) + s | f(GR) - s}`, where `s` ranges over `shifts`.
    fn with_shifted_options(
        self,
        shifts: &[Game],
        mut f: impl FnMut(Game) -> Result<Game, Error>,
    ) -> Result<Game, Error> {
        let mut sides = [Vec::new(), Vec::new()];
        for player in Player::BOTH {
            for option in self.options(player) {
                let image = f(option)?;
                sides[player].extend(shifts.iter().map(|&shift| image + player.favour(shift)));
            }
        }
        let [left, right] = sides;
        Ok(Game::new(left, right))
    }
}
