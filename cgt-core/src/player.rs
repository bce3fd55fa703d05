//! The two players, and the four answers to "who wins?".

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// Left prefers greater values and Right prefers lesser ones.
///
/// A player indexes any pair `[left, right]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Blue, black or vertical in the usual rulesets.
    Left,
    /// Red, white or horizontal in the usual rulesets.
    Right,
}

impl Player {
    /// Left, then Right.
    pub const BOTH: [Player; 2] = [Player::Left, Player::Right];

    /// The other player.
    #[inline]
    pub const fn opponent(self) -> Player {
        match self {
            Player::Left => Player::Right,
            Player::Right => Player::Left,
        }
    }

    /// Whether this player likes `a` at least as much as `b`: `a >= b` for Left, `a <= b` for Right.
    #[inline]
    pub fn likes<T: PartialOrd>(self, a: T, b: T) -> bool {
        match self {
            Player::Left => b <= a,
            Player::Right => a <= b,
        }
    }

    /// `amount` in this player's favour: itself for Left, its negative for Right.
    #[inline]
    pub fn favour<T: std::ops::Neg<Output = T>>(self, amount: T) -> T {
        match self {
            Player::Left => amount,
            Player::Right => -amount,
        }
    }
}

impl<T> Index<Player> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        &self[player as usize]
    }
}

impl<T> IndexMut<Player> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[player as usize]
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["Left", "Right"][*self])
    }
}

/// Who wins with best play. It displays as `L`, `R`, `P` or `N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// Left wins whoever starts: `G > 0`.
    Left,
    /// Right wins whoever starts: `G < 0`.
    Right,
    /// Whoever starts loses: `G = 0`.
    Previous,
    /// Whoever starts wins: `G` is confused with 0.
    Next,
}

impl Outcome {
    /// The outcome of a game that compares with 0 as given.
    pub(crate) fn of_comparison(with_zero: Option<Ordering>) -> Outcome {
        match with_zero {
            Some(Ordering::Greater) => Outcome::Left,
            Some(Ordering::Less) => Outcome::Right,
            Some(Ordering::Equal) => Outcome::Previous,
            None => Outcome::Next,
        }
    }

    /// Who wins when `first` moves first.
    pub fn winner(self, first: Player) -> Player {
        match self {
            Outcome::Left => Player::Left,
            Outcome::Right => Player::Right,
            Outcome::Previous => first.opponent(),
            Outcome::Next => first,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Outcome::Left => "L",
            Outcome::Right => "R",
            Outcome::Previous => "P",
            Outcome::Next => "N",
        })
    }
}
