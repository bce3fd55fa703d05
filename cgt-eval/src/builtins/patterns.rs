//! Board games given by their patterns, and the helpers for rulesets on boards.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use cgt_games::board::{Cell, Grid, KING_STEPS, ROOK_STEPS, Rule};
use cgt_games::{Patterns, with_notes};
use rustc_hash::FxHashMap;

use super::{Arguments, Group, row};
use crate::value::Callable;
use crate::{Error, Function, Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Board games of your own",
    about: "Here a board is a string of rows joined by `|`, with any ASCII letter or sign on a square, and a square is a \
            name such as `\"b2\"`. A rule is `\"BEFORE -> AFTER\"`: two small boards of one shape, in which `?` matches \
            any square and leaves it alone. Where one rule is wanted, a list of them will do.",
    rows: &[
        row(
            "patterns(left_rules, right_rules?)",
            "The game in which a move uses one of the player's rules anywhere on the board, as a function from a board \
             to its position. With one argument both players have those rules. It runs on bitboards, and finds its own \
             components and symmetries. `#` is a wall unless a BEFORE names it.",
            ("ruleset dom = patterns(\".|. -> #|#\", \".. -> ##\"); dom(\"..|..\")", "{1|-1}"),
            patterns,
        ),
        row(
            "rewrites(board, rules)",
            "The boards that one use of one rule makes, in reading order and with no repeats.",
            ("rewrites(\"...\", \".. -> ##\")", "[##., .##]"),
            |args| Ok(boards(Rule::rewrites(&args.read(1, remembered_rules)?, &args.read(0, grid)?)?)),
        ),
        row(
            "turns(rules)",
            "The distinct turns and reflections of a rule.",
            ("turns(\"x. -> .x\")", "[x. -> .x, .x -> x., x|. -> .|x, .|x -> x|.]"),
            |args| Ok(texts(indexmap::IndexSet::<_>::from_iter(args.read(0, rules)?.iter().flat_map(Rule::turns)))),
        ),
        row(
            "squares(board, letters?)",
            "The squares that hold any of the letters, or all the squares, in reading order.",
            ("squares(\"x.|.o\", \".\")", "[b1, a2]"),
            squares,
        ),
        row("letter_at(board, square)", "What a square holds.", ("letter_at(\"x.|.o\", \"b2\")", "o"), |args| {
            let board = args.read(0, grid)?;
            Ok(board.get(args.read(1, |name| cell(&board, name))?).map_or('#', char::from).into())
        }),
        row(
            "adjacent(board, squares, corners?)",
            "The other squares that share a side with a square, or with any in a list. With `true`, a corner is enough.",
            ("adjacent(\"...|...\", [\"a1\", \"b1\"])", "[c1, a2, b2]"),
            adjacent,
        ),
        row(
            "reach(board, square, steps, range?)",
            "The squares that a piece comes to by repeating any one of the steps, at most `range` times. It stops at the \
             first that is not empty, which is listed too. A step is `[rows down, columns right]`.",
            ("reach(\".x.o.\", \"b1\", [[0, -1], [0, 1]])", "[a1, c1, d1]"),
            reach,
        ),
        row(
            "groups(board, letters)",
            "The sets of squares that hold any of the letters and are joined by their sides.",
            ("groups(\"xx.|..x\", \"x\")", "[[a1, b1], [c2]]"),
            groups,
        ),
        row(
            "put(board, squares, letter)",
            "The board with a letter on a square, or on each in a list.",
            ("put(\"...\", \"b1\", \"x\")", ".x."),
            put,
        ),
        row(
            "regions(board, corners?)",
            "The parts of a board that `#` separates, each cut down to its own rectangle. With `true`, squares that \
             share a corner are joined too.",
            ("regions(\"..#|##x\")", "[.., x]"),
            |args| Ok(boards(args.read(0, grid)?.groups(Grid::BLOCKED, steps(args, 1)?))),
        ),
        row(
            "reflections(board)",
            "The board as it is, mirrored left to right, upside down, and turned half round.",
            ("reflections(\"x.|..\")", "[x.|.., .x|.., ..|x., ..|.x]"),
            |args| Ok(boards(args.read(0, grid)?.reflections().into())),
        ),
        row(
            "least_reflection(board)",
            "The first in alphabetical order of the board's `reflections`, which can stand for them all.",
            ("least_reflection(\"x.|..\")", "..|.x"),
            |args| Ok(args.read(0, grid)?.least_reflection().into_text().into()),
        ),
        row(
            "transpose_board(board)",
            "The board with its rows as columns.",
            ("transpose_board(\"xo.\")", "x|o|."),
            |args| Ok(args.read(0, grid)?.transposed().into_text().into()),
        ),
        row(
            "swap_letters(board, pair)",
            "The board with two letters exchanged.",
            ("swap_letters(\"xo.|x..\", \"xo\")", "ox.|o.."),
            swap_letters,
        ),
    ],
};

