use cgt_core::Game;
use cgt_core::Player::{Left, Right};

use super::*;
use crate::equipment::board::testing::{board, check, pick, reply};

#[test]
fn every_short_strip_agrees_with_plain_search() {
    for length in 0..=7 {
        for code in 0..3usize.pow(length) {
            let strip = board(1, length as usize, |_, column| ['T', 'F', '.'][code / 3usize.pow(column as u32) % 3]);
            check(&toads_and_frogs(&strip).unwrap());
        }
    }
}

#[test]
fn every_frame_agrees_with_plain_search() {
    let mut random = fastrand::Rng::with_seed(1);
    for length in [8, 9, 12, 16, 17, 32, 33, 70] {
        // A queue of toads with room ahead is no jam, so the strip stays whole. Few gaps keep the search small.
        let end = if length < 14 { board(1, 6, |_, _| pick(&mut random, "TF.")) } else { "FTF".into() };
        check(&toads_and_frogs(&format!("{}.{end}", "T".repeat(length - end.len() - 1))).unwrap());
    }
}

#[test]
fn a_guess_stands_only_if_it_is_right() {
    let mut values = Vec::new();
    for strip in ["TFTFTF..TFTFTF", "TFTFT.TF.FTFTF", "TTFTFTT.FFTFTFF", "TTFTT.TF.FFTFF"] {
        let position = toads_and_frogs(strip).unwrap();
        check(&position);
        values.push(position.value().unwrap());
    }
    assert!(values.contains(&Game::ZERO) && values.contains(&Game::STAR), "{values:?}");
    assert!(values.iter().any(|value| value.as_nimber().is_none()), "{values:?}");
}

#[test]
fn jams_and_rows_split_a_board() {
    let components = toads_and_frogs("FT.FTTFFT..FT|T.#..........").unwrap().components();
    assert_eq!(components, ["T.F", "T..F", "T."].map(|strip| toads_and_frogs(strip).unwrap()));
}

#[test]
fn pieces_that_have_passed_are_counted() {
    let strip = format!("..F{}{}", "T".repeat(1000), ".".repeat(1000));
    assert_eq!(toads_and_frogs(&strip).unwrap().value(), Ok(Game::from(999_998)));
}

#[test]
fn moves_are_named_and_refused_in_words() {
    let position = toads_and_frogs("TTF..F");
    assert_eq!(reply(&position, "b1", Left), "toad jumps from b1 to d1");
    assert_eq!(reply(&position, "f1-e1", Right), "frog steps from f1 to e1");
    assert_eq!(reply(&position, "f1-d1", Right), "A frog jumps only over a toad, and there is none at e1.");
    assert_eq!(reply(&position, "c1-d1", Right), "A frog moves one or two squares to the left.");
    assert_eq!(reply(&position, "c1-a1", Right), "A frog lands on an empty square, but a1 is not empty.");
    assert!(reply(&position, "a1", Left).starts_with("The toad at a1 cannot move."));
}
