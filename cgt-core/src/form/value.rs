//! The value of a form, solved when it is first needed.

use super::{FORMS, Handle};
use crate::game::ordinal;
use crate::store::lock;
use crate::{Error, Form, FormView, Game, Player, recurse};

impl Form {
    /// The value that it equals. It is remembered.
    pub fn value(self) -> Result<Game, Error> {
        let index = match self.0 {
            Handle::Canonical(game) => return Ok(game),
            Handle::Stored(index) => index,
        };
        if let Some(value) = lock(&FORMS)[index] {
            return Ok(value);
        }
        let value = recurse(|| self.solve())?;
        lock(&FORMS)[index] = Some(value);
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
            FormView::Braces(_) | FormView::Conjunctive(..) | FormView::Selective(..) => {
                let [left, right] = self.option_values()?;
                Ok(Game::new(left, right))
            }
        }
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
                _ => return ordinal::on_options(self.option_values()?, branch),
            }
        }
    }
}
