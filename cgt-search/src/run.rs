//! Running a shard. It goes in rounds of a second or so: solve some parts on every thread, test the values that are
//! new, tally the parts, and append one record.

use std::collections::{BTreeMap, VecDeque};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use cgt_core::{Budget, Dyadic, Game, Style, checkpoint, parallel_map, report};
use cgt_eval::{Error, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use twox_hash::XxHash64;

use crate::catalogue::{Catalogue, either_sign};
use crate::expression::Expression;
use crate::journal::{End, Writer};
use crate::record::{Entry, Facts, Header, Leaders, Record, Reference, Tally};
use crate::sweep::{self, Part, Sweep};
use crate::{Family, Result, Search, Shard};

/// No part is started this long into a round. Slow parts get longer rounds, so that threads seldom wait for the last.
const SHORTEST_ROUND: Duration = Duration::from_secs(1);
const LONGEST_ROUND: Duration = Duration::from_secs(30);
/// A stop loses the round in hand. So rounds start this short and double, and even a brief run keeps most of its work.
const FIRST_ROUND: Duration = Duration::from_millis(10);
const MOST_POSITIONS_IN_A_ROUND: usize = 1 << 23;
const MOST_PARTS_IN_A_ROUND: usize = 1 << 12;
/// What testing values leaves in the caches, thermographs above all, is freed after so many.
const VALUES_BETWEEN_CLEARINGS: usize = 1 << 21;

/// How far a shard has come, counting only what is on the disk.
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
    ) -> Result<Status> {
        under(budget, || {
            let mut opened = self.open(shard, directory, budget)?;
            saved(&opened.status);
            if !opened.waiting.is_empty() {
                self.finish(&mut opened, budget, saved)?;
            }
            Ok(opened.status)
        })
    }

    /// Whether `directory` holds all of a shard, so that [`Search::run`] would have nothing to do.
    ///
    /// # Errors
    ///
    /// If that could not start.
    pub fn is_finished(&self, shard: Shard, directory: &Path, budget: &Budget) -> Result<bool> {
        under(budget, || Ok(self.open(shard, directory, budget)?.waiting.is_empty()))
    }

    fn open(&self, shard: Shard, directory: &Path, budget: &Budget) -> Result<Opened<'_>> {
        let sweep = sweep::of(self, budget)?;
        let mut condition = Expression::new(&self.condition, "g", budget)?;
        if let Family::Regions { .. } = self.family {
            // One cell is worth 0, so a slip in the condition is found before any table is built.
            holds(&mut condition, Game::ZERO).map_err(|error| error.with_context("where g is 0".into()))?;
        }
        let header = Header { search: self.identity(), shard, parts: sweep.parts(), up_to_sign: sweep.is_up_to_sign() };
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
        Ok(Opened { sweep, journal, catalogue, waiting: waiting.into(), status })
    }

    fn finish(&self, opened: &mut Opened, budget: &Budget, saved: &mut dyn FnMut(&Status)) -> Result<()> {
        let Opened { sweep, journal, catalogue, waiting, status } = opened;
        let catalogue = std::mem::take(catalogue).indexed();
        let mut run = Run { search: self, budget, catalogue, round: FIRST_ROUND, tested: 0 };
        sweep.prepare(waiting.make_contiguous())?;
        while !waiting.is_empty() {
            let (solved, failure) = run.solve_some(&**sweep, waiting, status);
            if !solved.is_empty() {
                let record = run.record(&**sweep, &solved)?;
                journal.append(&record)?;
                status.count(&record);
                saved(status);
            }
            failure?;
        }
        Ok(())
    }
}

fn under<T>(budget: &Budget, work: impl FnOnce() -> Result<T>) -> Result<T> {
    budget.run(work).inspect_err(|_| cgt_core::clear_caches())?
}

/// A shard as its journal has it.
struct Opened<'a> {
    sweep: Box<dyn Sweep + 'a>,
    journal: Writer,
    catalogue: Catalogue,
    waiting: VecDeque<u32>,
    status: Status,
}

struct Run<'a> {
    search: &'a Search,
    budget: &'a Budget,
    catalogue: Catalogue,
    round: Duration,
    /// How many values have been tested since the caches were cleared.
    tested: usize,
}

struct Solved {
    number: u32,
    part: Part,
    /// The distinct values, and for each position the index of its own.
    values: Vec<Distinct>,
    indices: Vec<u32>,
}

struct Distinct {
    game: Game,
    count: u64,
    /// The index of a position that has it.
    example: usize,
    /// Present if it was tested in an earlier round.
    reference: Option<Reference>,
}

