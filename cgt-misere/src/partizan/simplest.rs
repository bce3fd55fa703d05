//! Siegel's simplest forms, which are the same for games that are equal modulo the universe.

use cgt_core::{Player, Table, recurse};

use super::arena::{Arena, Id, Node, ZERO};

impl Arena {
    /// The simplest form of a node whose options are in theirs.
    pub(super) fn simplest(&mut self, node: Node) -> Id {
        let game = self.intern(node);
        let [(left, of_left), (right, of_right)] = Player::BOTH.map(|player| self.simplest_side(game, player));
        let mut node = Node::new([left, right], [of_left, of_right]);
        for player in Player::BOTH {
            if std::mem::take(&mut node.has_tombstone[player]) {
                let without = self.intern(node.clone());
                node.has_tombstone[player] = !self.is_strong(without, player);
            }
        }
        self.intern(node)
    }

    /// Bypasses the player's reversible options, with a tombstone where one reverses through an end, and drops those
    /// that are dominated.
    fn simplest_side(&mut self, game: Id, player: Player) -> (Vec<Id>, bool) {
        let (mut waiting, mut index) = (Table::new(), 0);
        let (mut kept, mut has_tombstone) = (Vec::new(), self.node(game).has_tombstone[player]);
        waiting.extend(self.options(game, player).iter().copied());
        while let Some(&option) = waiting.key_at(index) {
            let replies = self.options(option, player.opponent());
            if let Some(&reply) = replies.iter().find(|&&reply| self.likes(player, game, reply)) {
                waiting.extend(self.options(reply, player).iter().copied());
                has_tombstone |= self.is_end_like(reply, player);
            } else if !kept.iter().any(|&rival| self.likes(player, rival, option)) {
                kept.retain(|&rival| !self.likes(player, option, rival));
                kept.push(option);
            }
            index += 1;
        }
        (kept, has_tombstone)
    }

    /// The simplest form of the sum of two simplest forms.
    pub(super) fn sum(&mut self, first: Id, second: Id) -> Id {
        let (first, second) = (first.min(second), first.max(second));
        if first == ZERO {
            return second;
        } else if let Some(&known) = self.sums.get(&(first, second)) {
            return known;
        }
        let options = Player::BOTH.map(|player| {
            let [firsts, seconds] = [first, second].map(|term| self.options(term, player));
            let pairs =
                firsts.iter().map(|&option| (option, second)).chain(seconds.iter().map(|&option| (first, option)));
            recurse(|| pairs.map(|(first, second)| self.sum(first, second)).collect())
        });
        let has_tombstone =
            Player::BOTH.map(|player| self.is_end_like(first, player) && self.is_end_like(second, player));
        let total = self.simplest(Node::new(options, has_tombstone));
        self.sums.insert((first, second), total);
        total
    }
}
