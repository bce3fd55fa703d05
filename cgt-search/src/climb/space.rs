//! The positions among which a climb moves, and the small changes that lead from one to another.

use cgt_core::Player;

use super::Climb;
use super::dice::Dice;
use super::graph::Graph;
use super::squares::Squares;
use crate::language::{Language, Reading, brief, numbers};
use crate::listed::{MOST_PLACES, bare_lines};
use crate::{Error, Family, Result, usual};

/// How often a step tries to find a change that stays in the space.
const TRIES: usize = 32;
const BLOCKED: char = '#';

pub(super) enum Space {
    /// A board of one shape. Its size is the number of squares that do not hold `void`.
    Board {
        rows: usize,
        columns: usize,
        letters: Vec<char>,
        void: Option<char>,
    },
    /// Connected regions of up to so many squares that are not blocked.
    Regions {
        cells: usize,
        letters: Vec<char>,
    },
    Rows {
        length: usize,
        letters: Vec<char>,
    },
    Heaps {
        length: usize,
        heap: u64,
    },
    /// Connected graphs of two vertices or more. Each edge has one of the colours, if there are any.
    Graphs {
        vertices: usize,
        colours: Vec<char>,
    },
}

impl Space {
    /// The space of a search, and its starts as the space writes them.
    pub fn with_starts(climb: &Climb, language: &Language) -> Result<(Space, Vec<String>)> {
        let mut starts = bare_lines(&climb.starts, language);
        if let Family::Listed { positions } = &language.search.family {
            starts.extend(bare_lines(positions, language));
        }
        starts.retain(|start| !start.is_empty());
        let space = Space::new(&language.search.family, climb.alphabet.as_deref(), &starts, language)?;
        let adopt = |start: &&str| {
            space.adopted(start)?.ok_or_else(|| Error::BadStart { start: brief(start), wanted: space.description() })
        };
        let starts = starts.iter().map(adopt).collect::<Result<_>>()?;
        Ok((space, starts))
    }

    fn new(family: &Family, alphabet: Option<&str>, starts: &[&str], language: &Language) -> Result<Space> {
        let letters = |own: &Option<String>| usual::alphabet(own.as_deref().or(alphabet), language);
        let count = |count: u32| match count {
            0 => Err(Error::NoPositions),
            1..=MOST_PLACES => Ok(count as usize),
            _ => Err(Error::TooManyPlaces(MOST_PLACES)),
        };
        Ok(match family {
            Family::Board { rows, columns, alphabet } => {
                count(rows.saturating_mul(*columns))?;
                let letters = letters(alphabet)?;
                let void = [BLOCKED, '.'].into_iter().find(|void| letters.contains(void));
                Space::Board { rows: count(*rows)?, columns: count(*columns)?, letters, void }
            }
            Family::Regions { cells } => {
                let letters = Vec::from_iter(letters(&None)?.into_iter().filter(|&letter| letter != BLOCKED));
                if letters.is_empty() || language.usual.is_some_and(|usual| !usual.is_board) {
                    return Err(Error::NoClimb("go among regions without a board and its letters"));
                }
                Space::Regions { cells: count(*cells)?, letters }
            }
            Family::Rows { length, alphabet } => Space::Rows { length: count(*length)?, letters: letters(alphabet)? },
            Family::Heaps { heap: 0, .. } | Family::Graphs { vertices: 1 } => return Err(Error::NoPositions),
            Family::Heaps { heap, length: Some(length) } => {
                Space::Heaps { length: count(*length)?, heap: (*heap).into() }
            }
            Family::Heaps { length: None, .. } => return Err(Error::NoClimb("go among single heaps, but only lists")),
            Family::Graphs { vertices } => {
                let has_colours = alphabet.is_some() || language.usual.is_some_and(|usual| !usual.letters.is_empty());
                Space::Graphs {
                    vertices: count(*vertices)?,
                    colours: if has_colours { letters(&None)? } else { Vec::new() },
                }
            }
            Family::Listed { .. } => Space::around(starts, alphabet, language)?,
        })
    }

