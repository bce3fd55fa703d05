//! Amazons on bitboards.

use cgt_core::{Estimate, Game, Parts, Player, Sizes, checkpoint};

use super::{Amazons, territory};
use crate::equipment::board::{PlaneRules, Planes, Region};

/// The cells that a queen on `start` reaches over `empty` ones.
#[inline(always)]
fn queen_moves<R: Region>(start: &R, empty: &R) -> R {
    #[inline(always)]
    fn line<R: Region>(start: &R, empty: &R, [down, right]: [isize; 2]) -> R {
        let mut line = start.clone();
        loop {
            let grown = ((line.stepped([down, right]) | line.stepped([-down, -right])) & empty.clone()) | line.clone();
            if grown == line {
                return line;
            }
            line = grown;
        }
    }
    let straight = line(start, empty, [0, 1]) | line(start, empty, [1, 0]);
    (straight | line(start, empty, [1, 1]) | line(start, empty, [1, -1])) ^ start.clone()
}

/// A number of moves by which `player` is sure to be ahead.
///
/// The opponent is shut in by the player's amazons, and uses up a square with each move. The player can keep him so,
/// and still plod through the squares that he cannot reach, since each step burns the square just left.
#[inline(always)]
fn sure_lead<R: Region>(planes: &Planes<R>, player: Player) -> i64 {
    let opponent = player.opponent();
    let reach = planes.pieces(opponent).flooded(&planes.0[opponent], R::surroundings);
    let private = planes.within(&planes.open().without(&reach));
    let own_moves = if private.empty().is_empty() { 0 } else { territory::plod(&private, player) };
    own_moves as i64 - (reach & planes.empty()).len() as i64
}

impl PlaneRules for Amazons {
    const SIZES: Sizes = Sizes { small: 2, apart: u32::MAX, quick: 10, exhaustive: u32::MAX, glanced: 0 };

    #[inline(always)]
    fn moves<R: Region>(self, planes: &Planes<R>, player: Player, moves: &mut Vec<Planes<R>>) {
        let (mut amazons, empty, open) = (planes.pieces(player), planes.empty(), planes.open());
        while let Some(from) = amazons.take_first() {
            checkpoint();
            let mut ends = queen_moves(&from, &empty);
            while let Some(to) = ends.take_first() {
                let moved = planes.moved(player, &from, &to);
                let mut targets = if self == Amazons::Arrows { queen_moves(&to, &moved.empty()) } else { from.clone() };
                while let Some(burnt) = targets.take_first() {
                    moves.push(moved.within(&(open.clone() ^ burnt)));
                }
            }
        }
    }

    #[inline(always)]
    fn split<R: Region>(self, planes: Planes<R>, parts: &mut Parts<Planes<R>>) {
        let (open, empty) = (planes.open(), planes.empty());
        // Flooding from the amazons leaves out the cells that none can reach.
        let mut amazons = open.clone() ^ empty.clone();
        while !amazons.is_empty() {
            let cells = amazons.first().flooded(&open, R::surroundings);
            amazons = amazons.without(&cells);
            if (cells.clone() & empty.clone()).is_empty() {
                continue;
            }
            let part = planes.within(&cells);
            let owner = Player::BOTH.into_iter().find(|&player| part.0[player] == cells);
            match owner.and_then(|owner| Some(owner.favour(territory::moves_in(self, &part, owner)? as i64))) {
                Some(moves) => parts.add(Game::from(moves)),
                None => parts.push(part),
            }
        }
    }

    #[inline(always)]
    fn size<R: Region>(self, planes: &Planes<R>) -> u32 {
        planes.empty().len() as u32
    }

    /// A square counts for the player who can reach it in fewer moves.
    #[inline(always)]
    fn estimate<R: Region>(self, planes: &Planes<R>, mover: Player) -> Option<Estimate> {
        let empty = planes.empty();
        let reached = |from: &R| (queen_moves(from, &empty) | from.clone()) & empty.clone();
        let (own, other) = (reached(&planes.pieces(mover)), reached(&planes.pieces(mover.opponent())));
        let far = empty.without(&(own.clone() | other.clone()));
        let count = |cells: R| cells.len() as i32;
        let near = |player| count(planes.pieces(player).surroundings() & empty.clone());
        let later = count(reached(&own) & far.clone()) - count(reached(&other) & far);
        let score = 128 * count(own) - 256 * count(other) + 96 * later + 32 * (near(mover) - near(mover.opponent()));
        let (left, right) = (sure_lead(planes, Player::Left), sure_lead(planes, Player::Right));
        Some(Estimate { score, bounds: [Some(Game::from(left)), Some(Game::from(-right))] })
    }
}
