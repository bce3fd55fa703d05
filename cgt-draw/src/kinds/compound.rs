//! A compound thermograph, with the point at which its player's wall reaches furthest.

use cgt_core::{Breakpoint, Error, Player};
use cgt_games::hot::CompoundThermograph;
use num_rational::BigRational;
use num_traits::Zero;

use super::at_most;
use super::thermograph::{Frame, MAST};
use crate::Options;
use crate::figure::{Anchor, Figure, Path, Point};
use crate::label::Label;
use crate::palette::{BLUE, DASHED, GREEN, INK, PAPER, Pen, RED};

const MOST_CORNERS: usize = 20_000;
/// Of more corners than this, only the ends of the walls and the peak have labels.
const MOST_LABELLED: usize = 14;

pub(crate) fn compound(graph: &CompoundThermograph, options: &Options) -> Result<Figure, Error> {
    let name = options.key_for(&[1], "one name")?.into_iter().flatten().next();
    let walls = Player::BOTH.map(|side| graph.wall(side));
    let points: Vec<_> = walls.iter().flatten().collect();
    at_most(MOST_CORNERS, points.len(), "corners of thermographs")?;
    let (tax, score) = graph.peak();
    let peak = Breakpoint { temperature: tax.to_rational(), value: score.to_rational() };
    let foot = Breakpoint { temperature: graph.temperature().to_rational(), value: graph.mean().to_rational() };
    let frame = Frame::new(points.iter().map(|point| &point.value).collect(), BigRational::zero(), &foot.temperature);
    let mut figure = Figure::default();
    let ends = [&walls[0][0], &walls[1][0], &foot, &peak];
    frame.draw_axes(&mut figure, if points.len() > MOST_LABELLED { &ends } else { &points });
    for (wall, colour) in walls.iter().zip([BLUE, RED]).filter(|(wall, _)| wall.len() > 1) {
        figure.stroke(Path::through(&Vec::from_iter(wall.iter().map(|point| frame.at(point)))), Pen::new(colour, 2.0));
    }
    let (foot, peak, mast) = (frame.at(&foot), frame.at(&peak), Pen::new(INK, 2.0));
    let tip = foot - Point::new(0.0, MAST);
    figure.line(foot, tip, mast);
    figure.stroke(Path::through(&[tip + Point::new(-4.0, 8.0), tip, tip + Point::new(4.0, 8.0)]), mast);
    let plumb = Pen::new(GREEN, 1.6).dashed(DASHED);
    figure.line(Point::new(peak.x, peak.y.min(-18.0)), Point::new(peak.x, 0.0), plumb);
    figure.disc(peak, 4.0, PAPER, Some(Pen::new(GREEN, 2.0)));
    if let Some(name) = name {
        figure.text(tip - Point::new(0.0, 16.0), Anchor::Middle, name, INK);
    }
    if options.key.as_ref().is_none_or(|key| !key.is_empty()) {
        figure.add_key(vec![(plumb, Label::words(&format!("{} is sure of {score}, at t = {tax}", graph.player())))]);
    }
    Ok(figure)
}
