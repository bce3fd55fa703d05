use cgt_eval::Session;
use serde_json::{Value as Json, json};

fn ask(session: &mut Session, action: &str, mut fields: Json) -> Json {
    (fields["kind"], fields["action"]) = ("worksheet".into(), action.into());
    let mut reply = crate::respond(session, fields.to_string().as_bytes());
    if reply["refusal"].is_null() { reply["result"].take() } else { reply }
}

/// A session, and the changes of its lines as the page would keep them.
#[derive(Default)]
struct Sheet {
    session: Session,
    log: Vec<Json>,
    explore: Json,
}

impl Sheet {
    fn of(lines: &[&str]) -> Sheet {
        let mut sheet = Sheet::default();
        lines.iter().for_each(|line| drop(sheet.run(line)));
        sheet
    }

    fn run(&mut self, text: &str) -> Json {
        let mut ran = ask(&mut self.session, "run", json!({"id": 1, "text": text, "style": "plain"}));
        let mut saved = ask(&mut self.session, "save", json!({"id": 1, "names": ran["names"]}));
        self.log.extend(Some(saved["changes"].take()).filter(|changes| !changes.is_null()));
        self.explore = saved["explore"].take();
        ran["outputs"].take()
    }

    fn last(&mut self, text: &str) -> Json {
        self.run(text).as_array_mut().unwrap().pop().unwrap()
    }

    fn restored(&self) -> Sheet {
        let mut sheet = Sheet::default();
        for changes in &self.log {
            assert_eq!(ask(&mut sheet.session, "restore", json!({"changes": changes})), Json::Null, "{changes}");
        }
        sheet
    }
}

fn shown(text: &str) -> Json {
    Sheet::default().last(text)
}

#[test]
fn the_page_is_told_the_place_of_an_error() {
    assert_eq!(shown("↑ + oops + 1")["place"], json!(["↑ + ", "oops", " + 1"]));
}

#[test]
fn restored_variables_answer_as_the_first_ones_do() {
    for (lines, question) in [
        (&["g = {2|0}; oops", "h = domineering(8, 8)", "g + 1"][..], "[ans + g, count(moves(h, left))]"),
        (&["f(x) = 1", "g = f", "f(x) = 2", "h = g"], "[f(0), g(0), h(0)]"),
        (&["parse = 3", "g = canonical({2|1})", "k = 2", "add = x -> x + k", "k = 5"], "[parse, g, add(1)]"),
        (
            &["ruleset s(n) = {[s(k) for k in 0..n - 1]|}", "p = s(3)", "ruleset s(n) = *"],
            "[count(moves(p, left)), s(3)]",
        ),
        (&["m = misere(*2 + *2)", "x = [on + 1, omega + ^]", "xs = [1/3, \"a\", path_graph(3)]"], "[m, x, xs]"),
    ] {
        let mut sheet = Sheet::of(lines);
        let (again, first) = (sheet.restored().last(question), sheet.last(question));
        assert_eq!((&again, &first["kind"]), (&first, &json!("value")), "{lines:?}");
    }
}

#[test]
fn a_line_saves_only_what_it_changed_or_solved() {
    let rules = "ruleset s(n) = {[s(k) for k in 0..n - 1]|}";
    let sheet = Sheet::of(&[rules, "p = s(3); xs = 1..5", "oops", "birthday(p)"]);
    let names = Vec::from_iter(sheet.log.iter().map(|changes| changes["names"].clone()));
    assert_eq!(names, [json!(["s"]), json!(["p", "xs"]), json!(["p", "ans"])]);
    assert!(sheet.log[2]["script"].as_str().unwrap().starts_with("p = restored(s(3), \"3\""));
}

#[test]
fn a_variable_that_cannot_be_saved_does_not_come_back_with_an_older_value() {
    let stale = "ruleset s(n) = {n|}; y = s(3); ruleset s(n) = *; x = y";
    for line in ["x = draw(^)", "x = repeat(\"ab\", 2000000)", stale] {
        let sheet = Sheet::of(&["x = 1", line]);
        assert!(sheet.log[1]["lost"].as_array().unwrap().contains(&json!("x")), "{line}");
        assert_eq!(sheet.restored().last("x")["kind"], "error", "{line}");
    }
}

#[test]
fn a_move_counts_as_lost_since_only_its_position_comes_back() {
    let sheet = Sheet::of(&["g = nim(1, 3); m = [winning_moves(g)]"]);
    assert_eq!(sheet.log[0]["lost"], json!(["m"]));
    assert_eq!(sheet.restored().last("m[0][0] == 0")["text"], "true");
}

#[test]
fn only_a_game_has_a_winner_and_a_closer_look() {
    let games = ["{1,*|0}", "1,*|0", "g = ^; g", "^ # up", "^; ans + *", "-1/2", "cool({3|1}, 2)", "nim(1, 2)", "on"];
    let measurements = ["grundy(nim(3,5,7))", "temperature({-1|-5})", "atomic_weight({^^|vv})", "count([1]) + 1"];
    for text in games.into_iter().chain(measurements).chain(["birthday(1/3)", "nim_sum(omega, 1)"]) {
        let (output, is_game) = (shown(text), games.contains(&text));
        assert_eq!(output["looks"] != json!([]), is_game, "{text}");
        assert_eq!(output["remarks"].to_string().contains("wins"), is_game, "{text}");
    }
}

