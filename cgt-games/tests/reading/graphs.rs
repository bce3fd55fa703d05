use std::collections::HashSet;

use cgt_games::graph::{Colour, Edge, Graph};
use cgt_games::{snort, with_notes};
use fastrand::Rng;

const COLOURS: [Option<Colour>; 4] = [None, Some(Colour::Blue), Some(Colour::Red), Some(Colour::Green)];

fn graph(text: &str) -> Graph {
    text.parse().unwrap()
}

/// Names that some format would take for something else.
const AWKWARD: [&str; 36] = [
    "0", "1", "007", "1.0", "-1", "a", "L", "e", "p", "c", "_", ".", "?", "Bw", "P4", "TD", "graph", "strict", "edge",
    "from", "to", "NaN", "a-b", "a:L", "a, b", "Old Mill", " ", "#1", "it's", "'", "\"", "\\n", "{", "<x>", "é", "1e",
];

#[test]
fn any_graph_reads_back_from_its_text() {
    let mut random = Rng::with_seed(1);
    for _ in 0..1500 {
        let names = (0..random.usize(..5)).map(|_| AWKWARD[random.usize(..AWKWARD.len())]);
        let mut graph = Graph::with_names(names.collect::<Vec<_>>()).unwrap();
        let order = graph.vertices().len();
        for _ in 0..random.usize(..=order) {
            let ends = [random.usize(..order), random.usize(..order)];
            graph = match random.u8(..4) {
                0 => graph.with_mark(&ends[..1], [Colour::Blue, Colour::Red][random.usize(..2)]),
                _ => graph.with_edges(&[Edge { ends, colour: COLOURS[random.usize(..4)] }]).unwrap(),
            };
        }
        let (again, notes) = with_notes(|| graph.to_string().parse());
        assert_eq!(again, Ok(graph.clone()));
        assert!(notes.is_empty() || (matches!(order, 0 | 2) && graph.edges().is_empty()), "{graph}: {notes:?}");
        if let Ok(position) = graph.snort() {
            let written = position.to_string();
            let text = written["snort(\"".len()..written.len() - 2].replace("\\\\", "\\").replace("\\\"", "\"");
            assert_eq!(snort(&text).map(|again| again.to_string()), Ok(written));
        }
    }
}

#[test]
fn a_graph_is_taken_apart() {
    let whole = graph("b-a:R a-b 10-9 9-9 c 10:L");
    assert_eq!(whole.to_string(), "9-9 9-10 a-b a-b:R c 10:L");
    assert_eq!([whole.neighbours(0), whole.neighbours(1), whole.neighbours(3)], [&[4][..], &[2], &[]]);
    assert_eq!(whole.components(), ["9-9 9-10 10:L", "a-b a-b:R", "c"].map(graph));
    assert_eq!(whole.without_vertices(&[0, 3]), graph("a-b a-b:R 10:L"));
    assert_eq!(whole.without_edges(&[0, 1, 2]), graph("a-b:R 9 c 10:L"));
    assert_eq!([whole.find("10"), whole.find("1")], [Some(4), None]);
}

#[test]
fn the_families_have_their_shapes() {
    let families =
        [Graph::path(3), Graph::cycle(4), Graph::complete(3), Graph::star(2), Graph::grid(2, 3), Graph::grid(3, 0)];
    let texts = ["0-1-2", "0-1-2-3-0", "0-1-2-0", "1-0-2", "0-1-2-5-4-3-0 1-4", ""];
    assert_eq!(families.map(Result::unwrap), texts.map(graph));
    assert!(Graph::cycle(2).is_err() && Graph::complete(usize::MAX).is_err() && Graph::star(usize::MAX).is_err());
}

#[test]
fn canonical_labelling_finds_the_34_graphs_on_five_vertices() {
    let complete = Graph::complete(5).unwrap();
    let subgraph = |bits: u32| complete.without_edges(&Vec::from_iter((0..10).filter(|edge| bits >> edge & 1 == 1)));
    assert_eq!((0..1 << 10).map(|bits| subgraph(bits).canonical().unwrap()).collect::<HashSet<_>>().len(), 34);
}

/// The least text of a graph on four vertices under all their orders.
fn least_text(graph: &Graph) -> String {
    let orders = (0..256).map(|code: usize| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    let renamed = |new: [usize; 4]| {
        let edges: Vec<_> =
            graph.edges().iter().map(|edge| Edge { ends: edge.ends.map(|end| new[end]), ..*edge }).collect();
        let bare = Graph::with_names(["0", "1", "2", "3"]).unwrap().with_edges(&edges).unwrap();
        (0..4).fold(bare, |marked, vertex| marked.with_mark(&[new[vertex]], graph.mark(vertex))).to_string()
    };
    orders.filter(|order| (0..4).all(|vertex| order.contains(&vertex))).map(renamed).min().unwrap()
}

#[test]
fn canonical_labelling_agrees_with_trying_every_order() {
    let mut random = Rng::with_seed(2);
    let mut classes = HashSet::new();
    for _ in 0..150 {
        let mut edge =
            |_| Edge { ends: [random.usize(..4), random.usize(..4)], colour: COLOURS[random.usize(..5) / 4] };
        let edges: Vec<_> = (0..4).map(&mut edge).collect();
        let graph = Graph::with_names(["a", "b", "c", "d"]).unwrap().with_edges(&edges).unwrap();
        let graph = graph.with_mark(&[0][..random.usize(..2)], Colour::Red);
        let (canonical, least) = (graph.canonical().unwrap(), least_text(&graph));
        assert_eq!(least_text(&canonical), least);
        assert_eq!(least.parse::<Graph>().unwrap().canonical(), Ok(canonical), "{graph}");
        classes.insert(least);
    }
    assert!((50..150).contains(&classes.len()));
}
