//! What rulesets share in listing moves and in reading the one that a player typed.

use std::ops::RangeInclusive;

use cgt_core::{Error, reserve};

const MOST_MOVES: u64 = 1 << 22;
const MOST_BYTES: u64 = 1 << 30;

/// Asks for room to list so many moves, each to a position of about `bytes`.
pub(crate) fn make_room(moves: u64, bytes: usize) -> Result<(), Error> {
    let total = moves.saturating_mul(bytes as u64);
    if moves > MOST_MOVES {
        return Err(Error::Limit(format!("this position has more than {MOST_MOVES} moves, too many to list")));
    } else if total > MOST_BYTES {
        return Err(Error::Limit("the moves of this position would take more than 1 GB to list".into()));
    } else if total > 1 << 16 {
        reserve(total as usize);
    }
    Ok(())
}

/// The runs of letters and digits in a typed move.
pub(crate) fn words(typed: &str) -> Vec<&str> {
    typed.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// The index of the `thing` that a player named by its number, of `count` that are numbered from 1.
pub(crate) fn numbered(thing: &str, number: usize, count: usize) -> Result<usize, Error> {
    number.checked_sub(1).filter(|&index| index < count).ok_or_else(|| {
        Error::Invalid(match count {
            0 => format!("There is no {thing} left."),
            1 => format!("There is no {thing} {number}: only {thing} 1 is left."),
            _ => format!("There is no {thing} {number}: they are numbered from 1 to {count}."),
        })
    })
}

/// The counts that a code writes as `3`, `1-5` or `2+`. The last kind ends at `usize::MAX`.
pub(crate) fn count_range(text: &str) -> Option<RangeInclusive<usize>> {
    let count = |digits: &str| digits.parse::<usize>().ok().filter(|_| !digits.starts_with('+'));
    let range = match (text.strip_suffix('+'), text.split_once(['-', '–'])) {
        (Some(least), _) => count(least)?..=usize::MAX,
        (None, Some((least, most))) => count(least)?..=count(most)?,
        (None, None) => count(text)?..=count(text)?,
    };
    (!range.is_empty()).then_some(range)
}

/// Refuses counts with only spaces between them, which would be read as one number once the spaces are dropped.
pub(crate) fn check_commas(counts: &str) -> Result<(), Error> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut pairs = counts.split_whitespace().zip(counts.split_whitespace().skip(1));
    if pairs.any(|(first, second)| first.ends_with(is_digit) && second.starts_with(is_digit)) {
        return Err(Error::Invalid("the counts in a code are joined by commas, as in 1,2".into()));
    }
    Ok(())
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
