//! Amazons on bitboards.

use cgt_core::{Game, Parts, Player, checkpoint};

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

impl PlaneRules for Amazons {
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
}
