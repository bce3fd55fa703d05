//! stdout and stderr, kept in order. Results are buffered, but never for long, and a status line is erased before
//! anything else is written.

use std::io::{self, ErrorKind, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::colour::takes_escapes;
use crate::failure::{self, Status};

const BUFFER_BYTES: usize = 1 << 16;
const LONGEST_DELAY: Duration = Duration::from_millis(20);
const ERASE_LINE: &str = "\r\x1b[K";

struct Streams {
    buffer: Vec<u8>,
    /// When the oldest byte in the buffer was written.
    oldest: Option<Instant>,
    status_is_shown: bool,
}

static STREAMS: Mutex<Streams> = Mutex::new(Streams { buffer: Vec::new(), oldest: None, status_is_shown: false });

fn streams() -> MutexGuard<'static, Streams> {
    STREAMS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes a line to stdout.
pub fn line(text: &str) {
    let mut streams = streams();
    if text.len() < BUFFER_BYTES {
        streams.buffer.extend_from_slice(text.as_bytes());
    } else {
        streams.flush();
        write_stdout(text.as_bytes());
    }
    streams.buffer.push(b'\n');
    if streams.buffer.len() >= BUFFER_BYTES || streams.oldest.get_or_insert_with(Instant::now).elapsed() > LONGEST_DELAY
    {
        streams.flush();
    }
}

/// Writes a line to stderr.
pub fn note(text: &str) {
    streams().flush();
    write_stderr(&format!("{text}\n"));
}

/// Call this before waiting for the user.
pub fn flush() {
    streams().flush();
}

/// Keeps a long calculation from holding back the results before it.
pub fn flush_if_stale() {
    if let Ok(mut streams) = STREAMS.try_lock()
        && streams.oldest.is_some_and(|oldest| oldest.elapsed() > LONGEST_DELAY)
    {
        streams.flush();
    }
}

/// Shows a line on stderr until the next one replaces it, or anything else is written or flushed.
pub fn status_line(text: &str) {
    if takes_escapes(&io::stderr()) {
        let mut streams = streams();
        if !streams.buffer.is_empty() {
            streams.flush();
        }
        write_stderr(&format!("\r{text}\x1b[K"));
        streams.status_is_shown = true;
    }
}

/// Erases the `^C` that a terminal echoes.
pub fn erase_echo() {
    streams().status_is_shown |= takes_escapes(&io::stderr());
}

impl Streams {
    fn flush(&mut self) {
        if std::mem::take(&mut self.status_is_shown) {
            write_stderr(ERASE_LINE);
        }
        if !self.buffer.is_empty() {
            write_stdout(&self.buffer);
        }
        self.buffer.clear();
        self.oldest = None;
    }
}

/// Exits if nothing more can be written: quietly if the reader has simply had enough, as `head` does.
fn write_stdout(bytes: &[u8]) {
    let mut stdout = io::stdout().lock();
    if let Err(error) = stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        if error.kind() != ErrorKind::BrokenPipe {
            write_stderr(&format!("error: cannot write the results: {error}\n"));
            Status::BadInput.record();
        }
        failure::exit();
    }
}

fn write_stderr(text: &str) {
    // There is nowhere left to report that stderr has failed.
    let _ = io::stderr().write_all(text.as_bytes());
}
