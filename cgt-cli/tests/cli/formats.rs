use serde_json::Value;

use crate::{cgt, piped};

#[test]
fn json_is_one_object_a_line() {
    let run = piped(&["--format", "json"], "g = {1|0}\ng + *\nprint(\"a\")\n1 + ?\nassert 0 > 1\n");
    let objects: Vec<Value> = run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [game, print, error, assert] = &objects[..] else { panic!("{run:?}") };
    assert_eq!([&game["input"], &game["type"], &game["text"]], ["g + *", "game", "{1*|*}"]);
    assert_eq!([&print["type"], &print["text"]], ["print", "a"]);
    assert_eq!([&error["input"], &error["kind"], &assert["kind"]], ["1 + ?", "input", "assert"]);
    assert_eq!([&error["line"], &error["column"]], [4, 5]);
    assert!(run.stderr.contains(error["error"].as_str().unwrap()));
    assert_eq!(run.status, 1);
}

#[test]
fn csv_has_a_row_for_each_item() {
    cgt(&["--format", "csv", "[[1, *], [-2, {0,*|-1}]]", "[]", "[^, v]"]).gives("1,*\n-2,\"{0,*|-1}\"\n^\nv\n", 0);
}

#[test]
fn csv_cells_stay_text_in_a_spreadsheet() {
    for (input, cell) in [
        ("{1|-1}", "'+-1"),
        ("1/2", "'1/2"),
        ("-1*", "'-1*"),
        ("1234567890123456", "'1234567890123456"),
        ("\"=1+1\"", "'=1+1"),
        ("\" @a\"", "' @a"),
        ("\"007\"", "'007"),
        ("\"Mar-1\"", "'Mar-1"),
        ("\"'a\"", "''a"),
        ("\"a;=b\"", "\"a;=b\""),
        ("\"\"", "\"\""),
        ("print(\"=1,2\")", "\"'=1,2\""),
    ] {
        cgt(&["--format", "csv", "--style", "compact", input]).gives(&format!("{cell}\n"), 0);
    }
}

#[test]
fn every_style_reads_back() {
    let game = "{{2|0},{2|{2|0}}|-1/2^} + +-1";
    let plain = cgt(&[game]).stdout;
    for style in ["compact", "unicode", "latex", "shared"] {
        piped(&[], cgt(&["--style", style, game]).stdout).gives(&plain, 0);
    }
}

#[test]
fn plain_csv_has_each_cells_exact_text() {
    let rows = "[[1/2, {1|-1}, \"=a,b\", 1234567890123456]]";
    let csv = "1/2,+-1,\"=a,b\",1234567890123456\n";
    cgt(&["--format", "plain-csv", "--style", "compact", rows]).gives(csv, 0);
    cgt(&["--style", "compact", &format!("table({rows}, \"plain-csv\")")]).gives(csv, 0);
    assert!(!cgt(&["census", "--day", "2", "--format", "plain-csv"]).stdout.contains('\''));
    cgt(&["table([[1]], \"html\")"]).gives("", 1).says("\"markdown\"");
}

#[test]
fn tables_in_latex_and_markdown() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    cgt(&["search", "domineering", "--board", "2x2", "--where", "is_hot(g)", "--out", out]).gives("", 0);
    let rows = r#"[["50% of $x_1$", "G", "t"], ["[a|b] & *<i>*", {1|*}, 1/2], ["*", [^, "\\input"], -1]]"#;
    let commands: [&[&str]; 5] = [
        &[rows],
        &["day(1)", "[]", "{2|0}", "\"a_b\""],
        &[rows, "--style", "latex"],
        &["merge", out],
        &["census", "--day", "0"],
    ];
    let in_format = |format| commands.map(|command| cgt(&[command, &["--format", format]].concat()).stdout).concat();
    insta::assert_snapshot!(["latex", "markdown"].map(in_format).concat());
}

#[test]
fn long_latex_can_break_and_still_reads_back() {
    let game = "{[1/2 + *(k) for k in 1..60], 1/2 + tiny({3,3*|1}) | {0|-2}}";
    let latex = cgt(&["--style", "latex", game]).stdout;
    assert_eq!(latex.matches(r",\allowbreak ").count(), latex.matches(',').count());
    piped(&[], &latex).gives(&cgt(&[game]).stdout, 0);

    let array = cgt(&[&format!("latex_lines({game}, 100)")]).stdout;
    let lines: Vec<&str> = array.lines().filter(|line| line.starts_with(' ')).collect();
    let groups = |line: &str, brace: &str| line.matches(brace).count() - line.matches(&format!("\\{brace}")).count();
    assert!(lines.len() > 12 && lines.iter().all(|line| groups(line, "{") == groups(line, "}")), "{array}");
    let squeezed = |text: &str| text.replace(r"\allowbreak", "").replace(r"\\", "").replace([' ', '\n'], "");
    assert_eq!(squeezed(&lines.concat()), squeezed(&latex));
}
