//! The tables and grids that are filled in by working back from the end.

use std::fmt;

use cgt_core::{Error, Form, Outcome, Player, Style};
use indexmap::IndexMap;
use serde::Serialize;

use crate::{Move, moves, outcome};

/// The most positions in a table, and the longest text of one.
pub(super) const MOST_ROWS: usize = 41;
const LONGEST_TEXT: usize = 200;

/// Which positions are losing for the player to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Chart {
    /// Positions, starting from the end of the game.
    Table(Vec<ChartRow>),
    /// Positions that are pairs of numbers, with `(0, 0)` at the top right.
    Grid {
        /// Whether each is losing. The first number is the index of the row, and the second of the place in it.
        is_losing: Vec<Vec<bool>>,
        /// Where the game stands, if that is on the grid.
        here: Option<[usize; 2]>,
    },
    /// The nim-values of the single heaps from 0 on. A heap is losing if its value is 0.
    NimValues(Vec<u32>),
}

/// One position in a [`Chart::Table`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ChartRow {
    /// Its text.
    pub position: String,
    /// Whether the player to move loses.
    pub is_losing: bool,
    /// Why, in words.
    pub reason: String,
}

pub(super) fn written(form: Form) -> String {
    form.text(Style::Plain, LONGEST_TEXT).unwrap_or_else(|_| "a position too long to write".to_owned())
}

fn is_losing(form: Form) -> Result<bool, Error> {
    Ok(outcome(form)? == Outcome::Previous)
}

impl ChartRow {
    pub(super) fn new(form: Form, name: impl Fn(Form) -> String) -> Result<ChartRow, Error> {
        let (moves, position) = (moves(form, Player::Left)?, name(form));
        for chosen in &moves {
            if is_losing(chosen.result())? {
                let reason = format!("{}, which leaves {}", chosen.words(), name(chosen.result()));
                return Ok(ChartRow { position, is_losing: false, reason });
            }
        }
        let reason = if moves.is_empty() { "there is no move" } else { "every move leaves a winning position" };
        Ok(ChartRow { position, is_losing: true, reason: reason.into() })
    }
}

impl Chart {
    /// Every position that can be reached, each after all its options, unless there are too many for a table.
    pub(super) fn of_all_positions(form: Form) -> Result<Option<Chart>, Error> {
        /// The length of the longest play, if there is room for the positions on the way.
        fn visit(form: Form, depth: usize, lengths: &mut IndexMap<Form, usize>) -> Option<usize> {
            if let Some(&length) = lengths.get(&form) {
                return Some(length);
            }
            let moves = (depth + lengths.len() < MOST_ROWS).then(|| moves(form, Player::Left).ok())??;
            let longest =
                |length: usize, chosen: &Move| Some(length.max(1 + visit(chosen.result(), depth + 1, lengths)?));
            let length = moves.iter().try_fold(0, longest)?;
            lengths.insert(form, length);
            Some(length)
        }
        let mut lengths = IndexMap::new();
        if visit(form, 0, &mut lengths).is_none() {
            return Ok(None);
        }
        lengths.sort_by(|_, a, _, b| a.cmp(b));
        let rows = lengths.into_keys().map(|position| ChartRow::new(position, written));
        Ok(Some(Chart::Table(rows.collect::<Result<_, _>>()?)))
    }

    /// The first few options, each with the move that leads to it.
    pub(super) fn of_options(form: Form) -> Result<Chart, Error> {
        let row = |chosen: &Move| {
            let (position, reason) = (written(chosen.result()), format!("after the move {}", chosen.code()));
            Ok(ChartRow { position, is_losing: is_losing(chosen.result())?, reason })
        };
        Ok(Chart::Table(moves(form, Player::Left)?.iter().take(MOST_ROWS).map(row).collect::<Result<_, Error>>()?))
    }

    /// The grid as far as `here`, or its corner if that is far away.
    pub(super) fn grid(here: [usize; 2], position: impl Fn(usize, usize) -> Form) -> Result<Chart, Error> {
        const FARTHEST: usize = 20;
        let [rows, columns] = here.map(|distance| distance.min(FARTHEST));
        let row = |row| (0..=columns).map(|column| is_losing(position(row, column))).collect();
        let is_losing = (0..=rows).map(row).collect::<Result<_, _>>()?;
        Ok(Chart::Grid { is_losing, here: (here == [rows, columns]).then_some(here) })
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = match self {
            Chart::Table(rows) => {
                let width = rows.iter().map(|row| row.position.chars().count()).max().unwrap_or(0);
                let line = |ChartRow { position, is_losing, reason }: &ChartRow| {
                    format!("  {position:>width$}  {}  {reason}", if *is_losing { "LOSING " } else { "winning" })
                };
                rows.iter().map(line).collect()
            }
            Chart::Grid { is_losing, here } => {
                let columns = (0..is_losing.first().map_or(0, Vec::len)).rev();
                let line = |(row, squares): (usize, &Vec<bool>)| {
                    let square = |column: usize| {
                        let mark = if squares[column] { 'L' } else { '.' };
                        if *here == Some([row, column]) { format!("({mark})") } else { format!(" {mark} ") }
                    };
                    format!("  {}  {row}", columns.clone().map(square).collect::<String>())
                };
                let heading = columns.clone().fold(" ".to_owned(), |line, column| format!("{line}{column:>3}"));
                [heading].into_iter().chain(is_losing.iter().enumerate().map(line)).collect()
            }
            Chart::NimValues(values) => {
                let line = |label: &str, numbers: &mut dyn Iterator<Item = usize>| {
                    numbers.fold(format!("  {label:9}"), |line, number| format!("{line}{number:>3}"))
                };
                let block = |(values, first): (&[u32], usize)| {
                    let heaps = line("heap", &mut (first..first + values.len()));
                    format!("{heaps}\n{}", line("counts as", &mut values.iter().map(|&value| value as usize)))
                };
                vec![values.chunks(21).zip((0..).step_by(21)).map(block).collect::<Vec<_>>().join("\n\n")]
            }
        };
        f.write_str(&lines.join("\n"))
    }
}
