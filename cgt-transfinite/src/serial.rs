//! Serde for values. A sum is the list of its terms, each an exponent and the digits of a coefficient.
//!
//! The reader trusts nothing: it adds the parts up anew, so the result is always in lowest terms.

use cgt_core::{Error, Game};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::sum::{Sum, Term, too_large};
use crate::{Surreal, Transfinite};

const VERSION: u32 = 1;

/// More than any coefficient within the limit of size has.
const MOST_DIGITS: usize = 2_000_000;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Transfinite", deny_unknown_fields)]
struct Stored {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    numerator: Terms,
    denominator: Terms,
    nimber: Terms,
    game: Game,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Terms(Vec<(Terms, String)>);

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        VERSION => Ok(VERSION),
        other => Err(D::Error::custom(format!("this value is in format {other}, and only format {VERSION} is known"))),
    }
}

impl Terms {
    fn of(sum: &Sum) -> Terms {
        Terms(sum.terms().iter().map(|term| (Terms::of(&term.exponent), term.coefficient.to_string())).collect())
    }

    fn sum(&self) -> Result<Sum, Error> {
        let term = |(exponent, digits): &(Terms, String)| {
            if digits.len() > MOST_DIGITS {
                return Err(too_large());
            }
            let coefficient = digits.parse().map_err(|_| Error::Invalid("a coefficient is not an integer".into()))?;
            Ok(Term { exponent: exponent.ordinal()?, coefficient })
        };
        Sum::new(self.0.iter().map(term).collect::<Result<Vec<_>, Error>>()?).checked()
    }

    fn ordinal(&self) -> Result<Sum, Error> {
        let refusal = || Error::Invalid("an exponent or the size of a nimber is not an ordinal".into());
        Some(self.sum()?).filter(Sum::is_ordinal).ok_or_else(refusal)
    }
}

impl Stored {
    fn value(&self) -> Result<Transfinite, Error> {
        let number = Surreal::whole(self.numerator.sum()?).over(&Surreal::whole(self.denominator.sum()?))?;
        let nimber = Transfinite::nimber(&crate::Ordinal(self.nimber.ordinal()?));
        Transfinite::from(number).plus(&nimber)?.plus(&self.game.into())
    }
}

impl Serialize for Transfinite {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [numerator, denominator, nimber] = [&self.number.top, &self.number.bottom, &self.heap.0].map(Terms::of);
        Stored { version: VERSION, numerator, denominator, nimber, game: self.game }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Transfinite {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Transfinite, D::Error> {
        Stored::deserialize(deserializer)?.value().map_err(D::Error::custom)
    }
}
