//! The readers of graphs, boards and rows, and the graphs that they give.

mod boards;
mod formats;
mod graphs;
mod hackenbush;
mod mutations;

use std::fs;
use std::path::Path;

use cgt_core::Error;
use cgt_games::with_notes;

/// The name and the text of each file that `samples/write.py` wrote.
fn samples() -> Vec<(String, String)> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reading/samples")).unwrap();
    let sample =
        |file: fs::DirEntry| (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap());
    let mut samples: Vec<_> = folder.map(Result::unwrap).map(sample).filter(|(name, _)| name != "write.py").collect();
    samples.sort();
    samples
}

/// What was read, followed by each note after a `!`; or the error after a `?`.
fn outcome<T: ToString>(read: impl FnOnce() -> Result<T, Error>) -> String {
    match with_notes(read) {
        (Ok(result), notes) => notes.iter().fold(result.to_string(), |all, note| format!("{all} ! {note}")),
        (Err(error), _) => format!("? {error}"),
    }
}

/// Checks pairs of a text and its [`outcome`], in which a note or an error need only hold the words that are given.
#[track_caller]
fn check<T: ToString>(read: impl Fn(&str) -> Result<T, Error>, cases: &[(&str, &str)]) {
    let fault = |&(text, expected): &(&str, &str)| {
        let found = outcome(|| read(text));
        let is_right = match expected.split_once("! ").or(expected.split_once("? ")) {
            Some((result, words)) => found.starts_with(&expected[..result.len() + 2]) && found.contains(words),
            None => found == expected,
        };
        (!is_right).then(|| format!("{text:?}\n  expected {expected}\n  found    {found}\n"))
    };
    let faults: String = cases.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "\n{faults}");
}
