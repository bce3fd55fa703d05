//! The `$$` diagrams that Go players paste from wikis and forums.
//!
//! The first line may be a heading: `$$`, then who plays the first numbered stone, `c` for coordinates, the size of the
//! board and `m` with a first number, and then a title. A side that has no edge drawn is open.

use cgt_core::{Error, Player, checkpoint};

use super::board::{Board, COLOURS, LOOSE, OPEN, SAFE};
use super::safety;
use crate::equipment::board::{Cell, Grid, ROOK_STEPS};
use crate::notes::note;

const USUAL_SIZE: usize = 19;
const LONGEST_TEXT: usize = 1 << 20;
/// Plain stones, and those marked with a circle, a square, a triangle or a cross.
const STONES: [&str; 2] = ["XB#YZ", "OW@QP"];
/// Empty points: plain, a star point, marked or shaded. A small letter is one too.
const EMPTY: &str = ".,CSTM*?";
/// The points that need no mark.
const PLAIN: &str = "XO.,";
/// A line of fewer marks is not told from words by its look.
const SHORTEST_ROW: usize = 3;
/// A gap, where no point is drawn.
const GAP: char = '_';

fn is_edge(c: char) -> bool {
    "|-+–—−".contains(c) || ('─'..='╿').contains(&c)
}

fn is_point(c: char) -> bool {
    c == GAP
        || c.is_ascii_lowercase()
        || c.is_ascii_digit()
        || [STONES[0], STONES[1], EMPTY].iter().any(|all| all.contains(c))
}

fn is_drawn(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || is_edge(c) || is_point(c))
}

