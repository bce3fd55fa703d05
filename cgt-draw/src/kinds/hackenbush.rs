//! A Hackenbush drawing standing on its ground. Blue edges are solid, red ones hollow and green ones dotted.
//!
//! Each edge from the ground has a foot of its own, and each vertex is as high as its shortest way down.

use cgt_core::{Error, Player};
use indexmap::IndexMap;

use super::at_most;
use crate::figure::{Figure, Path, Point, badge_width};
use crate::label::Label;
use crate::layout::{Link, layers, petals, trace};
use crate::palette::{BLUE, GREEN, GREY, INK, Livery, PALE_RED, PAPER, Pen, RED};
use crate::plan::Arrangement;

const MOST_EDGES: usize = 400;
/// A stalk with more edges would be taller than a page.
const TALLEST_STALK: usize = 14;
const RISE: f64 = 46.0;
const RADIUS: f64 = 8.0;
/// How far apart edges with the same ends are at their middles.
pub(super) const BUNDLE_GAP: f64 = 18.0;

type Edge = ([u32; 2], Option<Player>);

struct Joint {
    /// 0 for a foot.
    vertex: u32,
    height: usize,
}

pub(super) fn hackenbush(edges: &[Edge], is_bare: bool) -> Result<Figure, Error> {
    at_most(MOST_EDGES, edges.len(), "Hackenbush edges")?;
    let is_stalk = edges.iter().zip(0..).all(|((ends, _), height)| *ends == [height, height + 1]);
    if is_stalk && edges.len() > TALLEST_STALK {
        return Ok(winding_stalk(edges));
    }
    let Arrangement { vertices, paths } = arrange(edges)?;
    let mut figure = Figure::default();
    for (edge, path) in paths {
        draw_edge(&mut figure, path, edges[edge].1);
    }
    draw_ground(&mut figure);
    for (vertex, place) in vertices {
        if is_stalk || is_bare || vertex == 0 {
            draw_joint(&mut figure, place);
        } else {
            figure.badge(place, RADIUS, label(vertex), Livery::PLAIN);
        }
    }
    Ok(figure)
}

fn label(vertex: usize) -> Label {
    Label { size: 10.0, ..Label::integer(vertex) }
}

/// The ground is at height 0, and vertex 0 has a place for each foot.
pub(crate) fn arrange(edges: &[Edge]) -> Result<Arrangement, Error> {
    at_most(MOST_EDGES, edges.len(), "Hackenbush edges")?;
    let (joints, bundles) = stand(edges);
    let room = |(index, joint): (usize, &Joint)| {
        let breadth = |(ends, bundle): (&[usize; 2], &Vec<_>)| match ends.map(|end| end == index) {
            [true, true] => 24.0 * bundle.len().min(3) as f64,
            [false, false] => 0.0,
            _ => BUNDLE_GAP * (bundle.len() - 1) as f64,
        };
        let width = badge_width(&label(joint.vertex as usize), RADIUS);
        (joint.height, width + 30.0 + bundles.iter().map(breadth).fold(0.0, f64::max))
    };
    let links: Vec<_> = bundles.keys().filter(|[a, b]| a != b).map(|&ends| Link { ends, lean: 0.0 }).collect();
    let xs = layers(&joints.iter().enumerate().map(room).collect::<Vec<_>>(), &links)?.xs;
    let place = |joint: usize| Point::new(xs[joint], -RISE * joints[joint].height as f64);

    let has_loops = bundles.keys().any(|[a, b]| a == b);
    let (mut paths, mut taken) = (Vec::new(), Vec::new());
    for (&[a, b], bundle) in bundles.iter().filter(|([a, b], _)| a != b) {
        let [from, to] = if xs[a] <= xs[b] { [place(a), place(b)] } else { [place(b), place(a)] };
        let is_between = |joint| place(joint).y == from.y && from.x < xs[joint] && xs[joint] < to.x;
        let must_arch = from.y == to.y && (0..joints.len()).any(is_between);
        for (index, &edge) in bundle.iter().enumerate() {
            let from_middle = index as f64 - (bundle.len() - 1) as f64 / 2.0;
            let bulge = if must_arch { 24.0 + BUNDLE_GAP * index as f64 } else { BUNDLE_GAP * from_middle };
            let path = Path::arc(from, to, bulge);
            taken.extend(has_loops.then(|| trace(&path)).into_iter().flatten());
            paths.push((edge, path));
        }
    }
    for (&[joint, _], bundle) in bundles.iter().filter(|([a, b], _)| a == b) {
        cgt_core::reserve(0);
        // No loop goes into the ground.
        let ground = |depth| trace(&Path::through(&[-RISE, RISE].map(|aside| Point::new(xs[joint] + aside, depth))));
        taken.extend([0.0, 2.0 * RADIUS].into_iter().flat_map(ground));
        for (path, &edge) in petals(place(joint), bundle.len(), &taken).into_iter().zip(bundle) {
            taken.extend(trace(&path));
            paths.push((edge, path));
        }
    }
    let vertices = joints.iter().enumerate().map(|(index, joint)| (joint.vertex as usize, place(index))).collect();
    Ok(Arrangement { vertices, paths })
}

