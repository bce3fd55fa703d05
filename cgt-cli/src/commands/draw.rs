//! `cgt draw` writes a picture to a file, in the format that the file's extension names.

use std::path::PathBuf;

use cgt_eval::PICTURE_KINDS;
use serde_json::Map;

use crate::context::{Context, Origin};
use crate::failure::Failure;
use crate::output::{self, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// A position, a game, a thermograph, or a list of games, thermographs or integers
    #[arg(value_name = "EXPR")]
    expression: String,
    /// The file to write: .svg, .png, or .tex or .tikz for TikZ [default: SVG on stdout]
    #[arg(short, long, value_name = "FILE", value_parser = target)]
    output: Option<(PathBuf, Encoding)>,
    /// What to draw [default: what suits the expression]
    #[arg(long, value_parser = PICTURE_KINDS)]
    kind: Option<String>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Svg,
    Png,
    Tikz,
}

fn target(name: &str) -> Result<(PathBuf, Encoding), &'static str> {
    let path = PathBuf::from(name);
    let encoding = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("svg") => Encoding::Svg,
        Some("png") => Encoding::Png,
        Some("tex" | "tikz") => Encoding::Tikz,
        _ => return Err("expected a name that ends in .svg, .png, .tex or .tikz"),
    };
    Ok((path, encoding))
}

pub fn run(arguments: Arguments, context: &Context) -> Result<(), Failure> {
    let origin = Origin::typed(&arguments.expression);
    let value = context.evaluate(&mut context.session(), origin.input)?;
    let picture = context.work(|| Ok(value.draw(arguments.kind.as_deref())?))?;
    let Some((path, encoding)) = arguments.output else {
        if context.format == Format::Json {
            return context.show(&cgt_eval::Value::object(picture), &origin);
        }
        output::line(picture.svg().trim_end());
        return Ok(());
    };
    let bytes = match encoding {
        Encoding::Svg => picture.svg().into_bytes(),
        Encoding::Png => context.work(|| Ok(picture.png()?))?,
        Encoding::Tikz => picture.tikz().into_bytes(),
    };
    std::fs::write(&path, bytes).map_err(|error| Failure::new(format!("cannot write {}: {error}", path.display())))?;
    if context.format == Format::Json {
        let fields = [("type", "picture"), ("text", picture.description()), ("output", &path.to_string_lossy())];
        output::line(&origin.json(Map::from_iter(fields.map(|(name, field)| (name.to_owned(), field.into())))));
    }
    Ok(())
}
