//! Dawson's pawns on bitboards.

use cgt_core::{Normal, Parts, Player, Sizes};

use super::{AHEAD, Capture};
use crate::equipment::board::{PlaneRules, Planes, Region};

#[inline(always)]
fn diagonally<R: Region>(cells: &R, down: isize) -> R {
    cells.stepped([down, -1]) | cells.stepped([down, 1])
}

/// The cells that a pawn may yet leave or enter, and perhaps some more. Every other cell is as good as blocked.
///
/// It lets pawns stay where they were as well as move, until nothing new comes of it.
#[inline(always)]
fn live_cells<R: Region>(planes: &Planes<R>) -> R {
    let mut may_hold = [planes.pieces(Player::Left), planes.pieces(Player::Right)];
    let mut may_be_empty = planes.empty();
    let mut live = may_be_empty.without(&may_be_empty);
    loop {
        let before = (may_hold.clone(), may_be_empty.clone());
        for player in Player::BOTH {
            let (own, down) = (may_hold[player].clone(), AHEAD[player]);
            let steps = own.stepped([down, 0]) & may_be_empty.clone();
            let captures = diagonally(&own, down) & may_hold[player.opponent()].clone();
            let vacated = (steps.stepped([-down, 0]) | diagonally(&captures, -down)) & own.clone();
            let entered = steps | captures;
            live = live | entered.clone() | vacated.clone();
            (may_hold[player], may_be_empty) = (own | entered, may_be_empty | vacated);
        }
        if before.0 == may_hold && before.1 == may_be_empty {
            return live;
        }
    }
}

/// Finds sets of cells such that every move that can ever be made lies within one of them.
#[inline(always)]
pub(super) fn arenas<R: Region>(planes: &Planes<R>, mut found: impl FnMut(R)) {
    let mut live = live_cells(planes);
    while let Some(arena) = live.take_flooded(R::surroundings) {
        found(arena);
    }
}

impl PlaneRules for Capture {
    const TURNS: bool = false;
    const SIZES: Sizes = Sizes { small: u32::MAX, apart: u32::MAX, quick: u32::MAX, exhaustive: u32::MAX, glanced: 0 };

    #[inline(always)]
    fn moves<R: Region>(self, planes: &Planes<R>, player: Player, moves: &mut Vec<Planes<R>>) {
        let (own, enemy, down) = (planes.pieces(player), planes.pieces(player.opponent()), AHEAD[player]);
        let mut push = |right: isize, targets: R| {
            let mut ends = own.stepped([down, right]) & targets;
            while let Some(to) = ends.take_first() {
                moves.push(planes.moved(player, &to.stepped([-down, -right]), &to));
            }
        };
        push(-1, enemy.clone());
        push(1, enemy.clone());
        if self == Capture::Optional || (diagonally(&own, down) & enemy).is_empty() {
            push(0, planes.empty());
        }
    }

    #[inline(always)]
    fn split<R: Region>(self, planes: Planes<R>, parts: &mut Parts<Planes<R>>) {
        if self == Capture::Optional {
            return arenas(&planes, |arena| parts.push(planes.within(&arena)));
        }
        let live = live_cells(&planes);
        if !live.is_empty() {
            parts.push(planes.within(&live));
        }
    }

    #[inline(always)]
    fn normalize<R: Region>(self, part: Planes<R>) -> Normal<Planes<R>> {
        let [same, mirrored, upside_down, turned] = R::reflections(part.0);
        let swapped = |[left, right]: &[R; 2]| [right.clone(), left.clone()];
        Planes::lesser(same.min(mirrored), std::cmp::min_by_key(upside_down, turned, swapped))
    }
}
