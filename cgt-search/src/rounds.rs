//! A sweep goes in rounds of a second or so: solve some parts on every thread, test the values that are new, and tally
//! the parts into one record.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use cgt_core::{Dyadic, Game, Style, checkpoint, parallel_map, report};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::catalogue::{Catalogue, either_sign};
use crate::condition::Condition;
use crate::earlier::Earlier;
use crate::journal::encoded;
use crate::language::{Language, Reading, brief};
use crate::record::{Entry, Facts, Leaders, PartValues, Record, Reference, Supplement, Tally};
use crate::sweep::{Part, Sweep};
use crate::{Error, Result};

/// No part is started this long into a round. Slow parts get longer rounds, so that threads seldom wait for the last.
const SHORTEST_ROUND: Duration = Duration::from_secs(1);
const LONGEST_ROUND: Duration = Duration::from_secs(30);
/// A stop loses the round in hand. So rounds start this short and double, and even a brief run keeps most of its work.
const FIRST_ROUND: Duration = Duration::from_millis(10);
const MOST_POSITIONS_IN_A_ROUND: usize = 1 << 23;
const MOST_PARTS_IN_A_ROUND: usize = 1 << 12;
/// What testing values leaves in the caches, thermographs above all, is freed after so many.
const VALUES_BETWEEN_CLEARINGS: usize = 1 << 21;

pub(crate) struct Rounds<'a> {
    language: &'a Language<'a>,
    sweep: &'a dyn Sweep,
    condition: &'a Condition,
    earlier: &'a Earlier,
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
    /// If the condition sees positions, whether it holds of each as it stands or else turned.
    verdicts: Option<Vec<Verdict>>,
}

#[derive(Clone, Copy)]
enum Verdict {
    Fails,
    Holds,
    HoldsTurned,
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

impl<'a> Rounds<'a> {
    pub fn new(
        language: &'a Language,
        sweep: &'a dyn Sweep,
        condition: &'a Condition,
        earlier: &'a Earlier,
        catalogue: Catalogue,
    ) -> Rounds<'a> {
        Rounds { language, sweep, condition, earlier, catalogue: catalogue.indexed(), round: FIRST_ROUND, tested: 0 }
    }

    /// Does the parts that wait, which are the last of `total`, and gives each round's record to `keep`.
    pub fn run(
        mut self,
        mut waiting: VecDeque<u32>,
        total: u64,
        mut keep: impl FnMut(Record, &Catalogue) -> Result<()>,
    ) -> Result<()> {
        while !waiting.is_empty() {
            let (solved, failure) = self.solve_some(&mut waiting, total);
            if !solved.is_empty() {
                keep(self.record(&solved)?, &self.catalogue)?;
            }
            failure?;
        }
        Ok(())
    }

