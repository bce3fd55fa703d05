//! Domineering: Left covers two empty squares with a vertical domino, and Right with a horizontal one.

mod bound;
pub(crate) mod dominoes;
mod marks;
mod solve;
mod strips;

use std::fmt;

use cgt_core::{Error, Game, MoveName, Normal, Outlook, Player};

use self::dominoes::DominoBoard;
use crate::equipment::board::{Axis, Cell, RegionRules};
use crate::equipment::inquiry::{Inquiry, Searched};
use crate::{Diagram, Position};

/// A Domineering board such as `"..#|..."`, where `#` is filled. Left plays vertically.
pub fn domineering(board: &str) -> Result<Position, Error> {
    DominoBoard::parse(board).map(Domineering).map(Position::new)
}

/// An empty Domineering board. Left plays vertically.
pub fn domineering_rectangle(rows: u64, columns: u64) -> Result<Position, Error> {
    DominoBoard::empty(rows, columns).map(Domineering).map(Position::new)
}

const AXES: [Axis; 2] = [Axis::Vertical, Axis::Horizontal];

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Domineering(DominoBoard);

impl cgt_core::Position for Domineering {
    fn options(&self, player: Player) -> Result<Vec<Self>, Error> {
        Ok(self.0.moves(&[AXES[player]])?.into_iter().map(Domineering).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        self.searched_value()
    }

    fn outlook(&self, mover: Player) -> Option<Outlook> {
        self.searched_outlook(mover)
    }

    fn wins_beside(&self, others: &[Normal<Position>], rest: Game, first: Player) -> Option<Result<bool, Error>> {
        Some(self.searched_wins(others, rest, first))
    }

    fn name_move(&self, option: &Self, _: Player) -> MoveName {
        let (words, [first, _]) = self.0.describe(&option.0);
        MoveName { words, code: first.to_string() }
    }

    fn rule(&self, player: Player) -> String {
        let [direction, end] = [["vertical", "upper"], ["horizontal", "left"]][player];
        format!("{player} covers two empty squares with a {direction} domino. Name its {end} square, such as a1.")
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let first = Cell::from_name(typed).ok_or_else(|| Error::Invalid(self.rule(player)))?;
        self.0.play(first, AXES[player]).map(Domineering)
    }

    fn diagram(&self) -> Diagram {
        self.0.diagram()
    }

    fn components(&self) -> Option<Vec<Self>> {
        Some(self.0.components().into_iter().map(Domineering).collect())
    }

    fn is_impartial(&self) -> bool {
        false
    }
}

impl Searched for Domineering {
    fn inquire<I: Inquiry>(terms: &[Normal<&Self>], inquiry: I) -> I::Answer {
        let flat = |term: &Normal<&Self>| match term {
            Normal::Same(board) => board.0.lying_flat(),
            Normal::Negated(board) => -board.0.lying_flat(),
        };
        Self::in_smallest_frame(&terms.iter().map(flat).collect::<Vec<_>>(), inquiry)
    }
}

impl fmt::Display for Domineering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "domineering(\"{}\")", self.0)
    }
}

#[cfg(test)]
mod tests;
