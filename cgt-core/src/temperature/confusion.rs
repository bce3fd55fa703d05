//! The confusion interval: the numbers that a game is confused with. They lie between its stops.

use std::fmt;
use std::ops::Bound;

use crate::{Dyadic, Game, Player};

/// The numbers that a game is confused with. It displays as `[0, 1)`, or as `empty`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ConfusionInterval {
    stops: [Dyadic; 2],
    is_included: [bool; 2],
}

impl ConfusionInterval {
    /// The end at the player's stop: Left's is the upper one.
    pub fn end(&self, player: Player) -> Bound<&Dyadic> {
        if self.is_included[player] {
            Bound::Included(&self.stops[player])
        } else {
            Bound::Excluded(&self.stops[player])
        }
    }

    /// Whether the game is confused with `number`.
    pub fn contains(&self, number: &Dyadic) -> bool {
        std::ops::RangeBounds::<Dyadic>::contains(&(self.end(Player::Right), self.end(Player::Left)), number)
    }

    /// Whether the game is comparable with every number.
    pub fn is_empty(&self) -> bool {
        self.stops[0] == self.stops[1] && self.is_included != [true; 2]
    }
}

impl fmt::Display for ConfusionInterval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("empty");
        }
        let ([high, low], [has_high, has_low]) = (&self.stops, self.is_included);
        write!(f, "{}{low}, {high}{}", if has_low { '[' } else { '(' }, if has_high { ']' } else { ')' })
    }
}

impl Game {
    /// The numbers that it is confused with.
    pub fn confusion_interval(self) -> ConfusionInterval {
        ConfusionInterval {
            stops: Player::BOTH.map(|player| self.stop(player)),
            is_included: Player::BOTH.map(|player| self.partial_cmp(&self.stop_game(player)).is_none()),
        }
    }
}
