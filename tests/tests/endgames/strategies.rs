//! Strategies, compound thermographs and dissociations of random sums.

use cgt_core::Player::{Left, Right};
use cgt_core::{Dyadic, Form, Game, Player};
use cgt_games::Match;
use cgt_games::hot::{HotSum, Strategy};
use fastrand::Rng;

use crate::{cases, seeded};

/// Mostly hot, with threats, several options and now and then an infinitesimal.
fn random_game(random: &mut Rng, depth: u32) -> Game {
    if depth == 0 {
        return [Game::STAR, Game::UP, Game::from(2).tiny()].get(random.usize(..14)).copied().unwrap_or(Game::ZERO);
    }
    let [left, right] = Player::BOTH.map(|player| {
        let count = 1 + usize::from(random.u8(..4) == 0);
        let mut option = || {
            let (depth, gain) = (random.u32(..depth), Dyadic::new(random.i64(0..14), 1));
            random_game(random, depth) + Game::from(player.favour(gain))
        };
        Vec::from_iter((0..count).map(|_| option()))
    });
    Game::new(left, right)
}

fn random_sum(random: &mut Rng) -> (Vec<Game>, Form) {
    let parts = Vec::from_iter((0..random.usize(2..=3)).map(|_| random_game(random, 3)));
    (parts.clone(), parts.into_iter().map(Form::from).sum())
}

/// The score when `player` follows the strategy in a match, and the opponent tries every move outside the numbers.
fn worst_score(game: &mut Match, strategy: Strategy, player: Player) -> Dyadic {
    if let Some(score) = game.final_score().unwrap() {
        return score;
    }
    let moves = match game.turn() == player {
        true => vec![game.plan(strategy).unwrap().unwrap().chosen],
        false => {
            Vec::from_iter(game.moves().unwrap().into_iter().filter(|it| !it.moved_term().value().unwrap().is_number()))
        }
    };
    let score = |chosen| {
        game.play(&chosen).unwrap();
        let score = worst_score(game, strategy, player);
        game.undo();
        player.favour(score)
    };
    player.favour(moves.into_iter().map(score).min().unwrap())
}

#[test]
fn each_strategy_gets_its_guarantee_against_perfect_play() {
    let (mut random, mut slips) = (seeded(), 0);
    for _ in cases(60) {
        let (parts, form) = random_sum(&mut random);
        let (sum, total) = (HotSum::new(form).unwrap(), parts.iter().copied().sum::<Game>());
        let player = Player::BOTH[random.usize(..2)];
        for first in Player::BOTH {
            for strategy in [Strategy::Hotstrat, Strategy::Sentestrat, Strategy::Thermostrat, Strategy::Perfect] {
                let score = worst_score(&mut Match::new(form, first).unwrap(), strategy, player);
                let case = format!("{strategy} for {player} in {parts:?}, with {first} first, gets {score}");
                assert_eq!(sum.score_of(strategy, player, first).unwrap(), score, "{case}");
                assert!(player.likes(total.stop(first), score.clone()), "{case}");
                slips += usize::from(score != total.stop(first));
                let Some(promise) = sum.guarantee(strategy, player, first).unwrap() else { continue };
                let least =
                    sum.mean() - if first == player { Dyadic::ZERO } else { player.favour(sum.temperature().unwrap()) };
                assert!(player.likes(&score, &promise) && player.likes(&promise, &least), "{case}, not {promise}");
            }
        }
    }
    assert!(slips > 5);
}

