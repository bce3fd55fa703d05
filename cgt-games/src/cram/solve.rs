//! The nim-value of a Cram region, by Lemoine and Viennot's method.
//!
//! It never values every option. It asks whether the region plus `*n` is lost, for `n` = 0, 1, ..., and one winning
//! move settles each question. Only small components are valued outright, and they are folded into `n`.

use std::any::{Any, TypeId};
use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cgt_core::{Memo, Normal, recurse, report};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::AXES;
use crate::board::{Cell, FrameUser, Region, in_smallest_frame};

/// The nim-value of cells that are no taller than they are wide.
pub(super) fn nim_value(cells: &[Cell]) -> u32 {
    struct Solve;
    impl FrameUser for Solve {
        type Output = u32;

        fn run<R: Region>(self, region: R) -> u32 {
            static BY_FRAME: Memo<TypeId, Arc<dyn Any + Send + Sync>> = Memo::new();
            let table = BY_FRAME.get_or(TypeId::of::<R>(), || Arc::new(Table::<R>::new()));
            let mut search = Search { table: table.downcast_ref().expect("it is filed under its type"), questions: 0 };
            components(region).fold(0, |sum, component| sum ^ search.nim_value(&component))
        }
    }
    in_smallest_frame(cells, Solve)
}

/// A region's nim-value, or some values that it does not have.
#[derive(Clone, Copy, Default)]
struct Knowledge(u32);

impl Knowledge {
    const EXACT: u32 = 1 << 31;

    fn exactly(value: u32) -> Knowledge {
        Knowledge(Knowledge::EXACT | value)
    }

    fn anything_but(value: u32) -> Knowledge {
        Knowledge(1u32.unbounded_shl(value) & !Knowledge::EXACT)
    }

    fn value(self) -> Option<u32> {
        (self.0 & Knowledge::EXACT != 0).then_some(self.0 & !Knowledge::EXACT)
    }

    fn has_value(self, value: u32) -> Option<bool> {
        match self.value() {
            Some(known) => Some(known == value),
            None => (self.0 & Knowledge::anything_but(value).0 != 0).then_some(false),
        }
    }

    fn and(self, other: Knowledge) -> Knowledge {
        [self, other].into_iter().find(|either| either.value().is_some()).unwrap_or(Knowledge(self.0 | other.0))
    }
}

/// Many small maps, so that none takes long to grow or needs much room to do it.
struct Table<R>(Vec<Mutex<FxHashMap<R, Knowledge>>>);

impl<R: Region> Table<R> {
    const SHARDS: usize = 256;

    fn new() -> Table<R> {
        Table((0..Self::SHARDS).map(|_| Mutex::default()).collect())
    }

    fn shard(&self, region: &R) -> MutexGuard<'_, FxHashMap<R, Knowledge>> {
        let index = FxBuildHasher.hash_one(region).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56;
        self.0[index as usize % Self::SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, region: &R) -> Knowledge {
        self.shard(region).get(region).copied().unwrap_or_default()
    }

    fn learn(&self, region: &R, fact: Knowledge) {
        self.shard(region).entry(region.clone()).and_modify(|known| *known = known.and(fact)).or_insert(fact);
    }
}

/// An option whose value is not known yet.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Unsettled<R> {
    difficulty: i64,
    largest: R,
    others: SmallVec<[R; 2]>,
    /// The nim-sum of the components whose values are known.
    known: u32,
}

struct Search<'a, R> {
    table: &'a Table<R>,
    questions: u64,
}