#[test]
fn a_look_is_at_the_result_even_in_a_new_worker() {
    let mut sheet = Sheet::of(&["info = 3; g = {1|-1}", "g + *"]);
    ask(&mut sheet.session, "recall", json!({"id": 7, "log": sheet.log}));
    sheet.run("g = {5|3}; 12");
    let look = ask(&mut sheet.session, "look", json!({"id": 7, "function": "info", "style": "plain"}));
    assert!(look[0]["text"].as_str().unwrap().contains("{1*|-1*}"), "{look}");
    assert_eq!(sheet.last("ans")["text"], "12");
}

#[test]
fn the_explorer_is_given_the_position_and_only_the_definitions_that_it_needs() {
    let rules = "ruleset s(n) = {[s(n - k) for k in takes if k <= n]|}";
    let sheet = Sheet::of(&["takes = [1, 3]; other = 5", rules, "p = s(4)", "p + nim(2)"]);
    assert_eq!(sheet.explore["expression"], "s(4) + nim(2)");
    assert_eq!(sheet.explore["script"], format!("{rules}\ntakes = [1, 3]\n"));
    assert_eq!(Sheet::of(&["{1|0}"]).explore, Json::Null);
}

#[test]
fn values_are_set_as_in_the_books() {
    let set = |how: &str, parts: Json| json!({"set": how, "parts": parts});
    let half = set("fraction", json!([set("term", json!(["1"])), set("term", json!(["2"]))]));
    assert_eq!(shown("-1/2 + tiny(2)")["book"], json!(["−", half, "+", set("lowered", json!(["2"]))]));
    assert_eq!(shown("{3|{^<2>|-1}}")["book"], json!(["{3 ‖ ↑", set("raised", json!(["2"])), " | −1}"]));
    assert_eq!(shown("omega^2 * 3")["book"], json!(["ω", set("raised", json!(["2"])), " · 3"]));
    assert_eq!(shown("[^, \"a-b_c\"]")["book"], Json::Null);
    let mut sheet = Sheet::of(&["games = day(3)"]);
    for place in (0..1474).step_by(37) {
        assert!(sheet.last(&format!("games[{place}]"))["book"].is_array(), "{place}");
    }
}

#[test]
fn positions_are_shown_as_boards() {
    let boards = |text| Sheet::default().run(text)[0]["boards"].as_array().map_or(0, Vec::len);
    let texts = ["domineering(2, 3) + *", "moves(nim(3), left)", "path_graph(3)", "{1|0}", "[nim(1), 2]", "[]"];
    assert_eq!(texts.map(boards), [1, 3, 1, 0, 0, 0]);
    let caption = |text| Sheet::default().run(text)[0]["boards"][0]["caption"].take();
    assert_eq!(["winning_moves(nim(1, 3))", "[nim(2)]"].map(caption), ["take 2 from heap 2", "∗2"]);
}

#[test]
fn what_is_cut_short_can_be_had_whole() {
    let numbers = Vec::from_iter((1..=10000).map(|n| n.to_string()));
    let printed = shown("[print(n) for n in 1..10000]");
    let [text, rest] = ["text", "rest"].map(|part| printed[part].as_str().unwrap());
    assert_eq!((text.len(), format!("{text}{rest}")), (20_000, numbers.join("\n")));

    let mut sheet = Sheet::default();
    assert_eq!(sheet.last("1..10000")["is_cut"], true);
    let whole = ask(&mut sheet.session, "whole", json!({"id": 1, "function": null, "style": "plain"}));
    assert_eq!(whole, json!([format!("[{}]", numbers.join(", ")), false]));
}

#[test]
fn help_is_unwrapped_and_loses_no_word() {
    let kinds = |text| Vec::from_iter(shown(text)["blocks"].as_array().unwrap().iter().map(|b| b["kind"].clone()));
    assert_eq!(kinds("help")[..3], ["prose", "table", "table"]);
    assert_eq!(kinds("help notation"), ["prose", "code"]);
    for builtin in cgt_eval::builtins() {
        let blocks = json!(super::help::blocks(&cgt_eval::help(Some(builtin.name())).unwrap()));
        assert_eq!([&blocks[0]["text"], &blocks[1]["text"]], [builtin.signature(), builtin.help()]);
    }
}

#[test]
fn a_file_holds_each_line_and_none_swallows_another() {
    let lines = [("f(n) = {n|\n-n}", false), ("{1|", false), ("nim(1,\n2)", true), ("f(1)", false)];
    let lines = lines.map(|(text, is_stopped)| json!({"text": text, "is_stopped": is_stopped}));
    let written = ask(&mut Session::new(), "write_file", json!({"lines": lines}));
    assert_eq!(written["commented"], 2);
    let bytes = written["script"].as_str().unwrap().as_bytes();
    let read = ask(&mut Session::new(), "read_file", json!({"bytes": bytes}));
    assert_eq!(read, json!(["f(n) = {n|\n-n}", "# {1|", "# nim(1,", "# 2)", "f(1)"]));
}
