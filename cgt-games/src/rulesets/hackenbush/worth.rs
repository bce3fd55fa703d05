//! The value of whatever stands on a vertex, and of a stalk with that on top: their ordinal sum.

use std::ops::Add;

use cgt_core::internal::Holding;
use cgt_core::{Dyadic, Error, Form, Game, Player, checkpoint};

use crate::equipment::colour::Colour;

/// From the top down, each green stretch rebuilds all that stands on it. With more than these, it is better to go up.
const FEW_STRETCHES: usize = 4;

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
        if stretches.clone().nth(FEW_STRETCHES).is_some() {
            let (base, rest) = stalk.split_at(stalk.iter().take_while(|&&colour| colour != Colour::Green).count());
            let above = Holding::default().lend(|| grown(rest).ordinal_sum(self.game().into()).value())?;
            return Worth::from(above).on_stalk(base);
        }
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

/// The stalk as a form, built from the ground up. Cutting an edge leaves the stalk below it, whose value is then known.
///
/// Dominated options are dropped, which no ordinal sum notices. Reversible ones must stay.
fn grown(stalk: &[Colour]) -> Form {
    let mut sides: [Vec<Game>; 2] = Default::default();
    for &colour in stalk {
        checkpoint();
        let below = Game::new(sides[0].iter().copied(), sides[1].iter().copied());
        for player in Player::BOTH.into_iter().filter(|&player| colour != Colour::of(player.opponent())) {
            sides[player].retain(|&option| !player.likes(below, option));
            sides[player].push(below);
        }
    }
    let [left, right] = sides.map(|side| side.into_iter().map(Form::from));
    Form::new(left, right)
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