/// A long stalk goes up and down in columns, clear of the ground, so that it is about as wide as it is high.
fn winding_stalk(edges: &[Edge]) -> Figure {
    let height = edges.len().isqrt().max(8);
    let place = |joint: usize| {
        let Some(above) = joint.checked_sub(1) else { return Point::default() };
        let (column, along) = (above / height, above % height);
        let row = if column.is_multiple_of(2) { along + 1 } else { height - along };
        Point::new(column as f64, -(row as f64)) * RISE
    };
    let mut figure = Figure::default();
    for (foot, (_, owner)) in edges.iter().enumerate() {
        draw_edge(&mut figure, Path::through(&[place(foot), place(foot + 1)]), *owner);
    }
    draw_ground(&mut figure);
    (0..=edges.len()).for_each(|joint| draw_joint(&mut figure, place(joint)));
    figure
}

fn draw_joint(figure: &mut Figure, at: Point) {
    figure.disc(at, 4.0, PAPER, Some(Pen::new(INK, 1.3)));
}

/// The indices of the edges between each two joints, the lower joint first.
type Bundles = IndexMap<[usize; 2], Vec<usize>>;

fn stand(edges: &[Edge]) -> (Vec<Joint>, Bundles) {
    let mut heights = IndexMap::from([(0, 0)]);
    let mut next = 0;
    while let Some((&vertex, &height)) = heights.get_index(next) {
        for end in edges.iter().filter(|(ends, _)| ends.contains(&vertex)).flat_map(|(ends, _)| *ends) {
            heights.entry(end).or_insert(height + 1);
        }
        next += 1;
    }
    let mut joints: Vec<_> = heights.iter().skip(1).map(|(&vertex, &height)| Joint { vertex, height }).collect();
    let mut bundles = Bundles::new();
    for (edge, (ends, _)) in edges.iter().enumerate() {
        let [Some(a), Some(b)] = ends.map(|end| heights.get_index_of(&end)) else { continue };
        let foot = joints.len();
        joints.extend(ends.contains(&0).then_some(Joint { vertex: 0, height: 0 }));
        let ends = [a.min(b), a.max(b)].map(|found| found.checked_sub(1).unwrap_or(foot));
        bundles.entry(ends).or_default().push(edge);
    }
    (joints, bundles)
}

pub(super) fn draw_edge(figure: &mut Figure, path: Path, owner: Option<Player>) {
    let pens: &[Pen] = match owner {
        Some(Player::Left) => &[Pen::new(BLUE, 5.0)],
        Some(Player::Right) => &[Pen::new(RED, 5.5), Pen::new(PALE_RED, 2.0)],
        None => &[Pen::new(GREEN, 1.5), Pen::new(GREEN, 5.0).dashed(&[0.5, 6.5])],
    };
    pens.iter().for_each(|&pen| figure.stroke(path.clone(), pen));
}

fn draw_ground(figure: &mut Figure) {
    const HATCH: f64 = 8.0;
    let [least, most] = figure.bounds();
    let hatches = ((most.x - least.x) / HATCH).ceil() + 6.0;
    let at = |hatch: f64| Point::new((least.x + most.x) / 2.0 + (hatch - hatches / 2.0) * HATCH, 0.0);
    for top in (1..=hatches as u32).map(|hatch| at(hatch.into())) {
        figure.line(top, top + Point::new(-6.0, 7.0), Pen::new(GREY, 1.0));
    }
    figure.line(at(0.0), at(hatches), Pen::new(INK, 1.5));
}
