//! Nim-values. By the Sprague-Grundy theorem each impartial game equals a Nim heap, whose size is the mex of those of
//! its options.

use cgt_core::{Error, Form, Game, Player, Position, Table, recurse};
use num_bigint::BigUint;

use crate::internal::with_table;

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

/// The value of an impartial position from Left's moves alone.
pub fn by_mex<P: Position + Clone>(position: &P) -> Result<Game, Error> {
    with_table(|known| nim_value(position.clone(), known, 0)).map(Game::nimber)
}

fn nim_value<P: Position>(position: P, known: &mut Table<P, usize>, depth: usize) -> Result<usize, Error> {
    let position = position.tidied().unwrap_or(position);
    if let Some(&value) = known.get(&position) {
        return Ok(value);
    }
    check_depth(depth)?;
    let options = position.options(Player::Left)?.into_iter();
    let value =
        mex(&recurse(|| options.map(|option| nim_value(option, known, depth + 1)).collect::<Result<Vec<_>, _>>())?);
    known.insert(position, value);
    Ok(value)
}

/// Refuses a line of play that is too long to search.
pub fn check_depth(moves_made: usize) -> Result<(), Error> {
    const LONGEST_PLAY: usize = 250_000;
    if moves_made > LONGEST_PLAY {
        return Err(Error::Limit(format!("play can last more than {LONGEST_PLAY} moves, too long to search")));
    }
    Ok(())
}
