//! Running the user's expressions: the ruleset, in `p`, and the condition and the score, in `g` and `p`.

use std::io;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use cgt_core::{Budget, Form};
use cgt_eval::{Diagnostic, Function, Host, Session, Source, Value};
use cgt_parse::Node;

use crate::usual::{self, Usual};
use crate::{Error, Result, Script, Search};

const MOST_NOTES: usize = 20;

/// What the ruleset is given for a position's text.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reading {
    Text,
    /// A number, or a list of them.
    Heaps,
    /// The text, or heaps if the ruleset refuses it: `1001` is a stalk to one ruleset and a heap to another.
    Either,
}

/// The language as one search sees it, with the script's definitions. Threads share it.
pub(crate) struct Language<'a> {
    pub search: &'a Search,
    /// What is known of the ruleset, if it is a built-in one.
    pub usual: Option<&'static Usual>,
    /// The letters that its rules name, if it is a script's and is given by patterns.
    pub alphabet: Option<String>,
    /// The expression in `p` that makes a game.
    ruleset: String,
    budget: Budget,
    idle: Mutex<Vec<Workspace>>,
    /// The one session that makes the positions of a script's rulesets, so that all threads solve them in one table.
    maker: Option<Mutex<Workspace>>,
    noted: Mutex<Vec<String>>,
}

/// A session, and the expressions that have been compiled in it.
struct Workspace {
    session: Session,
    compiled: Vec<(String, usize, Function)>,
}

/// The language on one thread.
pub(crate) struct Interpreter<'a> {
    language: &'a Language<'a>,
    workspace: Workspace,
    /// The line of the file whose position is being read, counting from 1.
    pub line: Option<u64>,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Language<'a> {
    pub fn new(search: &'a Search, budget: &Budget) -> Result<Language<'a>> {
        let (written, budget) = (search.ruleset.trim(), budget.clone().threads(1));
        let (ruleset, idle, noted) = (written.to_owned(), Mutex::default(), Mutex::default());
        let mut language = Language { search, usual: None, alphabet: None, ruleset, budget, idle, maker: None, noted };
        if search.script.as_ref().is_some_and(Script::has_rulesets) {
            language.maker = Some(Mutex::new(Workspace::new(&language)?));
        }
        let name = written.split('(').next().unwrap_or_default().trim();
        if search.reader.is_none() && !language.with(|interpreter| Ok(interpreter.is_own(name)))? {
            language.usual = usual::of(name);
        } else if search.reader.is_none()
            && let Some(Value::Function(rules)) =
                language.with(|interpreter| Ok(interpreter.workspace.session.get(name)))?
        {
            language.alphabet = rules.alphabet();
        }
        if written != "p" && written.chars().all(|letter| letter.is_alphanumeric() || letter == '_') {
            let more = language.usual.and_then(|usual| usual.more);
            language.ruleset = more.map_or(format!("{written}(p)"), |more| format!("{written}(p, {more})"));
        }
        Ok(language)
    }

    /// Fails if the ruleset is no expression, or is a name that means nothing.
    pub fn check_ruleset(&self) -> Result<()> {
        let written = self.search.ruleset.trim();
        if self.search.reader.is_some() {
            return Ok(());
        }
        if self.ruleset != written && self.usual.is_some_and(|usual| usual.more.is_some()) {
            self.note(&format!("`{written}` is taken as '{}'; write the call to choose another", self.ruleset));
        }
        self.with(|interpreter| {
            if self.ruleset != written && interpreter.workspace.session.get(written).is_none() {
                // The evaluator's own error suggests a name that is close.
                interpreter.evaluate(&self.ruleset, &["p"], &[Value::Nothing])?;
            }
            interpreter.compile(&self.ruleset, &["p"])
        })
    }

    /// Whether the script can make no difference to the ruleset.
    pub fn is_ruleset_built_in(&self) -> Result<bool> {
        let Ok(program) = cgt_parse::parse(&self.ruleset) else { return Ok(false) };
        self.with(|interpreter| {
            Ok(!program.nodes().iter().any(|node| matches!(node, Node::Name(name) if interpreter.is_own(name))))
        })
    }

    /// Lends an interpreter. There are only ever as many as are in use at once.
    pub fn with<T>(&self, work: impl FnOnce(&mut Interpreter) -> Result<T>) -> Result<T> {
        let idle = lock(&self.idle).pop();
        let workspace = idle.map_or_else(|| Workspace::new(self), Ok)?;
        let mut interpreter = Interpreter { language: self, workspace, line: None };
        let result = work(&mut interpreter);
        lock(&self.idle).push(interpreter.workspace);
        result
    }

    /// Tells the user of a guess, once.
    pub fn note(&self, text: &str) {
        self.note_in(None, text);
    }

    fn note_in(&self, line: Option<u64>, text: &str) {
        let Some(listener) = &self.search.listener else { return };
        let mut noted = lock(&self.noted);
        if noted.len() < MOST_NOTES && !noted.iter().any(|earlier| earlier == text) {
            noted.push(text.to_owned());
            drop(noted);
            listener(&line.map_or(text.into(), |line| format!("in line {line} of the positions, {text}")));
        }
    }
}

