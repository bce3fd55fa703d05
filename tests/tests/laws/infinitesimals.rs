//! Atomic weights, uptimals and orders in the group.

use std::cmp::Ordering;

use cgt_core::{Game, day};
use cgt_tests::Tree;
use num_bigint::BigInt;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::samples::{Sample, all_small, form, seeded};

fn remote_star(tree: Tree) -> Tree {
    Tree::nimber(tree.height() as u32 + 2)
}

/// `W` is the atomic weight exactly when `G - W·^` lies between `v` and `^`, beside a remote star.
fn is_weight(weight: Game, tree: Tree) -> bool {
    let rest = tree - Tree::from(weight).norton(Tree::up());
    (remote_star(rest) - Tree::up()).is_at_most(rest) && rest.is_at_most(remote_star(rest) + Tree::up())
}

#[test]
fn an_infinitesimal_of_day_three_has_its_atomic_weight_or_none() {
    let mut weighed = 0;
    for game in day(3).unwrap() {
        match game.atomic_weight() {
            Ok(weight) => assert!(is_weight(weight, game.into()), "{game}"),
            Err(_) => assert!(!game.is_all_small(), "{game}"),
        }
        weighed += usize::from(game.atomic_weight().is_ok());
    }
    assert!((67..=292).contains(&weighed));
}

#[test]
fn the_order_is_the_least_multiple_that_is_zero() {
    for game in day(3).unwrap() {
        let least = (1..=8).find(|&count| game.times(&count.into()) == Game::ZERO);
        assert_eq!(game.order(8), least, "{game}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn atomic_weights_meet_their_definition_and_add(Sample(g) in all_small(), Sample(h) in all_small()) {
        let weight = |game: Game| game.atomic_weight().unwrap();
        assert!(is_weight(weight(g.game()), g.canonical()));
        assert_eq!(weight(g.game() + h.game()), weight(g.game()) + weight(h.game()));
    }

    #[test]
    fn the_bracket_is_the_tightest(Sample(g) in all_small()) {
        let (low, high) = g.game().up_bracket().unwrap();
        let ups = |count: BigInt| Tree::up().times(count.try_into().unwrap());
        assert!(ups(low.clone()).is_at_most(g) && !ups(low + 1).is_at_most(g));
        assert!(g.is_at_most(ups(high.clone())) && !g.is_at_most(ups(high - 1)));
    }

    #[test]
    fn the_remote_star_is_any_large_enough_nimber(Sample(g) in form()) {
        let expected = match (g.is_at_most(remote_star(g)), remote_star(g).is_at_most(g)) {
            (true, _) => Some(Ordering::Less),
            (_, true) => Some(Ordering::Greater),
            _ => None,
        };
        assert_eq!(g.game().compare_with_remote_star(), expected);
    }

    #[test]
    fn an_uptimal_gives_back_its_digits(mut digits in vec(-3..=3i64, 0..5), heap in 0..4u32, number in -2..=2i64) {
        while digits.pop_if(|digit| *digit == 0).is_some() {}
        let powers = (1..).zip(&digits).map(|(n, &digit)| Game::up_power(n).unwrap().times(&digit.into()));
        let uptimal = (powers.sum::<Game>() + Game::nimber(heap) + Game::from(number)).uptimal().unwrap();
        let digits: Vec<BigInt> = digits.into_iter().map(BigInt::from).collect();
        assert_eq!((uptimal.digits, uptimal.nimber, uptimal.number), (digits, heap.into(), number.into()));
    }
}
