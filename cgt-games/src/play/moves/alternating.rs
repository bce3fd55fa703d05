//! Play in which the players strictly take turns.

use cgt_core::{Error, Form, Player, checkpoint};
use indexmap::IndexSet;

use super::survey::MOST_LISTED_POSITIONS;

/// Every position that can be reached when the players take turns and `first` starts, with the player who is to move.
///
/// The nearest come first. A position is listed twice if it can be reached with either player to move.
pub fn alternating_states(form: Form, first: Player) -> Result<Vec<(Form, Player)>, Error> {
    let mut found = IndexSet::from([(form, first)]);
    let mut index = 0;
    while let Some(&(position, mover)) = found.get_index(index) {
        checkpoint();
        found.extend(position.options(mover)?.into_iter().map(|option| (option, mover.opponent())));
        if found.len() > MOST_LISTED_POSITIONS {
            return Err(Error::Limit(format!("more than {MOST_LISTED_POSITIONS} states can be reached")));
        }
        index += 1;
    }
    Ok(found.into_iter().collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Capture, dawsons_pawns_in_rows, moves};

    #[test]
    fn pawns_reach_their_known_states_and_moves() {
        let rows = dawsons_pawns_in_rows(&[3, 1], Capture::Optional).unwrap();
        let states = alternating_states(rows.into(), Player::Left).unwrap();
        let count: usize = states.iter().map(|&(position, mover)| moves(position, mover).unwrap().len()).sum();
        assert_eq!((states.len(), count), (1027, 1616));
    }
}
