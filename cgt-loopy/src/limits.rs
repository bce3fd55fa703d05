//! The limits of size. Each is checked before the work that it bounds, or as that work grows.

use cgt_core::Error;

/// The most positions that are listed to solve one game.
pub(crate) const MOST_POSITIONS: usize = 1 << 24;

/// The most positions in one strongly connected component of a stopper.
pub(crate) const MOST_IN_STOPPER: usize = 1 << 14;

/// The most positions that are simplified together where play can alternate for ever. All pairs of them are compared.
pub(crate) const MOST_IN_TANGLE: usize = 1 << 10;

/// The most pairs of positions that are compared for one component.
pub(crate) const MOST_PAIRS: usize = 1 << 24;

/// The longest line of play that a comparison or a sum follows.
pub(crate) const DEEPEST: usize = 1 << 18;

/// How many components deep a multiple may grow. Doubling it adds every pair of them.
pub(crate) const DEEPEST_MULTIPLE: u64 = 1 << 10;

/// The most different short games that may stand beside the positions of a cycle that passes through a sum.
pub(crate) const MOST_OFFSETS: usize = 1 << 6;

pub(crate) fn endless_sums() -> Error {
    Error::Limit(format!(
        "a position leads to a sum that holds it again, and the other terms must then be short and add up to at most \
         {MOST_OFFSETS} different games; here there may be no end of positions"
    ))
}

pub(crate) fn too_many_positions() -> Error {
    Error::Limit(format!("a loopy game may have up to {MOST_POSITIONS} positions"))
}

pub(crate) fn too_many_pairs() -> Error {
    Error::Limit(format!("this needs more than {MOST_PAIRS} comparisons between the positions of loopy games"))
}

pub(crate) fn too_deep() -> Error {
    Error::Limit(format!("this needs a line of more than {DEEPEST} moves in a loopy game"))
}

pub(crate) fn check_component(positions: usize, is_stopper: bool) -> Result<(), Error> {
    let (most, kind) =
        if is_stopper { (MOST_IN_STOPPER, "") } else { (MOST_IN_TANGLE, " where play can alternate for ever") };
    if positions > most {
        return Err(Error::Limit(format!(
            "{positions} positions of this game lie on cycles together, and the limit{kind} is {most}"
        )));
    }
    Ok(())
}
