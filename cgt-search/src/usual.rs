//! What a search assumes of a built-in ruleset, where the user does not say.

use crate::language::Language;
use crate::{Error, Result};

pub(crate) struct Usual {
    pub name: &'static str,
    /// What a square, a place in a row or an edge may hold. Graphs with plain edges have none.
    pub letters: &'static str,
    /// Whether it is played on a board, so that `#` is a blocked square.
    pub is_board: bool,
    /// Its arguments after the position.
    pub more: Option<&'static str>,
    /// Whether it refuses some boards that are made of its own letters.
    has_illegal: bool,
}

const fn other(name: &'static str, letters: &'static str) -> Usual {
    Usual { name, letters, is_board: false, more: None, has_illegal: false }
}

const fn board(name: &'static str, letters: &'static str) -> Usual {
    Usual { is_board: true, ..other(name, letters) }
}

/// The order of the letters is part of the stored format.
pub(crate) static RULESETS: &[Usual] = &[
    board("domineering", ".#"),
    board("cram", ".#"),
    board("amazons", ".xo#"),
    board("amazons_burn_origin", ".xo#"),
    board("clobber", ".xo"),
    board("konane", ".xo"),
    Usual { more: Some("\"compulsory\""), ..board("dawsons_pawns", ".xo") },
    Usual { has_illegal: true, ..board("nogo", ".xo") },
    board("fission", ".x"),
    board("toads_and_frogs", ".TF"),
    board("elephants_and_rhinos", ".xo"),
    other("hackenbush", "BRG"),
    other("toppling_dominoes", "BRG"),
    other("col", ""),
    other("snort", ""),
    board("kings", ".xo"),
    board("knights", ".xo"),
    board("rooks", ".xo"),
    board("queens", ".xo"),
    board("hot_clobber", ".xo"),
    board("cannibal_clobber", ".xo"),
    board("anti_clobber", ".xo"),
    board("notakto", ".x"),
    other("push", ".xo"),
    other("shove", ".xo"),
    other("childish_hackenbush", "BRG"),
    other("node_kayles", ""),
    other("arc_kayles", ""),
];

pub(crate) fn of(name: &str) -> Option<&'static Usual> {
    RULESETS.iter().find(|usual| usual.name == name)
}

impl Usual {
    pub fn may_be_illegal(&self, text: &str) -> bool {
        self.has_illegal && text.chars().all(|letter| "|#".contains(letter) || self.letters.contains(letter))
    }
}

/// The letters that are given, or else the ruleset's own.
pub(crate) fn alphabet(given: Option<&str>, language: &Language) -> Result<Vec<char>> {
    let own = language.usual.map(|usual| usual.letters).or(language.alphabet.as_deref());
    let letters = Vec::from_iter(given.or(own).unwrap_or_default().chars());
    if letters.is_empty() {
        return Err(Error::NoAlphabet(language.search.ruleset.clone()));
    }
    if (1..letters.len()).any(|place| letters[..place].contains(&letters[place])) {
        return Err(Error::LetterTwice);
    }
    if let Some(separator) = letters.iter().find(|&&letter| letter == ',' || letter.is_whitespace()) {
        language
            .note(&format!("the {separator:?} in the alphabet is read as a letter; write letters side by side, as TF"));
    }
    Ok(letters)
}
