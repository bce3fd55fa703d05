//! Board games that are given by their patterns alone, such as `".|. -> #|#"` against `".. -> ##"` for Domineering.

mod coded;
mod ending;
mod solve;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{Diagram, Error, Game, Normal, Outlook, Player};

use self::coded::{Coded, MOST_CODES, OUTSIDE};
use crate::Position;
use crate::equipment::board::{Grid, Image, Rule};
use crate::equipment::inquiry::{Inquiry, Searched, Value, map_terms};
use crate::equipment::listing::joined;

const MOST_RULES: usize = 4096;

/// A game in which a move uses one of the player's [`Rule`]s anywhere on the board.
///
/// It runs on bitboards. It works out which squares can never interact, and which turns, reflections and changes of
/// letter keep the rules or swap the players.
///
/// ```
/// use cgt_games::Patterns;
///
/// let domineering = Patterns::new(vec![".|. -> #|#".parse()?], vec![".. -> ##".parse()?])?;
/// assert_eq!(domineering.position("..|..")?.value()?.to_string(), "{1|-1}");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Patterns(Arc<Described>);

#[derive(Clone, PartialEq, Eq)]
struct Described {
    name: Option<String>,
    rules: [Vec<Rule>; 2],
    /// The rules as they are, and with rows and columns exchanged, since a board fits a word best when it lies flat.
    coded: [Arc<Coded>; 2],
}

impl Hash for Patterns {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.name.hash(hasher);
    }
}

impl Patterns {
    /// The game with these rules for Left and for Right.
    pub fn new(left: Vec<Rule>, right: Vec<Rule>) -> Result<Patterns, Error> {
        if left.len().max(right.len()) > MOST_RULES {
            return Err(Error::Limit(format!("a player may have at most {MOST_RULES} rules")));
        }
        let rules = [left, right];
        let turned = rules.each_ref().map(|rules| rules.iter().map(|rule| rule.image(Image::TRANSPOSED)).collect());
        let coded = [&rules, &turned].map(|rules| Arc::new(Coded::new(rules)));
        Ok(Patterns(Arc::new(Described { name: None, rules, coded })))
    }

    /// The same game, with its positions written as calls of `name`.
    #[must_use]
    pub fn named(&self, name: &str) -> Patterns {
        Patterns(Arc::new(Described { name: Some(name.into()), ..Described::clone(&self.0) }))
    }

    /// The position on a board, which holds `.`, `#` and the letters of the rules.
    pub fn position(&self, board: &str) -> Result<Position, Error> {
        let letters = Vec::from_iter(self.letters().into_iter().map(|letter| char::from(letter).to_string()));
        let meaning = |letter: &str| match letter {
            "." => "is empty",
            "#" => "is blocked",
            _ => "is in the rules",
        };
        let alphabet = Vec::from_iter(letters.iter().map(|letter| (letter.as_str(), meaning(letter))));
        Ok(Position::new(Board { game: self.clone(), grid: Grid::parse(board, &alphabet)? }))
    }

    /// `.`, and then the other letters of the rules in the order in which they come.
    #[doc(hidden)]
    pub fn alphabet(&self) -> String {
        let named = self.0.rules.iter().flatten().flat_map(Rule::squares).flat_map(|(_, old, new)| [old, new]);
        let mut seen = BTreeSet::new();
        [Grid::EMPTY].into_iter().chain(named.flatten()).filter(|&letter| seen.insert(letter)).map(char::from).collect()
    }

    fn letters(&self) -> BTreeSet<u8> {
        let squares = self.0.rules.iter().flatten().flat_map(Rule::squares);
        squares.flat_map(|(_, old, new)| [old, new]).flatten().chain([Grid::EMPTY, Grid::BLOCKED]).collect()
    }

    /// Whose piece a letter is: that of the only player who ever puts it on a square.
    fn owner(&self, letter: u8) -> Option<Player> {
        let puts = |rule: &Rule| rule.squares().any(|(_, old, new)| new == Some(letter) && old != new);
        let [left, right] = self.0.rules.each_ref().map(|rules| rules.iter().any(puts));
        (left != right).then_some(if left { Player::Left } else { Player::Right })
    }

