//! The journals of a search, checked and added up. Nothing here depends on how the work was split.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use cgt_core::{Dyadic, Game, Style, checkpoint, report, reserve};
use cgt_eval::{Error, TEXT_LIMIT};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Result;
use crate::catalogue::{Catalogue, either_sign, fixed_sign};
use crate::journal::{self, End, Reader};
use crate::record::{Entry, Header, Leaders, Tally};
use crate::run::nimber_size;

/// A position that a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// What the ruleset reads to make it.
    pub position: String,
    /// Its number of cells, letters or heaps. A listed position or a single heap has none.
    pub size: Option<u32>,
    /// Its value.
    pub value: Game,
    /// The temperature of that.
    pub temperature: Dyadic,
}

/// All the positions of one size, whether they match or not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// As for [`Found::size`].
    pub size: Option<u32>,
    /// How many there are.
    pub positions: u64,
    /// How many distinct values they have. Those of Domineering regions are counted up to sign.
    pub values: u64,
    /// How many match.
    pub matches: u64,
    /// The first 100 of those with the highest temperature.
    pub hottest: Vec<Found>,
    /// How many have that temperature.
    pub hottest_count: u64,
    /// The first 100 of those whose value is the largest nimber, if any is a nimber.
    pub largest_nimber: Vec<Found>,
}

#[derive(Default)]
struct Size {
    values: FxHashMap<Game, u64>,
    temperatures: FxHashMap<Dyadic, u64>,
    matches: u64,
    hottest: Leaders<Dyadic, Found>,
    largest_nimber: Leaders<Dyadic, Found>,
}

/// What a finished search found.
pub struct Results {
    is_up_to_sign: bool,
    sizes: BTreeMap<u32, Size>,
    matches: Vec<Found>,
}

impl Results {
    /// Reads the shards in these directories, under the current [`Budget`](cgt_core::Budget).
    ///
    /// # Errors
    ///
    /// Unless they are all the shards of one search, each there once, finished and sound.
    pub fn merge(directories: &[impl AsRef<Path>]) -> Result<Results> {
        let journals = one_search(directories)?;
        let mut results =
            Results { is_up_to_sign: journals[0].1.up_to_sign, sizes: BTreeMap::new(), matches: Vec::new() };
        let (mut matches, mut done) = (Vec::new(), 0);
        for (path, header) in &journals {
            results.add_journal(path, header, &mut matches, &mut done)?;
        }
        matches.sort_unstable_by_key(|(key, found)| (found.size, *key));
        results.matches = matches.into_iter().map(|(_, found)| found).collect();
        Ok(results)
    }

    fn add_journal(
        &mut self,
        path: &Path,
        header: &Header,
        matches: &mut Vec<(u128, Found)>,
        done: &mut u64,
    ) -> Result<()> {
        let mut reader = Reader::open(path)?;
        reader.header()?;
        let mut waiting: FxHashSet<u32> = header.shard.parts(header.parts).inspect(|_| checkpoint()).collect();
        let mut catalogue = Catalogue::default();
        let end = loop {
            report("parts merged", *done, Some(header.parts.into()));
            let record = match reader.record()? {
                Ok(record) => record,
                Err(end) => break end,
            };
            *done += record.parts.len() as u64;
            let add = || {
                record.parts.iter().all(|part| waiting.remove(part)).then_some(())?;
                catalogue.replay(record.nodes, &record.facts)?;
                record.sizes.into_iter().try_for_each(|tally| self.add_tally(tally, &catalogue, matches))
            };
            add().ok_or_else(|| reader.senseless())?;
        };
        if end == End::Damaged || end == End::CutShort && waiting.is_empty() {
            return Err(reader.damaged());
        }
        if !waiting.is_empty() {
            let (shard, all) = (header.shard, header.shard.parts(header.parts).len());
            let message = format!(
                "shard {shard} is unfinished: {} has {} of its {all} parts",
                path.display(),
                all - waiting.len()
            );
            return Err(Error::input(message).with_hint(RESUME));
        }
        Ok(())
    }

    fn add_tally(&mut self, tally: Tally, catalogue: &Catalogue, matches: &mut Vec<(u128, Found)>) -> Option<()> {
        let total = self.sizes.entry(tally.size).or_default();
        if total.values.len() + tally.counts.len() > total.values.capacity() {
            reserve(40 * total.values.len());
        }
        let mut value = 0u32;
        for (step, count) in tally.counts {
            checkpoint();
            value = value.checked_add(step)?;
            let game = catalogue.game(value)?;
            *total.values.entry(if self.is_up_to_sign { either_sign(game) } else { game }).or_default() += count;
            *total.temperatures.entry(catalogue.temperature(value)?.clone()).or_default() += count;
        }
        let found = |Entry { key, text, value }| {
            let (size, temperature) = ((tally.size > 0).then_some(tally.size), catalogue.temperature(value)?.clone());
            Some((key, Found { position: text, size, value: catalogue.game(value)?, temperature }))
        };
        for entry in tally.hottest {
            let (key, found) = found(entry)?;
            total.hottest.offer(&found.temperature.clone(), key, found);
        }
        for entry in tally.largest_nimber {
            let (key, found) = found(entry)?;
            total.largest_nimber.offer(&nimber_size(found.value)?, key, found);
        }
        total.matches += tally.matches.len() as u64;
        tally.matches.into_iter().try_for_each(|entry| found(entry).map(|found| matches.push(found)))
    }

