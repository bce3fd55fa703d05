use std::os::unix::process::ExitStatusExt;

use crate::ENDLESS;
use crate::terminal::Terminal;

const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";
const BACKSPACE: &str = "\x7f";
const CTRL_A: &str = "\x01";
const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";

fn prompt() -> Terminal {
    Terminal::prompt(&[], &[])
}

#[test]
fn a_result_has_a_quiet_line_with_its_name_and_winner() {
    assert_eq!(prompt().ask("<1|-1>+*"), "{1*|-1*}\n  +-(1*) · the first player wins");
}

#[test]
fn a_measurement_has_no_winner() {
    let mut terminal = prompt();
    for (input, shown) in [
        ("grundy(nim(3,5,7))", "1"),
        ("t = temperature({-1|-5}); t", "2"),
        ("ans + 1", "3"),
        ("atomic_weight({^^|vv})", "*"),
        ("t = 1; (-1/2) + 1/4", "-1/4\n  Right wins"),
        ("cool({3|1}, 2)", "2\n  Left wins"),
        ("{0|} + t", "2\n  Left wins"),
    ] {
        assert_eq!(terminal.ask(input), shown, "{input}");
    }
}

#[test]
fn errors_leave_the_prompt_running_and_its_status_zero() {
    for farewell in [CTRL_D, "quit\r", "exit\r"] {
        let mut terminal = prompt();
        assert!(terminal.ask("{3|2|1}").starts_with("error"));
        terminal.press(farewell);
        assert_eq!(terminal.exit_status().code(), Some(0));
    }
}

#[test]
fn lines_can_be_edited() {
    assert_eq!(prompt().result(&format!("{{5|0}}{LEFT}{LEFT}{LEFT}{BACKSPACE}2{CTRL_A}-")), "{0|-2}");
}

#[test]
fn history_outlives_the_process() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("state/history");
    let environment = [("CGT_HISTORY", file.to_str().unwrap())];
    let mut first = Terminal::prompt(&[], &environment);
    first.ask("{7|");
    first.ask("0}");
    first.ask("^ + ^");
    assert_eq!(first.result(UP), "^^");
    drop(first);
    assert_eq!(Terminal::prompt(&[], &environment).result(&UP.repeat(2)), "{7|0}");
}

#[test]
fn tab_completes_functions_variables_and_symbols() {
    let mut terminal = prompt();
    terminal.ask("switchback = {3|0}");
    assert_eq!(terminal.result("switchb\t"), "{3|0}");
    terminal.press("\\pm\t");
    terminal.read_until("±");
    assert_eq!(terminal.result("2"), "{2|-2}");
    terminal.press("birthd\t");
    terminal.read_until("birthday");
    terminal.press(&format!("{CTRL_A}\x0bis_n\t"));
    terminal.read_until("is_nimber");
    terminal.read_until("is_number");
}

#[test]
fn an_open_bracket_continues_until_it_closes_or_is_given_up() {
    let mut terminal = prompt();
    assert_eq!(terminal.ask("{2,"), "");
    terminal.read_until(". ");
    assert_eq!(terminal.ask("3|"), "");
    assert_eq!(terminal.result("0}"), "{3|0}");

    terminal.ask("{2|");
    assert!(terminal.ask("").starts_with("error"));

    terminal.ask("{2|");
    terminal.press(CTRL_C);
    terminal.reply();
    assert_eq!(terminal.result("*"), "*");
}

#[test]
fn every_line_of_a_paste_is_run() {
    assert_eq!(prompt().result("\x1b[200~a = 1\rb = {a|\r0}\rb\x1b[201~"), "{1|0}");
}

#[test]
fn long_work_shows_progress_and_ctrl_c_cancels_it_but_keeps_the_variables() {
    let mut terminal = prompt();
    terminal.ask("g = {5|{3|1}}");
    for _ in 0..2 {
        terminal.start(ENDLESS);
        terminal.read_until("Ctrl-C stops");
        terminal.press(CTRL_C);
        assert!(terminal.reply().contains("interrupted"));
        assert_eq!(terminal.result("g"), "{5|{3|1}}");
    }
}

#[test]
fn a_second_ctrl_c_ends_a_stuck_statement() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("never-written.cgt");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut terminal = prompt();
    terminal.start(&format!("load {pipe:?}"));
    // Opening the pipe waits for its reader, which then waits for text.
    let _writer = std::fs::File::create(&pipe).unwrap();
    terminal.press(CTRL_C);
    terminal.read_until("^C");
    // Two signals that arrive together count as one.
    std::thread::sleep(std::time::Duration::from_millis(500));
    terminal.press(CTRL_C);
    assert_eq!(terminal.exit_status().signal(), Some(libc::SIGINT));
}

