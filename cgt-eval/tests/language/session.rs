//! Lines, files, printing, and the ways in from other programs.

use cgt_core::{Budget, Game};
use cgt_eval::{ErrorKind, NoHost, Session, Source, Value, decode, help, is_incomplete};

use crate::{Desk, shown};

#[test]
fn a_source_runs_line_by_line_and_can_go_on_after_an_error() {
    let source =
        Source::piped("\u{feff}a = 1; a + 1\r\n\r\n  # A comment {\n{a |\n 0}\n}\na = 5; b = q; a = 6\na\n", 10);
    let mut session = Session::new();
    let run = |line: cgt_eval::Line| (line.number(), shown(session.run_line(&line, &Budget::new(), &mut NoHost)));
    let results: Vec<_> = source.lines().map(run).collect();
    let expected = [(10, "2"), (12, ""), (13, "{1|0}"), (15, "Input"), (16, "Input"), (17, "5")];
    assert_eq!(results, expected.map(|(number, text)| (number, text.to_owned())));
    assert!(is_incomplete("[1, {2|") && !is_incomplete("\"{\""));
}

#[test]
fn printing_is_never_lost_to_a_memo() {
    let (mut session, mut desk) = (Session::new(), Desk::default());
    let input = "say(n) = let _ = print(\"at\", n) in n; f(n) = say(n) + 1; [f(1), f(1)]";
    assert_eq!(shown(desk.run(&mut session, input)), "[2, 2]");
    assert_eq!(shown(desk.run(&mut session, "[print(g) for g in [^, [*]]]")), "");
    assert_eq!(shown(desk.run(&mut session, "ans")), "[2, 2]");
    assert_eq!(desk.printed, ["at 1", "at 1", "^", "[*]"]);
}

#[test]
fn a_file_is_read_afresh() {
    let (mut session, mut desk) = (Session::new(), Desk::with_files(&[("board.txt", "old")]));
    assert_eq!(shown(desk.run(&mut session, "board() = read(\"board.txt\"); board()")), "old");
    desk.files[0].1 = "new".into();
    assert_eq!(shown(desk.run(&mut session, "board()")), "new");
}

#[test]
fn load_is_relative_to_the_script_and_refuses_cycles() {
    let mut desk = Desk::with_files(&[
        ("a/main.cgt", "load \"b/lib.cgt\"\nload \"b/lib.cgt\"\n1 + 1\nassert k == 1"),
        ("a/b/lib.cgt", "k = 1\r\nprint(\"loaded\")\r\ndata() = read(\"data.txt\")"),
        ("a/b/data.txt", "\u{feff}BR"),
        ("one.cgt", "load \"two.cgt\""),
        ("two.cgt", "load \"./x/../one.cgt\""),
        ("self.cgt", "load \"self.cgt\""),
    ]);
    let mut session = Session::new();
    assert_eq!(shown(desk.run(&mut session, "load \"a/main.cgt\"; [k, data()]")), "[1, BR]");
    assert_eq!((desk.printed.len(), session.asserts_passed()), (2, 1));
    for (file, culprit) in [("one.cgt", "two.cgt"), ("self.cgt", "self.cgt")] {
        let error = desk.run(&mut session, &format!("load \"{file}\"")).unwrap_err();
        assert_eq!(error.message(), format!("{file} is already being loaded, so this would never end"));
        assert_eq!(error.source().and_then(Source::name), Some(culprit));
    }
    assert_eq!(shown(desk.run(&mut session, "load \"a/main.cgt\"")), "");
}

#[test]
fn files_are_decoded_as_people_save_them() {
    let (saved, text) = ("g = ±1\r\nh = “x”\rk\n", "g = ±1\nh = “x”\nk\n");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{saved}");
    for bytes in [
        saved.into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(saved, u16::to_le_bytes),
        utf16(saved, u16::to_be_bytes),
        b"g = \xB11\r\nh = \x93x\x94\rk\n".to_vec(),
    ] {
        assert_eq!(decode(&bytes).unwrap(), text, "{bytes:?}");
    }
    assert_eq!(decode(b"").unwrap(), "");
    for bytes in [&b"\xFF\xFEg\0h"[..], b"PK\x03\x04\0\0\0\0\x08", b"\xC2\xB11 \xE2\x86"] {
        assert_eq!(decode(bytes).unwrap_err().kind(), ErrorKind::Input, "{bytes:?}");
    }
}

