//! A ruleset from outside the workspace gets all that a built-in one gets.

#[path = "../examples/trominoes.rs"]
mod example;

use std::fmt;

use cgt_core::{Budget, Error, Form, Game, Player, Position};
use cgt_draw::Picture;
use cgt_games::{HeapGame, Match, Move, domineering, genus, is_impartial, nim};
use cgt_search::{Family, Results, Search, Shard};
use example::trominoes;

fn board(text: &str) -> Form {
    trominoes(text, false).unwrap()
}

#[test]
fn the_example_is_short_and_runs() {
    assert!(include_str!("../examples/trominoes.rs").lines().count() < 60);
    assert_eq!(example::main(), Ok(()));
}

#[test]
fn it_has_values_and_adds_to_built_in_games() {
    let square = board("...|...|...");
    assert_eq!(square.value().unwrap().to_string(), "{2|-2}");
    assert_eq!(cgt_games::by_search(board("....|....|....|.#..")), board("....|....|....|.#..").value());
    assert_eq!((square + domineering(".|.").unwrap().into()).value().unwrap().to_string(), "{3|-1}");
    assert_eq!(cgt_games::count_positions(board("......")), Ok(6));
}

#[test]
fn its_moves_have_words_and_can_be_played() {
    let sum = board("...|.##|.##") + nim([2u8]).into();
    let words = |moves: Vec<Move>| Vec::from_iter(moves.iter().map(Move::words));
    let all = ["in part 1, fill a1, a2 and a3", "in part 2, take 2", "in part 2, take 1"];
    assert_eq!(words(cgt_games::moves(sum, Player::Left).unwrap()), all);

    let mut game = Match::new(sum, Player::Left).unwrap();
    let refusal = game.read_move("1: a1-b1-c1", |_| None).unwrap_err();
    assert_eq!(refusal.to_string(), "Left's moves: a1-a2-a3.");
    game.play(&game.read_move("1: A1 A2 A3", |_| None).unwrap()).unwrap();
    game.play(&game.advice().unwrap().unwrap()).unwrap();
    assert_eq!(game.winner(), Ok(Some(Player::Right)));
    assert_eq!(game.terms()[0].position().unwrap().to_string(), r##"Trominoes("#..|###|###")"##);
}

#[test]
fn it_is_drawn_as_a_built_in_board_is() {
    let shapes = |form| Picture::positions(&[form]).unwrap().svg().matches("<path").count();
    let svg = |form| Picture::positions(&[form]).unwrap().svg();
    assert!(Picture::has_position(board("..#|...")));
    assert_eq!(shapes(board("..#|...")), shapes(domineering("..#|...").unwrap().into()));
    assert_ne!(svg(board("..#|...")), svg(board("...|...")));
}

#[test]
fn it_can_be_swept() {
    let family = Family::Board { rows: 3, columns: 3, alphabet: Some(".#".into()) };
    let search = Search::new("trominoes", family, "temperature(g) >= 2").with_reader(|text| trominoes(text, false));
    let directory = tempfile::tempdir().unwrap();
    assert_eq!(search.run(Shard::WHOLE, directory.path(), &Budget::new(), &mut |_| ()).unwrap().positions, 512);
    let results = Results::merge(&[directory.path()]).unwrap();
    assert_eq!(Vec::from_iter(results.matches().iter().map(|found| &found.position)), ["...|...|..."]);
}

#[test]
fn the_impartial_version_has_a_genus_and_a_lesson() {
    assert!(!is_impartial(board("...|...|...")));
    // On one row it is the octal game 0.007.
    for length in 3..13 {
        let row = trominoes(&".".repeat(length), true).unwrap();
        assert_eq!(genus(row).unwrap(), genus(HeapGame::octal("0.007").unwrap().position([length]).into()).unwrap());
    }
    let lesson = cgt_games::lesson(trominoes(".......", true).unwrap()).unwrap().unwrap();
    assert_eq!(lesson.winning_moves[0].words, "fill c1, d1 and e1");
}

/// A heap of Nim that gives only the two methods that a position must have. It is not even `Clone`.
#[derive(PartialEq, Eq, Hash)]
struct Heap(u32);

impl Position for Heap {
    fn options(&self, _: Player) -> Result<Vec<Heap>, Error> {
        Ok((0..self.0).map(Heap).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        Ok(Game::nimber(self.0))
    }
}

impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "heap({})", self.0)
    }
}

#[test]
fn nim_written_by_a_user_is_impartial() {
    let heaps = Form::from_position(Heap(2)) + Form::from_position(Heap(3));
    assert_eq!(genus(heaps), Ok(genus(nim([2u8, 3]).into()).unwrap()));
    assert_eq!((Heap(5).by_search(), Heap(5).count_positions()), (Heap(5).value(), Ok(6)));
    assert_eq!(cgt_games::winning_moves(heaps, Player::Left).unwrap()[0].words(), "in part 2, move to heap(2)");
    assert_eq!(Heap(5).play("heap 3", Player::Left).map(|left| left.0), Ok(3));
}

#[test]
fn a_built_in_position_is_found_in_a_form_by_its_type() {
    let cgt_core::FormView::Position(position) = Form::from(nim([2u8])).view() else { panic!("it is a position") };
    assert_eq!(position.downcast::<cgt_games::Position>(), Some(&nim([2u8])));
}

/// Either player may move a counter between two squares for ever.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Shuttle;

impl cgt_core::Ruleset for Shuttle {
    type Position = bool;

    fn moves(&self, square: &bool, _: Player, moves: &mut Vec<bool>) {
        moves.push(!square);
    }

    fn may_loop(&self) -> bool {
        true
    }
}

#[test]
fn a_ruleset_that_may_loop_is_not_cancelled_against_its_negative() {
    let game = Form::from(cgt_solve::RulesetPosition::new(Shuttle, false));
    assert!(game.may_loop() && cgt_solve::outcome(game - game).unwrap_err().is_loopy());
    assert_eq!(cgt_loopy::value(game - game), Ok(cgt_loopy::Loopy::dud()));
}

#[test]
fn the_formula_of_loopy_poker_nim_is_its_loopy_value() {
    for (heaps, reserves) in [(&[0][..], [2, 0]), (&[2], [1, 0]), (&[1, 1], [0, 2]), (&[1, 2], [1, 1])] {
        let game = Form::from(cgt_games::poker_nim(heaps, reserves, cgt_games::Taken::Kept).unwrap());
        assert_eq!(cgt_loopy::value_by_search(game), game.value().map(Into::into));
    }
}
