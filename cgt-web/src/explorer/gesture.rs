//! Where a move is clicked, read off its code and from what it changes in the diagram.

use cgt_core::Player;
use cgt_games::{Diagram, Square, Term};

use super::scene::{Labels, MOST_COUNTERS, diagram, heap_sizes};
use super::{EDGE, Place, VERTEX};

/// A move with no route is chosen from the list of moves.
#[derive(Default)]
pub struct Gesture {
    /// Each way to choose it, as the places to click in order.
    pub routes: Vec<Vec<Place>>,
    /// What it takes away, covers or alters.
    pub changes: Vec<Place>,
}

impl Gesture {
    pub fn of(term: Term, after: &Diagram, code: &str, player: Player) -> Gesture {
        let (before, role) = (&diagram(term), term.role_of(player));
        let squares = || {
            let labels = Labels::of(term);
            code.split(['-', '/', ' ', ',']).filter(|word| !word.is_empty()).map(|word| labels.find(word)).collect()
        };
        match (before, after) {
            (Diagram::Board(before), Diagram::Board(after)) => on_board(before, after, squares(), role),
            (Diagram::Board(before), _) => on_board(before, before, squares(), role),
            (Diagram::Graph { .. }, _) => in_graph(before, after, code),
            (Diagram::Hackenbush(before), Diagram::Hackenbush(after)) => in_hackenbush(before, after),
            _ => heap_sizes(before).zip(heap_sizes(after)).map(|(old, new)| in_heaps(&old, &new)).unwrap_or_default(),
        }
    }

    fn new(route: Vec<Place>, changes: Vec<Place>) -> Gesture {
        let changes = if changes.is_empty() { route.clone() } else { changes };
        Gesture { routes: Vec::from_iter((!route.is_empty()).then_some(route)), changes }
    }
}

/// `named` is the squares of the code, if it is made of nothing else.
fn on_board(before: &[Vec<Square>], after: &[Vec<Square>], named: Option<Vec<Place>>, role: Player) -> Gesture {
    let at = |rows: &[Vec<Square>], [row, column]: Place| rows.get(row)?.get(column).copied();
    if !before.iter().map(Vec::len).eq(after.iter().map(Vec::len)) {
        return match (named, before, after) {
            (Some(route), ..) => Gesture::new(route, Vec::new()),
            (None, [before], [after]) => in_shrinking_strip(before, after, role),
            (None, [before], []) => in_shrinking_strip(before, &[], role),
            _ => Gesture::default(),
        };
    }
    let places = (0..before.len()).flat_map(|row| (0..before[row].len()).map(move |column| [row, column]));
    let mut changes: Vec<Place> = places.filter(|&place| at(before, place) != at(after, place)).collect();
    // A move starts with the mover's own piece.
    changes.sort_by_key(|&place| !matches!(at(before, place), Some(Square::Piece(_, owner)) if owner == Some(role)));
    let route = named.unwrap_or_else(|| changes.clone());
    let change = |place| (at(before, place), at(after, place));
    // Two squares that change alike can be clicked in either order.
    let reversed = match route[..] {
        [first, second] if change(first) == change(second) && !changes.is_empty() => Some(vec![second, first]),
        _ => None,
    };
    let mut gesture = Gesture::new(route, changes);
    gesture.routes.extend(reversed);
    gesture
}

/// A strip that loses one of its ends is clicked where it breaks.
fn in_shrinking_strip(before: &[Square], after: &[Square], role: Player) -> Gesture {
    let Some(lost @ 1..) = before.len().checked_sub(after.len()) else { return Gesture::default() };
    let ends = [
        (before.starts_with(after), after.len(), after.len()..before.len()),
        (before.ends_with(after), lost - 1, 0..lost),
    ];
    let is_open = |column: usize| !matches!(before[column], Square::Piece(_, Some(owner)) if owner != role);
    let end = ends.into_iter().find(|(is_left, column, _)| *is_left && is_open(*column));
    end.map(|(_, column, gone)| Gesture::new(vec![[0, column]], gone.map(|column| [0, column]).collect()))
        .unwrap_or_default()
}

