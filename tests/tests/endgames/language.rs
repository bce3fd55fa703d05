//! The same through the language: tables, pictures, play and explanations.

use cgt_core::Player::{Left, Right};
use cgt_core::Style;
use cgt_eval::{Dialogue, Session, Value};
use cgt_games::hot::Strategy;

fn value(input: &str) -> Value {
    Session::new().eval(input).unwrap_or_else(|error| panic!("{}", error.render(false))).unwrap()
}

fn json(input: &str) -> serde_json::Value {
    value(input).json(Style::Plain, 10_000).unwrap().into()
}

#[test]
fn info_tells_sente_from_gote() {
    for (board, figures) in [
        ("XXXX|X..O|XXXX", ["1/2", "1/2", "1", "gote"]),
        ("XXXXXX|Xoo..O|XXXXXX", ["4", "1", "1", "White's sente"]),
        ("OOOOOO|Oxx..X|OOOOOO", ["-4", "1", "1", "Black's sente"]),
        ("XXXXX|Xo..O|XXXXX", ["2", "1", "2", "ambiguous"]),
        ("X.O", ["0", "0", "0", "dame"]),
    ] {
        let region = &json(&format!("info(go(\"{board}\"))"))["regions"][0];
        assert_eq!(["count", "size", "swing", "kind"].map(|field| region[field].as_str().unwrap()), figures);
    }
}

