//! Take-and-break games, in which a move takes counters from one heap and may split what is left.

mod coded;
mod position;
mod sequence;
mod sparse;
mod splits;
mod teaching;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use cgt_core::{Error, Takes};
use num_bigint::BigUint;

pub use self::coded::{HeapCode, Repetition};
use self::position::Heaps;
use self::sequence::with_sequence;
use crate::Position;
use crate::equipment::listing::joined;

/// The rules of a game on heaps: an octal game, a subtraction game or Grundy's game.
///
/// ```
/// use cgt_games::{HeapGame, Periodicity};
///
/// let kayles = HeapGame::octal("0.77")?;
/// assert_eq!(kayles.nim_sequence(5)?, [0, 1, 2, 3, 1, 4]);
/// assert_eq!(kayles.period(None)?, Periodicity::Proved { period: 12, first_heap: 71 });
/// assert_eq!(kayles.position([10u64.pow(12)]).value()?.to_string(), "*");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HeapGame(Arc<Named>);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Named {
    /// A position's text, up to its heaps.
    opening: String,
    takes: Takes,
}

/// What a search for a period found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Periodicity {
    /// The nim-values repeat for ever.
    Proved {
        /// The least period.
        period: usize,
        /// The smallest heap from which they repeat.
        first_heap: usize,
    },
    /// The heaps up to this one prove no period.
    NotFoundUpTo(usize),
}

const NAMED_CODES: [(&str, &str); 4] =
    [("kayles", "0.77"), ("dawsons_chess", "0.137"), ("dawsons_kayles", "0.07"), ("officers", "0.6")];

/// A name as it is spelt in code.
fn as_identifier(name: &str) -> String {
    name.trim().to_lowercase().replace(['\'', '’'], "").replace(' ', "_")
}

fn unknown_name() -> Error {
    let names = joined(NAMED_CODES.map(|(name, _)| name), ", ");
    Error::Invalid(format!("no heap game has that name; give a code such as \"0.77\", or one of {names}, grundys_game"))
}

impl HeapGame {
    fn new(opening: String, takes: Takes) -> HeapGame {
        HeapGame(Arc::new(Named { opening, takes }))
    }

    /// The octal game with a code such as `0.77`, `.137` or `4.07`.
    ///
    /// The digit in place `k` after the point says what a move that takes `k` counters may leave: its bits 1, 2 and 4
    /// allow no heap, one and two. A 4 before the point allows a heap to be split with nothing taken.
    pub fn octal(code: &str) -> Result<HeapGame, Error> {
        let invalid =
            |fault: &str| Error::Invalid(format!("{fault}; an octal code is written like \"0.77\" or \"4.07\""));
        let (whole, fraction) = match code.trim().split_once(['.', '·', '•']) {
            Some(("", "")) => return Err(invalid("the code has no digit")),
            Some(("" | "0", fraction)) => ("0", fraction),
            Some(("4", fraction)) => ("4", fraction),
            Some(_) => return Err(invalid("only 0 or 4 can stand before the point")),
            None if code.trim() == "4" => ("4", ""),
            None => return Err(invalid("the code has no point")),
        };
        let mut leaving: [Vec<usize>; 3] = Default::default();
        for (amount, digit) in whole.chars().chain(fraction.chars()).enumerate() {
            let digit = digit.to_digit(8).ok_or_else(|| invalid(&format!("{digit:?} is not a digit from 0 to 7")))?;
            (0..3).filter(|heaps| digit >> heaps & 1 == 1).for_each(|heaps| leaving[heaps].push(amount));
        }
        let fraction = if fraction.is_empty() { "0" } else { fraction };
        Ok(HeapGame::new(format!("octal(\"{whole}.{fraction}\", "), Takes::new(leaving, false)?))
    }

    /// The game in which a move takes one of these amounts from a heap.
    pub fn subtraction(amounts: &[usize]) -> Result<HeapGame, Error> {
        let takes = Takes::new([amounts.to_vec(), amounts.to_vec(), Vec::new()], false)?;
        let opening = format!("subtraction([{}], ", joined(takes.amounts(), ", "));
        Ok(HeapGame::new(opening, takes))
    }

    /// The game with an [octal code](HeapGame::octal) or one of the names `kayles`, `dawsons_chess`,
    /// `dawsons_kayles`, `officers` and `grundys_game`, in which a move splits a heap into two of different sizes.
    ///
    /// A name may be spelt as in prose: `Dawson's chess`.
    pub fn named(name: &str) -> Result<HeapGame, Error> {
        if !name.trim().starts_with(char::is_alphabetic) {
            return HeapGame::octal(name);
        }
        let name = as_identifier(name);
        let takes = match NAMED_CODES.iter().find(|&&(known, _)| known == name) {
            Some((_, code)) => HeapGame::octal(code)?.0.takes.clone(),
            None if name == "grundys_game" => Takes::new([vec![], vec![], vec![0]], true)?,
            None => return Err(unknown_name()),
        };
        Ok(HeapGame::new(format!("{name}("), takes))
    }

    /// What a move may take and leave.
    pub fn takes(&self) -> &Takes {
        &self.0.takes
    }

    /// These heaps under these rules. A heap may have any size if the nim-values are proved periodic.
    pub fn position(&self, heaps: impl IntoIterator<Item = impl Into<BigUint>>) -> Position {
        Position::new(Heaps { game: self.clone(), heaps: heaps.into_iter().map(Into::into).collect(), is_ring: false })
    }

    /// The nim-values of the heaps from 0 to `last_heap`.
    pub fn nim_sequence(&self, last_heap: usize) -> Result<Vec<u32>, Error> {
        sequence::check_length(last_heap)?;
        with_sequence(&self.0.takes, |sequence| {
            sequence.reach(&last_heap.into())?;
            cgt_core::reserve(4 * last_heap);
            Ok((0..=last_heap).map(|heap| sequence.at(heap).into()).collect())
        })
    }

    /// The period of the nim-values, if the heaps up to `last_heap` prove one.
    ///
    /// Without a last heap it gives up after a fixed amount of work, which takes some games further than others.
    pub fn period(&self, last_heap: Option<usize>) -> Result<Periodicity, Error> {
        if self.0.takes.must_differ() {
            return Err(Error::Undefined(
                "no period is known for Grundy's game, and the periodicity theorem does not cover it".into(),
            ));
        }
        with_sequence(&self.0.takes, |sequence| sequence.period(last_heap))
    }
}

/// A ring of petals. A move plucks one petal, or two that touch, and so opens the ring into a row of Kayles.
pub fn daisy(petals: impl Into<BigUint>) -> Position {
    let game = HeapGame::named("kayles").expect("Kayles has a name");
    Position::new(Heaps { game, heaps: vec![petals.into()], is_ring: true })
}