/// A heap is clicked at the first counter that goes, and if it splits, at the last too.
fn in_heaps(before: &[usize], after: &[usize]) -> Gesture {
    let heaps = 0..before.len();
    // Whether this heap became so many others, and the rest stayed as they were.
    let became = |heap: usize, count: usize| {
        after.len() + 1 == before.len() + count
            && before[..heap] == after[..heap]
            && before[heap + 1..] == after[heap + count..]
    };
    let is_split = |&heap: &usize| became(heap, 2) && after[heap].saturating_add(after[heap + 1]) <= before[heap];
    let taken: Vec<_> = if before.len() == after.len() {
        heaps.filter(|&heap| after[heap] < before[heap]).map(|heap| (heap, after[heap]..before[heap])).collect()
    } else if let Some(heap) = heaps.clone().find(is_split) {
        vec![(heap, after[heap]..before[heap] - after[heap + 1])]
    } else {
        // Which of two equal heaps has gone cannot be told.
        let gone: Vec<_> = heaps.filter(|&heap| became(heap, 0)).map(|heap| (heap, 0..before[heap])).collect();
        if gone.len() == 1 { gone } else { Vec::new() }
    };
    if taken.iter().any(|(heap, _)| before[*heap] > MOST_COUNTERS) {
        return Gesture::default();
    }
    let mut route: Vec<Place> = taken.iter().map(|(heap, gone)| [*heap, gone.start]).collect();
    let changes: Vec<Place> = taken.into_iter().flat_map(|(heap, gone)| gone.map(move |at| [heap, at])).collect();
    if after.len() > before.len() && changes.len() > 1 {
        route.extend(changes.last());
    }
    Gesture::new(route, changes)
}

fn in_graph(before: &Diagram, after: &Diagram, code: &str) -> Gesture {
    let Diagram::Graph { vertices, edges } = before else { return Gesture::default() };
    let old_edges = named_edges(vertices, edges);
    let vertex = |name: &str| Some([VERTEX, vertices.iter().position(|(own, _)| own == name)?]);
    let edge = |name: &str| Some([EDGE, old_edges.iter().position(|ends| ends.join("-") == name)?]);
    let words = || code.split(' ').map(|word| vertex(word).or_else(|| edge(word))).collect();
    let named: Option<Vec<Place>> = vertex(code).map(|place| vec![place]).or_else(words);
    let mut changes = Vec::new();
    if let Diagram::Graph { vertices: kept, edges } = after {
        changes.extend((0..vertices.len()).filter(|&at| !kept.contains(&vertices[at])).map(|at| [VERTEX, at]));
        if changes.is_empty() {
            changes.extend(missing(&old_edges, &named_edges(kept, edges)).into_iter().map(|at| [EDGE, at]));
        }
    }
    Gesture::new(named.unwrap_or_else(|| changes.clone()), changes)
}

/// Each edge by the names of its ends, the lesser first.
pub fn named_edges<'a>(vertices: &'a [(String, Option<Player>)], edges: &[[usize; 2]]) -> Vec<[&'a str; 2]> {
    edges.iter().map(|ends| ends.map(|end| &*vertices[end].0)).map(|[a, b]| [a.min(b), a.max(b)]).collect()
}

/// The places in `before` of what `after` lacks.
fn missing<T: PartialEq>(before: &[T], after: &[T]) -> Vec<usize> {
    let mut rest: Vec<&T> = after.iter().collect();
    let mut is_kept = |item| rest.iter().position(|&other| other == item).map(|at| rest.remove(at)).is_some();
    (0..before.len()).filter(|&at| !is_kept(&before[at])).collect()
}

fn in_hackenbush(before: &[([u32; 2], Option<Player>)], after: &[([u32; 2], Option<Player>)]) -> Gesture {
    let gone = missing(before, after);
    // Of the edges that have gone, only the one that was cut still touches what stands.
    let stands = |end: &u32| *end == 0 || after.iter().any(|(ends, _)| ends.contains(end));
    let cut = gone.iter().map(|&at| before[at]).find(|(ends, _)| ends.iter().any(stands));
    let twins = (0..before.len()).filter(|&at| Some(before[at]) == cut);
    Gesture { routes: twins.map(|at| vec![[EDGE, at]]).collect(), changes: gone.iter().map(|&at| [EDGE, at]).collect() }
}
