//! The genus by playing out every move in every part, with no rule for adding tame games.

use cgt_core::{Error, Form, Player, Table, recurse};
use cgt_solve::components;
use cgt_solve::internal::check_depth;

use super::symbol::Symbol;

#[derive(Default)]
pub(super) struct Search {
    parts: Table<Form>,
    /// A sum is the indices of its parts, in ascending order.
    sums: Table<Vec<usize>, Symbol>,
}

impl Search {
    /// The genus of `form` beside some other parts.
    pub(super) fn symbol(&mut self, form: Form, mut sum: Vec<usize>, depth: usize) -> Result<Symbol, Error> {
        sum.extend(components(form)?.into_iter().map(|part| self.parts.insert(part, ())));
        sum.sort_unstable();
        if let Some(symbol) = self.sums.get(&sum) {
            return Ok(symbol.clone());
        }
        check_depth(depth)?;
        let mut options = Vec::new();
        for (place, &part) in sum.iter().enumerate() {
            for option in self.parts.keys()[part].options(Player::Left)? {
                options.push(recurse(|| self.symbol(option, [&sum[..place], &sum[place + 1..]].concat(), depth + 1))?);
            }
        }
        let symbol = Symbol::of(&options);
        self.sums.insert(sum, symbol.clone());
        Ok(symbol)
    }
}
