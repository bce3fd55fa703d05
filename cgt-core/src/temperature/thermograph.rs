//! The thermograph: the two stops of `G` cooled by `t`, as functions of `t`.
//!
//! Left's wall is the best right wall among her options, less `t`, and likewise for Right. The walls meet at the
//! temperature, and go on together as a mast at the mean.

use std::fmt;
use std::sync::Arc;

use num_bigint::BigUint;
use num_rational::BigRational;

use super::MOST_HALVINGS;
use super::trajectory::Trajectory;
use crate::{ClosedForm, Dyadic, Error, Game, Memo, Player};

/// The stops of a game cooled by each temperature from -1 up.
///
/// ```
/// use cgt_core::{Game, Player};
///
/// let thermograph = Game::new([Game::from(3)], [Game::from(0)]).thermograph()?;
/// assert_eq!(thermograph.temperature().to_string(), "3/2");
/// assert_eq!(thermograph.wall(Player::Left)[0].value.to_string(), "4");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Thermograph {
    /// Each in its own player's favour, so that both fall.
    walls: [Trajectory; 2],
    temperature: Dyadic,
}

/// An end or a corner of a wall of a [`Thermograph`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Breakpoint {
    /// The height in the usual picture.
    pub temperature: BigRational,
    /// The stop of the game when it is cooled by that much.
    pub value: BigRational,
}

impl Thermograph {
    /// The value at the mast.
    pub fn mean(&self) -> BigRational {
        self.mast().to_rational()
    }

    /// The temperature at the foot of the mast.
    pub fn temperature(&self) -> BigRational {
        self.temperature.to_rational()
    }

    /// The player's wall, from temperature -1 up to the foot of the mast. It is straight between these points.
    pub fn wall(&self, player: Player) -> Vec<Breakpoint> {
        let corners = self.walls[player].corners().iter().take_while(|(t, _)| *t < self.temperature);
        let points = corners.map(|(t, value)| (t, player.favour(value.clone())));
        let points = points.chain([(&self.temperature, self.mast())]);
        points.map(|(t, value)| Breakpoint { temperature: t.to_rational(), value: value.to_rational() }).collect()
    }

    /// Where the player's wall stands at `temperature`, unless that is below -1.
    pub fn wall_at(&self, player: Player, temperature: &BigRational) -> Option<BigRational> {
        let wall = self.wall(player);
        let next = wall.partition_point(|point| point.temperature <= *temperature);
        let from = wall[..next].last()?;
        let is_slanted = wall.get(next).is_some_and(|to| to.value != from.value);
        Some(if is_slanted { &from.value - player.favour(temperature - &from.temperature) } else { from.value.clone() })
    }

    fn mast(&self) -> Dyadic {
        self.walls[Player::Left].at(&self.temperature)
    }

    fn bare_mast(coldest: Dyadic, value: Dyadic) -> Thermograph {
        let walls = Player::BOTH.map(|player| Trajectory::constant(coldest.clone(), player.favour(value.clone())));
        Thermograph { walls, temperature: coldest }
    }

    /// What `player` gets, before tax, by moving to this game plus `shift`.
    fn worth_to(&self, player: Player, shift: Game) -> Trajectory {
        self.walls[player.opponent()].taken_from(&player.favour(shift.stop(player)))
    }

    /// The thermograph of a game in which each player's best move is worth this much.
    fn from_best_moves(worths: [Trajectory; 2]) -> Thermograph {
        let temperature = worths[0].meeting(&worths[1]);
        Thermograph { walls: worths.map(|worth| worth.taxed_until(&temperature)), temperature }
    }

    /// The thermograph of a game that is not a number, given what a move to each option is worth.
    fn from_options<E>(game: Game, worth: impl Fn(Game, Player) -> Result<Trajectory, E>) -> Result<Thermograph, E> {
        let best = |player| {
            let mut options = game.options(player);
            let first = worth(options.next().expect("only an integer leaves a player with no move"), player)?;
            options.try_fold(first, |best, option| Ok(best.max(&worth(option, player)?)))
        };
        Ok(Thermograph::from_best_moves([best(Player::Left)?, best(Player::Right)?]))
    }
}

