//! The shapes that every picture is made of. Lengths are in pixels, and y grows downwards.

use std::ops::{Add, Mul, Sub};

use crate::label::Label;
use crate::palette::{Colour, Livery, Pen};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Point {
        Point { x, y }
    }

    pub fn dot(self, other: Point) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The same direction with length 1, unless it has none.
    pub fn unit(self) -> Point {
        self * (1.0 / self.length().max(1e-9))
    }

    /// Turned by a right angle.
    pub fn turned(self) -> Point {
        Point::new(self.y, -self.x)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Line(Point),
    /// Two control points and the end of a cubic Bézier curve.
    Curve([Point; 3]),
}

#[derive(Clone, Debug)]
pub(crate) struct Path {
    pub start: Point,
    pub steps: Vec<Step>,
}

impl Path {
    /// Straight lines through one or more points.
    pub fn through(points: &[Point]) -> Path {
        Path { start: points[0], steps: points[1..].iter().copied().map(Step::Line).collect() }
    }

    /// As [`Path::through`], with each corner rounded off.
    pub fn rounded(points: &[Point]) -> Path {
        const REACH: f64 = 9.0;
        let mut steps = Vec::new();
        for window in points.windows(3) {
            let corner = window[1];
            let [back, on] = [window[0] - corner, window[2] - corner];
            if back.unit().dot(on.unit()) > -0.9999 {
                let [from, to] = [back, on].map(|arm| corner + arm.unit() * REACH.min(arm.length() / 2.0));
                steps.extend([Step::Line(from), Step::Curve([corner, corner, to])]);
            }
        }
        steps.extend(points.last().copied().map(Step::Line));
        Path { start: points[0], steps }
    }

    /// An arc whose middle is `bulge` to the left of the straight way, looking along it.
    pub fn arc(from: Point, to: Point, bulge: f64) -> Path {
        if bulge == 0.0 {
            return Path::through(&[from, to]);
        }
        let (along, aside) = ((to - from) * 0.25, (to - from).unit().turned() * (bulge * 4.0 / 3.0));
        Path { start: from, steps: vec![Step::Curve([from + along + aside, to - along + aside, to])] }
    }

    /// Enough of its points to bound it.
    pub fn samples(&self) -> Vec<Point> {
        let mut points = vec![self.start];
        for step in &self.steps {
            let from = points[points.len() - 1];
            match *step {
                Step::Line(to) => points.push(to),
                Step::Curve([first, second, to]) => points.extend((1..=8).map(|eighths| {
                    let (t, s) = (f64::from(eighths) / 8.0, f64::from(8 - eighths) / 8.0);
                    from * (s * s * s) + first * (3.0 * s * s * t) + second * (3.0 * s * t * t) + to * (t * t * t)
                })),
            }
        }
        points
    }
}

/// Which part of a label is at its point.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// The share of the width that lies to the left of the point.
    pub fn share(self) -> f64 {
        [0.0, 0.5, 1.0][self as usize]
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Stroke(Path, Pen),
    /// A rectangle with rounded corners, and so also a disc.
    Box {
        centre: Point,
        size: Point,
        radius: f64,
        fill: Colour,
        rim: Option<Pen>,
    },
    Text {
        at: Point,
        anchor: Anchor,
        label: Label,
        colour: Colour,
    },
}

impl Shape {
    /// Its top left and bottom right.
    pub fn bounds(&self) -> [Point; 2] {
        match self {
            Shape::Stroke(path, _) => around(path.samples()),
            Shape::Box { centre, size, .. } => [*centre - *size * 0.5, *centre + *size * 0.5],
            Shape::Text { at, anchor, label, .. } => {
                let corner = *at - Point::new(label.width() * anchor.share(), label.height() / 2.0);
                [corner, corner + Point::new(label.width(), label.height())]
            }
        }
    }

    fn move_points(&mut self, moved: impl Fn(Point) -> Point) {
        match self {
            Shape::Stroke(Path { start, steps }, _) => {
                *start = moved(*start);
                for step in steps {
                    *step = match *step {
                        Step::Line(to) => Step::Line(moved(to)),
                        Step::Curve(points) => Step::Curve(points.map(&moved)),
                    };
                }
            }
            Shape::Box { centre: point, .. } | Shape::Text { at: point, .. } => *point = moved(*point),
        }
    }
}

