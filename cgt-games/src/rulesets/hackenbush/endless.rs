//! A stalk whose top repeats for ever, so that it has ω edges.

use std::fmt;
use std::str::FromStr;

use cgt_core::{Dyadic, Error, Game, checkpoint};
use cgt_transfinite::{Surreal, Transfinite};
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed};

use super::Stalk;
use crate::equipment::colour::{Colour, read_row, row_text};

/// The most edges that are written.
const MOST_EDGES: usize = 100_000;

/// A Hackenbush stalk that ends with some edges over and over. They are written in parentheses.
///
/// ```
/// use cgt_games::EndlessStalk;
///
/// let value = "BRBR(BR)".parse::<EndlessStalk>()?.value()?;
/// assert_eq!(value.to_string(), "2/3");
/// assert_eq!(EndlessStalk::of_value(&value)?.to_string(), "(BR)");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EndlessStalk {
    base: Vec<Colour>,
    /// It is not empty.
    repeating: Vec<Colour>,
}

fn too_long() -> Error {
    Error::Limit(format!("an endless stalk is written with at most {MOST_EDGES} edges"))
}

/// `1/ω` for red and `-1/ω` for blue: how far an endless run of the colour falls short of its limit.
fn shortfall(colour: Colour) -> Result<Surreal, Error> {
    Surreal::from(if colour == Colour::Red { 1 } else { -1 }).over(&Surreal::omega())
}

fn omega_nimber() -> Transfinite {
    Transfinite::nimber(&Surreal::omega().to_ordinal().expect("it is an ordinal"))
}

impl EndlessStalk {
    /// Whether the text is meant as one, and not as a finite stalk or a graph.
    #[doc(hidden)]
    pub fn is_meant_by(text: &str) -> bool {
        let text = text.trim();
        let is_table = text.contains(' ') && text.contains(|c: char| c.is_ascii_digit());
        text.contains('(') && !is_table && text.chars().all(|c| c.is_alphanumeric() || matches!(c, ' ' | '(' | ')'))
    }

    /// Its value. A green edge is allowed only in an endless green top on a blue-red stalk.
    pub fn value(&self) -> Result<Transfinite, Error> {
        let reading = |edges: Vec<Colour>| Stalk::new(edges).binary_reading();
        let top = self.repeating[0];
        let is_one_colour = self.repeating.iter().all(|&colour| colour == top);
        let below_run = self.base.iter().rposition(|&colour| colour != top).map_or(0, |place| place + 1);
        let (base, is_green) = (&self.base[..below_run], |edges: &[Colour]| edges.contains(&Colour::Green));
        if is_green(base) || (!is_one_colour && (is_green(&self.repeating) || is_green(&self.base))) {
            let reason = "an endless stalk is valued only if it is blue and red, or all green above its last such edge";
            return Err(Error::Undefined(reason.into()));
        } else if top == Colour::Green {
            // A number with a nimber on top of it is their sum.
            return omega_nimber().plus(&Game::from(reading(base.to_vec())?).into());
        } else if is_one_colour && base.is_empty() {
            return Ok(if top == Colour::Blue { Surreal::omega() } else { -&Surreal::omega() }.into());
        }
        // Past the first change of colour, each round of the top adds `2^-length` times what the one before did.
        let [once, twice] = [1, 2].map(|rounds| reading([&self.base[..], &self.repeating.repeat(rounds)].concat()));
        let [once, twice] = [once?, twice?].map(|reading| Surreal::from(reading.to_rational()));
        let power = BigInt::one() << self.repeating.len();
        let series = BigRational::new_raw(power.clone(), power - 1u8);
        let limit = once.plus(&twice.minus(&once)?.times(&series.into())?)?;
        Ok(if is_one_colour { limit.plus(&shortfall(top)?)? } else { limit }.into())
    }

