//! PNG. Labels are the outlines of DejaVu Sans, which is built in.

use cgt_core::{Error, checkpoint, reserve};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::Picture;
use crate::figure::{Path, Point, Shape, Step};
use crate::palette::{Colour, Pen};

/// Dots to a pixel of the SVG, where there is room. Three makes 288 dots an inch.
const SCALES: [f64; 3] = [3.0, 2.0, 1.0];
const MOST_DOTS: f64 = 50e6;

pub(crate) fn png(picture: &Picture) -> Result<Vec<u8>, Error> {
    let Point { x: width, y: height } = picture.size;
    let too_large = || Error::Limit(format!("a PNG may have at most {MOST_DOTS} pixels, not {width} by {height}"));
    let scale = SCALES.into_iter().find(|scale| width * height * scale * scale <= MOST_DOTS).ok_or_else(too_large)?;
    reserve((8.0 * width * height * scale * scale) as usize);
    let mut pixmap = Pixmap::new((width * scale) as u32, (height * scale) as u32).ok_or_else(too_large)?;
    pixmap.fill(Color::WHITE);
    let face = Face::parse(dejavu::sans::regular(), 0).expect("the built-in font is sound");
    let mut canvas = Canvas { pixmap, transform: Transform::from_scale(scale as f32, scale as f32), face };
    picture.figure.shapes.iter().for_each(|shape| canvas.draw(shape));
    canvas.pixmap.encode_png().map_err(|error| Error::Limit(format!("the PNG could not be made: {error}")))
}

struct Canvas {
    pixmap: Pixmap,
    transform: Transform,
    face: Face<'static>,
}

impl Canvas {
    fn draw(&mut self, shape: &Shape) {
        checkpoint();
        match shape {
            Shape::Stroke(path, pen) => self.stroke(traced(path), pen),
            Shape::Box { centre, size, radius, fill, rim } => {
                let mut outline = traced(&rounded_box(*centre, *size, *radius));
                outline.close();
                self.fill(outline.clone(), *fill, self.transform);
                rim.inspect(|rim| self.stroke(outline, rim));
            }
            Shape::Text { at, anchor, label, colour } => {
                let (mut runs, mut width) = (Vec::new(), 0.0);
                for run in label.runs() {
                    let mut glyphs = Glyphs { outline: PathBuilder::new(), x: 0.0 };
                    for character in run.text.chars() {
                        let glyph = self.face.glyph_index(character).unwrap_or_default();
                        self.face.outline_glyph(glyph, &mut glyphs);
                        glyphs.x += f32::from(self.face.glyph_hor_advance(glyph).unwrap_or(0));
                    }
                    let scale = run.size as f32 / f32::from(self.face.units_per_em());
                    runs.push((glyphs.outline, width, run.drop, scale));
                    width += glyphs.x * scale;
                }
                for (outline, start, drop, scale) in runs {
                    let (x, y) =
                        (at.x as f32 - anchor.share() as f32 * width + start, (at.y + label.baseline() + drop) as f32);
                    self.fill(outline, *colour, self.transform.pre_translate(x, y).pre_scale(scale, -scale));
                }
            }
        }
    }

    fn fill(&mut self, outline: PathBuilder, colour: Colour, transform: Transform) {
        if let Some(path) = outline.finish() {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, transform, None);
        }
    }

    fn stroke(&mut self, outline: PathBuilder, pen: &Pen) {
        let stroke = Stroke {
            width: pen.width as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: StrokeDash::new(pen.dashes.iter().map(|&length| length as f32).collect(), 0.0),
            ..Stroke::default()
        };
        if let Some(path) = outline.finish() {
            self.pixmap.stroke_path(&path, &paint(pen.colour), &stroke, self.transform, None);
        }
    }
}

fn paint(colour: Colour) -> Paint<'static> {
    let ([_, red, green, blue], mut paint) = (colour.rgb.to_be_bytes(), Paint::default());
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn traced(path: &Path) -> PathBuilder {
    let mut outline = PathBuilder::new();
    outline.move_to(path.start.x as f32, path.start.y as f32);
    for step in &path.steps {
        match *step {
            Step::Line(to) => outline.line_to(to.x as f32, to.y as f32),
            Step::Curve(points) => {
                let [a, b, to] = points.map(|point| (point.x as f32, point.y as f32));
                outline.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1);
            }
        }
    }
    outline
}

fn rounded_box(centre: Point, size: Point, radius: f64) -> Path {
    /// How far the control points of a quarter circle are from the corner that it rounds, in radii.
    const CONTROL: f64 = 0.4477;
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    let corner = |index: usize| centre + Point::new(corners[index % 4].0 * size.x, corners[index % 4].1 * size.y);
    let round = |index: usize| {
        let [back, on] = [index + 3, index + 1].map(|other| (corner(other) - corner(index)).unit() * radius);
        let curve = [back * CONTROL, on * CONTROL, on].map(|arm| corner(index) + arm);
        [Step::Line(corner(index) + back), Step::Curve(curve)]
    };
    Path { start: centre - Point::new(0.0, size.y / 2.0), steps: (1..=4).flat_map(round).collect() }
}

/// The outlines of a line of glyphs, in the font's units.
struct Glyphs {
    outline: PathBuilder,
    /// Where the next glyph starts.
    x: f32,
}

impl OutlineBuilder for Glyphs {
    fn move_to(&mut self, x: f32, y: f32) {
        self.outline.move_to(self.x + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.outline.line_to(self.x + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.outline.quad_to(self.x + x1, y1, self.x + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.outline.cubic_to(self.x + x1, y1, self.x + x2, y2, self.x + x, y);
    }

    fn close(&mut self) {
        self.outline.close();
    }
}
