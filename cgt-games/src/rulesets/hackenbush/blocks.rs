//! The blocks of a graph: its largest parts that no one vertex divides. A bridge or a loop is a block by itself.

use cgt_core::{Error, checkpoint};

use crate::equipment::colour::Colour;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Edge {
    pub(super) ends: [u32; 2],
    pub(super) colour: Colour,
}

/// The same edges, with the vertices numbered 0, 1, 2, ... in order but `ground` first, and the old numbers.
pub(super) fn renumbered(edges: impl Iterator<Item = Edge> + Clone, ground: u32) -> (Vec<Edge>, Vec<u32>) {
    let mut old = vec![ground];
    old.extend(edges.clone().flat_map(|edge| edge.ends).filter(|&end| end != ground));
    old[1..].sort_unstable();
    old.dedup();
    let new = |end| old[1..].binary_search(&end).map_or(0, |index| index as u32 + 1);
    (edges.map(|edge| Edge { ends: edge.ends.map(new), ..edge }).collect(), old)
}

/// Gives `visit` each block that reaches vertex 0, as its vertex nearest the ground and the indices of its edges.
///
/// A block comes after all those that stand on its other vertices. This is Hopcroft and Tarjan's depth-first search.
pub(super) fn for_each_block(
    edges: &[Edge],
    vertices: usize,
    mut visit: impl FnMut(u32, &[usize]) -> Result<(), Error>,
) -> Result<(), Error> {
    const NONE: usize = usize::MAX;
    #[derive(Clone)]
    struct Vertex {
        /// The next way out to try. Way `2e + i` leaves end `i` of edge `e`.
        way: usize,
        depth: usize,
        /// The least depth that an edge from here or above reaches.
        low: usize,
    }
    let mut state = vec![Vertex { way: NONE, depth: NONE, low: NONE }; vertices];
    let end = |way: usize| edges[way / 2].ends[way % 2] as usize;
    let next_ways: Vec<_> = (0..2 * edges.len()).map(|way| std::mem::replace(&mut state[end(way)].way, way)).collect();

    // Each step of the path is a vertex, the edge that led to it, and where that edge is in `open`.
    let (mut path, mut open) = (Vec::with_capacity(vertices), Vec::with_capacity(edges.len()));
    path.push((0, NONE, 0));
    state[0].depth = 0;
    while let Some(&(vertex, entry, first_open)) = path.last() {
        checkpoint();
        let Vertex { way, depth, low } = state[vertex];
        if way == NONE {
            path.pop();
            let Some(&(parent, ..)) = path.last() else { break };
            state[parent].low = state[parent].low.min(low);
            if low >= state[parent].depth {
                visit(parent as u32, &open[first_open..])?;
                open.truncate(first_open);
            }
            continue;
        }
        state[vertex].way = next_ways[way];
        let (edge, target) = (way / 2, end(way ^ 1));
        if target == vertex {
            if way.is_multiple_of(2) {
                visit(vertex as u32, &[edge])?;
            }
        } else if state[target].depth == NONE {
            state[target].depth = depth + 1;
            path.push((target, edge, open.len()));
            open.push(edge);
        } else if state[target].depth < depth && edge != entry {
            state[vertex].low = low.min(state[target].depth);
            open.push(edge);
        }
    }
    Ok(())
}
