//! Mending a candidate at its least failure.
//!
//! The candidate is multiplied by *counters*, which count the copies of some of the failure's pieces. Each element of
//! the product takes the outcome of its least position, which keeps every position before the failure right. Then the
//! elements that no multiplier tells apart are merged.

use cgt_core::{Room, checkpoint, reserve};
use rustc_hash::FxHashMap;

use super::MOST_ELEMENTS;
use super::candidate::{Candidate, Element};
use super::pieces::{Pieces, Position};

/// The most elements in a product, before it is reduced.
const MOST_CODES: usize = 1 << 22;

/// It counts copies of a piece, and takes `index + period` of them for `index`.
#[derive(Clone, Copy)]
pub(super) struct Counter {
    pub(super) piece: usize,
    pub(super) index: u32,
    pub(super) period: u32,
}

/// An element of the product: one of the candidate, and the counts as the digits of one number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Code(Element, u32);

const UNLISTED: u32 = u32::MAX;

pub(super) struct Product<'a> {
    candidate: &'a Candidate,
    counters: &'a [Counter],
    /// The elements that positions reach, in the order of their least positions.
    codes: Vec<Code>,
    /// For every code, its place in that list, and whether it is in the P-portion.
    places: Vec<u32>,
    is_lost: Vec<bool>,
    /// The least position of each element is that of an earlier one, plus a piece.
    least: Vec<(u32, u32)>,
    /// The pieces that stand in some least position.
    generators: Vec<usize>,
}

/// A candidate that is right at `failure` and before it, unless that would be too large.
pub(super) fn recalibrate(
    candidate: &Candidate,
    pieces: &Pieces,
    failure: &Position,
    steps: &mut u64,
) -> Option<Candidate> {
    let counts = failure.counts();
    // Each counter at least doubles the product, so a large subset would be refused.
    let mut subsets: Vec<u32> = (1..1 << counts.len().min(12)).collect();
    subsets.sort_by_key(|subset| subset.count_ones());
    for spare in [0, 2] {
        for &subset in &subsets {
            let counter = |&(piece, copies): &(usize, u32)| {
                let index = candidate.index(candidate.images[piece]).max(copies - 1 + spare);
                Counter { piece, index, period: (index.saturating_sub(4) / 2 * 2).max(2) }
            };
            let chosen = counts.iter().enumerate().filter(|(place, _)| *place < 12 && subset >> place & 1 == 1);
            let counters: Vec<Counter> = chosen.map(|(_, count)| counter(count)).collect();
            if let Some(product) = Product::new(candidate, pieces, &counters, &counts, steps) {
                return product.reduced(steps);
            }
        }
    }
    None
}

