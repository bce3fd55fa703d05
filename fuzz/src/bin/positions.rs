//! The readers of positions. The first byte chooses one, and what it accepts must agree with plain search.
#![no_main]

use cgt_core::{Error, Player};
use cgt_fuzz::trial;
use cgt_games::{Capture, Position};

type Reader = fn(&str) -> Result<Position, Error>;

const READERS: [Reader; 15] = [
    cgt_games::amazons,
    cgt_games::amazons_burn_origin,
    cgt_games::clobber,
    cgt_games::col,
    cgt_games::cram,
    |text| cgt_games::dawsons_pawns(text, Capture::Compulsory),
    |text| cgt_games::dawsons_pawns(text, Capture::Optional),
    cgt_games::domineering,
    |text| cgt_games::game_graph(text, None, None),
    |text| cgt_games::snort(cgt_games::graph6(text)?.first().map_or("", String::as_str)),
    cgt_games::hackenbush,
    cgt_games::konane,
    cgt_games::snort,
    cgt_games::toads_and_frogs,
    cgt_games::toppling_dominoes,
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| trial(|| {
    let [choice, text @ ..] = bytes else { return };
    let text = String::from_utf8_lossy(text);
    let (text, typed) = text.split_once('@').unwrap_or((&text, "a1"));
    let Ok(position) = READERS[usize::from(choice.wrapping_sub(b'A')) % READERS.len()](text) else { return };
    drop((position.to_string(), position.diagram().to_string()));
    for player in Player::BOTH {
        let (Ok(moves), played) = (position.moves(player), position.play(typed, player)) else { return };
        assert!(played.map_or(true, |option| moves.contains(&option)), "{position}: {typed} is not a move");
    }
    if let (Ok(value), Ok(searched)) = (position.value(), position.by_search()) {
        assert_eq!(value, searched, "{position}");
    }
}));
