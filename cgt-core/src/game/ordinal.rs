//! The ordinal sum, `G:H = {GL, G:HL | GR, G:HR}`: a move in the base `G` wipes out `H`.
//!
//! It depends on `H` only through its value, and on `G` only through the values of its options.

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use crate::{Dyadic, Error, Game, Player, recurse};

const MOST_HALVINGS: u64 = 1 << 26;
const MOST_DAYS: u32 = 1 << 20;

impl Game {
    /// `self:branch`, where the base is this canonical form. For any other base see [`Form`](crate::Form).
    pub fn ordinal_sum(self, branch: Game) -> Result<Game, Error> {
        // One Nim heap on top of another is a heap of all their counters.
        if let (Some(base), Some(branch)) = (self.as_nimber(), branch.as_nimber()) {
            return Ok(Game::nimber(base + branch));
        }
        if let Some(base) = self.as_number() {
            if let Some(branch) = branch.as_number() {
                return base.ordinal_sum(&branch).map(Game::from);
            }
            // Nobody would move in a number while an all-small game is there to be played.
            if self == Game::ZERO || branch.is_all_small() {
                return Ok(self + branch);
            }
        }
        let [left, right] = Player::BOTH.map(|player| self.listed_options(player));
        on_options([left?, right?], branch)
    }
}

impl Dyadic {
    /// `self:branch` for the canonical form of `self`: the number whose sign expansion is one after the other.
    pub fn ordinal_sum(&self, branch: &Dyadic) -> Result<Dyadic, Error> {
        if *branch < Dyadic::ZERO {
            return Ok(-(-self).ordinal_sum(&-branch)?);
        }
        let Some(above) = self.option(Player::Right) else { return Ok(self + branch) };
        // Each whole unit of the branch halves the gap to the number above, and its fraction goes on from there.
        let whole = branch.floor();
        let halvings = whole.to_u64().filter(|&halvings| halvings <= MOST_HALVINGS).ok_or_else(|| {
            Error::Limit(format!("this ordinal sum is a number of more than {MOST_HALVINGS} binary digits"))
        })?;
        let share = (&Dyadic::from(whole + 2) - branch) * Dyadic::new(BigInt::from(1), halvings + 1);
        Ok(&above - &((&above - self) * share))
    }
}

/// `G:branch`, where the options of `G` have these values.
pub(crate) fn on_options(base: [Vec<Game>; 2], branch: Game) -> Result<Game, Error> {
    fn sum(base: &[Vec<Game>; 2], branch: Game, known: &mut FxHashMap<Game, Game>) -> Result<Game, Error> {
        if let Some(&value) = known.get(&branch) {
            return Ok(value);
        }
        let mut sides = base.clone();
        for player in Player::BOTH {
            for option in branch.listed_options(player)? {
                sides[player].push(recurse(|| sum(base, option, known))?);
            }
        }
        let [left, right] = sides;
        let value = Game::new(left, right);
        known.insert(branch, value);
        Ok(value)
    }
    if branch.birthday() > MOST_DAYS.into() {
        return Err(Error::Limit(format!(
            "on this base, the second part of an ordinal sum must be born by day {MOST_DAYS}"
        )));
    }
    sum(&base, branch, &mut FxHashMap::default())
}
