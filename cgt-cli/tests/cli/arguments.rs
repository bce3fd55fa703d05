use crate::cgt;

#[test]
fn stdout_holds_bare_results_and_stderr_nothing() {
    assert_eq!(cgt(&["<1|-1>+*"]).gives("{1*|-1*}\n", 0).stderr, "");
}

#[test]
fn arguments_share_variables_and_statements_print_nothing() {
    cgt(&["g = {2|0}", "assert g > -1", "g + g", "ans + 1"]).gives("2\n3\n", 0);
}

#[test]
fn an_expression_may_start_with_a_minus_sign() {
    cgt(&["-1/2+*"]).gives("-1/2*\n", 0);
    cgt(&["-v", "-{2|0}", "--1"]).gives("^\n{0|-2}\n1\n", 0);
    cgt(&["h = 1", "--", "-h"]).gives("-1\n", 0);
}

#[test]
fn flags_stand_anywhere() {
    let switch = "-{1|-1}";
    for arguments in [["--style", "compact", switch], [switch, "--style", "compact"], ["--style=compact", "--", switch]]
    {
        cgt(&arguments).gives("+-1\n", 0);
    }
}

#[test]
fn an_error_stops_the_arguments() {
    cgt(&["1", "{3|2|1}", "2"]).gives("1\n", 1).says("{3|2|1}");
    cgt(&["assert 1 == 2"]).gives("", 1).says("assert");
}

#[test]
fn a_note_goes_to_stderr() {
    cgt(&["3*5"]).gives("3*5\n", 0).says("3 * 5");
}

#[test]
fn bad_usage_is_status_2_and_names_the_flag() {
    for (flag, value) in [
        ("--style", "fancy"),
        ("--format", "xml"),
        ("--threads", "0"),
        ("--timeout", "-1"),
        ("--timeout", "NaN"),
        ("--max-memory", "2"),
        ("--max-memory", "lots"),
        ("--colour", "1"),
    ] {
        cgt(&["1", flag, value]).gives("", 2).says(flag);
    }
    cgt(&["1", "--style"]).gives("", 2).says("--style");
    cgt(&["run"]).gives("", 2).says("FILE");
}

#[test]
fn limits_may_be_huge() {
    cgt(&["--timeout", "1e300", "--max-memory", "999999999999T", "1"]).gives("1\n", 0);
}

#[test]
fn version_and_help() {
    cgt(&["--version"]).gives(concat!("cgt ", env!("CARGO_PKG_VERSION"), "\n"), 0);
    assert!(cgt(&["-h"]).stdout.contains("--max-memory"));
    assert!(cgt(&["help"]).stdout.contains("birthday"));
    assert_eq!(cgt(&["help", "birthday"]).stdout, cgt(&["help birthday"]).stdout);
    assert!(cgt(&["help", "run"]).stdout.contains("FILE|DIR"));
}
