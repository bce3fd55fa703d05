//! A stalk: one path of edges, written from the ground up.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::{Dyadic, Error, Game, MoveName, Player};
use num_bigint::{BigInt, Sign};
use num_traits::ToPrimitive;

use super::worth::Worth;
use crate::equipment::colour::{Colour, LONGEST_ROW, read_row, row_text};
use crate::equipment::listing::{make_room, numbered};
use crate::{Diagram, Position};

/// A Hackenbush stalk. It parses from and displays as its letters, from the ground up.
///
/// ```
/// use cgt_games::Stalk;
///
/// let number = "BRRB".parse::<Stalk>()?.binary_reading()?;
/// assert_eq!(number.to_string(), "3/8");
/// assert_eq!(Stalk::of_number(&number)?.to_string(), "BRRB");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Stalk {
    /// A stalk shares its edges with what is left of it after a cut.
    uncut: Arc<[Colour]>,
    height: usize,
}

impl Stalk {
    pub(super) fn new(edges: Vec<Colour>) -> Stalk {
        Stalk { height: edges.len(), uncut: edges.into() }
    }

    pub(super) fn edges(&self) -> &[Colour] {
        &self.uncut[..self.height]
    }

    /// How many edges it has.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The one blue-red stalk that is worth `number`.
    pub fn of_number(number: &Dyadic) -> Result<Stalk, Error> {
        let height = number
            .birthday()
            .to_usize()
            .filter(|&height| height <= LONGEST_ROW)
            .ok_or_else(|| Error::Limit(format!("the stalk of this number has more than {LONGEST_ROW} edges")))?;
        let first = if *number < Dyadic::ZERO { Colour::Red } else { Colour::Blue };
        let (numerator, places) = (number.numerator(), number.exponent());
        let mut edges = vec![first; height - places as usize];
        if places > 0 {
            // Berlekamp's rule: the first change of colour is the binary point, and the final 1 is not written.
            edges.push(first.swapped());
            let digit = |place| if numerator.magnitude().bit(place) { first } else { first.swapped() };
            edges.extend((1..places).rev().map(digit));
        }
        Ok(Stalk::new(edges))
    }

    /// Reads a stalk written with 1 for blue and 0 for red, and nothing else.
    pub fn from_bits(bits: &str) -> Result<Stalk, Error> {
        match bits.chars().filter(|c| !c.is_whitespace()).enumerate().find(|(_, c)| !matches!(c, '0' | '1')) {
            Some((index, stray)) => {
                Err(Error::Invalid(format!("edge {}: {stray:?} is not a bit (1 is blue, 0 is red)", index + 1)))
            }
            None => bits.parse(),
        }
    }

    /// Reads a blue-red stalk as a binary numeral: each edge of the opening run counts 1, and the later ones 1/2,
    /// 1/4 and so on, blue for Left and red for Right.
    pub fn binary_reading(&self) -> Result<Dyadic, Error> {
        let edges = self.edges();
        if let Some(index) = edges.iter().position(|&colour| colour == Colour::Green) {
            return Err(Error::Undefined(format!("edge {} is green, so the stalk is not a numeral", index + 1)));
        }
        let (run, rest) = edges.split_at(edges.iter().take_while(|&&colour| colour == edges[0]).count());
        let total = |colour: Colour| {
            let digits: Vec<u8> = rest.iter().map(|&edge| u8::from(edge == colour)).collect();
            let fraction = BigInt::from_radix_be(Sign::Plus, &digits, 2).expect("the digits are binary");
            (BigInt::from(run.iter().filter(|&&edge| edge == colour).count()) << rest.len()) + fraction
        };
        Ok(Dyadic::new(total(Colour::Blue) - total(Colour::Red), rest.len() as u64))
    }

    pub(super) fn by_ordinal_sums(&self) -> Result<Game, Error> {
        Ok(Worth::ZERO.on_stalk(self.edges())?.game())
    }

    fn cut(&self, index: usize) -> Standing {
        Standing(Stalk { uncut: Arc::clone(&self.uncut), height: index })
    }
}

impl FromStr for Stalk {
    type Err = Error;

    fn from_str(text: &str) -> Result<Stalk, Error> {
        read_row(text, "edge").map(Stalk::new)
    }
}

impl PartialEq for Stalk {
    fn eq(&self, other: &Stalk) -> bool {
        self.height == other.height && (Arc::ptr_eq(&self.uncut, &other.uncut) || self.edges() == other.edges())
    }
}

impl Eq for Stalk {}

impl Hash for Stalk {
    /// Only the ends count, so that a move costs the same at any height.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let end = self.height.min(24);
        (self.height, &self.edges()[..end], &self.edges()[self.height - end..]).hash(hasher);
    }
}

impl fmt::Display for Stalk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&row_text(self.edges()))
    }
}

impl fmt::Debug for Stalk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Stalk({self})")
    }
}

impl From<Stalk> for Position {
    fn from(stalk: Stalk) -> Position {
        Position::new(Standing(stalk))
    }
}

/// A stalk as a position.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Standing(Stalk);

impl cgt_core::Position for Standing {
    fn options(&self, player: Player) -> Result<Vec<Self>, Error> {
        let cuts = (0..self.0.height).filter(|&index| self.0.uncut[index].is_open_to(player));
        make_room(cuts.clone().count() as u64, size_of::<Self>())?;
        Ok(cuts.map(|index| self.0.cut(index)).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        self.0.by_ordinal_sums()
    }

    fn name_move(&self, option: &Self, _: Player) -> MoveName {
        let colour = self.0.edges().get(option.0.height).map_or("", |colour| colour.name());
        let code = (option.0.height + 1).to_string();
        MoveName { words: format!("cut {colour} edge {code}"), code }
    }

    fn rule(&self, player: Player) -> String {
        format!("{} Name the edge by its number, counting from 1 at the ground.", super::rule(player))
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let number = typed.trim().parse().map_err(|_| Error::Invalid(self.rule(player)))?;
        let index = numbered("edge", number, self.0.height)?;
        let is_legal = self.0.uncut[index].is_open_to(player);
        if is_legal { Ok(self.0.cut(index)) } else { Err(super::wrong_colour(number, player)) }
    }

    fn diagram(&self) -> Diagram {
        Diagram::Hackenbush((0..).zip(self.0.edges()).map(|(at, colour)| ([at, at + 1], colour.owner())).collect())
    }

    fn components(&self) -> Option<Vec<Self>> {
        Some(Vec::from_iter((self.0.height > 0).then(|| self.clone())))
    }

    fn is_impartial(&self) -> bool {
        self.0.edges().iter().all(|&colour| colour == Colour::Green)
    }

    fn count_positions(&self) -> Result<u64, Error> {
        Ok(self.0.height as u64 + 1)
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "hackenbush(\"{}\")", self.0)
    }
}
