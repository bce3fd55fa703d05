//! Cooling: `G_t = {GL_t - t | GR_t + t}` up to and at the temperature of `G`, and its mean above that.

use crate::{Dyadic, Error, Game, Memo};

impl Game {
    /// The game when each move costs a tax of `t`, for `t` above -1.
    ///
    /// At exactly its temperature an infinitesimal survives: `±1` cooled by 1 is `*`.
    pub fn cool(self, t: &Dyadic) -> Result<Game, Error> {
        if *t <= Dyadic::from(-1) {
            return Err(Error::Undefined("a game can be cooled only by a number above -1".into()));
        }
        if *t == Dyadic::ZERO { Ok(self) } else { cooled(self, t, Game::from(t.clone())) }
    }

    /// The game cooled by exactly its temperature: its mean plus an infinitesimal. A number stays as it is.
    pub fn freeze(self) -> Game {
        if !self.is_hot() {
            return self;
        }
        self.cool(&self.dyadic_temperature()).expect("cooling by a positive number has no limit")
    }
}

/// `tax` is `t` as a game, and is not 0.
fn cooled(game: Game, t: &Dyadic, tax: Game) -> Result<Game, Error> {
    static COOLED: Memo<(Game, Game), Game> = Memo::new();
    if *t > game.dyadic_temperature() {
        return Ok(Game::from(game.dyadic_mean()));
    }
    // Cooling keeps sums. But a negative tax melts fractions, so then only an integer can be set aside.
    let origin = if *t > Dyadic::ZERO { game.origin() } else { game.whole_origin() };
    let game = game - origin;
    let value = COOLED.try_get_or((game, tax), || {
        game.check_playable("cooling by a negative number")?;
        game.with_shifted_options(&[-tax], |option| cooled(option, t, tax))
    })?;
    Ok(value + origin)
}
