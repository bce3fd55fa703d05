//! A graph. A vertex that only one player may use has that player's colours.

use cgt_core::{Error, Player, checkpoint};
use cgt_games::graph::{Colour, Edge, Graph};
use indexmap::IndexMap;

use super::hackenbush::{BUNDLE_GAP, draw_edge};
use super::{at_least_one, at_most};
use crate::Options;
use crate::figure::{Figure, Path, Point, badge_width};
use crate::label::Label;
use crate::layout::{flow, on_lattice, petals, stress, trace};
use crate::palette::{GREY, Livery, Pen};
use crate::plan::Arrangement;

const MOST_GRAPHS: usize = 200;
const MOST_VERTICES: usize = 200;
const MOST_EDGES: usize = 2000;
const RADIUS: f64 = 12.0;
const EDGE: f64 = 56.0;

pub(crate) fn graphs(graphs: &[Graph], options: &Options) -> Result<Figure, Error> {
    at_least_one(graphs.len())?;
    at_most(MOST_GRAPHS, graphs.len(), "graphs")?;
    at_most(10 * MOST_EDGES, graphs.iter().map(|graph| graph.edges().len()).sum(), "edges")?;
    let mut captions = options.key_for(&[graphs.len()], "a name for each graph")?.into_iter().flatten();
    let figure = |graph: &Graph| {
        let name = |vertex| if options.is_bare { "" } else { graph.name(vertex) };
        let vertices = graph.vertices().map(|vertex| (name(vertex).to_owned(), owner(graph.mark(vertex))));
        let mut figure = with_colours(&vertices.collect::<Vec<_>>(), graph.edges())?;
        captions.next().into_iter().for_each(|caption| figure.add_caption(caption));
        Ok(figure)
    };
    Ok(flow(graphs.iter().map(figure).collect::<Result<_, Error>>()?, 64.0, 760.0))
}

fn owner(colour: Colour) -> Option<Player> {
    match colour {
        Colour::Blue => Some(Player::Left),
        Colour::Red => Some(Player::Right),
        Colour::Green => None,
    }
}

pub(super) fn graph(vertices: &[(String, Option<Player>)], edges: &[[usize; 2]]) -> Result<Figure, Error> {
    with_colours(vertices, &Vec::from_iter(edges.iter().map(|&ends| Edge { ends, colour: None })))
}

fn with_colours(vertices: &[(String, Option<Player>)], edges: &[Edge]) -> Result<Figure, Error> {
    let component = |Arrangement { vertices: places, paths }| {
        let mut figure = Figure::default();
        for (edge, path) in paths {
            match edges[edge].colour {
                Some(colour) => draw_edge(&mut figure, path, owner(colour)),
                None => figure.stroke(path, Pen::new(GREY, 1.5)),
            }
        }
        for (vertex, place) in places {
            let (name, owner) = &vertices[vertex];
            figure.badge(place, RADIUS, Label::words(name), owner.map_or(Livery::PLAIN, |_| Livery::of(*owner)));
        }
        figure
    };
    let components = arrange(vertices, &Vec::from_iter(edges.iter().map(|edge| edge.ends)))?;
    Ok(flow(components.into_iter().map(component).collect(), 32.0, 640.0))
}