fn text(item: impl ToString) -> Value {
    item.to_string().as_str().into()
}

fn texts(items: impl IntoIterator<Item = impl ToString>) -> Value {
    items.into_iter().map(text).collect()
}

fn boards(grids: Vec<Grid>) -> Value {
    let mut items = Vec::with_capacity(grids.len());
    items.extend(grids.into_iter().map(|grid| Value::String(grid.into_text())));
    Value::List(items.into())
}

/// A string, or each item of a list.
fn one_or_more<T>(value: &Value, read: impl Fn(&Value) -> Result<T>) -> Result<Vec<T>> {
    let Value::List(items) = value else { return Ok(vec![read(value)?]) };
    items.iter().enumerate().map(|(index, item)| read(item).map_err(|error| error.in_item(index))).collect()
}

/// Reads a string, and refuses one that could be read in two ways.
fn plainly<T>(value: &Value, read: impl FnOnce(&str) -> Result<T, cgt_core::Error>) -> Result<T> {
    let text = value.to_str()?;
    match with_notes(|| read(text)) {
        (Ok(_), notes) if !notes.is_empty() => {
            Err(Error::input("the spaces in this board could be empty squares or nothing")
                .with_hint("write `.` for each empty square, and leave the spaces out"))
        }
        (result, _) => Ok(result?),
    }
}

pub(super) fn grid(value: &Value) -> Result<Grid> {
    match value {
        Value::String(text) if let Some(grid) = Grid::displayed_as(text) => Ok(grid),
        _ => plainly(value, str::parse),
    }
}

/// [`rules`], which a ruleset gives again at every position.
fn remembered_rules(value: &Value) -> Result<Rc<[Rule]>> {
    const MOST_KEPT: usize = 32;
    const MOST_RULES: usize = 1024;
    thread_local! {
        static KEPT: RefCell<FxHashMap<Value, Rc<[Rule]>>> = RefCell::default();
    }
    if let Some(kept) = KEPT.with_borrow(|kept| kept.get(value).cloned()) {
        return Ok(kept);
    }
    let read: Rc<[Rule]> = rules(value)?.into();
    KEPT.with_borrow_mut(|kept| {
        if kept.len() == MOST_KEPT {
            kept.clear();
        }
        kept.extend((read.len() <= MOST_RULES).then(|| (value.clone(), read.clone())));
    });
    Ok(read)
}

/// Lists may nest, so that the turns of several rules can stand side by side.
fn rules(value: &Value) -> Result<Vec<Rule>> {
    match value {
        Value::List(_) => Ok(cgt_core::recurse(|| one_or_more(value, rules))?.concat()),
        _ => Ok(vec![plainly(value, str::parse)?]),
    }
}

fn cell(board: &Grid, name: &Value) -> Result<Cell> {
    let cell = name.to_str().ok().and_then(Cell::from_name).ok_or_else(|| name.is_not("a square such as \"b2\""))?;
    board.get(cell).map(|_| cell).ok_or_else(|| Error::input(format!("{cell} is not on the board")))
}

/// The letters of a string, which must be fit to stand on a square.
pub(super) fn letters(value: &Value) -> Result<&[u8]> {
    let letters = value.to_str()?.as_bytes();
    letters
        .iter()
        .all(|&letter| Grid::is_letter(letter))
        .then_some(letters)
        .ok_or_else(|| value.is_not("letters of a board"))
}

fn steps(args: &Arguments, place: usize) -> Result<&'static [[isize; 2]]> {
    Ok(if args.optional(place, Value::to_bool)? == Some(true) { &KING_STEPS } else { &ROOK_STEPS })
}

