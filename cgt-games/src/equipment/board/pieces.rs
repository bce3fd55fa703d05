//! Games in which each player moves pieces of their own about a board, as the players see them.

use std::fmt;
use std::hash::Hash;

use cgt_core::{AnyPosition, Error, Game, MoveName, Normal, Outlook, Player, checkpoint, reserve};
use smallvec::SmallVec;

use super::{Cell, Grid};
use crate::Diagram;
use crate::equipment::inquiry::{Inquiry, Searched, map_terms};

/// The steps to the four squares that share a side, as rows down and columns to the right, in reading order.
pub const ROOK_STEPS: [[isize; 2]; 4] = [[-1, 0], [0, -1], [0, 1], [1, 0]];
/// The steps to the eight squares that share a side or a corner.
pub const KING_STEPS: [[isize; 2]; 8] = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/// How Left's and Right's pieces are written in most games.
pub(crate) const STONES: [u8; 2] = *b"xo";

/// One piece's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Move {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
    pub(crate) arrow: Option<Cell>,
}

impl Move {
    pub(crate) fn new(from: Cell, to: Cell) -> Move {
        Move { from, to, arrow: None }
    }

    fn squares(self) -> SmallVec<[Cell; 3]> {
        [self.from, self.to].into_iter().chain(self.arrow).collect()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)?;
        self.arrow.map_or(Ok(()), |arrow| write!(f, "/{arrow}"))
    }
}

/// The cells after `from` up to and including `to`, if a queen could go that way on an empty board.
pub(crate) fn line_between(from: Cell, to: Cell) -> Option<Vec<Cell>> {
    let [down, right] = [to.row as isize - from.row as isize, to.column as isize - from.column as isize];
    let length = down.abs().max(right.abs());
    if length == 0 || [down, right].iter().any(|span| ![0, length].contains(&span.abs())) {
        return None;
    }
    (1..=length).map(|steps| from.offset([down.signum() * steps, right.signum() * steps])).collect()
}

/// The rules of such a game, square by square. The same rules on bitboards find the values.
pub(crate) trait PieceGame: Copy + Eq + Hash + Send + Sync + 'static {
    /// How Left's and Right's pieces are written.
    const LETTERS: [u8; 2] = STONES;
    /// What [`Grid::parse`] accepts.
    const ALPHABET: &[(&str, &str)] = &[("xL", "is Left"), ("oR", "is Right"), (".", "is empty"), ("#", "is blocked")];
    /// What each player's pieces are called.
    const PIECES: [&str; 2];

    /// Writes the expression that makes this board.
    fn write(self, grid: &Grid, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// The player's legal moves, in reading order.
    fn legal_moves(self, grid: &Grid, player: Player) -> impl Iterator<Item = Move>;

    /// What a move does besides taking a piece from one square to another.
    fn side_effects(self, _: Move) -> Vec<(Cell, u8)> {
        Vec::new()
    }

    /// A legal move in the game's own words.
    fn words(self, grid: &Grid, step: Move, player: Player) -> String;

    /// A sentence that says what the player may do.
    fn rule(self, player: Player) -> String;

    /// The rule that is broken by a move of the player's own piece between squares of the board.
    fn objection(self, grid: &Grid, step: Move, player: Player) -> Option<String>;

    /// The parts that do not affect each other, but for those in which it is plain that nothing can happen.
    fn components(self, grid: &Grid) -> Vec<Grid>;

    /// Asks about a sum of components.
    fn ask<I: Inquiry>(self, boards: &[Normal<&Grid>], inquiry: I) -> I::Answer;
}

impl Grid {
    /// A list of moves, unless there is no room for the boards that they lead to.
    pub(super) fn listed<M>(&self, moves: impl Iterator<Item = M>) -> Result<Vec<M>, Error> {
        let most = self.most_listed();
        let moves: Vec<_> = moves.take(most + 1).collect();
        if moves.len() > most {
            let limit = Grid::MOST_LISTED_SQUARES;
            return Err(Error::Limit(format!("the moves on this board would take over {limit} squares to list")));
        }
        let bytes = moves.len() * self.rows() * self.columns();
        if bytes > 1 << 16 {
            reserve(bytes);
        }
        Ok(moves)
    }
}

/// A position of a [`PieceGame`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Pieces<G> {
    pub(crate) game: G,
    pub(crate) grid: Grid,
}

impl<G: PieceGame> Pieces<G> {
    pub(crate) fn parse(game: G, text: &str) -> Result<Pieces<G>, Error> {
        Ok(Pieces { game, grid: Grid::parse(text, G::ALPHABET)? })
    }

    fn after(&self, step: Move, player: Player) -> Pieces<G> {
        let changes = [(step.from, Grid::EMPTY), (step.to, G::LETTERS[player])];
        Pieces { game: self.game, grid: self.grid.with(changes.into_iter().chain(self.game.side_effects(step))) }
    }

