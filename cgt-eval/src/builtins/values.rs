//! Functions of the canonical value of a game.

use std::cmp::Ordering;

use cgt_core::Player::{Left, Right};

use super::{Group, row};
use crate::Value;

pub(super) static GROUP: Group = Group {
    name: "Values",
    about: "These see the canonical value of a game, however it was written. \
            0 is a nimber, is all-small and is infinitesimal.",
    rows: &[
        row(
            "canonical(G)",
            "The value of `G`, forgetting how it was written. That matters to whatever sees the form, such as the \
             base of an ordinal sum. Of a graph, a canonical labelling: isomorphic graphs give equal ones.",
            ("[{-1|1}:1, canonical({-1|1}):1]", "[1/2, 1]"),
            |args| match args[0].downcast::<cgt_games::graph::Graph>() {
                Some(graph) => Ok(crate::Value::object(args.blame(0, graph.canonical())?)),
                None => Ok(args.game(0)?.into()),
            },
        ),
        row(
            "outcome(G)",
            "Who wins, as a string: `\"L\"` if Left wins whoever starts, `\"R\"` if Right does, `\"P\"` if whoever \
             starts loses, and `\"N\"` if whoever starts wins.",
            ("[outcome(g) for g in [^, -1, 0, *]]", "[L, R, P, N]"),
            |args| Ok(args.blame(0, cgt_games::outcome(args.form(0)?))?.into()),
        ),
        row(
            "wins(G, player)",
            "Whether the player wins by moving first. A large position is not solved: the search stops at the first \
             winning move.",
            ("[wins(domineering(5, 5), left), wins(*, right)]", "[false, true]"),
            |args| Ok(args.blame(0, cgt_solve::wins(args.form(0)?, args.player(1)?))?.into()),
        ),
        row(
            "compare(G, H)",
            "How `G` stands to `H`, as a string: `\"<\"`, `\">\"`, `\"=\"`, or `\"||\"` if they are confused.",
            ("compare(^, *)", "||"),
            |args| {
                let [g, h] = [0, 1].map(|place| args.read(place, Value::to_numeric));
                Ok(comparison(g?.compare(h?)?))
            },
        ),
        row(
            "birthday(G)",
            "The day on which the value is born, which is the height of its canonical form.",
            ("birthday(3/4)", "3"),
            |args| Ok(args.game(0)?.birthday().into()),
        ),
        row("left_options(G)", "Left's options in the canonical form.", ("left_options(^*)", "[0, *]"), |args| {
            Ok(args.game(0)?.listed_options(Left)?.into())
        }),
        row("right_options(G)", "Right's options in the canonical form.", ("right_options(3/4)", "[1]"), |args| {
            Ok(args.game(0)?.listed_options(Right)?.into())
        }),
        row(
            "followers(G)",
            "Every subposition of the canonical form, once each, starting with `G` itself.",
            ("followers(^)", "[^, 0, *]"),
            |args| Ok(args.game(0)?.followers()?.into()),
        ),
        row(
            "left_stop(G)",
            "The number that play reaches if Left starts, and both play their best until the position is a number.",
            ("left_stop({3|{2|1}})", "3"),
            |args| Ok(args.blame(0, cgt_solve::stop(args.form(0)?, Left))?.into()),
        ),
        row(
            "right_stop(G)",
            "The number that play reaches if Right starts, and both play their best until the position is a number.",
            ("right_stop({3|{2|1}})", "2"),
            |args| Ok(args.blame(0, cgt_solve::stop(args.form(0)?, Right))?.into()),
        ),
        row("is_number(G)", "Whether `G` equals a number.", ("is_number({0|1})", "true"), |args| {
            Ok(args.read(0, Value::to_numeric)?.as_number()?.is_some().into())
        }),
        row("is_integer(G)", "Whether `G` equals an integer.", ("is_integer({0|1})", "false"), |args| {
            Ok(args.read(0, Value::to_numeric)?.as_number()?.is_some_and(|number| number.is_integer()).into())
        }),
        row("is_nimber(G)", "Whether `G` equals `*n` for some `n`.", ("is_nimber({0,*|0,*})", "true"), |args| {
            Ok(args.game(0)?.is_nimber().into())
        }),
        row(
            "is_closed_form(G)",
            "Whether `G` is a number plus a multiple of up plus a nimber, and so is written with no braces.",
            ("[is_closed_form({1/2|1/2*}), is_closed_form({1|0})]", "[true, false]"),
            |args| Ok(args.game(0)?.closed_form().is_some().into()),
        ),
        row(
            "is_all_small(G)",
            "Whether in every subposition of the canonical form either both players can move or neither can.",
            ("[is_all_small(^), is_all_small(tiny(1))]", "[true, false]"),
            |args| Ok(args.game(0)?.is_all_small().into()),
        ),
        row(
            "is_infinitesimal(G)",
            "Whether `G` lies between every negative and every positive number, so that both its stops are 0.",
            ("is_infinitesimal(tiny(1))", "true"),
            |args| Ok(args.game(0)?.is_infinitesimal().into()),
        ),
        row(
            "is_hot(G)",
            "Whether the left stop is greater than the right stop, so that the temperature is positive.",
            ("[is_hot({1|0}), is_hot(1*)]", "[true, false]"),
            |args| Ok(args.game(0)?.is_hot().into()),
        ),
    ],
};

/// The string that stands for the result of a comparison.
pub(crate) fn comparison(order: Option<Ordering>) -> Value {
    match order {
        Some(Ordering::Less) => "<".into(),
        Some(Ordering::Greater) => ">".into(),
        Some(Ordering::Equal) => "=".into(),
        None => "||".into(),
    }
}
