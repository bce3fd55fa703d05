//! A board as people write it: rows of squares.

use std::fmt;
use std::sync::Arc;

use cgt_core::{Cell, Error, checkpoint};
use smallvec::SmallVec;

use crate::{Diagram, Square};

const MOST_SQUARES: u64 = 1 << 20;

/// The text of a board that is being made.
pub(super) type Text = SmallVec<[u8; 96]>;

/// A rectangle of squares, each with a letter. A strip is a board of one row. It displays as its rows, joined by `|`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    columns: usize,
    /// The rows joined by `|`: `.` is empty, `#` is blocked, and the rest are the ruleset's. A ruleset in the language
    /// holds a board as this very string, so nothing is copied on the way in or out.
    text: Arc<str>,
    rows: usize,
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
        Ok(Grid::of_letters(if squares == 0 { 0 } else { columns as usize }, vec![letter; squares]))
    }

    /// The board with these letters, row by row.
    pub(crate) fn of_letters(columns: usize, letters: Vec<u8>) -> Grid {
        let rows = Vec::from_iter(letters.chunks(columns.max(1)));
        Grid::of_text([rows.len(), columns], &rows.join(&b'|'))
    }

    /// The board of so many rows and columns that has this text. A byte that is not ASCII becomes `?`.
    pub(super) fn of_text([rows, columns]: [usize; 2], text: &[u8]) -> Grid {
        let text = match str::from_utf8(text) {
            Ok(text) if text.is_ascii() => text.into(),
            _ => String::from_iter(text.iter().map(|&byte| if byte.is_ascii() { byte.into() } else { '?' })).into(),
        };
        Grid { columns, text, rows }
    }

    /// The board that displays as exactly this text, if there is one. It shares the text.
    #[doc(hidden)]
    pub fn displayed_as(text: &Arc<str>) -> Option<Grid> {
        let columns = text.bytes().position(|letter| letter == b'|').unwrap_or(text.len());
        let (mut rows, mut rest) = (1, text.as_bytes());
        loop {
            let (row, after) = rest.split_at_checked(columns)?;
            match after {
                _ if !row.iter().all(|&letter| Grid::is_letter(letter)) => return None,
                [b'|', after @ ..] => (rows, rest) = (rows + 1, after),
                [] if columns > 0 && (rows * columns) as u64 <= MOST_SQUARES => {
                    return Some(Grid { columns, text: text.clone(), rows });
                }
                _ => return None,
            }
        }
    }

    /// The text that it displays as.
    #[doc(hidden)]
    pub fn into_text(self) -> Arc<str> {
        self.text
    }

    /// Its text, in which each row starts [`Grid::stride`] bytes after the last.
    pub(super) fn bytes(&self) -> &[u8] {
        self.text.as_bytes()
    }

    pub(super) fn stride(&self) -> usize {
        self.columns + 1
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.rows).map(|row| &self.bytes()[row * self.stride()..][..self.columns])
    }

    /// Whether a square of a board that is read with no alphabet may hold this.
    #[doc(hidden)]
    pub fn is_letter(letter: u8) -> bool {
        letter.is_ascii_graphic() && !matches!(letter, b'|' | b'/' | b'"' | b'\\')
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
        self.rows
    }

    /// The letter at `cell`, if that is on the board.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        (cell.column < self.columns && cell.row < self.rows)
            .then(|| self.bytes()[cell.row * self.stride() + cell.column])
    }

    /// Every cell with its letter, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.lines().enumerate().flat_map(|(row, letters)| {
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
        let mut text = Text::from_slice(self.bytes());
        for (cell, letter) in changes {
            assert!(cell.column < self.columns, "{cell} is not on the board");
            text[cell.row * self.stride() + cell.column] = letter;
        }
        Grid::of_text([self.rows, self.columns], &text)
    }

    /// How many copies of this board one list of moves may hold.
    pub(crate) fn most_listed(&self) -> usize {
        Grid::MOST_LISTED_SQUARES / (self.rows * self.columns + 64)
    }

    /// The groups of squares other than `outside` that `steps` connect, each cut down to its own rectangle.
    pub fn groups(&self, outside: u8, steps: &[[isize; 2]]) -> Vec<Grid> {
        if let Some(groups) = self.groups_in_a_word(outside, steps) {
            return groups;
        }
        let squares =
            |cells: Vec<Cell>| Vec::from_iter(cells.into_iter().filter_map(|cell| Some((cell, self.get(cell)?))));
        let groups = self.connected(|letter| letter != outside, steps).into_iter();
        groups.filter_map(|cells| Grid::around(&squares(cells), outside)).collect()
    }

    /// [`Grid::groups`] with a bit for each byte of the text, if they fit a word. The bars keep short steps in their rows.
    fn groups_in_a_word(&self, outside: u8, steps: &[[isize; 2]]) -> Option<Vec<Grid>> {
        if self.text.len() >= 64 || !steps.iter().all(|step| matches!(step, [-1..=1, -1..=1])) {
            return None;
        }
        let (text, stride) = (self.bytes(), self.stride());
        let stepped = |bits: u64, &[down, right]: &[isize; 2]| match down * stride as isize + right {
            shift @ 0.. => bits.unbounded_shl(shift as u32),
            shift => bits.unbounded_shr(-shift as u32),
        };
        let all = text.iter().rev().fold(0, |bits, &letter| bits << 1 | u64::from(letter != outside && letter != b'|'));
        let (mut rest, mut groups) = (all, Vec::new());
        while rest != 0 {
            let (mut group, mut before) = (1 << rest.trailing_zeros(), 0);
            while group != before {
                before = group;
                group = steps.iter().fold(group, |group, step| group | stepped(group, step) & rest);
            }
            rest &= !group;
            let line = |row: usize| group >> (row * stride) & ((1 << self.columns) - 1);
            let [rows, columns] = (0..self.rows)
                .fold([0u64; 2], |[rows, columns], row| [rows | u64::from(line(row) != 0) << row, columns | line(row)])
                .map(|bits| bits.trailing_zeros() as usize..bits.ilog2() as usize + 1);
            let size = [rows.len(), columns.len()];
            if group == all && size == [self.rows, self.columns] {
                return Some(vec![self.clone()]);
            }
            let mut part = Text::new();
            for row in rows {
                let places = row * stride + columns.start..row * stride + columns.end;
                part.extend(places.map(|place| if group >> place & 1 == 1 { text[place] } else { outside }));
                part.push(b'|');
            }
            groups.push(Grid::of_text(size, &part[..part.len() - 1]));
        }
        Some(groups)
    }

    /// The sets of cells whose letters pass `test` and that `steps` connect, in reading order of their first cells.
    pub fn connected(&self, test: impl Fn(u8) -> bool, steps: &[[isize; 2]]) -> Vec<Vec<Cell>> {
        let mut is_taken = vec![false; self.rows * self.columns];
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
        let blank = Grid::of_letters(columns.len(), vec![outside; rows.len() * columns.len()]);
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
        Diagram::Board(self.lines().map(|row| row.iter().map(square).collect()).collect())
    }
}

/// Reads a board with no alphabet: each [letter](Grid::is_letter) stands for itself.
impl std::str::FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Grid, Error> {
        if let Some(grid) = Grid::displayed_as(&text.into()) {
            return Ok(grid);
        }
        let used = (0..=127)
            .filter(|&letter| Grid::is_letter(letter) && (letter == Grid::EMPTY || text.as_bytes().contains(&letter)));
        let letters = Vec::from_iter(used.map(|letter| char::from(letter).to_string()));
        Grid::parse(text, &Vec::from_iter(letters.iter().map(|letter| (letter.as_str(), "is one"))))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
