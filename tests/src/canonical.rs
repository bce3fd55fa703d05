//! Canonical forms, numbers and stops.

use cgt_core::Player::{self, Left, Right};

use crate::Tree;
use crate::tree::remember;

/// Numbers are counted in steps of `1/2^SCALE`.
pub(crate) const SCALE: u32 = 16;

impl Tree {
    /// The same value, with no dominated or reversible option anywhere.
    pub fn canonical(self) -> Tree {
        remember!(Tree => Tree, self, {
            let mut tree = Tree::with(|player| self.each(player, Tree::canonical));
            loop {
                let undominated = Tree::with(|player| tree.undominated(player));
                let bypassed = Tree::with(|player| undominated.bypassed(player));
                if std::mem::replace(&mut tree, bypassed) == bypassed {
                    break tree;
                }
            }
        })
    }

    fn undominated(self, player: Player) -> Vec<Tree> {
        let options = self.options(player);
        let is_dominated = |option: Tree| options.iter().any(|&by| by != option && by.is_liked_over(option, player));
        options.iter().copied().filter(|&option| !is_dominated(option)).collect()
    }

    fn bypassed(self, player: Player) -> Vec<Tree> {
        let replacements = |option: Tree| {
            let reply = option.options(player.opponent()).into_iter().find(|&reply| self.is_liked_over(reply, player));
            reply.map_or(vec![option], |reply| reply.options(player))
        };
        self.options(player).into_iter().flat_map(replacements).collect()
    }

    /// The number that a canonical form is, in steps.
    pub(crate) fn steps(self) -> Option<i64> {
        remember!(Tree => Option<i64>, self, match [&self.options(Left)[..], &self.options(Right)[..]] {
            [[], []] => Some(0),
            [[left], []] => left.steps().map(|steps| steps + (1 << SCALE)),
            [[], [right]] => right.steps().map(|steps| steps - (1 << SCALE)),
            [[left], [right]] => left.steps().zip(right.steps()).filter(|(a, b)| a < b).map(|(a, b)| (a + b) / 2),
            _ => None,
        })
    }

    /// The integer that a canonical form is.
    pub fn integer(self) -> Option<i64> {
        self.steps().filter(|steps| steps % (1 << SCALE) == 0).map(|steps| steps >> SCALE)
    }

    /// Whether a canonical form is a number.
    pub fn is_number(self) -> bool {
        self.steps().is_some()
    }

    /// The player's stop of a canonical form.
    pub fn stop(self, player: Player) -> Tree {
        remember!((Tree, Player) => Tree, (self, player), {
            let stops = self.options(player).into_iter().map(|option| option.stop(player.opponent()));
            if self.is_number() { self } else { stops.max_by_key(|stop| stop.steps().map(|s| player.favour(s))).unwrap() }
        })
    }

    /// Whether, in every subposition, both players can move or neither can.
    pub fn is_all_small(self) -> bool {
        self.followers().into_iter().all(|tree| tree.options(Left).is_empty() == tree.options(Right).is_empty())
    }
}
