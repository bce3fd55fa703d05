//! `cgt draw` writes a picture to a file, in the format that the file's extension names.

use std::path::{Path, PathBuf};

use cgt_draw::{Options, Picture};
use cgt_eval::PICTURE_KINDS;
use serde_json::Map;

use crate::context::{Context, Origin};
use crate::failure::Failure;
use crate::output::{self, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// A position, a game, a thermograph, or a list of games, thermographs or numbers
    #[arg(value_name = "EXPR")]
    expression: String,
    /// The file to write: .svg, .png, or .tex or .tikz for TikZ [default: SVG on stdout]
    #[arg(short, long, value_name = "FILE", value_parser = target)]
    output: Option<(PathBuf, Encoding)>,
    /// What to draw [default: what suits the expression]
    #[arg(long, value_parser = PICTURE_KINDS)]
    kind: Option<String>,
    /// Leave out the coordinates of boards and the names of vertices
    #[arg(long)]
    bare: bool,
    /// Draw the game tree, with each position as a picture
    #[arg(long)]
    boards: bool,
    /// Draw the game tree, with the value of each subgame
    #[arg(long)]
    values: bool,
    /// A name in the key: once for each thermograph or position, or for Left and then Right in a tree
    #[arg(long, value_name = "NAME")]
    key: Vec<String>,
    /// Leave out the key
    #[arg(long, conflicts_with = "key")]
    no_key: bool,
}

#[derive(Clone, Copy)]
pub enum Encoding {
    Svg,
    Png,
    Tikz,
}

impl Encoding {
    pub fn of(path: &Path) -> Option<Encoding> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "svg" => Some(Encoding::Svg),
            "png" => Some(Encoding::Png),
            "tex" | "tikz" => Some(Encoding::Tikz),
            _ => None,
        }
    }

    pub fn bytes(self, picture: &Picture) -> Result<Vec<u8>, Failure> {
        Ok(match self {
            Encoding::Svg => picture.svg().into_bytes(),
            Encoding::Png => picture.png()?,
            Encoding::Tikz => picture.tikz().into_bytes(),
        })
    }
}

fn target(name: &str) -> Result<(PathBuf, Encoding), &'static str> {
    let encoding = Encoding::of(Path::new(name)).ok_or("expected a name that ends in .svg, .png, .tex or .tikz")?;
    Ok((name.into(), encoding))
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    std::fs::write(path, bytes).map_err(|error| Failure::new(format!("cannot write {}: {error}", path.display())))
}

pub fn run(arguments: Arguments, context: &Context) -> Result<(), Failure> {
    let origin = Origin::typed(&arguments.expression);
    let value = context.evaluate(&mut context.session(), origin.input)?;
    let mut options = Options::default();
    (options.is_bare, options.shows_boards, options.shows_values) =
        (arguments.bare, arguments.boards, arguments.values);
    options.key = (arguments.no_key || !arguments.key.is_empty()).then_some(arguments.key);
    let picture = context.work(|| Ok(value.draw_with(arguments.kind.as_deref(), &options)?))?;
    let Some((path, encoding)) = arguments.output else {
        if context.format == Format::Json {
            return context.show(&cgt_eval::Value::object(picture), &origin);
        }
        output::line(picture.svg().trim_end());
        return Ok(());
    };
    write_file(&path, &context.work(|| encoding.bytes(&picture))?)?;
    if context.format == Format::Json {
        let fields = [("type", "picture"), ("text", picture.description()), ("output", &path.to_string_lossy())];
        output::line(&origin.json(Map::from_iter(fields.map(|(name, field)| (name.to_owned(), field.into())))));
    }
    Ok(())
}
