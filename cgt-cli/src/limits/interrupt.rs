//! Ctrl-C. The first asks the calculation to stop; a second, while the first is unanswered, ends the process.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use cgt_core::Stop;
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::failure::{Failure, Status};

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn install() {
    // Handlers run in the order of registration. If they cannot be had, Ctrl-C just keeps its usual meaning.
    let _ = flag::register_conditional_shutdown(SIGINT, Status::Interrupted as i32, REQUESTED.clone())
        .and_then(|_| flag::register(SIGINT, REQUESTED.clone()));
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
