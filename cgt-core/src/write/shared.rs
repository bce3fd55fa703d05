//! The shared style: a variable for each repeated subgame, `_1 = {2|0}; {_1,{2|_1}|0}`.
//!
//! Where the subgames are mostly translates of a few, as in `±1 ± 2 ± 4 ± ...`, a variable serves for all its
//! translates: `{_1+4|_1-4}`.

use rustc_hash::FxHashMap;

use super::Style;
use super::alphabet::Alphabet;
use super::graph::{self, at_origin};
use super::layout::Piece::{self, Small, Symbol};
use super::layout::{Role, Writer};
use crate::{ClosedForm, Dyadic, Game, Player, checkpoint};

/// Translates share a variable only when there are more subgames than this.
const MANY_SUBGAMES: usize = 1 << 16;

/// A subgame this deep gets a variable even if it is not repeated, so that the text is shallow enough to read back.
const DEEPEST: u32 = 100_000;

/// A repeated closed form gets a variable if it has more bits than this.
const LONG_CLOSED_FORM: u64 = 128;

#[derive(Default)]
pub(super) struct Variables {
    numbers: FxHashMap<Game, u64>,
    serve_translates: bool,
}

impl Variables {
    fn representative(&self, game: Game) -> Game {
        if self.serve_translates { at_origin(game) } else { game }
    }

    /// Writes the game's variable, if it has one.
    pub(super) fn mention(&self, game: Game, pieces: &mut Vec<Piece>) -> bool {
        let named = self.representative(game);
        let Some(&number) = self.numbers.get(&named) else { return false };
        pieces.extend([Symbol("_"), Small(number)]);
        if named != game {
            let shift = game.stop(Player::Left);
            pieces.extend((shift > Dyadic::ZERO).then_some(Symbol("+")));
            Alphabet::of(Style::Shared).leading_number(&shift, pieces);
        }
        true
    }
}

impl Writer {
    /// A writer with variables for what these games repeat, and the definitions of the variables.
    pub(super) fn sharing(games: &[Game]) -> (Writer, Vec<Piece>) {
        let shapes = graph::up_to_translation(games);
        let distinct = graph::subgames(games, |game| game, MANY_SUBGAMES + 4 * (shapes.len() + games.len()));
        let mut variables = Variables { numbers: FxHashMap::default(), serve_translates: distinct.is_none() };
        let mut definitions = Vec::new();
        let mut depths = FxHashMap::<Game, u32>::default();
        for (game, mentions) in distinct.unwrap_or(shapes) {
            checkpoint();
            let needs_variable = match game.closed_form() {
                Some(closed) => mentions > 1 && bits(&closed) > LONG_CLOSED_FORM,
                None => {
                    let options = Player::BOTH.into_iter().flat_map(|player| game.options(player));
                    let inner = options.filter_map(|option| depths.get(&variables.representative(option)));
                    let depth = inner.max().map_or(1, |depth| depth + 1);
                    let needs_variable = mentions > 1 || depth > DEEPEST;
                    depths.insert(game, if needs_variable { 0 } else { depth });
                    needs_variable
                }
            };
            if needs_variable {
                let number = variables.numbers.len() as u64 + 1;
                variables.numbers.insert(game, number);
                definitions.extend([
                    Symbol("_"),
                    Small(number),
                    Symbol(" = "),
                    Piece::Game(game, Role::Defined),
                    Symbol("; "),
                ]);
            }
        }
        (Writer { variables, ..Writer::new(Style::Shared) }, definitions)
    }
}

fn bits(ClosedForm { number, ups, nimber }: &ClosedForm) -> u64 {
    number.numerator().bits() + number.exponent() + ups.bits() + nimber.bits()
}
