//! Thermographs as the books draw them: temperature rises up the page, and values rise to the left.
//!
//! Every corner has its exact temperature and value on the axes. Labels that would collide are moved apart, each with
//! a line back to its place.

use std::collections::BTreeSet;

use cgt_core::{Breakpoint, Error, Player, Thermograph};
use cgt_loopy::Loopy;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::{at_least_one, at_most};
use crate::Options;
use crate::figure::{Anchor, Figure, Path, Point};
use crate::label::Label;
use crate::layout::spread;
use crate::palette::{BLUE, DASHED, DOTTED, FAINT, GREEN, GREY, INK, ORANGE, PURPLE, Pen, RED};

const MOST_CORNERS: usize = 120;
const LONGEST_LABEL: usize = 48;
/// The room for the walls.
const ROOM: Point = Point::new(420.0, 220.0);
pub(super) const MAST: f64 = 44.0;
const INSET: f64 = 22.0;

const PENS: [Pen; 6] = [
    Pen::new(BLUE, 2.0),
    Pen::new(RED, 2.0).dashed(DASHED),
    Pen::new(GREEN, 2.6).dashed(DOTTED),
    Pen::new(INK, 1.6).dashed(&[9.0, 4.0, 0.5, 4.0]),
    Pen::new(PURPLE, 2.2).dashed(&[14.0, 6.0]),
    Pen::new(ORANGE, 2.2).dashed(&[2.5, 4.5]),
];

pub(crate) fn thermographs(games: &[Loopy], options: &Options) -> Result<Figure, Error> {
    at_least_one(games.len())?;
    at_most(PENS.len(), games.len(), "thermographs")?;
    let names = options.key_for(&[games.len()], "a name for each thermograph")?;
    let graph = |game: &Loopy| game.as_short().map_or_else(|| game.thermal_twin(), Ok)?.thermograph();
    let graphs = games.iter().map(graph).collect::<Result<Vec<_>, _>>()?;
    let (zero, one) = (BigRational::zero(), BigRational::one());
    let hottest = graphs.iter().map(Thermograph::temperature).fold(zero.clone(), BigRational::max);
    // Hot games are labelled from 0, and their walls go on just far enough to show which way they lean there.
    let are_hot = graphs.iter().all(|graph| graph.temperature().is_positive());
    let floor = match games.iter().all(|game| game.as_short().is_some()) {
        true if are_hot => -one.min(&hottest / BigRational::from_integer(8.into())),
        true => -one,
        false => zero,
    };
    let walls: Vec<_> =
        graphs.iter().map(|graph| Player::BOTH.map(|player| wall_from(graph, player, &floor))).collect();
    let points = || walls.iter().flatten().flatten();
    let corners: Vec<_> = points().filter(|point| !(are_hot && point.temperature.is_negative())).collect();
    at_most(MOST_CORNERS, corners.len(), "corners of thermographs")?;

    let frame = Frame::new(points().map(|point| &point.value).collect(), floor, &hottest);
    let mut figure = Figure::default();
    frame.draw_axes(&mut figure, &corners);
    let top = -frame.size.y - MAST;
    let mut key = Vec::new();
    for (place, (walls, pen)) in walls.iter().zip(PENS).enumerate() {
        let pens = if games.len() == 1 { [BLUE, RED, INK].map(|colour| Pen::new(colour, 2.0)) } else { [pen; 3] };
        let paths = walls.each_ref().map(|wall| wall.iter().rev().map(|point| frame.at(point)).collect::<Vec<_>>());
        let (foot, tip) = (paths[0][0], Point::new(paths[0][0].x, top));
        for (path, pen) in paths.iter().zip(pens).filter(|(path, _)| path.len() > 1) {
            figure.stroke(Path::through(path), pen);
        }
        figure.line(foot, tip, pens[2]);
        let head = [tip + Point::new(-4.0, 8.0), tip, tip + Point::new(4.0, 8.0)];
        figure.stroke(Path::through(&head), pens[2].dashed(&[]));
        figure.disc(foot, 3.0, pens[2].colour, None);
        let name = match &names {
            Some(names) => names.get(place).cloned(),
            None => Label::game(games[place].clone().into(), LONGEST_LABEL)
                .or_else(|| (games.len() > 1).then(|| Label::words(&format!("#{place}")))),
        };
        match name {
            Some(name) if games.len() == 1 => figure.text(tip - Point::new(0.0, 16.0), Anchor::Middle, name, INK),
            name => key.extend(name.map(|name| (pen, name))),
        }
    }
    figure.add_key(key);
    Ok(figure)
}

