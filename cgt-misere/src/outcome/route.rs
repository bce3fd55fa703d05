//! Choosing between search and a quotient.
//!
//! Neither cost is known beforehand: a search grows exponentially with the size of a sum, and a quotient may be
//! infinite. So the two take turns, each keeping its work, with twice the effort every round.

use cgt_core::{Error, Form, Game, Table, Takes, checkpoint};
use cgt_solve::Term;
use num_bigint::BigUint;

use super::genus::{Genus, Tame};
use super::split::{Split, copies};
use super::trees::{FIRST_TREE, Trees};
use crate::parts::Sum;
use crate::quotient::{Element, MOST_STEPS, Pieces, Solver, stopped_at};

/// Effort is counted in moves that a search looks at. One costs about as much as this many steps of a quotient.
const STEPS_A_MOVE: u64 = 64;
/// Listing a move of a ruleset costs about as much as looking at this many.
const LISTING_COST: u64 = 8;
const FIRST_EFFORT: u64 = 1 << 10;
/// A search that must list more moves than this is not started.
const MOST_LISTED_MOVES: u64 = 1 << 26;
/// A Nim heap brings as many elements into a quotient as it has counters.
const LARGEST_NIM_HEAP: u32 = 1024;
/// Beside a larger one, heaps with up to this many moves are listed to see whether they are tame.
const MOST_LISTED_BESIDE_NIM: u64 = 1 << 17;

pub(super) fn is_large_nim_heap(part: Term) -> bool {
    part.as_nim_heap().is_some_and(|heap| heap > LARGEST_NIM_HEAP.into())
}

#[derive(Default)]
pub(super) struct Routes {
    trees: Trees,
    /// The latest quotient for each set of heap games, and for sums with no heaps.
    attempts: Table<Vec<Takes>, Attempt>,
}

struct Attempt {
    /// The parts that it was made for, in ascending order.
    roots: Vec<u32>,
    /// All the parts within those, in ascending order, so that the number of each is its piece.
    parts: Table<u32>,
    solver: Solver,
}

pub(super) struct Verdict {
    pub(super) is_lost: bool,
    /// Whether [`Routes::quotient`] now covers the game.
    pub(super) is_by_quotient: bool,
}

impl Routes {
    /// The position of Nim that the game acts as, if each of its parts is tame throughout. Its heaps may have any size.
    pub(super) fn tame(&mut self, form: Form) -> Result<Option<Tame>, Error> {
        let mut sum = Tame::heap(BigUint::ZERO);
        for (part, copies) in copies(form)? {
            let tame =
                part.as_nim_heap().map_or_else(|| self.trees.tame(part.form()), |heap| Ok(Some(Tame::heap(heap))));
            let Some(part) = tame? else { return Ok(None) };
            // Copies of a tame game act as one if their number is odd, and else as two.
            sum = if copies.bit(0) { sum.plus(&part) } else { sum.plus(&part).plus(&part) };
        }
        Ok(Some(sum))
    }

    /// The genus, unless the search would look at more than so many moves.
    pub(super) fn genus(&mut self, form: Form, most_moves: u64) -> Result<Option<Genus>, Error> {
        self.tame(form)?.map_or_else(|| self.trees.genus(form, most_moves), |tame| Ok(Some(tame.genus())))
    }

    pub(super) fn solve(&mut self, form: Form, split: &Split) -> Result<Verdict, Error> {
        let searched =
            |genus: Genus| Verdict { is_lost: *genus.misere_nim_value() == BigUint::ZERO, is_by_quotient: false };
        let Some(roots) = self.roots(split)? else {
            let is_won = self.is_won_in_nim_heap(form, split)?;
            let genus = if is_won { None } else { self.genus(form, u64::MAX)? };
            return Ok(genus.map_or(Verdict { is_lost: false, is_by_quotient: false }, searched));
        };
        let mut listing = split.moves_in_heaps();
        if split.most_copies() > 1 && (listing > FIRST_EFFORT || self.tame(form)?.is_none()) {
            listing = listing.saturating_add(split.most_copies());
        }
        let (mut effort, mut may_have_quotient) = (FIRST_EFFORT, true);
        while may_have_quotient {
            if let Some(image) = self.image(split)? {
                let is_lost = self.quotient(split).solved.is_lost[usize::from(image)];
                return Ok(Verdict { is_lost, is_by_quotient: true });
            } else if listing <= effort / LISTING_COST
                && let Some(genus) = self.genus(form, effort)?
            {
                return Ok(searched(genus));
            }
            let solver = &mut self.attempt(&split.takes, &roots).solver;
            let is_done = solver.reach(split.largest_heap(), effort * STEPS_A_MOVE) && !solver.is_stuck;
            may_have_quotient = is_done || !solver.is_stuck && effort * STEPS_A_MOVE < MOST_STEPS;
            effort *= 2;
        }
        if listing > MOST_LISTED_MOVES {
            return Err(match self.quotient(split).sizes().checked_sub(1) {
                Some(last_heap) => stopped_at(last_heap),
                None => {
                    Error::Limit("this sum is too large to search, and its misère quotient passes the limit".into())
                }
            });
        }
        Ok(searched(self.genus(form, u64::MAX)?.expect("the search has no limit")))
    }

