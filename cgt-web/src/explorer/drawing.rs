//! Graphs and Hackenbush drawings as things at points. They keep the plan that they had before the first move.

use cgt_core::Player;
use cgt_draw::internal::Plan;
use cgt_games::Diagram;
use serde::Serialize;

use super::gesture::named_edges;
use super::scene::{Thing, Trace, colour};
use super::{EDGE, VERTEX};

type Point = [f64; 2];

/// The plan is enlarged up to this many times to keep the things that can be clicked apart.
const MOST_ENLARGED: f64 = 2.6;
const MARGIN: f64 = 0.7;

/// Lengths are in widths of a button.
#[derive(Serialize)]
pub struct Drawing {
    size: Point,
    things: Vec<Placed>,
}

#[derive(Serialize)]
struct Placed {
    #[serde(flatten)]
    thing: Thing,
    at: Point,
    /// The points along an edge.
    line: Vec<Point>,
}

fn point(thing: Thing, at: Point) -> Placed {
    Placed { thing, at, line: Vec::new() }
}

fn line(thing: Thing, line: &[Point]) -> Option<Placed> {
    let (a, b) = (line.get(line.len() / 2)?, line[(line.len() - 1) / 2]);
    Some(Placed { thing, at: [0, 1].map(|axis| (a[axis] + b[axis]) / 2.0), line: line.to_vec() })
}

/// For each of `all`, its place in `some` if it is still there, provided that `some` has nothing new.
fn survivors<T: PartialEq>(all: &[T], some: &[T]) -> Option<Vec<Option<usize>>> {
    let mut rest: Vec<usize> = (0..some.len()).collect();
    let found =
        all.iter().map(|item| rest.iter().position(|&at| some[at] == *item).map(|at| rest.remove(at))).collect();
    rest.is_empty().then_some(found)
}

pub fn graph(diagram: &Diagram, part: usize, past: &[Trace], is_editing: bool) -> Option<Drawing> {
    let Diagram::Graph { vertices, edges } = diagram else { return None };
    let names = |vertices: &[(String, Option<Player>)]| Vec::from_iter(vertices.iter().map(|(name, _)| name.clone()));
    let (start, first_names, first_edges, kept_vertices, kept_edges) =
        past.first().map(|trace| &trace.before).into_iter().chain([diagram]).find_map(|start| {
            let Diagram::Graph { vertices: all, edges: links } = start else { return None };
            let links = named_edges(all, links);
            let kept = (survivors(&names(all), &names(vertices))?, survivors(&links, &named_edges(vertices, edges))?);
            Some((start, names(all), links, kept.0, kept.1))
        })?;
    let plan = Plan::of(start).ok()?;
    let edge = |(index, points): (usize, &Vec<Point>)| {
        let spot = kept_edges[index].map(|edge| [part, EDGE, edge]);
        let (look, name) = (if spot.is_some() { "link" } else { "link gone" }, first_edges[index].join("-"));
        line(Thing { spot, look: look.into(), text: String::new(), name: format!("edge {name}") }, points)
    };
    let vertex = |&(index, at): &(usize, Point)| {
        let name = &first_names[index];
        let was_played = |trace: &&Trace| match (&trace.before, trace.gesture.routes.first().map(|route| route[0])) {
            (Diagram::Graph { vertices, .. }, Some([VERTEX, vertex])) => vertices[vertex].0 == *name,
            _ => false,
        };
        let (look, remark) = match (kept_vertices[index].map(|vertex| vertices[vertex].1), past.iter().find(was_played))
        {
            (Some(None), _) => ("vertex".into(), String::new()),
            (Some(owner @ Some(player)), _) => (format!("vertex {}", colour(owner)), format!(", {player} only")),
            (None, Some(Trace { player, .. })) => {
                (format!("vertex played {}", colour(Some(*player))), format!(", played by {player}"))
            }
            (None, None) => ("vertex gone".into(), ", out of play".into()),
        };
        let spot = kept_vertices[index].map(|vertex| [part, VERTEX, vertex]);
        point(Thing { spot, look, text: name.clone(), name: format!("vertex {name}{remark}") }, at)
    };
    let things: Vec<Placed> =
        plan.edges.iter().enumerate().filter_map(edge).chain(plan.vertices.iter().map(vertex)).collect();
    let mut targets: Vec<Point> = plan.vertices.iter().map(|&(_, at)| at).collect();
    targets.extend(things.iter().filter(|it| is_editing && !it.line.is_empty()).map(|it| it.at));
    Some(Drawing::new(things, &targets, 36.0))
}

