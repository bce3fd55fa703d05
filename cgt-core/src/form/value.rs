//! The value of a form, solved when it is first needed.

use num_bigint::BigInt;

use super::{Handle, store};
use crate::budget::unless_too_large;
use crate::game::ordinal;
use crate::{Dyadic, Error, Form, FormView, Game, Player, recurse};

/// Gives a form a value that was found in an earlier run, unless it has one.
pub fn assume_value(form: Form, value: Game) {
    store::locked().slot(form).into_iter().for_each(|slot| _ = slot.value.get_or_insert(value));
}

impl Form {
    /// The value that it equals. It is remembered.
    pub fn value(self) -> Result<Game, Error> {
        if let Some(value) = self.known_value() {
            return Ok(value);
        }
        let value = unless_too_large(|| recurse(|| self.solve()))??;
        store::locked().slot(self).into_iter().for_each(|slot| slot.value = Some(value));
        Ok(value)
    }

    fn solve(self) -> Result<Game, Error> {
        match self.view() {
            FormView::Canonical(game) => Ok(game),
            FormView::Sum(terms) => terms.iter().map(|term| term.value()).sum(),
            FormView::Negative(form) => Ok(-form.value()?),
            FormView::Multiple(count, term) => Ok(term.value()?.times(&count)),
            FormView::Ordinal(base, branch) => base.under(branch.value()?),
            FormView::Position(position) => position.value(),
            FormView::Braces(_) => self.solve_by_options(),
            FormView::Conjunctive(first, second) => {
                self.check_ends()?;
                shorter_of(first, second).map_or_else(|| self.unless_within(|| self.solve_by_options()), Ok)
            }
            FormView::Selective(first, second) => match [first, second].map(Form::as_game) {
                // Nobody gains by spending a spare move along with another.
                parts if parts.into_iter().flatten().any(Game::is_integer) => Ok(first.value()? + second.value()?),
                // A move can leave any smaller total, so two Nim heaps act as one with all their counters.
                [Some(g), Some(h)] if g.is_nimber() && h.is_nimber() => g.ordinal_sum(h),
                _ => self.check_ends().and_then(|()| self.unless_within(|| self.solve_by_options())),
            },
        }
    }

    /// Its value, if that has been found already.
    #[doc(hidden)]
    pub fn known_value(self) -> Option<Game> {
        match self.0 {
            Handle::Canonical(game) => Some(game),
            Handle::Stored(..) => store::locked().slot(self)?.value,
        }
    }

    fn solve_by_options(self) -> Result<Game, Error> {
        let [left, right] = self.option_values()?;
        Ok(Game::new(left, right))
    }

    fn option_values(self) -> Result<[Vec<Game>; 2], Error> {
        let values = |player| self.options(player)?.into_iter().map(Form::value).collect::<Result<_, _>>();
        Ok([values(Player::Left)?, values(Player::Right)?])
    }

    /// The value of `self:branch`.
    fn under(mut self, mut branch: Game) -> Result<Game, Error> {
        loop {
            match self.view() {
                FormView::Canonical(base) => return base.ordinal_sum(branch),
                // The ordinal sum is associative, and it is cheapest from the top down.
                FormView::Ordinal(base, middle) => (self, branch) = (base, recurse(|| middle.under(branch))?),
                _ => return ordinal::on_options(self.unless_within(|| self.option_values())?, branch),
            }
        }
    }
}

/// The conjunctive sum of two canonical forms that are each an integer or a nimber. It ends when either part does.
fn shorter_of(first: Form, second: Form) -> Option<Game> {
    let (g, h) = (first.as_game()?, second.as_game()?);
    if let (Some(a), Some(b)) = (g.as_nimber(), h.as_nimber()) {
        return Some(Game::nimber(a.min(b)));
    }
    let moves_in_a_row = |part: Game, player: Player| match part.as_nimber() {
        Some(heap) => Some(Dyadic::from(BigInt::from(heap))),
        None => part.as_number().filter(Dyadic::is_integer).map(|count| player.favour(count).max(Dyadic::ZERO)),
    };
    let [left, right] = Player::BOTH.map(|player| Some(moves_in_a_row(g, player)?.min(moves_in_a_row(h, player)?)));
    Some(Game::from(left? - right?))
}
