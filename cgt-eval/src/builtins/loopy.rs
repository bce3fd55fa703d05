//! Loopy games.

use cgt_core::Player::{Left, Right};
use cgt_core::{Error, Player};
use cgt_loopy::{Loopy, NimValue};

use super::{Arguments, Group, list_moves, row};
use crate::{Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Loopy games",
    about: "In a loopy game play may go on for ever, which is a draw. A stopper is one in which no subposition starts \
            an endless alternating run. These see the value of a game, and a short game is a stopper.",
    rows: &[
        row("onside(G)", "The stopper that `G` equals if Left wins all endless play.", ("onside(tis)", "1"), |args| {
            of(args, |game| game.side(Left))
        }),
        row(
            "offside(G)",
            "The stopper that `G` equals if Right wins all endless play.",
            ("offside(dud)", "off"),
            |args| of(args, |game| game.side(Right)),
        ),
        row("upsum(G, H)", "The onside of the sum of two stoppers.", ("upsum(over, under)", "over"), |args| {
            of_two(args, |g, h| g.side_sum(h, Left))
        }),
        row("downsum(G, H)", "The offside of the sum of two stoppers.", ("downsum(over, under)", "under"), |args| {
            of_two(args, |g, h| g.side_sum(h, Right))
        }),
        row(
            "degree(G)",
            "How loopy a stopper is: `upsum(G, -G)`. A short game has 0.",
            ("degree(upon)", "^<on>"),
            |args| of(args, Loopy::degree),
        ),
        row(
            "is_idempotent(G)",
            "Whether `G + G` equals `G`.",
            ("[is_idempotent(over), is_idempotent(upon)]", "[true, false]"),
            |args| of(args, Loopy::is_idempotent),
        ),
        row(
            "upsum_variety(G, D)",
            "`upsum(G, downsum(-G, -D))`, for a stopper `G` and an idempotent `D`.",
            ("upsum_variety(2over, over)", "over"),
            |args| of_two(args, |game, degree| game.side_variety(degree, Left)),
        ),
        row(
            "downsum_variety(G, D)",
            "`downsum(G, upsum(-G, D))`, for a stopper `G` and an idempotent `D`.",
            ("downsum_variety(2under, over)", "under"),
            |args| of_two(args, |game, degree| game.side_variety(degree, Right)),
        ),
        row(
            "is_stable(G)",
            "Whether the two varieties of a stopper agree at its own degree, which must be idempotent.",
            ("is_stable(upon)", "true"),
            |args| of(args, Loopy::is_stable),
        ),
        row("variety(G)", "The variety of a stable stopper at its own degree.", ("variety(1under)", "under"), |args| {
            of(args, Loopy::variety)
        }),
        row(
            "is_loopy(G)",
            "Whether `G` equals no short game.",
            ("[is_loopy(over), is_loopy({|on})]", "[true, false]"),
            |args| of(args, |game| Ok(game.as_short().is_none())),
        ),
        row(
            "is_stopper(G)",
            "Whether `G` equals a stopper.",
            ("[is_stopper(on), is_stopper(dud)]", "[true, false]"),
            |args| of(args, |game| Ok(game.is_stopper())),
        ),
        row(
            "is_plumtree(G)",
            "Whether `G` equals a stopper whose only cycles are passes.",
            ("[is_plumtree(upon), is_plumtree(a{0||||0|||a|*||*})]", "[true, false]"),
            |args| of(args, |game| Ok(game.is_plumtree())),
        ),
        row(
            "is_stopper_sided(G)",
            "Whether `G` has both an onside and an offside. The example is Bach's carousel.",
            ("is_stopper_sided(a{0,{1|1,{*,{1*|1*,a}|*}}|0})", "false"),
            |args| of(args, |game| Ok(game.is_stopper_sided())),
        ),
        row(
            "is_pseudonumber(G)",
            "Whether `G` is a number, a number plus `over` or `under`, `on` or `off`. The stops of a stopper are these.",
            ("[is_pseudonumber(2over), is_pseudonumber(upon)]", "[true, false]"),
            |args| of(args, |game| Ok(game.is_pseudonumber())),
        ),
        row(
            "is_numberish(G)",
            "Whether `G` differs from a number by an infinitesimal: all the strong stops of its sides are that number.",
            ("[is_numberish(2 + upon), is_numberish(tis)]", "[true, false]"),
            |args| of(args, |game| Ok(game.nearby_number()?.is_some())),
        ),
        row(
            "strong_stop(G, player)",
            "That player's stop in a stopper, without its `over` or `under`.",
            ("[left_stop({2over|0}), strong_stop({2over|0}, left)]", "[2over, 2]"),
            |args| args.player(1).and_then(|player| of(args, |game| game.strong_stop(player))),
        ),
        row(
            "drawing_moves(P, player?)",
            "The moves after which best play never ends.",
            ("drawing_moves({0,dud,-1|}, left)", "[dud]"),
            |args| list_moves(args, cgt_games::drawing_moves),
        ),
        row(
            "smith_value(P)",
            "Smith's nim-value of an impartial game that may loop. It is an integer if `P` plays as that Nim heap. \
             Otherwise it is infinite, and is given as the list of the heaps beside which whoever starts wins; beside \
             any other it is a draw.",
            ("[smith_value(a{0,{a|a}|0,{a|a}}), smith_value({0,*,pass|0,*,pass})]", "[1, [0, 1]]"),
            |args| {
                Ok(match args.blame(0, cgt_loopy::nim_value(args.form(0)?))? {
                    NimValue::Finite(heap) => heap.into(),
                    NimValue::Infinite(heaps) => heaps.into_iter().collect(),
                })
            },
        ),
        row(
            "remoteness(P, first?)",
            "How many moves `P` lasts when the winner hurries and the loser delays, or `\"infinity\"` for a draw. The \
             player who starts may be left out in an impartial game.",
            ("[remoteness(nim(2, 2)), remoteness(over, right), remoteness(dud)]", "[4, 2, infinity]"),
            remoteness,
        ),
        row(
            "fox_and_geese(board)",
            "Fox and Geese. Left's geese `x` step diagonally down, and Right's one fox `o` steps along any diagonal. \
             All stand on squares of one colour. The board is open at the top, so a fox that is level with or above \
             every goose has escaped, and is worth `off`.",
            ("fox_and_geese(\"x.x.x.x.|........|....o...\")", "{{4|3}|2}"),
            |args| position(args, cgt_games::fox_and_geese),
        ),
        row(
            "ceylonese_fox_and_geese(board)",
            "Fox and Geese in which the fox may also go two squares along one diagonal, if both are free.",
            ("ceylonese_fox_and_geese(\".x.x|....|....|o...\")", "{{3|over}|0}"),
            |args| position(args, cgt_games::ceylonese_fox_and_geese),
        ),
        row(
            "backsliding_toads_and_frogs(strip)",
            "Toads and Frogs in which a piece may also step one square backwards. Jumps go forwards only.",
            ("backsliding_toads_and_frogs(\"TTTF.F\")", "{on|0}"),
            |args| position(args, cgt_games::backsliding_toads_and_frogs),
        ),
    ],
};

fn of<T: Into<Value>>(args: &Arguments, answer: impl FnOnce(&Loopy) -> Result<T, Error>) -> Result<Value> {
    Ok(args.blame(0, answer(&args.read(0, Value::to_loopy)?))?.into())
}

fn of_two(args: &Arguments, answer: fn(&Loopy, &Loopy) -> Result<Loopy, Error>) -> Result<Value> {
    Ok(answer(&args.read(0, Value::to_loopy)?, &args.read(1, Value::to_loopy)?)?.into())
}

fn position(args: &Arguments, read: fn(&str) -> Result<cgt_games::Position, Error>) -> Result<Value> {
    Ok(Value::Game(args.blame(0, read(args.string(0)?))?.into()))
}

fn remoteness(args: &mut Arguments) -> Result<Value> {
    let form = args.form(0)?;
    let first = args.optional(1, Value::to_player)?.or_else(|| cgt_games::is_impartial(form).then_some(Player::Left));
    let partizan = || crate::Error::input("this game is not impartial, so it matters who starts");
    let first = first.ok_or_else(|| partizan().with_hint("add `left` or `right` as a second argument"))?;
    Ok(cgt_loopy::remoteness(form, first)?.map_or_else(|| "infinity".into(), Value::from))
}
