//! Heaps of counters standing in a row, each over its size.

use cgt_core::{Error, Player};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::at_most;
use crate::figure::{Anchor, Figure, Point, Shape};
use crate::label::Label;
use crate::palette::{FAINT, GREY, INK, Pen};

const MOST_HEAPS: usize = 100;
/// A larger heap is a block.
const MOST_COUNTERS: u32 = 50;
/// Counters are stacked this high, and then a new stack begins.
const STACK: u32 = 10;
const PITCH: f64 = 15.0;
const GAP: f64 = 18.0;

pub(super) fn heaps(sizes: &[BigUint]) -> Result<Figure, Error> {
    at_most(MOST_HEAPS, sizes.len(), "heaps")?;
    let (mut figure, mut left, rim) = (Figure::default(), 0.0, Some(Pen::new(INK, 1.0)));
    for size in sizes {
        let (label, count) = (Label::integer(size), size.to_u32().filter(|&count| count <= MOST_COUNTERS));
        let breadth = f64::from(count.unwrap_or(MOST_COUNTERS).div_ceil(STACK).max(1)) * PITCH;
        let width = breadth.max(label.width());
        let middle = left + width / 2.0;
        for counter in 0..count.unwrap_or(0) {
            let place = Point::new(f64::from(counter / STACK) + 0.5, -f64::from(counter % STACK) - 0.6) * PITCH;
            figure.disc(Point::new(middle - breadth / 2.0, 0.0) + place, 6.5, FAINT, rim);
        }
        if count.is_none() {
            let size = Point::new(breadth, f64::from(STACK + 1) * PITCH);
            let centre = Point::new(middle, -size.y / 2.0 - 2.0);
            figure.shapes.push(Shape::Box { centre, size, radius: 6.5, fill: FAINT, rim });
        }
        figure.line(Point::new(left - 3.0, 0.0), Point::new(left + width + 3.0, 0.0), Pen::new(GREY, 1.5));
        figure.text(Point::new(middle, 13.0), Anchor::Middle, label, INK);
        left += width + GAP;
    }
    Ok(figure)
}

/// The heaps, over a line that says how many counters each player holds.
pub(super) fn heaps_and_reserves(sizes: &[BigUint], reserves: &[BigUint; 2]) -> Result<Figure, Error> {
    let mut figure = heaps(sizes)?;
    let [least, most] = figure.bounds();
    let holdings = Player::BOTH.map(|player| format!("{player} holds {}", reserves[player])).join(", ");
    figure.text(Point::new((least.x + most.x) / 2.0, most.y + 14.0), Anchor::Middle, Label::words(&holdings), INK);
    Ok(figure)
}
