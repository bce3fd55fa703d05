//! The impartial rulesets on heaps, boards and coins.

use cgt_games::{CoinCode, CoinGame, HeapCode, HeapGame, Position, Taken};
use num_bigint::BigUint;

use super::{Arguments, Group, row};
use crate::{Error, Result, Value};

pub(super) static GROUP: Group = Group {
    name: "Nim and its relatives",
    about: "Heaps are given as several numbers or as one list, and an empty heap keeps its place. Coins are a string \
            of `H` and `T` (also `1` and `0`); the last coin that a move turns must go from heads to tails.",
    rows: &[
        row(
            "nim(heaps...)",
            "Nim. A move takes one or more counters from one heap. A heap may have any size.",
            ("winning_moves(nim(3, 5, 7))", "[nim(2, 5, 7), nim(3, 4, 7), nim(3, 5, 6)]"),
            |args| Ok(game(cgt_games::nim(args.heaps::<BigUint>(0)?))),
        ),
        row(
            "moore_nim(k, heaps...)",
            "Moore's Nim. A move takes any amounts from at least one heap and at most `k`. The outcome is known at \
             any size; the value needs a search if there are more than `k + 1` heaps.",
            ("[outcome(moore_nim(2, [3, 5, 6, 7])), moore_nim(2, [1, 2, 3, 4])]", "[P, *10]"),
            |args| Ok(game(args.blame(0, cgt_games::moore_nim(args.integer(0)?, heaps(args, 1)?))?)),
        ),
        row(
            "poker_nim(heaps, left_reserve, right_reserve?)",
            "Poker Nim. A player makes a move of Nim, or puts counters from their own reserve on one heap. Counters \
             that are taken leave the game. If only one reserve is given, each player has that many.",
            ("poker_nim([3, 5, 7], 4, 1)", "*"),
            |args| poker(args, Taken::Discarded),
        ),
        row(
            "loopy_poker_nim(heaps, left_reserve, right_reserve?)",
            "Poker Nim in which counters that are taken join the taker's reserve, so that play can go round in circles.",
            ("retrograde(loopy_poker_nim([1, 2, 3], 2))", "P"),
            |args| poker(args, Taken::Kept),
        ),
        row(
            "wythoff(a, b)",
            "Wythoff's game. A move takes any number from one heap, or the same number from both. The outcome and \
             the winning moves are known at any size, and the value for heaps up to 10,000.",
            ("winning_moves(wythoff(100, 170))", "[wythoff(100, 162)]"),
            |args| Ok(game(cgt_games::wythoff(args.integer::<BigUint>(0)?, args.integer::<BigUint>(1)?))),
        ),
        row(
            "king_walk(rows_to_go, columns_to_go)",
            "The king's walk. A king steps up, right, or diagonally up and right, until it reaches the corner.",
            ("[king_walk(4, 4), king_walk(3, 4)]", "[0, *3]"),
            |args| Ok(game(cgt_games::king_walk(args.integer::<BigUint>(0)?, args.integer::<BigUint>(1)?))),
        ),
        row(
            "subtraction(amounts, heaps...)",
            "A subtraction game. A move takes from one heap a number of counters that is in the list.",
            ("outcome(subtraction([1, 2, 3], pow(10, 21)))", "P"),
            |args| Ok(game(subtraction(args)?.position(heaps(args, 1)?))),
        ),
        row(
            "octal(code, heaps...)",
            "An octal game. Digit `k` after the point says what a move that takes `k` counters from a heap may \
             leave: its bits 1, 2 and 4 allow no heap, one heap and two. A 4 before the point allows a split that \
             takes nothing. A heap may have any size if the game has a `period`.",
            ("octal(\"0.77\", 11)", "*6"),
            |args| Ok(game(args.blame(0, HeapGame::named(args.string(0)?))?.position(heaps(args, 1)?))),
        ),
        row(
            "take_and_break(code, heaps...)",
            "A take-and-break game. The code is as for `octal`, but bit `i` of a digit allows leaving `i` heaps, and a \
             digit is `0` to `9`, `A` to `Z`, or a set of counts such as `{2,3}` or `{2+}`. After a digit, `!` asks that \
             the heaps all differ, `=` that they are all equal, and `?` that they are not all equal. A last group in \
             `[ ]` repeats for ever. So Nim is `0.[3]`, and Grundy's game `4!.0`.",
            ("take_and_break(\"0.3F\", 9, 14)", "*11"),
            |args| Ok(game(heap_code(args)?.position(heaps(args, 1)?))),
        ),
        row(
            "take_and_break_moves(code, n)",
            "For each move of `take_and_break` from a heap of `n`, the list of the heaps that it leaves, in ascending order.",
            ("take_and_break_moves(\"0.3F\", 5)", "[[4], [3], [1, 2], [1, 1, 1]]"),
            |args| Ok(args.blame(1, heap_code(args)?.moves(args.integer(1)?))?.into()),
        ),
        row(
            "kayles(rows...)",
            "Kayles, the octal game 0.77. A move knocks down one pin, or two that stand side by side.",
            ("moves(kayles(3))", "[kayles(1), kayles(2), kayles(1, 1)]"),
            |args| named(args, "kayles"),
        ),
        row(
            "dawsons_chess(rows...)",
            "Dawson's chess, the octal game 0.137. A move takes a counter from a row, together with its neighbours.",
            ("dawsons_chess(9)", "*3"),
            |args| named(args, "dawsons_chess"),
        ),
        row(
            "dawsons_kayles(rows...)",
            "Dawson's Kayles, the octal game 0.07. A move knocks down two pins that stand side by side.",
            ("dawsons_kayles(10)", "*3"),
            |args| named(args, "dawsons_kayles"),
        ),
        row(
            "grundys_game(heaps...)",
            "Grundy's game. A move splits one heap into two of different sizes.",
            ("moves(grundys_game(6))", "[grundys_game(1, 5), grundys_game(2, 4)]"),
            |args| named(args, "grundys_game"),
        ),
        row(
            "daisy(petals)",
            "The daisy. A move plucks one petal from a ring, or two that touch. An opened ring is a row of Kayles.",
            ("moves(daisy(12))", "[kayles(10), kayles(11)]"),
            |args| Ok(game(cgt_games::daisy(args.integer::<BigUint>(0)?))),
        ),
        row(
            "turning_turtles(coins)",
            "Turning Turtles. A move turns over one coin or two.",
            ("turning_turtles(\"TTHTH\")", "*6"),
            |args| coins(args, CoinGame::TurningTurtles),
        ),
        row("twins(coins)", "Twins. A move turns over exactly two coins.", ("twins(\"TTHTH\")", "*6"), |args| {
            coins(args, CoinGame::Twins)
        }),
        row(
            "mock_turtles(coins)",
            "Mock Turtles. A move turns over one, two or three coins.",
            ("mock_turtles(\"TTTH\")", "*7"),
            |args| coins(args, CoinGame::MockTurtles),
        ),
        row("ruler(coins)", "Ruler. A move turns over any unbroken run of coins.", ("ruler(\"THTH\")", "*6"), |args| {
            coins(args, CoinGame::Ruler)
        }),
        row(
            "turning(code, coins)",
            "Any coin-turning game. The code is a list, joined by commas, of a count of coins (`3`, `1-5`, `1+`) with \
             any conditions: `C` adjacent, `E` equally spaced, `S` symmetric, `F` including the first coin, `C(n)` \
             within a span of `n`. It may also be a name: `moebius`, `mogul`, `moidores`, `motley`, `triplets`, \
             `turnips`, `grunt`, `sym` or `sympler`, in double quotes.",
            ("turning(\"1-5\", \"HTTHTHHTT\")", "*54"),
            |args| Ok(game(args.blame(1, coin_game(args, 0)?.position(args.string(1)?))?)),
        ),
        row(
            "tartan(down, across, coins)",
            "The tartan product of two coin games, given by name or by code, on a grid whose rows are joined by `|`. \
             A move turns the coins where a set of rows that `down` permits crosses a set of columns that `across` \
             permits. The bottom right one goes from heads to tails.",
            ("tartan(\"turning_turtles\", \"ruler\", \"TT|TH\")", "*3"),
            |args| {
                let [down, across] = [0, 1].map(|place| coin_game(args, place));
                Ok(game(args.blame(2, down?.tartan(&across?, args.string(2)?))?))
            },
        ),
        row(
            "acrostic(down, across, row, column) or acrostic(down, across, coins)",
            "The acrostic product of two coin games, on a grid of coins or with one head in that row and column, which \
             count from 1. A move is one of `down` within a column, or one of `across` within a row.",
            ("acrostic(\"1-2\", \"1-3\", 4, 5)", "*10"),
            |args| {
                let (down, across) = (coin_game(args, 0)?, coin_game(args, 1)?);
                Ok(game(match args.len() {
                    3 => args.blame(2, down.acrostic(&across, args.string(2)?))?,
                    _ => down.acrostic_head(&across, args.integer(2)?, args.integer(3)?)?,
                }))
            },
        ),
    ],
};

