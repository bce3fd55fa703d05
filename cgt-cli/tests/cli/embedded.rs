//! The command as a library, in a process that has games of its own.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use cgt_core::{Form, Game};

use crate::ENDLESS;

const FOLDER: &str = "CGT_TEST_FOLDER";

fn hot(top: i64) -> Form {
    let threat = Game::new([Game::ZERO], [Game::from(-top)]);
    Form::new([Game::new([Game::from(top)], [threat]).into()], [threat.into()])
}

/// Opening a pipe waits for its reader, which then waits until it is closed. So the thread makes a game in the midst of
/// a statement that is stopped, and looks at it afterwards.
fn run_beside_a_thread(folder: PathBuf) -> ! {
    let words = ["run".into(), OsString::from(&folder), "--timeout=0.2".into()];
    std::thread::spawn(move || {
        let during = File::create(folder.join("during")).unwrap();
        let form = hot(7);
        drop(during);
        let _after = File::create(folder.join("after")).unwrap();
        let other = hot(9);
        println!("kept {} beside {}", form.value().unwrap(), other.value().unwrap());
    });
    cgt_cli::main(&words)
}

#[test]
fn a_stopped_statement_spares_the_games_of_other_threads() {
    if let Some(folder) = std::env::var_os(FOLDER) {
        run_beside_a_thread(folder.into());
    }
    let folder = tempfile::tempdir().unwrap();
    assert!(Command::new("mkfifo").args(["during", "after"]).current_dir(&folder).status().unwrap().success());
    fs::write(folder.path().join("a.cgt"), format!("[read(\"during\"), {ENDLESS}]")).unwrap();
    fs::write(folder.path().join("b.cgt"), "read(\"after\")").unwrap();
    let mut again = Command::new(std::env::current_exe().unwrap());
    again.args(["a_stopped_statement_spares_the_games_of_other_threads", "--nocapture"]).env(FOLDER, folder.path());
    let run = crate::finish(again.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()).says("time limit");
    let expected = format!("kept {} beside {}", hot(7).value().unwrap(), hot(9).value().unwrap());
    assert!(run.stdout.contains(&expected), "{run:?}");
}
