//! The sparse-space phenomenon: in many games nearly every heap has a *common* nim-value, and a few have *rare* ones.
//!
//! A value is common if it has an odd number of the bits of some mask. Two common values add up to a rare one, so a
//! common value can only be reached by a split that leaves a rare heap, and there are few of those to try. In some
//! games the two classes change places at every other heap. Any mask gives the right answers; a good one gives them fast.

use cgt_core::Takes;

/// The method pays when at most one heap in so many is rare.
const RARITY: usize = 8;

pub(super) struct Sparse {
    mask: u16,
    /// Where the classes alternate, the parity that the amounts of all splitting moves share.
    alternation: Option<usize>,
    /// Every heap from 1 on with a rare value, in order, with that value.
    pub(super) rare: Vec<(u32, u16)>,
}

impl Sparse {
    /// The division that leaves the fewest heaps rare, if it is worth using. Every value is below `width`, a power of 2.
    pub(super) fn best(values: &[u16], width: usize, takes: &Takes) -> Option<Sparse> {
        let amounts = takes.leaving(2);
        let parity = amounts.first()? % 2;
        let shared_parity = amounts.iter().all(|amount| amount % 2 == parity).then_some(Some(parity));
        let candidates = [Some(None), shared_parity].into_iter().flatten().flat_map(|alternation| {
            let mut excess = vec![0i64; width];
            for (heap, &value) in values.iter().enumerate() {
                excess[usize::from(value)] += if is_flipped(alternation, heap) { -1 } else { 1 };
            }
            walsh_transform(&mut excess);
            // Now `excess[mask]` is the number of rare heaps less the number of common ones.
            excess.into_iter().zip(0..=u16::MAX).map(move |(excess, mask)| (excess, mask, alternation))
        });
        let (_, mask, alternation) = candidates.min()?;
        let mut sparse = Sparse { mask, alternation, rare: Vec::new() };
        values.iter().enumerate().for_each(|(heap, &value)| sparse.record(heap, value));
        (sparse.rare.len() * RARITY <= values.len()).then_some(sparse)
    }

    /// Whether `value` would be common at this heap, so that no split of it into two common heaps has that value.
    #[inline]
    pub(super) fn is_common(&self, heap: usize, value: u16) -> bool {
        ((value & self.mask).count_ones() % 2 == 1) != is_flipped(self.alternation, heap)
    }

    pub(super) fn record(&mut self, heap: usize, value: u16) {
        if heap > 0 && !self.is_common(heap, value) {
            self.rare.push((heap as u32, value));
        }
    }
}

fn is_flipped(alternation: Option<usize>, heap: usize) -> bool {
    alternation.is_some_and(|parity| (heap + parity) % 2 == 1)
}

/// Replaces each `counts[mask]` by the sum of all the counts, negated where the index has an odd number of its bits.
fn walsh_transform(counts: &mut [i64]) {
    for bit in 0..counts.len().ilog2() {
        for block in counts.chunks_mut(2 << bit) {
            let (without, with) = block.split_at_mut(1 << bit);
            without.iter_mut().zip(with).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
        }
    }
}
