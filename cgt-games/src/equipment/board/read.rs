//! Reading a board: as rows of letters, or as the cells of a spreadsheet or of a table that is drawn with bars.

use cgt_core::{Error, checkpoint};

use super::Grid;
use crate::notes::note;

/// The characters of each square, row by row. A blank is an empty square.
type Rows = Vec<Vec<char>>;

const BARS: [char; 3] = ['|', '│', '┃'];
const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// No board of the most squares needs more text than this, however it is spaced or framed.
const LONGEST_TEXT: usize = 1 << 26;

fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

impl Grid {
    /// Reads rows joined by `|`, `/` or line breaks, or cells parted by tabs, commas or bars, where a blank cell is an
    /// empty square. Case does not matter. [`with_notes`](crate::with_notes) tells if spaces could be read two ways.
    ///
    /// Each entry of `alphabet` is the spellings of one square, the proper one first, and what it means.
    pub fn parse(text: &str, alphabet: &[(&str, &str)]) -> Result<Grid, Error> {
        if text.len() > LONGEST_TEXT {
            return Err(Error::Limit(format!("the text of a board may have at most {LONGEST_TEXT} bytes")));
        }
        let letter = |square: char| {
            let square = if is_blank(square) { Grid::EMPTY.into() } else { square };
            let spells = |spellings: &str| spellings.chars().any(|c| c.eq_ignore_ascii_case(&square));
            let exact = alphabet.iter().find(|(spellings, _)| spellings.contains(square));
            exact
                .or_else(|| alphabet.iter().find(|(spellings, _)| spells(spellings)))
                .map(|(spellings, _)| spellings.as_bytes()[0])
        };
        let rows = rows(text, &letter);
        let (columns, mut letters) = (rows.first().map_or(0, Vec::len), Vec::new());
        for (row, squares) in (1..).zip(&rows) {
            checkpoint();
            Grid::checked_size((letters.len() + squares.len()) as u64)?;
            for (column, &square) in (1..).zip(squares) {
                letters.push(letter(square).ok_or_else(|| {
                    let choices: Vec<_> =
                        alphabet.iter().map(|(spelt, meaning)| format!("{} {meaning}", &spelt[..1])).collect();
                    let choices = choices.join(", ");
                    Error::Invalid(format!("row {row}, column {column}: {square:?} is not a square ({choices})"))
                })?);
            }
            if squares.len() != columns {
                let (length, column) = (squares.len(), squares.len().min(columns) + 1);
                let fault = format!("this row has length {length}, but the first has length {columns}");
                return Err(Error::Invalid(format!("row {row}, column {column}: {fault}")));
            }
        }
        note_mixed_spellings(&rows, &letters, alphabet);
        Ok(Grid::of_letters(columns, letters))
    }
}

/// Notes two letters for one piece, since whoever writes queens as `L` and `R` may mean `X` for a blocked square.
fn note_mixed_spellings(rows: &Rows, letters: &[u8], alphabet: &[(&str, &str)]) {
    for (spellings, meaning) in alphabet.iter().filter(|(spellings, _)| spellings.len() > 1) {
        let squares = rows.iter().flatten().zip(letters);
        let mut used =
            squares.filter(|&(square, letter)| square.is_ascii_alphabetic() && *letter == spellings.as_bytes()[0]);
        if let Some((first, _)) = used.next()
            && let Some((second, _)) = used.find(|(square, _)| !square.eq_ignore_ascii_case(first))
        {
            note(format!("{first} and {second} were read as the same piece, which {meaning}"));
        }
    }
}

/// `letter` tells which characters are squares.
fn rows(text: &str, letter: &dyn Fn(char) -> Option<u8>) -> Rows {
    // A sweep reads millions of boards that are written as they display.
    if !text.starts_with('|') && text.bytes().all(|byte| byte.is_ascii_graphic() && !b",;".contains(&byte)) {
        return text.split(['|', '/']).filter(|row| !row.is_empty()).map(|row| row.chars().collect()).collect();
    }
    // A word processor turns three dots into an ellipsis.
    let text = without_fence(text.trim_start_matches('\u{feff}')).replace('…', "...");
    let shows_empties = text.chars().any(|c| !is_blank(c) && letter(c) == Some(Grid::EMPTY));
    let is_frame = |c: char| letter(c).is_none() && ("-+=:|".contains(c) || ('─'..='╿').contains(&c));
    let is_rule = |line: &str| line.contains(['-', '─', '=']) && line.chars().all(|c| is_blank(c) || is_frame(c));
    // A spreadsheet may name its separator in a first line.
    let body = ["sep=,", "sep=;", "sep=\t"].into_iter().find_map(|line| text.strip_prefix(line)).unwrap_or(&text);
    let all_lines: Vec<&str> = body.split(LINE_ENDS).filter(|line| !line.is_empty()).collect();
    let lines: Vec<&str> = all_lines.iter().copied().filter(|line| !is_rule(line) || all_lines.len() == 1).collect();
    let mut separators = ['\t', ',', ';'].into_iter().filter(|&c| c == '\t' || letter(c).is_none());
    if let Some(mut rows) = between_bars(&lines) {
        let is_markdown = all_lines.len() == lines.len() + 1 && rows.len() > 1 && is_rule(all_lines[1]);
        if is_markdown && rows[0].iter().copied().all(is_blank) {
            note("the blank row above the rule was left out as a heading; if it is squares, write them as dots");
            rows.remove(0);
        }
        rows
    } else if let Some(rows) = separators.find_map(|separator| in_cells(&lines, separator)) {
        with_margins(rows, shows_empties)
    } else {
        of_letters(&lines, shows_empties)
    }
}

