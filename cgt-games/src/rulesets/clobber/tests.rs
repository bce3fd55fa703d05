use cgt_core::Player::Left;

use super::*;
use crate::equipment::board::testing::{FRAMES, board, check, check_frames, pick, reply};

#[test]
fn shortcuts_agree_with_plain_search() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let (rows, columns) = (random.usize(1..=4), random.usize(1..=4));
        let letters = if rows * columns > 9 { "xxoo..#" } else { "xxxooo." };
        check(&clobber(&board(rows, columns, |_, _| pick(&mut random, letters))).unwrap());
    }
}

#[test]
fn every_frame_agrees_with_plain_search() {
    check_frames(Clobber, "xxoo#", [2, 3], &FRAMES);
}

#[test]
fn a_path_has_the_same_value_however_it_bends() {
    for (rows, columns) in FRAMES {
        let stone = |index: usize| if [0, 2, rows + columns - 2].contains(&index) { 'o' } else { 'x' };
        let bent = board(
            rows,
            columns,
            |row, column| if row == 0 || column == columns - 1 { stone(row + column) } else { '.' },
        );
        let straight = board(1, rows + columns - 1, |_, column| stone(column));
        assert_eq!(clobber(&bent).unwrap().value(), clobber(&straight).unwrap().by_search(), "{bent}");
    }
}

#[test]
fn moves_are_named_and_refused_in_words() {
    let position = clobber("xo|.o");
    assert_eq!(reply(&position, "a1xb1", Left), "a1 clobbers b1");
    assert_eq!(reply(&position, "a1-a2", Left), "A stone must land on an enemy stone, but there is none at a2.");
    assert_eq!(
        reply(&position, "a1-b2", Left),
        "A stone moves one square up, down, left or right, which a1 to b2 is not."
    );
}