/// The corners of a wall from `floor` up to the foot of the mast, and the point where it passes temperature 0.
fn wall_from(graph: &Thermograph, player: Player, floor: &BigRational) -> Vec<Breakpoint> {
    let mut wall = graph.wall(player);
    for temperature in [floor.clone(), BigRational::zero()].into_iter().filter(|t| *t < graph.temperature()) {
        wall.extend(graph.wall_at(player, &temperature).map(|value| Breakpoint { temperature, value }));
    }
    wall.retain(|point| point.temperature >= *floor);
    wall.sort_by(|a, b| a.temperature.cmp(&b.temperature));
    wall.dedup();
    if wall.is_empty() {
        wall.push(Breakpoint { temperature: floor.clone(), value: graph.mean() });
    }
    wall
}

/// Where points go on the page. The origin is at the greatest value and the least temperature.
pub(super) struct Frame {
    origin: Breakpoint,
    /// The ranges of value and temperature that fill `size`.
    spans: [BigRational; 2],
    size: Point,
}

impl Frame {
    pub(super) fn new(values: BTreeSet<&BigRational>, floor: BigRational, hottest: &BigRational) -> Frame {
        let [least, most] = [values.first(), values.last()].map(|end| end.map(|&end| end.clone()).unwrap_or_default());
        let spans = [&most - least, hottest - &floor];
        // Walls slope at 45 degrees, unless the games lie so far apart that they would be too low to read.
        let aspect = ratio(&spans[0], &spans[1]);
        let size = Point::new((ROOM.y * aspect).min(ROOM.x), (ROOM.x / aspect).clamp(120.0, ROOM.y));
        Frame { origin: Breakpoint { temperature: floor, value: most }, spans, size }
    }

    fn x(&self, value: &BigRational) -> f64 {
        self.size.x * ratio(&(&self.origin.value - value), &self.spans[0])
    }

    fn y(&self, temperature: &BigRational) -> f64 {
        self.size.y * ratio(&(&self.origin.temperature - temperature), &self.spans[1])
    }

    pub(super) fn at(&self, point: &Breakpoint) -> Point {
        Point::new(self.x(&point.value), self.y(&point.temperature))
    }

    pub(super) fn draw_axes(&self, figure: &mut Figure, corners: &[&Breakpoint]) {
        let (axis, guide, leader) = (Pen::new(INK, 1.0), Pen::new(FAINT, 0.8), Pen::new(GREY, 0.8));
        let (left, right, zero) = (-INSET, self.size.x + INSET, BigRational::zero());

        let temperatures: BTreeSet<_> = corners.iter().map(|corner| &corner.temperature).chain([&zero]).collect();
        let ys: Vec<f64> = temperatures.iter().rev().map(|t| self.y(t)).collect();
        for ((t, &y), moved) in temperatures.iter().rev().zip(&ys).zip(spread(&ys, &vec![19.0; ys.len()])) {
            let level = corners.iter().filter(|corner| corner.temperature == **t);
            let reach = level.map(|corner| self.x(&corner.value)).fold(left, f64::max);
            figure.line(Point::new(left, y), Point::new(reach, y), guide);
            let way = [Point::new(left, y), Point::new(left - 4.0, y), Point::new(left - 10.0, moved)];
            figure.stroke(Path::through(&way), leader);
            figure.text(Point::new(left - 14.0, moved), Anchor::End, Label::number(t), INK);
        }

        let values: BTreeSet<_> = corners.iter().map(|corner| &corner.value).collect();
        let xs: Vec<f64> = values.iter().rev().map(|value| self.x(value)).collect();
        let widths: Vec<f64> = values.iter().rev().map(|value| Label::number(value).width() + 9.0).collect();
        // The labels stay below those of the temperatures, however far down these were pushed.
        let base = figure.bounds()[1].y.max(8.0) + 4.0;
        for ((value, &x), moved) in values.iter().rev().zip(&xs).zip(spread(&xs, &widths)) {
            let above = corners.iter().filter(|corner| corner.value == **value);
            let reach = above.map(|corner| self.y(&corner.temperature)).fold(0.0, f64::min);
            figure.line(Point::new(x, 0.0), Point::new(x, reach), guide);
            figure.stroke(Path::through(&[Point::new(x, 0.0), Point::new(x, 3.0), Point::new(moved, base)]), leader);
            figure.text(Point::new(moved, base + 11.0), Anchor::Middle, Label::number(value), INK);
        }

        let top = Point::new(left, -self.size.y - MAST);
        figure.line(Point::new(left, 0.0), top, axis);
        figure.line(Point::new(left, self.y(&zero)), Point::new(right, self.y(&zero)), axis);
        if ys.len() <= 8 {
            let label = Label { tex: "$t$".into(), ..Label::words("t") };
            figure.text(top + Point::new(-6.0, 6.0), Anchor::End, label, GREY);
        }
    }
}

/// The quotient is exact before it is rounded, so numbers of any size are drawn alike.
fn ratio(part: &BigRational, whole: &BigRational) -> f64 {
    if whole.is_zero() { 0.0 } else { (part / whole).to_f64().unwrap_or(f64::MAX) }
}
