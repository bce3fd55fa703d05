//! Runs the essays' quick scripts, pins what they print, and makes the table of their claims.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use cgt_core::Budget;
use cgt_eval::{Host, Session, Source};

const TABLE_START: &str = "| Claim | Status |";

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn scripts(folder: &str) -> Vec<PathBuf> {
    let mut paths: Vec<_> = root().join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "cgt"));
    paths.sort();
    paths
}

struct Printed(String);

impl Host for Printed {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn print(&mut self, text: &str) {
        self.0.extend([text, "\n"]);
    }
}

fn output_of(script: &Path) -> String {
    let (mut session, mut printed) = (Session::new(), Printed(String::new()));
    let source = Source::file(script, fs::read_to_string(script).unwrap());
    if let Err(error) = session.run(&source, &Budget::new().threads(1), &mut printed) {
        panic!("{}", error.render(false));
    }
    assert!(session.asserts_passed() > 0, "{} asserts nothing", script.display());
    printed.0
}

/// What corpus/claim.cgt prints: number, status, statement and figure.
fn claims<'a>(output: &'a str, script: &'a Path) -> impl Iterator<Item = ([&'a str; 4], &'a Path)> {
    output.lines().filter_map(move |line| Some((line.split(" ¦ ").collect::<Vec<_>>().try_into().ok()?, script)))
}

fn row(([number, status, statement, figure], script): &([&str; 4], &Path)) -> String {
    let link: Vec<_> = script.strip_prefix(root()).unwrap().iter().map(|part| part.to_str().unwrap()).collect();
    let statement = statement.replace('*', "\\*").replace('|', "\\|");
    format!("| [{number}](../{}) | {status} | {statement} | `{}` |\n", link.join("/"), figure.replace('|', "\\|"))
}

/// The next test runs the others too.
#[test]
fn the_quickest_scripts_print_what_is_pinned() {
    let is_slower = |script: &Path| {
        let name = script.file_name().unwrap().to_str().unwrap();
        ["03", "06", "08", "13", "15", "18", "26", "31", "39", "40"].contains(&&name[..2])
    };
    let quickest = Vec::from_iter(scripts("corpus/essays").into_iter().filter(|script| !is_slower(script)));
    assert_eq!(quickest.len(), 32);
    let pinned = include_str!("snapshots/essays__quick_scripts.snap");
    for (output, script) in cgt_core::parallel_map(&quickest, |script| output_of(script)).iter().zip(&quickest) {
        let is_pinned = !output.is_empty() && pinned.contains(&format!("\n{output}"));
        assert!(is_pinned, "{} now prints:\n{output}", script.display());
    }
}

#[test]
#[ignore = "slow"]
fn the_quick_scripts_hold_and_the_manual_reports_them() {
    let (quick, slow) = (scripts("corpus/essays"), scripts("corpus/slow"));
    assert_eq!(quick.len(), 42);
    let mut outputs = cgt_core::parallel_map(&quick, |script| output_of(script));
    insta::assert_snapshot!("quick_scripts", outputs.concat());

    outputs.extend(slow.iter().map(|script| fs::read_to_string(script.with_extension("txt")).unwrap()));
    let mut claims: Vec<_> =
        outputs.iter().zip(quick.iter().chain(&slow)).flat_map(|(text, path)| claims(text, path)).collect();
    claims.sort_by_key(|([number, ..], _)| {
        number.split('.').map(|part| part.parse::<u32>().unwrap()).collect::<Vec<_>>()
    });
    let with = |status| claims.iter().filter(|(claim, _)| claim[1] == status).count();
    let [confirmed, corrected, open] = ["confirmed", "corrected", "open"].map(with);
    assert_eq!(confirmed + corrected + open, claims.len());

    let path = root().join("docs/essays.md");
    let page = fs::read_to_string(&path).unwrap();
    let introduction = &page[..page.find(TABLE_START).unwrap()];
    let rows: String = claims.iter().map(row).collect();
    let fresh = format!("{introduction}{TABLE_START} Statement | Computed |\n|---|---|---|---|\n{rows}");
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, &fresh).unwrap();
    } else {
        assert!(page.lines().eq(fresh.lines()), "docs/essays.md is out of date: run the tests with UPDATE_DOCS=1");
    }
    let counts = format!("{confirmed} are confirmed, {corrected} corrected and {open} open");
    assert!(fs::read_to_string(root().join("README.md")).unwrap().contains(&counts), "the README should say: {counts}");
}

/// They are too slow to run here, so a change to one must come with a new run, and a new snapshot.
#[test]
fn the_slow_scripts_are_those_that_were_run() {
    let with_output =
        |script: &PathBuf| [script, &script.with_extension("txt")].map(|path| fs::read_to_string(path).unwrap());
    insta::assert_snapshot!("slow_scripts", scripts("corpus/slow").iter().flat_map(with_output).collect::<String>());
}
