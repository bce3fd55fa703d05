//! The board of a Go endgame, and the rules for one move on it.

use cgt_core::{Error, Player, checkpoint};
use rustc_hash::FxHashSet;

use crate::equipment::board::{Cell, Grid, ROOK_STEPS};

/// Stones that can never be captured.
pub(super) const SAFE: [u8; 2] = *b"XO";
/// Stones that can.
pub(super) const LOOSE: [u8; 2] = *b"xo";
/// A point that only its owner may fill. To its neighbours it is already a safe stone.
pub(super) const TERRITORY: [u8; 2] = *b"%~";
/// An empty point on an open side, where a stone of either colour is safe.
pub(super) const OPEN: u8 = b'?';
pub(super) const COLOURS: [&str; 2] = ["Black", "White"];

/// Go players leave out the I.
const COLUMN_LETTERS: &[u8; 25] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";
const MOST_POINTS: usize = 4096;
/// The most places that a note names.
const MOST_NAMED: usize = 6;

/// A rectangle cut from a Go board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Board {
    pub grid: Grid,
    /// How many columns lie to the left of it, and how many rows below it.
    pub margin: [usize; 2],
}

pub(super) fn is_liberty(letter: u8) -> bool {
    letter == Grid::EMPTY || letter == OPEN
}

/// Whether it is a point that is still fought over: an empty one, or a stone that can be captured.
pub(super) fn is_in_play(letter: u8) -> bool {
    is_liberty(letter) || LOOSE.contains(&letter)
}

/// Whether a stone of this player's is safe beside it.
pub(super) fn is_anchor(letter: u8, player: Player) -> bool {
    letter == SAFE[player] || letter == TERRITORY[player]
}

pub(super) fn column_name(column: usize) -> String {
    let letter = char::from(COLUMN_LETTERS[column % 25]);
    if column < 25 { letter.into() } else { format!("{}{letter}", column_name(column / 25 - 1)) }
}

/// How many columns lie to the left of a point such as `Q16`, and how many rows below it.
pub(super) fn coordinates(name: &str) -> Option<[usize; 2]> {
    let name = name.trim().to_ascii_uppercase();
    let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_uppercase())?);
    let column = letters.bytes().try_fold(0u16, |column, letter| {
        let place = COLUMN_LETTERS.iter().position(|&known| known == letter)?;
        column.checked_mul(25)?.checked_add(place as u16 + 1)
    })?;
    Some([column.checked_sub(1)?, digits.trim().parse::<u16>().ok()?.checked_sub(1)?].map(usize::from))
}

impl Board {
    /// The board on which every chain that touches a safe stone of its colour is safe. Each other needs a liberty.
    pub fn new(grid: Grid, margin: [usize; 2]) -> Result<Board, Error> {
        if grid.rows() * grid.columns() > MOST_POINTS {
            return Err(Error::Limit(format!("a Go diagram may have at most {MOST_POINTS} points")));
        }
        let mut board = Board { grid, margin };
        for player in Player::BOTH {
            for chain in board.areas(|letter| letter == LOOSE[player]) {
                if board.touches(&chain, |letter| is_anchor(letter, player)) {
                    board.fill(&chain, SAFE[player]);
                } else if !board.touches(&chain, is_liberty) {
                    let (colour, place) = (COLOURS[player], board.name(chain[0]));
                    return Err(Error::Invalid(format!("{colour}'s chain at {place} has no liberty")));
                }
            }
        }
        Ok(board)
    }

    /// The letter at `cell`, which may be off the board.
    pub fn at(&self, cell: Cell) -> u8 {
        self.grid.get(cell).unwrap_or(Grid::BLOCKED)
    }

    pub fn fill(&mut self, cells: &[Cell], letter: u8) {
        self.grid = self.grid.with(cells.iter().map(|&cell| (cell, letter)));
    }

    pub fn row_number(&self, row: usize) -> usize {
        self.margin[1] + self.grid.rows() - row
    }

    pub fn name(&self, cell: Cell) -> String {
        format!("{}{}", column_name(self.margin[0] + cell.column), self.row_number(cell.row))
    }