pub(super) fn to_step(value: &Value) -> Result<[isize; 2]> {
    let wrong = || value.is_not("a step `[rows down, columns right]`, other than [0, 0]");
    let Ok([down, right]) = value.to_list().map(|parts| &parts[..]) else { return Err(wrong()) };
    Some([down.to_integer()?, right.to_integer()?]).filter(|&step| step != [0, 0]).ok_or_else(wrong)
}

struct Game {
    name: String,
    patterns: Patterns,
}

impl Callable for Game {
    fn name(&self) -> &str {
        &self.name
    }

    fn call(&self, arguments: &[Value]) -> Result<Value> {
        let [board] = arguments else {
            return Err(Error::input(format!("`{}` takes one board, not {} arguments", self.name, arguments.len())));
        };
        let position = plainly(board, |board| self.patterns.position(board));
        Ok(Value::Game(position.map_err(|error| error.at_operand(0))?.into()))
    }

    fn named(&self, name: &str) -> Option<Function> {
        Some(Function::new(Game { name: name.into(), patterns: self.patterns.named(name) }))
    }

    fn expression(&self) -> Option<String> {
        Some(self.patterns.to_string())
    }

    fn alphabet(&self) -> Option<String> {
        Some(self.patterns.alphabet())
    }
}

fn patterns(args: &mut Arguments) -> Result<Value> {
    let left = args.read(0, rules)?;
    let right = args.optional(1, rules)?.unwrap_or_else(|| left.clone());
    Ok(Value::Function(Function::new(Game { name: "patterns".into(), patterns: Patterns::new(left, right)? })))
}

fn squares(args: &mut Arguments) -> Result<Value> {
    let (board, wanted) = (args.read(0, grid)?, args.optional(1, letters)?);
    let holding = board.squares().filter(|(_, letter)| wanted.is_none_or(|wanted| wanted.contains(letter)));
    Ok(texts(holding.map(|(cell, _)| cell)))
}

fn adjacent(args: &mut Arguments) -> Result<Value> {
    let (board, steps) = (args.read(0, grid)?, steps(args, 2)?);
    let mut own = args.read(1, |names| one_or_more(names, |name| cell(&board, name)))?;
    own.sort_unstable();
    let near = own.iter().flat_map(|cell| steps.iter().filter_map(|&step| cell.offset(step)));
    let others = near.filter(|cell| board.get(*cell).is_some() && own.binary_search(cell).is_err());
    Ok(texts(BTreeSet::from_iter(others)))
}

fn reach(args: &mut Arguments) -> Result<Value> {
    let board = args.read(0, grid)?;
    let (start, range) = (args.read(1, |name| cell(&board, name))?, args.optional(3, Value::to_integer::<u64>)?);
    let mut reached = BTreeSet::new();
    for step in args.each(2, to_step)? {
        let mut at = start;
        for _ in 0..range.unwrap_or(u64::MAX) {
            cgt_core::checkpoint();
            let Some((next, letter)) = at.offset(step).and_then(|next| Some((next, board.get(next)?))) else { break };
            reached.insert(next);
            if letter != Grid::EMPTY {
                break;
            }
            at = next;
        }
    }
    Ok(texts(reached))
}

fn groups(args: &mut Arguments) -> Result<Value> {
    let (board, wanted) = (args.read(0, grid)?, args.read(1, letters)?);
    let sorted = |mut cells: Vec<Cell>| {
        cells.sort_unstable();
        texts(cells)
    };
    Ok(board.connected(|letter| wanted.contains(&letter), &ROOK_STEPS).into_iter().map(sorted).collect())
}

fn put(args: &mut Arguments) -> Result<Value> {
    let board = args.read(0, grid)?;
    let cells = args.read(1, |names| one_or_more(names, |name| cell(&board, name)))?;
    let &[letter] = args.read(2, letters)? else { return Err(args.wrong(2, "one letter")) };
    Ok(board.with(cells.into_iter().map(|cell| (cell, letter))).into_text().into())
}

fn swap_letters(args: &mut Arguments) -> Result<Value> {
    let board = args.read(0, grid)?;
    let &[a, b] = args.read(1, letters)? else { return Err(args.wrong(1, "two letters, such as \"xo\"")) };
    let changes = board.cells_with(a).map(|cell| (cell, b)).chain(board.cells_with(b).map(|cell| (cell, a)));
    Ok(board.with(changes).into_text().into())
}
