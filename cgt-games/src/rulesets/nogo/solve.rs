//! NoGo on bitboards.

use cgt_core::{Estimate, Game, Parts, Player, Sizes};

use super::NoGo;
use crate::equipment::board::{Axis, PlaneRules, Planes, Region};

/// The points at which each player may play.
#[inline(always)]
fn legal_points<R: Region>(planes: &Planes<R>) -> [R; 2] {
    let empty = planes.empty();
    let has_air = empty.neighbours() & empty.clone();
    // The points that join a group with another liberty, and those that are the last liberty of a group.
    let liberties = |player: Player| {
        let (mut stones, mut spare) = (planes.pieces(player), empty.without(&empty));
        let mut last = spare.clone();
        while let Some(group) = stones.take_component() {
            let liberties = group.neighbours() & empty.clone();
            if liberties == liberties.first() { last = last | liberties } else { spare = spare | liberties }
        }
        (spare, last)
    };
    let (left, right) = (liberties(Player::Left), liberties(Player::Right));
    [(has_air.clone() | left.0).without(&right.1), (has_air | right.0).without(&left.1)]
}

/// Finds the sets of cells that share no group and no liberty. Where stones of two colours touch, the board is cut.
#[inline(always)]
pub(super) fn regions<R: Region>(planes: &Planes<R>, mut found: impl FnMut(R)) {
    let within = |cells: &R, plane: &R| (cells.clone() & plane.clone()).neighbours() & plane.clone();
    let mut rest = planes.open();
    while let Some(region) = rest.take_flooded(|cells| within(cells, &planes.0[0]) | within(cells, &planes.0[1])) {
        found(region);
    }
}

#[inline(always)]
fn is_line<R: Region>(cells: &R) -> bool {
    cells.pair_starts(Axis::Vertical).is_empty()
}

/// In a line, a group acts as one stone does. Each stone that follows another is taken out, and the gap closed.
#[inline(always)]
fn with_groups_shortened<R: Region>(mut line: Planes<R>) -> Planes<R> {
    loop {
        let open = line.open();
        let stones = open.clone() ^ line.empty();
        let Some(extra) = stones.pair_starts(Axis::Horizontal).take_first() else { return line };
        let rest = open ^ extra.clone();
        let after = extra.forward(Axis::Horizontal).flooded(&rest, |cells| cells.forward(Axis::Horizontal));
        let before = rest ^ after.clone();
        let closed =
            |plane: &R| (plane.clone() & before.clone()) | (plane.clone() & after.clone()).back(Axis::Horizontal);
        line = Planes([closed(&line.0[0]), closed(&line.0[1])]);
    }
}

/// How many moves the player is sure of. An eye, which has only the player's stones around it, is closed to the
/// opponent. Of the eyes that those stones connect, all but one can be filled.
#[inline(always)]
fn sure_moves<R: Region>(planes: &Planes<R>, player: Player) -> i64 {
    let stones = planes.pieces(player);
    let mut eyes = planes.empty().without(&planes.open().without(&stones).neighbours());
    let (connected, mut moves) = (stones | eyes.clone(), 0);
    while let Some(first) = eyes.take_first().filter(|_| !eyes.is_empty()) {
        let joined = first.flooded(&connected, R::neighbours) & eyes.clone();
        moves += joined.len() as i64;
        eyes = eyes ^ joined;
    }
    moves
}

impl PlaneRules for NoGo {
    const SIZES: Sizes = Sizes { small: 8, apart: 12, quick: 14, exhaustive: u32::MAX, glanced: 0 };

    #[inline(always)]
    fn moves<R: Region>(self, planes: &Planes<R>, player: Player, moves: &mut Vec<Planes<R>>) {
        let mut points = legal_points(planes)[player].clone();
        while let Some(point) = points.take_first() {
            moves.push(planes.moved(player, &point, &point));
        }
    }

    #[inline(always)]
    fn split<R: Region>(self, planes: Planes<R>, parts: &mut Parts<Planes<R>>) {
        regions(&planes, |region| {
            let part = planes.within(&region);
            let empty = part.empty();
            // The last liberty of a region is never filled.
            if empty != empty.first() {
                parts.push(if is_line(&region) { with_groups_shortened(part) } else { part });
            }
        });
    }

    /// There are far fewer lines than other regions with as many empty points.
    #[inline(always)]
    fn size<R: Region>(self, part: &Planes<R>) -> u32 {
        part.empty().len() as u32 + if is_line(&part.open()) { 0 } else { 4 }
    }

    /// A point that is closed to a player stays so. That bounds the moves of each, and so does the last liberty.
    #[inline(always)]
    fn estimate<R: Region>(self, part: &Planes<R>, mover: Player) -> Option<Estimate> {
        let ([left, right], room) = (legal_points(part), part.empty().len() as i64 - 1);
        let legal = [left.len() as i64, right.len() as i64];
        let sure = [sure_moves(part, Player::Left), sure_moves(part, Player::Right)];
        let lead = |player: Player| sure[player] - legal[player.opponent()].min(room - sure[player]);
        let liberties = |player: Player| (part.pieces(player).neighbours() & part.empty()).len() as i64;
        let worth = |player: Player| 128 * legal[player] + 64 * sure[player] + 16 * liberties(player);
        let score = (worth(mover) - worth(mover.opponent())) as i32;
        Some(Estimate { score, bounds: [Some(Game::from(lead(Player::Left))), Some(Game::from(-lead(Player::Right)))] })
    }
}
