//! Game trees, and their order.

use std::cell::RefCell;
use std::ops::Neg;

use cgt_core::Player::{self, Left, Right};
use cgt_core::{Form, Game};
use indexmap::IndexSet;
use rustc_hash::FxHashMap;

/// A game tree. Two are `==` if they have the same sets of options. It belongs to the thread that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tree(usize);

thread_local! {
    static TREES: RefCell<IndexSet<[Vec<Tree>; 2]>> = RefCell::default();
}

/// Evaluates the body once for each key.
macro_rules! remember {
    ($key_type:ty => $answer_type:ty, $key:expr, $body:expr) => {{
        thread_local!(static ANSWERS: std::cell::RefCell<rustc_hash::FxHashMap<$key_type, $answer_type>> = Default::default());
        let key = $key;
        ANSWERS.with_borrow(|answers| answers.get(&key).cloned()).unwrap_or_else(|| {
            let answer: $answer_type = cgt_core::recurse(|| $body);
            ANSWERS.with_borrow_mut(|answers| answers.entry(key).or_insert(answer).clone())
        })
    }};
}
pub(crate) use remember;

impl Tree {
    /// `{left | right}`.
    pub fn new(left: impl IntoIterator<Item = Tree>, right: impl IntoIterator<Item = Tree>) -> Tree {
        let mut sides: [Vec<Tree>; 2] = [left.into_iter().collect(), right.into_iter().collect()];
        for side in &mut sides {
            side.sort();
            side.dedup();
        }
        Tree(TREES.with_borrow_mut(|trees| trees.insert_full(sides).0))
    }

    /// The tree in which each player has the options that `side` gives.
    pub fn with(mut side: impl FnMut(Player) -> Vec<Tree>) -> Tree {
        Tree::new(side(Left), side(Right))
    }

    /// `{|}`.
    pub fn zero() -> Tree {
        Tree::new([], [])
    }

    /// `numerator / 2^exponent`.
    pub fn number(numerator: i64, exponent: u32) -> Tree {
        remember!((i64, u32) => Tree, (numerator, exponent), match (numerator, exponent) {
            (0, _) => Tree::zero(),
            (..0, _) => -Tree::number(-numerator, exponent),
            (_, 0) => Tree::new([Tree::number(numerator - 1, 0)], []),
            _ if numerator % 2 == 0 => Tree::number(numerator / 2, exponent - 1),
            _ => Tree::new([Tree::number(numerator - 1, exponent)], [Tree::number(numerator + 1, exponent)]),
        })
    }

    /// `*heap`.
    pub fn nimber(heap: u32) -> Tree {
        remember!(u32 => Tree, heap, Tree::with(|_| (0..heap).map(Tree::nimber).collect()))
    }

    /// `{0|*}`.
    pub fn up() -> Tree {
        Tree::new([Tree::zero()], [Tree::nimber(1)])
    }

    /// The player's options.
    pub fn options(self, player: Player) -> Vec<Tree> {
        TREES.with_borrow(|trees| trees[self.0][player].clone())
    }

    /// What `f` makes of each of the player's options.
    pub fn each(self, player: Player, f: impl FnMut(Tree) -> Tree) -> Vec<Tree> {
        self.options(player).into_iter().map(f).collect()
    }

    /// `G <= H` unless some `GL >= H` or some `HR <= G`.
    pub fn is_at_most(self, h: Tree) -> bool {
        remember!((Tree, Tree) => bool, (self, h), {
            !self.options(Left).into_iter().any(|option| h.is_at_most(option))
                && !h.options(Right).into_iter().any(|option| option.is_at_most(self))
        })
    }

    /// Whether the player likes it at least as much as `other`.
    pub fn is_liked_over(self, other: Tree, player: Player) -> bool {
        if player == Left { other.is_at_most(self) } else { self.is_at_most(other) }
    }

    /// Whether the two have the same value.
    pub fn equals(self, other: Tree) -> bool {
        self.is_at_most(other) && other.is_at_most(self)
    }

    /// Its height.
    pub fn height(self) -> u64 {
        remember!(Tree => u64, self, {
            Player::BOTH.into_iter().flat_map(|player| self.options(player)).map(|o| o.height() + 1).max().unwrap_or(0)
        })
    }

    /// Every subposition, itself first.
    pub fn followers(self) -> Vec<Tree> {
        let (mut found, mut next) = (IndexSet::from([self]), 0);
        while let Some(&tree) = found.get_index(next) {
            found.extend(Player::BOTH.into_iter().flat_map(|player| tree.options(player)));
            next += 1;
        }
        found.into_iter().collect()
    }

    /// The same tree, for the real engine.
    pub fn form(self) -> Form {
        remember!(Tree => Form, self, {
            Form::new(self.options(Left).into_iter().map(Tree::form), self.options(Right).into_iter().map(Tree::form))
        })
    }

    /// What the real engine makes of it.
    pub fn game(self) -> Game {
        self.form().value().expect("braces have a value")
    }
}

/// The tree of the options that the real engine gives.
impl From<Game> for Tree {
    fn from(game: Game) -> Tree {
        fn copy(game: Game, known: &mut FxHashMap<Game, Tree>) -> Tree {
            if !known.contains_key(&game) {
                let tree = Tree::with(|player| game.options(player).map(|option| copy(option, known)).collect());
                known.insert(game, tree);
            }
            known[&game]
        }
        copy(game, &mut FxHashMap::default())
    }
}

impl Neg for Tree {
    type Output = Tree;

    fn neg(self) -> Tree {
        remember!(Tree => Tree, self, Tree::with(|player| self.each(player.opponent(), Tree::neg)))
    }
}
