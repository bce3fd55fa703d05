//! A real pseudo-terminal with `cgt` running in it.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, ExitStatus};
use std::ptr::null_mut;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);
/// The editor asks for bracketed paste when it starts to read a line, and turns it off when it has one.
const EDITING: &str = "\x1b[?2004h";
const EDITED: &str = "\x1b[?2004l";

pub struct Terminal {
    child: Child,
    keyboard: File,
    screen: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

impl Terminal {
    /// Runs `cgt` on 80 columns and 24 rows, with no colour and no saved history unless the environment says so.
    pub fn open(arguments: &[&str], environment: &[(&str, &str)]) -> Terminal {
        let (mut master, mut slave) = (0, 0);
        let mut size = libc::winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
        // SAFETY: the pointers are null or to live locals, and each new descriptor gets one owner.
        let (keyboard, slave) = unsafe {
            assert_eq!(libc::openpty(&mut master, &mut slave, null_mut(), null_mut(), &raw mut size), 0);
            (File::from_raw_fd(master), File::from_raw_fd(slave))
        };
        for file in [&keyboard, &slave] {
            // SAFETY: the descriptor is open.
            unsafe { libc::fcntl(file.as_raw_fd(), libc::F_SETFD, libc::FD_CLOEXEC) };
        }
        let mut command = crate::command(arguments);
        command.envs([("TERM", "xterm"), ("NO_COLOR", "1"), ("CGT_HISTORY", "")]).envs(environment.iter().copied());
        command.stdin(slave.try_clone().unwrap()).stdout(slave.try_clone().unwrap()).stderr(slave);
        // SAFETY: `signal` is async-signal-safe. The tests may have been started with Ctrl-C ignored.
        unsafe {
            command.pre_exec(|| {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                Ok(())
            });
        }
        // SAFETY: both calls are async-signal-safe. They make this the child's own terminal, so that Ctrl-C reaches it.
        unsafe {
            command.pre_exec(|| match libc::setsid() >= 0 && libc::ioctl(0, libc::TIOCSCTTY as _, 0) >= 0 {
                true => Ok(()),
                false => Err(std::io::Error::last_os_error()),
            });
        }
        let (mut display, (sender, screen)) = (keyboard.try_clone().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = display.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        Terminal { child: command.spawn().unwrap(), keyboard, screen, unread: Vec::new() }
    }

    /// Opens the prompt and waits until it is ready.
    pub fn prompt(arguments: &[&str], environment: &[(&str, &str)]) -> Terminal {
        let mut terminal = Terminal::open(arguments, environment);
        terminal.read_until(EDITING);
        terminal
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// What is written from now until `end` appears.
    #[track_caller]
    pub fn read_until(&mut self, end: &str) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(at) = self.unread.windows(end.len()).position(|window| window == end.as_bytes()) {
                let text = String::from_utf8_lossy(&self.unread[..at]).replace("\r\n", "\n");
                self.unread.drain(..at + end.len());
                return text;
            }
            match self.screen.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(_) => panic!("{end:?} never came after {:?}", String::from_utf8_lossy(&self.unread)),
            }
        }
    }

    /// Presses the keys and Enter, and waits until the editor has taken the line.
    #[track_caller]
    pub fn start(&mut self, keys: &str) {
        self.press(&format!("{keys}\r"));
        self.read_until(EDITED);
    }

    /// What is written before the editor next asks for a line.
    #[track_caller]
    pub fn reply(&mut self) -> String {
        self.read_until(EDITING).trim_matches('\n').to_owned()
    }

    #[track_caller]
    pub fn ask(&mut self, keys: &str) -> String {
        self.start(keys);
        self.reply()
    }

    /// The first line of the reply.
    #[track_caller]
    pub fn result(&mut self, keys: &str) -> String {
        let reply = self.ask(keys);
        let after_progress = reply.rsplit("\x1b[K").next().unwrap();
        after_progress.lines().next().unwrap_or_default().to_owned()
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
