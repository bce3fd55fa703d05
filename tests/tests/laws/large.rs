//! Values at and past the edge of what fits a word, and closed forms too large to be played through.

use cgt_core::{Dyadic, Game, Player};
use cgt_tests::Tree;
use num_bigint::BigInt;
use proptest::prelude::*;
use proptest::sample::select;

use crate::samples::{Sample, agree, day_3, form, seeded};

fn shift() -> impl Strategy<Value = Game> {
    let narrow_edge = [(126, 0), (127, 0), (255, 1), (16_383, 7), (128, 0), (1, 7), (1, 8)];
    let medium_edge =
        [(1000, 0), ((1 << 24) - 1, 0), ((1 << 24) - 1, 2), (1, 24), (1, 25), (127 << 24, 0), (1 << 31, 0)];
    let numbers = [&narrow_edge[..], &medium_edge, &[(3, 40), (i64::MAX, 0), (i64::MAX, 70)]].concat();
    let number = |(numerator, exponent), sign: i64| Game::from(Dyadic::new(BigInt::from(numerator) * sign, exponent));
    (select(numbers), select(vec![1, -1])).prop_map(move |(parts, sign)| number(parts, sign))
}

/// `game + shift`, built option by option, as the translation theorem allows.
fn rebuilt(game: Game, shift: Game) -> Game {
    let [left, right] = Player::BOTH.map(|player| game.options(player).map(move |option| rebuilt(option, shift)));
    if game.is_number() { game + shift } else { Game::new(left, right) }
}

/// `game` with its numbers multiplied by `2^power`. Order and sums do not notice, while no number is simplified.
fn stretched(game: Game, power: i64) -> Game {
    let factor = if power < 0 { Dyadic::new(1, -power as u64) } else { Dyadic::from(BigInt::from(1) << power) };
    let [left, right] = Player::BOTH.map(|player| game.options(player).map(move |option| stretched(option, power)));
    game.as_number().map_or_else(|| Game::new(left, right), |number| Game::from(number * factor))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn adding_a_number_of_any_size_changes_nothing_else(Sample(g) in form(), Sample(h) in form(), x in shift(), y in shift()) {
        let (g, h) = (g.game(), h.game());
        assert_eq!((rebuilt(g, x), g + x - x, -(g + x)), (g + x, g, -g - x));
        assert_eq!((g + x).partial_cmp(&(h + x)), g.partial_cmp(&h));
        assert_eq!((g + x) + (h + y), (g + h) + (x + y));
        assert_eq!(((g + x).reduced(), (g + x).mean()), (g.reduced() + x, g.mean() + x.mean()));
    }

    #[test]
    fn stretching_keeps_order_and_sums(Sample(g) in form(), Sample(h) in form(), power in select(vec![-70, -24, -23, -22, -7, -6, 5, 6, 20, 28, 29, 30, 70])) {
        let (g, h) = (g.game(), h.game());
        let (big_g, big_h) = (stretched(g, power), stretched(h, power));
        assert_eq!(stretched(big_g, -power), g);
        assert_eq!(big_g.partial_cmp(&big_h), g.partial_cmp(&h));
        assert_eq!(big_g + big_h, stretched(g + h, power));
    }

    #[test]
    #[ignore = "slow"]
    fn games_of_mixed_scales_agree_with_their_sums(Sample(g) in day_3(), Sample(h) in day_3(), x in shift(), y in shift()) {
        let (g, h) = (g.game(), h.game());
        let (first, second) = (Game::new([g + x], [h + y]), Game::new([h + y, g], [g - x]));
        assert_eq!(first.partial_cmp(&second), (first - second).partial_cmp(&Game::ZERO));
        assert_eq!((first + second - first, rebuilt(first, y)), (second, first + y));
    }

    #[test]
    fn huge_closed_forms_cancel(Sample(g) in form(), ups in select(vec![0i64, 4095, -4096, 1 << 40]), heap in select(vec![0u64, 1, 1 << 17, 1 << 60])) {
        let (switch, closed) = (Game::new([Game::from(9) + g.game()], [Game::from(-9)]), Game::ups(ups) + Game::nimber(heap));
        prop_assume!(g.game().closed_form().is_some());
        assert_eq!(switch + closed - closed, switch);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    #[ignore = "slow"]
    fn large_nimbers_and_many_ups_behave_as_their_trees(Sample(g) in day_3(), Sample(h) in day_3(), is_nimber: bool) {
        let large = if is_nimber { Tree::nimber(66) } else { Tree::up().times(66) };
        agree(g.game() + large.game(), g + large);
        assert_eq!((g.game() <= large.game(), large.game() <= h.game()), (g.is_at_most(large), large.is_at_most(h)));
        for tree in [Tree::new([large, g], [h]), Tree::new([large], [large, h]), Tree::new([Tree::new([g], [large])], [h])] {
            agree(tree.game(), tree);
        }
    }
}

/// A game whose leaves are nimbers of up to 24, some with ups or a number added.
fn among_nimbers() -> impl Strategy<Value = Sample> {
    let extras = [Tree::nimber(0), Tree::up(), -Tree::up(), Tree::new([Tree::nimber(0)], [])];
    let leaf = (0..24u32, 0..12usize).prop_map(move |(heap, extra)| match extras.get(extra) {
        Some(&extra) => Sample(Tree::nimber(heap) + extra),
        None => Sample(Tree::nimber(heap)),
    });
    leaf.prop_recursive(2, 12, 3, |inner| {
        let side = || (proptest::collection::vec(inner.clone(), 1..3), select(vec![0, 0, 13, 20]));
        let trees = |(others, heaps): (Vec<Sample>, u32)| {
            (0..heaps).map(Tree::nimber).chain(others.into_iter().map(|Sample(tree)| tree))
        };
        (side(), side()).prop_map(move |(left, right)| Sample(Tree::new(trees(left), trees(right))))
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn games_with_many_nimbers_behave_as_their_trees(Sample(g) in among_nimbers()) {
        agree(g.game(), g);
        for heap in (10..26).map(Tree::nimber) {
            assert_eq!((g.game() <= heap.game(), heap.game() <= g.game()), (g.is_at_most(heap), heap.is_at_most(g)));
        }
    }
}

#[test]
fn a_large_nimber_adds_to_tiny() {
    let (tiny, heap) = (Game::from(1).tiny(), Game::nimber(130u32));
    assert_eq!(tiny + heap, Game::new((0..=130u32).map(Game::nimber), [Game::new([heap], [heap - Game::from(1)])]));
}
