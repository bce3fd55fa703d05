//! A family as a run sees it: numbered parts, each of which gives positions and their values.
//!
//! The parts are a piece of the stored format. To cut a family in another way needs a new version of it.

use cgt_core::Game;

use crate::language::{Language, Reading};
use crate::listed::Listed;
use crate::{Error, Family, Result, regions};

/// The positions in a part, which all have one size.
pub(crate) struct Part {
    /// The number of cells, letters or heaps, or 0 where that means nothing.
    pub size: u32,
    /// Each position's key, which orders those of one size, and its value.
    pub positions: Vec<(u128, Game)>,
}

/// The value of the position with a text, if an earlier search found it.
pub(crate) type Known<'a> = &'a (dyn Fn(&str) -> Option<Game> + Sync);

pub(crate) trait Sweep: Sync {
    fn parts(&self) -> u32;

    /// Whether each position stands also for a turned copy, whose value is the negative.
    fn is_up_to_sign(&self) -> bool {
        false
    }

    fn reading(&self) -> Reading {
        Reading::Text
    }

    /// Finds what is wrong with these parts, before any is solved.
    fn check(&self, _parts: &[u32]) -> Result<()> {
        Ok(())
    }

    /// The size of a part's positions, and their keys in the order of [`Sweep::solve`].
    fn keys(&self, part: u32) -> Result<(u32, Vec<u128>)>;

    fn solve(&self, part: u32, known: Known) -> Result<Part>;

    /// The position as its ruleset reads it.
    fn text(&self, size: u32, key: u128, is_turned: bool) -> String;
}

/// The positions of a family, in the ruleset of the language's search.
pub(crate) fn of<'a>(family: &'a Family, language: &'a Language) -> Result<Box<dyn Sweep + 'a>> {
    match *family {
        Family::Regions { cells } => {
            let ruleset = language.search.ruleset.trim();
            regions::sweep(ruleset, cells).and_then(|sweep| match language.usual {
                Some(_) => Ok(sweep),
                None => Err(Error::NoRegions(ruleset.to_owned())),
            })
        }
        Family::Graphs { .. } => Err(Error::NoGraphs),
        _ => Ok(Box::new(Listed::new(family, language)?)),
    }
}
