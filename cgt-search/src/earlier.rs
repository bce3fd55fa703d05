//! The values that earlier searches stored, for one that filters them again or goes on to a larger size.

use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;

use cgt_core::{Game, Room, checkpoint};
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Map, Value as Json};

use crate::catalogue::Catalogue;
use crate::language::Language;
use crate::merge::Journal;
use crate::record::{PartValues, Reference, Supplement};
use crate::sweep::{self, Part, Sweep};
use crate::{Error, Family, Merge, Result};

/// The longest list of positions that is rebuilt from a journal.
const MOST_LINES: u64 = 1 << 32;

/// What the journals of one search hold.
#[derive(Default)]
pub(crate) struct Stored {
    journals: Vec<(PathBuf, Catalogue)>,
    /// For each finished part, its journal and its values. A record that has no supplement gives none.
    parts: BTreeMap<u32, (usize, Option<PartValues>)>,
}

impl Stored {
    pub fn add(&mut self, journal: &Journal, may_be_unfinished: bool, is_wanted: impl Fn(u32) -> bool) -> Result<()> {
        if journal.header.is_climb() {
            return Err(Error::Climbed(journal.path.clone()));
        }
        let catalogue = journal.read(may_be_unfinished, |record, _| {
            let mut values = match record.supplement {
                Some(Supplement::Values(values)) if values.len() == record.parts.len() => values.into_iter(),
                Some(_) => return None,
                None => Vec::new().into_iter(),
            };
            let parts = record.parts.into_iter().map(|part| (part, (self.journals.len(), values.next())));
            self.parts.extend(parts.filter(|&(part, _)| is_wanted(part)));
            Some(())
        })?;
        self.journals.push((journal.path.clone(), catalogue));
        Ok(())
    }

    pub fn finished(&self) -> impl Iterator<Item = u32> {
        self.parts.keys().copied()
    }

    fn has_values(&self, part: u32) -> bool {
        matches!(self.parts.get(&part), Some((_, Some(_))))
    }

    /// The family that was searched. Of a file, it has the lines in the finished parts, and the rest are blank.
    pub fn family(&self, journal: &Journal) -> Result<Family> {
        let (search, senseless) = (&journal.header.search, || Error::NoJournal(journal.path.clone()));
        let Some(summary) = search.get("positions") else {
            return serde_json::from_value(Json::Object(search.clone())).map_err(|_| senseless());
        };
        let count = summary.as_str().and_then(|summary| summary.split(' ').next()?.parse::<u64>().ok());
        let count = count.filter(|&count| count <= MOST_LINES).ok_or_else(senseless)? as usize;
        cgt_core::reserve(count * size_of::<String>());
        let mut positions = vec![String::new(); count];
        for (journal, values) in self.parts.values() {
            let values = values.as_ref().ok_or_else(|| Error::NoLines(self.journals[*journal].0.clone()))?;
            for (index, text) in &values.lines {
                positions.get_mut(*index as usize).ok_or_else(senseless)?.clone_from(text);
            }
        }
        Ok(Family::Listed { positions })
    }

    /// A part of the sweep, if its values are here.
    fn part(&self, number: u32, sweep: &dyn Sweep) -> Result<Option<Part>> {
        let Some((journal, Some(values))) = self.parts.get(&number) else { return Ok(None) };
        let (size, keys) = sweep.keys(number)?;
        Ok(Some(Part {
            size,
            positions: keys.iter().copied().zip(self.values(*journal, values, keys.len())?).collect(),
        }))
    }

    fn values(&self, journal: usize, values: &PartValues, count: usize) -> Result<Vec<Game>> {
        let (path, catalogue) = &self.journals[journal];
        let references = postcard::from_bytes::<Vec<Reference>>(&values.encoded).ok();
        let games = references.filter(|references| references.len() == count).and_then(|references| {
            references.into_iter().map(|reference| catalogue.game(reference)).collect::<Option<_>>()
        });
        games.ok_or_else(|| Error::NoJournal(path.clone()))
    }
}

