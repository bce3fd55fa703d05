//! Comparison modulo a universe.
//!
//! `G >= H` exactly when, for Left and in mirror image for Right: each `H^L` has some `G^L >= H^L` or some
//! `G >= H^LR`; and if `H` is a Left end, `G` is *Left-strong*, so that Left wins it beside any Left end of the universe.

use cgt_core::{Player, recurse};

use super::Universe;
use super::arena::{Arena, Id, ZERO};

impl Arena {
    /// Whether `player` does as well in `game` as in `other`, beside any game of the universe.
    pub(super) fn likes(&mut self, player: Player, game: Id, other: Id) -> bool {
        let (high, low) = if player == Player::Left { (game, other) } else { (other, game) };
        // 0 is in every universe, so a worse outcome alone refutes it.
        let ([left_in_high, right_in_high], [left_in_low, right_in_low]) =
            (self.facts(high).wins, self.facts(low).wins);
        if high == low {
            return true;
        } else if left_in_low && !left_in_high || right_in_high && !right_in_low {
            return false;
        } else if let Some(&known) = self.is_at_least.get(&(high, low)) {
            return known;
        }
        let holds = recurse(|| self.keeps_up(Player::Left, high, low) && self.keeps_up(Player::Right, low, high));
        self.is_at_least.insert((high, low), holds);
        holds
    }

    /// The half of the test in which `player` starts.
    fn keeps_up(&mut self, player: Player, game: Id, other: Id) -> bool {
        (!self.is_end_like(other, player) || self.is_strong(game, player))
            && self.options(other, player).iter().all(|&option| self.matches(player, game, option))
    }

    /// Whether `game` holds as much for the player as a move to `option` does.
    pub(super) fn matches(&mut self, player: Player, game: Id, option: Id) -> bool {
        self.options(game, player).iter().any(|&own| self.likes(player, own, option))
            || self.options(option, player.opponent()).iter().any(|&reply| self.likes(player, game, reply))
    }

    /// Whether the player, starting, wins `game` beside each end of the universe in which that player has no move.
    pub(super) fn is_strong(&mut self, game: Id, player: Player) -> bool {
        if self.is_end_like(game, player) {
            return true;
        } else if !self.facts(game).wins[player] {
            return false;
        } else if let Some(&known) = self.is_strong.get(&(game, player)) {
            return known;
        }
        let is_strong = recurse(|| match self.universe {
            // Among all games some end defeats any game that is no end, and among dicots the only end is 0.
            Universe::All => false,
            Universe::Dicot => true,
            Universe::DeadEnding => {
                let waiting = self.waiting_game(player, self.facts(game).height);
                self.wins_sum(game, waiting, player)
            }
            // Davies and Milley's test.
            Universe::Blocking => self.options(game, player).iter().any(|&option| {
                !self.facts(option).wins[player.opponent()]
                    && self.is_strong(option, player)
                    && self.options(option, player.opponent()).iter().all(|&reply| self.is_strong(reply, player))
            }),
        });
        self.is_strong.insert((game, player), is_strong);
        is_strong
    }

    /// The worst dead end of its height for the player: the other may wait so many times, or stop at any time.
    pub(super) fn waiting_game(&mut self, player: Player, height: u32) -> Id {
        (0..height).fold(ZERO, |shorter, _| self.form(player, Vec::new(), vec![ZERO, shorter]))
    }

    /// Whether the player wins the sum by starting, by playing it out.
    pub(super) fn wins_sum(&mut self, first: Id, second: Id, player: Player) -> bool {
        if first == ZERO || second == ZERO {
            return self.facts(first.max(second)).wins[player];
        } else if let Some(&known) = self.wins_sum.get(&(first, second, player)) {
            return known;
        }
        let wins = recurse(|| {
            self.is_end_like(first, player) && self.is_end_like(second, player)
                || self.options(first, player).iter().any(|&option| !self.wins_sum(option, second, player.opponent()))
                || self.options(second, player).iter().any(|&option| !self.wins_sum(first, option, player.opponent()))
        });
        self.wins_sum.insert((first, second, player), wins);
        wins
    }
}
