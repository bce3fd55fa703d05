//! Go endgames.

use cgt_games::hot::{self, HotSum};

use super::graphs::reading;
use super::{Arguments, Group, row};
use crate::{Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Go",
    about: "Black is Left, and a point or a prisoner counts 1. Points are named as Go players name them: columns from A \
            with no I, and rows from 1 at the bottom. `info` gives each region's count and size and says whether it is \
            sente, and `best_move` finds the move.",
    rows: &[
        row(
            "go(diagram, black_captures?, white_captures?)",
            "A Go endgame. In a board, `X` and `O` are safe stones, `x` and `o` can be captured, `.` is empty and `#` is \
             off the board. In a `$$` diagram from a wiki or a forum, a chain that reaches an open side is safe. A \
             region that depends on a ko is an error that gives its bounds.",
            ("go(\"XXXXX|X...O|XXXXX\")", "{2|{1|*}}"),
            go,
        ),
        row(
            "chill(G)",
            "`cool(G, 1)`, found part by part. A chilled endgame is mostly a number, which the first player rounds to an \
             integer, and infinitesimals, which decide who gets the last point.",
            ("chill(go(\"XXXXX|Xo..O|XXXXX\"))", "2^"),
            |args| Ok(args.blame(0, HotSum::new(args.form(0)?).and_then(|sum| sum.chilled()))?.into()),
        ),
        row(
            "warm(G)",
            "`overheat(G, 1*, 1)`. It gives back a chilled Go endgame, to within `*`.",
            ("warm(1/2)", "{1|*}"),
            |args| Ok(args.blame(0, hot::warm(args.game(0)?))?.into()),
        ),
    ],
};

fn go(args: &mut Arguments) -> Result<Value> {
    let prisoners = [args.optional(1, Value::to_integer)?, args.optional(2, Value::to_integer)?];
    let position =
        reading(args, |diagram| cgt_games::go_with_prisoners(diagram, prisoners.map(Option::unwrap_or_default)))?;
    Ok(Value::Game(position.into()))
}