#[test]
#[ignore = "slow"]
fn after_ten_stops_at_max_memory_the_prompt_still_solves_domineering_5x5() {
    let mut terminal = Terminal::prompt(&["--max-memory", "14M"], &[]);
    terminal.ask("g = {5|{3|1}}");
    // Clobber is solved exhaustively, in a table that never forgets.
    for hog in [r#"clobber("xoxoxo|oxoxox|xoxoxo|oxoxox")"#]
        .into_iter()
        .chain(["[canonical({k|{0|-k}}) for k in 1..10000000]"; 9])
    {
        assert!(terminal.ask(hog).contains("--max-memory"));
    }
    assert_eq!(terminal.result("domineering(5, 5)"), "0");
    assert_eq!(terminal.result("g"), "{5|{3|1}}");
}

#[test]
fn a_long_value_is_cut_short_and_can_be_had_whole() {
    let mut terminal = prompt();
    let reply = terminal.ask("day(3)");
    assert!(reply.len() < 80 * 24 && reply.contains("1,474") && reply.contains("print(ans)"), "{reply}");
    assert_eq!(terminal.ask("print(ans)") + "\n", crate::cgt(&["day(3)"]).stdout);
}

#[test]
fn tables_are_aligned() {
    let reply = prompt().ask("[[\"a\", *], [\"long\", ^]]");
    let columns: Vec<_> = reply.lines().take(2).map(|row| row.find(['*', '^'])).collect();
    assert!(columns[0].is_some() && columns[0] == columns[1], "{reply}");
}

#[test]
fn colour_is_on_unless_no_color_is_set() {
    for input in ["*", "?"] {
        assert!(Terminal::prompt(&[], &[("NO_COLOR", "")]).ask(input).contains("\x1b[0m"));
        assert!(!prompt().ask(input).contains('\x1b'));
    }
}

#[test]
fn it_lists_its_names_without_solving_them() {
    let mut terminal = prompt();
    assert_eq!(terminal.ask(":names"), "no names yet");
    terminal.ask("board = domineering(2, 20) + domineering(8, 8); mean = 1/2; g = ^ + *; names = [1, 2]; f(n) = n");
    let list = "board  a game with a long name\nf      a function\ng      ^ + *\nmean   1/2\nnames  a list of 2 items";
    assert_eq!(terminal.ask(":names"), list);
    assert!(terminal.ask(":nmes").contains("the commands are :format"));
}

#[test]
fn it_changes_style_and_format() {
    let mut terminal = prompt();
    terminal.ask(":sty\t uni\t");
    assert_eq!([terminal.result("^*"), terminal.ask("print(^^)"), terminal.ask(":style")], ["↑∗", "⇑", "unicode"]);
    assert!(terminal.ask(":style fancy").contains("plain, compact"));
    terminal.ask(":format plain-csv");
    assert_eq!(terminal.ask("[[1/2, ^]]"), "1/2,↑");
}

#[test]
fn it_plays_a_variable_and_comes_back() {
    let mut terminal = prompt();
    terminal.ask("g = nim(2)");
    assert!(terminal.ask(":play g --as nobody").contains("left, right, both"));
    assert!(terminal.ask(":play -g --as right --misere").contains("You are Right. Whoever makes the last move loses"));
    assert!(terminal.ask("1").contains("You win!"));
    assert_eq!(terminal.result("g"), "*2");
}

#[test]
fn it_writes_pictures_and_tables_and_completes_their_names() {
    let folder = tempfile::tempdir().unwrap();
    let (mut terminal, path) = (prompt(), folder.path().to_str().unwrap());
    assert!(terminal.ask(&format!(":write {path}/a.md")).contains("no result yet"));
    terminal.ask("[[\"G\"], [1/2]]");
    for (name, expression, start) in [
        ("a.md", "", "| G |\n"),
        ("a b.csv", "", "G\n'1/2\n"),
        ("a.tex", "", r"\begin{tabular}"),
        ("b.tex", "draw(day(1))", r"\begin{tikzpicture}"),
        ("a.svg", "domineering(8, 8)", "<svg"),
        ("value.txt", "^ + ^", "^^\n"),
    ] {
        assert!(terminal.ask(&format!(":write \"{path}/{name}\" {expression}")).contains("wrote"));
        assert!(std::fs::read_to_string(folder.path().join(name)).unwrap().starts_with(start), "{name}");
    }
    assert!(terminal.ask(&format!(":write {path}/a.jpg ^")).contains(".svg, .png"));
    assert!(terminal.ask(&format!(":write {path}/val\t {{")).contains("error"));
    assert_eq!(terminal.result(&format!("parse(read(\"{path}/val\t\"))")), "^^");
}

#[test]
fn a_value_that_would_not_fit_is_shown_as_an_outline() {
    let mut terminal = prompt();
    terminal.ask("f(n) = if n == 0 then {1|0} else canonical({f(n - 1) + pow(3, n)|f(n - 1) - pow(3, n)})");
    let reply = terminal.ask("f(9)");
    let outline = crate::cgt(&[
        "f(n) = if n == 0 then {1|0} else {f(n - 1) + pow(3, n)|f(n - 1) - pow(3, n)}",
        "outline(f(9), 3)",
    ]);
    assert!(reply.contains(&outline.stdout) && outline.stdout.lines().count() == 15, "{reply}");
    assert!(reply.contains("cut short"));
    let wide = terminal.ask("{[1 + *(k) for k in 1..400] | 0}");
    assert!(wide.lines().count() < 24 && wide.contains("and 385 more options"), "{wide}");
}
