//! How a game on heaps is taught.

use cgt_core::Teaching;
use num_traits::ToPrimitive;

use super::{Heaps, Periodicity};
use crate::lessons::GOAL;

const DAISY: [&str; 2] = [
    "The first move opens the ring into one row. The next player can pluck the middle of that row: one petal if its \
     length is odd, and two if it is even. That leaves two equal rows.",
    "From then on, that player copies every move in the other row. Someone who copies always has a move, and so \
     plucks the last petal. The only way to stop this is to pluck the whole ring at once.",
];

impl Heaps {
    pub(super) fn lesson_plan(&self) -> Teaching {
        let mut rules = vec![format!("{} {GOAL}", self.what_is_allowed())];
        if self.is_ring {
            rules.extend(DAISY.map(String::from));
            return Teaching::Argument { rules, aim: "pluck the whole ring" };
        }
        let (game, same_game) = (self.game.clone(), self.game.clone());
        Teaching::Heaps {
            rules,
            heaps: self.heaps.clone(),
            can_split: self.can_split(),
            heap: Box::new(move |size| game.position([size]).into()),
            period: Box::new(move |last| match same_game.period(last.to_usize().filter(|&last| last < 1 << 20)) {
                Ok(Periodicity::Proved { period, first_heap }) => Some([first_heap, period]),
                _ => None,
            }),
        }
    }
}
