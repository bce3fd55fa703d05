//! The loops at a vertex, fanned out in the directions that nothing else takes.

use std::f64::consts::TAU;

use crate::figure::{Path, Point, Step};

/// The turn is cut into this many sectors, clockwise from straight down.
const SECTORS: usize = 72;
const SECTOR: f64 = TAU / SECTORS as f64;
/// How far out a loop's control points are, at full size and where it is crowded. It reaches three quarters as far.
const LENGTHS: [f64; 3] = [48.0, 36.0, 26.0];
/// The angles that a loop takes at its widest, and at the narrowest that is worth keeping it long for.
const WIDEST: f64 = 1.3;
const NARROW: f64 = 0.6;
/// What is this near a vertex is under it.
const HIDDEN: f64 = 8.0;

/// Points along a path, so close that none of it can slip between two.
pub(crate) fn trace(path: &Path) -> Vec<Point> {
    let along = |pair: &[Point]| {
        let (from, step, count) = (pair[0], pair[1] - pair[0], ((pair[1] - pair[0]).length() / 2.0).ceil().max(1.0));
        (0..=count as u32).map(move |part| from + step * (f64::from(part) / count))
    };
    path.samples().windows(2).flat_map(along).collect()
}

/// So many loops at a point. Each lies in a wedge of its own that holds none of the `taken` points, if there is room.
pub(crate) fn petals(at: Point, count: usize, taken: &[Point]) -> Vec<Path> {
    let mut room = [f64::INFINITY; SECTORS];
    for offset in taken.iter().map(|&point| point - at).filter(|offset| (HIDDEN..LENGTHS[0]).contains(&offset.length()))
    {
        let sector = ((-offset.x).atan2(offset.y).rem_euclid(TAU) / SECTOR) as usize;
        // A stroke has some width, so it takes the sectors beside it too.
        for near in (SECTORS - 2..=SECTORS + 2).map(|shift| (sector + shift) % SECTORS) {
            room[near] = room[near].min(offset.length());
        }
    }
    let fans = LENGTHS.map(|length| (length, wedges(&room.map(|room| room > 0.75 * length + 4.0), count)));
    let narrowest = |(_, wedges): &&(f64, Vec<[f64; 2]>)| wedges.iter().map(|[_, width]| *width).fold(TAU, f64::min);
    let widest = fans.iter().rev().max_by(|a, b| narrowest(a).total_cmp(&narrowest(b)));
    let (length, wedges) = fans.iter().find(|fan| narrowest(fan) >= NARROW).or(widest).unwrap_or(&fans[0]);
    let petal = |&[angle, width]: &[f64; 2]| {
        let (out, breadth) = (Point::new(-angle.sin(), angle.cos()), length * (width / 2.0).tan());
        let [first, second] = [breadth, -breadth].map(|aside| at + out * *length + out.turned() * aside);
        Path { start: at, steps: vec![Step::Curve([first, second, at])] }
    };
    wedges.iter().map(petal).collect()
}

/// The middle and the width of each of `count` wedges, shared among the runs of free sectors.
fn wedges(is_free: &[bool; SECTORS], count: usize) -> Vec<[f64; 2]> {
    let first = is_free.iter().position(|is_free| !is_free).unwrap_or(0);
    let sectors: Vec<usize> = (first..first + SECTORS).collect();
    let runs = sectors.split(|sector| !is_free[sector % SECTORS]).filter(|run| !run.is_empty());
    // Each run's start, its width, and how many wedges it has.
    let mut runs: Vec<_> = runs.map(|run| (run[0] as f64 * SECTOR, run.len() as f64 * SECTOR, 0)).collect();
    if runs.is_empty() {
        return (0..count).map(|index| [TAU * (index as f64 + 0.5) / count as f64, NARROW / count as f64]).collect();
    }
    for _ in 0..count {
        let share = |run: &(f64, f64, u32)| run.1 / f64::from(run.2 + 1);
        runs.iter_mut().max_by(|a, b| share(a).total_cmp(&share(b))).into_iter().for_each(|run| run.2 += 1);
    }
    let fan = |&(start, width, count): &(f64, f64, u32)| {
        let each = (width / f64::from(count)).min(WIDEST);
        let from_middle = move |index| f64::from(index) - (f64::from(count) - 1.0) / 2.0;
        (0..count).map(move |index| [start + width / 2.0 + each * from_middle(index), each * 0.9])
    };
    runs.iter().flat_map(fan).collect()
}
