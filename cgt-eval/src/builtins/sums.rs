//! Other ways to combine games, and the order of a value in the group.

use super::{Group, row};

pub(super) static GROUP: Group = Group {
    name: "Other sums",
    about: "Like the base of the ordinal sum `G:H`, both parts of a conjunctive or selective sum are played as they \
            were written, so equal games may give different results.",
    rows: &[
        row(
            "conjunctive(G, H)",
            "The game in which a move must be made in both parts.",
            ("[conjunctive({|}, *), conjunctive({*|*}, *)]", "[0, *]"),
            |args| Ok(args.form(0)?.conjunctive(args.form(1)?).into()),
        ),
        row(
            "selective(G, H)",
            "The game in which a move is made in either part or in both.",
            ("[selective({|}, *), selective({*|*}, *)]", "[*, *3]"),
            |args| Ok(args.form(0)?.selective(args.form(1)?).into()),
        ),
        row(
            "conway_product(G, H)",
            "Conway's product of the two canonical forms. It is the usual product on numbers, and the nim product on \
             nimbers.",
            ("[conway_product(3/2, -1/4), conway_product(*2, *2), conway_product(^, *)]", "[-3/8, *3, *2]"),
            |args| Ok(args.game(0)?.conway_product(args.game(1)?)?.into()),
        ),
        row(
            "order(G, bound)",
            "The least number of copies of `G` that add up to 0, or 0 if no number up to `bound` does. It is always \
             a power of 2.",
            ("[order(g, 64) for g in [0, *2, {1|-1*}, ^]]", "[1, 2, 4, 0]"),
            |args| Ok(args.game(0)?.order(args.integer(1)?).unwrap_or(0).into()),
        ),
    ],
};
