//! A diagram as things to click: squares, counters, vertices and edges.

use cgt_core::{Cell, Goban, Player, Position};
use cgt_games::{Diagram, Square, Term};
use serde::Serialize;

use super::gesture::Gesture;
use super::{Place, Spot, call, drawing};

/// A larger heap is shown by its size alone.
pub const MOST_COUNTERS: usize = 100;
const MOST_HEAPS: usize = 64;
const MOST_SQUARES: usize = 1024;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Scene {
    Board {
        labels: Labels,
        rows: Vec<Vec<Thing>>,
        prisoners: Option<[usize; 2]>,
    },
    Heaps {
        heaps: Vec<Heap>,
    },
    Drawing {
        #[serde(flatten)]
        drawing: drawing::Drawing,
        /// The colours of a graph's edges, by the last number of their spots.
        colours: Option<Vec<Option<&'static str>>>,
    },
    Text {
        text: String,
    },
}

/// The names of a board's columns and rows. A square's name is its column's and then its row's.
#[derive(Default, Serialize)]
pub struct Labels {
    columns: Vec<String>,
    rows: Vec<String>,
    /// Whether its squares are the crossings of lines.
    has_points: bool,
}

impl Labels {
    pub fn of(term: Term) -> Labels {
        if let Some(Goban { columns, rows, .. }) = term.position().and_then(|position| position.goban()) {
            return Labels { columns, rows, has_points: true };
        }
        let Diagram::Board(rows) = diagram(term) else { return Labels::default() };
        let letters = |column| Cell { row: 0, column }.to_string().replace('1', "");
        Labels {
            columns: (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(letters).collect(),
            rows: (1..=rows.len()).map(|number| number.to_string()).collect(),
            has_points: false,
        }
    }

    pub fn find(&self, name: &str) -> Option<Place> {
        let (column, row) = name.split_at(name.find(|letter: char| letter.is_ascii_digit())?);
        Some([self.rows.iter().position(|it| it == row)?, self.columns.iter().position(|it| it == column)?])
    }

    fn name(&self, [row, column]: Place) -> String {
        [self.columns.get(column), self.rows.get(row)].into_iter().flatten().map(String::as_str).collect()
    }
}

#[derive(Serialize)]
pub struct Heap {
    label: String,
    counters: Vec<Thing>,
}

#[derive(Serialize)]
pub struct Thing {
    /// What has gone, and is shown only as a trace, has none.
    pub spot: Option<Spot>,
    /// The style sheet's classes.
    pub look: String,
    /// What is written on it.
    pub text: String,
    /// What it is, in words.
    pub name: String,
}

/// The moves that have been made in a term. A position alone does not say who covered what.
pub type Past = Vec<Trace>;

pub struct Trace {
    pub before: Diagram,
    pub gesture: Gesture,
    pub player: Player,
    /// Whether it is the latest move of the whole game.
    pub is_last: bool,
}

pub fn diagram(term: Term) -> Diagram {
    term.position().map_or(Diagram::Text, |position| position.diagram())
}

/// The sizes of the heaps, unless it has none or one is vast.
pub fn heap_sizes(diagram: &Diagram) -> Option<Vec<usize>> {
    let (Diagram::Heaps(heaps) | Diagram::HeapsAndReserves { heaps, .. }) = diagram else { return None };
    heaps.iter().map(|heap| heap.try_into().ok()).collect()
}

pub fn colour(owner: Option<Player>) -> &'static str {
    owner.map_or("green", |owner| ["blue", "red"][owner])
}

impl Scene {
    /// The scene of the term at `part`, unless it has no diagram or is too large to show.
    pub fn of(term: Term, part: usize, past: Option<&Past>, is_editing: bool) -> Option<Scene> {
        let past = past.map_or(&[][..], Vec::as_slice);
        let diagram = &diagram(term);
        match diagram {
            Diagram::Board(rows) => board(rows, term, part, past),
            Diagram::Heaps(_) | Diagram::HeapsAndReserves { .. } => heaps(diagram, part, past, is_editing),
            Diagram::Graph { .. } => drawing::graph(diagram, part, past, is_editing)
                .map(|drawing| Scene::Drawing { drawing, colours: call::edge_colours(term, diagram) }),
            Diagram::Hackenbush(_) => drawing::hackenbush(diagram, part, past, is_editing)
                .map(|drawing| Scene::Drawing { drawing, colours: None }),
            _ => None,
        }
    }
}