    /// The positions that meet the condition: the smallest first, and then in an order that the family fixes.
    pub fn matches(&self) -> &[Found] {
        &self.matches
    }

    /// One for each size, the smallest first.
    pub fn summaries(&self) -> Vec<Summary> {
        let list = |leaders: &Leaders<_, Found>| leaders.positions().iter().map(|(_, found)| found.clone()).collect();
        let summary = |(&size, total): (&u32, &Size)| {
            Some(Summary {
                size: (size > 0).then_some(size),
                positions: total.temperatures.values().sum(),
                values: total.values.len() as u64,
                matches: total.matches,
                hottest: list(&total.hottest),
                hottest_count: *total.temperatures.get(total.hottest.score.as_ref()?)?,
                largest_nimber: list(&total.largest_nimber),
            })
        };
        self.sizes.iter().filter_map(summary).collect()
    }

    /// Each temperature and how many positions have it, the highest first.
    pub fn temperatures(&self) -> Vec<(Dyadic, u64)> {
        let mut counts = BTreeMap::<&Dyadic, u64>::new();
        for (temperature, count) in self.sizes.values().flat_map(|total| &total.temperatures) {
            *counts.entry(temperature).or_default() += count;
        }
        counts.into_iter().rev().map(|(temperature, count)| (temperature.clone(), count)).collect()
    }

    /// Each value and how many positions have it: the commonest first, and then by their text in the shared style.
    ///
    /// # Errors
    ///
    /// If a value is too long to write even in that style.
    pub fn values(&self) -> Result<Vec<(Game, u64)>> {
        let mut counts = FxHashMap::<Game, u64>::default();
        for (&game, count) in self.sizes.values().flat_map(|total| &total.values) {
            checkpoint();
            *counts.entry(game).or_default() += count;
        }
        let row = |(game, count)| {
            checkpoint();
            let game = if self.is_up_to_sign { fixed_sign(game) } else { game };
            Ok((Reverse(count), game.text(Style::Shared, TEXT_LIMIT)?, game))
        };
        let mut rows = counts.into_iter().map(row).collect::<Result<Vec<_>>>()?;
        rows.sort_unstable_by(|a, b| (a.0, &a.1).cmp(&(b.0, &b.1)));
        Ok(rows.into_iter().map(|(Reverse(count), _, game)| (game, count)).collect())
    }
}

const RESUME: &str = "run its search again, which goes on from where it stopped";

/// The journals in the order of their shards, if they are all those of one search.
fn one_search(directories: &[impl AsRef<Path>]) -> Result<Vec<(PathBuf, Header)>> {
    let mut journals: Vec<(PathBuf, Header)> = Vec::new();
    for directory in directories.iter().map(AsRef::as_ref) {
        let paths = journal::all_in(directory)?;
        if paths.is_empty() {
            return Err(Error::input(format!("{} holds no search", directory.display())));
        }
        for path in paths {
            let name = path.display().to_string();
            let unbegun = || Error::input(format!("{name} is unfinished: it has no work in it")).with_hint(RESUME);
            let header = Reader::open(&path)?.header()?.ok_or_else(unbegun)?;
            if let Some((first_path, first)) = journals.first() {
                first.check_fits(&first_path.display().to_string(), &header, &name)?;
            }
            journals.push((path, header));
        }
    }
    journals.sort_by_key(|(_, header)| header.shard.index);
    if let Some([(path, header), (other, _)]) = journals.windows(2).find(|pair| pair[0].1.shard == pair[1].1.shard) {
        let (path, other) = (path.display(), other.display());
        return Err(Error::input(format!("shard {} is there twice, as {path} and {other}", header.shard)));
    }
    let count = journals.first().ok_or_else(|| Error::input("there is no directory to merge"))?.1.shard.count;
    let is_missing = |index: &u32| journals.binary_search_by_key(index, |(_, header)| header.shard.index).is_err();
    let named: Vec<_> = (0..count).filter(is_missing).take(20).map(|index| format!("{index}/{count}")).collect();
    match count as usize - journals.len() {
        0 => Ok(journals),
        1 => Err(Error::input(format!("shard {} is missing", named[0]))),
        missing => {
            let more = if missing > named.len() { ", ..." } else { "" };
            Err(Error::input(format!("{missing} shards are missing: {}{more}", named.join(", "))))
        }
    }
}
