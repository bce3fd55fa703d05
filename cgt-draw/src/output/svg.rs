//! SVG.

use super::short;
use crate::Picture;
use crate::figure::{Anchor, Point, Shape, Step};
use crate::label::Label;
use crate::palette::{Colour, PAPER, Pen};

pub(crate) fn svg(picture: &Picture) -> String {
    let Point { x: width, y: height } = picture.size;
    let mut lines = vec![
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"DejaVu Sans, Verdana, sans-serif\" \
             fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">"
        ),
        format!("<title>{}</title>", escaped(picture.description())),
        format!(r#"<rect width="{width}" height="{height}" fill="{}"/>"#, hex(PAPER)),
    ];
    lines.extend(picture.figure.shapes.iter().map(element));
    lines.join("\n") + "\n</svg>\n"
}

fn element(shape: &Shape) -> String {
    let point = |point: Point| format!("{} {}", short(point.x), short(point.y));
    match shape {
        Shape::Stroke(path, pen) => {
            let step = |step: &Step| match *step {
                Step::Line(to) => format!("L{}", point(to)),
                Step::Curve(points) => format!("C{}", points.map(point).join(" ")),
            };
            let steps: String = path.steps.iter().map(step).collect();
            format!(r#"<path d="M{}{steps}"{}/>"#, point(path.start), stroke(pen))
        }
        Shape::Box { size, radius, fill, rim, .. } => {
            let [corner, _] = shape.bounds();
            let [x, y, width, height, radius] = [corner.x, corner.y, size.x, size.y, *radius].map(short);
            let (fill, rim) = (hex(*fill), rim.as_ref().map(stroke).unwrap_or_default());
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"{rim}/>"#)
        }
        Shape::Text { at, anchor, label, colour } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let [x, y, size] = [at.x, at.y + label.baseline(), label.size].map(short);
            let (fill, text) = (hex(*colour), spans(label));
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" fill="{fill}">{text}</text>"#)
        }
    }
}

fn spans(label: &Label) -> String {
    let mut drop = 0.0;
    let span = |run: crate::label::Run| {
        let (step, text) = (run.drop - std::mem::replace(&mut drop, run.drop), escaped(run.text));
        if step == 0.0 {
            text
        } else {
            format!(r#"<tspan dy="{}" font-size="{}">{text}</tspan>"#, short(step), short(run.size))
        }
    };
    label.runs().filter(|run| !run.text.is_empty()).map(span).collect()
}

fn stroke(pen: &Pen) -> String {
    let dashes: Vec<String> = pen.dashes.iter().map(f64::to_string).collect();
    let dashes = if dashes.is_empty() { String::new() } else { format!(r#" stroke-dasharray="{}""#, dashes.join(" ")) };
    format!(r#" stroke="{}" stroke-width="{}"{dashes}"#, hex(pen.colour), pen.width)
}

fn hex(colour: Colour) -> String {
    format!("#{:06x}", colour.rgb)
}

/// Text for the inside of an element. XML has no way to write most control characters.
fn escaped(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