    /// The names of the first few cells, as in `A1, B2 and C3`.
    pub fn names(&self, cells: &[Cell]) -> String {
        let mut names: Vec<_> = cells.iter().take(MOST_NAMED).map(|&cell| self.name(cell)).collect();
        let last =
            if cells.len() > MOST_NAMED { Some(format!("{} more", cells.len() - MOST_NAMED)) } else { names.pop() };
        let last = last.unwrap_or_default();
        if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
    }

    pub fn cell_named(&self, name: &str) -> Option<Cell> {
        let [left, below] = coordinates(name)?;
        let row = self.grid.rows().checked_sub(below.checked_sub(self.margin[1])? + 1)?;
        Some(Cell { row, column: left.checked_sub(self.margin[0])? })
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        ROOK_STEPS.into_iter().filter_map(move |step| cell.offset(step)).filter(|&next| self.grid.get(next).is_some())
    }

    /// The connected sets of points whose letters pass `test`.
    pub fn areas(&self, test: impl Fn(u8) -> bool) -> Vec<Vec<Cell>> {
        checkpoint();
        self.grid.connected(test, &ROOK_STEPS)
    }

    /// The points beside any of `cells` whose letters pass `test`, in reading order.
    pub fn beside(&self, cells: &[Cell], test: impl Fn(u8) -> bool) -> Vec<Cell> {
        let around = cells.iter().flat_map(|&cell| self.neighbours(cell));
        let mut found: Vec<_> = around.filter(|&next| test(self.at(next))).collect();
        found.sort();
        found.dedup();
        found
    }

    pub fn touches(&self, cells: &[Cell], test: impl Fn(u8) -> bool) -> bool {
        cells.iter().flat_map(|&cell| self.neighbours(cell)).any(|next| test(self.at(next)))
    }

    /// The stone at `start`, and all that are joined to it.
    pub fn chain(&self, start: Cell) -> Vec<Cell> {
        let (mut chain, mut seen, mut index) = (vec![start], FxHashSet::from_iter([start]), 0);
        while let Some(&cell) = chain.get(index) {
            chain.extend(self.neighbours(cell).filter(|&next| self.at(next) == self.at(start) && seen.insert(next)));
            index += 1;
        }
        chain
    }

    /// The board after a move and how many stones it captures, or why the move is illegal.
    pub fn after(&self, cell: Cell, player: Player) -> Result<(Board, u32), &'static str> {
        let (before, enemy) = (self.at(cell), player.opponent());
        match before {
            Grid::BLOCKED => return Err("is not on the board"),
            _ if before == TERRITORY[enemy] => return Err("is settled as the other player's territory"),
            _ if before != TERRITORY[player] && !is_liberty(before) => return Err("is not empty"),
            _ => {}
        }
        let (mut board, mut captured) = (self.clone(), 0);
        board.fill(&[cell], LOOSE[player]);
        for next in self.neighbours(cell) {
            let chain = if board.at(next) == LOOSE[enemy] { board.chain(next) } else { continue };
            if !board.touches(&chain, is_liberty) {
                board.fill(&chain, Grid::EMPTY);
                captured += chain.len() as u32;
            }
        }
        let chain = board.chain(cell);
        if before != Grid::EMPTY || board.touches(&[cell], |letter| is_anchor(letter, player)) {
            board.fill(&chain, SAFE[player]);
        } else if !board.touches(&chain, is_liberty) {
            return Err("would leave its own chain with no liberty");
        }
        Ok((board, captured))
    }

    /// The least board that holds these squares, which keep their names.
    pub fn cut(&self, squares: &[(Cell, u8)]) -> Option<Board> {
        let left = squares.iter().map(|(cell, _)| cell.column).min()?;
        let bottom = squares.iter().map(|(cell, _)| cell.row).max()?;
        let margin = [self.margin[0] + left, self.row_number(bottom) - 1];
        Some(Board { grid: Grid::around(squares, Grid::BLOCKED)?, margin })
    }
}