#[test]
fn each_place_is_noted_once_wherever_the_text_came_from() {
    let (mut session, mut desk) = (Session::new(), Desk::with_files(&[("a.cgt", "f(n) = n + 3*5\nf(1) + f(2)\n3*5")]));
    session.run(&Source::piped("3*5", 7), &Budget::new(), &mut desk).unwrap();
    desk.run(&mut session, "load \"a.cgt\"; load \"a.cgt\"; f(3)").unwrap();
    desk.files[0].1 = "f(n) = n + 4*5".into();
    desk.run(&mut session, "load \"a.cgt\"").unwrap();
    desk.run(&mut session, "3*5").unwrap();
    desk.run(&mut session, "3*5").unwrap();
    let places: Vec<&str> = desk.notes.iter().map(|note| note.lines().nth(1).unwrap().trim()).collect();
    assert_eq!(places, ["--> stdin:7:1", "--> a.cgt:1:12", "--> a.cgt:3:1", "--> a.cgt:1:12", "| 3*5", "| 3*5"]);
    assert!(desk.notes[0].starts_with("note: ") && desk.notes[0].contains("3 * 5"));
}

#[test]
fn a_program_sets_variables_and_calls_functions() {
    let (mut session, budget) = (Session::new(), Budget::new());
    session.set("least", Game::UP.into()).unwrap();
    assert!(session.set("v3", 1.into()).is_err());
    let condition = session.compile(&Source::typed("g >= least"), &["g"]).unwrap();
    let holds =
        [Game::STAR, Game::from(1)].map(|g| session.apply(&condition, &[g.into()], &budget, &mut NoHost).unwrap());
    assert_eq!(holds, [false, true].map(Value::from));
    assert!(session.compile(&Source::typed("g = 1"), &["g"]).is_err());
    assert!(Session::new().apply(&condition, &[1.into()], &budget, &mut NoHost).is_err());

    assert_eq!(session.call("birthday", &[session.get("least").unwrap()], &budget, &mut NoHost).unwrap(), 2.into());
    let error = session.call("birthdy", &[], &budget, &mut NoHost).unwrap_err();
    assert_eq!(error.render(false), "error: unknown function `birthdy`\nhint: did you mean `birthday`?");
}

#[test]
fn words_and_symbols_are_completed() {
    let mut session = Session::new();
    session.eval("left_wing = 1").unwrap();
    let (start, names) = session.complete("±1 + left_w + 2", "±1 + left_w".len());
    assert_eq!((start, names), ("±1 + ".len(), vec!["left_wing".to_owned()]));
    assert!(session.complete("left_", 5).1.contains(&"left_stop".to_owned()));
    assert_eq!(session.complete("asse", 4), (0, vec!["assert".to_owned()]));
    assert_eq!(session.complete("3 \\pm", 5), (2, vec!["±".to_owned()]));
}

#[test]
fn help_knows_functions_groups_keywords_and_the_users_own_names() {
    let mut session = Session::new();
    assert_eq!(shown(session.eval("double(g) = g + g; help double")), "double(g) = g + g");
    assert_eq!(shown(session.eval("help")), help(None).unwrap());
    let [overview, index] = [None, Some("index")].map(|topic| help(topic).unwrap());
    assert!(cgt_eval::builtins().all(|builtin| index.contains(builtin.name()) && overview.contains(builtin.group())));
    assert!(overview.lines().count() < 60 && overview.lines().skip(10).all(|line| line.chars().count() <= 80));
    let found = shown(session.eval("help cake"));
    assert!(found.contains("maundy_cake") && found.contains("cutcake") && !found.contains("clobber"));
    assert!(help(Some("find chess KNIGHT")).unwrap().starts_with("knights  "));
    assert!(help(Some("clobber")).unwrap().contains("hot_clobber"));
    assert!(help(Some("misere quotients")).unwrap().contains("p_portion"));
    assert!(help(Some("source mem")).unwrap().contains("ruleset mem(n, k) ="));
    assert_eq!(shown(session.eval("help xyzzy")), "Input");
    assert!(cgt_parse::KEYWORDS.iter().all(|keyword| help(Some(keyword)).is_ok()));
    assert!(help(Some("numbers")).unwrap().contains(&help(Some("decimal")).unwrap()));
    insta::assert_snapshot!([help(Some("outcome")).unwrap(), help(Some("for")).unwrap()].join("\n\n"));
}
