//! Drives the real binary.

mod arguments;
mod census;
mod draw;
#[cfg(unix)]
mod embedded;
mod explain;
mod formats;
mod help;
mod limits;
mod piped;
mod play;
#[cfg(unix)]
mod prompt;
mod release_1;
mod scripts;
mod search;
#[cfg(unix)]
mod signals;
mod stalk;
#[cfg(unix)]
mod study;
#[cfg(unix)]
mod terminal;

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// A calculation that no test waits for.
const ENDLESS: &str = "domineering(8, 8)";

#[derive(Debug)]
struct Run {
    stdout: String,
    stderr: String,
    status: i32,
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cgt"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!stderr.contains("panicked"), "{stderr}");
    Run { stdout, stderr, status: output.status.code().expect("ended by a signal") }
}

fn cgt(arguments: &[&str]) -> Run {
    piped(arguments, "")
}

fn piped(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_owned());
    std::thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

impl Run {
    /// Checks stdout and the exit status.
    #[track_caller]
    fn gives(self, stdout: &str, status: i32) -> Run {
        assert_eq!((self.stdout.as_str(), self.status), (stdout, status), "stderr: {}", self.stderr);
        self
    }

    #[track_caller]
    fn says(self, part_of_stderr: &str) -> Run {
        assert!(self.stderr.contains(part_of_stderr), "{part_of_stderr:?} is not in: {}", self.stderr);
        self
    }
}
