use cgt_core::Game;
use cgt_core::Player::{Left, Right};

use super::*;
use crate::equipment::board::testing::{FRAMES, board, check, check_frames, pick, reply};

#[test]
fn shortcuts_agree_with_plain_search() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..150 {
        let (rows, columns) = (random.usize(1..=4), random.usize(1..=4));
        let letters = if rows * columns > 9 { "xo....#######" } else { "xo.....#" };
        let text = board(rows, columns, |_, _| pick(&mut random, letters));
        check(&amazons(&text).unwrap());
        check(&amazons_burn_origin(&text).unwrap());
    }
}

#[test]
fn every_frame_agrees_with_plain_search() {
    check_frames(Amazons::Arrows, "xo...##", [2, 3], &FRAMES);
    check_frames(Amazons::BurnOrigin, "xo....#", [3, 3], &FRAMES);
}

#[test]
fn territories_agree_with_plain_search() {
    let (mut random, mut defective) = (fastrand::Rng::with_seed(2), 0);
    for _ in 0..25 {
        // A random tree of squares is hard to fill.
        let mut cells = vec![(3usize, 3usize)];
        while cells.len() < 11 {
            let (row, column) = (random.usize(..7), random.usize(..7));
            if cells.iter().filter(|cell| cell.0.abs_diff(row) < 2 && cell.1.abs_diff(column) < 2).count() == 1
                && !cells.contains(&(row, column))
            {
                cells.push((row, column));
            }
        }
        let letter = |row, column| cells.iter().position(|&cell| cell == (row, column)).map(|index| index == 0);
        let text =
            board(7, 7, |row, column| letter(row, column).map_or('#', |is_first| if is_first { 'o' } else { '.' }));
        for position in [amazons(&text).unwrap(), amazons_burn_origin(&text).unwrap()] {
            assert_eq!(position.value(), position.by_search(), "{position}");
        }
        defective += usize::from(amazons(&text).unwrap().value() != Ok(Game::from(-10)));
    }
    assert!(defective > 5);
}

#[test]
fn a_large_open_territory_is_filled() {
    for place in [(0, 0), (4, 6), (9, 3)] {
        let text = board(10, 10, |row, column| if (row, column) == place { 'x' } else { '.' });
        assert_eq!(amazons(&text).unwrap().value(), Ok(Game::from(99)));
    }
}

#[test]
fn the_variant_has_fractions() {
    assert_eq!(amazons("L.R.").unwrap().value().unwrap().to_string(), "-1*");
    assert_eq!(amazons_burn_origin("L.R.").unwrap().value().unwrap().to_string(), "-1/2");
}

#[test]
fn too_many_moves_to_list_is_a_limit() {
    let text = board(300, 300, |row, column| if (row, column) == (0, 0) { 'x' } else { '.' });
    assert!(matches!(amazons(&text).unwrap().moves(Left), Err(Error::Limit(_))));
}

#[test]
fn moves_are_named_and_refused_in_words() {
    let position = amazons("x.#.|...o");
    for (typed, player, expected) in [
        ("a1-b2/a1", Left, "amazon from a1 to b2, arrow to a1"),
        ("D2C2B1", Right, "amazon from d2 to c2, arrow to b1"),
        ("a1 b1", Left, "The amazon must then shoot an arrow, as in a1-b1/a1."),
        ("a1 d1 a1", Left, "An amazon needs empty squares all the way, but c1 is burnt."),
        ("a1 a2 d2", Left, "An arrow needs empty squares all the way, but d2 holds an amazon."),
        ("a1 c2 a1", Left, "An amazon goes along a row, a column or a diagonal, but a1 to c2 is none."),
        ("a1 b1 b1", Left, "An arrow must go at least one square."),
        ("a1 b1 a1", Right, "Right has no amazon at a1."),
        ("a1 a3 a1", Left, "a3 is not on the board."),
    ] {
        assert_eq!(reply(&position, typed, player), expected);
    }
    for typed in ["", "é1", "a0", "12", "a99999999999999999999999"] {
        assert_eq!(reply(&position, typed, Left), Amazons::Arrows.rule(Left));
    }
}
