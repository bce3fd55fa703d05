use std::process::Stdio;

use crate::{ENDLESS, cgt, piped};

#[test]
fn a_timeout_is_status_3_and_each_line_has_its_own() {
    cgt(&["--timeout", "0.1", ENDLESS]).gives("", 3).says("--timeout");
    piped(&["--timeout", "0.5"], format!("?\n{ENDLESS}\ndomineering(3, 3)\n")).gives("{1|-1}\n", 3);
}

#[test]
fn max_memory_is_status_3() {
    cgt(&["--max-memory", "8M", ENDLESS]).gives("", 3).says("--max-memory");
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let one = cgt(&["--threads", "1", "domineering(4, 5)", "domineering(3, 7)"]);
    assert_eq!(one.stdout.lines().count(), 2);
    cgt(&["--threads", "3", "domineering(4, 5)", "domineering(3, 7)"]).gives(&one.stdout, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_memory_limit_is_inside_the_ulimit() {
    let mut shell = std::process::Command::new("sh");
    let strings = "count([join([w, w, w, w, w, w, w, w], w) for w in [join(1..20000, \"\")] for n in 1..100000])";
    shell.args(["-c", "ulimit -v 400000; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_cgt"), strings]);
    let output = shell.output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(stderr.contains("--max-memory") && !stderr.contains("the system"), "{stderr}");
    assert_eq!(output.status.code(), Some(3));
}

/// Runs a line with 4 GB of address space, where the system can limit that.
fn confined(input: &str) -> crate::Run {
    if cfg!(not(target_os = "linux")) {
        return piped(&[], input);
    }
    let mut file = tempfile::NamedTempFile::new().unwrap();
    std::io::Write::write_all(&mut file, input.as_bytes()).unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -v 4000000; exec \"$0\" <\"$1\"", env!("CARGO_BIN_EXE_cgt")]).arg(file.path());
    crate::finish(shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
}

#[test]
#[ignore = "slow"]
fn large_inputs_below_the_limits_work() {
    let nested = |open: &str, middle: &str, close: &str| open.repeat(100_000) + middle + &close.repeat(100_000);
    confined(&nested("{", "", "|}")).gives("99999\n", 0);
    confined(&nested("abs(", "-1", ")")).gives("1\n", 0);
    confined("f(n) = if n == 0 then 0 else f(n - 1) + 1; f(100000)").gives("100000\n", 0);
    confined("x = pow(2, 1000000); {x + 1/x | x + 3/x} - x == 2/x").gives("true\n", 0);
    confined(&["{1|-1}", "^", "*3", "1/2"].repeat(75_000).join("+")).gives("37500^75000\n", 0);
    confined(&format!("birthday(hackenbush(\"{}\"))", "BRRBB".repeat(20_000))).gives("100000\n", 0);
    confined(&format!("hackenbush(\"{0}G{0}\") > 0", "BR".repeat(500))).gives("true\n", 0);
}

#[test]
#[ignore = "slow"]
fn what_is_past_a_limit_is_refused_by_name() {
    confined(&"{".repeat(5_000_000)).gives("", 3).says("limit of 110000 levels");
    confined("pow(2, pow(2, 60))").gives("", 3).says("4,194,304 bits");
    confined("subsets(day(3))").gives("", 3).says("50,000,000 items");
    confined("f(n) = f(n + 1); f(0)").gives("", 3).says("limit of 120,000");
    confined("heat(*30, 1)").gives("", 3).says("--style shared");
}

#[test]
fn every_subcommand_stops_at_either_limit() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let (script, list, out) = (path("a.cgt"), path("boards.txt"), path("out"));
    std::fs::write(&script, ENDLESS).unwrap();
    std::fs::write(&list, ["........"; 8].join("|")).unwrap();
    let commands: [&[&str]; 7] = [
        &["run", &script],
        &["census", "--day", "4", "--class", "self-negative"],
        &["explain", ENDLESS],
        &["stalk", ENDLESS],
        &["play", ENDLESS],
        &["draw", ENDLESS, "--kind", "thermograph"],
        &["search", "domineering", "--file", &list, "--out", &out],
    ];
    for command in commands {
        for limit in [["--timeout", "0.2"], ["--max-memory", "4M"]] {
            cgt(&[command, &limit].concat()).gives("", 3).says(limit[0]);
        }
    }
}

/// Many small values, so that no single allocation is large.
const HOG: &str = "count([join([n, w], \"\") for w in [repeat(\"x\", 5000)] for n in 1..1000000])";

#[test]
fn the_default_memory_limit_is_inside_the_slurm_job() {
    let strings = HOG.replace("1000000", "8000");
    let in_job = |variables: &[(&str, &str)]| {
        crate::finish(crate::command(&[&strings]).envs(variables.iter().copied()).spawn().unwrap())
    };
    in_job(&[("SLURM_MEM_PER_NODE", "20")]).gives("", 3).says("--max-memory");
    in_job(&[("SLURM_MEM_PER_CPU", "20"), ("SLURM_CPUS_ON_NODE", "8")]).gives("8000\n", 0);
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_the_system_refuses_stops_only_its_own_line() {
    let mut shell = std::process::Command::new("sh");
    let script = "ulimit -v 300000; printf '%s\\n' \"$@\" | \"$0\" --max-memory 100G";
    let large = "count(repeat(\"x\", 250000000))";
    shell.args(["-c", script, env!("CARGO_BIN_EXE_cgt"), "g = ^", HOG, large, HOG, "g + g"]);
    let run = crate::finish(shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()).gives("^^\n", 3);
    assert_eq!(run.stderr.matches("the memory limit was reached").count(), 3, "{}", run.stderr);
}

#[test]
fn a_string_is_refused_unless_there_is_room_to_make_it() {
    let replaced = "count(replace(repeat(\"ab\", 3000), \"a\", repeat(\"x\", 5000)))";
    for making_15_mb in [replaced, "count(repeat(\"x\", 15003000))"] {
        cgt(&["--max-memory", "20M", making_15_mb]).gives("", 3).says("--max-memory");
        cgt(&["--max-memory", "34M", making_15_mb]).gives("15003000\n", 0);
    }
    cgt(&["replace(\"ab\", \"\", \"-\")", "replace(\"aaa\", \"aa\", \"\")"]).gives("-a-b-\na\n", 0);
}
