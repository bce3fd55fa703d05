//! What a search found, added up. Nothing here depends on how the work was split.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use cgt_core::{Dyadic, Game, Room, Style, checkpoint};
use cgt_eval::{Error, Number, TEXT_LIMIT};
use rustc_hash::FxHashMap;

use crate::catalogue::{Catalogue, either_sign, fixed_sign};
use crate::climb::Climber;
use crate::record::{Entry, Header, Leaders, Tally};
use crate::rounds::nimber_size;
use crate::{Merge, Script};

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
    /// What was maximised, if a [`Climb`](crate::Climb) found it.
    pub score: Option<Number>,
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

/// What a search found.
pub struct Results {
    is_up_to_sign: bool,
    script: Option<Script>,
    sizes: BTreeMap<u32, Size>,
    matches: Vec<Found>,
    /// The key of each match, until they are sorted.
    keys: Vec<u128>,
    parts: [u64; 2],
    steps: Option<u64>,
}

impl Results {
    /// Reads the shards in these directories, under the current [`Budget`](cgt_core::Budget). [`Merge`] has more ways.
    ///
    /// # Errors
    ///
    /// Unless they are all the shards of one search, each there once, finished and sound.
    pub fn merge(directories: &[impl AsRef<Path>]) -> Result<Results, Error> {
        Merge::new(directories).results()
    }

    pub(crate) fn new(header: &Header) -> Results {
        Results {
            is_up_to_sign: header.up_to_sign,
            script: header.script.clone(),
            sizes: BTreeMap::new(),
            matches: Vec::new(),
            keys: Vec::new(),
            parts: [0, header.parts.into()],
            steps: header.is_climb().then_some(0),
        }
    }

    /// Adds the tallies of so many parts, unless they refer to a value that is not there.
    pub(crate) fn add(&mut self, parts: usize, tallies: Vec<Tally>, catalogue: &Catalogue) -> Option<()> {
        self.parts[0] += parts as u64;
        tallies.into_iter().try_for_each(|tally| self.add_tally(tally, catalogue))
    }

    /// Of the positions of one size with the best score, the first by its text is kept.
    pub(crate) fn add_climber(&mut self, climber: &Climber) {
        self.parts[0] += 1;
        self.steps = self.steps.map(|steps| steps.saturating_add(climber.taken));
        self.matches.extend(climber.found());
        self.matches.sort_by(|a, b| (a.size, &b.score, &a.position).cmp(&(b.size, &a.score, &b.position)));
        self.matches.dedup_by_key(|found| found.size);
    }

    pub(crate) fn sorted(mut self) -> Results {
        if self.steps.is_none() {
            let mut matches = Vec::from_iter(std::mem::take(&mut self.keys).into_iter().zip(self.matches));
            matches.sort_unstable_by_key(|(key, found)| (found.size, *key));
            self.matches = matches.into_iter().map(|(_, found)| found).collect();
        }
        self
    }

    fn add_tally(&mut self, tally: Tally, catalogue: &Catalogue) -> Option<()> {
        let total = self.sizes.entry(tally.size).or_default();
        let mut value = 0u32;
        for (step, count) in tally.counts {
            checkpoint();
            value = value.checked_add(step)?;
            let game = catalogue.game(value)?;
            *total.values.make_room().entry(if self.is_up_to_sign { either_sign(game) } else { game }).or_default() +=
                count;
            *total.temperatures.entry(catalogue.temperature(value)?.clone()).or_default() += count;
        }
        let found = |Entry { key, text, value }| {
            let (size, temperature) = ((tally.size > 0).then_some(tally.size), catalogue.temperature(value)?.clone());
            Some((key, Found { position: text, size, value: catalogue.game(value)?, temperature, score: None }))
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
        for entry in tally.matches {
            let (key, found) = found(entry)?;
            self.keys.make_room().push(key);
            self.matches.make_room().push(found);
        }
        Some(())
    }

    /// How many of the search's parts these results cover, and how many it has. A climb's parts are its climbers.
    pub fn parts(&self) -> (u64, u64) {
        self.parts.into()
    }

    /// How many steps all the climbers have taken, if the search is a [`Climb`](crate::Climb). That has no tallies.
    pub fn steps(&self) -> Option<u64> {
        self.steps
    }

    /// The script that the search loaded.
    #[doc(hidden)]
    pub fn script(&self) -> Option<&Script> {
        self.script.as_ref()
    }

    /// The positions that meet the condition: the smallest first, and then in an order that the family fixes. For a
    /// climb, they are the best of each size.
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
    pub fn values(&self) -> Result<Vec<(Game, u64)>, Error> {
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
        let mut rows = counts.into_iter().map(row).collect::<Result<Vec<_>, Error>>()?;
        rows.sort_unstable_by(|a, b| (a.0, &a.1).cmp(&(b.0, &b.1)));
        Ok(rows.into_iter().map(|(Reverse(count), _, game)| (game, count)).collect())
    }
}
