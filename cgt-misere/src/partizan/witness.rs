//! Games of the universe that show why a comparison fails.

use cgt_core::{Player, recurse};

use super::Universe;
use super::arena::{Arena, Id, ZERO};

impl Arena {
    /// Whether `player`, starting beside `witness`, wins `other` and loses `game`.
    pub(super) fn tells_apart(&mut self, witness: Id, player: Player, game: Id, other: Id) -> bool {
        self.wins_sum(other, witness, player) && !self.wins_sum(game, witness, player)
    }

    /// A game that [tells them apart](Arena::tells_apart), given that `player` does not [like](Arena::likes) `game`.
    pub(super) fn witness(&mut self, player: Player, game: Id, other: Id) -> Id {
        if self.tells_apart(ZERO, player, game, other) {
            return ZERO;
        } else if let Some(&known) = self.witnesses.get(&(player, game, other)) {
            return known;
        }
        let witness = recurse(|| {
            if self.is_end_like(other, player) && !self.is_strong(game, player) {
                return self.defeating_end(player, game);
            }
            let options = self.in_order(other, player);
            if let Some(unmatched) = options.into_iter().find(|&option| !self.matches(player, game, option)) {
                return self.link(player, game, unmatched);
            }
            // So it is the other half of the test that fails.
            let for_opponent = self.witness(player.opponent(), other, game);
            self.prefaced(for_opponent, player, game)
        });
        self.witnesses.insert((player, game, other), witness);
        witness
    }

    /// The player's options in the order of their structure, so that a choice does not depend on earlier work.
    fn in_order(&self, game: Id, player: Player) -> Vec<Id> {
        let mut options = self.options(game, player).to_vec();
        options.sort_by_cached_key(|&option| (self.facts(option).height, self.export(option)));
        options
    }

    /// A game whose one move for the player is to `next`, and which answers each of that player's moves in `game`.
    fn prefaced(&mut self, next: Id, player: Player, game: Id) -> Id {
        let answers = self.adjoints_of(game, player);
        self.dicot(player, vec![next], answers)
    }

    /// A game beside which `player` loses `game` by starting, and the opponent loses `option` by starting.
    fn link(&mut self, player: Player, game: Id, option: Id) -> Id {
        let opponent = player.opponent();
        let (mut own, mut other) = (self.adjoints_of(game, opponent), self.adjoints_of(option, player));
        own.extend(self.options(option, opponent).iter().map(|&reply| self.witness(opponent, reply, game)));
        other.extend(self.options(game, player).iter().map(|&rival| self.witness(player, rival, option)));
        self.dicot(player, own, other)
    }

    /// The form with these options, or with the option 0 for a player who would have none.
    fn dicot(&mut self, player: Player, own: Vec<Id>, other: Vec<Id>) -> Id {
        let [own, other] = [own, other].map(|side| if side.is_empty() { vec![ZERO] } else { side });
        self.form(player, own, other)
    }

    /// The adjoints of the player's options. A game and its adjoint add up to a P-position.
    fn adjoints_of(&mut self, game: Id, player: Player) -> Vec<Id> {
        let options = self.options(game, player);
        let adjoint = |&option: &Id| {
            self.adjoints.get(&option).copied().unwrap_or_else(|| {
                let [left, right] = recurse(|| Player::BOTH.map(|side| self.adjoints_of(option, side.opponent())));
                let adjoint = self.dicot(Player::Left, left, right);
                *self.adjoints.get_or_insert(option, || adjoint)
            })
        };
        options.iter().map(adjoint).collect()
    }

    /// An end for the player, beside which that player loses a game that is not strong.
    fn defeating_end(&mut self, player: Player, game: Id) -> Id {
        let answers = match self.universe {
            _ if !self.facts(game).wins[player] => return ZERO,
            Universe::Dicot | Universe::DeadEnding => return self.waiting_game(player, self.facts(game).height),
            Universe::Blocking => return self.blocked_end(player, game),
            Universe::All => self.adjoints_of(game, player),
        };
        self.form(player, Vec::new(), answers)
    }

    /// Each move of the player fails Davies and Milley's test in one of three ways, and each way gives an answer.
    fn blocked_end(&mut self, player: Player, game: Id) -> Id {
        // No game is told apart from itself, so that key is free for this end.
        if let Some(&known) = self.witnesses.get(&(player, game, game)) {
            return known;
        }
        let (opponent, mut answers) = (player.opponent(), Vec::new());
        for &option in &*self.options(game, player) {
            if self.facts(option).wins[opponent] {
                answers.push(self.prefaced(ZERO, player, option));
            } else if !self.is_strong(option, player) {
                answers.push(recurse(|| self.defeating_end(player, option)));
            } else {
                // The opponent answers within the game, so this end must also be one that defeats the reply.
                let weak = self.in_order(option, opponent).into_iter().find(|&reply| !self.is_strong(reply, player));
                let end = recurse(|| self.blocked_end(player, weak.expect("the move fails the test")));
                answers.extend(self.options(end, opponent).iter());
            }
        }
        let end = self.form(player, Vec::new(), answers);
        *self.witnesses.get_or_insert((player, game, game), || end)
    }
}
