use cgt_core::{Game, Player, Position as _};

use super::{HeapGame, Periodicity, daisy};
use crate::mex;
use crate::testing::impartial::check_impartial;

/// The nim-values by the plain quadratic loop.
fn plain_sequence(game: &HeapGame, last_heap: usize) -> Vec<u32> {
    let (must_differ, mut values) = (game.takes().must_differ(), Vec::new());
    let [to_none, to_one, to_two] = [0, 1, 2].map(|heaps| game.takes().leaving(heaps));
    for heap in 0..=last_heap {
        let mut options = Vec::from_iter(to_none.contains(&heap).then_some(0));
        options.extend(to_one.iter().filter(|&&amount| amount < heap).map(|amount| values[heap - amount]));
        for rest in to_two.iter().filter_map(|&amount| heap.checked_sub(amount)) {
            let parts = (1..=rest / 2).filter(|part| !(must_differ && 2 * part == rest));
            options.extend(parts.map(|part| values[part] ^ values[rest - part]));
        }
        values.push(mex(&options));
    }
    values.into_iter().map(|value| value as u32).collect()
}

fn some_games() -> Vec<HeapGame> {
    let mut random = fastrand::Rng::with_seed(1);
    let code = |round: usize| {
        let digits: String = (0..1 + round % 4).map(|_| random.digit(8)).collect();
        format!("{}.{digits}", if round.is_multiple_of(7) { 4 } else { 0 })
    };
    let codes = (0..40).map(code).chain(["kayles", "Grundy's game", "4", "0.0", "0.1"].map(String::from));
    let sets = [&[1, 2, 3][..], &[2, 10, 11], &[4], &[]].map(|set| HeapGame::subtraction(set).unwrap());
    codes.map(|code| HeapGame::named(&code).unwrap()).chain(sets).collect()
}

#[test]
fn positions_agree_with_the_definition() {
    for game in some_games() {
        [&[0u8][..], &[1], &[7], &[3, 0, 4]].iter().for_each(|heaps| check_impartial(&game.position(heaps.to_vec())));
    }
    (0..9u8).for_each(|petals| check_impartial(&daisy(petals)));
}

#[test]
fn sequences_and_their_periods_agree_with_the_plain_loop() {
    for game in some_games() {
        let values = plain_sequence(&game, 700);
        assert_eq!(game.nim_sequence(700).unwrap(), values, "{game:?}");
        if let Ok(Periodicity::Proved { period, first_heap }) = game.period(Some(300)) {
            let repeats =
                |from: usize, period: usize| values[from..].iter().zip(&values[from + period..]).all(|(a, b)| a == b);
            assert!(repeats(first_heap, period) && (first_heap == 0 || !repeats(first_heap - 1, period)), "{game:?}");
            assert!(!(1..period).any(|shorter| repeats(first_heap, shorter)), "{game:?}");
        }
    }
}

#[test]
fn the_sparse_method_agrees_with_the_plain_loop() {
    // In 0.106 and 0.104 the rare and the common values change places at every other heap.
    for code in ["0.16", "0.56", "0.106", "0.104", "0.6"] {
        let game = HeapGame::named(code).unwrap();
        assert_eq!(game.nim_sequence(2500).unwrap(), plain_sequence(&game, 2500), "{code}");
    }
    // Published values, far past where Grundy's game turns sparse.
    let values = HeapGame::named("grundys_game").unwrap().nim_sequence(50_000).unwrap();
    assert_eq!(values.iter().rposition(|&value| value == 0), Some(1222));
    assert_eq!(values.iter().position(|&value| value == 230), Some(45_668));
}

#[test]
fn a_period_is_claimed_only_when_the_heaps_prove_it() {
    let kayles = HeapGame::octal(".77").unwrap();
    assert_eq!(kayles.period(Some(167)), Ok(Periodicity::Proved { period: 12, first_heap: 71 }));
    assert_eq!(kayles.period(Some(166)), Ok(Periodicity::NotFoundUpTo(166)));
}

#[test]
fn a_huge_row_has_a_value_and_a_winning_move() {
    let row = HeapGame::named("kayles").unwrap().position([10u128.pow(30)]);
    assert_eq!(row.value(), Ok(Game::STAR));
    let reply = row.a_move_to_value(Game::ZERO, Player::Left).unwrap().unwrap().unwrap();
    assert_eq!(reply.value(), Ok(Game::ZERO));
    assert_eq!(row.play(&row.name_move(&reply, Player::Left).code, Player::Left), Ok(reply));
}

#[test]
fn a_bad_code_is_refused() {
    for (code, fault) in [("77", "no point"), ("0.8", "'8' is not"), ("1.7", "before the point"), ("nimm", "name")] {
        assert!(HeapGame::named(code).unwrap_err().to_string().contains(fault), "{code}");
    }
}
