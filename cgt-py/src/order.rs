//! The order and the hash of games, short or loopy.

use std::cmp::Ordering;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use cgt_core::{Error, Form, Player};
use cgt_loopy::Loopy;
use num_rational::BigRational;

pub fn compare(first: Form, second: Form) -> Result<Option<Ordering>, Error> {
    match cgt_solve::compare(first, second) {
        Err(error) if error.is_loopy() => cgt_loopy::value(first)?.compare(&cgt_loopy::value(second)?),
        order => order,
    }
}

/// A fraction such as 1/3 is no game, and no stop: it is outside the stops, or confused with the game.
pub fn compare_with_fraction(game: Form, fraction: &BigRational) -> Result<Option<Ordering>, Error> {
    let value = cgt_loopy::value(game)?;
    let [left, right] = Player::BOTH.map(|player| {
        let stop = value.side(player)?.strong_stop(player)?;
        Ok::<_, Error>(match stop.as_short() {
            Some(number) => number.stop(player).to_rational().cmp(fraction),
            None if stop == Loopy::on() => Ordering::Greater,
            None => Ordering::Less,
        })
    });
    let (left, right) = (left?, right?);
    Ok((left == right).then_some(left))
}

/// A hash that equal values share. A game with no canonical form has only its outcome to go by.
pub fn hash(value: &Loopy) -> Result<isize, Error> {
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    Ok(match value.as_short() {
        Some(game) => hasher.hash_one(game),
        // Its address is no good, since a value is freed when nothing holds it.
        None if value.is_stopper_sided() => hasher.hash_one(serde_json::to_string(value).ok()),
        None => hasher.hash_one(value.outcome()?),
    } as isize)
}
