//! The Hasse diagram: a line joins each value to those just above it.

use cgt_core::{Error, Game, Poset};

use super::ranked::ranked;
use super::{at_least_one, at_most};
use crate::figure::Figure;
use crate::label::Label;
use crate::layout::Link;
use crate::palette::{GREY, INK, Pen};

const MOST_VALUES: usize = 300;
const LONGEST_LABEL: usize = 48;

/// The games are distinct. One whose name is too long is shown by its place among them.
pub(crate) fn order(games: &[Game]) -> Result<Figure, Error> {
    at_least_one(games.len())?;
    at_most(MOST_VALUES, games.len(), "values in their order")?;
    let poset = Poset::of(games)?;
    let ranks = poset.ranks();
    let top = ranks.iter().copied().max().unwrap_or(0);
    let node = |(place, &game): (usize, &Game)| {
        let label = Label::game(game.into(), LONGEST_LABEL).unwrap_or_else(|| Label::words(&format!("#{place}")));
        (top - ranks[place], Some(Figure::of_label(label, INK)))
    };
    let link = |[lower, upper]: [usize; 2]| (Link { ends: [upper, lower], lean: 0.0 }, Pen::new(GREY, 1.1));
    ranked(games.iter().enumerate().map(node).collect(), &poset.covers().into_iter().map(link).collect::<Vec<_>>())
}
