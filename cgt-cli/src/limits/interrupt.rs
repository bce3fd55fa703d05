//! Ctrl-C. The first asks the calculation to stop; a second, while the first is unanswered, ends the process.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use cgt_core::Stop;
use signal_hook::consts::SIGINT;
use signal_hook::low_level;

use crate::failure::{Failure, Status};

static REQUESTED: AtomicBool = AtomicBool::new(false);

pub fn install() {
    // That is how a shell shields a job in the background from a Ctrl-C that is meant for another.
    if is_ignored() {
        return;
    }
    let handler = || {
        if REQUESTED.swap(true, Relaxed) {
            die();
        }
    };
    // SAFETY: the handler does only what is async-signal-safe. If it cannot be had, Ctrl-C keeps its usual meaning.
    let _ = unsafe { low_level::register(SIGINT, handler) };
}

#[cfg(unix)]
fn is_ignored() -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only writes the present one there.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGINT, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored() -> bool {
    false
}

/// Ends the process by the signal itself. A shell goes on with its loop after any ordinary exit, even with 130.
pub fn die() -> ! {
    #[cfg(unix)]
    // SAFETY: zeros are a valid set of signals, and each call is async-signal-safe.
    unsafe {
        let mut signals: libc::sigset_t = std::mem::zeroed();
        libc::sigemptyset(&mut signals);
        libc::sigaddset(&mut signals, SIGINT);
        libc::signal(SIGINT, libc::SIG_DFL);
        libc::pthread_sigmask(libc::SIG_UNBLOCK, &signals, std::ptr::null_mut());
        libc::raise(SIGINT);
    }
    // The first process of a container outlives the signal.
    low_level::exit(Status::Interrupted as i32)
}

pub fn is_requested() -> bool {
    REQUESTED.load(Relaxed)
}

/// For loops outside any calculation.
pub fn check() -> Result<(), Failure> {
    if is_requested() { Err(Stop::Interrupted.into()) } else { Ok(()) }
}

/// Marks the last Ctrl-C as answered, so that work can go on.
pub fn clear() {
    REQUESTED.store(false, Relaxed);
}
