//! Temperature theory.

use cgt_core::{Dyadic, Game, Player, day};
use cgt_tests::Tree;
use proptest::prelude::*;

use crate::samples::{Sample, agree, all_small, day_3, form, seeded};

fn number(game: Game) -> Dyadic {
    game.as_number().unwrap()
}

fn check_cooling(tree: Tree, t: Tree) {
    let (game, tax) = (tree.game(), number(t.game()));
    agree(game.cool(&tax).unwrap(), tree.cool(t));
    for player in Player::BOTH {
        let wall = game.thermograph().unwrap().wall_at(player, &tax.to_rational());
        assert_eq!(wall, Some(tree.wall(player, t).game().mean()), "{game} at {tax}");
    }
}

fn check_temperature(tree: Tree) {
    let game = tree.game();
    let naive = [tree.mean(), tree.temperature()].map(|figure| number(figure.game()).to_rational());
    assert_eq!([game.mean(), game.temperature()], naive, "{game}");
    if !game.is_integer() {
        check_cooling(tree, tree.temperature());
    }
    agree(game.freeze(), if tree.is_number() { tree } else { tree.cool(tree.temperature()) });
}

/// Whether the player likes `g` as much as `h`, infinitesimals aside.
fn nearly_likes(player: Player, g: Tree, h: Tree) -> bool {
    (g - h).stop(player.opponent()).is_liked_over(Tree::zero(), player)
}

/// Grossman and Siegel's definition, which just one game infinitesimally close to a given one meets.
fn is_reduced(tree: Tree) -> bool {
    let is_simplified = |g: Tree, player: Player| {
        let options = g.options(player);
        options.iter().all(|&option| {
            !options.iter().any(|&other| other != option && nearly_likes(player, other, option))
                && !option.options(player.opponent()).into_iter().any(|reply| nearly_likes(player, g, reply))
        })
    };
    let is_hot = |g: Tree| g.stop(Player::Left) != g.stop(Player::Right);
    tree.followers()
        .into_iter()
        .all(|g| g.is_number() || is_hot(g) && Player::BOTH.into_iter().all(|p| is_simplified(g, p)))
}

fn check_reduced(game: Game) {
    assert!((game - game.reduced()).is_infinitesimal(), "{game}");
    assert!(is_reduced(game.reduced().into()), "{game}");
}

#[test]
fn all_of_day_three_cools_and_reduces_by_the_definitions() {
    for game in day(3).unwrap() {
        check_temperature(game.into());
        check_reduced(game);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn cooling_is_the_naive_one(Sample(g) in form(), quarters in -3..=10i64) {
        check_temperature(g.canonical());
        check_cooling(g.canonical(), Tree::number(quarters, 2));
    }

    #[test]
    fn heating_is_the_naive_one(Sample(g) in form(), Sample(s) in day_3(), place in 0..22usize) {
        let (g, t) = (g.canonical(), day(2).unwrap()[place]);
        prop_assume!(g.height() <= 5 && g.followers().len() <= 10);
        agree(g.game().heat(t).unwrap(), g.heat(t.into()));
        if g.height() <= 3 {
            agree(g.game().overheat(t, s.game()).unwrap(), g.overheat(t.into(), s));
            agree(g.game().norton(t).unwrap(), g.norton(t.into()));
        }
    }

    #[test]
    fn the_reduced_form_meets_its_definition(Sample(g) in form(), Sample(h) in day_3()) {
        check_reduced(g.game());
        check_reduced(g.game() + h.game());
    }

    #[test]
    fn incentives_are_the_best_gains(Sample(g) in form()) {
        let g = g.canonical();
        let gains = [g.each(Player::Left, |option| option - g), g.each(Player::Right, |option| g - option)].concat();
        let mut best: Vec<Tree> = gains.iter().copied().filter(|&a| gains.iter().all(|&b| a == b || !a.is_at_most(b))).collect();
        let mut engines: Vec<Tree> = g.game().incentives().unwrap().into_iter().map(Tree::from).collect();
        best.sort();
        best.dedup();
        engines.sort();
        assert_eq!(engines, best);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn means_add_and_cooling_keeps_sums_and_order(Sample(g) in form(), Sample(h) in form(), s in 0..=20i64, t in 0..=20i64) {
        let (g, h, s, t) = (g.game(), h.game(), Dyadic::new(s, 3), Dyadic::new(t, 3));
        let cool = |game: Game, tax: &Dyadic| game.cool(tax).unwrap();
        assert_eq!((g + h).mean(), g.mean() + h.mean());
        assert!((g + h).temperature() <= g.temperature().max(h.temperature()));
        assert_eq!(cool(g + h, &t), cool(g, &t) + cool(h, &t));
        assert_eq!(cool(cool(g, &s), &t), cool(g, &(&s + &t)));
        if g <= h {
            assert!(cool(g, &t) <= cool(h, &t));
        }
    }

    #[test]
    fn the_reduced_form_ignores_infinitesimals(Sample(g) in form(), Sample(h) in form(), Sample(small) in all_small()) {
        let (g, h) = (g.game(), h.game());
        assert_eq!((g + small.game()).reduced(), g.reduced());
        assert_eq!((g + Game::from(1).tiny()).reduced(), g.reduced());
        assert_eq!((g.reduced() + h.reduced()).reduced(), (g + h).reduced());
    }

    #[test]
    fn the_confusion_interval_holds_the_confused_numbers(Sample(g) in form(), sixteenths in -40..=40i64) {
        let stops = Player::BOTH.map(|player| g.game().stop(player));
        for x in stops.into_iter().chain([Dyadic::new(sixteenths, 4)]) {
            let tree = Tree::from(Game::from(x.clone()));
            assert_eq!(g.game().confusion_interval().contains(&x), !g.is_at_most(tree) && !tree.is_at_most(g));
        }
    }
}
