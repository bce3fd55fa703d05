//! Reading a statement from the terminal: line editing, saved history, completion and continuation lines.

use std::borrow::Cow;
use std::mem::ManuallyDrop;
use std::path::PathBuf;

use cgt_eval::{Session, is_incomplete};
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter, MatchingBracketHighlighter};
use rustyline::hint::Hinter;
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{Behavior, ColorMode, CompletionType, Config};

use crate::failure::Failure;
use crate::output::{self, Colour};

const HISTORY_ENTRIES: usize = 5000;

pub struct Editor {
    lines: rustyline::Editor<Helper, FileHistory>,
    history_file: Option<PathBuf>,
}

struct Helper {
    /// The source of completions.
    session: ManuallyDrop<Session>,
    brackets: MatchingBracketHighlighter,
}

impl Editor {
    pub fn new(session: ManuallyDrop<Session>) -> Result<Editor, Failure> {
        let config = Config::builder()
            // With stdout sent to a file, the editing still happens on the terminal.
            .behavior(Behavior::PreferTerm)
            .color_mode(if Colour::of_stderr().is_on() { ColorMode::Enabled } else { ColorMode::Disabled })
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .max_history_size(HISTORY_ENTRIES)?;
        let mut lines = rustyline::Editor::with_config(config.build())?;
        lines.set_helper(Some(Helper { session, brackets: MatchingBracketHighlighter::new() }));
        let history_file = history_file();
        if let Some(file) = &history_file {
            // There is none on the first run.
            let _ = lines.load_history(file);
        }
        Ok(Editor { lines, history_file })
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.lines.helper_mut().expect("the helper is set at the start").session
    }

    /// Reads lines until every bracket is closed or one is left empty. Ctrl-C starts again, and Ctrl-D gives `None`.
    pub fn read_statement(&mut self) -> Result<Option<String>, Failure> {
        let mut text = String::new();
        loop {
            match self.lines.readline(if text.is_empty() { "> " } else { ". " }) {
                Ok(line) if line.trim().is_empty() && text.is_empty() => {}
                Ok(line) if line.trim().is_empty() => break,
                Ok(line) => {
                    text += &format!("{line}\n");
                    // A command may end in anything, such as the name of a file.
                    if text.trim_start().starts_with(':') || !is_incomplete(&text) {
                        break;
                    }
                }
                Err(ReadlineError::Interrupted) => text.clear(),
                Err(ReadlineError::Eof) if text.is_empty() => return Ok(None),
                Err(ReadlineError::Eof) => break,
                Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                    output::note("that was not UTF-8; check the terminal's encoding");
                }
                Err(error) => return Err(error.into()),
            }
        }
        text.pop();
        self.remember(&text);
        Ok(Some(text))
    }

    /// Saves the statement before it runs, so that it survives even if the process does not.
    fn remember(&mut self, text: &str) {
        let (Ok(true), Some(file)) = (self.lines.add_history_entry(text), &self.history_file) else { return };
        let folder = file.parent().map_or(Ok(()), std::fs::create_dir_all);
        if let Err(error) = folder.map_err(ReadlineError::from).and_then(|()| self.lines.append_history(file)) {
            output::note(&format!("note: history will not be saved in {}: {error}", file.display()));
            self.history_file = None;
        }
    }
}

/// `CGT_HISTORY` names the file, or if it is empty turns saving off.
fn history_file() -> Option<PathBuf> {
    let path = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    if std::env::var_os("CGT_HISTORY").is_some() {
        return path("CGT_HISTORY");
    }
    let state = path("XDG_STATE_HOME").or(path("LOCALAPPDATA")).or_else(|| Some(path("HOME")?.join(".local/state")));
    Some(state?.join("cgt").join("history"))
}

impl From<ReadlineError> for Failure {
    fn from(error: ReadlineError) -> Failure {
        Failure::new(format!("cannot read from the terminal: {error}"))
    }
}

impl Completer for Helper {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &rustyline::Context) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(super::completion::complete(&line[..cursor]).unwrap_or_else(|| self.session.complete(line, cursor)))
    }
}

impl Highlighter for Helper {
    fn highlight<'l>(&self, line: &'l str, cursor: usize) -> Cow<'l, str> {
        self.brackets.highlight(line, cursor)
    }

    fn highlight_char(&self, line: &str, cursor: usize, kind: CmdKind) -> bool {
        self.brackets.highlight_char(line, cursor, kind)
    }

    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        Colour::of_stderr().accent(prompt).into()
    }
}

impl Hinter for Helper {
    type Hint = String;
}

impl Validator for Helper {}

impl rustyline::Helper for Helper {}
