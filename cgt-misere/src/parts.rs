//! Impartial games as they were written, with the rulesets forgotten.

use cgt_core::{Error, Form, Player, Room, Table, recurse};
use cgt_solve::internal::check_depth;
use cgt_solve::{components, is_impartial};
use smallvec::SmallVec;

/// A sum of parts, by their numbers.
pub(crate) type Sum = SmallVec<[u32; 6]>;

/// Every component of every subposition of some games. A part's options hold only parts with smaller numbers.
#[derive(Default)]
pub(crate) struct Parts {
    /// The options of each part.
    pub(crate) options: Table<Form, Vec<Sum>>,
    /// Which parts are not to be looked into. They are listed with no options.
    pub(crate) is_leaf: Option<fn(Form) -> bool>,
}

impl Parts {
    /// Lists the parts of an impartial game, and gives those that it is the sum of.
    pub(crate) fn read(&mut self, form: Form, consequence: &str) -> Result<Sum, Error> {
        check_impartial(form, consequence)?;
        self.sum(form, 0)
    }

    fn sum(&mut self, form: Form, depth: usize) -> Result<Sum, Error> {
        let mut sum = components(form)?.into_iter().map(|part| self.part(part, depth)).collect::<Result<Sum, _>>()?;
        sum.sort_unstable();
        Ok(sum)
    }

    fn part(&mut self, form: Form, depth: usize) -> Result<u32, Error> {
        if let Some(number) = self.options.get_index_of(&form) {
            return Ok(number as u32);
        }
        check_depth(depth)?;
        let mut options = Vec::new();
        if !self.is_leaf.is_some_and(|is_leaf| is_leaf(form)) {
            for option in form.options(Player::Left)? {
                let sum = recurse(|| self.sum(option, depth + 1))?;
                options.make_room().push(sum);
            }
        }
        options.sort_unstable();
        options.dedup();
        Ok(self.options.insert(form, options) as u32)
    }
}

/// Refuses a game that is partizan or may never end. `consequence` follows "so it has".
pub(crate) fn check_impartial(form: Form, consequence: &str) -> Result<(), Error> {
    if !is_impartial(form) {
        return Err(Error::Undefined(format!("this game is not impartial as it is written, so it has {consequence}")));
    }
    form.check_ends()
}
