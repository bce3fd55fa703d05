//! Where the vertices and edges of a diagram lie, for a program that draws them itself.

use cgt_core::Error;
use cgt_games::Diagram;

use crate::figure::{Path, Point};
use crate::kinds::{arrange_graph, arrange_hackenbush};

/// How far apart the components of a graph are, and how wide a line of them grows.
const GAP: f64 = 56.0;
const LINE_WIDTH: f64 = 260.0;

/// Vertices and edges by their indices, in the order that they are drawn.
pub(crate) struct Arrangement {
    pub vertices: Vec<(usize, Point)>,
    pub paths: Vec<(usize, Path)>,
}

/// A graph or a Hackenbush drawing as its picture has it, in pixels with y downwards. It is no part of the API.
#[derive(Default)]
pub struct Plan {
    /// Each vertex and its place. Hackenbush's ground is at height 0, and has a place for each foot.
    pub vertices: Vec<(usize, [f64; 2])>,
    /// Points along each edge, in the diagram's order.
    pub edges: Vec<Vec<[f64; 2]>>,
}

impl Plan {
    /// The plan of a diagram, which is empty unless it has vertices.
    pub fn of(diagram: &Diagram) -> Result<Plan, Error> {
        let mut plan = Plan::default();
        match diagram {
            Diagram::Hackenbush(edges) if !edges.is_empty() => {
                plan.edges.resize(edges.len(), Vec::new());
                plan.add(arrange_hackenbush(edges)?, Point::default());
            }
            Diagram::Graph { vertices, edges } => {
                plan.edges.resize(edges.len(), Vec::new());
                let (mut corner, mut bottom) = (Point::default(), 0.0f64);
                for component in arrange_graph(vertices, edges)? {
                    let [least, most] = component.bounds();
                    if corner.x > 0.0 && corner.x + most.x - least.x > LINE_WIDTH {
                        corner = Point::new(0.0, bottom + GAP);
                    }
                    plan.add(component, corner - least);
                    bottom = bottom.max(corner.y + most.y - least.y);
                    corner.x += most.x - least.x + GAP;
                }
            }
            _ => {}
        }
        Ok(plan)
    }

    fn add(&mut self, Arrangement { vertices, paths }: Arrangement, shift: Point) {
        let shifted = |point: Point| [point.x + shift.x, point.y + shift.y];
        self.vertices.extend(vertices.into_iter().map(|(vertex, place)| (vertex, shifted(place))));
        for (edge, path) in paths {
            self.edges[edge] = path.samples().into_iter().map(shifted).collect();
        }
    }
}

impl Arrangement {
    fn bounds(&self) -> [Point; 2] {
        let places = self.vertices.iter().map(|&(_, place)| place);
        let far = Point::new(f64::INFINITY, f64::INFINITY);
        places.chain(self.paths.iter().flat_map(|(_, path)| path.samples())).fold(
            [far, far * -1.0],
            |[least, most], at| {
                [Point::new(least.x.min(at.x), least.y.min(at.y)), Point::new(most.x.max(at.x), most.y.max(at.y))]
            },
        )
    }
}
