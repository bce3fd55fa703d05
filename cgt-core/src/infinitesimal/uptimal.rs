//! Uptimals: a number, plus a nimber, plus `d1·^ + d2·^<2> + d3·^<3> + ...`, written `0.d1d2d3`.
//!
//! Each power of up is infinitesimal beside the one before, so the digits are unique and can be found in turn.

use std::cmp::Ordering;
use std::fmt;

use num_bigint::{BigInt, BigUint};
use num_traits::{ToPrimitive, Zero};

use super::greatest_passing;
use crate::{ClosedForm, Dyadic, Error, Game, Player, checkpoint};

const MOST_DAYS: u32 = 1 << 17;

/// A game as a number, a nimber and multiples of the powers of up.
///
/// It displays as `0.102*`, or `1/2 + 0.1(-2)*3`: a digit that is negative or over 9 stands in parentheses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Uptimal {
    /// The number that it is infinitesimally close to.
    pub number: Dyadic,
    /// How many there are of `^`, `^<2>`, `^<3>` and so on. The last is not 0.
    pub digits: Vec<BigInt>,
    /// The size of the Nim heap.
    pub nimber: BigUint,
}

impl fmt::Display for Uptimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.number != Dyadic::ZERO {
            write!(f, "{} + ", self.number)?;
        }
        f.write_str(if self.digits.is_empty() { "0.0" } else { "0." })?;
        for digit in &self.digits {
            if matches!(digit.to_u8(), Some(0..=9)) { write!(f, "{digit}") } else { write!(f, "({digit})") }?;
        }
        match self.nimber.to_u8() {
            Some(0) => Ok(()),
            Some(1) => f.write_str("*"),
            _ => write!(f, "*{}", self.nimber),
        }
    }
}

impl Game {
    /// Its expansion in powers of up, if it has one.
    pub fn uptimal(self) -> Result<Uptimal, Error> {
        if let Some(ClosedForm { number, ups, nimber }) = self.closed_form() {
            return Ok(Uptimal { number, digits: if ups.is_zero() { Vec::new() } else { vec![ups] }, nimber });
        }
        let refusal = |reason: &str| Error::Undefined(format!("this game is not an uptimal: {reason}"));
        let small = self - self.origin();
        if !small.is_all_small() {
            return Err(refusal(if self.is_hot() { "it is hot" } else { "it is not a number plus an all-small game" }));
        }
        let Some(ups) = small.atomic_weight()?.as_number().filter(Dyadic::is_integer) else {
            return Err(refusal("its atomic weight is not an integer"));
        };
        let Some(days) = small.birthday().to_u32().filter(|&days| days <= MOST_DAYS) else {
            return Err(Error::Limit(format!("an uptimal expansion is sought only for games born by day {MOST_DAYS}")));
        };
        let rest = small - Game::ups(ups.numerator());
        // The higher powers are too small to outweigh a nimber, so the rest is comparable with its own nimber alone.
        let heap = (0..=days + 1).find(|&heap| {
            checkpoint();
            rest.partial_cmp(&Game::nimber(heap)).is_some()
        });
        let expansion = heap.and_then(|heap| {
            let digits = [vec![ups.numerator()], higher_digits(rest + Game::nimber(heap), days)?].concat();
            Some(Uptimal { number: self.stop(Player::Left), digits, nimber: heap.into() })
        });
        expansion.ok_or_else(|| refusal("it is no sum of a number, a nimber and powers of up"))
    }
}

/// The digits of `rest` from `^<2>` on. An uptimal born by day `days` has no more than that many, and none larger.
fn higher_digits(mut rest: Game, days: u32) -> Option<Vec<BigInt>> {
    let (mut digits, mut starred_sum) = (Vec::new(), Game::STAR);
    while rest != Game::ZERO {
        if digits.len() > days as usize {
            return None;
        }
        starred_sum = Game::new([Game::ZERO, starred_sum], [Game::ZERO]);
        let power = Game::new([Game::ZERO], [-starred_sum]);
        let sign = if rest.partial_cmp(&Game::ZERO)? == Ordering::Greater { Player::Left } else { Player::Right };
        let size = sign.favour(rest);
        let mut digit = greatest_passing(BigInt::ZERO, &days.into(), |digit| power.times(digit) <= size)?;
        // What is left over is infinitesimally close to none of this power, or to one more.
        let over = size - power.times(&digit);
        if over != Game::ZERO && (power - over).partial_cmp(&over)? == Ordering::Less {
            digit += 1;
        }
        rest -= sign.favour(power.times(&digit));
        digits.push(sign.favour(digit));
    }
    Some(digits)
}
