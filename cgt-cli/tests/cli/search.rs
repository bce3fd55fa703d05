//! `cgt search` and `cgt merge`.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::{Run, cgt, command, piped};

const HOT: [&str; 5] = ["domineering", "--cells", "9", "--where", "temperature(g) > 1 or g == 3/4"];

fn name(directory: &TempDir) -> &str {
    directory.path().to_str().unwrap()
}

fn search(arguments: &[&str], directory: &TempDir, more: &[&str]) -> Run {
    cgt(&[&["search"], arguments, &["--out", name(directory)], more].concat())
}

fn searched(arguments: &[&str]) -> TempDir {
    let directory = tempdir().unwrap();
    search(arguments, &directory, &[]).gives("", 0);
    directory
}

fn merge(directory: &TempDir, flags: &[&str]) -> Run {
    cgt(&[&["merge", name(directory)], flags].concat())
}

/// Every table that merge prints.
fn everything(directories: &[&str]) -> String {
    let table = |flag| {
        let run = cgt(&[&["merge", flag], directories].concat());
        assert_eq!(run.status, 0, "{}", run.stderr);
        run.stdout
    };
    ["--format=json", "--tally", "--values", "--temperatures"].map(table).concat()
}

#[test]
fn a_region_is_reported_once_in_the_orientation_that_matches() {
    let [left, right] = ["g == 1", "g == -1"].map(|test| searched(&["domineering", "--cells", "3", "--where", test]));
    merge(&left, &[]).gives(".|.\t1\t-1\n.|.|.\t1\t-1\n", 0);
    merge(&right, &[]).gives("..\t-1\t-1\n...\t-1\t-1\n", 0);
    merge(&left, &["--values"]).gives("1\t2\n*\t1\n0\t1\n", 0);
    merge(&left, &["--temperatures"]).gives("0\t1\n-1\t3\n", 0);
    let summary = merge(&left, &["--tally", "--format", "json"]).stdout;
    let expected = r#"{"size":3,"positions":2,"values":2,"matches":1,"highest_temperature":"0","hottest_count":1,"#;
    assert!(
        summary.contains(&format!(r#"{expected}"largest_nimber":"*","nimber_position":"..|.#","hottest":["..|.#"]"#))
    );
}

#[test]
fn every_match_has_the_value_and_temperature_that_the_prompt_gives() {
    let matches = merge(&searched(&HOT), &[]).stdout;
    assert!(matches.lines().count() > 20);
    let check = |line: &str| {
        let [position, value, temperature] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        format!(
            "g = domineering(\"{position}\"); assert g == {value} and temperature(g) == {temperature} and ({})\n",
            HOT[4]
        )
    };
    piped(&[], matches.lines().map(check).collect::<String>()).gives("", 0);
}

#[test]
fn the_results_do_not_depend_on_the_split() {
    let (whole, first, rest) = (searched(&HOT), tempdir().unwrap(), tempdir().unwrap());
    search(&HOT, &first, &["--shard", "1/3", "--threads", "1"]).gives("", 0);
    cgt(&["merge", name(&first)]).gives("", 1).says("2 shards are missing: 0/3, 2/3");
    for shard in ["2/3", "0/3"] {
        search(&HOT, &rest, &["--shard", shard]).gives("", 0);
    }
    assert_eq!(everything(&[name(&rest), name(&first)]), everything(&[name(&whole)]));
    cgt(&["merge", name(&rest)]).gives("", 1).says("shard 1/3 is missing");
    cgt(&["merge", name(&rest), name(&first), name(&first)]).gives("", 1).says("shard 1/3 is there twice");
    cgt(&["merge", name(&rest), name(&whole)]).gives("", 1).says("another split");
    let other = searched(&["domineering", "--cells", "2"]);
    cgt(&["merge", name(&whole), name(&other)]).gives("", 1).says("another search: `cells` is 2 there, but 9");
    search(&HOT, &other, &[]).gives("", 1).says("another search");
    search(&HOT, &other, &["--shard", "1/2"]).gives("", 1).says("another search");
    merge(&other, &[]).gives(".\t0\t-1\n..\t-1\t-1\n", 0);
}

/// It has over 4,096 parts, so it takes more than one round.
const ROWS: [&str; 7] = ["hackenbush", "--length", "12", "--alphabet", "BR", "--where", "abs(g) == 3/8"];

/// Where each entry of a journal ends.
fn entry_ends(journal: &[u8]) -> Vec<usize> {
    let next = |&at: &usize| Some(at + 24 + u64::from_le_bytes(*journal[at..].first_chunk()?) as usize);
    std::iter::successors(Some("cgt-search 1\n".len()), next).skip(1).collect()
}

#[test]
#[ignore = "slow"]
fn a_journal_that_is_cut_short_or_damaged_is_refused_and_then_resumed() {
    let directory = searched(&ROWS);
    let path = directory.path().join("shard-0-of-1.journal");
    let (whole, expected) = (fs::read(&path).unwrap(), merge(&directory, &["--tally"]).stdout);
    let ends = entry_ends(&whole);
    assert!(ends.len() > 2);
    let mut flipped = whole.clone();
    flipped[ends[1] + 30] ^= 1;
    let faults = [
        (&whole[..5], "unfinished", "searched"),
        (&whole[..ends[1]], "shard 0/1 is unfinished", "resuming"),
        (&whole[..whole.len() - 1], "shard 0/1 is unfinished", "resuming"),
        (&flipped, "is damaged after byte", "was damaged"),
    ];
    for (bytes, refusal, note) in faults {
        fs::write(&path, bytes).unwrap();
        merge(&directory, &[]).gives("", 1).says(refusal);
        search(&ROWS, &directory, &[]).gives("", 0).says(note).says("8,190 positions searched, 2 matching");
        merge(&directory, &["--tally"]).gives(&expected, 0);
    }
    fs::write(&path, [b"cgt-search 2", &whole[12..]].concat()).unwrap();
    merge(&directory, &[]).gives("", 1).says("later format");
    search(&ROWS, &directory, &[]).gives("", 1).says("later format");
}

#[test]
fn a_killed_search_resumes() {
    let (whole, killed) = (searched(&ROWS), tempdir().unwrap());
    let mut child = command(&[&["search"], &ROWS[..], &["--out", name(&killed)]].concat()).spawn().unwrap();
    let is_begun = || fs::metadata(killed.path().join("shard-0-of-1.journal")).is_ok_and(|file| file.len() > 1000);
    while !is_begun() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    search(&ROWS, &killed, &[]).gives("", 0);
    assert_eq!(merge(&killed, &["--tally"]).stdout, merge(&whole, &["--tally"]).stdout);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_loses_nothing() {
    let (whole, full) = (searched(&HOT), tempdir().unwrap());
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_cgt"), "search"]);
    let output = limited.args(HOT).args(["--out", name(&full)]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write") && output.status.code() == Some(1));
    search(&HOT, &full, &[]).gives("", 0);
    assert_eq!(everything(&[name(&full)]), everything(&[name(&whole)]));
}

#[test]
fn one_shard_is_not_run_twice_at_once() {
    let directory = searched(&["cram", "--cells", "2"]);
    let journal = fs::File::open(directory.path().join("shard-0-of-1.journal")).unwrap();
    journal.lock().unwrap();
    search(&["cram", "--cells", "2"], &directory, &[]).gives("", 1).says("another process");
}

#[test]
fn boards_rows_heaps_and_lists() {
    let found = |arguments: &[&str]| merge(&searched(arguments), &[]);
    found(&["domineering", "--board", "2x2", "--where", "is_hot(g)"]).gives("..|..\t{1|-1}\t1\n", 0);
    found(&["toads_and_frogs", "--length", "2", "--where", "g != 0"]).gives(".F\t-1\t-1\nT.\t1\t-1\n", 0);
    found(&["end_nim", "--length", "2", "--heap", "2", "--where", "g == *2"]).gives("[2]\t*2\t0\n", 0);
    found(&["partizan_subtraction([1], [2], p)", "--heap", "1"]).gives("0\t0\t-1\n1\t1\t-1\n", 0);
    let listed = |ruleset, input: &str| {
        let directory = tempdir().unwrap();
        piped(&["search", ruleset, "--file", "-", "--out", name(&directory)], input).gives("", 0);
        directory
    };
    merge(&listed("snort", ">>graph6<<Bg\r\n\r\n0-1\r\n"), &[]).gives(">>graph6<<Bg\t{2|-2}\t2\n0-1\t{1|-1}\t1\n", 0);
    merge(&listed("end_nim", "3\n1 1\n"), &[]).gives("3\t*3\t0\n1 1\t0\t-1\n", 0);
    let csv = "position,value,temperature\n'+-1,'+-1,'1\n'1/2,'1/2,'-1/2\n";
    merge(&listed("parse", "+-1\n1/2\n"), &["--format", "csv", "--style", "compact"]).gives(csv, 0);
}

#[test]
fn a_slip_is_named_and_leaves_the_directory_free() {
    let directory = tempdir().unwrap();
    let fails =
        |arguments: &[&str], status, message| search(arguments, &directory, &[]).gives("", status).says(message);
    fails(&["domineering", "--cells", "18", "--where", "temprature(g) > 1"], 1, "temperature");
    fails(&["domineering", "--cells", "4", "--where", "g"], 1, "true or false");
    fails(&["domineering", "--cells", "4", "--where", "atomic_weight(g) == 0"], 1, "for the position");
    fails(&["domineering", "--cells", "21"], 3, "20 cells");
    fails(&["domineering", "--board", "9x9"], 3, "2^32 positions");
    fails(&["domineering", "--board", "0x9"], 1, "no positions");
    fails(&["domineering", "--cells", "4", "--shard", "4/4"], 2, "from 0 to N - 1");
    fails(&["clober", "--length", "4"], 1, "clobber");
    fails(&["clobber", "--cells", "4"], 1, "--board");
    fails(&["snort", "--length", "4"], 1, "--alphabet");
    fails(&["clobber"], 2, "--cells");
    let file = ["search", "domineering", "--file", "-", "--out", name(&directory)];
    piped(&file, "..\n\n.q\n").gives("", 1).says("in line 3");
    piped(&[&file[..], &["--timeout", "0.2"]].concat(), ["........"; 8].join("|")).gives("", 3).says("time limit");
    merge(&directory, &[]).gives("", 1).says("holds no search");
}

#[test]
fn the_recorded_tally_starts_as_a_fresh_one_does() {
    let recorded = include_str!("../../../corpus/search/domineering.tsv");
    let fresh = merge(&searched(&["domineering", "--cells", "10", "--where", "false"]), &["--tally"]).stdout;
    assert_eq!(Vec::from_iter(fresh.lines()), Vec::from_iter(recorded.lines().take(11)));
}

#[test]
fn comments_are_not_positions() {
    let directory = tempdir().unwrap();
    let run = piped(&["search", "snort", "--file", "-", "--out", name(&directory)], "# paths\n0-1 # an edge\n% end\n");
    run.gives("", 0).says("line 1 and 1 more are skipped as comments").says("1 position searched");
    merge(&directory, &[]).gives("0-1\t{1|-1}\t1\n", 0);
    let directory = tempdir().unwrap();
    piped(&["search", "cram", "--file", "-", "--out", name(&directory)], "# strips\n#..\n").gives("", 0);
    merge(&directory, &[]).gives("#..\t*\t0\n", 0);
}

#[test]
fn each_guess_about_a_file_is_noted_with_its_line() {
    let directory = tempdir().unwrap();
    let run =
        piped(&["search", "snort", "--file", "-", "--threads", "1", "--out", name(&directory)], "0-1\n0 1\n0-1.\n");
    run.gives("", 0)
        .says("in line 2 of the positions, this was read as 2 vertices")
        .says("in line 3 of the positions, the full stop");
}

#[test]
fn patterns_name_their_own_letters() {
    let (folder, directory) = (tempdir().unwrap(), tempdir().unwrap());
    let script = folder.path().join("toads.cgt");
    fs::write(&script, r#"ruleset toads = patterns(["T. -> .T", "TF. -> .FT"], [".F -> F.", ".TF -> FT."])"#).unwrap();
    search(&["toads", "--length", "3", "--load", script.to_str().unwrap()], &directory, &[]).gives("", 0);
    assert_eq!(merge(&directory, &[]).stdout, merge(&searched(&["toads_and_frogs", "--length", "3"]), &[]).stdout);
}

#[test]
fn every_ruleset_and_family_in_the_manual_can_be_searched() {
    let manual = include_str!("../../../docs/search.md");
    let table = |heading: &'static str| {
        manual.lines().skip_while(move |line| *line != heading).take_while(|line| !line.is_empty())
    };
    let quoted = |cell: &'static str| cell.split('`').skip(1).step_by(2);
    let cell = |line: &'static str, column| line.split(" | ").nth(column).unwrap_or_default();
    let rulesets = Vec::from_iter(table("| Ruleset | Letters |").flat_map(|line| quoted(cell(line, 0))));
    assert!(rulesets.len() >= 10);
    for ruleset in rulesets {
        let is_row = ["hackenbush", "toppling_dominoes"].contains(&ruleset);
        searched(&[ruleset, "--length", "2"]);
        searched(&[ruleset, "--board", if is_row { "1x2" } else { "2x2" }, "--where", "false"]);
        searched(&[ruleset, "--length", "3", "--maximise", "temperature(g)", "--steps", "5"]);
    }
    let examples = Vec::from_iter(table("| Flags | Positions | Example |").flat_map(|line| quoted(cell(line, 2))));
    assert!(examples.len() >= 6);
    for example in examples {
        let (ruleset, flags) = example.split_once(" --").unwrap();
        // Every size becomes 2, and the file is stdin.
        let small =
            |word: &str| word.replace("graphs.g6", "-").replace("12", "2").replace(|it: char| it.is_numeric(), "2");
        let flags = Vec::from_iter(format!("--{flags}").split(' ').map(small));
        let directory = tempdir().unwrap();
        let start = ["search", ruleset.trim_matches('\''), "--out", name(&directory)];
        piped(&Vec::from_iter(start.into_iter().chain(flags.iter().map(String::as_str))), "Bg").gives("", 0);
    }
    assert_eq!(positions(merge(&searched(&["nogo", "--board", "1x2"]), &[])), ["..", ".x", ".o", "x.", "o."]);
    let pawns = tempdir().unwrap();
    search(&["dawsons_pawns", "--board", "3x1", "--where", "g == *"], &pawns, &[]).says("\"compulsory\"");
    merge(&pawns, &[]).gives("o|.|x\t*\t0\n", 0);
}

fn positions(run: Run) -> Vec<String> {
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.stdout.lines().map(|line| line.split('\t').next().unwrap().to_owned()).collect()
}

#[test]
fn the_condition_sees_the_position_and_p() {
    let found = |arguments: &[&str]| positions(merge(&searched(arguments), &[]));
    assert_eq!(found(&["kayles(p)", "--heap", "12", "--where", "not is_tame(g)"]), ["5", "9", "11", "12"]);
    assert_eq!(found(&["kayles", "--heap", "12", "--where", "g == * and p > 4"]), ["8"]);
    assert_eq!(found(&["end_nim", "--heap", "2", "--length", "2", "--where", "sum(p) == 3"]), ["[1, 2]", "[2, 1]"]);
    let turned = ["domineering", "--cells", "4", "--where", "g > 0 and count(moves(g, left)) == 3"];
    assert_eq!(found(&turned), [".|.|.|."]);
}

#[test]
fn a_script_is_loaded_and_recorded() {
    let (folder, directory) = (tempdir().unwrap(), tempdir().unwrap());
    let (script, rules) = (folder.path().join("study.cgt"), folder.path().join("rules.cgt"));
    fs::write(&script, "load \"rules.cgt\"\nprint(take(2))\nis_odd(n) = mod(n, 2) == 1\n").unwrap();
    fs::write(&rules, "take(n) = subtraction([1, 2], n)\n").unwrap();
    let arguments = ["take", "--heap", "9", "--load", script.to_str().unwrap(), "--where", "g == 0 and is_odd(p)"];
    search(&arguments, &directory, &[]).gives("", 0);
    assert_eq!(positions(merge(&directory, &[])), ["3", "9"]);
    fs::write(&rules, "take(n) = subtraction([1, 3], n)\n").unwrap();
    search(&arguments, &directory, &[]).gives("", 1).says("another search: `script`");
    search(&arguments, &tempdir().unwrap(), &["--reuse", name(&directory)])
        .gives("", 1)
        .says("its `script` is another");
    assert!(merge(&directory, &["--script"]).stdout.contains("subtraction([1, 2], n)"));
    assert_eq!(positions(merge(&directory, &["--where", "is_odd(count(moves(g, left)))"])), ["1"]);
    fs::write(&rules, "take(n) = \n").unwrap();
    search(&arguments, &directory, &[]).gives("", 1).says("rules.cgt");
}

#[test]
fn a_search_is_filtered_again_and_extended() {
    let small = searched(&["domineering", "--cells", "7", "--where", "false"]);
    let (fresh, extended) = (searched(&HOT), tempdir().unwrap());
    search(&HOT, &extended, &["--reuse", name(&small)]).gives("", 0);
    assert_eq!(everything(&[name(&extended)]), everything(&[name(&fresh)]));
    let small_and_hot = searched(&["domineering", "--cells", "7", "--where", HOT[4]]);
    assert_eq!(everything(&[name(&small), "--where", HOT[4]]), everything(&[name(&small_and_hot)]));
    search(&HOT, &small, &[]).gives("", 1).says("--reuse");
    search(&["cram", "--cells", "3"], &tempdir().unwrap(), &["--reuse", name(&small)]).gives("", 1).says("`ruleset`");
}

#[test]
fn an_unfinished_search_can_be_looked_at() {
    let half = tempdir().unwrap();
    search(&["nim", "--heap", "3"], &half, &["--shard", "1/2"]).gives("", 0);
    merge(&half, &[]).gives("", 1).says("--unfinished");
    merge(&half, &["--unfinished"]).gives("1\t*\t0\n3\t*3\t0\n", 0).says("2 of 4 parts");
    merge(&half, &["--unfinished", "--where", "p > 1"]).gives("3\t*3\t0\n", 0).says("2 of 4 parts");
}

#[test]
fn a_climb_shows_the_best_of_each_size() {
    let climb = ["snort", "--vertices", "4", "--maximise", "temperature(g)", "--steps", "50", "--seed", "7"];
    let directory = searched(&climb);
    let best = merge(&directory, &[]).says("400 steps").stdout;
    let scores = Vec::from_iter(best.lines().map(|line| line.splitn(3, '\t').take(2).collect::<Vec<_>>().join(" ")));
    assert_eq!(scores, ["size score", "2 1", "3 2", "4 3"]);
    merge(&directory, &["--tally"]).gives("", 1).says("no tallies");
    let fails = |arguments: &[&str], status, message| {
        search(arguments, &tempdir().unwrap(), &[]).gives("", status).says(message);
    };
    fails(&["snort", "--vertices", "4"], 1, "--maximise");
    fails(&["cram", "--cells", "4", "--maximise", "g == 0"], 1, "must be a number");
    fails(&["cram", "--cells", "4", "--maximise", "grundy(g)", "--start", "..#.."], 1, "connected region");
    fails(&["cram", "--cells", "4", "--alphabet", "."], 2, "--alphabet");
}

/// Never regenerate the fixture: it stands for the directories that users already have.
#[test]
fn format_1_is_still_merged_and_resumed() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("../cgt-search/tests/format-1");
    let arguments = ["domineering", "--cells", "11", "--where", "temperature(g) > 3/2 or g == *2"];
    let (fresh, mixed) = (searched(&arguments), tempdir().unwrap());
    let expected = everything(&[name(&fresh)]);
    assert_eq!(everything(&[fixture.to_str().unwrap()]), expected);
    // An old shard fits a new one only while the family is cut into the same parts.
    fs::copy(fixture.join("shard-0-of-2.journal"), mixed.path().join("shard-0-of-2.journal")).unwrap();
    search(&arguments, &mixed, &["--shard", "0/2"]).gives("", 0).says("resuming");
    search(&arguments, &mixed, &["--shard", "1/2"]).gives("", 0);
    assert_eq!(everything(&[name(&mixed)]), expected);
    assert_eq!(everything(&[name(&mixed), "--where", arguments[4]]), expected);
}

#[test]
#[ignore = "slow"]
fn a_search_that_is_always_stopped_within_a_second_still_finishes() {
    let (heaps, directory) = (["count([k for k in 1..20000 if k < p])", "--heap", "150"], tempdir().unwrap());
    let is_done = |_| search(&heaps, &directory, &["--timeout", "0.15", "--threads", "1"]).status == 0;
    assert!((0..200).any(is_done));
    assert_eq!(merge(&directory, &[]).stdout.lines().count(), 151);
}
