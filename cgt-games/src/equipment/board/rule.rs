//! A rule that rewrites a few squares of a board, such as `xo -> .x`.

use std::fmt;
use std::str::FromStr;

use cgt_core::{Error, checkpoint};
use indexmap::IndexSet;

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

    pub(crate) fn size(&self) -> [usize; 2] {
        [self.before.rows(), self.before.columns()]
    }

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
        let rules = Vec::from_iter(rules.iter().map(|rule| (rule.size(), Vec::from_iter(rule.squares()))));
        let mut uses = Vec::new();
        for (corner, _) in board.squares() {
            checkpoint();
            let place = move |cell: Cell| Cell { row: corner.row + cell.row, column: corner.column + cell.column };
            for ([rows, columns], squares) in &rules {
                let fits = corner.row + rows <= board.rows() && corner.column + columns <= board.columns();
                if fits && squares.iter().all(|&(cell, old, _)| old.is_none() || board.get(place(cell)) == old) {
                    uses.push(squares.iter().filter_map(move |&(cell, _, new)| Some((place(cell), new?))));
                }
            }
            make_room(uses.len() as u64, 0)?;
        }
        make_room(uses.len() as u64, board.rows() * board.columns())?;
        let boards: IndexSet<Grid, rustc_hash::FxBuildHasher> = uses.into_iter().map(|new| board.with(new)).collect();
        Ok(boards.into_iter().collect())
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {}", self.before, self.after)
    }
}