impl fmt::Display for Thermograph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "mean {}, temperature {}", self.mast(), self.temperature)?;
        for player in Player::BOTH {
            write!(f, "; {} wall", ["left", "right"][player])?;
            for (index, Breakpoint { temperature, value }) in self.wall(player).iter().enumerate() {
                write!(f, "{} {value} at t={temperature}", if index == 0 { "" } else { "," })?;
            }
        }
        Ok(())
    }
}

/// The thermograph from temperature 0 up, of the game less its origin. There a game that is not hot is a bare mast.
fn from_zero(game: Game) -> Arc<Thermograph> {
    static THERMOGRAPHS: Memo<Game, Arc<Thermograph>> = Memo::new();
    let game = if game.is_hot() { game - game.origin() } else { Game::ZERO };
    THERMOGRAPHS.get_or(game, || {
        if game == Game::ZERO {
            return Arc::new(Thermograph::bare_mast(Dyadic::ZERO, Dyadic::ZERO));
        }
        let worth = |option: Game, player| Ok(from_zero(option).worth_to(player, option.origin()));
        let Ok(thermograph) = Thermograph::from_options::<std::convert::Infallible>(game, worth);
        Arc::new(thermograph)
    })
}

/// The thermograph from temperature -1 up, of the game less its whole origin.
fn from_minus_one(game: Game) -> Result<Arc<Thermograph>, Error> {
    static THERMOGRAPHS: Memo<Game, Arc<Thermograph>> = Memo::new();
    let game = with_few_followers(game - game.whole_origin());
    THERMOGRAPHS.try_get_or(game, || {
        let worth = |option: Game, player| Ok(from_minus_one(option)?.worth_to(player, option.whole_origin()));
        game.as_number().map_or_else(|| Thermograph::from_options(game, worth), of_fraction).map(Arc::new)
    })
}

/// A game with the same thermograph. No wall changes after the fourth up, or from `*2` on.
fn with_few_followers(game: Game) -> Game {
    let Some(ClosedForm { number, ups, nimber }) = game.closed_form() else { return game };
    Game::from(ClosedForm { number, ups: ups.clamp((-4).into(), 4.into()), nimber: nimber.min(BigUint::from(2u8)) })
}

/// The thermograph of a number in `[0, 1)`, found by halving the gap between its neighbours.
fn of_fraction(number: Dyadic) -> Result<Thermograph, Error> {
    if number.exponent() > MOST_HALVINGS {
        return Err(Error::Limit(format!("a thermograph goes as far as denominators of 2^{MOST_HALVINGS}")));
    }
    let mut neighbours = [0, 1].map(|integer| Thermograph::bare_mast(Dyadic::from(-1), Dyadic::from(integer)));
    while neighbours[0].mast() != number {
        let between = Thermograph::from_best_moves(Player::BOTH.map(|p| neighbours[p].worth_to(p, Game::ZERO)));
        let side = usize::from(between.mast() > number);
        neighbours[side] = between;
    }
    let [thermograph, _] = neighbours;
    Ok(thermograph)
}

impl Game {
    /// Its thermograph, unless a number in it has a denominator over 2^4096.
    pub fn thermograph(self) -> Result<Thermograph, Error> {
        let (moved, origin) = (from_minus_one(self)?, self.whole_origin().stop(Player::Left));
        let wall =
            |player: Player| moved.walls[player].taken_from(&Dyadic::ZERO).taken_from(&player.favour(origin.clone()));
        Ok(Thermograph { walls: Player::BOTH.map(wall), temperature: moved.temperature.clone() })
    }

    /// The number that each of many copies is worth on average.
    pub fn mean(self) -> BigRational {
        self.dyadic_mean().to_rational()
    }

    /// How urgent it is to move: the tax at which it freezes. An integer has -1, and `m/2^n` has `-1/2^n`.
    pub fn temperature(self) -> BigRational {
        self.dyadic_temperature().to_rational()
    }

    pub(crate) fn dyadic_mean(self) -> Dyadic {
        let stop = self.stop(Player::Left);
        // The mean lies between the stops, which are equal unless it is hot.
        if self.is_hot() { stop + from_zero(self).mast() } else { stop }
    }

    pub(crate) fn dyadic_temperature(self) -> Dyadic {
        match self.as_number() {
            Some(number) => Dyadic::from_words(-1, number.exponent()),
            None if self.is_hot() => from_zero(self).temperature.clone(),
            None => Dyadic::ZERO,
        }
    }
}