#[test]
fn a_compound_thermograph_and_orthodox_moves_follow_their_definitions() {
    let mut random = seeded();
    for _ in cases(60) {
        let ((parts, form), player) = (random_sum(&mut random), Player::BOTH[random.usize(..2)]);
        let sum = HotSum::new(form).unwrap();
        let wall = |game: Game, side, tax: &Dyadic| game.cool(tax).unwrap().stop(side);
        let far =
            |tax: &Dyadic| parts.iter().fold(Dyadic::ZERO, |total, &part| total + wall(part, player.opponent(), tax));
        let width =
            |tax: &Dyadic| parts.iter().map(|&part| wall(part, Left, tax) - wall(part, Right, tax)).max().unwrap();
        let near = |tax: &Dyadic| far(tax) + player.favour(width(tax));
        let graph = sum.compound_thermograph(player).unwrap();
        for (side, expected) in [(player, &near as &dyn Fn(&Dyadic) -> Dyadic), (player.opponent(), &far)] {
            let exact = |point: &cgt_core::Breakpoint| {
                [&point.temperature, &point.value].map(|x| Dyadic::from_rational(x).unwrap())
            };
            for pair in graph.wall(side).windows(2) {
                let ([from, low], [to, high]) = (exact(&pair[0]), exact(&pair[1]));
                let middle = (&from + &to).half();
                assert_eq!(
                    [&from, &middle, &to].map(expected),
                    [low.clone(), (&low + &high).half(), high],
                    "{parts:?}"
                );
            }
        }
        let (peak, score) = graph.peak();
        assert_eq!(near(&peak), score);
        let tax = Dyadic::new(random.i64(0..24), 2);
        assert!(player.likes(&score, &near(&tax)) && (tax >= peak || near(&tax) != score));
        if !parts[0].is_number() {
            let worth = |option| player.favour(wall(option, player.opponent(), &tax));
            let best = parts[0].options(player).map(worth).max();
            let expected = Vec::from_iter(parts[0].options(player).filter(|&option| Some(worth(option)) == best));
            let moves = HotSum::new(parts[0].into()).unwrap().orthodox_moves(player, &tax).unwrap();
            assert_eq!(Vec::from_iter(moves.iter().map(|chosen| chosen.result().value().unwrap())), expected);
        }
    }
}

#[test]
fn a_dissociation_adds_up_to_its_game() {
    let mut random = seeded();
    for case in cases(60) {
        // With more temperatures than this, the coldest infinitesimals are huge.
        let is_simple = |game: &Game| game.followers().unwrap().into_iter().filter(|it| it.is_hot()).count() <= 2;
        let mut games = std::iter::repeat_with(|| random_game(&mut random, 2)).filter(is_simple);
        let first = games.next().unwrap();
        let parts = [first, games.find(|other| case % 2 == 0 || other.temperature() == first.temperature()).unwrap()];
        let (sum, total) = (HotSum::new(Form::from(parts[0]) + parts[1].into()).unwrap(), parts[0] + parts[1]);
        let particles = sum.dissociation().unwrap();
        assert!(particles.is_sorted_by(|a, b| a.0 > b.0));
        assert!(particles.iter().all(|&(_, particle)| particle.is_infinitesimal() && particle != Game::ZERO));
        let heated = particles.iter().map(|(temperature, particle)| particle.heat(temperature.clone().into()).unwrap());
        assert_eq!(heated.sum::<Game>() + Game::from(sum.mean()), total, "{parts:?}");
        assert_eq!(HotSum::new(total.into()).unwrap().dissociation().unwrap(), particles, "{parts:?}");
    }
}

#[test]
fn the_guarantees_hold_in_sums_far_too_large_to_add() {
    let mut random = seeded();
    let form: Form = (0..40).map(|_| Form::from(random_game(&mut random, 3))).sum();
    let strategies = [Strategy::Thermostrat, Strategy::Sentestrat];
    let mut game = Match::new(form, Left).unwrap();
    while game.final_score().unwrap().is_none() {
        game.play(&game.plan(strategies[game.turn()]).unwrap().unwrap().chosen).unwrap();
    }
    let score = game.final_score().unwrap().unwrap();
    for player in Player::BOTH {
        let promise = HotSum::new(form).unwrap().guarantee(strategies[player], player, Left).unwrap().unwrap();
        assert!(player.likes(&score, &promise));
    }
}
