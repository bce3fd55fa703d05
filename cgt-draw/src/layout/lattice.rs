//! A grid graph, or a piece of one, put on the squares that it came from.

use std::collections::BTreeMap;

use crate::figure::Point;

/// How many vertices with two neighbours are tried as the corners of a grid.
const MOST_CORNERS: usize = 6;

/// Places on the unit lattice for a connected graph that is a piece of a grid, with a whole square in it.
///
/// Rough places may have a twist in them, so each vertex is also placed by its distances from two corners on one side.
pub(crate) fn on_lattice(rough: &[Point], distances: &[Vec<f64>], edges: &[[usize; 2]]) -> Option<Vec<Point>> {
    let is_corner = |from: &&Vec<f64>| from.iter().filter(|&&distance| distance == 1.0).count() == 2;
    let corners: Vec<_> = distances.iter().filter(is_corner).take(MOST_CORNERS).collect();
    let place = |(first, second): (&f64, &f64)| Point::new(first - second, first + second);
    let pairs = (0..corners.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let mut by_corners = pairs.map(|(a, b)| Vec::from_iter(corners[a].iter().zip(corners[b]).map(place)));
    snapped(rough, edges).or_else(|| by_corners.find_map(|rough| snapped(&rough, edges)))
}

/// Lays each edge along the nearest axis, if that closes up. Of the eight ways round, it takes the one that reads most
/// nearly in the order of the vertices.
fn snapped(rough: &[Point], edges: &[[usize; 2]]) -> Option<Vec<Point>> {
    // Four times an angle is the same for all four directions of a grid, so their mean shows how it is turned.
    let angle = |&[a, b]: &[usize; 2]| (rough[b].y - rough[a].y).atan2(rough[b].x - rough[a].x);
    let total = |of: fn(f64) -> f64| edges.iter().map(|edge| of(4.0 * angle(edge))).sum::<f64>();
    let turn = total(f64::sin).atan2(total(f64::cos)) / 4.0;
    let mut steps = vec![Vec::new(); rough.len()];
    for edge @ &[a, b] in edges {
        let quarters = ((angle(edge) - turn) / std::f64::consts::FRAC_PI_2).round() as i32;
        let [x, y] = [[1, 0], [0, 1], [-1, 0], [0, -1]][quarters.rem_euclid(4) as usize];
        steps[a].push((b, [x, y]));
        steps[b].push((a, [-x, -y]));
    }
    let (mut places, mut pending) = (vec![None; rough.len()], vec![(0, [0i32, 0])]);
    while let Some((vertex, place @ [x, y])) = pending.pop() {
        match places[vertex].replace(place) {
            None => pending.extend(steps[vertex].iter().map(|&(next, [right, down])| (next, [x + right, y + down]))),
            Some(earlier) if earlier != place => return None,
            Some(_) => {}
        }
    }
    let places: Vec<[i32; 2]> = places.into_iter().collect::<Option<_>>()?;
    let has = |x, y| places.contains(&[x, y]);
    let has_square = places.iter().any(|&[x, y]| has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1));
    let sides: usize = places.iter().map(|&[x, y]| usize::from(has(x + 1, y)) + usize::from(has(x, y + 1))).sum();
    let way_round = |way: u8| {
        let signs = [1 - 2 * i32::from(way & 1), 1 - i32::from(way & 2)];
        let turned =
            |&[x, y]: &[i32; 2]| if way < 4 { [y * signs[0], x * signs[1]] } else { [x * signs[0], y * signs[1]] };
        places.iter().map(turned).zip(0..).collect::<BTreeMap<[i32; 2], usize>>()
    };
    let best = (0..8).map(way_round).min_by_key(|rows| Vec::from_iter(rows.values().copied()))?;
    let mut result = rough.to_vec();
    best.iter().for_each(|(&[row, column], &vertex)| result[vertex] = Point::new(column.into(), row.into()));
    (has_square && sides == edges.len() && best.len() == rough.len()).then_some(result)
}
