//! Misère play, in which a player with no move wins. It depends on a game's form, and not only on its value.

mod genus;
mod search;
mod symbol;
mod trees;

use cgt_core::{Error, Form, Memo, Outcome, Player};
use num_bigint::BigUint;

pub use self::genus::Genus;
use self::genus::Tame;
use self::search::Search;
use self::trees::Trees;
use crate::impartial::check_depth;
use crate::{Term, components, is_impartial, with_table};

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
    form.check_ends()
}

/// Who wins if a player with no move wins. The game may be partizan.
pub fn misere_outcome(form: Form) -> Result<Outcome, Error> {
    Ok(match [misere_wins(form, Player::Left)?, misere_wins(form, Player::Right)?] {
        [true, true] => Outcome::Next,
        [true, false] => Outcome::Left,
        [false, true] => Outcome::Right,
        [false, false] => Outcome::Previous,
    })
}

/// The nim-value of an impartial game whose parts are tame throughout. Only a move to the value 0 or 1 can win it.
pub fn tame_nim_value(form: Form) -> Result<Option<BigUint>, Error> {
    let whole = if is_impartial(form) { with_table(|trees| tame(form, trees))? } else { None };
    Ok(whole.map(|whole| whole.nim_value))
}

/// Whether `player` wins by starting, if a player with no move wins.
pub fn misere_wins(form: Form, player: Player) -> Result<bool, Error> {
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
    form.check_ends()?;
    search(form, player, 0)
}

/// The position of Nim that the game acts as, if each of its parts is tame throughout. Its heaps may have any size.
fn tame(form: Form, trees: &mut Trees) -> Result<Option<Tame>, Error> {
    let mut sum = Tame::heap(BigUint::ZERO);
    for form in components(form)? {
        match (Term { form }).as_nim_heap().map_or_else(|| trees.tame(form), |heap| Ok(Some(Tame::heap(heap))))? {
            Some(part) => sum = sum.plus(&part),
            None => return Ok(None),
        }
    }
    Ok(Some(sum))
}
