//! Values with names of their own.

use num_bigint::{BigInt, BigUint};

use crate::{ClosedForm, Error, Game, checkpoint};

const MOST_UP_POWER: u64 = 100_000;

impl Game {
    /// `0 = {|}`
    pub const ZERO: Game = Game::small_closed(0, 0, 0).unwrap();
    /// `* = {0|0}`
    pub const STAR: Game = Game::small_closed(0, 0, 1).unwrap();
    /// `^ = {0|*}`
    pub const UP: Game = Game::small_closed(0, 1, 0).unwrap();
    /// `v = {*|0}`
    pub const DOWN: Game = Game::small_closed(0, -1, 0).unwrap();

    /// `*heap`, the value of a Nim heap.
    pub fn nimber(heap: impl Into<BigUint>) -> Game {
        Game::from(ClosedForm { nimber: heap.into(), ..ClosedForm::default() })
    }

    /// That many ups, or downs if `count` is negative.
    pub fn ups(count: impl Into<BigInt>) -> Game {
        Game::from(ClosedForm { ups: count.into(), ..ClosedForm::default() })
    }

    /// Tiny-`G`, `{0||0|-G}`.
    pub fn tiny(self) -> Game {
        Game::new([Game::ZERO], [Game::new([Game::ZERO], [-self])])
    }

    /// Miny-`G`, `{G|0||0}`.
    pub fn miny(self) -> Game {
        -self.tiny()
    }

    /// Up-`n`th, `^<n> = {0 | * - ^[n-1]}`, for `n` from 1.
    pub fn up_power(n: u64) -> Result<Game, Error> {
        let Some(before) = n.checked_sub(1) else {
            return Err(Error::Invalid("powers of up start at ^<1>, which is ^".into()));
        };
        let starred_sum = iterate(n, before, Game::STAR, |sum| Game::new([Game::ZERO, sum], [Game::ZERO]))?;
        Ok(Game::new([Game::ZERO], [-starred_sum]))
    }

    /// `^[n] = {^[n-1] | *}`, the sum of the first `n` powers of up.
    pub fn up_power_sum(n: u64) -> Result<Game, Error> {
        iterate(n, n, Game::ZERO, |sum| Game::new([sum], [Game::STAR]))
    }
}

fn iterate(power: u64, times: u64, first: Game, next: impl Fn(Game) -> Game) -> Result<Game, Error> {
    if power > MOST_UP_POWER {
        return Err(Error::Limit(format!("powers of up go as far as {MOST_UP_POWER}")));
    }
    Ok((0..times).fold(first, |game, _| {
        checkpoint();
        next(game)
    }))
}