    /// The shortest way to write the endless stalk that has this value.
    pub fn of_value(value: &Transfinite) -> Result<EndlessStalk, Error> {
        if let Some(rational) = value.as_number().and_then(Surreal::to_rational).filter(|_| value.as_short().is_none())
        {
            return EndlessStalk::of_fraction(&rational).map(EndlessStalk::shortened);
        }
        let less = |part: &Transfinite| Ok::<_, Error>(value.plus(&-part)?.as_short().and_then(Game::as_number));
        let edges = |number: &Dyadic| match number.birthday() <= MOST_EDGES.into() {
            true => Ok(Stalk::of_number(number)?.edges().to_vec()),
            false => Err(too_long()),
        };
        for (colour, infinity) in [(Colour::Blue, Surreal::omega()), (Colour::Red, -&Surreal::omega())] {
            if value.as_number() == Some(&infinity) {
                return Ok(EndlessStalk { base: Vec::new(), repeating: vec![colour] });
            } else if let Some(limit) = less(&shortfall(colour)?.into())? {
                let base = [edges(&limit)?, vec![colour.swapped()]].concat();
                return Ok(EndlessStalk { base, repeating: vec![colour] });
            }
        }
        let refusal = || Error::Undefined("no stalk with a repeating top has this value".into());
        Ok(EndlessStalk { base: edges(&less(&omega_nimber())?.ok_or_else(refusal)?)?, repeating: vec![Colour::Green] })
    }

    /// Berlekamp's rule: the whole part, a pair of edges for the point, and then the binary digits.
    fn of_fraction(fraction: &BigRational) -> Result<EndlessStalk, Error> {
        let first = if fraction.is_negative() { Colour::Red } else { Colour::Blue };
        let (top, bottom) = (fraction.numer().magnitude(), fraction.denom().magnitude());
        let whole = usize::try_from(top / bottom).ok().filter(|&whole| whole < MOST_EDGES).ok_or_else(too_long)?;
        let mut edges = [vec![first; whole + 1], vec![first.swapped()]].concat();
        // The digits repeat once the twos of the denominator are used up.
        let start = edges.len() + bottom.trailing_zeros().unwrap_or(0) as usize;
        let (mut remainder, mut at_start) = (top % bottom, None);
        while at_start.as_ref() != Some(&remainder) {
            checkpoint();
            if edges.len() >= MOST_EDGES || bottom.bits() > MOST_EDGES as u64 {
                return Err(too_long());
            } else if edges.len() == start {
                at_start = Some(remainder.clone());
            }
            remainder <<= 1u8;
            let is_one = remainder >= *bottom;
            if is_one {
                remainder -= bottom;
            }
            edges.push(if is_one { first } else { first.swapped() });
        }
        Ok(EndlessStalk { repeating: edges.split_off(start), base: edges })
    }

    fn shortened(mut self) -> EndlessStalk {
        while self.base.last() == self.repeating.last() {
            self.base.pop();
            self.repeating.rotate_right(1);
        }
        self
    }
}

impl FromStr for EndlessStalk {
    type Err = Error;

    fn from_str(text: &str) -> Result<EndlessStalk, Error> {
        let parts = text.trim().strip_suffix(')').and_then(|text| text.split_once('('));
        let Some((base, top)) = parts.filter(|(base, top)| !base.contains(')') && !top.contains(['(', ')'])) else {
            return Err(Error::Invalid("only the top of a stalk can repeat, as in \"B(RB)\"".into()));
        };
        let mut edges = read_row(&[base.trim(), top.trim()].concat(), "edge")?;
        let length = base.chars().filter(|c| c.is_alphanumeric()).count();
        if edges.len() > MOST_EDGES {
            return Err(too_long());
        } else if edges.len() <= length {
            return Err(Error::Invalid("the parentheses hold no edge to repeat".into()));
        }
        Ok(EndlessStalk { repeating: edges.split_off(length), base: edges })
    }
}

impl fmt::Display for EndlessStalk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({})", row_text(&self.base), row_text(&self.repeating))
    }
}
