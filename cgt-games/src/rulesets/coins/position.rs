//! A row or a grid of coins. It equals the sum of its heads, each alone.

use std::fmt;

use cgt_core::{Error, Game, MoveName, Player, checkpoint, nim_product};
use num_bigint::BigUint;
use smallvec::{SmallVec, smallvec};

use super::code::{CoinCode, Turns};
use super::values;
use crate::equipment::board::Cell;
use crate::equipment::listing::{joined, make_room, words};
use crate::equipment::taking::listed;
use crate::{Diagram, Square};
use cgt_solve::internal::by_mex;

/// How the two games are put together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Layout {
    /// There is one row. It is the one set that Ruler permits down the grid, and is worth 1.
    Row,
    /// A move is made in both.
    Tartan,
    /// A move is made in one of them, within one column or one row.
    Acrostic,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Coins {
    layout: Layout,
    /// The game that chooses the rows.
    down: CoinCode,
    across: CoinCode,
    rows: usize,
    columns: usize,
    /// A bit for each coin, in reading order.
    heads: SmallVec<[u64; 2]>,
}

fn letter(column: usize) -> String {
    Cell { row: 0, column }.to_string().replace('1', "")
}

impl Coins {
    pub(super) fn read(layout: Layout, down: CoinCode, across: CoinCode, text: &str) -> Result<Coins, Error> {
        let row = |line: &str| line.chars().filter(|coin| !coin.is_whitespace()).collect::<Vec<_>>();
        let rows: Vec<_> = text.trim().split(['|', '/', '\n']).map(row).collect();
        let columns = rows[0].len();
        if layout == Layout::Row && rows.len() > 1 {
            return Err(Error::Invalid("this game is played on one row of coins; `tartan` plays on a grid".into()));
        } else if let Some(uneven) = rows.iter().position(|row| row.len() != columns) {
            let (number, length) = (uneven + 1, rows[uneven].len());
            return Err(Error::Invalid(format!("row {number} has {length} coins, but row 1 has {columns}")));
        }
        let mut heads: SmallVec<_> = smallvec![0; (rows.len() * columns).div_ceil(64)];
        for (place, coin) in rows.iter().flatten().enumerate() {
            match coin {
                'H' | 'h' | '1' => heads[place / 64] |= 1 << (place % 64),
                'T' | 't' | '0' | '.' => {}
                _ => return Err(Error::Invalid(format!("{coin:?} is not a coin; write H for heads and T for tails"))),
            }
        }
        Ok(Coins { layout, down, across, rows: rows.len(), columns, heads })
    }

    fn is_head(&self, Cell { row, column }: Cell) -> bool {
        let place = row * self.columns + column;
        self.heads[place / 64] >> (place % 64) & 1 == 1
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    fn heads(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.is_head(cell))
    }

    fn turned(&self, rows: &[usize], columns: &[usize]) -> Coins {
        checkpoint();
        let mut heads = SmallVec::<[u64; 2]>::from_slice(&self.heads);
        for row in rows {
            for place in columns.iter().map(|column| row * self.columns + column) {
                heads[place / 64] ^= 1 << (place % 64);
            }
        }
        Coins { heads, down: self.down.clone(), across: self.across.clone(), ..*self }
    }

    fn permits(&self, rows: &[usize], columns: &[usize]) -> bool {
        let (down, across) = (self.down.permits(rows), self.across.permits(columns));
        match self.layout {
            Layout::Acrostic => (down && columns.len() == 1) || (across && rows.len() == 1),
            _ => down && across,
        }
    }

    /// At least as many as there are moves that end at this head, and 0 only if there is none.
    fn count_moves(&self, head: Cell) -> u64 {
        let (down, across) = (self.down.count_sets(head.row), self.across.count_sets(head.column));
        if self.layout == Layout::Acrostic { down.saturating_add(across) } else { down.saturating_mul(across) }
    }

    fn squares(&self) -> impl Iterator<Item = impl Iterator<Item = char>> {
        let face = |cell| if self.is_head(cell) { 'H' } else { 'T' };
        (0..self.rows).map(move |row| (0..self.columns).map(move |column| face(Cell { row, column })))
    }
}

impl cgt_core::Position for Coins {
    fn options(&self, _: Player) -> Result<Vec<Self>, Error> {
        let count = self.heads().map(|head| self.count_moves(head)).fold(0, u64::saturating_add);
        make_room(count, size_of::<Coins>() + size_of_val(&self.heads[..]))?;
        let mut moves = Vec::with_capacity(count as usize);
        for Cell { row, column } in self.heads().filter(|&head| self.count_moves(head) > 0) {
            if self.layout != Layout::Acrostic {
                self.down.each_set(row, &mut |rows| {
                    self.across.each_set(column, &mut |columns| moves.push(self.turned(rows, columns)));
                });
                continue;
            }
            self.down.each_set(row, &mut |rows| moves.push(self.turned(rows, &[column])));
            self.across.each_set(column, &mut |columns| {
                // Both games may allow the head to be turned alone.
                if columns.len() > 1 || !self.down.permits(&[row]) {
                    moves.push(self.turned(&[row], columns));
                }
            });
        }
        Ok(moves)
    }

