//! Mates, links and discriminators: the games that prove two canonical forms unequal.

use cgt_core::{Table, recurse};

use super::store::{Id, STAR, Work, ZERO};

#[derive(Default)]
pub(super) struct Links {
    mates: Table<Id, Id>,
    discriminators: Table<(Id, Id), Id>,
}

impl Work<'_> {
    /// A game that makes a P-position with this one: each move in either is answered by its twin in the other.
    pub(super) fn mate(&mut self, game: Id) -> Id {
        if game == ZERO {
            return STAR;
        } else if let Some(&mate) = self.caches.links.mates.get(&game) {
            return mate;
        }
        let mut options = self.mates_of_options(game);
        let mate = self.store.make(&mut options);
        self.caches.links.mates.insert(game, mate);
        mate
    }

    fn mates_of_options(&mut self, game: Id) -> Vec<Id> {
        let options = self.store.options(game);
        recurse(|| options.into_iter().map(|option| self.mate(option)).collect())
    }

    /// By Conway's theorem, canonical forms are linked unless one is an option of the other.
    pub(super) fn is_linked(&self, first: Id, second: Id) -> bool {
        !self.store.has_option(first, second) && !self.store.has_option(second, first)
    }

    /// A game that makes a P-position with each of two linked games.
    pub(super) fn link(&mut self, first: Id, second: Id) -> Id {
        if first == second {
            return self.mate(first);
        }
        let mut options = Vec::new();
        for (moved, other) in [(first, second), (second, first)] {
            for option in self.store.options(moved) {
                options.push(self.discriminator(option, other));
            }
        }
        self.store.make(&mut options)
    }

    /// For unequal games, a game that makes a P-position with `loser` and an N-position with `winner`.
    pub(super) fn discriminator(&mut self, loser: Id, winner: Id) -> Id {
        if let Some(&known) = self.caches.links.discriminators.get(&(loser, winner)) {
            return known;
        }
        let found = recurse(|| {
            if self.store.is_lost(loser) && !self.store.is_lost(winner) {
                return ZERO;
            }
            let linked = self.ordered_options(winner).iter().copied().find(|&option| self.is_linked(loser, option));
            if let Some(option) = linked {
                return self.link(loser, option);
            }
            // Unequal forms are told apart in one of those ways, so the reverse question has its answer above.
            let mut options = self.mates_of_options(loser);
            options.push(self.discriminator(winner, loser));
            self.store.make(&mut options)
        });
        self.caches.links.discriminators.insert((loser, winner), found);
        found
    }
}
