//! Fox and Geese: Left's geese step diagonally down, and Right's fox steps along any diagonal.
//!
//! The board is open at the top. So a fox that is level with or above every goose has escaped: it can move for ever,
//! and the game is `off`. There Right passes, and Left has no move.

use std::fmt;

use cgt_core::{Cell, Error, Game, MoveName, Player, Ruleset};
use cgt_loopy::{Loopy, ruleset_value};

use crate::equipment::board::Grid;
use crate::{Diagram, Position};

const LETTERS: [u8; 2] = *b"xo";
const ALPHABET: &[(&str, &str)] = &[("xLG", "is a goose"), ("oRF", "is the fox"), (".", "is empty")];

/// The geese are the low bits of a word, and the fox's square is the number above them.
const SQUARES: u32 = 120;

/// The position in which the fox has escaped, wherever the pieces are.
const ESCAPED: u128 = 0;

/// A board of Fox and Geese, with its rows from the top: `x` is a goose, and `o` the fox.
pub fn fox_and_geese(board: &str) -> Result<Position, Error> {
    Hunt::parse(board, 1).map(Position::new)
}

/// [`fox_and_geese`] in which the fox may also go two squares along one diagonal, if both are free.
pub fn ceylonese_fox_and_geese(board: &str) -> Result<Position, Error> {
    Hunt::parse(board, 2).map(Position::new)
}

/// The squares of one colour, numbered in reading order. Each row is padded to an odd width, so that a step along a
/// diagonal always adds the same amount, and a step off the side lands in the padding.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Board {
    rows: usize,
    columns: usize,
    colour: usize,
    /// How far the fox may go.
    range: u32,
    squares: u128,
}

impl Board {
    fn width(self) -> usize {
        (self.columns + 1) | 1
    }

    fn square(self, cell: Cell) -> u32 {
        ((cell.row * self.width() + cell.column) / 2) as u32
    }

    fn cell(self, square: u32) -> Cell {
        let place = 2 * square as usize + self.colour;
        Cell { row: place / self.width(), column: place % self.width() }
    }

    /// Visits each move as the geese and the fox that it leaves.
    fn steps(self, pieces: u128, player: Player, mut visit: impl FnMut(u128, u32)) {
        let (geese, fox) = (pieces & self.squares, (pieces >> SQUARES) as u32);
        let free = self.squares & !geese & !(1 << fox);
        let step = |from: u32, by: i32| from.checked_add_signed(by).filter(|&to| to < SQUARES && free >> to & 1 == 1);
        let down = self.width() as i32 / 2;
        if player == Player::Left {
            for goose in ones(geese) {
                for to in [down, down + 1].into_iter().filter_map(|by| step(goose, by)) {
                    visit(geese ^ 1 << goose ^ 1 << to, fox);
                }
            }
        } else {
            for by in [-down - 1, -down, down, down + 1] {
                let line = std::iter::successors(step(fox, by), |&from| step(from, by));
                line.take(self.range as usize).for_each(|to| visit(geese, to));
            }
        }
    }

    /// The key of a position in the solver's table.
    fn key(self, geese: u128, fox: u32) -> u128 {
        let is_free = geese == 0 || self.cell(fox).row <= self.cell(geese.trailing_zeros()).row;
        if is_free { ESCAPED } else { packed(geese, fox) }
    }
}

fn packed(geese: u128, fox: u32) -> u128 {
    geese | u128::from(fox) << SQUARES
}

fn ones(bits: u128) -> impl Iterator<Item = u32> {
    let rests = std::iter::successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(u128::trailing_zeros)
}

impl Ruleset for Board {
    type Position = u128;

