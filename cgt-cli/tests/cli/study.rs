//! Runs the commands of the worked study in the manual. `UPDATE_DOCS=1` rewrites their output there.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

fn run(line: &str, folder: &Path) -> String {
    let binaries = Path::new(env!("CARGO_BIN_EXE_cgt")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let output = Command::new("sh").args(["-c", line]).env("PATH", path).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{line}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The page, with what each command of its `console` blocks now prints.
fn rerun(page: &str, folder: &Path) -> String {
    let (mut fresh, mut lines, mut is_in_console) = (String::new(), page.lines(), false);
    while let Some(line) = lines.next() {
        if let Some(start) = line.strip_prefix("$ ").filter(|_| is_in_console) {
            let mut command = start.to_owned();
            while command.ends_with('\\') {
                command.extend(["\n", lines.next().unwrap()]);
            }
            fresh += &format!("$ {command}\n{}", run(&command, folder));
        } else if !is_in_console || line == "```" {
            is_in_console = line == "```console";
            fresh.extend([line, "\n"]);
        }
    }
    fresh
}

#[test]
fn the_worked_study_runs_as_written() {
    let (docs, folder) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs"), tempfile::tempdir().unwrap());
    fs::copy(docs.join("examples/study.cgt"), folder.path().join("study.cgt")).unwrap();
    let page = fs::read_to_string(docs.join("study.md")).unwrap();
    let fresh = rerun(&page, folder.path());
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(docs.join("study.md"), &fresh).unwrap();
    } else {
        assert_eq!(page, fresh, "docs/study.md is out of date: run the tests with UPDATE_DOCS=1");
    }

    let (_, paper) = page.split_once("```latex\n").unwrap();
    fs::write(folder.path().join("paper.tex"), paper.split("```").next().unwrap()).unwrap();
    // CI installs TeX, and must not skip this.
    let has_tex = Command::new("pdflatex").arg("--version").stdout(Stdio::null()).status().is_ok();
    if has_tex || env::var_os("CGT_NEEDS_TEX").is_some() {
        run("pdflatex -halt-on-error paper.tex >&2", folder.path());
        assert!(fs::metadata(folder.path().join("paper.pdf")).unwrap().len() > 1000);
    }
}
