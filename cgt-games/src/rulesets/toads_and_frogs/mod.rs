//! Toads and Frogs: toads (Left) move right and frogs (Right) move left, by a step or by a jump over one of the others.

mod solve;

use std::fmt;

use cgt_core::{Error, Normal, Player};

use crate::Position;
use crate::equipment::board::{Cell, Grid, Move, PieceGame, Pieces, PlaneRules, Planes};
use crate::equipment::inquiry::Inquiry;

/// A Toads and Frogs strip such as `"TT..FF"`. Toads are Left and move right. Several rows are a sum of strips.
pub fn toads_and_frogs(strip: &str) -> Result<Position, Error> {
    Pieces::parse(ToadsAndFrogs, strip).map(Position::new)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ToadsAndFrogs;

const AHEAD: [[isize; 2]; 2] = [[0, 1], [0, -1]];
const DIRECTIONS: [&str; 2] = ["right", "left"];

impl PieceGame for ToadsAndFrogs {
    const LETTERS: [u8; 2] = *b"TF";
    const ALPHABET: &[(&str, &str)] =
        &[("TL", "is a toad"), ("FR", "is a frog"), ("._□", "is empty"), ("#", "is blocked")];
    const PIECES: [&str; 2] = ["toad", "frog"];

    fn write(self, grid: &Grid, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "toads_and_frogs(\"{grid}\")")
    }

    fn legal_moves(self, grid: &Grid, player: Player) -> impl Iterator<Item = Move> {
        grid.cells_with(Self::LETTERS[player]).filter_map(move |from| {
            let next = from.offset(AHEAD[player])?;
            let to =
                if grid.get(next)? == Self::LETTERS[player.opponent()] { next.offset(AHEAD[player])? } else { next };
            (grid.get(to)? == Grid::EMPTY).then_some(Move::new(from, to))
        })
    }

    fn words(self, _: &Grid, Move { from, to, .. }: Move, player: Player) -> String {
        let verb = if from.column.abs_diff(to.column) == 1 { "steps" } else { "jumps" };
        format!("{} {verb} from {from} to {to}", Self::PIECES[player])
    }

    fn rule(self, player: Player) -> String {
        let (own, other, direction) = (Self::PIECES[player], Self::PIECES[player.opponent()], DIRECTIONS[player]);
        format!(
            "{player} moves a {own} to the {direction} into an empty square, by one step or by a jump over one {other}. \
             Name its square, such as b1."
        )
    }

    fn objection(self, grid: &Grid, Move { from, to, .. }: Move, player: Player) -> Option<String> {
        let (own, other) = (Self::PIECES[player], Self::PIECES[player.opponent()]);
        let ahead = |cell: Cell| cell.offset(AHEAD[player]);
        let next = ahead(from);
        if next != Some(to) {
            let Some(over) = next.filter(|&next| ahead(next) == Some(to)) else {
                return Some(format!("A {own} moves one or two squares to the {}.", DIRECTIONS[player]));
            };
            if grid.get(over) != Some(Self::LETTERS[player.opponent()]) {
                return Some(format!("A {own} jumps only over a {other}, and there is none at {over}."));
            }
        }
        (grid.get(to) != Some(Grid::EMPTY)).then(|| format!("A {own} lands on an empty square, but {to} is not empty."))
    }

    fn components(self, grid: &Grid) -> Vec<Grid> {
        let split =
            |strip: &Grid| Planes::split_grid(strip, Self::LETTERS, |planes, found| solve::stretches(planes, found));
        grid.groups(Grid::BLOCKED, &AHEAD).iter().flat_map(split).collect()
    }

    fn ask<I: Inquiry>(self, boards: &[Normal<&Grid>], inquiry: I) -> I::Answer {
        self.inquire(boards, Self::LETTERS, inquiry)
    }
}

#[cfg(test)]
mod tests;