    /// Whether the sum has one Nim heap that is too large for a quotient, and a move there wins at once.
    ///
    /// Beside any game just one Nim heap makes a P-position, and it is mostly small. This is tried only where no rule
    /// for tame games applies, or the heaps are too large to tell.
    fn is_won_in_nim_heap(&mut self, form: Form, split: &Split) -> Result<bool, Error> {
        let (large, rest): (Vec<_>, Vec<_>) = copies(form)?.into_iter().partition(|&(part, _)| is_large_nim_heap(part));
        let is_alone = matches!(&large[..], [(_, copies)] if *copies == 1u8.into());
        if !is_alone || split.moves_in_heaps() <= MOST_LISTED_BESIDE_NIM && self.tame(form)?.is_some() {
            return Ok(false);
        }
        let rest: Form = rest.into_iter().map(|(part, copies)| part.form().times(&copies.into())).sum();
        for size in 0..=LARGEST_NIM_HEAP {
            let sum = rest + Game::nimber(size).into();
            match self.solve(sum, &Split::of(sum)?) {
                Ok(verdict) if verdict.is_lost => return Ok(true),
                Err(error) if split.moves_in_heaps() > MOST_LISTED_MOVES => return Err(error),
                Err(_) => break,
                Ok(_) => {}
            }
        }
        Ok(false)
    }

    /// The distinct parts beside the heaps, in ascending order, unless a Nim heap rules out a quotient.
    fn roots(&mut self, split: &Split) -> Result<Option<Vec<u32>>, Error> {
        let mut roots = Vec::new();
        for (part, _) in &split.others {
            if is_large_nim_heap(*part) {
                return Ok(None);
            }
            roots.extend(self.trees.sum(part.form(), 0)?);
        }
        roots.sort_unstable();
        roots.dedup();
        Ok(Some(roots))
    }

    fn attempt(&mut self, takes: &[Takes], roots: &[u32]) -> &mut Attempt {
        if self.attempts.get(&takes.to_vec()).is_none_or(|attempt| attempt.roots != roots) {
            let attempt = Attempt::new(&self.trees, takes, roots);
            self.attempts.insert(takes.to_vec(), attempt);
        }
        self.attempts.get_or_insert(takes.to_vec(), || unreachable!("it was made above"))
    }

    /// The latest quotient for these heaps.
    pub(super) fn quotient(&self, split: &Split) -> &Solver {
        &self.attempts[&split.takes].solver
    }

    /// The image of a sum in that quotient, if it is solved far enough to cover it.
    pub(super) fn image(&mut self, split: &Split) -> Result<Option<Element>, Error> {
        let Some(Attempt { parts, solver, .. }) = self.attempts.get(&split.takes) else { return Ok(None) };
        let quotient = &solver.solved;
        let mut factors: Vec<_> =
            split.heaps.iter().map(|heap| (solver.heap_image(heap.game, &heap.size), &heap.copies)).collect();
        for (other, copies) in &split.others {
            let image = |part: u32| quotient.images.get(parts.get_index_of(&part)?).copied();
            factors.extend(self.trees.sum(other.form(), 0)?.into_iter().map(|part| (image(part), copies)));
        }
        Ok(factors
            .into_iter()
            .try_fold(0, |product, (image, copies)| Some(quotient.times(product, quotient.power(image?, copies)))))
    }
}

impl Attempt {
    fn new(trees: &Trees, takes: &[Takes], roots: &[u32]) -> Attempt {
        let (mut found, mut index) = (Table::new(), 0);
        found.extend(roots.iter().copied());
        while let Some(&part) = found.key_at(index) {
            checkpoint();
            if (LARGEST_NIM_HEAP + 1..FIRST_TREE).contains(&part) {
                let mut solver = Solver::new(Pieces::default());
                solver.is_stuck = true;
                return Attempt { roots: roots.to_vec(), parts: Table::new(), solver };
            }
            found.extend(trees.options(part).into_iter().flatten());
            index += 1;
        }
        let mut sorted = found.into_keys();
        sorted.sort_unstable();
        let (mut parts, mut listed) = (Table::new(), Table::new());
        parts.extend(sorted);
        for &part in parts.keys() {
            checkpoint();
            let in_pieces = |sum: Sum| sum.iter().filter_map(|part| Some(parts.get_index_of(part)? as u32)).collect();
            listed.insert(trees.options(part).into_iter().map(in_pieces).collect(), ());
        }
        assert_eq!(listed.len(), parts.len(), "distinct parts have distinct options");
        Attempt { roots: roots.to_vec(), parts, solver: Solver::new(Pieces { listed, takes: takes.to_vec() }) }
    }
}
