//! Sets of vertices, as the bits of a word or of an array of words.

use std::hash::Hash;

pub(super) trait Set: Copy + Eq + Hash + Send + Sync + 'static {
    const EMPTY: Self;

    fn only(vertex: usize) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn has(&self, vertex: usize) -> bool;
    fn len(&self) -> usize;
    /// Removes the least vertex.
    fn pop(&mut self) -> Option<usize>;

    #[inline(always)]
    fn is_within(self, other: Self) -> bool {
        self.without(other) == Self::EMPTY
    }

    #[inline(always)]
    fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop())
    }
}

macro_rules! words_are_sets {
    ($($word:ty)*) => {$(
        impl Set for $word {
            const EMPTY: Self = 0;

            #[inline(always)]
            fn only(vertex: usize) -> Self {
                1 << vertex
            }

            #[inline(always)]
            fn and(self, other: Self) -> Self {
                self & other
            }

            #[inline(always)]
            fn or(self, other: Self) -> Self {
                self | other
            }

            #[inline(always)]
            fn without(self, other: Self) -> Self {
                self & !other
            }

            #[inline(always)]
            fn has(&self, vertex: usize) -> bool {
                self >> vertex & 1 == 1
            }

            #[inline(always)]
            fn len(&self) -> usize {
                self.count_ones() as usize
            }

            #[inline(always)]
            fn pop(&mut self) -> Option<usize> {
                let least = (*self != 0).then(|| self.trailing_zeros() as usize)?;
                *self &= *self - 1;
                Some(least)
            }
        }
    )*};
}

words_are_sets!(u16 u32 u64);

impl<const WORDS: usize> Set for [u64; WORDS] {
    const EMPTY: Self = [0; WORDS];

    fn only(vertex: usize) -> Self {
        let mut set = Self::EMPTY;
        set[vertex / 64] = u64::only(vertex % 64);
        set
    }

    fn and(self, other: Self) -> Self {
        std::array::from_fn(|word| self[word] & other[word])
    }

    fn or(self, other: Self) -> Self {
        std::array::from_fn(|word| self[word] | other[word])
    }

    fn without(self, other: Self) -> Self {
        std::array::from_fn(|word| self[word] & !other[word])
    }

    fn has(&self, vertex: usize) -> bool {
        self[vertex / 64].has(vertex % 64)
    }

    fn len(&self) -> usize {
        self.iter().map(Set::len).sum()
    }

    fn pop(&mut self) -> Option<usize> {
        self.iter_mut().enumerate().find_map(|(index, word)| Some(64 * index + word.pop()?))
    }
}
