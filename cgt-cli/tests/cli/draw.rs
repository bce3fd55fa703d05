use std::fs;

use crate::{ENDLESS, cgt};

#[test]
fn the_extension_chooses_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("a.svg", &b"<svg "[..]), ("a.PNG", b"\x89PNG"), ("a.tex", br"\begin{tikzpicture}")] {
        let path = folder.path().join(name);
        cgt(&["draw", "g = -1/2*; g", "-o", path.to_str().unwrap()]).gives("", 0);
        assert!(fs::read(path).unwrap().starts_with(start), "{name}");
    }
    cgt(&["draw", "^", "-o", "a.jpg"]).gives("", 2).says(".svg, .png, .tex or .tikz");
}

#[test]
fn each_value_gets_the_picture_that_suits_it_and_a_position_is_not_solved() {
    for (arguments, title) in [
        (&[ENDLESS][..], "domineering("),
        (&["{0,1|*}"], "the game tree of {0,1|*}"),
        (&["{2|0}", "--kind", "thermograph"], "the thermograph of {2|0}"),
        (&["[thermograph(g) for g in [^, 1]]"], "the thermographs of 2 games"),
        (&["day(1)"], "the order of 4 values"),
        (&["[1/3, 5/4]"], "a plot of 2 numbers"),
        (&["domineering(1, 2)", "--values"], "the game tree"),
        (&["[0, 1, 0]"], "a plot of 3 numbers"),
        (&["draw([0, 1, 0], \"order\")"], "the order of 2 values"),
        (&["moves(domineering(2, 2), left)"], "2 positions"),
    ] {
        let run = cgt(&[&["draw"], arguments].concat());
        assert!(run.stdout.contains(&format!("<title>{title}")), "{arguments:?}: {run:?}");
    }
}

#[test]
fn a_refusal_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept.svg");
    fs::write(&path, "kept").unwrap();
    let draw = |expression| cgt(&["draw", expression, "-o", path.to_str().unwrap()]);
    draw("*1000").gives("", 3).says("at most 200 subgames");
    draw("\"text\"").gives("", 1).says("expected a game, a position");
    draw("[]").gives("", 1).says("nothing to draw");
    draw("draw(^, \"pie\")").gives("", 1).says("the kinds are position, tree");
    assert_eq!(fs::read_to_string(&path).unwrap(), "kept");
    cgt(&["draw", "^", "-o", path.join("a.svg").to_str().unwrap()]).gives("", 1).says("cannot write");
}

#[test]
fn the_flags_and_the_function_choose_the_same_things() {
    let svg = |arguments: &[&str]| cgt(&[&["draw"], arguments].concat()).stdout;
    let cases: [(&[&str], &str); 4] = [
        (&["--bare"], r#""bare""#),
        (&["--boards", "--values", "--key", "V", "--key", "H"], r#""boards values", ["V", "H"]"#),
        (&["--kind", "tree", "--no-key"], r#""tree", []"#),
        (&["--key", "a square"], r#"["a square"]"#),
    ];
    let mut seen = vec![svg(&["domineering(2, 2)"])];
    for (flags, arguments) in cases {
        let drawn = svg(&[&["domineering(2, 2)"], flags].concat());
        assert_eq!(drawn, svg(&[&format!("draw(domineering(2, 2), {arguments})")]));
        assert!(drawn.starts_with("<svg") && !seen.contains(&drawn), "{flags:?}");
        seen.push(drawn);
    }
    cgt(&["draw", "^", "--kind", "thermograph", "--boards"]).gives("", 1).says("only a tree");
    cgt(&["draw", "^", "--key", "Blue"]).gives("", 1).says("names for Left and Right");
    cgt(&["draw", "draw(^)", "--values"]).gives("", 1).says("already drawn");
    cgt(&["draw(^, \"tree order\")"]).gives("", 1).says("one kind");
}
