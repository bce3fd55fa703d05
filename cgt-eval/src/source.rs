//! Text to run, and its division into lines. A line goes on while a bracket is open.

use std::collections::hash_map::Entry;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cgt_parse::{Continuation, Span};
use rustc_hash::FxHashMap;

/// Text in the language, and where it came from. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Source(Arc<Contents>);

#[derive(Debug)]
struct Contents {
    text: String,
    name: Option<String>,
    path: Option<PathBuf>,
    first_line: usize,
}

impl Source {
    /// What a person typed, at a prompt or as an argument.
    pub fn typed(text: impl Into<String>) -> Source {
        Source(Arc::new(Contents { text: text.into(), name: None, path: None, first_line: 1 }))
    }

    /// A piece of the standard input that starts at the given line, counting from 1.
    pub fn piped(text: impl Into<String>, first_line: usize) -> Source {
        Source(Arc::new(Contents { text: text.into(), name: Some("stdin".into()), path: None, first_line }))
    }

    /// A script. The files that it names are relative to its folder.
    pub fn file(path: impl Into<PathBuf>, text: impl Into<String>) -> Source {
        let path = path.into();
        let name = Some(path.display().to_string());
        Source(Arc::new(Contents { text: text.into(), name, path: Some(path), first_line: 1 }))
    }

    /// What an error calls it, unless it was typed.
    pub fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The lines that are not blank.
    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        let source = self.clone();
        let (mut end, mut next_number) = (0, self.first_line());
        let lines = std::iter::from_fn(move || {
            let (start, number) = (end, next_number);
            let mut continuation = Continuation::default();
            for piece in source.text()[start..].split_inclusive('\n') {
                continuation.feed(piece);
                end += piece.len();
                next_number += 1;
                if !continuation.is_open() {
                    break;
                }
            }
            let length = source.text()[start..end].trim_end().len();
            (end > start).then(|| Line { source: source.clone(), range: start..start + length, number })
        });
        lines.filter(|line| !line.range.is_empty())
    }

    pub(crate) fn first_line(&self) -> usize {
        self.0.first_line
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.0.path.as_deref()
    }

    /// Where a file that this source names is to be found.
    pub(crate) fn resolve(&self, file: &str) -> PathBuf {
        self.path().and_then(Path::parent).unwrap_or(Path::new("")).join(file)
    }

    /// The whole text as one line.
    pub(crate) fn whole(&self) -> Line {
        Line { source: self.clone(), range: 0..self.text().len(), number: self.first_line() }
    }
}

/// One line of a [`Source`], with the lines that continue it. It shows the value of its last statement.
#[derive(Clone, Debug)]
pub struct Line {
    pub(crate) source: Source,
    pub(crate) range: Range<usize>,
    number: usize,
}

impl Line {
    /// The text, without the space around it.
    pub fn text(&self) -> &str {
        self.untrimmed().trim()
    }

    /// Where it starts, counting from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The text that the parser's spans refer to.
    pub(crate) fn untrimmed(&self) -> &str {
        &self.source.text()[self.range.clone()]
    }
}

/// The places that have had a note. A script is the same source each time that it is loaded, unless it has changed.
#[derive(Default)]
pub(crate) struct Noted(FxHashMap<(Result<PathBuf, usize>, Range<usize>), Source>);

impl Noted {
    /// How many are remembered, so that an endless input takes bounded memory.
    const MOST: usize = 1 << 14;

    /// Whether the place has had no note, which it is now about to have.
    pub fn is_new(&mut self, line: &Line, span: Span) -> bool {
        if self.0.len() == Noted::MOST {
            self.0.clear();
        }
        let (source, span) = (&line.source, span.range());
        // Text that is no file goes by its address, which is not used again while the source is kept here.
        let origin = source.path().map(Path::to_owned).ok_or(Arc::as_ptr(&source.0).addr());
        match self.0.entry((origin, line.range.start + span.start..line.range.start + span.end)) {
            Entry::Occupied(mut entry) => {
                let earlier = entry.insert(source.clone());
                !Arc::ptr_eq(&earlier.0, &source.0) && earlier.text().get(line.range.clone()) != Some(line.untrimmed())
            }
            Entry::Vacant(entry) => {
                entry.insert(source.clone());
                true
            }
        }
    }
}

/// Whether a bracket is still open at the end of the text, so that a prompt should read another line.
pub fn is_incomplete(text: &str) -> bool {
    let mut continuation = Continuation::default();
    continuation.feed(text);
    continuation.is_open()
}
