//! The theory of impartial games: nim-values, the field of nimbers, periods and misère play.

use cgt_core::Player;
use cgt_games::{Genus, HeapGame};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Arguments, Group, heaps, moves, periods, row};
use crate::limits::reserve_items;
use crate::{Result, Value, arithmetic};

pub(super) static GROUP: Group = Group {
    name: "Impartial",
    about: "A nim-value is a whole number of any size, and may be given as the nimber `*n`. The `rules` of a heap \
            game are a code of `take_and_break`, such as `\"0.77\"`, a list of the amounts in a subtraction game, or \
            a name: `kayles`, `dawsons_chess`, `dawsons_kayles`, `grundys_game` or `\"officers\"`. In misère play \
            whoever makes the last move loses; those functions see a game as it was written.",
    rows: &[
        row(
            "impartial(options...)",
            "The game in which either player may move to any of the options, which may be given as a list.",
            ("ruleset heap(n) = impartial([heap(k) for k in 0..n - 1]); heap(3)", "*3"),
            |args| {
                let both = [&args[..], &args[..]].concat();
                arithmetic::form(&both, args.len())
            },
        ),
        row(
            "grundy(G)",
            "The nim-value, or Grundy value: the `n` for which `G` equals `*n`.",
            ("grundy(nim(3, 5) + kayles(5))", "2"),
            |args| Ok(args.blame(0, cgt_games::grundy(args.form(0)?))?.into()),
        ),
        row(
            "mex(values...)",
            "The least whole number that is not among the values.",
            ("mex([0, 1, 3])", "2"),
            |args| {
                let values = args.several(0, |value| Ok(to_nim_value(value)?.to_usize().unwrap_or(usize::MAX)))?;
                Ok(cgt_games::mex(&values).into())
            },
        ),
        row("nim_sum(values...)", "The sum in binary without carrying.", ("nim_sum(3, 5, 7)", "1"), |args| {
            Ok(args.several(0, to_nim_value)?.into_iter().fold(BigUint::ZERO, |sum, value| sum ^ value).into())
        }),
        row(
            "nim_product(values...)",
            "The product in the field of nimbers: `ab` is the mex of the nim-sums of `a'b`, `ab'` and `a'b'`, for \
             `a' < a` and `b' < b`.",
            ("nim_product(8, 8)", "13"),
            |args| {
                let values = args.several(0, to_nim_value)?;
                Ok(values.iter().fold(1u8.into(), |product, value| cgt_core::nim_product(&product, value)).into())
            },
        ),
        row("nim_inverse(a)", "The number whose nim-product with `a` is 1.", ("nim_inverse(4)", "15"), |args| {
            Ok(args.blame(0, cgt_core::nim_inverse(&args.read(0, to_nim_value)?))?.into())
        }),
        row(
            "nim_quotient(a, b)",
            "The nim-product of `a` and the inverse of `b`.",
            ("nim_quotient(13, 8)", "8"),
            |args| {
                let inverse = args.blame(1, cgt_core::nim_inverse(&args.read(1, to_nim_value)?))?;
                Ok(cgt_core::nim_product(&args.read(0, to_nim_value)?, &inverse).into())
            },
        ),
        row(
            "nim_power(a, n)",
            "The nim-product of `n` copies of `a`, or of its inverse if `n` is negative.",
            ("nim_power(4, 5)", "2"),
            |args| Ok(args.blame(0, cgt_core::nim_power(&args.read(0, to_nim_value)?, &args.integer(1)?))?.into()),
        ),
        row("nim_sqrt(a)", "The number whose nim-product with itself is `a`.", ("nim_sqrt(13)", "8"), |args| {
            Ok(cgt_core::nim_square_root(&args.read(0, to_nim_value)?).into())
        }),
        row(
            "ugly_product(a, b)",
            "The ugly product, which is commutative and distributes over the nim-sum. For a power of two `n` and any \
             `k < n`, that of `n` and `n` is `ceiling(n / 2)`, and that of `n` and `k` is `floor(k / 2)`, plus `n` if `k` \
             has an odd number of 1 bits.",
            ("ugly_product(5, 2)", "7"),
            |args| Ok(cgt_games::ugly_product(&args.read(0, to_nim_value)?, &args.read(1, to_nim_value)?).into()),
        ),
        row(
            "nim_sequence(rules, n)",
            "The nim-values of the single heaps from 0 to `n`. The rules may be a function or a ruleset of your own.",
            ("nim_sequence(\"0.77\", 5)", "[0, 1, 2, 3, 1, 4]"),
            |args| {
                if let Value::String(_) = args[0] {
                    let (code, last_heap) = (heaps::heap_code(args)?, args.integer::<usize>(1)?);
                    reserve_items(last_heap.checked_add(1))?;
                    return Ok(code.nim_sequence(last_heap)?.into());
                }
                let is_own = args.function(0).is_ok_and(|function| function.code().is_some());
                let (rules, last_heap) = ((!is_own).then(|| rules(args)).transpose()?, args.integer::<usize>(1)?);
                reserve_items(last_heap.checked_add(1))?;
                let Some(rules) = rules else {
                    let nim_value = |heap: usize| {
                        let value = args.apply(0, &heap.into())?;
                        args.blame(0, to_nim_value(&value))
                    };
                    return (0..=last_heap).map(nim_value).collect();
                };
                Ok(rules.nim_sequence(last_heap)?.into())
            },
        ),
        row(
            "period(rules, last_heap?) or period(partizan_subtraction, left_set, right_set, last_heap?)",
            "The least period of the nim-values and the first heap from which they repeat, proved by the periodicity \
             theorem. If each period adds a constant, that saltus is a third item. If the heaps up to `last_heap` \
             prove none, it is a string that says so, or that gives a period which is only observed. Without \
             `last_heap` the search ends after a fixed amount of work. For the values of a partizan subtraction game \
             the `rules` may also be `[left_set, right_set]`, or any of its positions.",
            (
                "[period(\"0.77\"), period(\"0.6\", 1000), period(partizan_subtraction, [1, 2], [1, 2])]",
                "[[12, 71], no period found up to 1000, [3, 0]]",
            ),
            periods::period,
        ),
        row(
            "find_period(xs)",
            "`[p, e, s]`: the least `p`, and for it the least `e`, with `xs[i + p] == xs[i] + s` for all `i` from `e` \
             on, where `e` is in the first half of the list and three periods follow it. It is observed, not proved. \
             The items may be any values, and the saltus `s` is 0 unless they are numbers or games that are not loopy. If \
             there is no such period, it is a string that says so.",
            ("find_period([k + mod(k, 2) for k in 0..19])", "[2, 0, 2]"),
            periods::find_period,
        ),
        row(
            "retrograde(P)",
            "The outcome found by working back from the end, which allows play to go round in circles. It is `\"D\"` \
             if best play never ends when one of the players starts.",
            ("retrograde(loopy_poker_nim([1, 2], 3, 0))", "N"),
            |args| {
                let form = args.form(0)?;
                let [left, right] = Player::BOTH.map(|first| cgt_games::winner_by_retrograde(form, first));
                let outcome = match left?.zip(right?) {
                    Some((Player::Left, Player::Left)) => "L",
                    Some((Player::Right, Player::Right)) => "R",
                    Some((Player::Left, Player::Right)) => "N",
                    Some((Player::Right, Player::Left)) => "P",
                    None => "D",
                };
                Ok(outcome.into())
            },
        ),
        row(
            "misere_outcome(P)",
            "Who wins in misère play, as `\"L\"`, `\"R\"`, `\"P\"` or `\"N\"`. The game may be partizan.",
            ("[misere_outcome(nim(1, 1, 1)), misere_outcome(nim(2, 2))]", "[P, P]"),
            |args| Ok(cgt_games::misere_outcome(args.form(0)?)?.into()),
        ),
        row(
            "misere_winning_moves(P, player?)",
            "The moves after which the player wins in misère play.",
            ("misere_winning_moves(nim(1, 1, 5))", "[nim(1, 1, 1)]"),
            |args| moves::list(args, cgt_games::misere_winning_moves),
        ),
        row(
            "misere_grundy(P)",
            "The misère nim-value: the mex of those of the options, or 1 if there is no move.",
            ("[misere_grundy(nim(n)) for n in 0..3]", "[1, 0, 2, 3]"),
            |args| Ok(genus(args)?.misere_nim_value().clone().into()),
        ),
        row(
            "genus(P)",
            "The genus, as a string: the nim-value, then `^`, then the misère nim-values beside 0, 1, 2, ... Nim heaps \
             of size 2, of which the last two alternate for ever. An exponent over 9 stands in parentheses.",
            ("[genus(nim(2, 2)), genus(0), genus(kayles(5))]", "[0^02, 0^120, 4^146]"),
            |args| Ok(genus(args)?.to_string().into()),
        ),
        row(
            "genus_by_search(P)",
            "The genus found by playing out every move, with no rule for adding tame games. It is slow, and is for \
             checking such a rule against.",
            ("genus_by_search(nim(2, 3))", "1^13"),
            |args| Ok(args.blame(0, cgt_games::genus_by_search(args.form(0)?))?.to_string().into()),
        ),
        row(
            "is_tame(P)",
            "Whether `P` has the genus of a position of Nim; if not, it is wild. Its options may still be wild.",
            ("[n for n in 1..12 if not is_tame(kayles(n))]", "[5, 9, 11, 12]"),
            |args| Ok(genus(args)?.is_tame().into()),
        ),
    ],
};

fn to_nim_value(value: &Value) -> Result<BigUint> {
    match value {
        Value::Number(_) => value.to_integer(),
        _ if value.is_numeric() => value.to_game()?.as_nimber().map_or_else(|| value.to_integer(), Ok),
        _ => value.to_integer(),
    }
}

pub(super) fn rules(args: &Arguments) -> Result<HeapGame> {
    match &args[0] {
        Value::List(_) => heaps::subtraction(args),
        Value::String(code) => args.blame(0, HeapGame::named(code)),
        Value::Function(function) if function.code().is_some() => {
            let hint = format!("to observe one, write `find_period(map(0..100, {}))`", function.name());
            Err(crate::Error::input("no theorem here proves a period for rules of your own")
                .with_hint(hint)
                .at_operand(0))
        }
        Value::Function(function) => args.blame(0, HeapGame::named(function.name())),
        _ => Err(args.wrong(0, "a code in double quotes, a list of amounts or the name of a heap game")),
    }
}

fn genus(args: &Arguments) -> Result<Genus> {
    args.blame(0, cgt_games::genus(args.form(0)?))
}
