//! Col and Snort: the players colour the vertices of a graph. In Col neighbours may not have the same colour, and in
//! Snort they may not have different ones.
//!
//! A coloured vertex matters only by closing its neighbours to one player. So it is removed, and they are *tinted*.

mod bounds;
mod relabel;
mod set;
mod solve;

use std::fmt;

use cgt_core::{Error, Game, MoveName, Normal, Outlook, Player, checkpoint};

use crate::equipment::colour::Colour;
use crate::equipment::graph::{Call, Draft, Edge, Graph, write_dashes};
use crate::equipment::inquiry::Searched;
use crate::equipment::listing::make_room;
use crate::{Diagram, Position};

/// Col on a graph such as `"0-1 1-2 3 0:L"`: edges, lone vertices, and vertices where only one player may play.
///
/// No vertex may have the colour of a neighbour. The text may be in any [`Format`](crate::graph::Format).
pub fn col(graph: &str) -> Result<Position, Error> {
    Colouring::parse(Kind::Col, graph).map(Position::new)
}

/// Snort on a graph written as for [`col`]. No vertex may have the opposite colour to a neighbour.
pub fn snort(graph: &str) -> Result<Position, Error> {
    Colouring::parse(Kind::Snort, graph).map(Position::new)
}

impl Graph {
    /// [`col`] on this graph, which must have no loop. The colours of its edges do not matter.
    pub fn col(&self) -> Result<Position, Error> {
        Colouring::on(Kind::Col, self.clone()).map(Position::new)
    }

    /// [`snort`] on this graph, which must have no loop. The colours of its edges do not matter.
    pub fn snort(&self) -> Result<Position, Error> {
        Colouring::on(Kind::Snort, self.clone()).map(Position::new)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Col,
    Snort,
}

impl Kind {
    /// The player to whom a move by `mover` closes the neighbouring vertices.
    #[inline]
    fn shut_out_by(self, mover: Player) -> Player {
        if self == Kind::Col { mover } else { mover.opponent() }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Colouring {
    kind: Kind,
    graph: Graph,
    /// The vertices where someone may play, in order, each with the colour that says who.
    open: Vec<(usize, Colour)>,
}

impl Colouring {
    fn parse(kind: Kind, text: &str) -> Result<Colouring, Error> {
        Colouring::on(kind, Draft::read(text, None)?.graph_of_vertices()?)
    }

    fn on(kind: Kind, graph: Graph) -> Result<Colouring, Error> {
        if let Some(edge) = graph.edges().iter().find(|edge| edge.ends[0] == edge.ends[1]) {
            return Err(Error::Invalid(format!("vertex '{}' cannot be its own neighbour", graph.name(edge.ends[0]))));
        }
        Ok(Colouring { kind, open: graph.vertices().map(|vertex| (vertex, graph.mark(vertex))).collect(), graph })
    }

    /// Where a vertex of the graph is in `open`.
    fn place(&self, vertex: usize) -> Option<usize> {
        self.open.binary_search_by_key(&vertex, |&(vertex, _)| vertex).ok()
    }

    fn name(&self, place: usize) -> &str {
        self.graph.name(self.open[place].0)
    }

    fn neighbours(&self, place: usize) -> impl Iterator<Item = usize> {
        self.graph.neighbours(self.open[place].0).iter().filter_map(|&vertex| self.place(vertex))
    }

    fn edges(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.open.len()).flat_map(|a| self.neighbours(a).filter(move |&b| a < b).map(move |b| [a, b]))
    }

    /// Whether a move at one of two neighbours can ever close the other.
    fn interact(&self, a: usize, b: usize) -> bool {
        let closes =
            |mover| self.open[a].1.is_open_to(mover) && self.open[b].1.is_open_to(self.kind.shut_out_by(mover));
        Player::BOTH.into_iter().any(closes)
    }

    fn playable(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.open.len()).filter(move |&place| self.open[place].1.is_open_to(player))
    }

    fn with(&self, open: Vec<(usize, Colour)>) -> Colouring {
        checkpoint();
        Colouring { kind: self.kind, graph: self.graph.clone(), open }
    }

