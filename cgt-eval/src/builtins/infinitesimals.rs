//! Functions that make and measure infinitesimals.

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
    ],
};
