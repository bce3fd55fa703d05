//! One level of a value's text: its symbols, its digits, and the places where other values go.

use num_bigint::BigUint;

use self::Piece::Symbol;
use super::Style;
use super::alphabet::Alphabet;
use super::names::{self, Name, Names};
use super::shared::Variables;
use crate::{Game, Player};

pub(super) enum Piece {
    Symbol(&'static str),
    Small(u64),
    Big(BigUint),
    Game(Game, Role),
}

/// How a value appears within a text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Whole,
    /// Without its braces, beside a longer run of bars.
    Slashed,
    /// In full, as the definition of its variable.
    Defined,
}

pub(super) struct Writer {
    pub(super) style: Style,
    pub(super) alphabet: &'static Alphabet,
    pub(super) names: Names,
    pub(super) variables: Variables,
}

impl Writer {
    pub(super) fn new(style: Style) -> Writer {
        Writer { style, alphabet: Alphabet::of(style), names: Names::default(), variables: Variables::default() }
    }

    pub(super) fn is_compact(&self) -> bool {
        !matches!(self.style, Style::Plain | Style::Shared)
    }

    pub(super) fn pieces(&mut self, game: Game, role: Role) -> Vec<Piece> {
        let mut pieces = Vec::with_capacity(8);
        if role != Role::Defined && self.variables.mention(game, &mut pieces) {
            return pieces;
        }
        if let Some(closed) = game.closed_form() {
            self.alphabet.closed(&closed, &mut pieces);
        } else if let Some(name) = self.name(game) {
            self.named(game, name, &mut pieces);
        } else if role == Role::Slashed {
            self.sides(game, &mut pieces);
        } else {
            pieces.push(Symbol(self.alphabet.braces[0]));
            self.sides(game, &mut pieces);
            pieces.push(Symbol(self.alphabet.braces[1]));
        }
        pieces
    }

    fn name(&mut self, game: Game) -> Option<Name> {
        if self.is_compact() { self.names.of(game) } else { None }
    }

    fn is_in_braces(&mut self, game: Game) -> bool {
        game.closed_form().is_none() && self.name(game).is_none()
    }

    fn named(&mut self, game: Game, name: Name, pieces: &mut Vec<Piece>) {
        let alphabet = self.alphabet;
        alphabet.leading_number(&names::centre(game).stop(Player::Left), pieces);
        match name {
            Name::Power { player, power } => {
                alphabet.power(player, power.exponent, power.is_sum, pieces);
                pieces.extend(power.has_star.then_some(Symbol(alphabet.star)));
            }
            Name::Tiny { player, subscript } => {
                pieces.push(Symbol(alphabet.tiny[player]));
                let brackets = alphabet.subscript.unwrap_or_else(|| self.parentheses(subscript));
                list([subscript], brackets, pieces);
            }
            Name::Switch => {
                pieces.push(Symbol(alphabet.plus_minus));
                let options: Vec<Game> = names::centred(game).options(Player::Left).collect();
                let brackets = if let [only] = options[..] { self.parentheses(only) } else { alphabet.switch };
                list(options, brackets, pieces);
            }
        }
    }

    /// What must go round a value after a prefix, for the prefix to be seen to take all of it.
    fn parentheses(&mut self, game: Game) -> [&'static str; 2] {
        if game.is_number() || self.is_in_braces(game) { ["", ""] } else { ["(", ")"] }
    }

    /// The options and the bars between them. A lone option loses its braces if its bars can be shorter.
    fn sides(&mut self, game: Game, pieces: &mut Vec<Piece>) {
        let most_bars = self.alphabet.bars.len();
        let inner_bars = Player::BOTH.map(|player| {
            Some(self.bars_within(game, player, most_bars)).filter(|&bars| bars < most_bars).unwrap_or(0)
        });
        for player in Player::BOTH {
            if player == Player::Right {
                pieces.push(Symbol(self.alphabet.bars[inner_bars[0].max(inner_bars[1])]));
            }
            let role = if inner_bars[player] > 0 { Role::Slashed } else { Role::Whole };
            separated(game.options(player), role, pieces);
        }
    }

    /// The longest run of bars that the player's side would have if no lone option kept its braces, up to `most`.
    fn bars_within(&mut self, game: Game, player: Player, most: usize) -> usize {
        if most == 0 || !self.is_compact() {
            return 0;
        }
        let mut options = game.options(player);
        match (options.next(), options.next()) {
            (Some(only), None) if self.is_in_braces(only) => {
                let [left, right] = Player::BOTH.map(|player| self.bars_within(only, player, most - 1));
                1 + left.max(right)
            }
            _ => 0,
        }
    }
}

fn list(games: impl IntoIterator<Item = Game>, [before, after]: [&'static str; 2], pieces: &mut Vec<Piece>) {
    pieces.push(Symbol(before));
    separated(games, Role::Whole, pieces);
    pieces.push(Symbol(after));
}

fn separated(games: impl IntoIterator<Item = Game>, role: Role, pieces: &mut Vec<Piece>) {
    for (index, game) in games.into_iter().enumerate() {
        pieces.extend((index > 0).then_some(Symbol(",")));
        pieces.push(Piece::Game(game, role));
    }
}
