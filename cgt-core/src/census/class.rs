//! Classes of values. Some of them can be listed or counted on days that cannot be listed whole.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigUint;

use super::all_small::AllSmall;
use super::days::{LAST_DAY, day};
use super::{count_self_negatives, reduced};
use crate::{Dyadic, Error, Game, checkpoint};

/// The last day whose numbers, or nimbers, are listed: about two million of either.
const LAST_DAY_OF_NUMBERS: u64 = 20;
const LAST_DAY_OF_NIMBERS: u64 = 1 << 21;

/// A kind of value. It displays as, and parses from, its name, such as `all-small`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Class {
    /// Every value.
    All,
    /// The numbers, which are the cold values.
    Number,
    /// `*n`, with 0.
    Nimber,
    /// In every subposition both players can move, or neither can.
    AllSmall,
    /// Both stops are 0.
    Infinitesimal,
    /// `G = -G`.
    SelfNegative,
    /// The temperature is above 0.
    Hot,
    /// The temperature is 0.
    Tepid,
    /// The reduced canonical forms: one for each value up to an infinitesimal.
    Reduced,
}

impl Class {
    /// Every class.
    pub const EVERY: &[Class] = &[
        Class::All,
        Class::Number,
        Class::Nimber,
        Class::AllSmall,
        Class::Infinitesimal,
        Class::SelfNegative,
        Class::Hot,
        Class::Tepid,
        Class::Reduced,
    ];

    /// Its name, such as `all-small`.
    pub fn name(self) -> &'static str {
        match self {
            Class::All => "all",
            Class::Number => "number",
            Class::Nimber => "nimber",
            Class::AllSmall => "all-small",
            Class::Infinitesimal => "infinitesimal",
            Class::SelfNegative => "self-negative",
            Class::Hot => "hot",
            Class::Tepid => "tepid",
            Class::Reduced => "reduced",
        }
    }

    /// Whether `game` is of this class.
    pub fn contains(self, game: Game) -> bool {
        match self {
            Class::All => true,
            Class::Number => game.is_number(),
            Class::Nimber => game.is_nimber(),
            Class::AllSmall => game.is_all_small(),
            Class::Infinitesimal => game.is_infinitesimal(),
            Class::SelfNegative => game == -game,
            Class::Hot => game.is_hot(),
            Class::Tepid => !game.is_hot() && !game.is_number(),
            Class::Reduced => game == game.reduced(),
        }
    }

    /// Its values born by day `n`, each after all that are less than it.
    ///
    /// # Errors
    ///
    /// [`Error::Limit`] if there are too many to list.
    pub fn born_by(self, n: u64) -> Result<Vec<Game>, Error> {
        let too_many =
            |reason: &str| Err(Error::Limit(format!("the {self} values of day {n} cannot be listed: {reason}")));
        match (self, n) {
            (Class::All, _) => day(n),
            (_, ..=LAST_DAY) => Ok(day(n)?.into_iter().filter(|&game| self.contains(game)).collect()),
            (Class::AllSmall, 4) => Ok(AllSmall::after(&self.born_by(3)?)?.values()),
            (Class::Reduced, 4) => reduced::after(&self.born_by(3)?),
            (Class::Number, ..=LAST_DAY_OF_NUMBERS) => Ok(numbers(n)),
            (Class::Nimber, ..=LAST_DAY_OF_NIMBERS) => {
                Ok((0..=n).inspect(|_| checkpoint()).map(Game::nimber).collect())
            }
            (Class::SelfNegative, 4) => too_many("there are over 10^17, which can only be counted"),
            (Class::Number, _) => too_many(&format!("the limit is day {LAST_DAY_OF_NUMBERS}")),
            (Class::Nimber, _) => too_many(&format!("the limit is day {LAST_DAY_OF_NIMBERS}")),
            (Class::AllSmall | Class::Reduced, _) => too_many("the limit is day 4"),
            _ => too_many(&format!("the limit is day {LAST_DAY}")),
        }
    }

    /// How many of its values are born by day `n`. The self-negative ones of day 4 take minutes.
    ///
    /// # Errors
    ///
    /// [`Error::Limit`] if there are too many to count.
    pub fn count_born_by(self, n: u64) -> Result<BigUint, Error> {
        Ok(match (self, n) {
            (Class::AllSmall, 4) => AllSmall::after(&self.born_by(3)?)?.count().into(),
            (Class::SelfNegative, 4..) => count_self_negatives(n)?.into_iter().map(|kind| kind.count).sum(),
            _ => self.born_by(n)?.len().into(),
        })
    }
}

/// Each day adds a number in every gap, and one beyond each end.
fn numbers(days: u64) -> Vec<Game> {
    let mut numbers = vec![Dyadic::ZERO];
    for today in 1..=days as i64 {
        let gaps = numbers.windows(2).flat_map(|pair| [pair[0].clone(), (&pair[0] + &pair[1]).half()]);
        numbers =
            [-today].into_iter().map(Dyadic::from).chain(gaps).chain([today - 1, today].map(Dyadic::from)).collect();
    }
    numbers.into_iter().inspect(|_| checkpoint()).map(Game::from).collect()
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Class {
    type Err = Error;

    /// Case, a plural and `_` or a space for `-` do not matter, and `cold` is `number`.
    fn from_str(text: &str) -> Result<Class, Error> {
        let name = text.trim().to_lowercase().replace(['_', ' '], "-").replace("cold", "number");
        let found = Class::EVERY.iter().find(|class| class.name() == name.strip_suffix('s').unwrap_or(&name));
        found.copied().ok_or_else(|| {
            let names: Vec<_> = Class::EVERY.iter().map(|class| class.name()).collect();
            Error::Invalid(format!("the classes are {}", names.join(", ")))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_by_gaps_are_those_of_each_whole_day() {
        for n in 0..=3 {
            assert_eq!(numbers(n), Class::Number.born_by(n).unwrap());
        }
        let day_9 = Class::Number.born_by(9).unwrap();
        assert!(day_9.len() == 1023 && day_9.is_sorted_by(|a, b| a < b));
        assert!(day_9.iter().all(|number| number.birthday() <= 9u8.into()));
    }

    #[test]
    fn each_class_parses_from_its_name() {
        assert!(Class::EVERY.iter().all(|&class| class.name().parse() == Ok(class)));
        assert_eq!(
            ["All small", "nimbers", "cold"].map(str::parse),
            [Class::AllSmall, Class::Nimber, Class::Number].map(Ok)
        );
        assert!("warm".parse::<Class>().is_err());
    }
}
