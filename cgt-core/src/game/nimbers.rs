//! How a game compares with every nimber at once.
//!
//! `G >= *k` unless some `GR <= *k`, or `G <= *m` for some `m < k`, and likewise for `G <= *k`. So only the side whose
//! options allow the least nimber keeps any. Asking of each `*k` in turn would cost as much as this does for all.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::{Game, Memo, Player, checkpoint};

/// A set of heaps that has, or lacks, only a few. It is exact for those that fit a word.
#[derive(Clone, Default)]
struct Heaps {
    exceptions: BTreeSet<u32>,
    has_the_rest: bool,
}

impl Heaps {
    fn all_but(exceptions: impl IntoIterator<Item = u32>) -> Heaps {
        Heaps { exceptions: exceptions.into_iter().collect(), has_the_rest: true }
    }

    fn has(&self, heap: u32) -> bool {
        self.exceptions.contains(&heap) != self.has_the_rest
    }

    fn least(&self) -> Option<u32> {
        if self.has_the_rest { (0..).find(|&heap| self.has(heap)) } else { self.exceptions.first().copied() }
    }

    fn remove_all(&mut self, other: &Heaps) {
        match (self.has_the_rest, other.has_the_rest) {
            (true, false) => self.exceptions.extend(&other.exceptions),
            (true, true) => *self = Heaps { exceptions: &other.exceptions - &self.exceptions, has_the_rest: false },
            (false, _) => self.exceptions.retain(|&heap| !other.has(heap)),
        }
    }
}

/// Whether `player` likes `game` at least as much as `*heap`.
pub(super) fn is_liked_over_heap(game: Game, heap: u32, player: Player) -> bool {
    heaps_liked_less(game)[player].has(heap)
}

/// For each player, the heaps that he likes no more than `game`.
fn heaps_liked_less(game: Game) -> Arc<[Heaps; 2]> {
    static KNOWN: Memo<Game, Arc<[Heaps; 2]>> = Memo::new();
    if Player::BOTH.into_iter().all(|player| game.stop_game(player) != Game::ZERO) {
        let by_stops = |player: Player| Heaps { has_the_rest: player.likes(game, Game::ZERO), ..Heaps::default() };
        return Arc::new(Player::BOTH.map(by_stops));
    }
    KNOWN.get_or(game, || Arc::new(of_closed_form(game).unwrap_or_else(|| by_options(game))))
}

fn of_closed_form(game: Game) -> Option<[Heaps; 2]> {
    let closed = game.closed_form()?;
    let (ups, nimber) = super::closed::saturated(&closed.ups, &closed.nimber);
    Some(Player::BOTH.map(|player| match player.favour(ups) {
        2.. => Heaps::all_but([]),
        1 => Heaps::all_but([nimber ^ 1]),
        0 => Heaps { exceptions: [nimber].into(), has_the_rest: false },
        _ => Heaps::default(),
    }))
}

fn by_options(game: Game) -> [Heaps; 2] {
    let mut allowed = Player::BOTH.map(|player| {
        let mut heaps = Heaps::all_but([]);
        game.for_each_option(player.opponent(), |option| {
            checkpoint();
            heaps.remove_all(&heaps_liked_less(option)[player.opponent()]);
        });
        heaps
    });
    // The two are equal only in a nimber, or beyond the heaps that fit a word.
    if let [Some(left), Some(right)] = allowed.each_ref().map(Heaps::least) {
        allowed[if left < right { Player::Right } else { Player::Left }] = Heaps::default();
    }
    allowed
}
