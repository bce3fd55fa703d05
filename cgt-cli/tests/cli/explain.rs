use crate::cgt;

fn explained(inputs: &[&str]) -> String {
    let one = |input: &&str| {
        let run = cgt(&["explain", input]);
        assert_eq!(run.status, 0, "{}", run.stderr);
        format!("$ cgt explain '{input}'\n{}", run.stdout)
    };
    inputs.iter().map(one).collect::<Vec<_>>().join("\n")
}

#[test]
fn forms() {
    let forms = ["{0,*|*}", "{13|-5||13|-5}", "{1,*|*,{1|0}}", "{1/4|1}", "{0|1}", "^*", "{{*|*}|{-1|3}}", "{*,*2|}"];
    insta::assert_snapshot!(explained(&forms));
}

#[test]
fn sums_and_positions() {
    insta::assert_snapshot!(explained(&["^ + *", "domineering(2, 2)", "g = {-1|1}; g:1"]));
}

#[test]
fn lessons() {
    let heaps = ["nim(3, 5, 7)", "nim(1, 2, 3)", "subtraction([1, 2, 3], 9)", "kayles(4, 5)", "daisy(6)"];
    let others = ["moore_nim(2, 1, 2, 3)", "king_walk(4, 3)", "wythoff(3, 5)", "cram(1, 4)", "cram(2, 3) + *2"];
    insta::assert_snapshot!(explained(&[heaps, others].concat()));
}

#[test]
fn a_lesson_is_data_too() {
    let run = cgt(&["explain", "nim(3, 5, 7)", "--format", "json"]);
    let lesson: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(lesson["columns"]["ones"], serde_json::json!([2, 2, 3]));
    assert_eq!(lesson["winning_moves"][2]["leaves"], "nim(3, 5, 6)");
}

#[test]
fn comparisons() {
    insta::assert_snapshot!(explained(&["^* > 0", "^ < 1/2", "* + * == 0", "{2|0} >= {1|-1}"]));
}

#[test]
fn info() {
    insta::assert_snapshot!(cgt(&["info({2|{1|0}})", "info(tiny(2))", "info(3/8)", "info(heat(*9, 1))"]).stdout);
}

#[test]
fn the_function_and_the_command_agree() {
    for input in ["{0,*|*}", "^* > 0"] {
        assert_eq!(cgt(&["explain", input]).stdout, cgt(&[&format!("explain({input})")]).stdout);
    }
}

#[test]
fn json_has_the_steps_as_data() {
    let json = |input| serde_json::from_str::<serde_json::Value>(&cgt(&["explain", input, "--format", "json"]).stdout);
    let step = &json("{0,*|*}").unwrap()["simplifications"][0]["steps"][0];
    assert_eq!([&step["rule"], &step["option"], &step["reply"], &step["leaves"]], ["reversible", "*", "0", "{0|*}"]);
    let comparison = json("^* > 0").unwrap();
    assert_eq!((&comparison["holds"], &comparison["openings"][1]["winning_move"]["to"]), (&false.into(), &"0".into()));
}

#[test]
fn what_cannot_be_explained_is_refused() {
    cgt(&["explain", "[1]"]).gives("", 1).says("expected a game");
    cgt(&["explain", "0 < ^ < 1"]).gives("", 1).says("one comparison at a time");
    cgt(&["explain", "{*1000|0}"]).gives("", 3).says("at most 200 options");
    cgt(&["explain", "g = 1"]).gives("", 1).says("expected a game or a comparison");
}
