use serde_json::{Value as Json, json};

const SCRIPT: &str = r#"
ruleset s(n) = {[s(n - 1) for k in [1] if n > 0] | [s(n - 2) for k in [2] if n > 1]}
ruleset hop = patterns("a. -> .a", ".b -> b.")
ruleset tiles(b) =
    if regions(b) != [b] then sum(map(regions(b), tiles)) else
    {map(rewrites(b, ".|. -> #|#"), tiles) | map(rewrites(b, ".. -> ##"), tiles)}
ruleset same(g) = {|}
"#;

fn line(expression: &str) -> Json {
    json!({"script": SCRIPT, "expression": expression, "moves": [], "turn": "left", "is_misere": false})
}

fn ask(line: &Json, question: Json) -> Result<Json, String> {
    let request = serde_json::from_value(json!({"line": line, "question": question})).unwrap();
    super::answer(request).map_err(|error| error.to_string())
}

fn view(line: &Json) -> Json {
    ask(line, json!({"name": "view", "is_editing": false})).unwrap()
}

fn play(line: &mut Json, step: &Json) {
    line["moves"].as_array_mut().unwrap().push(step.clone());
    line["turn"] = json!(if step["player"] == "left" { "right" } else { "left" });
}

/// The expression after some edits, made as the page makes them.
fn edited(expression: &str, actions: Json) -> Result<String, String> {
    let (mut line, mut state) = (line(expression), json!({"part": 0, "selected": null}));
    for action in actions.as_array().unwrap() {
        let action = if action.is_array() { json!({"click": action}) } else { action.clone() };
        state = ask(
            &line,
            json!({"name": "edit", "part": state["part"], "selected": state["selected"], "action": action}),
        )?;
        if state["expression"].is_string() {
            line["expression"] = state["expression"].clone();
        }
    }
    Ok(line["expression"].as_str().unwrap().into())
}

#[test]
fn each_move_has_clicks_of_its_own_and_a_code_that_plays_it() {
    for expression in [
        "nim(2, 3)",
        "moore_nim(2, [1, 2])",
        "subtraction([1, 3], 5)",
        "domineering(3, 3) - domineering(2, 2)",
        "cram(2, 3)",
        r#"amazons("x..|.#o")"#,
        r#"clobber("xox|oxo")"#,
        r#"toads_and_frogs("T.TF.F")"#,
        r#"mock_turtles("HTH")"#,
        r#"snort("0-1 1-2 2-3") + col("a-b b-c")"#,
        r#"hackenbush("BRGB") + hackenbush("0-1:B 0-1:B 1-2:G 0-2:R 2-2:B")"#,
        r#"hop("a.a.b")"#,
        r#"go("XXXXX|X...O|XXXXX")"#,
        r#"tiles("...|...")"#,
    ] {
        let mut line = line(expression);
        while let moves @ [first, ..] = &view(&line)["moves"].as_array().unwrap()[..] {
            for (index, chosen) in moves.iter().enumerate() {
                let route = &chosen["routes"][0];
                let shares = |other: &Json| other["routes"].as_array().unwrap().contains(route);
                assert!(route.is_array() && !moves[..index].iter().any(shares), "{line} {chosen}");
                let mut next = line.clone();
                play(&mut next, &chosen["step"]);
                assert_eq!(view(&next)["log"].as_array().unwrap().last(), Some(&chosen["words"]), "{line}");
            }
            play(&mut line, &first["step"]);
        }
        assert!(view(&line)["winner"].is_string() && line["moves"] != json!([]), "{line}");
    }
}

