//! Questions about a form as a whole: its components, the positions that it can reach, its value by plain search.

use std::collections::HashSet;

use cgt_core::{Error, Form, FormView, Game, Memo, Outcome, Player, checkpoint};
use indexmap::IndexSet;

use super::term::{Term, terms};
use crate::Position;
use crate::rulesets::poker::check_ends;

pub(super) const MOST_LISTED_POSITIONS: usize = 1 << 22;

/// The parts that do not affect each other: the terms of a sum, and the components of each position among them.
pub fn components(form: Form) -> Result<Vec<Form>, Error> {
    Ok(terms(form)?.into_iter().flat_map(Term::components).map(Term::form).collect())
}

/// Every position that can be reached with the players moving in any order, `form` first. Mirror images are distinct.
pub fn positions(form: Form) -> Result<Vec<Form>, Error> {
    let mut found = IndexSet::from([form]);
    let mut index = 0;
    while let Some(&position) = found.get_index(index) {
        checkpoint();
        for player in Player::BOTH {
            found.extend(position.options(player)?);
        }
        if found.len() > MOST_LISTED_POSITIONS {
            return Err(Error::Limit(format!(
                "more than {MOST_LISTED_POSITIONS} positions can be reached; count_positions counts them without a list"
            )));
        }
        index += 1;
    }
    Ok(found.into_iter().collect())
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
        check_ends(form)?;
        let values = |player| form.options(player)?.into_iter().map(by_search).collect::<Result<Vec<_>, _>>();
        Ok(Game::new(values(Player::Left)?, values(Player::Right)?))
    })
}

/// Who wins. In a few rulesets a theorem says so even where the value is out of reach.
pub fn outcome(form: Form) -> Result<Outcome, Error> {
    match form.as_game().is_none().then(|| Term { form }.position()?.is_lost()).flatten() {
        Some(is_lost) => Ok(if is_lost { Outcome::Previous } else { Outcome::Next }),
        None => Ok(form.value()?.outcome()),
    }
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

fn as_position(form: Form) -> Option<Position> {
    match form.view() {
        FormView::Position(position) => position.downcast().cloned(),
        _ => None,
    }
}
