//! The components of a sum, and which of them a move changes.

use std::sync::Arc;

use cgt_core::{Error, Form, FormView, Game, Player, Position, recurse};
use cgt_solve::{Term, components, terms};
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use crate::play::moves::Move;

const MOST_PARTS: usize = 1 << 20;

/// Whether the players of some position in this sum count points, as in Go.
#[doc(hidden)]
pub fn is_scored(form: Form) -> bool {
    terms(form).is_ok_and(|terms| are_scored(&terms))
}

pub(in crate::play) fn are_scored(terms: &[Term]) -> bool {
    terms.iter().any(|term| term.position().is_some_and(|position| position.is_scored()))
}

/// The least that a position or its negative is worth, and the most. Both are its value, if it has one.
#[doc(hidden)]
pub fn bounds(part: Form) -> Result<[Game; 2], Error> {
    if part.known_value().is_none()
        && let [term] = terms(part)?[..]
        && let Some(bounds) = term.position().and_then(|position| position.bounds())
    {
        let [least, most] = bounds?;
        return Ok(if term.role_of(Player::Left) == Player::Left { [least, most] } else { [-most, -least] });
    }
    Ok([part.value()?; 2])
}

pub(super) fn check_count(parts: usize) -> Result<(), Error> {
    if parts > MOST_PARTS {
        return Err(Error::Limit(format!("a strategy takes a sum of at most {MOST_PARTS} parts")));
    }
    Ok(())
}

/// The components, with every multiple written out unless it is of a number.
pub(in crate::play) fn pieces(form: Form) -> Result<Vec<Form>, Error> {
    let mut found = Vec::new();
    for part in components(form)? {
        let (inner, is_negated) =
            if let FormView::Negative(inner) = part.view() { (inner, true) } else { (part, false) };
        match inner.view() {
            FormView::Multiple(count, copy) if !copy.as_game().is_some_and(Game::is_number) => {
                let copy = recurse(|| pieces(if is_negated { -copy } else { copy }))?;
                let count = count.to_usize().unwrap_or(usize::MAX);
                check_count(count.saturating_mul(copy.len()).saturating_add(found.len()))?;
                found.extend(copy.repeat(count));
            }
            _ => found.push(part),
        }
    }
    Ok(found)
}

/// A move, with the components that it takes away and those that it leaves in their place.
pub(in crate::play) struct Change {
    pub chosen: Move,
    removed: Vec<Form>,
    added: Vec<Form>,
}

impl Change {
    pub fn of(chosen: Move) -> Result<Change, Error> {
        let before = pieces(chosen.moved_term())?;
        Change::from_pieces(chosen, &before)
    }

    /// Every move of the player in the term at `index`.
    pub fn all(terms: &Arc<[Term]>, index: usize, player: Player) -> Result<Vec<Change>, Error> {
        let before = pieces(terms[index].form())?;
        let change = |option| Change::from_pieces(Move::new(player, terms, index, option), &before);
        terms[index].options(player)?.into_iter().map(change).collect()
    }

    fn from_pieces(chosen: Move, before: &[Form]) -> Result<Change, Error> {
        let mut unmatched = FxHashMap::<Form, usize>::default();
        before.iter().for_each(|&part| *unmatched.entry(part).or_default() += 1);
        let mut take =
            |part: &Form| unmatched.get_mut(part).filter(|count| **count > 0).map(|count| *count -= 1).is_some();
        let added = pieces(chosen.change().1.form())?.into_iter().filter(|part| !take(part)).collect();
        Ok(Change { chosen, removed: before.iter().copied().filter(|part| take(part)).collect(), added })
    }

    pub fn removes(&self, part: Form) -> bool {
        self.removed.contains(&part)
    }

    /// What `part` becomes, or with no part what the move adds to the whole, as `side` can be sure of it.
    pub fn leaves_of(&self, part: Option<Form>, side: Player) -> Result<Game, Error> {
        let own = self.removed.iter().position(|&other| Some(other) == part);
        let others = self.removed.iter().enumerate().filter(|&(place, _)| Some(place) != own);
        let added: Game = self.added.iter().map(|&new| Ok(bounds(new)?[side])).sum::<Result<_, Error>>()?;
        Ok(added - others.map(|(_, old)| old.value()).sum::<Result<Game, _>>()?)
    }

    /// Fails if a part that the move leaves has no value.
    pub fn check_exact(&self) -> Result<(), Error> {
        self.added.iter().try_for_each(|part| part.value().map(drop))
    }
}