#[test]
fn a_ko_leaves_a_range_and_matters_only_if_that_is_wide() {
    let board = r#"go("XXOOXXXXX|Xo.OO.ooX|XXOOXXXXX")"#;
    let info = json(&format!("info({board})"));
    assert_eq!([&info["regions"][0]["kind"], &info["black_first"]["move"]], ["ko", "Black F2, capturing 2 stones"]);
    assert_eq!(info["black_first"]["score"], "3 to 4");
    let error = Session::new().eval(&format!("best_move({board}, left)")).err().unwrap();
    assert!(error.message().contains("depends on a ko") && error.hint().unwrap().contains("between 3 and 4"));
    // In this room a ko can arise only if White starts.
    assert_eq!(value(r#"best_score(go("XXXOO|X...O|X...X|XXXXX"), "black")"#).to_string(), "5");
}

#[test]
fn every_function_takes_a_colour_for_a_player() {
    let same = r#"g = go("XXXXX|Xo..O|XXXXX")
        [text(f(g, colour)) == text(f(g, player)) for f in [moves, best_moves, winning_moves, wins, best_score]
            for [colour, player] in [["black", left], ["White", right]]]"#;
    assert_eq!(value(&format!("{same}; all(ans)")).to_string(), "true");
}

#[test]
fn on_a_negated_board_the_players_go_by_no_colour() {
    let info = value(r#"info(-go("XXXXX|Xo..O|XXXXX"))"#).to_string();
    assert!(info.contains("Left first     White D2, and it ends 2 for Right"), "{info}");
}

#[test]
fn wrong_arguments_are_refused() {
    for (input, fault) in [
        ("go(3)", "expected a string"),
        (r#"go("X.O", -1)"#, "0 or more"),
        (r#"go(repeat(".", 25))"#, "too large to search"),
        (r#"go(repeat("X", 5000))"#, "at most 4096 points"),
        (r#"by_search(go("XXOO|Xo.O|XXOO"))"#, "can return to an earlier position"),
        (r#"best_move(go(""), left)"#, "nothing is left to play for"),
        ("hotstrat([], right)", "nothing is left to play for"),
        (r#"thermostrat({1|0}, "blue")"#, "`left` or `right`"),
        ("thermostrat(2000000 * {1|0}, left)", "at most 1048576 parts"),
        ("orthodox_moves({1|0}, left, -1)", "0 or more"),
        ("sentestrat({1|0} + {2|0}, left, 1, 0)", "numbered from 1 to 2"),
        (r#"guarantee({1|0}, "greedy", left)"#, "a strategy is hotstrat"),
        (r#"strategy_score(100 * {1|0}, "hotstrat", left)"#, "at most 64 parts"),
    ] {
        let error = Session::new().eval(input).err().unwrap_or_else(|| panic!("{input} was accepted"));
        assert!(error.message().contains(fault), "{input}: {error}");
    }
}

#[test]
fn at_a_level_score_the_best_move_gets_the_last_move() {
    assert_eq!(value("move_words(best_move(nim(3, 4), left))").to_string(), "take 1 from heap 2");
}

#[test]
fn sentestrat_answers_a_threat_before_a_hotter_part() {
    let words = |rest| value(&format!("move_words(sentestrat({{3|-3}} + {{2|-2}}, left, {rest}))")).to_string();
    assert_eq!(
        ["1, 2", "2, 2", "1"].map(words),
        ["in part 2, move to 2", "in part 1, move to 3", "in part 1, move to 3"]
    );
}

/// All that is said as Left types these lines.
fn transcript(mut game: Dialogue, lines: &[&str]) -> String {
    let mut said = String::new();
    game.open(&mut |_, _| ()).unwrap();
    lines.iter().for_each(|line| game.answer(line, &mut |_, text| said.extend([text, "\n"])).unwrap());
    said
}

#[test]
fn a_game_is_played_to_its_score() {
    let form = |input| value(&format!("as_written({input})")).to_form().unwrap();
    let board = Dialogue::new(form(r#"go("Q17: XXXX|Xo.O|XXXX|X..O")"#), Left, Some(Right), false).unwrap();
    let sum = Dialogue::for_score(form("{2|-2} + {{9|1}|0}"), Left, Some(Right), Strategy::Hotstrat).unwrap();
    let said = [
        transcript(board, &["hint", "S19", "R17"]),
        transcript(sum, &["hint", "strategy perfect", "hint", "value", "1: 2"]),
    ];
    insta::assert_snapshot!(said.join("\n"));
}

#[test]
fn a_board_is_drawn_with_its_stones_and_its_players_coordinates() {
    let picture = value(r#"go("H17: XXX|o.O")"#).draw(None).unwrap();
    assert!(["H", "J", "K", "17", "18"].iter().all(|name| picture.svg().contains(&format!(">{name}</text>"))));
    // Five stones, and a ring on one.
    assert_eq!([picture.svg().matches("<rect x").count(), picture.tikz().matches("circle").count()], [6, 6]);
}

#[test]
fn a_compound_thermograph_is_drawn_at_any_size() {
    for (sum, caption) in [
        ("{1|-1} + {4|0}", "sure of 3, at t = 0"),
        ("[{n|-n} for n in 1..500]", "sure of 1, at t = 498"),
        ("[]", "sure of 0"),
    ] {
        let picture = value(&format!("compound_thermograph({sum})")).picture().unwrap().unwrap();
        assert!(picture.svg().contains(caption) && picture.tikz().contains(caption), "{sum}");
    }
}

#[test]
fn a_calculation_is_explained_from_the_followers_up() {
    let explained = |input| value(&format!("explain({input})")).to_string();
    let inputs = [
        "temperature({5,{9|4}|{0|-6},-1*})",
        "mean(^)",
        "temperature(3/4)",
        "atomic_weight({{^3|v}|v3})",
        "atomic_weight(*2)",
    ];
    insta::assert_snapshot!(inputs.map(explained).join("\n\n----\n\n"));
    assert_eq!(json(r#"explain({4|{2|0}}, "temperature")"#)["steps"][1]["temperature"], "3/2");
    // A script's own function of that name is only called.
    assert!(value("temperature(g) = {0,1|g}; explain(temperature(*))").to_string().contains("dominated"));
}

#[test]
fn only_an_infinitesimal_is_said_to_have_an_atomic_weight() {
    let explained = value("explain(atomic_weight(tiny(1)))").to_string();
    assert!(explained.contains("weight that it counts for here is -1") && !explained.contains("atomic weight is -1"));
}

#[test]
fn an_outcome_is_explained_by_playing_the_game() {
    let explained = |input: String| value(&format!("explain({input})")).to_string();
    for (game, relation) in [("^", ">"), ("1 - 3/2", "<"), ("* + *", "=="), ("domineering(2, 2)", "<>")] {
        assert_eq!(explained(format!("outcome({game})")), explained(format!("{game} {relation} 0")));
    }
    assert_eq!(explained("outcome(over)".into()), explained("over".into()));
}