    fn moves(&self, &pieces: &u128, player: Player, moves: &mut Vec<u128>) {
        match (pieces, player) {
            (ESCAPED, Player::Left) => {}
            (ESCAPED, Player::Right) => moves.push(ESCAPED),
            _ => self.steps(pieces, player, |geese, fox| moves.push(self.key(geese, fox))),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Hunt {
    board: Board,
    geese: u128,
    fox: u32,
}

impl Hunt {
    fn parse(text: &str, range: u32) -> Result<Hunt, Error> {
        let grid = Grid::parse(text, ALPHABET)?;
        let [fox] = Vec::from_iter(grid.cells_with(LETTERS[Player::Right]))[..] else {
            return Err(Error::Invalid("Fox and Geese needs just one fox, written `o`".into()));
        };
        let colour = |cell: Cell| (cell.row + cell.column) % 2;
        let mut board = Board { rows: grid.rows(), columns: grid.columns(), colour: colour(fox), range, squares: 0 };
        if board.rows * board.width() > 2 * SQUARES as usize {
            return Err(Error::Limit("a board of Fox and Geese may be about as large as 16 by 14".into()));
        }
        if let Some(goose) = grid.cells_with(LETTERS[Player::Left]).find(|&goose| colour(goose) != colour(fox)) {
            return Err(Error::Invalid(format!("the goose at {goose} is not on a square of the fox's colour")));
        }
        let bits = |cells: &mut dyn Iterator<Item = Cell>| cells.fold(0, |bits, cell| bits | 1 << board.square(cell));
        let geese = bits(&mut grid.cells_with(LETTERS[Player::Left]));
        board.squares = bits(&mut grid.squares().map(|(cell, _)| cell).filter(|&cell| colour(cell) == colour(fox)));
        Ok(Hunt { board, geese, fox: board.square(fox) })
    }

    fn key(&self) -> u128 {
        self.board.key(self.geese, self.fox)
    }

    fn grid(&self) -> Grid {
        let empty = Grid::filled(self.board.rows as u64, self.board.columns as u64, Grid::EMPTY);
        let pieces = ones(self.geese).map(|goose| (goose, LETTERS[0])).chain([(self.fox, LETTERS[1])]);
        empty
            .expect("a grid of this size has been read")
            .with(pieces.map(|(square, letter)| (self.board.cell(square), letter)))
    }

    fn solved(&self) -> Result<Loopy, Error> {
        ruleset_value(&self.board, &self.key())
    }
}

impl cgt_core::Position for Hunt {
    fn options(&self, player: Player) -> Result<Vec<Hunt>, Error> {
        let mut options = Vec::new();
        match self.key() {
            ESCAPED => options.extend((player == Player::Right).then_some(*self)),
            pieces => self.board.steps(pieces, player, |geese, fox| options.push(Hunt { geese, fox, ..*self })),
        }
        Ok(options)
    }

    fn value(&self) -> Result<Game, Error> {
        self.solved()?.to_short()
    }

    fn loopy_value(&self) -> Option<Result<Position, Error>> {
        Some(self.solved().map(Position::from))
    }

    fn may_loop(&self) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        false
    }

    fn diagram(&self) -> Diagram {
        self.grid().diagram(|letter| Player::BOTH.into_iter().find(|&player| LETTERS[player] == letter))
    }

    fn name_move(&self, option: &Hunt, player: Player) -> MoveName {
        if option == self {
            return MoveName { words: "the fox runs free".into(), code: "pass".into() };
        }
        let goose = |own: &Hunt, other: &Hunt| (own.geese & !other.geese).trailing_zeros();
        let squares = [[goose(self, option), goose(option, self)], [self.fox, option.fox]][player];
        let [from, to] = squares.map(|square| self.board.cell(square));
        MoveName { words: format!("{} from {from} to {to}", ["goose", "fox"][player]), code: format!("{from}-{to}") }
    }

    fn rule(&self, player: Player) -> String {
        let how = match (player, self.board.range) {
            _ if self.key() == ESCAPED => {
                return "The fox has escaped. Right can pass for ever, and Left has no move.".into();
            }
            (Player::Left, _) => "a goose one square diagonally down",
            (Player::Right, 1) => "the fox one square along any diagonal",
            (Player::Right, _) => "the fox one or two squares along any diagonal",
        };
        format!("{player} moves {how}, over free squares. Name both squares, such as b1-c2.")
    }
}

impl fmt::Display for Hunt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}fox_and_geese(\"{}\")", if self.board.range == 1 { "" } else { "ceylonese_" }, self.grid())
    }
}

#[cfg(test)]
mod tests {
    use cgt_core::Position as _;

    use super::*;

    #[test]
    fn the_bits_make_the_moves_of_the_squares() {
        for (board, range) in [("x.x.x|.....|..o..|.x...", 1), (".x.x|....|.o..|....|...x", 2), ("x|.|o", 1)] {
            let hunt = Hunt::parse(board, range).unwrap();
            let grid = hunt.grid();
            assert_eq!(grid.to_string(), board);
            for player in Player::BOTH {
                let mut expected = Vec::new();
                for from in grid.cells_with(LETTERS[player]) {
                    for step in &[[-1, -1], [-1, 1], [1, -1], [1, 1]][[2, 0][player]..] {
                        let line = std::iter::successors(from.offset(*step), |cell| cell.offset(*step));
                        let free =
                            line.take([1, range as usize][player]).take_while(|&to| grid.get(to) == Some(Grid::EMPTY));
                        expected
                            .extend(free.map(|to| grid.with([(from, Grid::EMPTY), (to, LETTERS[player])]).to_string()));
                    }
                }
                let options = hunt.options(player).unwrap();
                assert_eq!(Vec::from_iter(options.iter().map(|option| option.grid().to_string())), expected);
                for option in options {
                    assert!(
                        hunt.play(&hunt.name_move(&option, player).code, player).is_ok_and(|played| played == option)
                    );
                }
            }
        }
    }

    #[test]
    fn faults_are_named() {
        for (board, message) in [("x.x|...", "one fox"), ("x.|o.", "goose at a1"), ("o.o", "one fox")] {
            assert!(fox_and_geese(board).unwrap_err().to_string().contains(message));
        }
        assert!(matches!(fox_and_geese(&("o".to_owned() + &".".repeat(300))), Err(Error::Limit(_))));
    }
}
