//! Editing a board or a strip. Its letters are those that the ruleset is found to accept.

use cgt_core::{Error, Form, FormView};
use cgt_games::{Diagram, Square};

use super::spelling::{Spelling, UNEDITABLE, literals};
use super::{Action, refuse};
use crate::explorer::Place;

pub const GUIDE: &str = "Click a square to change what is on it.";
pub const TOOLS: &[(&str, Action)] = &[
    ("Add row", Action::AddRow),
    ("Remove row", Action::RemoveRow),
    ("Add column", Action::AddColumn),
    ("Remove column", Action::RemoveColumn),
];

/// Only a ruleset that does not check its letters takes this one.
const NONSENSE: char = '¤';

type Letters = Vec<Vec<char>>;

/// The board as the call has it: what comes before a colon, and its letters. These may say more than the diagram, as
/// when a mark on an empty square says whose it is.
fn as_written<'a>(spelling: &'a Spelling, squares: &[Vec<Square>]) -> (&'a str, Letters) {
    let read = |text: &'a str| {
        let (heading, rows) = text.split_at(text.rfind(": ").map_or(0, |colon| colon + 2));
        let rows: Letters = rows.split('|').map(|row| row.chars().collect()).collect();
        spells(&rows, squares).then_some((heading, rows))
    };
    let plain = || ("", squares.iter().map(|row| row.iter().map(|square| square.letter()).collect()).collect());
    spelling.strings().find_map(|literal| read(&literal.string)).unwrap_or_else(plain)
}

fn spells(rows: &Letters, squares: &[Vec<Square>]) -> bool {
    let is_spelt = |(letter, square): (&char, &Square)| {
        letter.eq_ignore_ascii_case(&square.letter())
            || *square == Square::Empty && letter.is_ascii_punctuation() && *letter != '#'
    };
    rows.iter().map(Vec::len).eq(squares.iter().map(Vec::len))
        && rows.iter().flatten().zip(squares.iter().flatten()).all(is_spelt)
}

fn written(spelling: &Spelling, heading: &str, rows: &Letters) -> Result<Form, Error> {
    let text = heading.to_owned() + &Vec::from_iter(rows.iter().map(String::from_iter)).join("|");
    spelling.with_string(&|_| true, &text, &|diagram| matches!(diagram, Diagram::Board(it) if spells(rows, it)))
}

fn every_letter() -> impl Iterator<Item = char> {
    ('a'..='z').chain('A'..='Z').chain('0'..='9')
}

pub fn edit(spelling: &Spelling, squares: &[Vec<Square>], action: Action) -> Result<Form, Error> {
    let (heading, mut rows) = as_written(spelling, squares);
    let width = rows.first().map_or(0, Vec::len);
    match action {
        Action::Click(place @ [row, column]) if row < rows.len() && column < rows[row].len() => {
            return cycled(spelling, heading, &rows, place, squares[row][column]);
        }
        Action::RemoveRow if rows.len() > 1 => drop(rows.pop()),
        Action::RemoveColumn if width > 1 => rows.iter_mut().for_each(|row| row.truncate(width - 1)),
        Action::RemoveRow | Action::RemoveColumn => return refuse("A board keeps at least one row and one column."),
        Action::AddRow | Action::AddColumn => {
            let grown = |letter: char| {
                let mut rows = if rows.is_empty() { vec![Vec::new()] } else { rows.clone() };
                match action {
                    Action::AddRow => rows.push(vec![letter; width]),
                    _ => rows.iter_mut().for_each(|row| row.push(letter)),
                }
                written(spelling, heading, &rows)
            };
            // Some rulesets have no empty square.
            let mut others = rows.iter().flatten().copied().take(1).chain(every_letter());
            let unable = |_| Error::Invalid("This ruleset has no board of that shape.".into());
            return grown('.')
                .or_else(|error| others.find_map(|letter| grown(letter).ok()).ok_or(error))
                .map_err(unable);
        }
        _ => return refuse(UNEDITABLE),
    }
    written(spelling, heading, &rows)
}

/// Empty, then Left's pieces, Right's and either's, then blocked.
fn rank(square: Square) -> (usize, bool, char) {
    let kind = match square {
        Square::Empty => 0,
        Square::Piece(_, owner) => owner.map_or(3, |owner| [1, 2][owner]),
        _ => 4,
    };
    (kind, square.letter().is_uppercase(), square.letter())
}

/// The board with the next thing on one square.
fn cycled(
    spelling: &Spelling,
    heading: &str,
    rows: &Letters,
    [row, column]: Place,
    present: Square,
) -> Result<Form, Error> {
    let with = |letter: char| {
        let mut rows = rows.clone();
        rows[row][column] = letter;
        let form = written(spelling, heading, &rows).ok()?;
        let FormView::Position(position) = form.view() else { return None };
        let Diagram::Board(squares) = position.diagram() else { return None };
        (squares[row][column].letter() == letter).then(|| (rank(squares[row][column]), form))
    };
    let mut candidates: Vec<char> = rows.iter().flatten().copied().chain(['.', '#']).collect();
    if with(NONSENSE).is_some() {
        let strings = literals(spelling.line.script()).into_iter().map(|literal| literal.string).collect::<String>();
        candidates.extend(every_letter().filter(|&letter| strings.contains(letter)));
    } else {
        candidates.extend(every_letter());
    }
    candidates.sort_unstable();
    candidates.dedup();
    let others = candidates.into_iter().filter(|&letter| letter != present.letter()).filter_map(with);
    let next = others.min_by_key(|&(other, _)| (other < rank(present), other));
    next.map_or_else(|| refuse("The rules allow nothing else on that square."), |(_, form)| Ok(form))
}
