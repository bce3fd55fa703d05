//! Clobber: a stone moves onto an enemy stone that shares an edge with it, and removes that stone.

use std::fmt;

use cgt_core::{Error, Game, Parts, Player};

use crate::Position;
use crate::equipment::board::{Cell, Grid, Move, PieceGame, Pieces, PlaneRules, Planes, ROOK_STEPS, Region, STONES};

/// A Clobber board such as `"xox|o.x"`: `x` or `L` is Left, and `o` or `R` is Right.
pub fn clobber(board: &str) -> Result<Position, Error> {
    Pieces::parse(Clobber, board).map(Position::new)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Clobber;

/// The connected groups that have stones of both colours, with `outside` on every other square.
fn groups(grid: &Grid, outside: u8) -> Vec<Grid> {
    let vacant = grid.squares().filter(|(_, letter)| !STONES.contains(letter));
    let mut groups = grid.with(vacant.map(|(cell, _)| (cell, outside))).groups(outside, &ROOK_STEPS);
    groups.retain(|group| STONES.iter().all(|&letter| group.cells_with(letter).next().is_some()));
    groups
}

impl PieceGame for Clobber {
    const PIECES: [&str; 2] = ["stone"; 2];

    fn write(self, grid: &Grid, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "clobber(\"{grid}\")")
    }

    fn legal_moves(self, grid: &Grid, player: Player) -> impl Iterator<Item = Move> {
        let steps =
            |from: Cell| ROOK_STEPS.into_iter().filter_map(move |step| Some(Move::new(from, from.offset(step)?)));
        let enemy = Some(STONES[player.opponent()]);
        grid.cells_with(STONES[player]).flat_map(steps).filter(move |step| grid.get(step.to) == enemy)
    }

    fn words(self, _: &Grid, step: Move, _: Player) -> String {
        format!("{} clobbers {}", step.from, step.to)
    }

    fn rule(self, player: Player) -> String {
        let [own, enemy] = [player, player.opponent()].map(|player| char::from(STONES[player]));
        format!(
            "{player} moves a stone ({own}) one square up, down, left or right onto an enemy stone ({enemy}), which is \
             removed. Name the two squares, such as a1-b1."
        )
    }

    fn objection(self, grid: &Grid, Move { from, to, .. }: Move, player: Player) -> Option<String> {
        if ROOK_STEPS.into_iter().all(|step| from.offset(step) != Some(to)) {
            return Some(format!("A stone moves one square up, down, left or right, which {from} to {to} is not."));
        }
        (grid.get(to) != Some(STONES[player.opponent()]))
            .then(|| format!("A stone must land on an enemy stone, but there is none at {to}."))
    }

    fn components(self, grid: &Grid) -> Vec<Grid> {
        groups(grid, Grid::EMPTY)
    }

    fn parts_to_solve(self, grid: &Grid) -> Vec<Grid> {
        groups(grid, Grid::BLOCKED)
    }
}

/// No stone ever lands on an empty square, so those count as blocked, and each plane is one player's stones.
impl PlaneRules for Clobber {
    #[inline(always)]
    fn moves<R: Region>(self, planes: &Planes<R>, player: Player, moves: &mut Vec<Planes<R>>) {
        let (own, enemy) = (&planes.0[player], &planes.0[player.opponent()]);
        let mut attackers = enemy.neighbours() & own.clone();
        while let Some(from) = attackers.take_first() {
            let mut victims = from.neighbours() & enemy.clone();
            while let Some(to) = victims.take_first() {
                let (own, enemy) = (own.clone() ^ from.clone() ^ to.clone(), enemy.clone() ^ to);
                moves.push(Planes(if player == Player::Left { [own, enemy] } else { [enemy, own] }));
            }
        }
    }

    #[inline(always)]
    fn split<R: Region>(self, planes: Planes<R>, parts: &mut Parts<Planes<R>>) {
        let stones = planes.open();
        // Flooding from where the colours touch leaves out the groups of one colour.
        let mut touching = planes.0[Player::Left].neighbours() & planes.0[Player::Right].clone();
        while !touching.is_empty() {
            let group = touching.first().flooded(&stones, R::neighbours);
            touching = touching.without(&group);
            let rest = group.clone() ^ group.first();
            if rest == rest.first() {
                parts.add(Game::STAR);
            } else {
                parts.push(planes.within(&group));
            }
        }
    }
}

#[cfg(test)]
mod tests;
