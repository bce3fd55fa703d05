//! The values born by a day, modulo a universe.

use cgt_core::{Error, Player, Room, Table, checkpoint};

use super::Universe;
use super::arena::{Arena, Id, Node, ZERO};

impl Arena {
    /// The simplest forms born by a day, the earliest born first.
    pub(super) fn born_by(&mut self, day: usize) -> Result<Vec<Id>, Error> {
        let last_day = if self.universe == Universe::Dicot { 3 } else { 2 };
        if day > last_day {
            return Err(Error::Limit(format!(
                "the universe \"{}\" is listed up to day {last_day}, and the next day is far too large",
                self.universe
            )));
        }
        let mut values = Table::new();
        values.extend([ZERO]);
        for _ in 0..day {
            let sides = self.antichains(&Vec::from_iter(values.keys().copied()));
            for (left, right) in sides.iter().flat_map(|left| sides.iter().map(move |right| (left, right))) {
                let node = Node::new([left.clone(), right.clone()], [false; 2]);
                if self.belongs(&node) {
                    values.extend([self.simplest(node)]);
                }
            }
        }
        Ok(values.into_keys())
    }

    /// The dead Left ends born by a day.
    pub(super) fn dead_ends(&mut self, day: usize) -> Result<Vec<Id>, Error> {
        const LAST_DAY: usize = 5;
        if day > LAST_DAY {
            return Err(Error::Limit(format!("dead ends are listed up to day {LAST_DAY}")));
        }
        let mut values = Table::new();
        values.extend([ZERO]);
        for _ in 0..day {
            for right in self.antichains(&Vec::from_iter(values.keys().copied())) {
                values.extend([self.simplest(Node::new([Vec::new(), right], [false; 2]))]);
            }
        }
        Ok(values.into_keys())
    }

    /// Whether a form with options in the universe is in it too. Outside the dicots its options are of day 1, where an
    /// end is dead, and where a player who can move can move to 0, so that any end above them is blocked.
    pub(super) fn belongs(&self, node: &Node) -> bool {
        Player::BOTH.into_iter().filter(|&player| node.options[player].is_empty()).all(|player| {
            let others = &node.options[player.opponent()];
            match self.universe {
                Universe::Dicot => others.is_empty(),
                Universe::DeadEnding => others.iter().all(|&option| self.is_end_like(option, player)),
                Universe::Blocking | Universe::All => true,
            }
        })
    }

    /// The sets of these values in which no two are comparable. Any side of a form is as good as one of them.
    fn antichains(&mut self, values: &[Id]) -> Vec<Vec<Id>> {
        let mut antichains = vec![Vec::new()];
        for &value in values {
            for place in 0..antichains.len() {
                checkpoint();
                let mut is_apart =
                    |&other: &Id| Player::BOTH.into_iter().all(|player| !self.likes(player, value, other));
                if antichains[place].iter().all(&mut is_apart) {
                    let larger = [&antichains[place], &[value][..]].concat();
                    antichains.make_room().push(larger);
                }
            }
        }
        antichains
    }
}
