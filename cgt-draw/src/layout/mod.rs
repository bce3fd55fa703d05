//! Where things go, so that none lies on another.

mod lattice;
mod layers;
mod petals;
mod stress;

pub(crate) use lattice::on_lattice;
pub(crate) use layers::{Link, layers};
pub(crate) use petals::{petals, trace};
pub(crate) use stress::stress;

use crate::figure::{Figure, Point};

/// The places nearest to those wanted, in the least squares, at which items of these sizes keep their order and do not
/// overlap. Items that would are pooled into a block, which stands at the mean of their wishes.
pub(crate) fn spread(wanted: &[f64], sizes: &[f64]) -> Vec<f64> {
    let mut end = 0.0;
    let packed = sizes.iter().map(|size| {
        end += size;
        end - size / 2.0
    });
    let packed: Vec<f64> = packed.collect();
    let mut blocks: Vec<(f64, usize)> = Vec::new();
    for (wanted, packed) in wanted.iter().zip(&packed) {
        let (mut total, mut count) = (wanted - packed, 1);
        while let Some((more, others)) = blocks.pop_if(|(sum, size)| *sum / *size as f64 > total / count as f64) {
            (total, count) = (total + more, count + others);
        }
        blocks.push((total, count));
    }
    let shifts = blocks.into_iter().flat_map(|(total, count)| std::iter::repeat_n(total / count as f64, count));
    shifts.zip(packed).map(|(shift, packed)| shift + packed).collect()
}

/// Figures set like words, in lines of about `width`. In a line they are centred on one level.
pub(crate) fn flow(figures: Vec<Figure>, gap: f64, width: f64) -> Figure {
    let (mut whole, mut line, mut x) = (Figure::default(), Figure::default(), 0.0);
    let mut top = 0.0;
    let mut end_line = |line: Figure| {
        let [least, most] = line.bounds();
        whole.place(line, Point::new(0.0, top - least.y));
        top += most.y - least.y + gap / 2.0;
    };
    for figure in figures {
        let [least, most] = figure.bounds();
        if x > 0.0 && x + most.x - least.x > width {
            end_line(std::mem::take(&mut line));
            x = 0.0;
        }
        line.place(figure, Point::new(x - least.x, -(least.y + most.y) / 2.0));
        x += most.x - least.x + gap;
    }
    end_line(line);
    whole
}
