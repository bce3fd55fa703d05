//! Nim-values by the definition: the mex of those of the options.

use cgt_core::{Error, Game, Player, recurse};
use rustc_hash::FxHashMap;

use super::mex;
use super::tables::{before_insert, with_table};
use crate::position::Rules;

/// The value of an impartial position from its moves alone. `tidy` drops what the rules do not look at, such as the
/// order of the heaps.
pub(crate) fn by_mex<P: Rules>(position: &P, tidy: fn(P) -> P) -> Result<Game, Error> {
    with_table(|known| nim_value(tidy(position.clone()), tidy, known, 0)).map(Game::nimber)
}

fn nim_value<P: Rules>(
    position: P,
    tidy: fn(P) -> P,
    known: &mut FxHashMap<P, usize>,
    depth: usize,
) -> Result<usize, Error> {
    if let Some(&value) = known.get(&position) {
        return Ok(value);
    }
    check_depth(depth)?;
    let options = position.moves(Player::Left)?.into_iter();
    let values = recurse(|| {
        options.map(|option| nim_value(tidy(option), tidy, known, depth + 1)).collect::<Result<Vec<_>, _>>()
    });
    let value = mex(&values?);
    before_insert::<(P, usize)>(known.len(), known.capacity());
    known.insert(position, value);
    Ok(value)
}

/// Refuses a line of play that is too long to search.
pub(crate) fn check_depth(moves_made: usize) -> Result<(), Error> {
    const LONGEST_PLAY: usize = 250_000;
    if moves_made > LONGEST_PLAY {
        return Err(Error::Limit(format!("play can last more than {LONGEST_PLAY} moves, too long to search")));
    }
    Ok(())
}
