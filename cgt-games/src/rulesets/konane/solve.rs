//! Konane on bitboards.

use cgt_core::{Estimate, Game, Parts, Player, Sizes};

use super::Konane;
use crate::equipment::board::{Axis, PlaneRules, Planes, ROOK_STEPS, Region};

const AXES: [Axis; 2] = [Axis::Vertical, Axis::Horizontal];

/// Finds sets of cells such that every jump that can ever be made lies within one of them.
///
/// It lets stones stay where they were as well as jump, until nothing new comes of it. Every jump captures a stone, so
/// that takes fewer rounds than there are stones.
#[inline(always)]
pub(super) fn arenas<R: Region>(planes: &Planes<R>, mut found: impl FnMut(R)) {
    let (mut may_hold, mut may_be_empty) = (Player::BOTH.map(|player| planes.pieces(player)), planes.empty());
    let none = may_be_empty.without(&may_be_empty);
    // For each axis, the cells that may be jumped over along it.
    let mut middles = [none.clone(), none];
    for _ in 1..(planes.open() ^ planes.empty()).len() {
        let before = (may_hold.clone(), may_be_empty.clone());
        for player in Player::BOTH {
            for step @ [down, right] in ROOK_STEPS {
                let backwards = [-down, -right];
                let over = before.0[player].stepped(step) & before.0[player.opponent()].clone();
                let over = over & before.1.stepped(backwards);
                may_hold[player] = may_hold[player].clone() | over.stepped(step);
                may_be_empty = may_be_empty | over.stepped(backwards) | over.clone();
                let axis = usize::from(down == 0);
                middles[axis] = middles[axis].clone() | over;
            }
        }
        if before.0 == may_hold && before.1 == may_be_empty {
            break;
        }
    }
    // For each axis, the cells that share a jump with the next one.
    let links = [0, 1].map(|axis| middles[axis].back(AXES[axis]) | middles[axis].clone());
    let along = |cells: &R, axis: usize| {
        (cells.clone() & links[axis].clone()).forward(AXES[axis]) | (cells.back(AXES[axis]) & links[axis].clone())
    };
    let linked = |cells: &R| along(cells, 0) | along(cells, 1);
    let mut live = linked(&planes.open());
    while let Some(arena) = live.take_flooded(linked) {
        found(arena);
    }
}

impl PlaneRules for Konane {
    const SIZES: Sizes = Sizes { small: 4, apart: 12, quick: 14, exhaustive: u32::MAX, glanced: 0 };

    #[inline(always)]
    fn moves<R: Region>(self, planes: &Planes<R>, player: Player, moves: &mut Vec<Planes<R>>) {
        let (own, enemy, empty) = (planes.pieces(player), planes.pieces(player.opponent()), planes.empty());
        for step @ [down, right] in ROOK_STEPS {
            let backwards = [-down, -right];
            let can_jump = (empty.stepped(backwards) & enemy.clone()).stepped(backwards);
            let mut jumpers = can_jump.clone() & own.clone();
            while let Some(mut stone) = jumpers.take_first() {
                let mut vacated = stone.clone();
                while !(stone.clone() & can_jump.clone()).is_empty() {
                    let over = stone.stepped(step);
                    (stone, vacated) = (over.stepped(step), vacated | over);
                    moves.push(planes.moved(player, &vacated, &stone));
                }
            }
        }
    }

    #[inline(always)]
    fn split<R: Region>(self, planes: Planes<R>, parts: &mut Parts<Planes<R>>) {
        arenas(&planes, |arena| parts.push(planes.within(&arena)));
    }

    #[inline(always)]
    fn size<R: Region>(self, planes: &Planes<R>) -> u32 {
        (planes.open() ^ planes.empty()).len() as u32
    }

    /// Each move captures a stone, so a player has at most as many moves as the other has stones.
    #[inline(always)]
    fn estimate<R: Region>(self, planes: &Planes<R>, mover: Player) -> Option<Estimate> {
        let (left, right, empty) = (planes.pieces(Player::Left), planes.pieces(Player::Right), planes.empty());
        let jumps = |own: &R, enemy: &R| {
            let jumps_by = |step| ((own.stepped(step) & enemy.clone()).stepped(step) & empty.clone()).len() as i32;
            jumps_by(ROOK_STEPS[0]) + jumps_by(ROOK_STEPS[1]) + jumps_by(ROOK_STEPS[2]) + jumps_by(ROOK_STEPS[3])
        };
        let jumps = [jumps(&left, &right), jumps(&right, &left)];
        Some(Estimate {
            score: 64 * jumps[mover] - 96 * jumps[mover.opponent()],
            bounds: [Some(Game::from(-(left.len() as i64))), Some(Game::from(right.len() as i64))],
        })
    }
}
