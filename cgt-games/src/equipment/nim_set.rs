//! A set of nim-values, to which a whole set can be nim-added a word at a time.

/// A bit for each nim-value.
#[derive(Clone, Default)]
pub(crate) struct NimSet(Vec<u64>);

/// For each bit of a place in a word, the places that lack it.
const WITHOUT_BIT: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

impl NimSet {
    pub(crate) fn insert(&mut self, value: u32) {
        self.insert_word(value as usize / 64, 1 << (value % 64));
    }

    fn insert_word(&mut self, place: usize, word: u64) {
        if self.0.len() <= place {
            self.0.resize(place + 1, 0);
        }
        self.0[place] |= word;
    }

    /// Takes in the nim-sum of `value` with each member of `other`.
    pub(crate) fn insert_sums(&mut self, other: &NimSet, value: u32) {
        for (place, &word) in other.0.iter().enumerate() {
            if word == 0 {
                continue;
            }
            let (mut word, mut bits) = (word, value % 64);
            while bits != 0 && word != u64::MAX {
                let (mask, shift) = (WITHOUT_BIT[bits.trailing_zeros() as usize], 1 << bits.trailing_zeros());
                word = ((word & mask) << shift) | ((word >> shift) & mask);
                bits &= bits - 1;
            }
            self.insert_word(place ^ (value as usize / 64), word);
        }
    }

    /// The least nim-value that is not in it.
    pub(crate) fn mex(&self) -> u32 {
        let full = self.0.iter().take_while(|&&word| word == u64::MAX).count();
        64 * full as u32 + self.0.get(full).map_or(0, |word| word.trailing_ones())
    }
}
