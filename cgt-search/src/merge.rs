//! Finding the journals of a search, checking them and reading them through.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use cgt_core::{Budget, checkpoint, report};
use rustc_hash::FxHashSet;

use crate::catalogue::Catalogue;
use crate::climb::Climbers;
use crate::condition::Condition;
use crate::earlier::{Earlier, Stored};
use crate::journal::{self, End, Reader};
use crate::language::Language;
use crate::record::{Header, Record};
use crate::rounds::Rounds;
use crate::run::under;
use crate::{Error, Result, Results, Search, sweep};

/// The directories that hold a search, and how to read them.
#[derive(Clone, Debug)]
pub struct Merge {
    directories: Vec<PathBuf>,
    may_be_unfinished: bool,
}

impl Merge {
    /// These directories, which between them must hold every shard of one search, finished.
    pub fn new(directories: &[impl AsRef<Path>]) -> Merge {
        Merge { directories: directories.iter().map(|path| path.as_ref().into()).collect(), may_be_unfinished: false }
    }

    /// Whether shards may be missing or unfinished, or still running. [`Results::parts`] tells how much is there.
    #[must_use]
    pub fn unfinished(self, may_be_unfinished: bool) -> Merge {
        Merge { may_be_unfinished, ..self }
    }

    /// Adds up the shards, under the current [`Budget`].
    ///
    /// # Errors
    ///
    /// If they are not of one search, or one is there twice, damaged, or missing or unfinished against its leave.
    pub fn results(&self) -> Result<Results, cgt_eval::Error> {
        let journals = self.journals()?;
        let mut results = Results::new(&journals[0].header);
        for journal in &journals {
            let mut climbers = Climbers::of(&journal.header);
            journal.read(self.may_be_unfinished, |record, catalogue| {
                let (done, parts) = results.parts();
                report("parts merged", done, Some(parts));
                match journal.header.is_climb() {
                    true => climbers.replay(record, catalogue),
                    false => results.add(record.parts.len(), record.sizes, catalogue),
                }
            })?;
            climbers.iter().for_each(|climber| results.add_climber(climber));
        }
        Ok(results.sorted())
    }

    /// The results that the search would have had with another condition. The values that it stored are not solved again.
    ///
    /// # Errors
    ///
    /// As for [`Merge::results`], or if the condition fails or the budget runs out.
    pub fn filtered(&self, condition: &str, budget: &Budget) -> Result<Results, cgt_eval::Error> {
        under(budget, || {
            let journals = self.journals()?;
            let (header, mut stored) = (&journals[0].header, Stored::default());
            for journal in &journals {
                stored.add(journal, self.may_be_unfinished, |_| true)?;
            }
            let ruleset = header.search.get("ruleset").and_then(|ruleset| ruleset.as_str()).unwrap_or_default();
            let search = Search::new(ruleset, stored.family(&journals[0])?, condition);
            let search = Search { script: header.script.clone(), is_bare: true, ..search };
            // A ruleset that came from outside the language is not the one that has its name there.
            let search = if header.search.contains_key("reader") { search.with_reader(no_reader) } else { search };
            let language = Language::new(&search, budget)?;
            let condition = language.with(|interpreter| Condition::new(&search.condition, interpreter))?;
            let sweep = sweep::of(&search.family, &language)?;
            if (sweep.parts(), sweep.is_up_to_sign()) != (header.parts, header.up_to_sign) {
                return Err(Error::NoJournal(journals[0].path.clone()));
            }
            let (waiting, earlier) = (VecDeque::from_iter(stored.finished()), Earlier::of_same_parts(stored));
            sweep.check(&earlier.unsolved(&waiting))?;
            let (mut results, total) = (Results::new(header), waiting.len() as u64);
            let rounds = Rounds::new(&language, &*sweep, &condition, &earlier, Catalogue::default());
            rounds.run(waiting, total, |record, catalogue| {
                results.add(record.parts.len(), record.sizes, catalogue).expect("the values have just been entered");
                Ok(())
            })?;
            Ok(results.sorted())
        })
    }

    /// The journals in the order of their shards, if they are those of one search. There is at least one.
    pub(crate) fn journals(&self) -> Result<Vec<Journal>> {
        let mut journals: Vec<Journal> = Vec::new();
        for directory in &self.directories {
            let before = journals.len();
            for path in journal::all_in(directory)? {
                let header = match Reader::open(&path)?.header()? {
                    Some(header) => header,
                    None if self.may_be_unfinished => continue,
                    None => return Err(Error::Unbegun(path)),
                };
                if let Some(first) = journals.first() {
                    first.header.check_fits(&first.path.display().to_string(), &header, &path)?;
                }
                journals.push(Journal { path, header });
            }
            if journals.len() == before {
                return Err(Error::NoSearch(directory.clone()));
            }
        }
        journals.sort_by_key(|journal| journal.header.shard.index);
        if let Some([a, b]) = journals.windows(2).find(|pair| pair[0].header.shard == pair[1].header.shard) {
            return Err(Error::Twice { shard: a.header.shard, paths: [a.path.clone(), b.path.clone()] });
        }
        let count = journals.first().ok_or(Error::NoDirectory)?.header.shard.count;
        let is_missing = |index: &u32| journals.binary_search_by_key(index, |it| it.header.shard.index).is_err();
        let mut named: Vec<_> =
            (0..count).filter(is_missing).take(20).map(|index| format!("{index}/{count}")).collect();
        match count as usize - journals.len() {
            missing if missing == 0 || self.may_be_unfinished => Ok(journals),
            1 => Err(Error::OneMissing(named.remove(0))),
            count => {
                named.extend((count > named.len()).then(|| "...".to_owned()));
                Err(Error::Missing { count, named: named.join(", ") })
            }
        }
    }
}

fn no_reader(_: &str) -> Result<cgt_core::Form, cgt_core::Error> {
    let message = "the ruleset of this search is not in the language, so here a condition sees only values and `p`";
    Err(cgt_core::Error::Invalid(message.into()))
}

pub(crate) struct Journal {
    pub path: PathBuf,
    pub header: Header,
}

impl Journal {
    /// Gives each record to `add`, once its values are in the catalogue. `add` gives nothing if it makes no sense.
    pub fn read(
        &self,
        may_be_unfinished: bool,
        mut add: impl FnMut(Record, &Catalogue) -> Option<()>,
    ) -> Result<Catalogue> {
        let (mut reader, Header { shard, parts, .. }) = (Reader::open(&self.path)?, &self.header);
        reader.header()?;
        let mut waiting: FxHashSet<u32> = shard.parts(*parts).inspect(|_| checkpoint()).collect();
        let (parts, mut catalogue) = (waiting.len(), Catalogue::default());
        let end = loop {
            let mut record = match reader.record()? {
                Ok(record) => record,
                Err(end) => break end,
            };
            let is_new = record.parts.iter().all(|part| waiting.remove(part));
            let replayed = catalogue.replay(std::mem::take(&mut record.nodes), &record.facts).filter(|()| is_new);
            replayed.and_then(|()| add(record, &catalogue)).ok_or_else(|| reader.senseless())?;
        };
        if end == End::Damaged || end == End::CutShort && waiting.is_empty() {
            return Err(reader.damaged());
        }
        // A climb has no end.
        if !waiting.is_empty() && !may_be_unfinished && !self.header.is_climb() {
            let (shard, path, done) = (*shard, self.path.clone(), parts - waiting.len());
            return Err(Error::Unfinished { shard, path, done, parts });
        }
        Ok(catalogue)
    }
}
