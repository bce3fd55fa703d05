//! The kinds of tameness. `g` is the nim-value and `g⁻` the misère nim-value.

use cgt_core::{Table, recurse};
use cgt_solve::mex;

use super::store::{Id, Work, ZERO};

#[derive(Default)]
pub(super) struct Tameness {
    hereditary: Table<Id, bool>,
    general: Table<Id, bool>,
}

impl Work<'_> {
    /// `[g, g⁻]`.
    fn nim_values(&self, game: Id) -> [u32; 2] {
        let facts = self.store.facts(game);
        [facts.nim_value, facts.misere_nim_value]
    }

    /// Whether `g` and `g⁻` are those of a position of Nim.
    fn looks_tame(&self, game: Id) -> bool {
        let [normal, misere] = self.nim_values(game);
        normal == misere || normal + misere == 1
    }

    fn all_options(&mut self, game: Id, test: fn(&mut Self, Id) -> bool) -> bool {
        let options = self.store.options(game);
        recurse(|| options.into_iter().all(|option| test(self, option)))
    }

    pub(super) fn is_hereditarily_tame(&mut self, game: Id) -> bool {
        if let Some(&known) = self.caches.tameness.hereditary.get(&game) {
            return known;
        }
        let is_tame = self.looks_tame(game) && self.all_options(game, Self::is_hereditarily_tame);
        *self.caches.tameness.hereditary.get_or_insert(game, || is_tame)
    }

    pub(super) fn is_generally_tame(&mut self, game: Id) -> bool {
        if let Some(&known) = self.caches.tameness.general.get(&game) {
            return known;
        }
        let is_tame = game == ZERO || self.looks_tame(game) && recurse(|| self.wild_moves_reverse(game));
        *self.caches.tameness.general.get_or_insert(game, || is_tame)
    }

    /// Whether the tame options alone give `g` and `g⁻`, and each wild one has tame options back to both.
    fn wild_moves_reverse(&mut self, game: Id) -> bool {
        let options = self.store.options(game);
        let (tame, wild): (Vec<Id>, Vec<Id>) = options.into_iter().partition(|&option| self.is_generally_tame(option));
        self.nim_values(game).into_iter().enumerate().all(|(kind, value)| {
            let values: Vec<usize> = tame.iter().map(|&option| self.nim_values(option)[kind] as usize).collect();
            mex(&values) == value as usize
                && wild.iter().all(|&option| {
                    let replies = self.store.options(option);
                    replies
                        .into_iter()
                        .any(|reply| self.nim_values(reply)[kind] == value && self.is_generally_tame(reply))
                })
        })
    }

    pub(super) fn is_restive(&mut self, game: Id) -> bool {
        let (even, _) = self.store.even_form(game);
        matches!(self.nim_values(even), [..=1, (2..)]) && self.all_options(even, Self::is_hereditarily_tame)
    }

    pub(super) fn is_restless(&mut self, game: Id) -> bool {
        let (even, _) = self.store.even_form(game);
        matches!(self.nim_values(even), [(2..), ..=1]) && self.all_options(even, Self::is_generally_tame)
    }

    pub(super) fn is_half_tame(&mut self, game: Id) -> bool {
        !self.is_generally_tame(game) && {
            let double = self.sum(&[game, game]);
            self.nim_values(double) == [0, 0] && self.is_generally_tame(double)
        }
    }
}
