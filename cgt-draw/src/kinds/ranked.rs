//! Labels in rows, joined by lines that keep to the gaps between the labels.

use cgt_core::Error;

use crate::figure::{Anchor, Figure, Path, Point};
use crate::label::Label;
use crate::layout::{Link, layers};
use crate::palette::{INK, Pen};

/// Half the height of a row.
const HALF_ROW: f64 = 11.0;
const LABEL_GAP: f64 = 26.0;

/// Each node is its row, from the top, and its label; one with no label is a dot. Each link runs downwards.
pub(super) fn ranked(nodes: Vec<(usize, Option<Label>)>, links: &[(Link, Pen)]) -> Result<Figure, Error> {
    let room = |(row, label): &(usize, Option<Label>)| (*row, label.as_ref().map_or(0.0, Label::width) + LABEL_GAP);
    let slots: Vec<_> = nodes.iter().map(room).collect();
    let layout = layers(&slots, &links.iter().map(|(link, _)| *link).collect::<Vec<_>>())?;
    // A wide picture gets taller gaps, so that its lines are not all but level.
    let run = |(link, _): &(Link, Pen)| (layout.xs[link.ends[0]] - layout.xs[link.ends[1]]).abs();
    let pitch = 2.0 * HALF_ROW + (links.iter().map(run).fold(0.0, f64::max) / 5.0).clamp(32.0, 160.0).round();
    let centre = |node: usize| Point::new(layout.xs[node], nodes[node].0 as f64 * pitch);
    let mut figure = Figure::default();
    for ((Link { ends: [from, to], .. }, pen), lanes) in links.iter().zip(&layout.lanes) {
        let rows = (nodes[*from].0 + 1..).map(|row| row as f64 * pitch);
        let crossings =
            lanes.iter().zip(rows).flat_map(|(&x, y)| [-HALF_ROW, HALF_ROW].map(|dy| Point::new(x, y + dy)));
        let mut points: Vec<Point> = [centre(*from)].into_iter().chain(crossings).chain([centre(*to)]).collect();
        let last = points.len() - 1;
        for (node, end, next, side) in [(*from, 0, 1, 1.0), (*to, last, last - 1, -1.0)] {
            if nodes[node].1.is_some() {
                let aside = ((points[next].x - points[end].x) * HALF_ROW / pitch).clamp(-10.0, 10.0);
                points[end] = points[end] + Point::new(aside, side * HALF_ROW);
            }
        }
        figure.stroke(Path::rounded(&points), *pen);
    }
    for (node, (_, label)) in nodes.iter().enumerate() {
        match label {
            Some(label) => figure.text(centre(node), Anchor::Middle, label.clone(), INK),
            None => figure.disc(centre(node), 3.5, INK, None),
        }
    }
    Ok(figure)
}
