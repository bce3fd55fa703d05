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

#[cfg(unix)]
#[test]
fn ctrl_c_is_status_130_whether_working_or_waiting() {
    use std::io::{Read, Write};

    for input in [format!("1\n{ENDLESS}\n2\n"), "1\n".to_owned()] {
        let mut child = crate::command(&[]).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 2]).unwrap();
        // SAFETY: the process is our child and has not been waited for.
        unsafe { libc::kill(child.id() as libc::pid_t, libc::SIGINT) };
        crate::finish(child).gives("", 130);
    }
}
