//! TikZ. Labels are set by TeX, in the document's own font.

use indexmap::IndexMap;

use super::short;
use crate::Picture;
use crate::figure::{Anchor, Point, Shape, Step};
use crate::palette::{Colour, Pen};

const POINTS_PER_PIXEL: f64 = 0.75;

pub(crate) fn tikz(picture: &Picture) -> String {
    let mut writer = Writer::default();
    let commands: Vec<String> = picture.figure.shapes.iter().map(|shape| writer.command(shape)).collect();
    let unit = length(1.0);
    let mut lines = vec![format!(r"\begin{{tikzpicture}}[x={unit}, y=-{unit}, line cap=round, line join=round]")];
    lines.extend(writer.colours.iter().map(|(name, rgb)| format!(r"\definecolor{{cgt{name}}}{{HTML}}{{{rgb:06X}}}")));
    lines.extend(commands);
    lines.join("\n  ") + "\n\\end{tikzpicture}\n"
}

#[derive(Default)]
struct Writer {
    /// Those that have been used.
    colours: IndexMap<&'static str, u32>,
}

impl Writer {
    fn command(&mut self, shape: &Shape) -> String {
        match shape {
            Shape::Stroke(path, pen) => {
                let step = |step: &Step| match *step {
                    Step::Line(to) => format!(" -- {}", point(to)),
                    Step::Curve([a, b, to]) => format!(" .. controls {} and {} .. {}", point(a), point(b), point(to)),
                };
                let steps: String = path.steps.iter().map(step).collect();
                format!(r"\path[{}] {}{steps};", self.pen(pen), point(path.start))
            }
            Shape::Box { centre, size, radius, fill, rim } => {
                let mut options = vec![format!("fill={}", self.colour(*fill))];
                options.extend(rim.as_ref().map(|rim| self.pen(rim)));
                let outline = if size.x.max(size.y) <= 2.0 * radius {
                    format!("{} circle[radius={}]", point(*centre), length(*radius))
                } else {
                    options.extend((*radius > 0.0).then(|| format!("rounded corners={}", length(*radius))));
                    shape.bounds().map(point).join(" rectangle ")
                };
                format!(r"\path[{}] {outline};", options.join(", "))
            }
            Shape::Text { at, anchor, label, colour } => {
                let anchor = match anchor {
                    Anchor::Start => "base west",
                    Anchor::Middle => "base",
                    Anchor::End => "base east",
                };
                let size = (label.size * POINTS_PER_PIXEL).round();
                let font = format!(r"font=\fontsize{{{size}}}{{{size}}}\selectfont");
                let (at, colour) = (point(*at + Point::new(0.0, label.baseline())), self.colour(*colour));
                format!(r"\node[anchor={anchor}, inner sep=0, text={colour}, {font}] at {at} {{{}}};", label.tex)
            }
        }
    }

    fn pen(&mut self, pen: &Pen) -> String {
        let mut options = format!("draw={}, line width={}", self.colour(pen.colour), length(pen.width));
        if !pen.dashes.is_empty() {
            let dash = |pair: &[f64]| format!("on {} off {}", length(pair[0]), length(pair[1]));
            options += &format!(", dash pattern={}", pen.dashes.chunks(2).map(dash).collect::<Vec<_>>().join(" "));
        }
        options
    }

    fn colour(&mut self, colour: Colour) -> String {
        self.colours.insert(colour.name, colour.rgb);
        format!("cgt{}", colour.name)
    }
}

fn point(point: Point) -> String {
    format!("({},{})", short(point.x), short(point.y))
}

fn length(pixels: f64) -> String {
    format!("{}pt", (pixels * POINTS_PER_PIXEL * 100.0).round() / 100.0)
}
