//! Proving that a candidate gives the outcome of every sum of its pieces.
//!
//! By induction it does unless one of two failures exists. A *P failure* is a position in the P-portion with an option
//! there. An *N failure* is a position outside it that has moves, but none into it.
//!
//! Call a position with image `x` *open* at `z` if `xz` is outside the P-portion, and so is `x'z` for the image `x'` of
//! each option. `X + Z` is an N failure exactly when each of the two is open at the image of the other. So `X` matters
//! only through the pairs `(x, z)` at which it is open, and it is enough to keep the least position for each pair.

use cgt_core::{Room, checkpoint, parallel_map, reserve};

use super::candidate::{Candidate, Element};
use super::pieces::{Pieces, Position};

/// That some position with this image is open at an element.
#[derive(Clone, Copy)]
struct Entry {
    image: Element,
    open_at: Element,
    /// The product of those two, which adding a piece does not change.
    product: Element,
}

impl Entry {
    /// Its word and its bit among the sets that a walk has seen.
    #[inline]
    fn bit(self, words: usize) -> (usize, u64) {
        (usize::from(self.image) * words + usize::from(self.open_at) / 64, 1 << (self.open_at % 64))
    }
}

const EMPTY: (u32, u32) = (0, u32::MAX);
/// From this order on, a verification is cut into shares for the threads. That does not depend on how many there are.
const LEAST_SHARED_ORDER: usize = 128;
const SHARES: usize = 4;
/// How many entries are sifted at a time.
const BLOCK: usize = 256;

/// The pairs at which sums of the pieces so far are open, those of one product in the order of their least positions.
pub(super) struct Walk {
    entries: Vec<Entry>,
    /// The least position of each entry is that of an earlier one, plus a piece. Or it is [`EMPTY`].
    least: Vec<(u32, u32)>,
    /// For each image, the set of elements at which it has an entry.
    seen: Vec<u64>,
}

fn has(set: &[u64], element: Element) -> bool {
    set[usize::from(element) / 64] >> (element % 64) & 1 == 1
}

impl Walk {
    /// That of the empty position alone.
    pub(super) fn new(candidate: &Candidate) -> Walk {
        Walk::share(candidate, 0, 1)
    }

    /// The same for every `count`th product. Adding a piece keeps the product, so shares go on without each other.
    fn share(candidate: &Candidate, first: usize, count: usize) -> Walk {
        reserve(8 * candidate.order() * candidate.words());
        let mut seen = vec![0; candidate.order() * candidate.words()];
        let open = (first..candidate.order()).step_by(count).filter(|&z| !candidate.is_lost[z]);
        open.clone().for_each(|z| seen[z / 64] |= 1 << (z % 64));
        let entries = Vec::from_iter(open.map(|z| Entry { image: 0, open_at: z as Element, product: z as Element }));
        Walk { least: vec![EMPTY; entries.len()], entries, seen }
    }

