use super::*;
use crate::equipment::listing::joined;

fn read(text: &str) -> String {
    let write = |item: Item| {
        let (name, label) = match item {
            Item::Edge([a, b], label) => (format!("{}-{}", a.text, b.text), label),
            Item::Vertex(vertex, label) => (vertex.text.into_owned(), label),
        };
        label.map_or(name.clone(), |label| format!("{name}:{}", label.text))
    };
    read_graph(text).map_or_else(|error| error.to_string(), |items| joined(items.into_iter().map(write), " "))
}

#[test]
fn edge_lists_are_read_as_people_save_them() {
    for text in [
        "0-1 1-2",
        "0 – 1, 1--2;",
        "0-1-2",
        "\u{feff}# a path - short\r\n0 1\r\n\r\n1\t2\r\n",
        "0 1\r1 2",
        "Source,Target,Weight\n0,1,5\n1,2,7\n",
        "\"u\";\"v\"\n0;1\n1;2\n",
        "0 1; 1 2",
        "sep=;\nMy graph;;\n;;\nNote;To;From\n\"first; of two\";1;0\n;2;1\n",
        "from,to,remarks\n0,1,checked\n# none here\n1,2,n/a\n",
        "0 1 {}\n1 2 {'weight': -3}\n",
        "0 1 0.5\n1 2 1.0",
        "[(0, 1, None), (1, 2, None)]",
        "[[0,1],[1,2]]",
        "{0 <-> 1, 1 <-> 2}",
        "graph G {\n  0 -- 1;\n  1 -- 2; // last\n}",
    ] {
        assert_eq!(read(text), "0-1 1-2", "{text:?}");
    }
    assert_eq!(read("0 1"), "0 1");
    assert_eq!([read("colour,to,from\nB,1,0"), read("from,to,kind\n0,1,B\n2,,")], ["0-1:B", "0-1:B 2"]);
    assert_eq!(read("a b\nb c\nd\na:L c:R"), "a-b b-c d a:L c:R");
    assert_eq!(read("c it's a path!\np edge 3 1\ne 1 2\n"), "1 2 3 1-2");
    assert_eq!([read(""), read("[]"), read("?")], ["", "", ""]);
}

#[test]
fn graph6_is_decoded() {
    assert_eq!(graph6(">>graph6<<DQc\r\nA?\n\n@").unwrap(), ["0-2 0-4 1-3 3-4", "0 1", "0"]);
    assert_eq!(read("Bw 2:L\n"), "0 1 2 0-1 0-2 1-2 2:L");
    let long = graph6(&format!("~??~_{}", "?".repeat(325))).unwrap();
    assert!(long[0].starts_with("0-1 2 3 ") && long[0].ends_with(" 62"));
}

#[test]
fn errors_have_their_place() {
    for (text, message) in [
        ("0-1 1-", "line 1, column 6: expected a vertex after '-'"),
        ("0-1\n1->2", "line 2, column 3: '>' has no place in a list of edges such as 0-1 1-2"),
        ("0 1\n1 2 3 4", "line 2, column 7: a row holds one edge, so '4' is one column too many"),
        ("from,to\n#DIV/0!,1", "line 2, column 1: '#DIV/0!' marks a missing value, and is not a vertex"),
        ("from,to\n0,NaN", "line 2, column 2: 'NaN' marks a missing value, and is not a vertex"),
        ("from,to\n,1", "line 2, column 2: the edge to '1' has no start"),
        ("0,1\n#REF!,1", "line 2, column 1: '#' has no place in a list of edges such as 0-1 1-2"),
        ("DQ", "line 1, column 1: graph6 for 5 vertices has 3 characters, but this has 2"),
        ("~~~", "line 1, column 4: this graph6 ends inside its number of vertices"),
        ("Bw 3:L", "line 1, column 4: the graph has 3 vertices from 0, and no '3'"),
        ("Bw\nBg\n", "this text holds 2 graphs in graph6, and a position is one; `graph6` lists them"),
    ] {
        assert_eq!(read(text), message);
    }
}