    /// The tartan theorem: a lone head is worth the nim-product of the values of its row and its column.
    fn value(&self) -> Result<Game, Error> {
        if self.layout == Layout::Acrostic {
            return values::acrostic(&self.down, &self.across, &Vec::from_iter(self.heads())).map(Game::nimber);
        }
        let mut sum = BigUint::ZERO;
        for row in 0..self.rows {
            let columns = (0..self.columns).inspect(|_| checkpoint());
            let heads = Vec::from_iter(columns.filter(|&column| self.is_head(Cell { row, column })));
            if !heads.is_empty() {
                sum ^= nim_product(&self.down.nim_sum(&[row])?, &self.across.nim_sum(&heads)?);
            }
        }
        Ok(Game::nimber(sum))
    }

    fn by_search(&self) -> Result<Game, Error> {
        by_mex(self)
    }

    fn name_move(&self, option: &Self, _: Player) -> MoveName {
        let is_alike = (self.rows, self.columns) == (option.rows, option.columns);
        let turned: Vec<_> =
            self.cells().filter(|&cell| is_alike && self.is_head(cell) != option.is_head(cell)).collect();
        let corner = turned.first().copied().unwrap_or(Cell { row: 0, column: 0 });
        let letters: Vec<_> =
            turned.iter().filter(|cell| cell.row == corner.row).map(|cell| letter(cell.column)).collect();
        let numbers: Vec<_> =
            turned.iter().filter(|cell| cell.column == corner.column).map(|cell| cell.row + 1).collect();
        let (words, code) = (format!("turn {}", listed(&letters, "and")), letters.join(" "));
        match self.layout {
            Layout::Row => MoveName { words, code },
            _ => MoveName {
                words: format!(
                    "{words} in row{} {}",
                    if numbers.len() > 1 { "s" } else { "" },
                    listed(&numbers, "and")
                ),
                code: format!("{code} {}", joined(&numbers, " ")),
            },
        }
    }

    fn rule(&self, _: Player) -> String {
        match self.layout {
            Layout::Row => format!(
                "Turn over {}. The rightmost must go from heads to tails. Say their letters.",
                self.across.choice_of("coins")
            ),
            Layout::Acrostic => format!(
                "In one row turn over {}; or in one column turn over {}. The last one must go from heads to tails. \
                 Say the letters and the numbers.",
                self.across.choice_of("coins"),
                self.down.choice_of("coins")
            ),
            Layout::Tartan => format!(
                "Choose {}, and {}, and turn over the coins where they cross. The bottom right one must go from \
                 heads to tails. Say the letters and the numbers.",
                self.across.choice_of("columns"),
                self.down.choice_of("rows")
            ),
        }
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let against_the_rule = || Error::Invalid(self.rule(player));
        let (mut rows, mut columns) = (Vec::from_iter((self.layout == Layout::Row).then_some(0)), Vec::new());
        for word in words(typed) {
            if let Ok(number) = word.parse::<usize>() {
                let places = if self.layout == Layout::Row { &mut columns } else { &mut rows };
                places.push(number.checked_sub(1).ok_or_else(against_the_rule)?);
            } else if let Some(cell) = Cell::from_name(word) {
                rows.push(cell.row);
                columns.push(cell.column);
            } else {
                columns.push(Cell::from_name(&format!("{word}1")).ok_or_else(against_the_rule)?.column);
            }
        }
        for places in [&mut rows, &mut columns] {
            places.sort_unstable();
            places.dedup();
        }
        let (&row, &column) = rows.last().zip(columns.last()).ok_or_else(against_the_rule)?;
        let last = Cell { row, column };
        if row >= self.rows || column >= self.columns {
            Err(Error::Invalid(format!("There is no coin at {last}.")))
        } else if !self.permits(&rows, &columns) {
            Err(against_the_rule())
        } else if !self.is_head(last) {
            Err(Error::Invalid(format!("The coin at {last} must show heads, as it is the last one.")))
        } else {
            Ok(self.turned(&rows, &columns))
        }
    }

    fn diagram(&self) -> Diagram {
        Diagram::Board(self.squares().map(|row| row.map(|face| Square::Piece(face, None)).collect()).collect())
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (down, across, coins) = (&self.down, &self.across, joined(self.squares().map(String::from_iter), "|"));
        match (self.layout, &across.0) {
            (Layout::Row, Turns::Named(_)) => write!(f, "{across}(\"{coins}\")"),
            (Layout::Row, Turns::Coded(_)) => write!(f, "turning(\"{across}\", \"{coins}\")"),
            (Layout::Tartan, _) => write!(f, "tartan(\"{down}\", \"{across}\", \"{coins}\")"),
            (Layout::Acrostic, _) => write!(f, "acrostic(\"{down}\", \"{across}\", \"{coins}\")"),
        }
    }
}
