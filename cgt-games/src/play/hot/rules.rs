//! The strategies, as rules for choosing among values, and the scores that they get.

use std::fmt;
use std::str::FromStr;

use cgt_core::{Dyadic, Error, Game, Player, Table, checkpoint, recurse};
use cgt_solve::sums;

use super::CompoundThermograph;
use super::walls::{Walls, highest_temperature, options_from_the_best};

/// The search of every line of play goes no further than this many parts that are no numbers.
const MOST_SEARCHED: usize = 64;

/// A way of choosing moves in a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Play in the hottest part, at its temperature.
    Hotstrat,
    /// The *ambient* is the lowest that the highest temperature has been. If the opponent has just left a part that is
    /// hotter than that, answer there, and else play in the hottest. Either way, play at the ambient.
    Sentestrat,
    /// Play at the [peak](CompoundThermograph::peak) of the compound thermograph, in the part that is widest there.
    Thermostrat,
    /// Search for the best score.
    Perfect,
}

const NAMES: [(&str, Strategy); 4] = [
    ("hotstrat", Strategy::Hotstrat),
    ("sentestrat", Strategy::Sentestrat),
    ("thermostrat", Strategy::Thermostrat),
    ("perfect", Strategy::Perfect),
];

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(name: &str) -> Result<Strategy, Error> {
        let found = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        let unknown = || Error::Invalid("a strategy is hotstrat, sentestrat, thermostrat or perfect".into());
        found.map(|&(_, strategy)| strategy).ok_or_else(unknown)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[*self as usize].0)
    }
}

/// A move to a canonical option of the value at `place`, which is orthodox at `tax`.
pub(super) struct Choice {
    pub place: usize,
    pub option: Game,
    pub tax: Dyadic,
}

/// What a strategy other than perfect play does, unless every value is a number. The opponent has just left the values
/// at the places in `fresh`. Ties do not depend on the order of the values.
pub(super) fn choose(
    strategy: Strategy,
    values: &[Game],
    player: Player,
    ambient: &Dyadic,
    fresh: &[usize],
) -> Result<Option<Choice>, Error> {
    let highest = highest_temperature(values)?;
    let tax = match strategy {
        Strategy::Thermostrat => CompoundThermograph::of(values, player)?.peak().0,
        Strategy::Sentestrat => highest.min(ambient.clone()),
        _ => highest,
    };
    let mut ranked = Vec::new();
    for (place, &value) in values.iter().enumerate().filter(|(_, value)| !value.is_number()) {
        checkpoint();
        let walls = Walls::of(value)?;
        let is_threat = strategy == Strategy::Sentestrat && walls.temperature > tax && fresh.contains(&place);
        let width = if strategy == Strategy::Thermostrat { walls.width.at(&tax) } else { Dyadic::ZERO };
        ranked.push(((is_threat, width, walls.temperature.clone()), place));
    }
    let best = ranked.iter().rev().max_by(|a, b| a.0.cmp(&b.0).then_with(|| values[b.1].structural_cmp(values[a.1])));
    let Some(&(_, place)) = best else { return Ok(None) };
    let option = options_from_the_best(values[place], player, &tax)?.first().copied();
    Ok(option.map(|option| Choice { place, option, tax }))
}

/// The score that the theorem about a strategy promises, if it has one (Winning Ways, chapter 6; Berlekamp 1996).
pub(super) fn promise(
    strategy: Strategy,
    values: &[Game],
    player: Player,
    first: Player,
) -> Result<Option<Dyadic>, Error> {
    Ok(match (strategy, player == first) {
        (Strategy::Sentestrat, true) => Some(sums::mean(values)),
        (Strategy::Sentestrat, false) => Some(sums::mean(values) - player.favour(highest_temperature(values)?)),
        (Strategy::Thermostrat, true) => Some(CompoundThermograph::of(values, player)?.peak().1),
        (Strategy::Thermostrat, false) => Some(CompoundThermograph::of(values, player)?.score_moving_second()),
        _ => None,
    })
}

/// The score of a strategy against the best of all the opponent's canonical moves.
pub(super) fn worst_score(strategy: Strategy, values: &[Game], player: Player, first: Player) -> Result<Dyadic, Error> {
    if values.iter().filter(|value| !value.is_number()).count() > MOST_SEARCHED {
        return Err(Error::Limit(format!("every line of play is searched in at most {MOST_SEARCHED} parts")));
    }
    Duel { strategy, player, known: Table::new() }.score(values.to_vec(), first, &highest_temperature(values)?, None)
}

/// The values that are no numbers, who is to move, the ambient, and the value that is to be answered.
type State = (Vec<Game>, Player, Dyadic, Option<Game>);

struct Duel {
    strategy: Strategy,
    player: Player,
    known: Table<State, Dyadic>,
}

impl Duel {
    fn score(
        &mut self,
        values: Vec<Game>,
        mover: Player,
        ambient: &Dyadic,
        last: Option<Game>,
    ) -> Result<Dyadic, Error> {
        let (numbers, mut values): (Vec<_>, Vec<_>) = values.into_iter().partition(|value| value.is_number());
        if values.is_empty() {
            return Ok(sums::mean(&numbers));
        }
        values.sort_by(|a, b| a.structural_cmp(*b));
        let state = match self.strategy {
            Strategy::Sentestrat => {
                let ambient = highest_temperature(&values)?.min(ambient.clone());
                (values, mover, ambient, last.filter(|last| last.is_hot()))
            }
            _ => (values, mover, Dyadic::ZERO, None),
        };
        if let Some(score) = self.known.get(&state) {
            return Ok(score + &sums::mean(&numbers));
        }
        let score = recurse(|| self.score_by_moves(&state))?;
        self.known.insert(state, score.clone());
        Ok(score + sums::mean(&numbers))
    }

    fn score_by_moves(&mut self, (values, mover, ambient, last): &State) -> Result<Dyadic, Error> {
        let mut moves = Vec::new();
        if *mover == self.player {
            let fresh = Vec::from_iter(values.iter().position(|&value| Some(value) == *last));
            moves.extend(
                choose(self.strategy, values, *mover, ambient, &fresh)?.map(|choice| (choice.place, choice.option)),
            );
        } else {
            for (place, value) in values.iter().enumerate() {
                moves.extend(value.listed_options(*mover)?.into_iter().map(|option| (place, option)));
            }
        }
        let mut best = None;
        for (place, option) in moves {
            let after = [&values[..place], &[option], &values[place + 1..]].concat();
            let score = self.score(after, mover.opponent(), ambient, Some(option).filter(|_| *mover != self.player))?;
            best = best.max(Some(mover.favour(score)));
        }
        Ok(mover.favour(best.expect("both players can move in a game that is no number")))
    }
}
