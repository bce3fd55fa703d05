//! Konane: a stone jumps an enemy stone next to it into an empty square, captures it, and may go on in the same line.

mod solve;

use std::fmt;

use cgt_core::{Error, Normal, Player};

use crate::Position;
use crate::equipment::board::{
    Cell, Grid, Move, PieceGame, Pieces, PlaneRules, Planes, ROOK_STEPS, STONES, line_between,
};
use crate::equipment::inquiry::Inquiry;

/// A Konane board such as `"xo.o.|....."`: `x` or `L` is Left, `o` or `R` is Right, and `#` is off the board.
pub fn konane(board: &str) -> Result<Position, Error> {
    Pieces::parse(Konane, board).map(Position::new)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Konane;

fn jumped(step: Move) -> impl Iterator<Item = Cell> {
    line_between(step.from, step.to).into_iter().flatten().step_by(2)
}

impl PieceGame for Konane {
    const PIECES: [&str; 2] = ["stone"; 2];

    fn write(self, grid: &Grid, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "konane(\"{grid}\")")
    }

    fn legal_moves(self, grid: &Grid, player: Player) -> impl Iterator<Item = Move> {
        let jump = move |from: Cell, step| {
            let over = from.offset(step).filter(|&over| grid.get(over) == Some(STONES[player.opponent()]))?;
            over.offset(step).filter(|&to| grid.get(to) == Some(Grid::EMPTY))
        };
        grid.cells_with(STONES[player]).flat_map(move |from| {
            let landings = |step| std::iter::successors(jump(from, step), move |&cell| jump(cell, step));
            let mut moves: Vec<_> = ROOK_STEPS.into_iter().flat_map(landings).map(|to| Move::new(from, to)).collect();
            moves.sort_unstable();
            moves
        })
    }

    fn side_effects(self, step: Move) -> Vec<(Cell, u8)> {
        jumped(step).map(|cell| (cell, Grid::EMPTY)).collect()
    }

    fn words(self, _: &Grid, step: Move, _: Player) -> String {
        let captured: Vec<_> = jumped(step).map(|cell| cell.to_string()).collect();
        format!("{} jumps to {}, capturing {}", step.from, step.to, captured.join(" and "))
    }

    fn rule(self, player: Player) -> String {
        let [own, enemy] = [player, player.opponent()].map(|player| char::from(STONES[player]));
        format!(
            "{player} jumps a stone ({own}) over an enemy stone ({enemy}) next to it in its row or column into an empty \
             square, and may go on in the same line. Name the first and the last square, such as a1-c1."
        )
    }

    fn objection(self, grid: &Grid, Move { from, to, arrow }: Move, player: Player) -> Option<String> {
        if arrow.is_some() {
            return Some("A stone's jumps are all in one line. Name only its first and its last square.".into());
        }
        let Some(line) = line_between(from, to).filter(|_| from.row == to.row || from.column == to.column) else {
            return Some(format!("A stone jumps along its row or its column, which {from} to {to} is not."));
        };
        line.chunks(2).find_map(|jump| match *jump {
            [over, _] if grid.get(over) != Some(STONES[player.opponent()]) => {
                Some(format!("Each jump is over an enemy stone, but there is none at {over}."))
            }
            [_, landing] => (grid.get(landing) != Some(Grid::EMPTY))
                .then(|| format!("Each jump lands on an empty square, but {landing} is not empty.")),
            _ => Some(format!("Each jump covers two squares, so a stone from {from} cannot stop at {to}.")),
        })
    }

    fn components(self, grid: &Grid) -> Vec<Grid> {
        let split = |group: &Grid| Planes::split_grid(group, STONES, |planes, found| solve::arenas(planes, found));
        grid.groups(Grid::BLOCKED, &ROOK_STEPS).iter().flat_map(split).collect()
    }

    fn ask<I: Inquiry>(self, boards: &[Normal<&Grid>], inquiry: I) -> I::Answer {
        self.inquire(boards, Self::LETTERS, inquiry)
    }
}

#[cfg(test)]
mod tests;
