//! A guess at a quotient: a monoid, its P-portion, and the image of each piece.

use cgt_core::{checkpoint, reserve};
use num_bigint::BigUint;

use super::pieces::Pieces;

/// An element, by its number. They are numbered in the order of their least positions, so the identity is 0.
pub(crate) type Element = u16;

#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    /// The multiplication table, row by row.
    table: Vec<Element>,
    /// Which elements are in the P-portion.
    pub(crate) is_lost: Vec<bool>,
    /// The pretending function.
    pub(crate) images: Vec<Element>,
    /// The least position of each element but the identity is that of an earlier one, plus a piece.
    least: Vec<(Element, u32)>,
    /// For each `x`, the set of the `z` with `xz` in the P-portion.
    partners: Vec<u64>,
}

impl Candidate {
    /// The quotient of no pieces.
    pub(super) fn trivial() -> Candidate {
        Candidate::new(vec![false], Vec::new(), vec![(0, 0)], |_| &[])
    }

    /// `action` gives, for a piece that stands in `least`, the product of its image with each element.
    pub(super) fn new<'a>(
        is_lost: Vec<bool>,
        images: Vec<Element>,
        least: Vec<(Element, u32)>,
        action: impl Fn(u32) -> &'a [Element],
    ) -> Candidate {
        let order = is_lost.len();
        reserve(3 * order * order);
        let mut table: Vec<Element> = Vec::with_capacity(order * order);
        table.extend((0..order).map(|element| element as Element));
        for &(earlier, piece) in &least[1..] {
            checkpoint();
            let (start, row, action) = (table.len(), usize::from(earlier) * order, action(piece));
            table.extend_from_within(row..row + order);
            table[start..].iter_mut().for_each(|product| *product = action[usize::from(*product)]);
        }
        let word = |products: &[Element]| {
            products.iter().rev().fold(0, |word, &product| word << 1 | u64::from(is_lost[usize::from(product)]))
        };
        let partners = table.chunks(order).flat_map(|row| row.chunks(64).map(word)).collect();
        Candidate { table, is_lost, images, least, partners }
    }

    pub(crate) fn order(&self) -> usize {
        self.is_lost.len()
    }

    /// How many words a set of elements takes.
    pub(super) fn words(&self) -> usize {
        self.order().div_ceil(64)
    }

    #[inline]
    pub(crate) fn times(&self, x: Element, y: Element) -> Element {
        self.table[usize::from(x) * self.order() + usize::from(y)]
    }

    /// The product of `x` with each element.
    #[inline]
    pub(super) fn multiples(&self, x: Element) -> &[Element] {
        &self.table[usize::from(x) * self.order()..][..self.order()]
    }

    pub(crate) fn power(&self, x: Element, exponent: &BigUint) -> Element {
        (0..exponent.bits())
            .rev()
            .fold(0, |power, place| self.times(self.times(power, power), if exponent.bit(place) { x } else { 0 }))
    }

    #[inline]
    pub(super) fn image(&self, sum: &[u32]) -> Element {
        let images = sum.iter().map(|&piece| self.images[piece as usize]);
        images.reduce(|x, y| self.times(x, y)).unwrap_or(0)
    }

    pub(super) fn partners(&self, x: Element) -> &[u64] {
        &self.partners[usize::from(x) * self.words()..][..self.words()]
    }

    /// The set of the `z` beside which a move in this piece reaches the P-portion, and its number of options.
    pub(super) fn won_beside(&self, pieces: &Pieces, piece: usize) -> (Vec<u64>, usize) {
        let (mut is_option, mut count) = (vec![false; self.order()], 0);
        pieces.for_each_option(piece, |option| {
            is_option[usize::from(self.image(option))] = true;
            count += 1;
        });
        let mut won = vec![0; self.words()];
        for option in (0..self.order()).filter(|&element| is_option[element]) {
            won.iter_mut().zip(self.partners(option as Element)).for_each(|(word, more)| *word |= more);
        }
        (won, count)
    }

    /// The first `z` in `won` that also puts `x` in the P-portion. If there is one, `x` is no image for that piece.
    pub(super) fn clash(&self, x: Element, won: &[u64]) -> Option<Element> {
        let mut common = self.partners(x).iter().zip(won).map(|(a, b)| a & b).enumerate();
        common
            .find(|&(_, word)| word != 0)
            .map(|(place, word)| (64 * place) as Element + word.trailing_zeros() as Element)
    }

    /// The pieces of the least position with this image.
    pub(super) fn least_position(&self, mut x: Element) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let (earlier, piece) = (x != 0).then(|| self.least[usize::from(x)])?;
            x = earlier;
            Some(piece)
        })
    }

    /// The first exponent at which the powers of `x` are on their cycle.
    pub(super) fn index(&self, x: Element) -> u32 {
        let mut exponents = vec![None; self.order()];
        let (mut power, mut exponent) = (0, 0);
        loop {
            if let Some(index) = exponents[usize::from(power)].replace(exponent) {
                return index;
            }
            (power, exponent) = (self.times(power, x), exponent + 1);
        }
    }
}