#[test]
fn a_move_is_clicked_where_it_is_made() {
    for (expression, words, route) in [
        ("nim(3, 5)", "take 2 from heap 2", json!([[0, 1, 3]])),
        ("* + domineering(3, 3)", "in part 2, vertical domino at b2", json!([[1, 1, 1]])),
        (r#"amazons("x..")"#, "amazon from a1 to c1, arrow to a1", json!([[0, 0, 0], [0, 0, 2], [0, 0, 0]])),
        (r#"go("J4: XXX|X.O|XXX|XXX")"#, "Black K6", json!([[0, 1, 1]])),
        (r#"toppling_dominoes("RRBR")"#, "topple domino 3 to the left", json!([[0, 0, 2]])),
        (r#"hackenbush("0-1:R 1-2:B 2-3:B")"#, "cut blue edge 1-2", json!([[0, 1, 1]])),
    ] {
        let view = view(&line(expression));
        let chosen = view["moves"].as_array().unwrap().iter().find(|chosen| chosen["words"] == words);
        assert_eq!(chosen.expect(words)["routes"][0], route, "{words}");
    }
}

#[test]
fn a_scene_has_the_colours_of_edges_and_the_prisoners() {
    let scene = |line: &Json| view(line)["parts"][0]["scene"].take();
    let graph = scene(&line(r#"same(graph("0-1:B 1-2 2-3:R 3-4:G"))"#));
    assert_eq!((&graph["kind"], &graph["colours"]), (&json!("drawing"), &json!(["blue", null, "red", "green"])));
    assert_eq!(graph["things"][2]["spot"], json!([0, 1, 2]));

    let mut go = line(r#"go("J4: XXXXX|Xo..O|XXXXO")"#);
    assert_eq!(scene(&go)["prisoners"], json!([0, 0]));
    play(&mut go, &json!({"player": "left", "code": "L5"}));
    assert_eq!(scene(&go)["prisoners"], json!([1, 0]));
    assert_eq!(scene(&line("domineering(2, 2)"))["prisoners"], Json::Null);
}

#[test]
fn edits_change_the_expression() {
    for (expression, actions, expected) in [
        ("domineering(2, 2)", json!([[0, 1], "add_column", "add_row"]), r#"domineering(".#.|...|...")"#),
        ("-domineering(2, 2) + *", json!(["remove_row"]), r#"-domineering("..") + *"#),
        (r#"clobber("...")"#, json!([[0, 0], [0, 1], [0, 1]]), r#"clobber("xo.")"#),
        (r#"toads_and_frogs("..")"#, json!([[0, 0]]), r#"toads_and_frogs("T.")"#),
        (r#"toppling_dominoes("B")"#, json!(["add_column", [0, 1]]), r#"toppling_dominoes("BR")"#),
        (r#"hop("..")"#, json!([[0, 0], [0, 1], [0, 1]]), r#"hop("ab")"#),
        (r#"tiles(".")"#, json!([[0, 0], [0, 0], [0, 0]]), r##"tiles("#")"##),
        (r#"go("J4: X%X|X.?")"#, json!([[1, 1]]), r#"go("J4: X%X|XX?")"#),
        ("nim(3, 5)", json!([[0, 3], [1, 2], "add_heap"]), "nim(4, 2, 1)"),
        ("subtraction([2], 2)", json!([[0, 2]]), "subtraction([2], 3)"),
        ("poker_nim([1], 1, 1)", json!([[0, 1]]), "poker_nim([2], 1, 1)"),
        ("cutcake(2, 3)", json!([{"raise": 0}, {"lower": 1}]), "cutcake(3, 2)"),
        ("s(4)", json!([{"raise": 0}, "copy_part", "negate_part"]), "s(5) - s(5)"),
        (r#"snort("0-1")"#, json!([[0, 1], "add_vertex", "mark_vertex", [0, 0]]), r#"snort("0-1 0-2 1-2 2:L")"#),
        (r#"col("0-1 1-2")"#, json!([[1, 0], [0, 0], "remove_vertex"]), r#"col("1-2")"#),
        (r#"same(graph("0-1:B"))"#, json!(["add_vertex"]), r#"same(graph("0-1:B 2"))"#),
        (r#"hackenbush("BR")"#, json!(["add_green", [1, 0], "add_blue"]), r#"hackenbush("RRGB")"#),
        (r#"hackenbush("BR")"#, json!([[0, 0], [0, 2]]), r#"hackenbush("0-1:B 1-2:R 0-2:B")"#),
        (r#"hackenbush("BRR")"#, json!([[1, 1], "remove_edge"]), r#"hackenbush("B")"#),
        (r#"hackenbush("B")"#, json!(["new_stalk", "add_red"]), r#"hackenbush("B") + hackenbush("R")"#),
    ] {
        assert_eq!(edited(expression, actions).as_deref(), Ok(expected));
    }
}

#[test]
fn what_cannot_be_done_is_refused_with_its_reason() {
    for (expression, actions, reason) in [
        (r#"hackenbush("B")"#, json!(["new_stalk", "remove_edge"]), "no edge to remove"),
        ("domineering(1, 2)", json!(["remove_row"]), "at least one row"),
        (r#"toppling_dominoes("B")"#, json!(["add_row"]), "no board of that shape"),
        ("wythoff(1, 2)", json!(["add_heap"]), "wythoff"),
        ("{1|0}", json!([[9, 9]]), "cannot be edited"),
        ("nim(1)", json!([[9, 9]]), "cannot be edited"),
        ("n = 2; nim(n)", json!(["add_heap"]), "under Definitions"),
        ("[1]", json!(["add_heap"]), "expected a game"),
    ] {
        let refusal = edited(expression, actions).unwrap_err();
        assert!(refusal.contains(reason), "{expression}: {refusal}");
    }
}

#[test]
fn verdicts_follow_the_convention_and_allow_for_draws() {
    for (expression, is_misere, verdict) in [
        ("nim(1, 1)", false, "Whoever moves second wins."),
        ("nim(1, 1)", true, "Whoever moves first wins."),
        ("s(1)", false, "Whoever starts, Left wins."),
        ("s(1)", true, "Whoever starts, Right wins."),
        ("dud", false, "Whoever starts, it is a draw."),
    ] {
        let mut line = line(expression);
        line["is_misere"] = json!(is_misere);
        assert_eq!(ask(&line, json!({"name": "verdict"})).unwrap(), verdict, "{line}");
    }
}

#[test]
fn a_ko_is_not_retaken_at_once() {
    let mut line = line(r#"go("XXOO|Xo.O|XXOO|X..O")"#);
    play(&mut line, &json!({"player": "left", "code": "C3"}));
    let codes = |moves: &Json| Vec::from_iter(moves.as_array().unwrap().iter().map(|it| it["step"].clone()));
    let retaking = json!({"player": "right", "code": "B3"});
    assert!(!codes(&view(&line)["moves"]).contains(&retaking));
    assert!(!codes(&ask(&line, json!({"name": "branches", "among": "all"})).unwrap()["moves"]).contains(&retaking));
    play(&mut line, &json!({"player": "right", "code": "C1"}));
    play(&mut line, &json!({"player": "left", "code": "B1"}));
    assert!(codes(&view(&line)["moves"]).contains(&retaking));
}
