//! A sequence of numbers as dots over their places.

use cgt_core::Error;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use super::{at_least_one, at_most};
use crate::Options;
use crate::figure::{Anchor, Figure, Path, Point};
use crate::label::Label;
use crate::palette::{BLUE, FAINT, INK, Pen};

const MOST_POINTS: usize = 20_000;
const MOST_BITS: usize = 256;

pub(crate) fn plot(sequence: &[BigRational], options: &Options) -> Result<Figure, Error> {
    at_least_one(sequence.len())?;
    at_most(MOST_POINTS, sequence.len(), "points")?;
    let bits = sequence.iter().map(|y| y.numer().bits().max(y.denom().bits())).max().unwrap_or(0);
    at_most(MOST_BITS, bits as usize, "bits in a numerator or a denominator")?;
    let key = options.key_for(&[1], "one name")?;

    let (zero, are_whole) = (BigRational::zero(), sequence.iter().all(BigRational::is_integer));
    let floor = if are_whole { BigRational::one() } else { zero.clone() };
    let (least, most) = sequence.iter().fold((&zero, &floor), |(least, most), y| (y.min(least), y.max(most)));
    let last = sequence.len().max(2) - 1;
    let height = if are_whole { (rounded(&(most - least)) * 26.0).min(280.0) } else { 220.0 };
    let size = Point::new((last as f64 * 22.0).min(600.0), height);
    let at = |x: f64, y: &BigRational| {
        Point::new(x / last as f64 * size.x, rounded(&((least - y) / (most - least))) * size.y)
    };
    let (mut figure, axis, inset) = (Figure::default(), Pen::new(INK, 1.0), 10.0);
    for y in ticks(least, most, size.y / 24.0, are_whole) {
        let start = at(0.0, &y) - Point::new(inset, 0.0);
        figure.line(start, at(last as f64, &y) + Point::new(inset, 0.0), Pen::new(FAINT, 0.6));
        figure.text(start - Point::new(6.0, 0.0), Anchor::End, Label::number(&y).small(), INK);
    }
    let parts = size.x / (Label::integer(last).small().width() + 14.0).max(size.x / 14.0);
    for x in ticks(&zero, &BigInt::from(last).into(), parts, true) {
        let top = at(rounded(&x), least) + Point::new(0.0, inset);
        figure.line(top, top + Point::new(0.0, 4.0), axis);
        figure.text(top + Point::new(0.0, 14.0), Anchor::Middle, Label::number(&x).small(), INK);
    }
    let corners = [Point::new(-inset, -size.y - inset), Point::new(-inset, inset), Point::new(size.x + inset, inset)];
    figure.stroke(Path::through(&corners), axis);
    let radius = (0.45 * size.x / last as f64).clamp(1.2, 3.5);
    sequence.iter().enumerate().for_each(|(x, y)| figure.disc(at(x as f64, y), radius, BLUE, None));
    // These dashes are round dots.
    let dots = Pen::new(BLUE, 6.0).dashed(&[0.1, 13.0]);
    figure.add_key(key.into_iter().flatten().map(|name| (dots, name)).collect());
    Ok(figure)
}

fn rounded(number: &BigRational) -> f64 {
    number.to_f64().unwrap_or(f64::MAX)
}

/// The multiples in a range of the least round step that cuts it into no more than so many parts. Below 1 the round
/// steps are powers of 2, as the denominators of games are.
fn ticks(least: &BigRational, most: &BigRational, parts: f64, are_whole: bool) -> Vec<BigRational> {
    let halves =
        (1..=if are_whole { 0 } else { MOST_BITS + 4 }).rev().map(|k| BigRational::new(1.into(), BigInt::one() << k));
    let wholes = (0..).flat_map(|power| [1, 2, 5].map(|digit| BigRational::from(BigInt::from(10).pow(power) * digit)));
    let fits = |step: &BigRational| rounded(&((most - least) / step)) <= parts.max(1.0);
    let step = halves.chain(wholes).find(fits).expect("the steps grow without end");
    let first = (least / &step).ceil() * &step;
    std::iter::successors(Some(first), |tick| Some(tick + &step)).take_while(|tick| tick <= most).collect()
}
