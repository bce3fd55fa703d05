//! Runs every file of reference cases in corpus/cases, each case with fresh variables.

use std::path::Path;

use cgt_core::{Budget, Style};
use cgt_eval::{Error, ErrorKind, Host, Session, Source, TEXT_LIMIT};

#[test]
fn every_reference_case_passes() {
    check_folder("../corpus/cases");
}

#[test]
#[ignore = "it needs a release build"]
fn every_slow_case_passes() {
    check_folder("../corpus/slow");
}

#[test]
fn the_quickest_results_come_out_again() {
    let rows = |table: &'static str| table.lines().map(|line| Vec::from_iter(line.split('\t')));
    let boards = rows(include_str!("../../corpus/results/domineering.tsv"))
        .filter(|row| row[1] == "value" && ["0.00", "0.01"].contains(&row[2]))
        .map(|row| (format!("domineering({})", row[0].replace('x', ",")), row[4].to_owned()));
    let regions = rows(include_str!("../../corpus/results/hot-regions.tsv"))
        .skip(1)
        .take(20)
        .map(|row| (format!("temperature(domineering({:?}))", row[2]), row[4].to_owned()));
    let quotients = rows(include_str!("../../corpus/results/quotients.tsv"))
        .skip(1)
        .step_by(25)
        .filter(|row| row[1].len() == 1)
        .map(|row| (format!("quotient_order(misere_quotient({:?}))", row[0]), row[1].to_owned()));
    let results = Vec::from_iter(boards.chain(regions).chain(quotients));
    assert!(results.len() > 50, "{}", results.len());
    for (input, expected) in results {
        let (names, value) = expected.rsplit_once(';').unwrap_or(("", &expected));
        assert_eq!(fault(&format!("{names}; {input} == {value}"), "true"), None, "{input}");
    }
}

fn check_folder(folder: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let mut files: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "tsv"));
    files.sort();
    assert!(!files.is_empty());

    let faults = cgt_core::parallel_map(&files, |file| faults_in(file)).concat();
    assert!(faults.is_empty(), "{} cases fail:\n{}", faults.len(), faults[..faults.len().min(30)].join("\n"));
}

fn faults_in(file: &Path) -> Vec<String> {
    let (name, text) = (file.file_name().unwrap().display(), std::fs::read_to_string(file).unwrap());
    assert!(!text.trim().is_empty(), "{name} is empty");
    let mut faults = Vec::new();
    for (index, case) in text.lines().enumerate().filter(|(_, case)| !case.is_empty()) {
        let (input, expected) = case.split_once('\t').unwrap_or_else(|| panic!("{name}:{}: no tab", index + 1));
        if let Some(got) = fault(input, expected) {
            faults.push(format!("{name}:{}: {input:.200}\n  want {expected:.200}\n  got  {got:.200}", index + 1));
        }
    }
    faults
}

#[test]
fn only_spaces_and_the_order_of_options_are_forgiven() {
    for right in ["{ *, 0 | -1 }", "{0,*|-1}"] {
        assert_eq!(fault("{0,*|-1}", right), None);
    }
    assert_eq!(normal("[{b,{d,c|}|a}, 1]"), "[{b,{c,d|}|a},1]");
    for (input, wrong) in [
        ("{1|0}", "{0|1}"),
        ("[1, 2]", "[2, 1]"),
        ("1", "ERROR"),
        ("?", "1"),
        ("1", "2 OR WARNED"),
        ("print(1); mod(1, 0)", "ERROR"),
    ] {
        assert!(fault(input, wrong).is_some(), "{input} passed as {wrong}");
    }
}

/// What came out, if it is not what was expected.
fn fault(input: &str, expected: &str) -> Option<String> {
    let mut stdout = Stdout::default();
    let result = run(input, &mut stdout);
    let passed = match (&result, expected) {
        (Err(error), "ERROR") => {
            error.kind() != ErrorKind::Interrupted && !error.message().is_empty() && stdout.0.is_empty()
        }
        _ if let Some(value) = expected.strip_suffix(" OR WARNED") => {
            let is_refused = result.as_ref().is_err_and(|error| error.kind() == ErrorKind::Input);
            is_refused || (result.is_ok() && (stdout.1 || normal(&stdout.0) == normal(value)))
        }
        (Err(_), _) | (Ok(()), "ERROR") => false,
        (Ok(()), _) => normal(&stdout.0) == normal(expected),
    };
    (!passed).then(|| result.map_or_else(|error| format!("error: {error}"), |()| stdout.0))
}

/// What was printed, and whether there was a note.
#[derive(Default)]
struct Stdout(String, bool);

impl Host for Stdout {
    fn print(&mut self, text: &str) {
        self.0.extend([text, "\n"]);
    }

    fn note(&mut self, _note: &cgt_eval::Diagnostic) {
        self.1 = true;
    }
}

fn run(input: &str, stdout: &mut Stdout) -> Result<(), Error> {
    let mut session = Session::new();
    for line in Source::typed(input).lines() {
        if let Some(value) = session.run_line(&line, &Budget::new(), stdout)? {
            stdout.print(&value.text(Style::Plain, TEXT_LIMIT)?);
        }
    }
    Ok(())
}

/// The text without spaces, and with the options sorted on each side of each pair of braces.
fn normal(text: &str) -> String {
    let mut characters = text.chars().filter(|character| !character.is_whitespace());
    let mut result = String::new();
    while let Some(character) = characters.next() {
        result.push(character);
        if character == '{' {
            result += &rest_of_form(&mut characters);
        }
    }
    result
}

/// Reads on from an opening brace, up to and including its partner.
fn rest_of_form(characters: &mut impl Iterator<Item = char>) -> String {
    let (mut form, mut side, mut option) = (String::new(), Vec::new(), String::new());
    loop {
        match characters.next() {
            Some('{') => option += &format!("{{{}", rest_of_form(characters)),
            Some(',') => side.push(std::mem::take(&mut option)),
            end @ (Some('|' | '}') | None) => {
                side.push(std::mem::take(&mut option));
                side.sort();
                form += &std::mem::take(&mut side).join(",");
                form.extend(end);
                if end != Some('|') {
                    return form;
                }
            }
            Some(other) => option.push(other),
        }
    }
}
