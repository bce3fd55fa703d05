//! Families whose positions can be counted off and handed to any function of the language: boards, rows, heaps and
//! lists.

use std::ops::Range;

use cgt_core::{Form, checkpoint, parallel_map, report};

use crate::language::{Language, Reading, brief};
use crate::sweep::{Known, Part, Sweep};
use crate::{Error, Family, Result, comments, usual};

const MOST_POSITIONS: u64 = 1 << 32;
pub(crate) const MOST_PLACES: u32 = 4096;
/// The positions of one size are cut into about this many parts, if those are not then larger than this.
const PARTS: u64 = 4096;

/// How a position is made from its key.
enum Spelling<'a> {
    /// The key's digits are letters, in rows of this many.
    Letters { alphabet: Vec<char>, columns: u32 },
    /// The key's digits are heaps from 1 to this.
    Heaps(u32),
    /// The key is the heap.
    Heap,
    /// The key is the index of a line.
    Lines(Vec<&'a str>),
}

pub(crate) struct Listed<'a> {
    language: &'a Language<'a>,
    spelling: Spelling<'a>,
    /// The size and the keys of each part.
    parts: Vec<(u32, Range<u64>)>,
}

/// The lines of a file without their comments.
pub(crate) fn bare_lines<'a>(lines: &'a [String], language: &Language) -> Vec<&'a str> {
    // Only a reader from outside the language knows what its texts may hold.
    if language.search.is_bare || language.search.reader.is_some() {
        return lines.iter().map(|line| line.trim()).collect();
    }
    let bare = comments::bare(lines, language.usual);
    let mut skipped = (0..lines.len()).filter(|&line| bare[line].is_empty() && !lines[line].trim().is_empty());
    match (skipped.next().map(|line| line + 1), skipped.count()) {
        (None, _) => {}
        (Some(first), 0) => language.note(&format!("line {first} is skipped as a comment")),
        (Some(first), more) => language.note(&format!("line {first} and {more} more are skipped as comments")),
    }
    if let Some(line) = bare.iter().position(|line| language.usual.is_none() && comments::is_doubtful(line)) {
        language
            .note(&format!("the `#` in line {} is read as a blocked square; `//` starts a line of comment", line + 1));
    }
    bare
}

impl<'a> Listed<'a> {
    pub fn new(family: &'a Family, language: &'a Language) -> Result<Listed<'a>> {
        let letters = |alphabet: &Option<String>, columns| -> Result<_> {
            let alphabet = usual::alphabet(alphabet.as_deref(), language)?;
            Ok((alphabet.len() as u64, Spelling::Letters { alphabet, columns }))
        };
        let ((base, spelling), sizes) = match family {
            Family::Board { rows, columns, alphabet } => {
                let squares = rows.saturating_mul(*columns);
                (letters(alphabet, *columns)?, squares.max(1)..=squares)
            }
            Family::Rows { length, alphabet } => (letters(alphabet, u32::MAX)?, 1..=*length),
            Family::Heaps { heap, length: Some(length) } => ((u64::from(*heap), Spelling::Heaps(*heap)), 1..=*length),
            Family::Heaps { heap, length: None } => ((u64::from(*heap) + 1, Spelling::Heap), 0..=0),
            Family::Listed { positions } => {
                ((positions.len() as u64, Spelling::Lines(bare_lines(positions, language))), 0..=0)
            }
            Family::Regions { .. } | Family::Graphs { .. } => unreachable!("these are not counted off"),
        };
        if *sizes.end() > MOST_PLACES {
            return Err(Error::TooManyPlaces(MOST_PLACES));
        }
        let (mut parts, mut total) = (Vec::new(), 0u64);
        for size in sizes {
            let count = base.saturating_pow(size.max(1));
            total = total.saturating_add(count);
            if total > MOST_POSITIONS {
                return Err(Error::TooManyPositions);
            }
            let step = (count / PARTS).clamp(1, PARTS);
            parts.extend((0..count).step_by(step as usize).map(|first| (size, first..count.min(first + step))));
        }
        if parts.is_empty() {
            return Err(Error::NoPositions);
        }
        Ok(Listed { language, spelling, parts })
    }

    /// Does something with each position in a part. It is read only if `known` has nothing for its text.
    fn each<T>(
        &self,
        part: u32,
        known: impl Fn(&str) -> Option<T>,
        work: impl Fn(Form) -> Result<T>,
    ) -> Result<Vec<(u128, T)>> {
        let (size, keys) = self.parts[part as usize].clone();
        self.language.with(|interpreter| {
            let mut results = Vec::new();
            for key in keys {
                checkpoint();
                let text = self.text(size, key.into(), false);
                if text.is_empty() {
                    continue;
                }
                interpreter.line = matches!(self.spelling, Spelling::Lines(_)).then_some(key + 1);
                let mut read = || match self.spelling {
                    Spelling::Lines(_) => interpreter.read(&text, self.reading()).map(Some),
                    _ => interpreter.read_if_legal(&text, self.reading()),
                };
                let result = match known(&text) {
                    Some(result) => Ok(Some(result)),
                    None => read().and_then(|made| made.map(|(form, _)| work(form)).transpose()),
                };
                let result = result.map_err(|error| {
                    error.with_context(match self.spelling {
                        Spelling::Lines(_) => format!("in line {} of the positions, {}", key + 1, brief(&text)),
                        _ => format!("in the position {}", brief(&text)),
                    })
                });
                results.extend(result?.map(|result| (key.into(), result)));
            }
            Ok(results)
        })
    }
}

