//! Playing a sum of hot games for the best score, without adding its parts.
//!
//! Play ends when every part is a number, and the *score* is their sum. So the best score is a stop.
//!
//! ```
//! use cgt_core::{Dyadic, Form, Game, Player};
//! use cgt_games::hot::{HotSum, Strategy};
//!
//! let switches = (1..=100).map(|n| Form::from(Game::new([Game::from(n)], [Game::from(-n)])));
//! let plan = HotSum::new(switches.sum())?.plan(Strategy::Thermostrat, Player::Left)?.unwrap();
//! assert_eq!(plan.chosen.words(), "in part 100, move to 100");
//! assert_eq!(plan.score, Some(Dyadic::ONE));
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod chilling;
mod compound;
mod dissociation;
mod parts;
mod perfect;
mod rules;
mod walls;

use std::sync::Arc;

use cgt_core::{Dyadic, Error, Form, Game, Player};
use cgt_solve::{Term, sums, terms};

pub use self::chilling::warm;
pub use self::compound::CompoundThermograph;
pub(super) use self::parts::{Change, are_scored, pieces};
pub use self::parts::{bounds, is_scored};
pub use self::rules::Strategy;
use self::walls::Walls;
use super::moves::Move;

/// Says which moves may be chosen.
type Allowed<'a> = &'a dyn Fn(&Move) -> bool;

/// A sum, with each of its components valued alone.
#[derive(Clone, Debug)]
pub struct HotSum {
    terms: Arc<[Term]>,
    /// The place of each component's term, and the component.
    parts: Vec<(usize, Form)>,
    values: Vec<Game>,
}

/// The move that a strategy makes, and what is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The move.
    pub chosen: Move,
    /// The temperature at which it is orthodox. Perfect play has none.
    pub tax: Option<Dyadic>,
    /// A score that the player is sure of by keeping to the strategy, if a theorem or a search gives one.
    pub score: Option<Dyadic>,
}

impl HotSum {
    /// Takes `form` apart, and values the parts.
    pub fn new(form: Form) -> Result<HotSum, Error> {
        HotSum::valued(terms(form)?.into(), &Form::value)
    }

    /// The same, but a part that has only bounds counts as what `player` can be sure of.
    #[doc(hidden)]
    pub fn at_worst_for(form: Form, player: Player) -> Result<HotSum, Error> {
        HotSum::as_seen_by(&terms(form)?.into(), player)
    }

    pub(super) fn as_seen_by(terms: &Arc<[Term]>, player: Player) -> Result<HotSum, Error> {
        HotSum::valued(Arc::clone(terms), &|part| Ok(bounds(part)?[player]))
    }

    fn valued(terms: Arc<[Term]>, value: &dyn Fn(Form) -> Result<Game, Error>) -> Result<HotSum, Error> {
        let mut parts = Vec::new();
        for (index, term) in terms.iter().enumerate() {
            parts.extend(pieces(term.form())?.into_iter().map(|part| (index, part)));
            parts::check_count(parts.len())?;
        }
        let values = parts.iter().map(|&(_, part)| value(part)).collect::<Result<_, _>>()?;
        Ok(HotSum { terms, parts, values })
    }

    /// The value of each component.
    pub fn values(&self) -> &[Game] {
        &self.values
    }

    /// The sum of the means.
    pub fn mean(&self) -> Dyadic {
        sums::mean(&self.values)
    }

    /// The highest temperature of any part, or 0 if none is hot.
    pub fn temperature(&self) -> Result<Dyadic, Error> {
        walls::highest_temperature(&self.values)
    }

    /// The sum cooled by 1. Cooling is linear, so the parts are cooled and only then added.
    pub fn chilled(&self) -> Result<Game, Error> {
        self.values.iter().map(|value| value.cool(&Dyadic::ONE)).sum()
    }

    /// The score when `first` starts and both play perfectly.
    pub fn best_score(&self, first: Player) -> Dyadic {
        chilling::stop(&self.values, first)
    }

    /// The thermograph that thermostrat reads for `player`.
    pub fn compound_thermograph(&self, player: Player) -> Result<CompoundThermograph, Error> {
        CompoundThermograph::of(&self.values, player)
    }

    /// The temperatures from the highest down, each with the infinitesimal that it heats. With the mean they add up to
    /// the sum.
    pub fn dissociation(&self) -> Result<Vec<(Dyadic, Game)>, Error> {
        dissociation::of(&self.values)
    }

