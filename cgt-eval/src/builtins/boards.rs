//! Games in which pieces move about a board.

use cgt_core::FormView;
use cgt_games::{Capture, Diagram, Position, Square};

use super::graphs::{reading, written};
use super::{Arguments, Group, row};
use crate::{Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Boards",
    about: "A board is a string of rows joined by `|`, `/` or line breaks, such as `read(\"board.txt\")` gives. It may \
            be pasted from a spreadsheet or a table with bars, where a blank cell is an empty square. Case, spaces \
            and blank lines do not matter. Columns are lettered from a, and rows numbered from 1 at the top.",
    rows: &[
        row(
            "amazons(board)",
            "Amazons. An amazon moves like a chess queen over empty squares, then shoots an arrow from there in the \
             same way, which burns the square where it lands. `x` or `L` is Left, `o` or `R` is Right, `.` is empty \
             and `#` is burnt.",
            ("amazons(\"..ox|.x..\")", "{2|1*}"),
            |args| written(args, cgt_games::amazons),
        ),
        row(
            "amazons_burn_origin(board)",
            "The variant of Amazons with no arrows: the square that an amazon leaves is burnt. The board is written \
             as for `amazons`.",
            ("amazons_burn_origin(\"L.R.\")", "-1/2"),
            |args| written(args, cgt_games::amazons_burn_origin),
        ),
        row(
            "clobber(board)",
            "Clobber. A stone moves one square up, down, left or right onto an enemy stone, which is removed. `x` or \
             `L` is Left, `o` or `R` is Right, `.` is empty and `#` is blocked.",
            ("clobber(\"xoox|xo.x\")", "^"),
            |args| written(args, cgt_games::clobber),
        ),
        row(
            "konane(board)",
            "Konane. A stone jumps an enemy stone next to it in its row or column into an empty square, and captures \
             it. It may go on in the same straight line, but never turns or leaves the board. `x` or `L` is Left, `o` \
             or `R` is Right, `.` is empty and `#` is blocked. Stones of either colour may stand on any square.",
            ("konane(\"xo.o.\")", "1"),
            |args| written(args, cgt_games::konane),
        ),
        row(
            "toads_and_frogs(strip)",
            "Toads and Frogs. Toads (`T`) are Left and move right, and frogs (`F`) are Right and move left, into an \
             empty square (`.`), by one step or by a jump over one piece of the other kind. `#` is blocked, and \
             several rows are a sum of strips.",
            ("toads_and_frogs(\"TTT..FF\")", "{1/2|0}"),
            |args| written(args, cgt_games::toads_and_frogs),
        ),
        row(
            "elephants_and_rhinos(strip)",
            "Elephants and Rhinos, which is Toads and Frogs with no jumps. Elephants (`x` or `T`) are Left and step \
             right, and rhinos (`o` or `F`) are Right and step left, into an empty square (`.`). `#` is blocked, and \
             several rows are a sum of strips.",
            ("elephants_and_rhinos(\"xx.o\")", "{1|0}"),
            |args| written(args, cgt_games::elephants_and_rhinos),
        ),
        row(
            "fission(board)",
            "Fission. The stones (`x`) belong to nobody. Left replaces one by two, just above and below it, and Right \
             by two, just left and right of it. Both squares must be empty (`.`). `#` is blocked.",
            ("fission(\"...|.x.|...\")", "0"),
            |args| written(args, cgt_games::fission),
        ),
        row(
            "nogo(rows, columns) or nogo(board)",
            "NoGo. A player puts a stone on an empty point, so that every group of either colour still touches an \
             empty point. `x` or `L` is Left, `o` or `R` is Right, `.` is empty and `#` is off the board.",
            ("nogo(\".x.\")", "1"),
            |args| super::dominoes::board(args, cgt_games::nogo, cgt_games::nogo_rectangle),
        ),
        row(
            "dawsons_pawns(rows, capture) or dawsons_pawns(board, capture)",
            "Dawson's pawns. White (`x`, Left) moves up and Black (`o`, Right) down. A pawn steps to an empty square \
             or captures diagonally, and stays on the far rank. `capture` is `\"optional\"`, or `\"compulsory\"` for a \
             player who has one anywhere on the board. `rows` is a number of files of facing pawns on three ranks, \
             or a list of such numbers, with one empty file between neighbours. The value is the partizan one, with \
             both players' moves at every position.",
            ("[dawsons_pawns(3, \"compulsory\"), dawsons_pawns([1, 3], \"compulsory\")]", "[*2, *]"),
            dawsons_pawns,
        ),
        row(
            "board_rows(P)",
            "The rows of a position in any board game from the top, each as a string with one character a square.",
            ("board_rows(dawsons_pawns([1, 2], \"optional\"))", "[o.oo, ...., x.xx]"),
            board_rows,
        ),
    ],
};

fn dawsons_pawns(args: &mut Arguments) -> Result<Value> {
    let capture = match args[1].to_str().unwrap_or_default().to_lowercase().as_str() {
        "optional" => Capture::Optional,
        "compulsory" => Capture::Compulsory,
        _ => return Err(args.wrong(1, "\"optional\" or \"compulsory\"")),
    };
    let position = match &args[0] {
        Value::List(_) => cgt_games::dawsons_pawns_in_rows(&args.each(0, Value::to_integer)?, capture),
        Value::String(_) => Ok(reading(args, |board| cgt_games::dawsons_pawns(board, capture))?),
        _ => cgt_games::dawsons_pawns_in_rows(&[args.integer(0)?], capture),
    };
    Ok(Value::Game(args.blame(0, position)?.into()))
}

fn board_rows(args: &mut Arguments) -> Result<Value> {
    let diagram = match args.form(0)?.view() {
        FormView::Position(position) => position.downcast().map(Position::diagram),
        _ => None,
    };
    let Some(Diagram::Board(rows)) = diagram else { return Err(args.wrong(0, "one position in a board game")) };
    let letter = |square: &Square| match *square {
        Square::Empty => '.',
        Square::Piece(letter, _) => letter,
        _ => '#',
    };
    Ok(rows.iter().map(|row| Value::from(row.iter().map(letter).collect::<String>().as_str())).collect())
}
