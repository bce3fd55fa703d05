use std::io::{Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};

use crate::ENDLESS;

/// Starts a group of processes with SIGINT in a given state, and sends that to them once they have written a line.
fn interrupted(mut command: Command, state: libc::sighandler_t, input: &str) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
    // SAFETY: `signal` is async-signal-safe.
    unsafe {
        command.pre_exec(move || {
            libc::signal(libc::SIGINT, state);
            Ok(())
        });
    }
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 2]).unwrap();
    // SAFETY: the group is that of our child, which has not been waited for.
    unsafe { libc::killpg(child.id() as libc::pid_t, libc::SIGINT) };
    child
}

#[track_caller]
fn assert_dies_quietly(mut child: Child) {
    let _open = child.stdin.take();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.signal(), &output.stdout[..]), (Some(libc::SIGINT), &b""[..]), "{output:?}");
}

#[test]
fn it_dies_by_ctrl_c_whether_working_or_waiting() {
    for input in [&format!("1\n{ENDLESS}\n2\n"), "1\n"] {
        assert_dies_quietly(interrupted(crate::command(&[]), libc::SIG_DFL, input));
    }
}

#[test]
fn ctrl_c_ends_a_shells_loop() {
    let mut shell = Command::new("bash");
    shell.args(["-c", "for n in 1 2; do \"$0\" $n \"$1\" --timeout 20; done", env!("CARGO_BIN_EXE_cgt"), ENDLESS]);
    assert_dies_quietly(interrupted(shell, libc::SIG_DFL, ""));
}

#[test]
fn an_ignored_ctrl_c_stays_ignored() {
    let mut child = interrupted(crate::command(&[]), libc::SIG_IGN, "1\n");
    child.stdin.take().unwrap().write_all(b"^ + ^\n").unwrap();
    crate::finish(child).gives("^^\n", 0);
}