    fn after(&self, place: usize, player: Player) -> Colouring {
        let (played, unaffected) = (self.open[place].0, self.kind.shut_out_by(player).opponent());
        let remaining = |&(vertex, tint): &(usize, Colour)| match self.graph.neighbours(played).binary_search(&vertex) {
            Ok(_) => tint.is_open_to(unaffected).then_some((vertex, Colour::of(unaffected))),
            Err(_) => (vertex != played).then_some((vertex, tint)),
        };
        self.with(self.open.iter().filter_map(remaining).collect())
    }
}

impl cgt_core::Position for Colouring {
    fn options(&self, player: Player) -> Result<Vec<Self>, Error> {
        make_room(self.playable(player).count() as u64, size_of_val(&self.open[..]))?;
        Ok(self.playable(player).map(|place| self.after(place, player)).collect())
    }

    fn value(&self) -> Result<Game, Error> {
        self.components().iter().flatten().map(solve::value).sum()
    }

    fn outlook(&self, mover: Player) -> Option<Outlook> {
        (self.open.len() <= solve::MOST_VERTICES).then(|| self.searched_outlook(mover))?
    }

    fn wins_beside(&self, others: &[Normal<Position>], rest: Game, first: Player) -> Option<Result<bool, Error>> {
        Some(self.searched_wins(others, rest, first))
    }

    fn name_move(&self, option: &Self, player: Player) -> MoveName {
        let has_gone = |&place: &usize| option.place(self.open[place].0).is_none();
        let place = self.playable(player).filter(has_gone).find(|&place| self.after(place, player) == *option);
        let code = place.map_or("", |place| self.name(place)).to_owned();
        MoveName { words: format!("colour vertex {code} {}", Colour::of(player).name()), code }
    }

    fn rule(&self, player: Player) -> String {
        let [own, barred] = [player, self.kind.shut_out_by(player)].map(|player| Colour::of(player).name());
        format!("{player} colours a free vertex {own}, but not one next to a {barred} vertex. Name the vertex.")
    }

    fn play(&self, typed: &str, player: Player) -> Result<Self, Error> {
        let name = typed.trim();
        let Some(vertex) = self.graph.find(name) else {
            return Err(Error::Invalid(format!("There is no vertex {name:?}. {}", self.rule(player))));
        };
        let barred = Colour::of(self.kind.shut_out_by(player)).name();
        match self.place(vertex) {
            Some(place) if self.open[place].1.is_open_to(player) => Ok(self.after(place, player)),
            Some(_) => Err(Error::Invalid(format!(
                "Only {} may play at vertex {name}: {player} may not play next to a {barred} vertex.",
                player.opponent()
            ))),
            None => Err(Error::Invalid(format!("Vertex {name} is already coloured, or closed to both players."))),
        }
    }

    fn diagram(&self) -> Diagram {
        let vertex = |place| (self.name(place).to_owned(), self.open[place].1.owner());
        Diagram::Graph { vertices: (0..self.open.len()).map(vertex).collect(), edges: self.edges().collect() }
    }

    fn components(&self) -> Option<Vec<Self>> {
        let mut is_taken = vec![false; self.open.len()];
        let mut take = |place: usize| !std::mem::replace(&mut is_taken[place], true);
        let mut components = Vec::new();
        for start in 0..self.open.len() {
            if !take(start) {
                continue;
            }
            let (mut places, mut index) = (vec![start], 0);
            while let Some(&place) = places.get(index) {
                checkpoint();
                places.extend(self.neighbours(place).filter(|&next| self.interact(place, next) && take(next)));
                index += 1;
            }
            places.sort_unstable();
            components.push(self.with(places.into_iter().map(|place| self.open[place]).collect()));
        }
        Some(components)
    }

    fn is_impartial(&self) -> bool {
        false
    }
}

impl fmt::Display for Colouring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let vertices: Vec<_> = self.open.iter().map(|&(vertex, tint)| (self.graph.name(vertex), tint)).collect();
        let text = write_dashes(&vertices, self.edges().map(|ends| Edge { ends, colour: None }));
        Call(if self.kind == Kind::Col { "col" } else { "snort" }, &text).fmt(f)
    }
}

#[cfg(test)]
mod tests;
