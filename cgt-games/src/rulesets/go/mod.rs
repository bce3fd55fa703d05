//! Go endgames, as normal play with no pass: a stone that is captured is a spare move for its captor.
//!
//! Black is Left. A territory of n points comes out as the integer n, a dead stone in it as 2, and a neutral point as
//! `*`, which is territory counting (Berlekamp and Wolfe). Regions that safe stones part from each other add.

mod board;
mod pasted;
mod safety;
mod solve;

use std::fmt;

use cgt_core::{Diagram, Error, Game, Goban, MoveName, Outlook, Player, Style, Table, recurse};

use self::board::{Board, COLOURS, LOOSE, OPEN, SAFE, TERRITORY, column_name, is_anchor, is_in_play, is_liberty};
use crate::equipment::board::{Cell, Grid};
use crate::{Position, Square};

const ALPHABET: [(&str, &str); 9] = [
    ("X", "is a safe black stone"),
    ("O", "a safe white one"),
    ("x", "a black stone that can be captured"),
    ("o", "a white one"),
    (".", "is empty"),
    ("#", "off the board"),
    ("%", "Black's territory"),
    ("~", "White's"),
    ("?", "an empty point on an open side"),
];
/// What a player types to give back a prisoner.
const RETURN: &str = "return";
/// The longest text of a bound that an error quotes.
const LONGEST_BOUND: usize = 120;

/// A Go endgame, from a `$$` diagram or from a board such as `"XXXX|Xo.O|XXXX"`.
///
/// In a board `X` and `O` are safe stones, and `x` and `o` can be captured. It may start with the name of its bottom
/// left point and a colon. In a `$$` diagram a chain that reaches an open side is safe, and
/// [`with_notes`](crate::with_notes) tells what had to be guessed.
///
/// ```
/// assert_eq!(cgt_games::go("XXXXX|X...O|XXXXX")?.value()?.to_string(), "{2|{1|*}}");
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub fn go(diagram: &str) -> Result<Position, Error> {
    go_with_prisoners(diagram, [0, 0])
}

/// As [`go`], when Black and White have already captured so many stones.
pub fn go_with_prisoners(diagram: &str, prisoners: [u32; 2]) -> Result<Position, Error> {
    let (board, taken) = if diagram.contains("$$") { pasted::read(diagram)? } else { (read_board(diagram)?, [0, 0]) };
    let prisoners = Player::BOTH.map(|player| u64::from(prisoners[player]) + u64::from(taken[player]));
    Ok(Position::new(Go { board, prisoners }))
}

fn read_board(text: &str) -> Result<Board, Error> {
    let corner = text.split_once(':').and_then(|(name, rows)| Some((board::coordinates(name)?, rows.trim_start())));
    let (margin, rows) = corner.unwrap_or(([0, 0], text));
    Board::new(Grid::parse(rows, &ALPHABET)?, margin)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Go {
    board: Board,
    /// How many stones each player has captured.
    prisoners: [u64; 2],
}

impl Go {
    fn after(&self, cell: Cell, player: Player) -> Result<Go, &'static str> {
        let (board, captured) = self.board.after(cell, player)?;
        let mut prisoners = self.prisoners;
        prisoners[player] += u64::from(captured);
        Ok(Go { board, prisoners })
    }

    fn after_return(&self, player: Player) -> Option<Go> {
        let mut prisoners = self.prisoners;
        prisoners[player] = prisoners[player].checked_sub(1)?;
        Some(Go { board: self.board.clone(), prisoners })
    }

    /// The points that are no longer fought over.
    fn settled(&self) -> Game {
        let own = |player: Player| {
            self.prisoners[player] as i64 + self.board.grid.cells_with(TERRITORY[player]).count() as i64
        };
        Game::from(own(Player::Left) - own(Player::Right))
    }

    fn ko_error(&self, region: &[Cell], bounds: [Game; 2]) -> Error {
        let [least, most] = bounds.map(|bound| {
            let value = bound.text(Style::Plain, LONGEST_BOUND).unwrap_or_else(|_| "a long value".into());
            if bound.is_number() { value } else { format!("{value} (count {})", bound.mean()) }
        });
        let place = region.iter().copied().filter(|&cell| is_liberty(self.board.at(cell))).min().unwrap_or(region[0]);
        Error::Undefined(format!(
            "the region at {} depends on a ko: it is worth at least {least}, even if White wins every ko, and at most {most}",
            self.board.name(place)
        ))
    }
}

