//! Heating, overheating and Norton products: each pays a bonus for every move, `{f(GL) + t | f(GR) - t}`.
//!
//! Heating stops at numbers. The other two go on to integers, and turn each 1 into a given unit.

use crate::{Error, Game, Memo};

impl Game {
    /// The game when each move earns `t`, until a number is reached.
    pub fn heat(self, t: Game) -> Result<Game, Error> {
        static HEATED: Memo<(Game, Game), Game> = Memo::new();
        if self.is_number() || t == Game::ZERO {
            return Ok(self);
        }
        // Heating by a positive number commutes with adding a number, by number translation. With any other `t` the
        // result may be a number by the simplicity rule, which depends on where it stands.
        let origin = if t.is_number() && t > Game::ZERO { self.origin() } else { Game::ZERO };
        let game = self - origin;
        let value = HEATED.try_get_or((game, t), || {
            (game - game.origin()).check_playable("heating")?;
            game.with_shifted_options(&[t], |option| option.heat(t))
        })?;
        Ok(value + origin)
    }

    /// The game when each move earns `t` until an integer is reached, which counts as that many copies of `s`.
    pub fn overheat(self, s: Game, t: Game) -> Result<Game, Error> {
        static OVERHEATED: Memo<(Game, Game, Game), Game> = Memo::new();
        OVERHEATED.try_get_or((self, s, t), || match self.copies_of(s) {
            Some(multiple) => Ok(multiple),
            None => {
                self.check_playable("overheating")?;
                self.with_shifted_options(&[t], |option| option.overheat(s, t))
            }
        })
    }

    /// The Norton product, "`self` copies of `unit`". If `unit` is positive, it keeps sums and order.
    pub fn norton(self, unit: Game) -> Result<Game, Error> {
        fn product(game: Game, unit: Game, bonuses: &[Game]) -> Result<Game, Error> {
            static PRODUCTS: Memo<(Game, Game), Game> = Memo::new();
            PRODUCTS.try_get_or((game, unit), || match game.copies_of(unit) {
                Some(multiple) => Ok(multiple),
                None => {
                    game.check_playable("a Norton product")?;
                    game.with_shifted_options(bonuses, |option| product(option, unit, bonuses))
                }
            })
        }
        if let Some(multiple) = self.copies_of(unit) {
            return Ok(multiple);
        }
        if unit == Game::from(1) {
            return Ok(self);
        }
        let bonuses: Vec<Game> = unit.incentives()?.into_iter().map(|incentive| unit + incentive).collect();
        product(self, unit, &bonuses)
    }

    /// That many copies of `unit`, if this is an integer.
    pub(crate) fn copies_of(self, unit: Game) -> Option<Game> {
        self.as_number().filter(|number| number.is_integer()).map(|count| unit.times(&count.numerator()))
    }
}