fn game(position: Position) -> Value {
    Value::Game(position.into())
}

/// The heaps that follow a game's other arguments. Leaving them out is more likely a slip than an empty game.
fn heaps(args: &Arguments, from: usize) -> Result<Vec<BigUint>> {
    if args.len() == from {
        return Err(Error::input("the size of a heap is missing").with_hint("add it as a second argument"));
    }
    args.heaps(from)
}

fn named(args: &Arguments, name: &str) -> Result<Value> {
    Ok(game(HeapGame::named(name)?.position(args.heaps::<BigUint>(0)?)))
}

/// The subtraction game whose amounts are the first argument.
pub(super) fn subtraction(args: &Arguments) -> Result<HeapGame> {
    args.blame(0, HeapGame::subtraction(&args.each(0, Value::to_integer)?))
}

fn poker(args: &Arguments, taken: Taken) -> Result<Value> {
    let (heaps, left) = (args.each(0, Value::to_integer)?, args.integer(1)?);
    Ok(game(cgt_games::poker_nim(&heaps, [left, args.optional(2, Value::to_integer)?.unwrap_or(left)], taken)?))
}

fn coins(args: &Arguments, rules: CoinGame) -> Result<Value> {
    Ok(game(args.blame(0, rules.position(args.string(0)?))?))
}

/// The game whose code or name is the first argument.
pub(super) fn heap_code(args: &Arguments) -> Result<HeapCode> {
    args.blame(0, args.string(0)?.parse::<HeapCode>())
}

/// A coin game, given by its code, its name or its function.
fn coin_game(args: &Arguments, place: usize) -> Result<CoinCode> {
    let name = if let Value::Function(function) = &args[place] { function.name() } else { args.string(place)? };
    args.blame(place, name.parse::<CoinCode>())
}
