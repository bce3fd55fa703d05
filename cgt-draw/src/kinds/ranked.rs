//! Labels or small pictures in rows, joined by lines that keep to the gaps between them.

use cgt_core::Error;

use crate::figure::{Figure, Path, Point};
use crate::layout::{Link, layers};
use crate::palette::{INK, Pen};

/// Half the height of a row, unless it holds more than labels.
const HALF_ROW: f64 = 11.0;
const LABEL_GAP: f64 = 26.0;

/// Each node is its row, from the top, and its figure; one with no figure is a dot. Each link runs downwards.
pub(super) fn ranked(nodes: Vec<(usize, Option<Figure>)>, links: &[(Link, Pen)]) -> Result<Figure, Error> {
    let bounds: Vec<_> =
        nodes.iter().map(|(_, figure)| figure.as_ref().map(Figure::bounds).unwrap_or_default()).collect();
    let reach = |node: usize| ((bounds[node][1].y - bounds[node][0].y) / 2.0 + 2.0).max(HALF_ROW);
    let half_row = (0..nodes.len()).map(reach).fold(HALF_ROW, f64::max);
    let slots: Vec<_> =
        nodes.iter().zip(&bounds).map(|((row, _), [least, most])| (*row, most.x - least.x + LABEL_GAP)).collect();
    let layout = layers(&slots, &links.iter().map(|(link, _)| *link).collect::<Vec<_>>())?;
    // A wide picture gets taller gaps, so that its lines are not all but level.
    let run = |(link, _): &(Link, Pen)| (layout.xs[link.ends[0]] - layout.xs[link.ends[1]]).abs();
    let pitch = 2.0 * half_row + (links.iter().map(run).fold(0.0, f64::max) / 5.0).clamp(32.0, 160.0).round();
    let centre = |node: usize| Point::new(layout.xs[node], nodes[node].0 as f64 * pitch);
    let mut figure = Figure::default();
    for ((Link { ends: [from, to], .. }, pen), lanes) in links.iter().zip(&layout.lanes) {
        let rows = (nodes[*from].0 + 1..).map(|row| row as f64 * pitch);
        let crossings =
            lanes.iter().zip(rows).flat_map(|(&x, y)| [-half_row, half_row].map(|dy| Point::new(x, y + dy)));
        let mut points: Vec<Point> = [centre(*from)].into_iter().chain(crossings).chain([centre(*to)]).collect();
        let last = points.len() - 1;
        for (node, end, next, side) in [(*from, 0, 1, 1.0), (*to, last, last - 1, -1.0)] {
            if nodes[node].1.is_some() {
                let aside = ((points[next].x - points[end].x) * reach(node) / pitch).clamp(-10.0, 10.0);
                points[end] = points[end] + Point::new(aside, side * reach(node));
            }
        }
        figure.stroke(Path::rounded(&points), *pen);
    }
    for (node, (_, contents)) in nodes.iter().enumerate() {
        match contents {
            Some(contents) => figure.place(contents.clone(), centre(node) - (bounds[node][0] + bounds[node][1]) * 0.5),
            None => figure.disc(centre(node), 3.5, INK, None),
        }
    }
    Ok(figure)
}