/// Each component by itself.
pub(crate) fn arrange(vertices: &[(String, Option<Player>)], edges: &[[usize; 2]]) -> Result<Vec<Arrangement>, Error> {
    at_most(MOST_VERTICES, vertices.len(), "vertices")?;
    at_most(MOST_EDGES, edges.len(), "edges")?;
    let mut neighbours = vec![Vec::new(); vertices.len()];
    for &[a, b] in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let distances: Vec<_> = (0..vertices.len()).map(|start| distances_from(start, &neighbours)).collect();
    let mut parts = Vec::new();
    for (first, from_first) in distances.iter().enumerate() {
        let members: Vec<usize> = (0..vertices.len()).filter(|&vertex| from_first[vertex].is_some()).collect();
        if members[0] == first {
            let within = |&vertex: &usize| distances[vertex].iter().flatten().copied().collect();
            let distances: Vec<_> = members.iter().map(within).collect();
            let places = stress(&distances);
            let mut bundles = Bundles::new();
            for (edge, ends) in edges.iter().enumerate() {
                if let [Ok(a), Ok(b)] = ends.map(|end| members.binary_search(&end)) {
                    bundles.entry([a.min(b), a.max(b)]).or_default().push(edge);
                }
            }
            let links: Vec<_> = bundles.keys().copied().filter(|[a, b]| a != b).collect();
            let places = on_lattice(&places, &distances, &links).unwrap_or(places);
            let width = |&vertex: &usize| badge_width(&Label::words(&vertices[vertex].0), RADIUS);
            parts.push(component(&members, places, &Vec::from_iter(members.iter().map(width)), &bundles));
        }
    }
    Ok(parts)
}

/// The indices of the edges between each two vertices.
type Bundles = IndexMap<[usize; 2], Vec<usize>>;

fn distances_from(start: usize, neighbours: &[Vec<usize>]) -> Vec<Option<f64>> {
    let mut distances = vec![None; neighbours.len()];
    let mut queue = std::collections::VecDeque::from([(start, 0.0)]);
    while let Some((vertex, distance)) = queue.pop_front() {
        checkpoint();
        if distances[vertex].is_none() {
            distances[vertex] = Some(distance);
            queue.extend(neighbours[vertex].iter().map(|&next| (next, distance + 1.0)));
        }
    }
    distances
}

fn component(members: &[usize], places: Vec<Point>, widths: &[f64], bundles: &Bundles) -> Arrangement {
    // The least scale at which each two badges are clear of each other, across or down.
    let clearing = |(a, b): (usize, usize)| {
        let apart = places[a] - places[b];
        (((widths[a] + widths[b]) / 2.0 + 14.0) / apart.x.abs()).min((2.0 * RADIUS + 14.0) / apart.y.abs())
    };
    let scale = (0..places.len()).flat_map(|a| (0..a).map(move |b| (a, b))).map(clearing).fold(EDGE, f64::max);
    let places: Vec<Point> = places.iter().map(|&place| place * scale).collect();
    let mut paths = Vec::new();
    let (has_loops, mut taken) = (bundles.keys().any(|[a, b]| a == b), Vec::new());
    let (loops, links): (Vec<_>, Vec<_>) = bundles.iter().partition(|([a, b], _)| a == b);
    for (&[a, b], bundle) in links.into_iter().chain(loops) {
        checkpoint();
        let (from, to, middle) = (places[a], places[b], (bundle.len() - 1) as f64 / 2.0);
        let arc = |index| Path::arc(from, to, swerve(from, to, &places) + BUNDLE_GAP * (index as f64 - middle));
        let curves = if a == b { petals(from, bundle.len(), &taken) } else { (0..bundle.len()).map(arc).collect() };
        for (path, &edge) in curves.into_iter().zip(bundle) {
            taken.extend(has_loops.then(|| trace(&path)).into_iter().flatten());
            paths.push((edge, path));
        }
    }
    Arrangement { vertices: members.iter().copied().zip(places).collect(), paths }
}

/// How far an edge must bulge to pass by a vertex that lies in its way.
fn swerve(from: Point, to: Point, places: &[Point]) -> f64 {
    const CLEARANCE: f64 = RADIUS + 4.0;
    let (along, length) = ((to - from).unit(), (to - from).length());
    let between = places.iter().filter(|&&place| (RADIUS..length - RADIUS).contains(&(place - from).dot(along)));
    let in_the_way = between.map(|&place| (place - from).dot(along.turned())).find(|aside| aside.abs() < CLEARANCE);
    in_the_way.map_or(0.0, |aside| aside - 1.6 * CLEARANCE.copysign(aside))
}
