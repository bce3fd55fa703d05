//! The scripts that a search loads, kept whole so that every shard and every later run has the same rules.

use std::io;
use std::path::Path;

use cgt_core::Budget;
use cgt_eval::{Diagnostic, Error, Host, Line, Session, Source};
use cgt_parse::StatementKind;
use serde::{Deserialize, Serialize};
use twox_hash::XxHash64;

/// Scripts in the language, with every file that they load or read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Script {
    /// The names of the files that are run, in order.
    loads: Vec<String>,
    /// The name and the text of each file.
    files: Vec<(String, String)>,
}

impl Script {
    /// Runs these scripts once, and keeps what they take from `host`. What they print is dropped.
    ///
    /// # Errors
    ///
    /// If a file cannot be read, or a statement fails.
    pub fn load(paths: &[impl AsRef<Path>], budget: &Budget, host: &mut dyn Host) -> Result<Script, Error> {
        let (mut recorder, mut session) = (Recorder { script: Script::default(), host }, Session::new());
        for path in paths.iter().map(AsRef::as_ref) {
            let unreadable = |error| Error::input(format!("cannot read {}: {error}", path.display()));
            let text = cgt_eval::decode(&recorder.read(path).map_err(unreadable)?)?;
            recorder.script.loads.push(name_of(path));
            session.run_unsolved(&Source::file(path, text), budget, &mut recorder)?;
        }
        Ok(recorder.script)
    }

    /// The name and the text of each file, in the order in which they were first read.
    #[doc(hidden)]
    pub fn files(&self) -> &[(String, String)] {
        &self.files
    }

    /// What tells it from other scripts, wherever its files lie.
    pub(crate) fn hash(&self) -> String {
        let texts = self.files.iter().map(|(_, text)| text.as_str());
        let texts = texts.chain(self.loads.iter().filter_map(|name| self.text(name)));
        format!("{:016x}", texts.fold(0, |hash, text| XxHash64::oneshot(hash, text.as_bytes())))
    }

    pub(crate) fn has_rulesets(&self) -> bool {
        self.files.iter().flat_map(|(_, text)| text.lines()).any(|line| line.trim_start().starts_with("ruleset "))
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.files.iter().find(|(known, _)| known == name).map(|(_, text)| text.as_str())
    }

    /// Makes its definitions in a session. The lines that only show or check something are not run again.
    pub(crate) fn define(&self, session: &mut Session, budget: &Budget) -> Result<(), Error> {
        let is_answer_used = self.files.iter().any(|(_, text)| {
            text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|word| word == "ans")
        });
        for name in &self.loads {
            let source = Source::file(name, self.text(name).unwrap_or_default());
            if is_answer_used {
                session.run_unsolved(&source, budget, &mut Replay(self))?;
                continue;
            }
            for line in source.lines().filter(|line| !defines_nothing(line)) {
                session.run_line(&line, budget, &mut Replay(self))?;
            }
        }
        Ok(())
    }

    pub(crate) fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let absent = || io::Error::other("a search has only the files that its script reads while it is loaded");
        self.text(&name_of(path)).map(Vec::from).ok_or_else(absent)
    }
}

fn name_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn defines_nothing(line: &Line) -> bool {
    cgt_parse::parse(line.text()).is_ok_and(|program| {
        let mut kinds = program.statements().iter().map(|statement| &statement.kind);
        kinds.all(|kind| matches!(kind, StatementKind::Expression(_) | StatementKind::Assert(_)))
    })
}

struct Recorder<'a> {
    script: Script,
    host: &'a mut dyn Host,
}

impl Host for Recorder<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        if self.script.text(&name_of(path)).is_none() {
            let text = cgt_eval::decode(&self.host.read(path)?).map_err(|error| io::Error::other(error.to_string()))?;
            self.script.files.push((name_of(path), text));
        }
        self.script.read(path)
    }

    fn note(&mut self, note: &Diagnostic) {
        self.host.note(note);
    }
}

struct Replay<'a>(&'a Script);

impl Host for Replay<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.read(path)
    }
}
