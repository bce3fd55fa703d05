use tempfile::TempDir;

use crate::{Run, cgt, command, finish};

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

fn cgt_in(folder: &TempDir, arguments: &[&str]) -> Run {
    finish(command(arguments).current_dir(folder).spawn().unwrap())
}

#[test]
fn a_directory_runs_in_sorted_order() {
    let files = [("b.cgt", "2\nassert 1 < 2"), ("c.CGT", "3"), ("a.cgt", "1"), ("notes.txt", "?"), ("._a.cgt", "?")];
    cgt_in(&folder(&files), &["run", "."]).gives("1\n2\n3\n", 0).says("3 scripts passed, 0 failed; 1 assert held");
}

#[test]
fn each_script_has_its_own_variables_and_stops_at_its_first_error() {
    let folder = folder(&[("a.cgt", "g = 1\ng"), ("b.cgt", "2\ng\n3"), ("c.cgt", "4")]);
    let run = cgt_in(&folder, &["run", "a.cgt", "b.cgt", "missing.cgt", "c.cgt"]).gives("1\n2\n4\n", 1);
    run.says("b.cgt:2:1").says("cannot read missing.cgt").says("2 scripts passed, 2 failed");
}

#[test]
fn load_looks_beside_the_script() {
    let folder = folder(&[("work/main.cgt", "load \"lib/switch.cgt\"\ng"), ("work/lib/switch.cgt", "g = {1|-1}")]);
    cgt_in(&folder, &["--style", "compact", "run", "work"]).gives("+-1\n", 0);
}

#[test]
fn json_names_the_file() {
    let run = cgt_in(&folder(&[("a.cgt", "*")]), &["run", "a.cgt", "--format", "json"]);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&run.stdout).unwrap()["file"], "a.cgt");
}

#[test]
fn a_directory_without_scripts_is_an_error() {
    cgt(&["run", folder(&[]).path().to_str().unwrap()]).gives("", 1).says("no .cgt files");
}

#[test]
fn a_script_given_as_an_expression_gets_a_hint() {
    cgt_in(&folder(&[("a.cgt", "1")]), &["a.cgt"]).gives("", 1).says("cgt run a.cgt");
}
