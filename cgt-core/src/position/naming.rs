//! Moves in words, for a game that does not name its own: what they change in its diagram.

use std::fmt::Display;

use num_bigint::BigUint;

use super::{Cell, Diagram, Position, Square};
use crate::{Error, Player, checkpoint};

/// The most moves that a rule spells out.
const MOST_LISTED: usize = 12;

/// A move in a game's own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveName {
    /// For reading: `vertical domino at b2`.
    pub words: String,
    /// For typing: `b2`. No other move of that player from that position has it.
    pub code: String,
}

impl MoveName {
    /// What the move to `option` changes in the diagram, or else the text of `option`.
    pub fn by_diagrams<P: Position>(position: &P, option: &P, player: Player) -> MoveName {
        let before = position.diagram();
        let Some(name) = of_change(&before, &option.diagram()) else { return MoveName::leading_to(option) };
        let options = position.options(player).unwrap_or_default();
        let has_its_code = |other: &P| of_change(&before, &other.diagram()).is_some_and(|it| it.code == name.code);
        match options.iter().position(|other| other == option) {
            Some(place) if options.iter().any(|other| other != option && has_its_code(other)) => {
                MoveName { code: format!("option {}", place + 1), ..name }
            }
            _ => name,
        }
    }

    pub(super) fn leading_to(option: &dyn Display) -> MoveName {
        MoveName { words: format!("move to {option}"), code: option.to_string() }
    }
}

fn of_change(before: &Diagram, after: &Diagram) -> Option<MoveName> {
    checkpoint();
    match (before, after) {
        (Diagram::Board(before), Diagram::Board(after)) => on_board(before, after),
        (Diagram::Heaps(before), Diagram::Heaps(after)) => in_heaps(before, after),
        (Diagram::Graph { .. }, Diagram::Graph { .. }) => in_graph(before, after),
        _ => None,
    }
}

fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

fn on_board(before: &[Vec<Square>], after: &[Vec<Square>]) -> Option<MoveName> {
    if !before.iter().map(Vec::len).eq(after.iter().map(Vec::len)) {
        return None;
    }
    let cells = (0..before.len()).flat_map(|row| (0..before[row].len()).map(move |column| Cell { row, column }));
    let squares = cells.map(|cell| (cell, before[cell.row][cell.column], after[cell.row][cell.column]));
    let mut changes: Vec<_> = squares.filter(|(_, old, new)| old != new).collect();
    let (mut phrases, mut named) = (Vec::new(), Vec::new());
    // A piece has moved if it is the only one of its kind to arrive, and the only one to leave.
    let mut arrivals = changes.iter().filter(|(_, _, new)| matches!(new, Square::Piece(..)));
    if let (Some(&(to, _, piece @ Square::Piece(letter, _))), None) = (arrivals.next(), arrivals.next())
        && let [&(from, _, left_behind)] = Vec::from_iter(changes.iter().filter(|(_, old, _)| *old == piece))[..]
    {
        phrases.push(format!("{letter} from {from} to {to}"));
        named.extend([from, to]);
        changes.retain(|&(cell, ..)| cell != to && (cell != from || left_behind != Square::Empty));
    }
    while let Some(&(_, _, square)) = changes.first() {
        let cells: Vec<_> = changes.extract_if(.., |(_, _, new)| *new == square).map(|(cell, ..)| cell).collect();
        let list = match &cells[..] {
            [most @ .., last] if !most.is_empty() => format!("{} and {last}", joined(most, ", ")),
            _ => joined(&cells, ""),
        };
        phrases.push(match square {
            Square::Empty => format!("clear {list}"),
            Square::Blocked => format!("fill {list}"),
            Square::Piece(letter, _) => format!("{letter} on {list}"),
        });
        let new_cells: Vec<_> = cells.into_iter().filter(|cell| !named.contains(cell)).collect();
        named.extend(new_cells);
    }
    (!named.is_empty()).then(|| MoveName { words: phrases.join("; "), code: joined(named, "-") })
}

fn in_heaps(before: &[BigUint], after: &[BigUint]) -> Option<MoveName> {
    let mut changes = before.iter().zip(after).zip(1..).filter(|((old, new), _)| old != new);
    let (Some(((old, new), number)), None) = (changes.next(), changes.next()) else { return None };
    let taken = (before.len() == after.len() && new < old).then(|| old - new)?;
    Some(match before.len() {
        1 => MoveName { words: format!("take {taken}"), code: taken.to_string() },
        _ => MoveName { words: format!("take {taken} from heap {number}"), code: format!("{taken} from {number}") },
    })
}

