use std::io::{BufRead, BufReader, Write};

use crate::{ENDLESS, command, finish, piped};

#[test]
fn stdin_carries_on_after_an_error() {
    piped(&[], "g = 1\n\n# a comment\ng + nothing\ng + 1").gives("2\n", 1).says("stdin:4:5");
}

#[test]
fn a_statement_goes_on_while_a_bracket_is_open() {
    piped(&[], "{1,\n\n  2 | # }\n 0}\n?\n*\n").gives("{2|0}\n*\n", 1).says("stdin:5:1");
    piped(&[], format!("count([\n{}0])\n7\n", "1,\n".repeat(50_000))).gives("50001\n7\n", 0);
}

#[test]
fn a_bracket_that_never_closes_costs_only_its_line() {
    piped(&[], "1\n{1|\n2\n(3\n{4|\n0}\n").gives("1\n2\n{4|0}\n", 1).says("stdin:2:").says("stdin:4:");
}

#[test]
fn input_may_be_saved_in_any_usual_way() {
    let text = "\u{feff}±1\r\n{1|\r\n0}\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16, b"\xb11\n{1|0}\n", "±1\r{1|0}".as_bytes()] {
        piped(&[], bytes).gives("{1|-1}\n{1|0}\n", 0);
    }
}

#[test]
#[ignore = "slow"]
fn lines_survive_being_cut_between_reads() {
    let (input, output): (String, String) = (0..30_000).map(|n| (format!("{n} + ↑\n"), format!("{}\n", n + 1))).unzip();
    piped(&[], input.replace('\n', " + 1↓\n")).gives(&output, 0);
}

#[test]
fn a_pipe_gets_each_answer_before_it_asks_again() {
    let mut child = command(&[]).spawn().unwrap();
    let (mut stdin, mut answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    // The last answer must not wait for the calculation behind it.
    for (question, answer) in [("1\n", "1"), ("{1|\n0}\n", "{1|0}"), (&format!("*\n{ENDLESS}\n"), "*")] {
        stdin.write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let mut child = command(&[]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.as_mut().unwrap().write_all(b"1\n2\n").unwrap();
    assert_eq!(finish(child).gives("", 0).stderr, "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let child = command(&["1"]).stdout(std::fs::File::create("/dev/full").unwrap()).spawn().unwrap();
    finish(child).gives("", 1).says("cannot write");
}
