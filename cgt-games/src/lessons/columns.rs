//! Heaps written in binary, one under another.

use std::fmt;

use cgt_core::{Error, Form, Position, Teaching, checkpoint};
use cgt_solve::{Term, grundy, terms};
use num_bigint::BigUint;
use serde::{Serialize, Serializer};

use crate::equipment::taking::listed;

const MOST_DIGITS: u64 = 1 << 20;

/// With more columns than this, their place values are left out.
const MOST_HEADED: usize = 12;

/// The binary columns of a game. The player to move loses exactly when none is [unbalanced](Columns::unbalanced).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Columns {
    /// One for each heap or other part.
    pub rows: Vec<ColumnRow>,
    /// How many 1s each column holds, from the largest place to the units.
    pub ones: Vec<usize>,
    /// A column is balanced if it holds a multiple of this: 2, or `k + 1` in Moore's Nim.
    pub modulus: usize,
}

/// One heap, or the Nim heap that a part of a game equals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ColumnRow {
    /// What it stands for, such as `heap 2`.
    pub label: String,
    /// The size of the Nim heap. It is serialised as a string of digits.
    #[serde(serialize_with = "as_text")]
    pub size: BigUint,
    /// Its binary digits, one for each column.
    pub digits: Vec<u8>,
}

fn as_text<S: Serializer>(size: &BigUint, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(size)
}

impl Columns {
    /// The columns of a game whose parts all equal nimbers.
    pub fn of(form: Form) -> Result<Columns, Error> {
        let terms = terms(form)?;
        if let [term] = terms[..]
            && let Some(Teaching::Binary { reach: reach @ 2.., heaps, .. }) =
                term.position().and_then(|it| it.teaching())
        {
            return Columns::new(numbered("heap", heaps.into_iter()), reach.saturating_add(1));
        }
        let mut rows = Vec::new();
        for (&term, number) in terms.iter().zip(1..) {
            rows.extend(rows_of(term)?.into_iter().map(|(label, size)| match (terms.len(), label.is_empty()) {
                (1, true) => ("the game".to_owned(), size),
                (1, false) => (label, size),
                (_, true) => (format!("part {number}"), size),
                (_, false) => (format!("part {number}, {label}"), size),
            }));
        }
        Columns::new(rows, 2)
    }

    fn new(rows: Vec<(String, BigUint)>, modulus: usize) -> Result<Columns, Error> {
        let width = rows.iter().map(|(_, size)| size.bits()).max().unwrap_or(0).max(1);
        if width.saturating_mul(rows.len() as u64) > MOST_DIGITS {
            return Err(Error::Limit(format!("the binary columns would hold more than {MOST_DIGITS} digits")));
        }
        let row = |(label, size): (String, BigUint)| {
            checkpoint();
            ColumnRow { digits: (0..width).rev().map(|bit| size.bit(bit).into()).collect(), label, size }
        };
        let rows: Vec<_> = rows.into_iter().map(row).collect();
        let ones = (0..width as usize).map(|column| rows.iter().filter(|row| row.digits[column] == 1).count());
        Ok(Columns { ones: ones.collect(), rows, modulus })
    }

    /// The indices of the columns that are odd, or in Moore's Nim hold no multiple of the modulus.
    pub fn unbalanced(&self) -> impl Iterator<Item = usize> {
        (0..self.ones.len()).filter(|&column| !self.ones[column].is_multiple_of(self.modulus))
    }

    /// A sentence that says which columns are unbalanced.
    pub fn summary(&self) -> String {
        let unbalanced: Vec<usize> = self.unbalanced().collect();
        let (good, bad) = match self.modulus {
            2 => ("even".to_owned(), "odd".to_owned()),
            modulus => (format!("a multiple of {modulus}"), format!("not a multiple of {modulus}")),
        };
        let columns = if unbalanced.len() == 1 { "column is" } else { "columns are" };
        if unbalanced.is_empty() {
            format!("Every column is {good}.")
        } else if self.ones.len() > MOST_HEADED {
            format!("{} {columns} {bad}.", unbalanced.len())
        } else {
            format!("The {} {columns} {bad}.", listed(unbalanced.iter().map(|&column| self.heading(column)), "and"))
        }
    }

    fn heading(&self, column: usize) -> String {
        format!("{}s", 1 << (self.ones.len() - 1 - column))
    }
}

fn numbered(noun: &str, sizes: impl Iterator<Item = BigUint>) -> Vec<(String, BigUint)> {
    sizes.zip(1..).map(|(size, number)| (format!("{noun} {number}"), size)).collect()
}

/// The labels and sizes of the Nim heaps that a term equals. A term that is all of a piece has an empty label.
fn rows_of(term: Term) -> Result<Vec<(String, BigUint)>, Error> {
    let value = |form: Form| {
        grundy(form).map_err(|error| match error {
            Error::Undefined(_) => Error::Undefined("some part of this game does not equal a Nim heap".into()),
            other => other,
        })
    };
    match term.position().and_then(|position| position.teaching()) {
        Some(Teaching::Binary { reach: 1, heaps, .. }) => Ok(numbered("heap", heaps.into_iter())),
        Some(Teaching::Heaps { heaps, heap: alone, .. }) => {
            let row = |(heap, number): (BigUint, usize)| {
                Ok((format!("heap {number}, of {heap}, counts as"), value(alone(heap))?))
            };
            heaps.into_iter().zip(1..).map(row).collect()
        }
        _ => match term.components().into_iter().map(|part| value(part.form())).collect::<Result<Vec<_>, _>>() {
            Ok(sizes) if sizes.len() > 1 => Ok(numbered("piece", sizes.into_iter())),
            _ => Ok(vec![(String::new(), value(term.form())?)]),
        },
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const COUNT: &str = "count";
        let is_headed = self.ones.len() <= MOST_HEADED;
        let sizes: Vec<String> = self.rows.iter().map(|row| row.size.to_string()).collect();
        let labels = self.rows.iter().map(|row| row.label.len()).max().unwrap_or(0).max(COUNT.len());
        let margin = sizes.iter().map(String::len).max().unwrap_or(0);
        let counts = self.ones.iter().map(|ones| ones.to_string().len()).max().unwrap_or(0);
        let width = 1 + if is_headed { self.heading(0).len().max(counts).max(3) } else { counts };
        let line = |label: &str, size: &str, cells: &mut dyn Iterator<Item = String>| {
            let cells: String = cells.map(|cell| " ".repeat(width - cell.len()) + &cell).collect();
            let padding = " ".repeat(labels + 2 + margin - label.len() - size.len());
            format!("{label}{padding}{size} {cells}").trim_end().to_owned()
        };
        let columns = 0..self.ones.len();
        let mut lines =
            Vec::from_iter(is_headed.then(|| line("", "", &mut columns.map(|column| self.heading(column)))));
        for (row, size) in self.rows.iter().zip(&sizes) {
            lines.push(line(&row.label, size, &mut row.digits.iter().map(u8::to_string)));
        }
        lines.push(line(COUNT, "", &mut self.ones.iter().map(usize::to_string)));
        if self.unbalanced().next().is_some() {
            let mark = if is_headed && self.modulus == 2 { "odd" } else { "^" };
            let mark = |ones: &usize| if ones.is_multiple_of(self.modulus) { String::new() } else { mark.to_owned() };
            lines.push(line("", "", &mut self.ones.iter().map(mark)));
        }
        f.write_str(&lines.join("\n"))
    }
}