fn in_graph(before: &Diagram, after: &Diagram) -> Option<MoveName> {
    let [(old_vertices, old_edges), (new_vertices, new_edges)] = [before, after].map(|diagram| {
        let Diagram::Graph { vertices, edges } = diagram else { return (&[][..], Vec::new()) };
        let name = |end: &usize| vertices.get(*end).map_or("", |(name, _)| name.as_str());
        (&vertices[..], Vec::from_iter(edges.iter().map(|[a, b]| [name(a).min(name(b)), name(a).max(name(b))])))
    });
    let changed = old_vertices.iter().filter(|vertex| !new_vertices.contains(vertex)).map(|(name, _)| name);
    let (kept, removed): (Vec<_>, Vec<_>) = changed.partition(|&name| new_vertices.iter().any(|(new, _)| new == name));
    let cut = old_edges.iter().filter(|edge| !new_edges.contains(edge)).map(|ends| ends.join("-"));
    let (verb, nouns, names): (_, _, Vec<String>) = match (&removed[..], &kept[..]) {
        ([], []) => ("remove", ["edge", "edges"], cut.collect()),
        ([], _) => ("colour", ["vertex", "vertices"], kept.into_iter().cloned().collect()),
        _ => ("remove", ["vertex", "vertices"], removed.into_iter().cloned().collect()),
    };
    let words = format!("{verb} {} {}", nouns[usize::from(names.len() > 1)], names.join(", "));
    (!names.is_empty()).then(|| MoveName { words, code: names.join(" ") })
}

/// The codes of the player's first few moves, in place of a rule.
pub(super) fn list_moves<P: Position>(position: &P, player: Player) -> String {
    let options = position.options(player).unwrap_or_default();
    if options.is_empty() {
        return format!("{player} has no move.");
    }
    let codes = options.iter().take(MOST_LISTED).map(|option| position.name_move(option, player).code);
    let more =
        if options.len() > MOST_LISTED { format!(", and {} more", options.len() - MOST_LISTED) } else { "".into() };
    format!("{player}'s moves: {}{more}.", joined(codes, ", "))
}

/// The option whose code was typed. Case and punctuation may differ, unless they tell two moves apart.
pub(super) fn find_move<P: Position>(position: &P, typed: &str, player: Player) -> Result<P, Error> {
    let letters = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
    };
    let (mut options, wanted) = (position.options(player)?, letters(typed));
    let codes: Vec<String> = options.iter().map(|option| position.name_move(option, player).code).collect();
    let exact = codes.iter().position(|code| code == typed.trim());
    let loose = || {
        let mut alike = (0..codes.len()).filter(|&place| !wanted.is_empty() && letters(&codes[place]) == wanted);
        alike.next().filter(|&first| alike.all(|other| options[other] == options[first]))
    };
    let numbered = || typed.trim().strip_prefix("option")?.trim().parse::<usize>().ok()?.checked_sub(1);
    match exact.or_else(loose).or_else(numbered) {
        Some(place) if place < options.len() => Ok(options.swap_remove(place)),
        _ => Err(Error::Invalid(position.rule(player))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(text: &str) -> Diagram {
        let square = |letter| match letter {
            '.' => Square::Empty,
            '#' => Square::Blocked,
            _ => Square::Piece(letter, None),
        };
        Diagram::Board(text.split('|').map(|row| row.chars().map(square).collect()).collect())
    }

    #[test]
    fn a_change_on_a_board_is_named_by_its_squares() {
        for (before, after, words, code) in [
            ("..|..", "#.|#.", "fill a1 and a2", "a1-a2"),
            ("ox", "x.", "x from b1 to a1", "b1-a1"),
            ("xo.", "..x", "x from a1 to c1; clear b1", "a1-c1-b1"),
            ("x.", "#x", "x from a1 to b1; fill a1", "a1-b1"),
            ("...", ".o.", "o on b1", "b1"),
            (".x.", "x.x", "x on a1 and c1; clear b1", "a1-c1-b1"),
        ] {
            let name = of_change(&board(before), &board(after)).unwrap();
            assert_eq!((&*name.words, &*name.code), (words, code));
        }
        assert_eq!(of_change(&board("xo."), &board("x.")), None);
    }

    #[test]
    fn a_change_in_a_graph_is_named_by_its_vertices_or_edges() {
        let graph = |names: &str, edges: &[[usize; 2]]| Diagram::Graph {
            vertices: names.chars().map(|name| (name.to_string(), None)).collect(),
            edges: edges.to_vec(),
        };
        let path = graph("abc", &[[0, 1], [1, 2]]);
        assert_eq!(of_change(&path, &graph("c", &[])).unwrap().words, "remove vertices a, b");
        assert_eq!(of_change(&path, &graph("abc", &[[1, 0]])).unwrap().words, "remove edge b-c");
    }
}
