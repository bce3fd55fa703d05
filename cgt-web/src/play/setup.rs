//! The starting position, from what the visitor typed. It is kept small enough to show and to solve at once.

use std::ops::RangeInclusive;

use cgt_core::{Error, Form};
use cgt_games::{HeapGame, Position, Stalk, domineering_rectangle, nim};
use serde::Deserialize;

const MOST_SQUARES: usize = 25;
const MOST_STALKS: usize = 4;
const TALLEST_STALK: usize = 10;

#[derive(Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum Setup {
    Nim { heaps: String },
    Matches { count: String, takes: String },
    Hackenbush { stalks: String },
    Domineering { rows: String, columns: String },
}

impl Setup {
    pub fn form(&self) -> Result<Form, Error> {
        Ok(match self {
            Setup::Nim { heaps } => nim(numbers(heaps, "Heaps", 8, 1..=31)?).into(),
            Setup::Matches { count, takes } => {
                let game = HeapGame::subtraction(&numbers(takes, "Takes", 10, 1..=60)?)?;
                game.position(numbers(count, "Matches", 1, 1..=60)?).into()
            }
            Setup::Hackenbush { stalks } => {
                let stalks = words(stalks).map(str::parse).collect::<Result<Vec<Stalk>, _>>()?;
                if stalks.len() > MOST_STALKS || stalks.iter().any(|stalk| stalk.height() > TALLEST_STALK) {
                    let limit = format!("{MOST_STALKS} stalks of {TALLEST_STALK} edges");
                    return Err(Error::Limit(format!("There is room for {limit}. The worksheet takes any size.")));
                }
                stalks.into_iter().map(|stalk| Form::from(Position::from(stalk))).sum()
            }
            Setup::Domineering { rows, columns } => {
                let (rows, columns) = (numbers(rows, "Rows", 1, 1..=8)?[0], numbers(columns, "Columns", 1, 1..=8)?[0]);
                if rows * columns > MOST_SQUARES {
                    return Err(Error::Limit(format!("The board may have at most {MOST_SQUARES} squares.")));
                }
                domineering_rectangle(rows as u64, columns as u64)?.into()
            }
        })
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

/// From one to `most` numbers in a range. `field` is what the page calls them.
fn numbers(text: &str, field: &str, most: usize, range: RangeInclusive<usize>) -> Result<Vec<usize>, Error> {
    let numbers: Option<Vec<usize>> = words(text).map(|word| word.parse().ok().filter(|n| range.contains(n))).collect();
    numbers.filter(|numbers| (1..=most).contains(&numbers.len())).ok_or_else(|| {
        let wanted = if most == 1 { "a whole number".into() } else { format!("up to {most} whole numbers") };
        Error::Invalid(format!("{field}: give {wanted} from {} to {}.", range.start(), range.end()))
    })
}