/// What is inside Markdown's fence around a block of code.
fn without_fence(text: &str) -> &str {
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.and_then(|fenced| fenced.split_once('\n')).map_or(text, |(_, inside)| inside)
}

/// The one character in a cell, or a blank.
fn square(cell: &str) -> Option<char> {
    checkpoint();
    let mut letters = cell.trim_matches(|c| is_blank(c) || c == '"').chars();
    let first = letters.next();
    letters.next().is_none().then_some(first.unwrap_or(' '))
}

/// The rows of `|x|o|` above `|o| |`. In one line with no frame, as in `x|o`, bars part rows and not squares.
fn between_bars(lines: &[&str]) -> Option<Rows> {
    let lines: Vec<&str> =
        lines.iter().map(|line| line.trim_matches(is_blank)).filter(|line| !line.is_empty()).collect();
    let inside_frames: Option<Vec<&str>> =
        lines.iter().map(|line| line.strip_prefix(BARS)?.strip_suffix(BARS)).collect();
    let insides = inside_frames.as_ref().unwrap_or(&lines);
    let has_inner_bars = !insides.is_empty() && insides.iter().all(|inside| inside.contains(BARS));
    let is_table = has_inner_bars
        && (inside_frames.is_some() || (lines.len() > 1 && !lines.iter().all(|line| line.ends_with(BARS))));
    let rows: Rows = is_table
        .then(|| insides.iter().map(|inside| inside.split(BARS).map(square).collect()).collect::<Option<_>>())??;
    if lines.len() == 1 || inside_frames.is_none() {
        note(
            "the bars were read as parting the squares of a row; a column is written in one line with no frame, as x|o",
        );
    }
    Some(rows)
}

/// The rows of a spreadsheet, if no cell holds more than one square.
fn in_cells(lines: &[&str], separator: char) -> Option<Rows> {
    let is_used = lines.iter().any(|line| line.contains(separator));
    let rows = lines.iter().flat_map(|line| line.split(['|', '/']));
    let rows = rows.filter(|row| row.contains(separator) || !row.chars().all(is_blank));
    is_used.then(|| rows.map(|row| row.split(separator).map(square).collect()).collect())?
}

/// Blank cells around a sheet are empty squares, unless its empty squares are written out.
fn with_margins(mut rows: Rows, shows_empties: bool) -> Rows {
    let is_filled = |square: &char| !is_blank(*square);
    let first = rows.iter().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
    let end = rows.iter().filter_map(|row| row.iter().rposition(is_filled)).max().map_or(0, |last| last + 1);
    let top = rows.iter().position(|row| row.iter().any(is_filled)).unwrap_or(0);
    let bottom = rows.iter().rposition(|row| row.iter().any(is_filled)).map_or(0, |last| last + 1);
    if shows_empties {
        rows = rows.drain(top..bottom).map(|row| row.into_iter().take(end).skip(first).collect()).collect();
    } else if rows.iter().any(|row| row.len() != rows[0].len()) {
        // Stray tabs at the ends of lines do not make a rectangle.
        for row in &mut rows {
            row.truncate(end);
        }
        rows.retain(|row| row.len() == end || row.iter().any(is_filled));
    } else if first > 0 || top > 0 || bottom < rows.len() || rows.iter().any(|row| row.len() > end) {
        note("the blank cells around the board were read as empty squares; if they are a margin, take them out");
    }
    rows
}

/// Rows in which each character is a square. Spaces are skipped, unless only they make the rows equally long.
fn of_letters(lines: &[&str], shows_empties: bool) -> Rows {
    let are_bars_padded = lines.iter().all(|line| {
        [["|", " | "], ["/", " / "]]
            .iter()
            .all(|[bar, padded]| line.matches(bar).count() == line.matches(padded).count())
    });
    let pieces =
        || lines.iter().flat_map(|line| line.split(|c| BARS.contains(&c) || c == '/')).inspect(|_| checkpoint());
    let squares = |piece: &str| piece.chars().filter(|&c| !is_blank(c)).collect::<Vec<_>>();
    let without_spaces: Rows = pieces().map(squares).filter(|row| !row.is_empty()).collect();
    if !lines.iter().any(|line| line.contains(is_blank)) {
        return without_spaces;
    }
    let is_rectangle = |rows: &Rows| rows.iter().all(|row| row.len() == rows[0].len());
    let with_spaces: Rows =
        pieces().map(|piece| piece.chars().collect()).filter(|row: &Vec<_>| !row.is_empty()).collect();
    if !is_rectangle(&without_spaces) && is_rectangle(&with_spaces) && !shows_empties {
        note("each space was read as an empty square; to be sure, write an empty square as a dot");
        return with_spaces;
    }
    let has_gap = pieces().any(|piece| piece.trim_matches(is_blank).contains(is_blank));
    let is_spaced_evenly = pieces().all(|piece| piece.split(is_blank).all(|run| run.chars().nth(1).is_none()));
    let has_bars = with_spaces.len() > lines.len();
    let could_be_squares = match shows_empties {
        true => has_gap && !is_spaced_evenly,
        false => {
            has_gap || (is_rectangle(&with_spaces) && !(has_bars && are_bars_padded) && !without_spaces.is_empty())
        }
    };
    if could_be_squares {
        note("the spaces in this board were skipped; an empty square is written as a dot");
    }
    without_spaces
}
