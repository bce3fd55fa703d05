use cgt_core::Error;
use cgt_games::graph::{Format, Graph};
use cgt_games::{graph6, snort};

use crate::{check, outcome, samples};

const PATH: &str = "0-1 1-2";

#[track_caller]
fn graphs(cases: &[(&str, &str)]) {
    check(str::parse::<Graph>, cases);
}

#[test]
fn what_other_programs_write_is_read() {
    let named = r#"'#5'-'Zoë & <Co>' 'Old Mill'-'Anne-Marie' 'Old Mill'-'O''Hara, "Jo"' 'Anne-Marie'-'O''Hara, "Jo"' 'Zoë & <Co>'-'O''Hara, "Jo"'"#;
    let named = named.parse::<Graph>().unwrap().to_string();
    let samples = samples();
    assert!(samples.len() > 50);
    for (name, text) in &samples {
        let expected = match (name.as_str(), name.split('.').next().unwrap()) {
            ("lone.nauty-dimacs.txt", _) => "1-2 1-3 2-3 3-4 4-5 6",
            // nauty leaves a lone vertex out of DOT.
            ("lone.nauty-dot.txt", _) | (_, "plain") => "0-1 0-2 1-2 2-3 3-4",
            (_, "lone") => "0-1 0-2 1-2 2-3 3-4 5",
            (_, "named") => &named,
            _ => "0-1:B 0-2:G 1-2:R 2-3:B",
        };
        let saved_on_windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
        for text in [text, &saved_on_windows, &format!("```text\n{text}\n```\n")] {
            let found = outcome(|| text.parse::<Graph>());
            let is_of_edges = ["edgelist", "pairs.txt", "view.txt"].iter().any(|end| name.ends_with(end));
            let has_note = is_of_edges && found.starts_with(&format!("{expected} ! "));
            assert!(found == expected || has_note, "{name}: {found}");
        }
    }
}

#[test]
fn a_file_with_an_end_is_refused_if_it_is_cut_short() {
    let has_end = |name: &str| {
        [".gml", ".graphml", ".json", ".dot", "dicts.txt", "pairs.txt"].iter().any(|it| name.ends_with(it))
    };
    for (name, text) in samples().iter().filter(|(name, _)| has_end(name) || name.contains("dimacs")) {
        for end in (text.len() / 2..text.trim_end().len() - 1).step_by(7).filter(|&end| text.is_char_boundary(end)) {
            assert!(text[..end].parse::<Graph>().is_err(), "{name} up to {end}");
        }
    }
}

