//! The limits of size. Each is checked before the memory is asked for.

use crate::{Error, Result, Value};

/// The most bytes in a string, and a sensible limit for the text of a value.
pub const TEXT_LIMIT: usize = 256 << 20;

/// The most items that one operation may make, counting those in the lists inside its result.
pub(crate) const MAX_ITEMS: usize = 50_000_000;

/// The most bits in a numerator or a denominator.
pub(crate) const MAX_BITS: u64 = 1 << 22;

/// The most calls in progress: 100,000, with room for the calls around and beneath such a recursion.
pub(crate) const MAX_CALLS: usize = 120_000;

/// The most files being loaded, each by the one before.
pub(crate) const MAX_LOADS: usize = 64;

/// Lets the budget stop work that handles so many bytes. Asking at once costs too much for a small piece of work.
#[inline]
pub(crate) fn poll(bytes: usize) {
    if bytes < 1 << 14 { cgt_core::checkpoint() } else { cgt_core::reserve(bytes) }
}

/// Refuses more than [`MAX_ITEMS`] items. `None` stands for a count that overflowed.
pub(crate) fn check_items(count: Option<usize>) -> Result<usize> {
    count.filter(|&count| count <= MAX_ITEMS).ok_or_else(|| {
        Error::limit(format!("this list would pass the limit of {} items", with_commas(MAX_ITEMS)))
            .with_hint("work through it in parts: the loops of a comprehension keep only what passes its `if`")
    })
}

/// Checks a number of items that are about to be made, against the limit and the memory budget.
pub(crate) fn reserve_items(count: Option<usize>) -> Result<usize> {
    let count = check_items(count)?;
    poll(count * size_of::<Value>());
    Ok(count)
}

/// Checks the length of a string that is about to be made.
pub(crate) fn reserve_text(bytes: Option<usize>) -> Result<usize> {
    let bytes = bytes.filter(|&bytes| bytes <= TEXT_LIMIT);
    let bytes = bytes.ok_or_else(|| {
        Error::limit(format!("this string would pass the limit of {} bytes", with_commas(TEXT_LIMIT)))
    })?;
    // It is put together in one place, and then copied into its value.
    poll(2 * bytes);
    Ok(bytes)
}

/// Refuses a number of more than [`MAX_BITS`] bits.
pub(crate) fn check_bits(bits: u64) -> Result<()> {
    if bits > MAX_BITS {
        return Err(Error::limit(format!("this number would pass the limit of {} bits", with_commas(MAX_BITS))));
    }
    Ok(())
}

/// A count with its thousands marked: `1,474`.
pub(crate) fn with_commas(count: impl ToString) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (place, digit) in digits.char_indices() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A count with its noun: `1 item`, `1,474 items`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", with_commas(count), if count == 1 { "" } else { "s" })
}
