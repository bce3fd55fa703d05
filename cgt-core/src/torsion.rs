//! The order of a value in the group: the least number of copies that add up to 0.
//!
//! A finite order is a power of two (Norton), so only repeated doubles need be tried.

use crate::{Dyadic, Game, checkpoint};

impl Game {
    /// The least `n` from 1 to `bound` such that `n` copies add up to 0, if there is one.
    pub fn order(self, bound: u64) -> Option<u64> {
        // Mean, freezing and atomic weight all keep sums, and are far cheaper than large multiples.
        if self.dyadic_mean() != Dyadic::ZERO {
            return None;
        }
        let image = if self.is_hot() {
            Some(self.freeze())
        } else {
            self.is_all_small().then(|| self.atomic_weight().ok()).flatten()
        };
        if let Some(image) = image.filter(|&image| image != Game::ZERO) {
            crate::recurse(|| image.order(bound))?;
        }
        let (mut multiple, mut count) = (self, 1u64);
        while multiple != Game::ZERO {
            checkpoint();
            count = count.checked_mul(2).filter(|&count| count <= bound)?;
            if multiple == -multiple {
                break;
            }
            // Every multiple of a positive game is positive, and likewise for a negative one.
            if multiple.partial_cmp(&Game::ZERO).is_some() {
                return None;
            }
            multiple += multiple;
        }
        (count <= bound).then_some(count)
    }
}
