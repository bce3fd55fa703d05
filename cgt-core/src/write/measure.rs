//! The length of a text, without writing it.
//!
//! The exact length is summed over the distinct subgames. Even those can be too many: `±1 ± 2 ± 4 ± ...` doubles them
//! with each term. They are translates of a few, though, and a lower bound needs only one of each.

use std::fmt;

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use super::Style;
use super::graph::at_origin;
use super::layout::{Piece, Role, Writer};
use super::names::centred;
use crate::{Game, Player, recurse};

/// The exact length is given up after this many subgames, unless they are mostly not translates of one another.
const MOST_MEASURED: usize = 1 << 16;

/// The length of a text in bytes. It displays with commas, as `1,024` or `at least 1,024`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextLen {
    /// Just so many.
    Exactly(u64),
    /// So many or more: it is past 2^64, or has too many different subgames to count quickly.
    AtLeast(u64),
}

impl TextLen {
    /// The length, or the bound on it.
    pub fn bytes(self) -> u64 {
        let (TextLen::Exactly(bytes) | TextLen::AtLeast(bytes)) = self;
        bytes
    }
}

impl fmt::Display for TextLen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if matches!(self, TextLen::AtLeast(_)) { "at least " } else { "" })?;
        let digits = self.bytes().to_string();
        digits.char_indices().try_for_each(|(index, digit)| {
            let comma = if index > 0 && (digits.len() - index).is_multiple_of(3) { "," } else { "" };
            write!(f, "{comma}{digit}")
        })
    }
}

/// The length of plain text if every closed form were one character, which translation does not change.
#[derive(Default)]
pub(super) struct PlainSizes(FxHashMap<Game, u64>);

impl PlainSizes {
    pub(super) fn of(&mut self, game: Game) -> u64 {
        if game.closed_form().is_some() {
            return 1;
        }
        let game = at_origin(game);
        if let Some(&size) = self.0.get(&game) {
            return size;
        }
        let mut size = 1u64;
        for player in Player::BOTH {
            game.for_each_option(player, |option| {
                size = size.saturating_add(recurse(|| self.of(option))).saturating_add(1)
            });
        }
        self.0.insert(game, size);
        size
    }
}

struct Measure<'a> {
    writer: &'a mut Writer,
    lengths: FxHashMap<(Game, Role), u64>,
    bounds: FxHashMap<Game, u64>,
    most_measured: usize,
}

impl Writer {
    /// The length of `pieces`, or any bound on it that is more than `enough`.
    pub(super) fn measure(&mut self, pieces: &[Piece], enough: u64) -> TextLen {
        let mut measure = Measure {
            writer: self,
            lengths: FxHashMap::default(),
            bounds: FxHashMap::default(),
            most_measured: usize::MAX,
        };
        let mut bound = 0;
        if measure.writer.style != Style::Shared {
            bound = measure.bound(pieces);
            let shapes = measure.bounds.len() + measure.writer.names.plain_sizes.0.len();
            measure.most_measured = MOST_MEASURED + 8 * shapes;
        }
        match if bound > enough { None } else { measure.exactly(pieces) } {
            Some(u64::MAX) => TextLen::AtLeast(u64::MAX),
            Some(length) => TextLen::Exactly(length),
            None => TextLen::AtLeast(measure.lengths.into_values().fold(bound, u64::max)),
        }
    }
}

impl Measure<'_> {
    fn exactly(&mut self, pieces: &[Piece]) -> Option<u64> {
        pieces.iter().try_fold(0u64, |sum, piece| {
            Some(sum.saturating_add(match piece {
                Piece::Symbol(symbol) => symbol.len() as u64,
                Piece::Small(number) => u64::from(number.checked_ilog10().unwrap_or(0) + 1),
                Piece::Big(number) => digit_count(number),
                &Piece::Game(game, role) => recurse(|| self.length_of(game, role))?,
            }))
        })
    }

    fn length_of(&mut self, game: Game, role: Role) -> Option<u64> {
        if let Some(&length) = self.lengths.get(&(game, role)) {
            return Some(length);
        }
        if self.lengths.len() > self.most_measured {
            return None;
        }
        let pieces = self.writer.pieces(game, role);
        let length = self.exactly(&pieces)?;
        self.lengths.insert((game, role), length);
        Some(length)
    }

    /// Counts only the values among the pieces, and a byte between each two.
    fn bound(&mut self, pieces: &[Piece]) -> u64 {
        let sum = pieces.iter().fold(0u64, |sum, piece| match *piece {
            Piece::Game(game, _) => sum.saturating_add(recurse(|| self.bound_of(game))).saturating_add(1),
            _ => sum,
        });
        sum.max(2) - 1
    }

    fn bound_of(&mut self, game: Game) -> u64 {
        if !self.writer.is_compact() || game.closed_form().is_some() {
            return self.writer.names.plain_sizes.of(game);
        }
        // If any translate is written as a switch, with half of its options, the centred one is.
        let game = centred(game);
        if let Some(&bound) = self.bounds.get(&game) {
            return bound;
        }
        let pieces = self.writer.pieces(game, Role::Whole);
        let bound = self.bound(&pieces);
        self.bounds.insert(game, bound);
        bound
    }
}

/// The number of decimal digits in a positive number: by logarithm, unless that is too close to call.
pub(super) fn digit_count(number: &BigUint) -> u64 {
    let shift = number.bits().saturating_sub(64);
    let leading = (number >> shift).to_f64().unwrap_or(1.0);
    let logarithm = leading.log10() + shift as f64 * std::f64::consts::LOG10_2;
    let nearest = logarithm.round();
    if (logarithm - nearest).abs() > 1e-5 {
        return logarithm as u64 + 1;
    }
    nearest as u64 + u64::from(*number >= BigUint::from(10u8).pow(nearest as u32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_counted_on_both_sides_of_a_power_of_ten() {
        for exponent in [1, 19, 20, 40, 1000] {
            let power = BigUint::from(10u8).pow(exponent);
            for number in [&power - 1u8, &power * 3u8, &power + 1u8, power] {
                assert_eq!(digit_count(&number), number.to_string().len() as u64);
            }
        }
    }
}
