//! Domineering on bitboards. A position is its empty cells.

use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::sync::OnceLock;

use cgt_core::{Estimate, Game, Normal, Parts, Player, Ruleset, Sizes, Solver};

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

    /// The bound of each player, in that player's favour.
    #[inline(always)]
    fn bounds(&self, empty: &R) -> [Bound; 2] {
        let Some([rows, columns]) = empty.rows_and_columns() else {
            return [marks::bound(empty, AXES[0]), marks::bound(empty, AXES[1])];
        };
        let strips = self.strips.get_or_init(Strips::new);
        [strips.bound(rows, Self::solve), strips.bound(columns, Self::solve)]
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
        Sizes { small: 12, apart: 30, quick: 18, exhaustive: 12 }
    }

    /// A player's worth counts the bound, the dominoes that cannot be blocked, and the moves.
    #[inline(always)]
    fn estimate(&self, empty: &R, mover: Player) -> Option<Estimate> {
        let bounds = self.bounds(empty);
        let worth = |player: Player| {
            let axis = AXES[player];
            let safe = empty.without(&empty.beside(axis.other())).alternate(axis, false).len() as i32;
            let moves = empty.pair_starts(axis).len() as i32;
            bounds[player].mean() as i32 * 5 / 4 + 56 * safe + 32 * moves
        };
        let score = mover.favour(worth(Player::Left) - worth(Player::Right));
        let values = self.values.get_or_init(|| Box::new(Values::new()));
        Some(Estimate { score, bounds: [Some(values.of(bounds[0])), Some(-values.of(bounds[1]))] })
    }
}
