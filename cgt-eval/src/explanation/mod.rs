//! Explanations in words, and as JSON.

mod calculation;
mod comparison;
mod difference;
mod endgame;
mod info;
mod lesson;
mod outline;
mod simplification;
mod temperature;
mod weight;

use cgt_core::{Form, Game, Outcome, Player, Style};

pub(crate) use self::calculation::{Calculation, Quantity};
pub(crate) use self::comparison::{Comparison, asks_outcome, relation_named};
pub(crate) use self::endgame::Endgame;
pub(crate) use self::info::Info;
pub(crate) use self::outline::outline;
pub(crate) use self::simplification::Simplifications;
use crate::{Error, Result};

/// A longer game than this, in bytes, would bury the sentence that it stands in.
const LONGEST_GAME: usize = 4000;

/// Writes games inside sentences.
#[derive(Clone, Copy)]
struct Pen(Style);

impl Pen {
    fn new(style: Style) -> Pen {
        // Names for shared subgames are statements, which cannot stand in a sentence.
        Pen(if style == Style::Shared { Style::Plain } else { style })
    }

    fn form(self, form: Form) -> Result<String> {
        form.text(self.0, LONGEST_GAME).map_err(|_| {
            Error::limit(format!("an explanation writes out games of at most {LONGEST_GAME} characters"))
                .with_hint("explain a smaller part, or ask for `info`")
        })
    }

    fn game(self, game: Game) -> Result<String> {
        self.form(game.into())
    }

    fn games(self, games: &[Game]) -> Result<Vec<String>> {
        games.iter().map(|&game| self.game(game)).collect()
    }

    fn braces(self, [left, right]: &[Vec<Game>; 2]) -> Result<String> {
        self.form(Form::new(left.iter().copied().map(Form::from), right.iter().copied().map(Form::from)))
    }

    /// `G < H`, `G = H`, `G > H` or `G <> H`, whichever is true.
    fn relation(self, g: Game, h: Game) -> &'static str {
        g.partial_cmp(&h).map_or("<>", |order| ["<", "=", ">"][(order as i8 + 1) as usize])
    }
}

fn player_name(player: Player) -> &'static str {
    ["left", "right"][player]
}

fn who_wins(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Left => "Left wins, whoever starts",
        Outcome::Right => "Right wins, whoever starts",
        Outcome::Previous => "whoever starts loses",
        Outcome::Next => "whoever starts wins",
    }
}

/// `a`, `a and b`, `a, b and c`.
fn listed(items: &[String]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => items.concat(),
    }
}
