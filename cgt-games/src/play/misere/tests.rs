use cgt_core::{Form, Game, Memo, Outcome, Player, Style};
use cgt_misere::Quotient;

use crate::{CoinGame, HeapGame, cram, daisy, grundy, hackenbush, king_walk, mex, moore_nim, moves, nim, wythoff};
use crate::{Match, genus, genus_by_search, misere_outcome, misere_winning_moves};

/// The misère nim-value beside so many heaps of 2 and of 1, by the definition.
fn by_definition(form: Form, twos: usize, ones: usize) -> usize {
    static VALUES: Memo<(Form, usize, usize), usize> = Memo::new();
    VALUES.get_or((form, twos, ones), || {
        let options = form.options(Player::Left).unwrap().into_iter();
        let mut values: Vec<_> = options.map(|option| by_definition(option, twos, ones)).collect();
        values.extend((0..2).filter(|_| twos > 0).map(|left| by_definition(form, twos - 1, ones + left)));
        values.extend((ones > 0).then(|| by_definition(form, twos, ones - 1)));
        if values.is_empty() { 1 } else { mex(&values) }
    })
}

fn heaps(code: &str, heaps: &[u8]) -> Form {
    HeapGame::named(code).unwrap().position(heaps.to_vec()).into()
}

fn small_games() -> Vec<Form> {
    let positions = [
        nim([1u8, 1, 1]),
        nim([2u8, 3]),
        nim([1u8, 4, 1]),
        moore_nim(2, [1u8, 2, 3]).unwrap(),
        wythoff(2u8, 4u8),
        king_walk(3u8, 4u8),
        daisy(7u8),
        cram("...|...|..#").unwrap(),
        hackenbush("0-1:G 1-2:G 1-3:G 0-4:G").unwrap(),
        CoinGame::MockTurtles.position("HTHH").unwrap(),
    ];
    let mut games = positions.map(Form::from).to_vec();
    games.extend(["kayles", "0.6", "0.137", "4.07", "grundys_game"].map(|code| heaps(code, &[7])));
    games.extend([heaps("kayles", &[5]) + nim([3u8]).into(), heaps("0.3033", &[9, 5]), -heaps("0.6", &[4, 5])]);
    // Random trees, whose options are earlier ones.
    let (mut random, mut trees) =
        (fastrand::Rng::with_seed(1), [0u8, 1, 2, 3].map(|n| Form::from(Game::nimber(n))).to_vec());
    for _ in 0..60 {
        let options: Vec<_> = (0..random.usize(1..4)).map(|_| trees[random.usize(..trees.len())]).collect();
        trees.push(Form::new(options.clone(), options));
    }
    games.extend(trees.chunks(2).map(|pair| pair[0] + pair[1]));
    [games, trees].concat()
}

#[test]
fn the_genus_and_the_winning_moves_are_as_defined() {
    for form in small_games() {
        let found = genus(form).unwrap();
        assert_eq!(Ok(found.nim_value()), grundy(form).as_ref());
        assert_eq!(genus_by_search(form).as_ref(), Ok(&found));
        let tail = found.exponents()[found.exponents().len() - 2..].iter().cycle();
        for (twos, exponent) in found.exponents().iter().chain(tail).take(6).enumerate() {
            assert_eq!(*exponent, by_definition(form, twos, 0).into(), "{found}");
        }
        let mut winners = moves(form, Player::Left).unwrap();
        winners.retain(|chosen| by_definition(chosen.result(), 0, 0) == 0);
        assert_eq!(misere_winning_moves(form, Player::Left), Ok(winners));
    }
}

#[test]
fn symbols_are_written_as_in_the_books() {
    let forms = [nim([2u8, 2]).into(), Game::ZERO.into(), heaps("kayles", &[5]), nim([10u8]).into()];
    let symbols = forms.map(|form| genus(form).unwrap());
    assert_eq!(symbols.each_ref().map(ToString::to_string), ["0^02", "0^120", "4^146", "10^(10)8"]);
    assert_eq!(symbols.map(|symbol| symbol.is_tame()), [true, true, false, true]);
}

#[test]
fn partizan_games_have_an_outcome_and_no_genus() {
    let one = Form::from(Game::from(1));
    assert_eq!([one, -one, one - one].map(misere_outcome), [Outcome::Right, Outcome::Left, Outcome::Next].map(Ok));
    assert!(genus(one).is_err());
}

#[test]
fn quotients_agree_with_search() {
    let mut random = fastrand::Rng::with_seed(1);
    let codes = ["0.77", "0.123", "0.75", "0.15", "0.07", "4.7", "4.56", "0.3101", "0.26", "0.33", "grundys_game"];
    for code in codes {
        let quotient = Quotient::of_heap_game(HeapGame::named(code).unwrap().takes(), Some(14)).unwrap();
        for _ in 0..40 {
            let form = heaps(code, &[random.u8(..15), random.u8(..10), random.u8(..7), random.u8(..4)]);
            let is_lost = quotient.p_portion(Style::Plain).contains(&quotient.image(form, Style::Plain).unwrap());
            assert_eq!(is_lost, genus(form).unwrap().misere_nim_value().bits() == 0, "{code}");
        }
    }
}

#[test]
fn the_winning_moves_that_a_quotient_gives_are_all_the_moves_that_win() {
    let mut random = fastrand::Rng::with_seed(1);
    for code in ["0.75", "0.123", "0.71", "4.56", "0.77"] {
        for beside in [Game::ZERO.into(), nim([2u8]).into(), heaps("0.33", &[2])] {
            let form = heaps(code, &[random.u8(200..), random.u8(..20)]) + beside - heaps(code, &[random.u8(..40)]);
            let mut winners = moves(form, Player::Left).unwrap();
            winners.retain(|chosen| misere_outcome(chosen.result()) == Ok(Outcome::Previous));
            assert_eq!(misere_outcome(form) == Ok(Outcome::Next), !winners.is_empty());
            assert_eq!(misere_winning_moves(form, Player::Left), Ok(winners));
        }
    }
}

#[test]
fn the_computer_plays_heaps_of_a_billion() {
    let form = HeapGame::octal("0.77").unwrap().position([26u32, 810_117_205, 18, 9]).into();
    let chosen = Match::misere(form, Player::Left).unwrap().advice().unwrap().unwrap();
    assert_eq!([form, chosen.result()].map(misere_outcome), [Outcome::Next, Outcome::Previous].map(Ok));
}
