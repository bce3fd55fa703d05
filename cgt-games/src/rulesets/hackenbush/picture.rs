//! A Hackenbush position on any graph, with loops and parallel edges. Vertex 0 is the ground.

use std::fmt;

use cgt_core::{Error, Game, MoveName, Player};

use super::blocks::{Edge, for_each_block, renumbered};
use crate::Diagram;
use crate::equipment::colour::Colour;
use crate::equipment::listing::{joined, make_room, words};

/// The edges as they were written. All of them reach the ground.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Picture(pub(super) Vec<Edge>);

impl Picture {
    fn cut(&self, index: usize) -> Picture {
        let rest = [&self.0[..index], &self.0[index + 1..]].concat();
        let standing = components_of(&rest);
        Picture(rest.into_iter().zip(standing).filter_map(|(edge, component)| component.map(|_| edge)).collect())
    }

    /// The indices of the edges that the player may cut.
    fn cuts(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&index| self.0[index].colour.is_open_to(player))
    }
}

/// For each edge that reaches the ground, a number that it shares with the edges joined to it above the ground.
pub(super) fn components_of(edges: &[Edge]) -> Vec<Option<usize>> {
    let (edges, vertices) = renumbered(edges.iter().copied(), 0);
    let mut from_the_top = Vec::with_capacity(edges.len());
    let visit = |foot, block: &[usize]| {
        from_the_top.extend(block.iter().map(|&index| (index, (foot == 0).then_some(block[0]))));
        Ok(())
    };
    for_each_block(&edges, vertices.len(), visit).expect("the visitor does not fail");
    // A block on the ground comes straight after everything that it holds up.
    let (mut components, mut current) = (vec![None; edges.len()], None);
    for (index, on_ground) in from_the_top.into_iter().rev() {
        current = on_ground.or(current);
        components[index] = current;
    }
    components
}

impl cgt_core::Position for Picture {
    fn options(&self, player: Player) -> Result<Vec<Self>, Error> {
        make_room(self.cuts(player).count() as u64, size_of_val(&self.0[..]))?;
        Ok(self.cuts(player).map(|index| self.cut(index)).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        super::solve::value(&self.0)
    }

    fn name_move(&self, option: &Self, player: Player) -> MoveName {
        // Of the edges that have gone, only the one that was cut still touches what stands.
        let (_, standing) = renumbered(option.0.iter().copied(), 0);
        let stands = |end: &u32| *end == 0 || standing.binary_search(end).is_ok();
        let mut kept = option.0.iter().peekable();
        let mut gone = self.0.iter().filter(|edge| kept.next_if_eq(edge).is_none());
        let Some(edge) = gone.find(|edge| edge.ends.iter().any(stands)) else {
            return MoveName { words: "cut an edge".into(), code: String::new() };
        };
        let name = joined(edge.ends, "-");
        let has_rival = |index: usize| self.0[index].colour != edge.colour && joins(&self.0[index], edge.ends);
        let code = if self.cuts(player).any(has_rival) { edge.to_string() } else { name.clone() };
        MoveName { words: format!("cut {} edge {name}", edge.colour.name()), code }
    }

    fn rule(&self, player: Player) -> String {
        format!("{} Name the edge by its ends, such as 0-1.", super::rule(player))
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let read = |a: &str, b: &str| Some([a.parse().ok()?, b.parse().ok()?]);
        let wanted = match words(typed)[..] {
            [a, b] => read(a, b).map(|ends| (ends, None)),
            [a, b, colour] => read(a, b).zip(Colour::from_word(colour).map(Some)),
            _ => None,
        };
        let (ends, colour) = wanted.ok_or_else(|| Error::Invalid(self.rule(player)))?;
        let name = joined(ends, "-");
        let fits = |edge: &Edge| joins(edge, ends) && colour.is_none_or(|colour| colour == edge.colour);
        let legal: Vec<usize> = self.cuts(player).filter(|&index| fits(&self.0[index])).collect();
        match legal[..] {
            [first, ..] if legal.iter().all(|&index| self.0[index].colour == self.0[first].colour) => {
                Ok(self.cut(first))
            }
            [_, ..] => {
                let own = Colour::of(player).letter();
                Err(Error::Invalid(format!("Edges of two colours join {name}. Name {name}:{own} or {name}:G.")))
            }
            [] if self.0.iter().any(fits) => Err(super::wrong_colour(name, player)),
            [] => {
                let kind = colour.map_or(String::new(), |colour| format!("{} ", colour.name()));
                Err(Error::Invalid(format!("No {kind}edge {name} is standing.")))
            }
        }
    }

    fn diagram(&self) -> Diagram {
        Diagram::Hackenbush(self.0.iter().map(|edge| (edge.ends, edge.colour.owner())).collect())
    }

    fn components(&self) -> Option<Vec<Self>> {
        let mut components = indexmap::IndexMap::<_, Vec<Edge>>::new();
        for (&edge, component) in self.0.iter().zip(components_of(&self.0)) {
            components.entry(component).or_default().push(edge);
        }
        Some(components.into_values().map(Picture).collect())
    }

    fn is_impartial(&self) -> bool {
        self.0.iter().all(|edge| edge.colour == Colour::Green)
    }
}

fn joins(edge: &Edge, [a, b]: [u32; 2]) -> bool {
    edge.ends == [a, b] || edge.ends == [b, a]
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}:{}", self.ends[0], self.ends[1], self.colour.letter())
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "hackenbush(\"{}\")", joined(&self.0, " "))
    }
}