fn around(points: impl IntoIterator<Item = Point>) -> [Point; 2] {
    let join = |[least, most]: [Point; 2], [point, _]: [Point; 2]| {
        [Point::new(least.x.min(point.x), least.y.min(point.y)), Point::new(most.x.max(point.x), most.y.max(point.y))]
    };
    points.into_iter().map(|point| [point; 2]).reduce(join).unwrap_or_default()
}

/// Shapes, each drawn over those before it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Figure {
    pub shapes: Vec<Shape>,
}

impl Figure {
    pub fn of_label(label: Label, colour: Colour) -> Figure {
        Figure { shapes: vec![Shape::Text { at: Point::default(), anchor: Anchor::Middle, label, colour }] }
    }

    pub fn stroke(&mut self, path: Path, pen: Pen) {
        self.shapes.push(Shape::Stroke(path, pen));
    }

    pub fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.stroke(Path::through(&[from, to]), pen);
    }

    pub fn square(&mut self, centre: Point, side: f64, fill: Colour, rim: Pen) {
        self.shapes.push(Shape::Box { centre, size: Point::new(side, side), radius: 0.0, fill, rim: Some(rim) });
    }

    pub fn disc(&mut self, centre: Point, radius: f64, fill: Colour, rim: Option<Pen>) {
        self.shapes.push(Shape::Box { centre, size: Point::new(radius, radius) * 2.0, radius, fill, rim });
    }

    pub fn text(&mut self, at: Point, anchor: Anchor, label: Label, colour: Colour) {
        self.shapes.push(Shape::Text { at, anchor, label, colour });
    }

    /// A label in a disc, which is stretched if the label is long.
    pub fn badge(&mut self, centre: Point, radius: f64, label: Label, livery: Livery) {
        let size = Point::new(badge_width(&label, radius), 2.0 * radius);
        self.shapes.push(Shape::Box { centre, size, radius, fill: livery.fill, rim: Some(Pen::new(livery.rim, 1.3)) });
        self.text(centre, Anchor::Middle, label, livery.text);
    }

    /// A key beneath everything so far: a sample of each pen, and what it stands for.
    pub fn add_key(&mut self, entries: Vec<(Pen, Label)>) {
        let entry = |(pen, label)| {
            let mut entry = Figure::default();
            entry.line(Point::default(), Point::new(28.0, 0.0), pen);
            entry.text(Point::new(35.0, 0.0), Anchor::Start, label, crate::palette::INK);
            entry
        };
        let [least, most] = self.bounds();
        let key = crate::layout::flow(entries.into_iter().map(entry).collect(), 16.0, (most.x - least.x).max(300.0));
        let [key_least, key_most] = key.bounds();
        self.place(key, Point::new((least.x + most.x - key_least.x - key_most.x) / 2.0, most.y + 14.0 - key_least.y));
    }

    /// A line of text beneath everything so far.
    pub fn add_caption(&mut self, label: Label) {
        let [least, most] = self.bounds();
        let at = Point::new((least.x + most.x) / 2.0, most.y + 4.0 + label.height() / 2.0);
        self.text(at, Anchor::Middle, label, crate::palette::INK);
    }

    /// The same, smaller or larger. Its lines keep their dashes.
    pub fn scaled(mut self, factor: f64) -> Figure {
        for shape in &mut self.shapes {
            shape.move_points(|point| point * factor);
            match shape {
                Shape::Stroke(_, pen) => pen.width *= factor,
                Shape::Box { size, radius, .. } => (*size, *radius) = (*size * factor, *radius * factor),
                Shape::Text { label, .. } => label.size *= factor,
            }
        }
        self
    }

    /// Adds another figure, moved by `offset`.
    pub fn place(&mut self, mut other: Figure, offset: Point) {
        other.shapes.iter_mut().for_each(|shape| shape.move_points(|point| point + offset));
        self.shapes.append(&mut other.shapes);
    }

    pub fn bounds(&self) -> [Point; 2] {
        around(self.shapes.iter().flat_map(Shape::bounds))
    }
}

pub(crate) fn badge_width(label: &Label, radius: f64) -> f64 {
    (label.width() + 0.6 * radius).max(2.0 * radius)
}
