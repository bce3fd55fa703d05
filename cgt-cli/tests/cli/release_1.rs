//! Release 1's commands print what they did, on the files that it wrote.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{command, finish};

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
    }
}

/// Whether `new` is `old`, give or take added fields.
fn extends(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(name, old)| new.get(name).is_some_and(|new| extends(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| extends(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn its_commands_print_the_same() {
    let folder = tempfile::tempdir().unwrap();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/release-1"), folder.path());
    let records = fs::read_to_string(folder.path().join("commands.jsonl")).unwrap();
    assert_ne!(records, "");
    for record in records.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let arguments = Vec::from_iter(record["arguments"].as_array().unwrap().iter().filter_map(Value::as_str));
        let run = finish(command(&arguments).current_dir(folder.path()).spawn().unwrap());
        let lines = |text: &str| Value::from_iter(text.lines().map(|line| line.parse().unwrap_or(Value::from(line))));
        let (new, old) = (lines(&run.stdout), lines(record["stdout"].as_str().unwrap()));
        assert!(run.status == 0 && extends(&new, &old), "{arguments:?} printed\n{new}\nfor\n{old}\n{}", run.stderr);
    }
}
