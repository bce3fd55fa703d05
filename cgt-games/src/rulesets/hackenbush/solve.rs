//! The value of a Hackenbush graph, block by block from the top down.
//!
//! By the colon principle, all that stands on one vertex can be replaced by its value, the vertex's *load*. A bridge
//! is the base of an ordinal sum. A green block with nimbers for loads fuses to a point. Other blocks are searched.

use std::mem::take;

use cgt_core::{Error, Game, Memo, Player};

use super::blocks::{Edge, for_each_block, renumbered};
use super::worth::Worth;
use crate::equipment::colour::Colour;

pub(super) fn value(edges: &[Edge]) -> Result<Game, Error> {
    let (edges, vertices) = renumbered(edges.iter().copied(), 0);
    loaded_value(&edges, &vec![Game::ZERO; vertices.len()])
}

/// A load that is not yet worked out: a value on a stalk. Waiting lets a long stalk be summed at once.
#[derive(Default)]
struct Load {
    top: Option<Worth>,
    downwards: Vec<Colour>,
}

impl Load {
    fn of(top: Worth) -> Load {
        Load { top: Some(top), downwards: Vec::new() }
    }

    fn worth(mut self) -> Result<Worth, Error> {
        self.downwards.reverse();
        self.top.unwrap_or(Worth::ZERO).on_stalk(&self.downwards)
    }

    fn add(&mut self, other: Load) -> Result<(), Error> {
        let is_bare = self.top.is_none() && self.downwards.is_empty();
        *self = if is_bare { other } else { Load::of(take(self).worth()? + other.worth()?) };
        Ok(())
    }
}

/// The value of a graph with a load on each vertex.
fn loaded_value(edges: &[Edge], loads: &[Game]) -> Result<Game, Error> {
    let load = |&game: &Game| if game == Game::ZERO { Load::default() } else { Load::of(game.into()) };
    let mut loads: Vec<Load> = loads.iter().map(load).collect();
    for_each_block(edges, loads.len(), |foot, block| {
        let load = if let &[index] = block {
            let Edge { ends: [a, b], colour } = edges[index];
            let mut load = if a == b { Load::default() } else { take(&mut loads[(a ^ b ^ foot) as usize]) };
            load.downwards.push(colour);
            load
        } else {
            let (edges, vertices) = renumbered(block.iter().map(|&index| edges[index]), foot);
            let carried = vertices[1..].iter().map(|&vertex| Ok(take(&mut loads[vertex as usize]).worth()?.game()));
            let loads = [Ok(Game::ZERO)].into_iter().chain(carried).collect::<Result<_, Error>>()?;
            Load::of(Block { edges, loads }.value()?.into())
        };
        loads[foot as usize].add(load)
    })?;
    Ok(take(&mut loads[0]).worth()?.game())
}

/// A block with a cycle, standing on its vertex 0.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Block {
    edges: Vec<Edge>,
    loads: Vec<Game>,
}

impl Block {
    fn value(mut self) -> Result<Game, Error> {
        static SEARCHED: Memo<Block, Game> = Memo::new();
        self.edges.iter_mut().for_each(|edge| edge.ends.sort_unstable());
        self.edges.sort_unstable();
        match self.edges.iter().find_map(|edge| edge.colour.owner()) {
            // The fusion principle makes each edge a loop, worth a star.
            None if self.loads.iter().all(|load| load.is_nimber()) => {
                Ok(Game::nimber(self.edges.len() % 2) + self.loads.into_iter().sum())
            }
            Some(Player::Right) => {
                self.edges.iter_mut().for_each(|edge| edge.colour = edge.colour.swapped());
                self.loads.iter_mut().for_each(|load| *load = -*load);
                Ok(-self.value()?)
            }
            Some(Player::Left) if self.is_all_blue() => {
                Ok(Game::from(self.edges.len() as i64) + self.loads.into_iter().sum())
            }
            _ => SEARCHED
                .try_get_or(self.clone(), || Ok(Game::new(self.options(Player::Left)?, self.options(Player::Right)?))),
        }
    }

    /// Whether Right can never move, so that Left takes everything from the top down.
    fn is_all_blue(&self) -> bool {
        self.edges.iter().all(|edge| edge.colour == Colour::Blue)
            && self.loads.iter().all(|&load| load.is_integer() && load >= Game::ZERO)
    }

    fn options(&self, player: Player) -> Result<Vec<Game>, Error> {
        let mut options = Vec::new();
        for (index, edge) in self.edges.iter().enumerate() {
            if edge.colour.is_open_to(player) && self.edges.get(index + 1) != Some(edge) {
                options.push(loaded_value(&[&self.edges[..index], &self.edges[index + 1..]].concat(), &self.loads)?);
            }
        }
        for (vertex, load) in self.loads.iter().enumerate().filter(|&(_, &load)| load != Game::ZERO) {
            for option in load.listed_options(player)? {
                let mut block = self.clone();
                block.loads[vertex] = option;
                options.push(block.value()?);
            }
        }
        Ok(options)
    }
}
