//! A connected graph placed so that distances on the page are near those along its edges, by stress majorisation.

use cgt_core::reserve;

use crate::figure::Point;

const ROUNDS: usize = 120;

/// Places for the vertices, given all their distances. An edge is about 1 long, and the longest way lies level.
pub(crate) fn stress(distances: &[Vec<f64>]) -> Vec<Point> {
    let count = distances.len();
    let farthest = |from: &dyn Fn(usize) -> f64| (0..count).rev().max_by(|&a, &b| from(a).total_cmp(&from(b)));
    let Some(east) = farthest(&|vertex| distances[0][vertex]) else { return Vec::new() };
    let west = farthest(&|vertex| distances[east][vertex]).unwrap_or(0);
    let north = farthest(&|vertex| distances[east][vertex].min(distances[west][vertex])).unwrap_or(0);
    let on_circle = |vertex: usize| direction(vertex as f64 / count as f64 * std::f64::consts::TAU);
    // The circle also parts vertices that are equally far from all three.
    let by_compass = |vertex: usize| {
        let from = &distances[vertex];
        Point::new((from[west] - from[east]) / 2.0, from[north]) + on_circle(vertex) * 0.1
    };
    let starts: [Vec<Point>; 2] = [(0..count).map(by_compass).collect(), (0..count).map(on_circle).collect()];
    let [first, second] = starts.map(|start| relaxed(start, distances));
    levelled(if strain(&second, distances) < 0.99 * strain(&first, distances) { second } else { first })
}

fn direction(angle: f64) -> Point {
    Point::new(angle.cos(), angle.sin())
}

fn relaxed(mut places: Vec<Point>, distances: &[Vec<f64>]) -> Vec<Point> {
    for _ in 0..ROUNDS {
        reserve(0);
        for (vertex, distances) in distances.iter().enumerate() {
            let (mut sum, mut weights) = (Point::default(), 0.0);
            for (&other, &distance) in places.iter().zip(distances).filter(|(_, distance)| **distance > 0.0) {
                let weight = 1.0 / (distance * distance);
                sum = sum + (other + (places[vertex] - other).unit() * distance) * weight;
                weights += weight;
            }
            if weights > 0.0 {
                places[vertex] = sum * (1.0 / weights);
            }
        }
    }
    places
}

fn strain(places: &[Point], distances: &[Vec<f64>]) -> f64 {
    let pairs = (0..places.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.map(|(a, b)| ((places[a] - places[b]).length() / distances[a][b] - 1.0).powi(2)).sum()
}

/// Turned so that the principal axis is level, with the first vertex on the left.
fn levelled(places: Vec<Point>) -> Vec<Point> {
    let centre = places.iter().fold(Point::default(), |sum, &place| sum + place) * (1.0 / places.len() as f64);
    let moment = |of: fn(Point) -> f64| places.iter().map(|&place| of(place - centre)).sum::<f64>();
    let skew = Point::new(moment(|p| p.x * p.x - p.y * p.y), moment(|p| 2.0 * p.x * p.y));
    let is_round = skew.length() < 0.02 * moment(|p| p.dot(p));
    let axis = if is_round { (places[1] - places[0]).unit() } else { direction(skew.y.atan2(skew.x) / 2.0) };
    let turned = |place: Point| Point::new((place - centre).dot(axis), (place - centre).dot(axis.turned()));
    let first = turned(places[0]);
    let flipped = |place: Point| Point::new(-place.x * first.x.signum(), -place.y * first.y.signum());
    places.iter().map(|&place| flipped(turned(place))).collect()
}
