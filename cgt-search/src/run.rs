//! Running a shard: opening its journal, and appending to that what is left to do.

use std::collections::VecDeque;
use std::path::Path;

use cgt_core::{Budget, Game};
use rustc_hash::FxHashSet;
use twox_hash::XxHash64;

use crate::catalogue::Catalogue;
use crate::condition::Condition;
use crate::earlier::Earlier;
use crate::journal::{self, End, Writer};
use crate::language::Language;
use crate::record::{Header, Record};
use crate::rounds::Rounds;
use crate::sweep::{self, Sweep};
use crate::{Family, Result, Search, Shard, climb};

/// The field of a search's identity that says that its condition is tested on each position.
const SEES: &str = "sees";

/// How far a shard has come, counting only what is on the disk. The parts of a [`Climb`](crate::Climb) are its steps,
/// and its matches are the sizes that have a best position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// The parts that are finished.
    pub done: u64,
    /// All of the shard's parts.
    pub parts: u64,
    /// The positions in the finished parts.
    pub positions: u64,
    /// Those of them that match.
    pub matches: u64,
    /// Whether a damaged end of the journal was dropped, to be done again.
    pub was_repaired: bool,
}

impl Status {
    fn count(&mut self, record: &Record) {
        self.done += record.parts.len() as u64;
        for tally in &record.sizes {
            self.positions += tally.counts.iter().map(|(_, count)| count).sum::<u64>();
            self.matches += tally.matches.len() as u64;
        }
    }
}

impl Search {
    /// Does what is left of a shard, and keeps the results in `directory`. `saved` hears what was there at the start,
    /// and then of each write.
    ///
    /// # Errors
    ///
    /// If the search makes no sense, the directory holds another or cannot be written, a position or the condition
    /// fails, or the budget runs out. What was saved stays, and another run goes on from there.
    pub fn run(
        &self,
        shard: Shard,
        directory: &Path,
        budget: &Budget,
        saved: &mut dyn FnMut(&Status),
    ) -> Result<Status, cgt_eval::Error> {
        under(budget, || {
            let language = self.language(budget)?;
            match &self.climb {
                Some(climb) => climb::Opened::new(climb, &language, shard, directory)?.finish(saved),
                None => Opened::new(&language, shard, directory)?.finish(saved),
            }
        })
    }

    /// Whether `directory` holds all of a shard, so that [`Search::run`] would have nothing to do.
    ///
    /// # Errors
    ///
    /// If that could not start.
    pub fn is_finished(&self, shard: Shard, directory: &Path, budget: &Budget) -> Result<bool, cgt_eval::Error> {
        under(budget, || {
            let language = self.language(budget)?;
            let status = match &self.climb {
                Some(climb) => climb::Opened::new(climb, &language, shard, directory)?.status(),
                None => Opened::new(&language, shard, directory)?.status,
            };
            Ok(status.done == status.parts)
        })
    }

    fn language(&self, budget: &Budget) -> Result<Language<'_>> {
        let language = Language::new(self, budget)?;
        language.check_ruleset()?;
        Ok(language)
    }
}

pub(crate) fn under<T>(budget: &Budget, work: impl FnOnce() -> Result<T>) -> Result<T, cgt_eval::Error> {
    Ok(budget.run(work).inspect_err(|_| cgt_core::clear_caches())??)
}

/// A shard as its journal has it.
struct Opened<'a> {
    language: &'a Language<'a>,
    sweep: Box<dyn Sweep + 'a>,
    condition: Condition,
    journal: Writer,
    catalogue: Catalogue,
    waiting: VecDeque<u32>,
    status: Status,
}

impl<'a> Opened<'a> {
    fn new(language: &'a Language, shard: Shard, directory: &Path) -> Result<Opened<'a>> {
        let search = language.search;
        let sweep = sweep::of(&search.family, language)?;
        let (parts, up_to_sign, script) = (sweep.parts(), sweep.is_up_to_sign(), search.script.clone());
        let mut header = Header { search: search.identity(), shard, parts, up_to_sign, script };
        let condition = condition_for(directory, &mut header, language)?;
        if let Family::Regions { .. } = search.family {
            // One cell is worth 0, so a slip in the condition is found before any region is solved.
            let tested = language.with(|interpreter| {
                Ok(condition.holds_of_value(Game::ZERO, interpreter)?
                    && condition.holds_of_position(".", sweep.reading(), Game::ZERO, interpreter)?)
            });
            tested.map_err(|error| error.with_context("where g is 0".into()))?;
        }
        let mut waiting: FxHashSet<u32> = shard.parts(header.parts).collect();
        let mut status = Status { parts: waiting.len() as u64, ..Status::default() };
        let mut catalogue = Catalogue::default();
        let (journal, end) = Writer::open(directory, &header, |record| {
            status.count(&record);
            record.parts.iter().all(|part| waiting.remove(part)).then_some(())?;
            catalogue.replay(record.nodes, &record.facts)
        })?;
        status.was_repaired = end == End::Damaged;
        // In a scrambled order the parts done are a fair sample of those to come, which makes for a good estimate.
        let mut waiting = Vec::from_iter(waiting);
        waiting.sort_by_cached_key(|part| XxHash64::oneshot(0, &part.to_le_bytes()));
        Ok(Opened { language, sweep, condition, journal, catalogue, waiting: waiting.into(), status })
    }

    fn finish(self, saved: &mut dyn FnMut(&Status)) -> Result<Status> {
        let Opened { language, sweep, condition, mut journal, catalogue, waiting, mut status } = self;
        saved(&status);
        if waiting.is_empty() {
            return Ok(status);
        }
        let earlier = Earlier::for_search(language, &waiting)?;
        sweep.check(&earlier.unsolved(&waiting))?;
        Rounds::new(language, &*sweep, &condition, &earlier, catalogue).run(waiting, status.parts, |record, _| {
            journal.append(&record)?;
            status.count(&record);
            saved(&status);
            Ok(())
        })?;
        Ok(status)
    }
}

/// The search's condition, which the header then tells of. A search that has begun goes on as it began.
fn condition_for(directory: &Path, header: &mut Header, language: &Language) -> Result<Condition> {
    let text = &language.search.condition;
    let condition = language.with(|interpreter| Condition::new(text, interpreter))?;
    let begun = journal::headers_in(directory).into_iter().find_map(|(_, mut begun)| {
        let sees_positions = begun.search.remove(SEES).is_some();
        (begun.search == header.search).then_some(sees_positions)
    });
    if begun.unwrap_or(condition.sees_positions()) {
        header.search.insert(SEES.into(), "positions".into());
    } else if condition.sees_positions() {
        language.note(
            "this search began with a condition that sees only values, and goes on so; to test the positions, \
             search into a new directory",
        );
        return Ok(Condition::of_value(text));
    }
    Ok(condition)
}
