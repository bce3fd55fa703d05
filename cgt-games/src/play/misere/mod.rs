//! The winning moves in misère play, in which a player with no move wins.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use cgt_core::{Error, Form, Player};
use cgt_misere::internal::winning_options;
use cgt_solve::{Term, terms};

use crate::Move;

/// The moves after which `player` wins in misère play.
pub fn misere_winning_moves(form: Form, player: Player) -> Result<Vec<Move>, Error> {
    winning_moves(&terms(form)?.into(), player, usize::MAX)
}

/// The first `most` winning moves, term by term.
pub(crate) fn winning_moves(terms: &Arc<[Term]>, player: Player, most: usize) -> Result<Vec<Move>, Error> {
    let options = winning_options(terms, player, most)?;
    Ok(options.into_iter().map(|(index, option)| Move::new(player, terms, index, option)).collect())
}
