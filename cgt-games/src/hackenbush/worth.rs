//! The value of whatever stands on a vertex, and of a stalk with that on top: their ordinal sum.

use std::ops::Add;

use cgt_core::{Dyadic, Error, Game, checkpoint};

use crate::colour::Colour;

/// A value. Numbers stay outside the store of values, which would keep every partial result for ever.
#[derive(Clone)]
pub(super) enum Worth {
    Number(Dyadic),
    Other(Game),
}

impl Worth {
    pub(super) const ZERO: Worth = Worth::Number(Dyadic::ZERO);

    pub(super) fn game(self) -> Game {
        match self {
            Worth::Number(number) => number.into(),
            Worth::Other(game) => game,
        }
    }

    /// Its value when it stands on these edges, which run from the ground up.
    ///
    /// An ordinal sum depends on the form of its base. A green stalk is the canonical form of a nimber, and a
    /// blue-red one is that of a number but for dominated options, so either may be replaced by its value.
    pub(super) fn on_stalk(self, stalk: &[Colour]) -> Result<Worth, Error> {
        let mut stretches = stalk.chunk_by(|&a, &b| (a == Colour::Green) == (b == Colour::Green));
        stretches.try_rfold(self, |top, stretch| {
            checkpoint();
            Ok(match (stretch[0], top) {
                (Colour::Green, top) => Game::nimber(stretch.len()).ordinal_sum(top.game())?.into(),
                (_, Worth::Number(top)) => Worth::Number(blue_red(stretch)?.ordinal_sum(&top)?),
                (_, Worth::Other(top)) => Game::from(blue_red(stretch)?).ordinal_sum(top)?.into(),
            })
        })
    }
}

/// The ordinal sum of the edges. It is associative, and summing by halves keeps most of the numbers short.
fn blue_red(stalk: &[Colour]) -> Result<Dyadic, Error> {
    checkpoint();
    if stalk.iter().all(|&colour| colour == stalk[0]) {
        let length = stalk.len() as i64;
        return Ok(Dyadic::from(if stalk[0] == Colour::Blue { length } else { -length }));
    }
    let (lower, upper) = stalk.split_at(stalk.len() / 2);
    blue_red(lower)?.ordinal_sum(&blue_red(upper)?)
}

impl From<Game> for Worth {
    fn from(game: Game) -> Worth {
        game.as_number().map_or(Worth::Other(game), Worth::Number)
    }
}

impl Add for Worth {
    type Output = Worth;

    fn add(self, other: Worth) -> Worth {
        match (self, other) {
            (Worth::Number(a), Worth::Number(b)) => Worth::Number(&a + &b),
            (a, b) => (a.game() + b.game()).into(),
        }
    }
}
