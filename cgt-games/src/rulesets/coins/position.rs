//! A row or a grid of coins. It equals the sum of its heads, each alone.

use std::fmt;

use cgt_core::{Error, Game, MoveName, Player, checkpoint, nim_product};
use num_bigint::BigUint;
use smallvec::{SmallVec, smallvec};

use super::CoinGame;
use crate::equipment::board::Cell;
use crate::equipment::listing::{joined, make_room, words};
use crate::equipment::taking::listed;
use crate::{Diagram, Square};
use cgt_solve::by_mex;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Coins {
    /// The game that chooses the rows. A single row has none.
    down: Option<CoinGame>,
    across: CoinGame,
    rows: usize,
    columns: usize,
    /// A bit for each coin, in reading order.
    heads: SmallVec<[u64; 2]>,
}

fn letter(column: usize) -> String {
    Cell { row: 0, column }.to_string().replace('1', "")
}

impl Coins {
    pub(super) fn read(down: Option<CoinGame>, across: CoinGame, text: &str) -> Result<Coins, Error> {
        let row = |line: &str| line.chars().filter(|coin| !coin.is_whitespace()).collect::<Vec<_>>();
        let rows: Vec<_> = text.trim().split(['|', '/', '\n']).map(row).collect();
        let columns = rows[0].len();
        if down.is_none() && rows.len() > 1 {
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
        Ok(Coins { down, across, rows: rows.len(), columns, heads })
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
        Coins { heads, ..*self }
    }

    /// A single row is the one set that Ruler permits there, and is worth 1.
    fn down(&self) -> CoinGame {
        self.down.unwrap_or(CoinGame::Ruler)
    }

    fn squares(&self) -> impl Iterator<Item = impl Iterator<Item = char>> {
        let face = |cell| if self.is_head(cell) { 'H' } else { 'T' };
        (0..self.rows).map(move |row| (0..self.columns).map(move |column| face(Cell { row, column })))
    }
}

impl cgt_core::Position for Coins {
    fn options(&self, _: Player) -> Result<Vec<Self>, Error> {
        let sets = |head: Cell| self.down().count_sets(head.row).saturating_mul(self.across.count_sets(head.column));
        let count = self.heads().map(sets).fold(0, u64::saturating_add);
        make_room(count, size_of::<Coins>() + size_of_val(&self.heads[..]))?;
        let mut moves = Vec::with_capacity(count as usize);
        for head in self.heads().filter(|&head| sets(head) > 0) {
            self.down().each_set(head.row, |rows| {
                self.across.each_set(head.column, |columns| moves.push(self.turned(rows, columns)));
            });
        }
        Ok(moves)
    }

    /// The tartan theorem: a lone head is worth the nim-product of the values of its row and its column.
    fn value(&self) -> Result<Game, Error> {
        let in_row = |row: usize| {
            let heads =
                (0..self.columns).inspect(|_| checkpoint()).filter(|&column| self.is_head(Cell { row, column }));
            let across = heads.fold(BigUint::ZERO, |sum, column| sum ^ self.across.nim_value(column));
            nim_product(&self.down().nim_value(row), &across)
        };
        Ok(Game::nimber((0..self.rows).fold(BigUint::ZERO, |sum, row| sum ^ in_row(row))))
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
        match self.down {
            None => MoveName { words, code },
            Some(_) => MoveName {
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
        match self.down {
            None => format!(
                "Turn over {}. The rightmost must go from heads to tails. Say their letters.",
                self.across.choice_of("coins")
            ),
            Some(down) => format!(
                "Choose {}, and {}, and turn over the coins where they cross. The bottom right one must go from \
                 heads to tails. Say the letters and the numbers.",
                self.across.choice_of("columns"),
                down.choice_of("rows")
            ),
        }
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let against_the_rule = || Error::Invalid(self.rule(player));
        let (mut rows, mut columns) = (Vec::from_iter(self.down.is_none().then_some(0)), Vec::new());
        for word in words(typed) {
            if let Ok(number) = word.parse::<usize>() {
                let places = if self.down.is_some() { &mut rows } else { &mut columns };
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
        } else if !self.down().permits(&rows) || !self.across.permits(&columns) {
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
        let (across, coins) = (self.across.name(), joined(self.squares().map(String::from_iter), "|"));
        match self.down {
            None => write!(f, "{across}(\"{coins}\")"),
            Some(down) => write!(f, "tartan(\"{}\", \"{across}\", \"{coins}\")", down.name()),
        }
    }
}
