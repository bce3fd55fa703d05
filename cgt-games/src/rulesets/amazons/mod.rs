//! Amazons: an amazon moves like a chess queen, and then shoots an arrow in the same way, which burns a square.

mod solve;
mod territory;

use std::fmt;

use cgt_core::{Error, Normal, Player};

use crate::Position;
use crate::equipment::board::{Cell, Grid, KING_STEPS, Move, PieceGame, Pieces, PlaneRules, STONES, line_between};
use crate::equipment::inquiry::Inquiry;

/// An Amazons board such as `"x..#|...o"`: `x` or `L` is Left, `o` or `R` is Right, and `#` is burnt.
pub fn amazons(board: &str) -> Result<Position, Error> {
    Pieces::parse(Amazons::Arrows, board).map(Position::new)
}

/// The variant of [`amazons`] with no arrows, in which the square that an amazon leaves is burnt.
pub fn amazons_burn_origin(board: &str) -> Result<Position, Error> {
    Pieces::parse(Amazons::BurnOrigin, board).map(Position::new)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Amazons {
    Arrows,
    BurnOrigin,
}

/// The squares that a queen's move from `start` reaches once `vacated` is empty, in reading order.
fn queen_moves(grid: &Grid, start: Cell, vacated: Cell) -> Vec<Cell> {
    let is_free = |&cell: &Cell| cell == vacated || grid.get(cell) == Some(Grid::EMPTY);
    let ray = |step| std::iter::successors(start.offset(step), move |cell| cell.offset(step)).take_while(is_free);
    let mut cells: Vec<_> = KING_STEPS.into_iter().flat_map(ray).collect();
    cells.sort_unstable();
    cells
}

impl PieceGame for Amazons {
    const ALPHABET: &[(&str, &str)] = &[("xL", "is Left"), ("oR", "is Right"), (".", "is empty"), ("#", "is burnt")];
    const PIECES: [&str; 2] = ["amazon"; 2];

    fn write(self, grid: &Grid, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}(\"{grid}\")", if self == Amazons::Arrows { "amazons" } else { "amazons_burn_origin" })
    }

    fn legal_moves(self, grid: &Grid, player: Player) -> impl Iterator<Item = Move> {
        let slides = move |from| queen_moves(grid, from, from).into_iter().map(move |to| Move::new(from, to));
        grid.cells_with(STONES[player]).flat_map(slides).flat_map(move |slide| {
            let arrows = match self {
                Amazons::Arrows => queen_moves(grid, slide.to, slide.from).into_iter().map(Some).collect(),
                Amazons::BurnOrigin => vec![None],
            };
            arrows.into_iter().map(move |arrow| Move { arrow, ..slide })
        })
    }

    fn side_effects(self, step: Move) -> Vec<(Cell, u8)> {
        vec![(step.arrow.unwrap_or(step.from), Grid::BLOCKED)]
    }

    fn words(self, _: &Grid, Move { from, to, arrow }: Move, _: Player) -> String {
        match arrow {
            Some(arrow) => format!("amazon from {from} to {to}, arrow to {arrow}"),
            None => format!("amazon from {from} to {to}"),
        }
    }

    fn rule(self, player: Player) -> String {
        let rest = match self {
            Amazons::Arrows => {
                "then shoots an arrow from there in the same way. Name the three squares, such as a1-b2/c3"
            }
            Amazons::BurnOrigin => "and the square that it leaves is burnt. Name the two squares, such as a1-b2",
        };
        format!("{player} moves an amazon ({}) like a queen over empty squares, {rest}.", char::from(STONES[player]))
    }

    fn objection(self, grid: &Grid, Move { from, to, arrow }: Move, _: Player) -> Option<String> {
        let fault = |what: &str, start: Cell, end: Cell| {
            if start == end {
                return Some(format!("An {what} must go at least one square."));
            }
            let Some(line) = line_between(start, end) else {
                return Some(format!(
                    "An {what} goes along a row, a column or a diagonal, but {start} to {end} is none."
                ));
            };
            let obstacle = line.into_iter().find(|&cell| cell != from && grid.get(cell) != Some(Grid::EMPTY))?;
            let state = if grid.get(obstacle) == Some(Grid::BLOCKED) { "is burnt" } else { "holds an amazon" };
            Some(format!("An {what} needs empty squares all the way, but {obstacle} {state}."))
        };
        fault("amazon", from, to).or_else(|| match (self, arrow) {
            (Amazons::Arrows, Some(arrow)) => fault("arrow", to, arrow),
            (Amazons::Arrows, None) => Some(format!("The amazon must then shoot an arrow, as in {from}-{to}/{from}.")),
            (Amazons::BurnOrigin, _) => None,
        })
    }

    fn components(self, grid: &Grid) -> Vec<Grid> {
        let mut groups = grid.groups(Grid::BLOCKED, &KING_STEPS);
        let has = |group: &Grid, letter| group.cells_with(letter).next().is_some();
        groups.retain(|group| has(group, Grid::EMPTY) && STONES.iter().any(|&letter| has(group, letter)));
        groups
    }

    fn ask<I: Inquiry>(self, boards: &[Normal<&Grid>], inquiry: I) -> I::Answer {
        self.inquire(boards, Self::LETTERS, inquiry)
    }
}

#[cfg(test)]
mod tests;
