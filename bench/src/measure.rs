//! Timing of whole processes: wall time from start to exit, and peak resident memory as `wait4` reports it.

use std::fs::File;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

/// A job is repeated until it has taken this long in all, or has run `MOST_RUNS` times.
const SECONDS_OF_REPEATS: f64 = 4.0;
const MOST_RUNS: usize = 21;

/// The cost of a command: the median time and the greatest memory over its runs.
#[derive(Clone)]
pub struct Measurement {
    pub seconds: f64,
    pub bytes: u64,
    pub runs: usize,
    /// What it printed, or `None` if it was stopped at the cap, which makes both costs lower bounds.
    pub output: Option<String>,
}

/// Runs a command, several times if it is quick. Its output passes through files in `scratch`.
pub fn measure(program: &Path, arguments: &[String], cap_seconds: u32, scratch: &Path) -> io::Result<Measurement> {
    let first = run_once(program, arguments, cap_seconds, scratch)?;
    let (mut times, mut bytes) = (vec![first.seconds], first.bytes);
    while first.output.is_some() && times.len() < MOST_RUNS && times.iter().sum::<f64>() < SECONDS_OF_REPEATS {
        let again = run_once(program, arguments, cap_seconds, scratch)?;
        if again.output != first.output {
            return Err(io::Error::other("two runs printed different answers"));
        }
        times.push(again.seconds);
        bytes = bytes.max(again.bytes);
    }
    times.sort_by(f64::total_cmp);
    let median = (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2.0;
    Ok(Measurement { seconds: median, bytes, runs: times.len(), output: first.output })
}

fn run_once(program: &Path, arguments: &[String], cap_seconds: u32, scratch: &Path) -> io::Result<Measurement> {
    let (stdout, stderr) = (scratch.join("stdout"), scratch.join("stderr"));
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::null()).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    // SAFETY: `alarm` is async-signal-safe. The alarm survives `exec` and ends the child at the cap.
    unsafe {
        command.pre_exec(move || {
            libc::alarm(cap_seconds);
            Ok(())
        });
    }
    let start = Instant::now();
    let (status, usage) = wait(command.spawn()?.id())?;
    let seconds = start.elapsed().as_secs_f64();

    let capped = libc::WIFSIGNALED(status) && libc::WTERMSIG(status) == libc::SIGALRM;
    if status != 0 && !capped {
        let errors = std::fs::read_to_string(stderr)?;
        let reason: String = errors.lines().next().unwrap_or("no message").chars().take(200).collect();
        return Err(io::Error::other(format!("{} failed with wait status {status}: {reason}", program.display())));
    }
    let output = if capped { None } else { Some(std::fs::read_to_string(stdout)?.trim_end().to_owned()) };
    let bytes = usage.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok(Measurement { seconds, bytes, runs: 1, output })
}

fn wait(child: u32) -> io::Result<(i32, libc::rusage)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, for which zero is valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live locals, and nothing else waits for this child.
    match unsafe { libc::wait4(child as libc::pid_t, &mut status, 0, &mut usage) } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok((status, usage)),
    }
}
