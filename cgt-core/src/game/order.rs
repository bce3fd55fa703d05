//! The order of games: `G <= H` unless some `GL >= H` or some `HR <= G`.

use std::cmp::Ordering;
use std::hint::cold_path;

use super::big::Unpacked;
use super::closed::{is_at_least_zero, saturated};
use super::handle::Shape;
use super::medium::Float;
use super::nimbers::is_liked_over_heap;
use crate::store::comparisons::{Entry, WideEntry};
use crate::{Game, Memo, Player, recurse};

/// `G <= H` needs each stop of `G` to be at most that of `H`, and holds if a number lies between them.
#[inline(always)]
pub(super) fn settle<T: Ord>([g_left, g_right]: [T; 2], [h_left, h_right]: [T; 2]) -> Option<bool> {
    if (g_left > h_left) | (g_right > h_right) {
        Some(false)
    } else if g_left <= h_right {
        Some(true)
    } else {
        None
    }
}

/// Whether `g <= h`, if their stops tell. They always do when either is a number.
#[inline(always)]
pub(super) fn at_most_by_stops(g: Game, h: Game) -> Option<bool> {
    if g.is_wide() | h.is_wide() {
        cold_path();
        return wide_at_most_by_stops(g, h);
    }
    settle(g.steps(), h.steps())
}

#[inline(never)]
fn wide_at_most_by_stops(g: Game, h: Game) -> Option<bool> {
    match (g.fine_stops(), h.fine_stops()) {
        (Some(g), Some(h)) => settle(g, h),
        _ => big_at_most_by_stops(g, h),
    }
}

#[cold]
fn big_at_most_by_stops(g: Game, h: Game) -> Option<bool> {
    settle(Unpacked::of(g).stops, Unpacked::of(h).stops)
}

#[inline(always)]
pub(super) fn at_most(g: Game, h: Game) -> bool {
    at_most_by_stops(g, h).unwrap_or_else(|| at_most_by_shapes(g, h))
}

/// Whether `g <= h`, given that their stops allow it.
#[inline(never)]
fn at_most_by_shapes(g: Game, h: Game) -> bool {
    if g.is_wide() | h.is_wide() {
        cold_path();
        return wide_at_most(g, h);
    }
    if let Some(answer) = at_most_on_sight(g.shape(), h.shape()) {
        return answer;
    }
    let (shapes, player) = question(g.shape(), h.shape());
    g.prefetch();
    h.prefetch();
    let entry = Entry::new(shapes, (h.steps()[player] - g.steps()[player]) as u16);
    entry.get().unwrap_or_else(|| {
        let answer = recurse(|| at_most_by_options(g, h));
        entry.set(answer);
        answer
    })
}

/// Whether `g <= h`, if their shapes tell, given that their stops allow it and do not settle it.
#[inline(always)]
fn at_most_on_sight(g: Shape, h: Shape) -> Option<bool> {
    // Translates of one game differ by a number, whose sign the stops have shown.
    if g == h {
        return Some(true);
    }
    (g.node_index().is_none() & h.node_index().is_none()).then(|| {
        let ((g_ups, g_nimber), (h_ups, h_nimber)) = (g.ups_and_nimber(), h.ups_and_nimber());
        is_at_least_zero(h_ups - g_ups, g_nimber ^ h_nimber)
    })
}

/// `g <= h` and `-h <= -g` are one question. It is a pair of shapes, and the distance between this player's stops.
#[inline(always)]
fn question(g: Shape, h: Shape) -> (u64, Player) {
    let (shapes, mirrored) = (g.paired_with(h), (-h).paired_with(-g));
    if shapes <= mirrored { (shapes, Player::Left) } else { (mirrored, Player::Right) }
}

#[inline(never)]
fn wide_at_most(g: Game, h: Game) -> bool {
    let (Some(g_stops), Some(h_stops)) = (g.fine_stops(), h.fine_stops()) else { return big_at_most(g, h) };
    if let Some(answer) = at_most_on_sight(g.shape(), h.shape()) {
        return answer;
    }
    let (shapes, player) = question(g.shape(), h.shape());
    let stop = |stops: [i64; 2]| player.favour(player.favour(stops[player]) & !1);
    let Some(Float(distance)) = Float::new(stop(h_stops) - stop(g_stops)) else { return big_at_most(g, h) };
    let entry = WideEntry::new(shapes, distance);
    entry.get().unwrap_or_else(|| {
        let answer = recurse(|| at_most_by_options(g, h));
        entry.set(answer);
        answer
    })
}

#[cold]
fn big_at_most(g: Game, h: Game) -> bool {
    static ANSWERS: Memo<(Game, Game), bool> = Memo::new();
    if let (Some(g), Some(h)) = (g.closed_form(), h.closed_form()) {
        let (ups, nimber) = saturated(&(h.ups - g.ups), &(g.nimber ^ h.nimber));
        return is_at_least_zero(ups, nimber);
    }
    g.stored_shape() == h.stored_shape() || ANSWERS.get_or((g, h), || at_most_by_options(g, h))
}

#[inline(always)]
fn at_most_by_options(g: Game, h: Game) -> bool {
    /// With more options than this, one comparison that the cache has lost would soon need many others again.
    const FEW_HEAPS: u32 = 12;
    for (game, other, player) in [(g, h, Player::Right), (h, g, Player::Left)] {
        if let Some((0, heap @ FEW_HEAPS..)) = other.small_ups_and_nimber() {
            return is_liked_over_heap(game - other.stop_game(player), heap, player);
        }
    }
    !(g.any_option_against(Player::Left, &[&[h]], |option| at_most(h, option))
        || h.any_option_against(Player::Right, &[&[g]], |option| at_most(option, g)))
}

impl PartialOrd for Game {
    fn partial_cmp(&self, other: &Game) -> Option<Ordering> {
        if self == other {
            Some(Ordering::Equal)
        } else if at_most(*self, *other) {
            Some(Ordering::Less)
        } else {
            at_most(*other, *self).then_some(Ordering::Greater)
        }
    }

    #[inline(always)]
    fn le(&self, other: &Game) -> bool {
        at_most(*self, *other)
    }

    #[inline(always)]
    fn ge(&self, other: &Game) -> bool {
        at_most(*other, *self)
    }

    #[inline]
    fn lt(&self, other: &Game) -> bool {
        self != other && at_most(*self, *other)
    }

    #[inline]
    fn gt(&self, other: &Game) -> bool {
        self != other && at_most(*other, *self)
    }
}
