//! A bound on a Domineering board of any size, for one player, say Left.
//!
//! Mark every second cell of each run in a row. Each of Right's dominoes covers exactly one mark. Now choose separate
//! places for Left's dominoes, such that no domino of Right's can spoil two. A move by Right uses up one mark and spoils
//! at most one place, while Left's move in a place with `m` marks takes them all from him. So by induction the board is
//! at least the sum of `{m | 1}` over the places, less the number of marks. Two kinds of place are worth more:
//!
//! - One that Right cannot spoil is worth 1.
//! - If a place with two marks stands one cell from a wall, filling it leaves Left such a move, so `m` is one more.

use super::bound::Bound;
use crate::equipment::board::{Axis, Region};

/// The bound for the player who plays along `axis`.
#[inline(always)]
pub(super) fn bound<R: Region>(empty: &R, axis: Axis) -> Bound {
    let across = axis.other();
    // A run of even length can be marked in two ways. Marks in the same columns make the best places.
    let (early, late) = (empty.alternate(across, true), empty.alternate(across, false));
    let (forced, either) = (early.clone() & late.clone(), early ^ late);
    let even = either.on_even_steps(across);
    with_marks(empty, &(forced.clone() | (either ^ even.clone())), axis).max(with_marks(empty, &(forced | even), axis))
}

#[inline(always)]
fn with_marks<R: Region>(empty: &R, marks: &R, axis: Axis) -> Bound {
    let across = axis.other();
    // A place is known by its second cell.
    let both_in = |cells: &R| cells.forward(axis) & cells.clone();
    let cells_of = |places: &R| places.back(axis) | places.clone();
    let sheltered = empty.without(&empty.beside(across));
    let mut places = (marks.clone() | sheltered.clone()).alternate(axis, false);
    for is_even in [true, false] {
        let taken = cells_of(&places);
        let room = empty.without(&(taken.beside(across) | taken));
        let even = room.on_even_steps(across);
        places = places | (if is_even { even } else { room ^ even }).alternate(axis, false);
    }

    let marked = (marks.forward(axis) | marks.clone()) & places.clone();
    let whole = marked.clone() | (both_in(&sheltered) & places.clone());
    let hot = both_in(marks) & places.clone();
    let wall_before = both_in(&empty.without(&empty.forward(across)).forward(across)) & hot.clone();
    let wall_after = both_in(&empty.without(&empty.back(across)).back(across)) & hot.clone();
    let (guarding, guarding_two) = (wall_before.clone() | wall_after.clone(), wall_before & wall_after);
    // Each of these sets lies within the last, and adds a half to the mean of its places.
    let halves = (places | whole.back(axis)).len() + (hot.clone() | guarding.back(axis)).len() + guarding_two.len();
    let switch = |places: R, quarters: u32| (places.len() as u32 & 1) << quarters;
    let cooler = switch(marked ^ hot.clone(), 0) | switch(hot ^ guarding.clone(), 2);
    let switches = cooler | switch(guarding ^ guarding_two.clone(), 4) | switch(guarding_two, 6);
    Bound::new((halves as i64 - 2 * marks.len() as i64) * Bound::ONE / 2, switches)
}
