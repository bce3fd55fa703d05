//! Finding a quotient piece by piece, in steps, so that the work can be limited and taken up again.

use cgt_core::{PeriodProof, Room, Takes, checkpoint, report};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::candidate::{Candidate, Element};
use super::pieces::{Pieces, Position};
use super::recalibrate::{Counter, Product, recalibrate};
use super::verify::{Walk, verify};
use super::{MOST_HEAPS, MOST_STEPS_A_PIECE};

pub(crate) struct Solver {
    pub(crate) pieces: Pieces,
    /// The quotient of the first pieces, as many as it has images. It has passed its verification.
    pub(crate) solved: Candidate,
    /// The period of each heap game, once one quotient proves them all.
    periods: Option<Vec<PeriodProof>>,
    walk: Walk,
    /// A candidate for one more piece, and the least position at which it is wrong.
    trial: Option<(Candidate, Position)>,
    steps: u64,
    steps_before_trial: u64,
    /// Whether the next piece has passed a limit.
    pub(crate) is_stuck: bool,
}

impl Solver {
    pub(crate) fn new(pieces: Pieces) -> Solver {
        let solved = Candidate::trivial();
        let walk = Walk::new(&solved);
        Solver { pieces, solved, periods: None, walk, trial: None, steps: 0, steps_before_trial: 0, is_stuck: false }
    }

    /// How many sizes of heap are solved in every heap game, from 0.
    pub(crate) fn sizes(&self) -> usize {
        self.solved.images.len().saturating_sub(self.pieces.listed.len()) / self.pieces.takes.len().max(1)
    }

    /// The images of those heaps in one game.
    pub(crate) fn heaps(&self, game: usize) -> Vec<Element> {
        (0..self.sizes()).map(|size| self.solved.images[self.pieces.heap(game, size)]).collect()
    }

    pub(crate) fn period(&self, game: usize) -> Option<PeriodProof> {
        self.periods.as_ref().map(|periods| periods[game])
    }

    /// The image of a heap that is solved, or past a proved period.
    pub(crate) fn heap_image(&self, game: usize, size: &BigUint) -> Option<Element> {
        Some(self.solved.images[self.pieces.heap(game, folded(size, self.sizes(), self.period(game))?)])
    }

    /// Works until the listed pieces and the heaps up to `last_heap` are solved, and tells whether they are. It gives
    /// up when it has taken `most_steps` in all.
    pub(crate) fn reach(&mut self, last_heap: usize, most_steps: u64) -> bool {
        let count = self.pieces.heap(0, last_heap.min(MOST_HEAPS + 1) + 1);
        let is_done = |solver: &Solver| solver.periods.is_some() || solver.solved.images.len() >= count;
        let mut next_look = 0;
        while !is_done(self) && !self.is_stuck && self.steps < most_steps {
            checkpoint();
            self.is_stuck = self.sizes() > MOST_HEAPS || self.step().is_none();
            if self.sizes() > next_look {
                next_look = self.sizes() * 65 / 64;
                self.look_for_period();
            }
        }
        self.look_for_period();
        is_done(self)
    }

    /// Plambeck's periodicity theorem has the bound of Guy and Smith's, for the images in one partial quotient. Each
    /// further heap then has the images of the options of an earlier one, so it splits no class of any other game.
    fn look_for_period(&mut self) {
        if self.periods.is_none() && !self.pieces.takes.is_empty() {
            let prove = |(game, takes): (usize, &Takes)| takes.prove_period(&self.heaps(game));
            self.periods = self.pieces.takes.iter().enumerate().map(prove).collect();
            report("heaps solved", self.sizes() as u64, None);
        }
    }

    /// Tries one more candidate, unless it would pass a limit.
    fn step(&mut self) -> Option<()> {
        let candidate = match self.trial.take() {
            Some(_) if self.steps - self.steps_before_trial > MOST_STEPS_A_PIECE => return None,
            Some((candidate, failure)) => recalibrate(&candidate, &self.pieces, &failure, &mut self.steps)?,
            None if self.find_known_image() => return Some(()),
            None => {
                self.steps_before_trial = self.steps;
                let mut candidate = self.solved.clone();
                let counters = [Counter { piece: candidate.images.len(), index: 2, period: 2 }];
                candidate.images.push(0);
                Product::new(&candidate, &self.pieces, &counters, &[], &mut self.steps)?.reduced(&mut self.steps)?
            }
        };
        match verify(&candidate, &self.pieces, &mut self.steps) {
            Ok(walk) => (self.solved, self.walk) = (candidate, walk),
            Err(failure) => self.trial = Some((candidate, failure)),
        }
        Some(())
    }

    /// Gives the next piece an element that there already is, if one passes. Nearly every heap ends here.
    fn find_known_image(&mut self) -> bool {
        let Solver { solved, walk, steps, .. } = self;
        let piece = solved.images.len();
        let (won, options) = solved.won_beside(&self.pieces, piece);
        *steps += (64 + options + 2 * solved.order()) as u64;
        let passes = |&x: &Element| {
            options == 0 || solved.clash(x, &won).is_none() && walk.add(solved, (piece, x), &won, steps).is_ok()
        };
        let found = (0..solved.order() as Element).find(passes);
        solved.images.make_room().extend(found);
        found.is_some()
    }
}

/// A heap among the first `count` that has the same image, by their period if need be.
pub(super) fn folded(size: &BigUint, count: usize, period: Option<PeriodProof>) -> Option<usize> {
    size.to_usize().filter(|&size| size < count).or_else(|| {
        let PeriodProof { period, first_heap, .. } = period?;
        Some(first_heap + ((size - first_heap) % period).to_usize()?)
    })
}
