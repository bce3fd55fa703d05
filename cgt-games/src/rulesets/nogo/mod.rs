//! NoGo: place a stone of your colour on an empty point, so that every group of either colour still touches one.

mod solve;

use cgt_core::{Error, Player, checkpoint};
use rustc_hash::FxHashSet;

use crate::Position;
use crate::equipment::board::{Cell, Grid, Planes, ROOK_STEPS, STONES, SquareGame, Squares};

/// A NoGo board such as `"x..|.o."`: `x` or `L` is Left, `o` or `R` is Right, and `#` is off the board.
///
/// It is an error if a group has no liberty.
pub fn nogo(board: &str) -> Result<Position, Error> {
    let grid = Grid::parse(board, &[("xL", "is Left"), ("oR", "is Right"), (".", "is empty"), ("#", "is blocked")])?;
    let groups = STONES.into_iter().flat_map(|stone| grid.connected(|letter| letter == stone, &ROOK_STEPS));
    let touches_empty = |&cell: &Cell| neighbours(cell).any(|next| grid.get(next) == Some(Grid::EMPTY));
    if let Some(Cell { row, column }) =
        groups.filter(|group| !group.iter().any(touches_empty)).map(|group| group[0]).min()
    {
        let place = format!("row {}, column {}", row + 1, column + 1);
        return Err(Error::Invalid(format!("{place}: this group touches no empty point, which NoGo never allows")));
    }
    Ok(Position::new(Squares { game: NoGo, grid }))
}

/// An empty NoGo board.
pub fn nogo_rectangle(rows: u64, columns: u64) -> Result<Position, Error> {
    Ok(Position::new(Squares { game: NoGo, grid: Grid::filled(rows, columns, Grid::EMPTY)? }))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct NoGo;

fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    ROOK_STEPS.into_iter().filter_map(move |step| cell.offset(step))
}

/// Whether the group of `stone` at `start` touches an empty point other than `filled`.
fn breathes(grid: &Grid, start: Cell, stone: u8, filled: Cell) -> bool {
    let (mut seen, mut waiting) = (FxHashSet::from_iter([start]), vec![start]);
    while let Some(cell) = waiting.pop() {
        checkpoint();
        for next in neighbours(cell).filter(|&next| next != filled) {
            match grid.get(next) {
                Some(Grid::EMPTY) => return true,
                Some(letter) if letter == stone && seen.insert(next) => waiting.push(next),
                _ => {}
            }
        }
    }
    false
}

impl SquareGame for NoGo {
    const NAME: &str = "nogo";

    fn changes(grid: &Grid, cell: Cell, player: Player) -> Result<Vec<(Cell, u8)>, String> {
        let (own, enemy) = (STONES[player], STONES[player.opponent()]);
        if grid.get(cell) != Some(Grid::EMPTY) {
            return Err(format!("A stone goes on an empty point, but {cell} is not empty."));
        }
        let is_captured = |&next: &Cell| grid.get(next) == Some(enemy) && !breathes(grid, next, enemy, cell);
        if let Some(captured) = neighbours(cell).find(is_captured) {
            return Err(format!("Nothing may be captured, but {cell} is the last liberty of the group at {captured}."));
        }
        if !breathes(grid, cell, own, cell) {
            return Err(format!("Every group needs a liberty, but a stone at {cell} would leave its own with none."));
        }
        Ok(vec![(cell, own)])
    }

    fn words(cell: Cell, _: Player) -> String {
        format!("stone at {cell}")
    }

    fn rule(player: Player) -> String {
        format!(
            "{player} puts a stone ({}) on an empty point, so that every group of either colour still touches an empty \
             point. Name the point, such as b1.",
            char::from(STONES[player])
        )
    }

    fn owner(letter: u8) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| STONES[player] == letter)
    }

    fn components(grid: &Grid) -> Vec<Grid> {
        let split = |group: &Grid| Planes::split_grid(group, STONES, |planes, found| solve::regions(planes, found));
        let regions = grid.groups(Grid::BLOCKED, &ROOK_STEPS).into_iter().flat_map(|group| split(&group));
        regions.filter(|region| region.cells_with(Grid::EMPTY).nth(1).is_some()).collect()
    }
}

#[cfg(test)]
mod tests {
    use cgt_core::Player::{Left, Right};

    use super::*;
    use crate::equipment::board::testing::{board, check, pick, reply};

    #[test]
    fn shortcuts_agree_with_plain_search() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut random_board = || {
            let (rows, columns) = [(1, 8), (1, 11), (9, 1), (2, 4), (3, 3), (3, 4)][random.usize(..6)];
            nogo(&board(rows, columns, |_, _| pick(&mut random, "xxoo.....#"))).ok()
        };
        std::iter::repeat_with(&mut random_board).flatten().take(80).for_each(|position| check(&position));
    }

    #[test]
    fn long_groups_reach_every_frame() {
        for length in [5, 12, 28, 60, 70] {
            check(&nogo(&format!(".o.{}..", "x".repeat(length))).unwrap());
            check(&nogo(&format!("..{}.|.o{}.", "x".repeat(length), "o".repeat(length))).unwrap());
        }
    }

    #[test]
    fn moves_are_named_and_refused_in_words() {
        let position = nogo("x.o..");
        assert_eq!(reply(&position, "d1", Left), "stone at d1");
        assert_eq!(reply(&position, "a1", Left), "A stone goes on an empty point, but a1 is not empty.");
        assert_eq!(
            reply(&position, "b1", Right),
            "Nothing may be captured, but b1 is the last liberty of the group at a1."
        );
        assert_eq!(
            reply(&position, "b1", Left),
            "Every group needs a liberty, but a stone at b1 would leave its own with none."
        );
        assert_eq!(reply(&position, "a2", Left), "a2 is not on the board.");
        let refusal = nogo(".oxo.").unwrap_err().to_string();
        assert_eq!(refusal, "row 1, column 3: this group touches no empty point, which NoGo never allows");
    }
}
