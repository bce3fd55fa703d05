//! The winning moves in misère play, in which a player with no move wins.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use cgt_core::{Error, Form, Game, Player};
use cgt_solve::{Term, misere_wins, tame_nim_value, terms};
use num_bigint::BigUint;

use crate::Move;

/// The moves after which `player` wins in misère play.
pub fn misere_winning_moves(form: Form, player: Player) -> Result<Vec<Move>, Error> {
    winning_moves(&terms(form)?.into(), player, usize::MAX)
}

/// The first `most` winning moves, term by term.
pub(crate) fn winning_moves(terms: &Arc<[Term]>, player: Player, most: usize) -> Result<Vec<Move>, Error> {
    let (form, mut found) = (terms.iter().map(|term| term.form()).sum(), Vec::new());
    if !misere_wins(form, player)? {
        return Ok(found);
    }
    let whole = tame_nim_value(form)?;
    for (index, &term) in terms.iter().enumerate() {
        let shortlist = whole.as_ref().map(|whole| options_to_0_or_1(term, whole, player)).transpose()?;
        for option in shortlist.flatten().map_or_else(|| term.options(player), Ok)? {
            let candidate = Move::new(player, terms, index, option);
            if !misere_wins(candidate.result(), player.opponent())? {
                found.push(candidate);
            }
            if found.len() == most {
                return Ok(found);
            }
        }
    }
    Ok(found)
}

/// The moves in a term of Nim that leave a sum worth 0 or `*`. No other move wins a tame game.
fn options_to_0_or_1(term: Term, total: &BigUint, player: Player) -> Result<Option<Vec<Term>>, Error> {
    if !term.components().into_iter().all(|part| part.as_nim_heap().is_some()) {
        return Ok(None);
    }
    let rest = term.form().value()? + Game::nimber(total.clone());
    let [zero, star] = [rest, rest + Game::STAR].map(|target| term.options_worth(target, player).transpose());
    Ok(zero?.zip(star?).map(|(zero, star)| [zero, star].concat()))
}
