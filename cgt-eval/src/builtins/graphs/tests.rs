use cgt_core::Budget;

use crate::{Diagnostic, Host, Session, Source};

#[derive(Default)]
struct Notes(Vec<String>);

impl Host for Notes {
    fn note(&mut self, note: &Diagnostic) {
        self.0.push(note.message().into());
    }
}

/// What the input shows, or its error; and its notes.
fn run(input: &str) -> (String, Vec<String>) {
    let mut notes = Notes::default();
    let result = Session::new().run(&Source::typed(input), &Budget::new(), &mut notes);
    (result.map_or_else(|error| error.to_string(), |value| value.unwrap().to_string()), notes.0)
}

#[test]
fn a_graph_is_a_value() {
    for (input, output) in [
        (r#"graph([[1, "a b"], [1, -2, right]], [0])"#, r#"graph("1-'-2':R 1-'a b' 0")"#),
        (r#"[u == w for [u, w] in zip(vertices("7 '07':E '-1':E"), [7, -1, "07"])]"#, "[true, true, true]"),
        (r#"[graph("1-2 0-1") == path_graph(3), path_graph(3) == star_graph(2)]"#, "[true, false]"),
        ("count(distinct([canonical(delete_vertices(grid_graph(3, 3), u)) for u in 0..8]))", "3"),
        (r#"components(graph("a-b c"))"#, r#"[graph("a-b"), graph("c")]"#),
        (r#"delete_edges("0-1:B 0-1:B 0-1:R", [1, 0, "blue"])"#, r#"graph("0-1:B 0-1:R")"#),
        (
            r#"[snort(mark_vertices(path_graph(3), 0, left)), col([[0, 1]]), snort("0 1", "edges")]"#,
            "[{2|-1}, 0, {1|-1}]",
        ),
        (r#"as_written(hackenbush(graph("1-2:R 2-3"), [1, 3], left))"#, r#"hackenbush("0-2:R 2-0:B")"#),
        ("draw([path_graph(2), path_graph(3)])", "picture: 2 graphs"),
        ("neighbours(path_graph(2), 5)", "the graph has no vertex 5"),
        ("delete_edges(path_graph(3), [[0, 1], [0, 1]])", "the graph has no such edge as 0-1"),
        (
            r#"delete_edges("0-1:B 0-1:R", [0, 1])"#,
            r#"edges of several colours join 0-1; say which, as in [0, 1, "red"]"#,
        ),
        ("snort([[0, 0]])", "vertex '0' cannot be its own neighbour"),
        ("vertices(3)", "`vertices` expected a graph, found the number 3"),
    ] {
        assert_eq!(run(input), (output.into(), Vec::new()), "{input}");
    }
}

#[test]
fn a_graph_and_a_position_on_one_read_back() {
    let graph = r##"graph([["O'Hara, \"Jo\"", "a\\n"], ["a\\n", "#1"]], ["graph"])"##;
    assert_eq!(run(&format!("{} == {graph}", run(graph).0)).0, "true");
    let position = run(&format!("as_written(snort({graph}))")).0;
    assert_eq!(run(&format!("as_written({position})")), (position, Vec::new()));
}

#[test]
fn a_memo_knows_equal_graphs_as_one() {
    // Without that, this would make 12! calls.
    let orders = "f(g) = max(1, sum([f(delete_vertices(g, u)) for u in vertices(g)])); f(path_graph(12))";
    assert_eq!(run(orders).0, "479001600");
}

#[test]
fn each_reader_passes_on_its_note_once_for_a_place() {
    for call in [
        r#"snort("0 1")"#,
        r#"vertices("0 1")"#,
        r#"hackenbush("BR RB")"#,
        r#"hackenbush(graph("0-a:B"))"#,
        r#"clobber("x o|o x")"#,
        r##"domineering("# #|# #")"##,
        r#"dawsons_pawns("o o|x x", "optional")"#,
    ] {
        assert_eq!(run(&format!("[{call} for k in 1..3]")).1.len(), 1, "{call}");
    }
}
