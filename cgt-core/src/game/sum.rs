//! The sum of games: `G + H = {GL + H, G + HL | GR + H, G + HR}`.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub, SubAssign};
use std::sync::LazyLock;
use std::sync::atomic::Ordering::Acquire;

use num_bigint::{BigInt, BigUint};
use num_traits::Signed;
use smallvec::SmallVec;

use super::canonical::{Antichain, value_of};
use super::handle::Shape;
use super::options::{SMALL_NIMBER, telling_heaps};
use crate::budget;
use crate::store::table::{Table, hash_of};
use crate::{ClosedForm, Dyadic, Error, Game, Memo, Player, checkpoint, recurse};

/// Past this many terms, the ups of a wide sum pile up faster in a closed form than in its shape.
const LONG_SUM: usize = 64;

/// For a pair of shapes, their sum when each has its left stop at 0.
static SUMS: LazyLock<Table<u64>> = LazyLock::new(|| Table::new(|shapes, _| hash_of(shapes)));

pub(crate) fn forget_sums() {
    SUMS.clear();
}

/// # Panics
///
/// Outside any [`Budget`](crate::Budget), where [`Game::checked_add`] gives an error. Under one, that is a stop.
impl Add for Game {
    type Output = Game;

    #[inline]
    fn add(self, other: Game) -> Game {
        // The number translation theorem: a number added to any other game is added to each of its options.
        if other.is_number() {
            self.translated(other)
        } else if self.is_number() {
            other.translated(self)
        } else {
            sum_of_non_numbers(self, other)
        }
    }
}

fn sum_of_non_numbers(g: Game, h: Game) -> Game {
    if let (Some((g_steps, g_ups, g_nimber)), Some((h_steps, h_ups, h_nimber))) =
        (g.as_small_closed(), h.as_small_closed())
        && let Some(sum) = Game::small_closed(g_steps + h_steps, g_ups + h_ups, g_nimber ^ h_nimber)
    {
        return sum;
    }
    let (g_shape, h_shape) = (g.shape(), h.shape());
    if g.is_big() | h.is_big() | (g_shape.node_index().is_none() & h_shape.node_index().is_none()) {
        return wide_sum(g, h);
    }
    // `g + h`, `h + g` and their negatives are one question.
    let key = |g: Shape, h: Shape| g.min(h).paired_with(g.max(h));
    let (upright, negated) = (key(g_shape, h_shape), key(-g_shape, -h_shape));
    if upright <= negated { remembered_sum(g, h, upright) } else { -remembered_sum(-g, -h, negated) }
}

fn remembered_sum(g: Game, h: Game, shapes: u64) -> Game {
    // By number translation, one sum serves for all translates of the two.
    let (g_stop, h_stop) = (g.stop_game(Player::Left), h.stop_game(Player::Left));
    let (hash, is_same) = (hash_of(&shapes), |key: &u64, _| *key == shapes);
    let known = SUMS.view().find(hash, is_same).and_then(|word| Game::from_word(word.load(Acquire)));
    let sum = known.unwrap_or_else(|| {
        let sum = recurse(|| sum_by_options(g.translated(-g_stop), h.translated(-h_stop)));
        SUMS.find_or_insert(hash, is_same, || (shapes, sum.to_word()));
        sum
    });
    sum.translated(g_stop.translated(h_stop))
}

/// Either is big, or they are closed forms and a part of their sum is wide.
#[cold]
fn wide_sum(g: Game, h: Game) -> Game {
    static BIG_SUMS: Memo<(Game, Game), Game> = Memo::new();
    if let (Some((g_ups, g_nimber)), Some((h_ups, h_nimber))) = (g.small_ups_and_nimber(), h.small_ups_and_nimber())
        && let Some(sum) = Game::small_closed(0, g_ups + h_ups, g_nimber ^ h_nimber)
    {
        return sum.translated(g.stop_game(Player::Left).translated(h.stop_game(Player::Left)));
    }
    if let (Some(g), Some(h)) = (g.closed_form(), h.closed_form()) {
        return Game::from(g.plus(&h));
    }
    let (g_stop, h_stop) = (g.stop_game(Player::Left), h.stop_game(Player::Left));
    let (g, h) = (g.translated(-g_stop), h.translated(-h_stop));
    let sum = if g.is_big() | h.is_big() { BIG_SUMS.get_or((g, h), || sum_by_options(g, h)) } else { g + h };
    sum.translated(g_stop.translated(h_stop))
}

/// Neither is a number, and at most one is a closed form.
fn sum_by_options(g: Game, h: Game) -> Game {
    // A game and its negative cancel, and leave the number by which one was moved.
    if g == -h.translated(-h.stop_game(Player::Right)) {
        return h.stop_game(Player::Right);
    }
    if let Some(sum) = sum_with_large_closed(g, h).or_else(|| sum_with_large_closed(h, g)) {
        return sum;
    }
    if [g, h].into_iter().filter_map(Game::large_heap).any(|heap| heap.bits() > 28) {
        budget::too_large("this sum needs every option of a nimber that has more than 2^28");
    }
    value_of(&[best_moves([g, h], Player::Left), best_moves([g, h], Player::Right)])
}

