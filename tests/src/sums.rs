//! The ways to combine two trees.

use std::ops::{Add, Sub};

use cgt_core::Player::{self, Left, Right};

use crate::Tree;
use crate::tree::remember;

/// The canonical form of the sum.
impl Add for Tree {
    type Output = Tree;

    fn add(self, h: Tree) -> Tree {
        remember!((Tree, Tree) => Tree, (self, h), {
            Tree::with(|player| [self.each(player, |g| g + h), h.each(player, |h| self + h)].concat()).canonical()
        })
    }
}

impl Sub for Tree {
    type Output = Tree;

    fn sub(self, other: Tree) -> Tree {
        self + -other
    }
}

impl Tree {
    /// The sum of `count` copies, or of that many negatives.
    pub fn times(self, count: i64) -> Tree {
        (0..count.abs()).fold(Tree::zero(), |sum, _| if count < 0 { sum - self } else { sum + self })
    }

    /// `G:H = {GL, G:HL | GR, G:HR}`.
    pub fn ordinal_sum(self, h: Tree) -> Tree {
        remember!((Tree, Tree) => Tree, (self, h), {
            Tree::with(|player| [self.options(player), h.each(player, |h| self.ordinal_sum(h))].concat())
        })
    }

    /// A move is made in both.
    pub fn conjunctive(self, h: Tree) -> Tree {
        remember!((Tree, Tree) => Tree, (self, h), Tree::with(|player| self.pairs(h, [player; 2], Tree::conjunctive)))
    }

    /// A move is made in either or both.
    pub fn selective(self, h: Tree) -> Tree {
        remember!((Tree, Tree) => Tree, (self, h), Tree::with(|player| {
            let in_one = [self.each(player, |g| g.selective(h)), h.each(player, |h| self.selective(h))].concat();
            [in_one, self.pairs(h, [player; 2], Tree::selective)].concat()
        }))
    }

    /// Conway's product.
    pub fn product(self, h: Tree) -> Tree {
        remember!((Tree, Tree) => Tree, (self, h), {
            let options = |movers| self.pairs(h, movers, |a, b| a.product(h) + self.product(b) - a.product(b));
            let sides = [[[Left, Left], [Right, Right]], [[Left, Right], [Right, Left]]];
            Tree::with(|player| sides[player].map(options).concat()).canonical()
        })
    }

    fn pairs(self, h: Tree, movers: [Player; 2], join: impl Fn(Tree, Tree) -> Tree) -> Vec<Tree> {
        self.options(movers[0]).into_iter().flat_map(|a| h.each(movers[1], |b| join(a, b))).collect()
    }
}