    /// Asks about a sum of boards, all turned if that makes them lie flatter.
    fn inquire<I: Inquiry>(&self, boards: &[Normal<Grid>], inquiry: I) -> I::Answer {
        let [rows, columns] = solve::extent(boards);
        let flat = map_terms(boards, |grid| if rows > columns { grid.transposed() } else { grid.clone() });
        solve::inquire(&self.0.coded[usize::from(rows > columns)], &flat, inquiry)
    }

    /// The rules for bitboards, unless they name too many letters.
    fn coded(&self) -> Option<&Arc<Coded>> {
        Some(&self.0.coded[0]).filter(|coded| coded.codes() <= MOST_CODES)
    }
}

/// The expression that makes it, whatever its name.
impl fmt::Display for Patterns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] = self.0.rules.each_ref().map(|rules| match &rules[..] {
            [rule] => format!("\"{rule}\""),
            _ => format!("[{}]", joined(rules.iter().map(|rule| format!("\"{rule}\"")), ", ")),
        });
        write!(f, "patterns({left}, {right})")
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Board {
    game: Patterns,
    grid: Grid,
}

impl Board {
    /// The parts that do not affect each other, each cut down to its own rectangle, with `outside` elsewhere in it.
    fn parts(&self, coded: &Arc<Coded>, outside: u8) -> Vec<Grid> {
        let part = |cells: Vec<_>| {
            Grid::around(
                &Vec::from_iter(cells.into_iter().filter_map(|cell| Some((cell, self.grid.get(cell)?)))),
                outside,
            )
        };
        solve::arenas(coded, &self.grid).into_iter().filter_map(part).collect()
    }
}

impl cgt_core::Position for Board {
    fn options(&self, player: Player) -> Result<Vec<Board>, Error> {
        let grids = Rule::rewrites(&self.game.0.rules[player], &self.grid)?;
        Ok(grids.into_iter().map(|grid| Board { game: self.game.clone(), grid }).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        let Some(coded) = self.game.coded() else { return cgt_solve::value_by_search(self) };
        self.parts(coded, OUTSIDE).into_iter().map(|part| self.game.inquire(&[Normal::Same(part)], Value)).sum()
    }

    fn outlook(&self, mover: Player) -> Option<Outlook> {
        self.game.coded().filter(|coded| coded.is_proved_to_end).and_then(|_| self.searched_outlook(mover))
    }

    fn wins_beside(&self, others: &[Normal<Position>], rest: Game, first: Player) -> Option<Result<bool, Error>> {
        self.game.coded().filter(|coded| coded.is_proved_to_end).map(|_| self.searched_wins(others, rest, first))
    }

    fn is_impartial(&self) -> bool {
        self.game.0.coded[0].is_impartial()
    }

    /// A part can be written as a board only where `#` is as good as no square.
    fn components(&self) -> Option<Vec<Board>> {
        let coded = self.game.coded().filter(|coded| coded.code(Grid::BLOCKED).is_none())?;
        Some(self.parts(coded, Grid::BLOCKED).into_iter().map(|grid| Board { game: self.game.clone(), grid }).collect())
    }

    fn diagram(&self) -> Diagram {
        self.grid.diagram(|letter| self.game.owner(letter))
    }
}

impl Searched for Board {
    fn inquire<I: Inquiry>(terms: &[Normal<&Board>], inquiry: I) -> I::Answer {
        match terms.first() {
            Some(Normal::Same(first) | Normal::Negated(first)) => {
                first.game.inquire(&map_terms(terms, |board| board.grid.clone()), inquiry)
            }
            None => inquiry.of_value(Game::ZERO),
        }
    }

    fn has_rules_of(&self, other: &Board) -> bool {
        self.game.0.coded == other.game.0.coded
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.game.0.name {
            Some(name) => write!(f, "{name}(\"{}\")", self.grid),
            None => write!(f, "{}(\"{}\")", self.game, self.grid),
        }
    }
}
