//! The innermost loops: the nim-sums of the two heaps that a split leaves.

/// A flag for every `u16`, so that indexing needs no bounds check.
pub(super) type Seen = [bool; 1 << 16];

/// Ways to split one heap, as the nim-values of the smaller part and, at the same index, of the larger.
#[derive(Clone, Copy)]
pub(super) struct Splits<'a>(pub(super) &'a [u16], pub(super) &'a [u16]);

impl Splits<'_> {
    /// Flags the sums of the first `count` splits, and drops those splits. It returns how many there were.
    pub(super) fn mark_first(&mut self, count: usize, seen: &mut Seen) -> usize {
        let count = count.min(self.0.len());
        let ((small, small_rest), (large, large_rest)) = (self.0[..count].as_chunks(), self.1[..count].as_chunks());
        *self = Splits(&self.0[count..], &self.1[count..]);
        // Loading four values at once leaves one store as nearly the whole cost of a split.
        let word =
            |&[a, b, c, d]: &[u16; 4]| u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32 | u64::from(d) << 48;
        for (small, large) in small.iter().zip(large) {
            let sums = word(small) ^ word(large);
            for shift in [0, 16, 32, 48] {
                seen[usize::from((sums >> shift) as u16)] = true;
            }
        }
        small_rest.iter().zip(large_rest).for_each(|(small, large)| seen[usize::from(small ^ large)] = true);
        count
    }

    /// Whether any split has this sum. It compiles to vector instructions, and so is far quicker than marking.
    pub(super) fn reach(self, sum: u16) -> bool {
        let among = |small: &[u16], large: &[u16]| {
            small.iter().zip(large).fold(0, |found, (a, b)| found | if a ^ b == sum { u16::MAX } else { 0 }) != 0
        };
        let ((small, small_rest), (large, large_rest)) = (self.0.as_chunks::<128>(), self.1.as_chunks::<128>());
        small.iter().zip(large).any(|(small, large)| among(small, large)) || among(small_rest, large_rest)
    }
}
