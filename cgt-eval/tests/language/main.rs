//! The language, tested through its public interface, mostly as tables of input and output.

mod asking;
mod codes;
mod errors;
mod evaluation;
mod hints;
mod library;
mod loopy;
mod misere;
mod output;
mod rulesets;
mod save;
mod session;
mod transfinite;

use std::io;
use std::path::Path;

use cgt_core::Budget;
use cgt_eval::{Diagnostic, Error, Host, Session, Source, Value};

/// A host with a few files, which keeps what is printed and noted.
#[derive(Default)]
struct Desk {
    files: Vec<(&'static str, Vec<u8>)>,
    printed: Vec<String>,
    notes: Vec<String>,
}

impl Desk {
    fn with_files(files: &[(&'static str, &str)]) -> Desk {
        Desk { files: files.iter().map(|&(name, text)| (name, text.into())).collect(), ..Desk::default() }
    }

    fn run(&mut self, session: &mut Session, input: &str) -> Result<Option<Value>, Error> {
        session.run(&Source::typed(input), &Budget::new(), self)
    }
}

impl Host for Desk {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let file = self.files.iter().find(|(name, _)| Path::new(name) == path);
        file.map(|(_, bytes)| bytes.clone()).ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&mut self, path: &Path, text: &str) -> io::Result<()> {
        let file = self.files.iter_mut().find(|(name, _)| Path::new(name) == path);
        file.map(|(_, bytes)| *bytes = text.into()).ok_or(io::ErrorKind::PermissionDenied.into())
    }

    fn print(&mut self, text: &str) {
        self.printed.push(text.into());
    }

    fn note(&mut self, note: &Diagnostic) {
        self.notes.push(note.render(false));
    }
}

/// The plain text that a result shows, or the kind of its error.
fn shown(result: Result<Option<Value>, Error>) -> String {
    result.map_or_else(|error| format!("{:?}", error.kind()), |value| value.map(|v| v.to_string()).unwrap_or_default())
}

fn value(input: &str) -> Value {
    Session::new().eval(input).unwrap_or_else(|error| panic!("{}", error.render(false))).expect("it shows a value")
}

/// Runs each line of a table, `input ==> output`, in a session of its own.
fn check(table: &str) {
    let fault = |line: &str| {
        let (input, expected) = line.split_once("==>").expect("each line has an arrow");
        let result = Session::new().eval(input);
        let detail = result.as_ref().err().map(|error| error.render(false)).unwrap_or_default();
        let output = shown(result);
        (output != expected.trim()).then(|| format!("{}\n    gave {output:.300} {detail}", line.trim()))
    };
    let faults: Vec<String> = table.lines().filter(|line| !line.trim().is_empty()).filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
