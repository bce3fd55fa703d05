//! What can go wrong in a search. The public functions give it as the language's [`cgt_eval::Error`].

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde_json::Value as Json;

use crate::Shard;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    /// From an expression, a position or the budget.
    #[error(transparent)]
    Language(#[from] cgt_eval::Error),

    // The question.
    #[error("there are no positions to search")]
    NoPositions,
    #[error("this family is past the limit of 2^32 positions")]
    TooManyPositions,
    #[error("a position in a search has at most {0} places")]
    TooManyPlaces(u32),
    #[error("a shard holds at most 2^31 values")]
    TooManyValues,
    #[error("a region has at least one cell")]
    NoCells,
    #[error("regions go as far as {0} cells")]
    TooManyCells(usize),
    #[error("regions are searched in the built-in `domineering` and `cram`, not in `{0}`")]
    NoRegions(String),
    #[error("graphs are not counted off")]
    NoGraphs,
    #[error("the letters of `{0}` are not known")]
    NoAlphabet(String),
    #[error("the alphabet has a letter twice")]
    LetterTwice,
    #[error("the condition must be true or false, but it is a {0}")]
    NotTruth(&'static str),
    #[error("what is maximised must be a number, but it is a {0}")]
    NotScore(&'static str),
    #[error("a climb cannot {0}")]
    NoClimb(&'static str),
    #[error("the start {start} is not {wanted}")]
    BadStart { start: String, wanted: String },

    // One journal.
    #[error("cannot {verb} {}: {source}", path.display())]
    File { verb: &'static str, path: PathBuf, source: io::Error },
    #[error("cannot write {}: {source}", path.display())]
    Unsaved { path: PathBuf, source: io::Error },
    #[error("another process is running this shard, in {}", .0.display())]
    Locked(PathBuf),
    #[error("{} is damaged at its start, or is not a search's journal", .0.display())]
    NoJournal(PathBuf),
    #[error("{} is in a later format than this cgt reads", .0.display())]
    LaterFormat(PathBuf),
    #[error("{} is damaged after byte {after}", path.display())]
    Damaged { path: PathBuf, after: u64 },
    /// The contents pass their hash, and yet were never written by a search.
    #[error("{} is damaged: the entry before byte {before} makes no sense", path.display())]
    Senseless { path: PathBuf, before: u64 },
    #[error("{} holds shard {shard}", path.display())]
    OtherShard { path: PathBuf, shard: Shard },

    // Journals together.
    #[error("{} is from another search: `{field}` is {} there, but {} in {own_name}", path.display(), values[1], values[0])]
    OtherSearch { path: PathBuf, own_name: String, field: String, values: Box<[Json; 2]> },
    #[error("{} cuts the search into other parts than {own_name}", path.display())]
    OtherParts { path: PathBuf, own_name: String },
    #[error("{} is from another split of the search: it is shard {shard}, but {own_name} is shard {own}", path.display())]
    OtherSplit { path: PathBuf, shard: Shard, own_name: String, own: Shard },
    #[error("there is no directory to merge")]
    NoDirectory,
    #[error("{} holds no search", .0.display())]
    NoSearch(PathBuf),
    #[error("{} is unfinished: it has no work in it", .0.display())]
    Unbegun(PathBuf),
    #[error("shard {shard} is unfinished: {} has {done} of its {parts} parts", path.display())]
    Unfinished { shard: Shard, path: PathBuf, done: usize, parts: usize },
    #[error("shard {shard} is there twice, as {} and {}", paths[0].display(), paths[1].display())]
    Twice { shard: Shard, paths: [PathBuf; 2] },
    #[error("shard {0} is missing")]
    OneMissing(String),
    #[error("{count} shards are missing: {named}")]
    Missing { count: usize, named: String },
    #[error("the values in {} cannot be used again: its `{field}` is another", path.display())]
    OtherRules { path: PathBuf, field: &'static str },
    #[error("{} does not hold the lines that were searched", .0.display())]
    NoLines(PathBuf),
    #[error("{} holds a climb, which keeps only its best positions", .0.display())]
    Climbed(PathBuf),
}

impl Error {
    pub fn file(verb: &'static str, path: &Path, source: io::Error) -> Error {
        Error::File { verb, path: path.to_owned(), source }
    }

    /// The same error, saying for which position it happened.
    pub fn with_context(self, context: String) -> Error {
        cgt_eval::Error::from(self).with_context(context).into()
    }

    /// Whether the input is at fault, and no limit.
    pub fn is_input(&self) -> bool {
        match self {
            Error::Language(error) => error.kind() == cgt_eval::ErrorKind::Input,
            Error::TooManyPositions | Error::TooManyPlaces(_) | Error::TooManyValues | Error::TooManyCells(_) => false,
            _ => true,
        }
    }

    fn hint(&self) -> Option<&'static str> {
        Some(match self {
            Error::TooManyValues => "use more shards",
            Error::NoRegions(_) => {
                "other rulesets take --board, --length, --heap or --file, or --maximise with --cells"
            }
            Error::NoGraphs => "climb among them with --maximise, or list them: geng -c 7 | cgt search snort --file -",
            Error::NoAlphabet(_) => "give them with --alphabet, or search heaps with --heap or graphs with --file",
            Error::NotTruth(_) => "compare it with something, as in `temperature(g) >= 2`",
            Error::NotScore(_) => "try `temperature(g)`, or `grundy(g)` with --where 'is_nimber(g)'",
            Error::BadStart { .. } => {
                "say where to climb with --board, --cells, --length or --vertices, and --alphabet"
            }
            Error::Unsaved { source, .. } => match source.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                    "the work so far is safe; make room, and the same command goes on from there"
                }
                _ => "the work so far is safe; mend that, and the same command goes on from there",
            },
            Error::NoJournal(_) | Error::Senseless { .. } => "delete it, and run that shard again",
            Error::LaterFormat(_) => "use a newer cgt",
            Error::Damaged { .. } => {
                "run its search again, which keeps the work before the damage and repeats the rest"
            }
            Error::OtherSearch { field, .. }
                if ["where", "cells", "length", "heap", "positions"].contains(&&**field) =>
            {
                "keep each search in a directory of its own; a new one takes the values of an old one with --reuse DIR"
            }
            Error::OtherSearch { .. } => "keep each search in a directory of its own",
            Error::OtherSplit { .. } => "keep each split in a directory of its own",
            Error::Unbegun(_) => "run its search again, which goes on from where it stopped",
            Error::Unfinished { .. } => {
                "run its search again, which goes on from where it stopped, or see the work so far with --unfinished"
            }
            Error::OneMissing(_) | Error::Missing { .. } => "--unfinished shows what the others have found",
            Error::OtherRules { .. } => "values are taken only from a search with the same ruleset and script",
            Error::NoLines(_) => "search the file again, into a new directory",
            _ => return None,
        })
    }
}

impl From<cgt_core::Error> for Error {
    fn from(error: cgt_core::Error) -> Error {
        Error::Language(error.into())
    }
}

impl From<Error> for cgt_eval::Error {
    fn from(error: Error) -> cgt_eval::Error {
        if let Error::Language(error) = error {
            return error;
        }
        let make = if error.is_input() { cgt_eval::Error::input } else { cgt_eval::Error::limit };
        let released = make(error.to_string());
        match error.hint() {
            Some(hint) => released.with_hint(hint),
            None => released,
        }
    }
}
