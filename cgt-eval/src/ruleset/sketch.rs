//! What a position looks like, and where in it one of its components or symmetric copies lies.

use cgt_core::{Diagram, Player, Square, checkpoint};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Value;

type Rows = [Vec<Square>];

/// The diagram of the first argument that is a graph or a board, or else of the first that is a strip.
pub(super) fn diagram(arguments: &[Value]) -> Diagram {
    let diagrams = arguments.iter().filter_map(|argument| match argument {
        Value::String(text) => board(text),
        Value::Object(object) => object.diagram(),
        _ => None,
    });
    diagrams.min_by_key(|diagram| matches!(diagram, Diagram::Board(rows) if rows.len() == 1)).unwrap_or(Diagram::Text)
}

/// The board that a string is, if it is rows of one length, and neither words nor an octal code.
fn board(text: &str) -> Option<Diagram> {
    let square = |letter| match letter {
        '.' => Square::Empty,
        '#' => Square::Blocked,
        'x' | 'X' | 'L' | 'T' | 'B' => Square::Piece(letter, Some(Player::Left)),
        'o' | 'O' | 'R' | 'F' | 'W' => Square::Piece(letter, Some(Player::Right)),
        _ => Square::Piece(letter, None),
    };
    let rows: Vec<Vec<Square>> =
        text.trim().split(['|', '/', '\n']).map(|row| row.chars().map(square).collect()).collect();
    let is_code = text.strip_prefix("0.").is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_digit()));
    let has_spaces = text.contains(|c: char| c != '\n' && (c.is_whitespace() || c.is_control()));
    let is_rectangle = rows.iter().all(|row| row.len() == rows[0].len() && !row.is_empty());
    (is_rectangle && !is_code && !has_spaces).then_some(Diagram::Board(rows))
}

/// A whole diagram, in which its parts are found one by one.
pub(super) struct Whole<'a> {
    diagram: &'a Diagram,
    /// The squares of the parts that have been found.
    taken: FxHashSet<[usize; 2]>,
}

/// Where a part lies in a whole.
pub(super) enum Placement {
    /// The square of the whole for each of the part's that is not blocked, and what each of its letters stands for.
    Board { squares: Vec<([usize; 2], [usize; 2])>, letters: FxHashMap<Square, Square> },
    /// Its vertices have the names that they have in the whole.
    Graph,
}

