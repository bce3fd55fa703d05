//! Taking counters from a numbered heap, as a player reads it and types it.

use cgt_core::{Error, MoveName};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use crate::equipment::listing::{numbered, words};

/// So many counters from the heap at `index`, starting `after` so many where a heap is a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Take {
    pub(crate) amount: BigUint,
    pub(crate) index: usize,
    pub(crate) after: BigUint,
}

impl Take {
    /// Reads `2 from 1 after 3`, `heap 1 take 2` or the bare numbers `2 1 3`. A lone heap need not be named.
    ///
    /// The heap exists and holds that many. Anything that cannot be read is answered with the `rule`.
    pub(crate) fn read(typed: &str, heaps: &[BigUint], rule: impl Fn() -> String) -> Result<Take, Error> {
        let (amount, index, after) = read_numbers(typed, heaps.len(), || Error::Invalid(rule()))?;
        let (heap, number) = (&heaps[index], index + 1);
        if amount.is_zero() {
            Err(Error::Invalid("You must take at least one.".into()))
        } else if heap.is_zero() {
            Err(Error::Invalid(format!("Heap {number} is empty.")))
        } else if &amount + &after > *heap {
            Err(Error::Invalid(format!("Heap {number} has only {heap}.")))
        } else {
            Ok(Take { amount, index, after })
        }
    }

    /// Its name among so many heaps.
    pub(crate) fn name(&self, heaps: usize) -> MoveName {
        let (amount, number) = (&self.amount, self.index + 1);
        match heaps {
            1 => MoveName { words: format!("take {amount}"), code: amount.to_string() },
            _ => {
                MoveName { words: format!("take {amount} from heap {number}"), code: format!("{amount} from {number}") }
            }
        }
    }
}

/// The amount, the index of the heap, and the number after `after`, which is 0 if left out.
pub(crate) fn read_numbers(
    typed: &str,
    heaps: usize,
    unreadable: impl Fn() -> Error,
) -> Result<(BigUint, usize, BigUint), Error> {
    const AMOUNT: usize = 0;
    const HEAP: usize = 1;
    const AFTER: usize = 2;
    let mut numbers: [Option<BigUint>; 3] = Default::default();
    let (mut label, lowercase) = (None, typed.to_lowercase());
    if typed.trim_end_matches('.').contains(['.', '/']) {
        return Err(unreadable());
    }
    for word in words(&lowercase) {
        match word {
            "take" | "put" | "add" | "split" => label = Some(AMOUNT),
            "from" | "heap" | "row" | "on" | "to" => label = Some(HEAP),
            "after" => label = Some(AFTER),
            "off" | "back" | "counter" | "counters" => {}
            _ => {
                let is_free = |&place: &usize| numbers[place].is_none();
                let place = label.take().or_else(|| (AMOUNT..=AFTER).find(is_free)).filter(is_free);
                numbers[place.ok_or_else(&unreadable)?] = Some(word.parse().map_err(|_| unreadable())?);
            }
        }
    }
    let [amount, number, after] = numbers;
    let number = number.map(|number| number.to_usize().unwrap_or(usize::MAX)).or((heaps <= 1).then_some(1));
    let (amount, number) = amount.zip(number).ok_or_else(unreadable)?;
    Ok((amount, numbered("heap", number, heaps)?, after.unwrap_or_default()))
}

/// What to type among so many heaps.
pub(crate) fn how_to_type(heaps: usize) -> &'static str {
    if heaps == 1 { "Say how many." } else { "Say how many and from which heap." }
}

/// `1, 2 or 3`, with any last word.
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} {last_word} {last}", most.join(", ")),
        _ => items.concat(),
    }
}
