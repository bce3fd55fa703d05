//! Pictures.

use cgt_draw::Options;

use super::{Arguments, Group, row};
use crate::{Error, PICTURE_KINDS, Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Pictures",
    about: "A notebook and the browser page show a picture, `cgt draw` writes it to a file, and JSON adds its `svg`.",
    rows: &[
        row(
            "draw(x, kind?, key?)",
            "A picture of a position, of a thermograph or several, of the tree of any other game, of the order of a \
             list of games, or of a list of numbers. To choose, give the kind: `\"position\"`, `\"tree\"`, \
             `\"thermograph\"`, `\"order\"` or `\"plot\"`. In the same string or alone, `bare` leaves out \
             coordinates and the names of vertices, and `boards` and `values` put those in a tree. The key is a list of \
             names for the thermographs, the positions, the plot or a tree's players.",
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
    let (mut options, mut kind) = (Options::default(), None);
    // A key may stand in the place of the kind.
    let has_kind = args.len() == 3 || args.len() == 2 && !matches!(args[1], Value::List(_));
    if args.len() > 1 + usize::from(has_kind) {
        options.key = Some(args.each(args.len() - 1, |name| Ok(name.to_str()?.to_owned()))?);
    }
    for word in if has_kind { args.string(1)? } else { "" }.split([' ', ',']).filter(|word| !word.is_empty()) {
        match word {
            "bare" => options.is_bare = true,
            "boards" => options.shows_boards = true,
            "values" => options.shows_values = true,
            _ if !PICTURE_KINDS.contains(&word) => {
                let hint = format!("the kinds are {}; add bare, boards or values", PICTURE_KINDS.join(", "));
                let error = Error::input(format!("there is no kind of picture called {word:?}")).with_hint(hint);
                return args.blame(1, Err(error));
            }
            _ if kind.replace(word).is_some() => return Err(args.wrong(1, "one kind of picture")),
            _ => {}
        }
    }
    Ok(Value::object(args.blame(0, args[0].draw_with(kind, &options))?))
}
