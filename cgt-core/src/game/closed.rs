//! Closed forms: a number, plus a multiple of up, plus a nimber. They add and compare without listing options.

use num_bigint::{BigInt, BigUint};
use num_traits::{Signed, ToPrimitive, Zero};

use super::big::{AnyShape, ExactStop, Unpacked};
use super::handle::Shape;
use crate::{Dyadic, Game, Player};

/// The value `number + ups·^ + *nimber`, each part exact at any size.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ClosedForm {
    /// The number that it is infinitesimally close to.
    pub number: Dyadic,
    /// How many ups; a negative count is downs.
    pub ups: BigInt,
    /// The size of the Nim heap.
    pub nimber: BigUint,
}

/// Whether `ups·^ + *nimber >= 0`. Only 0, 1 and "more" matter in either argument.
#[inline(always)]
pub(super) const fn is_at_least_zero(ups: i32, nimber: u32) -> bool {
    ups >= 2 || (ups == 1 && nimber != 1) || (ups == 0 && nimber == 0)
}

/// How far the stops of `ups·^ + *nimber` are nudged from 0.
#[inline(always)]
pub(super) const fn nudges(ups: i32, nimber: u32) -> [i32; 2] {
    [!is_at_least_zero(-ups, nimber) as i32, -(!is_at_least_zero(ups, nimber) as i32)]
}

/// Machine words that compare with 0 as `ups·^ + *nimber` does. They are exact where they can be.
pub(super) fn saturated(ups: &BigInt, nimber: &BigUint) -> (i32, u32) {
    let most_ups = if ups.is_negative() { -i32::MAX } else { i32::MAX };
    (ups.to_i32().unwrap_or(most_ups).max(-i32::MAX), nimber.to_u32().unwrap_or(u32::MAX))
}

impl ClosedForm {
    pub(super) fn plus(self, other: &ClosedForm) -> ClosedForm {
        ClosedForm {
            number: &self.number + &other.number,
            ups: self.ups + &other.ups,
            nimber: self.nimber ^ &other.nimber,
        }
    }

    pub(super) fn birthday(&self) -> BigUint {
        let ClosedForm { number, ups, nimber } = self;
        // Each up adds a day and flips the nimber's last bit, down to a bare nimber or to `^*`, born on day 2.
        let last_nimber = nimber ^ BigUint::from(ups.magnitude().bit(0));
        let passes_up_star = !ups.is_zero() && last_nimber.is_zero();
        number.birthday() + ups.magnitude() + last_nimber + u8::from(passes_up_star)
    }

    /// The player's options, in structural order. A nimber's are made one at a time.
    pub(super) fn options(self, player: Player) -> Box<dyn Iterator<Item = Game> + Send> {
        let ClosedForm { number, ups, nimber } = self;
        if ups.is_zero() && nimber.is_zero() {
            return Box::new(number.option(player).map(Game::from).into_iter());
        }
        let number = Game::from(number);
        if ups.is_zero() {
            let heaps = std::iter::successors(Some(BigUint::ZERO), |heap| Some(heap + 1u8));
            let smaller = heaps.take_while(move |heap| *heap < nimber);
            return Box::new(smaller.map(move |heap| Game::nimber(heap).translated(number)));
        }
        let own_ups = player.favour(ups.clone());
        let options = if own_ups.is_negative() {
            let rest =
                ClosedForm { number: Dyadic::ZERO, ups: ups + player.favour(1), nimber: nimber ^ BigUint::from(1u8) };
            vec![Game::from(rest).translated(number)]
        } else if saturated(&own_ups, &nimber) == (1, 1) {
            vec![number, Game::STAR.translated(number)]
        } else {
            vec![number]
        };
        Box::new(options.into_iter())
    }
}

impl Game {
    /// `steps + ups·^ + *nimber`, for an even number of steps, if it fits a word.
    #[inline(always)]
    pub(super) const fn small_closed(steps: i32, ups: i32, nimber: u32) -> Option<Game> {
        let [left, right] = nudges(ups, nimber);
        match Shape::closed(ups, nimber) {
            Some(shape) => Game::narrow(steps + left, steps + right, shape),
            None => None,
        }
    }

