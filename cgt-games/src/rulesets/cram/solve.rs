//! The nim-value of a Cram region, by Lemoine and Viennot's method.
//!
//! It never values every option. It asks whether the region plus `*n` is lost, for `n` = 0, 1, ..., and one winning
//! move settles each question. Only small components are valued outright, and they are folded into `n`.
//!
//! Threads all ask the same first question. Each tries the likeliest move, and then leaves for last the moves that
//! another is trying. One that finds its question answered by another gives up what it was doing beneath it.

use std::any::{Any, TypeId};
use std::sync::Arc;

use cgt_core::{Memo, Normal, parallel_map, recurse, report};
use smallvec::SmallVec;

use super::AXES;
use super::knowledge::{Knowledge, Table};
use crate::equipment::board::{Cell, FrameUser, Region, in_smallest_frame};

/// A smaller region is too quickly solved for threads to keep out of each other's way.
const SHARED_CELLS: u64 = 18;

/// The nim-value of cells that are no taller than they are wide.
pub(super) fn nim_value(cells: &[Cell]) -> u32 {
    struct Solve;
    impl FrameUser for Solve {
        type Output = u32;

        fn run<R: Region>(self, region: R) -> u32 {
            static BY_FRAME: Memo<TypeId, Arc<dyn Any + Send + Sync>> = Memo::new();
            let table = BY_FRAME.get_or(TypeId::of::<R>(), || Arc::new(Table::<R>::new()));
            let table = table.downcast_ref().expect("it is filed under its type");
            let solve = |(): &()| {
                let mut search = Search { table, questions: 0, path: Vec::new() };
                let values = components(region.clone()).map(|component| search.nim_value(&component));
                values.fold(0, |sum, value| sum ^ value.expect("no question stands above the first"))
            };
            if region.len() < SHARED_CELLS + 8 { solve(&()) } else { parallel_map(&[(); 64], solve)[0] }
        }
    }
    in_smallest_frame(cells, Solve)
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
    /// The questions being asked, from the first down.
    path: Vec<(R, u32)>,
}

/// Another thread has answered the question at this place on the path.
#[derive(Debug)]
struct Overtaken(usize);

impl<R: Region> Search<'_, R> {
    /// From here up, few options have the value, and it is quicker to find the region's own among the smaller ones.
    const RARE_VALUE: u32 = 4;

    fn nim_value(&mut self, region: &R) -> Result<u32, Overtaken> {
        let mut value = self.table.get(region).value().unwrap_or(0);
        while !self.has_value(region, value)? {
            value += 1;
        }
        Ok(value)
    }

    /// Whether the region plus `*value` is lost for the player to move.
    fn has_value(&mut self, region: &R, value: u32) -> Result<bool, Overtaken> {
        if let Some(answer) = self.table.get(region).has_value(value) {
            return Ok(answer);
        }
        self.count_question()?;
        let is_shared = region.len() >= SHARED_CELLS;
        let set_busy = |search: &Self, is_busy| is_shared.then(|| search.table.set_busy(region, is_busy));
        set_busy(self, true);
        self.path.push((region.clone(), value));
        let is_won = recurse(|| self.has_winning_move(region, value));
        self.path.pop();
        set_busy(self, false);
        let is_lost = match is_won {
            Err(Overtaken(place)) if place == self.path.len() => return self.has_value(region, value),
            is_won => !is_won?,
        };
        self.table.learn(region, if is_lost { Knowledge::exactly(value) } else { Knowledge::anything_but(value) });
        Ok(is_lost)
    }

    fn count_question(&mut self) -> Result<(), Overtaken> {
        self.questions += 1;
        if !self.questions.is_multiple_of(256) {
            return Ok(());
        }
        report("positions", self.questions, None);
        let answered = self.path.iter().position(|(region, value)| self.table.get(region).has_value(*value).is_some());
        answered.map_or(Ok(()), |place| Err(Overtaken(place)))
    }

    fn has_winning_move(&mut self, region: &R, heap: u32) -> Result<bool, Overtaken> {
        let Some(options) = self.unsettled_options(region, heap) else { return Ok(true) };
        let heap_first = heap >= Self::RARE_VALUE;
        Ok((heap_first && self.wins_in_heap(region, heap)?)
            || self.wins_in_region(&options, heap)?
            || self.wins_in_heap(region, heap)?)
    }

    fn wins_in_heap(&mut self, region: &R, heap: u32) -> Result<bool, Overtaken> {
        (0..heap).try_fold(false, |wins, smaller| Ok(wins || self.has_value(region, smaller)?))
    }

    fn wins_in_region(&mut self, options: &[Unsettled<R>], heap: u32) -> Result<bool, Overtaken> {
        let mut put_off = Vec::new();
        for (place, option) in options.iter().enumerate() {
            if place > 0 && option.largest.len() >= SHARED_CELLS && self.table.is_busy(&option.largest) {
                put_off.push(option);
            } else if self.wins_by(option, heap)? {
                return Ok(true);
            }
        }
        put_off.into_iter().try_fold(false, |wins, option| Ok(wins || self.wins_by(option, heap)?))
    }

    fn wins_by(&mut self, option: &Unsettled<R>, heap: u32) -> Result<bool, Overtaken> {
        let rest = option.others.iter().try_fold(option.known ^ heap, |sum, other| Ok(sum ^ self.nim_value(other)?))?;
        self.has_value(&option.largest, rest)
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
    2 * moves as i64 - dead_ends(region).len() as i64 - 3 * i64::from(knowledge.ruled_out())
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
