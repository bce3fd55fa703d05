//! A new board game: Left covers three empty squares in a column, and Right three in a row. In the impartial version
//! either player may do either. Run it with `cargo run --example trominoes`.

use cgt_core::{Diagram, Error, Form, Parts, Player, Ruleset};
use cgt_games::board::{Cell, Grid, ROOK_STEPS};
use cgt_solve::RulesetPosition;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Trominoes {
    is_impartial: bool,
}

impl Ruleset for Trominoes {
    type Position = Grid;

    fn moves(&self, board: &Grid, player: Player, moves: &mut Vec<Grid>) {
        for (owner, [down, right]) in [(Player::Left, [1, 0]), (Player::Right, [0, 1])] {
            for Cell { row, column } in board.cells_with(Grid::EMPTY).filter(|_| self.is_impartial || owner == player) {
                let cells = [0, 1, 2].map(|steps| Cell { row: row + steps * down, column: column + steps * right });
                if cells.iter().all(|&cell| board.get(cell) == Some(Grid::EMPTY)) {
                    moves.push(board.with(cells.map(|cell| (cell, Grid::BLOCKED))));
                }
            }
        }
    }

    /// Optional, and only for speed: separate regions are solved apart.
    fn split(&self, board: Grid, parts: &mut Parts<Grid>) {
        board.groups(Grid::BLOCKED, &ROOK_STEPS).into_iter().for_each(|region| parts.push(region));
    }

    /// Optional. It gives the pictures, and the names of the moves.
    fn diagram(&self, board: &Grid) -> Diagram {
        board.diagram(|_| None)
    }
}

pub(crate) fn trominoes(board: &str, is_impartial: bool) -> Result<Form, Error> {
    let board = Grid::parse(board, &[(".", "is empty"), ("#", "is filled")])?;
    Ok(RulesetPosition::new(Trominoes { is_impartial }, board).into())
}

pub(crate) fn main() -> Result<(), Error> {
    let sum = trominoes("...|...|...", false)? + cgt_games::domineering(".|.")?.into();
    println!("The sum is worth {}.", sum.value()?);
    for winning in cgt_games::winning_moves(sum, Player::Left)? {
        println!("Left wins: {}.", winning.words());
    }
    println!("The impartial game on 3x4 has genus {}.", cgt_games::genus(trominoes("....|....|....", true)?)?);
    Ok(())
}