/// The value of a board with no prisoners. `known` holds no value yet for the boards on the way to it.
fn plain_value(board: &Board, known: &mut Table<Board, Option<Game>>) -> Result<Game, Error> {
    if let Some(value) = known.get(board) {
        return value.ok_or_else(Error::loopy);
    }
    known.insert(board.clone(), None);
    let mut sides = [Vec::new(), Vec::new()];
    for player in Player::BOTH {
        for (after, captured) in board.grid.squares().filter_map(|(cell, _)| board.after(cell, player).ok()) {
            sides[player]
                .push(recurse(|| plain_value(&after, known))? + Game::from(player.favour(i64::from(captured))));
        }
    }
    let [left, right] = sides;
    Ok(*known.get_or_insert(board.clone(), || None).insert(Game::new(left, right)))
}

impl cgt_core::Position for Go {
    fn options(&self, player: Player) -> Result<Vec<Go>, Error> {
        let stones = self.board.grid.squares().filter_map(|(cell, _)| self.after(cell, player).ok());
        Ok(stones.chain(self.after_return(player)).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        let mut values = Vec::new();
        for region in self.board.areas(is_in_play) {
            let bounds = solve::bounds(&self.board, &region)?;
            if bounds[0] != bounds[1] {
                return Err(self.ko_error(&region, bounds));
            }
            values.push(bounds[0]);
        }
        Ok(values.into_iter().sum::<Game>() + self.settled())
    }

    fn bounds(&self) -> Option<Result<[Game; 2], Error>> {
        Some(self.board.areas(is_in_play).iter().try_fold([self.settled(); 2], |total, region| {
            let more = solve::bounds(&self.board, region)?;
            Ok([total[0] + more[0], total[1] + more[1]])
        }))
    }

    /// Prisoners pile up in a ko, so it is the boards that must be watched for a circle.
    fn by_search(&self) -> Result<Game, Error> {
        let [black, white] = self.prisoners.map(|count| Game::from(count as i64));
        Ok(plain_value(&self.board, &mut Table::new())? + black - white)
    }

    fn is_scored(&self) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        false
    }

