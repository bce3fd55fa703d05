//! The text of a board, as a climb changes it. The letters may be those of any ruleset.

use std::fmt::{self, Write};

pub(super) struct Squares {
    pub columns: usize,
    /// Row by row.
    pub letters: Vec<char>,
}

impl Squares {
    /// Rows of unequal length give no squares.
    pub fn read(text: &str) -> Squares {
        let rows = text.split(['|', '/']).map(|row| Vec::from_iter(row.chars().filter(|it| !it.is_whitespace())));
        let rows = Vec::from_iter(rows.filter(|row| !row.is_empty()));
        let columns = rows.first().map_or(1, Vec::len);
        Squares {
            columns,
            letters: if rows.iter().all(|row| row.len() == columns) { rows.concat() } else { Vec::new() },
        }
    }

    pub fn rows(&self) -> usize {
        self.letters.len() / self.columns
    }

    /// The same board in these letters, if it has squares and they differ at most in case.
    pub fn spelt_in(self, alphabet: &[char]) -> Option<Squares> {
        let proper = |letter: char| {
            let is_same = |own: &&char| **own == letter;
            alphabet
                .iter()
                .find(is_same)
                .or_else(|| alphabet.iter().find(|own| own.eq_ignore_ascii_case(&letter)))
                .copied()
        };
        let letters: Vec<char> = self.letters.into_iter().map(proper).collect::<Option<_>>()?;
        (!letters.is_empty()).then_some(Squares { letters, ..self })
    }

    /// A board of so many rows and columns, whose top left square is this one's at `corner`.
    fn window(&self, corner: [isize; 2], rows: usize, columns: usize, void: char) -> Squares {
        let letter = |place: usize| {
            let row = (place / columns).checked_add_signed(corner[0])?;
            let column = (place % columns).checked_add_signed(corner[1]).filter(|&column| column < self.columns)?;
            self.letters.get(row * self.columns + column).copied()
        };
        Squares { columns, letters: (0..rows * columns).map(|place| letter(place).unwrap_or(void)).collect() }
    }

    /// It with `void` added below and to the right, if that makes a board of this shape.
    pub fn padded(self, rows: usize, columns: usize, void: Option<char>) -> Option<Squares> {
        if (self.rows(), self.columns) == (rows, columns) {
            return Some(self);
        }
        void.filter(|_| self.rows() <= rows && self.columns <= columns)
            .map(|void| self.window([0, 0], rows, columns, void))
    }

    /// It with one more square of `void` on every side.
    pub fn framed(&self, void: char) -> Squares {
        self.window([-1, -1], self.rows() + 2, self.columns + 2, void)
    }

    /// It without the rows and columns of `void` around it. It must have another letter.
    pub fn cropped(&self, void: char) -> Squares {
        let places = self.places(void);
        let span = |along: &dyn Fn(&usize) -> usize| {
            let least = places.iter().map(along).min().unwrap_or(0);
            (least as isize, places.iter().map(along).max().unwrap_or(0) - least + 1)
        };
        let ((top, rows), (left, columns)) = (span(&|place| place / self.columns), span(&|place| place % self.columns));
        self.window([top, left], rows, columns, void)
    }

    /// The squares that are not `void`.
    pub fn places(&self, void: char) -> Vec<usize> {
        (0..self.letters.len()).filter(|&place| self.letters[place] != void).collect()
    }

    /// The squares of `void` that share a side with one that is not.
    pub fn border(&self, void: char) -> Vec<usize> {
        let is_void = |place: usize| self.letters[place] == void;
        (0..self.letters.len()).filter(|&place| is_void(place) && !self.neighbours(place).all(is_void)).collect()
    }

    pub fn is_connected(&self, void: char) -> bool {
        let (mut rest, mut reached) = (self.letters.clone(), Vec::from_iter(self.places(void).first().copied()));
        while let Some(place) = reached.pop() {
            if std::mem::replace(&mut rest[place], void) != void {
                reached.extend(self.neighbours(place));
            }
        }
        rest.iter().all(|&letter| letter == void)
    }

    fn neighbours(&self, place: usize) -> impl Iterator<Item = usize> + use<> {
        let (column, below) = (place % self.columns, place + self.columns);
        let beside = [(column > 0).then(|| place - 1), (column + 1 < self.columns).then_some(place + 1)];
        beside
            .into_iter()
            .chain([place.checked_sub(self.columns), (below < self.letters.len()).then_some(below)])
            .flatten()
    }
}

impl fmt::Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, &letter) in self.letters.iter().enumerate() {
            if place > 0 && place % self.columns == 0 {
                f.write_char('|')?;
            }
            f.write_char(letter)?;
        }
        Ok(())
    }
}
