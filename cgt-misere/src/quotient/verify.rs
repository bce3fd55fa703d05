//! Proving that a candidate gives the outcome of every sum of its pieces.
//!
//! By induction it does unless one of two failures exists. A *P failure* is a position in the P-portion with an option
//! there. An *N failure* is a position outside it that has moves, but none into it.
//!
//! Call a position with image `x` *open* at `z` if `xz` is outside the P-portion, and so is `x'z` for the image `x'` of
//! each option. `X + Z` is an N failure exactly when each of the two is open at the image of the other. So `X` matters
//! only through the pairs `(x, z)` at which it is open, and it is enough to keep the least position for each pair.

use cgt_core::{Room, checkpoint, reserve};

use super::candidate::{Candidate, Element};
use super::pieces::{Pieces, Position};

/// The least position with some image that is open at some element: an earlier entry's position, plus a piece.
#[derive(Clone, Copy)]
struct Entry {
    image: Element,
    open_at: Element,
    /// The product of those two, which adding a piece does not change.
    product: Element,
    earlier: Option<(u32, u32)>,
}

/// The pairs at which sums of the pieces so far are open, in the order of their least positions.
pub(super) struct Walk {
    entries: Vec<Entry>,
    /// For each image, the set of elements at which it has an entry.
    seen: Vec<u64>,
}

fn has(set: &[u64], element: Element) -> bool {
    set[usize::from(element) / 64] >> (element % 64) & 1 == 1
}

impl Walk {
    /// That of the empty position alone.
    pub(super) fn new(candidate: &Candidate) -> Walk {
        reserve(8 * candidate.order() * candidate.words());
        let mut walk = Walk { entries: Vec::new(), seen: vec![0; candidate.order() * candidate.words()] };
        for z in (0..candidate.order()).filter(|&z| !candidate.is_lost[z]).map(|z| z as Element) {
            walk.push(candidate, Entry { image: 0, open_at: z, product: z, earlier: None });
        }
        walk
    }

    #[inline]
    fn bit(&mut self, candidate: &Candidate, entry: Entry) -> (&mut u64, u64) {
        let place = usize::from(entry.image) * candidate.words() + usize::from(entry.open_at) / 64;
        (&mut self.seen[place], 1 << (entry.open_at % 64))
    }

    #[inline]
    fn push(&mut self, candidate: &Candidate, entry: Entry) {
        let (word, bit) = self.bit(candidate, entry);
        if *word & bit == 0 {
            *word |= bit;
            self.entries.make_room().push(entry);
        }
    }

    /// Takes in the next piece, which has this image and wins beside `won`. Or it gives the least N failure, and is
    /// left as it was.
    pub(super) fn add(
        &mut self,
        candidate: &Candidate,
        (piece, image): (usize, Element),
        won: &[u64],
        steps: &mut u64,
    ) -> Result<(), Position> {
        let (piece, order) = (piece as u32, candidate.order());
        let mut open: Vec<u64> = won.iter().zip(candidate.partners(image)).map(|(won, lost)| !(won | lost)).collect();
        if has(&open, 0) {
            return Err(Position::new([piece]));
        }
        // Where an earlier position with its image is open too, that one would make an earlier failure.
        let seen = &self.seen[usize::from(image) * candidate.words()..];
        open.iter_mut().zip(seen).for_each(|(word, seen)| *word &= !seen);
        *steps += order as u64;
        let mut is_wanted = vec![false; order];
        for z in (0..order as Element).filter(|&z| has(&open, z)) {
            is_wanted[usize::from(candidate.times(image, z))] = true;
        }
        if !is_wanted.contains(&true) {
            return Ok(());
        }
        let mut divided: Vec<Vec<Element>> = vec![Vec::new(); order];
        (0..order as Element).for_each(|z| divided[usize::from(candidate.times(image, z))].push(z));

        let (known, mut index) = (self.entries.len(), 0);
        while let Some(&entry) = self.entries.get(index) {
            checkpoint();
            let rests =
                if is_wanted[usize::from(entry.product)] { &divided[usize::from(entry.open_at)][..] } else { &[] };
            *steps += 1 + rests.len() as u64;
            for &rest in rests.iter().filter(|&&rest| has(&open, candidate.times(entry.image, rest))) {
                if rest == 0 {
                    let failure = Position::new(self.position(index).chain([piece]));
                    self.truncate(candidate, known);
                    return Err(failure);
                }
                let (image, earlier) = (candidate.times(image, entry.image), Some((index as u32, piece)));
                self.push(candidate, Entry { image, open_at: rest, product: entry.product, earlier });
            }
            index += 1;
        }
        Ok(())
    }

    fn position(&self, index: usize) -> impl Iterator<Item = u32> {
        let steps =
            std::iter::successors(self.entries[index].earlier, |&(index, _)| self.entries[index as usize].earlier);
        steps.map(|(_, piece)| piece)
    }

    fn truncate(&mut self, candidate: &Candidate, count: usize) {
        for entry in self.entries.split_off(count) {
            let (word, bit) = self.bit(candidate, entry);
            *word &= !bit;
        }
    }
}

/// The walk that proves the candidate right, or else the least position at which it is wrong.
pub(super) fn verify(candidate: &Candidate, pieces: &Pieces, steps: &mut u64) -> Result<Walk, Position> {
    let (mut walk, mut p_failure) = (Walk::new(candidate), None);
    for (piece, &image) in candidate.images.iter().enumerate() {
        checkpoint();
        let (won, options) = candidate.won_beside(pieces, piece);
        *steps += options as u64;
        if options == 0 {
            continue;
        } else if let Some(z) = candidate.clash(image, &won) {
            p_failure = Some(Position::new(candidate.least_position(z).chain([piece as u32])).earlier(p_failure));
        }
        if let Err(n_failure) = walk.add(candidate, (piece, image), &won, steps) {
            return Err(n_failure.earlier(p_failure));
        }
    }
    p_failure.map_or(Ok(walk), Err)
}
