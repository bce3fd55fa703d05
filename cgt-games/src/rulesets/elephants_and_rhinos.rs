//! Elephants and Rhinos: Toads and Frogs with no jumps. Elephants (Left) step right, and rhinos (Right) step left.

use std::fmt;

use cgt_core::{Error, Game, Normal, Player, checkpoint};

use crate::Position;
use crate::equipment::board::{Cell, Grid, Move, PieceGame, Pieces, STONES};
use crate::equipment::inquiry::Inquiry;

/// An Elephants and Rhinos strip such as `"xx..o"` or `"TT..F"`. Several rows are a sum of strips.
pub fn elephants_and_rhinos(strip: &str) -> Result<Position, Error> {
    Pieces::parse(ElephantsAndRhinos, strip).map(Position::new)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ElephantsAndRhinos;

const AHEAD: [[isize; 2]; 2] = [[0, 1], [0, -1]];
const DIRECTIONS: [&str; 2] = ["right", "left"];
const ARTICLES: [&str; 2] = ["an", "a"];

/// The stretches of a board in which some elephants are followed by some rhinos. Nothing ever leaves one.
fn herds(grid: &Grid) -> Vec<Vec<(Cell, u8)>> {
    let (mut herds, mut herd) = (Vec::new(), Vec::<(Cell, u8)>::new());
    let (mut has_piece, mut last_rhino) = (false, None);
    let mut close = |herd: &mut Vec<(Cell, u8)>, has_piece: bool, last_rhino: Option<usize>| {
        // No piece can reach the squares behind the last rhino.
        herd.truncate(last_rhino.map_or(usize::MAX, |place| place + 1));
        herds.extend(Some(std::mem::take(herd)).filter(|_| has_piece));
    };
    for (cell, letter) in grid.squares() {
        let is_elephant = letter == STONES[Player::Left];
        if cell.column == 0 || letter == Grid::BLOCKED || (is_elephant && (last_rhino.is_some() || !has_piece)) {
            close(&mut herd, std::mem::take(&mut has_piece), last_rhino.take());
        }
        last_rhino = if letter == STONES[Player::Right] { Some(herd.len()) } else { last_rhino };
        has_piece |= STONES.contains(&letter);
        herd.extend((letter != Grid::BLOCKED).then_some((cell, letter)));
    }
    close(&mut herd, has_piece, last_rhino);
    herds
}

/// The value of one herd.
///
/// The steps that bring the followers up to their leader are spare moves. Each square between the two leaders goes to
/// whoever steps there first, and gives each of that leader's followers one more, so it is a switch of its own.
fn value(herd: &[(Cell, u8)]) -> Game {
    let places = STONES
        .map(|own| Vec::from_iter((0i64..).zip(herd).filter(|(_, square)| square.1 == own).map(|(place, _)| place)));
    let [elephants, rhinos] = &places;
    let (last, end) = (elephants.last().copied(), herd.len() as i64);
    let first = rhinos.first().copied();
    // With nobody to meet, a leader goes as far as the end.
    let elephant_goal = if rhinos.is_empty() { end - 1 } else { last.unwrap_or(0) };
    let rhino_goal = if elephants.is_empty() { 0 } else { first.unwrap_or(0) };
    let elephant_steps: i64 =
        (0..).zip(elephants.iter().rev()).map(|(ahead, place)| elephant_goal - ahead - place).sum();
    let rhino_steps: i64 = (0..).zip(rhinos).map(|(ahead, place)| place - ahead - rhino_goal).sum();
    let contested = last.zip(first).map_or(Game::ZERO, |(last, first)| {
        let switch = Game::new([Game::from(elephants.len() as i64 - 1)], [Game::from(1 - rhinos.len() as i64)]);
        switch.times(&(first - last - 1).into())
    });
    contested + Game::from(elephant_steps - rhino_steps)
}

impl PieceGame for ElephantsAndRhinos {
    const ALPHABET: &[(&str, &str)] =
        &[("xTL", "is an elephant"), ("oFR", "is a rhino"), ("._□", "is empty"), ("#", "is blocked")];
    const PIECES: [&str; 2] = ["elephant", "rhino"];

    fn write(self, grid: &Grid, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "elephants_and_rhinos(\"{grid}\")")
    }

    fn legal_moves(self, grid: &Grid, player: Player) -> impl Iterator<Item = Move> {
        let steps =
            grid.cells_with(STONES[player]).filter_map(move |from| Some(Move::new(from, from.offset(AHEAD[player])?)));
        steps.filter(|step| grid.get(step.to) == Some(Grid::EMPTY))
    }

    fn words(self, _: &Grid, Move { from, to, .. }: Move, player: Player) -> String {
        format!("{} steps from {from} to {to}", Self::PIECES[player])
    }

    fn rule(self, player: Player) -> String {
        let (article, piece, letter) = (ARTICLES[player], Self::PIECES[player], char::from(STONES[player]));
        format!(
            "{player} moves {article} {piece} ({letter}) one square to the {}, if that is empty. Name its square, such as b1.",
            DIRECTIONS[player]
        )
    }

    fn objection(self, grid: &Grid, Move { from, to, .. }: Move, player: Player) -> Option<String> {
        let piece = Self::PIECES[player];
        if from.offset(AHEAD[player]) != Some(to) {
            return Some(format!("The {piece} moves one square to the {}, and never jumps.", DIRECTIONS[player]));
        }
        (grid.get(to) != Some(Grid::EMPTY))
            .then(|| format!("The {piece} needs an empty square, but {to} is not empty."))
    }

    fn components(self, grid: &Grid) -> Vec<Grid> {
        herds(grid).iter().filter_map(|herd| Grid::around(herd, Grid::BLOCKED)).collect()
    }

    fn ask<I: Inquiry>(self, boards: &[Normal<&Grid>], inquiry: I) -> I::Answer {
        let total = |grid: &Grid| herds(grid).iter().inspect(|_| checkpoint()).map(|herd| value(herd)).sum::<Game>();
        let values = boards.iter().map(|board| match board {
            Normal::Same(grid) => total(grid),
            Normal::Negated(grid) => -total(grid),
        });
        inquiry.of_value(values.sum())
    }
}

#[cfg(test)]
mod tests {
    use cgt_core::Player::{Left, Right};

    use super::*;
    use crate::equipment::board::testing::{board, check, pick, reply};

    #[test]
    fn the_formula_agrees_with_plain_search() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let (rows, columns) =
                if random.usize(..4) == 0 { (2, random.usize(1..=5)) } else { (1, random.usize(1..=11)) };
            check(&elephants_and_rhinos(&board(rows, columns, |_, _| pick(&mut random, "xxxooo.......#"))).unwrap());
        }
    }

    #[test]
    fn moves_are_named_and_refused_in_words() {
        let position = elephants_and_rhinos("T.TF.");
        assert_eq!(position, elephants_and_rhinos("x.xo."));
        assert_eq!(reply(&position, "a1", Left), "elephant steps from a1 to b1");
        assert_eq!(reply(&position, "c1-e1", Left), "The elephant moves one square to the right, and never jumps.");
        assert_eq!(reply(&position, "d1-c1", Right), "The rhino needs an empty square, but c1 is not empty.");
    }
}