    /// It tells whether there is a failure as well as a whole walk does, but may not give the least.
    fn joined(mut self, other: Walk) -> Walk {
        reserve(32 * (self.entries.len() + other.entries.len()));
        let offset = self.entries.len() as u32;
        let moved = |least @ (earlier, piece)| if least == EMPTY { EMPTY } else { (earlier + offset, piece) };
        self.least.extend(other.least.into_iter().map(moved));
        self.entries.extend(other.entries);
        self.seen.iter_mut().zip(other.seen).for_each(|(word, more)| *word |= more);
        self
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
        let is_open: Vec<bool> = (0..order as Element).map(|z| has(&open, z)).collect();
        let (multiples, words) = (candidate.multiples(image), candidate.words());
        let divided = Divided::new(multiples);

        // Whether an entry leads anywhere is hard to foresee, so each block of them is sifted without branching.
        let (known, mut start) = (self.entries.len(), 0);
        let (mut hopeful, mut found) = ([0; BLOCK], vec![(0, 0); 4 * BLOCK]);
        while start < self.entries.len() {
            checkpoint();
            let end = self.entries.len().min(start + BLOCK);
            let (mut hopes, mut finds, mut tried) = (0, 0, 0);
            for (entry, index) in self.entries[start..end].iter().zip(start as u32..) {
                hopeful[hopes % BLOCK] = index;
                hopes += usize::from(is_wanted[usize::from(entry.product)] & divided.has_any(entry.open_at));
            }
            for &index in &hopeful[..hopes] {
                let entry = self.entries[index as usize];
                let (rests, row) = (divided.of(entry.open_at), candidate.multiples(entry.image));
                let seen = &self.seen[usize::from(multiples[usize::from(entry.image)]) * words..][..words];
                tried += rests.len();
                if found.len() < finds + rests.len() {
                    found.resize(2 * (finds + rests.len()), (0, 0));
                }
                for &rest in rests {
                    found[finds] = (index, rest);
                    let is_new = (rest == 0) | !has(seen, rest);
                    finds += usize::from(is_new & is_open[usize::from(row[usize::from(rest)])]);
                }
            }
            *steps += (end - start + tried) as u64;
            for &(index, rest) in &found[..finds] {
                if rest == 0 {
                    let failure = Position::new(self.position(index as usize).chain([piece]));
                    self.truncate(words, known);
                    return Err(failure);
                }
                let Entry { image, product, .. } = self.entries[index as usize];
                self.push(
                    words,
                    Entry { image: multiples[usize::from(image)], open_at: rest, product },
                    (index, piece),
                );
            }
            start = end;
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, words: usize, entry: Entry, least: (u32, u32)) {
        let (word, bit) = entry.bit(words);
        if self.seen[word] & bit == 0 {
            self.seen[word] |= bit;
            self.entries.make_room().push(entry);
            self.least.make_room().push(least);
        }
    }

    fn position(&self, mut index: usize) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let (earlier, piece) = Some(self.least[index]).filter(|&least| least != EMPTY)?;
            index = earlier as usize;
            Some(piece)
        })
    }

    fn truncate(&mut self, words: usize, count: usize) {
        self.least.truncate(count);
        for (word, bit) in self.entries.drain(count..).map(|entry| entry.bit(words)) {
            self.seen[word] &= !bit;
        }
    }
}

/// For each element, in order, the `z` that one multiplier takes to it.
struct Divided {
    elements: Vec<Element>,
    starts: Vec<u32>,
}

impl Divided {
    fn new(multiples: &[Element]) -> Divided {
        let mut starts = vec![0; multiples.len() + 1];
        multiples.iter().for_each(|&product| starts[usize::from(product)] += 1);
        (1..starts.len()).for_each(|place| starts[place] += starts[place - 1]);
        let mut elements = vec![0; multiples.len()];
        for (z, &product) in multiples.iter().enumerate().rev() {
            starts[usize::from(product)] -= 1;
            elements[starts[usize::from(product)] as usize] = z as Element;
        }
        Divided { elements, starts }
    }

    #[inline]
    fn has_any(&self, product: Element) -> bool {
        self.starts[usize::from(product)] != self.starts[usize::from(product) + 1]
    }

    #[inline]
    fn of(&self, product: Element) -> &[Element] {
        &self.elements[self.starts[usize::from(product)] as usize..self.starts[usize::from(product) + 1] as usize]
    }
}

/// The walk that proves the candidate right, or else the least position at which it is wrong.
pub(super) fn verify(candidate: &Candidate, pieces: &Pieces, steps: &mut u64) -> Result<Walk, Position> {
    let (mut p_failure, mut with_moves) = (None, Vec::new());
    for (piece, &image) in candidate.images.iter().enumerate() {
        checkpoint();
        let (won, options) = candidate.won_beside(pieces, piece);
        *steps += options as u64;
        if options == 0 {
            continue;
        } else if let Some(z) = candidate.clash(image, &won) {
            p_failure = Some(Position::new(candidate.least_position(z).chain([piece as u32])).earlier(p_failure));
        }
        with_moves.make_room().push(((piece, image), won));
    }
    let count = if candidate.order() < LEAST_SHARED_ORDER { 1 } else { SHARES };
    let walk_share = |&first: &usize| {
        let (mut walk, mut steps) = (Walk::share(candidate, first, count), 0);
        let failure = with_moves.iter().find_map(|(piece, won)| walk.add(candidate, *piece, won, &mut steps).err());
        (failure.map_or(Ok(walk), Err), steps)
    };
    let shares = if count == 1 { vec![walk_share(&0)] } else { parallel_map(&Vec::from_iter(0..count), walk_share) };
    let (mut walks, mut failure) = (Vec::new(), p_failure);
    for (share, share_steps) in shares {
        *steps += share_steps;
        match share {
            Ok(walk) => walks.push(walk),
            Err(n_failure) => failure = Some(n_failure.earlier(failure)),
        }
    }
    failure.map_or_else(|| Ok(walks.into_iter().reduce(Walk::joined).expect("there is a share")), Err)
}
