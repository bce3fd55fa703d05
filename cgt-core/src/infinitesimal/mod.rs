//! Infinitesimals, measured in ups.

pub(crate) mod atomic_weight;
mod bracket;
mod remote_star;
mod uptimal;

use num_bigint::BigInt;

pub use self::uptimal::Uptimal;
use crate::{Error, Game, Player, checkpoint};

impl Game {
    /// Refuses a game that is not infinitesimal, for only those have `what`.
    fn check_infinitesimal(self, what: &str) -> Result<(), Error> {
        if self.is_infinitesimal() {
            return Ok(());
        }
        let [left, right] = Player::BOTH.map(|player| self.stop(player));
        let is_short = |stop: &crate::Dyadic| stop.exponent() < 64 && stop.numerator().bits() < 64;
        let reason = match (is_short(&left) && is_short(&right), left == right) {
            (true, true) => format!("both stops of this game are {left}, not 0"),
            (true, false) => format!("the stops of this game are {left} and {right}, not both 0"),
            (false, _) => "the stops of this game are not both 0".into(),
        };
        Err(Error::Undefined(format!("only an infinitesimal has {what}, and {reason}")))
    }
}

/// The greatest integer that passes `test`, which all lesser ones pass too. The search spreads out from `guess`.
///
/// There is none if `test` gives the same answer all the way to `reach` from there.
fn greatest_passing(guess: BigInt, reach: &BigInt, test: impl Fn(&BigInt) -> bool) -> Option<BigInt> {
    let guess_passes = test(&guess);
    let (mut near, mut step) = (guess.clone(), BigInt::from(if guess_passes { 1 } else { -1 }));
    while test(&(&guess + &step)) == guess_passes {
        checkpoint();
        if step.magnitude() > reach.magnitude() {
            return None;
        }
        near = &guess + &step;
        step *= 2;
    }
    let (mut passing, mut failing) = if guess_passes { (near, guess + step) } else { (guess + step, near) };
    while &passing + 1 < failing {
        checkpoint();
        let middle = (&passing + &failing) >> 1;
        if test(&middle) { passing = middle } else { failing = middle }
    }
    Some(passing)
}