    /// The steps, ups and nimber of a narrow closed form.
    #[inline(always)]
    pub(super) fn as_small_closed(self) -> Option<(i32, i32, u32)> {
        if self.shape().node_index().is_some() || self.is_wide() {
            return None;
        }
        let (ups, nimber) = self.shape().ups_and_nimber();
        Some((self.steps()[0] & !1, ups, nimber))
    }

    /// The ups and nimber of a closed form that is not big.
    #[inline(always)]
    pub(super) fn small_ups_and_nimber(self) -> Option<(i32, u32)> {
        (self.shape().node_index().is_none() && !self.is_big()).then(|| self.shape().ups_and_nimber())
    }

    /// The least nimber that is not among the games, if they are all nimbers below `*64`.
    #[inline(always)]
    pub(crate) fn small_mex(mut games: impl Iterator<Item = Game>) -> Option<Game> {
        let seen = games.try_fold(0u64, |seen, game| match game.as_small_closed()? {
            (0, 0, nimber @ ..64) => Some(seen | 1 << nimber),
            _ => None,
        })?;
        Game::small_closed(0, 0, seen.trailing_ones())
    }

    /// Its number, ups and nimber, if it is their sum.
    pub fn closed_form(self) -> Option<ClosedForm> {
        if self.shape().node_index().is_some() {
            return None;
        }
        let Unpacked { stops: [ExactStop { at: number, .. }, _], shape } = Unpacked::of(self);
        let (ups, nimber) = match shape {
            AnyShape::Huge(ups, nimber) => (ups, nimber),
            AnyShape::Small(shape) if shape.node_index().is_some() => return None,
            AnyShape::Small(shape) => {
                let (ups, nimber) = shape.ups_and_nimber();
                (ups.into(), nimber.into())
            }
        };
        Some(ClosedForm { number, ups, nimber })
    }

    /// The closed form whose canonical options are these, if there is one. Each side is an antichain.
    pub(super) fn closed_with_options(sides: [&[Game]; 2]) -> Option<Game> {
        if sides.iter().any(|side| side.iter().any(|option| option.stored_shape().is_some())) {
            return None;
        }
        let number = sides[0].first()?.stop_game(Player::Left);
        let has_options = |candidate: Game, player: Player| {
            let (mut count, side) = (0, sides[player]);
            let differs = candidate.any_option(player, |option| {
                count += 1;
                !side.contains(&option)
            });
            !differs && count == side.len()
        };
        let up_star = Game::UP + Game::STAR;
        let candidates = match sides {
            [&[left], &[right]] if left == right => [Some(Game::STAR), None],
            [&[left], &[right]] if left == number => [Some(right - number + up_star), None],
            [&[left], &[_]] => [Some(left - number - up_star), None],
            [left, right] if left.len() == right.len() => [Some(Game::nimber(left.len())), None],
            _ => [Some(up_star), Some(-up_star)],
        };
        let candidates = candidates.into_iter().flatten().map(|candidate| candidate.translated(number));
        candidates.into_iter().find(|&candidate| Player::BOTH.into_iter().all(|player| has_options(candidate, player)))
    }
}

impl From<ClosedForm> for Game {
    fn from(ClosedForm { number, ups, nimber }: ClosedForm) -> Game {
        let (small_ups, small_nimber) = saturated(&ups, &nimber);
        let stops = nudges(small_ups, small_nimber).map(|nudge| ExactStop { at: number.clone(), nudge: nudge as i8 });
        let shape = Shape::closed(small_ups, small_nimber).map_or(AnyShape::Huge(ups, nimber), AnyShape::Small);
        Unpacked { stops, shape }.pack()
    }
}

impl From<Dyadic> for Game {
    fn from(number: Dyadic) -> Game {
        Game::from(ClosedForm { number, ..ClosedForm::default() })
    }
}

impl From<i64> for Game {
    #[inline]
    fn from(integer: i64) -> Game {
        let small = i8::try_from(integer).ok();
        let narrow = small.and_then(|small| Game::small_closed(i32::from(small) << super::handle::SCALE, 0, 0));
        narrow.unwrap_or_else(|| Game::from(Dyadic::from(integer)))
    }
}
