//! A sequence of integers as dots over their places.

use cgt_core::Error;

use super::{at_least_one, at_most};
use crate::figure::{Anchor, Figure, Path, Point};
use crate::label::Label;
use crate::palette::{BLUE, FAINT, INK, Pen};

const MOST_POINTS: usize = 20_000;

pub(crate) fn plot(sequence: &[i64]) -> Result<Figure, Error> {
    at_least_one(sequence.len())?;
    at_most(MOST_POINTS, sequence.len(), "points")?;
    let (least, most) = sequence.iter().fold((0, 1), |(least, most), &y| (y.min(least), y.max(most)));
    let (least, most, last) = (i128::from(least), i128::from(most), sequence.len().max(2) as i128 - 1);
    let size = Point::new((last as f64 * 22.0).min(600.0), ((most - least) as f64 * 26.0).min(280.0));
    let at = |x: i128, y: i128| {
        Point::new(x as f64 / last as f64 * size.x, (least - y) as f64 / (most - least) as f64 * size.y)
    };
    let (mut figure, axis, inset) = (Figure::default(), Pen::new(INK, 1.0), 10.0);
    for y in ticks(least, most, size.y / 24.0) {
        let start = at(0, y) - Point::new(inset, 0.0);
        figure.line(start, at(last, y) + Point::new(inset, 0.0), Pen::new(FAINT, 0.6));
        figure.text(start - Point::new(6.0, 0.0), Anchor::End, Label::integer(y).small(), INK);
    }
    for x in ticks(0, last, size.x / (Label::integer(last).small().width() + 14.0).max(size.x / 14.0)) {
        let top = at(x, least) + Point::new(0.0, inset);
        figure.line(top, top + Point::new(0.0, 4.0), axis);
        figure.text(top + Point::new(0.0, 14.0), Anchor::Middle, Label::integer(x).small(), INK);
    }
    let corners = [Point::new(-inset, -size.y - inset), Point::new(-inset, inset), Point::new(size.x + inset, inset)];
    figure.stroke(Path::through(&corners), axis);
    let radius = (0.45 * size.x / last as f64).clamp(1.2, 3.5);
    sequence.iter().zip(0..).for_each(|(&y, x)| figure.disc(at(x, y.into()), radius, BLUE, None));
    Ok(figure)
}

/// The multiples in a range of the least round step that cuts it into no more than so many parts.
fn ticks(least: i128, most: i128, parts: f64) -> impl Iterator<Item = i128> {
    let mut steps = (0..20).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i128.pow(power)));
    let step = steps.find(|&step| (most - least) as f64 <= parts.max(1.0) * step as f64).unwrap_or(most - least);
    (least / step..=most / step).map(move |multiple| multiple * step)
}