    /// The smallest space that holds the starts.
    fn around(starts: &[&str], alphabet: Option<&str>, language: &Language) -> Result<Space> {
        let most = |sizes: &mut dyn Iterator<Item = usize>| sizes.max().unwrap_or(0).try_into().unwrap_or(u32::MAX);
        let is_on_graphs = language.usual.is_some_and(|usual| usual.letters.is_empty());
        let mut seen = Vec::from_iter(starts.iter().flat_map(|start| Squares::read(start).letters));
        seen.sort_unstable();
        seen.dedup();
        let seen = String::from_iter(seen);
        let lists = starts.iter().map(|start| numbers(start)).collect::<Option<Vec<_>>>();
        let (family, alphabet) = if starts.is_empty() {
            return Err(Error::NoPositions);
        } else if is_on_graphs || seen.contains('-') && !alphabet.is_some_and(|letters| letters.contains('-')) {
            let is_coloured = alphabet.is_some() || language.usual.is_some() && !is_on_graphs;
            let graphs = starts.iter().map(|start| Graph::adopted(start, is_coloured)).collect::<Result<Vec<_>>>()?;
            (Family::Graphs { vertices: most(&mut graphs.iter().map(Graph::size)) }, alphabet)
        } else if let Some(lists) = lists.filter(|_| alphabet.is_none() && language.usual.is_none())
            && !are_rows_of_digits(starts, language)?
        {
            let heap = most(&mut lists.iter().flatten().map(|&heap| heap as usize));
            (Family::Heaps { heap, length: Some(most(&mut lists.iter().map(Vec::len))) }, alphabet)
        } else {
            let boards = Vec::from_iter(starts.iter().map(|start| Squares::read(start)));
            let columns = most(&mut boards.iter().map(|board| board.columns));
            let family = match most(&mut boards.iter().map(Squares::rows)) {
                1 => Family::Rows { length: columns, alphabet: None },
                rows => Family::Board { rows, columns, alphabet: None },
            };
            (family, alphabet.or((language.usual.is_none() && language.alphabet.is_none()).then_some(&seen)))
        };
        Space::new(&family, alphabet, starts, language)
    }

    fn description(&self) -> String {
        let spelt = |letters: &[char]| String::from_iter(letters);
        match self {
            Space::Board { rows, columns, letters, .. } => format!("a {rows}x{columns} board of `{}`", spelt(letters)),
            Space::Regions { cells, letters } => format!("a connected region of up to {cells} of `{}`", spelt(letters)),
            Space::Rows { length, letters } => format!("a row of up to {length} of `{}`", spelt(letters)),
            Space::Heaps { length, heap } => format!("a list of up to {length} heaps from 1 to {heap}"),
            Space::Graphs { vertices, .. } => format!("a connected graph of 2 to {vertices} vertices"),
        }
    }

    pub fn reading(&self) -> Reading {
        if let Space::Heaps { .. } = self { Reading::Heaps } else { Reading::Text }
    }

    /// A start as this space writes it, if it is in the space. It may have blocked squares where the space makes none.
    fn adopted(&self, start: &str) -> Result<Option<String>> {
        let squares = |letters: &[char]| Squares::read(start).spelt_in(&[letters, &[BLOCKED]].concat());
        Ok(match self {
            Space::Board { rows, columns, letters, void } => {
                squares(letters).and_then(|board| board.padded(*rows, *columns, *void)).map(|board| board.to_string())
            }
            Space::Regions { cells, letters } => squares(letters).and_then(|board| region(&board, *cells)),
            Space::Rows { length, letters } => {
                squares(letters).filter(|row| row.rows() == 1 && row.columns <= *length).map(|row| row.to_string())
            }
            Space::Heaps { length, heap } => numbers(start)
                .filter(|heaps| (1..=*length).contains(&heaps.len()) && heaps.iter().all(|it| (1..=*heap).contains(it)))
                .map(|heaps| format!("{heaps:?}")),
            Space::Graphs { vertices, colours } => Graph::adopted(start, !colours.is_empty())?.text_within(*vertices),
        })
    }

    pub fn size(&self, text: &str) -> u32 {
        let count = |void| text.chars().filter(|&letter| letter != '|' && Some(letter) != void).count();
        (match self {
            Space::Board { void, .. } => count(*void),
            Space::Regions { .. } => count(Some(BLOCKED)),
            Space::Rows { .. } => text.chars().count(),
            Space::Heaps { .. } => text.split(',').count(),
            Space::Graphs { .. } => Graph::read(text).size(),
        }) as u32
    }

