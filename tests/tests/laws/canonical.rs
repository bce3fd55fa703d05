//! Canonical forms, order, sums and writing.

use cgt_core::{ClosedForm, Dyadic, Game, Player, Style, day, sort};
use cgt_tests::Tree;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::samples::{Sample, agree, closed, form, seeded};

#[test]
fn the_days_are_those_of_the_naive_engine() {
    let mut trees = vec![Tree::zero()];
    for n in 1..=3 {
        let mut sides = vec![Vec::new()];
        for &tree in &trees {
            let is_apart =
                |side: &&Vec<Tree>| side.iter().all(|&other| !tree.is_at_most(other) && !other.is_at_most(tree));
            sides.extend(sides.iter().filter(is_apart).map(|side| [side, &[tree][..]].concat()).collect::<Vec<_>>());
        }
        trees = sides.iter().flat_map(|a| sides.iter().map(|b| Tree::new(a.clone(), b.clone()).canonical())).collect();
        trees.sort();
        trees.dedup();
        let mut engines: Vec<Tree> = day(n).unwrap().into_iter().map(Tree::from).collect();
        engines.sort();
        assert_eq!(engines, trees);
    }
}

#[test]
fn closed_forms_agree_with_their_expansions() {
    let parts: Vec<_> =
        [0, 8, -3].into_iter().flat_map(|x| (-4..=4).flat_map(move |u| (0..4).map(move |n| (x, u, n)))).collect();
    let value = |&(eighths, ups, heap): &(i64, i64, u32)| {
        Game::from(ClosedForm { number: Dyadic::new(eighths, 3), ups: ups.into(), nimber: heap.into() })
    };
    let expansion = |&(eighths, ups, heap): &(i64, i64, u32)| closed(eighths, ups, heap);
    for a in &parts {
        agree(value(a), expansion(a));
        assert_eq!(expansion(a).game(), value(a));
        assert_eq!(value(a).birthday(), expansion(a).height().into());
        for b in parts.iter().filter(|(eighths, ..)| *eighths == 0) {
            assert_eq!(value(a) <= value(b), expansion(a).is_at_most(expansion(b)));
            agree(value(a) + value(b), expansion(a) + expansion(b));
        }
    }
}

#[test]
fn named_values_agree_with_their_definitions() {
    let (zero, star) = (Tree::zero(), Tree::nimber(1));
    let mut sum = zero;
    for n in 1..=6 {
        let power = Tree::new([zero], [star - sum]);
        sum = sum + power;
        agree(Game::up_power(n).unwrap(), power);
        agree(Game::up_power_sum(n).unwrap(), sum);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_canonical_form_is_the_naive_one(Sample(g) in form()) {
        let (game, tree) = (g.game(), g.canonical());
        agree(game, g);
        assert_eq!(tree.game(), game);
        assert_eq!(game.birthday(), tree.height().into());
        assert_eq!((game.is_number(), game.is_all_small()), (tree.is_number(), tree.is_all_small()));
        assert_eq!(game.followers().unwrap().len(), tree.followers().len());
        agree(-game, -g);
        for player in Player::BOTH {
            agree(game.stop(player).into(), tree.stop(player));
        }
    }

    #[test]
    fn the_order_is_the_naive_one(Sample(g) in form(), Sample(h) in form()) {
        // Followers of one game are close to each other, so their stops seldom settle it.
        for a in g.followers().into_iter().take(8) {
            for b in [g, h, -g].into_iter().chain(g.options(Player::Left)) {
                assert_eq!(a.game() <= b.game(), a.is_at_most(b));
                assert_eq!(a.game() == b.game(), a.equals(b));
            }
        }
    }

    #[test]
    fn every_style_and_serde_read_back(Sample(g) in form(), Sample(h) in form()) {
        let game = g.game() + h.game();
        for &style in Style::ALL {
            assert_eq!(cgt_parse::game(&game.text(style, 1 << 26).unwrap()), Ok(game));
        }
        assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(), game);
    }

    #[test]
    fn values_form_an_ordered_group(Sample(g) in form(), Sample(h) in form(), Sample(k) in form()) {
        let [g, h, k] = [g, h, k].map(Tree::game);
        assert_eq!(((g + h) + k, g + h, g - g, g + Game::ZERO), (g + (h + k), h + g, Game::ZERO, g));
        assert_eq!((g + h - h, -(g + h)), (g, -g - h));
        assert_eq!((g + k).partial_cmp(&(h + k)), g.partial_cmp(&h));
        assert_eq!(g.times(&(-3).into()), -g - g - g);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_sum_is_the_naive_one(Sample(g) in form(), Sample(h) in form()) {
        agree(g.game() + h.game(), g.canonical() + h.canonical());
    }

    #[test]
    fn other_sums_are_the_naive_ones(Sample(g) in form(), Sample(h) in form()) {
        // A canonical form is written as a value, which is where the shortcuts apply.
        for (g, g_form) in [(g, g.form()), (g.canonical(), g.game().into())] {
            let (h, h_form) = (h.canonical(), h.game().into());
            agree(g_form.ordinal_sum(h_form).value().unwrap(), g.ordinal_sum(h));
            agree(g_form.conjunctive(h_form).value().unwrap(), g.conjunctive(h));
            if g.followers().len() * h.followers().len() < 60 {
                agree(g_form.selective(h_form).value().unwrap(), g.selective(h));
            }
        }
    }

    #[test]
    fn sorting_extends_the_order(samples in vec(form(), 0..30)) {
        let mut games: Vec<Game> = samples.iter().map(|sample| sample.0.game()).collect();
        let mut reversed: Vec<Game> = games.iter().rev().copied().collect();
        sort(&mut games);
        sort(&mut reversed);
        assert_eq!(games, reversed);
        assert!((0..games.len()).all(|place| !games[..place].iter().any(|&before| games[place] < before)));
    }
}

#[test]
fn other_sums_and_products_of_small_values_are_the_naive_ones() {
    let games =
        [day(2).unwrap(), vec![Game::from(3), Game::from(-3), Game::nimber(3u8), Dyadic::new(3, 2).into()]].concat();
    for (&g, &h) in games.iter().flat_map(|g| games.iter().map(move |h| (g, h))) {
        let ([g_tree, h_tree], [g_form, h_form]) = ([g, h].map(Tree::from), [g, h].map(cgt_core::Form::from));
        agree(g.ordinal_sum(h).unwrap(), g_tree.ordinal_sum(h_tree));
        agree(g_form.conjunctive(h_form).value().unwrap(), g_tree.conjunctive(h_tree));
        agree(g_form.selective(h_form).value().unwrap(), g_tree.selective(h_tree));
        if g_tree.height() + h_tree.height() <= 5 {
            agree(g.conway_product(h).unwrap(), g_tree.product(h_tree));
        }
    }
}

#[test]
fn a_long_wide_sum_is_its_terms_added_one_by_one() {
    let switch = Game::new([Game::from(1)], [Game::from(-1)]);
    let terms = [switch, Game::UP, Game::nimber(3u8), Dyadic::new(2001, 1).into()].repeat(41);
    assert_eq!(terms.iter().copied().sum::<Game>(), terms.iter().fold(Game::ZERO, |total, &term| total + term));
}