impl<R: Region> Search<'_, R> {
    /// From here up, few options have the value, and it is quicker to find the region's own among the smaller ones.
    const RARE_VALUE: u32 = 4;

    fn nim_value(&mut self, region: &R) -> u32 {
        let known = self.table.get(region).value();
        known.unwrap_or_else(|| (0..).take_while(|&value| !self.has_value(region, value)).count() as u32)
    }

    /// Whether the region plus `*value` is lost for the player to move.
    fn has_value(&mut self, region: &R, value: u32) -> bool {
        if let Some(answer) = self.table.get(region).has_value(value) {
            return answer;
        }
        self.questions += 1;
        if self.questions.is_multiple_of(4096) {
            report("positions", self.questions, None);
        }
        let is_lost = recurse(|| !self.has_winning_move(region, value));
        self.table.learn(region, if is_lost { Knowledge::exactly(value) } else { Knowledge::anything_but(value) });
        is_lost
    }

    fn has_winning_move(&mut self, region: &R, heap: u32) -> bool {
        let Some(options) = self.unsettled_options(region, heap) else { return true };
        let wins_in_heap = |search: &mut Self| (0..heap).any(|smaller| search.has_value(region, smaller));
        let wins_in_region = |search: &mut Self| {
            options.iter().any(|option| {
                let rest = option.others.iter().fold(option.known ^ heap, |sum, other| sum ^ search.nim_value(other));
                search.has_value(&option.largest, rest)
            })
        };
        let heap_first = heap >= Self::RARE_VALUE;
        (heap_first && wins_in_heap(self)) || wins_in_region(self) || wins_in_heap(self)
    }

    /// The options that may have the value `heap`, easiest first, unless one is already known to.
    fn unsettled_options(&self, region: &R, heap: u32) -> Option<Vec<Unsettled<R>>> {
        let (mut options, mut ruled_out) = (Vec::new(), Knowledge::default());
        let mut is_settled = false;
        for axis in AXES {
            let mut starts = region.pair_starts(axis);
            while let Some(start) = starts.take_first() {
                let (mut known, mut unknown) = (0, SmallVec::<[(R, Knowledge); 4]>::new());
                for component in components(region.clone() ^ start.forward(axis) ^ start) {
                    let knowledge = self.table.get(&component);
                    match knowledge.value() {
                        Some(value) => known ^= value,
                        None => unknown.push((component, knowledge)),
                    }
                }
                unknown.sort_unstable_by_key(|(component, _)| component.len());
                match unknown.pop() {
                    None => {
                        ruled_out = ruled_out.and(Knowledge::anything_but(known));
                        is_settled |= known == heap;
                    }
                    Some(_) if is_settled => {}
                    Some((_, knowledge)) if unknown.is_empty() && knowledge.has_value(heap ^ known).is_some() => {}
                    Some((largest, knowledge)) => {
                        let others = unknown.into_iter().map(|(component, _)| component).collect();
                        options.push(Unsettled { difficulty: difficulty(&largest, knowledge), largest, others, known });
                    }
                }
            }
        }
        self.table.learn(region, ruled_out);
        (!is_settled).then(|| {
            options.sort_unstable();
            options.dedup();
            options
        })
    }
}

/// A guess at how long a question about the region takes. The weights gave the fewest questions on trial boards.
fn difficulty<R: Region>(region: &R, knowledge: Knowledge) -> i64 {
    let moves: u64 = AXES.iter().map(|&axis| region.pair_starts(axis).len()).sum();
    2 * moves as i64 - dead_ends(region).len() as i64 - 3 * i64::from(knowledge.0.count_ones())
}

/// The cells that have at most one neighbour.
#[inline(always)]
fn dead_ends<R: Region>(region: &R) -> R {
    let [(east, west), (south, north)] = AXES.map(|axis| (region.forward(axis), region.back(axis)));
    let has_two = (east.clone() & west.clone()) | (south.clone() & north.clone()) | ((east | west) & (south | north));
    region.clone() ^ (has_two & region.clone())
}

/// The components that have a move, in normal form. Of several dead ends next to one cell, only one is kept, since
/// only one can ever be covered.
#[inline(always)]
fn components<R: Region>(region: R) -> impl Iterator<Item = R> {
    let mut usable = region.neighbours() & region;
    let ends = dead_ends(&usable);
    let mut served = ends.clone() ^ ends.clone();
    for axis in AXES {
        let (after, before) = (ends.forward(axis) & usable.clone(), ends.back(axis) & usable.clone());
        usable = usable ^ (after.clone() & served.clone()).back(axis);
        served = served | after;
        usable = usable ^ (before.clone() & served.clone()).forward(axis);
        served = served | before;
    }
    std::iter::from_fn(move || {
        let (Normal::Same(component) | Normal::Negated(component)) = usable.take_component()?.normal();
        Some(component)
    })
}
