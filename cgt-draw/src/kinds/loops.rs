//! A game whose moves go round in circles: each subposition once, with an arrow for each move.

use cgt_core::Player;

use super::tree::{MOVERS, Moves};
use crate::figure::{Figure, Path, Point, badge_width};
use crate::label::Label;
use crate::layout::stress;
use crate::palette::{Livery, Pen};

const RADIUS: f64 = 13.0;
const SHORTEST_MOVE: f64 = 90.0;
const BULGE: f64 = 12.0;

/// Subposition 0 is the start, and is filled in.
pub(super) fn loops(labels: Vec<Option<Label>>, moves: &Moves) -> Figure {
    let labels: Vec<Label> = labels.into_iter().map(|label| label.unwrap_or_else(|| Label::words(""))).collect();
    let widths: Vec<f64> = labels.iter().map(|label| badge_width(label, RADIUS)).collect();
    let places = stress(&distances(labels.len(), moves));
    // The least scale at which each two badges are clear of each other, across or down.
    let clearing = |(a, b): (usize, usize)| {
        let apart = places[a] - places[b];
        (((widths[a] + widths[b]) / 2.0 + 50.0) / apart.x.abs()).min((2.0 * RADIUS + 50.0) / apart.y.abs())
    };
    let scale = (0..places.len()).flat_map(|a| (0..a).map(move |b| (a, b))).map(clearing).fold(SHORTEST_MOVE, f64::max);
    let places: Vec<Point> = places.iter().map(|&place| place * scale).collect();
    // Where a line from the middle of a badge leaves it.
    let rim = |node: usize, towards: Point| {
        let way = (towards - places[node]).unit();
        places[node] + way * ((widths[node] / 2.0 + 2.0) / way.x.abs()).min((RADIUS + 2.0) / way.y.abs())
    };
    let (mut figure, mut key) = (Figure::default(), Vec::new());
    for (mover, name, pen, _) in MOVERS {
        let own = Vec::from_iter(moves.iter().filter(|(_, by)| **by == mover).map(|(&ends, _)| ends));
        key.extend((!own.is_empty()).then(|| (pen, Label::words(name).small())));
        for [from, to] in own {
            if from == to {
                let up = if mover == Some(Player::Right) { 1.0 } else { -1.0 };
                let corners = [(-6.0, 0.0), (-14.0, 24.0), (14.0, 24.0), (6.0, 0.0)];
                let points = corners.map(|(x, y)| places[from] + Point::new(x, up * (RADIUS + y)));
                figure.stroke(Path::rounded(&points), pen);
                arrowhead(&mut figure, points[2], points[3], pen);
            } else {
                let aside = (places[to] - places[from]).unit().turned() * (2.0 * BULGE);
                let middle = (places[from] + places[to]) * 0.5 + aside;
                let [start, end] = [rim(from, middle), rim(to, middle)];
                figure.stroke(Path::arc(start, end, BULGE), pen);
                arrowhead(&mut figure, (start + end) * 0.5 + aside, end, pen);
            }
        }
    }
    for (node, label) in labels.into_iter().enumerate() {
        figure.badge(places[node], RADIUS, label, if node == 0 { Livery::of(None) } else { Livery::PLAIN });
    }
    figure.add_key(key);
    figure
}

fn arrowhead(figure: &mut Figure, from: Point, tip: Point, pen: Pen) {
    let back = (from - tip).unit();
    let [one, other] = [1.0, -1.0].map(|side| tip + back * 8.0 + back.turned() * (4.0 * side));
    figure.stroke(Path::through(&[one, tip, other]), pen.dashed(&[]));
}

/// The fewest moves between each two subpositions, in either direction.
fn distances(count: usize, moves: &Moves) -> Vec<Vec<f64>> {
    let mut distances = vec![vec![count as f64; count]; count];
    for &[from, to] in moves.keys() {
        (distances[from][to], distances[to][from]) = (1.0, 1.0);
    }
    (0..count).for_each(|node| distances[node][node] = 0.0);
    for via in 0..count {
        let onwards = distances[via].clone();
        for row in &mut distances {
            cgt_core::checkpoint();
            let first = row[via];
            row.iter_mut().zip(&onwards).for_each(|(distance, rest)| *distance = distance.min(first + rest));
        }
    }
    distances
}
