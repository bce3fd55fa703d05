//! Pictures.

use super::{Arguments, Group, row};
use crate::{PICTURE_KINDS, Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Pictures",
    about: "A notebook and the browser page show a picture, `cgt draw` writes it to a file, and JSON adds its `svg`.",
    rows: &[
        row(
            "draw(x, kind?)",
            "A picture of a position, of a thermograph or several, of the tree of any other game, of the order of a \
             list of games, or of a list of integers. To choose, give the kind: `\"position\"`, `\"tree\"`, \
             `\"thermograph\"`, `\"order\"` or `\"plot\"`.",
            ("[draw(^), draw(day(2))]", "[picture: the game tree of ^, picture: the order of 22 values]"),
            draw,
        ),
        row(
            "tikz(x)",
            "The TikZ of a picture, or of `draw(x)`, as a string.",
            ("count(tikz(^)) > 100", "true"),
            |args| Ok(args.read(0, |value| value.draw(None))?.tikz().into()),
        ),
    ],
};

fn draw(args: &mut Arguments) -> Result<Value> {
    let kind = args.optional(1, Value::to_str)?;
    let culprit = usize::from(kind.is_some_and(|kind| !PICTURE_KINDS.contains(&kind)));
    Ok(Value::object(args.blame(culprit, args[0].draw(kind))?))
}
