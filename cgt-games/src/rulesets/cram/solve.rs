//! Cram on bitboards. A position is its empty cells.

use std::marker::PhantomData;

use cgt_core::{Estimate, Normal, Parts, Player, Ruleset, Sizes};

use super::{AXES, Cram};
use crate::equipment::board::{Region, RegionRules};

impl RegionRules for Cram {
    type InFrame<R: Region> = Bitboards<R>;
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Bitboards<R>(PhantomData<R>);

impl<R> Default for Bitboards<R> {
    fn default() -> Self {
        Bitboards(PhantomData)
    }
}

/// The cells that have at most one neighbour.
#[inline(always)]
fn dead_ends<R: Region>(region: &R) -> R {
    region.without(&region.twice_neighboured())
}

impl<R: Region> Ruleset for Bitboards<R> {
    type Position = R;

    #[inline(always)]
    fn moves(&self, empty: &R, _: Player, moves: &mut Vec<R>) {
        for axis in AXES {
            let mut starts = empty.pair_starts(axis);
            while let Some(start) = starts.take_first() {
                moves.push(empty.clone() ^ start.forward(axis) ^ start);
            }
        }
    }

    /// Of several dead ends next to one cell, only one is kept, since only one can ever be covered.
    #[inline(always)]
    fn split(&self, empty: R, parts: &mut Parts<R>) {
        let mut usable = empty.neighbours() & empty;
        let ends = dead_ends(&usable);
        let mut served = ends.clone() ^ ends.clone();
        for axis in AXES {
            let (after, before) = (ends.forward(axis) & usable.clone(), ends.back(axis) & usable.clone());
            usable = usable ^ (after.clone() & served.clone()).back(axis);
            served = served | after;
            usable = usable ^ (before.clone() & served.clone()).forward(axis);
            served = served | before;
        }
        while let Some(component) = usable.take_component() {
            parts.push(component);
        }
    }

    #[inline(always)]
    fn normalize(&self, component: R) -> Normal<R> {
        let (Normal::Same(component) | Normal::Negated(component)) = component.normal();
        Normal::Same(component)
    }

    fn is_impartial(&self) -> bool {
        true
    }

    #[inline(always)]
    fn size(&self, component: &R) -> Option<u32> {
        Some(component.len() as u32)
    }

    #[inline(always)]
    fn sizes(&self) -> Sizes {
        Sizes { small: 10, apart: u32::MAX, quick: 20, exhaustive: 0, glanced: 0 }
    }

    /// The easiest region comes first. The weights gave the fewest questions on trial boards.
    #[inline(always)]
    fn estimate(&self, empty: &R, _: Player) -> Option<Estimate> {
        let moves = empty.pair_starts(AXES[0]).len() + empty.pair_starts(AXES[1]).len();
        Some(Estimate::guess(dead_ends(empty).len() as i32 - 2 * moves as i32))
    }
}