    /// A position of up to half the largest size. Larger ones are reached by steps, and so share their solved parts.
    pub fn random(&self, dice: &mut Dice) -> String {
        let mut size = |most: usize| 1 + dice.below(most.div_ceil(2));
        match self {
            Space::Board { rows, columns, letters, void } => {
                let square = |_| void.filter(|_| dice.one_in(2)).unwrap_or_else(|| dice.pick(letters));
                Squares { columns: *columns, letters: (0..rows * columns).map(square).collect() }.to_string()
            }
            Space::Regions { cells, letters } => {
                let (size, mut board) = (size(*cells), Squares { columns: 1, letters: vec![dice.pick(letters)] });
                for _ in 1..size {
                    board = board.framed(BLOCKED);
                    let square = dice.pick(&board.border(BLOCKED));
                    board.letters[square] = dice.pick(letters);
                    board = board.cropped(BLOCKED);
                }
                board.to_string()
            }
            Space::Rows { length, letters } => (0..size(*length)).map(|_| dice.pick(letters)).collect(),
            Space::Heaps { length, heap } => {
                format!("{:?}", Vec::from_iter((0..size(*length)).map(|_| 1 + dice.below(*heap as usize))))
            }
            Space::Graphs { vertices, colours } => Graph::tree(size(*vertices).max(2), colours, dice).to_string(),
        }
    }

    /// Another position that is one change away, or with half the chance two, and so on up to four.
    pub fn changed(&self, text: &str, dice: &mut Dice) -> Option<String> {
        (0..TRIES).find_map(|_| {
            let changes = 1 + (0..3).take_while(|_| dice.one_in(2)).count();
            self.after(changes, text, dice).filter(|changed| changed != text)
        })
    }

    fn after(&self, changes: usize, text: &str, dice: &mut Dice) -> Option<String> {
        match self {
            Space::Board { letters, .. } => {
                let mut board = Squares::read(text);
                (0..changes).for_each(|_| replace_or_swap(&mut board.letters, |dice| dice.pick(letters), dice));
                Some(board.to_string())
            }
            Space::Regions { cells, letters } => {
                let mut board = Squares::read(text);
                for _ in 0..changes {
                    board = board.framed(BLOCKED);
                    let (squares, letter) = match dice.below(if letters.len() > 1 { 3 } else { 2 }) {
                        0 => (board.border(BLOCKED), dice.pick(letters)),
                        1 => (board.places(BLOCKED), BLOCKED),
                        _ => (board.places(BLOCKED), dice.pick(letters)),
                    };
                    board.letters[*squares.get(dice.below(squares.len()))?] = letter;
                }
                region(&board, *cells)
            }
            Space::Rows { length, letters } => {
                edited(text.chars().collect(), changes, *length, |dice| dice.pick(letters), dice).map(String::from_iter)
            }
            Space::Heaps { length, heap } => {
                let new = |dice: &mut Dice| 1 + dice.below(*heap as usize) as u64;
                edited(numbers(text)?, changes, *length, new, dice).map(|heaps| format!("{heaps:?}"))
            }
            Space::Graphs { vertices, colours } => {
                let mut graph = Graph::read(text);
                (0..changes).for_each(|_| graph.change(colours, dice));
                graph.text_within(*vertices)
            }
        }
    }
}

/// Whether the starts are nothing but digits, and the ruleset takes them as text. Otherwise `1001` is a heap.
fn are_rows_of_digits(starts: &[&str], language: &Language) -> Result<bool> {
    if !starts.iter().all(|start| start.bytes().all(|byte| byte.is_ascii_digit())) {
        return Ok(false);
    }
    language.with(|interpreter| match interpreter.read(starts[0], Reading::Text) {
        // The body of a script's ruleset runs only when its moves are asked for.
        Ok((form, _)) => Ok(Player::BOTH
            .into_iter()
            .all(|player| matches!(form.options(player), Ok(_) | Err(cgt_core::Error::Limit(_))))),
        Err(error) if error.is_input() => Ok(false),
        Err(error) => Err(error),
    })
}

fn region(board: &Squares, cells: usize) -> Option<String> {
    ((1..=cells).contains(&board.places(BLOCKED).len()) && board.is_connected(BLOCKED))
        .then(|| board.cropped(BLOCKED).to_string())
}

fn replace_or_swap<T>(items: &mut [T], new: impl Fn(&mut Dice) -> T, dice: &mut Dice) {
    let place = dice.below(items.len());
    match items.get_mut(place) {
        None => {}
        Some(item) if !dice.one_in(3) => *item = new(dice),
        Some(_) => items.swap(place, dice.below(items.len())),
    }
}

fn edited<T>(
    mut row: Vec<T>,
    changes: usize,
    most: usize,
    new: impl Fn(&mut Dice) -> T,
    dice: &mut Dice,
) -> Option<Vec<T>> {
    for _ in 0..changes {
        match dice.below(4) {
            0 => row.insert(dice.below(row.len() + 1), new(dice)),
            1 if !row.is_empty() => drop(row.remove(dice.below(row.len()))),
            _ => replace_or_swap(&mut row, &new, dice),
        }
    }
    (1..=most).contains(&row.len()).then_some(row)
}
