//! Random games.

use cgt_core::{Game, day};
use cgt_tests::Tree;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// That many cases, the same in every run. `CGT_SEED` and `CGT_EFFORT` give others, and that many times more.
pub fn seeded(cases: u32) -> ProptestConfig {
    let setting = |name| std::env::var(name).map_or(1, |text| text.parse().unwrap());
    let (cases, rng_seed) = (cases * setting("CGT_EFFORT") as u32, RngSeed::Fixed(setting("CGT_SEED")));
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        max_global_rejects: u32::MAX,
        ..ProptestConfig::default()
    }
}

/// A tree, which shows as it is written when a law fails.
#[derive(Clone, Copy)]
pub struct Sample(pub Tree);

impl std::fmt::Debug for Sample {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} (tree {:?})", self.0.game(), self.0)
    }
}

pub fn closed(eighths: i64, ups: i64, heap: u32) -> Tree {
    Tree::number(eighths, 3) + Tree::up().times(ups) + Tree::nimber(heap)
}

fn nested(leaf: impl Strategy<Value = Tree> + 'static, depth: u32, fewest: usize) -> impl Strategy<Value = Sample> {
    let branch = move |inner: BoxedStrategy<Tree>| {
        (vec(inner.clone(), fewest..=3), vec(inner, fewest..=3)).prop_map(|(left, right)| Tree::new(left, right))
    };
    leaf.prop_recursive(depth, 40, 3, branch).prop_map(Sample)
}

/// Braces around numbers and infinitesimals, with Left's options pushed up now and then so that it is often hot.
pub fn form() -> impl Strategy<Value = Sample> {
    let leaf = prop_oneof![
        (-3..=3i64).prop_map(|integer| closed(8 * integer, 0, 0)),
        (-6..=6i64, 0..=1u32).prop_map(|(halves, heap)| closed(4 * halves, 0, heap)),
        (-2..=2i64, 0..=3u32).prop_map(|(ups, heap)| closed(0, ups, heap)),
        (-12..=12i64, -2..=2i64, 0..=2u32).prop_map(|(eighths, ups, heap)| closed(eighths, ups, heap)),
    ];
    prop_oneof![nested(leaf, 3, 0), hot(3).prop_map(Sample), day_3(), all_small()]
}

fn hot(depth: u32) -> BoxedStrategy<Tree> {
    let leaf = (-1..=1i64, -1..=1i64, 0..=1u32).prop_map(|(halves, ups, heap)| closed(4 * halves, ups, heap));
    if depth == 0 {
        return leaf.boxed();
    }
    let side = |sign: i64| {
        let option = (hot(depth - 1), 0..=4i64).prop_map(move |(tree, halves)| tree + Tree::number(sign * halves, 1));
        vec(option, 1..=2)
    };
    prop_oneof![1 => leaf, 2 => (side(1), side(-1)).prop_map(|(left, right)| Tree::new(left, right))].boxed()
}

pub fn all_small() -> impl Strategy<Value = Sample> {
    nested((-3..=3i64, 0..=2u32).prop_map(|(ups, heap)| closed(0, ups, heap)), 3, 1)
}

pub fn day_3() -> impl Strategy<Value = Sample> {
    select(day(3).unwrap()).prop_map(|game| Sample(game.into()))
}

/// The engine's answer has exactly the options of the naive canonical form, all the way down.
#[track_caller]
pub fn agree(game: Game, tree: Tree) {
    assert!(Tree::from(game) == tree.canonical(), "{game} is not the canonical form of {}", tree.canonical().game());
}
