//! A Go board, with stones on the crossings of its lines.

use cgt_core::{Error, Goban, Player};
use cgt_games::Square;

use super::at_most;
use crate::figure::{Anchor, Figure, Point};
use crate::label::Label;
use crate::palette::{FAINT, GREY, INK, PAPER, Pen};

const MOST_POINTS: usize = 4096;
const SPACING: f64 = 26.0;
const STONE: f64 = 12.2;
/// How far the lines go on at an open side, in spacings.
const OVERHANG: f64 = 0.7;

pub(super) fn goban(rows: &[Vec<Square>], goban: &Goban, is_bare: bool) -> Result<Figure, Error> {
    at_most(MOST_POINTS, rows.iter().map(Vec::len).sum(), "points of a board")?;
    let (height, width) = (rows.len(), rows.first().map_or(0, Vec::len));
    let at = |row: usize, column: usize| Point::new(column as f64, row as f64) * SPACING;
    let squares = || {
        rows.iter()
            .enumerate()
            .flat_map(|(row, squares)| (0..).zip(squares).map(move |(column, &square)| (row, column, square)))
    };
    let mut figure = Figure::default();
    let [top, right, bottom, left] = goban.is_open;
    for (row, column, square) in squares() {
        let here = at(row, column);
        // The points that are out of play keep faint lines, so that the rest keep their places.
        let pen = |other: Square, is_edge: bool| match [square, other].contains(&Square::Blocked) {
            true => Pen::new(FAINT, 0.8),
            false => Pen::new(INK, if is_edge { 2.2 } else { 0.9 }),
        };
        if let Some(&next) = rows[row].get(column + 1) {
            figure.line(here, at(row, column + 1), pen(next, row == 0 && !top || row + 1 == height && !bottom));
        }
        if let Some(&next) = rows.get(row + 1).and_then(|below| below.get(column)) {
            figure.line(here, at(row + 1, column), pen(next, column == 0 && !left || column + 1 == width && !right));
        }
        let sides = [
            (row == 0, 0.0, -1.0),
            (column + 1 == width, 1.0, 0.0),
            (row + 1 == height, 0.0, 1.0),
            (column == 0, -1.0, 0.0),
        ];
        for ((is_on_side, x, y), is_open) in sides.into_iter().zip(goban.is_open) {
            if is_on_side && is_open {
                figure.line(here, here + Point::new(x, y) * (OVERHANG * SPACING), pen(square, false));
            }
        }
    }
    for (row, column, square) in squares() {
        let Square::Piece(letter, owner) = square else { continue };
        let [fill, mark] = if owner == Some(Player::Right) { [PAPER, INK] } else { [INK, PAPER] };
        figure.disc(at(row, column), STONE, fill, Some(Pen::new(INK, 1.1)));
        // A ring marks a stone that can be captured.
        if letter.is_lowercase() {
            figure.disc(at(row, column), 0.42 * STONE, fill, Some(Pen::new(mark, 1.3)));
        }
    }
    if !is_bare {
        for (column, name) in goban.columns.iter().enumerate() {
            figure.text(
                at(0, column) - Point::new(0.0, 1.1 * SPACING),
                Anchor::Middle,
                Label::words(name).small(),
                GREY,
            );
        }
        for (row, name) in goban.rows.iter().enumerate() {
            figure.text(at(row, 0) - Point::new(0.9 * SPACING, 0.0), Anchor::End, Label::words(name).small(), GREY);
        }
    }
    Ok(figure)
}