/// What parts of one size add up to. Each position is a key, and the value of the image that is reported.
#[derive(Default)]
struct Digest {
    counts: Vec<(Reference, u64)>,
    matches: Vec<(u128, Reference, bool)>,
    hottest: Leaders<Dyadic, Reference>,
    largest_nimber: Leaders<Dyadic, Reference>,
}

impl Run<'_> {
    /// Solves parts from the front of the queue for one round. Those before a failure are not lost.
    fn solve_some(
        &mut self,
        sweep: &dyn Sweep,
        waiting: &mut VecDeque<u32>,
        status: &Status,
    ) -> (Vec<Solved>, Result<()>) {
        let start = Instant::now();
        let (done, positions, has_failed) = (AtomicU64::new(status.done), AtomicUsize::new(0), AtomicBool::new(false));
        let offered: Vec<u32> = waiting.drain(..waiting.len().min(MOST_PARTS_IN_A_ROUND)).collect();
        let outcomes = parallel_map(&offered, |&number| {
            let began = start.elapsed();
            let is_over = began > self.round || positions.load(Relaxed) > MOST_POSITIONS_IN_A_ROUND;
            if number != offered[0] && (is_over || has_failed.load(Relaxed)) {
                return None;
            }
            report("parts searched", done.load(Relaxed), Some(status.parts));
            let solved = sweep.solve(number).map(|part| self.group(number, part, sweep.is_up_to_sign()));
            match &solved {
                Ok(solved) => _ = positions.fetch_add(solved.indices.len(), Relaxed),
                Err(_) => has_failed.store(true, Relaxed),
            }
            done.fetch_add(1, Relaxed);
            Some((solved, start.elapsed() - began))
        });
        let (mut solved, mut failure, mut slowest) = (Vec::new(), Ok(()), Duration::ZERO);
        for (&number, outcome) in offered.iter().zip(outcomes).rev() {
            match outcome {
                None => waiting.push_front(number),
                Some((Err(error), _)) => failure = Err(error),
                Some((Ok(part), time)) => {
                    solved.push(part);
                    slowest = slowest.max(time);
                }
            }
        }
        self.round = (8 * slowest).clamp(SHORTEST_ROUND, LONGEST_ROUND).min(2 * self.round);
        (solved, failure)
    }

    fn group(&self, number: u32, part: Part, is_up_to_sign: bool) -> Solved {
        let (mut places, mut values) = (FxHashMap::default(), Vec::new());
        let mut index = |(example, &(_, game)): (usize, &(u128, Game))| {
            let game = if is_up_to_sign { either_sign(game) } else { game };
            let place = *places.entry(game).or_insert(values.len());
            if place == values.len() {
                values.push(Distinct { game, count: 0, example, reference: None });
            }
            values[place].count += 1;
            place as u32
        };
        let indices = part.positions.iter().enumerate().map(&mut index).collect();
        for value in &mut values {
            value.reference = self.catalogue.find(value.game);
        }
        for value in &mut values {
            value.reference = value.reference.filter(|&reference| self.catalogue.holds(reference).is_some());
        }
        Solved { number, part, values, indices }
    }

    fn record(&mut self, sweep: &dyn Sweep, solved: &[Solved]) -> Result<Record> {
        let mut record = Record { parts: solved.iter().map(|solved| solved.number).collect(), ..Record::default() };
        self.test_new_values(sweep, solved, &mut record)?;
        let mut sizes = BTreeMap::<u32, Digest>::new();
        for (digest, solved) in parallel_map(solved, |solved| self.digest(solved, sweep)).into_iter().zip(solved) {
            let total = sizes.entry(solved.part.size).or_default();
            total.counts.extend(digest.counts);
            total.matches.extend(digest.matches);
            total.hottest.absorb(digest.hottest);
            total.largest_nimber.absorb(digest.largest_nimber);
        }
        record.sizes = sizes.into_iter().map(|(size, digest)| digest.into_tally(size, sweep)).collect();
        Ok(record)
    }

    fn test_new_values(&mut self, sweep: &dyn Sweep, solved: &[Solved], record: &mut Record) -> Result<()> {
        let mut seen = FxHashSet::default();
        let new = solved.iter().flat_map(|solved| solved.values.iter().map(move |value| (value, &solved.part)));
        let new: Vec<_> = new.filter(|(value, _)| value.reference.is_none() && seen.insert(value.game)).collect();
        let batches = Vec::from_iter(new.chunks((new.len() / 256).max(1)));
        let verdicts = parallel_map(&batches, |batch| {
            let mut condition = Expression::new(&self.search.condition, "g", self.budget)?;
            let verdict = |&(value, part): &(&Distinct, &Part)| {
                let mut test = |game: Game| {
                    holds(&mut condition, game).map_err(|error| {
                        let (key, own) = part.positions[value.example];
                        let (position, game) =
                            (sweep.text(part.size, key, own != game), game.text_prefix(Style::Plain, 80));
                        error.with_context(format!("for the position {position}, where g is {game}"))
                    })
                };
                let (game, own) = (value.game, test(value.game)?);
                let negative = match sweep.is_up_to_sign() {
                    true if game == -game => Some(own),
                    true => Some(test(-game)?),
                    false => None,
                };
                let temperature = Dyadic::from_rational(&game.temperature()).expect("a temperature is dyadic");
                Ok((game, temperature, (own, negative)))
            };
            batch.iter().map(verdict).collect::<Result<Vec<_>>>()
        });
        for verdicts in verdicts {
            for (game, temperature, holds) in verdicts? {
                let facts = Facts { value: self.catalogue.enter(game, &mut record.nodes)?, temperature, holds };
                self.catalogue.learn(&facts);
                record.facts.push(facts);
            }
        }
        self.tested += new.len();
        if self.tested > VALUES_BETWEEN_CLEARINGS {
            self.tested = 0;
            cgt_core::clear_caches();
        }
        Ok(())
    }

    fn digest(&self, solved: &Solved, sweep: &dyn Sweep) -> Digest {
        let (catalogue, is_up_to_sign) = (&self.catalogue, sweep.is_up_to_sign());
        let mut digest = Digest::default();
        let facts = |value: &Distinct| {
            let reference = value.reference.or_else(|| catalogue.find(value.game))?;
            digest.counts.push((if is_up_to_sign { reference & !1 } else { reference }, value.count));
            Some((reference, catalogue.temperature(reference)?, nimber_size(value.game)))
        };
        let facts: Vec<_> = solved.values.iter().map(facts).collect::<Option<_>>().expect("every value is tested");
        let highest = facts.iter().map(|(_, temperature, _)| *temperature).max();
        for (&(key, game), &index) in solved.part.positions.iter().zip(&solved.indices) {
            checkpoint();
            let (reference, temperature, ref nimber) = facts[index as usize];
            let reference = reference ^ u32::from(game != solved.values[index as usize].game);
            if catalogue.holds(reference) == Some(true) {
                digest.matches.push((key, reference, false));
            } else if is_up_to_sign && catalogue.holds(reference ^ 1) == Some(true) {
                digest.matches.push((key, reference ^ 1, true));
            }
            // Each temperature is stored once.
            if highest.is_some_and(|highest| std::ptr::eq(highest, temperature)) {
                digest.hottest.offer(temperature, key, reference);
            }
            if let Some(nimber) = nimber {
                digest.largest_nimber.offer(nimber, key, reference);
            }
        }
        digest
    }
}