impl<'a> Whole<'a> {
    pub fn new(diagram: &'a Diagram) -> Whole<'a> {
        Whole { diagram, taken: FxHashSet::default() }
    }

    /// Finds a part, which may be turned, reflected and cut out, and have other letters if it is negated.
    pub fn place(&mut self, part: &Diagram, is_negated: bool) -> Option<Placement> {
        match (self.diagram, part) {
            (Diagram::Board(whole), Diagram::Board(part)) => self.place_board(whole, part, is_negated),
            (Diagram::Graph { .. }, Diagram::Graph { vertices, .. }) => {
                // A marked vertex may be shared with other parts, as a border is.
                let is_inside =
                    |ends: &&[&str; 2]| vertices.iter().any(|(name, mark)| mark.is_none() && ends.contains(&&**name));
                let [edges, own] = [self.diagram, part].map(|graph| FxHashSet::from_iter(named_edges(graph)));
                let is_component = own.is_subset(&edges) && edges.iter().filter(is_inside).all(|it| own.contains(it));
                let Diagram::Graph { vertices: all, .. } = self.diagram else { return None };
                (is_component && vertices.iter().all(|vertex| all.contains(vertex))).then_some(Placement::Graph)
            }
            _ => None,
        }
    }

    fn place_board(&mut self, whole: &Rows, part: &Rows, is_negated: bool) -> Option<Placement> {
        let size = |rows: &Rows| [rows.len(), rows[0].len()];
        let [rows, columns] = size(part);
        let open: Vec<[usize; 2]> =
            grid(size(part)).filter(|&[row, column]| part[row][column] != Square::Blocked).collect();
        // Changing the players most often goes with changing rows for columns, so that is then tried first.
        let turns = [is_negated, !is_negated]
            .into_iter()
            .flat_map(|is_transposed| grid([2, 2]).map(move |flips| (is_transposed, flips)));
        for (is_transposed, [flips_rows, flips_columns]) in turns {
            let turned = |[row, column]: [usize; 2]| {
                let (row, column) = ([row, rows - 1 - row][flips_rows], [column, columns - 1 - column][flips_columns]);
                if is_transposed { [column, row] } else { [row, column] }
            };
            let extent = if is_transposed { [columns, rows] } else { [rows, columns] };
            let room = [0, 1].map(|axis| (size(whole)[axis] + 1).saturating_sub(extent[axis]));
            let fit = |corner: [usize; 2]| {
                checkpoint();
                let at = |square| [0, 1].map(|axis| turned(square)[axis] + corner[axis]);
                let squares = Vec::from_iter(open.iter().map(|&square| (square, at(square))));
                let letters = self.letters(whole, part, &squares, is_negated)?;
                is_cut_off(whole, &squares).then_some((squares, letters))
            };
            if let Some((squares, letters)) = grid(room).find_map(fit) {
                self.taken.extend(squares.iter().map(|&(_, square)| square));
                return Some(Placement::Board { squares, letters });
            }
        }
        None
    }

    /// What the part's letters stand for, if it can lie on these squares.
    fn letters(
        &self,
        whole: &Rows,
        part: &Rows,
        squares: &[([usize; 2], [usize; 2])],
        is_negated: bool,
    ) -> Option<FxHashMap<Square, Square>> {
        let mut letters = FxHashMap::default();
        for &([row, column], there) in squares {
            let (own, found) = (part[row][column], whole[there[0]][there[1]]);
            let may_differ = is_negated && matches!((own, found), (Square::Piece(..), Square::Piece(..)));
            let is_swap = *letters.entry(own).or_insert(found) == found && *letters.entry(found).or_insert(own) == own;
            if self.taken.contains(&there) || own != found && !may_differ || !is_swap {
                return None;
            }
        }
        Some(letters)
    }

    /// The whole, once the part has changed from `before` to `after`.
    pub fn with(&self, placement: &Placement, before: &Diagram, after: &Diagram) -> Option<Diagram> {
        match (self.diagram, placement, before, after) {
            (
                Diagram::Board(whole),
                Placement::Board { squares, letters },
                Diagram::Board(before),
                Diagram::Board(after),
            ) if before.iter().map(Vec::len).eq(after.iter().map(Vec::len)) => {
                let mut rows = whole.clone();
                for &([row, column], there) in squares {
                    rows[there[0]][there[1]] = *letters.get(&after[row][column]).unwrap_or(&after[row][column]);
                }
                Some(Diagram::Board(rows))
            }
            (
                Diagram::Graph { vertices, .. },
                _,
                Diagram::Graph { vertices: old, .. },
                Diagram::Graph { vertices: new, .. },
            ) => {
                let vertices =
                    Vec::from_iter(vertices.iter().filter(|vertex| !old.contains(vertex)).chain(new).cloned());
                let (gone, mut edges) = (named_edges(before), named_edges(self.diagram));
                edges.retain(|edge| !gone.contains(edge));
                let place = |name: &str| vertices.iter().position(|(own, _)| own == name);
                let ends = |[a, b]: [&str; 2]| Some([place(a)?, place(b)?]);
                let edges = edges.into_iter().chain(named_edges(after)).map(ends).collect::<Option<_>>()?;
                Some(Diagram::Graph { vertices, edges })
            }
            _ => None,
        }
    }
}

fn grid([rows, columns]: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| [row, column]))
}

/// Whether nothing beside these squares is like the square next to it, as when they are a whole region or group.
fn is_cut_off(whole: &Rows, squares: &[([usize; 2], [usize; 2])]) -> bool {
    let inside = FxHashSet::from_iter(squares.iter().map(|&(_, square)| square));
    let at = |[row, column]: [usize; 2]| whole.get(row)?.get(column).map(std::mem::discriminant);
    inside.iter().all(|&[row, column]| {
        let beside =
            [[row.wrapping_sub(1), column], [row + 1, column], [row, column.wrapping_sub(1)], [row, column + 1]];
        beside.into_iter().all(|next| inside.contains(&next) || at(next) != at([row, column]))
    })
}

/// Each edge by the names of its ends, the lesser first.
fn named_edges(graph: &Diagram) -> Vec<[&str; 2]> {
    let Diagram::Graph { vertices, edges } = graph else { return Vec::new() };
    let names = |ends: &[usize; 2]| ends.map(|end| &*vertices[end].0);
    edges.iter().map(names).map(|[a, b]| [a.min(b), a.max(b)]).collect()
}
