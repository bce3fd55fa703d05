//! The usual families of graphs. Their vertices are named by the numbers from 0.

use cgt_core::{Error, reserve};

use super::structure::check_size;
use super::{Colour, Edge, Graph};

/// About what a graph takes for each vertex or edge while it is made.
const BYTES_AN_ITEM: usize = 64;

impl Graph {
    /// `size` bounds the number of edges, which are not made if that is too many.
    fn numbered(order: usize, size: usize, edges: impl Iterator<Item = [usize; 2]>) -> Result<Graph, Error> {
        check_size(order, size)?;
        if order + size > 1 << 10 {
            reserve((order + size) * BYTES_AN_ITEM);
        }
        let vertices = (0..order).map(|vertex| (vertex.to_string().into(), Colour::Green)).collect();
        Ok(Graph::from_parts(vertices, edges.map(|ends| Edge { ends, colour: None })))
    }

    /// A path of so many vertices.
    pub fn path(order: usize) -> Result<Graph, Error> {
        Graph::numbered(order, order, (1..order).map(|vertex| [vertex - 1, vertex]))
    }

    /// A cycle of so many vertices, which must be at least 3.
    pub fn cycle(order: usize) -> Result<Graph, Error> {
        if order < 3 {
            return Err(Error::Invalid(format!("a cycle has at least 3 vertices, not {order}")));
        }
        Graph::numbered(order, order, (0..order).map(|vertex| [vertex, (vertex + 1) % order]))
    }

    /// So many vertices, with an edge between each two.
    pub fn complete(order: usize) -> Result<Graph, Error> {
        let size = order.saturating_mul(order.saturating_sub(1)) / 2;
        Graph::numbered(order, size, (0..order).flat_map(|a| (a + 1..order).map(move |b| [a, b])))
    }

    /// Vertex 0, joined to so many leaves.
    pub fn star(leaves: usize) -> Result<Graph, Error> {
        Graph::numbered(leaves.saturating_add(1), leaves, (1..=leaves).map(|leaf| [0, leaf]))
    }

    /// A grid whose vertices count along its rows.
    pub fn grid(rows: usize, columns: usize) -> Result<Graph, Error> {
        let order = rows.saturating_mul(columns);
        let across = (0..order).filter(|vertex| vertex % columns > 0).map(|vertex| [vertex - 1, vertex]);
        let down = (columns..order).map(|vertex| [vertex - columns, vertex]);
        Graph::numbered(order, order.saturating_mul(2), across.chain(down))
    }
}
