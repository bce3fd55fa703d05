//! Fission: Left replaces a stone by two just above and below it, and Right by two just left and right of it.

mod solve;

use cgt_core::{Error, Player};

use crate::Position;
use crate::equipment::board::{Axis, Cell, Grid, Planes, ROOK_STEPS, STONES, SquareGame, Squares};

/// A Fission board such as `"...|.x.|..#"`: `x` is a stone, which belongs to nobody, and `#` is blocked.
pub fn fission(board: &str) -> Result<Position, Error> {
    let grid = Grid::parse(board, &[("x", "is a stone"), (".", "is empty"), ("#", "is blocked")])?;
    Ok(Position::new(Squares { game: Fission, grid }))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fission;

const STONE: u8 = STONES[0];
const AXES: [Axis; 2] = [Axis::Vertical, Axis::Horizontal];
const SIDES: [&str; 2] = ["above and below", "left and right of"];

impl SquareGame for Fission {
    const NAME: &str = "fission";

    fn changes(grid: &Grid, cell: Cell, player: Player) -> Result<Vec<(Cell, u8)>, String> {
        if grid.get(cell) != Some(STONE) {
            return Err(format!("There is no stone at {cell}."));
        }
        let mut changes = vec![(cell, Grid::EMPTY)];
        for step in [[[-1, 0], [1, 0]], [[0, -1], [0, 1]]][player] {
            let fault = match cell.offset(step).and_then(|next| Some((next, grid.get(next)?))) {
                Some((next, Grid::EMPTY)) => {
                    changes.push((next, STONE));
                    continue;
                }
                Some((next, _)) => format!("{next} is not empty"),
                None => format!("{cell} is at the edge"),
            };
            return Err(format!("{player} needs empty squares {} the stone, but {fault}.", SIDES[player]));
        }
        Ok(changes)
    }

    fn words(cell: Cell, player: Player) -> String {
        format!("the stone at {cell} splits {}", ["up and down", "left and right"][player])
    }

    fn rule(player: Player) -> String {
        let sides = SIDES[player];
        format!("{player} replaces a stone (x) by two, on empty squares just {sides} it. Name its square, such as b2.")
    }

    fn owner(_: u8) -> Option<Player> {
        None
    }

    fn components(grid: &Grid) -> Vec<Grid> {
        let split = |group: &Grid| Planes::split_grid(group, STONES, |planes, found| solve::arenas(planes, found));
        grid.groups(Grid::BLOCKED, &ROOK_STEPS).iter().flat_map(split).collect()
    }
}

#[cfg(test)]
mod tests {
    use cgt_core::Player::{Left, Right};

    use super::*;
    use crate::equipment::board::testing::{FRAMES, board, check, pick, reply};

    #[test]
    fn shortcuts_agree_with_plain_search() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..100 {
            let (rows, columns) = (random.usize(2..=4), random.usize(2..=5));
            check(&fission(&board(rows, columns, |_, _| pick(&mut random, "xx......#"))).unwrap());
        }
    }

    #[test]
    fn a_stone_in_a_corridor_reaches_every_frame() {
        for (rows, columns) in FRAMES {
            let letter = |row: usize, column: usize| match (row.min(rows - 2), column.min(columns - 2)) {
                _ if row > 0 && column > 0 => '#',
                (1, 0) | (0, 1) if row + column == 1 => 'x',
                _ => '.',
            };
            check(&fission(&board(rows, columns, letter)).unwrap());
        }
    }

    #[test]
    fn moves_are_named_and_refused_in_words() {
        let position = fission("x..|.x#|...");
        assert_eq!(reply(&position, "b2", Left), "the stone at b2 splits up and down");
        assert_eq!(
            reply(&position, "b2", Right),
            "Right needs empty squares left and right of the stone, but c2 is not empty."
        );
        assert_eq!(
            reply(&position, "a1", Left),
            "Left needs empty squares above and below the stone, but a1 is at the edge."
        );
        assert_eq!(reply(&position, "a2", Left), "There is no stone at a2.");
    }
}
