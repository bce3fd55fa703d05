//! Blue is Left's, red is Right's, and green is either's.

use cgt_core::{Error, Player};

use crate::notes::note;

/// The longest row of edges or dominoes.
pub(crate) const LONGEST_ROW: usize = 1 << 26;
pub(crate) const LEGEND: &str = "B, L or 1 is blue; R or 0 is red; G or E is green";

/// Whose an edge, a vertex or a domino is. It parses from a letter, a colour's name or its owner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Left's.
    Blue,
    /// Right's.
    Red,
    /// Either player's.
    Green,
}

impl std::str::FromStr for Colour {
    type Err = Error;

    fn from_str(word: &str) -> Result<Colour, Error> {
        Colour::from_word(word).ok_or_else(|| Error::Invalid(format!("this is not a colour ({LEGEND})")))
    }
}

impl Colour {
    pub(crate) const ALL: [Colour; 3] = [Colour::Blue, Colour::Red, Colour::Green];

    pub(crate) fn of(player: Player) -> Colour {
        [Colour::Blue, Colour::Red][player]
    }

    pub(crate) fn owner(self) -> Option<Player> {
        [Some(Player::Left), Some(Player::Right), None][self as usize]
    }

    pub(crate) fn is_open_to(self, player: Player) -> bool {
        self != Colour::of(player.opponent())
    }

    pub(crate) fn swapped(self) -> Colour {
        [Colour::Red, Colour::Blue, Colour::Green][self as usize]
    }

    pub(crate) fn letter(self) -> char {
        ['B', 'R', 'G'][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["blue", "red", "green"][self as usize]
    }

    fn from_letter(letter: char) -> Option<Colour> {
        match letter.to_ascii_uppercase() {
            'B' | 'L' | '1' => Some(Colour::Blue),
            'R' | '0' => Some(Colour::Red),
            'G' | 'E' => Some(Colour::Green),
            _ => None,
        }
    }

    /// Reads a letter, a colour's name or its owner's.
    pub(crate) fn from_word(word: &str) -> Option<Colour> {
        match word.to_ascii_lowercase().as_str() {
            "blue" | "left" => Some(Colour::Blue),
            "red" | "right" => Some(Colour::Red),
            "green" | "either" => Some(Colour::Green),
            _ => Colour::from_letter(word.parse().ok()?),
        }
    }
}

/// Reads one letter for each `piece`, ignoring spaces and commas.
pub(crate) fn read_row(text: &str, piece: &str) -> Result<Vec<Colour>, Error> {
    if text.len() > LONGEST_ROW {
        return Err(Error::Limit(format!("a row may have at most {LONGEST_ROW} letters")));
    }
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '\u{feff}');
    let inside = text.trim_matches(is_gap);
    let has_groups = inside.contains(is_gap) && inside.split(is_gap).any(|group| group.len() > 1);
    if has_groups || inside.contains(",,") || inside.contains("\t\t") {
        note(format_args!(
            "the gaps were skipped, so each {piece} is next to the one before; for separate stalks or rows, add up a call for each"
        ));
    }
    let letters = text.chars().filter(|&c| !is_gap(c));
    let read = |(index, letter): (usize, char)| {
        let stray = || Error::Invalid(format!("{piece} {}: {letter:?} is not a colour ({LEGEND})", index + 1));
        Colour::from_letter(letter).ok_or_else(stray)
    };
    letters.enumerate().map(read).collect()
}

pub(crate) fn row_text(row: &[Colour]) -> String {
    row.iter().map(|colour| colour.letter()).collect()
}
