//! Climbing towards the best position of each size, in a family too large to sweep.
//!
//! A climber holds the best position that it has met of each size. At each step it changes one of them a little, and
//! holds the result if that is no worse than what it has of that size. So it drifts over level ground, and leaves a peak
//! by way of the sizes next to it. This is Mouret and Clune's MAP-Elites, with size as the one feature.
//!
//! A step depends only on the seed, the climber, the step's number and what is held. So the result does not depend on
//! threads, shards or stops, and how a step is made is part of the stored format.

mod climber;
mod dice;
mod graph;
mod space;
mod squares;

use std::collections::BTreeSet;
use std::path::Path;
use std::time::{Duration, Instant};

use cgt_core::internal::spare_memory;
use cgt_core::{parallel_map, report};
use serde::Deserialize;
use serde_json::{Map, Value as Json};

use self::climber::Slope;
pub(crate) use self::climber::{Climber, Climbers};
use self::space::Space;
use crate::catalogue::Catalogue;
use crate::journal::{End, Writer};
use crate::language::Language;
use crate::record::{Header, Record, Supplement};
use crate::search::summary;
use crate::{Error, Result, Shard, Status};

/// The version of the way in which steps are made.
const METHOD: u32 = 1;
const MOST_CLIMBERS: u32 = 1 << 16;
/// A stop loses the round in hand. So a climber's turn starts this short, and grows until rounds are long enough.
const FIRST_TURN: Duration = Duration::from_millis(1);
/// Between these, a round is a twentieth of the run so far, which keeps the journal of a long run small.
const SHORTEST_ROUND: Duration = Duration::from_millis(500);
const LONGEST_ROUND: Duration = Duration::from_secs(15);
/// With less memory than this to spare, the solvers forget the positions that the climbers have left behind.
const MEMORY_IN_HAND: usize = 1 << 28;

/// A seeded climb towards the highest score, for [`Search::with_climb`](crate::Search::with_climb).
///
/// ```
/// use cgt_core::Budget;
/// use cgt_search::{Climb, Family, Results, Search, Shard};
///
/// let mut climb = Climb::new("temperature(g)");
/// climb.steps = 100;
/// let directory = tempfile::tempdir()?;
/// let search = Search::new("domineering", Family::Regions { cells: 4 }, "true").with_climb(climb);
/// search.run(Shard::WHOLE, directory.path(), &Budget::new(), &mut |_| ())?;
/// assert_eq!(Results::merge(&[directory.path()])?.matches()[3].position, "..|..");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Climb {
    /// What is maximised: an expression in `g` and `p` that gives a number.
    pub score: String,
    /// What the random choices come from.
    pub seed: u64,
    /// How many climb, each on its own.
    pub climbers: u32,
    /// How many positions each tries. A later run may raise it, and go on from where this one ended.
    pub steps: u64,
    /// Positions that are dealt out among the climbers. With none, they start at random.
    pub starts: Vec<String>,
    /// What a square, a place or an edge may hold, unless the family says or it is the ruleset's usual letters.
    pub alphabet: Option<String>,
}

impl Climb {
    /// Eight climbers that take 10,000 steps each from random positions, with the seed 0.
    pub fn new(score: &str) -> Climb {
        Climb { score: score.into(), seed: 0, climbers: 8, steps: 10_000, starts: Vec::new(), alphabet: None }
    }

    pub(crate) fn identity(&self) -> Map<String, Json> {
        let fields = serde_json::json!({
            "maximise": self.score.trim(),
            "method": METHOD,
            "seed": self.seed,
            "climbers": self.climbers,
            "starts": summary(&self.starts),
            "letters": self.alphabet,
        });
        fields.as_object().cloned().unwrap_or_default()
    }
}

/// A shard of a climb, as its journal has it.
pub(crate) struct Opened<'a> {
    slope: Slope<'a>,
    journal: Writer,
    catalogue: Catalogue,
    climbers: Vec<Climber>,
    was_repaired: bool,
}

impl<'a> Opened<'a> {
    pub fn new(climb: &'a Climb, language: &'a Language, shard: Shard, directory: &Path) -> Result<Opened<'a>> {
        let search = language.search;
        if !(1..=MOST_CLIMBERS).contains(&climb.climbers) {
            return Err(Error::NoClimb("have no climbers, or more than 65,536"));
        }
        if !search.reuse.is_empty() {
            return Err(Error::NoClimb("reuse another search, but it can start from its positions"));
        }
        let (space, starts) = Space::with_starts(climb, language)?;
        let slope = Slope::new(climb, language, space, starts)?;
        let (parts, script) = (climb.climbers, search.script.clone());
        let header = Header { search: search.identity(), shard, parts, up_to_sign: false, script };
        let (mut climbers, mut catalogue) = (Climbers::of(&header), Catalogue::default());
        let (journal, end) = Writer::open(directory, &header, |mut record| {
            catalogue.replay(std::mem::take(&mut record.nodes), &record.facts)?;
            climbers.replay(record, &catalogue)
        })?;
        let climbers = shard.parts(parts).map(|number| climbers.take(number)).collect();
        Ok(Opened { slope, journal, catalogue: catalogue.indexed(), climbers, was_repaired: end == End::Damaged })
    }

    pub fn status(&self) -> Status {
        let goal = self.slope.climb.steps;
        let total = |steps: &dyn Fn(u64) -> u64| {
            self.climbers.iter().fold(0u64, |total, climber| total.saturating_add(steps(climber.taken)))
        };
        let sizes = BTreeSet::from_iter(self.climbers.iter().flat_map(Climber::scored_sizes));
        Status {
            done: total(&|taken| taken.min(goal)),
            parts: total(&|_| goal),
            positions: total(&|taken| taken),
            matches: sizes.len() as u64,
            was_repaired: self.was_repaired,
        }
    }

    pub fn finish(mut self, saved: &mut dyn FnMut(&Status)) -> Result<Status> {
        let (run, mut turn) = (Instant::now(), FIRST_TURN);
        loop {
            let status = self.status();
            saved(&status);
            if status.done == status.parts {
                return Ok(status);
            }
            report("steps climbed", status.done, Some(status.parts));
            let round = Instant::now();
            let outcomes = parallel_map(&self.climbers, |climber| {
                let (mut climber, start) = (climber.clone(), Instant::now());
                let outcome = self.slope.climb_until(&mut climber, || start.elapsed() > turn);
                (climber, outcome)
            });
            let (mut record, mut steps, mut failure) = (Record::default(), Vec::new(), Ok(()));
            for (before, (climber, outcome)) in self.climbers.iter_mut().zip(outcomes) {
                if climber.taken > before.taken {
                    steps.push(climber.steps_since(before, &mut self.catalogue, &mut record.nodes)?);
                }
                (*before, failure) = (climber, failure.and(outcome));
            }
            // A slip that shows at once leaves the directory free for the mended command.
            if failure.is_ok() || status.positions > 0 {
                self.journal.append(&Record { supplement: Some(Supplement::Steps(steps)), ..record })?;
            }
            failure?;
            let is_short = round.elapsed() < (run.elapsed() / 20).clamp(SHORTEST_ROUND, LONGEST_ROUND);
            turn = if is_short { 2 * turn } else { turn * 3 / 4 }.clamp(FIRST_TURN, LONGEST_ROUND);
            if spare_memory().is_some_and(|spare| spare < MEMORY_IN_HAND) {
                cgt_core::clear_caches();
            }
        }
    }
}
