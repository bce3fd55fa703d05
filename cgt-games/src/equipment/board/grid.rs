//! A board as people write it: rows of squares.

use std::fmt;

use cgt_core::{Cell, Error, checkpoint};

use crate::{Diagram, Square};

const MOST_SQUARES: u64 = 1 << 20;

/// A rectangle of squares, each with a letter. A strip is a board of one row. It displays as its rows, joined by `|`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    columns: usize,
    /// The letter of each square, row by row: `.` is empty, `#` is blocked, and the rest are the ruleset's.
    letters: Box<[u8]>,
}

impl Grid {
    /// The letter of a free square.
    pub const EMPTY: u8 = b'.';
    /// The letter of a square that is filled, or off the board.
    pub const BLOCKED: u8 = b'#';
    /// The most squares that the boards in one list of moves may hold in all.
    pub(crate) const MOST_LISTED_SQUARES: usize = 1 << 30;

    /// A board with one letter on every square.
    pub fn filled(rows: u64, columns: u64, letter: u8) -> Result<Grid, Error> {
        let squares = Grid::checked_size(rows.saturating_mul(columns))?;
        Ok(Grid { columns: if squares == 0 { 0 } else { columns as usize }, letters: vec![letter; squares].into() })
    }

    /// The board with these letters, row by row.
    pub(crate) fn of_letters(columns: usize, letters: Vec<u8>) -> Grid {
        Grid { columns, letters: letters.into() }
    }

    /// Whether a square of a board that is read with no alphabet may hold this.
    pub fn is_letter(letter: u8) -> bool {
        letter.is_ascii_graphic() && !b"|/\"\\".contains(&letter)
    }

    pub(super) fn checked_size(squares: u64) -> Result<usize, Error> {
        if squares > MOST_SQUARES {
            return Err(Error::Limit(format!("a board may have at most {MOST_SQUARES} squares")));
        }
        Ok(squares as usize)
    }

    /// Its width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Its height.
    pub fn rows(&self) -> usize {
        self.letters.len().checked_div(self.columns).unwrap_or(0)
    }

    /// The letter at `cell`, if that is on the board.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        (cell.column < self.columns && cell.row < self.rows())
            .then(|| self.letters[cell.row * self.columns + cell.column])
    }

    /// Every cell with its letter, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = (Cell, u8)> {
        let rows = self.letters.chunks(self.columns.max(1)).enumerate();
        rows.flat_map(|(row, letters)| {
            letters.iter().enumerate().map(move |(column, &letter)| (Cell { row, column }, letter))
        })
    }

    /// The cells that hold `letter`, in reading order.
    pub fn cells_with(&self, letter: u8) -> impl Iterator<Item = Cell> {
        self.squares().filter_map(move |(cell, found)| (found == letter).then_some(cell))
    }

    /// The cells where `other`, a board of the same size, differs, in reading order.
    pub(crate) fn changes(&self, other: &Grid) -> impl Iterator<Item = Cell> {
        self.squares().filter_map(|(cell, letter)| (other.get(cell) != Some(letter)).then_some(cell))
    }

    /// A copy with these squares changed. It panics if one is off the board.
    pub fn with(&self, changes: impl IntoIterator<Item = (Cell, u8)>) -> Grid {
        checkpoint();
        let mut grid = self.clone();
        for (cell, letter) in changes {
            assert!(cell.column < self.columns, "{cell} is not on the board");
            grid.letters[cell.row * self.columns + cell.column] = letter;
        }
        grid
    }

    /// How many copies of this board one list of moves may hold.
    pub(crate) fn most_listed(&self) -> usize {
        Grid::MOST_LISTED_SQUARES / (self.letters.len() + 64)
    }

    /// The groups of squares other than `outside` that `steps` connect, each cut down to its own rectangle.
    pub fn groups(&self, outside: u8, steps: &[[isize; 2]]) -> Vec<Grid> {
        let squares =
            |cells: Vec<Cell>| Vec::from_iter(cells.into_iter().filter_map(|cell| Some((cell, self.get(cell)?))));
        let groups = self.connected(|letter| letter != outside, steps).into_iter();
        groups.filter_map(|cells| Grid::around(&squares(cells), outside)).collect()
    }

    /// The sets of cells whose letters pass `test` and that `steps` connect, in reading order of their first cells.
    pub fn connected(&self, test: impl Fn(u8) -> bool, steps: &[[isize; 2]]) -> Vec<Vec<Cell>> {
        let mut is_taken = vec![false; self.letters.len()];
        let mut take = |cell: &Cell| {
            self.get(*cell).is_some_and(&test)
                && !std::mem::replace(&mut is_taken[cell.row * self.columns + cell.column], true)
        };
        let mut groups = Vec::new();
        for (start, _) in self.squares() {
            let (mut group, mut index) = (Vec::from_iter(Some(start).filter(&mut take)), 0);
            while let Some(&cell) = group.get(index) {
                group.extend(steps.iter().filter_map(|&step| cell.offset(step)).filter(&mut take));
                index += 1;
            }
            groups.extend((index > 0).then_some(group));
        }
        groups
    }

    /// The least board that holds these squares, with `outside` everywhere else.
    pub(crate) fn around(squares: &[(Cell, u8)], outside: u8) -> Option<Grid> {
        let span =
            |of: fn(&(Cell, u8)) -> usize| Some(squares.iter().map(of).min()?..squares.iter().map(of).max()? + 1);
        let (rows, columns) = (span(|(cell, _)| cell.row)?, span(|(cell, _)| cell.column)?);
        let blank = Grid { columns: columns.len(), letters: vec![outside; rows.len() * columns.len()].into() };
        let moved = |cell: Cell| Cell { row: cell.row - rows.start, column: cell.column - columns.start };
        Some(blank.with(squares.iter().map(|&(cell, letter)| (moved(cell), letter))))
    }

    /// Its picture, where `owner` says whose piece a letter is.
    pub fn diagram(&self, owner: impl Fn(u8) -> Option<cgt_core::Player>) -> Diagram {
        let square = |&letter: &u8| match letter {
            Grid::EMPTY => Square::Empty,
            Grid::BLOCKED => Square::Blocked,
            _ => Square::Piece(letter.into(), owner(letter)),
        };
        Diagram::Board(self.letters.chunks(self.columns.max(1)).map(|row| row.iter().map(square).collect()).collect())
    }
}

/// Reads a board with no alphabet: each [letter](Grid::is_letter) stands for itself.
impl std::str::FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Grid, Error> {
        // A ruleset in the language reads what a board displays as, at every move.
        let (rows, columns) = (text.as_bytes().split(|&letter| letter == b'|'), text.find('|').unwrap_or(text.len()));
        if columns > 0 && rows.clone().all(|row| row.len() == columns && row.iter().copied().all(Grid::is_letter)) {
            let letters: Vec<u8> = rows.flatten().copied().collect();
            Grid::checked_size(letters.len() as u64)?;
            return Ok(Grid::of_letters(columns, letters));
        }
        let used = (0..=127)
            .filter(|&letter| Grid::is_letter(letter) && (letter == Grid::EMPTY || text.as_bytes().contains(&letter)));
        let letters = Vec::from_iter(used.map(|letter| char::from(letter).to_string()));
        Grid::parse(text, &Vec::from_iter(letters.iter().map(|letter| (letter.as_str(), "is one"))))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = Vec::from_iter(self.letters.chunks(self.columns.max(1)));
        f.write_str(&String::from_utf8_lossy(&rows.join(&b'|')))
    }
}
