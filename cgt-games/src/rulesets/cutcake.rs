//! Cutcake: Left cuts a piece of cake in two between its columns, and Right between its rows.

use std::fmt;

use cgt_core::{Dyadic, Error, Game, MoveName, Player, checkpoint};
use num_bigint::{BigInt, BigUint};
use num_traits::{ToPrimitive, Zero};

use crate::equipment::listing::{joined, make_room, numbered, words};
use crate::{Diagram, Position, Square};

/// Pieces of Cutcake, each given as its rows and columns. Left cuts vertically.
pub fn cutcake(pieces: impl IntoIterator<Item = [impl Into<BigUint>; 2]>) -> Position {
    let pieces = pieces.into_iter().map(|piece| piece.map(Into::into));
    Position::new(Cutcake(pieces.filter(|piece: &Piece| !piece.iter().any(Zero::is_zero)).collect()))
}

/// Rows and columns.
type Piece = [BigUint; 2];

/// Which of a piece's two lengths each player divides, and what it counts.
const DIVIDED: [(usize, &str); 2] = [(1, "column"), (0, "row")];
const MOST_SQUARES_DRAWN: usize = 1 << 16;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Cutcake(Vec<Piece>);

impl Cutcake {
    /// The two parts stand where the piece stood, the smaller first.
    fn cut(&self, index: usize, length: BigUint, player: Player) -> Cutcake {
        checkpoint();
        let side = DIVIDED[player].0;
        let mut parts = [self.0[index].clone(), self.0[index].clone()];
        parts[1][side] -= &length;
        parts[0][side] = length;
        parts.sort();
        Cutcake([&self.0[..index], &parts, &self.0[index + 1..]].concat())
    }

    /// The pieces side by side, with a gap after each but the last.
    fn squares(&self) -> Option<Vec<Vec<Square>>> {
        let mut heights = Vec::new();
        for [rows, columns] in &self.0 {
            let columns =
                columns.to_usize().filter(|&columns| columns <= MOST_SQUARES_DRAWN.saturating_sub(heights.len()))?;
            heights.extend(std::iter::repeat_n(rows.to_usize()?, columns).chain([0]));
        }
        heights.pop();
        let rows = heights.iter().copied().max().unwrap_or(0);
        let square = |row, height| if row < height { Square::Empty } else { Square::Blocked };
        let row = |row| heights.iter().map(|&height| square(row, height)).collect();
        (rows.checked_mul(heights.len())? <= MOST_SQUARES_DRAWN).then(|| (0..rows).map(row).collect())
    }
}

impl cgt_core::Position for Cutcake {
    fn options(&self, player: Player) -> Result<Vec<Self>, Error> {
        let cuts = |piece: &Piece| u64::from(piece[DIVIDED[player].0].to_u32().unwrap_or(u32::MAX) / 2);
        make_room(self.0.iter().map(cuts).sum(), size_of_val(&self.0[..]))?;
        let options = |index| (1..=cuts(&self.0[index])).map(move |length| self.cut(index, length.into(), player));
        Ok((0..self.0.len()).flat_map(options).collect())
    }

    /// Halving both lengths, rounding down, keeps the value; and a single row or column is a count of moves.
    fn value(&self) -> Result<Game, Error> {
        let value = |[rows, columns]: &Piece| {
            let halvings = rows.min(columns).bits() - 1;
            BigInt::from(columns >> halvings) - BigInt::from(rows >> halvings)
        };
        Ok(Dyadic::from(self.0.iter().map(value).sum::<BigInt>()).into())
    }

    fn name_move(&self, option: &Self, player: Player) -> MoveName {
        let (side, line) = DIVIDED[player];
        let changed = (1..).zip(self.0.iter().zip(&option.0)).find(|(_, (old, new))| old != new);
        let (number, length) = changed.map_or((1, BigUint::ZERO), |(number, (_, new))| (number, new[side].clone()));
        match self.0.len() {
            1 => MoveName { words: format!("cut after {line} {length}"), code: length.to_string() },
            _ => MoveName {
                words: format!("cut piece {number} after {line} {length}"),
                code: format!("{number} {length}"),
            },
        }
    }

    fn rule(&self, player: Player) -> String {
        let line = DIVIDED[player].1;
        let how = if self.0.len() == 1 { "" } else { "the number of the piece, then " };
        format!("{player} cuts a piece in two between its {line}s. Give {how}the {line} to cut after.")
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let wanted = match words(typed)[..] {
            [length] if self.0.len() == 1 => Some(1).zip(length.parse::<BigUint>().ok()),
            [number, length] => number.parse().ok().zip(length.parse().ok()),
            _ => None,
        };
        let (number, length) = wanted.ok_or_else(|| Error::Invalid(self.rule(player)))?;
        let (index, (side, line)) = (numbered("piece", number, self.0.len())?, DIVIDED[player]);
        let last = &self.0[index][side];
        if length.is_zero() || length >= *last {
            let rule = format!("{player} cuts between two {line}s, and piece {number} ends at {line} {last}.");
            return Err(Error::Invalid(rule));
        }
        Ok(self.cut(index, length, player))
    }

    fn diagram(&self) -> Diagram {
        self.squares().map_or(Diagram::Text, Diagram::Board)
    }

    fn components(&self) -> Option<Vec<Self>> {
        Some(self.0.iter().map(|piece| Cutcake(vec![piece.clone()])).collect())
    }

    fn is_impartial(&self) -> bool {
        false
    }
}

impl fmt::Display for Cutcake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bracketed = |piece| format!("[{}]", joined(piece, ", "));
        match &self.0[..] {
            [[rows, columns]] => write!(f, "cutcake({rows}, {columns})"),
            pieces => write!(f, "cutcake([{}])", joined(pieces.iter().map(bracketed), ", ")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{check_rules, refusal};

    #[test]
    fn the_formula_agrees_with_plain_search() {
        for pieces in [&[[0u8, 3]][..], &[[1, 5]], &[[2, 5]], &[[4, 3]], &[[2, 2], [2, 2], [3, 1]]] {
            check_rules(&cutcake(pieces.iter().copied()));
        }
        // By induction from the options, this proves it for all these sizes.
        for piece in (1..=33u8).flat_map(|rows| (1..=33).map(move |columns| [rows, columns])) {
            let cake = cutcake([piece]);
            let [left, right] =
                Player::BOTH.map(|player| cake.moves(player).unwrap().into_iter().map(|to| to.value().unwrap()));
            assert_eq!(cake.value(), Ok(Game::new(left, right)), "{cake}");
        }
    }

    #[test]
    fn left_cuts_between_columns() {
        let after = cutcake([[2u8, 5]]).play("3", Player::Left);
        assert_eq!(after.as_ref().unwrap().to_string(), "cutcake([[2, 2], [2, 3]])");
        assert_eq!(refusal(after, "2 2", Player::Right), "Right cuts between two rows, and piece 2 ends at row 2.");
        assert!(matches!(cutcake([[1, u128::MAX]]).moves(Player::Left), Err(Error::Limit(_))));
    }
}
