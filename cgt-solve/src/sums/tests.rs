use cgt_core::{Budget, Stop};
use fastrand::Rng;

use super::*;

fn braces(left: Game, right: Game) -> Game {
    Game::new([left], [right])
}

/// A game of any kind: mostly hot, with several options, fractions and infinitesimals here and there.
fn any_game(random: &mut Rng, depth: u32, centre: i64) -> Game {
    if depth == 0 || random.u8(..5) == 0 {
        let small =
            [Game::STAR, Game::UP, Game::DOWN, Game::nimber(2u8), Game::from(1).tiny(), Dyadic::new(1, 1).into()];
        return Game::from(centre) + small.get(random.usize(..14)).copied().unwrap_or(Game::ZERO);
    }
    let [left, right] = Player::BOTH.map(|player| {
        let count = 1 + random.usize(..5) / 4;
        let option = |_| {
            let shift = player.favour(random.i64(0..4));
            any_game(random, depth - 1, centre + shift)
        };
        (0..count).map(option).collect::<Vec<_>>()
    });
    Game::new(left, right)
}

/// Terms whose sum has a stop at 0 or close to it, so that little is settled on sight.
fn close_sum(random: &mut Rng) -> (Vec<Game>, Game) {
    let mut terms: Vec<Game> = (0..random.usize(2..6)).map(|_| any_game(random, 2, 0)).collect();
    match random.u8(..8) {
        0 => terms.push(-terms[0]),
        1 => terms.push(terms[0]),
        _ => {}
    }
    let sum: Game = terms.iter().copied().sum();
    let stop = sum.stop(Player::BOTH[random.usize(..2)]);
    let shift = Game::from(Dyadic::new(random.i64(-2..=2) / 2, random.u64(..12)) - stop);
    terms.push(shift);
    (terms, sum + shift)
}

#[test]
fn every_route_agrees_with_the_plain_sum() {
    let mut random = Rng::with_seed(1);
    for _ in 0..1500 {
        let (terms, sum) = close_sum(&mut random);
        assert_eq!((outcome(&terms), mean(&terms).to_rational()), (sum.outcome(), sum.mean()), "{terms:?}");
        let bound = any_game(&mut random, 1, 0);
        assert_eq!((compare(&terms, bound), at_least(&terms, bound)), (sum.partial_cmp(&bound), sum >= bound));
        for (player, most_lines_to_add) in Player::BOTH.into_iter().flat_map(|player| [(player, 0), (player, u64::MAX)])
        {
            let (mut asker, does_win) = (Asker::new(most_lines_to_add), sum.outcome().winner(player) == player);
            assert_eq!(asker.wins(&terms, player), does_win, "{terms:?}");
            let found = asker.winning_move(&terms, player).unwrap();
            assert_eq!(found.is_some(), does_win, "{terms:?}");
            if let Some((place, option)) = found {
                assert!(terms[place].options(player).any(|legal| legal == option));
                let after = terms.iter().enumerate().map(|(index, &term)| if index == place { option } else { term });
                assert!(player.likes(after.sum(), Game::ZERO), "{terms:?}");
            }
            assert_eq!(asker.stop(&terms, player), sum.stop(player), "{terms:?}");
        }
    }
}

fn hot_games(random: &mut Rng, count: usize) -> Vec<Game> {
    let game = |_| {
        let mut ends = [(); 3].map(|()| random.i64(-12..=12));
        ends.sort_unstable();
        let [c, b, a] = ends.map(Game::from);
        if random.bool() { braces(a, braces(b, c)) } else { braces(braces(a, b), c) }
    };
    (0..count).map(game).collect()
}

#[test]
fn a_tiny_table_changes_no_answer() {
    let mut random = Rng::with_seed(2);
    for _ in 0..60 {
        let terms = hot_games(&mut random, 8);
        let (sum, mut search) = (terms.iter().copied().sum::<Game>(), Search::new(Pieces::of(&terms).unwrap()));
        search.capacity = 3;
        for player in Player::BOTH {
            assert_eq!(search.stop(&terms, player), sum.stop(player), "{terms:?}");
        }
    }
}

#[test]
fn switches_are_taken_from_the_hottest_down() {
    let sizes: Vec<i64> = (0..60).map(|n| 4000 - n * n).collect();
    let switches: Vec<Game> = sizes.iter().map(|&size| braces(size.into(), (-size).into())).collect();
    let left_stop: i64 = sizes.chunks(2).map(|pair| pair[0] - pair[1]).sum();
    assert_eq!(stop(&switches, Player::Right), Dyadic::from(-left_stop));
    assert_eq!([0, 1].map(|more| at_least(&switches, Game::from(-left_stop - more))), [true, true]);
    assert!(!at_least(&switches, Game::from(1 - left_stop)));
    assert_eq!(winning_move(&switches, Player::Left), Ok(Some((0, Game::from(4000)))));
}

#[test]
fn numbers_and_nimbers_of_any_size_are_answered_exactly() {
    let terms = hot_games(&mut Rng::with_seed(3), 7);
    let sum: Game = terms.iter().copied().sum();
    let (far, fine) = (Game::from(Dyadic::from(i64::MAX) * Dyadic::from(i64::MAX)), Game::from(Dyadic::new(1, 200)));
    let left_stop = Game::from(sum.stop(Player::Left));
    for extra in [far, -far, fine - left_stop, -fine - left_stop, braces(far, -far), braces(fine, -fine) - left_stop] {
        let terms = [&terms[..], &[extra]].concat();
        assert_eq!(outcome(&terms), (sum + extra).outcome());
        assert_eq!(stop(&terms, Player::Left), (sum + extra).stop(Player::Left));
    }
    let tiny = Game::from(1).tiny();
    assert_eq!(outcome(&[tiny, Game::nimber(1u64 << 40), tiny, tiny]), Outcome::Next);
}

#[test]
fn a_search_can_be_stopped() {
    let terms = hot_games(&mut Rng::with_seed(4), 40);
    assert_eq!(Budget::new().interrupt(|| true).run(|| stop(&terms, Player::Left)), Err(Stop::Interrupted));
}
