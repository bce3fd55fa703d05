//! The expression of a position with a changed diagram.
//!
//! A position displays as the call that makes it, so its diagram is one of the call's strings or a run of its numbers.
//! Each candidate is replaced in turn, and the result is kept only if the ruleset gives back the diagram that was wanted.

use std::ops::Range;

use cgt_core::{Error, Form, FormView};
use cgt_games::{Diagram, Term};

use super::refuse;
use crate::explorer::line::Line;
use crate::explorer::scene::heap_sizes;

pub const UNEDITABLE: &str = "This part cannot be edited in that way. Change its text, under Position.";

pub struct Spelling<'a> {
    pub line: &'a Line,
    pub diagram: Diagram,
    text: String,
    literals: Vec<Literal>,
}

/// A whole number, or else a string.
pub struct Literal {
    range: Range<usize>,
    pub number: Option<usize>,
    pub string: String,
}

pub fn literals(text: &str) -> Vec<Literal> {
    let (mut literals, mut letters) = (Vec::new(), text.char_indices().peekable());
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    while let Some((start, first)) = letters.next() {
        let mut string = String::new();
        if first == '"' {
            while let Some((_, letter)) = letters.next().filter(|&(_, letter)| letter != '"') {
                string.extend(if letter == '\\' { letters.next().map(|(_, it)| unescaped(it)) } else { Some(letter) });
            }
        } else if is_word(first) {
            while letters.next_if(|&(_, letter)| is_word(letter)).is_some() {}
        }
        let range = start..letters.peek().map_or(text.len(), |&(end, _)| end);
        let number = text[range.clone()].parse().ok();
        literals.extend((first == '"' || number.is_some()).then_some(Literal { range, number, string }));
    }
    literals
}

fn unescaped(letter: char) -> char {
    match letter {
        'n' => '\n',
        't' => '\t',
        _ => letter,
    }
}

impl<'a> Spelling<'a> {
    pub fn of(line: &'a Line, term: Term) -> Result<Spelling<'a>, Error> {
        let Some(position) = term.position() else { return refuse(UNEDITABLE) };
        let text = position.to_string();
        Ok(Spelling { line, diagram: position.diagram(), literals: literals(&text), text })
    }

    pub fn strings(&self) -> impl Iterator<Item = &Literal> {
        self.literals.iter().filter(|literal| literal.number.is_none())
    }

    /// The position with `string` in place of a string that `is_diagram`, if its diagram then `fits`.
    pub fn with_string(
        &self,
        is_diagram: &dyn Fn(&str) -> bool,
        string: &str,
        fits: &dyn Fn(&Diagram) -> bool,
    ) -> Result<Form, Error> {
        let quoted = format!("\"{}\"", string.replace('\\', "\\\\").replace('"', "\\\""));
        let candidates = self.strings().filter(|literal| is_diagram(&literal.string));
        self.first_that_fits(candidates.map(|literal| literal.range.clone()).collect(), &quoted, fits)
    }

    pub fn with_heaps(&self, old: &[usize], new: &[usize]) -> Result<Form, Error> {
        let is_old = |run: &&[Literal]| run.iter().map(|it| it.number).eq(old.iter().copied().map(Some));
        let runs = self.literals.windows(old.len().max(1)).filter(is_old);
        let ranges = runs.map(|run| run[0].range.start..run[run.len() - 1].range.end).collect();
        let text = Vec::from_iter(new.iter().map(usize::to_string)).join(", ");
        self.first_that_fits(ranges, &text, &|diagram| heap_sizes(diagram).as_deref() == Some(new))
    }

    /// The game with one of its numbers moved by `step`.
    pub fn with_number(&self, place: usize, step: isize) -> Result<Form, Error> {
        let numbers =
            self.literals.iter().filter_map(|it| Some((it.range.clone(), it.number?.checked_add_signed(step))));
        match { numbers }.nth(place) {
            Some((range, Some(number))) => self.with(range, &number.to_string()),
            _ => refuse("That number can go no further."),
        }
    }

    fn with(&self, range: Range<usize>, text: &str) -> Result<Form, Error> {
        self.line.evaluate(&[&self.text[..range.start], text, &self.text[range.end..]].concat())
    }

    fn first_that_fits(
        &self,
        ranges: Vec<Range<usize>>,
        text: &str,
        fits: &dyn Fn(&Diagram) -> bool,
    ) -> Result<Form, Error> {
        let mut refusal = None;
        // The rules tend to come first in a call, and the position last.
        for range in ranges.into_iter().rev() {
            match self.with(range, text) {
                Ok(form) if matches!(form.view(), FormView::Position(it) if fits(&it.diagram())) => return Ok(form),
                Ok(_) => {}
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        refusal.map_or_else(|| refuse(UNEDITABLE), Err)
    }
}
