use cgt_games::graph::Graph;
use cgt_games::{clobber, graph6, hackenbush, snort};
use fastrand::Rng;

use crate::samples;

const FORMATS: [&str; 12] =
    ["cgt", "edges", "csv", "adjacency", "matrix", "pairs", "json", "dot", "dimacs", "graph6", "gml", "graphml"];
const PIECES: [&str; 30] = [
    "\n",
    "\r",
    "\t",
    " ",
    ",",
    ";",
    ":",
    "|",
    "-",
    "--",
    "\"",
    "'",
    "\\",
    "#",
    "/*",
    "{",
    "}",
    "[",
    "]",
    "(",
    ")",
    "<",
    ">",
    "0",
    "1",
    "é",
    "—",
    "\u{feff}",
    "from,to\n",
    "x",
];

/// Cuts, copies and inserts pieces of a text.
fn mutated(text: &str, random: &mut Rng) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..random.usize(1..4) {
        let start = random.usize(..=letters.len());
        let end = letters.len().min(start + [0, 1, 1, 5, 1000][random.usize(..5)]);
        let new: Vec<char> = match random.u8(..4) {
            0 => Vec::new(),
            1 => letters[start..end].repeat(2),
            _ => PIECES[random.usize(..PIECES.len())].chars().collect(),
        };
        letters.splice(start..end, new);
    }
    letters.into_iter().collect()
}

#[test]
fn no_reader_panics_and_what_is_read_reads_back() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |value: String| value.parse().unwrap());
    let mut random = Rng::with_seed(setting("CGT_SEED", 1));
    let typed =
        ["0-1:B 'a b'-2 3:L", "0: 1 2\n1: 0", "|x| |\n|-|-|\n|o|.|", "x\t\to\n\to\t", "x o|oxo", "", "a,b\n1,2"];
    let seeds: Vec<String> = samples().into_iter().map(|(_, text)| text).chain(typed.map(String::from)).collect();
    let (mut read, mut refused) = (0, 0);
    for seed in seeds.iter().cycle().take(1000 * setting("CGT_EFFORT", 1) as usize) {
        let text = mutated(seed, &mut random);
        let format = FORMATS[random.usize(..FORMATS.len())].parse().unwrap();
        let outcome = std::panic::catch_unwind(|| {
            drop((snort(&text), hackenbush(&text), clobber(&text), graph6(&text)));
            [Graph::read(&text, None), Graph::read(&text, Some(format))]
        });
        for graph in outcome.unwrap_or_else(|_| panic!("a reader panicked on {text:?}, perhaps as {format}")) {
            *if graph.is_ok() { &mut read } else { &mut refused } += 1;
            graph.into_iter().for_each(|graph| assert_eq!(graph.to_string().parse(), Ok(graph), "{text:?}"));
        }
    }
    assert!(read > 100 && refused > 100, "{read} read, {refused} refused");
}
