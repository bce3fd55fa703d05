use cgt_core::Player::{Left, Right};
use cgt_core::Position as _;

use super::Capture::{Compulsory, Optional};
use super::*;
use crate::equipment::board::testing::{FRAMES, board, check, check_frames, pick, reply};

#[test]
fn shortcuts_and_words_agree_with_plain_search() {
    let mut random = fastrand::Rng::with_seed(1);
    for capture in [Optional, Compulsory].repeat(80) {
        let (rows, columns) = (random.usize(1..=4), random.usize(1..=5));
        let letters = |row| if 2 * row < rows { "xoooo........#" } else { "xxxxo........#" };
        let text = board(rows, columns, |row, _| pick(&mut random, letters(row)));
        let (position, plain) = (dawsons_pawns(&text, capture).unwrap(), Pieces::parse(capture, &text).unwrap());
        check(&position);
        assert_eq!(position.by_search(), plain.by_search(), "{position}");
        assert_eq!(position.count_positions(), plain.count_positions(), "{position}");
    }
}

#[test]
fn every_frame_agrees_with_plain_search() {
    check_frames(Optional, "xo..", [3, 2], &FRAMES);
    check_frames(Compulsory, "xo..", [3, 2], &FRAMES);
}

#[test]
fn rows_have_their_known_values_and_counts() {
    let values = |capture| [1, 2, 3, 4, 5].map(|files| dawsons_pawns_in_rows(&[files], capture).unwrap().value());
    assert_eq!(values(Optional), [1u8, 0, 0, 0, 1].map(|heap| Ok(Game::nimber(heap))));
    assert_eq!(values(Compulsory), [1u8, 1, 2, 0, 1].map(|heap| Ok(Game::nimber(heap))));
    let count = |rows: &[u64], capture| dawsons_pawns_in_rows(rows, capture).unwrap().count_positions().unwrap();
    assert_eq!([1, 2, 3, 4, 5].map(|files| count(&[files], Compulsory)), [3, 41, 426, 3669, 33_468]);
    assert_eq!([[1, 3], [2, 2], [2, 3], [1, 5]].map(|rows| count(&rows, Compulsory)), [1278, 1425, 15_514, 100_404]);
}

#[test]
fn compulsory_capture_reaches_across_an_empty_file() {
    let rows = |capture| dawsons_pawns_in_rows(&[1, 3], capture).unwrap();
    assert_eq!(rows(Compulsory).to_string(), "dawsons_pawns(\"o.ooo|.....|x.xxx\", \"compulsory\")");
    assert_eq!((rows(Compulsory).components().len(), rows(Optional).components().len()), (1, 2));
    assert_eq!(rows(Compulsory).value(), Ok(Game::STAR));
}

#[test]
fn sizes_past_a_word_or_a_board() {
    let blocked =
        dawsons_pawns(&["o.".repeat(20), "x.".repeat(19) + "..", "..".repeat(20)].join("|"), Optional).unwrap();
    assert_eq!((blocked.count_positions(), blocked.by_search()), (Ok(3), Ok(Game::from(-2))));
    assert!(matches!(dawsons_pawns_in_rows(&[u64::MAX, 2], Optional), Err(Error::Limit(_))));
    check(&dawsons_pawns_in_rows(&[], Compulsory).unwrap());
}

#[test]
fn moves_are_named_and_refused_in_words() {
    let position = dawsons_pawns("o.o|.o.|xxx", Compulsory);
    for (typed, player, expected) in [
        ("a3xb2", Left, "pawn at a3 takes b2"),
        ("c3-c2", Left, "Capture is compulsory, and the pawn at a3 can take b2."),
        ("b3-b2", Left, "A pawn steps straight only to an empty square, but b2 is not empty."),
        ("b3-a2", Left, "A pawn moves diagonally only to capture, and there is no enemy pawn at a2."),
        ("b2-b1", Right, "Right's pawns move one square down, straight or diagonally."),
    ] {
        assert_eq!(reply(&position, typed, player), expected);
    }
    assert_eq!(reply(&dawsons_pawns("o.o|.o.|xxx", Optional), "c3-c2", Left), "pawn at c3 steps to c2");
}