/// `n`, if the game is `*n`.
pub(crate) fn nimber_size(game: Game) -> Option<Dyadic> {
    Some(game).filter(|&game| game == -game)?.as_nimber().map(|heap| Dyadic::new(heap, 0))
}

fn holds(condition: &mut Expression, game: Game) -> Result<bool> {
    match condition.at(game.into())? {
        Value::Bool(truth) => Ok(truth),
        other => Err(Error::input(format!("the condition must be true or false, but it is a {}", other.type_name()))
            .with_hint("compare it with something, as in `temperature(g) >= 2`")),
    }
}

impl Digest {
    fn into_tally(mut self, size: u32, sweep: &dyn Sweep) -> Tally {
        self.counts.sort_unstable_by_key(|&(value, _)| value);
        let mut previous = 0;
        let counts = self.counts.chunk_by(|a, b| a.0 == b.0).map(|same| {
            (same[0].0 - std::mem::replace(&mut previous, same[0].0), same.iter().map(|(_, count)| count).sum())
        });
        let entry = |(key, value, is_turned)| {
            checkpoint();
            Entry { key, text: sweep.text(size, key, is_turned), value }
        };
        let [hottest, largest_nimber] = [self.hottest, self.largest_nimber]
            .map(|leaders| leaders.positions().iter().map(|&(key, value)| entry((key, value, false))).collect());
        let matches = self.matches.into_iter().map(entry).collect();
        Tally { size, counts: counts.collect(), matches, hottest, largest_nimber }
    }
}
