//! Values as text, on a terminal, in JSON and in rows.

use cgt_core::{Form, Game, Style};
use cgt_eval::{Error, ErrorKind, Object, Session, TEXT_LIMIT, Value};
use serde_json::{Map, json};

use crate::{shown, value};

/// A game of a few thousand subgames whose text would fill every disk.
const VAST: &str = "sum([{k|-k} for k in 1..50])";

#[test]
fn lists_read_back_in_every_style() {
    let list = value("g = {{5|2}|{2|*}}; [g, [-3/4, -1/3, {g + 9|g, {g|-9}}], +-(1*), tiny(2), [], {g|-20}]");
    for &style in Style::ALL {
        let text = list.text(style, TEXT_LIMIT).unwrap();
        assert_eq!(value(&text).to_string(), list.to_string(), "{text}");
    }
}

#[test]
fn long_text_is_refused_or_cut_short() {
    let list = value("1..1000");
    let length = list.to_string().len();
    assert!(list.text(Style::Plain, length).is_ok());
    assert_eq!(list.text(Style::Plain, length - 1).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(list.rows(Style::Plain, 100).unwrap_err().kind(), ErrorKind::Limit);

    let cut = |input: &str, limit| {
        let display = value(input).display(Style::Plain, limit).unwrap();
        format!("{} / {}", display.text, display.omitted.unwrap())
    };
    assert_eq!(cut("1..1000", 8), "[1, 2, 3 / 1,000 items in all");
    assert_eq!(cut("[[k, k * k] for k in 3..99]", 16), "3   9\n4  16 / 97 rows in all");
    assert_eq!(cut("\"±±±\"", 3), "± / 3 characters in all");
    assert_eq!(cut("{{5|4}|{2|1}}", 6), "{{5|4} / 13 bytes in all");
    assert!(cut(VAST, 20).starts_with("{{{"));
    let vast = value(VAST);
    assert!(vast.text(Style::Plain, TEXT_LIMIT).unwrap_err().render(false).contains("--style shared"));
    assert_eq!(vast.summary(Style::Plain).as_deref(), Some("the first player wins"));
}

#[test]
fn tables_are_aligned_and_become_rows() {
    let table = value(r#"[["game", "day", "note"], [↑, 2, "⟨up⟩"], [{10|-1}, 11, ""], [{0|1}, 2, "x"]]"#);
    let text = table.display(Style::Plain, 1000).unwrap().text;
    assert_eq!(text, "game     day  note\n^          2  ⟨up⟩\n{10|-1}   11\n1/2        2  x");

    let rows = |input: &str| {
        let cell = |cell: &cgt_eval::Cell| if cell.is_integer { cell.text.clone() } else { format!("'{}'", cell.text) };
        let rows = value(input).rows(Style::Plain, 1000).unwrap();
        rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ")).collect::<Vec<_>>()
    };
    assert_eq!(rows(r#"[[-1, 1/2], ["7", {0|}]]"#), ["-1 '1/2'", "'7' 1"]);
    assert_eq!(rows("[[1], [2, 3], *]"), ["'[1]'", "'[2, 3]'", "'*'"]);
    assert_eq!(rows("^"), ["'^'"]);
}

#[test]
fn a_latex_table_sets_every_kind_of_value_as_mathematics() {
    for written in ["omega^2 + 1", "1/3 + *", "*[2#]"] {
        let table = value(&format!("table([[{written}]], \"latex\")")).to_string();
        assert!(table.contains(&format!("${}$", value(written).text(Style::Latex, 100).unwrap())), "{table}");
    }
}

#[test]
fn json_has_the_type_the_text_and_the_items() {
    let json = value(r#"[{0|}, *, 1/3, true, "a", pow(2, 53)]"#).json(Style::Plain, 1000).unwrap();
    let items = json!([
        {"type": "number", "text": "1", "value": 1, "outcome": "L"},
        {"type": "game", "text": "*", "outcome": "N"},
        {"type": "number", "text": "1/3"},
        {"type": "boolean", "text": "true", "value": true},
        {"type": "string", "text": "a"},
        {"type": "number", "text": "9007199254740992", "outcome": "L"},
    ]);
    assert_eq!(json!(json), json!({"type": "list", "text": "[1, *, 1/3, true, a, 9007199254740992]", "items": items}));

    let deep = value("f(n) = if n == 0 then 0 else [f(n - 1)]; f(20000)").json(Style::Plain, TEXT_LIMIT).unwrap();
    assert!(json!(deep).to_string().len() > 40_000);
}

#[test]
fn the_quiet_line_names_the_value_and_the_winner() {
    for (input, expected) in [
        ("<1|-1> + *", Some("+-(1*) · the first player wins")),
        ("^", Some("Left wins")),
        ("* + *", Some("the second player wins")),
        ("-1/2", Some("Right wins")),
        ("1..22", Some("22 items")),
        ("[[1, 2]]", Some("1 row")),
        ("1/3", None),
        ("true", None),
    ] {
        assert_eq!(value(input).summary(Style::Plain).as_deref(), expected, "{input}");
    }
}

/// An object that stands for a game if it has one.
struct Card(&'static str, Option<Game>);

impl Object for Card {
    fn type_name(&self) -> &'static str {
        "card"
    }

    fn text(&self, _: Style, _: usize) -> Result<String, Error> {
        Ok(self.0.into())
    }

    fn terminal_text(&self, _: Style, _: usize) -> Result<Option<String>, Error> {
        Ok(Some(format!("the {}", self.0)))
    }

    fn json(&self, _: Style, _: usize) -> Result<Map<String, serde_json::Value>, Error> {
        Ok(Map::from_iter([("suit".into(), "clubs".into())]))
    }

    fn form(&self) -> Option<Form> {
        self.1.map(Form::from)
    }
}

#[test]
fn objects_show_themselves_and_may_stand_for_games() {
    let mut session = Session::new();
    for (name, card) in [("a", Card("ace", Some(Game::UP))), ("b", Card("two", None)), ("c", Card("two", None))] {
        session.set(name, Value::object(card)).unwrap();
    }
    for (input, expected) in [
        ("[a, a + *, a == ^, birthday(a), {a|}]", "[ace, ^*, true, 2, 1]"),
        ("[b == c, distinct([a, ^, b, c]), sort([1, a, 0])]", "[true, [ace, two], [0, ace, 1]]"),
        ("b + 1", "Input"),
        ("b == \"two\"", "Input"),
    ] {
        assert_eq!(shown(session.eval(input)), expected, "{input}");
    }
    assert_eq!(session.eval("[a, b]").unwrap().unwrap().display(Style::Plain, 100).unwrap().text, "the ace\nthe two");
    let b = session.get("b").unwrap();
    assert_eq!(json!(b.json(Style::Plain, 100).unwrap()), json!({"type": "card", "text": "two", "suit": "clubs"}));
    assert_eq!(b.downcast::<Card>().map(|card| card.0), Some("two"));
}