    /// Solves parts from the front of the queue for one round. Those before a failure are not lost.
    fn solve_some(&mut self, waiting: &mut VecDeque<u32>, total: u64) -> (Vec<Solved>, Result<()>) {
        let start = Instant::now();
        let (done, positions, has_failed) =
            (AtomicU64::new(total - waiting.len() as u64), AtomicUsize::new(0), AtomicBool::new(false));
        let offered: Vec<u32> = waiting.drain(..waiting.len().min(MOST_PARTS_IN_A_ROUND)).collect();
        let outcomes = parallel_map(&offered, |&number| {
            let began = start.elapsed();
            let is_over = began > self.round || positions.load(Relaxed) > MOST_POSITIONS_IN_A_ROUND;
            if number != offered[0] && (is_over || has_failed.load(Relaxed)) {
                return None;
            }
            report("parts searched", done.load(Relaxed), Some(total));
            let solved = self.solve(number);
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

    fn solve(&self, number: u32) -> Result<Solved> {
        let part = match self.earlier.part(number, self.sweep)? {
            Some(part) => part,
            None => self.sweep.solve(number, &|text| self.earlier.value(text))?,
        };
        let mut solved = self.group(number, part);
        if self.condition.sees_positions() {
            solved.verdicts = Some(self.test_positions(&solved)?);
        }
        Ok(solved)
    }

    fn group(&self, number: u32, part: Part) -> Solved {
        let is_up_to_sign = self.sweep.is_up_to_sign();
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
        Solved { number, part, values, indices, verdicts: None }
    }

    fn test_positions(&self, Solved { part, values, indices, .. }: &Solved) -> Result<Vec<Verdict>> {
        let (sweep, condition) = (self.sweep, self.condition);
        let images = &[Verdict::Holds, Verdict::HoldsTurned][..1 + usize::from(sweep.is_up_to_sign())];
        // Whether each distinct value, and its negative, passes the first test.
        let known = |value: &Distinct, sign| self.catalogue.holds(value.reference? ^ sign);
        let mut passes = Vec::from_iter(values.iter().map(|value| [known(value, 0), known(value, 1)]));
        self.language.with(|interpreter| {
            let verdict = |(&(key, own), &index): (&(u128, Game), &u32)| {
                for (&image, (game, is_turned)) in images.iter().zip([(own, false), (-own, true)]) {
                    checkpoint();
                    let text = || sweep.text(part.size, key, is_turned);
                    let passed = &mut passes[index as usize][usize::from(game != values[index as usize].game)];
                    let mut test = || {
                        let is_passed = passed.map_or_else(|| condition.holds_of_value(game, interpreter), Ok)?;
                        *passed = Some(is_passed);
                        Ok(is_passed && condition.holds_of_position(&text(), sweep.reading(), game, interpreter)?)
                    };
                    if test().map_err(|error| blame(error, &text(), game))? {
                        return Ok(image);
                    }
                }
                Ok(Verdict::Fails)
            };
            part.positions.iter().zip(indices).map(verdict).collect()
        })
    }

    fn record(&mut self, solved: &[Solved]) -> Result<Record> {
        let mut record = Record { parts: solved.iter().map(|solved| solved.number).collect(), ..Record::default() };
        self.test_new_values(solved, &mut record)?;
        let mut values = Vec::new();
        let mut sizes = BTreeMap::<u32, Digest>::new();
        for ((digest, own), solved) in parallel_map(solved, |solved| self.digest(solved)).into_iter().zip(solved) {
            values.push(own);
            let total = sizes.entry(solved.part.size).or_default();
            total.counts.extend(digest.counts);
            total.matches.extend(digest.matches);
            total.hottest.absorb(digest.hottest);
            total.largest_nimber.absorb(digest.largest_nimber);
        }
        record.sizes = sizes.into_iter().map(|(size, digest)| digest.into_tally(size, self.sweep)).collect();
        record.supplement = Some(Supplement::Values(values));
        Ok(record)
    }

    fn test_new_values(&mut self, solved: &[Solved], record: &mut Record) -> Result<()> {
        let sweep = self.sweep;
        let mut seen = FxHashSet::default();
        let new = solved.iter().flat_map(|solved| solved.values.iter().map(move |value| (value, &solved.part)));
        let new: Vec<_> = new.filter(|(value, _)| value.reference.is_none() && seen.insert(value.game)).collect();
        let batches = Vec::from_iter(new.chunks((new.len() / 256).max(1)));
        let verdicts = parallel_map(&batches, |batch| {
            self.language.with(|interpreter| {
                let verdict = |&(value, part): &(&Distinct, &Part)| {
                    let mut test = |game: Game| {
                        self.condition.holds_of_value(game, interpreter).map_err(|error| {
                            let (key, own) = part.positions[value.example];
                            blame(error, &sweep.text(part.size, key, own != game), game)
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
            })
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

    fn digest(&self, solved: &Solved) -> (Digest, PartValues) {
        let (catalogue, is_up_to_sign) = (&self.catalogue, self.sweep.is_up_to_sign());
        let mut digest = Digest::default();
        let facts = |value: &Distinct| {
            let reference = value.reference.or_else(|| catalogue.find(value.game))?;
            digest.counts.push((if is_up_to_sign { reference & !1 } else { reference }, value.count));
            Some((reference, catalogue.temperature(reference)?, nimber_size(value.game)))
        };
        let facts: Vec<_> = solved.values.iter().map(facts).collect::<Option<_>>().expect("every value is tested");
        let highest = facts.iter().map(|(_, temperature, _)| *temperature).max();
        let mut references = Vec::with_capacity(solved.indices.len());
        for (place, (&(key, game), &index)) in solved.part.positions.iter().zip(&solved.indices).enumerate() {
            checkpoint();
            let (reference, temperature, ref nimber) = facts[index as usize];
            let reference = reference ^ u32::from(game != solved.values[index as usize].game);
            references.push(reference);
            let verdict = match &solved.verdicts {
                Some(verdicts) => verdicts[place],
                None if catalogue.holds(reference) == Some(true) => Verdict::Holds,
                None if is_up_to_sign && catalogue.holds(reference ^ 1) == Some(true) => Verdict::HoldsTurned,
                None => Verdict::Fails,
            };
            match verdict {
                Verdict::Fails => {}
                Verdict::Holds => digest.matches.push((key, reference, false)),
                Verdict::HoldsTurned => digest.matches.push((key, reference ^ 1, true)),
            }
            // Each temperature is stored once.
            if highest.is_some_and(|highest| std::ptr::eq(highest, temperature)) {
                digest.hottest.offer(temperature, key, reference);
            }
            if let Some(nimber) = nimber {
                digest.largest_nimber.offer(nimber, key, reference);
            }
        }
        let line = |&(key, _): &(u128, Game)| (key as u32, self.sweep.text(0, key, false));
        let are_lines = self.sweep.reading() == Reading::Either;
        let lines = if are_lines { solved.part.positions.iter().map(line).collect() } else { Vec::new() };
        (digest, PartValues { encoded: encoded(&references), lines })
    }
}

/// `n`, if the game is `*n`.
pub(crate) fn nimber_size(game: Game) -> Option<Dyadic> {
    Some(game).filter(|&game| game == -game)?.as_nimber().map(|heap| Dyadic::new(heap, 0))
}

fn blame(error: Error, position: &str, game: Game) -> Error {
    error.with_context(format!(
        "for the position {}, where g is {}",
        brief(position),
        game.text_prefix(Style::Plain, 80)
    ))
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
