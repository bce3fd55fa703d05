//! Dawson's pawns: chess pawns with no double step and no promotion. White is Left, and moves up the board.

mod packed;
mod solve;

use std::fmt;

use cgt_core::{Error, Game, MoveName, Normal, Player};

use self::packed::Packed;
use crate::equipment::board::{Cell, Grid, KING_STEPS, Move, PieceGame, Pieces, PlaneRules, Planes, STONES};
use crate::equipment::inquiry::Inquiry;
use crate::{Diagram, Position};

/// Whether a player who can capture a pawn has to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Capture {
    /// A player may step instead.
    Optional,
    /// A player who has a capture anywhere on the board must make one.
    Compulsory,
}

/// A board of pawns such as `"ooo|...|xxx"`. White (`x`, Left) moves up, and Black (`o`, Right) moves down.
pub fn dawsons_pawns(board: &str, capture: Capture) -> Result<Position, Error> {
    Ok(Position::new(Pawns(Pieces::parse(capture, board)?)))
}

/// Rows of facing pawns on three ranks, with so many files in each row and one empty file between neighbours.
pub fn dawsons_pawns_in_rows(rows: &[u64], capture: Capture) -> Result<Position, Error> {
    let rows = || rows.iter().copied().filter(|&files| files > 0);
    let width = rows().fold(0u64, |width, files| width.saturating_add(files).saturating_add(1)).saturating_sub(1);
    let blank = Grid::filled(3, width, Grid::EMPTY)?;
    let is_occupied = rows().flat_map(|files| (0..=files).map(move |file| file < files));
    let pawns = is_occupied.enumerate().filter(|&(_, is_occupied)| is_occupied).flat_map(|(column, _)| {
        [(Cell { row: 2, column }, STONES[Player::Left]), (Cell { row: 0, column }, STONES[Player::Right])]
    });
    Ok(Position::new(Pawns(Pieces { game: capture, grid: blank.with(pawns) })))
}

/// How many rows down each player's pawns go.
const AHEAD: [isize; 2] = [-1, 1];

fn is_capture(step: &Move) -> bool {
    step.from.column != step.to.column
}

/// The player's moves if capture is optional.
fn steps_and_captures(grid: &Grid, player: Player) -> impl Iterator<Item = Move> {
    grid.cells_with(STONES[player]).flat_map(move |from| {
        [-1, 0, 1].into_iter().filter_map(move |right| {
            let to = from.offset([AHEAD[player], right])?;
            let wanted = if right == 0 { Grid::EMPTY } else { STONES[player.opponent()] };
            (grid.get(to)? == wanted).then_some(Move::new(from, to))
        })
    })
}

impl PieceGame for Capture {
    const ALPHABET: &[(&str, &str)] =
        &[("xLW♙", "is White (Left)"), ("oRB♟", "is Black (Right)"), (".", "is empty"), ("#", "is blocked")];
    const PIECES: [&str; 2] = ["pawn"; 2];

    fn write(self, grid: &Grid, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "dawsons_pawns(\"{grid}\", \"{}\")",
            if self == Capture::Optional { "optional" } else { "compulsory" }
        )
    }

    fn legal_moves(self, grid: &Grid, player: Player) -> impl Iterator<Item = Move> {
        let must_capture =
            self == Capture::Compulsory && steps_and_captures(grid, player).any(|step| is_capture(&step));
        steps_and_captures(grid, player).filter(move |step| !must_capture || is_capture(step))
    }

    fn words(self, _: &Grid, step: Move, _: Player) -> String {
        format!("pawn at {} {} {}", step.from, if is_capture(&step) { "takes" } else { "steps to" }, step.to)
    }

    fn rule(self, player: Player) -> String {
        let (letter, direction) = (char::from(STONES[player]), ["up", "down"][player]);
        let duty = if self == Capture::Compulsory { ", and must capture if any pawn can" } else { "" };
        format!(
            "{player} moves a pawn ({letter}) one square {direction}, straight to an empty square or diagonally to \
             capture{duty}. Name the two squares, such as {}.",
            ["a3-a2", "a1-a2"][player]
        )
    }

    fn objection(self, grid: &Grid, step @ Move { from, to, .. }: Move, player: Player) -> Option<String> {
        if [-1, 0, 1].into_iter().all(|right| from.offset([AHEAD[player], right]) != Some(to)) {
            return Some(format!(
                "{player}'s pawns move one square {}, straight or diagonally.",
                ["up", "down"][player]
            ));
        }
        if is_capture(&step) {
            return (grid.get(to) != Some(STONES[player.opponent()]))
                .then(|| format!("A pawn moves diagonally only to capture, and there is no enemy pawn at {to}."));
        }
        if grid.get(to) != Some(Grid::EMPTY) {
            return Some(format!("A pawn steps straight only to an empty square, but {to} is not empty."));
        }
        let Move { from, to, .. } = self.legal_moves(grid, player).find(is_capture)?;
        (self == Capture::Compulsory).then(|| format!("Capture is compulsory, and the pawn at {from} can take {to}."))
    }

    /// A duty to capture in one place forbids steps everywhere else, so then the board is a single whole.
    fn components(self, grid: &Grid) -> Vec<Grid> {
        if self == Capture::Compulsory {
            return vec![grid.clone()];
        }
        let split = |group: &Grid| Planes::split_grid(group, STONES, |planes, found| solve::arenas(planes, found));
        grid.groups(Grid::BLOCKED, &KING_STEPS).iter().flat_map(split).collect()
    }

    fn ask<I: Inquiry>(self, boards: &[Normal<&Grid>], inquiry: I) -> I::Answer {
        self.inquire(boards, STONES, inquiry)
    }
}

/// A board of pawns, whose plain searches run on machine words where it fits one.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Pawns(Pieces<Capture>);

impl cgt_core::Position for Pawns {
    fn options(&self, player: Player) -> Result<Vec<Self>, Error> {
        Ok(self.0.options(player)?.into_iter().map(Pawns).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        self.0.value()
    }

    fn name_move(&self, option: &Self, player: Player) -> MoveName {
        self.0.name_move(&option.0, player)
    }

    fn rule(&self, player: Player) -> String {
        self.0.rule(player)
    }

    fn diagram(&self) -> Diagram {
        self.0.diagram()
    }

    fn components(&self) -> Option<Vec<Self>> {
        Some(self.0.components()?.into_iter().map(Pawns).collect())
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        self.0.play(typed, player).map(Pawns)
    }

    fn by_search(&self) -> Result<Game, Error> {
        Packed::new(&self.0).map_or_else(|| self.0.by_search(), Packed::value)
    }

    fn count_positions(&self) -> Result<u64, Error> {
        Packed::new(&self.0).map_or_else(|| self.0.count_positions(), |packed| Ok(packed.count_positions()))
    }

    fn is_impartial(&self) -> bool {
        false
    }
}

impl fmt::Display for Pawns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests;