/// The host of one evaluation.
struct Listener<'a> {
    language: &'a Language<'a>,
    line: Option<u64>,
    has_noted: bool,
}

impl Host for Listener<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        match &self.language.search.script {
            Some(script) => script.read(path),
            None => cgt_eval::NoHost.read(path),
        }
    }

    fn note(&mut self, note: &Diagnostic) {
        self.language.note_in(self.line, note.message());
        self.has_noted = true;
    }
}

impl Workspace {
    fn new(language: &Language) -> Result<Workspace> {
        let mut session = Session::new();
        language.search.script.iter().try_for_each(|script| script.define(&mut session, &language.budget))?;
        Ok(Workspace { session, compiled: Vec::new() })
    }

    /// The place of an expression among those that are compiled.
    fn compile(&mut self, text: &str, parameters: &[&str]) -> Result<usize> {
        let known = self.compiled.iter().position(|(known, count, _)| known == text && *count == parameters.len());
        if known.is_none() {
            let function = self.session.compile(&Source::typed(text), parameters)?;
            self.compiled.push((text.to_owned(), parameters.len(), function));
        }
        Ok(known.unwrap_or(self.compiled.len() - 1))
    }

    fn evaluate(
        &mut self,
        text: &str,
        parameters: &[&str],
        arguments: &[Value],
        language: &Language,
        line: Option<u64>,
    ) -> Result<Value> {
        let (place, mut host) = (self.compile(text, parameters)?, Listener { language, line, has_noted: false });
        let value = self.session.apply(&self.compiled[place].2, arguments, &language.budget, &mut host);
        // A session notes each place in a source once, but the next line of a file may need another note.
        if host.has_noted && line.is_some() {
            self.compiled.remove(place);
        }
        Ok(value?)
    }
}

impl Interpreter<'_> {
    /// Whether the script has given the name a meaning.
    pub fn is_own(&self, name: &str) -> bool {
        self.language.search.script.is_some() && self.workspace.session.get(name) != Session::new().get(name)
    }

    /// Fails if the text is no expression.
    pub fn compile(&mut self, text: &str, parameters: &[&str]) -> Result<()> {
        self.workspace.compile(text, parameters).map(drop)
    }

    pub fn evaluate(&mut self, text: &str, parameters: &[&str], arguments: &[Value]) -> Result<Value> {
        self.workspace.evaluate(text, parameters, arguments, self.language, None)
    }

    pub fn holds(&mut self, text: &str, parameters: &[&str], arguments: &[Value]) -> Result<bool> {
        match self.evaluate(text, parameters, arguments)? {
            Value::Bool(truth) => Ok(truth),
            other => Err(Error::NotTruth(other.type_name())),
        }
    }

    /// A position's game, and the `p` that made it.
    pub fn read(&mut self, text: &str, reading: Reading) -> Result<(Form, Value)> {
        let language = self.language;
        if let Some(read) = &language.search.reader {
            return Ok((read(text)?, reading.first_try(text)));
        }
        let mut make = |p: Value| -> Result<_> {
            let mut maker = language.maker.as_ref().map(lock);
            let workspace = maker.as_deref_mut().unwrap_or(&mut self.workspace);
            Ok((
                workspace
                    .evaluate(&language.ruleset, &["p"], std::slice::from_ref(&p), language, self.line)?
                    .to_form()?,
                p,
            ))
        };
        match make(reading.first_try(text)) {
            Err(error) if reading == Reading::Either && error.is_input() => {
                heaps(text).and_then(|heaps| make(heaps).ok()).ok_or(error)
            }
            made => made,
        }
    }

    /// [`Interpreter::read`], but with nothing for letters that the rules do not allow to stand together.
    pub fn read_if_legal(&mut self, text: &str, reading: Reading) -> Result<Option<(Form, Value)>> {
        let has_illegal = self.language.usual.is_some_and(|usual| usual.may_be_illegal(text));
        match self.read(text, reading) {
            Err(error) if has_illegal && error.is_input() => Ok(None),
            made => made.map(Some),
        }
    }
}

impl Reading {
    pub fn first_try(self, text: &str) -> Value {
        (self == Reading::Heaps).then(|| heaps(text)).flatten().unwrap_or_else(|| text.into())
    }
}

/// `7` as a number, and `3 5 7`, `3,5,7` or `[7]` as a list.
fn heaps(text: &str) -> Option<Value> {
    match text.parse::<u64>() {
        Ok(heap) => Some(heap.into()),
        Err(_) => numbers(text).map(Value::from),
    }
}

pub(crate) fn numbers(text: &str) -> Option<Vec<u64>> {
    let inner = text.strip_prefix('[').and_then(|text| text.strip_suffix(']')).unwrap_or(text);
    inner.split([',', ' ', '\t']).filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
}

/// The start of a position's text, for a message.
pub(crate) fn brief(text: &str) -> String {
    text.chars().take(80).collect()
}