fn board(rows: &[Vec<Square>], term: Term, part: usize, past: &[Trace]) -> Option<Scene> {
    let labels = Labels::of(term);
    let is_alike = |trace: &&Trace| matches!(&trace.before, Diagram::Board(old) if old.iter().map(Vec::len).eq(rows.iter().map(Vec::len)));
    let traces: Vec<&Trace> = past.iter().rev().take_while(is_alike).collect();
    let is_blocked = |[row, column]: Place| rows.get(row).and_then(|it| it.get(column)) == Some(&Square::Blocked);
    let square = |row: usize, column: usize| {
        let trace = traces.iter().find(|trace| trace.gesture.changes.contains(&[row, column]));
        let (mut look, text, what) = match (rows[row][column], trace) {
            (Square::Piece(letter, owner), _) => {
                let whose = owner.map_or(String::new(), |owner| format!("{owner}'s "));
                (format!("stone {}", colour(owner)), letter.into(), format!("{whose}{letter}"))
            }
            (Square::Blocked, Some(trace)) => {
                let sides = [
                    (" up", [row.wrapping_sub(1), column]),
                    (" down", [row + 1, column]),
                    (" back", [row, column.wrapping_sub(1)]),
                    (" on", [row, column + 1]),
                ];
                // Squares that one move covered are drawn as one piece.
                let joined =
                    sides.into_iter().filter(|(_, next)| is_blocked(*next) && trace.gesture.changes.contains(next));
                let look =
                    format!("covered {}{}", colour(Some(trace.player)), String::from_iter(joined.map(|it| it.0)));
                (look, String::new(), format!("covered by {}", trace.player))
            }
            (Square::Blocked, None) => ("blocked".into(), String::new(), "blocked".into()),
            _ => ("empty".into(), String::new(), "empty".into()),
        };
        look += if trace.is_some_and(|trace| trace.is_last) { " recent" } else { "" };
        Thing { spot: Some([part, row, column]), look, text, name: format!("{}, {what}", labels.name([row, column])) }
    };
    let rank = |row: usize| (0..rows[row].len()).map(|column| square(row, column)).collect();
    let is_shown = (1..=MOST_SQUARES).contains(&rows.iter().map(Vec::len).sum());
    let rows = is_shown.then(|| (0..rows.len()).map(rank).collect())?;
    Some(Scene::Board { labels, rows, prisoners: call::prisoners(term) })
}

fn heaps(diagram: &Diagram, part: usize, past: &[Trace], is_editing: bool) -> Option<Scene> {
    let sizes = heap_sizes(diagram).filter(|sizes| sizes.len() <= MOST_HEAPS)?;
    let earlier = past.last().filter(|trace| trace.is_last).and_then(|trace| heap_sizes(&trace.before));
    let earlier = earlier.filter(|earlier| earlier.len() == sizes.len()).unwrap_or_else(|| sizes.clone());
    let heap = |(heap, &size): (usize, &usize)| {
        let counter = |at: usize| {
            let (spot, look, text, what) = match () {
                () if at < size => (Some([part, heap, at]), "counter", "", format!("counter {}", at + 1)),
                () if is_editing => (Some([part, heap, at]), "more", "+", "add a counter".into()),
                () => (None, "counter gone", "", "a counter just taken".into()),
            };
            Thing { spot, look: look.into(), text: text.into(), name: format!("heap {}, {what}", heap + 1) }
        };
        let shown = if is_editing { size.saturating_add(1) } else { size.max(earlier[heap]) };
        let shown = if size > MOST_COUNTERS { 0 } else { shown.min(MOST_COUNTERS) };
        Heap { label: format!("heap {}: {size}", heap + 1), counters: (0..shown).map(counter).collect() }
    };
    let mut heaps: Vec<Heap> = sizes.iter().enumerate().map(heap).collect();
    if let Diagram::HeapsAndReserves { reserves: [left, right], .. } = diagram {
        heaps.push(Heap { label: format!("reserves: Left {left}, Right {right}"), counters: Vec::new() });
    }
    Some(Scene::Heaps { heaps })
}
