//! A graph that is played on its vertices. A vertex that only one player may use has that player's colours.

use cgt_core::{Error, Player, checkpoint};

use super::at_most;
use crate::figure::{Figure, Path, Point, badge_width};
use crate::label::Label;
use crate::layout::{flow, stress};
use crate::palette::{GREY, Livery, Pen};

const MOST_VERTICES: usize = 200;
const MOST_EDGES: usize = 2000;
const RADIUS: f64 = 12.0;
const EDGE: f64 = 56.0;

pub(super) fn graph(vertices: &[(String, Option<Player>)], edges: &[[usize; 2]]) -> Result<Figure, Error> {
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
            let places = stress(&members.iter().map(within).collect::<Vec<_>>());
            let local = |ends: &[usize; 2]| {
                Some([members.binary_search(&ends[0]).ok()?, members.binary_search(&ends[1]).ok()?])
            };
            let badge = |&vertex: &usize| {
                let (name, owner) = &vertices[vertex];
                (Label::words(name), owner.map_or(Livery::PLAIN, |_| Livery::of(*owner)))
            };
            parts.push(component(places, members.iter().map(badge).collect(), edges.iter().filter_map(local)));
        }
    }
    Ok(flow(parts, 32.0, 640.0))
}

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

fn component(places: Vec<Point>, badges: Vec<(Label, Livery)>, edges: impl Iterator<Item = [usize; 2]>) -> Figure {
    let widths: Vec<f64> = badges.iter().map(|(label, _)| badge_width(label, RADIUS)).collect();
    // The least scale at which each two badges are clear of each other, across or down.
    let clearing = |(a, b): (usize, usize)| {
        let apart = places[a] - places[b];
        (((widths[a] + widths[b]) / 2.0 + 14.0) / apart.x.abs()).min((2.0 * RADIUS + 14.0) / apart.y.abs())
    };
    let scale = (0..places.len()).flat_map(|a| (0..a).map(move |b| (a, b))).map(clearing).fold(EDGE, f64::max);
    let places: Vec<Point> = places.iter().map(|&place| place * scale).collect();
    let mut figure = Figure::default();
    for [a, b] in edges {
        figure.stroke(Path::arc(places[a], places[b], swerve(places[a], places[b], &places)), Pen::new(GREY, 1.5));
    }
    places.into_iter().zip(badges).for_each(|(place, (label, livery))| figure.badge(place, RADIUS, label, livery));
    figure
}

/// How far an edge must bulge to pass by a vertex that lies in its way.
fn swerve(from: Point, to: Point, places: &[Point]) -> f64 {
    const CLEARANCE: f64 = RADIUS + 4.0;
    let (along, length) = ((to - from).unit(), (to - from).length());
    let between = places.iter().filter(|&&place| (RADIUS..length - RADIUS).contains(&(place - from).dot(along)));
    let in_the_way = between.map(|&place| (place - from).dot(along.turned())).find(|aside| aside.abs() < CLEARANCE);
    in_the_way.map_or(0.0, |aside| aside - 1.6 * CLEARANCE.copysign(aside))
}
