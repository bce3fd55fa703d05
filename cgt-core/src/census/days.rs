//! Day `n` is the set of values `{A|B}`, for subsets `A` and `B` of day `n - 1`.

use std::sync::Arc;

use indexmap::IndexSet;

use super::Poset;
use crate::{Error, Game, Memo, checkpoint, sort};

/// The last day that can be listed whole.
pub(super) const LAST_DAY: u64 = 3;

/// The values born by day `n`, in the order of [`sort`].
///
/// ```
/// assert_eq!(format!("{:?}", cgt_core::day(1)?), "[-1, 0, *, 1]");
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::Limit`] after day 3.
pub fn day(n: u64) -> Result<Vec<Game>, Error> {
    static DAYS: Memo<u64, Result<Arc<[Game]>, Error>> = Memo::new();
    if n > LAST_DAY {
        return Err(Error::Limit(format!(
            "day {n} cannot be listed: one rank of day 3 holds 86 values that are confused with each other, so day 4 \
             alone has more than 2^86 values. The last whole day is {LAST_DAY}"
        )));
    }
    let values = DAYS.get_or(n, || {
        let earlier = if n == 0 { Vec::new() } else { day(n - 1)? };
        // Dominated options change nothing, so antichains are enough.
        let sides = Poset::of(&earlier)?.antichains()?;
        let mut values = IndexSet::new();
        for left in &sides {
            checkpoint();
            values.extend(sides.iter().map(|right| with_options(&earlier, [left, right])));
        }
        let mut values = Vec::from_iter(values);
        sort(&mut values);
        Ok(values.into())
    });
    Ok(values?.to_vec())
}

/// The value whose options are at these places in `earlier`.
pub(super) fn with_options(earlier: &[Game], sides: [&[usize]; 2]) -> Game {
    let [left, right] = sides.map(|places| places.iter().map(|&place| earlier[place]));
    Game::new(left, right)
}