impl<'a> Product<'a> {
    /// The product, unless it is too large, or leaves the outcome of `failure` as it was. That may be empty.
    pub(super) fn new(
        candidate: &'a Candidate,
        pieces: &Pieces,
        counters: &'a [Counter],
        failure: &[(usize, u32)],
        steps: &mut u64,
    ) -> Option<Product<'a>> {
        let mut sizes = counters.iter().map(|counter| (counter.index + counter.period) as usize);
        let size =
            sizes.try_fold(candidate.order(), |size, more| Some(size * more).filter(|&size| size <= MOST_CODES))?;
        reserve(5 * size);
        *steps += size as u64;
        let (mut places, is_lost) = (vec![UNLISTED; size], vec![false; size]);
        places[0] = 0;
        let (codes, least, generators) = (vec![Code(0, 0)], vec![(0, 0)], Vec::new());
        let mut product = Product { candidate, counters, codes, places, is_lost, least, generators };
        let copies = failure.iter().flat_map(|&(piece, copies)| std::iter::repeat_n(piece as u32, copies as usize));
        let failure = product.image(&Vec::from_iter(copies));
        product.list(pieces, failure, steps).then_some(product)
    }

    #[inline]
    fn slot(&self, Code(element, counts): Code) -> usize {
        counts as usize * self.candidate.order() + usize::from(element)
    }

    #[inline]
    fn times(&self, Code(x, mut first): Code, Code(y, mut second): Code) -> Code {
        let element = self.candidate.times(x, y);
        if first == 0 || second == 0 {
            return Code(element, first + second);
        }
        let (mut counts, mut unit) = (0, 1);
        for &Counter { index, period, .. } in self.counters {
            let base = index + period;
            let mut count = first % base + second % base;
            while count >= base {
                count -= period;
            }
            (counts, unit, first, second) = (counts + count * unit, unit * base, first / base, second / base);
        }
        Code(element, counts)
    }

    #[inline]
    fn image(&self, sum: &[u32]) -> Code {
        let of_piece = |&piece: &u32| {
            let place = self.counters.iter().position(|counter| counter.piece == piece as usize);
            let unit =
                |place| self.counters[..place].iter().map(|counter: &Counter| counter.index + counter.period).product();
            Code(self.candidate.images[piece as usize], place.map_or(0, unit))
        };
        sum.iter().map(of_piece).reduce(|x, y| self.times(x, y)).unwrap_or(Code(0, 0))
    }

    /// Lists and marks the elements. It stops, and says no, if `failure` gets the mark that it had.
    fn list(&mut self, pieces: &Pieces, failure: Code, steps: &mut u64) -> bool {
        // The images of each generator's options. And for each element, its least position less one of each generator.
        let mut options: Vec<Vec<Code>> = Vec::new();
        let (mut rests, mut starts) = (Vec::<(usize, Code)>::new(), vec![0, 0]);
        for piece in 0..self.candidate.images.len() {
            let image = self.image(&[piece as u32]);
            if self.places[self.slot(image)] != UNLISTED {
                continue;
            }
            let (generator, mut images) = (options.len(), Vec::new());
            pieces.for_each_option(piece, |option| images.push(self.image(option)));
            *steps += 8 * images.len() as u64;
            images.sort_unstable();
            images.dedup();
            options.push(images);
            self.generators.push(piece);
            let mut earlier = 0;
            while let Some(&before) = self.codes.get(earlier) {
                checkpoint();
                let code = self.times(image, before);
                let slot = self.slot(code);
                if self.places[slot] == UNLISTED {
                    let start = rests.len();
                    for place in starts[earlier]..starts[earlier + 1] {
                        let (other, rest) = rests[place];
                        rests.make_room().extend((other != generator).then(|| (other, self.times(image, rest))));
                    }
                    rests.make_room().push((generator, before));
                    starts.push(rests.len());
                    let is_lost = !rests[start..].iter().any(|&(moved, rest)| {
                        *steps += options[moved].len() as u64;
                        options[moved].iter().any(|&option| self.is_lost[self.slot(self.times(option, rest))])
                    });
                    if code == failure && is_lost == self.candidate.is_lost[usize::from(code.0)] {
                        return false;
                    }
                    (self.places[slot], self.is_lost[slot]) = (self.codes.len() as u32, is_lost);
                    self.codes.make_room().push(code);
                    self.least.make_room().push((earlier as u32, piece as u32));
                }
                earlier += 1;
            }
            *steps += 2 * self.codes.len() as u64;
        }
        true
    }

    /// Merges the elements that no multiplier tells apart, by partition refinement as for a finite automaton.
    ///
    /// The generators commute, so a partition that one respects is still respected by it when refined by another.
    pub(super) fn reduced(&self, steps: &mut u64) -> Option<Candidate> {
        let place = |code: Code| self.places[self.slot(code)];
        let images: Vec<Code> = self.generators.iter().map(|&piece| self.image(&[piece as u32])).collect();
        reserve(8 * self.codes.len());
        let mut classes: Vec<Element> = self.codes.iter().map(|&code| self.is_lost[self.slot(code)].into()).collect();
        let mut firsts = vec![0];
        for &image in &images {
            let next: Vec<u32> = self.codes.iter().map(|&code| place(self.times(image, code))).collect();
            loop {
                checkpoint();
                *steps += 4 * next.len() as u64;
                let count = firsts.len();
                (classes, firsts) = refined(&classes, &next)?;
                if firsts.len() == count {
                    break;
                }
            }
        }
        *steps += (firsts.len() * firsts.len()) as u64;
        let class = |code: Code| classes[place(code) as usize];
        let action = |&image| firsts.iter().map(|&first| class(self.times(image, self.codes[first]))).collect();
        let actions: Vec<Vec<Element>> = images.iter().map(action).collect();
        let image = |piece: usize| class(self.image(&[piece as u32]));
        Some(Candidate::new(
            firsts.iter().map(|&first| self.is_lost[self.slot(self.codes[first])]).collect(),
            (0..self.candidate.images.len()).map(image).collect(),
            firsts.iter().map(|&first| (classes[self.least[first].0 as usize], self.least[first].1)).collect(),
            |piece| &actions[self.generators.partition_point(|&generator| generator < piece as usize)],
        ))
    }
}

/// Splits each class by the classes of `next`, unless there would be too many. The new classes are numbered in the
/// order of their first members, which are given too.
fn refined(classes: &[Element], next: &[u32]) -> Option<(Vec<Element>, Vec<usize>)> {
    let (mut numbers, mut firsts, mut refined) = (FxHashMap::default(), Vec::new(), Vec::with_capacity(next.len()));
    // Few classes split, so the latest answer for each saves nearly every look at the map.
    let mut latest = vec![None; MOST_ELEMENTS];
    for (place, (&class, &next)) in classes.iter().zip(next).enumerate() {
        let (next, latest) = (classes[next as usize], &mut latest[usize::from(class)]);
        let number = match *latest {
            Some((same, number)) if same == next => number,
            _ => *numbers.entry((class, next)).or_insert_with(|| {
                firsts.push(place);
                (firsts.len() - 1) as Element
            }),
        };
        if firsts.len() > MOST_ELEMENTS {
            return None;
        }
        *latest = Some((next, number));
        refined.push(number);
    }
    Some((refined, firsts))
}
