//! The king's walk: a king steps up, right, or diagonally up and right. Whoever reaches the top right corner wins.

use std::fmt;

use cgt_core::{Error, Game, MoveName, Player, Teaching};
use num_bigint::BigUint;
use num_traits::{CheckedSub, ToPrimitive};

use crate::equipment::listing::words;
use crate::{Diagram, Position, Square};
use cgt_solve::internal::by_mex;

/// A king that is so many rows below the corner, and so many columns to its left.
pub fn king_walk(rows_to_go: impl Into<BigUint>, columns_to_go: impl Into<BigUint>) -> Position {
    Position::new(King([rows_to_go.into(), columns_to_go.into()]))
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct King([BigUint; 2]);

const STEPS: [(&str, [u8; 2]); 3] = [("up", [1, 0]), ("right", [0, 1]), ("diagonal", [1, 1])];

/// The largest board that is drawn, in rows or columns to go.
const MOST_DRAWN: usize = 25;

impl King {
    fn after(&self, [up, right]: [u8; 2]) -> Option<King> {
        Some(King([self.0[0].checked_sub(&up.into())?, self.0[1].checked_sub(&right.into())?]))
    }
}

impl cgt_core::Position for King {
    fn options(&self, _: Player) -> Result<Vec<Self>, Error> {
        Ok(STEPS.iter().filter_map(|&(_, step)| self.after(step)).collect())
    }

    /// By induction on the mex of the three steps: 2 if the lesser distance is odd, plus 1 if their sum is odd.
    fn value(&self) -> Result<Game, Error> {
        let [rows, columns] = &self.0;
        Ok(Game::nimber(2 * u8::from(rows.min(columns).bit(0)) + u8::from(rows.bit(0) != columns.bit(0))))
    }

    fn by_search(&self) -> Result<Game, Error> {
        by_mex(self)
    }

    fn name_move(&self, option: &Self, _: Player) -> MoveName {
        let (code, _) = STEPS.iter().find(|&&(_, step)| self.after(step).as_ref() == Some(option)).unwrap_or(&STEPS[0]);
        MoveName { words: format!("step {}", code.replace("diagonal", "diagonally")), code: code.to_string() }
    }

    fn rule(&self, _: Player) -> String {
        "Move the king one step towards the top right corner. Say up, right or diagonal.".into()
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let step = match words(&typed.to_lowercase()).concat().trim_start_matches("step") {
            "u" | "up" => [1, 0],
            "r" | "right" => [0, 1],
            "d" | "diagonal" | "diagonally" | "upright" => [1, 1],
            _ => return Err(Error::Invalid(self.rule(player))),
        };
        self.after(step).ok_or_else(|| Error::Invalid("The king would step off the board.".into()))
    }

    fn diagram(&self) -> Diagram {
        let [Some(rows @ ..=MOST_DRAWN), Some(columns @ ..=MOST_DRAWN)] = self.0.each_ref().map(BigUint::to_usize)
        else {
            return Diagram::Text;
        };
        let mut board = vec![vec![Square::Empty; columns + 1]; rows + 1];
        board[rows][0] = Square::Piece('K', None);
        Diagram::Board(board)
    }

    fn teaching(&self) -> Option<Teaching> {
        Some(Teaching::Grid {
            rules: vec![
                "The king steps up, right, or diagonally up and right. Whoever moves it into the corner wins.".into(),
            ],
            here: self.0.clone(),
            axes: "how many rows and columns are still to go",
            at: |rows, columns| king_walk(rows, columns).into(),
            pattern: "A square is losing exactly when both of its numbers are even.",
        })
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl fmt::Display for King {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "king_walk({}, {})", self.0[0], self.0[1])
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_formula_agrees_with_the_definition() {
        (0..144u8)
            .for_each(|square| crate::testing::impartial::check_impartial(&super::king_walk(square / 12, square % 12)));
    }
}
