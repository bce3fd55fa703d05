//! Toppling Dominoes: a player topples a domino of their own colour, or a green one, to the left or to the right. It
//! falls with every domino on that side.

use std::fmt;

use cgt_core::{Error, Game, MoveName, Normal, Parts, Player, Ruleset, Solver, checkpoint};
use indexmap::IndexSet;
use smallvec::SmallVec;

use crate::equipment::colour::{Colour, read_row, row_text};
use crate::equipment::listing::{make_room, numbered, words};
use crate::{Diagram, Position, Square};

/// A row of dominoes such as `"BRRG"`. Blue is Left's, red is Right's, and green is either's.
pub fn toppling_dominoes(row: &str) -> Result<Position, Error> {
    Ok(Position::new(Row(read_row(row, "domino")?.into())))
}

const SIDES: [&str; 2] = ["left", "right"];

#[derive(Clone, PartialEq, Eq, Hash)]
struct Row(SmallVec<[Colour; 16]>);

impl Row {
    /// What stands after a domino is toppled to each of the [`SIDES`].
    fn standing(&self, index: usize) -> [&[Colour]; 2] {
        [&self.0[index + 1..], &self.0[..index]]
    }

    fn playable(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&index| self.0[index].is_open_to(player))
    }

    fn of(dominoes: &[Colour]) -> Row {
        checkpoint();
        Row(SmallVec::from_slice(dominoes))
    }

    /// A row of one colour is a count of moves, or a Nim heap.
    fn value_on_sight(&self) -> Option<Game> {
        let owner = self.0.first().and_then(|colour| colour.owner());
        self.0.iter().all(|colour| colour.owner() == owner).then(|| match owner {
            Some(owner) => Game::from(owner.favour(self.0.len() as i64)),
            None => Game::nimber(self.0.len()),
        })
    }

    fn make_room(&self) -> Result<(), Error> {
        make_room(2 * self.0.len() as u64, self.0.len())
    }
}

impl cgt_core::Position for Row {
    fn options(&self, player: Player) -> Result<Vec<Self>, Error> {
        self.make_room()?;
        let options: IndexSet<_> = self.playable(player).flat_map(|index| self.standing(index)).map(Row::of).collect();
        Ok(options.into_iter().collect())
    }

    fn value(&self) -> Result<Game, Error> {
        self.value_on_sight().map_or_else(|| self.make_room().and_then(|()| Solver::shared(Toppling).value(self)), Ok)
    }

    fn name_move(&self, option: &Self, player: Player) -> MoveName {
        let kept = option.0.len();
        let fell_right = self.0.starts_with(&option.0) && self.0.get(kept).is_some_and(|next| next.is_open_to(player));
        let (number, side) = if fell_right { (kept + 1, "right") } else { (self.0.len().saturating_sub(kept), "left") };
        MoveName { words: format!("topple domino {number} to the {side}"), code: format!("{number} {side}") }
    }

    fn rule(&self, player: Player) -> String {
        format!(
            "{player} topples a {} or green domino, and all those on that side fall too. \
             Give its number, counting from 1 at the left, and the side, such as 2 left.",
            Colour::of(player).name()
        )
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let typed = typed.to_lowercase();
        let wanted = match words(&typed)[..] {
            [number, side] => number.parse().ok().zip(SIDES.iter().position(|name| name.starts_with(side))),
            _ => None,
        };
        let (number, side) = wanted.ok_or_else(|| Error::Invalid(self.rule(player)))?;
        let index = numbered("domino", number, self.0.len())?;
        if !self.0[index].is_open_to(player) {
            let (own, other) = (Colour::of(player).name(), self.0[index].name());
            return Err(Error::Invalid(format!(
                "Domino {number} is {other}, and {player} topples only {own} or green."
            )));
        }
        Ok(Row::of(self.standing(index)[side]))
    }

    fn diagram(&self) -> Diagram {
        Diagram::Board(vec![self.0.iter().map(|colour| Square::Piece(colour.letter(), colour.owner())).collect()])
    }

    fn components(&self) -> Option<Vec<Self>> {
        Some(Vec::from_iter((!self.0.is_empty()).then(|| self.clone())))
    }

    fn is_impartial(&self) -> bool {
        self.0.iter().all(|&colour| colour == Colour::Green)
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "toppling_dominoes(\"{}\")", row_text(&self.0))
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Toppling;

impl Ruleset for Toppling {
    type Position = Row;

    fn moves(&self, row: &Row, player: Player, moves: &mut Vec<Row>) {
        moves.extend(row.playable(player).flat_map(|index| row.standing(index)).map(Row::of));
    }

    fn split(&self, row: Row, parts: &mut Parts<Row>) {
        match row.value_on_sight() {
            Some(value) => parts.add(value),
            None => parts.push(row),
        }
    }

    /// Reversing a row keeps its value, and swapping its colours negates it.
    fn normalize(&self, mut row: Row) -> Normal<Row> {
        let facing_forwards = |row: &mut Row| {
            if row.0.iter().rev().lt(&row.0) {
                row.0.reverse();
            }
        };
        let mut negative = Row(row.0.iter().map(|colour| colour.swapped()).collect());
        facing_forwards(&mut row);
        facing_forwards(&mut negative);
        if negative.0 < row.0 { Normal::Negated(negative) } else { Normal::Same(row) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{check_position, refusal};

    #[test]
    fn shortcuts_agree_with_plain_search() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..200 {
            let row: Vec<_> = (0..round % 11).map(|_| Colour::ALL[random.usize(..2 + round % 2)]).collect();
            check_position(&toppling_dominoes(&row_text(&row)).unwrap(), toppling_dominoes);
        }
        assert_eq!(toppling_dominoes("LRRL").unwrap().value(), Ok(Game::UP));
        assert_eq!(toppling_dominoes(&"G".repeat(100_000)).unwrap().value(), Ok(Game::nimber(100_000u32)));
    }

    #[test]
    fn refusals_say_why() {
        let refused = |typed| refusal(toppling_dominoes("BR"), typed, Player::Left);
        assert_eq!(refused("2 l"), "Domino 2 is red, and Left topples only blue or green.");
        assert_eq!(refused("3 right"), "There is no domino 3: they are numbered from 1 to 2.");
    }
}