    /// The moves that are best when each costs `tax`, in every part that is at least that hot or else in the hottest.
    pub fn orthodox_moves(&self, player: Player, tax: &Dyadic) -> Result<Vec<Move>, Error> {
        if *tax < Dyadic::ZERO {
            return Err(Error::Undefined("an ambient temperature is 0 or more".into()));
        }
        let (least, mut orthodox) = (self.temperature()?.min(tax.clone()), Vec::new());
        let mut changes = (usize::MAX, Vec::new());
        for (place, &(term, _)) in self.parts.iter().enumerate() {
            let is_repeat = place > 0 && self.parts[place - 1] == self.parts[place];
            if is_repeat || self.values[place].is_number() || Walls::of(self.values[place])?.temperature < least {
                continue;
            }
            if changes.0 != term {
                changes = (term, Change::all(&self.terms, term, player)?);
            }
            let mut worths = Vec::new();
            for (chosen, value) in self.moves_in(place, &changes.1)? {
                worths.push((Walls::of(value)?.worth_to(player, tax), chosen));
            }
            let best = worths.iter().map(|(worth, _)| worth).max().cloned();
            orthodox
                .extend(worths.into_iter().filter(|(worth, _)| Some(worth) == best.as_ref()).map(|(_, chosen)| chosen));
        }
        Ok(orthodox)
    }

    /// The move with which `player` starts, unless every part is a number.
    pub fn plan(&self, strategy: Strategy, player: Player) -> Result<Option<Plan>, Error> {
        let plan = self.plan_among(strategy, player, &self.temperature()?, &[], &|_| true)?;
        let score = self.guarantee(strategy, player, player)?;
        match plan {
            Some(plan) if plan.score.is_none() || plan.score == score => Ok(Some(Plan { score, ..plan })),
            None if self.values.iter().all(|value| value.is_number()) => Ok(None),
            _ => Err(Error::Undefined(
                "the move that is needed leads to a position whose bounds are too far apart".into(),
            )),
        }
    }

    /// Sentestrat's move later in the game, when the opponent has just moved in the term at the place `answered`.
    #[doc(hidden)]
    pub fn sentestrat(&self, player: Player, ambient: &Dyadic, answered: Option<usize>) -> Result<Option<Plan>, Error> {
        if *ambient < Dyadic::ZERO {
            return Err(Error::Undefined("an ambient temperature is 0 or more".into()));
        } else if answered.is_some_and(|term| term >= self.terms.len()) {
            return Err(Error::Undefined(format!("the parts of this sum are numbered from 1 to {}", self.terms.len())));
        }
        let fresh: Vec<_> = (0..self.parts.len()).filter(|&place| Some(self.parts[place].0) == answered).collect();
        self.plan_among(Strategy::Sentestrat, player, ambient, &fresh, &|_| true)
    }

    /// The score that `player` is sure of by a theorem about the strategy, when `first` starts. Hotstrat has no theorem.
    pub fn guarantee(&self, strategy: Strategy, player: Player, first: Player) -> Result<Option<Dyadic>, Error> {
        if strategy == Strategy::Perfect {
            return Ok(Some(self.best_score(first)));
        }
        rules::promise(strategy, &self.values, player, first)
    }

    /// The score that the strategy gets against an opponent who knows it and plays perfectly. Every line is searched.
    pub fn score_of(&self, strategy: Strategy, player: Player, first: Player) -> Result<Dyadic, Error> {
        if strategy == Strategy::Perfect {
            return Ok(self.best_score(first));
        }
        rules::worst_score(strategy, &self.values, player, first)
    }

    /// The places of the parts that `earlier` does not have.
    pub(super) fn parts_since(&self, earlier: &HotSum) -> Vec<usize> {
        let old: rustc_hash::FxHashSet<_> = earlier.parts.iter().collect();
        (0..self.parts.len()).filter(|&place| !old.contains(&self.parts[place])).collect()
    }

    /// `fresh` holds the places of the parts that the opponent has just left.
    pub(super) fn plan_among(
        &self,
        strategy: Strategy,
        player: Player,
        ambient: &Dyadic,
        fresh: &[usize],
        is_allowed: Allowed,
    ) -> Result<Option<Plan>, Error> {
        if strategy == Strategy::Perfect {
            return self.best_plan(player, is_allowed);
        }
        let Some(choice) = rules::choose(strategy, &self.values, player, ambient, fresh)? else { return Ok(None) };
        let moves = self.moves_in(choice.place, &Change::all(&self.terms, self.parts[choice.place].0, player)?)?;
        // For each canonical option, some move of the position is at least as good.
        let chosen =
            moves.into_iter().find(|(chosen, value)| player.likes(*value, choice.option) && is_allowed(chosen));
        Ok(chosen.map(|(chosen, _)| Plan { chosen, tax: Some(choice.tax), score: None }))
    }

    /// The moves in the part at `place`, each with what its player can be sure that the part becomes.
    fn moves_in(&self, place: usize, changes: &[Change]) -> Result<Vec<(Move, Game)>, Error> {
        let part = self.parts[place].1;
        let here = changes.iter().filter(|change| change.removes(part));
        here.map(|change| Ok((change.chosen.clone(), change.leaves_of(Some(part), change.chosen.player())?))).collect()
    }
}
