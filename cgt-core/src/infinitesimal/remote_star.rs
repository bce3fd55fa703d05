//! The remote star: any nimber larger than all those in a game. The game compares alike with each of them.

use std::cmp::Ordering;

use num_bigint::BigUint;

use crate::{Game, Memo, Player};

impl Game {
    /// How it compares with every large enough nimber. `None` means "confused with", and it is never equal.
    pub fn compare_with_remote_star(self) -> Option<Ordering> {
        self.partial_cmp(&self.remote_star())
    }

    /// A nimber `*N` that is remote for it. `N` is even, so `*N + *` is remote too.
    pub(super) fn remote_star(self) -> Game {
        Game::nimber(remote_heap(self))
    }
}

fn remote_heap(game: Game) -> BigUint {
    static HEAPS: Memo<Game, BigUint> = Memo::new();
    if let Some(closed) = game.closed_form() {
        // Playing out the ups may add a star.
        return (closed.nimber | BigUint::from(1u8)) + 1u8;
    }
    let game = game - game.origin();
    HEAPS.get_or(game, || {
        let mut heap = BigUint::ZERO;
        for player in Player::BOTH {
            game.for_each_option(player, |option| heap = remote_heap(option).max(std::mem::take(&mut heap)));
        }
        heap
    })
}
