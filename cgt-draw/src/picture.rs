//! A finished picture, and the ways to make one.

use cgt_core::{Error, Form, Game, Style};
use cgt_games::graph::Graph;
use cgt_loopy::Loopy;
use num_bigint::BigInt;
use num_rational::BigRational;

use crate::figure::{Figure, Point};
use crate::{Options, kinds, output};

const MARGIN: f64 = 10.0;
/// TeX's longest length is 16,384 points, which is a little more than this.
const LONGEST_SIDE: f64 = 20_000.0;
/// The longest text of a game, in bytes, that a description quotes.
const LONGEST_QUOTE: usize = 200;

/// A picture that has been laid out. It holds no game.
///
/// Whatever is too large to draw is an [`Error::Limit`] that names the limit.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) figure: Figure,
    /// In pixels. The figure lies between the origin and this point.
    pub(crate) size: Point,
    description: String,
}

impl Picture {
    /// The thermographs of some games on one pair of axes, with values rising to the left as in the books.
    pub fn thermographs(games: &[Game]) -> Result<Picture, Error> {
        Options::default().thermographs(games)
    }

    /// Boards, heaps, graphs and Hackenbush drawings side by side. A sum is drawn term by term, and nothing is solved.
    pub fn positions(forms: &[Form]) -> Result<Picture, Error> {
        Options::default().positions(forms)
    }

    /// Graphs side by side, with their marks and the colours of their edges.
    pub fn graphs(graphs: &[Graph]) -> Result<Picture, Error> {
        Options::default().graphs(graphs)
    }

    /// Whether [`Picture::positions`] would show more of this game than its text.
    pub fn has_position(form: Form) -> bool {
        kinds::has_position(form)
    }

    /// The game tree of a form as it was written, with each shared subgame drawn once.
    pub fn tree(form: Form) -> Result<Picture, Error> {
        Options::default().tree(form)
    }

    /// The Hasse diagram of some values, with the greater ones above. Equal values are drawn once.
    pub fn order(games: &[Game]) -> Result<Picture, Error> {
        let games = Vec::from_iter(indexmap::IndexSet::<Game>::from_iter(games.iter().copied()));
        Picture::new(kinds::order(&games)?, format!("the order of {}", counted(games.len(), "value")))
    }

    /// A sequence, such as the nim values of heaps, plotted against its places from 0.
    pub fn plot(sequence: &[i64]) -> Result<Picture, Error> {
        Options::default().plot(&Vec::from_iter(sequence.iter().map(|&y| BigInt::from(y).into())))
    }

    fn new(content: Figure, description: String) -> Result<Picture, Error> {
        let [least, most] = content.bounds();
        let size = Point::new((most.x - least.x + 2.0 * MARGIN).ceil(), (most.y - least.y + 2.0 * MARGIN).ceil());
        if size.x.max(size.y) > LONGEST_SIDE {
            let Point { x, y } = size;
            let limit = format!("the limit is {LONGEST_SIDE} on a side");
            return Err(Error::Limit(format!("this picture would be {x} by {y} pixels, and {limit}")));
        }
        let mut figure = Figure::default();
        figure.place(content, Point::new((MARGIN - least.x).round(), (MARGIN - least.y).round()));
        Ok(Picture { figure, size, description })
    }

    /// What it shows, in a few words: `the game tree of ^`.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// An SVG document, on a white ground.
    pub fn svg(&self) -> String {
        output::svg(self)
    }

    /// A `tikzpicture` environment. It needs `\usepackage{tikz}` and nothing else.
    pub fn tikz(&self) -> String {
        output::tikz(self)
    }

    /// A PNG file. It is drawn with a font of its own, so it does not depend on those of the machine.
    #[cfg(feature = "png")]
    pub fn png(&self) -> Result<Vec<u8>, Error> {
        output::png(self)
    }
}

impl Options {
    /// As [`Picture::thermographs`].
    pub fn thermographs(&self, games: &[Game]) -> Result<Picture, Error> {
        self.stopper_thermographs(&Vec::from_iter(games.iter().copied().map(Loopy::from)))
    }

    /// The same for any stoppers whose walls meet. If one is loopy, the picture starts at temperature 0.
    pub fn stopper_thermographs(&self, games: &[Loopy]) -> Result<Picture, Error> {
        let description = match games {
            [game] => format!("the thermograph of {}", quoted(game.clone().into())),
            _ => format!("the thermographs of {} games", games.len()),
        };
        Picture::new(kinds::thermographs(games, self)?, description)
    }

    /// A compound thermograph, with the score that thermostrat is sure of.
    pub fn compound_thermograph(&self, graph: &cgt_games::hot::CompoundThermograph) -> Result<Picture, Error> {
        Picture::new(kinds::compound(graph, self)?, format!("{}'s compound thermograph", graph.player()))
    }

    /// As [`Picture::positions`].
    pub fn positions(&self, forms: &[Form]) -> Result<Picture, Error> {
        let description = match forms {
            &[form] => quoted(form),
            _ => format!("{} positions", forms.len()),
        };
        Picture::new(kinds::positions(forms, self)?, description)
    }

    /// As [`Picture::graphs`].
    pub fn graphs(&self, graphs: &[Graph]) -> Result<Picture, Error> {
        let description = match graphs {
            [graph] if graph.vertices().len() + graph.edges().len() < 20 => format!("{graph:?}"),
            _ => counted(graphs.len(), "graph"),
        };
        Picture::new(kinds::graphs(graphs, self)?, description)
    }

    /// As [`Picture::tree`].
    pub fn tree(&self, form: Form) -> Result<Picture, Error> {
        Picture::new(kinds::tree(form, self)?, format!("the game tree of {}", quoted(form)))
    }

    /// As [`Picture::plot`], for any fractions.
    pub fn plot(&self, sequence: &[BigRational]) -> Result<Picture, Error> {
        Picture::new(kinds::plot(sequence, self)?, format!("a plot of {}", counted(sequence.len(), "number")))
    }
}

fn quoted(form: Form) -> String {
    form.text(Style::Plain, LONGEST_QUOTE).unwrap_or_else(|_| "a game with a long name".into())
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
