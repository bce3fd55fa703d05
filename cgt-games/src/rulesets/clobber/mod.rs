//! Clobber: a stone moves onto an enemy stone that shares an edge with it, and removes that stone.

mod solve;

use std::fmt;

use cgt_core::{Error, Normal, Player};

use crate::Position;
use crate::equipment::board::{Cell, Grid, Move, PieceGame, Pieces, PlaneRules, ROOK_STEPS, STONES};
use crate::equipment::inquiry::{Inquiry, map_terms};

/// A Clobber board such as `"xox|o.x"`: `x` or `L` is Left, and `o` or `R` is Right.
pub fn clobber(board: &str) -> Result<Position, Error> {
    Pieces::parse(Clobber, board).map(Position::new)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Clobber;

impl PieceGame for Clobber {
    const PIECES: [&str; 2] = ["stone"; 2];

    fn write(self, grid: &Grid, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "clobber(\"{grid}\")")
    }

    fn legal_moves(self, grid: &Grid, player: Player) -> impl Iterator<Item = Move> {
        let steps =
            |from: Cell| ROOK_STEPS.into_iter().filter_map(move |step| Some(Move::new(from, from.offset(step)?)));
        let enemy = Some(STONES[player.opponent()]);
        grid.cells_with(STONES[player]).flat_map(steps).filter(move |step| grid.get(step.to) == enemy)
    }

    fn words(self, _: &Grid, step: Move, _: Player) -> String {
        format!("{} clobbers {}", step.from, step.to)
    }

    fn rule(self, player: Player) -> String {
        let [own, enemy] = [player, player.opponent()].map(|player| char::from(STONES[player]));
        format!(
            "{player} moves a stone ({own}) one square up, down, left or right onto an enemy stone ({enemy}), which is \
             removed. Name the two squares, such as a1-b1."
        )
    }

    fn objection(self, grid: &Grid, Move { from, to, .. }: Move, player: Player) -> Option<String> {
        if ROOK_STEPS.into_iter().all(|step| from.offset(step) != Some(to)) {
            return Some(format!("A stone moves one square up, down, left or right, which {from} to {to} is not."));
        }
        (grid.get(to) != Some(STONES[player.opponent()]))
            .then(|| format!("A stone must land on an enemy stone, but there is none at {to}."))
    }

    fn components(self, grid: &Grid) -> Vec<Grid> {
        let vacated = grid.with(grid.cells_with(Grid::BLOCKED).map(|cell| (cell, Grid::EMPTY)));
        let mut groups = vacated.groups(Grid::EMPTY, &ROOK_STEPS);
        groups.retain(|group| STONES.iter().all(|&letter| group.cells_with(letter).next().is_some()));
        groups
    }

    fn ask<I: Inquiry>(self, boards: &[Normal<&Grid>], inquiry: I) -> I::Answer {
        let blocked =
            map_terms(boards, |grid| grid.with(grid.cells_with(Grid::EMPTY).map(|cell| (cell, Grid::BLOCKED))));
        self.inquire(&map_terms(&blocked, |grid| grid), Self::LETTERS, inquiry)
    }
}

#[cfg(test)]
mod tests;