    fn legal_moves(&self, player: Player) -> impl Iterator<Item = Move> {
        self.game.legal_moves(&self.grid, player).inspect(|_| checkpoint())
    }

    /// The squares in `a1-b2/c3`, `a1 b2 c3`, `a1b2c3` or `a1xb2`.
    fn squares_in(&self, typed: &str) -> Option<Vec<Cell>> {
        let mut squares = Vec::new();
        for mut word in typed.split(|c: char| !c.is_alphanumeric()) {
            while !word.is_empty() && !word.eq_ignore_ascii_case("x") && !word.eq_ignore_ascii_case("to") {
                let digits = word.trim_start_matches(|c: char| !c.is_ascii_digit());
                let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
                let name = &word[..word.len() - rest.len()];
                let cell = Cell::from_name(name)?;
                let captured = name.strip_prefix(['x', 'X']).and_then(Cell::from_name);
                squares.push(captured.filter(|_| cell.column >= self.grid.columns()).unwrap_or(cell));
                word = rest;
            }
        }
        Some(squares)
    }

    fn fault(&self, squares: &[Cell], player: Player) -> Option<String> {
        if let Some(outside) = squares.iter().find(|&&cell| self.grid.get(cell).is_none()) {
            return Some(format!("{outside} is not on the board."));
        }
        let (&from, piece) = (squares.first()?, G::PIECES[player]);
        if self.grid.get(from) != Some(G::LETTERS[player]) {
            return Some(format!("{player} has no {piece} at {from}."));
        }
        match *squares {
            [_] if self.legal_moves(player).all(|step| step.from != from) => {
                Some(format!("The {piece} at {from} cannot move. {}", self.game.rule(player)))
            }
            [_, to] => self.game.objection(&self.grid, Move::new(from, to), player),
            [_, to, arrow] => self.game.objection(&self.grid, Move { from, to, arrow: Some(arrow) }, player),
            _ => None,
        }
    }
}

impl<G: PieceGame> cgt_core::Position for Pieces<G> {
    fn options(&self, player: Player) -> Result<Vec<Self>, Error> {
        let steps = self.grid.listed(self.legal_moves(player))?;
        Ok(steps.into_iter().map(|step| self.after(step, player)).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        self.searched_value()
    }

    fn outlook(&self, mover: Player) -> Option<Outlook> {
        self.searched_outlook(mover)
    }

    fn wins_beside(&self, others: &[Normal<AnyPosition>], rest: Game, first: Player) -> Option<Result<bool, Error>> {
        Some(self.searched_wins(others, rest, first))
    }

    fn name_move(&self, option: &Self, player: Player) -> MoveName {
        let changed: Vec<_> = self.grid.changes(&option.grid).collect();
        let mut likely =
            self.legal_moves(player).filter(|step| step.squares().iter().all(|cell| changed.contains(cell)));
        match likely.find(|&step| self.after(step, player) == *option) {
            Some(step) => MoveName { words: self.game.words(&self.grid, step, player), code: step.to_string() },
            None => MoveName { words: format!("to {option}"), code: option.grid.to_string() },
        }
    }

    fn rule(&self, player: Player) -> String {
        self.game.rule(player)
    }

    fn diagram(&self) -> Diagram {
        self.grid.diagram(|letter| Player::BOTH.into_iter().find(|&player| G::LETTERS[player] == letter))
    }

    fn components(&self) -> Option<Vec<Self>> {
        Some(self.game.components(&self.grid).into_iter().map(|grid| Pieces { game: self.game, grid }).collect())
    }

    /// The first squares of a move are enough if no other move starts with them.
    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let squares = self.squares_in(typed).unwrap_or_default();
        let mut meant = self.legal_moves(player).filter(|step| step.squares().starts_with(&squares));
        match (meant.next(), meant.next()) {
            (Some(step), None) if !squares.is_empty() => Ok(self.after(step, player)),
            _ => Err(Error::Invalid(self.fault(&squares, player).unwrap_or_else(|| self.rule(player)))),
        }
    }

    fn is_impartial(&self) -> bool {
        false
    }
}

impl<G: PieceGame> Searched for Pieces<G> {
    fn inquire<I: Inquiry>(terms: &[Normal<&Self>], inquiry: I) -> I::Answer {
        let Some(Normal::Same(first) | Normal::Negated(first)) = terms.first() else {
            return inquiry.of_value(Game::ZERO);
        };
        first.game.ask(&map_terms(terms, |pieces| &pieces.grid), inquiry)
    }

    fn has_rules_of(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

impl<G: PieceGame> fmt::Display for Pieces<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game.write(&self.grid, f)
    }
}
