//! Random choices that are the same on every machine and in every release.

use twox_hash::XxHash64;

/// The choices of one step: the hashes of a count.
pub(super) struct Dice {
    seed: u64,
    thrown: u64,
}

impl Dice {
    pub fn new(seed: u64, climber: u32, step: u64) -> Dice {
        let seed =
            [climber.into(), step].iter().fold(seed, |seed, word: &u64| XxHash64::oneshot(seed, &word.to_le_bytes()));
        Dice { seed, thrown: 0 }
    }

    /// A number from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        self.thrown += 1;
        ((u128::from(XxHash64::oneshot(self.seed, &self.thrown.to_le_bytes())) * count as u128) >> 64) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// One of the items, of which there must be some.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
