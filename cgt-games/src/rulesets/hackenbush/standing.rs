//! Standing a graph on the ground. A drawing numbers its vertices, and the ground is 0.

use cgt_core::Error;
use rustc_hash::FxHashSet;

use super::blocks::Edge;
use super::picture::{Picture, components_of};
use crate::equipment::colour::Colour;
use crate::equipment::graph::{self, Origin};
use crate::equipment::listing::joined;
use crate::notes::note;

/// How many vertices a note on their new numbers shows.
const MOST_SHOWN: usize = 6;

/// The drawing of these edges between vertices with these names. With no `ground` that is `0`, or else `ground`.
pub(super) fn stand(
    names: &[&str],
    edges: &[graph::Edge],
    ground: &[&str],
    uncoloured: Option<Colour>,
    origin: Origin,
) -> Result<Picture, Error> {
    let usual = ["0", "ground", "Ground"].into_iter().find(|name| names.contains(name)).unwrap_or("0");
    let known: FxHashSet<&str> = names.iter().copied().collect();
    if let Some(missing) = ground.iter().find(|name| !known.contains(*name)) {
        return Err(Error::Invalid(format!("the graph has no vertex {missing:?} to be the ground")));
    }
    let ground = if ground.is_empty() { &[usual] } else { ground };
    let numbers = numbers(names, &ground.iter().copied().collect());
    let name = |index: usize| joined(edges[index].ends.map(|end| names[end]), "-");
    let coloured = |(index, edge): (usize, &graph::Edge)| {
        let colour = edge.colour.or(uncoloured).ok_or_else(|| {
            let (name, advice) = (name(index), "to make such edges green, give \"green\" as the last argument");
            origin(index, format!("edge {name} needs a colour, as in {name}:B; {advice}"))
        })?;
        Ok(Edge { ends: edge.ends.map(|end| numbers[end]), colour })
    };
    let standing = edges.iter().enumerate().map(coloured).collect::<Result<Vec<_>, Error>>()?;
    if let Some(index) = components_of(&standing).iter().position(Option::is_none) {
        let (name, ground) = (name(index), joined(ground.iter().take(MOST_SHOWN), " and "));
        let advice = if known.contains(&*ground) { "" } else { "; the ground's vertices may be the second argument" };
        return Err(origin(index, format!("edge {name} does not reach the ground, which is vertex {ground}{advice}")));
    }
    let renamed = names.iter().zip(&numbers).filter(|&(name, &number)| number > 0 && **name != number.to_string());
    let mut shown: Vec<_> = renamed.take(MOST_SHOWN + 1).map(|(name, number)| format!("{name} is {number}")).collect();
    if let Some(extra) = shown.get_mut(MOST_SHOWN) {
        *extra = "and so on".into();
    }
    if !shown.is_empty() {
        note(format_args!("moves and pictures number the vertices: the ground is 0, {}", shown.join(", ")));
    }
    Ok(Picture(standing))
}

/// A vertex above the ground keeps its name if that is a positive number, and otherwise takes the least that is free.
fn numbers(names: &[&str], ground: &FxHashSet<&str>) -> Vec<u32> {
    let own = |name: &&str| name.parse::<u32>().ok().filter(|&number| number > 0 && number.to_string() == *name);
    let taken: FxHashSet<u32> = names.iter().filter_map(own).collect();
    let mut free = (1..).filter(|number| !taken.contains(number));
    let number = |name| if ground.contains(name) { Some(0) } else { own(name).or_else(|| free.next()) };
    names.iter().filter_map(number).collect()
}
