//! The readers of positions. The first byte chooses one, and what it accepts must agree with plain search.
//! A move to try may follow `@@`.
#![no_main]

use cgt_core::{Error, Player};
use cgt_fuzz::trial;
use cgt_games::graph::{Colour, Graph};
use cgt_games::{Capture, Patterns, Position};

type Reader = fn(&str) -> Result<Position, Error>;

const READERS: [Reader; 24] = [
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
    |text| cgt_games::hackenbush_on(text, &[], Some(Colour::Green)),
    |text| cgt_games::hackenbush_on(text, &["1", "2"], None),
    |text| checked(text.parse()?).col(),
    // The first line names the format.
    |text| {
        let (format, text) = text.split_once('\n').unwrap_or(("edges", text));
        checked(Graph::read(text, Some(format.parse()?))?).hackenbush(&[], Some(Colour::Green))
    },
    cgt_games::backsliding_toads_and_frogs,
    cgt_games::fox_and_geese,
    cgt_games::ceylonese_fox_and_geese,
    // Left's rule, Right's and the board, each on a line.
    |text| {
        let mut lines = text.splitn(3, '\n');
        let [left, right, board] = [(); 3].map(|()| lines.next().unwrap_or_default());
        Patterns::new(vec![left.parse()?], vec![right.parse()?])?.position(board)
    },
    cgt_games::go,
];

/// A graph reads back from its text, and its canonical labelling is its own.
fn checked(graph: Graph) -> Graph {
    if graph.vertices().len() + graph.edges().len() < 100 {
        assert_eq!(graph.to_string().parse().as_ref(), Ok(&graph));
        assert_eq!(graph.canonical().and_then(|canonical| canonical.canonical()), graph.canonical());
    }
    graph
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| trial(|| {
    let [choice, text @ ..] = bytes else { return };
    let text = String::from_utf8_lossy(text);
    let (text, typed) = text.rsplit_once("@@").unwrap_or((&text, "a1"));
    let read = READERS[usize::from(choice.wrapping_sub(b'A')) % READERS.len()];
    let (Ok(position), _notes) = cgt_games::with_notes(|| read(text)) else { return };
    drop((position.to_string(), position.diagram().to_string()));
    for player in Player::BOTH {
        let (Ok(moves), played) = (position.moves(player), position.play(typed, player)) else { return };
        assert!(played.map_or(true, |option| moves.contains(&option)), "{position}: {typed} is not a move");
    }
    if let (Ok(value), Ok(searched)) = (position.value(), position.by_search()) {
        assert_eq!(value, searched, "{position}");
    }
}));
