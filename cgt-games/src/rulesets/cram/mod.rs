//! Cram: either player covers two empty squares with a domino, in either direction.

mod solve;

use std::fmt;

use cgt_core::{Error, Game, MoveName, Normal, Outlook, Player};

use crate::equipment::board::{Axis, Cell, RegionRules};
use crate::equipment::inquiry::{Inquiry, Searched, map_terms};
use crate::rulesets::domineering::dominoes::DominoBoard;
use crate::{Diagram, HeapGame, Position};

/// A Cram board such as `"..#|..."`, where `#` is filled.
pub fn cram(board: &str) -> Result<Position, Error> {
    DominoBoard::parse(board).map(Cram).map(Position::new)
}

/// An empty Cram board.
pub fn cram_rectangle(rows: u64, columns: u64) -> Result<Position, Error> {
    DominoBoard::empty(rows, columns).map(Cram).map(Position::new)
}

const AXES: [Axis; 2] = [Axis::Horizontal, Axis::Vertical];

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Cram(DominoBoard);

impl cgt_core::Position for Cram {
    fn options(&self, _: Player) -> Result<Vec<Self>, Error> {
        Ok(self.0.moves(&AXES)?.into_iter().map(Cram).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        self.searched_value()
    }

    fn outlook(&self, mover: Player) -> Option<Outlook> {
        self.searched_outlook(mover)
    }

    fn wins_beside(&self, others: &[Normal<Position>], rest: Game, first: Player) -> Option<Result<bool, Error>> {
        Some(self.searched_wins(others, rest, first))
    }

    fn name_move(&self, option: &Self, _: Player) -> MoveName {
        let (words, [first, second]) = self.0.describe(&option.0);
        MoveName { words, code: format!("{first}-{second}") }
    }

    fn rule(&self, _: Player) -> String {
        "Cover two empty squares that are next to each other. Name both, such as a1-b1.".into()
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let names = typed.split(|c: char| !c.is_alphanumeric()).filter(|name| !name.is_empty());
        let cells: Option<Vec<Cell>> = names.map(Cell::from_name).collect();
        let Some(&[a, b]) = cells.as_deref() else { return Err(Error::Invalid(self.rule(player))) };
        let axis = match (a.row.abs_diff(b.row), a.column.abs_diff(b.column)) {
            (1, 0) => Axis::Vertical,
            (0, 1) => Axis::Horizontal,
            _ => {
                return Err(Error::Invalid(format!(
                    "A domino covers two squares that share a side; {a} and {b} do not."
                )));
            }
        };
        self.0.play(a.min(b), axis).map(Cram)
    }

    fn diagram(&self) -> Diagram {
        self.0.diagram()
    }

    fn components(&self) -> Option<Vec<Self>> {
        Some(self.0.components().into_iter().map(Cram).collect())
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl Searched for Cram {
    fn inquire<I: Inquiry>(terms: &[Normal<&Self>], inquiry: I) -> I::Answer {
        let regions = map_terms(terms, |board| {
            let (Normal::Same(cells) | Normal::Negated(cells)) = board.0.lying_flat();
            cells
        });
        match &regions[..] {
            [Normal::Same(cells)] if let Some(value) = by_theorem(cells) => inquiry.of_value(value),
            _ => Self::in_smallest_frame(&regions, inquiry),
        }
    }
}

/// The value of a line, which is Dawson's Kayles, or of a region in which moves can be mirrored.
fn by_theorem(cells: &[Cell]) -> Option<Game> {
    if cells.iter().enumerate().all(|(column, &cell)| cell == Cell { row: 0, column }) {
        return HeapGame::named("dawsons_kayles").and_then(|game| game.position([cells.len()]).value()).ok();
    }
    can_be_mirrored(cells).then_some(Game::ZERO)
}

/// Whether the second player can answer each domino with its image under a half turn, and so win.
///
/// The cells touch the top and the left side.
fn can_be_mirrored(cells: &[Cell]) -> bool {
    let far = cells.iter().fold([0, 0], |[row, column], cell| [cell.row.max(row), cell.column.max(column)]);
    let image = |cell: &Cell| Cell { row: far[0] - cell.row, column: far[1] - cell.column };
    // A domino meets its own image only at a cell that is, or is next to, its own image.
    let is_central = |cell: &Cell| cell.row.abs_diff(image(cell).row) + cell.column.abs_diff(image(cell).column) <= 1;
    let mut sorted = cells.to_vec();
    sorted.sort_unstable();
    sorted.iter().rev().map(image).eq(sorted.iter().copied()) && !cells.iter().any(is_central)
}

impl fmt::Display for Cram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cram(\"{}\")", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortcuts_agree_with_plain_search() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..600 {
            let (rows, columns) = (random.usize(1..=5), random.usize(1..=10));
            let mut squares: Vec<_> = (0..rows * columns).map(|_| random.usize(..rows * columns + 2) < 14).collect();
            if random.bool() {
                squares = (0..squares.len()).map(|index| squares[index.min(squares.len() - 1 - index)]).collect();
            }
            let row = |row: &[bool]| row.iter().map(|&is_empty| if is_empty { '.' } else { '#' }).collect::<String>();
            let position = cram(&squares.chunks(columns).map(row).collect::<Vec<_>>().join("|")).unwrap();
            assert_eq!(position.value(), position.by_search(), "{position}");
        }
    }

    #[test]
    fn a_line_in_any_frame_follows_the_mex_rule() {
        let mut values = vec![0u32, 0];
        for length in 2..=70 {
            let options: Vec<_> = (0..=length - 2).map(|left| values[left] ^ values[length - 2 - left]).collect();
            values.extend((0..).find(|value| !options.contains(value)));
            assert_eq!(cram_rectangle(length as u64, 1).unwrap().value(), Ok(Game::nimber(values[length])));
            let cells: Vec<_> = (0..length).map(|column| Cell { row: 0, column }).collect();
            let searched = Cram::in_smallest_frame(&[Normal::Same(cells)], crate::equipment::inquiry::Value);
            assert_eq!(searched, Ok(Game::nimber(values[length])));
        }
    }

    #[test]
    fn threads_that_overtake_each_other_find_the_published_values() {
        for (rows, columns, heap) in [(3, 9, 1u8), (3, 10, 2), (4, 7, 3)] {
            let value = cgt_core::Budget::new().threads(4).run(|| cram_rectangle(rows, columns).unwrap().value());
            assert_eq!(value, Ok(Ok(Game::nimber(heap))));
        }
    }

    #[test]
    fn a_move_names_two_squares_in_either_order() {
        let position = cram("..|.#").unwrap();
        assert_eq!(position.play("b1 a1", Player::Right), cram("##|.#"));
        let refusal = position.play("a2-b1", Player::Left).unwrap_err().to_string();
        assert_eq!(refusal, "A domino covers two squares that share a side; a2 and b1 do not.");
    }
}
