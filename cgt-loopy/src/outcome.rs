//! The nine answers to "who wins?" when play may be drawn.

use std::fmt;

use cgt_core::{Outcome, Player};

/// Who wins with best play, for each player who may start.
///
/// It displays as `L`, `R`, `P`, `N` or `D`, or as `NHat`, `PHat`, `NCheck` or `PCheck` where only one start draws.
/// A hat favours Left, and a check Right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LoopyOutcome(pub(crate) [Option<Player>; 2]);

impl LoopyOutcome {
    /// Who wins when `first` moves first. `None` is a draw.
    pub fn winner(self, first: Player) -> Option<Player> {
        self.0[first]
    }
}

impl From<Outcome> for LoopyOutcome {
    fn from(outcome: Outcome) -> LoopyOutcome {
        LoopyOutcome(Player::BOTH.map(|first| Some(outcome.winner(first))))
    }
}

impl fmt::Display for LoopyOutcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Player::{Left, Right};
        f.pad(match self.0 {
            [Some(Left), Some(Left)] => "L",
            [Some(Right), Some(Right)] => "R",
            [Some(Left), Some(Right)] => "N",
            [Some(Right), Some(Left)] => "P",
            [None, None] => "D",
            [Some(Left), None] => "NHat",
            [None, Some(Left)] => "PHat",
            [None, Some(Right)] => "NCheck",
            [Some(Right), None] => "PCheck",
        })
    }
}

/// From who wins when Left starts, and when Right does.
impl From<[Option<Player>; 2]> for LoopyOutcome {
    fn from(winners: [Option<Player>; 2]) -> LoopyOutcome {
        LoopyOutcome(winners)
    }
}
