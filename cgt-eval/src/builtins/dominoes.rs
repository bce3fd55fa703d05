//! Domineering and Cram.

use cgt_core::Error;
use cgt_games::Position;

use super::{Arguments, Group, row};
use crate::{Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Dominoes",
    about: "A board is its numbers of rows and columns, or a string of rows joined by `|`, `/` or line breaks, in \
            which `.` is empty and `#` is filled. Columns are lettered from a, and rows numbered from 1 at the top.",
    rows: &[
        row(
            "domineering(rows, columns) or domineering(board)",
            "Domineering. Left covers two empty squares with a vertical domino, and Right with a horizontal one. The \
             board is its numbers of rows and columns, or a string such as `\"..#|...\"`, in which `#` is filled.",
            ("domineering(2, 3)", "{2|-1/2}"),
            |args| board(args, cgt_games::domineering, cgt_games::domineering_rectangle),
        ),
        row(
            "cram(rows, columns) or cram(board)",
            "Cram. Either player covers two empty squares with a domino, in either direction. The board is written \
             as for `domineering`.",
            ("cram(4, 5)", "*2"),
            |args| board(args, cgt_games::cram, cgt_games::cram_rectangle),
        ),
    ],
};

pub(super) fn board(
    args: &mut Arguments,
    written: fn(&str) -> Result<Position, Error>,
    rectangle: fn(u64, u64) -> Result<Position, Error>,
) -> Result<Value> {
    let position = match args.len() {
        1 => super::graphs::reading(args, written)?,
        _ => rectangle(args.integer(0)?, args.integer(1)?)?,
    };
    Ok(Value::Game(position.into()))
}
