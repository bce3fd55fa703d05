//! Reading input: whole files, and stdin one statement at a time, each as soon as it is complete.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use cgt_eval::{Line, Source, decode};
use cgt_parse::Continuation;

use crate::failure::Failure;
use crate::limits::interrupt;
use crate::output;

/// The most that one file, or one statement on stdin, may hold. Without it an endless input would fill the memory.
const INPUT_LIMIT: usize = 256 << 20;
/// How many brackets that never close may each cost only their own line. Each takes a scan of all the rest.
const MOST_RECOVERIES: usize = 100;

fn too_long(what: &str) -> String {
    format!("{what} is over the limit of {} MiB; split it into smaller ones", INPUT_LIMIT >> 20)
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    read_whole(File::open(path)?)
}

/// All of stdin, unless Ctrl-C comes first.
pub fn read_stdin() -> Result<io::Result<Vec<u8>>, Failure> {
    let (sender, receiver) = sync_channel(1);
    std::thread::spawn(move || sender.send(read_whole(io::stdin())));
    loop {
        interrupt::check()?;
        if let Ok(bytes) = receiver.recv_timeout(Duration::from_millis(50)) {
            return Ok(bytes);
        }
    }
}

fn read_whole(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(INPUT_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > INPUT_LIMIT {
        Err(io::Error::new(ErrorKind::FileTooLarge, too_long("the file")))
    } else {
        Ok(bytes)
    }
}

pub struct Statements {
    chunks: Receiver<io::Result<Vec<u8>>>,
    /// Bytes after the last line break.
    undecoded: Vec<u8>,
    /// UTF-16 cannot be cut at a byte, so it is decoded whole. Unknown until two bytes have come.
    is_utf16: Option<bool>,
    /// The lines of the statement that is still open, and the number of the first.
    open: String,
    first_line: usize,
    brackets: Continuation,
    ready: VecDeque<Line>,
    ended: bool,
}

impl Statements {
    pub fn from_stdin() -> Statements {
        // A thread reads, so that waiting for input can be told from input that is already there, and be interrupted.
        let (sender, chunks) = sync_channel(4);
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            loop {
                let chunk = match io::stdin().read(&mut buffer) {
                    Ok(0) => return,
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    result => result.map(|length| buffer[..length].to_vec()),
                };
                if sender.send(chunk).is_err() {
                    return;
                }
            }
        });
        let (undecoded, open, brackets, ready) = Default::default();
        Statements { chunks, undecoded, is_utf16: None, open, first_line: 1, brackets, ready, ended: false }
    }

    pub fn next(&mut self) -> Result<Option<Line>, Failure> {
        while self.ready.is_empty() && !self.ended {
            interrupt::check()?;
            if self.undecoded.len() + self.open.len() > INPUT_LIMIT {
                return Err(cgt_core::Error::Limit(too_long("a statement")).into());
            }
            let received = self.chunks.try_recv().or_else(|_| {
                output::flush();
                self.chunks.recv_timeout(Duration::from_millis(50))
            });
            match received {
                Ok(Ok(chunk)) => self.take_chunk(&chunk),
                Ok(Err(error)) => return Err(Failure::new(format!("cannot read stdin: {error}"))),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => self.finish()?,
            }
        }
        interrupt::check()?;
        Ok(self.ready.pop_front())
    }

    fn take_chunk(&mut self, chunk: &[u8]) {
        self.undecoded.extend_from_slice(chunk);
        if self.is_utf16.is_none() {
            self.is_utf16 = match self.undecoded[..] {
                [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, _, ..] | [_, 0, ..] => Some(true),
                [_, _, ..] => Some(false),
                _ => None,
            };
        }
        if let (Some(false), Some(last_break)) = (self.is_utf16, chunk.iter().rposition(|&byte| byte == b'\n')) {
            let rest = self.undecoded.split_off(self.undecoded.len() - chunk.len() + last_break + 1);
            let lines = std::mem::replace(&mut self.undecoded, rest);
            // Line by line, so that a stray byte spoils only its own line, where the parser will point at it.
            for line in lines.split_inclusive(|&byte| byte == b'\n') {
                self.take_text(&decode(line).unwrap_or_else(|_| String::from_utf8_lossy(line).into_owned()));
            }
        }
    }

    fn take_text(&mut self, text: &str) {
        for line in text.split_inclusive('\n') {
            self.open.push_str(line);
            self.brackets.feed(line);
            if !self.brackets.is_open() {
                let statement = self.take_open();
                self.release(statement);
            }
        }
    }

    fn take_open(&mut self) -> String {
        self.brackets = Continuation::default();
        std::mem::take(&mut self.open)
    }

    fn release(&mut self, statement: String) {
        let first_line = self.first_line;
        self.first_line += statement.lines().count();
        self.ready.extend(Source::piped(statement, first_line).lines());
    }

    /// At the end of the input, a bracket that is still open is an error in its own line, not in all that follow.
    fn finish(&mut self) -> Result<(), Failure> {
        self.ended = true;
        let rest = decode(&std::mem::take(&mut self.undecoded))?;
        self.take_text(&rest);
        for _ in 0..MOST_RECOVERIES {
            interrupt::check()?;
            let unclosed = self.take_open();
            let (first, rest) = unclosed.split_once('\n').unwrap_or((&unclosed, ""));
            self.release(first.to_owned());
            self.take_text(rest);
        }
        let unclosed = self.take_open();
        self.release(unclosed);
        Ok(())
    }
}
