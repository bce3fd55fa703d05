//! One climber: what it holds, how it takes a step, and how it is stored.

use std::collections::BTreeMap;

use cgt_core::{Dyadic, Game, checkpoint};
use cgt_eval::{Number, Value};
use num_rational::BigRational;

use super::Climb;
use super::dice::Dice;
use super::space::Space;
use crate::catalogue::Catalogue;
use crate::language::{Interpreter, Language, brief};
use crate::record::{Header, Hold, Node, Record, Steps, Supplement};
use crate::{Error, Found, Result, Shard};

const PARAMETERS: &[&str] = &["g", "p"];

#[derive(Clone, PartialEq)]
struct Held {
    text: String,
    /// Its score and its value, if it meets the condition.
    worth: Option<(Number, Game)>,
}

impl Held {
    fn score(&self) -> Option<&Number> {
        self.worth.as_ref().map(|(score, _)| score)
    }
}

#[derive(Clone)]
pub(crate) struct Climber {
    number: u32,
    pub taken: u64,
    by_size: BTreeMap<u32, Held>,
}

impl Climber {
    fn new(number: u32) -> Climber {
        Climber { number, taken: 0, by_size: BTreeMap::new() }
    }

    pub fn scored_sizes(&self) -> impl Iterator<Item = u32> {
        self.by_size.iter().filter(|(_, held)| held.worth.is_some()).map(|(&size, _)| size)
    }

    pub fn found(&self) -> impl Iterator<Item = Found> {
        self.by_size.iter().filter_map(|(&size, held)| {
            let (score, value) = held.worth.clone()?;
            let temperature = Dyadic::from_rational(&value.temperature()).expect("a temperature is dyadic");
            Some(Found { position: held.text.clone(), size: Some(size), value, temperature, score: Some(score) })
        })
    }

    /// What has changed, for the journal. The values that are new to the catalogue are added to `nodes`.
    pub(super) fn steps_since(
        &self,
        before: &Climber,
        catalogue: &mut Catalogue,
        nodes: &mut Vec<Node>,
    ) -> Result<Steps> {
        let mut holds = Vec::new();
        for (&size, held) in self.by_size.iter().filter(|&(size, held)| before.by_size.get(size) != Some(held)) {
            let worth = match &held.worth {
                Some((score, value)) => Some((score.to_rational().to_string(), catalogue.enter(*value, nodes)?)),
                None => None,
            };
            holds.push(Hold { size, text: held.text.clone(), worth });
        }
        Ok(Steps { climber: self.number, taken: self.taken, holds })
    }
}

/// The climbers that a journal tells of.
pub(crate) struct Climbers {
    shard: Shard,
    count: u32,
    by_number: BTreeMap<u32, Climber>,
}

impl Climbers {
    pub fn of(header: &Header) -> Climbers {
        Climbers { shard: header.shard, count: header.parts, by_number: BTreeMap::new() }
    }

    /// Takes in a record whose nodes are in the catalogue, unless it makes no sense.
    pub fn replay(&mut self, record: Record, catalogue: &Catalogue) -> Option<()> {
        let Some(Supplement::Steps(all)) = record.supplement else { return None };
        for Steps { climber: number, taken, holds } in all {
            (number < self.count && number % self.shard.count == self.shard.index).then_some(())?;
            let climber = self.by_number.entry(number).or_insert_with(|| Climber::new(number));
            climber.taken = taken;
            for Hold { size, text, worth } in holds {
                let worth = match worth {
                    Some((score, value)) => Some((score.parse::<BigRational>().ok()?.into(), catalogue.game(value)?)),
                    None => None,
                };
                climber.by_size.insert(size, Held { text, worth });
            }
        }
        Some(())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Climber> {
        self.by_number.values()
    }

    pub(super) fn take(&mut self, number: u32) -> Climber {
        self.by_number.remove(&number).unwrap_or_else(|| Climber::new(number))
    }
}

/// All that the climbers share.
pub(super) struct Slope<'a> {
    pub climb: &'a Climb,
    language: &'a Language<'a>,
    space: Space,
    starts: Vec<String>,
}

impl<'a> Slope<'a> {
    pub fn new(climb: &'a Climb, language: &'a Language, space: Space, starts: Vec<String>) -> Result<Slope<'a>> {
        language.with(|interpreter| {
            interpreter.compile(&language.search.condition, PARAMETERS)?;
            interpreter.compile(&climb.score, PARAMETERS)
        })?;
        Ok(Slope { climb, language, space, starts })
    }

    /// Takes steps until there are enough, or a step ends when the time is up.
    pub fn climb_until(&self, climber: &mut Climber, is_time_up: impl Fn() -> bool) -> Result<()> {
        self.language.with(|interpreter| {
            while climber.taken < self.climb.steps {
                checkpoint();
                if let Some(text) = self.next(climber) {
                    let context = |error: Error| error.with_context(format!("for the position {}", brief(&text)));
                    self.offer(&text, climber, interpreter).map_err(context)?;
                }
                climber.taken += 1;
                if is_time_up() {
                    break;
                }
            }
            Ok(())
        })
    }

    /// The position that a climber tries next: its share of the starts, and then changes to what it holds.
    fn next(&self, climber: &Climber) -> Option<String> {
        let dealt = climber.taken.saturating_mul(self.climb.climbers.into()).saturating_add(climber.number.into());
        if dealt < self.starts.len() as u64 || climber.taken == 0 && !self.starts.is_empty() {
            return Some(self.starts[dealt as usize % self.starts.len()].clone());
        }
        let mut dice = Dice::new(self.climb.seed, climber.number, climber.taken);
        match climber.by_size.values().nth(dice.below(climber.by_size.len())) {
            Some(held) => self.space.changed(&held.text, &mut dice),
            None => Some(self.space.random(&mut dice)),
        }
    }

    fn offer(&self, text: &str, climber: &mut Climber, interpreter: &mut Interpreter) -> Result<()> {
        let Some((form, p)) = interpreter.read_if_legal(text, self.space.reading())? else { return Ok(()) };
        let arguments = [Value::Game(form), p];
        let score = match interpreter.holds(&self.language.search.condition, PARAMETERS, &arguments)? {
            true => Some(number(&interpreter.evaluate(&self.climb.score, PARAMETERS, &arguments)?)?),
            false => None,
        };
        let size = self.space.size(text);
        if climber.by_size.get(&size).is_none_or(|held| score.as_ref() >= held.score()) {
            let worth = score.map(|score| form.value().map(|value| (score, value))).transpose()?;
            climber.by_size.insert(size, Held { text: text.to_owned(), worth });
        }
        Ok(())
    }
}

fn number(score: &Value) -> Result<Number> {
    match score {
        Value::Number(number) => Ok(number.clone()),
        Value::Game(form) => form.value()?.as_number().map(Number::from).ok_or(Error::NotScore("game")),
        _ => Err(Error::NotScore(score.type_name())),
    }
}
