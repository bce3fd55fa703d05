//! An order of forms that depends on their structure alone, for all that a user sees.

use std::cmp::Ordering;
use std::sync::Arc;

use cgt_core::{Table, checkpoint, recurse};

use super::store::{Id, Work};

impl Work<'_> {
    /// The earlier born comes first. A tie goes by the latest option that only one of them has.
    pub(super) fn compare(&mut self, mut first: Id, mut second: Id) -> Ordering {
        loop {
            checkpoint();
            let by_birthday = self.store.facts(first).birthday.cmp(&self.store.facts(second).birthday);
            if first == second || by_birthday.is_ne() {
                return by_birthday;
            }
            let [firsts, seconds] = [first, second].map(|game| self.ordered_options(game));
            match firsts.iter().rev().zip(seconds.iter().rev()).find(|(a, b)| a != b) {
                Some((&a, &b)) => (first, second) = (a, b),
                None => return firsts.len().cmp(&seconds.len()),
            }
        }
    }

    pub(super) fn sort(&mut self, games: &mut [Id]) {
        games.sort_by(|&a, &b| self.compare(a, b));
    }

    /// The options, the earliest born first.
    pub(super) fn ordered_options(&mut self, game: Id) -> Arc<[Id]> {
        if let Some(known) = self.caches.ordered_options.get(&game) {
            return Arc::clone(known);
        }
        let mut options = self.store.options(game);
        recurse(|| self.sort(&mut options));
        Arc::clone(self.caches.ordered_options.get_or_insert(game, || options[..].into()))
    }

    /// The distinct subpositions, the earliest born first, so that `game` is the last.
    pub(super) fn followers(&mut self, game: Id) -> Vec<Id> {
        let mut found = Table::new();
        found.extend([game]);
        let mut index = 0;
        while let Some(&follower) = found.key_at(index) {
            checkpoint();
            found.extend(self.store.options(follower));
            index += 1;
        }
        let mut followers = found.into_keys();
        followers.sort_unstable_by_key(|&follower| self.store.facts(follower).birthday);
        // Those of one day are ordered by the places of their options, which are settled by then.
        let mut places = Table::<Id, u32>::new();
        for day in followers.chunk_by(|&a, &b| self.store.facts(a).birthday == self.store.facts(b).birthday) {
            let mut day = day.to_vec();
            day.sort_by_cached_key(|&follower| {
                checkpoint();
                let mut key: Vec<u32> = self.store.options(follower).iter().map(|option| places[option]).collect();
                key.sort_unstable_by(|a, b| b.cmp(a));
                key
            });
            for follower in day {
                places.insert(follower, places.len() as u32);
            }
        }
        places.into_keys()
    }
}
