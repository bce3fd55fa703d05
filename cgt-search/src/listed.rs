//! Families whose positions can be counted off and handed to any function of the language: boards, rows, heaps and
//! lists.

use std::ops::Range;

use cgt_core::{Budget, Form, checkpoint, parallel_map, report};
use cgt_eval::{Error, ErrorKind, Value};

use crate::expression::Expression;
use crate::search::Reader;
use crate::sweep::{Part, Sweep};
use crate::{Family, Result, Search};

const MOST_POSITIONS: u64 = 1 << 32;
const MOST_PLACES: u32 = 4096;
/// The positions of one size are cut into about this many parts, if those are not then larger than this.
const PARTS: u64 = 4096;

fn usual_alphabet(ruleset: &str) -> Option<&'static str> {
    match ruleset {
        "domineering" | "cram" => Some(".#"),
        "amazons" | "amazons_burn_origin" => Some(".xo#"),
        "clobber" | "konane" | "dawsons_pawns" | "elephants_and_rhinos" => Some(".xo"),
        "fission" => Some(".x"),
        "toads_and_frogs" => Some(".TF"),
        "hackenbush" | "toppling_dominoes" => Some("BRG"),
        _ => None,
    }
}

/// How a position is made from its key.
enum Spelling<'a> {
    /// The key's digits are letters, in rows of this many.
    Letters { alphabet: Vec<char>, columns: u32 },
    /// The key's digits are heaps from 1 to this.
    Heaps(u32),
    /// The key is the heap.
    Heap,
    /// The key is the index of a line.
    Lines(&'a [String]),
}

pub(crate) struct Listed<'a> {
    ruleset: String,
    reader: Option<&'a Reader>,
    spelling: Spelling<'a>,
    /// The size and the keys of each part.
    parts: Vec<(u32, Range<u64>)>,
    budget: Budget,
}

impl<'a> Listed<'a> {
    pub fn new(search: &'a Search, budget: &Budget) -> Result<Listed<'a>> {
        let (family, reader) = (&search.family, search.reader.as_ref());
        let ruleset = if reader.is_some() { "p" } else { search.ruleset.trim() };
        let is_name = ruleset.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        let expression = if is_name && ruleset != "p" { format!("{ruleset}(p)") } else { ruleset.to_owned() };
        if is_name && ruleset != "p" && !cgt_eval::builtins().any(|builtin| builtin.name() == ruleset) {
            // The evaluator's own error suggests a name that is close.
            Expression::new(&expression, "p", budget)?.at(Value::Nothing)?;
        }
        let letters = |alphabet: &Option<String>, columns| {
            let name = expression.split('(').next().unwrap_or_default();
            let alphabet: Vec<char> =
                alphabet.as_deref().or(usual_alphabet(name)).unwrap_or_default().chars().collect();
            if alphabet.is_empty() {
                let hint = "give them with --alphabet, or search heaps with --heap or graphs with --file";
                return Err(Error::input(format!("the letters of `{}` are not known", search.ruleset)).with_hint(hint));
            }
            if (1..alphabet.len()).any(|place| alphabet[..place].contains(&alphabet[place])) {
                return Err(Error::input("the alphabet has a letter twice"));
            }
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
            Family::Listed { positions } => ((positions.len() as u64, Spelling::Lines(positions)), 0..=0),
            Family::Regions { .. } => unreachable!("regions have a sweep of their own"),
        };
        if *sizes.end() > MOST_PLACES {
            return Err(Error::limit(format!("a position in a search has at most {MOST_PLACES} places")));
        }
        let (mut parts, mut total) = (Vec::new(), 0u64);
        for size in sizes {
            let count = base.saturating_pow(size.max(1));
            total = total.saturating_add(count);
            if total > MOST_POSITIONS {
                return Err(Error::limit("this family is past the limit of 2^32 positions"));
            }
            let step = (count / PARTS).clamp(1, PARTS);
            parts.extend((0..count).step_by(step as usize).map(|first| (size, first..count.min(first + step))));
        }
        if parts.is_empty() {
            return Err(Error::input("there are no positions to search"));
        }
        Expression::new(&expression, "p", budget)?;
        Ok(Listed { ruleset: expression, reader, spelling, parts, budget: budget.clone() })
    }

    /// Does something with the form of each position in a part.
    fn each<T>(&self, part: u32, work: impl Fn(Form) -> Result<T>) -> Result<Vec<(u128, T)>> {
        let (size, keys) = self.parts[part as usize].clone();
        let mut ruleset = Expression::new(&self.ruleset, "p", &self.budget)?;
        let mut results = Vec::new();
        for key in keys {
            checkpoint();
            let text = self.text(size, key.into(), false);
            if text.is_empty() {
                continue;
            }
            let result = self.form(&text, &mut ruleset).and_then(&work).map_err(|error| {
                let start: String = text.chars().take(80).collect();
                error.with_context(match self.spelling {
                    Spelling::Lines(_) => format!("in line {} of the positions, {start}", key + 1),
                    _ => format!("in the position {start}"),
                })
            });
            results.push((key.into(), result?));
        }
        Ok(results)
    }

    fn form(&self, text: &str, ruleset: &mut Expression) -> Result<Form> {
        if let Some(Reader(read)) = self.reader {
            return Ok(read.0(text)?);
        }
        let mut make = |position: Value| ruleset.at(position)?.to_form();
        match (&self.spelling, numbers(text)) {
            (Spelling::Heap | Spelling::Heaps(_), Some(heaps)) => make(heaps),
            // `1001` is a stalk to one ruleset and a heap to another.
            (Spelling::Lines(_), Some(heaps)) => match make(text.into()) {
                Err(error) if error.kind() == ErrorKind::Input => make(heaps).map_err(|_| error),
                form => form,
            },
            _ => make(text.into()),
        }
    }
}

/// `7` as a number, and `3 5 7`, `3,5,7` or `[7]` as a list.
fn numbers(text: &str) -> Option<Value> {
    if let Ok(heap) = text.parse::<u64>() {
        return Some(heap.into());
    }
    let inner = text.strip_prefix('[').and_then(|text| text.strip_suffix(']')).unwrap_or(text);
    let words = inner.split([',', ' ', '\t']).filter(|word| !word.is_empty());
    words.map(|word| word.parse::<u64>().ok()).collect()
}

/// The last `count` digits of `number`, the highest first.
fn digits(number: u128, base: u128, count: u32) -> impl Iterator<Item = usize> {
    (0..count).rev().map(move |place| (number / base.pow(place) % base) as usize)
}

impl Sweep for Listed<'_> {
    fn parts(&self) -> u32 {
        self.parts.len() as u32
    }

    /// A file is read through first, since mending a line makes it another search.
    fn prepare(&mut self, parts: &[u32]) -> Result<()> {
        if !matches!(self.spelling, Spelling::Lines(_)) {
            return Ok(());
        }
        let mut parts = parts.to_vec();
        parts.sort_unstable();
        for (index, some) in parts.chunks(256).enumerate() {
            report("parts read", 256 * index as u64, Some(parts.len() as u64));
            parallel_map(some, |&part| self.each(part, |_| Ok(())).map(drop)).into_iter().collect::<Result<()>>()?;
        }
        Ok(())
    }

    fn solve(&self, part: u32) -> Result<Part> {
        Ok(Part { size: self.parts[part as usize].0, positions: self.each(part, |form| Ok(form.value()?))? })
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
            Spelling::Lines(lines) => lines[key as usize].trim().to_owned(),
        }
    }
}
