//! Fission on bitboards. The stones are kept as Left's pieces, so one plane is the open cells and the other the empty.

use cgt_core::{Estimate, Game, Normal, Parts, Player, Sizes};

use super::{AXES, Fission};
use crate::equipment::board::{Axis, PlaneRules, Planes, Region};

/// The stones that have an empty cell on both sides along `axis`.
#[inline(always)]
fn ready<R: Region>(stones: &R, empty: &R, axis: Axis) -> R {
    stones.clone() & empty.forward(axis) & empty.back(axis)
}

/// Finds sets of cells such that every move that can ever be made lies within one of them.
///
/// It lets stones stay where they were as well as split, until nothing new comes of it.
#[inline(always)]
pub(super) fn arenas<R: Region>(planes: &Planes<R>, mut found: impl FnMut(R)) {
    let (mut may_hold, mut may_be_empty) = (planes.pieces(Player::Left), planes.empty());
    let middles = loop {
        let middles = [ready(&may_hold, &may_be_empty, AXES[0]), ready(&may_hold, &may_be_empty, AXES[1])];
        let holding = middles[0].beside(AXES[0]) | middles[1].beside(AXES[1]) | may_hold.clone();
        let emptied = middles[0].clone() | middles[1].clone() | may_be_empty.clone();
        if holding == may_hold && emptied == may_be_empty {
            break middles;
        }
        (may_hold, may_be_empty) = (holding, emptied);
    };
    let along = |cells: &R, axis: usize| {
        (cells.clone() & middles[axis].clone()).beside(AXES[axis]) | (cells.beside(AXES[axis]) & middles[axis].clone())
    };
    let linked = |cells: &R| along(cells, 0) | along(cells, 1);
    let mut live = linked(&planes.open());
    while let Some(arena) = live.take_flooded(linked) {
        found(arena);
    }
}

impl PlaneRules for Fission {
    const TURNS: bool = false;
    const SIZES: Sizes = Sizes { small: 8, apart: 14, quick: 16, exhaustive: u32::MAX, glanced: 0 };

    #[inline(always)]
    fn moves<R: Region>(self, planes: &Planes<R>, player: Player, moves: &mut Vec<Planes<R>>) {
        let [open, empty] = &planes.0;
        let mut stones = ready(&planes.pieces(Player::Left), empty, AXES[player]);
        while let Some(stone) = stones.take_first() {
            moves.push(Planes([open.clone(), empty.clone() ^ stone.beside(AXES[player]) ^ stone]));
        }
    }

    #[inline(always)]
    fn split<R: Region>(self, planes: Planes<R>, parts: &mut Parts<Planes<R>>) {
        arenas(&planes, |arena| parts.push(planes.within(&arena)));
    }

    #[inline(always)]
    fn normalize<R: Region>(self, part: Planes<R>) -> Normal<Planes<R>> {
        let [a, b, c, d] = R::reflections(part.0);
        Normal::Same(Planes(a.min(b).min(c.min(d))))
    }

    #[inline(always)]
    fn size<R: Region>(self, part: &Planes<R>) -> u32 {
        part.empty().len() as u32
    }

    /// Each move leaves one empty cell fewer, and at least one. A player who cannot move now may be freed later.
    #[inline(always)]
    fn estimate<R: Region>(self, part: &Planes<R>, mover: Player) -> Option<Estimate> {
        let (stones, empty) = (part.pieces(Player::Left), part.empty());
        let moves = |player: Player| ready(&stones, &empty, AXES[player]).len() as i32;
        let most = Game::from(empty.len() as i64 - 1);
        let score = 64 * moves(mover) - 160 * moves(mover.opponent());
        Some(Estimate { score, bounds: [Some(-most), Some(most)] })
    }
}
