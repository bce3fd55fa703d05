//! A board or a strip, with the letters and numbers that moves are named by.

use cgt_core::Error;
use cgt_games::Square;

use super::at_most;
use crate::figure::{Anchor, Figure, Point};
use crate::label::Label;
use crate::palette::{GREY, INK, Livery, PAPER, Pen};

const MOST_SQUARES: usize = 4096;
const SIDE: f64 = 30.0;

pub(super) fn board(rows: &[Vec<Square>], is_bare: bool) -> Result<Figure, Error> {
    at_most(MOST_SQUARES, rows.iter().map(Vec::len).sum(), "squares of a board")?;
    let centre = |row: usize, column: usize| Point::new(column as f64, row as f64) * SIDE;
    // Moves on a strip are named in each ruleset's own way.
    let has_coordinates = rows.len() > 1 && !is_bare;
    let mut figure = Figure::default();
    for (row, squares) in rows.iter().enumerate() {
        for (column, square) in squares.iter().enumerate() {
            let (at, fill) = (centre(row, column), if *square == Square::Blocked { GREY } else { PAPER });
            figure.square(at, SIDE, fill, Pen::new(INK, 1.0));
            if let Square::Piece(letter, owner) = *square {
                figure.badge(at, 11.0, Label::words(&letter.to_string()), Livery::of(owner));
            }
            if has_coordinates && row == 0 {
                let label = Label::words(&column_name(column)).small();
                figure.text(at - Point::new(0.0, 0.85 * SIDE), Anchor::Middle, label, GREY);
            }
            if has_coordinates && column == 0 {
                figure.text(at - Point::new(0.7 * SIDE, 0.0), Anchor::End, Label::integer(row + 1).small(), GREY);
            }
        }
    }
    Ok(figure)
}

/// `a` to `z`, then `aa`.
fn column_name(column: usize) -> String {
    let letter = char::from(b'a' + (column % 26) as u8);
    if column < 26 { letter.into() } else { format!("{}{letter}", column_name(column / 26 - 1)) }
}