/// The last `count` digits of `number`, the highest first.
fn digits(number: u128, base: u128, count: u32) -> impl Iterator<Item = usize> {
    (0..count).rev().map(move |place| (number / base.pow(place) % base) as usize)
}

impl Sweep for Listed<'_> {
    fn parts(&self) -> u32 {
        self.parts.len() as u32
    }

    fn reading(&self) -> Reading {
        match self.spelling {
            Spelling::Letters { .. } => Reading::Text,
            Spelling::Heaps(_) | Spelling::Heap => Reading::Heaps,
            Spelling::Lines(_) => Reading::Either,
        }
    }

    /// A file is read through first, since mending a line makes it another search.
    fn check(&self, parts: &[u32]) -> Result<()> {
        if !matches!(self.spelling, Spelling::Lines(_)) {
            return Ok(());
        }
        let mut parts = parts.to_vec();
        parts.sort_unstable();
        for (index, some) in parts.chunks(256).enumerate() {
            report("parts read", 256 * index as u64, Some(parts.len() as u64));
            let read = parallel_map(some, |&part| self.each(part, |_| None, |_| Ok(())).map(drop));
            read.into_iter().collect::<Result<()>>()?;
        }
        Ok(())
    }

    fn keys(&self, part: u32) -> Result<(u32, Vec<u128>)> {
        let is_sure = |text: &str| {
            matches!(self.spelling, Spelling::Lines(_))
                || !self.language.usual.is_some_and(|usual| usual.may_be_illegal(text))
        };
        let legal = self.each(part, |text| is_sure(text).then_some(()), |_| Ok(()))?;
        Ok((self.parts[part as usize].0, legal.into_iter().map(|(key, ())| key).collect()))
    }

    fn solve(&self, part: u32, known: Known) -> Result<Part> {
        Ok(Part { size: self.parts[part as usize].0, positions: self.each(part, known, |form| Ok(form.value()?))? })
    }

    fn text(&self, size: u32, key: u128, _: bool) -> String {
        match &self.spelling {
            Spelling::Letters { alphabet, columns } => {
                let mut text = String::new();
                for (place, digit) in (0..).zip(digits(key, alphabet.len() as u128, size)) {
                    text.extend((place > 0 && place % columns == 0).then_some('|'));
                    text.push(alphabet[digit]);
                }
                text
            }
            Spelling::Heaps(most) => {
                format!("{:?}", Vec::from_iter(digits(key, (*most).into(), size).map(|digit| digit + 1)))
            }
            Spelling::Heap => key.to_string(),
            Spelling::Lines(lines) => lines[key as usize].to_owned(),
        }
    }
}
