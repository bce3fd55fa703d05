//! A graph with named vertices, and the ways to take it apart.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use cgt_core::{Error, checkpoint};
use rustc_hash::FxBuildHasher;

use super::Colour;
use crate::Diagram;

const LONGEST_NAME: usize = 1024;
const MOST_VERTICES: usize = 1 << 22;
const MOST_EDGES: usize = 1 << 24;

/// An undirected graph, which may have loops and parallel edges. It never changes, and is cheap to clone and to hash.
///
/// A vertex is an index from 0, and has a name and a mark. Shorter names come first, so numbers are in order. Two graphs
/// are equal if they have the same names, marks and edges; to ignore the names, compare their
/// [`canonical`](Graph::canonical) graphs. It displays as text that it parses from, such as `0-1 1-2:B 3 0:L`.
///
/// A method panics if it is given an index that is no vertex or edge.
#[derive(Clone, PartialEq, Eq)]
pub struct Graph(Arc<Parts>);

#[derive(PartialEq, Eq)]
struct Parts {
    /// Worked out once, for every position in a game holds its graph.
    hash: u64,
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    /// The neighbours of vertex `v` are `neighbours[starts[v]..starts[v + 1]]`.
    starts: Vec<usize>,
    neighbours: Vec<usize>,
}

/// A name and a mark.
pub(super) type Vertex = (Arc<str>, Colour);

/// An edge of a [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge {
    /// Its vertices. A graph has the lesser first.
    pub ends: [usize; 2],
    /// Its colour, if it was given one.
    pub colour: Option<Colour>,
}

impl Edge {
    pub(super) fn renumbered(self, new_index: &[usize]) -> Edge {
        let [a, b] = self.ends.map(|end| new_index[end]);
        Edge { ends: [a.min(b), a.max(b)], colour: self.colour }
    }
}

pub(super) fn check_size(vertices: usize, edges: usize) -> Result<(), Error> {
    if vertices > MOST_VERTICES || edges > MOST_EDGES {
        return Err(Error::Limit(format!("a graph may have at most {MOST_VERTICES} vertices and {MOST_EDGES} edges")));
    }
    Ok(())
}

fn rank(name: &str) -> (usize, &str) {
    (name.len(), name)
}

pub(super) fn check_name(name: &str) -> Result<(), String> {
    match () {
        () if name.is_empty() => Err("a vertex needs a name".into()),
        () if name.len() > LONGEST_NAME => Err(format!("the name of a vertex may have at most {LONGEST_NAME} bytes")),
        () if name.contains(char::is_control) => {
            Err("the name of a vertex may hold no line break or control character".into())
        }
        () => Ok(()),
    }
}

impl Graph {
    /// A graph with no edges, and one vertex for each distinct name.
    pub fn with_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<Graph, Error> {
        let mut names: Vec<&str> = names.into_iter().collect();
        names.sort_unstable_by_key(|name| rank(name));
        names.dedup();
        check_size(names.len(), 0)?;
        names.iter().try_for_each(|name| check_name(name)).map_err(Error::Invalid)?;
        Ok(Graph::from_sorted(names.into_iter().map(|name| (name.into(), Colour::Green)).collect(), Vec::new()))
    }

    /// The graph whose vertices, with distinct names, are given in any order.
    pub(super) fn from_parts(vertices: Vec<Vertex>, edges: impl Iterator<Item = Edge>) -> Graph {
        let mut order: Vec<usize> = (0..vertices.len()).collect();
        order.sort_unstable_by_key(|&vertex| rank(&vertices[vertex].0));
        let mut new_index = vec![0; order.len()];
        order.iter().enumerate().for_each(|(index, &vertex)| new_index[vertex] = index);
        let mut edges: Vec<Edge> = edges.map(|edge| edge.renumbered(&new_index)).collect();
        edges.sort_unstable();
        Graph::from_sorted(order.into_iter().map(|vertex| vertices[vertex].clone()).collect(), edges)
    }

    fn from_sorted(vertices: Vec<Vertex>, edges: Vec<Edge>) -> Graph {
        checkpoint();
        let links = || edges.chunk_by(|a, b| a.ends == b.ends).map(|parallel| parallel[0].ends).filter(|[a, b]| a != b);
        let mut starts = vec![0; vertices.len() + 2];
        links().flatten().for_each(|end| starts[end + 2] += 1);
        (1..starts.len()).for_each(|vertex| starts[vertex] += starts[vertex - 1]);
        // `starts[v + 1]` moves from the start of the neighbours of `v` to their end as they are filled in.
        let mut neighbours = vec![0; starts[vertices.len() + 1]];
        for [from, to] in links().flat_map(|[a, b]| [[a, b], [b, a]]) {
            neighbours[starts[from + 1]] = to;
            starts[from + 1] += 1;
        }
        starts.pop();
        let hash = FxBuildHasher.hash_one((&vertices, &edges));
        Graph(Arc::new(Parts { hash, vertices, edges, starts, neighbours }))
    }

