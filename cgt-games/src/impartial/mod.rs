//! Impartial games, in which both players have the same moves. Each equals a Nim heap, whose size is its nim-value.

pub(crate) mod misere;
pub(crate) mod retrograde;
pub(crate) mod search;
pub(crate) mod tables;
#[cfg(test)]
pub(crate) mod testing;

use cgt_core::{Error, Form};
use num_bigint::BigUint;

pub use self::misere::{Genus, genus, genus_by_search, misere_outcome, misere_winning_moves};
pub use self::retrograde::winner_by_retrograde;

/// The size of the Nim heap that a game equals.
pub fn grundy(form: Form) -> Result<BigUint, Error> {
    form.value()?.as_nimber().ok_or_else(|| Error::Undefined("this game is not equal to a nimber".into()))
}

/// The least whole number that is not among the values.
pub fn mex(values: &[usize]) -> usize {
    let mut is_present = vec![false; values.len()];
    for &value in values.iter().filter(|&&value| value < values.len()) {
        is_present[value] = true;
    }
    is_present.iter().take_while(|&&is_present| is_present).count()
}
