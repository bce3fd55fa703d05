//! Transfinite values. Most of their functions are those of numbers and short games.

use cgt_games::{EndlessStalk, Stalk};
use cgt_transfinite::Surreal;

use super::{Arguments, Group, row};
use crate::{Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Transfinite values",
    about: "`omega`, also `ω` or `\\omega`, is the first infinite ordinal. Sums and quotients of its powers, such as \
            `(omega^2 + 1)/omega`, have the arithmetic of surreal numbers, and `*omega` is a Nim heap of that size. Any \
            of these may be added to a short game. `outcome`, `compare`, `birthday`, the stops, `pow`, `abs` and the \
            functions of the field of nimbers take them.",
    rows: &[row(
        "is_ordinal(x)",
        "Whether `x` is an ordinal: a sum of powers of `omega` with no negative term, such as a natural number.",
        ("[is_ordinal(omega^2 + 1), is_ordinal(omega - 1)]", "[true, false]"),
        |args| Ok(args.read(0, Value::to_transfinite)?.as_number().and_then(Surreal::to_ordinal).is_some().into()),
    )],
};

/// The letters of the stalk, finite or endless, that has the value of the first argument.
pub(super) fn stalk(args: &mut Arguments) -> Result<Value> {
    if args[0].is_transfinite() || !args.number(0)?.is_dyadic() {
        return Ok(args.blame(0, EndlessStalk::of_value(&args[0].to_transfinite()?))?.to_string().into());
    }
    Ok(args.blame(0, Stalk::of_number(&args.dyadic(0)?))?.to_string().into())
}
