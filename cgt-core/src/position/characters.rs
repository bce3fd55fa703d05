//! A diagram drawn with characters.

use std::fmt::{self, Formatter};

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::{Cell, Diagram, Player, Square};

/// Larger heaps are shown by their size alone.
const MOST_COUNTERS: usize = 40;

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let lines = match self {
            Diagram::Board(rows) => board(rows),
            Diagram::Heaps(heaps) => self::heaps(heaps),
            Diagram::HeapsAndReserves { heaps, reserves: [left, right] } => {
                [self::heaps(heaps), vec![format!("reserves: Left {left}, Right {right}")]].concat()
            }
            Diagram::Graph { vertices, edges } => graph(vertices, edges),
            Diagram::Hackenbush(edges) => hackenbush(edges),
            Diagram::Text => Vec::new(),
        };
        f.write_str(&lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n"))
    }
}

fn board(rows: &[Vec<Square>]) -> Vec<String> {
    let letters = |column| Cell { row: 0, column }.to_string().replace('1', "");
    let columns: Vec<_> = (0..rows.first().map_or(0, Vec::len)).map(letters).collect();
    labelled_board(rows, &columns, &Vec::from_iter((1..=rows.len()).map(|number| number.to_string())))
}

pub(super) fn labelled_board(rows: &[Vec<Square>], column_names: &[String], row_names: &[String]) -> Vec<String> {
    if rows.is_empty() {
        return Vec::new();
    }
    let [margin, width] = [row_names, column_names].map(|names| names.iter().map(String::len).max().unwrap_or(0) + 1);
    let line = |label: &str, marks: &[String]| {
        marks.iter().fold(format!("{label:<margin$}"), |line, mark| line + &format!("{mark:>width$}"))
    };
    let mark = |square: &Square| square.letter().to_string();
    let named = rows.iter().zip(row_names).map(|(row, name)| line(name, &Vec::from_iter(row.iter().map(mark))));
    [line("", column_names)].into_iter().chain(named).collect()
}

fn heaps(heaps: &[BigUint]) -> Vec<String> {
    let margin = heaps.len().to_string().len();
    let width = heaps.iter().map(|heap| heap.to_string().len()).max().unwrap_or(0);
    let line = |(heap, number): (&BigUint, usize)| {
        let count = heap.to_usize().filter(|&count| count <= MOST_COUNTERS).unwrap_or(0);
        let counters: String = (0..count).map(|counter| if counter % 5 == 0 { " o" } else { "o" }).collect();
        format!("heap {number:>margin$}: {:>width$} {counters}", heap.to_string())
    };
    heaps.iter().zip(1..).map(line).collect()
}

fn graph(vertices: &[(String, Option<Player>)], edges: &[[usize; 2]]) -> Vec<String> {
    let mut neighbours = vec![Vec::new(); vertices.len()];
    for &[a, b] in edges {
        neighbours[a].push(vertices[b].0.as_str());
        neighbours[b].push(vertices[a].0.as_str());
    }
    let line = |((name, owner), neighbours): (&(String, Option<Player>), Vec<&str>)| {
        let owner = owner.map_or(String::new(), |owner| format!(" ({owner} only)"));
        let neighbours =
            if neighbours.is_empty() { "alone".into() } else { format!("next to {}", neighbours.join(", ")) };
        format!("vertex {name}{owner}: {neighbours}")
    };
    vertices.iter().zip(neighbours).map(line).collect()
}

fn hackenbush(edges: &[([u32; 2], Option<Player>)]) -> Vec<String> {
    let colour = |owner: Option<Player>| owner.map_or("green", |owner| ["blue", "red"][owner]);
    let is_stalk = edges.iter().zip(0..).all(|((ends, _), height)| *ends == [height, height + 1]);
    let margin = edges.len().to_string().len();
    let mut lines: Vec<_> = if is_stalk {
        edges.iter().rev().map(|&([_, top], owner)| format!("{top:>margin$} | {}", colour(owner))).collect()
    } else {
        edges.iter().map(|&([a, b], owner)| format!("{a}-{b} {}", colour(owner))).collect()
    };
    lines.push(if is_stalk { "=".repeat(margin + 8) } else { "vertex 0 is the ground".into() });
    lines
}