/// The player's undominated options in a sum. Two moves in the same term never dominate each other.
#[inline(always)]
fn best_moves(terms: [Game; 2], player: Player) -> Antichain {
    let mut moves: SmallVec<[(i64, usize, Game); 16]> = SmallVec::new();
    for moved in [0, 1] {
        let still_rank = terms[1 - moved].rank();
        terms[moved].for_each_option(player, |option| {
            moves.push((-player.favour(option.rank() + still_rank), moved, option));
        });
    }
    // Best first, so that the stops rule out as many of the later sums as they can.
    moves.sort_unstable_by_key(|&(lateness, ..)| lateness);
    let [mut in_first, mut in_second] = [Antichain::new(player), Antichain::new(player)];
    for &(_, moved, option) in &moves {
        let (own, rivals) = if moved == 0 { (&mut in_first, &mut in_second) } else { (&mut in_second, &mut in_first) };
        let still = terms[1 - moved];
        if !rivals.outclasses_sum([option, still].into_iter()) {
            own.offer_beside(rivals, option + still);
        }
    }
    in_first.joined(&in_second)
}

/// `hot + closed` without playing through thousands of ups or a large nimber, where that can be proved right.
///
/// Leave out the moves in `closed`. The value stays the same if each of them is a gift horse, as it is when the
/// opponent has a reply in `hot` that is at least as good for him as that value.
fn sum_with_large_closed(hot: Game, closed: Game) -> Option<Game> {
    let is_small = |(ups, nimber): (i32, u32)| ups.unsigned_abs().max(nimber) <= SMALL_NIMBER;
    if closed.stored_shape().is_some() || closed.small_ups_and_nimber().is_some_and(is_small) || !hot.is_hot() {
        return None;
    }
    let [left, right] = Player::BOTH.map(|player| hot.options(player).map(move |option| option + closed));
    let sum = Game::new(left, right);
    let answers_every_move = |player: Player, reply: Game| {
        let is_answered = |option: Game| player.likes(sum, reply + option);
        if let (Some(heap), Some(ClosedForm { nimber, .. })) = (closed.large_heap(), reply.closed_form())
            && let Some(mut heaps) = telling_heaps(&[&[sum]], &nimber, &heap)
        {
            return heaps.all(|heap| is_answered(Game::nimber(heap)));
        }
        !closed.any_option(player, |option| !is_answered(option))
    };
    let is_proved = |player: Player| hot.options(player.opponent()).any(|reply| answers_every_move(player, reply));
    Player::BOTH.into_iter().all(is_proved).then_some(sum)
}

impl Sub for Game {
    type Output = Game;

    #[inline]
    fn sub(self, other: Game) -> Game {
        self + -other
    }
}

impl AddAssign for Game {
    #[inline]
    fn add_assign(&mut self, other: Game) {
        *self = *self + other;
    }
}

impl SubAssign for Game {
    #[inline]
    fn sub_assign(&mut self, other: Game) {
        *self = *self - other;
    }
}

impl Sum for Game {
    fn sum<I: Iterator<Item = Game>>(terms: I) -> Game {
        // Large closed forms are added apart, so that no partial sum of them is interned.
        let (mut total, mut closed_total) = (Game::ZERO, None::<ClosedForm>);
        for (place, term) in terms.enumerate() {
            checkpoint();
            let is_large = term.is_big() || total.is_big() || place >= LONG_SUM && total.is_wide();
            match is_large.then(|| term.closed_form()).flatten() {
                Some(closed) => closed_total = Some(closed_total.unwrap_or_default().plus(&closed)),
                None => total += term,
            }
        }
        closed_total.map_or(total, |closed| total + Game::from(closed))
    }
}

impl Game {
    /// `self + other`, unless no memory could hold it: `*n + tiny(1)`, for one, has `n + 1` Left options.
    pub fn checked_add(self, other: Game) -> Result<Game, Error> {
        budget::unless_too_large(|| self + other)
    }

    /// The sum of `count` copies, or of that many negatives if `count` is negative.
    pub fn times(self, count: &BigInt) -> Game {
        if let Some(ClosedForm { number, ups, nimber }) = self.closed_form() {
            let nimber = if count.magnitude().bit(0) { nimber } else { BigUint::ZERO };
            return Game::from(ClosedForm { number: number * Dyadic::from(count.clone()), ups: ups * count, nimber });
        }
        let term = if count.is_negative() { -self } else { self };
        (0..count.bits()).rev().fold(Game::ZERO, |total, bit| {
            checkpoint();
            if count.magnitude().bit(bit) { total + total + term } else { total + total }
        })
    }
}