    /// Its vertices, which count from 0.
    pub fn vertices(&self) -> std::ops::Range<usize> {
        0..self.0.vertices.len()
    }

    /// Its edges, in order.
    pub fn edges(&self) -> &[Edge] {
        &self.0.edges
    }

    /// What a vertex is called.
    pub fn name(&self, vertex: usize) -> &str {
        &self.0.vertices[vertex].0
    }

    /// The vertex with this name.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.0.vertices.binary_search_by_key(&rank(name), |(name, _)| rank(name)).ok()
    }

    /// Blue for a vertex that is Left's alone, red for one that is Right's, and otherwise green.
    pub fn mark(&self, vertex: usize) -> Colour {
        self.0.vertices[vertex].1
    }

    /// The other vertices that share an edge with this one, in order and without repeats.
    #[inline]
    pub fn neighbours(&self, vertex: usize) -> &[usize] {
        &self.0.neighbours[self.0.starts[vertex]..self.0.starts[vertex + 1]]
    }

    /// What is left without these vertices and their edges. The rest keep their names, but not their indices.
    pub fn without_vertices(&self, gone: &[usize]) -> Graph {
        let mut parts = vec![Some(0); self.vertices().len()];
        gone.iter().for_each(|&vertex| parts[vertex] = None);
        self.divided(&parts, 1).remove(0)
    }

    /// What is left without the edges at these places in [`edges`](Graph::edges).
    pub fn without_edges(&self, gone: &[usize]) -> Graph {
        let mut edges: Vec<_> = self.edges().iter().copied().map(Some).collect();
        gone.iter().for_each(|&edge| edges[edge] = None);
        Graph::from_sorted(self.0.vertices.clone(), edges.into_iter().flatten().collect())
    }

    /// The same graph with more edges.
    pub fn with_edges(&self, more: &[Edge]) -> Result<Graph, Error> {
        check_size(0, self.edges().len() + more.len())?;
        Ok(Graph::from_parts(self.0.vertices.clone(), self.edges().iter().chain(more).copied()))
    }

    /// The same graph with this mark on these vertices.
    pub fn with_mark(&self, marked: &[usize], mark: Colour) -> Graph {
        let mut vertices = self.0.vertices.clone();
        marked.iter().for_each(|&vertex| vertices[vertex].1 = mark);
        Graph::from_sorted(vertices, self.0.edges.clone())
    }

    /// Its connected components, in the order of their first vertices.
    pub fn components(&self) -> Vec<Graph> {
        let (mut parts, mut count, mut pending) = (vec![None; self.vertices().len()], 0, Vec::new());
        for start in self.vertices() {
            if parts[start].is_none() {
                pending.push(start);
                while let Some(vertex) = pending.pop() {
                    if parts[vertex].replace(count).is_none() {
                        pending.extend(self.neighbours(vertex));
                    }
                }
                count += 1;
            }
        }
        if count == 1 { vec![self.clone()] } else { self.divided(&parts, count) }
    }

    /// The subgraph that each of `count` parts induces, given the part of each vertex that is in one.
    fn divided(&self, parts: &[Option<usize>], count: usize) -> Vec<Graph> {
        let (mut graphs, mut new_index) = (vec![(Vec::new(), Vec::new()); count], vec![0; parts.len()]);
        for (vertex, part) in parts.iter().enumerate() {
            if let Some((vertices, _)) = part.map(|part| &mut graphs[part]) {
                new_index[vertex] = vertices.len();
                vertices.push(self.0.vertices[vertex].clone());
            }
        }
        for edge in self.edges() {
            if let [Some(part), Some(_)] = edge.ends.map(|end| parts[end]) {
                graphs[part].1.push(edge.renumbered(&new_index));
            }
        }
        graphs.into_iter().map(|(vertices, edges)| Graph::from_sorted(vertices, edges)).collect()
    }

    /// What it looks like.
    pub fn diagram(&self) -> Diagram {
        let vertices = self.0.vertices.iter().map(|(name, mark)| (name.to_string(), mark.owner())).collect();
        Diagram::Graph { vertices, edges: self.edges().iter().map(|edge| edge.ends).collect() }
    }
}

impl Hash for Graph {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash.hash(hasher);
    }
}
