//! `cgt stalk`.

use serde_json::{Value as Json, json};

use super::cgt;

fn json_of(arguments: &[&str]) -> Json {
    serde_json::from_str(&cgt(&[&["stalk", "--format", "json"], arguments].concat()).stdout).unwrap()
}

#[test]
fn a_stalk_is_valued_by_three_routes() {
    let routes = "binary reading  3/8\nordinal sums    3/8\ngame tree       3/8\n";
    for stalk in [&["BRRB"][..], &["l", "r", "r", "l"], &["--bits", "1001"]] {
        cgt(&[&["stalk"], stalk].concat()).gives(routes, 0);
    }
    let green = "does not apply: edge 1 is green, so the stalk is not a numeral";
    cgt(&["stalk", "GB", "--style", "unicode"])
        .gives(&format!("binary reading  {green}\nordinal sums    ↑∗\ngame tree       ↑∗\n"), 0);
    cgt(&["stalk", "RB", "--format", "csv"])
        .gives("binary reading,'-1/2,\"\"\nordinal sums,'-1/2,\"\"\ngame tree,'-1/2,\"\"\n", 0);
    let object = json_of(&["GB"]);
    assert_eq!([&object["input"], &object["text"]], ["GB", "^*"]);
    assert_eq!(object["routes"][0], json!({"route": "binary reading", "value": null, "reason": green}));
}

#[test]
fn a_tall_stalk_is_not_played_out() {
    let too_long = "too long: a stalk is played out only up to 1000 edges";
    cgt(&["stalk", &"R".repeat(100_000)])
        .gives(&format!("binary reading  -100000\nordinal sums    -100000\ngame tree       {too_long}\n"), 0);
}

#[test]
fn a_number_gives_its_stalk() {
    for (number, stalk) in [("3/8", "BRRB\n"), ("-0.375", "RBBR\n"), ("1½", "BBR\n"), ("0", "\n")] {
        cgt(&["stalk", number]).gives(stalk, 0);
    }
    cgt(&["stalk", "10"]).gives("BBBBBBBBBB\n", 0).says("use --bits 10");
    assert_eq!(json_of(&["6/8"]), json!({"input": "6/8", "type": "stalk", "text": "BRB", "number": "3/4"}));
}

#[test]
fn an_endless_stalk_goes_both_ways() {
    for (number, stalk) in [("1/3", "BR(RB)"), ("omega", "(B)"), ("1/omega", "B(R)")] {
        cgt(&["stalk", number]).gives(&format!("{stalk}\n"), 0);
        cgt(&["stalk", stalk]).gives(&format!("binary reading  {number}\n"), 0);
    }
    assert_eq!(json_of(&["--bits", "1(01)"])["text"], "2/3");
}

#[test]
fn every_short_stalk_is_checked() {
    let blue_red = "blue-red: 30 stalks of up to 4 edges; the routes agree on all";
    let green = "with green: 90 stalks of up to 4 edges; the routes agree on all";
    cgt(&["stalk", "--check", "4"]).gives(&format!("{blue_red}\n{green}\n"), 0);
    cgt(&["stalk", "--check", "2", "--format", "csv"]).gives("blue-red,2,6,0\nwith green,2,6,0\n", 0);
    let expected = json!({"kind": "with green", "height": 1, "stalks": 1, "failures": []});
    assert_eq!(json_of(&["--check", "1"])["checks"][1], expected);
}

#[test]
fn bad_input_is_refused() {
    cgt(&["stalk", "BRXB"]).gives("", 1).says("edge 3: 'X' is not a colour");
    cgt(&["stalk", "--bits", "102"]).gives("", 1).says("edge 3: '2' is not a bit");
    cgt(&["stalk", "omega + 1"]).gives("", 1).says("no stalk with a repeating top");
    cgt(&["stalk", "1*"]).gives("", 1).says("`1*` is not one");
    cgt(&["stalk", "99999999999999999999"]).gives("", 3).says("edges");
    cgt(&["stalk", "--check", "99"]).gives("", 3).says("only up to 24 edges");
    cgt(&["stalk"]).gives("", 2);
    cgt(&["stalk", "BR", "--check", "3"]).gives("", 2);
}
