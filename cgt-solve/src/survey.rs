//! Questions about a form as a whole: the positions that it can reach, and its value by plain search.

use std::collections::HashSet;
use std::hash::Hash;

use cgt_core::{AnyPosition, Error, Form, FormView, Game, Memo, Player, Table, checkpoint};

const MOST_LISTED_POSITIONS: usize = 1 << 22;

/// Every state that `next` reaches, the nearest first, unless there are too many to list.
fn reachable<S: Copy + Eq + Hash>(
    start: S,
    next: impl Fn(S) -> Result<Vec<S>, Error>,
    too_many: &str,
) -> Result<Vec<S>, Error> {
    let mut found = Table::new();
    found.extend([start]);
    let mut index = 0;
    while let Some(&state) = found.key_at(index) {
        checkpoint();
        found.extend(next(state)?);
        if found.len() > MOST_LISTED_POSITIONS {
            return Err(Error::Limit(format!("more than {MOST_LISTED_POSITIONS} {too_many}")));
        }
        index += 1;
    }
    Ok(found.into_keys())
}

/// Every position that can be reached with the players moving in any order, `form` first. Mirror images are distinct.
pub fn positions(form: Form) -> Result<Vec<Form>, Error> {
    let next = |form: Form| Ok([form.options(Player::Left)?, form.options(Player::Right)?].concat());
    reachable(form, next, "positions can be reached; count_positions counts them without a list")
}

/// Every position that can be reached when the players take turns and `first` starts, with the player who is to move.
///
/// The nearest come first. A position is listed twice if it can be reached with either player to move.
pub fn alternating_states(form: Form, first: Player) -> Result<Vec<(Form, Player)>, Error> {
    reachable((form, first), next_states, "states can be reached")
}

pub(crate) fn next_states((form, mover): (Form, Player)) -> Result<Vec<(Form, Player)>, Error> {
    Ok(form.options(mover)?.into_iter().map(|option| (option, mover.opponent())).collect())
}

/// How many [`positions`] there are. Those of a single ruleset are counted without a list.
pub fn count_positions(form: Form) -> Result<u64, Error> {
    match as_position(form) {
        Some(position) => position.count_positions(),
        None => Ok(positions(form)?.len() as u64),
    }
}

/// The value found from the moves alone, with no theorem about any ruleset. Even a sum is played out as one game.
pub fn by_search(form: Form) -> Result<Game, Error> {
    static VALUES: Memo<Form, Game> = Memo::new();
    if let Some(game) = form.as_game() {
        return Ok(game);
    }
    VALUES.try_get_or(form, || {
        if let Some(position) = as_position(form) {
            return position.by_search();
        }
        form.check_ends()?;
        let values = |player| form.options(player)?.into_iter().map(by_search).collect::<Result<Vec<_>, _>>();
        Ok(Game::new(values(Player::Left)?, values(Player::Right)?))
    })
}

/// Whether it is written so that both players have the same moves throughout.
pub fn is_impartial(form: Form) -> bool {
    static ANSWERS: Memo<Form, bool> = Memo::new();
    ANSWERS.get_or(form, || match form.view() {
        FormView::Canonical(game) => game.is_nimber(),
        FormView::Braces([left, right]) => {
            HashSet::<&Form>::from_iter(&*left) == HashSet::from_iter(&*right) && left.iter().copied().all(is_impartial)
        }
        FormView::Sum(terms) => terms.iter().copied().all(is_impartial),
        FormView::Negative(part) | FormView::Multiple(_, part) => is_impartial(part),
        FormView::Ordinal(first, second)
        | FormView::Conjunctive(first, second)
        | FormView::Selective(first, second) => is_impartial(first) && is_impartial(second),
        _ => as_position(form).is_some_and(|position| position.is_impartial()),
    })
}

pub(crate) fn as_position(form: Form) -> Option<AnyPosition> {
    match form.view() {
        FormView::Position(position) => Some(position),
        _ => None,
    }
}