#[derive(Default)]
pub(crate) struct Earlier {
    /// Searches whose parts have the same numbers as this one's.
    alike: Vec<Stored>,
    /// The positions of the others.
    by_text: FxHashMap<String, Game>,
}

impl Earlier {
    pub fn of_same_parts(stored: Stored) -> Earlier {
        Earlier { alike: vec![stored], ..Earlier::default() }
    }

    /// What the directories that a search reuses hold for these parts.
    pub fn for_search(language: &Language, waiting: &VecDeque<u32>) -> Result<Earlier> {
        let (identity, mut earlier) = (language.search.identity(), Earlier::default());
        let wanted: FxHashSet<u32> = waiting.iter().copied().collect();
        for directory in &language.search.reuse {
            let journals = Merge::new(&[directory]).unfinished(true).journals()?;
            let old = &journals[0].header.search;
            let script_matters = old.contains_key("script") || !language.is_ruleset_built_in()?;
            let mut fields = ["ruleset", "reader"].into_iter().chain(script_matters.then_some("script"));
            if let Some(field) = fields.find(|&field| old.get(field) != identity.get(field)) {
                return Err(Error::OtherRules { path: directory.clone(), field });
            }
            let (is_alike, mut stored) = (has_same_parts(old, &identity), Stored::default());
            for journal in &journals {
                stored.add(journal, true, |part| !is_alike || wanted.contains(&part))?;
            }
            if stored.finished().any(|part| !stored.has_values(part)) {
                let name = directory.display();
                language.note(&format!("{name} has parts with tallies but no values, which are solved again"));
            }
            if is_alike {
                earlier.alike.push(stored);
            } else if old.contains_key("heap") != identity.contains_key("heap") {
                // A ruleset may tell the heap 12 from the text "12".
                language
                    .note(&format!("{} is not used, since only one of the searches is of heaps", directory.display()));
            } else {
                earlier.add_by_text(&stored, &journals[0], language)?;
            }
        }
        Ok(earlier)
    }

    fn add_by_text(&mut self, stored: &Stored, journal: &Journal, language: &Language) -> Result<()> {
        let mut add = |text: String, value| {
            checkpoint();
            self.by_text.make_room().insert(text, value);
        };
        if journal.header.search.contains_key("positions") {
            for (journal, values) in stored.parts.values().filter_map(|(at, values)| Some((*at, values.as_ref()?))) {
                let games = stored.values(journal, values, values.lines.len())?;
                values.lines.iter().zip(games).for_each(|((_, text), value)| add(text.clone(), value));
            }
            return Ok(());
        }
        let family = stored.family(journal)?;
        let sweep = sweep::of(&family, language)?;
        for number in stored.finished().filter(|&number| number < sweep.parts()) {
            let Some(Part { size, positions }) = stored.part(number, &*sweep)? else { continue };
            positions.into_iter().for_each(|(key, value)| add(sweep.text(size, key, false), value));
        }
        Ok(())
    }

    /// Those of the parts that are not here whole.
    pub fn unsolved(&self, parts: &VecDeque<u32>) -> Vec<u32> {
        parts.iter().copied().filter(|&part| !self.alike.iter().any(|stored| stored.has_values(part))).collect()
    }

    pub fn part(&self, number: u32, sweep: &dyn Sweep) -> Result<Option<Part>> {
        self.alike.iter().find_map(|stored| stored.part(number, sweep).transpose()).transpose()
    }

    pub fn value(&self, text: &str) -> Option<Game> {
        self.by_text.get(text).copied()
    }
}

/// Whether a part of one search is the part with that number in the other. Families are cut from the smallest size up,
/// so the largest size makes no difference.
fn has_same_parts(a: &Map<String, Json>, b: &Map<String, Json>) -> bool {
    let has_length = |search: &Map<String, Json>| search.get("length").is_some_and(|length| !length.is_null());
    let fields = ["family", "rows", "columns", "alphabet", "heap"];
    !a.contains_key("positions") && has_length(a) == has_length(b) && fields.iter().all(|&it| a.get(it) == b.get(it))
}