#[test]
fn edge_lists_are_read_as_people_save_them() {
    let texts = [
        "0-1 1-2",
        "0 – 1, 1--2;",
        "0-1-2",
        "0-1\n1-2\n",
        "0 - 1\n1 - 2\n",
        "[\"0-1\", \"1-2\"]",
        "\"0-1 1-2\"",
        "\u{feff}# a path - short\r\n0 1\r\n\r\n1\t2\r\n",
        "0 1\r1 2",
        "0 1 # first\n1 2 // second, and last",
        "0,1 # first\n1,2",
        "Source,Target,Weight\n0,1,5\n1,2,7\n",
        "\"u\";\"v\"\n0;1\n1;2\n",
        "0 1; 1 2",
        "0,1;1,2",
        "0;1;0,5\n1;2;1,5",
        "sep=;\nMy graph;;\n;;\nNote;To;From\n\"first; of two\";1;0\n;2;1\n",
        "from,to,remarks\n0,1,checked\n# none here\n1,2,n/a\n",
        "from to\n0 1\n1 2",
        "\"from\" \"to\"\n\"1\" 0 1\n\"2\" 1 2",
        "| Node 1 | Node 2 |\n|---|---|\n| 0 | 1 |\n| 1 | 2 |",
        "0 1 -0.5\n1 2 1.0",
        "0.0 1.0\n1E+00 2.0",
        ",0,1,2,\n0,0,1,0,\n1,1,0,1,\n2,0,1,0,",
        "[[0,1],[1,2]]",
        "{{0, 1}, {1, 2}}",
        "[0 1; 1 2]",
        "[0;1], [1;2]",
        "\"0\",\"1\";\n\"1\",\"2\"",
        "{0 <-> 1, 1 <-> 2}",
        "{'source': [0, 1], 'target': [1, 2]}",
        "{\"source\":{\"0\":0,\"1\":1},\"target\":{\"0\":1,\"1\":2}}",
        "{\"vertices\": [0, 1, 2], \"edges\": [[0, 1], [1, 2]]}",
        "{\"nodes\": [{\"name\": \"a\"}, {}, {}], \"links\": [{\"source\": 0, \"target\": 1}, {\"source\": 1, \"target\": 2}]}",
        "{0: [1], 1: {2}}",
        "0: 1\n1: 0, 2\n2: [1]",
        "010\n101\n010",
        ",1,\n1,,1\n,1,",
        "0 1 0\n0 0 1\n0 0 0",
        "[0 1 0; 1 0 1; 0 1 0]",
        "graph G {\n  0 -- 1;\n  1 -- 2; // last\n}",
        "graph{0-1-2}",
    ];
    graphs(&texts.map(|text| (text, PATH)));
    let from_networkx = [
        "0 1 {}\n1 2 {'weight': -3}\n",
        "0,1,{'weight': 1, 'day': '2-3'}\n1,2,{}\n",
        "[(0, 1, None), (1, 2, None)]",
        "[(np.int64(0), np.int64(1)), (1, 2.0)]",
        "(0,1), (1,2)",
    ];
    graphs(&from_networkx.map(|text| (text, "0-1 1-2 ! read as the 3 vertices on its edges")));
    graphs(&[
        ("", " ! this text is empty"),
        ("[]", ""),
        (",from,to\n#REF!,0,1\n1,1,2", PATH),
        (r#"[{"source": 0, "target": 1, "color": " blue "}]"#, "0-1:B"),
        ("{}", ""),
        ("?", ""),
        ("a b c", "a b c"),
        ("Ann-Bo Cy", "Bo-Ann Cy:E"),
        ("colour,to,from\nB,1,0", "0-1:B"),
        ("from,to,kind\n0,1,B\n2,,", "0-1:B 2"),
        ("a b\nb c\nd\na:L c:R", "a-b b-c a:L c:R d"),
        ("Al Bo\nBo Cy\nAl:L", "Al-Bo Bo-Cy Al:L"),
        ("Al Bo;\nBo Cy;\nx", "Al-Bo Bo-Cy x"),
        ("[[0, 1]] 2 3:L", "0-1 2 3:L"),
        ("0: L\n1: R", "0:L 1:R"),
        ("[[0, 1]] 0:L", "0-1 0:L"),
        ("Bw 2:L\n", "0-1 0-2 1-2 2:L"),
        ("c it's a path!\np edge 3 2\ne 1 2\ne 2 1\n", "1-2 3"),
        ("0 1 2\n1 2\n2\n3", "0-1 0-2 1-2 3"),
        ("a-1,a-2\na-2,a-3\n", "'a-1'-'a-2' 'a-2'-'a-3'"),
        ("New York,Boston\nBoston,Salem", "Salem-Boston Boston-'New York'"),
        ("Anne-Marie Bob\nBob Carl", "Bob-Carl Bob-'Anne-Marie'"),
        ("a b {}\n1 2 {}\n", "1-2 a-b ! the 4 vertices"),
        ("[(0, 1), (2,)]", "0-1 2"),
        ("-1 0\n0 1", "0-1 0-'-1'"),
        ("(0, 0) (0, 1) {}\n", "'(0, 0)'-'(0, 1)'"),
        ("[((0, 0), (0, 1))]", "'(0, 0)'-'(0, 1)' ! the 2 vertices"),
        ("from,to\n#1,#2\n#2,#3\n", "'#1'-'#2' '#2'-'#3'"),
        ("{'a': ['e'], 'e': ['a', 'v'], 'v': ['e']}", "a-e e-v"),
        ("{0: {1: {0: {}, 1: {'color': 'red'}}}, 1: {0: {0: {}, 1: {'color': 'red'}}}}", "0-1 0-1:R"),
    ]);
}

#[test]
fn dot_has_its_whole_grammar() {
    graphs(&[
        ("graph { a -- {b c} -- subgraph { d } }", "a-b a-c b-d c-d"),
        ("graph { subgraph s { a } subgraph s { b } c -- subgraph s {} }", "a-c b-c"),
        ("graph { a -- b, c }", "a-b a-c"),
        ("graph { a -- b, c -- d }", "a-b a-c b-d c-d ! as in Graphviz"),
        ("STRICT Graph \"my graph\" { a -- b; b -- a [color=red] }", "a-b:R"),
        ("graph { a -- b; b -- a }", "a-b a-b"),
        ("graph { edge [color=red]; a -- b; { edge [color=\"#0000ff\"] b -- c } c -- d }", "a-b:R b-c:B c-d:R"),
        ("graph { rankdir = LR; node [shape=box, label=<<b>x</b>>][width=.5] a:p:n -- b:e }", "a-b"),
        (
            "# 1 \"g.gv\"\ngraph { /* c */ \"a\" + \"b\" -- \"say \\\"c\\\"\" -- -1.5 }",
            "ab-'say \"c\"' '-1.5'-'say \"c\"'",
        ),
        ("graph { 1 -- 01 -- 1.0 }", "1-'01' '01'-1.0"),
        ("graph { a -- b", "? `}` must come here, but the text ends"),
        ("graph { a [mark=L]; node [mark=R]; a -- b }", "a-b a:L b:R"),
        ("graph { 0 -- 1:B; 0:L } 1:R", "0-1:B 0:L 1:R"),
        ("graph { a [fillcolor=blue]; a -- b }", "a-b ! colours of vertices were ignored"),
        ("graph { a -> b }", "? line 1, column 11: an edge of a `graph` is written `--`"),
        ("graph { a -- }", "? line 1, column 14: a vertex must come here, not '}'"),
        ("graph { node -- b }", "? after the keyword `node`"),
    ]);
}

#[test]
fn a_guess_gets_a_note() {
    graphs(&[
        ("0 1", "0 1 ! an edge is written 0-1"),
        ("P4", "P4:E ! path_graph(4)"),
        ("from,to\nZoë,Al\nAl,Zoe\u{308}", "Al-Zoë Al-'Zoe\u{308}' ! accents stored apart"),
        ("path 0-1", "0-1 path:E ! 'path' was read as a vertex"),
        ("0 1\n1 3", "0-1 1-3 ! without a vertex 2"),
        ("from,to\n", " ! no rows"),
        ("0,1\n1,2\n2,3\nabout 3,0\n0,2", "0-1 0-2 0-'about 3' 1-2 2-3 ! nearly all the others are numbers"),
        ("Bo,Al\nAl,bo", "Al-Bo Al-bo ! 'Bo' and 'bo' were read as two vertices"),
        ("0,1\n,2", "0-1 2 ! the empty cell before '2'"),
        ("from,to,color\n0,1,purple", "0-1 ! 'purple' is not blue, red or green"),
        ("K3,3", "3-K3 ! not as the name of a graph"),
        ("01 12 23", "1 12 23 ! an edge is written 0-1"),
        ("0-1, 1-2.", "0-1 1-'2.' ! the full stop"),
        ("0 1\n\n0 1\n1 2", "0-1 0-1 1-2 ! comes twice"),
        ("# nothing", " ! only comments"),
        ("0 1 1\n1 2 2", "0-1 1-2 ! read as a weight"),
        ("My graph\n0 1\n1 2", "0-1 1-2 ! read as headings"),
        ("Friends of mine\n0,1\n1,2", "0-1 1-2 ! left out as a title"),
        ("Friends\nAnn,Bo\nBo,Cy", "Bo-Cy Bo-Ann Friends:E ! a heading or a title"),
        ("person1,person2\nA,B", "A-B person1-person2 ! a heading or a title"),
        ("a,b,weight\nc,d,2", "c-d ! read as headings"),
        (",0,1\n0,0,1\n1,1,2\n", "0-1 1-2 ! read as headings"),
        ("3 2\n0 1\n1 2", "0-1 1-2 2-3 ! the size of the graph"),
        ("from,to\n0,1\n#1,2", "0-1 ! left out as a comment"),
        ("from,to\n0,1\nTotal,1", "0-1 1-Total ! in the last row"),
        ("from,to\nSmith, Jo,Al", "Jo-Smith ! 'Al' has no heading"),
        ("00 01\n0 1", "0-1 0-1 ! leading zeros"),
        ("0-1,1-2\n1-2,2-3", "0-1 1-2 1-2 2-3 ! each dash was read as an edge"),
        ("[[1], [0, 2], [1]]", "0-1 1-2 ! neighbours of vertex i"),
        ("[[1, 3], [0, 2], [1, 3], [0, 2]]", "0-2 0-2 1-3 1-3 ! each item was read as an edge"),
        ("0 2 0\n2 0 5\n0 5 0", "0-1 1-2 ! matrix of weights"),
        ("p edge 3 2\ne 0 1\ne 1 2", "0-1 1-2 ! counted from 0"),
        ("p edge 3 1\ne 1 2\ne 2 3", "1-2 2-3 ! all were read"),
    ]);
}

#[test]
fn a_named_format_settles_it() {
    for (text, format, expected) in [
        ("0 1", "edges", "0-1"),
        ("0 1", "cgt", "0 1"),
        ("a b\n1 2", "edges", "1-2 a-b"),
        ("0 1 5 1999\n1 2", "edges", PATH),
        ("1 0 2", "adjacency", PATH),
        ("[[1], [0, 2], [1]]", "adjacency", PATH),
        ("0-1,1-2", "CSV", "'0-1'-'1-2'"),
        ("0 1 0\n1 0 1\n0 0 0", "matrix", PATH),
        ("digraph { 0 -> 1 -> 2 }", "dot", PATH),
        ("(0, 0) (0, 1)\n", "edges", "'(0, 0)'-'(0, 1)'"),
        ("0-1", "gml", "? line 1, column 1: a key must come here, not '0-1'"),
    ] {
        assert_eq!(outcome(|| Graph::read(text, Some(format.parse()?))), expected, "{text:?}");
    }
    let message = "xls".parse::<Format>().unwrap_err().to_string();
    for name in message.split_once('(').unwrap().1.trim_end_matches(')').split(", ") {
        assert_eq!(name.parse::<Format>().unwrap().to_string(), name);
    }
}

#[test]
fn errors_have_their_place() {
    graphs(&[
        (",,1,2,3\n0,0,1,0,0\n1,1,0,0,0\n2,0,0,0,1\n3,0,0,1,0", "? is called '', but its row is called '0'"),
        ("0-1 1-", "? line 1, column 6: expected a vertex after '-'"),
        ("0-1\n1->2", "? line 2, column 3: '>' has no place in a list of edges such as 0-1 1-2"),
        ("0 1\n1 2 3 4", "? line 2, column 7: a row holds one edge, so '4' is one column too many"),
        ("0 1 5\n1 2", "? line 1, column 5: '5' may be a weight or a neighbour"),
        ("0,1 1,2", "? one column too many"),
        ("from,to\n#DIV/0!,1", "? line 2, column 1: '#DIV/0!' marks a missing value"),
        ("from,to\r\n\"0\",NaN", "? line 2, column 5: 'NaN' marks a missing value"),
        ("0,1\n#REF!,1", "? line 2, column 1: '#REF!' marks a missing value"),
        ("from,to\n,1", "? line 2, column 2: the edge to '1' has no start"),
        ("from,to\n0,\"1\n1,2\n", "? line break"),
        ("My graph\n0-1 1-2", "? line 1, column 1: 'My' stands above the edges like a title"),
        ("hello world", "? in no format"),
        ("Petersen", "? in no format"),
        ("vertices: 0 1 2\nedges: 0-1 1-2", "? "),
        ("G.add_edge(0, 1)\nG.add_edge(1, 2)", "? not a vertex"),
        ("Graph([(3,4),(4,5)])", "? 'Graph' is code"),
        ("([0, 1, 2], [(0, 1)])", "? "),
        ("[0, 1, 2]", "? holds no pairs"),
        ("{0: 1}", "? must be a list"),
        ("graph TD\n P --- Q", "? Mermaid"),
        ("*Vertices 2\n*Edges\n1 2", "? Pajek"),
        ("%%MatrixMarket matrix\n3 3 1\n2 1", "? Matrix Market"),
        ("<gexf><graph/></gexf>", "? not GraphML"),
        ("digraph { a -> b }", "? graph(text, \"dot\")"),
        ("0 1 0\n1 0 1\n0 0 0", "? directed"),
        ("graph [ node [ id 0 ] edge [ source 0 target 1 ] ]", "? line 1, column 46: no node has the id '1'"),
        ("{\"nodes\": [0], \"edges\": [[0, 1]]}", "? no vertex '1' is listed"),
        ("p edge 2 1\ne 1 7", "? line 2, column 5: the `p` line gives 2 vertices"),
        ("p edge 3 2\ne 1 2", "? cut short"),
        ("e 1 2\ne 2 3", "? starts with `p edge N M`"),
        ("DQ", "? line 1, column 1: graph6 for 5 vertices has 3 characters, but this has 2"),
        ("~~~", "? line 1, column 4: this graph6 ends inside its number of vertices"),
        ("Bw 3:L", "? line 1, column 4: the graph has no vertex '3'"),
        ("Bw\nBg\n", "? this text holds 2 graphs in graph6"),
    ]);
    check(snort, &[("L-.-R-.", "? '.' is not a vertex"), ("0-1:L", "? mark a vertex by itself")]);
}

#[test]
fn several_graphs_are_not_one() {
    let is_list =
        |name: &str| ["edgelist", "adjlist", "frame", "matrix.txt", "records"].iter().any(|it| name.contains(it));
    for (name, text) in samples().iter().filter(|(name, _)| !is_list(name)) {
        let twice = format!("{text}\n{text}");
        assert!(twice.parse::<Graph>().is_err(), "{name}");
    }
}

#[test]
fn nauty_s_codes_are_decoded() {
    assert_eq!(graph6(">>graph6<<DQc\r\nA?\n\n@").unwrap(), ["0-2 0-4 1-3 3-4", "0 1", "0"]);
    assert_eq!(graph6(":Fa@x^\n:@\n:?").unwrap(), ["0-1 0-2 1-2 5-6 3 4", "0", ""]);
    let long = graph6(&format!("~??~_{}", "?".repeat(325))).unwrap();
    assert!(long[0].starts_with("0-1 2 3 ") && long[0].ends_with(" 62"));
}

#[test]
fn limits_are_errors() {
    let clique = (0..5000).map(|vertex| format!("{vertex} ")).collect::<String>();
    for text in [
        "[ ".repeat(10_000),
        format!("graph {}", "{".repeat(10_000)),
        format!("graph [ {}", "a [ ".repeat(10_000)),
        format!("graph {{ {{{clique}}} -- {{{clique}}} }}"),
        format!("<graphml {}/>", "a='1' ".repeat(2000)),
        "p edge 99999999999 0".into(),
        ":~~~~~~~~".into(),
    ] {
        assert!(matches!(text.parse::<Graph>(), Err(Error::Limit(_))), "{}", &text[..9]);
    }
}
