//! The options of the positions being solved, as sums of values. This is compiled once, whatever the game.

use std::ops::Range;

use crate::game::canonical::{Antichain, value_of};
use crate::{Game, Player};

/// An option: a known value plus some terms.
#[derive(Clone)]
pub(super) struct Sum {
    pub(super) known: Game,
    pub(super) terms: Range<usize>,
}

/// Which sums a position's value comes from.
pub(super) enum Makeup {
    /// Left's options and Right's.
    Partizan([Range<usize>; 2]),
    /// The options of both.
    Impartial(Range<usize>),
    /// The one that it equals.
    Equal(usize),
}

pub(super) struct Sums {
    pub(super) sums: Vec<Sum>,
    /// The value of each term, with its sign, once it is solved.
    pub(super) values: Vec<Game>,
    easy: Vec<Game>,
    best: [Antichain; 2],
}

impl Sums {
    pub(super) fn new() -> Sums {
        Sums { sums: Vec::new(), values: Vec::new(), easy: Vec::new(), best: Player::BOTH.map(Antichain::new) }
    }

    /// The value of a position whose terms are all solved.
    pub(super) fn value(&mut self, makeup: Makeup) -> Game {
        match makeup {
            Makeup::Equal(index) => self.total(&self.sums[index]),
            Makeup::Impartial(sums) => {
                // By Sprague and Grundy's theorem, it is the least nimber that is not an option.
                let options = self.sums[sums].iter().map(|sum| self.total(sum));
                Game::small_mex(options.clone()).unwrap_or_else(|| Game::new(options.clone(), options))
            }
            Makeup::Partizan([left, right]) => {
                self.find_best(Player::Left, left);
                self.find_best(Player::Right, right);
                value_of(&self.best)
            }
        }
    }

    #[inline(always)]
    fn total(&self, sum: &Sum) -> Game {
        self.values[sum.terms.clone()].iter().fold(sum.known, |total, &value| total + value)
    }

    #[inline(always)]
    fn find_best(&mut self, player: Player, sums: Range<usize>) {
        // Options that are one value plus a number come first. With luck they dominate the real sums unseen.
        self.easy.clear();
        let mut real_sums = sums.start;
        for index in sums.clone() {
            let sum = self.sums[index].clone();
            let easy = match self.values[sum.terms.clone()] {
                [only] if sum.known == Game::ZERO => Some(only),
                ref terms => terms.iter().try_fold(sum.known, |total, &value| {
                    (total.is_number() || value.is_number()).then(|| total + value)
                }),
            };
            if let Some(value) = easy {
                self.easy.push(value);
            } else {
                self.sums[real_sums] = sum;
                real_sums += 1;
            }
        }
        self.best[player].refill(&mut self.easy);
        for sum in &self.sums[sums.start..real_sums] {
            if !self.best[player].outclasses_sum(self.values[sum.terms.clone()].iter().copied().chain([sum.known])) {
                let total = self.total(sum);
                self.best[player].offer(total);
            }
        }
    }
}
