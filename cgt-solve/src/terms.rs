//! A sum taken apart into the terms that a player chooses among.

use cgt_core::{AnyPosition, Error, Form, FormView, Game, Player, Position, checkpoint};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

/// A multiple of up to this many copies is played as separate terms.
const MOST_COPIES: usize = 64;
const MOST_TERMS: usize = 1 << 20;

/// One term of a sum: a position, or any other form that is not itself a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub(crate) form: Form,
}

/// The terms of `form`, where they stand. A form that is no sum is its own one term.
pub fn terms(form: Form) -> Result<Vec<Term>, Error> {
    let (mut terms, mut waiting) = (Vec::new(), vec![form]);
    while let Some(form) = waiting.pop() {
        checkpoint();
        let (inner, is_negated) = without_sign(form);
        let signed = |part: Form| if is_negated { -part } else { part };
        match inner.view() {
            FormView::Sum(parts) => waiting.extend(parts.iter().rev().copied().map(signed)),
            FormView::Multiple(count, part) if let Some(count @ ..=MOST_COPIES) = count.to_usize() => {
                waiting.extend(std::iter::repeat_n(signed(part), count));
            }
            _ => terms.push(Term { form }),
        }
        if terms.len() > MOST_TERMS {
            return Err(Error::Limit(format!("moves are found in sums of at most {MOST_TERMS} terms")));
        }
    }
    Ok(terms)
}

/// The parts that do not affect each other: the terms of a sum, and the components of each position among them.
pub fn components(form: Form) -> Result<Vec<Form>, Error> {
    Ok(terms(form)?.into_iter().flat_map(Term::components).map(Term::form).collect())
}

fn without_sign(form: Form) -> (Form, bool) {
    match form.view() {
        FormView::Negative(inner) => (inner, true),
        _ => (form, false),
    }
}

impl Term {
    /// The term as it is written.
    pub fn form(self) -> Form {
        self.form
    }

    /// The position that this term is, or is the negative of.
    pub fn position(self) -> Option<AnyPosition> {
        match without_sign(self.form).0.view() {
            FormView::Position(position) => Some(position),
            _ => None,
        }
    }

    /// Whose moves `player` makes in [`Term::position`]: in a negated position, the opponent's.
    pub fn role_of(self, player: Player) -> Player {
        if without_sign(self.form).1 { player.opponent() } else { player }
    }

    /// The term that is left when its position becomes `position`.
    #[doc(hidden)]
    pub fn with(self, position: AnyPosition) -> Term {
        let form = Form::from(position);
        Term { form: if without_sign(self.form).1 { -form } else { form } }
    }

    /// Where each of the player's moves leads.
    pub fn options(self, player: Player) -> Result<Vec<Term>, Error> {
        Ok(self.form.options(player)?.into_iter().map(|form| Term { form }).collect())
    }

    /// The options that equal `target`, where they can be found without listing all the others.
    #[doc(hidden)]
    pub fn options_worth(self, target: Game, player: Player) -> Option<Result<Vec<Term>, Error>> {
        if let Some(heap) = self.form.as_game().and_then(Game::as_nimber) {
            let is_smaller = target.as_nimber().is_some_and(|target| target < heap);
            return Some(Ok(Vec::from_iter(is_smaller.then_some(Term { form: target.into() }))));
        }
        let role = self.role_of(player);
        let options = self.position()?.moves_to_value(if role == player { target } else { -target }, role)?;
        Some(options.map(|options| options.into_iter().map(|option| self.with(option)).collect()))
    }

    /// One option that equals `target`, if there is any, where it can be found without listing the others.
    #[doc(hidden)]
    pub fn an_option_worth(self, target: Game, player: Player) -> Option<Result<Option<Term>, Error>> {
        let Some(position) = self.position() else {
            return Some(self.options_worth(target, player)?.map(|mut options| options.pop()));
        };
        let role = self.role_of(player);
        let option = position.a_move_to_value(if role == player { target } else { -target }, role)?;
        Some(option.map(|option| option.map(|option| self.with(option))))
    }

    /// The size of the heap, if it is one heap of Nim or a nimber.
    #[doc(hidden)]
    pub fn as_nim_heap(self) -> Option<BigUint> {
        self.position().map_or_else(|| self.form.as_game()?.as_nimber(), |position| position.as_nim_heap())
    }

    /// Its parts that do not affect each other.
    pub fn components(self) -> Vec<Term> {
        self.position()
            .map_or(vec![self], |position| position.components().into_iter().map(|part| self.with(part)).collect())
    }
}