pub fn is_stalk(edges: &[([u32; 2], Option<Player>)]) -> bool {
    edges.iter().zip(0..).all(|((ends, _), height)| *ends == [height, height + 1])
}

pub fn hackenbush(diagram: &Diagram, part: usize, past: &[Trace], is_editing: bool) -> Option<Drawing> {
    let Diagram::Hackenbush(edges) = diagram else { return None };
    let (start, all, kept) =
        past.first().map(|trace| &trace.before).into_iter().chain([diagram]).find_map(|start| {
            let Diagram::Hackenbush(all) = start else { return None };
            Some((start, all, survivors(all, edges)?))
        })?;
    let plan = Plan::of(start).ok()?;
    let edge = |(index, points): (usize, &Vec<Point>)| {
        let ([from, to], owner) = all[index];
        // The edges of a stalk are named by their heights, and others by their ends.
        let (text, name) =
            if is_stalk(all) { (to.to_string(), to.to_string()) } else { (String::new(), format!("{from}-{to}")) };
        let spot = kept[index].map(|edge| [part, EDGE, edge]);
        let (look, state) = if spot.is_some() { ("", "") } else { (" gone", ", fallen") };
        let colour = colour(owner);
        line(
            Thing { spot, look: format!("edge {colour}{look}"), text, name: format!("{colour} edge {name}{state}") },
            points,
        )
    };
    let joint = |&(vertex, at): &(usize, Point)| {
        let stands = edges.iter().any(|(ends, _)| ends.contains(&(vertex as u32)));
        let text = if is_stalk(all) { String::new() } else { vertex.to_string() };
        let thing =
            Thing { spot: Some([part, VERTEX, vertex]), look: "joint".into(), text, name: format!("joint {vertex}") };
        (vertex > 0 && stands).then(|| point(thing, at))
    };
    let mut things: Vec<Placed> = plan.edges.iter().enumerate().filter_map(edge).collect();
    let mut targets: Vec<Point> = things.iter().map(|it| it.at).collect();
    targets.extend(plan.vertices.iter().filter(|_| is_editing).map(|&(_, at)| at));
    things.extend(plan.vertices.iter().filter_map(joint));
    let name = "the ground".into();
    let ground = Thing { spot: Some([part, VERTEX, 0]), look: "ground".into(), text: String::new(), name };
    things.push(point(ground, things.first().map_or([0.0; 2], |first| [first.at[0], 0.0])));
    Some(Drawing::new(things, &targets, 40.0))
}

impl Drawing {
    /// A button is `widest` pixels of the plan, or less if two of the `targets` would then overlap.
    fn new(mut things: Vec<Placed>, targets: &[Point], widest: f64) -> Drawing {
        let gaps = (0..targets.len()).flat_map(|a| (0..a).map(move |b| [targets[a], targets[b]]));
        let nearest = gaps.map(|[a, b]| (a[0] - b[0]).hypot(a[1] - b[1])).fold(widest, f64::min);
        let unit = nearest.max(widest / MOST_ENLARGED);
        let bound = |axis: usize, pick: fn(f64, f64) -> f64| {
            let points = things.iter().flat_map(|it| it.line.iter().chain([&it.at]));
            points.map(|point| point[axis]).reduce(pick).unwrap_or(0.0)
        };
        let [least, most] = [f64::min, f64::max].map(|pick| [0, 1].map(|axis| bound(axis, pick)));
        let scaled = |point: Point| [0, 1].map(|axis| (point[axis] - least[axis]) / unit + MARGIN);
        for Placed { at, line, .. } in &mut things {
            line.iter_mut().chain([at]).for_each(|point| *point = scaled(*point));
        }
        Drawing { size: scaled(most).map(|length| length + MARGIN), things }
    }
}
