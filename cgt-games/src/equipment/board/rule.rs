//! A rule that rewrites a few squares of a board, such as `xo -> .x`.

use std::fmt;
use std::str::FromStr;

use cgt_core::{Error, checkpoint};
use indexmap::IndexSet;
use smallvec::SmallVec;

use super::grid::Text;
use super::images::Image;
use super::{Cell, Grid};
use crate::equipment::listing::make_room;

const MOST_SQUARES: usize = 256;

/// `BEFORE -> AFTER`: two small boards of one shape, in which `?` matches any square and leaves it alone.
///
/// ```
/// use cgt_games::board::Rule;
///
/// let jump: Rule = "xo. -> ..x".parse()?;
/// let boards = Rule::rewrites(&[jump], &"xo.|.ox".parse()?)?;
/// assert_eq!(boards[0].to_string(), "..x|.ox");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    before: Grid,
    after: Grid,
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Rule, Error> {
        let invalid = |fault: String| Error::Invalid(format!("{fault}; a rule is written like \"xo -> .x\""));
        let text = text.replace('→', "->");
        let [before, after] = Vec::from_iter(text.split("->"))[..] else {
            return Err(invalid("a rule has one arrow".into()));
        };
        let (before, after): (Grid, Grid) = (before.trim().parse()?, after.trim().parse()?);
        let [old, new] = [&before, &after].map(|grid| [grid.rows(), grid.columns()]);
        if old != new {
            return Err(invalid(format!("BEFORE is {} by {}, but AFTER is {} by {}", old[0], old[1], new[0], new[1])));
        } else if old[0] == 0 {
            return Err(invalid("this rule has no squares".into()));
        } else if old[0] * old[1] > MOST_SQUARES {
            return Err(Error::Limit(format!("a rule may have at most {MOST_SQUARES} squares")));
        }
        Ok(Rule { before, after })
    }
}

impl Rule {
    pub(crate) const ANY: u8 = b'?';

    /// Each square, with the letter that it must hold and the one that it is given. `None` is `?`.
    pub(crate) fn squares(&self) -> impl Iterator<Item = (Cell, Option<u8>, Option<u8>)> {
        let named = |letter: u8| Some(letter).filter(|&letter| letter != Rule::ANY);
        self.before
            .squares()
            .zip(self.after.squares())
            .map(move |((cell, old), (_, new))| (cell, named(old), named(new)))
    }

    pub(crate) fn image(&self, image: Image) -> Rule {
        Rule { before: self.before.image(image), after: self.after.image(image) }
    }

    /// Its distinct turns and reflections, itself first.
    pub fn turns(&self) -> Vec<Rule> {
        IndexSet::<Rule>::from_iter(Image::ALL.map(|image| self.image(image))).into_iter().collect()
    }

    /// The boards that one use of one rule makes, in reading order of the top left corner, with no repeats.
    pub fn rewrites(rules: &[Rule], board: &Grid) -> Result<Vec<Grid>, Error> {
        let (size @ [rows, columns], stride) = ([board.rows(), board.columns()], board.stride());
        let mut uses = SmallVec::<[(usize, &Rule); 32]>::new();
        for row in 0..rows {
            for column in 0..columns {
                checkpoint();
                let corner = row * stride + column;
                for rule in rules {
                    let fits = row + rule.before.rows() <= rows && column + rule.before.columns() <= columns;
                    if fits && rule.matches(&board.bytes()[corner..], stride) {
                        uses.push((corner, rule));
                        make_room(uses.len() as u64, 0)?;
                    }
                }
            }
        }
        make_room(uses.len() as u64, rows * columns)?;
        let mut boards = IndexSet::with_capacity_and_hasher(uses.len(), rustc_hash::FxBuildHasher);
        for (corner, rule) in uses {
            checkpoint();
            let mut text = Text::from_slice(board.bytes());
            for (row, letters) in rule.after.lines().enumerate() {
                let squares = letters.iter().zip(&mut text[corner + row * stride..]);
                squares.filter(|(new, _)| **new != Rule::ANY).for_each(|(new, square)| *square = *new);
            }
            boards.insert(Grid::of_text(size, &text));
        }
        Ok(boards.into_iter().collect())
    }

    /// Whether its BEFORE lies at the start of some text of a board, which has room for it.
    #[inline]
    fn matches(&self, text: &[u8], stride: usize) -> bool {
        self.before.lines().enumerate().all(|(row, letters)| {
            letters.iter().zip(&text[row * stride..]).all(|(&old, &found)| old == found || old == Rule::ANY)
        })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {}", self.before, self.after)
    }
}
