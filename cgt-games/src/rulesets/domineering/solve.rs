//! Domineering on bitboards. A position is its empty cells.

use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::sync::OnceLock;

use cgt_core::internal::rough_worth;
use cgt_core::{Estimate, Game, Glance, Normal, Parts, Player, Ruleset, Sizes, Solver};

use super::bound::{Bound, Values};
use super::strips::Strips;
use super::{AXES, Domineering, marks};
use crate::equipment::board::{Axis, Cell, Region, RegionRules};

impl RegionRules for Domineering {
    type InFrame<R: Region> = Bitboards<R>;
}

/// The tables for the bounds are kept with the rules, and freed with them. A copy starts without.
pub(crate) struct Bitboards<R> {
    values: OnceLock<Box<Values>>,
    strips: OnceLock<Strips>,
    frame: PhantomData<R>,
}

impl<R> Default for Bitboards<R> {
    fn default() -> Self {
        Bitboards { values: OnceLock::new(), strips: OnceLock::new(), frame: PhantomData }
    }
}

impl<R> Clone for Bitboards<R> {
    fn clone(&self) -> Self {
        Bitboards::default()
    }
}

impl<R> PartialEq for Bitboards<R> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<R> Eq for Bitboards<R> {}

impl<R> Hash for Bitboards<R> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<R: Region> Bitboards<R> {
    fn solve(cells: &[Cell]) -> Game {
        Solver::shared(Self::default()).value(&R::from_cells(cells.iter().copied())).expect("every move fills squares")
    }

    /// The player's bound, in that player's favour.
    #[inline(always)]
    fn bound(&self, empty: &R, player: Player) -> Bound {
        match empty.rows_and_columns() {
            Some(lines) => self.strips.get_or_init(Strips::new).bound(lines[player], Self::solve),
            None => marks::bound(empty, AXES[player]),
        }
    }

    #[inline(always)]
    fn value_of(&self, bound: Bound, player: Player) -> Game {
        player.favour(self.values.get_or_init(|| Box::new(Values::new())).of(bound))
    }
}

impl<R: Region> Ruleset for Bitboards<R> {
    type Position = R;

    #[inline(always)]
    fn moves(&self, empty: &R, player: Player, moves: &mut Vec<R>) {
        let axis = AXES[player];
        let mut starts = empty.pair_starts(axis);
        while let Some(start) = starts.take_first() {
            moves.push(empty.clone() ^ start.forward(axis) ^ start);
        }
    }

    #[inline(always)]
    fn split(&self, empty: R, parts: &mut Parts<R>) {
        let mut usable = empty.neighbours() & empty;
        while let Some(component) = usable.take_component() {
            // A region in which one player has no move is a line, and the other fits a domino for every two cells.
            match Player::BOTH.into_iter().find(|player| component.pair_starts(AXES[player.opponent()]).is_empty()) {
                Some(owner) => parts.add(Game::from(owner.favour(component.len() as i64 / 2))),
                None => parts.push(component),
            }
        }
    }

    #[inline(always)]
    fn normalize(&self, component: R) -> Normal<R> {
        component.normal()
    }

    /// A region with few forks falls apart at every move, so it is easier than its number of cells says.
    #[inline(always)]
    fn size(&self, component: &R) -> Option<u32> {
        const THIN: u64 = 14;
        let cells = component.len();
        if cells <= 2 * THIN {
            return Some(cells as u32);
        }
        let between = |axis: Axis| component.forward(axis) & component.back(axis) & component.beside(axis.other());
        let forks = (between(AXES[0]) | between(AXES[1])) & component.clone();
        Some(cells.min(THIN + 3 * forks.len()) as u32)
    }

    #[inline(always)]
    fn sizes(&self) -> Sizes {
        Sizes { small: 13, apart: 30, quick: 18, exhaustive: 12, glanced: 45 }
    }

    #[inline(always)]
    fn estimate(&self, empty: &R, mover: Player) -> Option<Estimate> {
        let bounds = [self.bound(empty, Player::Left), self.bound(empty, Player::Right)];
        let value = |player: Player| Some(self.value_of(bounds[player], player));
        Some(Estimate { score: score(empty, bounds, mover), bounds: [value(Player::Left), value(Player::Right)] })
    }

    #[inline(always)]
    fn glance(&self, empty: &R, mover: Player, target: Game) -> Glance {
        // The means only say which bounds are worth comparing.
        let needed = i64::from(mover.favour(rough_worth(target))) * Bound::ONE / i64::from(Estimate::MOVE);
        let reaches = |bound: Bound, player: Player| mover.likes(self.value_of(bound, player), target);
        let opposing = self.bound(empty, mover.opponent());
        if -opposing.mean() <= needed && !reaches(opposing, mover.opponent()) {
            return Glance::Settled(false);
        }
        let own = self.bound(empty, mover);
        if own.mean() >= needed && reaches(own, mover) {
            return Glance::Settled(true);
        }
        let bounds = if mover == Player::Left { [own, opposing] } else { [opposing, own] };
        Glance::Open(score(empty, bounds, mover))
    }
}

/// A player's worth counts the bound, the dominoes that cannot be blocked, and the moves.
#[inline(always)]
fn score<R: Region>(empty: &R, bounds: [Bound; 2], mover: Player) -> i32 {
    let worth = |player: Player| {
        let axis = AXES[player];
        let safe = empty.without(&empty.beside(axis.other())).alternate(axis, false).len() as i32;
        let moves = empty.pair_starts(axis).len() as i32;
        bounds[player].mean() as i32 * 3 / 4 + 70 * safe + 26 * moves
    };
    mover.favour(worth(Player::Left) - worth(Player::Right))
}
