//! Clobber on bitboards.

use cgt_core::{Estimate, Game, Parts, Player, Sizes};

use super::Clobber;
use crate::equipment::board::{PlaneRules, Planes, Region};

/// No stone ever lands on an empty square, so those count as blocked, and each plane is one player's stones.
impl PlaneRules for Clobber {
    const IS_ALL_SMALL: bool = true;
    const SIZES: Sizes = Sizes { small: 6, apart: 9, quick: 16, exhaustive: u32::MAX, glanced: 0 };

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
            // With one stone of each colour, either player's move ends the game.
            if rest == rest.first() {
                parts.add(Game::STAR);
            } else {
                parts.push(planes.within(&group));
            }
        }
    }

    /// It is good to leave few enemy stones that can move, stones that back each other, and a group that is about to
    /// fall apart. The weights gave the fewest questions on trial boards.
    #[inline(always)]
    fn estimate<R: Region>(self, group: &Planes<R>, mover: Player) -> Option<Estimate> {
        let (own, enemy) = (&group.0[mover], &group.0[mover.opponent()]);
        let count = |cells: R| cells.len() as i32;
        let stones = group.open();
        let attackers = 8 * count(enemy.neighbours() & own.clone()) - 32 * count(own.neighbours() & enemy.clone());
        let forks =
            16 * count(enemy.twice_neighboured() & own.clone()) + 24 * count(own.twice_neighboured() & enemy.clone());
        let backed = 8 * count(own.neighbours() & own.clone());
        let score = attackers + backed - forks - 16 * count(stones.twice_neighboured() & stones);
        Some(Estimate::guess(score))
    }
}