    /// Each region with the safe stones beside it, each territory, and the prisoners.
    fn components(&self) -> Option<Vec<Go>> {
        let board = &self.board;
        let own = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| (cell, board.at(cell))));
        let mut shapes = Vec::new();
        for region in board.areas(is_in_play) {
            let mut squares = own(&region);
            for player in Player::BOTH {
                let wall = board.beside(&region, |letter| is_anchor(letter, player));
                squares.extend(wall.into_iter().map(|cell| (cell, SAFE[player])));
            }
            shapes.push(squares);
        }
        shapes
            .extend(TERRITORY.into_iter().flat_map(|kind| board.areas(|letter| letter == kind)).map(|area| own(&area)));
        let boards = shapes.iter().filter_map(|squares| board.cut(squares));
        let mut parts: Vec<Go> = boards.map(|board| Go { board, prisoners: [0, 0] }).collect();
        if self.prisoners != [0, 0] {
            let board = Board { grid: Grid::of_letters(0, Vec::new()), margin: [0, 0] };
            parts.push(Go { board, prisoners: self.prisoners });
        }
        (parts != std::slice::from_ref(self)).then_some(parts)
    }

    /// Each region is valued on sight, so that questions about a board never add its regions up.
    fn outlook(&self, _mover: Player) -> Option<Outlook> {
        Some(Outlook { size: 0, is_quick: true, ..Outlook::default() })
    }

    fn diagram(&self) -> Diagram {
        let grid = &self.board.grid;
        let square = |letter: u8| match Player::BOTH.into_iter().find(|&p| SAFE[p] == letter || LOOSE[p] == letter) {
            Some(owner) => Square::Piece(letter.into(), Some(owner)),
            None if letter == Grid::BLOCKED => Square::Blocked,
            None => Square::Empty,
        };
        let row = |row| (0..grid.columns()).map(|column| square(self.board.at(Cell { row, column }))).collect();
        if grid.rows() == 0 { Diagram::Text } else { Diagram::Board((0..grid.rows()).map(row).collect()) }
    }

    fn goban(&self) -> Option<Goban> {
        let (board, rows, columns) = (&self.board, self.board.grid.rows(), self.board.grid.columns());
        // A side where a stone could be captured, or that bounds a territory, must be the edge of the board.
        let mut is_open = [true; 4];
        for (Cell { row, column }, letter) in board.grid.squares() {
            let sides = [row == 0, column + 1 == columns, row + 1 == rows, column == 0];
            if !(SAFE.contains(&letter) || letter == Grid::BLOCKED || letter == OPEN) {
                is_open = [0, 1, 2, 3].map(|side| is_open[side] && !sides[side]);
            }
        }
        (rows > 0).then(|| Goban {
            columns: (0..columns).map(|column| column_name(board.margin[0] + column)).collect(),
            rows: (0..rows).map(|row| board.row_number(row).to_string()).collect(),
            is_open,
        })
    }

    fn name_move(&self, option: &Go, player: Player) -> MoveName {
        let colour = COLOURS[player];
        let is_new_stone = |&cell: &Cell| is_liberty(self.board.at(cell)) || self.board.at(cell) == TERRITORY[player];
        let Some(cell) = self.board.grid.changes(&option.board.grid).find(is_new_stone) else {
            return MoveName { words: format!("{colour} returns a prisoner"), code: RETURN.into() };
        };
        let capture = match option.prisoners[player].saturating_sub(self.prisoners[player]) {
            0 => String::new(),
            1 => ", capturing 1 stone".into(),
            count => format!(", capturing {count} stones"),
        };
        let code = self.board.name(cell);
        MoveName { words: format!("{colour} {code}{capture}"), code }
    }

    fn rule(&self, player: Player) -> String {
        format!(
            "{player} is {} ({}), and names an empty point. Small letters are stones that can be captured. There is no \
             pass, but `{RETURN}` gives back a prisoner.",
            COLOURS[player],
            char::from(SAFE[player])
        )
    }

    fn play(&self, typed: &str, player: Player) -> Result<Go, Error> {
        let typed = typed.trim();
        if typed.eq_ignore_ascii_case(RETURN) {
            let none = || Error::Invalid(format!("{} has no prisoner to return.", COLOURS[player]));
            return self.after_return(player).ok_or_else(none);
        }
        let name = typed.to_ascii_uppercase();
        board::coordinates(typed).ok_or_else(|| Error::Invalid(self.rule(player)))?;
        let after = self.board.cell_named(typed).map_or(Err("is not on the board"), |cell| self.after(cell, player));
        after.map_err(|why| Error::Invalid(format!("{name} {why}.")))
    }
}

impl fmt::Display for Go {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("go(\"")?;
        if let [left, below] = self.board.margin
            && left + below > 0
        {
            write!(f, "{}{}: ", column_name(left), below + 1)?;
        }
        match self.prisoners {
            [0, 0] => write!(f, "{}\")", self.board.grid),
            [black, white] => write!(f, "{}\", {black}, {white})", self.board.grid),
        }
    }
}
