//! Functions that make and measure infinitesimals.

use super::values::comparison;
use super::{Group, row};

pub(super) static GROUP: Group = Group {
    name: "Infinitesimals",
    about: "",
    rows: &[
        row("tiny(G)", "`{0|{0|-G}}`, also written `⧾G` or `+_G`.", ("tiny(2)", "{0|{0|-2}}"), |args| {
            Ok(args.game(0)?.tiny().into())
        }),
        row("miny(G)", "`{{G|0}|0}`, the negative of `tiny(G)`.", ("miny(2)", "{{2|0}|0}"), |args| {
            Ok(args.game(0)?.miny().into())
        }),
        row(
            "atomic_weight(G)",
            "How many ups `G` is worth, to within `^` plus a remote star. Every all-small game has one. Another \
             infinitesimal has the weight `W` that the same recursion gives, counting 0 for a number, only if \
             `v + *N <= G - norton(W, ^) <= ^ + *N` for a remote `*N`.",
            ("[atomic_weight(g) for g in [^^*, *2, {^^|vv}]]", "[2, 0, *]"),
            |args| Ok(args.blame(0, args.game(0)?.atomic_weight())?.into()),
        ),
        row(
            "norton(G, U)",
            "The Norton product, `G` copies of `U`. If `G` is not an integer it is \
             `{norton(GL, U) + U + D | norton(GR, U) - U - D}`, where `D` ranges over the incentives of `U`.",
            ("norton(1/2, ^)", "{^^*|v*}"),
            |args| Ok(args.game(0)?.norton(args.game(1)?)?.into()),
        ),
        row(
            "uptimal(G) or uptimal(text)",
            "`G` as a number, a nimber and powers of up, as a string. The digits after the point count `^`, `^<2>`, \
             `^<3>` and so on, and one that is negative or over 9 stands in parentheses. Given such a string, \
             it reads it back as a game, since `0.25` without its quotes is the number 1/4.",
            ("[uptimal(x) for x in [^[3], 1/2 + ^^ - ^<3> + *, \"0.11\"]]", "[0.111, 1/2 + 0.20(-1)*, {^|*}]"),
            |args| match args[0].to_str() {
                Ok(text) => Ok(args.blame(0, crate::uptimal::read(text))?.into()),
                Err(_) => Ok(args.blame(0, args.game(0)?.uptimal())?.to_string().into()),
            },
        ),
        row(
            "uptimal_digits(G)",
            "The digits of `uptimal(G)`, as a list.",
            ("uptimal_digits({0|v*})", "[0, 1]"),
            |args| Ok(args.blame(0, args.game(0)?.uptimal())?.digits.into()),
        ),
        row(
            "compare_remote_star(G)",
            "How `G` stands to every large enough nimber, as a string: `\"<\"`, `\">\"` or `\"||\"`.",
            ("[compare_remote_star(g) for g in [^*, *2, v]]", "[>, ||, <]"),
            |args| Ok(comparison(args.game(0)?.compare_with_remote_star())),
        ),
        row(
            "up_bracket(G)",
            "The greatest `m` and the least `n` with `m * ^ <= G <= n * ^`, for an infinitesimal `G`.",
            ("[up_bracket(*), up_bracket(tiny(1))]", "[[-2, 2], [0, 1]]"),
            |args| {
                let (below, above) = args.blame(0, args.game(0)?.up_bracket())?;
                Ok([below, above].into())
            },
        ),
    ],
};