/// Whether a line is mostly plain points and has no word in it, so that it is meant as a row, even if a faulty one.
fn looks_like_row(line: &str) -> bool {
    let marks = Vec::from_iter(line.chars().filter(|&c| !c.is_whitespace() && !is_edge(c)));
    let plain = marks.iter().filter(|&&c| PLAIN.contains(c)).count();
    let is_word = |run: &str| run.len() > 1 && run.contains(char::is_lowercase);
    marks.len() >= SHORTEST_ROW && 2 * plain > marks.len() && !line.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// Refuses a row or an edge among the words around a diagram, where it would be lost.
fn check_words(words: &str) -> Result<(), Error> {
    let is_part = |line: &&str| {
        let bare = line.trim_start_matches(['>', '$', ' ', '\t']);
        // Three dots alone are an ellipsis, and dashes alone part the sections of a post.
        let is_corner = bare.contains('+') && bare.contains('-') && bare.chars().all(|c| is_edge(c) || c == ' ');
        is_corner || bare != "..." && is_drawn(bare) && looks_like_row(bare)
    };
    match words.split(['\n', '\r']).map(str::trim).find(is_part) {
        Some(line) => {
            Err(invalid(format!("`{line:.40}` looks like a line of the diagram, but does not start with `$$`")))
        }
        None => Ok(()),
    }
}

fn invalid(why: impl Into<String>) -> Error {
    Error::Invalid(why.into())
}

/// The board, and the stones that each player has captured on the way to it.
pub(super) fn read(text: &str) -> Result<(Board, [u32; 2]), Error> {
    if text.len() > LONGEST_TEXT {
        return Err(Error::Limit(format!("the text of a Go diagram may have at most {LONGEST_TEXT} bytes")));
    }
    // A word processor turns three dots into an ellipsis.
    let text = text.replace('…', "...");
    let mut lines = lines(&text)?;
    let heading = Heading::of(&lines);
    if heading.is_some() {
        lines.remove(0);
    }
    let Heading { first, size } = heading.unwrap_or(Heading { first: Player::Left, size: None });
    let sheet = Sheet::of(&lines)?;
    let (mut board, mut prisoners) = (Board::new(sheet.grid(), sheet.margin(size))?, [0, 0]);
    let numbered = sheet.numbered()?;
    for &(number, cell) in &numbered {
        let player = if number % 2 == 1 { first } else { first.opponent() };
        let illegal = |why| invalid(format!("the stone numbered {number}, at {}, {why}", board.name(cell)));
        let (after, captured) = board.after(cell, player).map_err(illegal)?;
        (board, prisoners[player]) = (after, prisoners[player] + captured);
    }
    if let Some(&(last, _)) = numbered.last() {
        let missing = if numbered.len() < last as usize { ", though some numbers are missing" } else { "" };
        let colour = COLOURS[first];
        note(format!(
            "the numbered stones, with the odd ones {colour}'s, were played in order{missing}; \
             for the position before them, write dots there"
        ));
    }
    safety::settle(&mut board, &mut prisoners)?;
    Ok((board, prisoners))
}

/// What follows each `$$`, but for links and arrows. The words before and after the diagram are left out.
fn lines(text: &str) -> Result<Vec<&str>, Error> {
    let (mut lines, mut has_ended) = (Vec::new(), false);
    let mut pieces = text.split("$$");
    check_words(pieces.next().unwrap_or_default())?;
    for piece in pieces {
        checkpoint();
        let (line, rest) = piece.split_once(['\n', '\r']).unwrap_or((piece, ""));
        check_words(rest)?;
        // A forum's closing tag, such as `[/go]`, ends the diagram whatever follows it.
        let end = line.find("[/").or_else(|| line.find("```"));
        let line = line[..end.unwrap_or(line.len())].trim_end();
        let is_drawing = !line.trim().is_empty() && !line.trim_start().starts_with(['[', '{']);
        if is_drawing && has_ended {
            return Err(invalid("this text holds more than one diagram: give `go` one at a time"));
        }
        if is_drawing || lines.is_empty() {
            lines.push(line);
        }
        has_ended |=
            lines.len() > 1 && (end.is_some() || line.trim().is_empty() || rest.contains(char::is_alphanumeric));
    }
    Ok(lines)
}

struct Heading {
    first: Player,
    size: Option<usize>,
}

impl Heading {
    /// What the first line says, unless it is part of the drawing.
    fn of(lines: &[&str]) -> Option<Heading> {
        let line = *lines.first()?;
        let options = line.split(char::is_whitespace).next().unwrap_or_default();
        let rest = options.strip_prefix(['B', 'W']).unwrap_or(options);
        let rest = rest.strip_prefix('c').unwrap_or(rest);
        let (size, number) = rest.split_once('m').unwrap_or((rest, ""));
        let has_options = !options.is_empty() && size.chars().chain(number.chars()).all(|c| c.is_ascii_digit());
        let width = |line: &str| line.chars().filter(|&c| is_point(c)).count();
        let is_spaced = |line: &str| line.split(|c| !is_point(c)).all(|run| run.len() <= 1);
        let next = lines[1..].iter().find(|line| width(line) > 0);
        let is_like_next = next.map_or(!has_options && is_spaced(line), |next| {
            width(next) == width(line)
                && if is_spaced(next) { is_spaced(line) } else { !line.trim().contains(' ') || line.contains('.') }
        });
        // A row of another length is an error, not a title, if it has no word in it.
        let is_row = is_like_next || !has_options && line.chars().all(|c| !is_point(c) || PLAIN.contains(c));
        // `Black` and `Wcm11` are headings even above rows of five points with no spaces.
        let is_word =
            line.trim().strip_prefix(|c: char| c.is_ascii_uppercase() && !"XO".contains(c)).is_some_and(|rest| {
                rest.starts_with(|c: char| c.is_ascii_lowercase())
                    && rest.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9'))
            });
        if !line.trim().is_empty() && is_drawn(line) && is_row && !is_word || !has_options && looks_like_row(line) {
            return None;
        }
        let first = if options.starts_with(['W', 'w']) { Player::Right } else { Player::Left };
        Some(Heading { first, size: size.parse::<u8>().ok().filter(|_| has_options).map(usize::from) })
    }
}

/// The characters of the points, and whether the top, the right, the bottom and the left are edges of the board.
struct Sheet {
    rows: Vec<Vec<char>>,
    has_edge: [bool; 4],
}

impl Sheet {
    fn of(lines: &[&str]) -> Result<Sheet, Error> {
        let (mut rows, mut has_edge) = (Vec::<Vec<char>>::new(), [false; 4]);
        for line in lines {
            checkpoint();
            let marks: Vec<char> = line.chars().filter(|c| !c.is_whitespace()).collect();
            let (Some(start), Some(last)) =
                (marks.iter().position(|&c| !is_edge(c)), marks.iter().rposition(|&c| !is_edge(c)))
            else {
                has_edge[if rows.is_empty() { 0 } else { 2 }] = true;
                continue;
            };
            let (row, number) = (&marks[start..=last], rows.len() + 1);
            if has_edge[2] {
                return Err(invalid(format!(
                    "row {number} lies below the bottom edge: give `go` one diagram at a time"
                )));
            } else if let Some(place) = row.iter().position(|&c| !is_point(c)) {
                let known = "X is black, O white, . empty, and | and - are the edges";
                return Err(invalid(format!(
                    "row {number}, column {}: {:?} is not a point ({known})",
                    place + 1,
                    row[place]
                )));
            } else if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
                return Err(invalid(format!(
                    "row {number} has {} points, but the first has {}",
                    row.len(),
                    first.len()
                )));
            }
            has_edge[1] |= last + 1 < marks.len();
            has_edge[3] |= start > 0;
            rows.push(row.to_vec());
        }
        if rows.is_empty() {
            return Err(invalid("this diagram has no row of points: each starts with `$$`"));
        }
        let mut sheet = Sheet { rows, has_edge };
        sheet.read_small_stones();
        Ok(sheet)
    }

    /// Small letters are labels, but some people draw their stones with `x` and `o`. A label is seldom used twice.
    fn read_small_stones(&mut self) {
        let count = |letter: char| self.rows.iter().flatten().filter(|&&c| c == letter).count();
        let (most, has_capitals) = (count('x').max(count('o')), count('X') + count('O') > 0);
        if most > 1 || most == 1 && !has_capitals {
            note("each x and o was read as a stone; to label an empty point, use another letter");
            self.rows.iter_mut().flatten().filter(|c| matches!(**c, 'x' | 'o')).for_each(char::make_ascii_uppercase);
        } else if most == 1 {
            note("a small x or o was read as the label of an empty point; a stone is X or O");
        }
    }

    fn cells(&self) -> impl Iterator<Item = (Cell, char)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(row, marks)| marks.iter().enumerate().map(move |(column, &mark)| (Cell { row, column }, mark)))
    }

    fn is_on_open_side(&self, cell: Cell) -> bool {
        let sides =
            [cell.row == 0, cell.column + 1 == self.rows[0].len(), cell.row + 1 == self.rows.len(), cell.column == 0];
        let is_gap = |next: Cell| self.rows.get(next.row).and_then(|row| row.get(next.column)) == Some(&GAP);
        sides.into_iter().zip(self.has_edge).any(|(is_on_side, has_edge)| is_on_side && !has_edge)
            || ROOK_STEPS.into_iter().filter_map(|step| cell.offset(step)).any(is_gap)
    }

    /// The board before the numbered stones are played.
    fn grid(&self) -> Grid {
        let letter = |(cell, mark): (Cell, char)| {
            let owner = Player::BOTH.into_iter().find(|&player| STONES[player].contains(mark));
            match (owner, self.is_on_open_side(cell)) {
                _ if mark == GAP => Grid::BLOCKED,
                (Some(owner), true) => SAFE[owner],
                (Some(owner), false) => LOOSE[owner],
                (None, true) => OPEN,
                (None, false) => Grid::EMPTY,
            }
        };
        Grid::of_letters(self.rows[0].len(), self.cells().map(letter).collect())
    }

    /// The edges that are drawn place the diagram on the board. With none, it lies at the bottom left.
    fn margin(&self, size: Option<usize>) -> [usize; 2] {
        let ([top, right, bottom, left], width, height) = (self.has_edge, self.rows[0].len(), self.rows.len());
        let size =
            size.or((left && right).then_some(width)).or((top && bottom).then_some(height)).unwrap_or(USUAL_SIZE);
        [(right && !left, width), (top && !bottom, height)]
            .map(|(is_far, extent)| if is_far { size.saturating_sub(extent) } else { 0 })
    }

    /// The numbered stones in order. 0 stands for 10.
    fn numbered(&self) -> Result<Vec<(u32, Cell)>, Error> {
        let number = |(cell, mark): (Cell, char)| Some(((mark.to_digit(10)? + 9) % 10 + 1, cell));
        let mut stones: Vec<_> = self.cells().filter_map(number).collect();
        stones.sort();
        match stones.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => {
                Err(invalid(format!("two stones are numbered {}; a white stone is the letter O", pair[0].0 % 10)))
            }
            None => Ok(stones),
        }
    }
}
