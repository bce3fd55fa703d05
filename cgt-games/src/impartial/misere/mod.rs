//! Misère play, in which a player with no move wins. It depends on a game's form, and not only on its value.

mod genus;
mod search;
mod symbol;
#[cfg(test)]
mod tests;
mod trees;

use std::sync::Arc;

use cgt_core::{Error, Form, Game, Memo, Outcome, Player};
use num_bigint::BigUint;

pub use self::genus::Genus;
use self::genus::Tame;
use self::search::Search;
use self::trees::Trees;
use super::search::check_depth;
use super::tables::with_table;
use crate::play::moves::term::terms;
use crate::rulesets::nim::Nim;
use crate::rulesets::poker::check_ends;
use crate::{Move, Term, components, is_impartial};

/// The genus of an impartial game.
pub fn genus(form: Form) -> Result<Genus, Error> {
    check_impartial(form)?;
    with_table(|trees: &mut Trees| match tame(form, trees)? {
        Some(tame) => Ok(tame.genus()),
        None => trees.genus(form),
    })
}

/// The genus by playing out every move, with no rule for adding tame games. It is for checking such a rule against.
pub fn genus_by_search(form: Form) -> Result<Genus, Error> {
    check_impartial(form)?;
    with_table(|search: &mut Search| search.symbol(form, Vec::new(), 0)).map(Genus::from)
}

fn check_impartial(form: Form) -> Result<(), Error> {
    if !is_impartial(form) {
        return Err(Error::Undefined("this game is not impartial as it is written, so it has no genus".into()));
    }
    Ok(())
}

/// Who wins if a player with no move wins. The game may be partizan.
pub fn misere_outcome(form: Form) -> Result<Outcome, Error> {
    Ok(match [wins(form, Player::Left)?, wins(form, Player::Right)?] {
        [true, true] => Outcome::Next,
        [true, false] => Outcome::Left,
        [false, true] => Outcome::Right,
        [false, false] => Outcome::Previous,
    })
}

/// The moves after which `player` wins in misère play.
pub fn misere_winning_moves(form: Form, player: Player) -> Result<Vec<Move>, Error> {
    winning_moves(&terms(form)?.into(), player, usize::MAX)
}

/// The first `most` winning moves, term by term.
pub(crate) fn winning_moves(terms: &Arc<[Term]>, player: Player, most: usize) -> Result<Vec<Move>, Error> {
    let (form, mut found) = (terms.iter().map(|term| term.form).sum(), Vec::new());
    if !wins(form, player)? {
        return Ok(found);
    }
    let whole = if is_impartial(form) { with_table(|trees| tame(form, trees))? } else { None };
    for (index, &term) in terms.iter().enumerate() {
        let shortlist = whole.as_ref().map(|whole| options_to_0_or_1(term, &whole.nim_value, player)).transpose()?;
        for option in shortlist.flatten().map_or_else(|| term.options(player), Ok)? {
            let candidate = Move::new(player, terms, index, option);
            if !wins(candidate.result(), player.opponent())? {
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
    if !term.components().into_iter().all(|part| nim_heap(part).is_some()) {
        return Ok(None);
    }
    let rest = term.form.value()? + Game::nimber(total.clone());
    let [zero, star] = [rest, rest + Game::STAR].map(|target| term.options_worth(target, player).transpose());
    Ok(zero?.zip(star?).map(|(zero, star)| [zero, star].concat()))
}

/// Whether `player` wins by starting.
pub(crate) fn wins(form: Form, player: Player) -> Result<bool, Error> {
    fn search(form: Form, player: Player, depth: usize) -> Result<bool, Error> {
        static WINS: Memo<(Form, Player), bool> = Memo::new();
        check_depth(depth)?;
        WINS.try_get_or((form, player), || {
            if is_impartial(form) {
                return Ok(*genus(form)?.misere_nim_value() != BigUint::ZERO);
            }
            let options = form.options(player)?;
            for &option in &options {
                if !search(option, player.opponent(), depth + 1)? {
                    return Ok(true);
                }
            }
            Ok(options.is_empty())
        })
    }
    check_ends(form)?;
    search(form, player, 0)
}

/// The size of the heap, if this is one heap of Nim or a nimber.
fn nim_heap(part: Term) -> Option<BigUint> {
    match part.position() {
        Some(position) => match position.downcast::<Nim>()? {
            Nim { reach: 1, heaps } if heaps.len() == 1 => Some(heaps[0].clone()),
            _ => None,
        },
        None => part.form.as_game()?.as_nimber(),
    }
}

/// The position of Nim that the game acts as, if each of its parts is tame throughout. Its heaps may have any size.
fn tame(form: Form, trees: &mut Trees) -> Result<Option<Tame>, Error> {
    let mut sum = Tame::heap(BigUint::ZERO);
    for form in components(form)? {
        match nim_heap(Term { form }).map_or_else(|| trees.tame(form), |heap| Ok(Some(Tame::heap(heap))))? {
            Some(part) => sum = sum.plus(&part),
            None => return Ok(None),
        }
    }
    Ok(Some(sum))
}
