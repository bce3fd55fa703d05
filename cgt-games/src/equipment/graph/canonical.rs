//! A canonical labelling: one graph for each class of isomorphic ones.

use canonical_form::Canonize;
use cgt_core::{Error, checkpoint};

use super::{Colour, Edge, Graph};

const LARGEST_COMPONENT: usize = 1024;

/// A connected graph without its names.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Shape {
    marks: Vec<Colour>,
    /// The far end and the colour of each edge at each vertex, in order.
    edges: Vec<Vec<(usize, Option<Colour>)>>,
}

impl Shape {
    fn of(graph: &Graph) -> Shape {
        let mut edges = vec![Vec::new(); graph.vertices().len()];
        for &Edge { ends: [a, b], colour } in graph.edges() {
            edges[a].push((b, colour));
            edges[b].extend((a != b).then_some((a, colour)));
        }
        Shape { marks: graph.vertices().map(|vertex| graph.mark(vertex)).collect(), edges }
    }
}

impl Canonize for Shape {
    fn size(&self) -> usize {
        self.marks.len()
    }

    fn apply_morphism(&self, new_index: &[usize]) -> Shape {
        let mut image = Shape { marks: self.marks.clone(), edges: vec![Vec::new(); self.size()] };
        for (vertex, &new) in new_index.iter().enumerate() {
            checkpoint();
            image.marks[new] = self.marks[vertex];
            image.edges[new] = self.edges[vertex].iter().map(|&(end, colour)| (new_index[end], colour)).collect();
            image.edges[new].sort_unstable();
        }
        image
    }

    fn invariant_color(&self, vertex: usize) -> u64 {
        self.marks[vertex] as u64
    }

    fn invariant_neighborhood(&self, vertex: usize) -> impl Iterator<Item = (usize, u64)> {
        self.edges[vertex].iter().map(|&(end, colour)| (end, colour.map_or(0, |colour| colour as u64 + 1)))
    }
}

impl Graph {
    /// The same graph with its vertices renamed from 0, so that two graphs give equal results exactly when some
    /// isomorphism between them keeps the marks and the colours. Which graph that is may change between releases.
    ///
    /// # Errors
    ///
    /// If a connected component has more than 1,024 vertices.
    pub fn canonical(&self) -> Result<Graph, Error> {
        let components = self.components();
        if components.iter().any(|component| component.vertices().len() > LARGEST_COMPONENT) {
            let limit = format!("a canonical labelling takes connected parts of at most {LARGEST_COMPONENT} vertices");
            return Err(Error::Limit(limit));
        }
        let mut shapes: Vec<Shape> = components.iter().map(|component| Shape::of(component).canonical()).collect();
        shapes.sort_unstable();
        let (mut vertices, mut edges) = (Vec::new(), Vec::new());
        for shape in shapes {
            let first = vertices.len();
            for (a, (mark, far_ends)) in shape.marks.into_iter().zip(shape.edges).enumerate() {
                vertices.push(((first + a).to_string().into(), mark));
                let later = far_ends.into_iter().filter(|&(b, _)| a <= b);
                edges.extend(later.map(|(b, colour)| Edge { ends: [first + a, first + b], colour }));
            }
        }
        Ok(Graph::from_parts(vertices, edges.into_iter()))
    }
}
