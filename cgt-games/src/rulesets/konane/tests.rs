use cgt_core::Player::Left;

use super::*;
use crate::equipment::board::testing::{FRAMES, board, check, check_frames, pick, reply};

#[test]
fn shortcuts_agree_with_plain_search() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..400 {
        let (rows, columns) = [(1, 12), (2, 7), (3, 5), (4, 4), (5, 3)][round % 5];
        // As in real play, every other board has its colours on alternate squares.
        let letters = |row: usize, column: usize| {
            if round % 2 == 0 { "xxxooo......#" } else { ["xxx..", "ooo.."][(row + column) % 2] }
        };
        check(&konane(&board(rows, columns, |row, column| pick(&mut random, letters(row, column)))).unwrap());
    }
}

#[test]
fn every_frame_agrees_with_plain_search() {
    check_frames(Konane, "xxoo...", [3, 4], &FRAMES);
}

#[test]
fn stones_that_can_never_meet_are_apart() {
    let components = konane(".xo.....xo.|...........|.....x.....").unwrap().components();
    assert_eq!(components.len(), 1);
    let components = konane("xo.....|.......|.......|....ox.").unwrap().components();
    assert_eq!(components.len(), 2);
}

#[test]
fn moves_are_named_and_refused_in_words() {
    let position = konane("xo.o.oo|.......|.......");
    for (typed, expected) in [
        ("a1-c1", "a1 jumps to c1, capturing b1"),
        ("a1-e1", "a1 jumps to e1, capturing b1 and d1"),
        ("a1-g1", "Each jump lands on an empty square, but g1 is not empty."),
        ("a1-a3", "Each jump is over an enemy stone, but there is none at a2."),
        ("a1-d1", "Each jump covers two squares, so a stone from a1 cannot stop at d1."),
        ("a1-c3", "A stone jumps along its row or its column, which a1 to c3 is not."),
    ] {
        assert_eq!(reply(&position, typed, Left), expected);
    }
}
