//! Toads and Frogs on bitboards. A position is one unbroken strip.

use cgt_core::{Estimate, Game, Normal, Parts, Player, Sizes};

use super::{AHEAD, ToadsAndFrogs};
use crate::equipment::board::{PlaneRules, Planes, Region};

/// Finds the stretches between the jams, but for those with no piece.
///
/// A jam is a run of pieces that starts with two toads or the left end, and stops with two frogs or the right end. A
/// frog at the left end or a toad at the right end is one too. Nothing in a jam can move, and nothing can jump into it.
#[inline(always)]
pub(super) fn stretches<R: Region>(strip: &Planes<R>, mut found: impl FnMut(R)) {
    let open = strip.open();
    let pieces = open.clone() ^ strip.empty();
    let behind = |player: Player| {
        let (own, ahead, back) = (strip.pieces(player), AHEAD[player], AHEAD[player.opponent()]);
        let at_start = pieces.without(&open.stepped(ahead));
        let closers = own.without(&open.without(&own).stepped(back));
        (at_start | closers).run_on(&pieces, player == Player::Right)
    };
    let mut live = open.clone() ^ (behind(Player::Left) & behind(Player::Right));
    while let Some(stretch) = live.take_run() {
        if !(stretch.clone() & pieces.clone()).is_empty() {
            found(stretch);
        }
    }
}

/// Left's moves less Right's, once no toad faces a frog: each piece crosses every empty square ahead of it.
fn free_moves<R: Region>(strip: &Planes<R>) -> i64 {
    let (mut empty, [toads, frogs]) = (strip.empty(), Player::BOTH.map(|player| strip.pieces(player)));
    let (open, mut moves) = (strip.open(), 0);
    while let Some(cell) = empty.take_first() {
        let beyond = cell.run_on(&open, false);
        moves += toads.without(&beyond).len() as i64 - (beyond & frogs.clone()).len() as i64;
    }
    moves
}

/// Takes out the player's pieces that have passed all the others, with the squares that they will end on, and counts
/// their moves. That keeps the value, by Erickson's terminal toads theorem.
fn take_finished<R: Region>(strip: &mut Planes<R>, player: Player) -> i64 {
    let (open, back) = (strip.open(), AHEAD[player.opponent()]);
    let contested = strip.pieces(player.opponent()).run_on(&open, player == Player::Left);
    let mut beyond = open ^ contested.clone();
    let finished = strip.within(&beyond);
    for _ in 0..finished.pieces(player).len() {
        beyond = beyond.stepped(back) & beyond;
    }
    *strip = Planes(strip.within(&contested).0.map(|plane| plane | beyond.clone()));
    free_moves(&finished)
}

impl PlaneRules for ToadsAndFrogs {
    const TURNS: bool = false;
    const IS_STRIP: bool = true;
    const SIZES: Sizes = Sizes { small: 10, apart: u32::MAX, quick: 15, exhaustive: u32::MAX, glanced: 0 };

    #[inline(always)]
    fn moves<R: Region>(self, strip: &Planes<R>, player: Player, moves: &mut Vec<Planes<R>>) {
        let (ahead, back) = (AHEAD[player], AHEAD[player.opponent()]);
        let (own, can_step) = (strip.pieces(player), strip.empty().stepped(back));
        let mut jumpers = (can_step.clone() & strip.pieces(player.opponent())).stepped(back) & own.clone();
        let mut steppers = can_step & own;
        while let Some(from) = steppers.take_first() {
            moves.push(strip.moved(player, &from, &from.stepped(ahead)));
        }
        while let Some(from) = jumpers.take_first() {
            moves.push(strip.moved(player, &from, &from.stepped(ahead).stepped(ahead)));
        }
    }

    #[inline(always)]
    fn split<R: Region>(self, strip: Planes<R>, parts: &mut Parts<Planes<R>>) {
        stretches(&strip, |stretch| {
            let mut part = strip.within(&stretch);
            let (toads, frogs) = (part.pieces(Player::Left), part.pieces(Player::Right));
            if toads.is_empty() || frogs < toads.first() {
                return parts.add(Game::from(free_moves(&part)));
            }
            if toads > frogs {
                parts.add(Game::from(take_finished(&mut part, Player::Left)));
            }
            if frogs.first() < toads.first() {
                parts.add(Game::from(take_finished(&mut part, Player::Right)));
            }
            parts.push(part);
        });
    }

    /// A player's worth counts steps, jumps, and second steps.
    #[inline(always)]
    fn estimate<R: Region>(self, strip: &Planes<R>, mover: Player) -> Option<Estimate> {
        let worth = |player: Player| {
            let (own, back) = (strip.pieces(player), AHEAD[player.opponent()]);
            let can_step = strip.empty().stepped(back);
            let can_go_on = can_step.without(&own).stepped(back) & own.clone();
            2 * (can_step & own).len() as i32 + can_go_on.len() as i32
        };
        Some(Estimate::guess((worth(mover) - worth(mover.opponent())) * Estimate::MOVE / 2))
    }

    /// A long strip that is its own negative is mostly 0 or `*`, though its options are complicated.
    fn guesses<R: Region>(self, strip: &Planes<R>) -> &'static [Game] {
        const LONG: u64 = 14;
        let is_own_negative = || {
            let [same, [left, right], ..] = R::reflections(strip.0.clone());
            same == [right, left]
        };
        if strip.open().len() >= LONG && is_own_negative() { &[Game::ZERO, Game::STAR] } else { &[] }
    }

    #[inline(always)]
    fn normalize<R: Region>(self, part: Planes<R>) -> Normal<Planes<R>> {
        let [same, mirrored, ..] = R::reflections(part.0);
        Planes::lesser(same, mirrored)
    }
}
