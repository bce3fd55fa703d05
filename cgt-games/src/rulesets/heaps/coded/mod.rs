//! Take-and-break games in general: a move may leave any number of heaps, under conditions on their sizes.

mod digits;
mod position;
mod repetition;
mod values;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::{Error, Takes};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use self::digits::Digits;
use self::position::Pieces;
pub use self::repetition::Repetition;
use self::values::with_values;
use super::{HeapGame, NAMED_CODES, Periodicity, as_identifier, sequence};
use crate::Position;
use crate::equipment::listing::check_commas;

/// A take-and-break game, read from its code.
///
/// The digit in place `j` after the point governs taking `j` counters, and the one before it taking none. Its bit `i`
/// allows leaving exactly `i` heaps. A digit is `0` to `9`, `A` to `Z`, or a set of counts such as `{2,3}` or `{2+}`.
/// After it, `!` asks that the heaps all differ, `=` that they are all equal, and `?` that they are not all equal. A
/// last group in `[ ]` repeats for ever.
///
/// ```
/// use cgt_games::{HeapCode, Repetition};
///
/// let game: HeapCode = "0.3F".parse()?;
/// assert_eq!(game.nim_sequence(8)?, [0, 1, 2, 0, 1, 2, 3, 4, 5]);
/// assert_eq!(game.moves(3)?, [vec![2], vec![1]]);
/// let nim: HeapCode = "0.[3]".parse()?;
/// assert_eq!(nim.period(None)?, Repetition::Proved { period: 1, first_heap: 0, saltus: 1 });
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HeapCode(Arc<Coded>);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Coded {
    text: String,
    digits: Digits,
    /// The same rules, where the quicker methods for octal games cover them.
    octal: Option<HeapGame>,
}

impl FromStr for HeapCode {
    type Err = Error;

    /// Reads a code, or one of the names that [`HeapGame::named`] knows.
    fn from_str(code: &str) -> Result<HeapCode, Error> {
        let name = as_identifier(code);
        let code = match NAMED_CODES.iter().find(|&&(known, _)| known == name) {
            Some((_, code)) => code,
            None if name == "grundys_game" => "4!.0",
            None if name.len() > 1 && name.starts_with(char::is_alphabetic) && !name.contains(digits::POINTS) => {
                return Err(super::unknown_name());
            }
            None => code,
        };
        for set in code.split('{').skip(1) {
            check_commas(set.split_once('}').map_or(set, |(inside, _)| inside))?;
        }
        let text: String = code.split_whitespace().collect();
        let digits = Digits::read(&text)?;
        let game = |takes: Takes| HeapGame::new(format!("take_and_break(\"{text}\", "), takes);
        Ok(HeapCode(Arc::new(Coded { octal: digits.as_takes().map(game), digits, text })))
    }
}

impl fmt::Display for HeapCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text)
    }
}

impl HeapCode {
    /// These heaps under these rules. A heap may have any size if the nim-values have a proved period.
    pub fn position(&self, heaps: impl IntoIterator<Item = impl Into<BigUint>>) -> Position {
        let heaps: Vec<BigUint> = heaps.into_iter().map(Into::into).collect();
        match &self.0.octal {
            Some(game) => game.position(heaps),
            None => Position::new(Pieces { code: self.clone(), heaps }),
        }
    }

    /// The heaps that each move from one heap leaves, in ascending order. Moves that take less come first.
    pub fn moves(&self, heap: usize) -> Result<Vec<Vec<usize>>, Error> {
        self.0.digits.moves(heap)
    }

    /// The nim-values of the heaps from 0 to `last_heap`.
    pub fn nim_sequence(&self, last_heap: usize) -> Result<Vec<u32>, Error> {
        if let Some(game) = &self.0.octal {
            return game.nim_sequence(last_heap);
        }
        sequence::check_length(last_heap)?;
        with_values(&self.0.digits, |values| {
            values.reach(&last_heap.into())?;
            cgt_core::reserve(4 * last_heap);
            let too_large = |heap| Error::Limit(format!("the nim-value of heap {heap} is over {}", u32::MAX));
            let heaps = (0..=last_heap).inspect(|_| cgt_core::checkpoint());
            heaps.map(|heap| values.at(&heap.into()).to_u32().ok_or_else(|| too_large(heap))).collect()
        })
    }

    /// The period and the saltus of the nim-values, as far as the heaps up to `last_heap` prove or show one.
    pub fn period(&self, last_heap: Option<usize>) -> Result<Repetition, Error> {
        match &self.0.octal {
            Some(game) => game.period(last_heap).map(Repetition::from),
            None => with_values(&self.0.digits, |values| values.period(last_heap)),
        }
    }
}

impl From<Periodicity> for Repetition {
    fn from(periodicity: Periodicity) -> Repetition {
        match periodicity {
            Periodicity::Proved { period, first_heap } => Repetition::Proved { period, first_heap, saltus: 0 },
            Periodicity::NotFoundUpTo(last_heap) => Repetition::NotFoundUpTo(last_heap),
        }
    }
}
