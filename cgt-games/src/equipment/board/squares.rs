//! Games in which a move is named by one square.

use std::fmt;

use cgt_core::{AnyPosition, Error, Game, MoveName, Normal, Outlook, Player, checkpoint};

use super::{Cell, Grid, PlaneRules, STONES};
use crate::Diagram;
use crate::equipment::inquiry::{Inquiry, Searched, map_terms};

/// The rules of such a game, square by square. The same rules on bitboards find the values.
pub(crate) trait SquareGame: PlaneRules {
    /// The function that makes a board.
    const NAME: &str;

    /// The squares that a move at `cell`, which is on the board, changes, or the rule that it breaks.
    fn changes(grid: &Grid, cell: Cell, player: Player) -> Result<Vec<(Cell, u8)>, String>;

    /// The square of the move that changed these, which are in reading order.
    fn square_of(changed: &[Cell]) -> Option<Cell> {
        changed.get(changed.len() / 2).copied()
    }

    /// A legal move in the game's own words.
    fn words(cell: Cell, player: Player) -> String;

    /// A sentence that says what the player may do.
    fn rule(player: Player) -> String;

    /// Whose piece a letter is.
    fn owner(letter: u8) -> Option<Player>;

    /// The parts that do not affect each other, but for those in which it is plain that nothing can happen.
    fn components(grid: &Grid) -> Vec<Grid>;
}

/// A position of a [`SquareGame`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Squares<G> {
    pub(crate) game: G,
    pub(crate) grid: Grid,
}

impl<G: SquareGame> Squares<G> {
    fn with(&self, grid: Grid) -> Squares<G> {
        Squares { game: self.game, grid }
    }
}

impl<G: SquareGame> cgt_core::Position for Squares<G> {
    fn options(&self, player: Player) -> Result<Vec<Self>, Error> {
        let cells = self.grid.squares().inspect(|_| checkpoint());
        let moves = cells.filter_map(|(cell, _)| G::changes(&self.grid, cell, player).ok());
        let moves = self.grid.listed(moves)?;
        Ok(moves.into_iter().map(|changes| self.with(self.grid.with(changes))).collect())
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

    fn is_impartial(&self) -> bool {
        false
    }

    fn components(&self) -> Option<Vec<Self>> {
        Some(G::components(&self.grid).into_iter().map(|grid| self.with(grid)).collect())
    }

    fn diagram(&self) -> Diagram {
        self.grid.diagram(G::owner)
    }

    fn name_move(&self, option: &Self, player: Player) -> MoveName {
        match G::square_of(&self.grid.changes(&option.grid).collect::<Vec<_>>()) {
            Some(cell) => MoveName { words: G::words(cell, player), code: cell.to_string() },
            None => MoveName { words: format!("to {option}"), code: option.grid.to_string() },
        }
    }

    fn rule(&self, player: Player) -> String {
        G::rule(player)
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let changes = match Cell::from_name(typed) {
            Some(cell) if self.grid.get(cell).is_some() => G::changes(&self.grid, cell, player),
            Some(cell) => Err(format!("{cell} is not on the board.")),
            None => Err(G::rule(player)),
        };
        Ok(self.with(self.grid.with(changes.map_err(Error::Invalid)?)))
    }
}

impl<G: SquareGame> Searched for Squares<G> {
    fn inquire<I: Inquiry>(terms: &[Normal<&Self>], inquiry: I) -> I::Answer {
        let Some(Normal::Same(first) | Normal::Negated(first)) = terms.first() else {
            return inquiry.of_value(Game::ZERO);
        };
        first.game.inquire(&map_terms(terms, |board| &board.grid), STONES, inquiry)
    }
}

impl<G: SquareGame> fmt::Display for Squares<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}(\"{}\")", G::NAME, self.grid)
    }
}
