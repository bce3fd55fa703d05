//! Partizan games on rows, heaps and cakes.

use num_bigint::BigUint;

use super::graphs::written;
use super::{Arguments, Group, row};
use crate::{Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Rows and heaps",
    about: "Heaps are given as several numbers or as one list. Dominoes, heaps and pieces are numbered from 1.",
    rows: &[
        row(
            "toppling_dominoes(row)",
            "Toppling Dominoes. Left topples a blue domino, Right a red one, and either a green one, to the left or \
             to the right; it falls with every domino on that side. The row is written as `\"BRRG\"` (also `l r e`, or \
             `1 0`).",
            ("toppling_dominoes(\"BRRB\")", "^"),
            |args| written(args, cgt_games::toppling_dominoes),
        ),
        row(
            "end_nim(heaps...)",
            "Partizan End-Nim. Left takes one or more counters from the leftmost heap, and Right from the rightmost. \
             An empty heap disappears, and a lone heap is open to both.",
            ("end_nim([2, 3])", "{*3,v*2|0}"),
            |args| Ok(Value::Game(cgt_games::end_nim(args.heaps::<BigUint>(0)?).into())),
        ),
        row(
            "partizan_subtraction(left_set, right_set, heaps...)",
            "A partizan subtraction game. Each player takes from one heap a number of counters that is in their own \
             list. A heap may have any size if the values become periodic.",
            ("partizan_subtraction([1], [2], 2)", "{1|0}"),
            partizan_subtraction,
        ),
        row(
            "cutcake(rows, columns) or cutcake(pieces)",
            "Cutcake. Left cuts a piece in two vertically, between its columns, and Right horizontally, between its \
             rows. Several pieces are a list of `[rows, columns]` pairs.",
            ("cutcake(2, 7)", "2"),
            |args| {
                let pieces = match args.len() {
                    1 => args.each(0, to_piece)?,
                    _ => vec![[args.integer(0)?, args.integer(1)?]],
                };
                Ok(Value::Game(cgt_games::cutcake(pieces).into()))
            },
        ),
    ],
};

fn partizan_subtraction(args: &mut Arguments) -> Result<Value> {
    let to_amount = |amount: &Value| match amount.to_integer::<u64>()? {
        0 => Err(amount.is_not("a positive integer")),
        amount => Ok(amount),
    };
    let (left, right) = (args.each(0, to_amount)?, args.each(1, to_amount)?);
    if args.len() == 2 {
        return Err(crate::Error::input("`partizan_subtraction` needs the size of a heap after the two sets"));
    }
    Ok(Value::Game(cgt_games::partizan_subtraction(&left, &right, args.heaps::<BigUint>(2)?)?.into()))
}

fn to_piece(piece: &Value) -> Result<[BigUint; 2]> {
    match piece.to_list().map(|sides| &sides[..]) {
        Ok([rows, columns]) => Ok([rows.to_integer()?, columns.to_integer()?]),
        _ => Err(piece.is_not("a pair `[rows, columns]`")),
    }
}
