//! A family as a run sees it: numbered parts, each of which gives positions and their values.
//!
//! The parts are a piece of the stored format. To cut a family in another way needs a new version of it.

use cgt_core::{Budget, Game};

use crate::{Family, Result, Search, listed, regions};

/// The positions in a part, which all have one size.
pub(crate) struct Part {
    /// The number of cells, letters or heaps, or 0 where that means nothing.
    pub size: u32,
    /// Each position's key, which orders those of one size, and its value.
    pub positions: Vec<(u128, Game)>,
}

pub(crate) trait Sweep: Sync {
    fn parts(&self) -> u32;

    /// Whether each position stands also for a turned copy, whose value is the negative.
    fn is_up_to_sign(&self) -> bool {
        false
    }

    /// The work that must come before these parts can be solved.
    fn prepare(&mut self, parts: &[u32]) -> Result<()>;

    fn solve(&self, part: u32) -> Result<Part>;

    /// The position as its ruleset reads it.
    fn text(&self, size: u32, key: u128, is_turned: bool) -> String;
}

pub(crate) fn of<'a>(search: &'a Search, budget: &Budget) -> Result<Box<dyn Sweep + 'a>> {
    match search.family {
        Family::Regions { .. } if search.reader.is_some() => {
            Err(cgt_eval::Error::input("regions are searched only in the built-in `domineering` and `cram`"))
        }
        Family::Regions { cells } => regions::sweep(search.ruleset.trim(), cells),
        _ => Ok(Box::new(listed::Listed::new(search, budget)?)),
    }
}
