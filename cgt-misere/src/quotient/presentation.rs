//! Generators and relations for a quotient.

use cgt_core::{Style, Table, checkpoint};

use super::candidate::{Candidate, Element};

/// A product of generators, by their numbers in ascending order.
pub(super) type Word = Vec<usize>;

#[derive(Clone, Debug)]
pub(super) struct Presentation {
    pub(super) generators: Vec<Element>,
    /// The name of each element is its shortest word, and of those the first. They are in that order.
    pub(super) names: Table<Element, Word>,
    /// The words that are not names, though all their factors are, each with the element that it equals.
    pub(super) relations: Vec<(Word, Element)>,
}

impl Presentation {
    pub(super) fn of(quotient: &Candidate) -> Presentation {
        let mut generators = Vec::new();
        let mut reached = names(quotient, &generators);
        for &image in &quotient.images {
            if !reached.contains_key(&image) {
                generators.push(image);
                reached = names(quotient, &generators);
            }
        }
        // One that an early piece needed may be a product of later ones.
        for place in (0..generators.len()).rev() {
            let others = [&generators[..place], &generators[place + 1..]].concat();
            if names(quotient, &others).len() == quotient.order() {
                generators = others;
            }
        }
        let names = names(quotient, &generators);
        let value =
            |word: &[usize]| word.iter().fold(0, |product, &letter| quotient.times(product, generators[letter]));
        let is_name = |word: &[usize]| names[&value(word)] == word;
        let mut relations = Vec::new();
        for name in names.values() {
            checkpoint();
            for letter in name.last().copied().unwrap_or(0)..generators.len() {
                let word = [name, &[letter][..]].concat();
                if !is_name(&word) && (0..name.len()).all(|at| is_name(&[&word[..at], &word[at + 1..]].concat())) {
                    let element = value(&word);
                    relations.push((word, element));
                }
            }
        }
        relations.sort_by_cached_key(|(word, _)| Vec::from_iter(word.iter().rev().copied()));
        Presentation { generators, names, relations }
    }
}

/// The elements that these generate, each with its first shortest word. A factor of such a word is another.
fn names(quotient: &Candidate, generators: &[Element]) -> Table<Element, Word> {
    let (mut names, mut index) = (Table::new(), 0);
    names.insert(0, Word::new());
    while let Some(&element) = names.key_at(index) {
        checkpoint();
        let name = names[index].clone();
        for (letter, &generator) in generators.iter().enumerate().skip(name.last().copied().unwrap_or(0)) {
            names.get_or_insert(quotient.times(element, generator), || [&name, &[letter][..]].concat());
        }
        index += 1;
    }
    names
}

/// `ab^2c`, or `1` for the empty word. After `z` come `a'`, `b'` and so on.
pub(super) fn write_word(word: &[usize], style: Style) -> String {
    let power = |copies: &[usize]| {
        let letter = format!("{}{}", char::from(b'a' + (copies[0] % 26) as u8), "'".repeat(copies[0] / 26));
        let superscript = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
        match (copies.len(), style) {
            (1, _) => letter,
            (exponent, Style::Latex) => format!("{letter}^{{{exponent}}}"),
            (exponent, Style::Unicode) => {
                letter.chars().chain(exponent.to_string().bytes().filter_map(superscript)).collect()
            }
            (exponent, _) => format!("{letter}^{exponent}"),
        }
    };
    if word.is_empty() { "1".into() } else { word.chunk_by(|a, b| a == b).map(power).collect() }
}
